//! What no file states, and so has to be asked.

use super::Refusal;
use crate::scenario::Fault;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Group,
    Profile,
    /// The time between the first and the last snapshot of the offsets.
    Interval,
    Processes,
    /// For each topic whose count is not known.
    Partitions,
    /// For one record.
    Processing,
    /// Over all topics.
    Rate,
    /// Over all topics.
    Backlog,
    Commit,
    /// Whether a process keeps its host name across a restart.
    StableHosts,
}

impl Ask {
    /// Its command-line flag, and the end of its message keys.
    pub fn word(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Profile => "profile",
            Self::Interval => "interval",
            Self::Processes => "processes",
            Self::Partitions => "partitions",
            Self::Processing => "processing",
            Self::Rate => "rate",
            Self::Backlog => "backlog",
            Self::Commit => "commit",
            Self::StableHosts => "stable-hosts",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub ask: Ask,
    /// Empty if the answer is free text.
    pub choices: Vec<String>,
    /// What holds without an answer, as it would be typed; empty if nothing does.
    pub assumed: String,
    pub is_answered: bool,
}

/// Answers as they were typed. An empty one is no answer.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Answers(Vec<(Ask, String)>);

impl Answers {
    pub fn set(&mut self, ask: Ask, text: &str) {
        self.0.retain(|&(other, _)| other != ask);
        self.0.push((ask, text.to_owned()));
    }

    pub fn typed(&self, ask: Ask) -> &str {
        self.0.iter().find(|&&(other, _)| other == ask).map_or("", |(_, text)| text)
    }

    pub fn get(&self, ask: Ask) -> Option<&str> {
        Some(self.typed(ask).trim()).filter(|text| !text.is_empty())
    }

    pub(super) fn parsed<T>(
        &self,
        ask: Ask,
        parse: fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Refusal> {
        self.get(ask).map(parse).transpose().map_err(|fault| Refusal::BadAnswer(ask, fault))
    }

    pub(super) fn question(&self, ask: Ask, choices: &[&str], assumed: String) -> Question {
        const MOST_CHOICES: usize = 200;
        let choices = choices.iter().take(MOST_CHOICES).map(|&choice| choice.to_owned()).collect();
        Question { ask, choices, assumed, is_answered: self.get(ask).is_some() }
    }

    /// The position among `choices` of the answer, or else of `likely`.
    pub(super) fn choose(
        &self,
        ask: Ask,
        choices: &[&str],
        likely: Option<&str>,
        questions: &mut Vec<Question>,
    ) -> Result<usize, Refusal> {
        let question = self.question(ask, choices, likely.unwrap_or_default().to_owned());
        let wanted = self.get(ask).or(likely);
        let Some(index) = choices.iter().position(|&choice| Some(choice) == wanted) else {
            return Err(Refusal::Undecided(question));
        };
        questions.retain(|earlier| earlier.ask != ask);
        questions.push(question);
        Ok(index)
    }
}
