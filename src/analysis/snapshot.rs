//! One group at one moment: its state, its members' timers, and who holds which partition.

use super::{ConsumerStatus, LaneId, Variant, consumer_status};
use crate::scenario::{ConsumerId, GroupId, Micros, Profile, Protocol};
use crate::trace::{
    Activity, ConsumerTrack, GroupState, Holding, HoldingEnd, Lane, MemberState, Trace, change_at,
    last_tick_us,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub has_epochs: bool,
    pub state: GroupState,
    /// Those that run, and the dead that the coordinator still counts.
    pub members: Vec<MemberSnapshot>,
    /// Those whose JoinGroup the barrier still lacks.
    pub awaited: Vec<ConsumerId>,
    pub partitions: Vec<PartitionSnapshot>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MemberSnapshot {
    pub status: ConsumerStatus,
    /// Since its last heartbeat, out of the heartbeat interval. `None` once a heartbeat is overdue.
    pub heartbeat: Option<Timer>,
    /// `None` while it is no member.
    pub session: Option<Timer>,
    /// `None` once it is dead.
    pub poll: Option<Timer>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timer {
    /// At most `length_us`.
    pub elapsed_us: Micros,
    pub length_us: Micros,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PartitionSnapshot {
    pub lane: LaneId,
    /// The latest to get it comes last; any before it are evicted and have not found out.
    /// A dead member counts for as long as the coordinator keeps the partition for it.
    pub holders: Vec<ConsumerId>,
    pub is_paused: bool,
}

impl Timer {
    fn since(start_us: Micros, at_us: Micros, length_us: Micros) -> Self {
        Self { elapsed_us: at_us.saturating_sub(start_us).min(length_us), length_us }
    }
}

impl Snapshot {
    pub fn of(variant: &Variant, group: GroupId, at_us: Micros) -> Self {
        let trace = &variant.trace;
        let at_us = at_us.min(trace.last_moment_us());
        let track = &trace.groups[group as usize];
        let state = change_at(&track.states, at_us).map_or(GroupState::Empty, |it| it.value);

        let (mut members, mut awaited) = (Vec::new(), Vec::new());
        for status in consumer_status(variant, at_us) {
            let consumer = &trace.consumers[status.consumer as usize];
            let Some(process) = consumer.process_at(at_us).filter(|it| it.group == group) else {
                continue;
            };
            let profile = &variant.trace.settings.profiles[process.profile as usize];
            let member = MemberSnapshot::of(status, consumer, profile, at_us);
            let has_joined = standing_at(consumer, at_us) == MemberState::Joining;
            if state == GroupState::PreparingRebalance && member.session.is_some() && !has_joined {
                awaited.push(status.consumer);
            }
            if status.is_running() || member.session.is_some() {
                members.push(member);
            }
        }

        let lanes = (0..)
            .zip(&track.lanes)
            .filter(|(_, lane)| lane.subscribed.iter().any(|span| span.contains(at_us)));
        let partitions = lanes.map(|(index, lane)| {
            let holders = holders(trace, lane, at_us);
            let lane = LaneId { group, index };
            PartitionSnapshot { lane, holders, is_paused: variant.pauses(lane).at(at_us).is_some() }
        });
        Self {
            has_epochs: variant.has_epochs(group, at_us),
            state,
            members,
            awaited,
            partitions: partitions.collect(),
        }
    }
}

impl MemberSnapshot {
    fn of(status: ConsumerStatus, track: &ConsumerTrack, profile: &Profile, at_us: Micros) -> Self {
        let last_beat_us = track
            .heartbeats
            .iter()
            .rfind(|run| run.first_us <= at_us)
            .map(|run| last_tick_us(run.first_us, run.period_us, at_us.min(run.last_us)));
        let heartbeat = last_beat_us
            .filter(|beat_us| at_us - beat_us < profile.heartbeat_interval_us)
            .map(|beat_us| Timer::since(beat_us, at_us, profile.heartbeat_interval_us));

        let member_state = change_at(&track.member_state, at_us);
        let contact_us = match (track.silence_at(at_us), standing_at(track, at_us)) {
            (Some(silence), _) => Some(silence.span.from_us),
            (None, _) if !status.is_running() => None,
            (None, MemberState::Outside) => None,
            // A member that waits for the coordinator's answer cannot time out.
            (None, MemberState::Joining | MemberState::Syncing) => Some(at_us),
            (None, _) if profile.protocol == Protocol::Classic => {
                last_beat_us.max(member_state.map(|it| it.at_us))
            }
            (None, _) => last_beat_us.or(Some(at_us)),
        };
        let session = contact_us.map(|it| Timer::since(it, at_us, profile.session_timeout_us));

        let poll = (status.is_running() && profile.client.watches_poll_interval())
            .then(|| Timer::since(last_poll_us(track, at_us), at_us, profile.max_poll_interval_us));
        Self { status, heartbeat, session, poll }
    }
}

fn holders(trace: &Trace, lane: &Lane, at_us: Micros) -> Vec<ConsumerId> {
    let begun = &lane.holdings[..lane.holdings.partition_point(|it| it.span.from_us <= at_us)];
    let died_holding = |holding: &Holding| {
        let silence = trace.consumers[holding.consumer as usize].silence_at(at_us);
        matches!(holding.end, HoldingEnd::Exit(_))
            && silence.is_some_and(|it| it.span.from_us <= holding.span.to_us)
    };
    let counts = |&(index, holding): &(usize, &Holding)| {
        at_us < holding.span.to_us || (index + 1 == begun.len() && died_holding(holding))
    };
    begun.iter().enumerate().filter(counts).map(|(_, holding)| holding.consumer).collect()
}

fn standing_at(track: &ConsumerTrack, at_us: Micros) -> MemberState {
    change_at(&track.member_state, at_us).map_or(MemberState::Outside, |change| change.value)
}

/// A stall or a freeze only adds to the time since the poll before it.
fn last_poll_us(track: &ConsumerTrack, at_us: Micros) -> Micros {
    let is_interruption = |activity| matches!(activity, Activity::Stalled | Activity::Frozen);
    let past = &track.activity[..track.activity.partition_point(|it| it.at_us <= at_us)];
    if past.last().is_some_and(|last| matches!(last.value, Activity::Repeat { .. })) {
        let batch = track.activity_at(at_us).filter(|(_, activity)| *activity != Activity::Polling);
        return batch.map_or(at_us, |(span, _)| span.from_us);
    }
    let mut since_us = at_us;
    for (index, change) in past.iter().enumerate().rev() {
        if matches!(change.value, Activity::Polling | Activity::Down(_)) {
            break;
        }
        since_us = change.at_us;
        let follows_interruption = index > 0 && is_interruption(past[index - 1].value);
        if !is_interruption(change.value) && !follows_interruption {
            break;
        }
    }
    since_us
}
