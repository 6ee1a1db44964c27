//! One variant: takes the controllers' steps, and hands each event to whoever it is for.

use std::rc::Rc;

use super::broker::Broker;
use super::consumer::Process;
use super::context::Context;
use super::coordinator::{conversion, offsets};
use super::fleet::{Controllers, Fleet};
use super::poisons::Poisons;
use super::queue::{Alarm, Event, Packet, Queue, Turn};
use super::{Stepping, Unplayable};
use super::{budget, settled};
use crate::scenario::limits::Limit;
use crate::scenario::{Action, Begin, ConsumerId, GroupId, Micros, Plan, Step, TopicId};
use crate::trace::{EventKind, Recorder, TopicLog, Trace};

pub struct World {
    context: Context,
    fleet: Fleet,
    controllers: Controllers,
    /// How many consumers have been brought up to the end of the run.
    concluded: ConsumerId,
}

impl World {
    pub fn new(plan: &Plan, window_start_us: Micros, stepping: Stepping) -> Self {
        let plan = Rc::new(plan.clone());
        let mut context = Context {
            now_us: 0,
            window_start_us,
            stepping,
            names: plan.consumers.clone(),
            queue: Queue::default(),
            broker: Broker::new(&plan),
            recorder: Recorder::new(&plan, window_start_us),
            poisons: Poisons::default(),
            stale: Vec::new(),
            work_steps: 0,
            rough_skips: 0,
            step_limit: budget::STEP_LIMIT,
            plan,
        };
        let (mut fleet, mut controllers) =
            (Fleet::new(&context.plan), Controllers::new(&mut context));
        if context.plan.begin == Begin::Settled {
            settled::begin(&mut controllers, &mut fleet, &mut context);
        }
        Self { context, fleet, controllers, concluded: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.context.steps()
    }

    pub fn was_looked_into(&self) -> bool {
        self.fleet.was_looked_into
    }

    pub fn rough_skips(&self) -> u64 {
        self.context.rough_skips
    }

    /// How many more steps the run's budget has for this variant.
    pub fn allow(&mut self, steps: u64) {
        self.context.step_limit = self.steps() + steps;
    }

    /// Plays everything before `until_us`. False if `allowance` steps were used up first.
    pub fn play(&mut self, until_us: Micros, allowance: u64) -> Result<bool, Unplayable> {
        let last_step = self.steps().saturating_add(allowance);
        while self.steps() < last_step {
            let step_us = self
                .controllers
                .due_us(&mut self.fleet, self.context.now_us)
                .filter(|&at_us| at_us < until_us);
            let limit = step_us.map_or((until_us, Turn::default()), |at_us| (at_us, Turn::Step));
            if let Some((at_us, event)) = self.context.queue.pop_before(limit) {
                self.context.now_us = at_us;
                self.dispatch(event);
            } else if let Some(at_us) = step_us {
                self.context.now_us = at_us;
                self.let_controllers_act()?;
            } else {
                self.context.now_us = until_us;
                return Ok(true);
            }
            self.context.work_steps += budget::EVENT;
            while let Some((address, reliance)) = self.context.stale.pop() {
                self.fleet.refresh(address, reliance, &mut self.context);
            }
        }
        Ok(false)
    }

    fn let_controllers_act(&mut self) -> Result<(), Unplayable> {
        if let Some(step) = self.controllers.act(&mut self.fleet, &mut self.context) {
            self.apply(step.clone());
            self.controllers.after(&step, &mut self.fleet, &mut self.context);
        }
        self.fleet.make_room(&self.context);
        Limit::Names.check(self.context.names.len() as u64).or(Err(Unplayable::TooManyNames))
    }

    /// Brings every consumer up to the end. False if `allowance` steps were used up first.
    pub fn conclude(&mut self, allowance: u64) -> bool {
        let last_step = self.steps().saturating_add(allowance);
        while (self.concluded as usize) < self.context.names.len() {
            if self.steps() >= last_step {
                return false;
            }
            self.fleet.conclude(self.concluded, &mut self.context);
            self.concluded += 1;
        }
        !self.context.is_spent()
    }

    fn dispatch(&mut self, event: Event) {
        let Self { context, fleet, .. } = self;
        match event {
            Event::Alarm(Alarm::Consumer(consumer, timer)) => fleet.ring(consumer, timer, context),
            Event::Alarm(Alarm::Coordinator(group, timer)) => {
                context.with_coordinator(group, |it, context| it.on_alarm(timer, context));
                conversion::after_change(group, context);
            }
            Event::Alarm(Alarm::SlowEnds(reach)) => fleet.update_pace(reach, context),
            Event::Packet(Packet::Request { from, group, request }) => {
                // A request that is not routine may have the coordinator look at every member.
                let members = if request.is_notable() { fleet.alive() / 16 } else { 0 };
                context.work_steps += (members + request.summary().partitions) as u64;
                if let Some(joiner) = request.joiner() {
                    conversion::before_join(group, joiner.protocol.group_type(), context);
                }
                context
                    .with_coordinator(group, |it, context| it.on_request(from, request, context));
                conversion::after_change(group, context);
            }
            Event::Packet(Packet::Reply { to, reply }) => {
                if fleet.is_alive(to) {
                    fleet.tell(to.consumer, context, |it, context| it.on_reply(reply, context));
                }
            }
        }
    }

    fn apply(&mut self, Step { at_us: now_us, event, by, action }: Step) {
        let Self { context, fleet, .. } = self;
        if let Some((consumer, found)) = fleet.passes_over(&action) {
            // A new subscription is not in vain, since the consumer's next process starts with it.
            if !matches!(action, Action::Subscribe { .. }) {
                context.note(EventKind::PassedOver { event, by, consumer, found });
            }
            return;
        }
        context.note(EventKind::Step { event, by, action: action.clone().into() });
        match action {
            Action::Start { consumer, profile } => fleet.start(consumer, profile, context),
            Action::Stop { consumer } => fleet.stop(consumer, context),
            Action::Kill { consumer } => fleet.kill(consumer, context),
            Action::Subscribe { consumer, topics } => fleet.subscribe(consumer, &topics, context),
            Action::Slow { consumer, processing_us, for_us } => {
                fleet.slow(consumer, processing_us, for_us, context);
            }
            Action::Stall { consumer, for_us } => {
                fleet.tell(consumer, context, |process, context| process.stall(for_us, context));
            }
            Action::Freeze { consumer, for_us } => {
                fleet.tell(consumer, context, |process, context| process.freeze(for_us, context));
            }
            Action::Cut { consumer, for_us } => {
                fleet.tell(consumer, context, |process, context| process.cut(for_us, context));
            }
            Action::Expand { topic, partitions } => {
                for group in 0..context.plan.groups.len() as GroupId {
                    context.with_coordinator(group, |it, context| it.on_expanded(topic, context));
                }
                self.change_log(topic, |log| log.expand(now_us, partitions));
            }
            Action::Rate { topic, records_per_kilosecond } => {
                self.change_log(topic, |log| log.set_rate(now_us, records_per_kilosecond));
            }
            Action::ResetOffsets { group, topic, to } => {
                let refusal = offsets::reset(group, topic, to, context).err();
                context.note(EventKind::OffsetsReset { group, refusal });
            }
            // These are the business of the pods' controller.
            Action::Rollout { .. } | Action::Scale { .. } | Action::InPod { .. } => {}
            Action::Poison { partition, offset, poison } => {
                fleet.advance_to_now(context);
                let next = context.broker.partition(partition).end_at(now_us);
                context.poisons.plant(partition, offset.unwrap_or(next), poison);
                fleet.tell_all(context, Process::on_costs_changed);
            }
        }
    }

    fn change_log(&mut self, topic: TopicId, change: impl Fn(&mut TopicLog)) {
        let Self { context, fleet, .. } = self;
        fleet.advance_to_now(context);
        change(&mut context.broker.logs[topic as usize]);
        context.recorder.change_log(context.now_us, topic, change);
        fleet.tell_all(context, Process::on_log_changed);
    }

    /// Whether nothing is under way that would change who holds what, or repeat a record.
    pub fn is_settled(&mut self) -> bool {
        let Self { context, fleet, controllers, .. } = self;
        context.broker.coordinators.iter().flatten().all(|coordinator| {
            coordinator.is_settled()
                && coordinator.addresses().into_iter().all(|member| fleet.is_alive(member))
        }) && fleet.is_settled(context)
            && controllers.is_settled(fleet, context)
    }

    /// Call [`World::conclude`] first.
    pub fn finish(mut self, end_us: Micros) -> Trace {
        for group in 0..self.context.plan.groups.len() as GroupId {
            self.context.with_coordinator(group, |it, context| it.on_run_end(context));
        }
        self.context.recorder.finish(end_us)
    }
}
