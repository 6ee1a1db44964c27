//! Every field of the scenario file that a form can set, apart from Kafka's own settings.

use groupscope::scenario::Release;

use super::field::{FLAG, Input};
use super::tree::Step;

#[derive(Clone, Copy)]
pub struct Row {
    /// Keys from the form's own place in the file, with dots between them.
    pub path: &'static str,
    /// Its label is the message `field-<name>`, and its help `field-<name>-help`.
    pub name: &'static str,
    pub input: Input,
    /// What holds while it is empty.
    pub default: &'static str,
    /// What a new entry starts with.
    pub suggested: &'static str,
}

const fn row(path: &'static str, name: &'static str) -> Row {
    Row { path, name, input: Input::Text, default: "", suggested: "" }
}

impl Row {
    pub fn path_from(&self, place: &[Step]) -> Vec<Step> {
        place.iter().copied().chain(self.path.split('.').map(Step::Key)).collect()
    }

    const fn input(self, input: Input) -> Self {
        Self { input, ..self }
    }

    const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    const fn suggest(self, suggested: &'static str) -> Self {
        Self { suggested, ..self }
    }
}

const fn consumers(path: &'static str) -> Row {
    row(path, "consumers").input(Input::Consumers)
}

const fn lasting(path: &'static str, suggested: &'static str) -> Row {
    row(path, "for").suggest(suggested)
}

const RELEASE: Row = row("kafka", "kafka").input(Input::Choice(Release::WORDS)).default("4.4");

pub const RUN: &[Row] = &[
    row("title", "title"),
    row("duration", "duration"),
    row("warmup", "warmup").default("20s"),
    row("latency", "latency").default("1ms"),
    row("seed", "seed").default("1"),
    RELEASE,
    row("new_group", "new-group").input(FLAG).default("false"),
];

pub const VARIANT: &[Row] = &[row("name", "variant-name"), RELEASE];

/// What can be said of a consumer: in `consumer`, in a variant, or in its own entry.
pub const APPLICATION: &[Row] = &[
    row("processing", "processing").default("1ms"),
    row("on_assign", "on-assign").default("0ms"),
    row("on_revoke", "on-revoke").default("0ms"),
    row("topics", "subscription").input(Input::Topics),
];

pub const TOPIC: &[Row] = &[
    row("name", "topic-name"),
    row("partitions", "partitions").suggest("6"),
    row("rate", "rate").default("0").suggest("60"),
    row("backlog", "backlog").default("0"),
    row("record_size", "record-size").default("1000"),
];

pub const EVENT_TIME: Row = row("at", "at");

/// Each kind of event by its key in the file. Its name is the message `event-<key>`.
pub const EVENTS: &[(&str, &[Row])] = &[
    ("add", &[row("add.name", "consumer-name")]),
    ("stop", &[consumers("stop")]),
    ("kill", &[consumers("kill")]),
    ("start", &[consumers("start")]),
    ("stall", &[consumers("stall.consumer"), lasting("stall.for", "20s")]),
    (
        "slow",
        &[
            row("slow.consumer", "slow-consumers").input(Input::Consumers),
            row("slow.processing", "processing").suggest("200ms"),
            row("slow.for", "for-or-good").suggest("30s"),
        ],
    ),
    (
        "subscribe",
        &[
            consumers("subscribe.consumer"),
            row("subscribe.topics", "new-subscription").input(Input::Topics),
        ],
    ),
    (
        "expand",
        &[
            row("expand.partitions", "new-partitions"),
            row("expand.topic", "topic").input(Input::Topic),
        ],
    ),
];

pub fn event_rows(kind: &str) -> &'static [Row] {
    EVENTS.iter().find(|(key, _)| *key == kind).map_or(&[], |(_, rows)| rows)
}
