//! The consumers' processes: who is alive, and what becomes of each step that reaches one.
//!
//! Controllers say what should happen, as steps that name their cause. Only the fleet knows whether
//! a step has anything to do, since a process can also end by itself, of a fatal error.

mod controllers;
mod pods;
mod script;

use std::ops::Range;
use std::rc::Rc;

pub use controllers::Controllers;

use super::budget;
use super::consumer::Process;
use super::context::{Context, Reliance};
use super::queue::{Alarm, ConsumerTimer};
use super::wire::Address;
use crate::scenario::{Action, ConsumerId, Micros, Plan, Profile, Slowdowns, TopicId};
use crate::trace::{Exit, Liveness};

/// The place of one consumer, which its processes take in turn.
#[derive(Default)]
struct Seat {
    process: Option<Box<Process>>,
    started: u32,
    successor: Option<Successor>,
}

/// A process that waits for the old one to exit.
struct Successor {
    profile: u32,
    /// A subscription that was changed meanwhile.
    topics: Option<Vec<TopicId>>,
}

pub struct Fleet {
    profiles: Vec<Rc<Profile>>,
    seats: Vec<Seat>,
    alive: usize,
    /// Some process has been brought up to date only to see whether it has settled.
    pub was_looked_into: bool,
    /// The consumers whose exits the controllers have yet to hear of.
    exits: Vec<ConsumerId>,
    slowdowns: Slowdowns,
}

impl Fleet {
    pub fn new(plan: &Plan) -> Self {
        Self {
            profiles: plan.profiles.iter().cloned().map(Rc::new).collect(),
            seats: plan.consumers.iter().map(|_| Seat::default()).collect(),
            alive: 0,
            was_looked_into: false,
            exits: Vec::new(),
            slowdowns: Slowdowns::default(),
        }
    }

    /// Gives the consumers of new pods their seats.
    pub fn make_room(&mut self, context: &Context) {
        self.seats.resize_with(context.names.len(), Seat::default);
    }

    fn liveness(&self, consumer: ConsumerId) -> Liveness {
        let seat = &self.seats[consumer as usize];
        match &seat.process {
            None => Liveness::Down,
            Some(process) if process.is_closing() && seat.successor.is_none() => Liveness::Stopping,
            Some(_) => Liveness::Running,
        }
    }

    /// The consumer that leaves `action` nothing to do, and the state in which it does.
    pub fn passes_over(&self, action: &Action) -> Option<(ConsumerId, Liveness)> {
        let (consumer, futile): (_, &[Liveness]) = match *action {
            Action::Start { consumer, .. } => (consumer, &[Liveness::Running]),
            Action::Stop { consumer } => (consumer, &[Liveness::Stopping, Liveness::Down]),
            Action::Kill { consumer }
            | Action::Subscribe { consumer, .. }
            | Action::Stall { consumer, .. }
            | Action::Freeze { consumer, .. }
            | Action::Cut { consumer, .. } => (consumer, &[Liveness::Down]),
            _ => return None,
        };
        Some((consumer, self.liveness(consumer))).filter(|(_, state)| futile.contains(state))
    }

    /// Every call that changes a process passes here. Does nothing if the consumer is down, and
    /// clears its seat if the call was its end.
    pub fn tell(
        &mut self,
        consumer: ConsumerId,
        context: &mut Context,
        act: impl FnOnce(&mut Process, &mut Context),
    ) {
        let seat = &mut self.seats[consumer as usize];
        let Some(process) = &mut seat.process else { return };
        context.work_steps += budget::EVENT + process.partitions_held() as u64 / 2;
        process.advance_to_now(context);
        act(process, context);
        process.carry_on(context);
        if process.has_exited() {
            seat.process = None;
            self.alive -= 1;
            self.exits.push(consumer);
            if let Some(Successor { profile, topics }) = seat.successor.take() {
                self.start(consumer, profile, context);
                if let Some(topics) = topics {
                    self.subscribe(consumer, &topics, context);
                }
            }
        }
    }

    pub fn tell_all(&mut self, context: &mut Context, act: impl Fn(&mut Process, &mut Context)) {
        // Each living process is likely to be out of the cache, and to have to find its cycle again.
        context.work_steps += self.seats.len() as u64 + budget::DISTURBANCE * self.alive as u64;
        for consumer in 0..self.seats.len() as ConsumerId {
            self.tell(consumer, context, &act);
        }
    }

    /// Whether the process that had this address has yet to exit.
    pub fn is_alive(&self, address: Address) -> bool {
        let seat = &self.seats[address.consumer as usize];
        seat.process.is_some() && seat.started == address.process
    }

    pub fn alive(&self) -> usize {
        self.alive
    }

    /// Call before a change to the world that a consumer's past must not see.
    pub fn advance_to_now(&mut self, context: &mut Context) {
        self.tell_all(context, |_, _| {});
    }

    /// An alarm has gone off, which its process may no longer expect.
    pub fn ring(&mut self, consumer: ConsumerId, timer: ConsumerTimer, context: &mut Context) {
        let Some(process) = &mut self.seats[consumer as usize].process else { return };
        if process.takes_alarm(timer, context) {
            self.tell(consumer, context, |process, context| process.on_alarm(timer, context));
        }
    }

    /// The coordinator may answer this process differently from now on.
    pub fn refresh(&mut self, address: Address, reliance: Reliance, context: &mut Context) {
        let is_alive = self.is_alive(address);
        match (&mut self.seats[address.consumer as usize].process, reliance) {
            (Some(process), Reliance::Heartbeats) if is_alive => {
                process.refresh_heartbeats(context)
            }
            _ if is_alive => self.tell(address.consumer, context, |_, _| {}),
            _ => {}
        }
    }

    /// Whether every process is a member with nothing pending.
    pub fn is_settled(&mut self, context: &mut Context) -> bool {
        context.work_steps += self.seats.len() as u64;
        (0..self.seats.len()).all(|index| {
            if self.seats[index].process.as_ref().is_some_and(|it| it.must_be_looked_at(context)) {
                self.was_looked_into = true;
                self.tell(index as ConsumerId, context, |_, _| {});
            }
            self.seats[index].process.as_ref().is_none_or(|process| process.is_settled(context))
        })
    }

    /// The run is over for this consumer.
    pub fn conclude(&mut self, consumer: ConsumerId, context: &mut Context) {
        if let Some(mut process) = self.seats[consumer as usize].process.take() {
            process.advance_to_now(context);
            process.on_run_end(context);
        }
    }

    /// A new process, once the one that is stopping has exited.
    pub fn start(&mut self, consumer: ConsumerId, profile: u32, context: &mut Context) {
        let seat = &mut self.seats[consumer as usize];
        if seat.process.is_some() {
            seat.successor = Some(Successor { profile, topics: None });
            return;
        }
        seat.started += 1;
        self.alive += 1;
        let address = Address { consumer, process: seat.started };
        let settings = Rc::clone(&self.profiles[profile as usize]);
        if let Some(until_us) = self.slowdowns.start(consumer, &settings, context.now_us) {
            context.queue.set(until_us, Alarm::SlowEnds(Some(consumer)));
        }
        seat.process = Some(Box::new(Process::start(address, profile, settings, context)));
        self.update_pace(Some(consumer), context);
    }

    pub fn stop(&mut self, consumer: ConsumerId, context: &mut Context) {
        self.seats[consumer as usize].successor = None;
        self.tell(consumer, context, Process::stop);
    }

    pub fn kill(&mut self, consumer: ConsumerId, context: &mut Context) {
        self.seats[consumer as usize].successor = None;
        self.tell(consumer, context, |process, context| process.exit(Exit::Killed, context));
    }

    pub fn subscribe(&mut self, consumer: ConsumerId, topics: &[TopicId], context: &mut Context) {
        match &mut self.seats[consumer as usize].successor {
            Some(successor) => successor.topics = Some(topics.to_vec()),
            None => self.tell(consumer, context, |it, context| it.subscribe(topics, context)),
        }
    }

    /// Without `reach`, slows everybody.
    pub fn slow(
        &mut self,
        reach: Option<ConsumerId>,
        processing_us: Micros,
        for_us: Option<Micros>,
        context: &mut Context,
    ) {
        let until_us = for_us.map_or(Micros::MAX, |for_us| context.now_us + for_us);
        self.slowdowns.add(reach, processing_us, until_us);
        context.queue.set(until_us, Alarm::SlowEnds(reach));
        self.update_pace(reach, context);
    }

    pub fn update_pace(&mut self, reach: Option<ConsumerId>, context: &mut Context) {
        let consumers = reach.map_or(0..self.seats.len() as ConsumerId, |only| only..only + 1);
        context.work_steps += consumers.len() as u64;
        for consumer in consumers {
            let slowed_us = self.slowdowns.processing_us(consumer, context.now_us);
            self.tell(consumer, context, |process, context| process.set_pace(slowed_us, context));
        }
    }
}

impl pods::Processes for Fleet {
    fn is_running(&self, consumer: ConsumerId) -> bool {
        self.seats.get(consumer as usize).is_some_and(|seat| seat.process.is_some())
    }

    fn between_polls(
        &mut self,
        consumer: ConsumerId,
        context: &mut Context,
    ) -> Option<Range<Micros>> {
        let mut gap = None;
        self.tell(consumer, context, |process, context| gap = Some(process.between_polls(context)));
        gap
    }

    fn advance_to_now(&mut self, context: &mut Context) {
        Self::advance_to_now(self, context);
    }
}
