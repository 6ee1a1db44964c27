//! How much a trace knows, when it was read from logs.

use serde::{Deserialize, Serialize};

use crate::scenario::Micros;

/// Such a trace has no records, lag or heartbeats. Outside its `subscribed` stretches, nothing is
/// known of a lane.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// At time 0, if moments are to be told by the wall clock.
    pub time_of_day_us: Option<Micros>,
    /// No member and no round is known to be missing.
    pub is_whole: bool,
    /// Otherwise the profiles hold defaults, which the consumers may not have had.
    pub knows_settings: bool,
    /// The starts of the rounds whose trigger no line states.
    pub inferred_us: Vec<Micros>,
}
