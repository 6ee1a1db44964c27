//! What lies under the pointer, in a few short lines.

use super::{Catalogue, counted, duration, moment, number, pause_cause, phase_labels, status};
use crate::analysis::{self, LaneId, Pause, Target, Variant};
use crate::scenario::{ConsumerId, GroupId, MILLISECOND, Micros};
use crate::trace::{AnomalyKind, DeliveryAnomaly, Lane, Span, Trace};

/// A pause with more causes than this shows only its longest.
const MOST_CAUSES: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tooltip {
    pub title: String,
    pub lines: Vec<String>,
}

/// `target` is from this variant's panel, and `at_us` is the moment under the pointer.
pub fn tooltip(catalogue: &Catalogue, variant: &Variant, target: Target, at_us: Micros) -> Tooltip {
    let trace = &variant.trace;
    let at_us = at_us.min(trace.last_moment_us());
    let lane_name = |lane| trace.partition_name(variant.lane(lane).partition);
    let span_line = analysis::span_of(variant, target).map(|span| times(catalogue, trace, span));
    let (subject, what, lines) = match target {
        Target::Pause { lane, at_us } => {
            let pause = variant.pauses(lane).at(at_us);
            let what = pause.map(|pause| paused_for(catalogue, trace, pause.span));
            let causes = pause.map(|pause| causes(catalogue, trace, pause)).unwrap_or_default();
            (lane_name(lane), what, span_line.into_iter().chain(causes).collect())
        }
        Target::Anomaly { lane, index } => {
            let found = variant.lane(lane).anomalies.get(index as usize);
            let lines =
                found.iter().flat_map(|it| [offsets(catalogue, it), moment(trace, it.at_us, 3)]);
            (lane_name(lane), found.map(|it| anomaly(catalogue, trace, it)), lines.collect())
        }
        Target::Rebalance { group, index } => {
            let round = trace.groups[group as usize].rebalances.get(index as usize);
            let length =
                analysis::span_of(variant, target).map(|it| duration(catalogue, it.length_us()));
            let subject = catalogue.text("tip-rebalance");
            let barrier = round
                .and_then(|round| round.barrier)
                .map(|it| ("tip-generation", it.generation, it.members));
            let target =
                round.and_then(|round| round.target).map(|it| ("tip-epoch", it.epoch, it.members));
            let outcome = barrier
                .or(target)
                .filter(|it| !trace.is_logged() || (it.1 >= 0 && it.2 > 0))
                .map(|(key, number, members)| {
                    catalogue.format(key, &[("number", number.into()), ("members", members.into())])
                });
            (subject, length, span_line.into_iter().chain(outcome).collect())
        }
        Target::Lane(lane) => (
            lane_name(lane),
            Some(moment(trace, at_us, 1)),
            lane_lines(catalogue, variant, lane, at_us),
        ),
        Target::Band { first, count } => {
            let lanes = (first.index..first.index + count).map(|index| LaneId { index, ..first });
            let paused = lanes.filter(|&lane| variant.pauses(lane).at(at_us).is_some()).count();
            let last = lane_name(LaneId { index: first.index + count - 1, ..first });
            let subject = catalogue
                .format("tip-range", &[("from", lane_name(first).into()), ("to", last.into())]);
            let line =
                catalogue.format("tip-band", &[("paused", paused.into()), ("count", count.into())]);
            (subject, Some(moment(trace, at_us, 1)), vec![line])
        }
        Target::Consumer(consumer) => {
            let track = &trace.consumers[consumer as usize];
            let doing =
                status(catalogue, &analysis::consumer_status(variant, at_us)[consumer as usize]);
            (
                track.name.clone(),
                Some(moment(trace, at_us, 1)),
                (!trace.is_logged()).then_some(doing).into_iter().collect(),
            )
        }
        Target::Group(group) => {
            let state = group_state(catalogue, variant, group, at_us);
            (
                trace.groups[group as usize].name.clone(),
                Some(moment(trace, at_us, 1)),
                state.into_iter().collect(),
            )
        }
        Target::Lag(group) => {
            let track = &trace.groups[group as usize];
            (
                track.name.clone(),
                Some(moment(trace, at_us, 1)),
                vec![
                    delay(catalogue, &track.lanes, at_us),
                    lag(
                        catalogue,
                        crate::trace::interpolated(
                            &track.lag_for(Span { from_us: at_us, to_us: at_us }, &trace.topics),
                            at_us,
                        ),
                    ),
                ],
            )
        }
    };
    let title = [Some(subject), what].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    Tooltip { title, lines }
}

fn times(catalogue: &Catalogue, trace: &Trace, span: Span) -> String {
    let [from, to] = [span.from_us, span.to_us].map(|at_us| moment(trace, at_us, 3));
    catalogue.format("tip-range", &[("from", from.into()), ("to", to.into())])
}

fn delay(catalogue: &Catalogue, lanes: &[Lane], at_us: Micros) -> String {
    let age_us = lanes.iter().map(|lane| lane.waits.age_at(at_us)).max().unwrap_or(0);
    let time = duration(catalogue, age_us / MILLISECOND * MILLISECOND);
    catalogue.format("tip-delay", &[("time", time.into())])
}

fn lag(catalogue: &Catalogue, records: u64) -> String {
    catalogue.format("tip-lag", &[("records", counted(catalogue, "count-records", records).into())])
}

fn paused_for(catalogue: &Catalogue, trace: &Trace, span: Span) -> String {
    let key = if span.to_us == trace.duration_us { "tip-paused-open" } else { "tip-paused" };
    catalogue.format(key, &[("time", duration(catalogue, span.length_us()).into())])
}

/// Each cause once, with its total, in order of first appearance.
fn causes(catalogue: &Catalogue, trace: &Trace, pause: Pause<'_>) -> Vec<String> {
    let mut totals: Vec<(analysis::PauseCause, Micros)> = Vec::new();
    for part in pause.parts {
        let length_us = part.span.length_us();
        match totals.iter_mut().find(|(cause, _)| *cause == part.cause) {
            Some((_, total_us)) => *total_us += length_us,
            None => totals.push((part.cause, length_us)),
        }
    }
    let mut lengths_us: Vec<Micros> = totals.iter().map(|total| total.1).collect();
    lengths_us.sort_unstable();
    let least_us = lengths_us[lengths_us.len().saturating_sub(MOST_CAUSES)];
    let line = |&(cause, total_us): &(_, Micros)| {
        let (cause, time) = (pause_cause(catalogue, trace, cause), duration(catalogue, total_us));
        catalogue.format("tip-cause", &[("time", time.into()), ("cause", cause.into())])
    };
    totals.iter().filter(|total| total.1 >= least_us).take(MOST_CAUSES).map(line).collect()
}

fn name(trace: &Trace, consumer: ConsumerId) -> &str {
    &trace.consumers[consumer as usize].name
}

/// `c3 processed 54 records again`.
pub(super) fn anomaly(catalogue: &Catalogue, trace: &Trace, anomaly: &DeliveryAnomaly) -> String {
    let key = match anomaly.kind {
        AnomalyKind::Duplicated => "tip-duplicated",
        AnomalyKind::RejectedRepeat => "tip-rejected",
        AnomalyKind::DeadLettered => "tip-dead-lettered",
        AnomalyKind::Lost => "tip-lost",
        AnomalyKind::Skipped => "tip-skipped",
    };
    let what = catalogue
        .format(key, &[("records", counted(catalogue, "count-records", anomaly.records).into())]);
    match anomaly.consumer {
        Some(consumer) => catalogue
            .format("tip-by", &[("what", what.into()), ("name", name(trace, consumer).into())]),
        None => what,
    }
}

fn offsets(catalogue: &Catalogue, anomaly: &DeliveryAnomaly) -> String {
    let [from, to] = [anomaly.first_offset, anomaly.offsets().end.saturating_sub(1)].map(number);
    catalogue.format(
        "tip-offsets",
        &[("count", anomaly.records.into()), ("from", from.into()), ("to", to.into())],
    )
}

fn lane_lines(
    catalogue: &Catalogue,
    variant: &Variant,
    lane: LaneId,
    at_us: Micros,
) -> Vec<String> {
    let holdings = variant.lane(lane).holdings.iter();
    let held = holdings.filter(|it| it.span.contains(at_us)).map(|holding| {
        let (name, since) = (
            name(&variant.trace, holding.consumer),
            moment(&variant.trace, holding.span.from_us, 1),
        );
        catalogue.format("tip-held", &[("name", name.into()), ("time", since.into())])
    });
    if variant.trace.is_logged() {
        let is_unknown =
            variant.trace.unknown(variant.lane(lane)).iter().any(|it| it.contains(at_us));
        return held.chain(is_unknown.then(|| catalogue.text("key-unknown"))).collect();
    }
    held.chain([delay(catalogue, std::slice::from_ref(variant.lane(lane)), at_us)])
        .chain(analysis::partition_lag(variant, lane, at_us).map(|records| lag(catalogue, records)))
        .collect()
}

fn group_state(
    catalogue: &Catalogue,
    variant: &Variant,
    group: GroupId,
    at_us: Micros,
) -> Option<String> {
    let phases = analysis::phases(&variant.trace.groups[group as usize], variant.trace.duration_us);
    let phase = phases.iter().find(|phase| at_us < phase.span.to_us)?;
    phase_labels(catalogue, phase.kind, variant.has_epochs(group, phase.span.from_us))
        .into_iter()
        .next()
}
