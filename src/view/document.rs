//! What is shown, and how another version of it comes to be: every change is a [`Request`], which
//! replaces the run and the history only once its simulation has succeeded.

use super::{Cursor, Draft, Failure, History, Notice, Run, Shared, State};
use crate::scenario::{Scenario, link};

/// One step of the history. A run is a function of its scenario, so no run is kept.
#[derive(Clone)]
pub struct Document {
    pub scenario: Shared<Scenario>,
    /// The scenario as somebody wrote it, comments included.
    pub(super) typed: Option<Draft>,
    /// Where the reader was when another scenario, and not an edit of this one, took its place.
    left_at: Option<Cursor>,
}

impl Document {
    pub(super) fn of(scenario: Shared<Scenario>) -> Self {
        Self { scenario, typed: None, left_at: None }
    }

    pub(super) fn typed(scenario: Shared<Scenario>, draft: Option<Draft>) -> Self {
        Self { typed: draft, ..Self::of(scenario) }
    }
}

impl Default for Document {
    fn default() -> Self {
        Self::of(Shared::new(Scenario::default()))
    }
}

/// A run that is wanted: that of the present of `history`.
pub struct Request {
    pub history: History<Document>,
    pub purpose: Purpose,
}

#[derive(PartialEq)]
pub enum Purpose {
    /// Show another scenario, from this view.
    Open(link::View),
    /// Show a change, lengthening the run if its consequences need the room.
    Edit,
    /// Show a scenario exactly as it is.
    Restore,
}

impl State {
    /// Includes a change that is still being simulated, so that quick edits build on each other.
    fn latest(&self) -> &History<Document> {
        self.request.as_ref().map_or(&self.history, |request| &request.history)
    }

    pub fn latest_scenario(&self) -> &Shared<Scenario> {
        &self.latest().present.scenario
    }

    pub(super) fn open(&mut self, document: Document, view: link::View) {
        let mut history = self.latest().clone();
        if self.run.is_none() {
            history = History::of(document);
        } else {
            history.present.left_at.get_or_insert(self.cursor);
            advance(&mut history, document);
        }
        self.ask(history, Purpose::Open(view));
    }

    pub(super) fn edit(&mut self, scenario: Shared<Scenario>) {
        // Someone who sets the duration means it.
        let keeps_duration = scenario.duration == self.latest_scenario().duration;
        let purpose = if keeps_duration { Purpose::Edit } else { Purpose::Restore };
        self.revise(Document::of(scenario), purpose);
    }

    pub(super) fn revise(&mut self, document: Document, purpose: Purpose) {
        let mut history = self.latest().clone();
        advance(&mut history, document);
        self.ask(history, purpose);
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, step: fn(&History<Document>) -> Option<History<Document>>) {
        let mut from = self.latest().clone();
        if step(&from).is_some_and(|to| to.present.left_at.is_some()) {
            from.present.left_at.get_or_insert(self.cursor);
        }
        if let Some(history) = step(&from) {
            self.ask(history, Purpose::Restore);
        }
    }

    fn ask(&mut self, history: History<Document>, purpose: Purpose) {
        self.request = Some(Shared::new(Request { history, purpose }));
        self.form = None;
        self.notice = None;
    }

    pub(super) fn finish(
        &mut self,
        request: &Shared<Request>,
        outcome: Result<Shared<Run>, Failure>,
    ) {
        // A late result never replaces a newer one.
        if self.request.take_if(|wanted| wanted == request).is_none() {
            return;
        }
        let run = match (outcome, &request.purpose) {
            (Ok(run), _) => run,
            (Err(failure), Purpose::Open(_)) => return self.bad_link = Some(failure),
            (Err(failure), _) => return self.notice = Some(Notice::Failed(failure)),
        };
        self.history = request.history.clone();
        let document = &mut self.history.present;
        if run.scenario.duration != document.scenario.duration {
            self.notice = run.scenario.duration.map(Notice::Extended);
        }
        document.scenario = run.scenario.clone();
        document.typed.take_if(|draft| draft.is_outdated_by(&run.scenario));
        self.draft.take_if(|draft| draft.is_outdated_by(&run.scenario));
        self.draft = self.draft.take().or_else(|| document.typed.clone());

        match (&request.purpose, document.left_at.take(), &self.run) {
            (Purpose::Open(view), ..) => self.cursor = Cursor::of_link(view, &run.timeline),
            (_, Some(left_at), _) => self.cursor = left_at.paused(),
            // A new run starts without recorded panels.
            (.., Some(old)) => self.cursor.follow_edit(old, &run),
            (.., None) => {}
        }
        self.cursor.view.fit_to(run.duration_us());
        self.bad_link = None;
        self.run = Some(run);
    }
}

/// The same scenario again is no step to undo, though it may be newly worded.
fn advance(history: &mut History<Document>, next: Document) {
    if *next.scenario != *history.present.scenario {
        history.push(next);
    } else if next.typed.is_some() {
        history.present.typed = next.typed;
    }
}
