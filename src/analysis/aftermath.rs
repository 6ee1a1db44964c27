//! The stretch of a run that is put down to one event: from the event until the next disturbance
//! that finds every variant calm. All variants share it, so that their costs compare.

use super::{LaneId, PauseCause, PhaseKind, PlayedEvent, PlayedKind, Variant, phases};
use crate::scenario::{Action, Micros, SECOND};
use crate::trace::{Activity, EventKind, Span, Trace, Trigger};

/// A request takes a moment to arrive, and the first records after a pause a moment to be handled.
const GRACE_US: Micros = SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aftermath {
    /// Its end is the next disturbance, or the end of the run.
    pub span: Span,
    /// When the last pause or rebalance in it ended.
    pub settled_us: Micros,
    /// The run ends before every variant has settled.
    pub is_open: bool,
    /// Some variant was still busy with something earlier when it began.
    pub was_unsettled: bool,
}

/// An event, as each variant played it. `None` for a variant in which it did not happen.
pub(super) type Twins = [Option<PlayedEvent>];

/// What follows `from_us`: an event, if `twins` has one, or else whatever was going on then.
pub(super) fn aftermath(variants: &[Variant], twins: &Twins, from_us: Micros) -> Aftermath {
    let end_us = variants[0].trace.duration_us;
    let is_event = twins.iter().any(Option::is_some);
    let (mut busy, mut late, mut cuts_us) = (Vec::new(), Vec::new(), Vec::new());
    let mut was_unsettled = false;
    for (index, variant) in variants.iter().enumerate() {
        let (trace, own) = (&variant.trace, twins.get(index).copied().flatten());
        busy.extend(rebalancing(trace).filter(|span| span.to_us > from_us));
        for lane in variant.lane_ids() {
            busy.extend(own_pauses(variant, lane, from_us));
            was_unsettled |=
                variant.pauses(lane).at(from_us).is_some_and(|it| it.span.from_us < from_us);
            if is_event {
                late.extend(variant.lane(lane).waits.over(variant.tolerated_delay_us()));
            }
        }
        busy.extend(own.map(|own| Span { from_us, to_us: in_force_until_us(trace, &own) }));
        cuts_us.extend(disturbances_us(trace, own, is_event, from_us));
    }
    was_unsettled |= busy.iter().chain(&late).any(|it| it.from_us < from_us && from_us < it.to_us);

    let mut under_way = busy.clone();
    under_way.extend(late.into_iter().filter(|span| span.from_us >= from_us));
    under_way.sort_by_cached_key(|span| span.from_us);
    cuts_us.sort_unstable();
    let (mut under_way, mut calm_from_us) = (under_way.into_iter().peekable(), from_us + GRACE_US);
    let cut_us = cuts_us.into_iter().find(|&cut_us| {
        while let Some(span) = under_way.next_if(|span| span.from_us < cut_us) {
            calm_from_us = calm_from_us.max(span.to_us.saturating_add(GRACE_US));
        }
        calm_from_us <= cut_us
    });
    let span = Span { from_us, to_us: cut_us.unwrap_or(end_us).max(from_us) };
    let inside = busy.iter().filter(|it| it.from_us < span.to_us);
    let settled_us = inside.map(|it| it.to_us).fold(from_us, Micros::max).min(span.to_us);
    let is_open = cut_us.is_none() && settled_us.max(from_us + GRACE_US) >= end_us;
    Aftermath { span, settled_us, is_open, was_unsettled }
}

/// The lane's pauses that end after `from_us`, but for [`first_wait_end_us`].
pub(super) fn own_pauses(
    variant: &Variant,
    lane: LaneId,
    from_us: Micros,
) -> impl Iterator<Item = Span> {
    let waited_until_us = first_wait_end_us(variant, lane, from_us).unwrap_or(0);
    let spans = variant.pauses(lane).iter().map(|pause| pause.span);
    spans
        .filter(move |span| span.to_us > from_us.max(waited_until_us))
        .map(move |span| Span { from_us: span.from_us.max(waited_until_us), ..span })
}

/// When the partition was first ready to be worked on, if at `at_us` it was already waiting for
/// that. This wait is the cost of start-up or of an expansion, and not of what happens meanwhile.
pub(super) fn first_wait_end_us(variant: &Variant, lane: LaneId, at_us: Micros) -> Option<Micros> {
    use PauseCause::*;
    let pause = variant.pauses(lane).iter().next().filter(|it| it.span.from_us < at_us)?;
    matches!(pause.parts[0].cause, StartUp | Metadata).then_some(())?;
    let parts = pause.parts.iter();
    let wait =
        parts.take_while(|it| matches!(it.cause, StartUp | Metadata | Rebalance | Callback(..)));
    wait.last().map(|part| part.span.to_us).filter(|&to_us| to_us > at_us)
}

fn rebalancing(trace: &Trace) -> impl Iterator<Item = Span> {
    let all = trace.groups.iter().flat_map(|group| phases(group, trace.duration_us));
    all.filter(|phase| matches!(phase.kind, PhaseKind::Rebalancing { .. })).map(|phase| phase.span)
}

/// The event's last step, or later if that takes time to work: a freeze lasts, a consumer finishes
/// its batch before it stops, and a dead one is counted until its session runs out.
fn in_force_until_us(trace: &Trace, played: &PlayedEvent) -> Micros {
    let ends_us = trace.events.iter().filter_map(|traced| {
        let EventKind::Step { event: Some(event), action, .. } = &traced.kind else { return None };
        let at_us = traced.at_us;
        (*event as usize == played.event).then(|| match **action {
            Action::Stall { for_us, .. }
            | Action::Freeze { for_us, .. }
            | Action::Cut { for_us, .. } => at_us + for_us,
            Action::Stop { consumer } | Action::Kill { consumer } => {
                let track = &trace.consumers[consumer as usize];
                let mut later = track.activity.iter().filter(|it| it.at_us >= at_us);
                let exit = later.find(|it| matches!(it.value, Activity::Down(_)));
                let exit_us = exit.map_or(trace.duration_us, |it| it.at_us);
                track.silence_at(exit_us).map_or(exit_us, |silence| silence.span.to_us)
            }
            _ => at_us,
        })
    });
    ends_us.fold(played.span.to_us, Micros::max)
}

/// The moments at which something else begins: another event's step, or a rebalance that cannot
/// be this event's doing.
fn disturbances_us(
    trace: &Trace,
    own: Option<PlayedEvent>,
    is_event: bool,
    from_us: Micros,
) -> impl Iterator<Item = Micros> {
    use PlayedKind::*;
    let steps = trace.events.iter().filter_map(move |traced| match traced.kind {
        EventKind::Step { event: Some(event), .. }
            if own.is_none_or(|it| it.event != event as usize) =>
        {
            Some(traced.at_us)
        }
        _ => None,
    });
    let kind = own.map(|it| it.played_kind);
    // These can set off any number of rebalances, however much later.
    let lingers = matches!(kind, Some(Slow | Stall | Rate { .. } | Poison { .. } | ResetOffsets))
        || (is_event && own.is_none());
    let last_step_us = own.map_or(from_us, |it| it.span.to_us);
    let rounds = trace.groups.iter().flat_map(move |group| {
        let later = group.rebalances.iter().filter(move |it| it.started_us >= last_step_us);
        later.enumerate().filter_map(move |(place, round)| {
            let is_foreign = match (round.trigger, kind) {
                (Trigger::PartitionsAdded { .. }, Some(Expand { .. })) => false,
                (Trigger::PartitionsAdded { .. }, _) => true,
                _ => !lingers && !round.is_later_round() && (place > 0 || !is_event),
            };
            is_foreign.then_some(round.started_us)
        })
    });
    steps.chain(rounds).filter(move |&at_us| at_us > from_us)
}
