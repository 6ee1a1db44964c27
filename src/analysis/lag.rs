//! Lag at a moment, and at its peak in a stretch of time.

use super::{LaneId, Variant};
use crate::scenario::Micros;
use crate::trace::{Change, Span};

/// The value of a series whose points are joined by straight lines.
pub fn interpolated(series: &[Change<u64>], at_us: Micros) -> u64 {
    let next = series.partition_point(|point| point.at_us <= at_us);
    match (series[..next].last(), series.get(next)) {
        (Some(before), Some(after)) => {
            let rise = i128::from(after.value) - i128::from(before.value);
            let so_far =
                rise * i128::from(at_us - before.at_us) / i128::from(after.at_us - before.at_us);
            before.value.saturating_add_signed(so_far as i64)
        }
        (before, _) => before.map_or(0, |point| point.value),
    }
}

pub(super) fn peak(series: &[Change<u64>], span: Span) -> u64 {
    let inside = series.iter().filter(|point| (span.from_us..=span.to_us).contains(&point.at_us));
    let edges = [span.from_us, span.to_us].map(|at_us| interpolated(series, at_us));
    inside.map(|point| point.value).chain(edges).max().unwrap_or(0)
}

/// Log end minus committed offset; `None` before the first commit, as in Kafka's tool.
pub fn partition_lag(variant: &Variant, id: LaneId, at_us: Micros) -> Option<u64> {
    let lane = variant.lane(id);
    let (log, number) =
        (&variant.trace.topics[lane.partition.topic as usize], lane.partition.number);
    Some(
        log.ends_at(at_us).of(number).saturating_sub(lane.committed.offset_at(at_us, log, number)?),
    )
}
