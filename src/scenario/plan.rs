//! A scenario with every default, override and name resolved: what a simulation plays.

use serde::{Deserialize, Serialize};

use super::{Background, Backlog, ClientKind, Commit, PodName, PodPlan, Release};

/// A moment since the start of the run, or a length of time.
pub type Micros = u64;
pub const MILLISECOND: Micros = 1_000;
pub const SECOND: Micros = 1_000_000;

/// An index into [`Plan::consumers`].
pub type ConsumerId = u32;
/// An index into [`Plan::topics`].
pub type TopicId = u32;
/// An index into [`Plan::groups`].
pub type GroupId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TopicPartition {
    pub topic: TopicId,
    pub number: u32,
}

/// A whole valid scenario: one plan for each variant, and the clock they share.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Resolved {
    /// `None` runs until every variant has settled.
    pub duration_us: Option<Micros>,
    /// Where the figures start counting: the end of warm-up, or any variant's first event.
    pub window_start_us: Micros,
    pub plans: Vec<Plan>,
}

/// One variant.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Plan {
    pub name: String,
    pub seed: u64,
    /// One way, between a client and the broker.
    pub latency_us: Micros,
    pub release: Release,
    pub broker: BrokerSettings,
    /// Left out where it is the release's own, so that the rig refuses any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub migration: Option<MigrationPolicy>,
    #[serde(skip)]
    pub begin: Begin,
    /// False: every group starts with offset 0 committed on the initial partitions.
    pub new_group: bool,
    pub topics: Vec<TopicPlan>,
    pub groups: Vec<String>,
    /// Every consumer's name, in order of first appearance. Those of the first pods lead, and those
    /// of later pods are for the run to name.
    pub consumers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pods: Option<PodPlan>,
    /// The distinct ways in which a process is started.
    pub profiles: Vec<Profile>,
    /// What the scenario asks for, sorted by time. The initial consumers are `Start` steps at time
    /// 0. Whether a step finds its consumer alive is for the run to say.
    pub steps: Vec<Step>,
    /// What the run is judged by. It has no effect on the run.
    #[serde(skip)]
    pub expect: super::Expect,
}

/// What the initial consumers are doing at time 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Begin {
    /// They have long been members, and hold a balanced assignment.
    Settled,
    /// Their processes start.
    Cold,
}

impl Plan {
    pub fn migration_policy(&self) -> MigrationPolicy {
        self.migration.unwrap_or(self.release.broker().migration)
    }

    /// For each topic, how many partitions start with offset 0 committed.
    pub fn precommitted_partitions(&self) -> Vec<u32> {
        self.topics.iter().map(|topic| if self.new_group { 0 } else { topic.partitions }).collect()
    }

    /// The clients that its consumers run, in the order in which they first start.
    pub fn clients(&self) -> Vec<ClientKind> {
        let mut clients = Vec::new();
        for step in &self.steps {
            if let Action::Start { profile, .. } | Action::Rollout { profile } = step.action {
                let client = self.profiles[profile as usize].client;
                clients.extend((!clients.contains(&client)).then_some(client));
            }
        }
        clients
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BrokerSettings {
    pub initial_rebalance_delay_us: Micros,
    /// `group.consumer.assignment.interval.ms`; 0 before Kafka 4.3.
    pub assignment_interval_us: Micros,
}

/// `group.consumer.migration.policy`: which way a group that has members may convert.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum MigrationPolicy {
    Bidirectional,
    Upgrade,
    Downgrade,
    Disabled,
}

impl MigrationPolicy {
    /// In the order of the setting's choices.
    pub const ALL: [Self; 4] =
        [Self::Bidirectional, Self::Upgrade, Self::Downgrade, Self::Disabled];

    pub fn allows(self, to: GroupType) -> bool {
        matches!(
            (self, to),
            (Self::Bidirectional, _)
                | (Self::Upgrade, GroupType::Consumer)
                | (Self::Downgrade, GroupType::Classic)
        )
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TopicPlan {
    pub name: String,
    pub partitions: u32,
    /// Records written to the whole topic in 1,000 seconds, so that fractional rates stay exact.
    pub records_per_kilosecond: u64,
    pub backlog: Backlog,
    pub record_bytes: u32,
    pub keys: Keys,
}

/// How the producer spreads records over partitions.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Keys {
    /// One to each partition in turn.
    Even,
    /// No keys: the producer stays on one partition for a batch, as its release does.
    Null,
    /// Placed by murmur2. Never empty, and the weights are above 0.
    Keyed(Vec<Key>),
    /// The keys are not known, but each partition's share is. Some weight is above 0.
    Shares(Vec<u32>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub text: String,
    /// Its share of the topic's records is this over the sum of all weights.
    pub weight: u32,
}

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

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Step {
    pub at_us: Micros,
    /// Which entry of the variant's `events` asked for this; `None` for an initial consumer.
    pub event: Option<u32>,
    #[serde(skip)]
    pub by: Controller,
    pub action: Action,
}

/// Who takes a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// The scenario names this very step, as an event or as an initial consumer.
    Script,
    /// It is one move of a `deploy`.
    Deploy,
    Rollout,
    /// A `scale` event.
    Scale,
    Autoscaler,
    /// The workload makes up for a pod that a `stop` deleted.
    Replacement,
    /// The liveness probe failed.
    Probe,
    /// A process of the pod died.
    Crash,
    /// The grace period ran out.
    Grace,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// A new process, once any earlier one has exited. `profile` indexes [`Plan::profiles`].
    Start {
        consumer: ConsumerId,
        profile: u32,
    },
    Stop {
        consumer: ConsumerId,
    },
    Kill {
        consumer: ConsumerId,
    },
    Expand {
        topic: TopicId,
        partitions: u32,
    },
    /// `topics` is sorted, without repeats. A later `Start` carries the new topics in its profile.
    Subscribe {
        consumer: ConsumerId,
        topics: Vec<TopicId>,
    },
    /// Outlives restarts. Without `consumer`, it reaches everybody, later arrivals too.
    Slow {
        consumer: Option<ConsumerId>,
        processing_us: Micros,
        for_us: Option<Micros>,
    },
    /// The poll thread blocks at once, wherever it is; heartbeats go on.
    Stall {
        consumer: ConsumerId,
        for_us: Micros,
    },
    /// Every thread of the process stops.
    Freeze {
        consumer: ConsumerId,
        for_us: Micros,
    },
    /// The process runs, but reaches no broker.
    Cut {
        consumer: ConsumerId,
        for_us: Micros,
    },
    Rate {
        topic: TopicId,
        records_per_kilosecond: u64,
    },
    /// Refused while the group has members. Without `topic`, all that the group has read.
    ResetOffsets {
        group: GroupId,
        topic: Option<TopicId>,
        to: ResetTo,
    },
    /// Makes one record slow or failing, for whoever reads it. Without `offset`, the next written.
    Poison {
        partition: TopicPartition,
        offset: Option<u64>,
        poison: Poison,
    },
    /// The pods get a new template.
    Rollout {
        profile: u32,
    },
    Scale {
        replicas: u32,
    },
    /// `action` is done to each consumer that the name stands for at the time, in place of its own.
    InPod {
        name: PodName,
        action: Box<Action>,
    },
}

impl Action {
    /// The one consumer that it is done to.
    pub fn consumer_mut(&mut self) -> Option<&mut ConsumerId> {
        match self {
            Self::Start { consumer, .. }
            | Self::Stop { consumer }
            | Self::Kill { consumer }
            | Self::Subscribe { consumer, .. }
            | Self::Stall { consumer, .. }
            | Self::Freeze { consumer, .. }
            | Self::Cut { consumer, .. } => Some(consumer),
            Self::Slow { consumer, .. } => consumer.as_mut(),
            _ => None,
        }
    }

    /// What it does, whether to a consumer or to a pod.
    pub fn effect(&self) -> &Self {
        if let Self::InPod { action, .. } = self { action } else { self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResetTo {
    Earliest,
    Latest,
    ShiftBy(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poison {
    /// For each attempt; `None` is the consumer's usual pace.
    pub processing_us: Option<Micros>,
    /// Every attempt fails, and the consumer's [`FailurePolicy`] applies.
    pub fails: bool,
}

impl Poison {
    /// For all attempts and the back-offs between them, where a plain record takes `pace_us`.
    pub fn length_us(self, pace_us: Micros, policy: FailurePolicy) -> Micros {
        let attempt_us = self.processing_us.unwrap_or(pace_us);
        let retries = if self.fails { policy.retries } else { 0 };
        (policy.backoff_us + attempt_us).saturating_mul(retries.into()).saturating_add(attempt_us)
    }
}
