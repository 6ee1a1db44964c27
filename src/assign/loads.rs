//! How many partitions each member has, and who has the fewest among one topic's subscribers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::group::{NOBODY, Seat};

pub struct Loads {
    counts: Vec<u32>,
    /// Load, then seat. An entry whose load is out of date is dropped when it surfaces.
    watched: BinaryHeap<Reverse<u64>>,
}

impl Loads {
    pub fn new(counts: Vec<u32>) -> Self {
        Self { counts, watched: BinaryHeap::new() }
    }

    pub fn of(&self, seat: Seat) -> u32 {
        self.counts[seat as usize]
    }

    /// Whether no owner of a topic has two more than one of its subscribers.
    pub fn is_level(&self, owners: &[Seat], subscribers: &[Seat]) -> bool {
        let least = subscribers.iter().map(|&seat| self.of(seat)).min().unwrap_or(0);
        owners.iter().all(|&seat| self.of(seat) <= least + 1)
    }

    /// Gives each free partition of a topic to the subscriber that is then the lightest.
    pub fn deal(&mut self, owners: &mut [Seat], subscribers: &[Seat]) {
        if owners.contains(&NOBODY) {
            self.watch(subscribers);
        }
        for owner in owners.iter_mut().filter(|owner| **owner == NOBODY) {
            *owner = self.lightest();
            self.add(*owner, 1);
        }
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

    fn entry(&self, seat: Seat) -> Reverse<u64> {
        Reverse(u64::from(self.of(seat)) << 32 | u64::from(seat))
    }
}
