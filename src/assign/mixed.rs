//! Sticky assignment when subscriptions differ.
//!
//! Members keep what they may, free partitions go to the least loaded subscriber, and partitions
//! then move downhill until no owner has two more than another subscriber of the same topic.

use super::claims::Claims;
use super::group::{Group, NOBODY, Owners, Seat, sorted};
use super::loads::{Loads, Ties};
use crate::scenario::TopicId;

pub fn assign(group: &Group, claims: &Claims) -> Owners {
    // Topics with few subscribers go first, while those few still have room.
    let choice = |topic| group.subscribers(topic).len();
    let topics = sorted(group.topics.clone(), &|a, b| choice(a).cmp(&choice(b)));

    let mut owners = claims.winners.clone();
    let unsubscribed = group.release_unsubscribed(&mut owners);
    let free: Vec<bool> = owners.iter().map(|&owner| owner == NOBODY).collect();

    let mut loads = Loads::new(group.loads(&owners), Ties::BySeat);
    for &topic in &topics {
        loads.deal(&mut owners[group.slots(topic)], group.subscribers(topic));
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
                let (slots, subscribers) = (self.group.slots(topic), self.group.subscribers(topic));
                if self.loads.is_level(&self.owners[slots.clone()], subscribers) {
                    continue;
                }
                self.loads.watch(subscribers);
                for slot in slots.filter(|&slot| movable(slot)) {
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
