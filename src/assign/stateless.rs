//! The assignors that take no notice of who owned what.

use super::group::{Group, Owners};

/// Each topic on its own, in contiguous blocks; the first subscribers get the longer ones.
pub fn range(group: &Group) -> Owners {
    let mut owners = group.unowned();
    for &topic in &group.topics {
        let subscribers = group.subscribers(topic);
        let slots = group.slots(topic);
        let (share, extras) = (slots.len() / subscribers.len(), slots.len() % subscribers.len());
        let mut start = slots.start;
        for (place, &seat) in subscribers.iter().enumerate().take(slots.len()) {
            let end = start + share + usize::from(place < extras);
            owners[start..end].fill(seat);
            start = end;
        }
    }
    owners
}

/// Deals like cards. The turn carries on from topic to topic and skips those not subscribed.
pub fn round_robin(group: &Group) -> Owners {
    let mut owners = group.unowned();
    let mut turn = 0;
    for &topic in &group.topics {
        let subscribers = group.subscribers(topic);
        let served = subscribers.partition_point(|&seat| seat < turn);
        let takers = subscribers[served..].iter().chain(subscribers.iter().cycle());
        for (slot, &seat) in group.slots(topic).zip(takers) {
            owners[slot] = seat;
            turn = seat + 1;
        }
    }
    owners
}
