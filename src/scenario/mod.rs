//! The scenario file: its format, Kafka's settings, validation and share links.
//!
//! Text becomes a [`yaml::Node`] tree, the tree a [`Scenario`] (the file as written), and that a
//! [`Resolved`] (what a simulation plays). Reading checks shapes only; resolving checks the rest,
//! so a scenario edited in memory is held to the same rules as a file.

mod config;
mod event;
mod field;
mod file;
pub mod limits;
pub mod link;
mod plan;
mod problem;
mod resolve;
pub mod settings;
mod units;
pub mod yaml;

pub use config::Config;
pub use event::{Change, Event, Expand, Names, Slow, Stall, Subscribe};
pub use file::{Consumer, Consumers, Loaded, Overrides, Scenario, Topic, Variant};
pub use plan::*;
pub use problem::{Fault, Note, Path, Position, Problem, Remark, Shape};
pub use units::{Rate, Time};
