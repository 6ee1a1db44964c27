//! What one group went through.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Change, Lane, QuietLag, Span, TopicLog};
use crate::scenario::{
    AnyAssignor, Assignor, ConsumerId, GroupType, Micros, ServerAssignor, TopicId, TopicPartition,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupTrack {
    pub name: String,
    /// The group is empty before the first change.
    pub states: Vec<Change<GroupState>>,
    /// From its first member on. A later change is a conversion.
    pub types: Vec<Change<GroupType>>,
    /// Set if the group was running already at time 0.
    pub founding: Option<Founding>,
    pub rebalances: Vec<Rebalance>,
    /// One for each partition of each topic that was ever subscribed, by topic and number.
    pub lanes: Vec<Lane>,
    /// Total lag, sorted by time; join the points with straight lines. Thinned, keeping peaks.
    pub lag: Vec<Change<u64>>,
    /// Where `lag` leaves out the dips between commits; [`GroupTrack::lag_for`] puts them back.
    pub quiet_lag: Vec<QuietLag>,
    /// The largest total lag since the figures started counting, before any thinning.
    pub peak_lag: u64,
}

impl GroupTrack {
    /// The lag, in as much detail as can be seen in `view`.
    pub fn lag_for(&self, view: Span, logs: &[TopicLog]) -> Cow<'_, [Change<u64>]> {
        self.quiet_lag.iter().fold(Cow::from(&self.lag), |curve, quiet| {
            quiet.fill_in(&curve, view, logs).map_or(curve, Cow::from)
        })
    }

    /// `None` if it never had a member.
    pub fn type_at(&self, at_us: Micros) -> Option<GroupType> {
        super::change_at(&self.types, at_us).or(self.types.first()).map(|change| change.value)
    }

    /// The partition's place in `lanes`.
    pub fn place_of(&self, partition: TopicPartition) -> Option<usize> {
        self.lanes.binary_search_by_key(&partition, |lane| lane.partition).ok()
    }

    /// Whom the latest barrier made leader, whether or not it is still a member.
    pub fn leader_at(&self, at_us: Micros) -> Option<ConsumerId> {
        let mut barriers = self.rebalances.iter().filter_map(|round| round.barrier);
        let latest = barriers.rfind(|barrier| barrier.opened_us <= at_us);
        latest.map_or(self.founding.and_then(|it| it.leader), |barrier| barrier.leader)
    }

    /// The assignor of the founding, and of each round with the moment at which it began.
    pub fn assignors(&self) -> impl DoubleEndedIterator<Item = Change<AnyAssignor>> {
        let of_rounds = self.rebalances.iter().filter_map(|round| {
            let classic = round.barrier.and_then(|it| it.assignor).map(AnyAssignor::Client);
            let value = classic.or(round.target.map(|it| AnyAssignor::Server(it.assignor)))?;
            Some(Change { at_us: round.started_us, value })
        });
        self.founding.map(|it| Change { at_us: 0, value: it.assignor }).into_iter().chain(of_rounds)
    }
}

/// What the last rebalance before time 0 decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Founding {
    /// `None` under KIP-848.
    pub leader: Option<ConsumerId>,
    pub assignor: AnyAssignor,
}

/// The coordinator's state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GroupState {
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    /// KIP-848: the group epoch is ahead of the target assignment.
    Assigning,
    /// KIP-848: some member has not reached its part of the target.
    Reconciling {
        epoch: i32,
    },
    /// Under KIP-848, `generation` is the group epoch. It is negative if logs do not give it.
    Stable {
        generation: i32,
    },
    /// Logs do not show it.
    Unknown,
}

/// One round, from the trigger on. Under KIP-848: from a rise of the group epoch to the next target.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rebalance {
    pub started_us: Micros,
    pub trigger: Trigger,
    /// `None` under KIP-848, or while the barrier is still shut at the end of the run.
    pub barrier: Option<Barrier>,
    /// KIP-848 only; computed at `completed_us`.
    pub target: Option<TargetAssignment>,
    /// When it counted as a rebalance; `None` if it was overtaken, left nobody, or is unfinished.
    pub completed_us: Option<Micros>,
}

impl Rebalance {
    pub fn begin(started_us: Micros, trigger: Trigger) -> Self {
        Self { started_us, trigger, barrier: None, target: None, completed_us: None }
    }

    /// Whether it carries on a cooperative hand-over that the round before it began.
    pub fn is_later_round(&self) -> bool {
        matches!(self.trigger, Trigger::Revoked(_))
    }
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
    /// KIP-848: the broker itself saw more partitions.
    TopicGrew(TopicId),
    /// Cooperative's second round: this member gave partitions up and rejoined.
    Revoked(ConsumerId),
    /// A member rejoined for another reason.
    Rejoined(ConsumerId),
    /// Logs do not show it.
    Unknown,
}

/// Why a coordinator stopped counting a member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    Closed,
    PollIntervalExceeded,
    SessionExpired,
    /// It did not join, sync or (KIP-848) revoke within the rebalance timeout.
    RebalanceTimeout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetAssignment {
    pub epoch: i32,
    pub members: u32,
    pub assignor: ServerAssignor,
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
    /// The rebalance timeout, with this static member absent. It stays, and is assigned partitions.
    Absent(ConsumerId),
    /// Logs do not show it.
    Unknown,
}
