//! Kubernetes, as a controller of the fleet. This file is the kubelet's part: it starts, stops and
//! restarts one pod. `workload` decides which pods there should be, and `autoscaler` how many.

mod autoscaler;
mod workload;

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use autoscaler::Autoscaler;

use crate::scenario::{
    Action, ConsumerId, Controller, MILLISECOND, Micros, PodName, PodPlan, SECOND, Step,
};
use crate::sim::budget;
use crate::sim::context::Context;
use crate::trace::{EventKind, PodPhase, PodState};

/// The first restart is immediate. Then the kubelet waits 10 s, and twice as long each time.
const FIRST_BACK_OFF_US: Micros = 10 * SECOND;
const LONGEST_BACK_OFF_US: Micros = 300 * SECOND;
/// After running for this long, a pod's earlier crashes are forgotten.
const FORGIVEN_AFTER_US: Micros = 600 * SECOND;
/// A pod is seen to be ready only a moment after its consumers subscribe. One that the group
/// turns away dies sooner, and so never is.
const SEEN_READY_US: Micros = 100 * MILLISECOND;
const ROUND_TRIPS_TO_BE_REFUSED: u64 = 10;

/// What the controllers need to know of the processes. Asking brings those up to the present.
pub trait Processes {
    fn is_running(&self, consumer: ConsumerId) -> bool;
    /// From its last poll() to its next, as far as that can be foreseen.
    fn between_polls(
        &mut self,
        consumer: ConsumerId,
        context: &mut Context,
    ) -> Option<Range<Micros>>;
    fn advance_to_now(&mut self, context: &mut Context);
}

/// Who acts, and for which of the scenario's events.
#[derive(Debug, Clone, Copy)]
struct Cause {
    by: Controller,
    event: Option<u32>,
}

impl From<Controller> for Cause {
    fn from(by: Controller) -> Self {
        Self { by, event: None }
    }
}

/// One template: the first, or that of a rollout.
struct Revision {
    profile: u32,
    cause: Cause,
}

struct Pod {
    consumers: Range<ConsumerId>,
    revision: usize,
    phase: PodPhase,
    cause: Cause,
    /// It is on its way out for good, and its workload no longer counts it.
    is_deleted: bool,
    started_us: Micros,
    ready_us: Micros,
    restarts: u32,
    back_off_us: Micros,
    /// Rises with each phase, which voids the timers of the one before.
    turn: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PodTimer {
    /// One of its consumers has exited.
    Exit,
    Subscribe,
    Ready,
    Probe,
    Grace,
    Restart,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Pod { pod: u32, turn: u32, timer: PodTimer },
    Autoscaler,
}

pub struct Pods {
    plan: PodPlan,
    /// By number.
    pods: Vec<Pod>,
    /// Those that have not gone.
    present: BTreeSet<u32>,
    /// The last is the one wanted.
    revisions: Vec<Revision>,
    replicas: u32,
    /// Who last changed `replicas`.
    scaled: Cause,
    autoscaler: Option<Autoscaler>,
    timers: BTreeSet<(Micros, Timer)>,
    /// Decided, and for the fleet to take before anything else.
    steps: VecDeque<Step>,
}

impl Pods {
    /// The first pods are ready at time 0, and the script starts their consumers.
    pub fn new(plan: PodPlan, context: &mut Context) -> Self {
        let script = Cause::from(Controller::Script);
        let mut pods = Self {
            plan,
            pods: Vec::new(),
            present: BTreeSet::new(),
            revisions: vec![Revision { profile: plan.profile, cause: script }],
            replicas: plan.replicas,
            scaled: script,
            autoscaler: plan.autoscaler.map(|it| Autoscaler::new(it, plan.replicas)),
            timers: plan
                .autoscaler
                .iter()
                .map(|_| (autoscaler::PERIOD_US, Timer::Autoscaler))
                .collect(),
            steps: VecDeque::new(),
        };
        context.recorder.replicas(0, plan.replicas);
        for pod in 0..plan.replicas {
            pods.enrol(pod * plan.consumers_each, context);
            pods.become_ready(pod, script, context);
        }
        pods
    }

    pub fn due_us(&self) -> Option<Micros> {
        self.steps.front().map(|step| step.at_us).or(self.timers.first().map(|timer| timer.0))
    }

    pub fn take_step(&mut self) -> Option<Step> {
        self.steps.pop_front()
    }

    pub fn on_exit(&mut self, consumer: ConsumerId, now_us: Micros) {
        let pod = self.pods.partition_point(|pod| pod.consumers.end <= consumer);
        if self.pods.get(pod).is_some_and(|it| it.consumers.contains(&consumer)) {
            self.set(pod as u32, PodTimer::Exit, now_us);
        }
    }

    /// One of the scenario's own events. Whatever ends a consumer ends its whole pod.
    pub fn on_event(&mut self, step: &Step, processes: &impl Processes, context: &mut Context) {
        let cause = |by| Cause { by, event: step.event };
        match step.action {
            Action::Rollout { profile } => {
                self.revisions.push(Revision { profile, cause: cause(Controller::Rollout) });
                self.reconcile(processes, context);
            }
            Action::Scale { replicas } => {
                self.scale(replicas, cause(Controller::Scale), processes, context)
            }
            Action::InPod { name, ref action } => {
                let Some(pod) = self.present.get(&name.pod).map(|&pod| &self.pods[pod as usize])
                else {
                    return context.note(EventKind::NoSuchPod { event: step.event, name });
                };
                let is_end = matches!(**action, Action::Stop { .. } | Action::Kill { .. });
                let runs = pod.consumers.clone().any(|it| processes.is_running(it));
                if matches!(**action, Action::Stop { .. }) && runs && !pod.is_deleted {
                    return self.replace(name.pod, cause(Controller::Script), processes, context);
                }
                let only = name.consumer.filter(|_| !is_end).map(|it| pod.consumers.start + it);
                for consumer in only.map_or(pod.consumers.clone(), |it| it..it + 1) {
                    let mut action = Action::clone(action);
                    action.consumer_mut().into_iter().for_each(|own| *own = consumer);
                    self.steps.push_back(Step { action, ..*step });
                }
            }
            _ => {}
        }
    }

    /// Sees to the timer that is due.
    pub fn act(&mut self, processes: &mut impl Processes, context: &mut Context) {
        let (pod, timer) = match self.timers.pop_first() {
            Some((_, Timer::Autoscaler)) => return self.autoscale(processes, context),
            Some((_, Timer::Pod { pod, turn, timer })) if self.pods[pod as usize].turn == turn => {
                (pod, timer)
            }
            _ => return,
        };
        let (now_us, cause) = (context.now_us, self.pods[pod as usize].cause);
        match timer {
            PodTimer::Subscribe => {
                let Pod { ref consumers, revision, .. } = self.pods[pod as usize];
                let profile = self.revisions[revision].profile;
                for consumer in consumers.clone() {
                    self.order(Action::Start { consumer, profile }, cause, now_us);
                }
                let refused_us = ROUND_TRIPS_TO_BE_REFUSED * context.round_trip_us();
                self.set(pod, PodTimer::Ready, now_us + SEEN_READY_US + refused_us);
            }
            PodTimer::Ready => self.become_ready(pod, cause, context),
            PodTimer::Probe => self.probe(pod, processes, context),
            PodTimer::Grace => {
                context.note(EventKind::GraceExpired(pod));
                self.kill(pod, Cause { by: Controller::Grace, ..cause }, processes, now_us);
            }
            PodTimer::Exit => self.after_exit(pod, processes, context),
            PodTimer::Restart => {
                self.pods[pod as usize].restarts += 1;
                self.start(pod, cause, context);
            }
        }
        if matches!(timer, PodTimer::Ready | PodTimer::Exit) {
            self.reconcile(processes, context);
        }
    }

    /// Whether every pod is ready and will stay so, and their number will not change.
    pub fn is_settled(&self, processes: &mut impl Processes, context: &mut Context) -> bool {
        let pods = || self.present.iter().map(|&pod| &self.pods[pod as usize]);
        let passes_probe = |limit_us: Micros| {
            let mut gaps = pods()
                .flat_map(|pod| pod.consumers.clone())
                .filter_map(|it| processes.between_polls(it, context));
            gaps.all(|gap| gap.end - gap.start < limit_us)
        };
        pods().all(|pod| pod.phase == PodPhase::Ready)
            && self.autoscaler.as_ref().is_none_or(|it| it.is_content(self.replicas))
            && self.plan.no_poll_for_us.is_none_or(passes_probe)
    }

    fn enrol(&mut self, first: ConsumerId, context: &mut Context) {
        let consumers = first..first + self.plan.consumers_each;
        context.recorder.add_pod(consumers.clone());
        self.pods.push(Pod {
            consumers,
            revision: 0,
            phase: PodPhase::Gone,
            cause: Controller::Script.into(),
            is_deleted: false,
            started_us: 0,
            ready_us: 0,
            restarts: 0,
            back_off_us: 0,
            turn: 0,
        });
    }

    /// A number that has gone is used again, as a StatefulSet does. The next unused one is new.
    fn create(&mut self, pod: u32, revision: usize, cause: Cause, context: &mut Context) {
        if pod as usize == self.pods.len() {
            self.enrol(context.names.len() as ConsumerId, context);
            for consumer in (0..self.plan.consumers_each).map(Some) {
                context.add_consumer(PodName { pod, consumer }.to_string());
            }
        }
        let it = &mut self.pods[pod as usize];
        (it.revision, it.is_deleted, it.restarts, it.back_off_us) = (revision, false, 0, 0);
        self.start(pod, cause, context);
    }

    fn start(&mut self, pod: u32, cause: Cause, context: &mut Context) {
        self.enter(pod, PodPhase::Starting, cause, context);
        self.pods[pod as usize].started_us = context.now_us;
        self.set(pod, PodTimer::Subscribe, context.now_us + self.plan.startup_us);
    }

    fn become_ready(&mut self, pod: u32, cause: Cause, context: &mut Context) {
        self.enter(pod, PodPhase::Ready, cause, context);
        self.pods[pod as usize].ready_us = context.now_us;
        if let Some(limit_us) = self.plan.no_poll_for_us {
            self.set(pod, PodTimer::Probe, context.now_us + limit_us);
        }
    }

    /// It looks again only when the longest silence could have reached the limit.
    fn probe(&mut self, pod: u32, processes: &mut impl Processes, context: &mut Context) {
        let (now_us, limit_us) = (context.now_us, self.plan.no_poll_for_us.unwrap_or_default());
        let consumers = self.pods[pod as usize].consumers.clone();
        let gaps = consumers.filter_map(|consumer| processes.between_polls(consumer, context));
        match gaps.map(|gap| gap.start).min().unwrap_or(now_us) + limit_us {
            fails_us if fails_us > now_us => self.set(pod, PodTimer::Probe, fails_us),
            _ => self.terminate(pod, Controller::Probe.into(), processes, context),
        }
    }

    fn delete(
        &mut self,
        pod: u32,
        cause: Cause,
        processes: &impl Processes,
        context: &mut Context,
    ) {
        self.pods[pod as usize].is_deleted = true;
        self.terminate(pod, cause, processes, context);
    }

    /// SIGTERM now, and SIGKILL when the grace period is over.
    fn terminate(
        &mut self,
        pod: u32,
        cause: Cause,
        processes: &impl Processes,
        context: &mut Context,
    ) {
        let (now_us, it) = (context.now_us, &self.pods[pod as usize]);
        let running: Vec<_> = it.consumers.clone().filter(|&it| processes.is_running(it)).collect();
        if it.phase == PodPhase::Stopping {
            // The probe has already begun that, and its grace period runs on.
            self.pods[pod as usize].cause = cause;
            return context.recorder.pod(
                now_us,
                pod,
                PodState { phase: PodPhase::Stopping, by: cause.by },
            );
        }
        self.enter(pod, PodPhase::Stopping, cause, context);
        match running.is_empty() {
            true => self.set(pod, PodTimer::Exit, now_us),
            false => self.set(pod, PodTimer::Grace, now_us + self.plan.grace_us),
        }
        running
            .into_iter()
            .for_each(|consumer| self.order(Action::Stop { consumer }, cause, now_us));
    }

    /// False if none of its consumers was running.
    fn kill(&mut self, pod: u32, cause: Cause, processes: &impl Processes, now_us: Micros) -> bool {
        let consumers = self.pods[pod as usize].consumers.clone();
        for consumer in consumers.filter(|&it| processes.is_running(it)) {
            self.order(Action::Kill { consumer }, cause, now_us);
        }
        !self.steps.is_empty()
    }

    fn after_exit(&mut self, pod: u32, processes: &impl Processes, context: &mut Context) {
        let (now_us, it) = (context.now_us, &self.pods[pod as usize]);
        let (is_stopping, is_deleted) = (it.phase == PodPhase::Stopping, it.is_deleted);
        let cause = if is_stopping { it.cause } else { Controller::Crash.into() };
        // A crash takes the pod's other consumers along, and their exits lead back here.
        let is_over = match is_stopping {
            true => !it.consumers.clone().any(|consumer| processes.is_running(consumer)),
            false => !self.kill(pod, cause, processes, now_us),
        };
        if is_over && is_deleted {
            self.enter(pod, PodPhase::Gone, cause, context);
        } else if is_over {
            self.enter(pod, PodPhase::BackOff, cause, context);
            let it = &mut self.pods[pod as usize];
            let wait_us =
                if now_us - it.started_us >= FORGIVEN_AFTER_US { 0 } else { it.back_off_us };
            it.back_off_us = (2 * wait_us).clamp(FIRST_BACK_OFF_US, LONGEST_BACK_OFF_US);
            self.set(pod, PodTimer::Restart, now_us + wait_us);
        }
    }

    fn enter(&mut self, pod: u32, phase: PodPhase, cause: Cause, context: &mut Context) {
        let it = &mut self.pods[pod as usize];
        (it.phase, it.cause, it.turn) = (phase, cause, it.turn + 1);
        match phase {
            PodPhase::Gone => self.present.remove(&pod),
            _ => self.present.insert(pod),
        };
        context.work_steps += budget::EVENT;
        context.recorder.pod(context.now_us, pod, PodState { phase, by: cause.by });
    }

    fn set(&mut self, pod: u32, timer: PodTimer, at_us: Micros) {
        self.timers.insert((at_us, Timer::Pod { pod, turn: self.pods[pod as usize].turn, timer }));
    }

    fn order(&mut self, action: Action, Cause { by, event }: Cause, at_us: Micros) {
        self.steps.push_back(Step { at_us, event, by, action });
    }
}
