//! The moments in a chain of causes: what set it off, and how it came out.

use std::collections::BTreeSet;

use super::profile_at;
use crate::analysis::evictions::silence_of_the_dead;
use crate::analysis::{LaneId, Variant, pods};
use crate::scenario::{CommitStyle, ConsumerId, GroupId, Micros};
use crate::trace::{
    Activity, AnomalyKind, CallbackKind, DeliveryAnomaly, ErrorCode, EventKind, Exit, Holding,
    HoldingEnd, Lane, Rebalance, Removal, Span, Trace, Trigger, change_at, last_tick_us,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub at_us: Micros,
    pub fact: Fact,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    /// What Kubernetes did, by its place in the trace's events.
    Pods(u32),
    /// The partition came into being, or found its first subscriber.
    Created,
    Triggered(Trigger),
    /// Classic: the barrier opened, and the leader assigns.
    Generation {
        generation: i32,
        leader: ConsumerId,
    },
    /// KIP-848: the coordinator computed a target.
    Target {
        epoch: i32,
    },
    Exited(ConsumerId, Exit),
    GaveUp(ConsumerId, CallbackKind),
    Resumed {
        consumer: ConsumerId,
        is_old_owner: bool,
    },
    Stable,
    /// The last commit that was accepted.
    Committed {
        offset: u64,
    },
    CommitRefused(ConsumerId, ErrorCode),
    Evicted(ConsumerId),
    PollIntervalExceeded(ConsumerId),
    OffsetsReset,
    /// It began at the committed offset, behind what had been processed.
    Reread {
        consumer: ConsumerId,
        offset: u64,
    },
    /// It went on though the partition had another holder.
    Overlapped(ConsumerId),
    CommittedAhead(ConsumerId, CommitStyle),
    Swallowed(ConsumerId),
    DeadLettered(ConsumerId),
    /// Nothing was committed, and `auto.offset.reset` is `latest`.
    StartedAtEnd(ConsumerId),
}

fn moment(at_us: Micros, fact: Fact) -> Moment {
    Moment { at_us, fact }
}

/// A close is told as such, and not as the callback that it makes.
fn end_of(trace: &Trace, holding: &Holding) -> Option<Moment> {
    let (consumer, at_us) = (holding.consumer, holding.span.to_us);
    let activity =
        change_at(&trace.consumers[consumer as usize].activity, at_us).map(|it| it.value);
    match (holding.end, activity) {
        (HoldingEnd::Open, _) => None,
        (HoldingEnd::Exit(exit), _) | (_, Some(Activity::Down(exit))) => {
            Some(moment(at_us, Fact::Exited(consumer, exit)))
        }
        (HoldingEnd::Callback(kind), _) => Some(moment(at_us, Fact::GaveUp(consumer, kind))),
    }
}

fn of_round(round: &Rebalance) -> [Option<Moment>; 2] {
    let decision = match (round.barrier, round.target.zip(round.completed_us)) {
        (Some(barrier), _) => barrier.leader.map(|leader| {
            moment(barrier.opened_us, Fact::Generation { generation: barrier.generation, leader })
        }),
        (_, target) => target
            .filter(|it| it.0.epoch >= 0)
            .map(|(target, at_us)| moment(at_us, Fact::Target { epoch: target.epoch })),
    };
    [Some(moment(round.started_us, Fact::Triggered(round.trigger))), decision]
}

pub(super) fn of_span(
    variant: &Variant,
    group: GroupId,
    lane: Option<LaneId>,
    span: Span,
) -> Vec<Moment> {
    let (trace, mut moments) = (&variant.trace, Vec::new());
    let rounds = &trace.groups[group as usize].rebalances;
    let mut first_round = rounds.partition_point(|round| round.started_us < span.from_us);
    if let Some(lane) = lane.map(|id| variant.lane(id)) {
        tell_holdings(trace, lane, span, &mut moments);
        // A pause that begins with a callback was set off by the round before.
        let by_callback = |holding: &Holding| {
            let activity = &trace.consumers[holding.consumer as usize].activity;
            let is_in_callback = change_at(activity, span.from_us)
                .is_some_and(|it| matches!(it.value, Activity::Callback { .. }));
            let gave_up = end_of(trace, holding).is_some_and(|end| {
                end.at_us == span.from_us && matches!(end.fact, Fact::GaveUp(..))
            });
            gave_up || (is_in_callback && holding.span.contains(span.from_us))
        };
        first_round =
            first_round.saturating_sub(usize::from(lane.holdings.iter().any(by_callback)));
    } else if span.to_us < trace.duration_us
        && rounds.get(first_round + 1).is_none_or(|next| next.started_us > span.to_us)
    {
        moments.push(moment(span.to_us, Fact::Stable));
    }
    let is_early_enough = |round: &&Rebalance| round.started_us < span.to_us.max(span.from_us + 1);
    let of_rounds =
        rounds[first_round..].iter().take_while(is_early_enough).flat_map(of_round).flatten();
    // Before the others, so that they come first within one moment.
    moments.splice(0..0, of_rounds.filter(|it| it.at_us <= span.to_us));
    moments.sort_by_cached_key(|moment| moment.at_us);
    moments
}

/// Puts before each join, each exit and each wait for the dead whatever Kubernetes did to bring it about.
pub(super) fn with_pods(
    trace: &Trace,
    mut moments: Vec<Moment>,
    links: &[super::Link],
) -> Vec<Moment> {
    let behind = |&Moment { at_us, fact }: &Moment| match fact {
        Fact::Triggered(Trigger::Joined(id)) => pods::behind_join(trace, id, at_us),
        Fact::Exited(id, _) | Fact::Triggered(Trigger::Removed(id, Removal::Closed)) => {
            pods::behind_exit(trace, id, at_us)
        }
        Fact::Triggered(Trigger::Removed(id, Removal::SessionExpired))
            if silence_of_the_dead(trace, id, at_us - 1).is_some() =>
        {
            pods::behind_exit(trace, id, at_us)
        }
        _ => Vec::new(),
    };
    let behind_wait = |link: &super::Link| match link.wait {
        super::Wait::Session(id) => pods::behind_exit(trace, id, link.span.to_us - 1),
        _ => Vec::new(),
    };
    if trace.pods.is_none() {
        return moments;
    }
    let acts: BTreeSet<u32> =
        moments.iter().flat_map(behind).chain(links.iter().flat_map(behind_wait)).collect();
    // Within one moment, a restart follows the exit, and every other act leads to what it caused.
    let is_restart = |&act: &u32| matches!(trace.events[act as usize].kind, EventKind::Pod(_, state) if state.is_restart());
    let (restarts, causes): (Vec<_>, Vec<_>) = acts.into_iter().partition(is_restart);
    let told = |act| moment(trace.events[act as usize].at_us, Fact::Pods(act));
    moments.splice(0..0, causes.into_iter().map(told));
    moments.extend(restarts.into_iter().map(told));
    moments.sort_by_cached_key(|moment| moment.at_us);
    moments
}

fn tell_holdings(trace: &Trace, lane: &Lane, span: Span, moments: &mut Vec<Moment>) {
    let is_within = |at_us| span.contains(at_us);
    if !trace.is_logged()
        && lane.subscribed.iter().any(|it| it.from_us == span.from_us && it.from_us > 0)
    {
        moments.push(moment(span.from_us, Fact::Created));
    }
    moments.extend(
        lane.holdings.iter().filter_map(|it| end_of(trace, it)).filter(|it| is_within(it.at_us)),
    );
    let holder_at = |at_us| lane.holdings.iter().rfind(|it| it.span.contains(at_us));
    if let Some(holding) = holder_at(span.to_us) {
        let before = span.from_us.checked_sub(1).and_then(holder_at);
        let is_old_owner = before.is_some_and(|it| it.consumer == holding.consumer);
        moments
            .push(moment(span.to_us, Fact::Resumed { consumer: holding.consumer, is_old_owner }));
    }
}

pub(in crate::analysis) fn of_anomaly(
    variant: &Variant,
    id: LaneId,
    anomaly: DeliveryAnomaly,
) -> Vec<Moment> {
    let (trace, lane, at_us) = (&variant.trace, variant.lane(id), anomaly.at_us);
    let Some(consumer) = anomaly.consumer else {
        return (anomaly.kind == AnomalyKind::Skipped)
            .then(|| moment(at_us, Fact::OffsetsReset))
            .into_iter()
            .collect();
    };
    let own = lane.holdings.iter().rfind(|it| it.consumer == consumer && it.span.from_us <= at_us);
    let mut moments = match anomaly.kind {
        AnomalyKind::DeadLettered => vec![moment(at_us, Fact::DeadLettered(consumer))],
        AnomalyKind::Skipped => {
            let created = lane.subscribed.first().map(|it| moment(it.from_us, Fact::Created));
            created.into_iter().chain([moment(at_us, Fact::StartedAtEnd(consumer))]).collect()
        }
        AnomalyKind::Lost => match change_at(&trace.consumers[consumer as usize].activity, at_us)
            .map(|it| it.value)
        {
            Some(Activity::Down(exit)) => {
                let style = profile_at(variant, id.group, Some(consumer), at_us)
                    .map_or(CommitStyle::Auto, |it| it.commit);
                let committed_us = last_commit_us(trace, consumer, at_us);
                vec![
                    moment(committed_us, Fact::CommittedAhead(consumer, style)),
                    moment(at_us, Fact::Exited(consumer, exit)),
                ]
            }
            _ => vec![moment(at_us, Fact::Swallowed(consumer))],
        },
        AnomalyKind::Duplicated | AnomalyKind::RejectedRepeat => {
            own.map_or(Vec::new(), |own| of_repeat(trace, id.group, lane, own, anomaly))
        }
    };
    moments.sort_by_cached_key(|moment| moment.at_us);
    moments
}

fn last_commit_us(trace: &Trace, consumer: ConsumerId, before_us: Micros) -> Micros {
    let runs = trace.consumers[consumer as usize].commits.iter();
    let last = runs
        .filter(|run| run.first_us <= before_us)
        .map(|run| last_tick_us(run.first_us, run.period_us, run.last_us.min(before_us)));
    last.max().unwrap_or(before_us)
}

fn of_repeat(
    trace: &Trace,
    group: GroupId,
    lane: &Lane,
    own: &Holding,
    DeliveryAnomaly { at_us, first_offset, .. }: DeliveryAnomaly,
) -> Vec<Moment> {
    let log = &trace.topics[lane.partition.topic as usize];
    let offset_at = |at_us| lane.committed.offset_at(at_us, log, lane.partition.number);
    // One who commits nothing, or is still repeating records itself, passes an older gap on.
    let passes_on = |holding: &Holding| {
        let mut repeats = lane.anomalies.iter().filter(|it| holding.span.contains(it.at_us));
        offset_at(holding.span.from_us) == offset_at(own.span.from_us)
            || repeats.any(|it| it.offsets().end >= first_offset)
    };
    let before =
        &lane.holdings[..lane.holdings.partition_point(|it| it.span.from_us < own.span.from_us)];
    let is_orderly = |holding: &Holding| {
        matches!(
            holding.end,
            HoldingEnd::Callback(CallbackKind::Revoked) | HoldingEnd::Exit(Exit::Closed)
        )
    };
    let oldest = before.iter().rfind(|it| !is_orderly(it) || !passes_on(it)).or(before.first());
    let predecessor = oldest.filter(|it| !is_orderly(it)).or(before.last());
    let successor = lane
        .holdings
        .iter()
        .find(|it| it.span.from_us > own.span.from_us && it.span.from_us <= at_us);
    let (earlier, later) = match (successor, predecessor) {
        (Some(successor), _) => (own, successor),
        (None, Some(predecessor)) => (predecessor, own),
        (None, None) => return Vec::new(),
    };
    let taken_us = later.span.from_us;
    let mut moments: Vec<Moment> =
        end_of(trace, earlier).filter(|end| end.at_us <= at_us).into_iter().collect();
    let left_us = earlier.span.to_us.min(taken_us);
    if let Some(offset) = offset_at(left_us) {
        moments.push(moment(lane.committed.changed_us(left_us), Fact::Committed { offset }));
    }
    let since_us = lane.committed.changed_us(left_us).max(earlier.span.from_us);
    let from_us = oldest.map_or(since_us, |it| it.span.to_us.min(since_us));
    let events = &trace.events[trace.events.partition_point(|it| it.at_us < from_us)..];
    for event in events.iter().take_while(|it| it.at_us <= at_us) {
        let fact = match event.kind {
            EventKind::OffsetsReset { group: reset, .. }
                if reset == group
                    && offset_at(event.at_us) < offset_at(event.at_us.saturating_sub(1)) =>
            {
                Fact::OffsetsReset
            }
            _ if event.at_us < since_us => continue,
            EventKind::Removed { why: Removal::Closed, .. } => continue,
            EventKind::PollIntervalExceeded { consumer } if consumer == earlier.consumer => {
                Fact::PollIntervalExceeded(consumer)
            }
            EventKind::CommitRefused { consumer, error, .. } if consumer == earlier.consumer => {
                Fact::CommitRefused(consumer, error)
            }
            EventKind::Removed { consumer, .. }
            | EventKind::LeftBehind { consumer }
            | EventKind::TookOver { from: consumer, .. }
                if consumer == earlier.consumer && event.at_us < earlier.span.to_us =>
            {
                Fact::Evicted(consumer)
            }
            _ => continue,
        };
        if moments.iter().all(|told| told.fact != fact) {
            moments.push(moment(event.at_us, fact));
        }
    }
    moments.push(moment(
        taken_us,
        Fact::Reread { consumer: later.consumer, offset: offset_at(taken_us).unwrap_or(0) },
    ));
    if earlier.span.to_us > taken_us {
        moments.push(moment(at_us.max(taken_us), Fact::Overlapped(earlier.consumer)));
    }
    moments
}
