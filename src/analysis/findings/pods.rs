//! Harm that Kubernetes did, or could not undo.

use super::{Cause, Ceiling, Cost, Inquiry, Restarter, Symptom};
use crate::analysis::pods::{ran_out_of_grace, termination};
use crate::scenario::{ConsumerId, Controller, Micros, Workload};
use crate::trace::{Activity, EventKind, PodPhase, PodTrack, PodsTrack, change_at};

/// So many restarts of one pod after a crash are a loop.
const CRASH_LOOP: usize = 3;

impl Inquiry<'_> {
    /// The probe or the grace period, if one of them ended this process.
    pub(super) fn ended_by_pod(&self, consumer: ConsumerId, exit_us: Micros) -> Option<Cause> {
        let (plan, (_, pod)) = (self.trace.pods.as_ref()?.plan, self.trace.pod_of(consumer)?);
        let (sent_us, by) = termination(self.trace, consumer, exit_us)?;
        if by == Controller::Probe {
            return Some(self.restarts(pod, Restarter::Probe, sent_us, consumer));
        }
        ran_out_of_grace(self.trace, consumer, exit_us).then(|| {
            let before_us = exit_us.saturating_sub(1);
            let needed_us = match self.trace.consumers[consumer as usize].activity_at(before_us) {
                Some((_, Activity::Batch { records })) => self
                    .profile(consumer, before_us)
                    .batch_us(records.into(), self.paces.at(consumer, before_us)),
                _ => 0,
            };
            Cause::new(
                Symptom::GraceTooShort { needed_us, grace_us: plan.grace_us },
                exit_us,
                consumer,
            )
        })
    }

    fn restarts(
        &self,
        pod: &PodTrack,
        by: Restarter,
        at_us: Micros,
        consumer: ConsumerId,
    ) -> Cause {
        let (controller, phase) = match by {
            Restarter::Probe => (Controller::Probe, PodPhase::Stopping),
            Restarter::Crash => (Controller::Crash, PodPhase::Starting),
        };
        let track = self.trace.pods.as_ref();
        let symptom = Symptom::Restarts {
            by,
            count: pod
                .phases
                .iter()
                .filter(|it| (it.value.by, it.value.phase) == (controller, phase))
                .count() as u32,
            no_poll_for_us: track.and_then(|it| it.plan.no_poll_for_us).unwrap_or(0),
            batch: self.paces.full_batch(consumer, self.profile(consumer, at_us), at_us),
            stalls_rollout: pod.phases.iter().any(|it| it.value.by == Controller::Rollout)
                && pod
                    .phases
                    .iter()
                    .rev()
                    .take_while(|it| it.value.by != Controller::Rollout)
                    .all(|it| it.value.phase != PodPhase::Ready)
                && pod.phase_at(self.trace.duration_us) != PodPhase::Gone,
        };
        Cause::new(symptom, at_us, consumer)
    }

    /// What is amiss with the pods, whether or not any record waited for it.
    pub(super) fn of_pods(&self) -> Vec<(Cause, Option<Cost>)> {
        let Some(track) =
            self.trace.pods.as_ref().filter(|it| {
                self.trace.settings.profiles[it.plan.profile as usize].group == self.id
            })
        else {
            return Vec::new();
        };
        let looping = |by, controller, least| {
            let times =
                |pod: &&PodTrack| pod.restarts().filter(|it| it.value.by == controller).count();
            let pod =
                track.pods.iter().rev().max_by_key(times).filter(|pod| times(pod) >= least)?;
            let first = pod.restarts().find(|it| it.value.by == controller)?;
            Some(self.restarts(pod, by, first.at_us, pod.consumers.start))
        };
        let harms = [
            looping(Restarter::Crash, Controller::Crash, CRASH_LOOP),
            looping(Restarter::Probe, Controller::Probe, 1),
            self.flapping(track),
            self.at_its_ceiling(track),
        ];
        let harms = harms.into_iter().flatten().map(|cause| (cause, Some(Cost::default())));
        harms.chain(self.short_grace(track).map(|risk| (risk, None))).collect()
    }

    fn short_grace(&self, track: &PodsTrack) -> Option<Cause> {
        let (end_us, grace_us) = (self.trace.last_moment_us(), track.plan.grace_us);
        let id = self.running(end_us).find(|&id| track.pod_of(id).is_some())?;
        let needed_us = self.paces.full_batch(id, self.profile(id, end_us), end_us).length_us;
        (needed_us > grace_us)
            .then(|| Cause::new(Symptom::GraceTooShort { needed_us, grace_us }, 0, id))
    }

    /// It added pods again after it had taken some away, twice or more, with no event to ask for it.
    fn flapping(&self, track: &PodsTrack) -> Option<Cause> {
        let (mut fell_to, mut turns) = (None, Vec::new());
        for event in &self.trace.events {
            match event.kind {
                EventKind::Step { by: Controller::Script, .. } => fell_to = None,
                EventKind::Scaled { from, to, .. } if to < from => fell_to = Some(to),
                EventKind::Scaled { .. } => {
                    turns.extend(fell_to.take().map(|least| (event.at_us, least)))
                }
                _ => {}
            }
        }
        let &(first_us, _) = turns.first().filter(|_| turns.len() >= 2)?;
        let later = track.replicas.iter().filter(|it| it.at_us >= first_us);
        let symptom = Symptom::AutoscalerFlaps {
            times: turns.len() as u32,
            least: turns.iter().map(|turn| turn.1).min()?,
            most: later.map(|it| it.value).max()?,
            window_us: track.plan.autoscaler?.scale_down_window_us,
        };
        Some(Cause::new(symptom, first_us, None))
    }

    /// Records are late and falling further behind at the end, though it can add no useful pod.
    fn at_its_ceiling(&self, track: &PodsTrack) -> Option<Cause> {
        let (plan, end_us) = (track.plan.autoscaler?, self.trace.last_moment_us());
        let replicas = change_at(&track.replicas, end_us)?;
        let (pods, partitions) = (replicas.value, self.group.lanes.len() as u32);
        let consumers = pods * track.plan.consumers_each;
        let at = match () {
            () if consumers >= partitions => Ceiling::Partitions,
            () if pods >= plan.max => Ceiling::Max,
            () => return None,
        };
        // A StatefulSet starts its pods one after another.
        let starts = if track.plan.kind == Workload::StatefulSet { pods.into() } else { 1 };
        let ready_us = replicas.at_us + starts * track.plan.startup_us;
        let delay_us = |at_us| self.group.lanes.iter().map(|lane| lane.waits.age_at(at_us)).max();
        let lag = |at_us| crate::trace::interpolated(&self.group.lag, at_us);
        let halfway_us = ready_us.midpoint(end_us);
        let is_losing = ready_us < end_us
            && delay_us(end_us)? > self.variant.tolerated_delay_us().max(delay_us(halfway_us)?)
            && lag(end_us) > lag(halfway_us);
        is_losing.then(|| {
            Cause::new(
                Symptom::AutoscalerCannotHelp { at, pods, consumers, partitions },
                replicas.at_us,
                None,
            )
        })
    }
}
