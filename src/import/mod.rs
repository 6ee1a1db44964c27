//! From what an operator pastes to a scenario.
//!
//! Readers turn text into entries (a key and a value) and tables. One table of names decides which
//! entries are Kafka settings. Nothing else of the paste is kept, so no secret can leave it.

mod answers;
mod draft;
mod names;
mod observed;
mod profiles;
mod readers;
mod stated;
mod values;

pub use answers::{Answers, Ask, Question};

use crate::scenario::limits::Limit;
use crate::scenario::settings::Setting;
use crate::scenario::{Commit, Config, Fault, Problem, Rate, Release, Scenario};

#[derive(Debug, Clone, PartialEq)]
pub struct Import {
    pub facts: Facts,
    /// What the paste leaves open, each with its answer or with what was assumed.
    pub questions: Vec<Question>,
    /// Valid, and without events.
    pub scenario: Scenario,
}

/// What the paste says.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Facts {
    /// The consumer's settings that the model uses, spelled as in a scenario.
    pub config: Config,
    pub broker: Config,
    pub topics: Vec<TopicFacts>,
    pub members: Option<u32>,
    /// Idle members may be missing from `members`.
    pub members_are_a_lower_bound: bool,
    pub consumers_per_process: Option<u32>,
    pub total_lag: Option<u64>,
    pub consume_rate: Option<Rate>,
    pub client: Client,
    pub release: Option<Release>,
    /// How the application's framework commits, if that is known.
    pub commit: Option<Commit>,
    pub instance_ids: Option<InstanceIds>,
    /// Whether a restarted process keeps its host name, if a manifest shows it.
    pub has_stable_hosts: Option<bool>,
    pub has_distinct_client_ids: bool,
    pub remarks: Vec<Remark>,
    /// Kafka settings that the model does not use. A final dot stands for a family.
    pub unused: Vec<&'static str>,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct TopicFacts {
    pub name: String,
    pub partitions: Option<u32>,
    pub lag: Option<u64>,
    pub produce_rate: Option<Rate>,
    /// The group has offsets for it, but its members own only other topics.
    pub is_abandoned: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Client {
    #[default]
    Java,
    Spring,
    /// By name. The model is of the Java client all the same.
    Other(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstanceIds {
    Given,
    /// Made from a variable, most likely the host's name.
    PerHost,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remark {
    /// The value is a placeholder's default.
    PlaceholderDefault(&'static Setting),
    /// The value is a variable, or otherwise not something that the model knows.
    Unreadable(&'static Setting),
    /// Java would take the comment as part of the value.
    TrailingComment,
    /// Equally binding places disagree, and the last one was taken.
    Repeated(&'static Setting),
    /// It looks like this setting, but Spring Boot has no such property.
    SpringIgnores {
        key: String,
        setting: &'static Setting,
    },
    /// The settings are for this group, and the tool's output for another.
    OtherGroup(String),
    Rebalancing,
    /// Most of the lag is on one partition.
    UnevenLag {
        topic: String,
        partition: u32,
    },
    /// The piece at this index gave nothing.
    NothingIn(usize),
}

/// Why there is no scenario yet.
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    /// It must be answered first, with one of its choices.
    Undecided(Question),
    BadAnswer(Ask, Fault),
    NothingFound,
    /// The paste is a tool's error message.
    DoesNotExist,
    ToolFailed,
    /// The text of the piece at this index.
    Unreadable(usize, Problem),
    /// The settings are such that Kafka, or the model, would refuse them.
    Invalid(Problem),
}

impl Facts {
    fn remark(&mut self, remark: Remark) {
        const MOST_REMARKS: usize = 50;
        if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}

/// Reads `pieces`, each of which may hold several kinds of text, as describing one group.
pub fn import(pieces: &[&str], answers: &Answers) -> Result<Import, Refusal> {
    let bytes = pieces.iter().map(|piece| piece.len() as u64).sum();
    Limit::TextBytes.check(bytes).map_err(|fault| Refusal::Invalid(fault.into()))?;
    let mut paste = readers::Paste::default();
    let mut facts = Facts::default();
    for (index, piece) in pieces.iter().enumerate() {
        let before = paste.size();
        paste.read(piece).map_err(|problem| Refusal::Unreadable(index, problem))?;
        if paste.size() == before && !piece.trim().is_empty() {
            facts.remark(Remark::NothingIn(index));
        }
    }

    let mut questions = Vec::new();
    stated::settle(&paste, answers, &mut facts, &mut questions)?;
    observed::settle(&paste.output, answers, &mut facts, &mut questions)?;
    let says_something = !facts.config.is_empty()
        || !facts.broker.is_empty()
        || facts.topics.iter().any(|topic| topic.partitions.is_some())
        || facts.members.or(facts.consumers_per_process).is_some()
        || facts.instance_ids.is_some()
        || facts.remarks.iter().any(|remark| !matches!(remark, Remark::NothingIn(_)));
    if !says_something {
        return Err(Refusal::NothingFound);
    }
    let scenario = draft::scenario(&facts, answers, &mut questions)?;
    scenario.resolve().map_err(Refusal::Invalid)?;
    Ok(Import { facts, questions, scenario })
}
