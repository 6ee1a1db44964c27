//! What the leader of a classic group does: compute the assignment, and watch the partition counts
//! that it computed it from. With some clients the followers watch them too.

use std::rc::Rc;

use super::client::Client;
use crate::assign::{self, Member, Topic};
use crate::scenario::{Assignor, Micros, TopicId, TopicPartition};

use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::sim::wire::{Joined, MemberId, Subscription};
use crate::trace::{EventKind, Trigger};

#[derive(Debug, Default)]
pub struct Leadership {
    /// Empty for a member that does not react to partition counts.
    baseline: Vec<(TopicId, u32)>,
    /// When it has the metadata to assign from.
    pub ready_us: Micros,
}

impl Leadership {
    /// A follower is given no `members`.
    pub fn assume(
        members: &[(MemberId, Rc<Subscription>)],
        client: &mut Client,
        context: &mut Context,
    ) -> Self {
        if members.is_empty() && !client.rules.followers_watch_partitions {
            return Self::default();
        }
        let mut is_wanted = vec![false; context.plan.topics.len()];
        let others = members.iter().filter(|_| !client.rules.assigns_own_topics);
        let own = client.rules.followers_watch_partitions.then_some(&client.topics);
        for topics in others.map(|(_, subscription)| &subscription.topics).chain(own) {
            topics.iter().for_each(|&topic| is_wanted[topic as usize] = true);
        }
        if own.is_some() {
            // Or a leader could go on assigning from counts that a follower knows to be old.
            client.metadata.refresh(context.now_us);
        }
        let wanted =
            (0..).zip(is_wanted).filter_map(|(topic, is_wanted)| is_wanted.then_some(topic));
        let mut ready_us = context.now_us;
        if wanted.clone().any(|topic| !client.is_subscribed_to(topic)) {
            // It must ask about the others' topics, on the connection that it fetches on.
            ready_us = ready_us.max(client.poll_loop.disturb().leave_fetch_behind(context))
                + context.round_trip_us();
            client.metadata.refresh(context.now_us);
        }
        Self {
            ready_us,
            baseline: wanted
                .map(|topic| (topic, client.metadata.partitions(topic, context)))
                .collect(),
        }
    }

    pub fn assign(
        &self,
        joined: &Joined,
        client: &Client,
        context: &mut Context,
    ) -> Vec<(MemberId, Vec<TopicPartition>)> {
        if joined.members.is_empty() || joined.skips_assignment {
            return Vec::new();
        }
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
            .map(|(_, subscription)| match joined.assignor {
                Assignor::Sticky => {
                    Member { owned: &subscription.remembered, ..subscription.for_assignor() }
                }
                _ if client.rules.assigns_own_topics => {
                    Member { topics: &client.topics, ..subscription.for_assignor() }
                }
                _ => subscription.for_assignor(),
            })
            .collect();
        let assignment = assign::assign(joined.assignor, &topics, &members);
        context.work_steps += Context::assignment_steps(&topics, &members);
        joined.members.iter().map(|(id, _)| *id).zip(assignment).collect()
    }

    /// A reason to rejoin if a refresh has shown more partitions. If only the next one will, waits
    /// for that.
    pub fn check(&mut self, client: &mut Client, context: &mut Context) -> Option<Trigger> {
        let leader = client.address.consumer;
        for &(topic, assigned_from) in &self.baseline {
            let partitions = client.metadata.partitions(topic, context);
            if partitions != assigned_from {
                context.note(EventKind::MetadataRefreshed { consumer: leader, topic, partitions });
                *self = Self::default();
                return Some(Trigger::PartitionsAdded { leader, topic });
            }
            if context.broker.log(topic).partitions_at(context.now_us) != assigned_from {
                let refresh_us = client.metadata.next_refresh_us(context.now_us);
                client.set_timer(ConsumerTimer::Metadata, refresh_us);
            }
        }
        None
    }
}
