//! One consumer process: a poll loop and a membership, run by the rules of its client.

mod between_records;
mod classic;
mod client;
mod closing;
mod faults;
mod kip848;
mod leader;
mod membership;
mod metadata;
mod poll_loop;
mod poll_thread;
mod routine;

use std::ops::Range;
use std::rc::Rc;

use between_records::HeartbeatTurn;
use client::{Callback, Client};
use closing::Closing;
use membership::Membership;

use super::context::Context;
use super::queue::ConsumerTimer;
use super::settled::{FirstTicks, Founder, Place};
use super::wire::{Address, CommitPurpose, MemberGeneration, Reply};
use crate::scenario::{MILLISECOND, Micros, Profile, TopicId};
use crate::trace::{self, Activity, EventKind, Exit, HoldingEnd, MemberState, Removal};

/// Of processes that start together, chance decides which joins first, and so leads.
const MOST_START_UP_JITTER_US: Micros = 4 * MILLISECOND;

/// What the poll thread is in the middle of.
#[derive(Debug)]
enum Thread {
    Starting,
    /// Going round the poll loop.
    Looping,
    Callback(Callback),
    /// Inside close(), and waiting for the other threads, a reply or the network.
    Closing,
    /// It has sent a heartbeat itself, and waits for the reply.
    Heartbeating,
    Stalled,
    Exited,
}

pub struct Process {
    client: Client,
    membership: Box<dyn Membership>,
    thread: Thread,
    closing: Option<Closing>,
    /// Something has happened that the next poll() must look at.
    has_news: bool,
    /// The poll loop has no alarm, and is behind the clock.
    is_loop_left_alone: bool,
    /// What heartbeats are sent under, and their period, while they are left out of the queue.
    assumed_heartbeats: Option<(MemberGeneration, Micros)>,
    heartbeat_turn: HeartbeatTurn,
    /// It has passed `max.poll.interval.ms`, and stays out of the group until it polls.
    has_missed_poll: bool,
    /// It must rejoin, but first hands over what is left of its last fetch.
    is_winding_down: bool,
    /// Replies that a freeze or a cut holds back.
    inbox: Vec<Reply>,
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
        context.recorder.process(consumer, life);
        context.recorder.subscribe(now_us, consumer, group, &profile.topics);
        context.recorder.activity(now_us, consumer, Activity::Polling);
        context.recorder.member_state(now_us, consumer, MemberState::Outside);

        let mut client = Client::new(address, profile, context);
        let ready_us = now_us
            + client.rules.start_up_round_trips * context.round_trip_us()
            + client.timing_rng.up_to(MOST_START_UP_JITTER_US);
        client.set_timer(ConsumerTimer::Thread, ready_us);
        Self {
            membership: membership::for_client(&mut client, context),
            inbox: Vec::new(),
            thread: Thread::Starting,
            closing: None,
            has_news: true,
            is_loop_left_alone: false,
            assumed_heartbeats: None,
            heartbeat_turn: HeartbeatTurn::NotDue,
            has_missed_poll: false,
            is_winding_down: false,
            client,
        }
    }

    pub fn as_founder(&mut self, context: &mut Context) -> Founder {
        let id = self.membership.founder_id(&mut self.client, context);
        let Client { address, ref profile, .. } = self.client;
        Founder {
            address,
            subscription: Rc::new(self.client.subscription(&id)),
            next_heartbeat_us: FirstTicks::draw(address, profile, context).heartbeat_us,
        }
    }

    /// Skips start-up, joining and the assign callback, all of which were over before time 0.
    pub fn take_place(&mut self, place: Place, context: &mut Context) {
        let client = &mut self.client;
        for &partition in &place.assignment {
            context.recorder.hold(0, client.profile.group, partition, client.address.consumer);
        }
        client.poll_loop.disturb().add(&place.assignment);
        let first = FirstTicks::draw(client.address, &client.profile, context);
        client.set_timer(ConsumerTimer::Heartbeat, first.heartbeat_us);
        client.poll_loop.set_auto_commit_due(first.auto_commit_us);
        self.membership.take_place(place, client, context);
        self.on_thread_free(context);
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.thread, Thread::Exited)
    }

    pub fn partitions_held(&self) -> usize {
        self.client.poll_loop.fetcher().held().len()
    }

    pub fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    /// Whether it is a member with nothing pending, and is not heading for an eviction.
    pub fn is_settled(&self, context: &Context) -> bool {
        let poll_loop = &self.client.poll_loop;
        matches!(self.membership.member_state(), MemberState::Member { .. })
            && matches!(self.thread, Thread::Looping | Thread::Heartbeating)
            && !(poll_loop.may_overrun(context) && poll_loop.is_overrunning(context))
            && !poll_loop.has_pending_repeats()
            && !self.is_closing()
            && self.client.timer(ConsumerTimer::Metadata).is_none()
    }

    pub fn on_alarm(&mut self, timer: ConsumerTimer, context: &mut Context) {
        self.client.clear_timer(timer);
        match timer {
            ConsumerTimer::Thaw => self.thaw(context),
            ConsumerTimer::Reconnect => self.reconnect(context),
            ConsumerTimer::Background => {
                self.membership.on_background_timer();
                self.take_note(context);
            }
            ConsumerTimer::Thread if matches!(self.thread, Thread::Looping) => {}
            ConsumerTimer::Thread => self.on_thread_free(context),
            ConsumerTimer::Heartbeat if self.heartbeats_between_records() => {
                self.on_heartbeat_due(context)
            }
            ConsumerTimer::Heartbeat => self.send_heartbeat(context),
            ConsumerTimer::PollDeadline => self.check_poll_deadline(context),
            ConsumerTimer::Metadata => {
                self.membership.check_metadata(&mut self.client, context);
                self.take_note(context);
            }
        }
    }

    pub fn on_reply(&mut self, reply: Reply, context: &mut Context) {
        if self.thaw_us().is_some() || self.client.is_cut() {
            return self.inbox.push(reply);
        }
        if let Reply::Commit { purpose, error, .. } = reply {
            match purpose {
                CommitPurpose::Periodic | CommitPurpose::Revoke => {}
                CommitPurpose::Rebalance => self.membership.on_rebalance_commit_answered(),
                CommitPurpose::Application => {
                    self.client.poll_loop.on_commit_answered(context.now_us)
                }
                CommitPurpose::Close => self.on_close_commit_answered(),
            }
            match error {
                Some(_) => _ = self.client.poll_loop.disturb(),
                None if purpose == CommitPurpose::Application => return,
                None => {}
            }
        }
        self.membership.on_reply(reply, &mut self.client, context);
        self.take_note(context);
    }

    /// Has the poll thread look at what has changed: at once if it is waiting inside poll() or
    /// close(), and otherwise in its next poll().
    fn take_note(&mut self, context: &Context) {
        self.has_news = true;
        if matches!(self.thread, Thread::Closing) {
            self.thread = Thread::Looping;
        }
        self.client.poll_loop.wake_up(context.now_us);
    }

    /// From the application's last poll() to the end of its batch, or else to the present. Waiting
    /// inside poll() counts as polling, since that returns every so often.
    pub fn between_polls(&self, context: &Context) -> Range<Micros> {
        let (poll_loop, now_us) = (&self.client.poll_loop, context.now_us);
        let is_free =
            poll_loop.is_in_poll() || self.client.profile.commit.worker_threads().is_some();
        let is_held_up = self.thaw_us().is_some()
            || matches!(self.thread, Thread::Callback(_) | Thread::Stalled);
        match (is_free, is_held_up) {
            (true, false) => now_us..now_us,
            (true, true) => poll_loop.polled_us..now_us,
            (false, _) => poll_loop.polled_us..poll_loop.batch_ends_us(context).max(now_us),
        }
    }

    /// When `max.poll.interval.ms` would run out, if anybody keeps watch.
    fn poll_deadline_us(&self, context: &Context) -> Option<Micros> {
        let (poll_loop, now_us) = (&self.client.poll_loop, context.now_us);
        let mut since_us = poll_loop.last_poll_us;
        let is_looping = matches!(self.thread, Thread::Looping);
        if is_looping && self.client.profile.commit.worker_threads().is_some() {
            since_us = now_us;
        } else if is_looping && poll_loop.is_in_poll() {
            let polls_us = poll_loop.due_us()?.max(now_us);
            if poll_loop.is_poll_noticed(polls_us, context) {
                since_us = polls_us;
            }
        }
        // The thread that sends heartbeats keeps this watch, and so only while it sends them.
        self.client
            .timer(ConsumerTimer::Heartbeat)
            .filter(|_| self.client.rules.leaves_past_poll_interval)?;
        Some(since_us + self.client.profile.max_poll_interval_us)
    }

    fn is_past_poll_deadline(&self, context: &Context) -> bool {
        self.poll_deadline_us(context).is_some_and(|it| it < context.now_us)
    }

    fn next_deadline_check_us(&self, context: &Context) -> Option<Micros> {
        let deadline_us = self.poll_deadline_us(context)?;
        Some(self.membership.looks_at_deadline_us(deadline_us, &self.client, context))
    }

    fn watch_poll_deadline(&mut self, context: &Context) {
        let is_looping = matches!(self.thread, Thread::Looping);
        let earliest_us = context.now_us.max(self.client.poll_loop.is_punctual_until_us());
        if let Some(deadline_us) =
            self.next_deadline_check_us(context).map(|it| it.max(earliest_us))
            && self.client.timer(ConsumerTimer::PollDeadline).is_none_or(|it| it > deadline_us)
            && (!is_looping || self.client.poll_loop.may_overrun(context))
        {
            self.client.set_timer(ConsumerTimer::PollDeadline, deadline_us);
        }
    }

    fn check_poll_deadline(&mut self, context: &mut Context) {
        if self.next_deadline_check_us(context).is_some_and(|it| it <= context.now_us) {
            context
                .note(EventKind::PollIntervalExceeded { consumer: self.client.address.consumer });
            self.membership.leave(Removal::PollIntervalExceeded, &mut self.client, context);
            self.has_missed_poll = true;
            self.take_note(context);
        }
    }

    pub fn on_log_changed(&mut self, context: &mut Context) {
        self.client.poll_loop.disturb().on_log_changed(context);
        self.membership.check_metadata(&mut self.client, context);
        self.take_note(context);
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
        if !client.rules.reads_dropped_topics {
            client.poll_loop.disturb().subscribe(Rc::clone(&client.topics), context);
        }
        client.metadata.refresh(context.now_us);
        self.membership.on_subscription_changed(client);
        self.membership.check_metadata(client, context);
        self.take_note(context);
    }

    pub fn stop(&mut self, context: &mut Context) {
        self.closing.get_or_insert(Closing::Drain);
        self.take_note(context);
    }

    pub fn exit(&mut self, exit: Exit, context: &mut Context) {
        context.recorder.consumer(self.client.address.consumer).end_cut(context.now_us);
        let (now_us, consumer, group) =
            (context.now_us, self.client.address.consumer, self.client.profile.group);
        self.client.poll_loop.abandon(context);
        for partition in self.client.poll_loop.fetcher().partitions() {
            context.recorder.release(now_us, group, partition, consumer, HoldingEnd::Exit(exit));
        }
        context.recorder.activity(now_us, consumer, Activity::Down(exit));
        context.recorder.member_state(now_us, consumer, MemberState::Outside);
        context.note(EventKind::Exited { consumer, exit });
        self.thread = Thread::Exited;
    }

    pub fn on_run_end(&mut self, context: &mut Context) {
        context.recorder.consumer(self.client.address.consumer).end_cut(context.now_us);
        self.client.poll_loop.on_run_end(context);
    }
}
