//! Kafka's partition assignors, and the producer's placing of keys: each a pure function.

mod claims;
mod group;
mod java;
mod keys;
mod loads;
mod mixed;
pub mod question;
mod quota;
mod stateless;
mod uniform;

use crate::scenario::{Assignor, ServerAssignor, TopicId, TopicPartition};
use claims::Claims;
use group::{Group, Owners, Seating};
pub use keys::partition_of_key;

/// A topic as the assignor knows it. Its place in the slice is its [`TopicId`].
#[derive(Debug, Clone, Copy)]
pub struct Topic<'a> {
    pub name: &'a str,
    pub partitions: u32,
}

/// What one member tells the assignor.
#[derive(Debug, Clone, Copy)]
pub struct Member<'a> {
    pub id: &'a str,
    pub instance_id: Option<&'a str>,
    /// Sorted, without repeats.
    pub topics: &'a [TopicId],
    /// What the member claims from an earlier assignment.
    pub owned: &'a [TopicPartition],
    /// The generation of that claim; the higher of two claims wins.
    pub generation: i32,
}

/// For each member, in the order given, its partitions, sorted.
pub type Assignment = Vec<Vec<TopicPartition>>;

/// What the leader of a classic group hands out in one generation.
///
/// [`Assignor::CooperativeSticky`] leaves out the partitions that must first be revoked; a second
/// call, without the claims on them, hands them out. Claims on unknown partitions are ignored.
pub fn assign(assignor: Assignor, topics: &[Topic], members: &[Member]) -> Assignment {
    let seating = match assignor {
        Assignor::Range | Assignor::RoundRobin => Seating::StaticFirst,
        Assignor::Sticky | Assignor::CooperativeSticky => Seating::ById,
    };
    let group = Group::new(topics, members, seating);
    let owners = match assignor {
        Assignor::Range => stateless::range(&group),
        Assignor::RoundRobin => stateless::round_robin(&group),
        Assignor::Sticky => sticky(&group, false),
        Assignor::CooperativeSticky => sticky(&group, true),
    };
    group.assignment(&owners)
}

/// The target assignment that the broker computes under KIP-848. `owned` is the previous target.
pub fn assign_on_server(
    assignor: ServerAssignor,
    topics: &[Topic],
    members: &[Member],
) -> Assignment {
    match assignor {
        ServerAssignor::Range => assign(Assignor::Range, topics, members),
        ServerAssignor::Uniform => {
            let group = Group::new(topics, members, Seating::ByHash);
            group.assignment(&uniform::assign(&group))
        }
    }
}

fn sticky(group: &Group, cooperative: bool) -> Owners {
    let claims = Claims::settle(group);
    let alike = group.subscribes_alike();
    let mut owners =
        if alike { quota::assign(group, &claims) } else { mixed::assign(group, &claims) };
    if cooperative && alike {
        claims.withhold_from_all_but_winners(&mut owners);
    } else if cooperative {
        claims.withhold_from_all_but_claimants(group, &mut owners);
    }
    owners
}
