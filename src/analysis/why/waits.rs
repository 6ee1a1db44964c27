//! What a partition or a group can be waiting for.

use crate::scenario::ConsumerId;
use crate::trace::{CallbackKind, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// The coordinator waits for the session of a member that is gone.
    Session(ConsumerId),
    /// A static member's partitions are kept for its return.
    Return(ConsumerId),
    /// A member will hear at its next heartbeat. Without one: any member's computes the target.
    Heartbeat(Option<ConsumerId>),
    Metadata,
    InitialDelay,
    Batch(ConsumerId),
    Stall(ConsumerId),
    Callback(ConsumerId, CallbackKind),
    Frozen(ConsumerId),
    Cut(ConsumerId),
    NoSubscriber,
    /// The current assignment gives the partition to nobody.
    Unassigned,
    /// Requests and replies are on their way.
    Messages,
    /// Logs do not show it.
    Unknown,
}

impl Wait {
    pub fn consumer(self) -> Option<ConsumerId> {
        match self {
            Self::Session(id)
            | Self::Return(id)
            | Self::Batch(id)
            | Self::Stall(id)
            | Self::Callback(id, _)
            | Self::Frozen(id)
            | Self::Cut(id) => Some(id),
            Self::Heartbeat(id) => id,
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The one who should work is out of action, or there is none.
    Absence,
    Noticing,
    Barrier,
    SecondRound,
    /// The assignment is on its way to the new holder.
    HandOver,
    Callbacks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub span: Span,
    pub stage: Stage,
    pub wait: Wait,
}
