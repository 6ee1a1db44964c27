//! The one thing most worth saying about a run. It never looks at which protocol is which.

use super::{Deed, Figures, Occasion, Stuck, Variant, failures, occasions, stuck};
use crate::scenario::{MILLISECOND, Micros};
use crate::trace::{ErrorCode, Span, What};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Headline {
    /// The events that it is about, by the first variant's ids. With none, it is about the whole
    /// run or, for pauses in a run without events, about the start.
    pub occasions: Vec<Occasion>,
    pub is_about_start: bool,
    /// One for each variant, in their order.
    pub clauses: Vec<Clause>,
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
    Evicted {
        times: u64,
        duplicates: u64,
        stuck: Option<Stuck>,
    },
    Dropped {
        lost: u64,
        skipped: u64,
        dead_lettered: u64,
    },
    Repeated {
        duplicates: u64,
        rejected: u64,
    },
    Lagged {
        peak: u64,
    },
}

/// What a reader would be misled without.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Postscript {
    /// Over the whole run this variant paused least, though not on the occasion described.
    LeastOverall { variant: usize },
    /// This variant, unlike some other, was still starting up when the figures began to count.
    StartedLate { variant: usize },
    /// Every variant lost or skipped about this many records.
    AllDropped { records: u64 },
}

/// Lost records come first, then fatal errors, a storm of evictions, and pauses. Duplicates and
/// lag are mentioned when nothing else tells the variants apart.
pub fn headline(variants: &[Variant]) -> Headline {
    let whole_run = |clause: &dyn Fn(&Variant) -> (Outcome, u64)| Headline {
        occasions: Vec::new(),
        is_about_start: false,
        clauses: variants
            .iter()
            .map(clause)
            .map(|(outcome, cost)| Clause { outcome, cost })
            .collect(),
        postscript: None,
    };
    let failed = whole_run(&|Variant { trace, .. }| {
        let times = failures(trace).count() as u64;
        (Outcome::Failed { times, first: failures(trace).next().map(|it| it.error) }, times)
    });
    let dropped = whole_run(&|variant| {
        let Figures { lost, skipped, dead_lettered, .. } = variant.figures;
        (Outcome::Dropped { lost, skipped, dead_lettered }, lost + skipped)
    });
    let evicted = whole_run(&|Variant { trace, figures, .. }| {
        let evictions = trace
            .happenings
            .iter()
            .filter(|it| matches!(it.what, What::PollIntervalExceeded { .. }));
        let (times, stuck) = (evictions.count() as u64, stuck(trace, &trace.groups));
        let cost = times + 2 * figures.stuck_partitions;
        (Outcome::Evicted { times, duplicates: figures.duplicates, stuck }, cost)
    });
    let repeated = whole_run(&|variant| {
        let Figures { duplicates, rejected_repeats: rejected, .. } = variant.figures;
        (Outcome::Repeated { duplicates, rejected }, duplicates - rejected)
    });
    let lagged = whole_run(&|Variant { figures, .. }| {
        (Outcome::Lagged { peak: figures.peak_lag }, figures.peak_lag)
    });

    let (least_dropped, most_dropped) = dropped.cost_range();
    if dropped.tells_apart() || (variants.len() == 1 && most_dropped > 0) {
        return dropped;
    }
    let paused = about_pauses(variants);
    let mut headline = if failed.cost_range().1 > 0 {
        failed
    } else if evicted.cost_range().1 > 1 {
        evicted
    } else if paused.tells_apart() && !paused.is_about_start {
        paused
    } else {
        [repeated, lagged].into_iter().find(Headline::tells_apart).unwrap_or(paused)
    };
    if least_dropped > 0 {
        headline.postscript = Some(Postscript::AllDropped { records: least_dropped });
    }
    headline
}

impl Headline {
    fn cost_range(&self) -> (u64, u64) {
        let costs = || self.clauses.iter().map(|clause| clause.cost);
        (costs().min().unwrap_or(0), costs().max().unwrap_or(0))
    }

    fn tells_apart(&self) -> bool {
        let (least, most) = self.cost_range();
        clearly_less(least, most)
    }

    fn spread(&self) -> u64 {
        let (least, most) = self.cost_range();
        most - least
    }
}

fn clearly_less(cost: u64, than: u64) -> bool {
    cost < than - than / 10
}

fn about_pauses(variants: &[Variant]) -> Headline {
    let episodes = episodes(variants);
    let impacts: Vec<Vec<Impact>> =
        variants.iter().map(|variant| impacts(variant, &episodes)).collect();
    let about = |(index, episode): (usize, &Episode)| {
        let is_summed = episode.occasions.iter().any(|occasion| occasion.deed == Deed::Deploy)
            || impacts.iter().any(|of_variant| of_variant[index].is_recurring());
        let clause =
            |impact: &Impact| Clause { outcome: impact.outcome(is_summed), cost: impact.total_us };
        Headline {
            occasions: episode.occasions.clone(),
            is_about_start: episode.from_us == 0 && episode.occasions.is_empty() && !is_summed,
            clauses: impacts.iter().map(|of_variant| clause(&of_variant[index])).collect(),
            postscript: None,
        }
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
    let starts_us: Vec<Option<Micros>> = variants.iter().map(Variant::late_start_us).collect();
    let latest = (0..variants.len()).max_by_key(|&index| starts_us[index]);
    if let Some(variant) = latest.filter(|&it| starts_us[it].is_some() && starts_us.contains(&None))
        && !headline.is_about_start
    {
        headline.postscript = Some(Postscript::StartedLate { variant });
    }
    headline
}

/// Events whose consequences run into each other. It lasts until the next episode.
struct Episode {
    from_us: Micros,
    occasions: Vec<Occasion>,
}

fn episodes(variants: &[Variant]) -> Vec<Episode> {
    let mut of_each = variants.iter().map(|variant| occasions(&variant.trace));
    let shared = of_each.next().unwrap_or_default();
    if !of_each.all(|own| own == shared) {
        return vec![Episode { from_us: variants[0].trace.window_start_us, occasions: Vec::new() }];
    }
    if shared.is_empty() {
        return vec![Episode { from_us: 0, occasions: Vec::new() }];
    }

    // For each event: when the last pause ends that began before the next event.
    let mut reaches_us: Vec<Micros> = shared.iter().map(|occasion| occasion.span.to_us).collect();
    for variant in variants {
        for pause in variant.lane_ids().flat_map(|lane| variant.pauses(lane).iter()) {
            let begun = shared.partition_point(|it| it.span.from_us <= pause.span.from_us);
            let reach_us = &mut reaches_us[begun.saturating_sub(1)];
            *reach_us = pause.span.to_us.max(*reach_us);
        }
    }
    let mut episodes: Vec<Episode> = Vec::new();
    let mut busy_until_us = 0;
    for (occasion, reach_us) in shared.into_iter().zip(reaches_us) {
        match episodes.last_mut() {
            Some(episode) if occasion.span.from_us <= busy_until_us => {
                episode.occasions.push(occasion)
            }
            _ => {
                episodes.push(Episode { from_us: occasion.span.from_us, occasions: vec![occasion] })
            }
        }
        busy_until_us = busy_until_us.max(reach_us);
    }
    episodes
}

/// What one episode did to one variant.
#[derive(Clone, Default)]
struct Impact {
    /// The longest pause of each partition that paused.
    longest_us: Vec<Micros>,
    last_lane: Option<usize>,
    /// How many partitions were subscribed at some time in it.
    partitions: u32,
    pauses: usize,
    total_us: Micros,
    is_open: bool,
}

fn impacts(variant: &Variant, episodes: &[Episode]) -> Vec<Impact> {
    let mut impacts = vec![Impact::default(); episodes.len()];
    let episode_at = |at_us| episodes.partition_point(|it| it.from_us <= at_us).saturating_sub(1);
    let mut arrivals = vec![0_i32; episodes.len() + 1];
    for (place, lane) in variant.lane_ids().enumerate() {
        let subscribed = &variant.lane(lane).subscribed;
        if let (Some(first), Some(last)) = (subscribed.first(), subscribed.last()) {
            arrivals[episode_at(first.from_us)] += 1;
            arrivals[episode_at(last.to_us) + 1] -= 1;
        }
        let pauses = variant.pauses(lane).iter().map(|pause| pause.span);
        for Span { from_us, to_us } in pauses.filter(|span| span.to_us > episodes[0].from_us) {
            let impact = &mut impacts[episode_at(from_us)];
            let length_us = to_us - from_us.max(episodes[0].from_us);
            match (impact.last_lane.replace(place) == Some(place), impact.longest_us.last_mut()) {
                (true, Some(longest_us)) => *longest_us = length_us.max(*longest_us),
                _ => impact.longest_us.push(length_us),
            }
            impact.pauses += 1;
            impact.total_us += length_us;
            impact.is_open |= to_us == variant.trace.duration_us;
        }
    }
    let mut subscribed = 0;
    for (impact, change) in impacts.iter_mut().zip(arrivals) {
        subscribed += change;
        impact.partitions = subscribed as u32;
    }
    impacts
}

impl Impact {
    /// Partitions paused so often that their longest pause would say little.
    fn is_recurring(&self) -> bool {
        self.pauses > 2 * self.longest_us.len()
    }

    fn outcome(&self, is_summed: bool) -> Outcome {
        let Self { total_us, is_open, .. } = *self;
        let Some(&longest_us) = self.longest_us.iter().max() else { return Outcome::Unpaused };
        if is_summed {
            return Outcome::PausedInAll { total_us, is_open };
        }
        let brief = || self.longest_us.iter().filter(|&&length_us| length_us < longest_us / 3);
        Outcome::Paused {
            partitions: self.longest_us.len() as u32,
            of: self.partitions,
            longest_us,
            is_open,
            brief: brief().count() as u32,
            brief_us: brief().max().copied().unwrap_or(0),
        }
    }
}
