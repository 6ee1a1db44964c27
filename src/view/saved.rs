//! The history as text, for the browser to keep across a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::history::{Origin, Step};
use super::{Document, Draft, Entry, History, Place, Shared, State};
use crate::lesson::NAMES;
use crate::scenario::{Scenario, link};

/// Browsers keep about 5 MB for a tab, and count two bytes to a letter.
const MOST_BYTES: usize = 2 << 20;

#[derive(Serialize, Deserialize)]
struct Saved {
    steps: Vec<SavedStep>,
    place: usize,
    last_id: u32,
    shows_editor: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedStep {
    entry: (u32, u32),
    text: String,
    /// Its text, and the scenario when typing began.
    draft: Option<(String, Scenario)>,
    /// Its name, the step, the reader's prediction, and whether the step was staged.
    lesson: Option<(String, usize, Option<usize>, bool)>,
    view: String,
    is_awaited: bool,
    is_kept: bool,
}

impl State {
    pub fn to_saved(&self) -> String {
        let mut history = self.history.clone();
        history.present_mut().view = self.view();
        history.trim(MOST_BYTES);
        let History { steps, place, last_id } = history;
        let steps = steps.iter().map(SavedStep::of).collect();
        let saved = Saved { steps, place, last_id, shows_editor: self.shows_editor };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// The page at `address`, in a tab that may have been here before. What cannot be read of
    /// `saved` is as if it had not been kept.
    pub fn returning(address: &str, entry: Option<Entry>, saved: &str) -> Self {
        let saved: Option<Saved> = serde_json::from_str(saved).ok();
        let mut state = saved.and_then(Saved::into_state).unwrap_or_default();
        state.navigate(address, entry);
        state
    }
}

impl Saved {
    fn into_state(self) -> Option<State> {
        let steps: Option<Vec<Step>> = self.steps.into_iter().map(SavedStep::into_step).collect();
        let steps = Rc::new(steps?);
        let view = steps.get(self.place)?.view.clone();
        let history = History { steps, place: self.place, last_id: self.last_id };
        let mut state = State { history, shows_editor: self.shows_editor, ..State::default() };
        state.await_view(view);
        Some(state)
    }
}

impl SavedStep {
    fn of(step: &Step) -> Self {
        let Document { text, draft, .. } = &step.document;
        let lesson =
            |it: Place| (NAMES[it.lesson].to_owned(), it.step, it.prediction, it.is_staged);
        Self {
            entry: (step.entry.visit, step.entry.step),
            text: text.to_string(),
            draft: draft.as_ref().map(|it| (it.text.to_string(), (*it.base).clone())),
            lesson: step.lesson.map(lesson),
            view: step.view.to_parameters(),
            is_awaited: step.origin == Origin::Awaited,
            is_kept: step.is_kept,
        }
    }

    fn into_step(self) -> Option<Step> {
        let scenario = Shared::new(Scenario::read(&self.text).ok()?);
        let draft = self.draft.map(|(text, base)| Draft {
            text: text.into(),
            problem: None,
            base: Shared::new(base),
        });
        let lesson = self.lesson.and_then(|(name, step, prediction, is_staged)| {
            let lesson = NAMES.iter().position(|known| *known == name)?;
            Some(Place { prediction, is_staged, ..Place::at(lesson, step) })
        });
        Some(Step {
            entry: Entry { visit: self.entry.0, step: self.entry.1 },
            origin: if self.is_awaited { Origin::Awaited } else { Origin::Edited },
            document: Document { text: self.text.into(), scenario, draft },
            lesson,
            view: link::View::of_parameters(&self.view),
            is_kept: self.is_kept,
        })
    }
}
