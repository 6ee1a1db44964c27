//! What the real coordinator logged and stored.

use super::epochs::Epochs;
use super::line::Words;
use super::player::Replay;
use crate::scenario::{Assignor, ConsumerId, GroupId, GroupType};
use crate::trace::{
    Barrier, BarrierEnd, Change, EventKind, GroupState, Rebalance, Removal, Silence, Span, Trigger,
};

#[derive(Debug, Default)]
pub struct GroupView {
    pub epochs: Epochs,
    /// The winner of the latest vote.
    pub assignor: Option<Assignor>,
    latest_removal: Option<(ConsumerId, Removal)>,
    /// The latest thing that a barrier may have waited for.
    latest_arrival: Option<BarrierEnd>,
    /// False until the first barrier after Empty has opened.
    has_members: bool,
}

impl GroupView {
    pub fn note_join(&mut self, consumer: ConsumerId) {
        self.latest_arrival = Some(BarrierEnd::Joined(consumer));
    }
}

impl Replay<'_> {
    pub fn coordinator_event(
        &mut self,
        group: GroupId,
        kind: &str,
        mut words: Words,
    ) -> Option<()> {
        match kind {
            "committed" => {
                let partition = self.partition_of(group, &mut words)?;
                self.recorder.commit(self.now_us, group, &[(partition, words.offset()?)]);
            }
            "removed" => self.remove(group, words)?,
            "preparing" => {
                let trigger = self.trigger(group, words)?;
                self.begin_rebalance(group, trigger);
                // A group that has just been converted has members, though no barrier has opened.
                let view = &mut self.groups[group as usize];
                view.has_members |= matches!(trigger, Trigger::Removed(..));
                self.recorder.group_type(self.now_us, group, GroupType::Classic);
                self.enter(group, GroupState::PreparingRebalance);
            }
            "barrier" => self.open_barrier(group, words.generation()?, words.count()?)?,
            "stable" => {
                let generation = words.generation()?;
                let rebalance = self.recorder.group(group).rebalances.last_mut()?;
                rebalance.completed_us = Some(self.now_us);
                let barrier = rebalance.barrier.as_mut()?;
                barrier.leader = Some(words.consumer()?);
                barrier.assignor = self.groups[group as usize].assignor;
                self.enter(group, GroupState::Stable { generation });
            }
            _ => self.epoch_event(group, kind, words)?,
        }
        Some(())
    }

    pub fn enter(&mut self, group: GroupId, state: GroupState) {
        Change::push(&mut self.recorder.group(group).states, self.now_us, state);
    }

    pub fn begin_rebalance(&mut self, group: GroupId, trigger: Trigger) {
        let rebalance = Rebalance {
            started_us: self.now_us,
            trigger,
            barrier: None,
            completed_us: None,
            target: None,
        };
        self.recorder.group(group).rebalances.push(rebalance);
    }

    fn trigger(&self, group: GroupId, mut words: Words) -> Option<Trigger> {
        match words.word()? {
            "joined" => words.consumer().map(Trigger::Joined),
            "rejoined" => words.consumer().map(|consumer| self.reason_to_rejoin(consumer)),
            "removed" => {
                let (consumer, why) = self.groups[group as usize].latest_removal?;
                Some(Trigger::Removed(consumer, why))
            }
            _ => None,
        }
    }

    fn reason_to_rejoin(&self, consumer: ConsumerId) -> Trigger {
        let member = &self.members[consumer as usize];
        match self.grown_topic {
            _ if member.resubscribed => Trigger::SubscriptionChanged(consumer),
            Some(topic) if member.saw_new_partitions => {
                Trigger::PartitionsAdded { leader: consumer, topic }
            }
            _ if member.revoked => Trigger::Revoked(consumer),
            _ => Trigger::Rejoined(consumer),
        }
    }

    fn remove(&mut self, group: GroupId, mut words: Words) -> Option<()> {
        let consumer = words.consumer()?;
        let why = match words.word()? {
            "left" if self.members[consumer as usize].polled_too_late => {
                Removal::PollIntervalExceeded
            }
            "left" => Removal::Closed,
            "poll-interval" => Removal::PollIntervalExceeded,
            "expired" => Removal::SessionExpired,
            "rebalance-timeout" => Removal::RebalanceTimeout,
            _ => return None,
        };
        if why == Removal::SessionExpired {
            let track = self.recorder.consumer(consumer);
            let profile = &self.plan.profiles[track.processes.last()?.profile as usize];
            // A successor of the same name may have made contact since.
            let from_us = (self.members[consumer as usize].last_contact_us)
                .min(self.now_us.saturating_sub(profile.session_timeout_us));
            track.silences.push(Silence {
                span: Span { from_us, to_us: self.now_us },
                session_timeout_us: profile.session_timeout_us,
            });
        }
        let view = &mut self.groups[group as usize];
        view.latest_removal = Some((consumer, why));
        view.epochs.note_removal(consumer, Trigger::Removed(consumer, why));
        view.latest_arrival = Some(BarrierEnd::Removed(consumer, why));
        self.recorder.event(self.now_us, EventKind::Removed { consumer, why });
        Some(())
    }

    fn open_barrier(&mut self, group: GroupId, generation: i32, members: u32) -> Option<()> {
        let view = &mut self.groups[group as usize];
        let opened_by =
            if view.has_members { view.latest_arrival? } else { BarrierEnd::InitialDelay };
        view.has_members = members > 0;
        self.recorder.group(group).rebalances.last_mut()?.barrier = Some(Barrier {
            opened_us: self.now_us,
            opened_by,
            generation,
            members,
            leader: None,
            assignor: None,
        });
        let state = if members > 0 { GroupState::CompletingRebalance } else { GroupState::Empty };
        self.enter(group, state);
        Some(())
    }
}
