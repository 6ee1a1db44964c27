//! One list of everything that was on the page. Undo and Redo walk along it, the browser's Back and
//! Forward jump within it, and a reload reads it back. A run is a function of its scenario, so no
//! run is kept.

use std::rc::Rc;

use super::{Document, Place, Shared};
use crate::scenario::{Scenario, link};

const MOST_STEPS: usize = 500;
/// Steps far from the present go early if their texts are long.
const MOST_BYTES: usize = 32 << 20;

#[derive(Clone)]
pub struct History {
    /// Never empty. Shared, because the state is cloned for every frame of playback.
    pub(super) steps: Rc<Vec<Step>>,
    pub(super) place: usize,
    pub(super) last_id: u32,
}

#[derive(Clone)]
pub(super) struct Step {
    pub entry: Entry,
    pub origin: Origin,
    pub document: Document,
    pub lesson: Option<Place>,
    /// Where the reader was on leaving it.
    pub view: link::View,
    /// Back passed over it. Nobody undid it, so a new step does not discard it.
    pub is_kept: bool,
}

/// What an entry of the browser's own history remembers.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Entry {
    /// The step that opened the scenario. Its edits share it, and so share one entry.
    pub visit: u32,
    pub step: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// It stands in until a scenario or a lesson's step arrives, which then takes its place.
    Awaited,
    Opened,
    Edited,
    /// Playback made the run longer. More playback changes it in place.
    Played,
    /// Further keys change it in place.
    Typing,
}

impl Default for History {
    fn default() -> Self {
        let blank =
            Step::new(Document::of(Shared::new(Scenario::default())), Origin::Awaited, None);
        Self { steps: Rc::new(vec![blank]), place: 0, last_id: 0 }
    }
}

impl Step {
    pub fn new(document: Document, origin: Origin, lesson: Option<Place>) -> Self {
        let (entry, view) = Default::default();
        Self { entry, origin, document, lesson, view, is_kept: false }
    }

    pub fn bytes(&self) -> usize {
        let Document { text, draft, .. } = &self.document;
        text.len() + draft.as_ref().map_or(0, |draft| draft.text.len() + text.len())
    }
}

impl History {
    pub fn can_undo(&self) -> bool {
        self.place > 0
    }

    pub fn can_redo(&self) -> bool {
        self.place + 1 < self.steps.len()
    }

    pub fn entry(&self) -> Entry {
        self.present().entry
    }

    pub(super) fn present(&self) -> &Step {
        &self.steps[self.place]
    }

    pub(super) fn present_mut(&mut self) -> &mut Step {
        &mut Rc::make_mut(&mut self.steps)[self.place]
    }

    /// Makes `step` the present. `view` is where the reader was until now.
    pub(super) fn push(&mut self, mut step: Step, view: link::View) {
        let (before, was) = (self.entry(), self.present().origin);
        let is_visit = matches!(step.origin, Origin::Awaited | Origin::Opened);
        let replaces = was == Origin::Awaited && is_visit;
        self.last_id += 1;
        let visit = if is_visit && !replaces { self.last_id } else { before.visit };
        step.entry = Entry { visit, step: self.last_id };
        if replaces {
            return *self.present_mut() = step;
        }
        self.leave(view);
        self.place += 1;
        let steps = Rc::make_mut(&mut self.steps);
        let ahead = steps.split_off(self.place).into_iter().filter(|it| it.is_kept);
        steps.extend([step].into_iter().chain(ahead));
        self.trim(MOST_BYTES);
    }

    pub(super) fn go(&mut self, place: usize, view: link::View) {
        self.leave(view);
        self.place = place;
        self.present_mut().is_kept = false;
    }

    /// Like [`Self::go`], for the browser's Back and Forward.
    pub(super) fn jump(&mut self, place: usize, view: link::View) {
        let passed = Rc::make_mut(&mut self.steps).iter_mut().take(self.place + 1).skip(place + 1);
        passed.for_each(|step| step.is_kept = true);
        self.go(place, view);
    }

    fn leave(&mut self, view: link::View) {
        let step = self.present_mut();
        step.view = view;
        if matches!(step.origin, Origin::Typing | Origin::Played) {
            step.origin = Origin::Edited;
        }
    }

    /// Forgets the steps farthest from the present, until the rest are few and small enough.
    pub(super) fn trim(&mut self, most_bytes: usize) {
        let steps = Rc::make_mut(&mut self.steps);
        let mut bytes: usize = steps.iter().map(Step::bytes).sum();
        while steps.len() > MOST_STEPS || (bytes > most_bytes && steps.len() > 1) {
            let is_past = 2 * self.place >= steps.len() - 1;
            bytes -= steps.remove(if is_past { 0 } else { steps.len() - 1 }).bytes();
            self.place -= usize::from(is_past);
        }
    }
}
