//! Kafka's requests and replies, as they crossed the network.

use serde::{Deserialize, Serialize};

use crate::scenario::{ConsumerId, Micros};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// It arrives one latency later.
    pub sent_us: Micros,
    pub consumer: ConsumerId,
    pub api: Api,
    pub direction: Direction,
    /// -1 for a consumer that has none. Under KIP-848 the member epoch: 0 joins, -1 and -2 leave.
    pub generation: i32,
    /// How many partitions it names.
    pub partitions: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Api {
    Heartbeat,
    JoinGroup,
    SyncGroup,
    LeaveGroup,
    OffsetCommit,
    ConsumerGroupHeartbeat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Request,
    Reply(Option<ErrorCode>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorCode {
    RebalanceInProgress,
    UnknownMemberId,
    IllegalGeneration,
    MemberIdRequired,
    InconsistentGroupProtocol,
    FencedInstanceId,
    UnreleasedInstanceId,
    FencedMemberEpoch,
    StaleMemberEpoch,
    /// A KIP-848 member found a classic group that cannot take it.
    GroupIdNotFound,
    /// Raised by the client itself, when it knows that it is no member.
    CommitFailed,
    /// Raised by the client itself, under `auto.offset.reset: none`.
    NoOffsetForPartition,
}

impl ErrorCode {
    /// As Kafka's logs spell it, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::RebalanceInProgress => "REBALANCE_IN_PROGRESS",
            Self::UnknownMemberId => "UNKNOWN_MEMBER_ID",
            Self::IllegalGeneration => "ILLEGAL_GENERATION",
            Self::MemberIdRequired => "MEMBER_ID_REQUIRED",
            Self::InconsistentGroupProtocol => "INCONSISTENT_GROUP_PROTOCOL",
            Self::FencedInstanceId => "FENCED_INSTANCE_ID",
            Self::UnreleasedInstanceId => "UNRELEASED_INSTANCE_ID",
            Self::FencedMemberEpoch => "FENCED_MEMBER_EPOCH",
            Self::StaleMemberEpoch => "STALE_MEMBER_EPOCH",
            Self::GroupIdNotFound => "GROUP_ID_NOT_FOUND",
            Self::CommitFailed => "CommitFailedException",
            Self::NoOffsetForPartition => "NoOffsetForPartitionException",
        }
    }
}
