//! The one thing most worth saying about a run. It never looks at which protocol is which.

use super::episodes::{Episode, Impact, episodes, impacts};
use super::findings::Cost;
use super::{Figures, PlayedEvent, PlayedKind, Stuck, Variant, failures, stuck};
use crate::scenario::{MILLISECOND, Micros};
use crate::trace::{ErrorCode, Lane, Span};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Headline {
    /// The events that it is about, by the first variant's ids. With none, it is about the whole
    /// run or, for pauses in a run without events, about the start.
    pub played_events: Vec<PlayedEvent>,
    pub is_about_start: bool,
    /// One for each variant, in their order.
    pub clauses: Vec<Clause>,
    /// A second sentence, for another grave harm or for what tells the variants apart.
    pub sequel: Option<Box<Headline>>,
    pub postscript: Option<Postscript>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clause {
    pub outcome: Outcome,
    /// Orders the clauses of one headline from best to worst.
    pub cost: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Unpaused,
    /// `partitions` of `of` paused; `brief` of them far more briefly, for up to `brief_us`.
    Paused {
        partitions: u32,
        of: u32,
        longest_us: Micros,
        is_open: bool,
        brief: u32,
        brief_us: Micros,
    },
    PausedInAll {
        total_us: Micros,
        is_open: bool,
    },
    Failed {
        times: u64,
        first: Option<ErrorCode>,
    },
    /// `unread` counts the late partitions if none of them had ever had an owner.
    Delayed {
        peak_us: Micros,
        is_open: bool,
        unread: u32,
        stuck: Option<Stuck>,
        evictions: u64,
        duplicates: Duplicates,
    },
    Evicted {
        times: u64,
        duplicates: Duplicates,
    },
    /// The partitions of a consumer that was gone waited for its session to run out.
    AwaitedSession {
        timeout_us: Micros,
    },
    /// The group learnt of new partitions `after_us` after they were added.
    Noticed {
        after_us: Micros,
        is_open: bool,
        skipped: u64,
    },
    Dropped {
        lost: u64,
        skipped: u64,
        dead_lettered: u64,
    },
    Repeated {
        duplicates: Duplicates,
        rejected: u64,
    },
    Lagged {
        peak: u64,
    },
}

/// Open if more were still to come when the run ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Duplicates {
    pub records: u64,
    pub is_open: bool,
}

/// What a reader would be misled without.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Postscript {
    /// Over the whole run this variant paused least, though not on the occasion described.
    LeastOverall { variant: usize },
    /// Of those that were still starting up when the figures began to count, this one took longest.
    StartedLate { variant: usize },
}

/// Leads with the greatest harm that any variant did, weighed as findings weigh it. A run without
/// harm is told by its pauses, or by its lag if only that tells the variants apart.
pub fn headline(variants: &[Variant]) -> Headline {
    let duplicates =
        |it: &Figures| Duplicates { records: it.duplicates, is_open: it.pending_repeats > 0 };
    let about = |clause: &dyn Fn(&Variant) -> (Outcome, u64, Cost)| {
        let all: Vec<_> = variants.iter().map(clause).collect();
        let clauses = all.iter().map(|&(outcome, cost, _)| Clause { outcome, cost }).collect();
        (all.iter().map(|it| it.2.weight_us()).max(), Headline::new(Vec::new(), clauses))
    };
    let none = Cost::default();
    let failed = about(&|Variant { trace, .. }| {
        let (times, first) = (failures(trace).count() as u64, failures(trace).next());
        let outcome = Outcome::Failed { times, first: first.map(|it| it.error) };
        (outcome, times, Cost { fatal_errors: times, ..none })
    });
    let dropped = about(&|variant| {
        let Figures { lost, skipped, dead_lettered, .. } = variant.figures;
        let outcome = Outcome::Dropped { lost, skipped, dead_lettered };
        (outcome, lost + skipped, Cost { lost, skipped, ..none })
    });
    let mut delayed = about(&|variant @ Variant { trace, figures, .. }| {
        let is_unread = |(lane, span): (&Lane, Span)| {
            lane.holdings
                .first()
                .is_none_or(|it| it.span.from_us > span.from_us.midpoint(span.to_us))
                && variant.trace.window_start_us <= lane.subscribed[0].from_us
        };
        let peak_us = figures.peak_delay_ms * MILLISECOND;
        let outcome = Outcome::Delayed {
            peak_us,
            is_open: figures.final_delay_ms == figures.peak_delay_ms
                && late(variant).any(|(_, span)| span.to_us == trace.duration_us),
            unread: if late(variant).all(is_unread) { late(variant).count() as u32 } else { 0 },
            stuck: stuck(trace, &trace.groups),
            evictions: figures.evictions,
            duplicates: duplicates(figures),
        };
        let late_us = late(variant).map(|(_, span)| span.length_us()).sum();
        (outcome, peak_us, Cost { late_us, ..none })
    });
    let evicted = about(&|Variant { figures, .. }| {
        let outcome =
            Outcome::Evicted { times: figures.evictions, duplicates: duplicates(figures) };
        (outcome, figures.evictions, Cost { evictions: figures.evictions, ..none })
    });
    let repeated = about(&|Variant { figures, .. }| {
        let (rejected, felt) =
            (figures.rejected_repeats, figures.duplicates - figures.rejected_repeats);
        let outcome = Outcome::Repeated { duplicates: duplicates(figures), rejected };
        (outcome, felt, Cost { duplicates: felt, ..none })
    });
    let lagged = about(&|Variant { figures, .. }| {
        (Outcome::Lagged { peak: figures.peak_lag }, figures.peak_lag, none)
    });
    let episodes = episodes(variants);
    delayed.1.played_events = cause_of_peaks(variants, &episodes).unwrap_or_default();
    let paused = about_pauses(variants, &episodes);

    let mut harms = vec![failed, dropped, delayed, evicted, repeated];
    harms.retain(|&(weight_us, _)| weight_us > Some(0));
    harms.sort_by_cached_key(|&(weight_us, _)| std::cmp::Reverse(weight_us));
    let mut harms = harms.into_iter().map(|(_, headline)| headline);
    let is_telling = paused.tells_apart() && !paused.is_about_start;
    let mut headline = match harms.next() {
        None if !is_telling && lagged.1.tells_apart() => lagged.1,
        None => paused,
        Some(mut lead) => {
            let outcome = |it: &Headline| it.clauses[0].outcome;
            let (grave, lesser): (Vec<_>, Vec<_>) = harms.partition(|it| {
                matches!(outcome(it), Outcome::Failed { .. } | Outcome::Dropped { .. })
            });
            // A clause about delay counts the evictions too, and with them the duplicates.
            let is_told = lead
                .clauses
                .iter()
                .any(|clause| matches!(clause.outcome, Outcome::Delayed { evictions: 1.., .. }));
            let (delay, lesser): (Vec<_>, Vec<_>) =
                lesser.into_iter().partition(|it| matches!(outcome(it), Outcome::Delayed { .. }));
            // Where no record was late or missed, the pauses are still the story of the run.
            let is_slight =
                matches!(outcome(&lead), Outcome::Repeated { .. } | Outcome::Evicted { .. });
            let pauses = Some(paused).filter(|it| match is_slight {
                true => !it.is_about_start && it.cost_range().1 > 0,
                false => is_telling && it.adds_to(&lead),
            });
            let other = lesser.into_iter().find(|it| it.tells_apart() && !is_told);
            let difference = pauses.or(other.filter(|_| !lead.tells_apart()));
            let mut sequel = grave.into_iter().chain(delay).chain(difference).next();
            if matches!(outcome(&lead), Outcome::Evicted { .. }) {
                for clause in sequel.iter_mut().flat_map(|it| &mut it.clauses) {
                    if let Outcome::Delayed { evictions, .. } = &mut clause.outcome {
                        // The first sentence has counted them.
                        *evictions = 0;
                    }
                }
            }
            lead.postscript = sequel.as_mut().and_then(|it| it.postscript.take());
            lead.sequel = sequel.map(Box::new);
            lead
        }
    };
    let starts = (0..).zip(variants).filter_map(|(index, it)| Some((it.late_start_us()?, index)));
    if let Some((_, variant)) = starts.max().filter(|_| !headline.is_about_start) {
        headline.postscript = Some(Postscript::StartedLate { variant });
    }
    headline
}

/// The stretches of the figures' window in which a partition was past the tolerated delay.
fn late(variant: &Variant) -> impl Iterator<Item = (&Lane, Span)> {
    let (trace, limit_us) = (&variant.trace, variant.tolerated_delay_us());
    let window = Span { from_us: trace.window_start_us, to_us: trace.duration_us };
    let lanes = trace.groups.iter().flat_map(|group| &group.lanes);
    lanes
        .flat_map(move |lane| lane.waits.over(limit_us).into_iter().map(move |span| (lane, span)))
        .map(move |(lane, span)| (lane, span.overlap(window)))
        .filter(|(_, span)| span.length_us() > 0)
}

/// The events during which the worst delay began, if they are the same for every late variant.
fn cause_of_peaks(variants: &[Variant], episodes: &[Episode]) -> Option<Vec<PlayedEvent>> {
    let mut causes = variants.iter().filter_map(|variant| {
        let (lane, span) = late(variant).max_by_key(|(lane, span)| lane.waits.peak_us(*span))?;
        let limit_us = variant.tolerated_delay_us();
        let is_fresh = lane.waits.age_at(span.from_us) <= limit_us + MILLISECOND;
        let episode = episodes.iter().rfind(|it| it.from_us + limit_us / 2 <= span.from_us);
        Some(episode.map(|it| &it.played_events).filter(|events| {
            is_fresh && events.iter().any(|it| span.from_us <= it.span.to_us + 2 * limit_us)
        }))
    });
    let first = causes.next()?;
    first.filter(|_| causes.all(|other| other == first)).cloned()
}

impl Headline {
    fn new(played_events: Vec<PlayedEvent>, clauses: Vec<Clause>) -> Self {
        Self { played_events, is_about_start: false, clauses, sequel: None, postscript: None }
    }

    fn cost_range(&self) -> (u64, u64) {
        let costs = || self.clauses.iter().map(|clause| clause.cost);
        (costs().min().unwrap_or(0), costs().max().unwrap_or(0))
    }

    fn tells_apart(&self) -> bool {
        let (least, most) = self.cost_range();
        clearly_less(least, most)
    }

    /// Whether it tells of other events than `lead` does, or finds another variant the best.
    fn adds_to(&self, lead: &Self) -> bool {
        let best = |it: &Self| (0..it.clauses.len()).min_by_key(|&index| it.clauses[index].cost);
        let is_elsewhere =
            !lead.played_events.is_empty() && lead.played_events != self.played_events;
        is_elsewhere || !lead.tells_apart() || best(self) != best(lead)
    }

    fn spread(&self) -> u64 {
        let (least, most) = self.cost_range();
        most - least
    }
}

fn clearly_less(cost: u64, than: u64) -> bool {
    cost < than - than / 10
}

fn about_pauses(variants: &[Variant], episodes: &[Episode]) -> Headline {
    let impacts: Vec<Vec<Impact>> =
        variants.iter().map(|variant| impacts(variant, episodes)).collect();
    let about = |(index, episode): (usize, &Episode)| {
        let is_summed = episode
            .played_events
            .iter()
            .any(|played_event| played_event.played_kind == PlayedKind::Deploy)
            || impacts.iter().any(|of_variant| of_variant[index].is_recurring());
        let clause = |impact: &Impact| Clause {
            outcome: pause_outcome(impact, is_summed),
            cost: impact.total_us,
        };
        let clauses = impacts.iter().map(|of_variant| clause(&of_variant[index])).collect();
        let headline = Headline::new(episode.played_events.clone(), clauses);
        let is_first = episode.from_us == 0 && episode.played_events.is_empty() && !is_summed;
        let is_cold = variants[0].trace.groups.iter().all(|group| group.founding.is_none());
        Headline { is_about_start: is_first && is_cold && headline.cost_range().1 > 0, ..headline }
    };
    let candidates: Vec<Headline> = episodes.iter().enumerate().map(about).collect();
    let widest = candidates.iter().map(Headline::spread).max().unwrap_or(0);
    // The starkest ratio, among the differences that are not small beside the widest.
    let rank = |it: &Headline| {
        let most = it.cost_range().1;
        let matters = it.tells_apart() && it.spread() >= widest / 4;
        (if matters { u128::from(it.spread()) * 100 / u128::from(most) } else { 0 }, most)
    };
    let mut headline = candidates.into_iter().rev().max_by_key(rank).expect("a run has an episode");

    let overall_us = |index: usize| variants[index].figures.paused_partition_ms * MILLISECOND;
    let best_here = (0..variants.len()).min_by_key(|&index| headline.clauses[index].cost);
    let best_overall = (0..variants.len()).min_by_key(|&index| overall_us(index));
    if let (Some(here), Some(variant)) = (best_here, best_overall)
        && clearly_less(overall_us(variant), overall_us(here))
    {
        headline.postscript = Some(Postscript::LeastOverall { variant });
    }
    headline
}

pub(super) fn pause_outcome(impact: &Impact, is_summed: bool) -> Outcome {
    let Impact { total_us, is_open, .. } = *impact;
    let Some(&longest_us) = impact.longest_us.iter().max() else { return Outcome::Unpaused };
    if is_summed {
        return Outcome::PausedInAll { total_us, is_open };
    }
    let brief = || impact.longest_us.iter().filter(|&&length_us| length_us < longest_us / 3);
    Outcome::Paused {
        partitions: impact.longest_us.len() as u32,
        of: impact.partitions,
        longest_us,
        is_open,
        brief: brief().count() as u32,
        brief_us: brief().max().copied().unwrap_or(0),
    }
}
