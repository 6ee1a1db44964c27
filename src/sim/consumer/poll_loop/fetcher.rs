//! Positions, the fetch buffer and the one fetch in flight. A fetch needs no events: when it will
//! be answered, and with what, follows from the topics' rates.

use std::rc::Rc;

use super::cycle::Cycle;
use super::handler::Handler;
use super::work::Work;
use crate::scenario::{ClientRules, Micros, OffsetReset, TopicId, TopicPartition};
use crate::sim::budget;
use crate::sim::context::Context;
use crate::trace::ErrorCode;

const NEVER: Micros = Micros::MAX;

#[derive(Debug, Clone, Copy)]
pub struct Held {
    pub partition: TopicPartition,
    /// The offset after the last record handed to the application.
    pub position: u64,
    pub buffered: u64,
    /// The most that one fetch brings.
    pub fetch_records: u64,
    /// How far earlier holders had got.
    pub reached: u64,
    /// When the first record that has not been fetched is written.
    written_us: Micros,
    /// When the broker last had less than a full fetch of it.
    pub caught_up_us: Micros,
    pub is_in_fetch: bool,
    is_being_revoked: bool,
    /// It is about to be revoked, or its topic is no longer subscribed to.
    pub is_paused: bool,
}

impl Held {
    /// Where `offset` is `shift_us` after `now_us`, if it stays as far behind the log end in time.
    fn following(&self, offset: u64, now_us: Micros, shift_us: Micros, context: &Context) -> u64 {
        let log = context.broker.partition(self.partition);
        let was_end_us = log.written_us(offset).unwrap_or(NEVER).saturating_sub(1).min(now_us);
        offset + log.end_at(was_end_us + shift_us) - log.end_at(was_end_us)
    }

    fn look_ahead(&mut self, context: &Context) {
        let log = context.broker.partition(self.partition);
        self.written_us = log.written_us(self.position + self.buffered).unwrap_or(NEVER);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fetch {
    received_us: Micros,
    /// When the broker stops waiting for a record. One wait without an end stands for a chain of
    /// empty fetches.
    expires_us: Micros,
    /// When the broker takes its snapshot.
    answered_us: Micros,
}

impl Fetch {
    pub fn later_by(self, shift_us: Micros) -> Self {
        let [received_us, expires_us, answered_us] =
            [self.received_us, self.expires_us, self.answered_us]
                .map(|it| it.saturating_add(shift_us));
        Self { received_us, expires_us, answered_us }
    }
}

#[derive(Debug, Clone)]
pub struct Fetcher {
    rules: &'static ClientRules,
    /// Sorted.
    held: Vec<Held>,
    /// Gained, but the committed offsets have not been looked up.
    unplaced: Vec<TopicPartition>,
    buffered: u64,
    /// Once the subscription has changed: the only topics that are read.
    subscription: Option<Rc<[TopicId]>>,
    /// poll() drains one partition at a time, and goes on where it stopped.
    pub(super) cursor: usize,
    pub(super) fetch: Option<Fetch>,
}

impl Fetcher {
    pub fn new(rules: &'static ClientRules) -> Self {
        let (held, unplaced) = (Vec::new(), Vec::new());
        Self { rules, held, unplaced, buffered: 0, subscription: None, cursor: 0, fetch: None }
    }

    pub fn held(&self) -> &[Held] {
        &self.held
    }

    pub fn partitions(&self) -> impl Iterator<Item = TopicPartition> {
        self.held.iter().map(|held| held.partition).chain(self.unplaced.iter().copied())
    }

    pub fn holds(&self, partition: TopicPartition) -> bool {
        self.held.binary_search_by_key(&partition, |held| held.partition).is_ok()
            || self.unplaced.binary_search(&partition).is_ok()
    }

    pub(super) fn has_buffered(&self, partition: TopicPartition) -> bool {
        let found = self.held.binary_search_by_key(&partition, |held| held.partition);
        found.is_ok_and(|index| self.held[index].buffered > 0)
    }

    /// Whether poll() has nothing to return until a fetch is answered.
    pub fn is_waiting(&self) -> bool {
        self.buffered == 0 && self.fetch.is_some()
    }

    /// Of `dropped`, it keeps none. True if any record is left.
    pub(super) fn keep_one_of_each(
        &mut self,
        dropped: Option<TopicPartition>,
        context: &Context,
    ) -> bool {
        for held in &mut self.held {
            held.buffered = held.buffered.min((Some(held.partition) != dropped).into());
            held.look_ahead(context);
        }
        (self.buffered, self.fetch) = (self.held.iter().map(|held| held.buffered).sum(), None);
        self.buffered > 0
    }

    pub fn positions(&self) -> Vec<(TopicPartition, u64)> {
        self.held.iter().map(|held| (held.partition, held.position)).collect()
    }

    /// Records written and not yet handed to the application.
    pub fn backlog(&self, context: &Context) -> u64 {
        let end = |held: &Held| context.broker.partition(held.partition).end_at(context.now_us);
        self.held.iter().map(|held| end(held).saturating_sub(held.position)).sum()
    }

    /// When a record that the application has not had is written, or was.
    pub fn next_record_us(&self, context: &Context) -> Option<Micros> {
        let written_us =
            |held: &Held| context.broker.partition(held.partition).written_us(held.position);
        self.held.iter().filter(|held| !held.is_paused).filter_map(written_us).min()
    }

    /// Whether a fetch's records wait behind those of the partition that is being drained.
    pub(super) fn has_queued_records(&self, at_us: Micros, context: &Context) -> bool {
        let (passed, coming) = self.held.split_at(self.cursor.min(self.held.len()));
        let mut buffers = coming.iter().chain(passed).map(|held| held.buffered);
        let has_come = self.fetch.is_some_and(|fetch| {
            fetch.answered_us < fetch.expires_us
                && fetch.answered_us + context.plan.latency_us <= at_us
        });
        has_come || buffers.find(|&records| records > 0).is_some_and(|it| it < self.buffered)
    }

    pub fn add(&mut self, partitions: &[TopicPartition]) {
        self.unplaced.extend(partitions);
        self.unplaced.sort_unstable();
    }

    pub(super) fn remove(&mut self, sorted_partitions: &[TopicPartition]) {
        let stays =
            |partition: &TopicPartition| sorted_partitions.binary_search(partition).is_err();
        self.unplaced.retain(stays);
        self.held.retain(|held| stays(&held.partition));
        self.buffered = self.held.iter().map(|held| held.buffered).sum();
    }

    /// Stops reading partitions that are about to be revoked.
    pub fn pause(&mut self, is_unwanted: impl Fn(TopicPartition) -> bool) {
        self.held.iter_mut().for_each(|held| held.is_being_revoked |= is_unwanted(held.partition));
        self.update_pauses();
    }

    /// Stops reading other topics at once, though their partitions are still assigned.
    pub fn subscribe(&mut self, topics: Rc<[TopicId]>, context: &Context) {
        self.subscription = Some(topics);
        self.update_pauses();
        self.held.iter_mut().for_each(|held| held.look_ahead(context));
        self.end_wait_at_next_timeout(context.now_us);
    }

    fn update_pauses(&mut self) {
        for held in &mut self.held {
            let is_dropped =
                |topics: &Rc<[TopicId]>| topics.binary_search(&held.partition.topic).is_err();
            held.is_paused =
                held.is_being_revoked || self.subscription.as_ref().is_some_and(is_dropped);
            if held.is_paused {
                self.buffered -= std::mem::take(&mut held.buffered);
                held.is_in_fetch = false;
            }
        }
    }

    pub fn unplaced(&self) -> &[TopicPartition] {
        &self.unplaced
    }

    pub fn has_unplaced(&self) -> bool {
        !self.unplaced.is_empty()
    }

    /// Starts each new partition at its committed offset, or where `auto.offset.reset` says.
    pub(super) fn update_fetch_positions(
        &mut self,
        handler: &Handler,
        context: &mut Context,
    ) -> Result<(), ErrorCode> {
        let (now_us, profile) = (context.now_us, &handler.profile);
        while let Some(&partition) = self.unplaced.last() {
            let offsets = *context.broker.offsets(profile.group, partition);
            let position = match (offsets.committed, profile.auto_offset_reset) {
                (Some(offset), _) => offset,
                (None, OffsetReset::Earliest) => 0,
                (None, OffsetReset::Latest) => context.broker.partition(partition).end_at(now_us),
                (None, OffsetReset::ByDuration(back_us)) => (now_us.checked_sub(back_us + 1))
                    .map_or(0, |from_us| context.broker.partition(partition).end_at(from_us)),
                (None, OffsetReset::None) => return Err(ErrorCode::NoOffsetForPartition),
            };
            if offsets.committed.is_none() {
                context.recorder.reset_position(
                    now_us,
                    profile.group,
                    partition,
                    handler.consumer,
                    position,
                );
            }
            let mut held = Held {
                partition,
                position,
                buffered: 0,
                fetch_records: profile
                    .records_per_fetch(context.broker.log(partition.topic).record_bytes),
                reached: offsets.reached,
                written_us: NEVER,

                caught_up_us: now_us,
                is_in_fetch: false,
                is_being_revoked: false,
                is_paused: false,
            };
            held.look_ahead(context);
            self.held.push(held);
            self.unplaced.pop();
        }
        self.held.sort_by_key(|held| held.partition);
        self.update_pauses();
        self.end_wait_at_next_timeout(now_us);
        Ok(())
    }

    /// The chain of empty fetches ends with the link that is at the broker now.
    fn end_wait_at_next_timeout(&mut self, now_us: Micros) {
        if let Some(fetch) = &mut self.fetch {
            let waited_us = now_us.saturating_sub(fetch.received_us);
            let wait_us = self.rules.fetch_max_wait_us;
            let timeout_us = fetch.received_us + (waited_us / wait_us + 1) * wait_us;
            fetch.expires_us = fetch.expires_us.min(timeout_us);
            fetch.answered_us = fetch.answered_us.min(timeout_us);
        }
    }

    /// The broker answers as soon as it has a record, or when the wait is over.
    fn plan_answer(&mut self) {
        let asked = self.held.iter().filter(|held| held.is_in_fetch);
        let written_us = asked.map(|held| held.written_us).min().unwrap_or(NEVER);
        if let Some(fetch) = &mut self.fetch {
            fetch.answered_us = written_us.max(fetch.received_us).min(fetch.expires_us);
        }
    }

    /// A topic is written differently from now on.
    pub fn on_log_changed(&mut self, context: &Context) {
        self.held.iter_mut().for_each(|held| held.look_ahead(context));
        if self.fetch.is_some_and(|fetch| fetch.answered_us > context.now_us) {
            self.plan_answer();
        }
    }

    /// A reply that has not arrived never will.
    pub fn on_cut(&mut self, context: &Context) {
        if self.next_reply_us(context).is_none_or(|at_us| at_us > context.now_us) {
            self.fetch = None;
        }
    }

    /// The poll thread turns to something else. Its last fetch stays at the broker, where it holds
    /// up the connection, until a record comes or the wait is over. Returns when that is.
    pub fn leave_fetch_behind(&mut self, context: &Context) -> Micros {
        self.end_wait_at_next_timeout(context.now_us);
        self.next_reply_us(context).unwrap_or(context.now_us)
    }

    /// When an idle poll() has something to look at.
    pub(super) fn next_reply_us(&self, context: &Context) -> Option<Micros> {
        let fetch = self.fetch.filter(|fetch| fetch.answered_us != NEVER)?;
        Some(fetch.answered_us + context.plan.latency_us)
    }

    /// One poll(): hands over up to `most` buffered records, never waiting for more, then fetches.
    pub(super) fn poll(
        &mut self,
        now_us: Micros,
        most: u64,
        is_cut: bool,
        work: &mut Work,
        context: &mut Context,
    ) -> u64 {
        if self.next_reply_us(context).is_some_and(|at_us| at_us <= now_us) {
            self.receive(context);
        }
        let records = self.buffered.min(most);
        self.buffered -= records;
        let mut wanted = records;
        while wanted > 0 {
            while self.held.get(self.cursor).is_none_or(|held| held.buffered == 0) {
                self.cursor = if self.cursor < self.held.len() { self.cursor + 1 } else { 0 };
            }
            let held = &mut self.held[self.cursor];
            let taken = held.buffered.min(wanted);
            context.work_steps += budget::SLICE + budget::of_bytes(work.bytes_for_a_slice());
            work.push(held.partition, held.position..held.position + taken);
            held.position += taken;
            held.buffered -= taken;
            wanted -= taken;
            self.cursor += usize::from(held.buffered == 0);
        }
        let may_fetch = (self.buffered == 0 || self.rules.fetches_while_buffered)
            && (records == 0 || self.rules.prefetches);
        if self.fetch.is_none() && may_fetch && !is_cut {
            self.send(now_us + context.plan.latency_us);
            if records > 0 {
                // Nobody sends the next empty fetch while the application is busy.
                self.end_wait_at_next_timeout(now_us);
            }
        }
        records
    }

    fn send(&mut self, received_us: Micros) {
        let mut written_us = None;
        for held in &mut self.held {
            held.is_in_fetch = held.buffered == 0 && !held.is_paused;
            if held.is_in_fetch {
                written_us = Some(written_us.unwrap_or(NEVER).min(held.written_us));
            }
        }
        self.fetch = written_us.map(|written_us| Fetch {
            received_us,
            expires_us: NEVER,
            answered_us: written_us.max(received_us),
        });
    }

    fn receive(&mut self, context: &Context) {
        let Some(Fetch { answered_us, .. }) = self.fetch.take() else { return };
        for held in self.held.iter_mut().filter(|held| held.is_in_fetch) {
            held.is_in_fetch = false;
            if held.written_us <= answered_us {
                // Most often one record has come, and asking when the next does shows that.
                held.buffered = 1;
                held.look_ahead(context);
                if held.written_us <= answered_us {
                    let end = context.broker.partition(held.partition).end_at(answered_us);
                    held.buffered = (end - held.position).min(held.fetch_records);
                    held.look_ahead(context);
                }
                self.buffered += held.buffered;
            }
            if held.buffered < held.fetch_records {
                held.caught_up_us = answered_us;
            }
        }
    }

    /// Hands over this many records of the partition that is being drained, without a poll().
    pub(super) fn skip_buffered(&mut self, records: u64) {
        let held = &mut self.held[self.cursor];
        held.position += records;
        held.buffered -= records;
        self.buffered -= records;
    }

    /// Becomes what it will be so many periods of a cycle after `now_us`.
    pub(super) fn skip(&mut self, cycle: &Cycle, now_us: Micros, periods: u64, context: &Context) {
        let shift_us = periods * cycle.period_us;
        for (held, &(gain, is_behind)) in self.held.iter_mut().zip(&cycle.gains) {
            if cycle.is_exact || is_behind {
                held.position += gain * periods;
            } else {
                let follow = |offset| held.following(offset, now_us, shift_us, context);
                let position = follow(held.position);
                let fetched = if held.buffered == 0 {
                    position
                } else {
                    follow(held.position + held.buffered)
                };
                let buffered = fetched.saturating_sub(position).min(held.fetch_records);
                self.buffered = self.buffered + buffered - held.buffered;
                (held.position, held.buffered) = (position, buffered);
            }
            held.caught_up_us += if is_behind { 0 } else { shift_us };
            match cycle.is_exact && !is_behind {
                true => held.written_us = held.written_us.saturating_add(shift_us),
                false => held.look_ahead(context),
            }
        }
        if !cycle.is_still {
            self.fetch = self.fetch.map(|fetch| fetch.later_by(shift_us));
            self.plan_answer();
        }
    }

    /// Becomes what it was at an earlier poll, so many periods later. False, with nothing changed, if the
    /// cycle is so rough that a position would go back.
    pub(super) fn land_on(
        &mut self,
        (then_us, earlier): &(Micros, Self),
        cycle: &Cycle,
        periods: u64,
        context: &Context,
    ) -> bool {
        let is_ahead = cycle.is_exact
            || earlier.held.iter().zip(&self.held).all(|(then, now)| {
                then.following(then.position, *then_us, periods * cycle.period_us, context)
                    >= now.position
            });
        if is_ahead {
            self.held.copy_from_slice(&earlier.held);
            (self.buffered, self.cursor, self.fetch) =
                (earlier.buffered, earlier.cursor, earlier.fetch);
            self.skip(cycle, *then_us, periods, context);
        }
        is_ahead
    }
}
