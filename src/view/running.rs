//! How the screen catches up with the history: a [`Request`] goes out, and its run comes back.

use super::{Cursor, Failure, Notice, Run, Shared, State};
use crate::scenario::Scenario;

/// A run that is wanted.
pub struct Request {
    pub scenario: Shared<Scenario>,
    pub purpose: Purpose,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Another scenario.
    Open,
    /// An event that was added at the playhead.
    Act,
    /// Any other change from a button or a form.
    Edit,
    /// Text from the editor, which may be half-way to what its author means.
    Typed,
    /// A scenario exactly as it is.
    Restore,
}

impl Purpose {
    /// Whether the run is lengthened where the consequences need the room. Not for typed text, which
    /// that would rewrite under the caret.
    pub fn extends(self) -> bool {
        matches!(self, Self::Act | Self::Edit)
    }
}

/// Why the latest scenario has no run, and none is on its way.
#[derive(Clone, PartialEq)]
pub struct Halt {
    pub(super) purpose: Purpose,
    /// `None` if it was cancelled.
    pub failure: Option<Failure>,
}

/// Where the reader was before typing. On the way from `3m` to `5m` lies a run of 5 ms, which has
/// no room for a zoom or a selection.
#[derive(Clone)]
pub(super) struct Bookmark {
    run: Shared<Run>,
    cursor: Cursor,
    /// What the latest run made of `cursor`. Once the reader moves from there, the bookmark is void.
    became: Cursor,
}

impl State {
    /// Every request is made here.
    pub(super) fn ask(&mut self, purpose: Purpose) {
        let scenario = self.latest_scenario().clone();
        self.halt = None;
        // The first scenario can arrive after the news that its language has not.
        self.notice.take_if(|_| self.run.is_some());
        if self.request.as_ref().is_some_and(|request| *request.scenario == *scenario) {
            return;
        }
        (self.request, self.progress) = (None, None);
        match self.run.clone().filter(|run| *run.scenario == *scenario) {
            Some(run) => self.arrive(run, purpose),
            None => self.request = Some(Shared::new(Request { scenario, purpose })),
        }
    }

    pub(super) fn cancel(&mut self) {
        if let Some(request) = self.request.take() {
            self.cursor.view.pause();
            self.halt = Some(Halt { purpose: request.purpose, failure: None });
        }
    }

    pub(super) fn resume(&mut self) {
        if let Some(halt) = self.halt.take() {
            self.bad_link = None;
            self.ask(halt.purpose);
        }
    }

    pub(super) fn retry(&mut self) {
        self.attempt += 1;
        self.notice.take_if(|notice| matches!(notice, Notice::Unfetched(_)));
        if self.halt.as_ref().is_some_and(|it| it.failure == Some(Failure::EngineUnfetched)) {
            self.resume();
        }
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
        let purpose = request.purpose;
        match outcome {
            Ok(run) => {
                if run.scenario.duration != request.scenario.duration {
                    self.lengthen_to(&run, purpose);
                }
                self.arrive(run, purpose);
            }
            Err(failure) => {
                self.cursor.view.pause();
                if purpose == Purpose::Open {
                    self.bad_link = Some(failure.clone());
                }
                self.halt = Some(Halt { purpose, failure: Some(failure) });
            }
        }
    }

    /// As a part of the edit that needed the room, and so no step of its own.
    fn lengthen_to(&mut self, run: &Run, purpose: Purpose) {
        let document = &mut self.history.present_mut().document;
        *document = document.saying(run.scenario.clone());
        // An act is about to be watched, and a notice would cover it.
        let extended = run.scenario.duration.filter(|_| purpose != Purpose::Act);
        self.notice = self.notice.take().or(extended.map(Notice::Extended));
    }

    /// Every run comes to the screen here.
    fn arrive(&mut self, run: Shared<Run>, purpose: Purpose) {
        let run = self.with_logs(run);
        let bookmark = self.bookmark.take().filter(|it| it.became == self.cursor);
        let bookmark = bookmark.filter(|_| purpose == Purpose::Typed);
        let shown = self.run.replace(run.clone()).map(|old| (old, self.cursor));
        let mut from = bookmark.map(|it| (it.run, it.cursor)).or(shown);
        if let Some(view) = self.awaited_view.take() {
            self.cursor = Cursor::of_link(&view, &run.timeline).paced_like(self.cursor);
            from = None;
        } else if let Some((old, cursor)) = from.as_ref().filter(|(old, _)| *old != run) {
            self.cursor = *cursor;
            self.cursor.follow_edit(old, &run);
        }
        self.cursor.view.fit_to(run.duration_us());
        self.cursor.keep_within(&run.timeline);
        if purpose == Purpose::Act {
            self.play_out(&run);
        }
        let from = from.filter(|_| purpose == Purpose::Typed);
        self.bookmark = from.map(|(run, cursor)| Bookmark { run, cursor, became: self.cursor });
    }
}
