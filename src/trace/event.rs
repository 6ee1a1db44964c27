//! The moments worth a line in a log.

use serde::{Deserialize, Serialize};

use super::{CallbackKind, ErrorCode, Exit, PodState, Removal};
use crate::scenario::{
    Action, ConsumerId, Controller, GroupId, Micros, PodName, TopicId, TopicPartition,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TraceEvent {
    pub at_us: Micros,
    pub kind: EventKind,
}

impl TraceEvent {
    /// What a controller did, if this is its step.
    pub fn action(&self) -> Option<&Action> {
        if let EventKind::Step { action, .. } = &self.kind { Some(action) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    /// A controller's step took effect; `event` is its place in the variant's `events`.
    Step {
        event: Option<u32>,
        by: Controller,
        /// Boxed, since events are many and few are steps.
        action: Box<Action>,
    },
    /// A controller's step had nothing to do, given the state in which it `found` its consumer.
    PassedOver {
        event: Option<u32>,
        by: Controller,
        consumer: ConsumerId,
        found: Liveness,
    },
    /// An event named a pod that was not there.
    NoSuchPod {
        event: Option<u32>,
        name: PodName,
    },
    /// The pod of this number entered a phase.
    Pod(u32, PodState),
    /// Its grace period ran out, and it was sent SIGKILL.
    GraceExpired(u32),
    /// The autoscaler saw this lag, and changed the number of pods.
    Scaled {
        from: u32,
        to: u32,
        lag: u64,
    },
    /// A reply told the consumer of a rebalance, or that it is no member.
    Heard {
        consumer: ConsumerId,
        error: ErrorCode,
    },
    /// A rebalance callback began. Kafka calls `Assigned` even with no partitions.
    Callback {
        consumer: ConsumerId,
        kind: CallbackKind,
        partitions: u32,
    },
    PollIntervalExceeded {
        consumer: ConsumerId,
    },
    Removed {
        consumer: ConsumerId,
        why: Removal,
    },
    /// Where the client itself refuses one commit after another, the first stands for all `times`.
    CommitRefused {
        consumer: ConsumerId,
        error: ErrorCode,
        times: u64,
    },
    /// The leader's metadata refresh showed that a topic has grown.
    MetadataRefreshed {
        consumer: ConsumerId,
        topic: TopicId,
        partitions: u32,
    },
    Exited {
        consumer: ConsumerId,
        exit: Exit,
    },
    /// A static member took the place of the one with its instance id, often its own last process.
    TookOver {
        consumer: ConsumerId,
        from: ConsumerId,
    },
    /// The barrier opened without this static member.
    LeftBehind {
        consumer: ConsumerId,
    },
    /// KIP-848: a heartbeat's reply told the consumer to change what it holds.
    Reassigned {
        consumer: ConsumerId,
        epoch: i32,
        gains: u32,
        loses: u32,
    },
    /// KIP-848: the coordinator heard that the consumer has given these partitions up.
    Released {
        consumer: ConsumerId,
        partitions: u32,
    },
    /// A handler began on a slow or failing record.
    MetPoison {
        consumer: ConsumerId,
        partition: TopicPartition,
        offset: u64,
    },
    /// How a reset of offsets went.
    OffsetsReset {
        group: GroupId,
        refusal: Option<ResetRefusal>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Liveness {
    Running,
    /// It has been told to stop, and is finishing its batch or closing.
    Stopping,
    Down,
}

/// Why Kafka's tool moved no offset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResetRefusal {
    HasMembers,
    /// A shift has nothing to count from on this partition.
    NoCommit(TopicPartition),
}
