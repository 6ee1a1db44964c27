//! The frameworks and libraries that a paste may be written for: how each is recognised, and which
//! of its keys reach a Kafka consumer. See `Key::find` for the patterns.

use super::claims::Sense::{self, *};
use super::key::squashed;
use super::readers::{Paste, without_comment};
use crate::scenario::settings::{
    self, AUTO_COMMIT_INTERVAL, AUTO_OFFSET_RESET, CLIENT_ID, ENABLE_AUTO_COMMIT, GROUP_ID,
    GROUP_INSTANCE_ID, HEARTBEAT_INTERVAL, MAX_POLL_INTERVAL, MAX_POLL_RECORDS, METADATA_MAX_AGE,
    SESSION_TIMEOUT,
};
use crate::scenario::{ClientKind, Commit};

pub(super) struct Framework {
    pub title: &'static str,
    pub client: Option<ClientKind>,
    /// Any of these in the paste's lower-case text, or in one of its squashed keys, gives it away.
    signs: &'static [&'static str],
    /// The first that fits a key says what it means.
    pub rules: &'static [&'static [Rule]],
    /// Keys in files and variables mean nothing to it unless a rule says so.
    pub is_closed: bool,
    /// It has Spring's profiles, placeholders and precedence.
    pub is_spring: bool,
    /// What stands before a Kafka setting's name to pass it on.
    pub working: &'static str,
    /// Of a time whose key names none.
    pub unit_ms: Option<f64>,
    /// While `enable.auto.commit` is not turned on.
    pub commit: Option<Commit>,
    pub defaults: &'static [(&'static settings::Setting, &'static str)],
}

/// A pattern, what it does with a key, and a rank: of several keys for one thing, the highest wins.
pub(super) struct Rule(pub &'static str, pub Route, pub u8);

#[derive(Clone, Copy)]
pub(super) enum Route {
    /// The pattern is all of the key's end.
    Is(Sense),
    /// This one name follows it, in a spelling that Spring binds.
    Bound(&'static str, Sense),
    /// A Kafka setting follows it, and is passed on exactly as written.
    Exact,
    /// A Kafka setting follows it, in any spelling.
    Loose,
    /// Whatever Kafka setting is under it goes nowhere.
    Dropped,
    /// Whatever is under it is for something other than the consumer.
    Others,
}
use Route::*;

const PLAIN: Framework = Framework {
    title: "",
    client: None,
    signs: &[],
    rules: &[],
    is_closed: false,
    is_spring: false,
    working: "",
    unit_ms: None,
    commit: None,
    defaults: &[],
};

const fn library(client: ClientKind, signs: &'static [&'static str]) -> Framework {
    Framework { client: Some(client), signs, ..PLAIN }
}

/// These hold under any framework.
pub(super) const COMMON: &[Rule] = &[
    Rule("triggers metadata consumergroup", Is(Setting(GROUP_ID)), 0),
    Rule("triggers metadata topic", Is(Topics), 0),
    Rule("triggers metadata", Others, 0),
    Rule("subscribe|subscribetopics|subscribetopic", Is(Topics), 7),
    Rule("subscribe topic|topics", Is(Topics), 7),
];

const LISTENERS: &[Rule] = &[
    Rule("kafkalistener properties", Exact, 9),
    Rule("kafkalistener groupid", Is(Setting(GROUP_ID)), 9),
    Rule("kafkalistener id", Is(Setting(GROUP_ID)), 8),
    Rule("kafkalistener topics", Is(Topics), 9),
    Rule("kafkalistener topicpattern", Is(Pattern), 9),
    Rule("kafkalistener concurrency", Is(Concurrency), 9),
    Rule("kafkalistener batch", Is(Batches), 9),
    Rule("setconcurrency|containerproperties.concurrency|factory.concurrency", Is(Concurrency), 7),
    Rule("setackmode|containerproperties.ackmode", Is(AckMode), 7),
    Rule("setbatchlistener|isbatchlistener", Is(Batches), 7),
    Rule("setgroupid", Is(Setting(GROUP_ID)), 7),
];

const BOOT: &[Rule] = &[
    Rule("spring spring", Dropped, 0),
    Rule("spring kafka producer|admin|streams|template|retry", Others, 0),
    Rule("spring kafka consumer properties", Exact, 4),
    Rule("spring kafka consumer", Bound("group-id", Setting(GROUP_ID)), 3),
    Rule("spring kafka consumer", Bound("client-id", Setting(CLIENT_ID)), 3),
    Rule("spring kafka consumer", Bound("auto-offset-reset", Setting(AUTO_OFFSET_RESET)), 3),
    Rule("spring kafka consumer", Bound("enable-auto-commit", Setting(ENABLE_AUTO_COMMIT)), 3),
    Rule("spring kafka consumer", Bound("auto-commit-interval", Setting(AUTO_COMMIT_INTERVAL)), 3),
    Rule("spring kafka consumer", Bound("heartbeat-interval", Setting(HEARTBEAT_INTERVAL)), 3),
    Rule("spring kafka consumer", Bound("max-poll-records", Setting(MAX_POLL_RECORDS)), 3),
    Rule("spring kafka consumer", Bound("max-poll-interval", Setting(MAX_POLL_INTERVAL)), 3),
    Rule("spring kafka consumer", Bound("fetch-min-size", Timing("fetch.min.bytes", 1)), 3),
    Rule("spring kafka consumer", Bound("fetch-max-wait", Timing("fetch.max.wait.ms", 500)), 3),
    Rule("spring kafka consumer topic|topics", Is(Topics), 0),
    Rule("spring kafka properties", Exact, 2),
    Rule("spring kafka", Bound("client-id", Setting(CLIENT_ID)), 1),
    Rule("spring kafka listener", Bound("concurrency", Concurrency), 3),
    Rule("spring kafka listener", Bound("ack-mode", AckMode), 3),
    Rule("spring kafka listener", Bound("type", Batches), 3),
    Rule("spring kafka listener idlebetweenpolls", Is(Timing("idle-between-polls", 0)), 3),
    Rule("spring kafka listener asyncacks", Is(Timing("async-acks", 0)), 3),
    Rule("spring .. kafka", Dropped, 0),
];

const SPRING: Framework = Framework {
    title: "Spring Boot",
    rules: &[BOOT, LISTENERS],
    is_closed: true,
    is_spring: true,
    working: "spring.kafka.consumer.properties.",
    commit: Some(Commit::AfterBatch),
    ..library(
        ClientKind::Spring,
        &["springkafkaconsumer", "springkafkalistener", "springkafkaproperties"],
    )
};

/// The container is made in code, from keys of the application's own.
const SPRING_IN_CODE: Framework = Framework {
    title: "Spring Kafka",
    signs: &["springkafka", "springframework.kafka", "@kafkalistener(", "listenercontainerfactory"],
    is_closed: false,
    ..SPRING
};

const BINDINGS: &[Rule] = &[
    Rule("cloud stream .. producer|producerproperties|rabbit|rocketmq|pulsar", Others, 0),
    Rule("stream kafka bindings * consumer configuration", Exact, 8),
    Rule("stream kafka default consumer configuration", Exact, 7),
    Rule("stream kafka binder consumerproperties", Exact, 6),
    Rule("stream kafka binder configuration", Exact, 5),
    Rule("stream kafka bindings * consumer ackmode", Is(AckMode), 8),
    Rule("stream kafka bindings * consumer ackeachrecord", Is(Timing("ackEachRecord", 0)), 8),
    Rule("stream kafka bindings * consumer startoffset", Is(Setting(AUTO_OFFSET_RESET)), 7),
    Rule("stream bindings * group", Is(Setting(GROUP_ID)), 8),
    Rule("stream bindings * destination", Is(Topics), 8),
    Rule("stream bindings * binder", Is(Binder), 8),
    Rule("stream bindings * consumer concurrency", Is(Concurrency), 8),
    Rule("stream bindings * consumer batchmode", Is(Batches), 8),
    Rule("stream default group", Is(Setting(GROUP_ID)), 5),
    Rule("stream default consumer concurrency", Is(Concurrency), 5),
    Rule("cloud stream", Dropped, 0),
];

const CLOUD_STREAM: Framework = Framework {
    title: "Spring Cloud Stream",
    signs: &["cloudstreambindings", "cloudstreamkafka"],
    rules: &[BINDINGS, BOOT, LISTENERS],
    working: "spring.cloud.stream.kafka.bindings.NAME.consumer.configuration.",
    defaults: &[(AUTO_OFFSET_RESET, "earliest")],
    ..SPRING
};

const QUARKUS: Framework = Framework {
    title: "SmallRye Reactive Messaging",
    rules: &[&[
        Rule("messaging outgoing", Others, 0),
        Rule("messaging incoming * connector", Is(Connector), 3),
        Rule("messaging incoming * enabled", Is(Enabled), 3),
        Rule("messaging incoming * deadletterqueue", Others, 0),
        Rule("messaging incoming * pattern", Is(Pattern), 3),
        Rule("messaging incoming * topic|topics", Is(Topics), 3),
        Rule("messaging incoming * partitions|concurrency", Is(Concurrency), 3),
        Rule("messaging incoming * commitstrategy", Is(CommitStrategy), 3),
        Rule("messaging incoming *", Loose, 3),
        Rule("messaging incoming * ..", Is(Channel), 0),
        Rule("messaging connector smallryekafka", Loose, 2),
        Rule("^ kafka", Loose, 1),
        Rule("quarkus application name", Is(Setting(GROUP_ID)), 0),
    ]],
    is_closed: true,
    working: "mp.messaging.incoming.NAME.",
    commit: Some(Commit::AfterWork),
    ..library(ClientKind::Java, &["mpmessagingincoming"])
};

const STREAMS: Framework = Framework {
    rules: &[&[
        Rule("applicationid", Is(Setting(GROUP_ID)), 9),
        Rule("numstreamthreads", Is(Concurrency), 9),
        Rule("restore|global consumer", Others, 0),
    ]],
    ..library(
        ClientKind::Streams,
        &[
            "streamsconfig",
            "numstreamthreads",
            "kafkastreams",
            "application.id=",
            "application.id =",
        ],
    )
};

const CONNECT: Framework = Framework {
    title: "Kafka Connect",
    rules: &[&[
        Rule("consumer override", Loose, 3),
        Rule("consumer", Loose, 2),
        Rule("tasksmax", Is(Members), 2),
        Rule("topicsregex", Is(Pattern), 2),
        Rule("^ topics", Is(Topics), 2),
        Rule("config topics", Is(Topics), 2),
        Rule("^ name|metadata.name|config.name", Is(ConnectorName), 0),
        Rule("..", Others, 0),
    ]],
    is_closed: true,
    working: "consumer.override.",
    ..library(
        ClientKind::Connect,
        &["configstoragetopic", "offsetstorage", "connectorclass", "kind: kafkaconnect"],
    )
};

const FLINK: Framework = Framework {
    rules: &[&[Rule("^ topic", Is(Topics), 1), Rule("settopics", Is(Topics), 1)]],
    ..library(
        ClientKind::Flink,
        &["apache.flink", "flinkkafka", "scanstartupmode", "kafkasource.", "'connector'"],
    )
};

const LOGSTASH: Framework = Framework {
    title: "Logstash",
    rules: &[&[Rule("^ output|filter", Others, 0)]],
    ..library(ClientKind::Java, &["inputkafka"])
};

const FAUST: Framework = Framework {
    title: "Faust",
    rules: &[&[
        Rule("faust app id", Is(Setting(GROUP_ID)), 7),
        Rule("faust app", Is(Argument(0, GROUP_ID)), 6),
        Rule("broker commitinterval", Is(Setting(AUTO_COMMIT_INTERVAL)), 7),
        Rule("broker", Loose, 7),
    ]],
    unit_ms: Some(1_000.0),
    defaults: &[
        (SESSION_TIMEOUT, "60000"),
        (MAX_POLL_INTERVAL, "1000000"),
        (AUTO_OFFSET_RESET, "earliest"),
    ],
    ..library(ClientKind::Aiokafka, &["import faust", "faust.app("])
};

const LIBRDKAFKA: Framework = Framework {
    rules: &[&[
        Rule("topicmetadatarefreshintervalms", Is(Setting(METADATA_MAX_AGE)), 7),
        Rule("enableautooffsetstore", Is(StoresOffsets), 7),
        Rule("metadatamaxagems", Is(Misplaced(METADATA_MAX_AGE)), 0),
        Rule("autocommitenable", Is(Misplaced(ENABLE_AUTO_COMMIT)), 0),
    ]],
    ..library(
        ClientKind::Librdkafka,
        &[
            "confluent_kafka",
            "confluent-kafka",
            "confluent.kafka;",
            "confluentinc/kafka-javascript",
            "rdkafka",
            "rd_kafka",
            "karafka",
            "kafka.configmap",
            "new consumerconfig {",
            "new consumerconfig\n",
            "new consumerconfig()",
            "consumerbuilder<",
            "= consumer(",
            "metadata.broker.list",
            "enableautooffsetstore",
            "enablepartitioneof",
            "queuedmaxmessageskbytes",
            "queuedminmessages",
            "topicmetadatarefresh",
        ],
    )
};

/// What these call the rebalance timeout stands where the Java client has `max.poll.interval.ms`.
const REBALANCE_TIMEOUT: &[Rule] = &[Rule("rebalancetimeout", Is(Setting(MAX_POLL_INTERVAL)), 7)];

const KAFKAJS: Framework = Framework {
    rules: &[
        REBALANCE_TIMEOUT,
        &[
            Rule("frombeginning", Is(Switch(AUTO_OFFSET_RESET, "earliest", "latest")), 7),
            Rule("minbytes", Is(Timing("minBytes", 1)), 7),
            Rule("maxwaittimeinms", Is(Timing("maxWaitTimeInMs", 5_000)), 7),
            Rule("autocommitthreshold", Is(Timing("autoCommitThreshold", 0)), 7),
            Rule("eachbatch", Is(Timing("eachBatch", 0)), 7),
            Rule("consumedconcurrently", Is(Timing("partitionsConsumedConcurrently", 1)), 7),
        ],
    ],
    unit_ms: Some(1.0),
    ..library(
        ClientKind::KafkaJs,
        &["kafkajs", "transport.kafka", "kafka.consumer({", "eachmessage", "new kafka({"],
    )
};

const SARAMA: Framework = Framework {
    rules: &[
        REBALANCE_TIMEOUT,
        &[
            Rule("offsets initial", Is(Setting(AUTO_OFFSET_RESET)), 7),
            Rule("newconsumergroup", Is(Argument(1, GROUP_ID)), 7),
            Rule("newconsumergroupfromclient", Is(Argument(0, GROUP_ID)), 7),
            Rule("consume", Is(Topics), 7),
            Rule("fetch min", Is(Timing("Consumer.Fetch.Min", 1)), 7),
            Rule("maxwaittime", Is(Timing("Consumer.MaxWaitTime", 500)), 7),
        ],
    ],
    ..library(ClientKind::Sarama, &["sarama"])
};

const FRANZ_GO: Framework = Framework {
    rules: &[
        REBALANCE_TIMEOUT,
        &[
            Rule("disableautocommit", Is(Switch(ENABLE_AUTO_COMMIT, "false", "true")), 7),
            Rule("consumeresetoffset", Is(Setting(AUTO_OFFSET_RESET)), 7),
            Rule("consumetopics", Is(Topics), 7),
            Rule("kgo instanceid", Is(Setting(GROUP_INSTANCE_ID)), 7),
        ],
    ],
    ..library(ClientKind::FranzGo, &["franz-go", "kgo."])
};

const KAFKA_GO: Framework = Framework {
    rules: &[
        REBALANCE_TIMEOUT,
        &[
            Rule("startoffset", Is(Setting(AUTO_OFFSET_RESET)), 7),
            Rule("readerconfig topic|grouptopics", Is(Topics), 7),
            Rule("commitinterval", Is(Setting(AUTO_COMMIT_INTERVAL)), 7),
            Rule("minbytes", Is(Timing("MinBytes", 1)), 7),
        ],
    ],
    ..library(ClientKind::KafkaGo, &["segmentio/kafka-go", "kafka.readerconfig"])
};

/// Their constructors take the topics first.
const PYTHON: &[&[Rule]] = &[&[Rule("kafkaconsumer|aiokafkaconsumer", Is(Topics), 7)]];
const AIOKAFKA: Framework =
    Framework { rules: PYTHON, ..library(ClientKind::Aiokafka, &["aiokafka"]) };
const KAFKA_PYTHON: Framework = Framework {
    rules: PYTHON,
    ..library(
        ClientKind::KafkaPython,
        &["from kafka import", "kafka.kafkaconsumer(", "= kafkaconsumer("],
    )
};

const JAVA: Framework = library(ClientKind::Java, &["consumerconfig.", "org.apache.kafka"]);

/// The first that is recognised counts, so each comes before those that it is built on.
const ALL: &[&Framework] = &[
    &FLINK,
    &CONNECT,
    &QUARKUS,
    &Framework { signs: &["cloudstreamkafkastreams", "streamsconfig."], ..STREAMS },
    &CLOUD_STREAM,
    &SPRING,
    &STREAMS,
    &SPRING_IN_CODE,
    &LOGSTASH,
    &FAUST,
    &SARAMA,
    &FRANZ_GO,
    &KAFKA_GO,
    &AIOKAFKA,
    &Framework { signs: &["org.apache.kafka.clients.consumer.kafkaconsumer"], ..JAVA },
    &LIBRDKAFKA,
    &KAFKAJS,
    &KAFKA_PYTHON,
    &JAVA,
];

pub(super) fn of(paste: &Paste) -> &'static Framework {
    let lines = paste.sources.iter().flat_map(|source| source.text.lines());
    let mut text: String = lines.flat_map(|line| [without_comment(line).trim(), "\n"]).collect();
    text.make_ascii_lowercase();
    text.extend(paste.entries.iter().map(|entry| squashed(&entry.key) + "\n"));
    let is_shown = |framework: &&Framework| framework.signs.iter().any(|sign| text.contains(sign));
    ALL.iter().copied().find(is_shown).unwrap_or(&PLAIN)
}

/// What a member's id shows, since libraries make it from their own names.
pub(super) fn client_of_member(id: &str) -> Option<ClientKind> {
    let marks = [
        ("rdkafka", ClientKind::Librdkafka),
        ("kafkajs", ClientKind::KafkaJs),
        ("aiokafka", ClientKind::Aiokafka),
        ("faust-", ClientKind::Aiokafka),
        ("kafka-python", ClientKind::KafkaPython),
        ("sarama", ClientKind::Sarama),
        ("kgo-", ClientKind::FranzGo),
        ("segmentio", ClientKind::KafkaGo),
        ("-StreamThread-", ClientKind::Streams),
        ("connector-consumer-", ClientKind::Connect),
    ];
    marks.into_iter().find(|(mark, _)| id.contains(mark)).map(|(_, client)| client)
}
