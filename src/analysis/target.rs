//! The things in a run that can be pointed at.

use serde::{Deserialize, Serialize};

use crate::scenario::{ConsumerId, GroupId, Micros};

/// One partition as one group saw it: `index` is its place in the group's lanes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneId {
    pub group: GroupId,
    pub index: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// The unbroken pause that covers `at_us`.
    Pause {
        lane: LaneId,
        at_us: Micros,
    },
    /// `index` is its place in the lane's mishaps.
    Mishap {
        lane: LaneId,
        index: u32,
    },
    /// `index` is its place in the group's rebalances.
    Rebalance {
        group: GroupId,
        index: u32,
    },
    Lane(LaneId),
    /// Neighbouring lanes, drawn as one in an overview.
    Band {
        first: LaneId,
        count: u32,
    },
    Consumer(ConsumerId),
    Group(GroupId),
    Lag(GroupId),
}
