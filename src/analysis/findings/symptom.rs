//! The kinds of finding, each with its evidence and the settings that it points at.

use serde::{Deserialize, Serialize};

use crate::analysis::Batch;
use crate::scenario::{Assignor, Micros};
use crate::trace::ErrorCode;

/// `limit_us` is `max.poll.interval.ms`, and `needed` the fewest consumers that would keep up.
/// `permille` is a partition's share of its topic, and what an even share would be.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Symptom {
    NoProgress {
        partitions: u32,
        since_us: Micros,
        refused_commits: u64,
    },
    Fatal {
        error: ErrorCode,
        own: Assignor,
        groups: Assignor,
    },
    PollLimit {
        batch: Batch,
        limit_us: Micros,
        is_static: bool,
    },
    PollBlocked {
        by: Blocker,
        blocked_us: Micros,
        limit_us: Micros,
    },
    BatchPastSession {
        batch: Batch,
        session_us: Micros,
    },
    SlowHandOver {
        batch: Batch,
        limit_us: Micros,
    },
    SlowRecord {
        record: Record,
        retries: u32,
        backoff_us: Micros,
        limit_us: Micros,
    },
    SessionExpired {
        by: Blocker,
        silent_us: Micros,
        session: Session,
    },
    Unreachable {
        by: Blocker,
        silent_us: Micros,
        session: Session,
    },
    WaitsForDeparted {
        how: Departure,
        session: Session,
    },
    RestartOutlastsSession {
        down_us: Micros,
        session: Session,
    },
    ChangingInstanceId {
        session: Session,
    },
    WaitsForMember {
        by: Blocker,
        waited_us: Micros,
        limit_us: Micros,
    },
    Rebalances {
        count: u32,
        callbacks_us: Micros,
        is_eager: bool,
        session: Session,
    },
    UnrelatedTopics {
        topic: String,
    },
    Unread {
        why: Unread,
        partition: String,
        metadata_age_us: Micros,
    },
    Capacity {
        all: Load,
        own: Load,
        working: u32,
        needed: u32,
        for_us: Micros,
    },
    OverloadedConsumer {
        own: Load,
    },
    HotPartition {
        own: Load,
        partition: String,
        permille: [u32; 2],
        is_too_much_alone: bool,
    },
    SlowConsumer {
        names: Vec<String>,
        pace_us: Micros,
        usual_us: Micros,
    },
    SlowHandler {
        pace_us: Micros,
    },
    Backlog {
        partition: String,
        records: u64,
        can_add_consumers: bool,
    },
    CanLoseRecords {
        cause: LossCause,
    },
    LatestSkips {
        partition: String,
    },
    OffsetsReset,
    RepeatsAfterCrash {
        commit_interval_us: Option<Micros>,
    },
    RepeatsOnHandOver {
        cause: RepeatCause,
    },
    LooksCooperative {
        eager: Assignor,
    },
    FewHeartbeats {
        heartbeat_us: Micros,
        session: Session,
    },
    RangePilesUp {
        most: u32,
        fewest: u32,
        topics: u32,
    },
    IdleConsumers {
        idle: u32,
        members: u32,
        partitions: u32,
    },
    HandlerNearSession {
        pace_us: Micros,
        session_us: Micros,
    },
    /// `needed_us` is how long the pod's work in hand would have taken, or may take.
    GraceTooShort {
        needed_us: Micros,
        grace_us: Micros,
    },
    /// `count` is of the one pod, and `batch` its consumer's longest.
    Restarts {
        by: Restarter,
        count: u32,
        no_poll_for_us: Micros,
        batch: Batch,
        stalls_rollout: bool,
    },
    AutoscalerFlaps {
        times: u32,
        least: u32,
        most: u32,
        window_us: Micros,
    },
    AutoscalerCannotHelp {
        at: Ceiling,
        pods: u32,
        consumers: u32,
        partitions: u32,
    },
    /// Harm that came of rules which the client may not have.
    NotModelled,
    NoGroup,
    TimingNotModelled {
        names: Vec<String>,
    },
    Unexplained,
}

/// What some partitions receive and what their holders handle, in records a gigasecond.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Load {
    pub partitions: u32,
    pub arriving: u64,
    pub handled: u64,
}

/// One record, and how long all its attempts take.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub partition: String,
    pub offset: u64,
    pub length_us: Micros,
}

/// Under KIP-848 the session and the heartbeats are the broker's to set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub length_us: Micros,
    pub is_brokers: bool,
}

impl Session {
    pub fn setting(self) -> &'static str {
        if self.is_brokers { "group.consumer.session.timeout.ms" } else { "session.timeout.ms" }
    }

    pub fn heartbeat_setting(self) -> &'static str {
        match self.is_brokers {
            true => "group.consumer.heartbeat.interval.ms",
            false => "heartbeat.interval.ms",
        }
    }
}

/// Declares ways in which a cause comes about, each with the word that selects its messages.
macro_rules! ways {
    ($($name:ident { $($way:ident $word:literal),* })*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name { $($way),* }

        impl $name {
            fn word(self) -> &'static str {
                match self { $(Self::$way => $word),* }
            }
        }
    )*};
}

ways! {
    Blocker { Batch "batch", Stall "stall", Callback "callback", Freeze "freeze", Cut "cut", Unknown "unknown", Waiting "waiting" }
    Restarter { Probe "probe", Crash "crash" }
    Ceiling { Max "max", Partitions "partitions" }
    Departure { Died "died", StaticStopped "stopped", StaticRestarting "restarting" }
    Unread { New "new", NoSubscriber "no-subscriber", Unassigned "unassigned" }
    LossCause { HandOff "hand-off", InHand "in-hand", CommitFirst "commit-first", Swallowed "swallowed" }
    RepeatCause { NoCommit "no-commit", Cooperative "cooperative", Refused "refused" }
}

impl Symptom {
    /// Its name in JSON, and the stem of its message keys.
    pub fn name(&self) -> &'static str {
        self.entry().0
    }

    /// What could cure it, by the names that a scenario gives its keys and Kafka its settings.
    pub fn settings(&self) -> Vec<&'static str> {
        self.entry().1
    }

    /// Whether it follows from the broker's rules or from arithmetic, whatever the client.
    pub fn holds_for_any_client(&self) -> bool {
        matches!(
            self,
            Self::WaitsForDeparted { .. }
                | Self::RestartOutlastsSession { .. }
                | Self::ChangingInstanceId { .. }
                | Self::Unreachable { .. }
                | Self::FewHeartbeats { .. }
                | Self::UnrelatedTopics { .. }
                | Self::Capacity { .. }
                | Self::HotPartition { .. }
                | Self::SlowConsumer { .. }
                | Self::SlowHandler { .. }
                | Self::Backlog { .. }
                | Self::LatestSkips { .. }
                | Self::OffsetsReset
                | Self::AutoscalerCannotHelp { .. }
                | Self::AutoscalerFlaps { .. }
                | Self::TimingNotModelled { .. }
        )
    }

    /// Tells apart causes of one kind that have different remedies.
    pub fn way(&self) -> &'static str {
        match *self {
            Self::Fatal { error, .. } => error.name(),
            Self::PollBlocked { by, .. }
            | Self::SessionExpired { by, .. }
            | Self::Unreachable { by, .. }
            | Self::WaitsForMember { by, .. } => by.word(),
            Self::WaitsForDeparted { how, .. } => how.word(),
            Self::Restarts { by, .. } => by.word(),
            Self::AutoscalerCannotHelp { at, .. } => at.word(),
            Self::Unread { why, .. } => why.word(),
            Self::CanLoseRecords { cause } => cause.word(),
            Self::RepeatsOnHandOver { cause } => cause.word(),
            _ => "",
        }
    }

    fn entry(&self) -> (&'static str, Vec<&'static str>) {
        const RECORDS: &str = "max.poll.records";
        const LIMIT: &str = "max.poll.interval.ms";
        const STRATEGY: &str = "partition.assignment.strategy";
        const PROTOCOL: &str = "group.protocol";
        const RESET: &str = "auto.offset.reset";
        match *self {
            Self::NoProgress { .. } => ("no-progress", vec![]),
            Self::Fatal { error, .. } => match error {
                ErrorCode::InconsistentGroupProtocol => ("fatal-error", vec![STRATEGY]),
                ErrorCode::NoOffsetForPartition => ("fatal-error", vec![RESET]),
                _ => ("fatal-error", vec!["group.instance.id"]),
            },
            Self::PollLimit { .. } => ("poll-limit", vec![RECORDS, LIMIT]),
            Self::PollBlocked { .. } => ("poll-blocked", vec![LIMIT]),
            Self::BatchPastSession { .. } => {
                ("batch-past-session", vec![RECORDS, "session.timeout.ms", STRATEGY])
            }
            Self::SlowHandOver { .. } => ("slow-hand-over", vec![RECORDS, LIMIT]),
            Self::SlowRecord { .. } => ("slow-record", vec![LIMIT, "on_failure"]),
            Self::SessionExpired { session, .. } => ("session-expired", vec![session.setting()]),
            Self::Unreachable { session, .. } => ("member-unreachable", vec![session.setting()]),
            Self::WaitsForDeparted { session, .. } => {
                ("waits-for-departed", vec![session.setting(), "group.instance.id"])
            }
            Self::RestartOutlastsSession { session, .. } => {
                ("restart-outlasts-session", vec![session.setting(), "group.instance.id"])
            }
            Self::ChangingInstanceId { .. } => ("changing-instance-id", vec!["group.instance.id"]),
            Self::WaitsForMember { .. } => {
                ("waits-for-member", vec![RECORDS, LIMIT, STRATEGY, PROTOCOL, "group.instance.id"])
            }
            Self::Rebalances { count, session, .. } => (
                if count >= 4 { "repeated-rebalances" } else { "slow-rebalance" },
                vec![STRATEGY, PROTOCOL, "group.instance.id", session.heartbeat_setting()],
            ),
            Self::UnrelatedTopics { .. } => ("unrelated-topics", vec!["group.id"]),
            Self::Unread { why: Unread::New, .. } => {
                ("unread-partitions", vec!["metadata.max.age.ms", PROTOCOL])
            }
            Self::Unread { .. } => ("unread-partitions", vec![]),
            Self::Capacity { .. } => ("capacity", vec!["consumers", "processing"]),
            Self::OverloadedConsumer { .. } => ("overloaded-consumer", vec![STRATEGY]),
            Self::HotPartition { .. } => ("hot-partition", vec!["keys", "processing"]),
            Self::SlowConsumer { .. } => ("slow-consumer", vec!["processing"]),
            Self::SlowHandler { .. } => ("slow-handler", vec!["processing"]),
            Self::Backlog { .. } => ("backlog", vec!["consumers", "processing"]),
            Self::CanLoseRecords { .. } => ("can-lose-records", vec!["commit", "on_failure"]),
            Self::LatestSkips { .. } => ("latest-skips", vec![RESET]),
            Self::OffsetsReset => ("offsets-reset", vec![]),
            Self::RepeatsAfterCrash { .. } => {
                ("repeats-after-crash", vec!["auto.commit.interval.ms", RECORDS, "idempotent"])
            }
            Self::RepeatsOnHandOver { .. } => ("repeats-on-hand-over", vec!["commit_on_revoke"]),
            Self::LooksCooperative { .. } => ("looks-cooperative", vec![STRATEGY]),
            Self::FewHeartbeats { session, .. } => {
                ("few-heartbeats", vec![session.heartbeat_setting()])
            }
            Self::RangePilesUp { .. } => ("range-piles-up", vec![STRATEGY]),
            Self::IdleConsumers { .. } => ("idle-consumers", vec!["consumers"]),
            Self::HandlerNearSession { .. } => ("handler-near-session", vec!["session.timeout.ms"]),
            Self::GraceTooShort { .. } => ("grace-too-short", vec![RECORDS, "grace"]),
            Self::Restarts { by: Restarter::Crash, .. } => ("restart-loop", vec![]),
            Self::Restarts { count, .. } => (
                if count >= 2 { "restart-loop" } else { "probe-restart" },
                vec![RECORDS, "liveness"],
            ),
            Self::AutoscalerFlaps { .. } => {
                ("autoscaler-flaps", vec![STRATEGY, PROTOCOL, "autoscale"])
            }
            Self::AutoscalerCannotHelp { .. } => {
                ("autoscaler-cannot-help", vec!["autoscale", "processing"])
            }
            Self::NotModelled => ("client-not-modelled", vec![]),
            Self::TimingNotModelled { .. } => ("timing-not-modelled", vec![]),
            Self::NoGroup => ("no-group", vec![]),
            Self::Unexplained => ("unexplained", vec![]),
        }
    }
}
