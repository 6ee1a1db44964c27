//! Every field of the scenario file that a form can set, apart from Kafka's own settings.

use groupscope::scenario::{
    Begin, ClientKind, Commit, Edge, How, Identity, LastResort, Release, Workload,
};

use super::field::{FLAG, Input};
use super::tree::Step;

#[derive(Clone, Copy)]
pub struct Row {
    /// Keys from the form's own place in the file, with dots between them.
    path: &'static str,
    /// Its label is the message `field-<name>`, and its help `field-<name>-help`.
    pub name: &'static str,
    pub input: Input,
    /// What holds while it is empty.
    pub default: &'static str,
    pub suggestion: Suggestion,
}

/// What a field of a new entry starts with.
#[derive(Clone, Copy)]
pub enum Suggestion {
    Text(&'static str),
    /// The one that the form was opened for, or else the first.
    Consumer,
    Topic,
    FreshConsumer,
    FreshTopic,
    FreshVariant,
    MorePartitions,
    DoubleRate,
    MorePods,
    Playhead,
}

const fn row(path: &'static str, name: &'static str) -> Row {
    Row { path, name, input: Input::Text, default: "", suggestion: Suggestion::Text("") }
}

impl Row {
    pub fn path_from(&self, place: &[Step]) -> Vec<Step> {
        place.iter().copied().chain(self.path.split('.').map(Step::Key)).collect()
    }

    const fn input(self, input: Input) -> Self {
        Self { input, ..self }
    }

    const fn choice(self, choices: &'static [&'static str]) -> Self {
        self.input(Input::Choice(choices))
    }

    const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    const fn suggest(self, suggestion: Suggestion) -> Self {
        Self { suggestion, ..self }
    }

    const fn example(self, text: &'static str) -> Self {
        self.suggest(Suggestion::Text(text))
    }
}

const fn flag(path: &'static str, name: &'static str) -> Row {
    row(path, name).input(FLAG).default("false")
}

const fn consumers(path: &'static str) -> Row {
    row(path, "consumers").input(Input::Consumers).suggest(Suggestion::Consumer)
}

const fn topic(path: &'static str) -> Row {
    row(path, "topic").input(Input::Topic).suggest(Suggestion::Topic)
}

const RELEASE: Row = row("kafka", "kafka").choice(Release::WORDS).default("4.4");
const MEMBERS: Row = row("consumers", "members").input(Input::Consumers);

pub const RUN: &[Row] = &[
    row("title", "title"),
    MEMBERS,
    RELEASE,
    flag("new_group", "new-group"),
    row("duration", "duration"),
    row("begin", "begin").choice(Begin::WORDS),
    row("warmup", "warmup"),
    row("latency", "latency").default("1ms"),
    row("seed", "seed").default("1"),
];

pub const PODS: &[Row] = &[
    row("pods.replicas", "replicas"),
    row("pods.kind", "workload").choice(Workload::WORDS).default("deployment"),
    row("pods.consumers_each", "consumers-each").default("1"),
    row("pods.startup", "startup").default("10s"),
    row("pods.grace", "grace").default("30s"),
    row("pods.max_surge", "max-surge").default("25%"),
    row("pods.max_unavailable", "max-unavailable").default("25%"),
    row("pods.liveness.no_poll_for", "liveness"),
    row("pods.autoscale.lag_threshold", "lag-threshold"),
    row("pods.autoscale.min", "least-pods").default("0"),
    row("pods.autoscale.max", "most-pods").default("100"),
    row("pods.autoscale.scale_down_window", "scale-down-window").default("5m"),
];

pub const VARIANT_NAME: Row = row("name", "variant-name").suggest(Suggestion::FreshVariant);
pub const VARIANT_RUN: &[Row] = &[MEMBERS, RELEASE];

// What can be said of a consumer: in `consumer`, a variant, its own entry or a deploy.

pub const CLIENT: Row = row("client", "client").choice(ClientKind::WORDS).default("java");

pub const APPLICATION: &[Row] = &[
    row("processing", "processing").default("1ms"),
    row("per_batch", "per-batch").default("0ms"),
    row("slow_start.processing", "slow-start"),
    row("slow_start.for", "slow-start-for"),
    row("on_assign", "on-assign").default("0ms"),
    row("on_revoke", "on-revoke").default("0ms"),
    row("topics", "subscription").input(Input::Topics),
    row("static", "static").choice(Identity::WORDS).default("false"),
];

pub const RECORDS: &[Row] = &[
    row("commit", "commit").choice(Commit::WORDS),
    row("threads", "threads").default("4"),
    flag("commit_on_revoke", "commit-on-revoke"),
    flag("idempotent", "idempotent"),
    row("on_failure.retries", "retries").default("0"),
    row("on_failure.backoff", "backoff").default("0ms"),
    row("on_failure.then", "last-resort").choice(LastResort::WORDS).default("dead_letter"),
];

const KEYS: &[&str] = &["none", "{count: 100}", "{count: 100, skew: 1}", "{alice: 50, bob: 1}"];

pub const TOPIC: &[Row] = &[
    row("name", "topic-name").suggest(Suggestion::FreshTopic),
    row("partitions", "partitions").example("6"),
    row("rate", "rate").default("0").example("60"),
    row("backlog", "backlog").input(Input::Yaml(&[])).default("0"),
    row("record_size", "record-size").default("1000"),
    row("keys", "keys").input(Input::Yaml(KEYS)).default("even"),
    row("weights", "weights").input(Input::Yaml(&[])),
];

pub const EVENT_TIME: Row = row("at", "at").suggest(Suggestion::Playhead);

/// Each kind of event by its key in the file. Its name is the message `event-<key>`.
pub const EVENTS: &[(&str, &[Row])] = &[
    (
        "add",
        &[row("add", "consumer-name").input(Input::Newcomers).suggest(Suggestion::FreshConsumer)],
    ),
    ("stop", &[consumers("stop")]),
    ("kill", &[consumers("kill")]),
    ("start", &[consumers("start")]),
    ("stall", &[consumers("stall.consumer"), row("stall.for", "for").example("20s")]),
    ("freeze", &[consumers("freeze.consumer"), row("freeze.for", "for").example("60s")]),
    ("cut", &[consumers("cut.consumer"), row("cut.for", "for").example("60s")]),
    (
        "slow",
        &[
            Row { name: "slow-consumers", ..consumers("slow.consumer") },
            row("slow.processing", "slow-processing").example("200ms"),
            row("slow.for", "for-or-good").example("30s"),
        ],
    ),
    (
        "subscribe",
        &[
            consumers("subscribe.consumer"),
            Row { name: "new-subscription", ..topic("subscribe.topics") }.input(Input::Topics),
        ],
    ),
    (
        "deploy",
        &[
            row("deploy.batch", "batch").default("1"),
            row("deploy.downtime", "downtime").default("20s"),
            row("deploy.gap", "gap").default("10s"),
            row("deploy.how", "how").choice(How::WORDS).default("stop"),
            flag("deploy.surge", "surge"),
            row("deploy.consumer", "deploy-consumers").input(Input::Consumers),
        ],
    ),
    ("rollout", &[]),
    ("scale", &[row("scale", "replicas").suggest(Suggestion::MorePods)]),
    (
        "expand",
        &[
            row("expand.partitions", "new-partitions").suggest(Suggestion::MorePartitions),
            topic("expand.topic"),
        ],
    ),
    ("rate", &[row("rate.rate", "rate").suggest(Suggestion::DoubleRate), topic("rate.topic")]),
    (
        "poison",
        &[
            topic("poison.topic"),
            row("poison.partition", "partition").default("0"),
            row("poison.offset", "offset"),
            row("poison.processing", "attempt"),
            row("poison.fails", "fails").input(FLAG),
        ],
    ),
    (
        "reset_offsets",
        &[
            row("reset_offsets.to", "reset-to").choice(Edge::WORDS).example("earliest"),
            row("reset_offsets.shift_by", "shift-by"),
            row("reset_offsets.topic", "reset-topic").input(Input::Topic),
            row("reset_offsets.group", "group").input(Input::Group),
        ],
    ),
];

/// The events that start processes, and so can say anything that can be said of a consumer.
pub const EVENTS_WITH_SETTINGS: &[&str] = &["add", "deploy", "rollout"];

pub fn event_rows(kind: &str) -> &'static [Row] {
    EVENTS.iter().find(|(key, _)| *key == kind).map_or(&[], |(_, rows)| rows)
}
