//! The scenario file: its format, Kafka's settings, validation and share links.
//!
//! Text becomes a [`yaml::Node`] tree, the tree a [`Scenario`] (the file as written), and that a
//! [`Resolved`] (what a simulation plays). Reading checks shapes only; resolving checks the rest,
//! so a scenario edited in memory is held to the same rules as a file.

mod backlog;
mod client;
mod config;
mod event;
mod event_lists;
mod expect;
mod field;
mod figure;
mod file;
mod handling;
mod input;
mod keys;
pub mod limits;
pub mod link;
mod load;
mod numbers;
mod plan;
mod pod_plan;
mod pods;
mod problem;
mod profile;
mod release;
mod resolve;
mod rewrite;
#[cfg(not(target_arch = "wasm32"))]
pub mod schema;
mod script;
mod setting_change;
pub mod settings;
mod slowdowns;
mod units;
mod unprintable;
pub mod yaml;

pub use backlog::Backlog;
pub use client::{Background, ClientKind, ClientRules};
pub use config::Config;
pub use event::{
    BadRecord, Change, Deploy, Edge, Event, Expand, How, Names, NewRate, ResetOffsets, Slow, Stall,
    Subscribe,
};
pub use expect::{Breach, Expect};
pub(crate) use field::undamaged;
pub use figure::{Figure, Figures, Unit, Window};
pub use file::{Consumer, Consumers, Overrides, Scenario, Topic, Variant};
pub use handling::{Commit, Identity, LastResort, OnFailure, SlowStart};
pub use input::{Input, Scale};
pub use keys::{KeySpread, NumberedKeys};
pub use load::{Loaded, VERSION};
pub use plan::*;
pub use pod_plan::{AutoscalerPlan, PodName, PodPlan};
pub use pods::{Autoscale, Pods, Probe, Share, Workload};
pub use problem::{Fault, MOST_NOTES, Note, Path, Position, Problem, Remark, Shape, Slip};
pub use profile::*;
pub use release::{Release, Support};
pub use script::*;
pub use setting_change::SettingChange;
pub(crate) use slowdowns::Slowdowns;
pub use units::{Decimal, Rate, Time};
pub(crate) use units::{flag, whole_number};
pub use unprintable::is_unprintable;
