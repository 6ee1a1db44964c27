//! A group with its names turned into dense numbers, so that assignors only handle integers.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Assignment, Member, Topic, java};
use crate::scenario::{TopicId, TopicPartition};

/// A member's place in the order in which the assignor serves members.
pub type Seat = u32;
pub const NOBODY: Seat = Seat::MAX;

/// The owner of each slot. Slots number the partitions of all topics, one topic after another.
pub type Owners = Vec<Seat>;

#[derive(Clone, Copy, PartialEq)]
pub enum Seating {
    ById,
    /// Static members by instance id, then the others by member id.
    StaticFirst,
    /// As a Java `HashMap` keyed by member id iterates, when it was filled in the order given.
    ByHash,
}

impl Seating {
    /// Indices into `members`.
    fn order(self, members: &[Member]) -> Vec<u32> {
        let indices = (0..members.len() as u32).collect();
        if self == Self::ByHash {
            let bucket = |member: &Member| java::bucket(member.id, members.len());
            let buckets: Vec<_> = members.iter().map(bucket).collect();
            return sorted(indices, &|a, b| buckets[a as usize].cmp(&buckets[b as usize]));
        }
        sorted(indices, &|a, b| {
            let (a, b) = (&members[a as usize], &members[b as usize]);
            match (self, a.instance_id, b.instance_id) {
                (Self::StaticFirst, Some(a), Some(b)) => java::compare(a, b),
                (Self::StaticFirst, Some(_), None) => Ordering::Less,
                (Self::StaticFirst, None, Some(_)) => Ordering::Greater,
                _ => java::compare(a.id, b.id),
            }
        })
    }
}

pub struct Group<'a> {
    members: &'a [Member<'a>],
    /// For each seat, its index in `members`.
    seated: Vec<u32>,
    /// For each topic its first slot, then the number of slots. Unsubscribed topics have none.
    first_slots: Vec<usize>,
    /// The topics that somebody subscribes to, by name.
    pub topics: Vec<TopicId>,
    /// For each topic, in order. One list serves all topics if all members subscribe alike.
    subscribers: Vec<Vec<Seat>>,
    alike: bool,
}

impl<'a> Group<'a> {
    pub fn new(topics: &[Topic], members: &'a [Member<'a>], seating: Seating) -> Self {
        let seated = seating.order(members);
        let alike = members.iter().all(|member| member.topics == members[0].topics);
        let (subscribed, subscribers) = if alike {
            let subscribed = members.first().map_or(Vec::new(), |member| member.topics.to_vec());
            (subscribed, vec![(0..members.len() as Seat).collect()])
        } else {
            let mut subscribers = vec![Vec::new(); topics.len()];
            for (seat, &index) in (0..).zip(&seated) {
                for &topic in members[index as usize].topics {
                    subscribers[topic as usize].push(seat);
                }
            }
            let all = 0..topics.len() as TopicId;
            (all.filter(|&topic| !subscribers[topic as usize].is_empty()).collect(), subscribers)
        };

        let mut first_slots = vec![0; topics.len() + 1];
        for &topic in &subscribed {
            first_slots[topic as usize + 1] = topics[topic as usize].partitions as usize;
        }
        for topic in 0..topics.len() {
            first_slots[topic + 1] += first_slots[topic];
        }

        let by_name = |a, b| java::compare(topics[a as usize].name, topics[b as usize].name);
        let topics = sorted(subscribed, &by_name);
        Self { members, seated, first_slots, topics, subscribers, alike }
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn member(&self, seat: Seat) -> &Member<'a> {
        &self.members[self.seated[seat as usize] as usize]
    }

    pub fn seats(&self) -> Range<Seat> {
        0..self.size() as Seat
    }

    /// The seats in the order of [`Seating::ByHash`].
    pub fn seats_by_hash(&self) -> Vec<Seat> {
        let mut seats = vec![0; self.size()];
        for (seat, &index) in (0..).zip(&self.seated) {
            seats[index as usize] = seat;
        }
        Seating::ByHash.order(self.members).iter().map(|&index| seats[index as usize]).collect()
    }

    pub fn subscribes_alike(&self) -> bool {
        self.alike
    }

    /// Never empty for one of [`Self::topics`].
    pub fn subscribers(&self, topic: TopicId) -> &[Seat] {
        &self.subscribers[if self.alike { 0 } else { topic as usize }]
    }

    pub fn subscribes(&self, seat: Seat, topic: TopicId) -> bool {
        self.member(seat).topics.binary_search(&topic).is_ok()
    }

    pub fn slot_count(&self) -> usize {
        self.first_slots[self.first_slots.len() - 1]
    }

    pub fn slots(&self, topic: TopicId) -> Range<usize> {
        self.first_slots[topic as usize]..self.first_slots[topic as usize + 1]
    }

    /// The slots that a member claims, without those that nobody can be given.
    pub fn claimed_slots(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let owned = self.member(seat).owned.iter();
        owned
            .filter(|partition| (partition.topic as usize) < self.first_slots.len() - 1)
            .filter_map(|partition| self.slots(partition.topic).nth(partition.number as usize))
    }

    pub fn unowned(&self) -> Owners {
        vec![NOBODY; self.slot_count()]
    }

    /// Frees the slots whose owners no longer subscribe to them, and says whether there were any.
    pub fn release_unsubscribed(&self, owners: &mut [Seat]) -> bool {
        let mut released = false;
        // For each seat, the latest topic that it was seen to subscribe to.
        let mut marks = vec![TopicId::MAX; self.size()];
        for &topic in &self.topics {
            self.subscribers(topic).iter().for_each(|&seat| marks[seat as usize] = topic);
            for owner in &mut owners[self.slots(topic)] {
                if *owner != NOBODY && marks[*owner as usize] != topic {
                    (*owner, released) = (NOBODY, true);
                }
            }
        }
        released
    }

    /// How many slots each seat has.
    pub fn loads(&self, owners: &[Seat]) -> Vec<u32> {
        let mut loads = vec![0; self.size()];
        for &seat in owners.iter().filter(|&&seat| seat != NOBODY) {
            loads[seat as usize] += 1;
        }
        loads
    }

    pub fn assignment(&self, owners: &[Seat]) -> Assignment {
        let mut assignment = vec![Vec::new(); self.size()];
        for (&index, load) in self.seated.iter().zip(self.loads(owners)) {
            assignment[index as usize].reserve_exact(load as usize);
        }
        for topic in 0..self.first_slots.len() as TopicId - 1 {
            for (number, &seat) in (0..).zip(&owners[self.slots(topic)]) {
                if seat != NOBODY {
                    let index = self.seated[seat as usize];
                    assignment[index as usize].push(TopicPartition { topic, number });
                }
            }
        }
        assignment
    }
}

/// A stable sort, compiled once for every caller to keep the browser's download small.
pub fn sorted(mut items: Vec<u32>, compare: &dyn Fn(u32, u32) -> Ordering) -> Vec<u32> {
    items.sort_by(|&a, &b| compare(a, b));
    items
}
