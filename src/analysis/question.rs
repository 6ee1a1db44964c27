//! What the reader is asking the cost of, and which event that comes down to.

use super::{PauseCause, PlayedEvent, PlayedKind, Target, Variant, played_events, span_of};
use crate::scenario::{ConsumerId, Micros, SECOND};
use crate::trace::{AnomalyKind, Removal, Span, Trigger};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Question {
    /// Whatever did most harm.
    #[default]
    Open,
    /// The event at `place` among the variant's, which is written for `at_us`.
    Event {
        variant: usize,
        place: usize,
        at_us: Micros,
    },
    /// Something on the variant's timeline that began at `at_us`.
    Mark {
        variant: usize,
        at_us: Micros,
        mark: Mark,
    },
    Range(Span),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Rebalance(Trigger),
    /// `departed` is the owner whose place the group was keeping.
    Pause {
        departed: Option<ConsumerId>,
    },
    Anomaly(AnomalyKind),
}

impl Question {
    /// About a pause, a rebalance or an anomaly of `shown`: the variant at `variant`, or a
    /// recording of it.
    pub fn about(shown: &Variant, variant: usize, target: Target) -> Option<Self> {
        let mut at_us = span_of(shown, target)?.from_us;
        let mark = match target {
            Target::Rebalance { group, index } => {
                let rounds = &shown.trace.groups[group as usize].rebalances[..=index as usize];
                let first = rounds.iter().rfind(|round| !round.is_later_round())?;
                at_us = first.started_us;
                Mark::Rebalance(first.trigger)
            }
            Target::Pause { lane, at_us: selected_us } => {
                let mut parts = shown.pauses(lane).at(selected_us)?.parts.iter();
                let wait = parts.find_map(|part| match part.cause {
                    PauseCause::OwnerDead(id) | PauseCause::Reserved(id) => Some((id, part.span)),
                    _ => None,
                });
                at_us = wait.map_or(at_us, |(_, span)| span.from_us);
                Mark::Pause { departed: wait.map(|(id, _)| id) }
            }
            Target::Anomaly { lane, index } => {
                Mark::Anomaly(shown.lane(lane).anomalies[index as usize].kind)
            }
            _ => return None,
        };
        Some(Self::Mark { variant, at_us, mark })
    }
}

impl Mark {
    /// The latest event that can have led to it. A deploy makes many rebalances, so each of those
    /// stands for itself.
    pub(super) fn suspect(self, variant: &Variant, at_us: Micros) -> Option<PlayedEvent> {
        use PlayedKind::*;
        let fits = |it: &PlayedEvent| {
            let names = |id| it.consumer == Some(id) || it.others > 0;
            match (self, it.played_kind) {
                (Self::Rebalance(trigger), kind) => match (trigger, kind) {
                    (Trigger::Joined(id), Add | Start)
                    | (Trigger::Removed(id, Removal::Closed), Stop)
                    | (Trigger::Removed(id, Removal::SessionExpired), Stop | Kill | Freeze | Cut)
                    | (Trigger::Removed(id, Removal::PollIntervalExceeded), Stall)
                    | (Trigger::SubscriptionChanged(id), Subscribe) => names(id),
                    (
                        Trigger::PartitionsAdded { topic, .. } | Trigger::TopicGrew(topic),
                        Expand { topic: grown, .. },
                    ) => topic == grown,
                    (Trigger::Joined(_) | Trigger::Removed(_, Removal::Closed), Scale { .. }) => {
                        at_us <= it.span.to_us + SECOND
                    }
                    _ => false,
                },
                (Self::Pause { departed: Some(id) }, kind) => {
                    matches!(kind, Stop | Kill | Deploy | Rollout | Scale { .. }) && names(id)
                }
                _ => true,
            }
        };
        played_events(&variant.trace).into_iter().rfind(|it| it.span.from_us <= at_us && fits(it))
    }
}

/// The event at `place` of one variant, as each variant played it. Variants may list their own
/// events, so it is recognised by its time, its kind and its consumer. Empty where it did nothing.
pub(super) fn twins(
    variants: &[Variant],
    variant: usize,
    place: usize,
    at_us: Micros,
) -> Vec<Option<PlayedEvent>> {
    let played: Vec<_> = variants.iter().map(|it| played_events(&it.trace)).collect();
    let identity = |index: usize, it: &PlayedEvent| {
        let name = it.consumer.map(|id| &variants[index].trace.consumers[id as usize].name);
        (it.span.from_us, std::mem::discriminant(&it.played_kind), name)
    };
    let own = played[variant].iter().find(|it| it.event == place).map(|it| (variant, it));
    // One variant may pass over an event that the others play.
    let model = own.or_else(|| {
        let mut all =
            (0..).zip(&played).flat_map(|(index, list)| list.iter().map(move |it| (index, it)));
        all.find(|(_, it)| (it.event, it.span.from_us) == (place, at_us))
    });
    let twin = |(index, list): (usize, &Vec<PlayedEvent>)| {
        let (of, model) = model?;
        let alike = list.iter().filter(|it| identity(index, it) == identity(of, model));
        alike.min_by_key(|it| it.event.abs_diff(place)).copied()
    };
    played.iter().enumerate().map(twin).collect()
}
