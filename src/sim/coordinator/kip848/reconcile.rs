//! One member's way to its part of the target: revoke first, then take what others have released.

use std::rc::Rc;

use crate::scenario::{Micros, TopicId, TopicPartition};

use crate::sim::coordinator::conversion::Carried;
use crate::sim::wire::Subscription;

/// The partitions that some member has, or has not yet confirmed giving up.
#[derive(Debug, Default)]
pub struct Taken(Vec<Vec<bool>>);

impl Taken {
    /// Returns whether it was taken before.
    fn set(&mut self, partition: TopicPartition, is_taken: bool) -> bool {
        let (topic, number) = (partition.topic as usize, partition.number as usize);
        self.0.resize_with(self.0.len().max(topic + 1), Vec::new);
        let of_topic = &mut self.0[topic];
        of_topic.resize(of_topic.len().max(number + 1), false);
        std::mem::replace(&mut of_topic[number], is_taken)
    }

    fn contains(&self, TopicPartition { topic, number }: TopicPartition) -> bool {
        self.0.get(topic as usize).and_then(|it| it.get(number as usize)) == Some(&true)
    }

    fn free(&mut self, partitions: Vec<TopicPartition>) {
        for partition in partitions {
            self.set(partition, false);
        }
    }
}

/// All lists of partitions are sorted.
#[derive(Debug)]
pub struct Member {
    pub subscription: Rc<Subscription>,
    pub topics: Rc<[TopicId]>,
    pub epoch: i32,
    previous_epoch: i32,
    pub target: Vec<TopicPartition>,
    pub assigned: Vec<TopicPartition>,
    revoking: Vec<TopicPartition>,
    revoke_by_us: Micros,
    /// When a classic member must have sent the JoinGroup or the SyncGroup that is due.
    pub answer_by_us: Option<Micros>,
    awaits_release: bool,
    /// A static member that has closed. Its partitions are kept for it.
    pub is_away: bool,
}

/// What one heartbeat changed.
#[derive(Debug, Default)]
pub struct Moved {
    pub released: u32,
    pub has_new_epoch: bool,
    pub is_reassigned: bool,
    pub revoke_by_us: Option<Micros>,
}

impl Member {
    pub fn new(subscription: Rc<Subscription>) -> Self {
        Self {
            topics: Rc::clone(&subscription.topics),
            subscription,
            epoch: -1,
            previous_epoch: -1,
            target: Vec::new(),
            assigned: Vec::new(),
            revoking: Vec::new(),
            revoke_by_us: 0,
            answer_by_us: None,
            awaits_release: false,
            is_away: false,
        }
    }

    pub fn carried(
        Carried { subscription, mut assignment }: Carried,
        epoch: i32,
        taken: &mut Taken,
    ) -> Self {
        assignment.sort_unstable();
        assignment.iter().for_each(|&partition| _ = taken.set(partition, true));
        let (target, assigned) = (assignment.clone(), assignment);
        Self { epoch, previous_epoch: epoch, target, assigned, ..Self::new(subscription) }
    }

    pub fn is_classic(&self) -> bool {
        self.subscription.is_classic()
    }

    pub fn is_revoking(&self) -> bool {
        !self.revoking.is_empty()
    }

    /// Whether everything that it waited for has been released.
    pub fn can_gain(&self, taken: &Taken) -> bool {
        let is_ready = |it: &TopicPartition| self.has(*it) || !taken.contains(*it);
        self.awaits_release && self.target.iter().all(is_ready)
    }

    pub fn is_reconciled(&self, target_epoch: i32) -> bool {
        self.epoch == target_epoch
            && self.revoking.is_empty()
            && !self.awaits_release
            && !self.is_away
    }

    pub fn is_overdue(&self, now_us: Micros) -> bool {
        match self.is_classic() {
            true => self.answer_by_us.is_some_and(|by_us| by_us <= now_us),
            false => self.is_revoking() && self.revoke_by_us <= now_us,
        }
    }

    /// The previous epoch passes, since the reply that raised it may not have arrived.
    pub fn accepts_epoch(&self, epoch: i32) -> bool {
        !self.is_away && (epoch == self.epoch || epoch == self.previous_epoch)
    }

    pub fn has(&self, partition: TopicPartition) -> bool {
        self.assigned.binary_search(&partition).is_ok()
            || self.revoking.binary_search(&partition).is_ok()
    }

    pub fn join(&mut self, subscription: Rc<Subscription>, taken: &mut Taken) {
        self.subscription = subscription;
        self.is_away = false;
        // A classic member says what it still holds each time that it joins.
        if !self.is_classic() {
            taken.free(std::mem::take(&mut self.revoking));
        }
    }

    pub fn leave_temporarily(&mut self, taken: &mut Taken) {
        self.is_away = true;
        taken.free(std::mem::take(&mut self.revoking));
    }

    pub fn free_all(self, taken: &mut Taken) {
        taken.free(self.assigned);
        taken.free(self.revoking);
    }

    /// `owned` is what the heartbeat acknowledged, if anything.
    pub fn reconcile(
        &mut self,
        target_epoch: i32,
        owned: Option<&[TopicPartition]>,
        is_joining: bool,
        taken: &mut Taken,
        now_us: Micros,
    ) -> Moved {
        let mut moved = Moved::default();
        let is_released = |owned: &[TopicPartition]| {
            self.revoking.iter().all(|it| owned.binary_search(it).is_err())
        };
        if self.is_reconciled(target_epoch)
            || !(self.revoking.is_empty() || owned.is_some_and(is_released))
        {
            return moved;
        }
        moved.released = self.revoking.len() as u32;
        taken.free(std::mem::take(&mut self.revoking));

        let (kept, unwanted): (Vec<_>, Vec<_>) =
            self.assigned.iter().partition(|it| self.target.binary_search(it).is_ok());
        moved.is_reassigned = !unwanted.is_empty();
        let is_owned = |it| owned.is_some_and(|owned| owned.binary_search(it).is_ok());
        if moved.is_reassigned && (!is_joining || unwanted.iter().any(is_owned)) {
            // It keeps its old epoch, and gains nothing, until it has let go.
            (self.assigned, self.revoking) = (kept, unwanted);
            self.revoke_by_us = now_us + self.subscription.profile.max_poll_interval_us;
            moved.revoke_by_us = Some(self.revoke_by_us);
            return moved;
        }
        taken.free(unwanted);
        let is_available =
            |it: &TopicPartition| kept.binary_search(it).is_ok() || !taken.set(*it, true);
        self.assigned = self.target.iter().copied().filter(is_available).collect();
        self.awaits_release = self.assigned.len() < self.target.len();
        moved.is_reassigned |= self.assigned.len() > kept.len();
        moved.has_new_epoch = self.epoch != target_epoch;
        if moved.has_new_epoch {
            self.previous_epoch = std::mem::replace(&mut self.epoch, target_epoch);
        }
        moved
    }
}
