//! What each client does where Kafka's protocols leave it a choice. The engine reads these rows.

use super::ClientKind;
use crate::scenario::{MILLISECOND, Micros, Release, SECOND};

/// What goes on while the application is busy with records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Background {
    /// Nothing: even heartbeats go out only between records, and are waited for.
    Nothing,
    /// Heartbeats. Rejoining and auto-commit wait for poll().
    Heartbeats,
    /// Everything but the callbacks. So auto-commit covers the record in hand.
    Everything,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ClientRules {
    pub background: Background,
    /// The thread that heartbeats also leaves the group once `max.poll.interval.ms` has passed.
    pub leaves_past_poll_interval: bool,
    /// How often it looks whether that has. `None`: only when a heartbeat is due.
    pub poll_interval_check_us: Option<Micros>,
    /// That thread wakes a little late, by between these two, and counts the next interval from then.
    pub heartbeat_drift_us: [Micros; 2],
    /// Classic: what it loses besides on each beat, and the most that members fall behind each other.
    pub heartbeat_loss_us: [Micros; 2],
    /// Classic: the first heartbeat of a generation does not wait for the interval.
    pub heartbeats_on_assignment: bool,
    /// Under KIP-848, poll() reaches that thread only through an `AsyncPollEvent`.
    pub sends_poll_events: bool,

    /// Auto-commit runs, and is waited for, before it rejoins or reconciles, and in close().
    pub commits_before_rebalance: bool,
    /// Auto-commit runs as partitions are revoked.
    pub commits_with_revocation: bool,
    /// Auto-commit runs, and is waited for, after what one fetch brought of a partition.
    pub commits_after_each_partition: bool,

    /// It sends the next fetch before the application is through with the last.
    pub prefetches: bool,
    /// It fetches from a broker even while it has buffered records of that broker's.
    pub fetches_while_buffered: bool,
    /// It returns records of a topic that it has dropped, until their partitions are revoked.
    pub reads_dropped_topics: bool,
    /// A cooperative member's poll() returns records between the steps of a round, and not only
    /// between rounds.
    pub reads_while_joining: bool,
    /// Before it rejoins, it handles one more record of each other partition that it has fetched.
    pub winds_down: bool,

    /// Classic: every member watches partition counts, and not the leader alone.
    pub followers_watch_partitions: bool,
    /// As leader it deals out its own topics, whatever the others subscribe to.
    pub assigns_own_topics: bool,

    /// Bootstrapping, metadata and finding the coordinator.
    pub start_up_round_trips: u64,
    /// `fetch.max.wait.ms`.
    pub fetch_max_wait_us: Micros,
    /// `retry.backoff.ms`.
    pub retry_backoff_us: Micros,
    /// The longest that close() waits for the network.
    pub close_timeout_us: Micros,
}

const JAVA: ClientRules = ClientRules {
    background: Background::Heartbeats,
    leaves_past_poll_interval: true,
    poll_interval_check_us: Some(100 * MILLISECOND),
    // Real ones lose about half a millisecond a beat, all much alike.
    heartbeat_drift_us: [500, 700],
    // Now and then the thread has to wait for poll() to let go of the network.
    heartbeat_loss_us: [3 * MILLISECOND, 50 * MILLISECOND],
    heartbeats_on_assignment: false,
    sends_poll_events: true,
    commits_before_rebalance: true,
    commits_with_revocation: false,
    commits_after_each_partition: false,
    prefetches: true,
    fetches_while_buffered: false,
    reads_dropped_topics: false,
    reads_while_joining: true,
    winds_down: false,
    followers_watch_partitions: false,
    assigns_own_topics: false,
    start_up_round_trips: 3,
    fetch_max_wait_us: 500 * MILLISECOND,
    retry_backoff_us: 100 * MILLISECOND,
    close_timeout_us: 30 * SECOND,
};

/// KAFKA-17182 changed the fetches, and KAFKA-19356 the dropped topics.
const JAVA_BEFORE_4: ClientRules = ClientRules {
    sends_poll_events: false,
    fetches_while_buffered: true,
    reads_dropped_topics: true,
    ..JAVA
};

const LIBRDKAFKA: ClientRules = ClientRules {
    background: Background::Everything,
    poll_interval_check_us: Some(500 * MILLISECOND),
    heartbeat_loss_us: [0, 0],
    sends_poll_events: false,
    commits_before_rebalance: false,
    commits_with_revocation: true,
    fetches_while_buffered: true,
    followers_watch_partitions: true,
    ..JAVA
};

const KAFKAJS: ClientRules = ClientRules {
    background: Background::Nothing,
    leaves_past_poll_interval: false,
    heartbeat_loss_us: [0, 0],
    heartbeats_on_assignment: true,
    commits_after_each_partition: true,
    prefetches: false,
    winds_down: true,
    followers_watch_partitions: true,
    assigns_own_topics: true,
    fetch_max_wait_us: 5 * SECOND,
    ..JAVA
};

const KAFKA_PYTHON: ClientRules = ClientRules {
    poll_interval_check_us: None,
    heartbeat_loss_us: [0, 0],
    reads_while_joining: false,
    ..JAVA_BEFORE_4
};

/// These have no `max.poll.interval.ms`: only a rebalance removes a member whose handler is stuck.
const GO: ClientRules = ClientRules { leaves_past_poll_interval: false, ..JAVA_BEFORE_4 };

impl ClientKind {
    /// The Java client is taken to be of the broker's release.
    pub fn rules(self, release: Release) -> &'static ClientRules {
        match self {
            Self::Librdkafka => &LIBRDKAFKA,
            Self::KafkaJs => &KAFKAJS,
            Self::KafkaPython | Self::Aiokafka => &KAFKA_PYTHON,
            Self::Sarama | Self::FranzGo | Self::KafkaGo => &GO,
            _ if release < Release::V4_4 => &JAVA_BEFORE_4,
            _ => &JAVA,
        }
    }

    /// The same in every release.
    pub fn background(self) -> Background {
        self.rules(Release::V4_4).background
    }

    /// Whether `max.poll.interval.ms` limits the time between polls, and not only a rebalance.
    pub fn watches_poll_interval(self) -> bool {
        self.rules(Release::V4_4).leaves_past_poll_interval
    }
}
