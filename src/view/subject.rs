//! The part of a scenario that a form is open on.

use super::edit::added_by;
use super::{Run, replace_event};
use crate::scenario::{Event, Scenario};

/// An index one past the end of its list means a new entry.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Settings,
    /// The bounds that all variants share.
    Promise,
    Variant(usize),
    Topic(usize),
    /// One of those there from the start: of a variant that lists its own, or else of all.
    Consumer {
        variant: Option<usize>,
        index: usize,
    },
    /// At the playhead. `about` names the consumer or topic that it was asked for.
    NewEvent {
        kind: &'static str,
        about: Option<String>,
    },
    Event(Box<Event>),
}

impl Subject {
    /// Where a consumer's own settings are. The replacement that a deploy starts has none.
    pub fn for_consumer(run: &Run, panel: usize, name: &str) -> Option<Self> {
        let (scenario, variant) = (&run.scenario, run.variant_of(panel));
        let own = scenario.compare.get(variant).and_then(|variant| variant.consumers.as_ref());
        let initial = own.unwrap_or(&scenario.consumers).to_list();
        if let Some(index) = initial.iter().position(|consumer| consumer.name == name) {
            return Some(Self::Consumer { variant: own.map(|_| variant), index });
        }
        let adds_it = |event: &&Event| added_by(event).any(|added| added == name);
        scenario.events_of(variant).find(adds_it).map(|it| Self::Event(it.clone().into()))
    }

    pub fn is_new(&self, run: &Run) -> bool {
        match *self {
            Self::Variant(index) => index == run.variants().len(),
            Self::Topic(index) => index == run.scenario.topics.len(),
            Self::NewEvent { .. } => true,
            _ => false,
        }
    }

    /// The scenario without the subject, if it is something that can go.
    pub fn removed(&self, scenario: &Scenario) -> Option<Scenario> {
        let mut rest = scenario.clone();
        let can_spare = |index: usize, count: usize| index < count && count > 1;
        match *self {
            Self::Variant(index) if can_spare(index, rest.compare.len()) => {
                rest.compare.remove(index);
            }
            Self::Topic(index) if can_spare(index, rest.topics.len()) => {
                rest.topics.remove(index);
            }
            Self::Event(ref event) => rest = replace_event(scenario, Some(event), None),
            _ => return None,
        }
        Some(rest)
    }
}
