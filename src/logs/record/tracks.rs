//! Each consumer's processes and states, and the moments for the log.

use std::collections::BTreeMap;

use super::Writer;
use crate::logs::lives::News;
use crate::logs::wording::Said;
use crate::logs::{Account, CauseKind, Millis};
use crate::scenario::ConsumerId;
use crate::trace::{
    Activity, CallbackKind, ErrorCode, EventKind, Exit, Process, Recorder, Silence, Span,
};

/// A member that takes longer than this to poll after hearing of a rebalance held it up.
const NOTABLE_ABSENCE_MS: Millis = 500;

impl Writer<'_> {
    pub(super) fn write_tracks(&self, recorder: &mut Recorder) {
        let account @ Account { lives, .. } = self.account;
        let mut activities = self.write_processes(recorder);
        for absence in &lives.absences {
            let limit_ms = account.cast.consumers[absence.who as usize]
                .settings
                .poll_limit_ms()
                .filter(|_| absence.is_timeout);
            let (from_ms, to_ms) = (
                account.ms(absence.from) - limit_ms.unwrap_or(0),
                absence.to.map(|it| account.ms(it)),
            );
            if to_ms.map_or(absence.is_timeout, |to_ms| to_ms - from_ms > NOTABLE_ABSENCE_MS) {
                activities.push((from_ms, absence.who, Activity::Stalled));
                activities.extend(to_ms.map(|to_ms| (to_ms, absence.who, Activity::Polling)));
            }
        }
        // An absence that began before the process's first line takes the place of its start.
        activities.sort_by_key(|it| (self.us(it.0), it.2 == Activity::Stalled));
        activities
            .into_iter()
            .for_each(|(at_ms, who, it)| recorder.activity(self.us(at_ms), who, it));
        for &(place, who, state) in &lives.states {
            recorder.member_state(self.us(account.ms(place)), who, state);
        }
        self.write_silences(recorder);
        self.events().into_iter().for_each(|(at_ms, event)| recorder.event(self.us(at_ms), event));
    }

    fn write_processes(&self, recorder: &mut Recorder) -> Vec<(Millis, ConsumerId, Activity)> {
        let mut activities = Vec::new();
        for (place, process) in self.account.lives.processes.iter().enumerate() {
            let (who, ending) = (process.who, self.account.ending(place));
            let is_first = recorder.consumer(who).processes.is_empty();
            let started_ms = if process.has_start || !is_first {
                self.account.ms(process.first)
            } else {
                self.from_ms
            };
            let (started_us, profile) = (self.us(started_ms), self.profiles[who as usize]);
            recorder.consumer(who).processes.push(Process {
                started_us,
                group: 0,
                profile,
                member_ids: Vec::new(),
            });
            activities.push((started_ms, who, Activity::Polling));
            let is_gone = ending.expiry_ms.or(ending.successor_ms).is_some();
            if let Some(exit) = process.exit.or(is_gone.then_some(Exit::Killed)) {
                let at_ms =
                    ending.died_ms.filter(|_| exit == Exit::Killed).unwrap_or(ending.last_ms);
                activities.push((at_ms, who, Activity::Down(exit)));
                recorder.event(self.us(at_ms), EventKind::Exited { consumer: who, exit });
            }
            let is_static = self.account.cast.consumers[who as usize].settings.is_static;
            if let Some(back_ms) =
                ending.successor_ms.filter(|_| is_static && ending.expiry_ms.is_none())
            {
                recorder.event(self.us(back_ms), EventKind::TookOver { consumer: who, from: who });
            }
        }
        activities
    }

    fn write_silences(&self, recorder: &mut Recorder) {
        for cause in self.account.causes.iter().filter(|it| it.kind == CauseKind::SessionExpired) {
            let Some(who) = cause.who else { continue };
            let Some(session_ms) = self.account.cast.consumers[who as usize].settings.session_ms()
            else {
                continue;
            };
            // One that tells of it itself has found out only later.
            let is_late = cause
                .lines
                .iter()
                .all(|&it| matches!(self.account.entries[it].said, Said::Dropped));
            if !is_late && cause.at_ms - session_ms >= self.from_ms {
                let span = Span {
                    from_us: self.us(cause.at_ms - session_ms),
                    to_us: self.us(cause.at_ms),
                };
                recorder.silence(who, Silence { span, session_timeout_us: span.length_us() });
            }
        }
    }

    fn events(&self) -> Vec<(Millis, EventKind)> {
        let account @ Account { lives, causes, .. } = self.account;
        let told = lives.news.iter().filter_map(|&(place, consumer, ref news)| {
            let event = match news {
                News::PollTimeout => EventKind::PollIntervalExceeded { consumer },
                News::CommitRefused => {
                    EventKind::CommitRefused { consumer, error: ErrorCode::CommitFailed, times: 1 }
                }
                _ => return None,
            };
            Some((account.ms(place), event))
        });
        let heard = lives.joins.iter().filter(|it| it.was_told).filter_map(|it| {
            Some((
                account.ms(it.noticed?),
                EventKind::Heard { consumer: it.who, error: ErrorCode::RebalanceInProgress },
            ))
        });
        let removals = causes.iter().filter_map(|it| {
            Some((it.at_ms, EventKind::Removed { consumer: it.who?, why: it.removal? }))
        });
        // librdkafka has a line for each partition.
        let mut callbacks: BTreeMap<_, (Millis, CallbackKind, u32)> = BTreeMap::new();
        for holding in &lives.holdings {
            for (place, kind) in holding
                .gained
                .map(|it| (it, CallbackKind::Assigned))
                .into_iter()
                .chain(holding.given_up)
            {
                let at_ms = account.ms(place);
                callbacks
                    .entry((at_ms / 10, holding.who, kind == CallbackKind::Assigned))
                    .or_insert((at_ms, kind, 0))
                    .2 += 1;
            }
        }
        let callbacks =
            callbacks.into_iter().map(|((_, consumer, _), (at_ms, kind, partitions))| {
                (at_ms, EventKind::Callback { consumer, kind, partitions })
            });
        told.chain(heard).chain(removals).chain(callbacks).collect()
    }
}
