//! The scenario as it is written: nothing defaulted, nothing resolved.

use super::field::{Field, mappings, read_record, record, write_record};
use super::limits::Limit;
use super::yaml::{Node, Value};
use super::{
    Begin, ClientKind, Commit, Config, Event, Expect, Identity, KeySpread, OnFailure, Path, Pods,
    Problem, Rate, Release, SlowStart, Time,
};

record! {
    /// A consumer group, what happens to it, and the variants to compare.
    #[derive(Default)]
    pub struct Scenario {
        /// Shown above the timelines.
        "title" title: Option<String>,
        /// Chooses the run's luck: the same seed gives the same run. Default: 1.
        "seed" seed: Option<u64>,
        /// How long to run. Default: until all variants settle, plus 30s.
        "duration" duration: Option<Time>,
        /// Settled: the group is already running at time 0. Cold: its consumers start then. Default: settled, or cold with new_group.
        "begin" begin: Option<Begin>,
        /// The figures count from here, or from the first event if that is earlier. Default: 0, or 20s from a cold start.
        "warmup" warmup: Option<Time>,
        /// One way, between a client and the broker. Default: 1ms.
        "latency" latency: Option<Time>,
        /// The Kafka release whose defaults and rules apply. Default: 4.4.
        "kafka" kafka: Option<Release>,
        /// True: no offsets are committed at the start, so auto.offset.reset decides.
        "new_group" new_group: Option<bool>,
        /// The broker's settings, by Kafka's names.
        "broker" broker: Config,
        /// The topics, with their partitions and traffic.
        "topics" topics: Vec<Topic>,
        /// What every consumer starts from.
        "consumer" consumer: Overrides,
        /// Who is there at time 0: a count (c1, c2, ...), or a list.
        "consumers" consumers: Consumers,
        /// In place of consumers: pods that Kubernetes runs.
        "pods" pods: Option<Pods>,
        /// What happens to the group, and when.
        "events" events: Vec<Event>,
        /// Upper bounds on figures: what the group promises.
        "expect" expect: Option<Expect>,
        /// The inputs whose values are guesses, by their paths. The page marks them.
        "assumed" assumed: Vec<String>,
        /// The variants to run side by side. Default: one, named "default".
        "compare" compare: Vec<Variant>,
    }
}

record! {
    #[derive(Default)]
    pub struct Topic {
        /// Partitions are named after it: orders-0, orders-1, ...
        "name" name: String,
        /// How many partitions it starts with.
        "partitions" partitions: u32,
        /// Records a second, for the whole topic. Default: 0.
        "rate" rate: Option<Rate>,
        /// Each partition's share of the rate, in place of keys. Partitions added later get the mean.
        "weights" weights: Vec<u32>,
        /// Records already there at time 0: in the whole topic, or a list by partition. Default: 0.
        "backlog" backlog: Option<super::Backlog>,
        /// Bytes in a record, which decides how many one fetch brings. Default: 1000.
        "record_size" record_size: Option<u32>,
        /// The records' keys: even (the default), none, {count, skew}, or {key: weight, ...}.
        "keys" keys: KeySpread,
    }
}

record! {
    /// What can be said about a consumer. Each key that is set hides the same key of earlier layers.
    #[derive(Default)]
    pub struct Overrides {
        /// The library that it is built on. Default: java. Those after kafka-python are not modelled.
        "client" client: Option<ClientKind>,
        /// Settings of the real consumer that affect timing and that the model lacks. Verdicts repeat them.
        "not_modelled" not_modelled: Vec<String>,
        /// The subscription. Default: all topics.
        "topics" topics: Option<Vec<String>>,
        /// The time to handle one record. Default: 1ms.
        "processing" processing: Option<Time>,
        /// A cost for each batch, beside the one for each record. Default: 0.
        "per_batch" per_batch: Option<Time>,
        /// A slower pace at first, in every process that starts after time 0.
        "slow_start" slow_start: Option<SlowStart>,
        /// The assign callback's cost for each partition gained. Default: 0.
        "on_assign" on_assign: Option<Time>,
        /// The revoke callback's cost for each partition given up. Default: 0.
        "on_revoke" on_revoke: Option<Time>,
        /// True: group.instance.id is the consumer's name. Changing: it is new at every start.
        "static" identity: Option<Identity>,
        /// When offsets are committed. Default: auto, or after_batch without enable.auto.commit.
        "commit" commit: Option<Commit>,
        /// How many threads take the work under commit: hand_off or after_work. Default: 4.
        "threads" threads: Option<u32>,
        /// True: the revoke callback commits. Default: only with Spring, or with after_work.
        "commit_on_revoke" commit_on_revoke: Option<bool>,
        /// True: the handler recognises a record that it has seen, and rejects it.
        "idempotent" idempotent: Option<bool>,
        /// What the handler does with a record that fails.
        "on_failure" on_failure: Option<OnFailure>,
        /// The client's settings, always by the Java client's names.
        "config" config: Config,
    }
}

record! {
    #[derive(Default)]
    pub struct Consumer {
        /// What events and timelines call it.
        "name" name: String,
        ..overrides: Overrides,
    }
}

record! {
    #[derive(Default)]
    pub struct Variant {
        /// The heading of its timeline.
        "name" name: String,
        /// Replaces the scenario's Kafka release.
        "kafka" kafka: Option<Release>,
        /// Overrides the scenario's broker settings, key by key.
        "broker" broker: Config,
        /// Replaces the scenario's consumers.
        "consumers" consumers: Option<Consumers>,
        /// Overrides the scenario's pods, key by key.
        "pods" pods: Option<Pods>,
        /// Replaces the scenario's events.
        "events" events: Option<Vec<Event>>,
        /// Events that happen in this variant alone, beside the others.
        "more_events" more_events: Vec<Event>,
        /// Overrides the scenario's bounds, figure by figure.
        "expect" expect: Option<Expect>,
        ..overrides: Overrides,
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Consumers {
    /// `c1` to `cN`.
    Count(u32),
    List(Vec<Consumer>),
    /// As in a scenario with pods.
    Unstated,
}

mappings!(Topic, Variant);

impl Field for Overrides {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        read_record(node, path)
    }

    fn write(&self) -> Value {
        write_record(self)
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}

impl Variant {
    /// It keeps for itself only the lists that differ from the scenario's.
    pub fn set_lists(&mut self, consumers: Consumers, events: Vec<Event>, scenario: &Scenario) {
        self.consumers = (consumers != scenario.consumers).then_some(consumers);
        self.events = (events != scenario.events).then_some(events);
    }
}

impl Consumer {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), overrides: Overrides::default() }
    }
}

/// A bare name is a consumer without overrides.
impl Field for Consumer {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        node.text().map_or_else(|| read_record(node, path), |name| Ok(Self::named(name)))
    }

    fn write(&self) -> Value {
        if self.overrides == Overrides::default() { self.name.write() } else { write_record(self) }
    }
}

impl Scenario {
    /// The same scenario, with its only variant written out if it compares none.
    pub fn with_variants(&self) -> Self {
        let mut scenario = self.clone();
        if scenario.compare.is_empty() {
            let name = Self::DEFAULT_VARIANT.to_owned();
            scenario.compare.push(Variant { name, ..Variant::default() });
        }
        scenario
    }

    /// With one more variant, under a name of its own, right after the one at `index`.
    pub fn with_variant_after(&self, index: usize, mut variant: Variant) -> Self {
        let mut scenario = self.with_variants();
        let is_twin = |other: &Variant| *other == variant;
        if !scenario.compare.iter().any(is_twin) {
            while scenario.compare.iter().any(|other| other.name == variant.name) {
                variant.name.push('+');
            }
            scenario.compare.insert(index + 1, variant);
        }
        scenario
    }
}

impl Consumers {
    /// So many. Those who stay keep their names and their settings.
    pub fn resized(&self, count: u32) -> Self {
        let (mut list, plain) = (self.to_list(), Self::Count(count));
        list.truncate(count as usize);
        if plain.to_list().starts_with(&list) {
            return plain;
        }
        let is_free = |new: &Consumer| list.iter().all(|it| it.name != new.name);
        let fresh: Vec<_> = plain.to_list().into_iter().filter(is_free).collect();
        let wanted = (count as usize - list.len()).min(fresh.len());
        list.extend_from_slice(&fresh[fresh.len() - wanted..]);
        Self::List(list)
    }

    /// One entry for each consumer. A count past the limit is cut off just past it.
    pub fn to_list(&self) -> Vec<Consumer> {
        match self {
            Self::List(list) => list.clone(),
            Self::Unstated => Vec::new(),
            Self::Count(count) => (1..=u64::from(*count).min(Limit::Consumers.most() + 1))
                .map(|number| Consumer::named(format!("c{number}")))
                .collect(),
        }
    }
}

impl Default for Consumers {
    fn default() -> Self {
        Self::Count(1)
    }
}

impl Field for Consumers {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        match node.text() {
            // A lone name is refused: `three` or `-1` is more likely a count gone wrong.
            Some(_) => u32::read(node, path).map(Self::Count),
            None => Vec::read(node, path).map(Self::List),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Count(count) => count.write(),
            Self::List(list) => list.write(),
            Self::Unstated => Value::Null,
        }
    }

    fn absent() -> Option<Self> {
        Some(Self::Unstated)
    }
}
