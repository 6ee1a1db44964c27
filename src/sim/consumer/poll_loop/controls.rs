//! What the rest of the process asks of its poll loop, and does to it.

use super::{Fetcher, PollLoop, Stage, Terms};
use crate::scenario::{Background, Micros, TopicPartition};
use crate::sim::context::Context;
use crate::trace::EventKind;

impl PollLoop {
    pub fn due_us(&self) -> Option<Micros> {
        self.due_us
    }

    pub fn is_in_poll(&self) -> bool {
        self.stage == Stage::Poll && !self.is_in_commit_sync
    }

    /// Whether other threads have a batch, while the poll thread can attend to the group.
    pub fn is_free_in_batch(&self) -> bool {
        self.stage == Stage::Handle && self.handler.polls_while_working()
    }

    /// The positions, short of whatever other threads are known not to have finished.
    pub fn offsets_to_commit(&self) -> Vec<(TopicPartition, u64)> {
        let mut offsets = self.fetcher.positions();
        if self.handler.polls_while_working() {
            for (partition, offset) in &mut offsets {
                *offset = self.next_to_handle(*partition, *offset);
            }
        }
        offsets
    }

    pub fn is_stalled_at(&self, now_us: Micros) -> Option<Micros> {
        Some(self.stalled_until_us).filter(|&until_us| until_us > now_us)
    }

    pub fn fetcher(&self) -> &Fetcher {
        &self.fetcher
    }

    /// When the other threads will have finished what they were handed, if anything is left.
    pub fn drained_us(&self, context: &Context) -> Option<Micros> {
        (self.work.records() > 0).then(|| self.work.ends_us(&self.handler, context))
    }

    /// Whether a batch could be long enough to end its membership, this one or any to come.
    pub fn may_overrun(&self, context: &Context) -> bool {
        if self.style().worker_threads().is_some() {
            return false;
        }
        let limit_us = self.handler.profile.longest_batch_us();
        let records = self.handler.profile.max_poll_records.into();
        let commits_us =
            self.handler.commits_in_batch(records).saturating_mul(context.round_trip_us());
        let work_us = self.handler.profile.batch_us(records, self.handler.processing_us);
        let full_batch_us = work_us.saturating_add(commits_us);
        // A commit in flight may be at the start of its round trip.
        let this_batch_us =
            self.batch_ends_us(context).max(context.now_us).saturating_add(context.round_trip_us());
        let unnoticed_us = full_batch_us.saturating_mul(self.batches_per_interval() - 1);
        let is_late = (!self.is_in_poll() || unnoticed_us > 0)
            && this_batch_us.max(self.stalled_until_us).saturating_add(unnoticed_us)
                > self.last_poll_us.saturating_add(limit_us);
        full_batch_us.saturating_mul(self.batches_per_interval()) > limit_us
            || is_late
            || self.terms.is_cut
            || !context.poisons.is_empty()
    }

    /// Up to when every batch is known to end in time, since the loop only repeats itself.
    pub fn is_punctual_until_us(&self) -> Micros {
        let is_punctual = self.cycles.longest_batch_us <= self.handler.profile.max_poll_interval_us;
        if is_punctual { self.cycles.hold_until_us() } else { 0 }
    }

    /// Whether this batch or the next is heading for that.
    pub fn is_overrunning(&self, context: &Context) -> bool {
        let profile = &self.handler.profile;
        self.stage == Stage::Handle && {
            let next_batch = self.fetcher.backlog(context).min(profile.max_poll_records.into());
            let next_batch_us = profile.batch_us(next_batch, self.handler.processing_us);
            let this_batch_us = self.work.ends_us(&self.handler, context) - self.last_poll_us;
            next_batch_us.saturating_mul(self.batches_per_interval()).max(this_batch_us)
                > profile.longest_batch_us()
                || self.work.poisons(context).next().is_some()
        }
    }

    /// Whether it has yet to handle records that an earlier holder did.
    pub fn has_pending_repeats(&self) -> bool {
        self.fetcher
            .held()
            .iter()
            .any(|held| held.reached > self.next_to_handle(held.partition, held.position))
    }

    fn next_to_handle(&self, partition: TopicPartition, position: u64) -> u64 {
        self.work
            .slices()
            .find(|slice| slice.0 == partition)
            .map_or(position, |slice| slice.1.start)
    }
}

/// These expect the loop to be up to date.
impl PollLoop {
    pub fn set_terms(&mut self, terms: Terms, context: &mut Context) {
        let old = std::mem::replace(&mut self.terms, terms);
        if old.commit != terms.commit {
            self.note_refusals(context);
            self.cycles.forget_auto_commits();
            let has_timer =
                self.handler.profile.commits_record_in_hand() || self.handler.polls_while_working();
            if self.stage == Stage::Handle && has_timer {
                // A timer's commit may now be due before the batch is over.
                self.due_us = Some(context.now_us);
            }
        }
        let waits = |terms: Terms| terms.commit.is_ok() && self.handler.waits_for_commits();
        if (old.may_fetch, old.is_cut, waits(old)) != (terms.may_fetch, terms.is_cut, waits(terms))
        {
            self.cycles.forget();
        }
    }

    fn note_refusals(&mut self, context: &mut Context) {
        if let Some((at_us, error, times)) = self.refusals.take() {
            let consumer = self.handler.consumer;
            context.recorder.event(at_us, EventKind::CommitRefused { consumer, error, times });
        }
    }

    /// Whatever was steady about the loop can no longer be relied on.
    pub fn disturb(&mut self) -> &mut Fetcher {
        self.cycles.forget();
        self.is_polling_shown = false;
        &mut self.fetcher
    }

    /// A poll() that is waiting looks at what has changed.
    pub fn wake_up(&mut self, now_us: Micros) {
        if self.is_in_poll() {
            self.due_us = Some(now_us);
        } else if self.is_free_in_batch() {
            self.due_us = self.due_us.max(Some(now_us));
        }
    }

    /// Gives up partitions, which are sorted.
    pub fn release(&mut self, partitions: &[TopicPartition], context: &mut Context) {
        for held in
            self.fetcher.held().iter().filter(|it| partitions.binary_search(&it.partition).is_ok())
        {
            let offsets = context.broker.offsets(self.handler.profile.group, held.partition);
            offsets.reached = held.reached.max(held.position);
            offsets.reader.take_if(|reader| reader.consumer == self.handler.consumer);
        }
        self.disturb().remove(partitions);
    }

    /// Drops the rest of the partition in hand, and all but one record of each other. True if any is left.
    pub fn wind_down(&mut self, context: &Context) -> bool {
        let in_hand = self.work.last_done.map(|(partition, _)| partition);
        self.disturb().keep_one_of_each(in_hand, context)
    }

    pub fn restart_auto_commit_interval(&mut self, now_us: Micros) {
        let (due_us, interval_us) = (self.auto_commit_due_us, self.auto_commit_interval_us());
        self.set_auto_commit_due(match self.handler.rules.background {
            // A timer of its own ticks on through a rebalance.
            Background::Everything => {
                due_us + now_us.saturating_sub(due_us).next_multiple_of(interval_us)
            }
            _ => now_us + interval_us,
        });
    }

    pub fn set_auto_commit_due(&mut self, at_us: Micros) {
        self.auto_commit_due_us = at_us;
        self.cycles.forget_auto_commits();
    }

    pub fn put_off_lookup(&mut self, until_us: Micros) {
        self.lookup_us = until_us;
    }

    pub fn put_off_auto_commit(&mut self, until_us: Micros) {
        self.auto_commit_due_us = self.auto_commit_due_us.max(until_us);
    }

    /// `None` is the profile's own pace. True if that is a change.
    pub fn set_pace(&mut self, slowed_us: Option<Micros>) -> bool {
        let processing_us = slowed_us.unwrap_or(self.handler.profile.processing_us);
        std::mem::replace(&mut self.handler.processing_us, processing_us) != processing_us
    }

    /// Other threads go on through a stall, but not through a freeze.
    fn work_goes_on_us(&self, runs_us: Micros) -> Micros {
        if self.handler.hands_off() { runs_us } else { runs_us.max(self.stalled_until_us) }
    }

    /// Records cost something else now. The process next runs at `runs_us`.
    pub fn on_costs_changed(&mut self, runs_us: Micros, context: &Context) {
        self.work.repace(self.work_goes_on_us(runs_us), &self.handler, context);
        self.look_at_batch_again(runs_us);
    }

    /// The process, which would have run at `was_due_us`, now runs at `runs_us`. Its poll thread
    /// does not run before `stalled_until_us`.
    pub fn hold_up(&mut self, was_due_us: Micros, runs_us: Micros, stalled_until_us: Micros) {
        let before_us = self.work_goes_on_us(was_due_us);
        self.stalled_until_us = self.stalled_until_us.max(stalled_until_us);
        self.work.delay(self.work_goes_on_us(runs_us) - before_us);
        self.look_at_batch_again(runs_us);
    }

    fn look_at_batch_again(&mut self, at_us: Micros) {
        self.disturb();
        self.is_batch_shown = false;
        if self.stage == Stage::Handle {
            self.due_us = Some(at_us);
        }
    }

    /// The process ends, and so does the work on whatever it was handed.
    pub fn abandon(&mut self, context: &mut Context) {
        self.note_refusals(context);
        let (group, consumer) = (self.handler.profile.group, self.handler.consumer);
        let threads = self.style().worker_threads().map(u64::from);
        let mut in_handlers = threads.unwrap_or((self.stage == Stage::Handle).into());
        for (partition, offsets) in self.work.slices() {
            let interrupted = in_handlers.min(offsets.end - offsets.start);
            in_handlers -= interrupted;
            context.recorder.interrupted(group, partition, interrupted);
            context.recorder.abandoned(context.now_us, group, partition, consumer, offsets);
        }
        for held in self.fetcher.held() {
            let reached = &mut context.broker.offsets(group, held.partition).reached;
            *reached = self.next_to_handle(held.partition, held.position).max(*reached);
        }
    }

    pub fn on_run_end(&mut self, context: &mut Context) {
        self.note_refusals(context);
        let group = self.handler.profile.group;
        for (partition, offsets) in self.work.slices() {
            context.recorder.still_in_work(group, partition, offsets);
        }
        for (partition, offset) in self.fetcher.positions() {
            context.recorder.still_in_hand(group, partition, offset);
        }
    }
}
