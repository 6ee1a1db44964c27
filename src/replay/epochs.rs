//! What a real KIP-848 coordinator stored: epochs of the group, its target and its members.

use std::collections::VecDeque;

use super::line::Words;
use super::member::MemberView;
use super::player::Replay;
use crate::scenario::{ConsumerId, GroupId, GroupType, Protocol};
use crate::trace::{GroupState, TargetAssignment, Trigger};

#[derive(Debug, Default)]
pub struct Epochs {
    group: i32,
    target: i32,
    /// In order of joining. A dead process shares its name with its successor until it expires.
    members: Vec<MemberEpoch>,
    /// Joins and removals that are about to raise the group epoch.
    causes: VecDeque<Trigger>,
    /// The group has just been converted, and its generation is about to be stored as its epoch.
    is_converting: bool,
}

#[derive(Debug)]
struct MemberEpoch {
    consumer: ConsumerId,
    /// The epoch at which it has its whole target, if it has.
    settled_at: Option<i32>,
}

impl Epochs {
    pub fn note_removal(&mut self, consumer: ConsumerId, cause: Trigger) {
        if let Some(index) = self.members.iter().position(|member| member.consumer == consumer) {
            self.members.remove(index);
        }
        self.causes.push_back(cause);
    }

    fn state(&self) -> GroupState {
        if self.members.is_empty() {
            GroupState::Empty
        } else if self.group > self.target {
            GroupState::Assigning
        } else if self.members.iter().all(|member| member.settled_at == Some(self.target)) {
            GroupState::Stable { generation: self.group }
        } else {
            GroupState::Reconciling { epoch: self.target }
        }
    }
}

impl Replay<'_> {
    pub fn epoch_event(&mut self, group: GroupId, kind: &str, mut words: Words) -> Option<()> {
        let epochs = &mut self.groups[group as usize].epochs;
        match kind {
            "converted" => {
                let is_upgrade = words.word()? == "consumer";
                *epochs = Epochs { is_converting: is_upgrade, ..Epochs::default() };
                return Some(());
            }
            "group-epoch" if epochs.is_converting => epochs.group = words.generation()?,
            "target" if std::mem::take(&mut epochs.is_converting) => {
                epochs.target = words.generation()?
            }
            // The coordinator logs every JoinGroup, and not only a member's first.
            "classic-join"
                if epochs
                    .members
                    .iter()
                    .any(|it| Some(it.consumer) == words.clone().consumer()) => {}
            "admitted" | "classic-join" => {
                let consumer = words.consumer()?;
                epochs.members.push(MemberEpoch { consumer, settled_at: None });
                epochs.causes.push_back(Trigger::Joined(consumer));
            }
            "group-epoch" => {
                let is_round_open = epochs.group > epochs.target;
                epochs.group = words.generation()?;
                let cause = epochs.causes.pop_front();
                if !is_round_open {
                    let trigger = cause.or_else(|| self.change_of_topics())?;
                    self.begin_rebalance(group, trigger);
                }
            }
            "target" => {
                epochs.target = words.generation()?;
                let mut profiles = self.plan.profiles.iter().filter(|it| it.group == group);
                let assignor = profiles.find_map(|profile| match profile.protocol {
                    Protocol::Consumer(assignor) => Some(assignor),
                    Protocol::Classic => None,
                })?;
                let (epoch, members) = (epochs.target, epochs.members.len() as u32);
                let rebalance = self.recorder.group(group).rebalances.last_mut()?;
                rebalance.completed_us = Some(self.now_us);
                rebalance.target = Some(TargetAssignment { epoch, members, assignor });
            }
            "member-epoch" => {
                let (consumer, epoch) = (words.consumer()?, words.generation()?);
                if epochs.members.iter().all(|it| it.consumer != consumer) {
                    // Only a classic member, which a conversion brings along, is never admitted.
                    let profile =
                        &self.plan.profiles[self.members[consumer as usize].profile as usize];
                    (profile.protocol == Protocol::Classic).then_some(())?;
                    epochs.members.push(MemberEpoch { consumer, settled_at: None });
                }
                let member = epochs.members.iter_mut().rfind(|it| it.consumer == consumer)?;
                // A static member that has left for a while keeps its place, with epoch -2.
                if epoch > 0 {
                    member.settled_at = (words.word()? == "STABLE").then_some(epoch);
                }
            }
            _ => return None,
        }
        self.recorder.group_type(self.now_us, group, GroupType::Consumer);
        self.enter(group, self.groups[group as usize].epochs.state());
        Some(())
    }

    fn change_of_topics(&mut self) -> Option<Trigger> {
        let resubscribed = |member: &mut MemberView| std::mem::take(&mut member.resubscribed);
        match self.members.iter_mut().position(resubscribed) {
            Some(consumer) => Some(Trigger::SubscriptionChanged(consumer as ConsumerId)),
            None => self.grown_topic.map(Trigger::TopicGrew),
        }
    }
}
