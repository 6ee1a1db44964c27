//! What only the leader of a classic group does: compute the assignment, and watch the partition
//! counts that it computed it from.

use super::client::Client;
use crate::assign::{self, Member, Topic};
use crate::scenario::{Assignor, TopicId, TopicPartition};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::sim::wire::{Joined, MemberId};
use crate::trace::{Trigger, What};

#[derive(Debug, Default)]
pub struct Leadership {
    /// Empty for a follower, which does not react to partition counts.
    baseline: Vec<(TopicId, u32)>,
}

impl Leadership {
    pub fn assume(joined: &Joined, client: &mut Client, context: &mut Context) -> Self {
        let mut is_wanted = vec![false; context.plan.topics.len()];
        for (_, subscription) in &joined.members {
            context.steps += subscription.topics.len() as u64;
            subscription.topics.iter().for_each(|&topic| is_wanted[topic as usize] = true);
        }
        let wanted =
            (0..).zip(is_wanted).filter_map(|(topic, is_wanted)| is_wanted.then_some(topic));
        if wanted.clone().any(|topic| !client.is_subscribed_to(topic)) {
            client.metadata.refresh(context.now_us);
        }
        Self {
            baseline: wanted
                .map(|topic| (topic, client.metadata.partitions(topic, context)))
                .collect(),
        }
    }

    pub fn assign(
        &self,
        joined: &Joined,
        context: &mut Context,
    ) -> Vec<(MemberId, Vec<TopicPartition>)> {
        let mut topics: Vec<Topic<'_>> = context
            .plan
            .topics
            .iter()
            .map(|topic| Topic { name: &topic.name, partitions: 0 })
            .collect();
        for &(topic, partitions) in &self.baseline {
            topics[topic as usize].partitions = partitions;
        }
        let members: Vec<Member<'_>> = (joined.members.iter())
            .map(|(_, subscription)| Member {
                id: &subscription.id,
                instance_id: None,
                topics: &subscription.topics,
                owned: match joined.assignor {
                    Assignor::Sticky => &subscription.remembered,
                    _ => &subscription.owned,
                },
                generation: subscription.generation,
            })
            .collect();
        let assignment = assign::assign(joined.assignor, &topics, &members);
        joined.members.iter().map(|(id, _)| *id).zip(assignment).collect()
    }

    /// A reason to rejoin if a refresh has shown more partitions. If only the next one will, waits
    /// for that.
    pub fn check(&mut self, client: &mut Client, context: &mut Context) -> Option<Trigger> {
        context.steps += self.baseline.len() as u64;
        let leader = client.address.consumer;
        for &(topic, assigned_from) in &self.baseline {
            let partitions = client.metadata.partitions(topic, context);
            if partitions != assigned_from {
                context.note(What::MetadataRefreshed { consumer: leader, topic, partitions });
                *self = Self::default();
                return Some(Trigger::PartitionsAdded { leader, topic });
            }
            if context.recorder.log(topic).partitions_at(context.now_us) != assigned_from {
                let refresh_us = client.metadata.next_refresh_us(context.now_us);
                client.set_timer(ConsumerTimer::Metadata, refresh_us, context);
            }
        }
        None
    }
}
