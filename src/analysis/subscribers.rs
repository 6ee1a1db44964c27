//! When a topic had no running subscriber in a group.

use crate::scenario::{Action, GroupId, Micros, TopicId};
use crate::trace::{Activity, Span, Trace};

/// For each topic, the stretches in which none of the group's running consumers wanted it.
pub(super) fn unattended(trace: &Trace, group: GroupId) -> Vec<Vec<Span>> {
    // There may be one whose log is missing.
    if trace.is_logged() {
        return vec![Vec::new(); trace.topics.len()];
    }
    let mut subscriptions: Vec<Vec<(Micros, &[TopicId])>> = vec![Vec::new(); trace.consumers.len()];
    for event in &trace.events {
        if let Some(Action::Subscribe { consumer, topics }) = event.action() {
            subscriptions[*consumer as usize].push((event.at_us, topics));
        }
    }

    let mut attended: Vec<Vec<Span>> = vec![Vec::new(); trace.topics.len()];
    for (track, subscriptions) in trace.consumers.iter().zip(&subscriptions) {
        let exits =
            track.activity.iter().filter(|change| matches!(change.value, Activity::Down(_)));
        let ends_us = exits.map(|exit| exit.at_us).chain([Micros::MAX]);
        for (process, end_us) in track.processes.iter().zip(ends_us) {
            if process.group != group {
                continue;
            }
            let mut from_us = process.started_us;
            let mut topics = trace.settings.profiles[process.profile as usize].topics.as_slice();
            let changes = subscriptions
                .iter()
                .filter(|(at_us, _)| (process.started_us..end_us).contains(at_us));
            for &(to_us, next_topics) in changes.chain(&[(end_us, &[][..])]) {
                for &topic in topics {
                    attended[topic as usize].push(Span { from_us, to_us });
                }
                (from_us, topics) = (to_us, next_topics);
            }
        }
    }
    attended.into_iter().map(gaps).collect()
}

fn gaps(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by_cached_key(|span| span.from_us);
    let mut gaps = Vec::new();
    let mut covered_us = 0;
    for span in spans.into_iter().chain([Span { from_us: Micros::MAX, to_us: Micros::MAX }]) {
        if covered_us < span.from_us {
            gaps.push(Span { from_us: covered_us, to_us: span.from_us });
        }
        covered_us = covered_us.max(span.to_us);
    }
    gaps
}
