//! A scenario with every default, override and name resolved: what a simulation plays.

use serde::{Deserialize, Serialize};

use super::{Action, Backlog, ClientKind, GroupType, PodPlan, Profile, Release, Step};

/// A moment since the start of the run, or a length of time.
pub type Micros = u64;
pub const MILLISECOND: Micros = 1_000;
pub const SECOND: Micros = 1_000_000;
pub const MINUTE: Micros = 60 * SECOND;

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
