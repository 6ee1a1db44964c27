//! A run cut into episodes at its events, and the pauses that each episode cost.

use super::{PlayedEvent, Variant, played_events};
use crate::scenario::Micros;
use crate::trace::Span;

/// Events whose consequences run into each other. It lasts until the next episode.
pub(super) struct Episode {
    pub from_us: Micros,
    pub played_events: Vec<PlayedEvent>,
}

pub(super) fn episodes(variants: &[Variant]) -> Vec<Episode> {
    let mut of_each = variants.iter().map(|variant| played_events(&variant.trace));
    let shared = of_each.next().unwrap_or_default();
    if !of_each.all(|own| own == shared) {
        return vec![Episode {
            from_us: variants[0].trace.window_start_us,
            played_events: Vec::new(),
        }];
    }
    if shared.is_empty() {
        return vec![Episode { from_us: 0, played_events: Vec::new() }];
    }

    // For each event: when the last pause ends that began before the next event.
    let mut reaches_us: Vec<Micros> =
        shared.iter().map(|played_event| played_event.span.to_us).collect();
    for variant in variants {
        for pause in variant.lane_ids().flat_map(|lane| variant.pauses(lane).iter()) {
            let begun = shared.partition_point(|it| it.span.from_us <= pause.span.from_us);
            let reach_us = &mut reaches_us[begun.saturating_sub(1)];
            *reach_us = pause.span.to_us.max(*reach_us);
        }
    }
    let mut episodes: Vec<Episode> = Vec::new();
    let mut busy_until_us = 0;
    for (played_event, reach_us) in shared.into_iter().zip(reaches_us) {
        match episodes.last_mut() {
            Some(episode) if played_event.span.from_us <= busy_until_us => {
                episode.played_events.push(played_event)
            }
            _ => episodes.push(Episode {
                from_us: played_event.span.from_us,
                played_events: vec![played_event],
            }),
        }
        busy_until_us = busy_until_us.max(reach_us);
    }
    episodes
}

/// What one episode did to one variant.
#[derive(Clone, Default)]
pub(super) struct Impact {
    /// The longest pause of each partition that paused.
    pub longest_us: Vec<Micros>,
    last_lane: Option<usize>,
    /// How many partitions were subscribed at some time in it.
    pub partitions: u32,
    pauses: usize,
    pub total_us: Micros,
    pub is_open: bool,
}

pub(super) fn impacts(variant: &Variant, episodes: &[Episode]) -> Vec<Impact> {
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
            let counted = Span { from_us: from_us.max(episodes[0].from_us), to_us };
            impacts[episode_at(from_us)].add(place, counted, variant.trace.duration_us);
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
    /// Counts a pause of the lane at `place`. Each lane's pauses must come together.
    pub fn add(&mut self, place: usize, pause: Span, end_us: Micros) {
        let length_us = pause.length_us();
        match (self.last_lane.replace(place) == Some(place), self.longest_us.last_mut()) {
            (true, Some(longest_us)) => *longest_us = length_us.max(*longest_us),
            _ => self.longest_us.push(length_us),
        }
        self.pauses += 1;
        self.total_us += length_us;
        self.is_open |= pause.to_us == end_us;
    }

    /// Partitions paused so often that their longest pause would say little.
    pub fn is_recurring(&self) -> bool {
        self.pauses > 2 * self.longest_us.len()
    }
}
