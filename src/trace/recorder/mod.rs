//! Writes a [`Trace`]. The simulator and the reader of real recordings both report here, in order
//! of time, so that the same code counts their records and their lag.

mod group_book;
mod lag_curve;
mod ledger;
mod offset_set;
mod tip;

use std::ops::Range;

use group_book::GroupBook;

use super::{
    Activity, Change, ConsumerTrack, GroupTrack, Happening, Holding, HoldingEnd, Message, Mishap,
    MishapKind, Span, Standing, TopicLog, Trace, What,
};
use crate::scenario::{ConsumerId, GroupId, Micros, Plan, TopicId, TopicPartition};

/// What one more entry of about 40 bytes counts for, in the steps of a run's budget.
pub const ENTRY_STEPS: u64 = 112;

/// Commits too close together to report one by one, as a steady rise of the committed offsets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flow {
    pub from_us: Micros,
    pub records_per_gigasecond: u64,
}

/// How a handler dealt with neighbouring records.
#[derive(Debug, Clone, Copy)]
pub struct Handling {
    pub consumer: ConsumerId,
    /// From the end of the first record to the end of the last.
    pub ends: Span,
    pub is_idempotent: bool,
    pub is_dead_letter: bool,
}

#[derive(Debug)]
pub struct Recorder {
    trace: Trace,
    books: Vec<GroupBook>,
    /// Each consumer's latest, which lasts while it is down.
    subscriptions: Vec<(GroupId, Vec<TopicId>)>,
    /// For each topic, how many partitions start with offset 0 committed.
    precommitted: Vec<u32>,
    effort: u64,
}

impl Recorder {
    pub fn new(plan: &Plan, window_start_us: Micros) -> Self {
        let topics: Vec<TopicLog> =
            plan.topics.iter().map(|topic| TopicLog::new(topic, plan)).collect();
        let book = |name: &String| GroupBook::new(name, &topics, window_start_us);
        let track = |name: &String| ConsumerTrack { name: name.clone(), ..Default::default() };
        Self {
            books: plan.groups.iter().map(book).collect(),
            subscriptions: vec![(0, Vec::new()); plan.consumers.len()],
            precommitted: (plan.topics.iter())
                .map(|topic| if plan.new_group { 0 } else { topic.partitions })
                .collect(),
            effort: 0,
            trace: Trace {
                name: plan.name.clone(),
                duration_us: 0,
                window_start_us,
                topics,
                consumers: plan.consumers.iter().map(track).collect(),
                groups: Vec::new(),
                happenings: Vec::new(),
                messages: Vec::new(),
            },
        }
    }

    pub fn log(&self, topic: TopicId) -> &TopicLog {
        &self.trace.topics[topic as usize]
    }

    pub fn consumer(&mut self, consumer: ConsumerId) -> &mut ConsumerTrack {
        &mut self.trace.consumers[consumer as usize]
    }

    /// For its states and rebalances; the recorder fills in the rest.
    pub fn group(&mut self, group: GroupId) -> &mut GroupTrack {
        &mut self.books[group as usize].track
    }

    pub fn happening(&mut self, at_us: Micros, what: What) {
        self.trace.happenings.push(Happening { at_us, what });
    }

    pub fn message(&mut self, message: Message) {
        self.trace.messages.push(message);
    }

    pub fn activity(&mut self, at_us: Micros, consumer: ConsumerId, value: Activity) {
        let changes = &mut self.consumer(consumer).activity;
        let is_new_work = matches!(value, Activity::Batch { .. } | Activity::Callback { .. });
        if is_new_work {
            changes.pop_if(|last| last.at_us == at_us);
            changes.push(Change { at_us, value });
            self.effort += ENTRY_STEPS;
        } else {
            Change::push(changes, at_us, value);
        }
    }

    pub fn standing(&mut self, at_us: Micros, consumer: ConsumerId, value: Standing) {
        Change::push(&mut self.consumer(consumer).standing, at_us, value);
    }

    /// The group's book, ready for a change to its lag.
    fn book_at(&mut self, at_us: Micros, group: GroupId) -> &mut GroupBook {
        let book = &mut self.books[group as usize];
        self.effort += book.before_change(&self.trace.topics, at_us);
        book
    }

    /// Applies a change to how a topic is written.
    pub fn change_log(
        &mut self,
        at_us: Micros,
        topic: TopicId,
        change: impl FnOnce(&mut TopicLog),
    ) {
        for book in &mut self.books {
            self.effort += book.before_change(&self.trace.topics, at_us);
        }
        let log = &mut self.trace.topics[topic as usize];
        let partitions = log.partitions_at(at_us);
        change(log);
        self.effort +=
            ENTRY_STEPS * u64::from(log.partitions_at(at_us)) / 4 + log.keys().len() as u64;
        for book in &mut self.books {
            book.open_ledgers(topic, log, at_us);
            if log.partitions_at(at_us) > partitions && !log.keys().is_empty() {
                book.mark_crossings(topic, log, at_us);
                // The analysis will list every key's move, for each group.
                self.effort += ENTRY_STEPS * (u64::from(partitions) + log.keys().len() as u64);
            }
        }
    }

    /// Call when a process starts and when its subscription changes.
    pub fn subscribe(
        &mut self,
        at_us: Micros,
        consumer: ConsumerId,
        group: GroupId,
        topics: &[TopicId],
    ) {
        for &topic in topics {
            self.add_subscriber(at_us, group, topic);
        }
        let latest = &mut self.subscriptions[consumer as usize];
        let (old_group, old_topics) = std::mem::replace(latest, (group, topics.to_vec()));
        for topic in old_topics {
            self.book_at(at_us, old_group).remove_subscriber(topic, at_us);
        }
    }

    fn add_subscriber(&mut self, at_us: Micros, group: GroupId, topic: TopicId) {
        if self.book_at(at_us, group).add_subscriber(topic, at_us) {
            let log = &self.trace.topics[topic as usize];
            self.effort += 7 * ENTRY_STEPS * u64::from(log.partitions_at(at_us));
            self.books[group as usize].open_ledgers(topic, log, at_us);
            for number in 0..self.precommitted[topic as usize] {
                self.commit(at_us, group, TopicPartition { topic, number }, 0);
            }
        }
    }

    /// Gives a group offsets for a topic that nobody need have subscribed to yet.
    pub fn open_topic(&mut self, at_us: Micros, group: GroupId, topic: TopicId) {
        self.add_subscriber(at_us, group, topic);
        self.books[group as usize].remove_subscriber(topic, at_us);
    }

    /// The assign callback begins.
    pub fn hold(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
    ) {
        let span = Span { from_us: at_us, to_us: Micros::MAX };
        let holding = Holding { consumer, span, end: HoldingEnd::Open };
        self.books[group as usize].ledger(partition).holdings.push(holding);
    }

    /// The revoke or lost callback ends, or the process does.
    pub fn release(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
        end: HoldingEnd,
    ) {
        let holdings = &mut self.books[group as usize].ledger(partition).holdings;
        let is_open =
            |held: &&mut Holding| held.consumer == consumer && held.end == HoldingEnd::Open;
        if let Some(holding) = holdings.iter_mut().rfind(is_open) {
            holding.span.to_us = at_us;
            holding.end = end;
        }
    }

    pub fn committed(&mut self, group: GroupId, partition: TopicPartition) -> Option<u64> {
        self.books[group as usize].ledger(partition).committed
    }

    /// The coordinator accepted a commit.
    pub fn commit(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        offset: u64,
    ) {
        if self.committed(group, partition) != Some(offset) {
            self.effort += ENTRY_STEPS;
            self.book_at(at_us, group).store(partition, offset).push(at_us, offset);
        }
    }

    /// The same, for an offset that was the log end `behind_us` ago. Such commits form runs.
    #[inline]
    pub fn commit_trailing(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        offset: u64,
        behind_us: u32,
    ) {
        self.book_at(at_us, group).commit_trailing(at_us, partition, offset, behind_us);
    }

    pub fn begin_flow(&mut self, group: GroupId, flow: Flow) {
        self.book_at(flow.from_us, group).begin_flow(flow);
    }

    /// Replaces a flow with the offsets that it reached.
    pub fn end_flow(
        &mut self,
        at_us: Micros,
        group: GroupId,
        flow: Flow,
        reached: &[(TopicPartition, u64)],
    ) {
        self.book_at(at_us, group).end_flow(flow);
        self.effort += ENTRY_STEPS * reached.len() as u64;
        for &(partition, offset) in reached {
            let before = self.books[group as usize].ledger(partition).lag_floor.unwrap_or(offset);
            self.book_at(at_us, group).store(partition, offset).push_flow(
                flow.from_us,
                at_us,
                before..offset,
            );
        }
    }

    /// With nothing committed, `auto.offset.reset` put a consumer at `offset`.
    pub fn reset_position(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
        offset: u64,
    ) {
        let book = self.book_at(at_us, group);
        if book.ledger(partition).lag_floor.is_none() {
            book.set_lag_floor(partition, offset);
        }
        let skip = Mishap::new(MishapKind::Skipped, at_us, Some(consumer), 0..offset);
        book.ledger(partition).pass_over(skip);
    }

    /// An operator moved the committed offset.
    pub fn reset_offset(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        offset: u64,
    ) {
        let jumped = self.committed(group, partition).unwrap_or(0)..offset;
        self.books[group as usize].ledger(partition).pass_over(Mishap::new(
            MishapKind::Skipped,
            at_us,
            None,
            jumped,
        ));
        self.commit(at_us, group, partition, offset);
    }

    /// A plain handler ended for these records, at about `at_us`.
    pub fn processed(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
        offsets: Range<u64>,
    ) {
        let ends = Span { from_us: at_us, to_us: at_us };
        self.handled(
            group,
            partition,
            offsets,
            Handling { consumer, ends, is_idempotent: false, is_dead_letter: false },
        );
    }

    #[inline]
    pub fn handled(
        &mut self,
        group: GroupId,
        partition: TopicPartition,
        offsets: Range<u64>,
        handling: Handling,
    ) {
        if !offsets.is_empty() {
            self.books[group as usize].process(partition, offsets, handling);
        }
    }

    /// A handler gave up on these records, and the loop went on.
    pub fn swallowed(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
        offsets: Range<u64>,
    ) {
        self.books[group as usize].ledger(partition).pass_over(Mishap::new(
            MishapKind::Lost,
            at_us,
            Some(consumer),
            offsets,
        ));
    }

    /// A consumer was handed these records and will not process them. Those that stay behind the
    /// committed offset are lost.
    pub fn abandoned(
        &mut self,
        at_us: Micros,
        group: GroupId,
        partition: TopicPartition,
        consumer: ConsumerId,
        offsets: Range<u64>,
    ) {
        let ledger = self.books[group as usize].ledger(partition);
        let offsets = offsets.start..offsets.end.min(ledger.committed.unwrap_or(0));
        self.effort += ENTRY_STEPS * u64::from(!offsets.is_empty());
        ledger.pass_over(Mishap::new(MishapKind::Lost, at_us, Some(consumer), offsets));
    }

    /// At the end of the run: a live process will go on from this offset.
    pub fn still_in_hand(&mut self, group: GroupId, partition: TopicPartition, offset: u64) {
        let next = &mut self.books[group as usize].ledger(partition).next_in_hand;
        *next = Some(next.map_or(offset, |earlier| earlier.min(offset)));
    }

    /// At the end of the run: a live process has been handed these records and will process them.
    pub fn still_in_work(
        &mut self,
        group: GroupId,
        partition: TopicPartition,
        offsets: Range<u64>,
    ) {
        self.books[group as usize].ledger(partition).in_work.push(offsets);
    }

    /// The steps that following the lag and storing offsets and batches have cost.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    pub fn finish(self, duration_us: Micros) -> Trace {
        let mut trace = self.trace;
        trace.duration_us = duration_us;
        trace.happenings.sort_by_key(|happening| happening.at_us);
        trace.messages.sort_by_key(|message| message.sent_us);
        let books = self.books.into_iter();
        trace.groups = books.map(|book| book.into_track(&trace.topics, duration_us)).collect();
        trace
    }
}
