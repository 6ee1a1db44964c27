//! Partitions whose holders keep losing them without committing anything.

use crate::scenario::Micros;
use crate::trace::{CallbackKind, GroupTrack, HoldingEnd, Lane, Trace};

/// Some of a group's partitions make no progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stuck {
    pub partitions: u32,
    /// When the last of their committed offsets stopped moving.
    pub since_us: Micros,
}

pub fn stuck(trace: &Trace, groups: &[GroupTrack]) -> Option<Stuck> {
    let lanes = groups.iter().flat_map(|group| &group.lanes);
    let times_us: Vec<Micros> = lanes.filter_map(|lane| stuck_since_us(trace, lane)).collect();
    Some(Stuck { since_us: *times_us.iter().max()?, partitions: times_us.len() as u32 })
}

/// A partition is stuck if it ends with lag, and has been lost twice since its offset last moved.
fn stuck_since_us(trace: &Trace, lane: &Lane) -> Option<Micros> {
    let losses =
        lane.holdings.iter().filter(|it| it.end == HoldingEnd::Callback(CallbackKind::Lost));
    let second_last_us = losses.rev().nth(1)?.span.to_us;
    let (log, number) = (&trace.topics[lane.partition.topic as usize], lane.partition.number);
    let committed = |at_us| lane.committed.offset_at(at_us, log, number);
    let last = committed(trace.duration_us);
    if committed(second_last_us) != last
        || log.ends_at(second_last_us).of(number) <= last.unwrap_or(0)
    {
        return None;
    }
    let (mut from_us, mut to_us) = (0, second_last_us);
    while from_us < to_us {
        let middle_us = from_us.midpoint(to_us);
        (from_us, to_us) = if committed(middle_us) == last {
            (from_us, middle_us)
        } else {
            (middle_us + 1, to_us)
        };
    }
    Some(from_us)
}
