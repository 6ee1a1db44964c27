//! Playback as far as it concerns the scenario: an act plays out when its run arrives, and a run
//! grows when playback reaches its end.

use super::history::Origin;
use super::{Move, Notice, Purpose, Run, Shared, State};
use crate::analysis::BREATHING_SPACE_US;
use crate::scenario::limits::LONGEST_US;
use crate::scenario::{MINUTE, Micros, SECOND, Scenario, Time};

impl State {
    pub(super) fn make_move(&mut self, movement: Move) {
        let Some(run) = self.run.clone() else { return };
        let (is_frame, end_us) = (matches!(movement, Move::Advance { .. }), run.duration_us());
        // The playhead waits for an act's run, so that nothing of it is missed.
        if is_frame && self.request.is_some() {
            return;
        }
        self.cursor.view.apply(movement, &run.timeline);
        if !self.cursor.view.is_playing || self.cursor.view.playhead_us < end_us {
            return;
        }
        if self.can_lengthen(&run) {
            self.lengthen(end_us);
        } else if movement == Move::TogglePlay {
            self.cursor.view.seek(0, end_us);
        } else {
            self.cursor.view.pause();
        }
    }

    /// A lesson's step and a recording end where they do, and text in the editor is its author's.
    fn can_lengthen(&self, run: &Run) -> bool {
        let is_fixed = self.lesson.is_some() || run.recorded(run.variants().len()).is_some();
        let is_written = self.shows_editor || self.document().draft.is_some();
        let is_behind = self.request.is_some() || self.halt.is_some();
        !is_fixed && !is_written && !is_behind && run.duration_us() < LONGEST_US
    }

    /// By half, to a whole minute. However often that happens in a row, it is one step to undo.
    fn lengthen(&mut self, end_us: Micros) {
        let duration = Time((end_us + end_us / 2 + 1).next_multiple_of(MINUTE).min(LONGEST_US));
        let scenario = Scenario { duration: Some(duration), ..(**self.latest_scenario()).clone() };
        let document = self.document().saying(Shared::new(scenario));
        if self.history.present().origin == Origin::Played {
            self.history.present_mut().document = document;
        } else {
            self.revise(document, Origin::Played);
        }
        self.ask(Purpose::Restore);
        self.notice = Some(Notice::Extended(duration));
    }

    /// Goes through the consequences of the selected event, and stops short of the next one.
    pub(super) fn play_out(&mut self, run: &Run) {
        let Some(aftermath) = self.cursor.event.and_then(|event| run.aftermath(event)) else {
            return;
        };
        let calm_us = (aftermath.settled_us + BREATHING_SPACE_US).next_multiple_of(SECOND);
        let until_us = calm_us.min(aftermath.span.to_us.saturating_sub(SECOND));
        let view = &mut self.cursor.view;
        if self.reduces_motion {
            view.seek(until_us.max(view.playhead_us), run.duration_us());
        } else {
            view.play_out(until_us, &run.timeline);
        }
    }
}
