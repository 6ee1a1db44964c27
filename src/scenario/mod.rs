//! The scenario file: its format, Kafka's settings, validation and share links.

mod plan;

pub use plan::*;
