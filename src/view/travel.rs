//! Every way from one step of the history to another.

use super::history::{Origin, Step};
use super::{Document, Entry, Failure, Notice, Place, Purpose, Shared, State};
use crate::scenario::{Scenario, link};

impl State {
    /// Shows another scenario, or another step of a lesson, from `view`.
    pub(super) fn open(&mut self, document: Document, lesson: Option<Place>, view: link::View) {
        if let Err(problem) = document.scenario.resolve() {
            return self.bad_link = Some(Failure::Invalid(problem));
        }
        let is_awaited = lesson.is_some_and(|place| !place.is_staged);
        let origin = if is_awaited { Origin::Awaited } else { Origin::Opened };
        let leaves_draft = self.document().draft.is_some();
        self.history.push(Step::new(document, origin, lesson), self.view());
        self.show(view, Purpose::Open);
        self.notice = leaves_draft.then_some(Notice::Plain("editor-draft-kept"));
    }

    /// Like [`Self::open`], for a scenario that comes without a text. If that is what is open
    /// already, its text and its draft stay, and only the view changes.
    pub(super) fn visit(
        &mut self,
        scenario: Shared<Scenario>,
        lesson: Option<Place>,
        view: link::View,
    ) {
        let present = self.history.present();
        let is_open = present.origin != Origin::Awaited && *present.document.scenario == *scenario;
        if is_open && present.lesson == lesson {
            self.show(view, Purpose::Open);
        } else {
            self.open(Document::of(scenario), lesson, view);
        }
    }

    /// Adds a step that stays with the open scenario.
    pub(super) fn revise(&mut self, document: Document, origin: Origin) {
        let lesson = self.history.present().lesson;
        self.history.push(Step::new(document, origin, lesson), self.view());
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, steps: isize) {
        let place = self.history.place.checked_add_signed(steps);
        if let Some(place) = place.filter(|&place| place < self.history.steps.len()) {
            self.history.go(place, self.view());
            self.show(self.history.present().view.clone(), Purpose::Restore);
        }
    }

    /// The browser has come to `address`, in an entry of its history that may be one of ours.
    pub(super) fn navigate(&mut self, address: &str, entry: Option<Entry>) {
        let linked = link::decode(address).ok().zip(entry);
        let found = linked.and_then(|((scenario, view), entry)| {
            // Numbers start again where the storage was lost, so the address must agree.
            let is_it = |step: &Step| {
                step.entry == entry
                    && step.document.scenario.to_shareable_yaml() == scenario.to_shareable_yaml()
            };
            Some((self.history.steps.iter().position(is_it)?, view))
        });
        let Some((place, view)) = found else { return self.open_link(address) };
        let is_elsewhere = place != self.history.place;
        self.history.jump(place, self.view());
        // The address trails the view by a moment, but it is all that a reload has.
        let left_at = is_elsewhere.then(|| self.history.present().view.clone());
        self.show(left_at.unwrap_or(view), Purpose::Restore);
    }

    pub(super) fn dismiss_link(&mut self) {
        if self.bad_link.take().is_some()
            && self.halt.as_ref().is_some_and(|halt| halt.purpose == Purpose::Open)
        {
            self.travel(-1);
        }
    }

    /// Brings the present step to the screen.
    fn show(&mut self, view: link::View, purpose: Purpose) {
        self.lesson = self.history.present().lesson;
        (self.form, self.bad_link) = (None, None);
        self.await_view(view);
        self.ask(purpose);
    }
}
