//! What one group went through.

use serde::{Deserialize, Serialize};

use super::{Change, Lane};
use crate::scenario::{Assignor, ConsumerId, Micros, TopicId};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupTrack {
    pub name: String,
    /// The group is empty before the first change.
    pub states: Vec<Change<GroupState>>,
    pub rebalances: Vec<Rebalance>,
    /// One for each partition of each topic that was ever subscribed, by topic and number.
    pub lanes: Vec<Lane>,
    /// Total lag, sorted by time; join the points with straight lines. Thinned, keeping peaks.
    pub lag: Vec<Change<u64>>,
    /// The largest total lag since the figures started counting, before any thinning.
    pub peak_lag: u64,
}

/// The coordinator's state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GroupState {
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    Stable { generation: i32 },
}

/// One round, from the trigger on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rebalance {
    pub started_us: Micros,
    pub trigger: Trigger,
    /// `None` while the barrier is still shut at the end of the run.
    pub barrier: Option<Barrier>,
    /// When it counted as a rebalance; `None` if it was overtaken, left nobody, or is unfinished.
    pub completed_us: Option<Micros>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    Joined(ConsumerId),
    Removed(ConsumerId, Removal),
    SubscriptionChanged(ConsumerId),
    /// The leader's metadata refresh showed more partitions.
    PartitionsAdded {
        leader: ConsumerId,
        topic: TopicId,
    },
    /// Cooperative's second round: this member gave partitions up and rejoined.
    Revoked(ConsumerId),
    /// A member rejoined for another reason.
    Rejoined(ConsumerId),
}

/// Why a coordinator stopped counting a member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    Closed,
    PollIntervalExceeded,
    SessionExpired,
    /// It did not join or sync within the rebalance timeout.
    RebalanceTimeout,
}

/// The end of the JoinGroup phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Barrier {
    pub opened_us: Micros,
    pub opened_by: BarrierEnd,
    pub generation: i32,
    pub members: u32,
    /// `None` when nobody is left.
    pub leader: Option<ConsumerId>,
    pub assignor: Option<Assignor>,
}

/// The last thing that the barrier waited for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BarrierEnd {
    InitialDelay,
    Joined(ConsumerId),
    Removed(ConsumerId, Removal),
}
