//! What a consumer process is started with, once every setting is resolved.

use serde::{Deserialize, Serialize};

use super::{Background, ClientKind, Commit, GroupId, Micros, Release, TopicId};

/// Everything that one consumer process is started with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub client: ClientKind,
    pub group: GroupId,
    /// `None`: the consumer's name.
    pub client_id: Option<String>,
    /// Makes the member static.
    pub instance_id: Option<InstanceId>,
    pub protocol: Protocol,
    /// Sorted, without repeats.
    pub topics: Vec<TopicId>,
    /// For each record.
    pub processing_us: Micros,
    /// For each batch, before its first record.
    pub per_batch_us: Micros,
    /// The time for a record, and how long that lasts, in a process that starts after time 0.
    pub slow_start_us: Option<(Micros, Micros)>,
    /// For each partition gained.
    pub on_assign_us: Micros,
    /// For each partition given up or lost.
    pub on_revoke_us: Micros,
    pub commit: CommitStyle,
    /// The revoke callback calls `commitSync()`.
    pub commits_on_revoke: bool,
    /// The handler recognises a record that it has seen, and rejects it.
    pub is_idempotent: bool,
    pub on_failure: FailurePolicy,
    /// In order of preference; never empty. Unused under KIP-848.
    pub assignors: Vec<Assignor>,
    /// The list is the scenario's own, and not the release's default.
    #[serde(skip)]
    pub are_assignors_written: bool,
    /// Under KIP-848, it sets `group.remote.assignor`, and does not leave the choice to the broker.
    #[serde(skip)]
    pub names_server_assignor: bool,
    /// Under KIP-848, the broker's `group.consumer.session.timeout.ms`.
    pub session_timeout_us: Micros,
    /// Under KIP-848, the broker's `group.consumer.heartbeat.interval.ms`.
    pub heartbeat_interval_us: Micros,
    pub max_poll_interval_us: Micros,
    pub max_poll_records: u32,
    pub max_partition_fetch_bytes: u32,
    pub auto_commit_interval_us: Micros,
    pub auto_offset_reset: OffsetReset,
    pub metadata_max_age_us: Micros,
    /// Settings that it has, which affect timing and which the model lacks.
    pub not_modelled: Vec<String>,
}

impl Profile {
    /// A fetch brings at most `max.partition.fetch.bytes` of a partition, but always one record.
    pub fn records_per_fetch(&self, record_bytes: u32) -> u64 {
        (self.max_partition_fetch_bytes / record_bytes.max(1)).max(1).into()
    }

    /// How long its poll thread takes for a batch, commits aside. Other threads' work is not in it.
    pub fn batch_us(&self, records: u64, pace_us: Micros) -> Micros {
        match self.commit.worker_threads() {
            None if records > 0 => {
                records.saturating_mul(pace_us).saturating_add(self.per_batch_us)
            }
            _ => 0,
        }
    }

    /// The longest batch after which it is still a member, while nobody else rebalances.
    pub fn longest_batch_us(&self) -> Micros {
        match self.client.background() {
            Background::Nothing => self.session_timeout_us,
            _ if self.client.watches_poll_interval() => self.max_poll_interval_us,
            _ => Micros::MAX,
        }
    }

    /// `None` unless a timer is what commits.
    pub fn commit_period_us(&self) -> Option<Micros> {
        let is_by_partition = self.commit == CommitStyle::Auto
            && self.client.rules(Release::V4_4).commits_after_each_partition;
        (self.commit.is_automatic() && !is_by_partition).then_some(self.auto_commit_interval_us)
    }

    /// Whether it commits as it gives partitions up, in its callback or by the client's own rule.
    pub fn commits_when_revoked(&self) -> bool {
        let is_automatic = self.client.rules(Release::V4_4).commits_with_revocation;
        self.commits_on_revoke || (is_automatic && self.commit.is_automatic())
    }

    /// Whether a timer commits the offset of a record whose handler has yet to end.
    pub fn commits_record_in_hand(&self) -> bool {
        self.commit == CommitStyle::Auto && self.client.background() == Background::Everything
    }

    /// A client is cooperative only if every assignor it lists is, whichever wins the vote.
    pub fn is_cooperative(&self) -> bool {
        self.protocol == Protocol::Classic
            && self.assignors.iter().all(|&assignor| assignor == Assignor::CooperativeSticky)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assignor {
    Range,
    RoundRobin,
    Sticky,
    CooperativeSticky,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommitStyle {
    /// `enable.auto.commit`, with records handled on the poll thread.
    Auto,
    /// `commitSync()` after every batch that is not empty.
    AfterBatch,
    AfterRecord,
    /// `commitSync()` between poll() and the batch.
    BeforeProcessing,
    /// `enable.auto.commit`, with records put on an unbounded queue for at least one other thread.
    HandOff {
        threads: u32,
    },
    /// Polling goes on, a bounded queue feeds other threads, and what they have finished is
    /// committed every `auto.commit.interval.ms`.
    AfterWork {
        threads: u32,
    },
}

impl CommitStyle {
    /// Whether commits are the client's or the framework's business, and not the handler's.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Auto | Self::HandOff { .. } | Self::AfterWork { .. })
    }

    /// How many threads handle the records, unless the poll thread does.
    pub fn worker_threads(self) -> Option<u32> {
        match self {
            Self::HandOff { threads } | Self::AfterWork { threads } => Some(threads),
            _ => None,
        }
    }

    /// As a scenario writes it.
    pub fn written(self) -> Commit {
        match self {
            Self::Auto => Commit::Auto,
            Self::AfterBatch => Commit::AfterBatch,
            Self::AfterRecord => Commit::AfterRecord,
            Self::BeforeProcessing => Commit::BeforeProcessing,
            Self::HandOff { .. } => Commit::HandOff,
            Self::AfterWork { .. } => Commit::AfterWork,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum InstanceId {
    /// The consumer's name.
    Name,
    /// The same for every consumer with this profile.
    Fixed(String),
    /// Different at every start, as when it comes from a pod name of a Deployment.
    Changing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Protocol {
    Classic,
    /// KIP-848, with the assignor that the member asks the broker for.
    Consumer(ServerAssignor),
}

impl Protocol {
    pub fn group_type(self) -> GroupType {
        match self {
            Self::Classic => GroupType::Classic,
            Self::Consumer(_) => GroupType::Consumer,
        }
    }
}

/// What a group is. A consumer group may have classic members, but not the other way round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GroupType {
    Classic,
    Consumer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerAssignor {
    Uniform,
    Range,
}

/// An assignor of either protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnyAssignor {
    Client(Assignor),
    Server(ServerAssignor),
}

/// What the handler does with a record that fails. It retries in place, so the batch waits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailurePolicy {
    pub retries: u32,
    pub backoff_us: Micros,
    /// After the last retry: true loses the record, false writes it to a dead-letter topic.
    pub swallows: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum OffsetReset {
    Earliest,
    Latest,
    /// A partition without a committed offset is fatal to the consumer.
    None,
    /// At the first record that is at most this old.
    ByDuration(Micros),
}
