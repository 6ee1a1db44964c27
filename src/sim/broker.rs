//! What the broker holds: the topics' logs, the groups' offsets, and their coordinators.

use super::coordinator::{self, Coordinator};
use super::wire::Address;
use crate::assign::Topic;
use crate::scenario::{GroupId, Micros, Plan, TopicId, TopicPartition};
use crate::trace::{PartitionLog, TopicLog};

/// One group's way through one partition.
#[derive(Debug, Clone, Copy, Default)]
pub struct Offsets {
    pub committed: Option<u64>,
    /// How far earlier holders got. Kafka does not keep this; below it, records are repeats.
    pub reached: u64,
    /// The last process to have looked the offset up, whose commits may not all be here yet.
    pub reader: Option<Address>,
}

pub struct Broker {
    pub logs: Vec<TopicLog>,
    /// One is taken out while it runs, so that it can reach the rest of the world.
    pub coordinators: Vec<Option<Box<dyn Coordinator>>>,
    /// By group, topic and number. The lists grow on demand, so a group costs only what it reads.
    offsets: Vec<Vec<Vec<Offsets>>>,
    /// For each topic, how many partitions start with offset 0 committed.
    precommitted: Vec<u32>,
}

impl Broker {
    pub fn new(plan: &Plan) -> Self {
        let groups = 0..plan.groups.len() as GroupId;
        Self {
            logs: plan.topics.iter().map(|topic| TopicLog::new(topic, plan)).collect(),
            coordinators: groups.map(|group| Some(coordinator::empty(group))).collect(),
            offsets: vec![Vec::new(); plan.groups.len()],
            precommitted: plan.precommitted_partitions(),
        }
    }

    pub fn log(&self, topic: TopicId) -> &TopicLog {
        &self.logs[topic as usize]
    }

    /// Every topic, as an assignor is given it.
    pub fn topics_at(&self, at_us: Micros) -> Vec<Topic<'_>> {
        let topics = self.logs.iter();
        topics.map(|log| Topic { name: &log.name, partitions: log.partitions_at(at_us) }).collect()
    }

    pub fn partition(&self, partition: TopicPartition) -> PartitionLog<'_> {
        self.log(partition.topic).partition(partition.number)
    }

    pub fn offsets(&mut self, group: GroupId, partition: TopicPartition) -> &mut Offsets {
        let (topic, number) = (partition.topic as usize, partition.number as usize);
        let of_group = &mut self.offsets[group as usize];
        if of_group.len() <= topic {
            of_group.resize(topic + 1, Vec::new());
        }
        let of_topic = &mut of_group[topic];
        while of_topic.len() <= number {
            let committed = (of_topic.len() < self.precommitted[topic] as usize).then_some(0);
            of_topic.push(Offsets { committed, reached: 0, reader: None });
        }
        &mut of_topic[number]
    }
}
