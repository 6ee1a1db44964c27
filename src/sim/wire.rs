//! Kafka's requests and replies, cut down to the fields that decide something.

use std::rc::Rc;

use crate::assign;
use crate::scenario::{Assignor, ConsumerId, Profile, Protocol, TopicId, TopicPartition};
use crate::trace::{Api, ErrorCode, Removal, Trigger};

/// Stands for Kafka's `member.id`, whose text is in [`Subscription::id`]. A coordinator numbers its
/// members as they arrive, and uses no number twice.
pub type MemberId = u32;

pub const NO_GENERATION: i32 = -1;

/// The member epoch with which a KIP-848 member asks to join,
pub const JOIN_EPOCH: i32 = 0;
/// to leave,
pub const LEAVE_EPOCH: i32 = -1;
/// or, if it is static, to have its partitions kept until it returns.
pub const STATIC_LEAVE_EPOCH: i32 = -2;

/// One process. Replies to an earlier process of the same consumer are dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Address {
    pub consumer: ConsumerId,
    pub process: u32,
}

/// The member id and generation id that a request carries. Under KIP-848, `generation` is the
/// member epoch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MemberGeneration {
    pub member: MemberId,
    pub generation: i32,
}

/// What a member tells the group about itself: in JoinGroup, its `ConsumerProtocolSubscription`.
#[derive(Debug, PartialEq)]
pub struct Subscription {
    /// The member id as text, which assignors sort by.
    pub id: Rc<str>,
    /// `group.instance.id`.
    pub instance: Option<Rc<str>>,
    pub profile: Rc<Profile>,
    pub topics: Rc<[TopicId]>,
    pub owned: Vec<TopicPartition>,
    /// The last assignment, which the eager sticky assignor remembers though all was revoked.
    pub remembered: Vec<TopicPartition>,
    pub generation: i32,
}

impl Subscription {
    pub fn is_classic(&self) -> bool {
        self.profile.protocol == Protocol::Classic
    }

    pub fn for_assignor(&self) -> assign::Member<'_> {
        assign::Member {
            id: &self.id,
            instance_id: self.instance.as_deref(),
            topics: &self.topics,
            owned: &self.owned,
            generation: self.generation,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommitPurpose {
    /// Auto-commit inside poll(), which nobody waits for.
    Periodic,
    /// `commitSync()` in the application's loop.
    Application,
    /// Auto-commit before rejoining or reconciling.
    Rebalance,
    /// `commitSync()` in the revoke callback.
    Revoke,
    Close,
}

impl CommitPurpose {
    fn is_routine(self) -> bool {
        matches!(self, Self::Periodic | Self::Application)
    }
}

#[derive(Debug)]
pub struct Commit {
    pub member_generation: MemberGeneration,
    pub purpose: CommitPurpose,
    pub offsets: Vec<(TopicPartition, u64)>,
}

/// KIP-848's one request. It carries only what has changed, and its epoch says what it asks for.
#[derive(Debug, Default)]
pub struct ConsumerGroupHeartbeat {
    /// `None` until the coordinator has first answered.
    pub member: Option<MemberId>,
    /// The member's own, or [`JOIN_EPOCH`], [`LEAVE_EPOCH`] or [`STATIC_LEAVE_EPOCH`].
    pub member_epoch: i32,
    /// Sent to join.
    pub subscription: Option<Rc<Subscription>>,
    pub topics: Option<Rc<[TopicId]>>,
    /// Acknowledges an assignment.
    pub owned: Option<Vec<TopicPartition>>,
    /// Why it leaves, which is for the trace only.
    pub why: Option<Removal>,
}

#[derive(Debug)]
pub enum Request {
    Heartbeat(MemberGeneration),
    /// The reason is for the log only (KIP-800).
    JoinGroup {
        member: Option<MemberId>,
        subscription: Rc<Subscription>,
        reason: Trigger,
    },
    /// Only the leader's carries assignments.
    SyncGroup {
        member_generation: MemberGeneration,
        assignments: Vec<(MemberId, Vec<TopicPartition>)>,
    },
    LeaveGroup {
        member: MemberId,
        why: Removal,
    },
    ConsumerGroupHeartbeat(ConsumerGroupHeartbeat),
    Commit(Commit),
}

/// The JoinGroup response of a round that is complete.
#[derive(Debug)]
pub struct Joined {
    pub member_generation: MemberGeneration,
    pub assignor: Assignor,
    /// Empty unless the receiver is the leader.
    pub members: Vec<(MemberId, Rc<Subscription>)>,
    /// A static leader is back in a stable group, whose assignment stands.
    pub skips_assignment: bool,
}

/// What a ConsumerGroupHeartbeat's reply has to tell.
#[derive(Debug)]
pub struct EpochAndAssignment {
    pub member_generation: MemberGeneration,
    /// All that the member may hold now, if that has changed.
    pub assignment: Option<Vec<TopicPartition>>,
}

#[derive(Debug)]
pub enum JoinReply {
    /// `MEMBER_ID_REQUIRED`: come back with this id (KIP-394).
    MemberIdRequired(MemberId),
    Joined(Joined),
    Refused(ErrorCode),
}

/// A heartbeat or a periodic commit that succeeds changes nothing at the client, and gets no reply.
#[derive(Debug)]
pub enum Reply {
    Heartbeat {
        member_generation: MemberGeneration,
        error: ErrorCode,
    },
    JoinGroup(JoinReply),
    ConsumerGroupHeartbeat {
        /// That of the request.
        member_epoch: i32,
        result: Result<EpochAndAssignment, ErrorCode>,
    },
    SyncGroup {
        member_generation: MemberGeneration,
        result: Result<Vec<TopicPartition>, ErrorCode>,
    },
    Commit {
        member_generation: MemberGeneration,
        purpose: CommitPurpose,
        error: Option<ErrorCode>,
    },
}

/// How a message appears in the trace.
#[derive(Debug, Clone, Copy)]
pub struct Summary {
    pub api: Api,
    pub generation: i32,
    pub partitions: usize,
    pub error: Option<ErrorCode>,
}

impl Summary {
    fn of(api: Api, generation: i32, partitions: usize) -> Self {
        Self { api, generation, partitions, error: None }
    }
}

impl Request {
    /// The sender's settings, if it asks to join.
    pub fn joiner(&self) -> Option<&Profile> {
        match self {
            Self::JoinGroup { subscription, .. } => Some(&subscription.profile),
            Self::ConsumerGroupHeartbeat(it) => Some(&it.subscription.as_ref()?.profile),
            _ => None,
        }
    }

    /// Whether it keeps a member's session going, and neither joins nor leaves.
    pub fn is_heartbeat(&self) -> bool {
        match self {
            Self::Heartbeat(_) => true,
            Self::ConsumerGroupHeartbeat(it) => it.member_epoch > JOIN_EPOCH,
            _ => false,
        }
    }

    /// Whether the trace lists it even when it succeeds.
    pub fn is_notable(&self) -> bool {
        match self {
            Self::Heartbeat(_) => false,
            Self::ConsumerGroupHeartbeat(it) => {
                it.member_epoch <= JOIN_EPOCH || it.topics.is_some() || it.owned.is_some()
            }
            Self::Commit(commit) => !commit.purpose.is_routine(),
            _ => true,
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::Heartbeat(member_generation) => {
                Summary::of(Api::Heartbeat, member_generation.generation, 0)
            }
            Self::JoinGroup { subscription, .. } => {
                Summary::of(Api::JoinGroup, subscription.generation, subscription.owned.len())
            }
            Self::SyncGroup { member_generation, assignments } => {
                let partitions = assignments.iter().map(|(_, assigned)| assigned.len()).sum();
                Summary::of(Api::SyncGroup, member_generation.generation, partitions)
            }
            Self::ConsumerGroupHeartbeat(it) => {
                let owned = it.owned.as_ref().map_or(0, Vec::len);
                Summary::of(Api::ConsumerGroupHeartbeat, it.member_epoch, owned)
            }
            Self::LeaveGroup { .. } => Summary::of(Api::LeaveGroup, NO_GENERATION, 0),
            Self::Commit(commit) => Summary::of(
                Api::OffsetCommit,
                commit.member_generation.generation,
                commit.offsets.len(),
            ),
        }
    }
}

impl Reply {
    /// `None` for a reply that the trace does not list.
    pub fn summary(&self) -> Option<Summary> {
        let (api, generation, partitions, error) = match self {
            Self::Heartbeat { member_generation, error } => {
                (Api::Heartbeat, member_generation.generation, 0, Some(*error))
            }
            Self::JoinGroup(JoinReply::Joined(joined)) => {
                (Api::JoinGroup, joined.member_generation.generation, 0, None)
            }
            Self::ConsumerGroupHeartbeat { result: Ok(news), .. } => {
                let partitions = news.assignment.as_ref().map_or(0, Vec::len);
                (Api::ConsumerGroupHeartbeat, news.member_generation.generation, partitions, None)
            }
            Self::ConsumerGroupHeartbeat { result: Err(error), .. } => {
                (Api::ConsumerGroupHeartbeat, NO_GENERATION, 0, Some(*error))
            }
            Self::JoinGroup(JoinReply::MemberIdRequired(_)) => {
                (Api::JoinGroup, NO_GENERATION, 0, Some(ErrorCode::MemberIdRequired))
            }
            Self::JoinGroup(JoinReply::Refused(error)) => {
                (Api::JoinGroup, NO_GENERATION, 0, Some(*error))
            }
            Self::SyncGroup { member_generation, result } => {
                let partitions = result.as_ref().map_or(0, Vec::len);
                (
                    Api::SyncGroup,
                    member_generation.generation,
                    partitions,
                    result.as_ref().err().copied(),
                )
            }
            Self::Commit { purpose, error: None, .. } if purpose.is_routine() => return None,
            Self::Commit { member_generation, error, .. } => {
                (Api::OffsetCommit, member_generation.generation, 0, *error)
            }
        };
        Some(Summary { api, generation, partitions, error })
    }
}
