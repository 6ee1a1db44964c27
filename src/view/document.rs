//! The reader's work, and how an edit changes it: only the part of the text that it concerns.

use std::rc::Rc;

use super::following::{Followed, Refusal, fit};
use super::history::Origin;
use super::{Draft, Notice, Purpose, Shared, State, edit};
use crate::scenario::{Change, Event, MILLISECOND, Scenario, Time};

#[derive(Clone, PartialEq)]
pub struct Document {
    /// The scenario as it is written, comments included.
    pub text: Rc<str>,
    /// What `text` says.
    pub scenario: Shared<Scenario>,
    /// Newer text, which is not a scenario yet.
    pub draft: Option<Draft>,
}

impl Document {
    pub(super) fn of(scenario: Shared<Scenario>) -> Self {
        Self { text: scenario.to_yaml().into(), scenario, draft: None }
    }

    /// What the editor shows, and Save writes.
    pub fn source(&self) -> &Rc<str> {
        self.draft.as_ref().map_or(&self.text, |draft| &draft.text)
    }

    pub(super) fn saying(&self, scenario: Shared<Scenario>) -> Self {
        let text = scenario.written_over(&self.text, &self.scenario).into();
        Self { text, scenario, draft: self.draft.clone() }
    }
}

impl State {
    /// The latest, which may be ahead of the run on screen.
    pub fn document(&self) -> &Document {
        &self.history.present().document
    }

    pub fn latest_scenario(&self) -> &Shared<Scenario> {
        &self.document().scenario
    }

    /// Changes the latest scenario, as one step to undo. Events that the change would break follow it.
    pub(super) fn amend(&mut self, purpose: Purpose, change: impl FnOnce(&Scenario) -> Scenario) {
        let old = self.latest_scenario().clone();
        let mut changed = change(&old);
        changed.forget_guesses_changed_since(&old);
        let (new, followed) = match fit(&old, changed) {
            Ok(fitted) => fitted,
            Err(refusal) => return self.notice = Some(Notice::Refused(refusal)),
        };
        self.form = None;
        if new != *old {
            // Someone who sets the duration means it.
            let purpose = if new.duration == old.duration { purpose } else { Purpose::Restore };
            self.revise(self.document().saying(Shared::new(new)), Origin::Edited);
            self.ask(purpose);
            self.notice = (followed != Followed::default()).then_some(Notice::Followed(followed));
        }
    }

    /// `edited` was made from the run on screen, and so lacks any edit that is still being simulated.
    pub(super) fn edit(&mut self, edited: &Scenario, purpose: Purpose) {
        let shown = self.run.as_ref().map_or(self.latest_scenario(), |run| &run.scenario);
        match edited.merged_with(self.latest_scenario(), shown) {
            Ok(merged) => self.amend(purpose, |_| merged),
            Err(problem) => self.notice = Some(Notice::Refused(Refusal::from(problem))),
        }
    }

    /// At the playhead.
    pub(super) fn happen(&mut self, mut change: Change) {
        let at = Time(self.cursor.view.playhead_us / MILLISECOND * MILLISECOND);
        self.amend(Purpose::Act, |latest| {
            // The button chose its name from the run on screen.
            if let Change::Add(added) = &mut change {
                edit::name_apart(latest, added);
            }
            let event = Event { at, change };
            // Kill, Restart and Kill at one moment are three acts. Kill and Kill are one.
            let last = latest.events.iter().rfind(|other| other.at == at);
            edit::replace_event(latest, None, Some(&event).filter(|it| last != Some(it)))
        });
    }
}
