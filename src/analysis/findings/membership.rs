//! Settings of membership that do not do what they seem to.

use super::{Finding, Patient, Symptom};
use crate::scenario::{Action, Assignor, InstanceId, Protocol};
use crate::trace::{Activity, Exit, Removal, What};

pub(super) fn fatal_error(patient: &Patient) -> Option<Finding> {
    patient.trace.happenings.iter().find_map(|happening| match happening.what {
        What::Exited { consumer, exit: Exit::Fatal(error) } => patient.finding(
            Symptom::Fatal { error },
            happening.at_us,
            Some(patient.member(consumer)?),
        ),
        _ => None,
    })
}

pub(super) fn static_members(patient: &Patient) -> Option<Finding> {
    changing_id(patient).or_else(|| slow_restart(patient))
}

fn changing_id(patient: &Patient) -> Option<Finding> {
    let changing =
        patient.members().find(|it| it.profile.instance_id == Some(InstanceId::Changing));
    let (member, at_us) = match changing {
        Some(member) => (member, member.track.processes.last()?.started_us),
        // A deploy that starts replacements under new names gives them new ids too.
        None => patient.variant.plan.steps.iter().rev().find_map(|step| {
            let (Action::Stop { consumer } | Action::Kill { consumer }) = step.action else {
                return None;
            };
            let member = patient.member(consumer)?;
            let is_gone = member.profile.instance_id == Some(InstanceId::Name)
                && member.track.processes.last()?.started_us < step.at_us;
            let mut earlier =
                patient.variant.plan.steps.iter().take_while(|it| it.at_us <= step.at_us);
            let is_replaced = is_gone
                && earlier.any(|it| {
                    it.event == step.event
                        && matches!(it.action, Action::Start { consumer, .. }
                            if patient.trace.consumers[consumer as usize].processes.len() == 1)
                });
            is_replaced.then_some((member, step.at_us))
        })?,
    };
    let session_us = member.profile.session_timeout_us;
    patient.finding(Symptom::ChangingInstanceId { session_us }, at_us, Some(member))
}

fn slow_restart(patient: &Patient) -> Option<Finding> {
    let expiries = patient.happened(|what| match *what {
        What::Removed { consumer, why: Removal::SessionExpired } => Some(consumer),
        _ => None,
    });
    expiries.into_iter().find_map(|(expiry, member)| {
        member.profile.instance_id.as_ref()?;
        let activity = &member.track.activity;
        let next = activity.partition_point(|change| change.at_us <= expiry.at_us);
        let down = activity[..next].last().filter(|it| matches!(it.value, Activity::Down(_)))?;
        let down_us = activity.get(next)?.at_us - down.at_us;
        let symptom = Symptom::RestartOutlastsSession {
            down_us,
            session_us: member.profile.session_timeout_us,
        };
        patient.finding(symptom, expiry.at_us, Some(member))
    })
}

/// Kafka's default list is such a one, but misleads only those who have seen it written.
pub(super) fn looks_cooperative(patient: &Patient) -> Option<Finding> {
    patient.members().find_map(|member| {
        let profile = member.profile;
        let &eager = profile.assignors.iter().find(|&&it| it != Assignor::CooperativeSticky)?;
        let misleads = profile.protocol == Protocol::Classic
            && profile.are_assignors_written
            && profile.assignors.contains(&Assignor::CooperativeSticky);
        let symptom = Symptom::LooksCooperative { eager };
        patient.finding(symptom, patient.last_rebalance_us(), Some(member)).filter(|_| misleads)
    })
}

pub(super) fn few_heartbeats(patient: &Patient) -> Option<Finding> {
    let member = patient
        .members()
        .find(|it| 3 * it.profile.heartbeat_interval_us > it.profile.session_timeout_us)?;
    let symptom = Symptom::FewHeartbeats {
        heartbeat_us: member.profile.heartbeat_interval_us,
        session_us: member.profile.session_timeout_us,
    };
    let first_beat_us = member.track.heartbeats.first().map_or(0, |run| run.first_us);
    patient.finding(symptom, first_beat_us, Some(member))
}
