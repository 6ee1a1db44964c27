//! Where the playhead stands when a run opens.

use super::{Variant, played_events};
use crate::scenario::{Micros, SECOND, Scenario};
use crate::trace::{EventKind, GroupState};

/// Left free after an event's last effect, so that the next act does not look like part of it.
pub const BREATHING_SPACE_US: Micros = 5 * SECOND;

/// A whole second at which every variant is stable and consuming, so that an action taken there
/// shows its plain effect. It is the first such second after warm-up, failing that any other.
/// Without a warm-up it leaves as much of the run to its left, or follows an event that comes sooner.
pub fn opening_playhead_us(variants: &[Variant]) -> Micros {
    let Some(first) = variants.first() else { return 0 };
    let seconds = first.trace.duration_us.div_ceil(SECOND) as usize;
    // Counts the disturbances that begin in each second, less those that have ended.
    let mut disturbances = vec![0_i32; seconds + 1];
    let mut disturb = |from_us: Micros, to_us: Micros| {
        disturbances[(from_us.div_ceil(SECOND)).min(seconds as u64) as usize] += 1;
        disturbances[(to_us / SECOND + 1).min(seconds as u64) as usize] -= 1;
    };
    for variant in variants {
        for group in &variant.trace.groups {
            let mut unstable_since_us = Some(0);
            for change in &group.states {
                if !matches!(change.value, GroupState::Stable { .. }) {
                    unstable_since_us.get_or_insert(change.at_us);
                } else if let Some(from_us) = unstable_since_us.take() {
                    disturb(from_us, change.at_us);
                }
            }
            unstable_since_us.inspect(|&from_us| disturb(from_us, Micros::MAX));
        }
        for part in variant.lane_ids().flat_map(|lane| variant.pauses(lane).parts()) {
            disturb(part.span.from_us, part.span.to_us);
        }
        for step in
            variant.trace.events.iter().filter(|it| matches!(it.kind, EventKind::Step { .. }))
        {
            disturb(step.at_us, step.at_us);
        }
    }
    let mut under_way = 0;
    let calm_us: Vec<Micros> = (0..)
        .zip(&disturbances[..seconds])
        .filter_map(|(second, change)| {
            under_way += change;
            (under_way == 0).then_some(second * SECOND)
        })
        .collect();
    let first_event_us = played_events(&first.trace).first().map(|event| event.span.from_us);
    let lead_in_us = first_event_us.unwrap_or(Micros::MAX).min(Scenario::DEFAULT_WARMUP.0);
    let from_us =
        if first.trace.window_start_us == 0 { lead_in_us } else { first.trace.window_start_us };
    let calm_from = |from_us| calm_us.iter().find(|&&at_us| at_us >= from_us);
    let follows_event = first.trace.window_start_us == 0 && first_event_us == Some(from_us);
    let after_warm_up = calm_from(from_us).map(|at_us| match follows_event {
        true => calm_from(at_us + BREATHING_SPACE_US).unwrap_or(at_us),
        false => at_us,
    });
    let fallback_us = first.trace.window_start_us.min(first.trace.duration_us);
    after_warm_up.or(calm_us.last()).copied().unwrap_or(fallback_us)
}
