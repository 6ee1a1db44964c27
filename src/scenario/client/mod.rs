//! The table of clients. `rules` has what each one does where Kafka's protocols leave it a choice,
//! and `dialect` the settings that it has, with their names and defaults. Other code reads these
//! rows, and never asks which client it has.

mod dialect;
mod rules;

use serde::{Deserialize, Serialize};

pub use rules::{Background, ClientRules};

use super::field::{Field, words};
use super::settings::{self, Kind, Setting};
use super::yaml::{Node, Value};
use super::{Assignor, FailurePolicy, Fault, Path, Problem, Release, SettingChange, Shape};

/// A consumer library. Those from `Sarama` on are not modelled: each runs under the nearest rules
/// that are, and is spared the findings and the advice that rest on rules which it lacks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientKind {
    #[default]
    Java,
    Spring,
    Librdkafka,
    #[serde(rename = "kafkajs")]
    KafkaJs,
    KafkaPython,
    Sarama,
    FranzGo,
    KafkaGo,
    Aiokafka,
    Streams,
    Connect,
    Flink,
    Other,
}

words!(ClientKind {
    Java = "java",
    Spring = "spring",
    Librdkafka = "librdkafka",
    KafkaJs = "kafkajs",
    KafkaPython = "kafka-python",
    Sarama = "sarama",
    FranzGo = "franz-go",
    KafkaGo = "kafka-go",
    Aiokafka = "aiokafka",
    Streams = "streams",
    Connect = "connect",
    Flink = "flink",
    Other = "other",
});

impl ClientKind {
    /// As its makers write it.
    pub fn title(self) -> &'static str {
        self.dialect().title
    }

    pub fn is_modelled(self) -> bool {
        self.dialect().is_modelled
    }

    /// False if it shares out the partitions by itself, and keeps only its offsets in the group.
    pub fn joins_a_group(self) -> bool {
        self.dialect().joins_a_group
    }

    pub fn has(self, setting: &Setting) -> bool {
        self.name_of(setting).is_some()
    }

    /// Its own name for a setting, or `None` if it lacks it. The brokers' settings are everybody's.
    pub fn name_of(self, setting: &Setting) -> Option<&'static str> {
        let dialect = self.dialect();
        let own = dialect.names.iter().find(|&&(named, _)| named == setting);
        (!dialect.lacks.contains(&setting)).then(|| own.map_or(setting.name, |&(_, name)| name))
    }

    /// As it would be written in a scenario; empty if there is none. For a setting that the client
    /// lacks, the value that stands for what it does.
    pub fn default_of(self, setting: &Setting, release: Release) -> &'static str {
        let own = self.dialect().defaults.iter().find(|&&(named, _)| named == setting);
        own.map_or(setting.default_in(release), |&(_, default)| default)
    }

    pub fn assignors(self) -> impl Iterator<Item = Assignor> {
        self.dialect().assignors.iter().map(|&(assignor, _)| assignor)
    }

    /// What its own configuration calls an assignor, or `None` if it lacks it.
    pub fn assignor_name(self, assignor: Assignor) -> Option<&'static str> {
        let mut all = self.dialect().assignors.iter();
        all.find(|&&(named, _)| named == assignor).map(|&(_, name)| name)
    }

    /// A value as its own configuration takes it. Times are milliseconds, and lists have commas.
    pub fn spell(self, setting: &Setting, text: &str) -> String {
        let own = match (setting.kind, settings::assignors(text), setting.number(text)) {
            (Kind::Assignors, Ok(list), _) => {
                let names: Option<Vec<_>> = list.iter().map(|&it| self.assignor_name(it)).collect();
                names.map(|names| names.join(","))
            }
            (.., Ok(index)) if setting == settings::AUTO_OFFSET_RESET => {
                self.dialect().resets.get(index as usize).map(|&word| word.to_owned())
            }
            _ => None,
        };
        own.unwrap_or_else(|| setting.for_java(text))
    }

    /// Refuses an assignor, a protocol or another choice that it lacks. `text` is valid for Kafka.
    pub fn check(self, setting: &Setting, text: &str) -> Result<(), Fault> {
        let dialect = self.dialect();
        let lacks = |lacked: &str, choices: Vec<&'static str>| {
            Err(Fault::NotInClient { client: self, lacked: lacked.to_owned(), choices })
        };
        match (setting.kind, setting.number(text)) {
            (Kind::Choice(words), Ok(index)) => {
                let count = match self.has(setting) {
                    false if setting == settings::GROUP_PROTOCOL => 1,
                    true if setting == settings::AUTO_OFFSET_RESET => dialect.resets.len(),
                    _ => words.len(),
                };
                match words.get(index as usize).filter(|_| index as usize >= count) {
                    Some(word) => lacks(word, words[..count].to_vec()),
                    None => Ok(()),
                }
            }
            (Kind::Choice(words), Err(_)) if !dialect.is_java_inside => {
                lacks(text, words[..dialect.resets.len()].to_vec())
            }
            (Kind::Assignors, _) if self.has(setting) => {
                let list = settings::assignors(text)?;
                if let Some(lacked) = list.iter().find(|&&it| self.assignor_name(it).is_none()) {
                    return lacks(lacked.word(), self.assignors().map(Assignor::word).collect());
                }
                let is_mixed = list.len() > 1 && list.contains(&Assignor::CooperativeSticky);
                match is_mixed && !self.lists_eager_with_cooperative() {
                    true => Err(Fault::EagerWithCooperative(self)),
                    false => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    /// Whether it is the Java client, or built on that.
    pub fn is_java_inside(self) -> bool {
        self.dialect().is_java_inside
    }

    /// Whether it has the setting, takes the new value, and is known to do with it what the model
    /// does. Of a client that is not modelled, that is known only of what the broker enforces.
    pub fn allows(self, change: &SettingChange) -> bool {
        let enforced = [settings::SESSION_TIMEOUT, settings::HEARTBEAT_INTERVAL];
        let setting = settings::find(&change.name);
        let is_enforced = self.joins_a_group() && setting.is_some_and(|it| enforced.contains(&it));
        match setting {
            _ if !self.is_modelled() => is_enforced,
            Some(setting) => {
                let is_taken = |text: &String| self.check(setting, text).is_ok();
                self.has(setting) && change.to.as_ref().is_none_or(is_taken)
            }
            None => change.name != SettingChange::COMMIT_ON_REVOKE || self.has_revoke_callback(),
        }
    }

    /// A text with its own names in the place of the Java client's.
    pub fn renamed(self, text: &str) -> String {
        let names = self.dialect().names.iter();
        names.fold(text.to_owned(), |text, (setting, own)| {
            // The broker's `group.consumer.session.timeout.ms` ends as a consumer's setting does.
            let rename = |part: &str| match part.strip_suffix(setting.name) {
                Some(before) if !before.ends_with('.') => format!("{before}{own}"),
                _ => part.to_owned(),
            };
            let mut start = 0;
            let ends = text.match_indices(setting.name).map(|(at, name)| at + name.len());
            (ends.chain([text.len()]))
                .map(|end| rename(&text[std::mem::replace(&mut start, end)..end]))
                .collect()
        })
    }

    /// Whether its members can offer both kinds of assignor while a deploy moves them over.
    pub fn lists_eager_with_cooperative(self) -> bool {
        self.dialect().lists_eager_with_cooperative
    }

    /// Whether a classic member refuses to start with `max.poll.interval.ms` below its session.
    pub fn needs_poll_interval_past_session(self) -> bool {
        self.dialect().needs_poll_interval_past_session
    }

    /// Whether the application can act before its partitions are given up.
    pub fn has_revoke_callback(self) -> bool {
        self.dialect().has_revoke_callback
    }

    /// The default of `commit_on_revoke`, where auto-commit is off.
    pub fn commits_on_revoke_by_default(self) -> bool {
        self.dialect().commits_on_revoke
    }

    /// The default of `on_failure`.
    pub fn failure_policy(self) -> FailurePolicy {
        self.dialect().on_failure
    }
}
