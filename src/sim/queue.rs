//! What will happen, in order of time, and in order of scheduling within one microsecond.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::budget;
use super::wire::{Address, MemberId, Reply, Request};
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
    /// KIP-848's background thread has the next stage of a reconciliation ready.
    Background,
    Thaw,
    Reconnect,
}

impl ConsumerTimer {
    pub const COUNT: usize = Self::Reconnect as usize + 1;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CoordinatorTimer {
    /// Set once and moved on when it fires, so that a heartbeat costs no timer.
    Session(MemberId),
    /// The initial delay, or the rebalance timeout of the join or the sync phase.
    Phase,
    /// KIP-848: the member must have given its partitions up by now.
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

/// Time, then the order of scheduling.
type Turn = (Micros, u32);

const NEVER: Turn = (Micros::MAX, 0);

/// Alarms of a kind that is mostly set a fixed interval ahead, and so arrives almost in order.
#[derive(Debug, Default)]
struct Line(VecDeque<(Turn, Alarm)>);

impl Line {
    const MOST_OVERTAKEN: usize = 8;

    /// False if the alarm belongs too far from the end.
    fn join(&mut self, turn: Turn, alarm: Alarm) -> bool {
        let last = self.0.iter().rev().take(Self::MOST_OVERTAKEN);
        let overtaken = last.take_while(|(other, _)| *other > turn).count();
        if overtaken < Self::MOST_OVERTAKEN {
            self.0.insert(self.0.len() - overtaken, (turn, alarm));
        }
        overtaken < Self::MOST_OVERTAKEN
    }

    fn next_turn(&self) -> Turn {
        self.0.front().map_or(NEVER, |(turn, _)| *turn)
    }
}

#[derive(Debug, Default)]
pub struct Queue {
    alarms: BinaryHeap<Reverse<(Turn, Alarm)>>,
    /// These two spare the heap nearly all of a large group's alarms.
    heartbeats: Line,
    wakings: Line,
    /// Latency is the same for all, so packets arrive in the order of sending.
    packets: VecDeque<(Turn, Packet)>,
    /// The budget of steps stops a run long before this overflows.
    scheduled: u32,
    /// The most that have waited at once. Growing past that is charged as a trace's entry is.
    most_alarms: usize,
    most_packets: usize,
    effort: u64,
}

impl Queue {
    fn turn(&mut self, at_us: Micros) -> Turn {
        self.scheduled += 1;
        (at_us, self.scheduled)
    }

    pub fn set(&mut self, at_us: Micros, alarm: Alarm) {
        let turn = self.turn(at_us);
        let is_in_line = match alarm {
            Alarm::Consumer(_, ConsumerTimer::Heartbeat) => self.heartbeats.join(turn, alarm),
            Alarm::Consumer(_, ConsumerTimer::Thread) => self.wakings.join(turn, alarm),
            _ => false,
        };
        if !is_in_line {
            self.alarms.push(Reverse((turn, alarm)));
        }
        if self.alarms.len() + self.heartbeats.0.len() + self.wakings.0.len() > self.most_alarms {
            self.most_alarms += 1;
            self.effort += budget::STORED_ENTRY;
        }
    }

    pub fn send(&mut self, arrives_us: Micros, packet: Packet) {
        let turn = self.turn(arrives_us);
        if self.packets.len() == self.most_packets {
            let offsets = match &packet {
                Packet::Request { request: Request::Commit(commit), .. } => commit.offsets.len(),
                _ => 0,
            };
            self.most_packets += 1;
            self.effort += budget::STORED_ENTRY * (4 + offsets as u64) / 2;
        }
        self.packets.push_back((turn, packet));
    }

    /// The steps that its memory counts for.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// The next event, if it comes before `limit_us`.
    pub fn pop_before(&mut self, limit_us: Micros) -> Option<(Micros, Event)> {
        let alarm_turn = self.alarms.peek().map_or(NEVER, |Reverse((turn, _))| *turn);
        let packet_turn = self.packets.front().map_or(NEVER, |(turn, _)| *turn);
        let is_heartbeat_first = self.heartbeats.next_turn() < self.wakings.next_turn();
        let line = if is_heartbeat_first { &mut self.heartbeats } else { &mut self.wakings };
        let turn @ (at_us, _) = alarm_turn.min(packet_turn).min(line.next_turn());
        if at_us >= limit_us {
            return None;
        }
        let event = if turn == packet_turn {
            Event::Packet(self.packets.pop_front()?.1)
        } else if turn == alarm_turn {
            Event::Alarm(self.alarms.pop()?.0.1)
        } else {
            Event::Alarm(line.0.pop_front()?.1)
        };
        Some((at_us, event))
    }
}
