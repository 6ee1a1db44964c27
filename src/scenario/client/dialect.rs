//! Each client's settings: which of the Java client's it lacks, and its own names and defaults.
//! They are those of librdkafka 2.16, KafkaJS 2.2, kafka-python 3.0 and Spring Kafka 4.2.

use super::ClientKind;
use crate::scenario::settings::*;
use crate::scenario::{Assignor, FailurePolicy};

/// The longest time that a setting takes, for a timer that is off.
const NEVER_MS: &str = "2147483647";

pub(super) struct Dialect {
    pub title: &'static str,
    pub is_modelled: bool,
    pub is_java_inside: bool,
    pub joins_a_group: bool,
    pub lacks: &'static [&'static Setting],
    /// Where they differ from the Java client's.
    pub names: &'static [(&'static Setting, &'static str)],
    pub defaults: &'static [(&'static Setting, &'static str)],
    pub assignors: &'static [(Assignor, &'static str)],
    /// Its words for `earliest`, `latest` and, if it has that, `none`.
    pub resets: &'static [&'static str],
    pub lists_eager_with_cooperative: bool,
    pub needs_poll_interval_past_session: bool,
    pub has_revoke_callback: bool,
    pub commits_on_revoke: bool,
    pub on_failure: FailurePolicy,
}

const JAVA: Dialect = Dialect {
    title: "Java",
    is_modelled: true,
    is_java_inside: true,
    joins_a_group: true,
    lacks: &[],
    names: &[],
    defaults: &[],
    assignors: &[
        (Assignor::Range, "org.apache.kafka.clients.consumer.RangeAssignor"),
        (Assignor::RoundRobin, "org.apache.kafka.clients.consumer.RoundRobinAssignor"),
        (Assignor::Sticky, "org.apache.kafka.clients.consumer.StickyAssignor"),
        (
            Assignor::CooperativeSticky,
            "org.apache.kafka.clients.consumer.CooperativeStickyAssignor",
        ),
    ],
    resets: &["earliest", "latest", "none"],
    lists_eager_with_cooperative: true,
    needs_poll_interval_past_session: false,
    has_revoke_callback: true,
    commits_on_revoke: false,
    on_failure: FailurePolicy { retries: 0, backoff_us: 0, swallows: false },
};

const SPRING: Dialect = Dialect {
    title: "Spring Kafka",
    defaults: &[(ENABLE_AUTO_COMMIT, "false")],
    commits_on_revoke: true,
    // Its DefaultErrorHandler makes ten attempts, and then logs the record and goes on.
    on_failure: FailurePolicy { retries: 9, backoff_us: 0, swallows: true },
    ..JAVA
};

const LIBRDKAFKA: Dialect = Dialect {
    title: "librdkafka",
    is_java_inside: false,
    lacks: &[MAX_POLL_RECORDS],
    names: &[(METADATA_MAX_AGE, "topic.metadata.refresh.interval.ms")],
    defaults: &[
        (STRATEGY, "range,roundrobin"),
        (SESSION_TIMEOUT, "45000"),
        (MAX_POLL_RECORDS, "1"),
    ],
    assignors: &[
        (Assignor::Range, "range"),
        (Assignor::RoundRobin, "roundrobin"),
        (Assignor::CooperativeSticky, "cooperative-sticky"),
    ],
    resets: &["earliest", "latest", "error"],
    lists_eager_with_cooperative: false,
    needs_poll_interval_past_session: true,
    ..JAVA
};

const KAFKAJS: Dialect = Dialect {
    title: "KafkaJS",
    is_java_inside: false,
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR, GROUP_INSTANCE_ID, MAX_POLL_RECORDS],
    names: &[
        (STRATEGY, "partitionAssigners"),
        (SESSION_TIMEOUT, "sessionTimeout"),
        (HEARTBEAT_INTERVAL, "heartbeatInterval"),
        (MAX_POLL_INTERVAL, "rebalanceTimeout"),
        (ENABLE_AUTO_COMMIT, "autoCommit"),
        (AUTO_COMMIT_INTERVAL, "autoCommitInterval"),
        (AUTO_OFFSET_RESET, "fromBeginning"),
        (METADATA_MAX_AGE, "metadataMaxAge"),
        (MAX_PARTITION_FETCH_BYTES, "maxBytesPerPartition"),
        (GROUP_ID, "groupId"),
        (CLIENT_ID, "clientId"),
    ],
    defaults: &[
        (STRATEGY, "roundrobin"),
        (SESSION_TIMEOUT, "30000"),
        (MAX_POLL_INTERVAL, "60000"),
        (MAX_POLL_RECORDS, "1"),
        (AUTO_COMMIT_INTERVAL, NEVER_MS),
    ],
    assignors: &[(Assignor::RoundRobin, "PartitionAssigners.roundRobin")],
    resets: &["true", "false"],
    has_revoke_callback: false,
    ..JAVA
};

const KAFKA_PYTHON: Dialect = Dialect {
    title: "kafka-python",
    is_java_inside: false,
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR],
    names: &[
        (STRATEGY, "partition_assignment_strategy"),
        (SESSION_TIMEOUT, "session_timeout_ms"),
        (HEARTBEAT_INTERVAL, "heartbeat_interval_ms"),
        (MAX_POLL_INTERVAL, "max_poll_interval_ms"),
        (MAX_POLL_RECORDS, "max_poll_records"),
        (ENABLE_AUTO_COMMIT, "enable_auto_commit"),
        (AUTO_COMMIT_INTERVAL, "auto_commit_interval_ms"),
        (AUTO_OFFSET_RESET, "auto_offset_reset"),
        (METADATA_MAX_AGE, "metadata_max_age_ms"),
        (MAX_PARTITION_FETCH_BYTES, "max_partition_fetch_bytes"),
        (GROUP_ID, "group_id"),
        (GROUP_INSTANCE_ID, "group_instance_id"),
        (CLIENT_ID, "client_id"),
    ],
    defaults: &[(STRATEGY, "range,roundrobin"), (SESSION_TIMEOUT, "45000")],
    assignors: &[
        (Assignor::Range, "RangePartitionAssignor"),
        (Assignor::RoundRobin, "RoundRobinPartitionAssignor"),
        (Assignor::Sticky, "StickyPartitionAssignor"),
        (Assignor::CooperativeSticky, "CooperativeStickyAssignor"),
    ],
    lists_eager_with_cooperative: false,
    ..JAVA
};

const NOT_MODELLED: Dialect = Dialect {
    is_modelled: false,
    assignors: &[
        (Assignor::Range, "range"),
        (Assignor::RoundRobin, "roundrobin"),
        (Assignor::Sticky, "sticky"),
        (Assignor::CooperativeSticky, "cooperative-sticky"),
    ],
    ..JAVA
};

const SARAMA: Dialect = Dialect {
    title: "Sarama",
    is_java_inside: false,
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR, MAX_POLL_RECORDS],
    names: &[(MAX_POLL_INTERVAL, "Consumer.Group.Rebalance.Timeout")],
    defaults: &[
        (STRATEGY, "range"),
        (SESSION_TIMEOUT, "10000"),
        (MAX_POLL_INTERVAL, "60000"),
        (MAX_POLL_RECORDS, "1"),
        (AUTO_COMMIT_INTERVAL, "1000"),
        (METADATA_MAX_AGE, "600000"),
    ],
    ..NOT_MODELLED
};

const FRANZ_GO: Dialect = Dialect {
    title: "franz-go",
    is_java_inside: false,
    lacks: &[MAX_POLL_RECORDS],
    names: &[(MAX_POLL_INTERVAL, "RebalanceTimeout")],
    defaults: &[
        (STRATEGY, "cooperative-sticky"),
        (SESSION_TIMEOUT, "45000"),
        (MAX_POLL_INTERVAL, "60000"),
        (MAX_POLL_RECORDS, "1"),
        (AUTO_OFFSET_RESET, "earliest"),
    ],
    ..NOT_MODELLED
};

const KAFKA_GO: Dialect = Dialect {
    title: "kafka-go",
    is_java_inside: false,
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR, GROUP_INSTANCE_ID, MAX_POLL_RECORDS],
    names: &[(MAX_POLL_INTERVAL, "RebalanceTimeout")],
    defaults: &[
        (STRATEGY, "range,roundrobin"),
        (SESSION_TIMEOUT, "30000"),
        (MAX_POLL_INTERVAL, "30000"),
        (MAX_POLL_RECORDS, "1"),
        (AUTO_OFFSET_RESET, "earliest"),
    ],
    assignors: &[(Assignor::Range, "range"), (Assignor::RoundRobin, "roundrobin")],
    has_revoke_callback: false,
    ..NOT_MODELLED
};

const AIOKAFKA: Dialect = Dialect {
    title: "aiokafka",
    is_java_inside: false,
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR],
    names: KAFKA_PYTHON.names,
    defaults: &[(STRATEGY, "roundrobin"), (SESSION_TIMEOUT, "10000"), (MAX_POLL_RECORDS, "1")],
    assignors: KAFKA_PYTHON.assignors.split_at(3).0,
    ..NOT_MODELLED
};

/// It brings its own assignor, which is cooperative, and commits by itself.
const STREAMS: Dialect = Dialect {
    title: "Kafka Streams",
    lacks: &[GROUP_PROTOCOL, REMOTE_ASSIGNOR, STRATEGY, ENABLE_AUTO_COMMIT, AUTO_COMMIT_INTERVAL],
    defaults: &[
        (STRATEGY, "cooperative-sticky"),
        (MAX_POLL_RECORDS, "1000"),
        (AUTO_COMMIT_INTERVAL, "30000"),
        (AUTO_OFFSET_RESET, "earliest"),
    ],
    ..NOT_MODELLED
};

const CONNECT: Dialect = Dialect {
    title: "Kafka Connect",
    lacks: &[ENABLE_AUTO_COMMIT, AUTO_COMMIT_INTERVAL],
    defaults: &[(AUTO_COMMIT_INTERVAL, "60000"), (AUTO_OFFSET_RESET, "earliest")],
    assignors: JAVA.assignors,
    ..NOT_MODELLED
};

const FLINK: Dialect = Dialect { title: "Flink", joins_a_group: false, ..NOT_MODELLED };

const OTHER: Dialect = Dialect { title: "other", ..NOT_MODELLED };

impl ClientKind {
    pub(super) fn dialect(self) -> &'static Dialect {
        match self {
            Self::Java => &JAVA,
            Self::Spring => &SPRING,
            Self::Librdkafka => &LIBRDKAFKA,
            Self::KafkaJs => &KAFKAJS,
            Self::KafkaPython => &KAFKA_PYTHON,
            Self::Sarama => &SARAMA,
            Self::FranzGo => &FRANZ_GO,
            Self::KafkaGo => &KAFKA_GO,
            Self::Aiokafka => &AIOKAFKA,
            Self::Streams => &STREAMS,
            Self::Connect => &CONNECT,
            Self::Flink => &FLINK,
            Self::Other => &OTHER,
        }
    }
}
