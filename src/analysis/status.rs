//! What each consumer is doing at one moment.

use super::Variant;
use crate::scenario::{Action, ConsumerId, Micros};
use crate::trace::{Activity, CallbackKind, Change, Exit, MemberState, Trace, change_at};

/// One consumer at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ConsumerStatus {
    pub consumer: ConsumerId,
    pub is_leader: bool,
    /// How many partitions it holds.
    pub partitions: u32,
    pub doing: Doing,
}

/// The one thing most worth saying about a consumer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    NotStarted,
    /// Running, and not yet a member.
    Joining,
    /// Has sent JoinGroup again, and waits for the others.
    WaitingAtBarrier,
    WaitingForAssignment,
    Consuming,
    /// A member without partitions.
    Idle,
    Batch {
        records: u32,
    },
    /// It knows of a rebalance, but cannot rejoin before it polls.
    HoldingUp,
    /// Still at work, though the group no longer counts it.
    Evicted,
    Callback(CallbackKind),
    Stalled,
    Frozen,
    CutOff,
    /// KIP-848: it has an assignment that it has yet to apply.
    Reconciling,
    /// It has been told to close, and is finishing what it has in hand.
    Stopping,
    /// Dead, or static and closed, but a member until its session runs out.
    Absent {
        exit: Exit,
        expires_in_us: Micros,
    },
    Down(Exit),
}

impl ConsumerStatus {
    pub fn is_running(&self) -> bool {
        !matches!(self.doing, Doing::NotStarted | Doing::Absent { .. } | Doing::Down(_))
    }

    pub fn can_stop(&self) -> bool {
        self.is_running() && self.doing != Doing::Stopping
    }
}

/// Every consumer of the trace, in its order.
pub fn consumer_status(variant: &Variant, at_us: Micros) -> Vec<ConsumerStatus> {
    let trace = &variant.trace;
    let at_us = at_us.min(trace.last_moment_us());
    let mut statuses: Vec<_> = (0..trace.consumers.len() as u32)
        .map(|consumer| ConsumerStatus {
            consumer,
            is_leader: false,
            partitions: change_at(variant.partitions_held(consumer), at_us)
                .map_or(0, |it| it.value),
            doing: Doing::Idle,
        })
        .collect();
    for leader in trace.groups.iter().filter_map(|group| group.leader_at(at_us)) {
        statuses[leader as usize].is_leader = true;
    }
    for status in &mut statuses {
        status.doing = doing(trace, status, at_us);
        if status.is_running() && is_told_to_stop(variant, status.consumer, at_us) {
            status.doing = Doing::Stopping;
        }
        status.is_leader &=
            !matches!(status.doing, Doing::Down(_) | Doing::Evicted | Doing::Joining);
    }
    statuses
}

fn is_told_to_stop(variant: &Variant, consumer: ConsumerId, at_us: Micros) -> bool {
    let orders = variant.orders.get_or_init(|| orders(&variant.trace));
    change_at(&orders[consumer as usize], at_us).is_some_and(|order| order.value)
}

/// By consumer: when it was told to stop (true) or to start (false).
fn orders(trace: &Trace) -> Vec<Vec<Change<bool>>> {
    let mut orders = vec![Vec::new(); trace.consumers.len()];
    for event in &trace.events {
        let (consumer, value) = match event.action() {
            Some(&Action::Stop { consumer }) => (consumer, true),
            Some(&Action::Start { consumer, .. }) => (consumer, false),
            _ => continue,
        };
        orders[consumer as usize].push(Change { at_us: event.at_us, value });
    }
    orders
}

pub(super) fn doing(trace: &Trace, status: &ConsumerStatus, at_us: Micros) -> Doing {
    let track = &trace.consumers[status.consumer as usize];
    let Some((_, activity)) = track.activity_at(at_us) else { return Doing::NotStarted };
    let standings =
        &track.member_state[..track.member_state.partition_point(|it| it.at_us <= at_us)];
    let member_state = standings.last().map_or(MemberState::Outside, |change| change.value);
    match (activity, member_state) {
        (Activity::Down(exit), _) => match track.silence_at(at_us) {
            Some(silence) => {
                let expires_us = silence.span.from_us + silence.session_timeout_us;
                Doing::Absent { exit, expires_in_us: expires_us.saturating_sub(at_us) }
            }
            None => Doing::Down(exit),
        },
        (Activity::Frozen, _) => Doing::Frozen,
        (Activity::Callback { kind, .. }, _) => Doing::Callback(kind),
        _ if track.is_cut_off_at(at_us) => Doing::CutOff,
        (_, MemberState::Outside) if status.partitions > 0 => Doing::Evicted,
        (Activity::Stalled, _) => Doing::Stalled,
        (Activity::Batch { .. }, MemberState::MustRejoin) => Doing::HoldingUp,
        (Activity::Batch { records }, _) => Doing::Batch { records },
        (_, MemberState::Member { .. }) if status.partitions > 0 => Doing::Consuming,
        (_, MemberState::Member { .. }) => Doing::Idle,
        (_, MemberState::Reconciling) => Doing::Reconciling,
        (_, MemberState::Syncing) => Doing::WaitingForAssignment,
        _ => {
            let mut since_outside =
                standings.iter().rev().take_while(|it| it.value != MemberState::Outside);
            let was_member = since_outside.any(|it| matches!(it.value, MemberState::Member { .. }));
            if was_member { Doing::WaitingAtBarrier } else { Doing::Joining }
        }
    }
}
