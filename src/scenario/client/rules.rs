//! What each client does where Kafka's protocols leave it a choice. The engine reads these rows.

use super::ClientKind;
use crate::scenario::{MILLISECOND, Micros, Release, SECOND};

#[derive(Debug, PartialEq, Eq)]
pub struct ClientRules {
    /// The thread that heartbeats also leaves the group once `max.poll.interval.ms` has passed.
    pub leaves_past_poll_interval: bool,
    /// That thread wakes a little late, by between these two, and counts the next interval from then.
    pub heartbeat_drift_us: [Micros; 2],
    /// Under KIP-848, poll() reaches that thread only through an `AsyncPollEvent`.
    pub sends_poll_events: bool,

    /// Auto-commit runs, and is waited for, before it rejoins or reconciles.
    pub commits_before_rebalance: bool,
    /// And likewise in close().
    pub commits_on_close: bool,

    /// It fetches from a broker even while it has buffered records of that broker's.
    pub fetches_while_buffered: bool,
    /// It returns records of a topic that it has dropped, until their partitions are revoked.
    pub reads_dropped_topics: bool,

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
    leaves_past_poll_interval: true,
    // Real ones lose about half a millisecond a beat, all much alike.
    heartbeat_drift_us: [500, 700],
    sends_poll_events: true,
    commits_before_rebalance: true,
    commits_on_close: true,
    fetches_while_buffered: false,
    reads_dropped_topics: false,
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

impl ClientKind {
    /// The Java client is taken to be of the broker's release.
    pub fn rules(self, release: Release) -> &'static ClientRules {
        if release < Release::V4_4 { &JAVA_BEFORE_4 } else { &JAVA }
    }
}
