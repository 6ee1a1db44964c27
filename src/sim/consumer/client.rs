//! What the poll loop and the membership of one process share.

use std::collections::VecDeque;
use std::rc::Rc;

use super::metadata::Metadata;
use super::poll_loop::PollLoop;
use crate::scenario::{
    Background, ClientRules, InstanceId, Micros, Profile, Protocol, TopicId, TopicPartition,
};

use crate::sim::context::Context;
use crate::sim::queue::{Alarm, ConsumerTimer};
use crate::sim::rng::{Purpose, Rng};
use crate::sim::wire::{
    Address, Commit, CommitPurpose, MemberGeneration, NO_GENERATION, Request, Subscription,
};
use crate::trace::{Activity, Beats, CallbackKind, ErrorCode};

/// A call to the application's rebalance listener.
#[derive(Debug)]
pub struct Callback {
    pub kind: CallbackKind,
    pub partitions: Vec<TopicPartition>,
}

impl Callback {
    pub fn activity(&self) -> Activity {
        Activity::Callback { kind: self.kind, partitions: self.partitions.len() as u32 }
    }
}

pub struct Client {
    pub address: Address,
    pub instance: Option<Rc<str>>,
    pub profile: Rc<Profile>,
    pub rules: &'static ClientRules,
    pub topics: Rc<[TopicId]>,
    pub poll_loop: PollLoop,
    pub metadata: Metadata,
    /// Run by the poll thread, in order, before it does anything else.
    pub callbacks: VecDeque<Callback>,

    /// An exception that poll() is about to throw, and that the application does not survive.
    pub fatal: Option<ErrorCode>,
    pub timing_rng: Rng,
    id_rng: Rng,
    /// Held back by a cut.
    unsent: Vec<Request>,
    timers: [Option<Micros>; ConsumerTimer::ALL.len()],
    /// The latest that each timer has put in the queue.
    alarms: [Option<Micros>; ConsumerTimer::ALL.len()],
}

impl Client {
    pub fn new(address: Address, profile: Rc<Profile>, context: &Context) -> Self {
        let name = &context.names[address.consumer as usize];
        let rng = |purpose| Rng::new(context.plan.seed, name, address.process, purpose);
        let rules = profile.client.rules(context.plan.release);
        let instance = profile.instance_id.as_ref().map(|id| match id {
            InstanceId::Name => name.as_str().into(),
            InstanceId::Fixed(id) => id.as_str().into(),
            InstanceId::Changing => {
                format!("{name}-{}", &rng(Purpose::InstanceId).uuid()[..8]).into()
            }
        });
        Self {
            address,
            instance,
            rules,
            unsent: Vec::new(),
            topics: profile.topics.as_slice().into(),
            poll_loop: PollLoop::new(address.consumer, Rc::clone(&profile), context),
            metadata: Metadata::new(profile.metadata_max_age_us, rules, context.now_us),
            callbacks: VecDeque::new(),
            fatal: None,
            timing_rng: rng(Purpose::Timing),
            id_rng: rng(Purpose::MemberIds),
            timers: Default::default(),
            alarms: Default::default(),
            profile,
        }
    }

    pub fn set_timer(&mut self, timer: ConsumerTimer, at_us: Micros) {
        self.timers[timer as usize] = Some(at_us);
    }

    /// Puts an alarm in the queue for each `wanted` timer that lacks one.
    pub fn set_alarms(&mut self, context: &mut Context, wanted: impl Fn(ConsumerTimer) -> bool) {
        for timer in ConsumerTimer::ALL {
            if let Some(at_us) = self.timer(timer).filter(|_| wanted(timer))
                && self.alarms[timer as usize].replace(at_us) != Some(at_us)
            {
                context.queue.set(at_us, Alarm::Consumer(self.address.consumer, timer));
            }
        }
    }

    /// Whether the timer is still set for this moment.
    pub fn on_alarm(&mut self, timer: ConsumerTimer, now_us: Micros) -> bool {
        self.alarms[timer as usize].take_if(|at_us| *at_us == now_us);
        self.timer(timer) == Some(now_us)
    }

    /// Timers that ran out while the process was frozen go off now.
    pub fn put_off_overdue_timers(&mut self, now_us: Micros) {
        self.timers.iter_mut().flatten().for_each(|at_us| *at_us = now_us.max(*at_us));
    }

    pub fn clear_timer(&mut self, timer: ConsumerTimer) {
        self.timers[timer as usize] = None;
    }

    pub fn timer(&self, timer: ConsumerTimer) -> Option<Micros> {
        self.timers[timer as usize]
    }

    pub fn auto_commits(&self) -> bool {
        self.profile.commit.is_automatic()
    }

    pub fn draw_heartbeat_interval_us(&mut self) -> Micros {
        let [least_us, most_us] = self.rules.heartbeat_drift_us;
        self.profile.heartbeat_interval_us + least_us + self.timing_rng.up_to(most_us - least_us)
    }

    /// Whether it keeps up with the group whatever the poll thread is doing, callbacks aside.
    pub fn works_in_background(&self) -> bool {
        self.rules.background == Background::Everything
    }

    pub fn is_cut(&self) -> bool {
        self.timer(ConsumerTimer::Reconnect).is_some()
    }

    pub fn send(&mut self, request: Request, context: &mut Context) {
        if self.is_cut() {
            // The client does not pile up what it repeats anyway.
            let is_repeat = match &request {
                Request::Commit(commit) => commit.purpose == CommitPurpose::Periodic,
                _ => {
                    !request.is_notable()
                        && request.is_heartbeat()
                        && self.unsent.iter().any(Request::is_heartbeat)
                }
            };
            return self.unsent.extend((!is_repeat).then_some(request));
        }
        let (consumer, sent) = (self.address.consumer, Beats::single(context.now_us));
        match request {
            Request::Commit(_) => context.recorder.commits_sent(consumer, sent),
            _ if request.is_heartbeat() => context.recorder.heartbeats(consumer, sent),
            _ => {}
        }
        context.request(context.now_us, self.address, self.profile.group, request);
    }

    pub fn send_unsent(&mut self, context: &mut Context) {
        for request in std::mem::take(&mut self.unsent) {
            self.send(request, context);
        }
    }

    /// Classic: the instance id or else the `client.id`, and a random suffix. KIP-848: all random.
    pub fn draw_member_id(&mut self, context: &mut Context) -> Rc<str> {
        let name = &context.names[self.address.consumer as usize];
        let prefix = self.instance.as_deref().or(self.profile.client_id.as_deref()).unwrap_or(name);
        let id = match self.profile.protocol {
            Protocol::Classic => format!("{prefix}-{}", self.id_rng.uuid()),
            Protocol::Consumer(_) => self.id_rng.uuid(),
        };
        context.recorder.member_id(context.now_us, self.address.consumer, &id);
        id.into()
    }

    /// As of a member that remembers no earlier assignment.
    pub fn subscription(&self, member_id_text: &Rc<str>) -> Subscription {
        Subscription {
            id: Rc::clone(member_id_text),
            instance: self.instance.clone(),
            profile: Rc::clone(&self.profile),
            topics: Rc::clone(&self.topics),
            owned: self.poll_loop.fetcher().partitions().collect(),
            remembered: Vec::new(),
            generation: NO_GENERATION,
        }
    }

    /// Commits every position. False if there is none, and so nothing is sent.
    pub fn commit(
        &mut self,
        member_generation: MemberGeneration,
        purpose: CommitPurpose,
        context: &mut Context,
    ) -> bool {
        let offsets = self.poll_loop.offsets_to_commit();
        let is_sent = !offsets.is_empty();
        if is_sent {
            self.send(Request::Commit(Commit { member_generation, purpose, offsets }), context);
        }
        is_sent
    }

    /// The auto-commit before a rebalance or in close(). False if nothing is sent.
    pub fn auto_commit_now(
        &mut self,
        member_generation: Option<MemberGeneration>,
        purpose: CommitPurpose,
        context: &mut Context,
    ) -> bool {
        self.rules.commits_before_rebalance
            && self.auto_commits()
            && member_generation
                .is_some_and(|member_generation| self.commit(member_generation, purpose, context))
    }

    /// Queues the revoke or the lost callback. False if nothing is unwanted: Kafka calls neither then.
    pub fn give_up(
        &mut self,
        kind: CallbackKind,
        unwanted: impl Fn(TopicPartition) -> bool,
    ) -> bool {
        let partitions: Vec<_> =
            self.poll_loop.fetcher().partitions().filter(|&held| unwanted(held)).collect();
        let any = !partitions.is_empty();
        if any {
            self.callbacks.push_back(Callback { kind, partitions });
        }
        any
    }

    /// Queues the assign callback, which Kafka calls even when nothing is gained.
    pub fn take_on(&mut self, mut assignment: Vec<TopicPartition>, context: &Context) {
        assignment.retain(|&partition| !self.poll_loop.fetcher().holds(partition));
        self.metadata.learn_of(&assignment, context);
        self.callbacks.push_back(Callback { kind: CallbackKind::Assigned, partitions: assignment });
    }

    pub fn is_subscribed_to(&self, topic: TopicId) -> bool {
        self.topics.binary_search(&topic).is_ok()
    }
}
