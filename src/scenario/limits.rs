//! How much a scenario may ask for.

use super::{Fault, Micros, SECOND};

/// The longest run, and so the latest event and the longest wait.
pub const LONGEST_US: Micros = 24 * 3_600 * SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    /// Alive at once, in one variant.
    Consumers,
    /// Of consumers in one variant, those that are gone included.
    Names,
    /// Over all topics, after every expansion.
    Partitions,
    Hours,
    Events,
    Variants,
    /// Of a file or a decoded link.
    TextBytes,
    /// Of a file once its YAML aliases are written out.
    AliasedBytes,
    Nesting,
    NameLength,
    /// For one topic.
    RecordsPerSecond,
    /// For one topic.
    Backlog,
    /// Events of one variant, counted once for each consumer that they reach.
    Actions,
    /// Pairs of a consumer and a topic that one variant spells out.
    Subscriptions,
    /// Sets of overrides that one variant applies: each consumer's own, and each deploy's.
    Layers,
    /// Over all topics.
    Keys,
    /// Of checking all variants, before anything is simulated.
    CheckingSteps,
    /// Keys with a value, in everything that is imported together.
    PastedValues,
    /// Of a paste with its tables and logs, which `TextBytes` does not count.
    PastedBytes,
    /// Of a sweep.
    Points,
}

impl Limit {
    /// The largest amount allowed.
    pub const fn most(self) -> u64 {
        match self {
            Self::Consumers => 2_000,
            Self::Names | Self::Partitions => 20_000,
            Self::Hours => LONGEST_US / (3_600 * SECOND),
            Self::Events => 10_000,
            Self::Variants => 8,
            Self::TextBytes => 1 << 20,
            Self::PastedBytes => 8 << 20,
            Self::AliasedBytes => 2 << 20,
            Self::Nesting => 32,
            Self::Points => 64,
            Self::NameLength => 249,
            Self::RecordsPerSecond => 10_000_000,
            Self::Backlog => 1_000_000_000_000,
            Self::Actions => 200_000,
            Self::Subscriptions => 4_000_000,
            Self::Layers => 50_000,
            Self::Keys | Self::PastedValues => 100_000,
            Self::CheckingSteps => 200_000_000,
        }
    }

    pub fn check(self, amount: u64) -> Result<(), Fault> {
        if amount > self.most() { Err(Fault::PastLimit(self)) } else { Ok(()) }
    }
}
