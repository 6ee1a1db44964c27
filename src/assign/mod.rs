//! Kafka's partition assignors, each a pure function.

use crate::scenario::{TopicId, TopicPartition};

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
