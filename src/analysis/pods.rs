//! What Kubernetes did that started or ended a consumer's process.

use crate::scenario::{ConsumerId, Controller, Micros, SECOND};
use crate::trace::{Activity, EventKind, PodPhase, PodState, Trace};

/// The pod's latest state of this phase by `at_us`, and when it began.
fn latest(
    trace: &Trace,
    consumer: ConsumerId,
    phase: PodPhase,
    at_us: Micros,
) -> Option<(Micros, PodState)> {
    let mut states = trace.pod_of(consumer)?.1.phases.iter();
    states.rfind(|it| it.at_us <= at_us && it.value.phase == phase).map(|it| (it.at_us, it.value))
}

/// Who sent SIGTERM to the process that ran until `at_us`, and when, if anybody did.
pub(super) fn termination(
    trace: &Trace,
    consumer: ConsumerId,
    at_us: Micros,
) -> Option<(Micros, Controller)> {
    let started_us =
        trace.consumers[consumer as usize].process_at(at_us.saturating_sub(1))?.started_us;
    let (sent_us, state) = latest(trace, consumer, PodPhase::Stopping, at_us)?;
    (sent_us >= started_us).then_some((sent_us, state.by))
}

/// The events at one moment, with their places in the trace.
fn events_at(trace: &Trace, at_us: Micros) -> impl Iterator<Item = (u32, &EventKind)> {
    let first = trace.events.partition_point(|it| it.at_us < at_us);
    (first as u32..)
        .zip(&trace.events[first..])
        .take_while(move |it| it.1.at_us == at_us)
        .map(|it| (it.0, &it.1.kind))
}

/// Whether the consumer's pod was sent SIGKILL at this moment.
pub(super) fn ran_out_of_grace(trace: &Trace, consumer: ConsumerId, at_us: Micros) -> bool {
    trace.pod_of(consumer).is_some_and(|(pod, _)| {
        events_at(trace, at_us).any(|it| *it.1 == EventKind::GraceExpired(pod))
    })
}

/// The act that brought a pod into `phase`, and the autoscaler's decision behind it.
fn acts(trace: &Trace, consumer: ConsumerId, phase: PodPhase, at_us: Micros) -> Option<Vec<u32>> {
    let ((pod, _), (began_us, state)) =
        trace.pod_of(consumer).zip(latest(trace, consumer, phase, at_us))?;
    let (own, _) = events_at(trace, began_us).find(|it| *it.1 == EventKind::Pod(pod, state))?;
    let is_decision =
        |&place: &u32| matches!(trace.events[place as usize].kind, EventKind::Scaled { .. });
    let decision = (state.by == Controller::Autoscaler).then(|| (0..own).rfind(is_decision));
    Some(decision.flatten().into_iter().chain([own]).collect())
}

/// The places in the trace's events of what brought about a join, if it was the process's first.
pub(super) fn behind_join(trace: &Trace, consumer: ConsumerId, at_us: Micros) -> Vec<u32> {
    let process = trace.consumers[consumer as usize].process_at(at_us);
    let is_first =
        process.is_some_and(|it| at_us <= it.started_us + SECOND + 20 * trace.settings.latency_us);
    acts(trace, consumer, PodPhase::Starting, at_us).filter(|_| is_first).unwrap_or_default()
}

/// The same for the end of the last process to have ended by `at_us`.
pub(super) fn behind_exit(trace: &Trace, consumer: ConsumerId, at_us: Micros) -> Vec<u32> {
    let Some((pod, _)) = trace.pod_of(consumer) else { return Vec::new() };
    let activity = &trace.consumers[consumer as usize].activity;
    let exit =
        activity.iter().rfind(|it| it.at_us <= at_us && matches!(it.value, Activity::Down(_)));
    let Some(exit_us) = exit.map(|it| it.at_us) else { return Vec::new() };
    let stop = termination(trace, consumer, exit_us)
        .and_then(|_| acts(trace, consumer, PodPhase::Stopping, exit_us));
    let kill = events_at(trace, exit_us).find(|it| *it.1 == EventKind::GraceExpired(pod));
    stop.into_iter().flatten().chain(kill.map(|it| it.0)).collect()
}
