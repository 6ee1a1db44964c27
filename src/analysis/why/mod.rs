//! Why something happened: what set it off, what was waited for, and what would change it.

mod lever;
mod origin;
mod probe;
mod waits;

pub(super) use origin::of_anomaly;
pub use origin::{Fact, Moment};
pub(super) use probe::{during, member_during};
pub use waits::{Link, Stage, Wait};

use super::{LaneId, Target, Variant, span_of};
use crate::scenario::{ConsumerId, GroupId, Micros, Profile};
use crate::trace::{DeliveryAnomaly, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// An open pause is still going on when the run ends.
    Pause {
        lane: LaneId,
        is_open: bool,
    },
    Rebalance {
        group: GroupId,
    },
    DeliveryAnomaly {
        lane: LaneId,
        anomaly: DeliveryAnomaly,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    pub subject: Subject,
    pub span: Span,
    /// What set it off and how it ended, in order of time.
    pub moments: Vec<Moment>,
    /// They cover `span` from end to end. A mishap has none.
    pub links: Vec<Link>,
    /// What governs the longest part.
    pub lever: Option<crate::scenario::SettingChange>,
}

impl Explanation {
    /// The time spent in each stage, in order of first appearance.
    pub fn stages(&self) -> Vec<(Stage, Micros)> {
        totals(&self.links, |link| link.stage)
    }

    /// What was waited for longest, in all.
    pub fn longest_wait(&self) -> Option<Wait> {
        longest_wait(&self.links)
    }
}

fn totals<K: PartialEq>(links: &[Link], key_of: fn(&Link) -> K) -> Vec<(K, Micros)> {
    let mut totals: Vec<(K, Micros)> = Vec::new();
    for link in links {
        let (key, length_us) = (key_of(link), link.span.length_us());
        match totals.iter_mut().find(|(other, _)| *other == key) {
            Some((_, total_us)) => *total_us += length_us,
            None => totals.push((key, length_us)),
        }
    }
    totals
}

fn longest_wait(links: &[Link]) -> Option<Wait> {
    totals(links, |link| link.wait).into_iter().max_by_key(|&(_, total_us)| total_us).map(|it| it.0)
}

/// `None` for a target that has no cause, such as a consumer, or that this run does not have.
pub fn explain(variant: &Variant, target: Target) -> Option<Explanation> {
    let trace = &variant.trace;
    let (subject, group, span, lane) = match target {
        Target::Pause { lane, at_us } => {
            variant.find_lane(lane)?;
            let span = variant.pauses(lane).at(at_us)?.span;
            (
                Subject::Pause { lane, is_open: span.to_us == trace.duration_us },
                lane.group,
                span,
                Some(lane),
            )
        }
        Target::Rebalance { group, .. } => {
            (Subject::Rebalance { group }, group, span_of(variant, target)?, None)
        }
        Target::Anomaly { lane, index } => {
            let anomaly = *variant.find_lane(lane)?.anomalies.get(index as usize)?;
            let moments = origin::with_pods(trace, origin::of_anomaly(variant, lane, anomaly), &[]);
            return Some(Explanation {
                subject: Subject::DeliveryAnomaly { lane, anomaly },
                span: Span { from_us: anomaly.at_us, to_us: anomaly.at_us },
                lever: lever::for_anomaly(variant, lane.group, &moments),
                moments,
                links: Vec::new(),
            });
        }
        _ => return None,
    };
    let links = probe::during(variant, group, lane, span);
    let lever = longest_wait(&links)
        .filter(|_| !trace.is_logged())
        .and_then(|wait| lever::for_wait(variant, group, wait, span.from_us));
    Some(Explanation {
        subject,
        span,
        moments: origin::with_pods(trace, origin::of_span(variant, group, lane, span), &links),
        links,
        lever,
    })
}

/// The settings of a consumer's process at a moment, or else of the group's first.
fn profile_at(
    variant: &Variant,
    group: GroupId,
    consumer: Option<ConsumerId>,
    at_us: Micros,
) -> Option<&Profile> {
    let own = consumer.and_then(|consumer| variant.profile(consumer, at_us));
    own.or_else(|| variant.first_profile(group))
}

/// The longest of the pauses under way at a moment.
pub fn pause_at(variant: &Variant, at_us: Micros) -> Option<Target> {
    longest(
        variant.lane_ids().filter_map(|lane| Some((lane, variant.pauses(lane).at(at_us)?.span))),
    )
}

/// The longest pause that reaches into the figures' window.
pub fn longest_pause(variant: &Variant) -> Option<Target> {
    let pauses = variant
        .lane_ids()
        .flat_map(|lane| variant.pauses(lane).iter().map(move |it| (lane, it.span)));
    longest(pauses.filter(|(_, span)| span.to_us > variant.trace.window_start_us))
}

fn longest(pauses: impl Iterator<Item = (LaneId, Span)>) -> Option<Target> {
    let (lane, span) = pauses.min_by_key(|(_, span)| std::cmp::Reverse(span.length_us()))?;
    Some(Target::Pause { lane, at_us: span.from_us })
}
