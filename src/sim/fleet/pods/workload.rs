//! Which pods there should be: the rules of a Deployment, and those of a StatefulSet.

use std::cmp::Reverse;

use super::{Cause, Pod, Pods, Processes};
use crate::scenario::{Controller, Workload};
use crate::sim::context::Context;
use crate::trace::PodPhase;

impl Pods {
    pub(super) fn scale(
        &mut self,
        replicas: u32,
        cause: Cause,
        processes: &impl Processes,
        context: &mut Context,
    ) {
        let before = std::mem::replace(&mut self.replicas, replicas);
        self.scaled = cause;
        context.recorder.replicas(context.now_us, replicas);
        if self.plan.kind == Workload::Deployment && replicas != before {
            self.scale_revisions(before, processes, context);
        }
        self.reconcile(processes, context);
    }

    /// Somebody has deleted a pod. A Deployment makes another of the same revision at once, and a
    /// StatefulSet waits until the name is free.
    pub(super) fn replace(
        &mut self,
        pod: u32,
        cause: Cause,
        processes: &impl Processes,
        context: &mut Context,
    ) {
        self.delete(pod, cause, processes, context);
        if self.plan.kind == Workload::Deployment {
            self.add(1, self.pods[pod as usize].revision, Controller::Replacement.into(), context);
        }
    }

    /// Creates and deletes whatever the rules allow now.
    pub(super) fn reconcile(&mut self, processes: &impl Processes, context: &mut Context) {
        match self.plan.kind {
            Workload::Deployment => while self.roll_deployment(processes, context) {},
            Workload::StatefulSet => self.roll_stateful_set(processes, context),
        }
    }

    /// Those that the workload counts: all but the deleted.
    pub(super) fn counted(&self, is_wanted: impl Fn(&Pod) -> bool) -> Vec<u32> {
        let counts = |pod: &Pod| !pod.is_deleted && is_wanted(pod);
        self.present.iter().copied().filter(|&pod| counts(&self.pods[pod as usize])).collect()
    }

    fn newest(&self) -> usize {
        self.revisions.len() - 1
    }

    fn add(&mut self, count: usize, revision: usize, cause: Cause, context: &mut Context) {
        (0..count).for_each(|_| self.create(self.pods.len() as u32, revision, cause, context));
    }

    /// Deletes so many of `pods`: the unready first, then by age of revision, and the youngest.
    fn remove(
        &mut self,
        mut pods: Vec<u32>,
        count: usize,
        cause: Cause,
        processes: &impl Processes,
        context: &mut Context,
    ) {
        pods.sort_by_cached_key(|&pod| {
            let it = &self.pods[pod as usize];
            (is_ready(it), it.revision, Reverse((it.ready_us, it.restarts, pod)))
        });
        pods.into_iter().take(count).for_each(|pod| self.delete(pod, cause, processes, context));
    }

    /// In mid-rollout each revision grows or shrinks in proportion, and the largest takes the rest.
    fn scale_revisions(&mut self, before: u32, processes: &impl Processes, context: &mut Context) {
        let of_revision = |revision| (revision, self.counted(|pod| pod.revision == revision));
        let mut sets: Vec<_> =
            (0..self.revisions.len()).map(of_revision).filter(|it| !it.1.is_empty()).collect();
        context.work_steps += (self.revisions.len() * self.present.len()) as u64;
        if sets.is_empty() {
            sets.push((self.newest(), Vec::new()));
        }
        sets.sort_by_cached_key(|(revision, pods)| (pods.len(), *revision));
        let allowed = |replicas| {
            (replicas + if sets.len() > 1 { self.plan.surge(replicas) } else { 0 }) as usize
        };
        let (was_allowed, is_allowed) = (allowed(before).max(1), allowed(self.replicas));
        let (mut left, last) = (is_allowed, sets.len() - 1);
        for (place, (revision, pods)) in sets.into_iter().enumerate() {
            let share = (pods.len() * is_allowed + was_allowed / 2) / was_allowed;
            let size = if place == last { left } else { share.min(left) };
            left -= size;
            self.add(size.saturating_sub(pods.len()), revision, self.scaled, context);
            let surplus = pods.len().saturating_sub(size);
            self.remove(pods, surplus, self.scaled, processes, context);
        }
    }

    /// One move of a rolling update. False if its bounds allow none.
    fn roll_deployment(&mut self, processes: &impl Processes, context: &mut Context) -> bool {
        context.work_steps += self.present.len() as u64;
        let (newest, replicas) = (self.newest(), self.replicas as usize);
        let cause = self.revisions[newest].cause;
        let (new, old) =
            (self.counted(|it| it.revision == newest), self.counted(|it| it.revision < newest));
        if new.len() > replicas {
            self.remove(new.clone(), new.len() - replicas, self.scaled, processes, context);
            return true;
        }
        let room = (replicas + self.plan.surge(self.replicas) as usize)
            .saturating_sub(new.len() + old.len());
        let missing = room.min(replicas - new.len());
        self.add(missing, newest, cause, context);

        // A new pod counts only once it is ready, so one that keeps crashing stalls the rollout.
        let least = replicas.saturating_sub(self.plan.unavailable(self.replicas) as usize);
        let ready_new = self.counted(|it| it.revision == newest && is_ready(it)).len();
        let spare = (old.len() + ready_new).saturating_sub(least).min(old.len());
        self.remove(old, spare, cause, processes, context);
        missing + spare > 0
    }

    /// Pods are created from the lowest number up and deleted from the highest down, each only
    /// while the others are ready.
    fn roll_stateful_set(&mut self, processes: &impl Processes, context: &mut Context) {
        context.work_steps += self.present.len() as u64;
        let newest = self.newest();
        let unready =
            (0..self.replicas).find(|&pod| !self.pods.get(pod as usize).is_some_and(is_ready));
        if let Some(pod) = unready {
            if !self.present.contains(&pod) {
                let cause = match self.pods.get(pod as usize).map(|it| it.cause) {
                    Some(cause @ Cause { by: Controller::Rollout, .. }) => cause,
                    Some(Cause { by: Controller::Script, .. }) => Controller::Replacement.into(),
                    _ => self.scaled,
                };
                self.create(pod, newest, cause, context);
            }
        } else if let Some(&last) = self.present.last().filter(|&&pod| pod >= self.replicas) {
            if !self.pods[last as usize].is_deleted {
                self.delete(last, self.scaled, processes, context);
            }
        } else {
            let (old, cause) =
                (self.counted(|it| it.revision < newest), self.revisions[newest].cause);
            for pod in old.into_iter().rev().take(self.plan.unavailable(self.replicas) as usize) {
                self.delete(pod, cause, processes, context);
            }
        }
    }
}

fn is_ready(pod: &Pod) -> bool {
    pod.phase == PodPhase::Ready
}
