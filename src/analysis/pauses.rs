//! Every pause of every partition, cut into parts by cause.

use super::stoppage::{Inabilities, Stoppage};
use super::subscribers::unattended;
use crate::scenario::{ConsumerId, Micros, SECOND};
use crate::trace::{
    Activity, CallbackKind, EventKind, Exit, GroupTrack, Holding, HoldingEnd, Lane, Span, Trace,
    change_at,
};

/// Why nobody works on a partition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseCause {
    /// The group has yet to hand out its first assignment.
    StartUp,
    /// It has no holder while the group rebalances.
    Rebalance,
    /// Its owner closed, and the group has yet to hand it on.
    OwnerLeft(ConsumerId),
    /// Its owner died, and the coordinator has not noticed.
    OwnerDead(ConsumerId),
    /// Its owner is a static member that has closed; the group keeps it for that member.
    Reserved(ConsumerId),
    Frozen(ConsumerId),
    /// Its holder reaches no broker.
    CutOff(ConsumerId),
    /// Its holder's poll thread is inside a rebalance callback.
    Callback(ConsumerId, CallbackKind),
    /// It is new, and the group has not learnt of it.
    Metadata,
    /// No consumer that subscribes to its topic is running.
    NoSubscriber,
}

/// A stretch of a pause with one cause.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PausePart {
    pub span: Span,
    pub cause: PauseCause,
}

impl PausePart {
    fn runs_into(&self, next: &Self) -> bool {
        self.span.to_us == next.span.from_us
    }
}

/// One unbroken pause. Its parts follow each other without a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pause<'a> {
    pub span: Span,
    pub parts: &'a [PausePart],
}

impl<'a> Pause<'a> {
    fn of(parts: &'a [PausePart]) -> Self {
        Self { span: Span { to_us: parts[parts.len() - 1].span.to_us, ..parts[0].span }, parts }
    }
}

/// The pauses of one lane over the whole run, warm-up included.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LanePauses {
    parts: Vec<PausePart>,
}

impl LanePauses {
    /// In order of time.
    pub fn parts(&self) -> &[PausePart] {
        &self.parts
    }

    pub fn iter(&self) -> impl Iterator<Item = Pause<'_>> {
        self.parts.chunk_by(PausePart::runs_into).map(Pause::of)
    }

    pub fn at(&self, at_us: Micros) -> Option<Pause<'_>> {
        let parts = self.parts.as_slice();
        let index = parts.partition_point(|part| part.span.to_us <= at_us);
        parts.get(index).filter(|part| part.span.from_us <= at_us)?;
        let before = parts[..=index].windows(2).rev().take_while(|it| it[0].runs_into(&it[1]));
        parts[index - before.count()..].chunk_by(PausePart::runs_into).next().map(Pause::of)
    }

    /// Extends the pause from `rest`'s start up to `to_us`, and takes that stretch off `rest`.
    fn take(&mut self, rest: &mut Span, to_us: Micros, cause: PauseCause) {
        let to_us = to_us.min(rest.to_us);
        if to_us <= rest.from_us {
            return;
        }
        match self.parts.last_mut() {
            Some(last) if last.cause == cause && last.span.to_us == rest.from_us => {
                last.span.to_us = to_us;
            }
            _ => self.parts.push(PausePart { span: Span { to_us, ..*rest }, cause }),
        }
        rest.from_us = to_us;
    }
}

pub(super) fn find(trace: &Trace) -> Vec<Vec<LanePauses>> {
    let inabilities = Inabilities::of(trace);
    let mut removals_us = vec![Vec::new(); trace.consumers.len()];
    for event in &trace.events {
        if let EventKind::Removed { consumer, .. } | EventKind::TookOver { from: consumer, .. } =
            event.kind
        {
            removals_us[consumer as usize].push(event.at_us);
        }
    }
    let of_group = |(id, group)| {
        let unattended = unattended(trace, id);
        let causes = Causes { trace, group, removals_us: &removals_us, unattended };
        causes.group.lanes.iter().map(|lane| causes.of_lane(lane, &inabilities)).collect()
    };
    (0..).zip(&trace.groups).map(of_group).collect()
}

/// What it takes to say why one group's partitions had no holder.
struct Causes<'a> {
    trace: &'a Trace,
    group: &'a GroupTrack,
    /// By consumer: when the coordinator removed it, or let a static member take its place.
    removals_us: &'a [Vec<Micros>],
    /// By topic.
    unattended: Vec<Vec<Span>>,
}

impl Causes<'_> {
    fn of_lane(&self, lane: &Lane, inabilities: &Inabilities) -> LanePauses {
        let mut pauses = LanePauses::default();
        let run = Span { from_us: 0, to_us: self.trace.duration_us };
        inabilities.sweep(lane, run, &mut |mut span, stoppage| match stoppage {
            Stoppage::Held(cause) => pauses.take(&mut span, Micros::MAX, cause),
            Stoppage::Vacant { last } => self.explain_vacancy(lane, last, span, &mut pauses),
        });
        pauses.parts.shrink_to_fit();
        pauses
    }

    fn explain_vacancy(
        &self,
        lane: &Lane,
        last: Option<Holding>,
        mut rest: Span,
        pauses: &mut LanePauses,
    ) {
        let mut cause = PauseCause::Rebalance;
        match last {
            Some(holding) if self.closed_after(holding) && self.is_static(holding) => {
                pauses.take(
                    &mut rest,
                    self.noticed_us(holding),
                    PauseCause::Reserved(holding.consumer),
                );
            }
            Some(holding) if self.closed_after(holding) => {
                cause = PauseCause::OwnerLeft(holding.consumer);
            }
            Some(holding @ Holding { end: HoldingEnd::Exit(_), .. }) => {
                let dead = PauseCause::OwnerDead(holding.consumer);
                pauses.take(&mut rest, self.noticed_us(holding), dead);
            }
            Some(_) => {}
            None if self.trace.is_logged() => {}
            None if self
                .group
                .rebalances
                .first()
                .is_none_or(|first| rest.from_us <= first.started_us) =>
            {
                cause = PauseCause::StartUp;
            }
            None if self.is_created_at(lane, rest.from_us) => {
                let learnt_us = self.learnt_us(rest);
                pauses.take(&mut rest, learnt_us, PauseCause::Metadata);
            }
            None => {}
        }

        let gaps = &self.unattended[lane.partition.topic as usize];
        for gap in &gaps[gaps.partition_point(|gap| gap.to_us <= rest.from_us)..] {
            if gap.from_us >= rest.to_us {
                break;
            }
            pauses.take(&mut rest, gap.from_us, cause);
            pauses.take(&mut rest, gap.to_us, PauseCause::NoSubscriber);
            if cause != PauseCause::StartUp {
                cause = PauseCause::Rebalance;
            }
        }
        pauses.take(&mut rest, Micros::MAX, cause);
    }

    /// Whether the holder gave the partition up on its way out. Its farewell takes a round trip.
    fn closed_after(&self, holding: Holding) -> bool {
        let activity = &self.trace.consumers[holding.consumer as usize].activity;
        let closed = Activity::Down(Exit::Closed);
        let from = activity.partition_point(|change| change.at_us < holding.span.to_us);
        let mut soon =
            activity[from..].iter().take_while(|it| it.at_us < holding.span.to_us + SECOND);
        holding.end == HoldingEnd::Exit(Exit::Closed)
            || soon.any(|change| change.value == closed)
            || change_at(activity, holding.span.to_us).is_some_and(|now| now.value == closed)
    }

    fn is_static(&self, holding: Holding) -> bool {
        let process =
            self.trace.consumers[holding.consumer as usize].process_at(holding.span.from_us);
        process.is_some_and(|it| {
            self.trace.settings.profiles[it.profile as usize].instance_id.is_some()
        })
    }

    /// When the coordinator stopped counting a holder that is gone, which may be before it went.
    fn noticed_us(&self, holding: Holding) -> Micros {
        let removals_us = &self.removals_us[holding.consumer as usize];
        let next = removals_us.partition_point(|&at_us| at_us <= holding.span.from_us);
        removals_us.get(next).copied().unwrap_or(Micros::MAX)
    }

    fn is_created_at(&self, lane: &Lane, at_us: Micros) -> bool {
        let log = &self.trace.topics[lane.partition.topic as usize];
        log.partitions_at(at_us.saturating_sub(1)) <= lane.partition.number
    }

    /// When the rebalance began that ended a new partition's first vacancy.
    fn learnt_us(&self, vacancy: Span) -> Micros {
        let rebalances = &self.group.rebalances;
        let earlier = rebalances.partition_point(|round| round.started_us < vacancy.to_us);
        let is_open = vacancy.to_us == self.trace.duration_us;
        match rebalances[..earlier].last() {
            Some(round) if !is_open || round.completed_us.is_none() => round.started_us,
            _ => Micros::MAX,
        }
    }
}
