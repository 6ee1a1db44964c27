//! The scenario's events in words.

use super::{Argument, Catalogue, number};
use crate::analysis::{PlayedEvent, PlayedKind};
use crate::scenario::PodName;
use crate::trace::Trace;

/// An event in a word or two: `+ c4`.
pub fn chip(catalogue: &Catalogue, trace: &Trace, played_event: &PlayedEvent) -> String {
    describe(catalogue, "chip", trace, played_event)
}

/// An event as it happens: `c4 asks to join…`.
pub fn narration(catalogue: &Catalogue, trace: &Trace, played_event: &PlayedEvent) -> String {
    describe(catalogue, "act", trace, played_event)
}

/// An event as the opening of a sentence: `When c4 joined`.
pub(super) fn when_it_happened(
    catalogue: &Catalogue,
    trace: &Trace,
    played_event: &PlayedEvent,
) -> String {
    describe(catalogue, "when", trace, played_event)
}

fn describe(
    catalogue: &Catalogue,
    prefix: &str,
    trace: &Trace,
    played_event: &PlayedEvent,
) -> String {
    let named = |id| match trace.pod_of(id) {
        Some((pod, track))
            if (played_event.others + 1).is_multiple_of(track.consumers.len() as u32) =>
        {
            (PodName::of_pod(pod).to_string(), played_event.others / track.consumers.len() as u32)
        }
        _ => (trace.consumers[id as usize].name.clone(), played_event.others),
    };
    let who = match played_event.consumer.map(named) {
        Some((name, others)) => {
            catalogue.format("name-and-others", &[("name", name.into()), ("others", others.into())])
        }
        None => catalogue.text("all-consumers"),
    };
    let mut arguments = vec![("who", Argument::from(who))];
    let played_kind = match played_event.played_kind {
        PlayedKind::Add => "add",
        PlayedKind::Start => "start",
        PlayedKind::Stop => "stop",
        PlayedKind::Kill => "kill",
        PlayedKind::Expand { topic, partitions } => {
            arguments.push(("topic", trace.topics[topic as usize].name.as_str().into()));
            arguments.push(("partitions", number(partitions.into()).into()));
            "expand"
        }
        PlayedKind::Subscribe => "subscribe",
        PlayedKind::Slow => "slow",
        PlayedKind::Quicken => "quicken",
        PlayedKind::Stall => "stall",
        PlayedKind::Freeze => "freeze",
        PlayedKind::Cut => "cut",
        PlayedKind::Rate { topic } => {
            arguments.push(("topic", trace.topics[topic as usize].name.as_str().into()));
            "rate"
        }
        PlayedKind::ResetOffsets => "reset-offsets",
        PlayedKind::Poison { partition } => {
            arguments.push(("partition", trace.partition_name(partition).into()));
            "poison"
        }
        PlayedKind::Deploy => "deploy",
        PlayedKind::Rollout => "rollout",
        PlayedKind::Scale { replicas } => {
            arguments.push(("count", replicas.into()));
            "scale"
        }
    };
    catalogue.format(&format!("{prefix}-{played_kind}"), &arguments)
}
