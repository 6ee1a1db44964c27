//! Cuts a stretch of time into links, by asking at each moment what was being waited for.

use super::waits::{Link, Stage, Wait};
use crate::analysis::evictions::silence_of_the_dead;
use crate::analysis::{LaneId, PauseCause, Variant};
use crate::scenario::{ConsumerId, GroupId, Micros, SECOND};
use crate::trace::{
    Activity, BarrierEnd, Change, ConsumerTrack, EventKind, GroupState, GroupTrack, Holding, Lane,
    MemberState, Rebalance, Removal, Span, Trace, Trigger, change_at,
};

/// Without a lane, the waits of the group as a whole.
pub(in crate::analysis) fn during(
    variant: &Variant,
    group: GroupId,
    lane: Option<LaneId>,
    span: Span,
) -> Vec<Link> {
    links(&variant.trace, group, span, |probe| match lane {
        Some(lane) => probe.of_lane(variant, lane),
        None => probe.of_group(None),
    })
}

/// What kept one consumer from polling or from being heard.
pub(in crate::analysis) fn member_during(
    trace: &Trace,
    group: GroupId,
    consumer: ConsumerId,
    span: Span,
) -> Vec<Link> {
    links(trace, group, span, |it| {
        (Stage::Absence, it.busyness(consumer).unwrap_or(Wait::Messages))
    })
}

fn links(
    trace: &Trace,
    group: GroupId,
    span: Span,
    ask: impl Fn(&mut Probe) -> (Stage, Wait),
) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    let mut at_us = span.from_us;
    while at_us < span.to_us {
        let mut probe = Probe {
            trace,
            id: group,
            group: &trace.groups[group as usize],
            at_us,
            until_us: span.to_us,
            end_us: span.to_us,
        };
        let (stage, wait) = ask(&mut probe);
        match links.last_mut() {
            Some(last) if (last.stage, last.wait) == (stage, wait) => {
                last.span.to_us = probe.until_us
            }
            _ => links.push(Link {
                span: Span { from_us: at_us, to_us: probe.until_us },
                stage,
                wait,
            }),
        }
        at_us = probe.until_us;
    }
    links
        .iter_mut()
        .filter(|link| trace.is_logged() && is_a_guess(trace, link))
        .for_each(|link| link.wait = Wait::Unknown);
    links
}

/// These waits are what remains when no other is seen, and logs do not show every other.
fn is_a_guess(trace: &Trace, link: &Link) -> bool {
    let heartbeats_us = trace.settings.profiles.iter().map(|it| it.heartbeat_interval_us);
    match link.wait {
        Wait::Messages => link.span.length_us() > SECOND / 2,
        Wait::Heartbeat(_) => link.span.length_us() > heartbeats_us.max().unwrap_or(0) + SECOND / 2,
        wait => matches!(wait, Wait::NoSubscriber | Wait::Unassigned),
    }
}

/// Looks at one moment. Everything that it consults shortens the time for which the answer holds.
struct Probe<'a> {
    trace: &'a Trace,
    id: GroupId,
    group: &'a GroupTrack,
    at_us: Micros,
    until_us: Micros,
    /// Of the whole stretch being explained.
    end_us: Micros,
}

impl<'a> Probe<'a> {
    /// Whether that moment is still ahead.
    fn is_before(&mut self, moment_us: Micros) -> bool {
        let is_ahead = moment_us > self.at_us;
        if is_ahead {
            self.until_us = self.until_us.min(moment_us);
        }
        is_ahead
    }

    fn is_in(&mut self, span: Span) -> bool {
        !self.is_before(span.from_us) && self.is_before(span.to_us)
    }

    /// The current value, and when it ends.
    fn read<T: Copy>(&mut self, changes: &[Change<T>]) -> (Option<T>, Micros) {
        let next = changes.partition_point(|change| change.at_us <= self.at_us);
        let ends_us = changes.get(next).map_or(Micros::MAX, |change| change.at_us);
        self.is_before(ends_us);
        (changes[..next].last().map(|change| change.value), ends_us)
    }

    /// The same for a poll thread's activity.
    fn activity(&mut self, track: &ConsumerTrack) -> (Option<Activity>, Micros) {
        let Some((span, activity)) = track.activity_at(self.at_us) else {
            return self.read(&track.activity);
        };
        self.is_before(span.to_us);
        (Some(activity), span.to_us)
    }

    fn of_lane(&mut self, variant: &Variant, id: LaneId) -> (Stage, Wait) {
        let lane = variant.lane(id);
        if let Some(holding) = lane.holdings.iter().rfind(|holding| self.is_in(holding.span)) {
            let wait = self.inability(holding.consumer).unwrap_or(Wait::Messages);
            return (
                if matches!(wait, Wait::Callback(..)) { Stage::Callbacks } else { Stage::Absence },
                wait,
            );
        }
        let last = lane
            .holdings
            .iter()
            .filter(|it| it.span.to_us <= self.at_us)
            .max_by_key(|it| it.span.to_us);
        if let Some(wait) = last.and_then(|holding| self.silence_after(holding)) {
            return (
                if matches!(wait, Wait::Return(_)) { Stage::Absence } else { Stage::Noticing },
                wait,
            );
        }
        let parts = variant.pauses(id).parts();
        let part = parts.get(parts.partition_point(|part| part.span.to_us <= self.at_us));
        match part.filter(|part| self.is_in(part.span)).map(|part| part.cause) {
            Some(PauseCause::NoSubscriber) => (Stage::Absence, Wait::NoSubscriber),
            _ => self.of_group(Some((lane, last))),
        }
    }

    /// A holder whose process ended with the holding, and that the coordinator still counts.
    fn silence_after(&mut self, holding: &Holding) -> Option<Wait> {
        let (consumer, ended_us) = (holding.consumer, holding.span.to_us);
        let track = &self.trace.consumers[consumer as usize];
        change_at(&track.activity, ended_us).filter(|it| matches!(it.value, Activity::Down(_)))?;
        let silence = track.silences.iter().find(|it| it.span.contains(ended_us))?;
        let returns = self.happenings_from(silence.span.to_us).any(|(at_us, what)| {
            at_us == silence.span.to_us
                && matches!(*what, EventKind::TookOver { from, .. } if from == consumer)
        });
        self.is_before(silence.span.to_us).then_some(if returns {
            Wait::Return(consumer)
        } else {
            Wait::Session(consumer)
        })
    }

    /// Up to the end of the stretch being explained.
    fn happenings_from(
        &self,
        from_us: Micros,
    ) -> impl Iterator<Item = (Micros, &'a EventKind)> + use<'a> {
        let (all, end_us) = (&self.trace.events, self.end_us);
        let later = all[all.partition_point(|it| it.at_us < from_us)..].iter();
        later.take_while(move |it| it.at_us <= end_us).map(|it| (it.at_us, &it.kind))
    }

    fn of_group(&mut self, vacancy: Option<(&Lane, Option<&Holding>)>) -> (Stage, Wait) {
        let rounds = &self.group.rebalances;
        let begun = rounds.partition_point(|round| round.started_us <= self.at_us);
        let next_round = rounds.get(begun).filter(|round| self.is_before(round.started_us));
        let round = rounds[..begun].last();
        let next_holding = vacancy
            .and_then(|(lane, _)| lane.holdings.iter().find(|it| it.span.from_us > self.at_us));
        let stage = |first| {
            if round.is_some_and(Rebalance::is_later_round) { Stage::SecondRound } else { first }
        };

        match self.read(&self.group.states).0.unwrap_or(GroupState::Empty) {
            GroupState::Unknown => (Stage::Noticing, Wait::Unknown),
            GroupState::Empty => (Stage::Absence, self.outsider()),
            GroupState::PreparingRebalance => (stage(Stage::Barrier), self.at_barrier(round)),
            GroupState::CompletingRebalance => {
                let leader = round.and_then(|round| round.barrier?.leader);
                (stage(Stage::Barrier), leader.map_or(Wait::Messages, |leader| self.member(leader)))
            }
            GroupState::Assigning => (Stage::Noticing, Wait::Heartbeat(None)),
            _ if round
                .map_or(self.group.founding.is_some_and(|it| it.leader.is_none()), |it| {
                    it.target.is_some()
                }) =>
            {
                self.in_reconciliation(vacancy, next_holding, next_round)
            }
            // The round that comes first decides who gets the partition.
            _ => match (next_round, next_holding) {
                (Some(round), holding)
                    if holding.is_none_or(|it| !self.is_assigned_by(it, round.started_us)) =>
                {
                    let stage =
                        if round.is_later_round() { Stage::SecondRound } else { Stage::Noticing };
                    (stage, self.before_trigger(round.trigger))
                }
                (_, Some(holding)) => (stage(Stage::HandOver), self.member(holding.consumer)),
                _ => (Stage::Noticing, self.with_nothing_ahead(vacancy.map(|(lane, _)| lane))),
            },
        }
    }

    /// Whether the holder had been sent its assignment by then, even if it was too busy to apply it.
    fn is_assigned_by(&self, holding: &Holding, moment_us: Micros) -> bool {
        let member_state = &self.trace.consumers[holding.consumer as usize].member_state;
        let since_us = change_at(member_state, holding.span.from_us.saturating_sub(1))
            .filter(|it| it.value == MemberState::Syncing);
        holding.span.from_us <= moment_us || since_us.is_some_and(|it| it.at_us <= moment_us)
    }

    fn with_nothing_ahead(&mut self, lane: Option<&Lane>) -> Wait {
        let is_unknown = lane.is_some_and(|lane| {
            let assigned_us = self.group.rebalances.last().map_or(0, |round| round.started_us);
            self.trace.topics[lane.partition.topic as usize].partitions_at(assigned_us)
                <= lane.partition.number
        });
        if is_unknown {
            Wait::Metadata
        } else {
            self.straggler().map_or(Wait::Unassigned, |id| self.member(id))
        }
    }

    fn before_trigger(&mut self, trigger: Trigger) -> Wait {
        match trigger {
            Trigger::Unknown => Wait::Unknown,
            Trigger::PartitionsAdded { .. } => Wait::Metadata,
            Trigger::TopicGrew(_) => Wait::Heartbeat(None),
            Trigger::Removed(consumer, Removal::SessionExpired) => self.in_silence(consumer),
            Trigger::Joined(consumer) | Trigger::Removed(consumer, _)
                if !self.is_running(consumer) =>
            {
                self.departed().map_or(Wait::Unassigned, Wait::Session)
            }
            Trigger::Joined(id)
            | Trigger::Removed(id, _)
            | Trigger::SubscriptionChanged(id)
            | Trigger::Revoked(id)
            | Trigger::Rejoined(id) => self.busyness(id).unwrap_or(Wait::Messages),
        }
    }

    /// A dead member that the group still counts, and may have assigned partitions to.
    fn departed(&mut self) -> Option<ConsumerId> {
        let (trace, group, at_us) = (self.trace, self.id, self.at_us);
        (0..trace.consumers.len() as ConsumerId).find(|&id| {
            silence_of_the_dead(trace, id, at_us).is_some_and(|silence| {
                trace.profile(id, at_us).is_some_and(|it| it.group == group) && self.is_in(silence)
            })
        })
    }

    fn at_barrier(&mut self, round: Option<&Rebalance>) -> Wait {
        match round.and_then(|round| round.barrier).map(|barrier| barrier.opened_by) {
            Some(BarrierEnd::InitialDelay) => Wait::InitialDelay,
            Some(BarrierEnd::Removed(consumer, Removal::SessionExpired)) => {
                self.in_silence(consumer)
            }
            Some(BarrierEnd::Joined(id) | BarrierEnd::Removed(id, _) | BarrierEnd::Absent(id)) => {
                self.member(id)
            }
            Some(BarrierEnd::Unknown) => Wait::Unknown,
            None if self.trace.is_logged() => Wait::Unknown,
            None => self.straggler().map_or(Wait::InitialDelay, |consumer| self.member(consumer)),
        }
    }

    /// What keeps the consumers of an empty group from joining it.
    fn outsider(&mut self) -> Wait {
        let (trace, group, at_us) = (self.trace, self.id, self.at_us);
        let tracks = (0..).zip(&trace.consumers);
        let mut ours =
            tracks.filter(|(_, track)| track.process_at(at_us).is_some_and(|it| it.group == group));
        if !ours.clone().any(|(id, _)| self.is_running(id)) {
            return Wait::NoSubscriber;
        }
        ours.find_map(|(id, _)| self.busyness(id)).unwrap_or(Wait::Messages)
    }

    /// A member that the group is still waiting for when the run ends.
    fn straggler(&self) -> Option<ConsumerId> {
        let rank = |(id, track): (ConsumerId, &ConsumerTrack)| {
            track.processes.last().filter(|process| process.group == self.id)?;
            let is_silent =
                track.silences.last().is_some_and(|it| it.span.to_us == self.trace.duration_us);
            let is_preparing = self.group.states.last()?.value == GroupState::PreparingRebalance;
            match track.member_state.last()?.value {
                _ if is_silent => Some((0, id)),
                MemberState::MustRejoin | MemberState::Syncing | MemberState::Reconciling => {
                    Some((1, id))
                }
                MemberState::Member { .. } if is_preparing => Some((2, id)),
                _ => None,
            }
        };
        (0..).zip(&self.trace.consumers).filter_map(rank).min().map(|(_, id)| id)
    }

    /// KIP-848: the old owner must acknowledge, and then the new one must ask.
    fn in_reconciliation(
        &mut self,
        vacancy: Option<(&Lane, Option<&Holding>)>,
        next_holding: Option<&Holding>,
        next_round: Option<&Rebalance>,
    ) -> (Stage, Wait) {
        let released = |wanted: Option<ConsumerId>| {
            move |(at_us, what): (Micros, &EventKind)| match *what {
                EventKind::Released { consumer, .. } if wanted.is_none_or(|it| it == consumer) => {
                    Some((at_us, consumer))
                }
                _ => None,
            }
        };
        let giver = match vacancy {
            Some((_, last)) => last.and_then(|it| {
                self.happenings_from(it.span.to_us).find_map(released(Some(it.consumer)))
            }),
            None => self.happenings_from(self.at_us).filter_map(released(None)).last(),
        };
        if let Some((_, giver)) = giver.filter(|&(at_us, _)| self.is_before(at_us)) {
            return (Stage::HandOver, self.member(giver));
        }
        let is_new = |lane: &Lane, round: &Rebalance| {
            lane.holdings.first().is_none_or(|first| first.span.from_us > round.started_us)
        };
        match (next_round, next_holding) {
            (Some(round @ Rebalance { trigger: Trigger::TopicGrew(_), .. }), _)
                if vacancy.is_some_and(|(lane, _)| is_new(lane, round)) =>
            {
                (Stage::Noticing, Wait::Heartbeat(None))
            }
            (_, Some(holding)) if self.is_running(holding.consumer) => {
                (Stage::HandOver, self.member(holding.consumer))
            }
            (Some(round), _) if vacancy.is_some() => {
                (Stage::Noticing, self.before_trigger(round.trigger))
            }
            (_, Some(holding)) => (Stage::Absence, Wait::Return(holding.consumer)),
            _ => (
                Stage::HandOver,
                self.straggler().map_or(Wait::Heartbeat(None), |id| self.member(id)),
            ),
        }
    }

    fn is_running(&mut self, consumer: ConsumerId) -> bool {
        let (activity, _) = self.read(&self.trace.consumers[consumer as usize].activity);
        !matches!(activity, None | Some(Activity::Down(_)))
    }

    /// What keeps a member from the next thing that the group needs of it.
    fn member(&mut self, consumer: ConsumerId) -> Wait {
        let track = &self.trace.consumers[consumer as usize];
        if !self.is_running(consumer) {
            let is_counted = track.silences.iter().any(|silence| self.is_in(silence.span));
            let is_back_in_time = self.happenings_from(self.at_us).any(
                |(_, what)| matches!(*what, EventKind::TookOver { from, .. } if from == consumer),
            );
            return match (is_back_in_time, is_counted) {
                (true, _) => Wait::Return(consumer),
                (false, true) => Wait::Session(consumer),
                (false, false) => Wait::Messages,
            };
        }
        let (member_state, hears_us) = self.read(&track.member_state);
        let has_heard = !matches!(member_state, Some(MemberState::Member { .. }));
        // Work that is over before the member hears of anything has delayed nobody.
        let is_in_the_way = has_heard || self.activity(track).1 > hears_us;
        match self.busyness(consumer) {
            Some(wait @ (Wait::Frozen(_) | Wait::Cut(_))) => wait,
            Some(wait) if is_in_the_way => wait,
            _ if has_heard => match silence_of_the_dead(self.trace, consumer, self.at_us) {
                // The member in question is an earlier process of the same name.
                Some(silence) if self.is_in(silence) => Wait::Session(consumer),
                _ => Wait::Messages,
            },
            _ => Wait::Heartbeat(Some(consumer)),
        }
    }

    /// For a member whose session will run out.
    fn in_silence(&mut self, consumer: ConsumerId) -> Wait {
        let silences = &self.trace.consumers[consumer as usize].silences;
        if silences.iter().any(|silence| self.is_in(silence.span)) {
            Wait::Session(consumer)
        } else {
            self.member(consumer)
        }
    }

    fn inability(&mut self, consumer: ConsumerId) -> Option<Wait> {
        self.busyness(consumer).filter(|wait| !matches!(wait, Wait::Batch(_) | Wait::Stall(_)))
    }

    fn busyness(&mut self, consumer: ConsumerId) -> Option<Wait> {
        let track = &self.trace.consumers[consumer as usize];
        let is_cut = track.cuts.iter().any(|&cut| self.is_in(cut));
        match self.activity(track).0? {
            Activity::Frozen => Some(Wait::Frozen(consumer)),
            Activity::Callback { kind, .. } => Some(Wait::Callback(consumer, kind)),
            _ if is_cut => Some(Wait::Cut(consumer)),
            Activity::Batch { .. } => Some(Wait::Batch(consumer)),
            Activity::Stalled => Some(Wait::Stall(consumer)),
            Activity::Polling | Activity::Repeat { .. } | Activity::Down(_) => None,
        }
    }
}
