//! What will happen, in order of time.
//!
//! Within one microsecond, the order never depends on when a routine event was put here. So a
//! consumer can leave its routine events out, and put back those that are still to come.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::wire::{Address, CommitPurpose, MemberId, Reply, Request};
use crate::scenario::{ConsumerId, GroupId, Micros};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ConsumerTimer {
    /// The poll thread finishes what it is doing, or has a reason to wake.
    Thread,
    Heartbeat,
    /// The heartbeat thread checks `max.poll.interval.ms`.
    PollDeadline,
    /// The leader's next metadata refresh, set only when that will show a change.
    Metadata,
    /// KIP-848's background thread has the next stage of a reconciliation ready, or the classic
    /// heartbeat thread reads the reply to SyncGroup.
    Background,
    Thaw,
    Reconnect,
}

impl ConsumerTimer {
    pub const ALL: [Self; 7] = [
        Self::Thread,
        Self::Heartbeat,
        Self::PollDeadline,
        Self::Metadata,
        Self::Background,
        Self::Thaw,
        Self::Reconnect,
    ];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CoordinatorTimer {
    /// Set once and moved on when it fires, so that a heartbeat costs no timer.
    Session(MemberId),
    /// The initial delay, or the rebalance timeout of the join or the sync phase.
    Phase,
    /// The leader's assignment has been written to the offsets topic.
    Stored,
    /// In a consumer group: the member must have given its partitions up by now or, if it is
    /// classic, have joined or synced.
    Revocation(MemberId),
}

/// Alarms are never cancelled: their owner ignores one that it no longer expects.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Consumer(ConsumerId, ConsumerTimer),
    Coordinator(GroupId, CoordinatorTimer),
    /// A `slow` event is over, for one consumer or for all.
    SlowEnds(Option<ConsumerId>),
}

#[derive(Debug)]
pub enum Packet {
    Request { from: Address, group: GroupId, request: Request },
    Reply { to: Address, reply: Reply },
}

#[derive(Debug)]
pub enum Event {
    Alarm(Alarm),
    Packet(Packet),
}

/// The order of events within one microsecond.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    #[default]
    CommitArrives,
    PollThread,
    HeartbeatLeaves,
    HeartbeatArrives,
    /// A step of a controller.
    Step,
    /// Every other packet, in order of sending.
    Packet,
    Alarm,
}

impl Packet {
    fn bytes(&self) -> usize {
        let offsets = match self {
            Self::Request { request: Request::Commit(commit), .. } => &commit.offsets[..],
            _ => &[],
        };
        2 * size_of::<Self>() + size_of_val(offsets)
    }

    fn turn(&self) -> (Turn, ConsumerId) {
        match self {
            Self::Request { from, request: Request::Commit(_), .. } => {
                (Turn::CommitArrives, from.consumer)
            }
            Self::Request { from, request, .. } if !request.is_notable() => {
                (Turn::HeartbeatArrives, from.consumer)
            }
            Self::Reply {
                to,
                reply: Reply::Commit { purpose: CommitPurpose::Application, error: None, .. },
            } => (Turn::PollThread, to.consumer),
            _ => (Turn::Packet, 0),
        }
    }
}

#[derive(Debug, Default)]
pub struct Queue {
    alarms: BinaryHeap<Reverse<(Micros, Turn, Alarm)>>,
    /// By arrival, consumer and order of sending.
    routine: VecDeque<((Micros, Turn, ConsumerId), Packet)>,
    /// Latency is the same for all, so the other packets arrive in the order of sending.
    packets: VecDeque<(Micros, Packet)>,

    /// The latest turn to have begun.
    clock: (Micros, Turn),
    /// Counts a step for each packet that has had to make way for another.
    moved: u64,
    packet_bytes: usize,
    most_bytes: usize,
}

impl Queue {
    pub fn set(&mut self, at_us: Micros, alarm: Alarm) {
        let turn = match alarm {
            Alarm::Consumer(_, ConsumerTimer::Thread) => Turn::PollThread,
            Alarm::Consumer(_, ConsumerTimer::Heartbeat) => Turn::HeartbeatLeaves,
            _ => Turn::Alarm,
        };
        self.alarms.push(Reverse((at_us, turn, alarm)));
        self.weigh();
    }

    pub fn send(&mut self, arrives_us: Micros, packet: Packet) {
        self.packet_bytes += packet.bytes();
        match packet.turn() {
            (Turn::Packet, _) => self.packets.push_back((arrives_us, packet)),
            (turn, consumer) => {
                let key = (arrives_us, turn, consumer);
                let place = self.routine.partition_point(|it| it.0 <= key);
                self.moved += (place.min(self.routine.len() - place)
                    + (self.routine.len() / 1_000).min(40)) as u64;
                self.routine.insert(place, (key, packet));
            }
        }
        self.weigh();
    }

    fn weigh(&mut self) {
        let alarm_bytes = self.alarms.capacity() * size_of::<(Micros, Turn, Alarm)>();
        self.most_bytes = self.most_bytes.max(alarm_bytes + self.packet_bytes);
    }

    /// The steps that keeping order has cost. A queue too long for the cache slows every packet.
    pub fn work_steps(&self) -> u64 {
        self.moved
    }

    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// The last microsecond whose events of this turn have all happened.
    pub fn done_us(&self, turn: Turn) -> Option<Micros> {
        self.clock.0.checked_sub(u64::from(self.clock.1 <= turn))
    }

    /// The next event, if it comes before `limit`. If none does, the clock moves on to `limit`.
    pub fn pop_before(&mut self, limit: (Micros, Turn)) -> Option<(Micros, Event)> {
        let alarm = self.alarms.peek().map_or(limit, |&Reverse((at_us, turn, _))| (at_us, turn));
        let routine = self.routine.front().map_or(limit, |(key, _)| (key.0, key.1));
        let packet = self.packets.front().map_or(limit, |&(at_us, _)| (at_us, Turn::Packet));
        let next = alarm.min(routine).min(packet).min(limit);
        self.clock = self.clock.max(next);
        let packet = match next {
            _ if next == limit => return None,
            _ if next == routine => self.routine.pop_front()?.1,
            _ if next == packet => self.packets.pop_front()?.1,
            _ => return Some((next.0, Event::Alarm(self.alarms.pop()?.0.2))),
        };
        self.packet_bytes -= packet.bytes();
        Some((next.0, Event::Packet(packet)))
    }
}
