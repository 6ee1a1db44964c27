//! Why a member was evicted, died, or kept others waiting.

use super::{Blocker, Cause, Departure, Inquiry, Record, Session, Symptom, Trouble, is_near};
use crate::analysis::pace::Paces;
use crate::analysis::pods::termination;
use crate::analysis::why::{self, Wait};
use crate::analysis::{Batch, Eviction};
use crate::scenario::{
    Action, Background, ConsumerId, Controller, InstanceId, Micros, Protocol, Workload,
};
use crate::trace::{Activity, ErrorCode, EventKind, Exit, Removal, Span, Trace};

/// By consumer: the stretches that it spent on one slow or failing record.
pub(super) fn slow_records(trace: &Trace, paces: &Paces) -> Vec<Vec<Trouble>> {
    let mut planted = std::collections::BTreeMap::new();
    let mut troubles = vec![Vec::new(); trace.consumers.len()];
    for event in &trace.events {
        let at_us = event.at_us;
        match event.kind {
            _ if let Some(&Action::Poison { partition, offset, poison }) = event.action() => {
                let log = trace.topics[partition.topic as usize].partition(partition.number);
                planted.insert((partition, offset.unwrap_or(log.end_at(at_us))), poison);
            }
            EventKind::MetPoison { consumer, partition, offset } => {
                let known = planted.get(&(partition, offset)).zip(trace.profile(consumer, at_us));
                let Some((poison, profile)) = known else { continue };
                let policy = profile.on_failure;
                let length_us = poison.length_us(paces.at(consumer, at_us), policy);
                let symptom = Symptom::SlowRecord {
                    record: Record {
                        partition: trace.partition_name(partition),
                        offset,
                        length_us,
                    },
                    retries: if poison.fails { policy.retries } else { 0 },
                    backoff_us: policy.backoff_us,
                    limit_us: profile.longest_batch_us(),
                };
                let ends_us = exits(trace, consumer).map(|it| it.0).find(|&end_us| end_us > at_us);
                let to_us = at_us.saturating_add(length_us).min(ends_us.unwrap_or(Micros::MAX));
                let cause = Cause::new(symptom, at_us, consumer);
                troubles[consumer as usize]
                    .push(Trouble::whole(Span { from_us: at_us, to_us }, cause));
            }
            _ => {}
        }
    }
    troubles
}

pub(super) fn exits(
    trace: &Trace,
    consumer: ConsumerId,
) -> impl DoubleEndedIterator<Item = (Micros, Exit)> {
    trace.consumers[consumer as usize].activity.iter().filter_map(|change| match change.value {
        Activity::Down(exit) => Some((change.at_us, exit)),
        _ => None,
    })
}

impl Blocker {
    pub(super) fn of(wait: Wait) -> Self {
        match wait {
            Wait::Batch(_) => Self::Batch,
            Wait::Stall(_) => Self::Stall,
            Wait::Callback(..) => Self::Callback,
            Wait::Frozen(_) => Self::Freeze,
            Wait::Cut(_) => Self::Cut,
            _ => Self::Waiting,
        }
    }
}

impl Inquiry<'_> {
    /// The whole of the cut, or else of the activity, that is under way at a moment.
    pub(super) fn spell(&self, consumer: ConsumerId, by: Blocker, at_us: Micros) -> Span {
        let track = &self.trace.consumers[consumer as usize];
        let cut = track.cuts.iter().find(|cut| by == Blocker::Cut && cut.contains(at_us));
        let activity = track.activity_at(at_us).map(|(span, _)| span);
        let span = cut.copied().or(activity).unwrap_or(Span { from_us: at_us, to_us: at_us });
        Span { to_us: span.to_us.min(self.trace.duration_us), ..span }
    }

    /// What the consumer did with the time that its timeout gave it.
    pub(super) fn before_eviction(&self, eviction: Eviction) -> Trouble {
        let Eviction { consumer, at_us, why, .. } = eviction;
        if why.is_none() {
            let cause = self.fatal(consumer, at_us, ErrorCode::FencedInstanceId);
            return Trouble::whole(Span { from_us: at_us, to_us: at_us }, cause);
        }
        let profile = self.profile(consumer, at_us);
        let (session, limit_us) = (Session::of(profile), profile.max_poll_interval_us);
        let is_silent = why == Some(Removal::SessionExpired);
        let allowed_us = if is_silent { session.length_us } else { limit_us };
        let span = Span { from_us: at_us.saturating_sub(allowed_us), to_us: at_us };
        let links = why::member_during(self.trace, self.id, consumer, span);
        let longest = |wanted: &[Blocker]| {
            let spells = links.iter().map(|link| (Blocker::of(link.wait), link.span));
            let (by, span) = spells
                .filter(|(by, _)| wanted.contains(by))
                .max_by_key(|(_, span)| span.length_us())?;
            Some((by, span.length_us(), self.spell(consumer, by, span.to_us - 1)))
        };
        let batch = longest(&[Blocker::Batch]).map(|(.., spell)| {
            let records = match self.trace.consumers[consumer as usize].activity_at(spell.from_us) {
                Some((_, Activity::Batch { records })) => records,
                _ => 1,
            };
            let plain_us = profile.batch_us(records.into(), self.paces.at(consumer, at_us));
            (Batch { records, length_us: plain_us.max(spell.length_us()) }, plain_us > allowed_us)
        });
        let is_batch_too_long = batch.is_some_and(|(_, is_too_long)| is_too_long);
        let share = if is_batch_too_long { 2 } else { 10 };
        let slow_record = self.slow_records[consumer as usize]
            .iter()
            .find(|it| it.span.overlap(span).length_us() > allowed_us / share);
        let away = [Blocker::Freeze, Blocker::Cut];
        let blocked = longest(&[Blocker::Stall, Blocker::Callback, away[0], away[1]])
            .filter(|&(_, for_us, _)| for_us > allowed_us / share || batch.is_none());

        let background = profile.client.background();
        let symptom = match (longest(&away).filter(|_| is_silent), blocked, slow_record, batch) {
            (Some((by, _, spell)), ..) => {
                Symptom::SessionExpired { by, silent_us: spell.length_us(), session }
            }
            (_, blocked, Some(record), _) if blocked.is_none_or(|it| it.1 < allowed_us / 2) => {
                record.cause.symptom.clone()
            }
            (_, Some((by, _, spell)), ..) if is_silent => {
                Symptom::SessionExpired { by, silent_us: spell.length_us(), session }
            }
            (_, Some((by, _, spell)), ..) => {
                Symptom::PollBlocked { by, blocked_us: spell.length_us(), limit_us }
            }
            (.., Some((batch, _))) if is_silent && background == Background::Nothing => {
                Symptom::SessionExpired { by: Blocker::Batch, silent_us: batch.length_us, session }
            }
            (.., Some((batch, _))) if background == Background::Everything => {
                Symptom::PollLimit { batch, limit_us, is_static: profile.instance_id.is_some() }
            }
            (.., Some((batch, _))) if !is_silent && background == Background::Nothing => {
                Symptom::PollBlocked { by: Blocker::Batch, blocked_us: batch.length_us, limit_us }
            }
            (.., Some((batch, _))) if is_silent && profile.protocol == Protocol::Classic => {
                Symptom::BatchPastSession { batch, session_us: session.length_us }
            }
            _ if is_silent => {
                Symptom::SessionExpired { by: Blocker::Waiting, silent_us: allowed_us, session }
            }
            (.., Some((batch, _))) if session.is_brokers && !is_near(batch, limit_us) => {
                Symptom::SlowHandOver { batch, limit_us }
            }
            (.., Some((batch, _))) => {
                Symptom::PollLimit { batch, limit_us, is_static: profile.instance_id.is_some() }
            }
            _ => Symptom::PollBlocked { by: Blocker::Waiting, blocked_us: limit_us, limit_us },
        };
        let by = links.last().map_or(Blocker::Waiting, |link| Blocker::of(link.wait));
        let to_us =
            if by == Blocker::Waiting { at_us } else { self.spell(consumer, by, at_us).to_us };
        Trouble::whole(Span { to_us, ..span }, Cause::new(symptom, at_us, consumer))
    }

    /// The cause of the eviction, if any, to which this stretch of the consumer's time belongs.
    pub(super) fn evicted_in(&self, consumer: ConsumerId, span: Span) -> Option<Cause> {
        let mut troubles = self.evictions[consumer as usize].iter().map(|(_, trouble)| trouble);
        troubles.rfind(|it| it.span.overlap(span).length_us() > 0).map(|it| it.cause.clone())
    }

    pub(super) fn fatal(&self, consumer: ConsumerId, at_us: Micros, error: ErrorCode) -> Cause {
        let own = self.profile(consumer, at_us).assignors[0];
        let others = self.running(at_us).map(|id| self.profile(id, at_us).assignors[0]);
        let groups = others.into_iter().find(|&assignor| assignor != own).unwrap_or(own);
        Cause::new(Symptom::Fatal { error, own, groups }, at_us, consumer)
    }

    /// Why the coordinator went on counting a process that ended at `at_us`.
    pub(super) fn departure(&self, consumer: ConsumerId, at_us: Micros, exit: Exit) -> Cause {
        let track = &self.trace.consumers[consumer as usize];
        let profile = self.profile(consumer, at_us.saturating_sub(1));
        let session = Session::of(profile);
        let back_us = track.processes.iter().map(|it| it.started_us).find(|&it| it >= at_us);
        let waits = |how| Symptom::WaitsForDeparted { how, session };
        let symptom = match (exit, &profile.instance_id, back_us) {
            (Exit::Fatal(error), ..) => return self.fatal(consumer, at_us, error),
            _ if let Some(cause) = self.ended_by_pod(consumer, at_us) => return cause,
            (_, None, _) => waits(Departure::Died),
            (_, Some(InstanceId::Changing), Some(_)) => Symptom::ChangingInstanceId { session },
            (_, Some(InstanceId::Name), None) if self.is_replaced(consumer, at_us) => {
                Symptom::ChangingInstanceId { session }
            }
            (.., Some(back_us)) if self.is_removed_in(consumer, at_us..=back_us) => {
                Symptom::RestartOutlastsSession { down_us: back_us - at_us, session }
            }
            (.., Some(_)) => waits(Departure::StaticRestarting),
            (Exit::Closed, ..) => waits(Departure::StaticStopped),
            _ => waits(Departure::Died),
        };
        Cause::new(symptom, at_us, consumer)
    }

    fn is_removed_in(&self, id: ConsumerId, times_us: std::ops::RangeInclusive<Micros>) -> bool {
        let mut silences = self.trace.consumers[id as usize].silences.iter();
        silences.any(|silence| times_us.contains(&silence.span.to_us))
    }

    /// Whether a deploy or a rollout ended it for good, with a replacement under a new name.
    fn is_replaced(&self, id: ConsumerId, at_us: Micros) -> bool {
        if let Some((_, by)) = termination(self.trace, id, at_us) {
            let is_deployment =
                self.trace.pods.as_ref().is_some_and(|it| it.plan.kind == Workload::Deployment);
            return is_deployment && matches!(by, Controller::Rollout | Controller::Script);
        }
        let steps = self.trace.events.iter().take_while(|it| it.at_us <= at_us);
        let mut moves = steps.filter_map(|it| match it.kind {
            EventKind::Step { event, by: Controller::Deploy, ref action } => {
                Some((event, &**action))
            }
            _ => None,
        });
        let end = moves.clone().find(|(_, action)| {
            matches!(**action, Action::Stop { consumer } | Action::Kill { consumer } if consumer == id)
        });
        moves.any(|(event, action)| {
            matches!(*action, Action::Start { consumer, .. } if end.is_some_and(|it| it.0 == event)
                && self.trace.consumers[consumer as usize].processes.len() == 1)
        })
    }
}
