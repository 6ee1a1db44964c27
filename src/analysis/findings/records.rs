//! Records that are lost, skipped, or never got past.

use super::{Finding, LossCause, Patient, Symptom, full_batch};
use crate::scenario::{CommitStyle, Micros};
use crate::trace::{CallbackKind, HoldingEnd, Lane, Mishap, MishapKind, What};

pub(super) fn no_progress(patient: &Patient) -> Option<Finding> {
    let lanes = &patient.group.lanes;
    let last_commit_us =
        lanes.iter().map(|lane| lane.committed.changed_us(patient.end_us)).max()?;
    let stuck: Vec<_> =
        lanes.iter().filter_map(|lane| stuck_since_us(patient, lane, last_commit_us)).collect();
    let since_us = *stuck.iter().min()?;
    let mut refusals = patient.happened(|what| match *what {
        What::CommitRefused { consumer, .. } => Some(consumer),
        _ => None,
    });
    refusals.retain(|(refusal, _)| refusal.at_us >= since_us);
    let symptom = Symptom::NoProgress {
        partitions: stuck.len() as u32,
        stuck_us: patient.trace.duration_us - since_us,
        refused_commits: refusals.len() as u32,
    };
    patient.finding(symptom, refusals.first().map_or(since_us, |(it, _)| it.at_us), None)
}

/// A partition that merely waits its turn behind another's backlog is not stuck.
fn stuck_since_us(patient: &Patient, lane: &Lane, last_commit_us: Micros) -> Option<Micros> {
    let (end_us, number) = (patient.end_us, lane.partition.number);
    let log = &patient.trace.topics[lane.partition.topic as usize];
    let subscribed = lane.subscribed.last().filter(|span| span.to_us > end_us)?;
    let next_offset = lane.committed.offset_at(end_us, log, number).unwrap_or(lane.records.skipped);
    let written_us = log.written_us(number, next_offset).filter(|&at_us| at_us <= end_us)?;
    let since_us = lane.committed.changed_us(end_us).max(written_us).max(subscribed.from_us);

    let holding = lane.holdings.last();
    let member =
        holding.and_then(|it| patient.member(it.consumer)).or_else(|| patient.members().next())?;
    let profile = member.profile;
    let is_lost = |end| end == HoldingEnd::Callback(CallbackKind::Lost);
    let losses =
        lane.holdings.iter().filter(|it| is_lost(it.end) && it.span.to_us > since_us).count();
    let will_recur = full_batch(&patient.variant.plan, profile, member.pace_us).length_us
        > profile.max_poll_interval_us;
    let is_looping =
        losses + usize::from(will_recur) >= 2 && end_us - since_us > profile.max_poll_interval_us;

    // By then any timeout would have had its effect.
    let patience_us = (profile.max_poll_interval_us + profile.session_timeout_us)
        .max(2 * profile.auto_commit_interval_us);
    let neglected_since_us =
        holding.map_or(0, |it| it.span.to_us).min(last_commit_us).max(since_us);
    (is_looping || neglected_since_us + patience_us < end_us).then_some(since_us)
}

/// How many records met this fate at the hands of a consumer, and the first time.
fn mishaps<'a>(patient: &'a Patient, kind: MishapKind) -> (u64, Option<(&'a Lane, &'a Mishap)>) {
    let all =
        patient.group.lanes.iter().flat_map(|lane| lane.mishaps.iter().map(move |it| (lane, it)));
    let of_kind = all
        .filter(|(_, it)| it.kind == kind && (it.consumer.is_some() || kind == MishapKind::Lost));
    (of_kind.clone().map(|(_, it)| it.records).sum(), of_kind.min_by_key(|(_, it)| it.at_us))
}

pub(super) fn can_lose(patient: &Patient) -> Option<Finding> {
    let (lost, first) = mishaps(patient, MishapKind::Lost);
    patient.members().find_map(|member| {
        let cause = match member.profile.commit {
            CommitStyle::HandOff { .. } => LossCause::HandOff,
            CommitStyle::BeforeProcessing => LossCause::CommitFirst,
            _ if lost > 0 && member.profile.on_failure.swallows => LossCause::Swallowed,
            _ => return None,
        };
        let first_commit_us = member.track.commits.first().map_or(0, |run| run.first_us);
        let at_us = first.map_or(first_commit_us, |(_, mishap)| mishap.at_us);
        patient.finding(Symptom::CanLoseRecords { cause, lost }, at_us, None)
    })
}

pub(super) fn latest_skips(patient: &Patient) -> Option<Finding> {
    let (skipped, first) = mishaps(patient, MishapKind::Skipped);
    let (lane, mishap) = first?;
    let partition = patient.trace.partition_name(lane.partition);
    patient.finding(
        Symptom::LatestSkips { skipped, partition },
        mishap.at_us,
        patient.member(mishap.consumer?),
    )
}
