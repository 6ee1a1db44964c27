//! What one event, or one stretch of time, cost each variant, and which part of that cost is most
//! worth a sentence. Like the headline, it never looks at which protocol is which.

use super::aftermath::{Aftermath, Twins, aftermath, first_wait_end_us, own_pauses};
use super::episodes::Impact;
use super::headline::pause_outcome;
use super::question::{Mark, Question, twins};
use super::{
    Clause, Duplicates, Figures, Headline, LaneId, Outcome, PauseCause, PlayedEvent, PlayedKind,
    Postscript, Variant, failures, headline, played_events, stuck,
};
use crate::scenario::{MILLISECOND, Micros};
use crate::trace::{AnomalyKind, Span};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    pub about: About,
    /// The stretch that was counted.
    pub span: Span,
    /// One for each variant, in their order; so are `costs`.
    pub clauses: Vec<Clause>,
    pub costs: Vec<Toll>,
    /// Partitions paused so often that their number would say little.
    pub is_summed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum About {
    Run(Headline),
    Stretch,
    Event {
        /// As each variant played it, if it did.
        twins: Vec<Option<PlayedEvent>>,
        /// How many other events began before its consequences were over.
        others: usize,
        /// Some partitions were still starting up, and that wait is left out.
        omits_start_up: bool,
        aftermath: Aftermath,
    },
    /// An event that found nothing to do, or that the run does not reach.
    IdleEvent {
        at_us: Micros,
        is_past_end: bool,
    },
}

/// The amounts that the small chart compares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Toll {
    pub peak_delay_us: Micros,
    /// The run ended at that peak.
    pub is_delay_open: bool,
    /// `paused` of `partitions` paused, for `paused_us` in all.
    pub paused: u32,
    pub partitions: u32,
    pub paused_us: Micros,
    pub is_pause_open: bool,
    pub duplicates: Duplicates,
}

pub fn answer(variants: &[Variant], question: Question) -> Answer {
    match question {
        Question::Open => about_run(variants),
        Question::Range(span) => measured(variants, About::Stretch, span, None),
        Question::Event { variant, place, at_us } => {
            about_event(variants, twins(variants, variant, place, at_us), at_us, None)
        }
        Question::Mark { variant, at_us, mark } => {
            let suspect = mark.suspect(&variants[variant], at_us).map(|it| {
                let twins = twins(variants, variant, it.event, it.span.from_us);
                about_event(variants, twins, it.span.from_us, Some(mark))
            });
            suspect.filter(|answer| answer.span.contains(at_us)).unwrap_or_else(|| {
                measured(variants, About::Stretch, aftermath(variants, &[], at_us).span, Some(mark))
            })
        }
    }
}

/// What follows the event at `place` among one variant's. `None` if it did nothing in any.
pub fn aftermath_of(
    variants: &[Variant],
    variant: usize,
    place: usize,
    at_us: Micros,
) -> Option<Aftermath> {
    let twins = twins(variants, variant, place, at_us);
    Some(aftermath(variants, &twins, first(&twins)?.span.from_us))
}

fn first(twins: &Twins) -> Option<PlayedEvent> {
    twins.iter().flatten().next().copied()
}

/// About the event that the headline blames, or else the whole run.
fn about_run(variants: &[Variant]) -> Answer {
    let headline = headline(variants);
    let is_slight = matches!(headline.clauses[0].outcome, Outcome::Repeated { .. })
        || matches!(headline.postscript, Some(Postscript::StartedLate { .. }));
    let blamed = headline.played_events.first().copied().or_else(|| {
        let of_sequel = headline.sequel.as_ref().and_then(|it| it.played_events.first().copied());
        of_sequel.or_else(|| played_events(&variants[0].trace).pop()).filter(|_| is_slight)
    });
    if let Some(PlayedEvent { event, span, .. }) = blamed {
        return about_event(variants, twins(variants, 0, event, span.from_us), span.from_us, None);
    }
    let trace = &variants[0].trace;
    let from_us = if headline.is_about_start { 0 } else { trace.window_start_us };
    let span = Span { from_us, to_us: trace.duration_us };
    let mut answer = measured(variants, About::Stretch, span, None);
    for (toll, variant) in answer.costs.iter_mut().zip(variants) {
        toll.duplicates.records = variant.figures.duplicates;
    }
    Answer { clauses: headline.clauses.clone(), about: About::Run(headline), ..answer }
}

fn about_event(
    variants: &[Variant],
    twins: Vec<Option<PlayedEvent>>,
    at_us: Micros,
    mark: Option<Mark>,
) -> Answer {
    let Some(played) = first(&twins) else {
        let is_past_end = at_us >= variants[0].trace.duration_us;
        let idle = |variant: &Variant| Toll {
            partitions: subscribed(variant, Span { from_us: at_us, to_us: at_us + 1 }).count()
                as u32,
            ..Toll::default()
        };
        return Answer {
            about: About::IdleEvent { at_us, is_past_end },
            span: Span { from_us: at_us, to_us: at_us },
            clauses: Vec::new(),
            costs: variants.iter().map(idle).collect(),
            is_summed: false,
        };
    };
    let aftermath = aftermath(variants, &twins, played.span.from_us);
    let Span { from_us, to_us } = aftermath.span;
    let others = variants.iter().zip(&twins).map(|(variant, own)| {
        let overlaps = |it: &PlayedEvent| {
            Some(it) != own.as_ref() && it.span.from_us < to_us && it.span.to_us >= from_us
        };
        played_events(&variant.trace).into_iter().filter(overlaps).count()
    });
    let omits_start_up = variants.iter().any(|variant| {
        variant.lane_ids().any(|lane| {
            first_wait_end_us(variant, lane, from_us).is_some()
                && variant.pauses(lane).parts()[0].cause == PauseCause::StartUp
        })
    });
    let others = others.max().unwrap_or(0);
    let about = About::Event { twins, others, omits_start_up, aftermath };
    measured(variants, about, aftermath.span, mark)
}

/// One variant in the stretch that is counted.
struct Measured<'a> {
    variant: &'a Variant,
    played: Option<PlayedEvent>,
    span: Span,
    figures: Figures,
    impact: Impact,
    toll: Toll,
}

fn measured(variants: &[Variant], about: About, span: Span, mark: Option<Mark>) -> Answer {
    let twins: &Twins = if let About::Event { twins, .. } = &about { twins } else { &[] };
    let kind = first(twins).map(|it| it.played_kind);
    let all: Vec<_> = (0..)
        .zip(variants)
        .map(|(index, it)| {
            Measured::of(it, twins.get(index).copied().flatten(), span, kind.is_some())
        })
        .collect();
    let is_summed = matches!(kind, Some(PlayedKind::Deploy | PlayedKind::Rollout))
        || all.iter().any(|it| it.impact.is_recurring());
    let topic = topic(&all, kind, mark);
    let clauses = all.iter().map(|it| it.clause(topic, is_summed)).collect();
    Answer { about, span, clauses, costs: all.iter().map(|it| it.toll).collect(), is_summed }
}

fn subscribed(variant: &Variant, span: Span) -> impl Iterator<Item = LaneId> {
    variant.lane_ids().filter(move |&lane| {
        variant.lane(lane).subscribed.iter().any(|it| it.overlap(span).length_us() > 0)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Failures,
    /// How long new partitions went unnoticed.
    Discovery,
    Dropped,
    Duplicates,
    Delay,
    /// The session timeout where partitions waited for that, and elsewhere the pauses.
    Sessions,
    Pauses,
}

/// What the reader pointed at; or else the gravest harm, and pauses unless delay dwarfs them.
fn topic(all: &[Measured<'_>], kind: Option<PlayedKind>, mark: Option<Mark>) -> Topic {
    use PlayedKind::*;
    let any = |test: &dyn Fn(&Measured<'_>) -> bool| all.iter().any(test);
    let longest_us = all.iter().map(Measured::longest_pause_us).max().unwrap_or(0);
    let is_discovery = any(&|it| it.discovery().is_some_and(|it| 2 * it.length_us() > longest_us));
    let slows_work = matches!(kind, Some(Slow | Stall | Rate { .. } | Poison { .. }));
    let is_delayed = |it: &Measured<'_>| {
        let peak_us = it.toll.peak_delay_us;
        peak_us > 2 * it.longest_pause_us()
            && (slows_work || peak_us > it.variant.tolerated_delay_us())
    };
    match mark {
        Some(Mark::Anomaly(AnomalyKind::Duplicated | AnomalyKind::RejectedRepeat)) => {
            Topic::Duplicates
        }
        Some(Mark::Anomaly(_)) => Topic::Dropped,
        Some(Mark::Pause { departed: Some(_) }) => Topic::Sessions,
        Some(Mark::Pause { .. }) if !is_discovery => Topic::Pauses,
        _ if any(&|it| it.figures.fatal_errors > 0) => Topic::Failures,
        _ if is_discovery && !any(&|it| it.figures.lost > 0) => Topic::Discovery,
        _ if any(&|it| it.figures.lost + it.figures.skipped > 0) => Topic::Dropped,
        _ if kind == Some(ResetOffsets) && any(&|it| it.figures.duplicates > 0) => {
            Topic::Duplicates
        }
        _ if any(&is_delayed) => Topic::Delay,
        _ => Topic::Sessions,
    }
}

impl<'a> Measured<'a> {
    /// An event is not charged with a partition's first wait. A plain stretch counts everything.
    fn of(variant: &'a Variant, played: Option<PlayedEvent>, span: Span, is_event: bool) -> Self {
        let (end_us, own_from_us) = (variant.trace.duration_us, span.from_us * u64::from(is_event));
        let (mut impact, mut peak_delay_us, mut final_delay_us) = (Impact::default(), 0, 0);
        for (place, id) in subscribed(variant, span).enumerate() {
            impact.partitions += 1;
            for pause in own_pauses(variant, id, own_from_us).map(|it| it.overlap(span)) {
                if pause.length_us() > 0 {
                    impact.add(place, pause, end_us);
                }
            }
            let waits = &variant.lane(id).waits;
            // The records that piled up in a first wait are late because of it.
            let from_us =
                first_wait_end_us(variant, id, own_from_us).map_or(span.from_us, |ready_us| {
                    let mut points = waits.points().iter();
                    points
                        .find(|it| it.at_us >= ready_us + it.value)
                        .map_or(Micros::MAX, |it| it.at_us)
                });
            if from_us < span.to_us {
                peak_delay_us = peak_delay_us.max(waits.peak_us(Span { from_us, ..span }));
                final_delay_us = final_delay_us.max(waits.age_at(span.to_us));
            }
        }
        let (figures, reaches_end) = (Figures::within(&variant.trace, span), span.to_us == end_us);
        let is_held_up = impact.is_open || peak_delay_us > variant.tolerated_delay_us();
        let toll = Toll {
            // Rounded down as the figure is, so that both read the same.
            peak_delay_us: peak_delay_us / MILLISECOND * MILLISECOND,
            is_delay_open: reaches_end && is_held_up && final_delay_us == peak_delay_us,
            paused: impact.longest_us.len() as u32,
            partitions: impact.partitions,
            paused_us: impact.total_us / MILLISECOND * MILLISECOND,
            is_pause_open: impact.is_open,
            duplicates: Duplicates {
                records: figures.duplicates,
                is_open: reaches_end && variant.figures.pending_repeats > 0,
            },
        };
        Self { variant, played, span, figures, impact, toll }
    }

    fn longest_pause_us(&self) -> Micros {
        self.impact.longest_us.iter().copied().max().unwrap_or(0)
    }

    /// The longest stretch with this cause that began in the span.
    fn longest_part(&self, has_cause: impl Fn(PauseCause) -> bool) -> Option<Span> {
        let parts = self.variant.lane_ids().flat_map(|lane| self.variant.pauses(lane).parts());
        let own = parts.filter(|it| has_cause(it.cause) && self.span.contains(it.span.from_us));
        own.map(|part| part.span).max_by_key(|span| span.length_us())
    }

    /// After an expansion: until the group learnt of the new partitions.
    fn discovery(&self) -> Option<Span> {
        let played =
            self.played.filter(|it| matches!(it.played_kind, PlayedKind::Expand { .. }))?;
        self.longest_part(|cause| cause == PauseCause::Metadata)
            .filter(|span| span.from_us == played.span.from_us)
    }

    /// After a kill or a stop: the session that its partitions waited out, if that was the main wait.
    fn awaited_session(&self) -> Option<Outcome> {
        let played = self.played?;
        let id = played.consumer?;
        matches!(played.played_kind, PlayedKind::Kill | PlayedKind::Stop).then_some(())?;
        let wait = self.longest_part(|cause| {
            cause == PauseCause::OwnerDead(id) || cause == PauseCause::Reserved(id)
        })?;
        let silence = self.variant.trace.consumers[id as usize].silence_at(wait.to_us - 1)?;
        let timeout_us = silence.session_timeout_us;
        let is_open = wait.to_us == self.variant.trace.duration_us;
        let ran_out = silence.span.length_us() >= timeout_us;
        ((is_open || ran_out) && 2 * wait.length_us() >= self.longest_pause_us())
            .then_some(Outcome::AwaitedSession { timeout_us })
    }

    fn clause(&self, topic: Topic, is_summed: bool) -> Clause {
        let (trace, toll) = (&self.variant.trace, self.toll);
        let Figures { lost, skipped, dead_lettered, evictions, fatal_errors, .. } = self.figures;
        let pauses = (pause_outcome(&self.impact, is_summed), toll.paused_us);
        let (outcome, cost) = match topic {
            Topic::Failures => {
                let first = failures(trace).find(|it| it.at_us >= self.span.from_us);
                let first = first.filter(|_| fatal_errors > 0).map(|it| it.error);
                (Outcome::Failed { times: fatal_errors, first }, fatal_errors)
            }
            Topic::Discovery => self.discovery().map_or(pauses, |wait| {
                let (after_us, is_open) = (wait.length_us(), wait.to_us == trace.duration_us);
                (Outcome::Noticed { after_us, is_open, skipped }, toll.paused_us)
            }),
            Topic::Dropped => (Outcome::Dropped { lost, skipped, dead_lettered }, lost + skipped),
            Topic::Duplicates => {
                let (duplicates, rejected) = (toll.duplicates, self.figures.rejected_repeats);
                (Outcome::Repeated { duplicates, rejected }, duplicates.records - rejected)
            }
            Topic::Delay => {
                let outcome = Outcome::Delayed {
                    peak_us: toll.peak_delay_us,
                    is_open: toll.is_delay_open,
                    unread: 0,
                    stuck: stuck(trace, &trace.groups).filter(|_| toll.is_delay_open),
                    evictions,
                    duplicates: toll.duplicates,
                };
                (outcome, toll.peak_delay_us)
            }
            Topic::Sessions => (self.awaited_session().unwrap_or(pauses.0), pauses.1),
            Topic::Pauses => pauses,
        };
        Clause { outcome, cost }
    }
}
