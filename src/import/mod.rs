//! From what an operator pastes to a scenario.
//!
//! `readers` turn text into entries (a key and a value) and tables. `frameworks` says whose paste it
//! is, and `claims` which entries reach that framework's Kafka consumer. `profiles` and `groups`
//! narrow those down to one consumer, and `stated` and `observed` make [`Facts`] of them. Only
//! numbers, Kafka's own words and names that look like names get that far, so no secret can.

mod answers;
mod claims;
mod draft;
mod expression;
mod facts;
mod frameworks;
mod groups;
mod key;
mod observed;
mod overlay;
mod profiles;
mod readers;
mod spring;
mod stated;
mod tokens;
mod unread;
mod values;
mod variables;

pub use answers::{Answers, Ask, Question};
pub use facts::{Facts, InstanceIds, Place, Remark, TopicFacts};

use crate::scenario::limits::Limit;
use crate::scenario::settings::{GROUP_ID, Setting};
use crate::scenario::{Fault, Problem, Scenario};

/// A file, or what was pasted in one go.
#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    /// A file's name can say which profile it is for.
    pub name: Option<&'a str>,
    pub text: &'a str,
}

impl<'a> From<&'a str> for Piece<'a> {
    fn from(text: &'a str) -> Self {
        Self { name: None, text }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Import {
    pub facts: Facts,
    /// What the paste leaves open, each with its answer or with what was assumed.
    pub questions: Vec<Question>,
    /// Valid. It has events only if a piece was a scenario with some.
    pub scenario: Scenario,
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
    /// Its value is in an encoding other than UTF-8.
    Damaged(&'static Setting, Place),
    SeveralScenarios,
    /// The settings are such that Kafka, or the model, would refuse them.
    Invalid(Problem),
}

/// Reads `pieces`, each of which may hold several kinds of text, as describing one group. If one is
/// a scenario, the others are laid over it.
pub fn import(pieces: &[Piece<'_>], answers: &Answers) -> Result<Import, Refusal> {
    let bytes = pieces.iter().map(|piece| piece.text.len() as u64).sum();
    Limit::PastedBytes.check(bytes).map_err(|fault| Refusal::Invalid(fault.into()))?;
    let (mut paste, mut base) = (readers::Paste::default(), None);
    for (index, &piece) in pieces.iter().enumerate() {
        let unreadable = |problem| Refusal::Unreadable(index, problem);
        let scenario = overlay::scenario_in(piece.text).map_err(unreadable)?;
        paste.read(&if scenario.is_some() { "".into() } else { piece }).map_err(unreadable)?;
        if scenario.and_then(|scenario| base.replace(scenario)).is_some() {
            return Err(Refusal::SeveralScenarios);
        }
    }

    let mut facts = Facts { pieces: pieces.len(), ..Facts::default() };
    let mut questions = Vec::new();
    stated::settle(&paste, answers, &mut facts, &mut questions)?;
    observed::settle(&paste.output, answers, &mut facts, &mut questions)?;
    facts.keep_what_the_client_has();
    if facts.is_empty() {
        return Err(Refusal::NothingFound);
    }
    let was_asked = questions.iter().any(|question| question.ask == Ask::Group);
    if let Some(only) = facts.config.get(GROUP_ID.name).filter(|_| !was_asked)
        && answers.get(Ask::Group).is_some()
    {
        answers.choose(Ask::Group, &[only], None, &mut questions)?;
    }
    let scenario = match base {
        Some(base) => overlay::over(base, &mut facts, answers, &mut questions)?,
        None => draft::scenario(&mut facts, answers, &mut questions)?,
    };
    scenario.resolve().map_err(Refusal::Invalid)?;
    Ok(Import { facts, questions, scenario })
}
