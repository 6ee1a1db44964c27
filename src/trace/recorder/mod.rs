//! Writes a [`Trace`]. The simulator and the reader of real recordings both report here, so that
//! the same code counts their records and their lag. Each consumer reports in order of time.

mod group_book;
mod handled;

mod ledger;
mod offset_set;
mod offsets;
mod records;

use std::ops::Range;

pub use handled::Handling;

use group_book::GroupBook;

use super::{
    Activity, Beats, Change, ConsumerTrack, Crossing, EventKind, GroupTrack, Holding, HoldingEnd,
    MemberState, Message, PodState, PodTrack, PodsTrack, Process, Repetition, Settings, Silence,
    Span, TopicLog, Trace, TraceEvent,
};
use crate::scenario::{ConsumerId, GroupId, GroupType, Micros, Plan, TopicId, TopicPartition};

#[derive(Debug)]
pub struct Recorder {
    trace: Trace,
    books: Vec<GroupBook>,
    /// Each consumer's latest, which lasts while it is down.
    subscriptions: Vec<(GroupId, Vec<TopicId>)>,
    /// For each topic, how many partitions start with offset 0 committed.
    precommitted: Vec<u32>,
    bytes: usize,
}

impl Recorder {
    pub fn new(plan: &Plan, window_start_us: Micros) -> Self {
        let topics: Vec<TopicLog> =
            plan.topics.iter().map(|topic| TopicLog::new(topic, plan)).collect();
        let book = |name: &String| GroupBook::new(name, topics.len());
        let track = |name: &String| ConsumerTrack { name: name.clone(), ..Default::default() };
        Self {
            books: plan.groups.iter().map(book).collect(),
            subscriptions: vec![(0, Vec::new()); plan.consumers.len()],
            precommitted: plan.precommitted_partitions(),
            bytes: 0,
            trace: Trace {
                evidence: None,
                name: plan.name.clone(),
                duration_us: 0,
                window_start_us,
                settings: Settings {
                    latency_us: plan.latency_us,
                    release: plan.release,
                    broker: plan.broker.clone(),
                    profiles: plan.profiles.clone(),
                },
                topics,
                consumers: plan.consumers.iter().map(track).collect(),
                groups: Vec::new(),
                pods: plan.pods.map(|plan| PodsTrack {
                    plan,
                    pods: Vec::new(),
                    replicas: Vec::new(),
                }),
                events: Vec::new(),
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

    /// One that the plan does not name.
    pub fn add_consumer(&mut self, name: String) {
        self.bytes += size_of::<ConsumerTrack>() + name.len();
        self.trace.consumers.push(ConsumerTrack { name, ..Default::default() });
        self.subscriptions.push((0, Vec::new()));
    }

    pub fn add_pod(&mut self, consumers: Range<ConsumerId>) {
        self.trace.pods.iter_mut().for_each(|it| {
            it.pods.push(PodTrack { consumers: consumers.clone(), phases: Vec::new() })
        });
    }

    pub fn pod(&mut self, at_us: Micros, pod: u32, value: PodState) {
        self.bytes += size_of::<Change<PodState>>();
        self.trace
            .pods
            .iter_mut()
            .for_each(|it| it.pods[pod as usize].phases.push(Change { at_us, value }));
        if at_us > 0 {
            self.event(at_us, EventKind::Pod(pod, value));
        }
    }

    pub fn replicas(&mut self, at_us: Micros, replicas: u32) {
        self.trace.pods.iter_mut().for_each(|it| Change::push(&mut it.replicas, at_us, replicas));
    }

    pub fn group_type(&mut self, at_us: Micros, group: GroupId, group_type: GroupType) {
        Change::push(&mut self.group(group).types, at_us, group_type);
    }

    pub fn event(&mut self, at_us: Micros, what: EventKind) {
        self.bytes += size_of::<TraceEvent>();
        self.trace.events.push(TraceEvent { at_us, kind: what });
    }

    pub fn message(&mut self, message: Message) {
        self.bytes += size_of::<Message>();
        self.trace.messages.push(message);
    }

    pub fn process(&mut self, consumer: ConsumerId, process: Process) {
        // A process and the recorder each keep its list of topics.
        let topics = &self.trace.settings.profiles[process.profile as usize].topics;
        self.bytes += size_of::<Process>() + 2 * size_of_val(&topics[..]);
        self.consumer(consumer).processes.push(process);
    }

    pub fn member_id(&mut self, at_us: Micros, consumer: ConsumerId, id: &str) {
        self.bytes += size_of::<Change<String>>() + id.len();
        if let Some(process) = self.consumer(consumer).processes.last_mut() {
            process.member_ids.push(Change { at_us, value: id.to_owned() });
        }
    }

    pub fn heartbeats(&mut self, consumer: ConsumerId, sent: Beats) {
        self.bytes += Beats::extend(&mut self.trace.consumers[consumer as usize].heartbeats, sent);
    }

    pub fn silence(&mut self, consumer: ConsumerId, silence: Silence) {
        self.bytes += size_of::<Silence>();
        self.consumer(consumer).silences.push(silence);
    }

    pub fn activity(&mut self, at_us: Micros, consumer: ConsumerId, value: Activity) {
        let changes = &mut self.trace.consumers[consumer as usize].activity;
        if matches!(value, Activity::Batch { .. } | Activity::Callback { .. }) {
            changes.pop_if(|last| last.at_us == at_us);
            changes.push(Change { at_us, value });
            self.bytes += 2 * size_of::<Change<Activity>>();
        } else {
            Change::push(changes, at_us, value);
        }
    }

    /// The poll thread, which is polling now, does again what it did in the period before.
    pub fn repeat_activity(&mut self, consumer: ConsumerId, repetition: Repetition) {
        let Repetition { from_us, period_us, .. } = repetition;
        self.activity(from_us, consumer, Activity::Polling);
        let changes = &mut self.trace.consumers[consumer as usize].activity;
        if changes.last().is_some_and(|last| last.at_us + period_us > from_us) {
            changes.pop_if(|last| last.at_us == from_us);
            changes.push(Change { at_us: from_us, value: Activity::Repeat { period_us } });
            changes.push(Change { at_us: repetition.to_us, value: Activity::Polling });
        }
    }

    pub fn member_state(&mut self, at_us: Micros, consumer: ConsumerId, value: MemberState) {
        Change::push(&mut self.consumer(consumer).member_state, at_us, value);
    }

    /// Applies a change to how a topic is written.
    pub fn change_log(
        &mut self,
        at_us: Micros,
        topic: TopicId,
        change: impl FnOnce(&mut TopicLog),
    ) {
        let log = &mut self.trace.topics[topic as usize];
        let before = log.partitions_at(at_us);
        change(log);
        let partitions = log.partitions_at(at_us);
        // The broker's copy of the log grows by as much, and placing every key takes time.
        self.bytes += 32 * partitions as usize + log.keys().len();
        for book in &mut self.books {
            self.bytes += book.open_ledgers(topic, log, at_us, 0);
            if partitions > before && !log.keys().is_empty() {
                book.mark_crossings(topic, log, at_us);
                // The analysis will list every key's move, for each group, and may print it.
                self.bytes += 2 * size_of::<Crossing>() * (partitions as usize + log.keys().len());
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
            self.books[old_group as usize].remove_subscriber(topic, at_us);
        }
    }

    fn add_subscriber(&mut self, at_us: Micros, group: GroupId, topic: TopicId) {
        let book = &mut self.books[group as usize];
        if book.add_subscriber(topic, at_us) {
            let (log, precommitted) =
                (&self.trace.topics[topic as usize], self.precommitted[topic as usize]);
            self.bytes += book.open_ledgers(topic, log, at_us, precommitted);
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
        // With the pause before it, which the analysis will keep.
        self.bytes += 3 * size_of::<Holding>();
        let holdings = &mut self.books[group as usize].ledger(partition).holdings;
        super::reserve_gently(holdings, 1);
        holdings.push(holding);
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

    /// About how much memory the trace takes so far.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn finish(self, duration_us: Micros) -> Trace {
        let mut trace = self.trace;
        trace.duration_us = duration_us;
        trace.events.sort_by_key(|event| event.at_us);
        trace.messages.sort_by_key(|message| message.sent_us);
        let window = Span { from_us: trace.window_start_us.min(duration_us), to_us: duration_us };
        let books = self.books.into_iter();
        trace.groups = books.map(|book| book.into_track(&trace.topics, window)).collect();
        trace
    }
}
