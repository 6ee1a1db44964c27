//! The places that a client takes its settings from.

use crate::scenario::{ClientKind, Release};
use crate::text::Catalogue;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    JavaProperties,
    SpringYaml,
    SpringProperties,
    SpringVariables,
    /// librdkafka through its Python binding. Those of Go and Node take much the same lines.
    ConfluentKafka,
    LibrdkafkaProperties,
    KafkaPython,
    KafkaJs,
    /// For a client whose own names are not known.
    Words,
}

/// Where a snippet is to be pasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Destination {
    pub client: ClientKind,
    pub release: Release,
    pub format: Format,
}

impl Destination {
    /// One for each format that suits any of `clients`. The first is the usual one.
    /// Without any client, they are the default client's.
    pub fn all(clients: &[ClientKind], release: Release) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for &client in if clients.is_empty() { &[ClientKind::Java] } else { clients } {
            for &format in Format::all_for(client) {
                if all.iter().all(|it| it.format != format) {
                    all.push(Self { client, release, format });
                }
            }
        }
        all
    }
}

impl Format {
    pub const WORDS: [&str; 6] = ["properties", "spring", "env", "python", "javascript", "text"];

    /// Those that suit a client, the usual one first.
    fn all_for(client: ClientKind) -> &'static [Self] {
        match client {
            // A scenario that names no client may well be of a Spring application.
            ClientKind::Java => &[Self::JavaProperties, Self::SpringYaml, Self::SpringVariables],
            ClientKind::Spring => {
                &[Self::SpringYaml, Self::SpringProperties, Self::SpringVariables]
            }
            ClientKind::Librdkafka => &[Self::ConfluentKafka, Self::LibrdkafkaProperties],
            ClientKind::KafkaPython => &[Self::KafkaPython],
            ClientKind::KafkaJs => &[Self::KafkaJs],
            _ => &[Self::Words],
        }
    }

    /// Its value of `--format`, which no other format of the same client has.
    pub fn word(self) -> &'static str {
        match self {
            Self::JavaProperties | Self::SpringProperties | Self::LibrdkafkaProperties => {
                "properties"
            }
            Self::SpringYaml => "spring",
            Self::SpringVariables => "env",
            Self::ConfluentKafka | Self::KafkaPython => "python",
            Self::KafkaJs => "javascript",
            Self::Words => "text",
        }
    }

    pub fn title(self, catalogue: &Catalogue) -> String {
        catalogue.text(match self {
            Self::JavaProperties => "snippet-as-java-properties",
            Self::SpringYaml => "snippet-as-spring-yaml",
            Self::SpringProperties => "snippet-as-spring-properties",
            Self::SpringVariables => "snippet-as-spring-variables",
            Self::ConfluentKafka => "snippet-as-confluent-kafka",
            Self::LibrdkafkaProperties => "snippet-as-librdkafka-properties",
            Self::KafkaPython => "snippet-as-kafka-python",
            Self::KafkaJs => "snippet-as-kafkajs",
            Self::Words => "snippet-as-words",
        })
    }

    pub(super) fn is_spring(self) -> bool {
        matches!(self, Self::SpringYaml | Self::SpringProperties | Self::SpringVariables)
    }

    pub(super) fn comment(self, text: &str) -> String {
        format!("{} {text}\n", if self == Self::KafkaJs { "//" } else { "#" })
    }

    /// The call that commits and waits for the answer.
    pub(super) fn commit_call(self) -> &'static str {
        match self {
            Self::ConfluentKafka => "commit(asynchronous=False)",
            Self::LibrdkafkaProperties => "rd_kafka_commit()",
            Self::KafkaPython | Self::Words => "commit()",
            Self::KafkaJs => "commitOffsets()",
            _ => "commitSync()",
        }
    }

    /// Where the application learns that it is to give partitions up.
    pub(super) fn revoke_callback(self) -> Option<&'static str> {
        match self {
            Self::JavaProperties => Some("onPartitionsRevoked()"),
            Self::SpringYaml | Self::SpringProperties | Self::SpringVariables => {
                Some("onPartitionsRevokedBeforeCommit()")
            }
            Self::ConfluentKafka => Some("on_revoke"),
            Self::LibrdkafkaProperties => Some("rebalance_cb"),
            Self::KafkaPython => Some("on_partitions_revoked()"),
            Self::KafkaJs | Self::Words => None,
        }
    }
}
