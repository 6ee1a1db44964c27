//! One consumer process: a poll loop and a membership, as the Java client runs them.

mod classic;
mod client;
mod closing;
mod cruise;
mod fetcher;
mod leader;
mod metadata;
mod poll_loop;
mod work;

use std::rc::Rc;

use classic::Classic;
use client::{Callback, Client};
use closing::Closing;
use cruise::Cruise;
pub use cruise::SHORT_BATCH_US;
use work::Work;

use super::context::Context;
use super::queue::ConsumerTimer;
use super::wire::{Address, CommitPurpose, Reply};
use crate::scenario::{MILLISECOND, Micros, Profile, TopicId};
use crate::trace::{self, Activity, Exit, HoldingEnd, Standing, What};

/// Bootstrapping, metadata and finding the coordinator.
const START_UP_ROUND_TRIPS: u64 = 3;
/// Of processes that start together, chance decides which joins first, and so leads.
const MOST_START_UP_JITTER_US: Micros = 4 * MILLISECOND;
/// The heartbeat thread looks at the poll interval every `retry.backoff.ms`.
const DEADLINE_CHECK_PERIOD_US: Micros = 100 * MILLISECOND;

/// What the poll thread is in the middle of.
#[derive(Debug)]
enum Thread {
    Starting,
    /// Inside poll(), with nothing to hand out.
    Idle,
    Cruising(Cruise),
    Batch,
    Callback(Callback),
    /// Waiting in `commitSync()`.
    Committing,
    Stalled,
    Exited,
}

pub struct Process {
    client: Client,
    membership: Classic,
    thread: Thread,
    work: Work,
    closing: Option<Closing>,
    stalled_until_us: Micros,
    /// How long after the poll deadline the heartbeat thread happens to look.
    deadline_check_lag_us: Micros,
    /// The application's last commit was accepted, and nothing has happened since to doubt the next.
    are_commits_trusted: bool,
}

impl Process {
    pub fn start(
        address: Address,
        profile_index: u32,
        profile: Rc<Profile>,
        context: &mut Context,
    ) -> Self {
        let (now_us, consumer, group) = (context.now_us, address.consumer, profile.group);
        let life = trace::Process {
            started_us: now_us,
            group,
            profile: profile_index,
            member_ids: Vec::new(),
        };
        context.steps += profile.topics.len() as u64;
        context.recorder.consumer(consumer).processes.push(life);
        context.recorder.subscribe(now_us, consumer, group, &profile.topics);
        context.recorder.activity(now_us, consumer, Activity::Polling);
        context.recorder.standing(now_us, consumer, Standing::Outside);

        let mut client = Client::new(address, profile, context);
        let ready_us = now_us
            + START_UP_ROUND_TRIPS * context.round_trip_us()
            + client.timing_luck.up_to(MOST_START_UP_JITTER_US);
        client.set_timer(ConsumerTimer::Thread, ready_us, context);
        Self {
            membership: Classic::new(&client),
            thread: Thread::Starting,
            work: Work::default(),
            closing: None,
            stalled_until_us: 0,
            deadline_check_lag_us: 1 + client.timing_luck.up_to(DEADLINE_CHECK_PERIOD_US),
            are_commits_trusted: false,
            client,
        }
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.thread, Thread::Exited)
    }

    pub fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    /// Whether it is a member with nothing pending, and is not heading for an eviction.
    pub fn is_settled(&self, context: &Context) -> bool {
        let client = &self.client;
        let is_at_risk = match self.thread {
            Thread::Batch => {
                let next_batch =
                    client.fetcher.backlog(context).min(client.profile.max_poll_records.into());
                let next_batch_us = next_batch.saturating_mul(client.processing_us);
                let this_batch_us = self.work.ends_us(client.processing_us) - client.last_poll_us;
                next_batch_us.max(this_batch_us) > client.profile.max_poll_interval_us
            }
            Thread::Idle | Thread::Cruising(_) | Thread::Committing => false,
            _ => true,
        };
        matches!(self.membership.standing(), Standing::Member { .. })
            && !is_at_risk
            && !self.is_closing()
            && client.timer(ConsumerTimer::Metadata).is_none()
    }

    pub fn on_alarm(&mut self, timer: ConsumerTimer, context: &mut Context) {
        if self.client.timer(timer) != Some(context.now_us) {
            return;
        }
        self.client.clear_timer(timer);
        match timer {
            ConsumerTimer::Thread => self.wake(context),
            ConsumerTimer::Heartbeat => self.membership.heartbeat(&mut self.client, context),
            ConsumerTimer::PollDeadline => self.check_poll_deadline(context),
            ConsumerTimer::Metadata => {
                self.membership.check_metadata(&mut self.client, context);
                self.attend(context);
            }
        }
    }

    pub fn on_reply(&mut self, reply: Reply, context: &mut Context) {
        self.settle(context);
        self.are_commits_trusted = false;
        if let Reply::Commit { purpose, error, .. } = reply {
            match purpose {
                CommitPurpose::Periodic => {}
                CommitPurpose::Rebalance => self.membership.on_rebalance_commit_answered(),
                CommitPurpose::Application | CommitPurpose::Close => {
                    self.are_commits_trusted = error.is_none();
                    self.thread = Thread::Idle;
                }
            }
        }
        self.membership.on_reply(reply, &mut self.client, context);
        self.attend(context);
    }

    /// Has the poll thread look at what has changed, unless it is busy.
    fn attend(&mut self, context: &mut Context) {
        self.settle(context);
        if matches!(self.thread, Thread::Idle) {
            self.poll(context);
        } else {
            self.record_standing(context);
        }
    }

    fn record_standing(&self, context: &mut Context) {
        if !self.has_exited() {
            context.recorder.standing(
                context.now_us,
                self.client.address.consumer,
                self.membership.standing(),
            );
        }
    }

    fn poll_deadline_us(&self) -> Micros {
        self.client.last_poll_us
            + self.client.profile.max_poll_interval_us
            + self.deadline_check_lag_us
    }

    fn check_poll_deadline(&mut self, context: &mut Context) {
        if matches!(self.thread, Thread::Idle | Thread::Cruising(_)) {
            return;
        }
        if self.poll_deadline_us() > context.now_us {
            return self.client.set_timer(
                ConsumerTimer::PollDeadline,
                self.poll_deadline_us(),
                context,
            );
        }
        self.membership.on_poll_interval_exceeded(&mut self.client, context);
        self.record_standing(context);
    }

    /// Call [`Process::settle`] before the change.
    pub fn on_log_changed(&mut self, context: &mut Context) {
        self.client.fetcher.replan(context.now_us);
        self.membership.check_metadata(&mut self.client, context);
        self.attend(context);
    }

    pub fn subscribe(&mut self, topics: &[TopicId], context: &mut Context) {
        let client = &mut self.client;
        context.recorder.subscribe(
            context.now_us,
            client.address.consumer,
            client.profile.group,
            topics,
        );
        client.topics = topics.into();
        client.metadata.refresh(context.now_us);
        self.membership.on_subscription_changed(client);
        self.membership.check_metadata(client, context);
        self.attend(context);
    }

    /// `None` is the profile's own pace.
    pub fn set_pace(&mut self, slowed_us: Option<Micros>, context: &mut Context) {
        let processing_us = slowed_us.unwrap_or(self.client.profile.processing_us);
        if processing_us != self.client.processing_us {
            self.settle(context);
            self.client.processing_us = processing_us;
            self.work.repace(processing_us, context.now_us);
            self.resume(context);
        }
    }

    /// Inside a callback or a commit, the stall begins when that returns, and ends on time.
    pub fn stall(&mut self, for_us: Micros, context: &mut Context) {
        self.settle(context);
        let until_us = self.stalled_until_us.max(context.now_us + for_us);
        self.work.delay(until_us - self.stalled_until_us.max(context.now_us));
        self.stalled_until_us = until_us;
        self.resume(context);
    }

    pub fn stop(&mut self, context: &mut Context) {
        self.closing.get_or_insert(Closing::Commit);
        self.attend(context);
    }

    pub fn exit(&mut self, exit: Exit, context: &mut Context) {
        self.settle(context);
        let (now_us, consumer, group) =
            (context.now_us, self.client.address.consumer, self.client.profile.group);
        for (partition, offsets) in self.work.slices() {
            context.recorder.abandoned(now_us, group, partition, consumer, offsets);
        }
        for partition in self.client.fetcher.partitions() {
            context.recorder.release(now_us, group, partition, consumer, HoldingEnd::Exit(exit));
        }
        context.recorder.activity(now_us, consumer, Activity::Down(exit));
        context.recorder.standing(now_us, consumer, Standing::Outside);
        context.note(What::Exited { consumer, exit });
        self.thread = Thread::Exited;
    }

    pub fn on_run_end(&mut self, context: &mut Context) {
        self.settle(context);
        for (partition, offsets) in self.work.slices() {
            context.recorder.still_in_work(self.client.profile.group, partition, offsets);
        }
        for (partition, offset) in self.client.fetcher.positions() {
            context.recorder.still_in_hand(self.client.profile.group, partition, offset);
        }
    }
}
