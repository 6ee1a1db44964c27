//! How many partitions each member has, and who has the fewest among one topic's subscribers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::group::{NOBODY, Seat};

/// A load or a seat takes this much of a heap entry.
const FIELD_BITS: u32 = 21;

/// Which of two members with the same load counts as the lighter.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    BySeat,
    /// Whoever had less when the topic's turn began, then by seat.
    ByEarlierLoad,
}

pub struct Loads {
    counts: Vec<u32>,
    ties: Ties,
    /// All 0 under [`Ties::BySeat`].
    earlier_counts: Vec<u32>,
    /// Load, earlier load and seat. An entry whose load is out of date is dropped when it surfaces.
    watched: BinaryHeap<Reverse<u64>>,
}

impl Loads {
    pub fn new(counts: Vec<u32>, ties: Ties) -> Self {
        Self { earlier_counts: vec![0; counts.len()], counts, ties, watched: BinaryHeap::new() }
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
        if self.ties == Ties::ByEarlierLoad {
            self.earlier_counts.copy_from_slice(&self.counts);
        }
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
            let seat = top.0 as Seat % (1 << FIELD_BITS);
            if top == self.entry(seat) {
                return seat;
            }
            self.watched.pop();
        }
    }

    fn entry(&self, seat: Seat) -> Reverse<u64> {
        let fields = [self.of(seat), self.earlier_counts[seat as usize], seat];
        Reverse(fields.iter().fold(0, |entry, &field| entry << FIELD_BITS | u64::from(field)))
    }
}
