//! The broker's `uniform` assignor. Seats are in hash order, which is how the broker visits members.

use std::collections::BinaryHeap;

use super::claims::Claims;
use super::group::{Group, Owners, Seat, sorted};
use super::loads::{Loads, Ties};
use crate::scenario::TopicId;

/// The broker gives up levelling after this many passes over the topics.
const MAX_PASSES: usize = 16;

pub fn assign(group: &Group) -> Owners {
    let mut owners = Claims::settle(group).winners;
    if owners.is_empty() {
        return owners;
    }
    if group.subscribes_alike() {
        share_equally(group, &mut owners);
    } else {
        level(group, &mut owners);
    }
    owners
}

/// Members keep their first partitions, and are filled up with consecutive runs of the others.
fn share_equally(group: &Group, owners: &mut [Seat]) {
    let mut room = quotas(&group.loads(owners), owners.len());
    let (mut free, mut surplus) = (Vec::new(), Vec::new());
    for slot in group.topics.iter().flat_map(|&topic| group.slots(topic)) {
        match room.get_mut(owners[slot] as usize) {
            None => free.push(slot as u32),
            Some(0) => surplus.push(slot as u32),
            Some(room) => *room -= 1,
        }
    }
    free.extend(sorted(surplus, &|a, b| owners[a as usize].cmp(&owners[b as usize])));
    let takers = group.seats().flat_map(|seat| (0..room[seat as usize]).map(move |_| seat));
    for (slot, taker) in free.into_iter().zip(takers) {
        owners[slot as usize] = taker;
    }
}

/// A partition beyond the equal share stays with who has one; the last members get those left.
fn quotas(loads: &[u32], partitions: usize) -> Vec<u32> {
    let share = (partitions / loads.len()) as u32;
    let mut extras = partitions % loads.len();
    let quota = |(seat, &load): (usize, &u32)| {
        let extra = extras > 0 && (load > share || extras == loads.len() - seat);
        extras -= usize::from(extra);
        share + u32::from(extra)
    };
    loads.iter().enumerate().map(quota).collect()
}

fn level(group: &Group, owners: &mut [Seat]) {
    // Topics that weigh most on each subscriber go first.
    let size = |topic| (group.slots(topic).len() as u64, group.subscribers(topic).len() as u64);
    let topics = sorted(group.topics.clone(), &|a, b| {
        let ((a_slots, a_seats), (b_slots, b_seats)) = (size(a), size(b));
        (b_slots * a_seats, a_seats).cmp(&(a_slots * b_seats, b_seats))
    });

    group.release_unsubscribed(owners);
    let mut loads = Loads::new(group.loads(owners), Ties::ByEarlierLoad);
    for &topic in &topics {
        loads.deal(&mut owners[group.slots(topic)], group.subscribers(topic));
    }
    for _ in 0..MAX_PASSES {
        let mut moved = false;
        for &topic in &topics {
            moved |= level_topic(group, topic, &mut owners[group.slots(topic)], &mut loads);
        }
        if !moved {
            break;
        }
    }
}

/// The heaviest owner hands its last partition to the lightest subscriber, for as long as it helps.
fn level_topic(group: &Group, topic: TopicId, owners: &mut [Seat], loads: &mut Loads) -> bool {
    if loads.is_level(owners, group.subscribers(topic)) {
        return false;
    }
    loads.watch(group.subscribers(topic));

    // Each offer carries the load that its owner will have when the offer's turn comes.
    let mut offered = vec![0; group.size()];
    let offer = |number: usize| {
        let seat = owners[number];
        offered[seat as usize] += 1;
        (loads.of(seat) + 1 - offered[seat as usize], loads.of(seat), seat, number)
    };
    let mut offers: BinaryHeap<_> = (0..owners.len()).rev().map(offer).collect();

    while let Some((load, _, giver, number)) = offers.pop() {
        let taker = loads.lightest();
        if load <= loads.of(taker) + 1 {
            break;
        }
        owners[number] = taker;
        loads.add(giver, -1);
        loads.add(taker, 1);
    }
    true
}
