//! What the poll loop and the membership of one process share.

use std::collections::VecDeque;
use std::rc::Rc;

use super::fetcher::Fetcher;
use super::metadata::Metadata;
use crate::scenario::{CommitStyle, Micros, Profile, TopicId, TopicPartition};
use crate::sim::budget;
use crate::sim::context::Context;
use crate::sim::luck::{Luck, Purpose};
use crate::sim::queue::{Alarm, ConsumerTimer};
use crate::sim::wire::{Address, Commit, CommitPurpose, Request, Ticket};
use crate::trace::{Beats, CallbackKind, Change, ErrorCode};

/// A call to the application's rebalance listener.
#[derive(Debug)]
pub struct Callback {
    pub kind: CallbackKind,
    pub partitions: Vec<TopicPartition>,
}

pub struct Client {
    pub address: Address,
    pub profile: Rc<Profile>,
    pub topics: Rc<[TopicId]>,
    /// The profile's, unless a `slow` event says otherwise.
    pub processing_us: Micros,
    pub fetcher: Fetcher,
    pub metadata: Metadata,
    /// Run by the poll thread, in order, before it does anything else.
    pub callbacks: VecDeque<Callback>,
    pub last_poll_us: Micros,
    pub auto_commit_due_us: Micros,
    /// An exception that poll() is about to throw, and that the application does not survive.
    pub fatal: Option<ErrorCode>,
    pub timing_luck: Luck,
    id_luck: Luck,
    timers: [Option<Micros>; ConsumerTimer::COUNT],
}

impl Client {
    pub fn new(address: Address, profile: Rc<Profile>, context: &Context) -> Self {
        let name = &context.plan.consumers[address.consumer as usize];
        let luck = |purpose| Luck::new(context.plan.seed, name, address.process, purpose);
        Self {
            address,
            topics: profile.topics.as_slice().into(),
            processing_us: profile.processing_us,
            fetcher: Fetcher::default(),
            metadata: Metadata::new(profile.metadata_max_age_us, context.now_us),
            callbacks: VecDeque::new(),
            last_poll_us: context.now_us,
            auto_commit_due_us: context.now_us + profile.auto_commit_interval_us,
            fatal: None,
            timing_luck: luck(Purpose::Timing),
            id_luck: luck(Purpose::MemberIds),
            timers: [None; ConsumerTimer::COUNT],
            profile,
        }
    }

    pub fn auto_commits(&self) -> bool {
        self.profile.commit == CommitStyle::Auto
    }

    pub fn restart_auto_commit_interval(&mut self, now_us: Micros) {
        // A shorter interval means a commit in every poll, which need not be followed more finely.
        let interval_us = self.profile.auto_commit_interval_us.max(super::SHORT_BATCH_US);
        self.auto_commit_due_us = now_us + interval_us;
    }

    pub fn set_timer(&mut self, timer: ConsumerTimer, at_us: Micros, context: &mut Context) {
        if self.timers[timer as usize].replace(at_us) != Some(at_us) {
            context.queue.set(at_us, Alarm::Consumer(self.address.consumer, timer));
        }
    }

    pub fn clear_timer(&mut self, timer: ConsumerTimer) {
        self.timers[timer as usize] = None;
    }

    pub fn timer(&self, timer: ConsumerTimer) -> Option<Micros> {
        self.timers[timer as usize]
    }

    pub fn send(&self, request: Request, context: &mut Context) {
        context.request(self.address, self.profile.group, request);
    }

    /// The `client.id` and a random suffix.
    pub fn draw_member_id(&mut self, context: &mut Context) -> Rc<str> {
        let name = &context.plan.consumers[self.address.consumer as usize];
        let id =
            format!("{}-{}", self.profile.client_id.as_ref().unwrap_or(name), self.id_luck.uuid());
        context.steps += budget::STORED_ENTRY * (1 + id.len() as u64 / 32);
        if let Some(process) = context.recorder.consumer(self.address.consumer).processes.last_mut()
        {
            process.member_ids.push(Change { at_us: context.now_us, value: id.clone() });
        }
        id.into()
    }

    /// Commits the position of every partition. False if there is none, and so nothing is sent.
    pub fn commit_positions(
        &self,
        ticket: Ticket,
        purpose: CommitPurpose,
        log_ends_of_us: Option<Micros>,
        context: &mut Context,
    ) -> bool {
        let offsets = self.fetcher.positions();
        if offsets.is_empty() {
            return false;
        }
        Beats::push(&mut context.recorder.consumer(self.address.consumer).commits, context.now_us);
        self.send(Request::Commit(Commit { ticket, purpose, offsets, log_ends_of_us }), context);
        true
    }

    /// Kafka calls the revoke and lost callbacks only for something.
    pub fn give_up(
        &mut self,
        kind: CallbackKind,
        unwanted: impl Fn(TopicPartition) -> bool,
    ) -> bool {
        let partitions: Vec<_> = self.fetcher.partitions().filter(|&held| unwanted(held)).collect();
        let any = !partitions.is_empty();
        if any {
            self.callbacks.push_back(Callback { kind, partitions });
        }
        any
    }

    /// Kafka calls the assign callback even when nothing is gained.
    pub fn take_on(&mut self, mut assignment: Vec<TopicPartition>, context: &Context) {
        assignment.retain(|&partition| !self.fetcher.holds(partition));
        self.metadata.learn_of(&assignment, context);
        self.callbacks.push_back(Callback { kind: CallbackKind::Assigned, partitions: assignment });
    }

    pub fn is_subscribed_to(&self, topic: TopicId) -> bool {
        self.topics.binary_search(&topic).is_ok()
    }
}
