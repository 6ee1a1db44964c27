//! What became of a process whose lines just end.

use super::lives::Place;
use super::{Account, CauseKind, Millis};

/// A restart within this time of an expiry may have left the old process's member to expire.
const LONGEST_USUAL_SESSION_MS: Millis = 60_000;

pub struct Ending {
    /// Of its last line.
    pub last_ms: Millis,
    /// When its session ran out.
    pub expiry_ms: Option<Millis>,
    /// Its last heartbeat, where the session's length is known too.
    pub died_ms: Option<Millis>,
    /// When the next process of that name wrote its first line.
    pub successor_ms: Option<Millis>,
    pub lines: Vec<Place>,
}

impl Account {
    pub(super) fn ms(&self, place: Place) -> Millis {
        self.entries[place].at_ms
    }

    /// `place` is among the processes.
    pub(super) fn ending(&self, place: usize) -> Ending {
        let process = &self.lives.processes[place];
        let settings = &self.cast.consumers[process.who as usize].settings;
        let last_ms = self.ms(process.last);
        let successor = self.lives.processes[place + 1..].iter().find(|it| it.who == process.who);
        let successor_ms = successor.map(|it| self.ms(it.first));
        let overlap_ms = if settings.is_static && !settings.has_epochs {
            0
        } else {
            settings.session_ms().unwrap_or(LONGEST_USUAL_SESSION_MS)
        };
        let later = &self.causes[self.causes.partition_point(|it| it.at_ms < last_ms)..];
        let mut soon = later.iter().take_while(|it| {
            successor_ms.is_none_or(|start_ms| it.at_ms <= start_ms + overlap_ms + 500)
        });
        let may_expire = process.exit.is_none() || settings.is_static;
        let expiry = soon.find(|it| {
            may_expire && it.kind == CauseKind::SessionExpired && it.who == Some(process.who)
        });
        let died_ms =
            expiry.zip(settings.session_ms()).map(|(it, session_ms)| it.at_ms - session_ms);
        Ending {
            last_ms,
            expiry_ms: expiry.map(|it| it.at_ms),
            died_ms: died_ms.map(|it| it.min(successor_ms.unwrap_or(it)).max(last_ms)),
            successor_ms,
            lines: expiry.map_or(vec![process.last], |it| it.lines.clone()),
        }
    }
}
