//! Sticky assignment when subscriptions differ.
//!
//! Members keep what they may, free partitions go to the least loaded subscriber, and partitions
//! then move downhill until no owner has two more than another subscriber of the same topic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::claims::Claims;
use super::group::{Group, NOBODY, Owners, Seat, sorted};
use crate::scenario::TopicId;

pub fn assign(group: &Group, claims: &Claims) -> Owners {
    // Topics with few subscribers go first, while those few still have room.
    let choice = |topic| group.subscribers(topic).len();
    let topics = sorted(group.topics.clone(), &|a, b| choice(a).cmp(&choice(b)));

    let mut owners = claims.winners.clone();
    let mut unsubscribed = false;
    for &topic in &topics {
        for owner in &mut owners[group.slots(topic)] {
            if *owner != NOBODY && !group.subscribes(*owner, topic) {
                *owner = NOBODY;
                unsubscribed = true;
            }
        }
    }
    let free: Vec<bool> = owners.iter().map(|&owner| owner == NOBODY).collect();

    let mut loads = Loads::new(group.loads(&owners));
    for &topic in &topics {
        loads.watch(group.subscribers(topic));
        for slot in group.slots(topic).filter(|&slot| free[slot]) {
            owners[slot] = loads.lightest();
            loads.add(owners[slot], 1);
        }
    }

    let mut scales = Scales {
        group,
        homes: owners.clone(),
        sent_away: vec![Vec::new(); group.size()],
        former_owners: former_owners(group),
        owners,
        loads,
    };
    // Moving a partition that was free anyway costs nothing, so try that first.
    if !unsubscribed {
        scales.level(&topics, &|slot| free[slot]);
    }
    scales.level(&topics, &|_| true);
    scales.owners
}

/// For each slot, the latest claimant among the members that missed the last generation.
fn former_owners(group: &Group) -> Owners {
    let generation = |seat| group.member(seat).generation;
    let current = group.seats().map(generation).max();
    let mut former = group.unowned();
    for seat in group.seats().filter(|&seat| Some(generation(seat)) < current) {
        for slot in group.claimed_slots(seat) {
            if former[slot] == NOBODY || generation(former[slot]) < generation(seat) {
                former[slot] = seat;
            }
        }
    }
    former
}

struct Scales<'a> {
    group: &'a Group<'a>,
    owners: Owners,
    loads: Loads,
    /// The owners before levelling.
    homes: Owners,
    /// For each seat, the slots that have left their home there.
    sent_away: Vec<Vec<usize>>,
    former_owners: Owners,
}

impl Scales<'_> {
    /// Ends because every move lowers the sum of the squared loads.
    fn level(&mut self, topics: &[TopicId], movable: &dyn Fn(usize) -> bool) {
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for &topic in topics {
                self.loads.watch(self.group.subscribers(topic));
                for slot in self.group.slots(topic).filter(|&slot| movable(slot)) {
                    if let Some(taker) = self.taker(topic, slot) {
                        self.shift(topic, slot, taker);
                        moved = true;
                    }
                }
            }
        }
    }

    /// Who would even out the loads by taking this slot.
    fn taker(&mut self, topic: TopicId, slot: usize) -> Option<Seat> {
        let lightest = self.loads.lightest();
        let evens = |seat| self.loads.of(seat) + 1 < self.loads.of(self.owners[slot]);
        let former = self.former_owners[slot];
        if former != NOBODY && evens(former) && self.group.subscribes(former, topic) {
            Some(former)
        } else {
            evens(lightest).then_some(lightest)
        }
    }

    /// Shifts one unit of load, undoing an earlier move rather than have two members trade
    /// partitions of one topic.
    fn shift(&mut self, topic: TopicId, slot: usize, taker: Seat) {
        let (giver, home) = (self.owners[slot], self.homes[slot]);
        self.loads.add(giver, -1);
        self.loads.add(taker, 1);

        let slots = self.group.slots(topic);
        let returnable = |other: &&usize| slots.contains(other) && self.owners[**other] == home;
        if let Some(&other) = self.sent_away[taker as usize].iter().find(returnable) {
            self.owners[other] = taker;
            self.owners[slot] = home;
        } else {
            self.owners[slot] = taker;
            if giver == home {
                self.sent_away[home as usize].push(slot);
            }
        }
    }
}

/// Every member's load, and the lightest among the subscribers of the topic in hand.
pub struct Loads {
    counts: Vec<u32>,
    /// Load and seat. An entry whose load is out of date is dropped when it surfaces.
    watched: BinaryHeap<Reverse<u64>>,
}

impl Loads {
    pub fn new(counts: Vec<u32>) -> Self {
        Self { counts, watched: BinaryHeap::new() }
    }

    pub fn of(&self, seat: Seat) -> u32 {
        self.counts[seat as usize]
    }

    fn entry(&self, seat: Seat) -> Reverse<u64> {
        Reverse(u64::from(self.of(seat)) << 32 | u64::from(seat))
    }

    pub fn watch(&mut self, seats: &[Seat]) {
        self.watched = seats.iter().map(|&seat| self.entry(seat)).collect();
    }

    /// `seat` must be watched.
    pub fn add(&mut self, seat: Seat, change: i32) {
        self.counts[seat as usize] = self.of(seat).wrapping_add_signed(change);
        self.watched.push(self.entry(seat));
    }

    pub fn lightest(&mut self) -> Seat {
        loop {
            let top = *self.watched.peek().expect("every watched seat has a current entry");
            let seat = top.0 as Seat;
            if top == self.entry(seat) {
                return seat;
            }
            self.watched.pop();
        }
    }
}
