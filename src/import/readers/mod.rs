//! Splits a paste among the readers. Each takes the lines that it knows and leaves them blank.

mod columns;
mod dump;
mod lines;
mod nested;
mod tables;

pub(super) use tables::{GroupOutput, Offsets, Output};

use super::Client;
use super::names::{self, Meaning};
use crate::scenario::limits::Limit;
use crate::scenario::{Problem, Release, yaml};

/// No setting that the model uses has a longer value.
pub(super) const LONGEST_VALUE: usize = 1_000;
/// Nor a longer key, with any framework's prefix.
pub(super) const LONGEST_KEY: usize = 300;

#[derive(Default)]
pub(super) struct Paste {
    pub entries: Vec<Entry>,
    pub output: Output,
    pub client: Option<Client>,
    pub release: Option<Release>,
    pub workloads: Vec<Workload>,
    /// Counts YAML documents, dumps and pieces.
    document: u32,
    meaningful: usize,
    /// How many files deep the reader is.
    embedding: u32,
    /// What all its YAML takes, with the aliases written out.
    yaml_bytes: u64,
}

/// A key and its value, however they were written.
pub(super) struct Entry {
    pub key: String,
    pub value: String,
    pub style: Style,
    pub meaning: Meaning,
    pub document: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Literal,
    /// In a properties file, with a comment after it.
    Commented,
    /// In a program, without quotes: a word may be a variable.
    Expression,
    /// What a running client logged, defaults included.
    Dumped,
}

/// A Kubernetes Deployment or StatefulSet.
pub(super) struct Workload {
    pub replicas: Option<u32>,
    pub has_stable_hosts: bool,
    pub sets_kafka: bool,
}

impl Paste {
    pub fn read(&mut self, piece: &str) -> Result<(), Problem> {
        let text = yaml::mend(&without_colours(piece).replace("\r\n", "\n").replace('\r', "\n"));
        self.client = self.client.or(other_client(&text));
        self.document += 1;
        let mut lines: Vec<&str> = text.lines().collect();
        dump::read(&mut lines, self);
        self.meaningful += tables::read(&mut lines, &mut self.output);
        nested::read(&lines, self)?;
        // A file inside another may fail to parse and be read by lines, but not escape this limit.
        Limit::AliasedBytes.check(self.yaml_bytes)?;
        Ok(Limit::PastedValues.check(self.entries.len() as u64)?)
    }

    /// Grows with everything of use that is read.
    pub fn size(&self) -> usize {
        self.meaningful + self.workloads.len()
    }

    fn add(&mut self, key: &str, value: &str, style: Style) {
        if key.len() > LONGEST_KEY || self.entries.len() as u64 > Limit::PastedValues.most() {
            return;
        }
        let meaning = names::meaning(key);
        self.meaningful += usize::from(meaning != Meaning::Nothing);
        let value = if value.len() > LONGEST_VALUE { UNKNOWN } else { value.trim() };
        let (key, value) = (key.to_owned(), value.to_owned());
        self.entries.push(Entry { key, value, style, meaning, document: self.document });
    }
}

/// A placeholder that nothing fills: the value is set, but not in the paste.
const UNKNOWN: &str = "${}";

/// Takes out the escape sequences of a coloured log.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let rest = parts.map(|part| {
        let after =
            part.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        after.strip_prefix(['m', 'K']).unwrap_or(after)
    });
    first.into_iter().chain(rest).collect()
}

fn other_client(text: &str) -> Option<Client> {
    const SIGNS: [(&str, &str); 14] = [
        ("rdkafka", "librdkafka"),
        ("confluent_kafka", "librdkafka"),
        ("Confluent.Kafka", "librdkafka"),
        ("Consumer({", "librdkafka"),
        ("ConfigMap{", "librdkafka"),
        ("metadata.broker.list", "librdkafka"),
        ("\"group.id\":", "librdkafka"),
        ("'group.id':", "librdkafka"),
        ("aiokafka", "aiokafka"),
        ("kafka-python", "kafka-python"),
        ("group_id=", "kafka-python"),
        ("kafka.consumer({", "KafkaJS"),
        (" kgo-", "franz-go"),
        (" sarama-", "Sarama"),
    ];
    SIGNS.iter().find(|(sign, _)| text.contains(sign)).map(|&(_, name)| Client::Other(name))
}
