//! How a consumer is known to its group, and how its application treats records.

use super::field::{Field, mappings, record, words};
use super::problem::choose;
use super::units::flag;
use super::yaml::{Node, Value};
use super::{Path, Problem, Shape, Time};

/// The value of `static`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    /// `false`.
    Dynamic,
    /// `true`: the instance id is the consumer's name.
    Static,
    /// `changing`: a new instance id at every start.
    Changing,
}

impl Identity {
    pub const ALL: &[Self] = &[Self::Dynamic, Self::Static, Self::Changing];
    pub const WORDS: &[&str] = &["false", "true", "changing"];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

impl std::str::FromStr for Identity {
    type Err = super::Fault;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self::ALL[flag(text).map(usize::from).or_else(|_| choose(text, Self::WORDS))?])
    }
}

impl Field for Identity {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        super::field::read_scalar(node, path, Shape::Flag, str::parse)
    }

    fn write(&self) -> Value {
        Value::Literal(self.word().to_owned())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Commit {
    Auto,
    AfterBatch,
    AfterRecord,
    BeforeProcessing,
    HandOff,
    AfterWork,
}

words!(Commit {
    Auto = "auto",
    AfterBatch = "after_batch",
    AfterRecord = "after_record",
    BeforeProcessing = "before_processing",
    HandOff = "hand_off",
    AfterWork = "after_work",
});

impl std::fmt::Display for Commit {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.word())
    }
}

impl Commit {
    /// The value of `enable.auto.commit` that goes with it.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Auto | Self::HandOff)
    }

    /// What `enable.auto.commit` means where `commit` is not given.
    pub fn implied_by(enable_auto_commit: bool) -> Self {
        if enable_auto_commit { Self::Auto } else { Self::AfterBatch }
    }

    /// Some frameworks commit finished work themselves, and others leave it to auto-commit.
    pub fn goes_with(self, enable_auto_commit: bool) -> bool {
        self == Self::AfterWork || self.is_automatic() == enable_auto_commit
    }
}

record! {
    #[derive(Default)]
    pub struct OnFailure {
        /// Further attempts after the first, made in place. Default: 0, or 9 with Spring.
        "retries" retries: Option<u32>,
        /// The wait before each retry. Default: 0.
        "backoff" backoff: Option<Time>,
        /// After the last attempt: dead_letter (the default), or swallow (Spring's), which loses the record.
        "then" then: Option<LastResort>,
    }
}

mappings!(OnFailure);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LastResort {
    DeadLetter,
    Swallow,
}

words!(LastResort { DeadLetter = "dead_letter", Swallow = "swallow" });

record! {
    pub struct SlowStart {
        /// The time to handle one record meanwhile.
        "processing" processing: Time,
        /// How long it lasts, from the start of the process.
        "for" lasting: Time,
    }
}

mappings!(SlowStart);
