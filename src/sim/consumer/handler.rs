//! What the application's handler makes of a record.

use std::ops::Range;

use super::client::Client;
use crate::scenario::{CommitStyle, Micros, Poison, TopicPartition};
use crate::sim::context::Context;
use crate::trace::{Handling, Span};

impl Client {
    pub fn hands_off(&self) -> bool {
        matches!(self.profile.commit, CommitStyle::HandOff { .. })
    }

    /// How long a record keeps the queue waiting. Several threads count as one that is faster.
    pub fn record_cost_us(&self, poison: Option<Poison>) -> Micros {
        let attempt_us =
            poison.and_then(|poison| poison.processing_us).unwrap_or(self.processing_us);
        let policy = self.profile.on_failure;
        let retries = if poison.is_some_and(|poison| poison.fails) { policy.retries } else { 0 };
        let total_us = (policy.backoff_us + attempt_us)
            .saturating_mul(retries.into())
            .saturating_add(attempt_us);
        match self.profile.commit {
            CommitStyle::HandOff { threads } => total_us.div_ceil(threads.into()),
            _ => total_us,
        }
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
        let (group, consumer) = (self.profile.group, self.address.consumer);
        let has_failed = poison.is_some_and(|poison| poison.fails);
        if has_failed && self.profile.on_failure.swallows {
            return context.recorder.swallowed(ends.to_us, group, partition, consumer, offsets);
        }
        let handling = Handling {
            consumer,
            ends,
            is_idempotent: self.profile.is_idempotent,
            is_dead_letter: has_failed,
        };
        context.recorder.handled(group, partition, offsets, handling);
    }
}
