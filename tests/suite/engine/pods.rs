//! Kubernetes' controllers: the rules that they always keep, and runs with known outcomes.

use groupscope::analysis::{Figures, diagnose};
use groupscope::scenario::{Action, Controller, Workload};
use groupscope::sim::{self, Run, Stepping};
use groupscope::trace::{EventKind, Exit, PodPhase, PodState, Trace, change_at};

use super::invariants::{Verdict, require};
use super::{play, resolve};
use crate::figures::variants;

/// Whenever a rollout creates a pod, no more exist than its surge allows. Whenever it stops one
/// that was ready, enough others are.
pub fn rollouts_keep_their_bounds(trace: &Trace) -> Verdict {
    let Some(track) = &trace.pods else { return Ok(()) };
    let first =
        |pod| if pod < track.plan.replicas as usize { PodPhase::Ready } else { PodPhase::Gone };
    let mut states: Vec<_> = (0..track.pods.len())
        .map(|pod| PodState { phase: first(pod), by: Controller::Script })
        .collect();
    for event in &trace.events {
        let EventKind::Pod(pod, state) = event.kind else { continue };
        let before = std::mem::replace(&mut states[pod as usize], state).phase;
        let replicas = change_at(&track.replicas, event.at_us).unwrap().value;
        let count = |counts: fn(&&PodState) -> bool| states.iter().filter(counts).count() as u32;
        let ready = count(|it| it.phase == PodPhase::Ready);
        let wanted = count(|it| match it.phase {
            PodPhase::Stopping => it.by == Controller::Probe,
            phase => phase != PodPhase::Gone,
        });
        let is_kept = match (state.by, before, state.phase) {
            (Controller::Rollout, _, PodPhase::Starting) => match track.plan.kind {
                Workload::Deployment => wanted <= replicas + track.plan.surge(replicas),
                Workload::StatefulSet => pod < replicas,
            },
            (Controller::Rollout, PodPhase::Ready, PodPhase::Stopping) => {
                ready + track.plan.unavailable(replicas) >= replicas
            }
            _ => true,
        };
        require(is_kept, || {
            format!("{event:?} leaves {wanted} pods, {ready} ready, of {replicas}")
        })?;
    }
    Ok(())
}

/// Each act of a controller follows something that gives that controller a reason.
pub fn every_act_has_a_cause(trace: &Trace) -> Verdict {
    for (place, event) in trace.events.iter().enumerate() {
        let (by, pod) = match event.kind {
            EventKind::Pod(pod, state) => (state.by, Some(pod)),
            EventKind::Step { by, ref action, .. } => {
                (by, action.clone().consumer_mut().and_then(|it| Some(trace.pod_of(*it)?.0)))
            }
            _ => continue,
        };
        let is_reason = |earlier: &EventKind| match (by, earlier) {
            (Controller::Rollout, EventKind::Step { action, .. }) => {
                matches!(**action, Action::Rollout { .. })
            }
            (Controller::Scale, EventKind::Step { action, .. }) => {
                matches!(**action, Action::Scale { .. })
            }
            (Controller::Autoscaler, EventKind::Scaled { .. }) => true,
            (Controller::Grace, &EventKind::GraceExpired(expired)) => Some(expired) == pod,
            (Controller::Crash, &EventKind::Exited { consumer, exit }) => {
                exit != Exit::Closed && trace.pod_of(consumer).map(|it| it.0) == pod
            }
            (Controller::Probe, &EventKind::Pod(probed, state)) => {
                Some(probed) == pod && state == PodState { phase: PodPhase::Stopping, by }
            }
            (Controller::Replacement, EventKind::Pod(_, state)) => {
                *state == PodState { phase: PodPhase::Stopping, by: Controller::Script }
            }
            _ => false,
        };
        let is_scripted = matches!(by, Controller::Script | Controller::Deploy);
        let has_reason =
            is_scripted || trace.events[..=place].iter().rev().any(|it| is_reason(&it.kind));
        require(has_reason, || format!("nothing explains {event:?}"))?;
    }
    Ok(())
}

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/cases/{name}.yaml")).unwrap()
}

fn kinds(yaml: &str) -> Vec<Vec<&'static str>> {
    let of = |variant| diagnose(variant).iter().map(|it| it.symptom.name()).collect();
    variants(yaml).iter().map(of).collect()
}

#[test]
fn a_rollout_of_pods_that_crash_stalls_and_the_old_ones_work_on() {
    let yaml = case("pods-bad-rollout");
    let figures = Figures::of(&play(&yaml)[0]);
    assert_eq!((figures.rebalances, figures.paused_partition_ms), (0, 0));
    assert!(figures.peak_delay_ms < 1_000 && figures.restarts > 2 && figures.peak_pods == 4);
    assert!(kinds(&yaml)[0].contains(&"restart-loop"));
}

#[test]
fn a_slow_start_turns_the_ranking_over() {
    let slow = case("pods-slow-start");
    let quick = slow.replace("  slow_start: {processing: 12ms, for: 30s}\n", "");
    let paused = |yaml: &str| -> Vec<_> {
        play(yaml).iter().map(|it| Figures::of(it).paused_partition_ms).collect()
    };
    let (quick, slow) = (paused(&quick), paused(&slow));
    assert!(quick[0] < quick[1].min(quick[2]), "{quick:?}");
    assert!(slow[0] > slow[1] && slow[1] > slow[2], "{slow:?}");
}

#[test]
fn a_group_moves_to_kip_848_all_at_once_or_rolling() {
    let at_once = case("migration-to-kip-848");
    for yaml in [at_once.replace("batch: 3, downtime: 2m", "batch: 1"), at_once] {
        let trace = &play(&yaml)[0];
        let figures = Figures::of(trace);
        assert_eq!((figures.fatal_errors, figures.lost, figures.open_pauses), (0, 0, 0));
        assert!(trace.groups[0].rebalances.last().unwrap().target.is_some());
    }
}

#[test]
fn findings_name_the_controller_and_go_with_its_cure() {
    for (name, kind) in
        [("rollout-kills-in-mid-batch", "grace-too-short"), ("probe-storm", "restart-loop")]
    {
        let found =
            kinds(&std::fs::read_to_string(format!("static/scenarios/{name}.yaml")).unwrap());
        assert!(found[0].contains(&kind) && !found[1].contains(&kind), "{found:?}");
    }
    let scaled = |topic: &str, autoscale: &str| {
        kinds(&format!(
            "{{duration: 40m, topics: [{{name: t, {topic}}}], consumer: {{processing: 50ms}},
              pods: {{replicas: 1, startup: 1m, autoscale: {{min: 1, {autoscale}}}}}}}"
        ))
        .remove(0)
    };
    let found = scaled("partitions: 2, rate: 60", "lag_threshold: 100");
    assert!(found.contains(&"autoscaler-cannot-help"), "{found:?}");
    let found = scaled("partitions: 12, rate: 50", "lag_threshold: 500, scale_down_window: 15s");
    assert!(found.contains(&"autoscaler-flaps"), "{found:?}");
    assert_eq!(scaled("partitions: 12, rate: 5", "lag_threshold: 500"), [""; 0]);
}

#[test]
fn a_restart_loop_is_charged_to_the_budget() {
    let yaml = |pods: u32, duration: &str| {
        resolve(&format!(
            "{{duration: {duration}, latency: 0, topics: [{{name: t, partitions: 50, rate: 100}}], consumer: {{processing: 5ms}},
              pods: {{replicas: {pods}, startup: 0s, grace: 0s, liveness: {{no_poll_for: 1ms}}}}}}"
        ))
    };
    assert!(Figures::of(&sim::run(&yaml(2, "10m")).unwrap()[0]).restarts > 2);
    let mut run = Run::new(&yaml(2_000, "24h"), Stepping::Skipping);
    run.advance(2_000_000).unwrap();
    assert!(!run.is_over() && run.steps() < 3_000_000, "{} steps", run.steps());
}
