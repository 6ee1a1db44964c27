//! All that a coordinator or a consumer can reach: the clock, the network, the broker's data, and
//! the recorder, which it only writes to.

use std::rc::Rc;

use super::broker::Broker;
use super::coordinator::Coordinator;
use super::poisons::Poisons;
use super::queue::{Packet, Queue};
use super::wire::{Address, Reply, Request, Summary};
use super::{Stepping, budget};
use crate::assign::{Member, Topic};
use crate::scenario::{GroupId, Micros, Plan};
use crate::trace::{Direction, EventKind, Message, Recorder};

pub struct Context {
    pub now_us: Micros,
    pub plan: Rc<Plan>,
    pub window_start_us: Micros,
    pub stepping: Stepping,
    /// By consumer: those of the plan, and then those of later pods.
    pub names: Vec<String>,
    pub queue: Queue,
    pub broker: Broker,
    pub recorder: Recorder,
    pub poisons: Poisons,
    /// Members that rely on an answer that their coordinator may no longer give. The main loop
    /// brings them up to the present before anything else happens.
    pub stale: Vec<(Address, Reliance)>,
    /// Counted against the budget, beside what is stored.
    pub work_steps: u64,
    /// This variant's part of the budget.
    pub step_limit: u64,
    /// How many skips were of a cycle that repeats only roughly.
    pub rough_skips: u64,
}

/// What a member leaves out of the queue, because it knows the coordinator's answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reliance {
    Heartbeats,
    HeartbeatsAndCommits,
}

impl Context {
    pub fn round_trip_us(&self) -> Micros {
        2 * self.plan.latency_us
    }

    pub fn steps(&self) -> u64 {
        (self.work_steps + self.queue.work_steps())
            .max(budget::of_bytes((self.recorder.bytes() + self.queue.most_bytes()) as u64))
    }

    /// Once this is true the run is refused, so whatever is under way may stop anywhere.
    pub fn is_spent(&self) -> bool {
        self.steps() >= self.step_limit
    }

    pub fn with_coordinator<T>(
        &mut self,
        group: GroupId,
        act: impl FnOnce(&mut dyn Coordinator, &mut Self) -> T,
    ) -> T {
        let place = &mut self.broker.coordinators[group as usize];
        let mut coordinator = place.take().expect("a coordinator never calls on itself");
        let outcome = act(&mut *coordinator, self);
        self.broker.coordinators[group as usize] = Some(coordinator);
        outcome
    }

    /// The steps that running an assignor counts for.
    pub fn assignment_steps(topics: &[Topic<'_>], members: &[Member<'_>]) -> u64 {
        let partitions: u64 = topics.iter().map(|topic| 1 + u64::from(topic.partitions)).sum();
        let wishes: usize = members.iter().map(|member| member.topics.len()).sum();
        budget::ASSIGNMENT * (partitions + wishes as u64)
    }

    pub fn add_consumer(&mut self, name: String) {
        self.recorder.add_consumer(name.clone());
        self.names.push(name);
    }

    pub fn note(&mut self, kind: EventKind) {
        self.recorder.event(self.now_us, kind);
    }

    pub fn request(&mut self, sent_us: Micros, from: Address, group: GroupId, request: Request) {
        if request.is_notable() {
            self.list(sent_us, from, request.summary(), Direction::Request);
        }
        self.queue.send(sent_us + self.plan.latency_us, Packet::Request { from, group, request });
    }

    pub fn reply(&mut self, to: Address, reply: Reply) {
        if let Some(summary) = reply.summary() {
            self.list(self.now_us, to, summary, Direction::Reply(summary.error));
        }
        self.queue.send(self.now_us + self.plan.latency_us, Packet::Reply { to, reply });
    }

    /// Replies to a routine request that has turned out to be worth listing.
    pub fn answer(&mut self, to: Address, request: &Request, reply: Reply) {
        if !request.is_notable() {
            let sent_us = self.now_us - self.plan.latency_us;
            self.list(sent_us, to, request.summary(), Direction::Request);
        }
        self.reply(to, reply);
    }

    fn list(&mut self, sent_us: Micros, client: Address, summary: Summary, direction: Direction) {
        self.recorder.message(Message {
            sent_us,

            consumer: client.consumer,
            api: summary.api,
            direction,
            generation: summary.generation,
            partitions: summary.partitions as u32,
        });
    }
}
