//! Sticky assignment when all members subscribe alike: everybody gets the same share, or one more.

use std::collections::VecDeque;

use super::claims::Claims;
use super::group::{Group, NOBODY, Owners, Seat};

pub fn assign(group: &Group, claims: &Claims) -> Owners {
    let mut owners = claims.winners.clone();
    if owners.is_empty() {
        return owners;
    }
    let share = (owners.len() / group.size()) as u32;
    let loads = allowances(group, &owners, share);
    keep_lowest_numbers(group, &mut owners, loads.clone());
    deal(group, &mut owners, loads, share);
    owners
}

/// How many of its partitions each member keeps. Hash order decides who may keep one extra.
fn allowances(group: &Group, owners: &[Seat], share: u32) -> Vec<u32> {
    let mut extras = owners.len() % group.size();
    let mut loads = group.loads(owners);
    for seat in group.seats_by_hash() {
        let load = &mut loads[seat as usize];
        if *load > share {
            *load = share + u32::from(extras > 0);
            extras = extras.saturating_sub(1);
        }
    }
    loads
}

/// Goes through partition 0 of every topic, then 1, and so on, so that members keep a mix of topics.
fn keep_lowest_numbers(group: &Group, owners: &mut [Seat], mut allowances: Vec<u32>) {
    let mut unvisited: Vec<_> = group.topics.iter().map(|&topic| group.slots(topic)).collect();
    while !unvisited.is_empty() {
        unvisited.retain_mut(|slots| {
            let Some(slot) = slots.next() else { return false };
            match allowances.get_mut(owners[slot] as usize) {
                Some(allowance) if *allowance > 0 => *allowance -= 1,
                _ => owners[slot] = NOBODY,
            }
            true
        });
    }
}

/// Deals to those short of their share; what is left goes to whoever had a full share first.
fn deal(group: &Group, owners: &mut [Seat], mut loads: Vec<u32>, share: u32) {
    let mut short: VecDeque<_> = group.seats().filter(|&s| loads[s as usize] < share).collect();
    let mut full: VecDeque<_> = group.seats().filter(|&s| loads[s as usize] == share).collect();
    for &topic in &group.topics {
        for owner in owners[group.slots(topic)].iter_mut().filter(|owner| **owner == NOBODY) {
            let seat = short.pop_front().or_else(|| full.pop_front());
            *owner = seat.expect("fewer partitions are left over than there are members");
            let load = &mut loads[*owner as usize];
            *load += 1;
            if *load < share {
                short.push_back(*owner);
            } else if *load == share {
                full.push_back(*owner);
            }
        }
    }
}
