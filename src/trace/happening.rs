//! The moments worth a line in a log.

use serde::{Deserialize, Serialize};

use super::{CallbackKind, ErrorCode, Exit, Removal};
use crate::scenario::{Action, ConsumerId, Micros, TopicId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Happening {
    pub at_us: Micros,
    pub what: What,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum What {
    /// A step of the plan; `event` is its place in the variant's `events`.
    Step {
        event: Option<u32>,
        action: Action,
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
    CommitRefused {
        consumer: ConsumerId,
        error: ErrorCode,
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
}
