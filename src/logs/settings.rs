//! A consumer's settings, as far as its log shows them.

use super::Millis;
use crate::scenario::{ClientKind, Config, Identity, Overrides};

/// Of all that a Java client lists, those that the model uses.
pub const DUMPED: [&str; 15] = [
    "group.id",
    "client.id",
    "group.instance.id",
    "group.protocol",
    "group.remote.assignor",
    "partition.assignment.strategy",
    "heartbeat.interval.ms",
    "session.timeout.ms",
    "max.poll.interval.ms",
    "max.poll.records",
    "enable.auto.commit",
    "auto.commit.interval.ms",
    "auto.offset.reset",
    "metadata.max.age.ms",
    "max.partition.fetch.bytes",
];
/// These can hold a host's name.
const PRIVATE: usize = 3;
const OF_CLASSIC: [&str; 3] = [DUMPED[5], DUMPED[6], DUMPED[7]];

/// Whether Kafka would take it for a topic's name.
pub fn is_name(text: &str) -> bool {
    (1..250).contains(&text.len())
        && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"._-".contains(&it))
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Settings {
    pub client: ClientKind,
    /// Empty without `ConsumerConfig values`.
    pub dumped: Vec<(&'static str, String)>,
    /// As a round names it.
    pub assignor: String,
    pub is_static: bool,
    pub has_epochs: bool,
    /// Where a poll timeout states it.
    pub poll_limit_ms: Option<Millis>,
}

impl Settings {
    pub fn without_ids(&self) -> Self {
        let mut settings = self.clone();
        settings.dumped.retain(|it| !DUMPED[..PRIVATE].contains(&it.0));
        settings
    }

    fn number(&self, name: &str) -> Option<Millis> {
        let value = self.dumped.iter().find(|it| it.0 == name)?.1.parse().ok();
        value.filter(|value| (1..super::DAY_MS).contains(value))
    }

    /// Under KIP-848 it is the broker's, and no log has it.
    pub fn session_ms(&self) -> Option<Millis> {
        self.number("session.timeout.ms").filter(|_| !self.has_epochs)
    }

    pub fn poll_limit_ms(&self) -> Option<Millis> {
        self.number("max.poll.interval.ms").or(self.poll_limit_ms)
    }

    /// Without any value that `is_valid` refuses, so that only numbers and Kafka's own words remain.
    pub fn overrides(&self, is_valid: impl Fn(&Overrides) -> bool) -> Overrides {
        let client = Some(self.client).filter(|&client| client != ClientKind::Java);
        let identity = Some(Identity::Static).filter(|_| self.is_static);
        let mut overrides = Overrides { client, identity, ..Overrides::default() };
        let mut wanted = Config::default();
        wanted.set("group.protocol", if self.has_epochs { "consumer" } else { "null" });
        wanted.set("partition.assignment.strategy", self.assignor.clone());
        // librdkafka refuses a session that is longer than the poll interval, as its default would be.
        let short_ms =
            self.poll_limit_ms.filter(|&it| self.client == ClientKind::Librdkafka && it < 45_000);
        short_ms.iter().for_each(|it| wanted.set("session.timeout.ms", it.to_string()));
        self.poll_limit_ms.iter().for_each(|it| wanted.set("max.poll.interval.ms", it.to_string()));
        for name in &DUMPED[PRIVATE + 1..] {
            let value =
                self.dumped.iter().find(|it| it.0 == *name).map(|it| it.1.replace("class ", ""));
            value.iter().for_each(|it| wanted.set(name, it.replace(['[', ']', ' '], "")));
        }
        for (name, value) in wanted.iter().filter(|it| !["", "null"].contains(&it.1)) {
            overrides.config.set(name, value);
            if (self.has_epochs && OF_CLASSIC.contains(&name)) || !is_valid(&overrides) {
                overrides.config.remove(name);
            }
        }
        overrides
    }
}
