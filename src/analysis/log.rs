//! Everything that deserves a line in the log, in order of time.

use crate::scenario::{GroupId, GroupType, Micros};
use crate::trace::{Barrier, EventKind, Exit, GroupState, TargetAssignment, Trace, Trigger};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LogEntry {
    pub at_us: Micros,
    pub topic: Logged,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Logged {
    /// By its place in the trace's happenings.
    TraceEvent(u32),
    Rebalancing(GroupId, Trigger),
    BarrierOpened(GroupId, Barrier),
    TargetComputed(GroupId, TargetAssignment),
    Settled(GroupId, GroupState),
    Converted(GroupId, GroupType),
}

pub fn log(trace: &Trace) -> Vec<LogEntry> {
    let mut entries = Vec::new();
    let mut add = |at_us, topic| entries.push(LogEntry { at_us, topic });
    for (index, event) in (0..).zip(&trace.events) {
        // Kafka calls the assign callback after every rebalance, mostly with nothing to say.
        // A kill has a line as a step already.
        if !matches!(
            event.kind,
            EventKind::Callback { partitions: 0, .. }
                | EventKind::Exited { exit: Exit::Killed, .. }
        ) {
            add(event.at_us, Logged::TraceEvent(index));
        }
    }
    for (group, track) in (0..).zip(&trace.groups) {
        for change in track.types.iter().skip(1) {
            add(change.at_us, Logged::Converted(group, change.value));
        }
        for round in &track.rebalances {
            add(round.started_us, Logged::Rebalancing(group, round.trigger));
            if let Some(barrier) = round.barrier.filter(|barrier| barrier.leader.is_some()) {
                add(barrier.opened_us, Logged::BarrierOpened(group, barrier));
            }
            if let Some((target, at_us)) = round
                .target
                .filter(|it| it.members > 0 || !trace.is_logged())
                .zip(round.completed_us)
            {
                add(at_us, Logged::TargetComputed(group, target));
            }
        }
        for state in &track.states {
            if matches!(state.value, GroupState::Stable { .. } | GroupState::Empty) {
                add(state.at_us, Logged::Settled(group, state.value));
            }
        }
    }
    // Being stable, the sort leaves a cause before its effect of the same moment.
    entries.sort_by_cached_key(|entry| entry.at_us);
    entries
}
