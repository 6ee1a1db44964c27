//! Whose word counts when members say what they owned, and what a cooperative round holds back.

use std::cmp::Ordering;

use super::group::{Group, NOBODY, Owners, Seat};

pub struct Claims {
    /// For each slot, the only claimant of the highest generation.
    pub winners: Owners,
    /// For each slot, whether anybody claims it. Claims of one generation cancel each other.
    claimed: Vec<bool>,
}

impl Claims {
    pub fn settle(group: &Group) -> Self {
        let mut winners = group.unowned();
        let mut newest: Vec<Option<i32>> = vec![None; group.slot_count()];
        for seat in group.seats() {
            let generation = Some(group.member(seat).generation);
            for slot in group.claimed_slots(seat) {
                match generation.cmp(&newest[slot]) {
                    Ordering::Greater => (winners[slot], newest[slot]) = (seat, generation),
                    Ordering::Equal if winners[slot] != seat => winners[slot] = NOBODY,
                    _ => {}
                }
            }
        }
        Self { winners, claimed: newest.iter().map(Option::is_some).collect() }
    }

    /// Kafka's rule when all subscribe alike: a claimed partition stays put or waits a round.
    pub fn withhold_from_all_but_winners(&self, owners: &mut [Seat]) {
        for (slot, owner) in owners.iter_mut().enumerate() {
            if self.claimed[slot] && *owner != self.winners[slot] {
                *owner = NOBODY;
            }
        }
    }

    /// Kafka's rule otherwise: even an outdated claim lets the new owner have it at once.
    pub fn withhold_from_all_but_claimants(&self, group: &Group, owners: &mut [Seat]) {
        let mut waits = self.claimed.clone();
        for seat in group.seats() {
            for slot in group.claimed_slots(seat) {
                waits[slot] &= owners[slot] != seat;
            }
        }
        for (owner, _) in owners.iter_mut().zip(waits).filter(|(_, waits)| *waits) {
            *owner = NOBODY;
        }
    }
}
