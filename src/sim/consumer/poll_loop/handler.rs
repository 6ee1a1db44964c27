//! What the application's handler makes of a record.

use std::ops::Range;

use std::rc::Rc;

use crate::scenario::{
    ClientRules, CommitStyle, ConsumerId, Micros, Poison, Profile, TopicPartition,
};
use crate::sim::context::Context;
use crate::trace::{Handling, Span};

pub struct Handler {
    pub consumer: ConsumerId,
    pub profile: Rc<Profile>,
    pub rules: &'static ClientRules,
    /// The profile's, unless a `slow` event says otherwise.
    pub processing_us: Micros,
}

impl Handler {
    /// How many times the application calls `commitSync()` for a batch.
    pub fn commits_in_batch(&self, records: u64) -> u64 {
        match self.profile.commit {
            CommitStyle::Auto | CommitStyle::HandOff { .. } | CommitStyle::AfterWork { .. } => 0,
            CommitStyle::AfterBatch | CommitStyle::BeforeProcessing => 1,
            CommitStyle::AfterRecord => records,
        }
    }

    pub fn commits_after_each_partition(&self) -> bool {
        self.rules.commits_after_each_partition && self.profile.commit == CommitStyle::Auto
    }

    /// Whether commits take up the loop's time.
    pub fn waits_for_commits(&self) -> bool {
        !self.profile.commit.is_automatic() || self.commits_after_each_partition()
    }

    /// The most records that the loop takes at once. Behind a bounded queue, those that wait are
    /// as good as still buffered, so a batch is what the threads have in hand.
    pub fn batch_records(&self) -> u64 {
        match self.profile.commit {
            CommitStyle::AfterWork { threads } => threads.into(),
            _ => self.profile.max_poll_records.into(),
        }
    }

    /// What a batch costs before its first record.
    pub fn per_batch_us(&self) -> Micros {
        self.profile.batch_us(1, 0)
    }

    /// Whether the poll thread is free for the group's business during a batch.
    pub fn polls_while_working(&self) -> bool {
        matches!(self.profile.commit, CommitStyle::AfterWork { .. })
    }

    pub fn handling(&self, ends: Span) -> Handling {
        let (consumer, is_idempotent) = (self.consumer, self.profile.is_idempotent);
        Handling { consumer, ends, is_idempotent, is_dead_letter: false }
    }

    pub fn hands_off(&self) -> bool {
        matches!(self.profile.commit, CommitStyle::HandOff { .. })
    }

    /// How long a record keeps the queue waiting. Several threads count as one that is faster.
    pub fn record_cost_us(&self, poison: Option<Poison>) -> Micros {
        let (pace_us, policy) = (self.processing_us, self.profile.on_failure);
        let total_us = poison.map_or(pace_us, |poison| poison.length_us(pace_us, policy));
        self.profile.commit.worker_threads().map_or(total_us, |it| total_us.div_ceil(it.into()))
    }

    /// Handlers have ended for these records; `ends` runs from the first to the last.
    pub fn report(
        &self,
        partition: TopicPartition,
        offsets: Range<u64>,
        ends: Span,
        poison: Option<Poison>,
        context: &mut Context,
    ) {
        let (group, consumer) = (self.profile.group, self.consumer);
        let has_failed = poison.is_some_and(|poison| poison.fails);
        if has_failed && self.profile.on_failure.swallows {
            return context.recorder.swallowed(ends.to_us, group, partition, consumer, offsets);
        }
        let handling = Handling { is_dead_letter: has_failed, ..self.handling(ends) };
        context.recorder.handled(group, partition, offsets, handling);
    }
}
