//! Logs on the screen, alone or above their replay. They are kept in memory only: while they are
//! shown alone, the link and the history stay those of the scenario that was open.

use super::{Action, Cursor, Lanes, Move, Recorded, Run, Shared, State, Tab};
use crate::analysis::Variant;
use crate::chart::Viewport;
use crate::logs::Incident;

/// What was on the screen before the logs.
#[derive(Clone)]
pub(super) struct Shelf {
    pub run: Option<Shared<Run>>,
    pub cursor: Cursor,
}

impl State {
    pub(super) fn show_logs(&mut self, incident: Shared<Incident>) {
        let run = Shared::new(Run::of_logs(incident.clone()));
        let pause = incident.costliest(&run.variants()[0]).and_then(|it| it.pause);
        let mut cursor = Cursor::default().paced_like(self.cursor);
        cursor.view.viewport = Viewport::whole(run.duration_us());
        cursor.view.playhead_us = pause
            .and_then(|it| crate::analysis::span_of(&run.variants()[0], it))
            .map_or(0, |it| it.from_us);
        cursor.selection = pause;
        self.cursor.view.pause();
        let shelf = Shelf {
            run: self.run.replace(run),
            cursor: std::mem::replace(&mut self.cursor, cursor),
        };
        self.shelf.get_or_insert(shelf);
        (self.incident, self.tab, self.shows_editor) = (Some(incident), Tab::Why, false);
        (self.form, self.dialog, self.notice, self.shows_ranges) = (None, None, None, false);
    }

    pub(super) fn leave_logs(&mut self) {
        if let Some(Shelf { run, cursor }) = self.shelf.take() {
            (self.run, self.cursor) = (run, cursor);
        }
    }

    /// What becomes of an action while logs are shown alone. Any that is about a scenario leaves them.
    pub(super) fn beside_logs(&mut self, action: Action) -> Option<Action> {
        use Action::*;
        match action {
            _ if self.shelf.is_none() => {}
            Move(
                self::Move::Lanes(Lanes::Consumers | Lanes::Group)
                | self::Move::Toggle(Lanes::Group),
            ) => return None,
            Move(_) | Aim(_) | Focus(_) | FocusNext | Select(..) | Deselect | Tab(_) | Show(_)
            | Sheet(_) | Notice(_) | Retry | ReduceMotion(_) | Progress(_) | Recorded(..)
            | ShowLogs(_) => {}
            Happen(_) | ReplaceEvent(..) | Edit(_) | EditExactly(_) | Form(_) | Sweep(_)
            | ShowRanges(_) | SelectEvent(_) | Graph(_) => return None,
            // A run that was asked for earlier belongs on the shelf.
            Finished(..) => {
                self.leave_logs();
                self.route(action);
                return Some(ShowLogs(self.incident.clone()));
            }
            Undo | Redo => {
                self.leave_logs();
                return None;
            }
            _ => self.leave_logs(),
        }
        Some(action)
    }

    /// A replay keeps its logs above it through any edit that leaves its title and its length.
    pub(super) fn with_logs(&self, run: Shared<Run>) -> Shared<Run> {
        let Some((incident, replay)) =
            self.incident.as_ref().and_then(|it| Some((it, it.replay.as_ref()?)))
        else {
            return run;
        };
        if run.scenario.title != replay.scenario.title
            || run.duration_us() < replay.trace.duration_us
            || run.incident.as_ref() == Some(incident)
        {
            return run;
        }
        let variant = Variant::new(replay.trace.clone(), Default::default());
        let mut both = run.beside(Shared::new(vec![Recorded {
            variant,
            kafka: String::new(),
            take: 0,
            takes: 1,
        }]));
        both.incident = Some(incident.clone());
        Shared::new(both)
    }
}
