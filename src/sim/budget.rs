//! The deterministic limit on one run's work. A step is at most about fifteen nanoseconds of
//! native time or 0.6 bytes of trace, so the one limit bounds both time and memory.

/// For all variants of a run together.
pub const STEP_LIMIT: u64 = 1_500_000_000;

/// Taking an alarm or a packet off the queue.
pub const EVENT: u64 = 6;
/// Looking at one partition's position or offset.
pub const PARTITION: u64 = 1;
/// Finding one partition its owner.
pub const ASSIGNMENT: u64 = 4;
/// Adding an entry to the trace.
pub const STORED_ENTRY: u64 = crate::trace::ENTRY_STEPS;

/// A run passed [`STEP_LIMIT`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct TooMuchWork {
    /// How much of the scenario fitted.
    pub reached_us: crate::scenario::Micros,
}
