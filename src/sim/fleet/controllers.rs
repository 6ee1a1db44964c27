//! All who decide to start or stop things, and whose turn it is.

use std::rc::Rc;

use super::Fleet;
use super::pods::Pods;
use super::script::Script;
use crate::scenario::{Action, Micros, Step};
use crate::sim::context::Context;

pub struct Controllers {
    script: Script,
    pods: Option<Pods>,
}

impl Controllers {
    pub fn new(context: &mut Context) -> Self {
        let plan = Rc::clone(&context.plan);
        Self { pods: plan.pods.map(|pods| Pods::new(pods, context)), script: Script::new(plan) }
    }

    /// When one of them next wants to act. Call after every event, so that they hear of exits.
    pub fn due_us(&mut self, fleet: &mut Fleet, now_us: Micros) -> Option<Micros> {
        let Some(pods) = &mut self.pods else {
            fleet.exits.clear();
            return self.script.due_us();
        };
        fleet.exits.drain(..).for_each(|consumer| pods.on_exit(consumer, now_us));
        [self.script.due_us(), pods.due_us()].into_iter().flatten().min()
    }

    /// Lets the one act that is due. Returns its step, if that is for the world to take.
    pub fn act(&mut self, fleet: &mut Fleet, context: &mut Context) -> Option<Step> {
        let Some(pods) = &mut self.pods else { return self.script.take() };
        let mut step = pods.take_step();
        let are_pods_due = pods.due_us().is_some_and(|due_us| due_us <= context.now_us);
        if step.is_none() && are_pods_due {
            pods.act(fleet, context);
        } else if step.is_none() {
            step = self.script.take();
        }
        step.filter(|step| match step.action {
            Action::InPod { .. } => {
                pods.on_event(step, fleet, context);
                false
            }
            _ => true,
        })
    }

    /// Call once the world has taken a step.
    pub fn after(&mut self, step: &Step, fleet: &mut Fleet, context: &mut Context) {
        self.pods.iter_mut().for_each(|pods| pods.on_event(step, fleet, context));
    }

    pub fn is_settled(&self, fleet: &mut Fleet, context: &mut Context) -> bool {
        self.pods.as_ref().is_none_or(|pods| {
            fleet.was_looked_into |=
                context.plan.pods.is_some_and(|it| it.no_poll_for_us.is_some());
            pods.is_settled(fleet, context)
        })
    }
}
