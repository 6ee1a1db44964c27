//! When something happens in any variant, and the quiet stretches in between.

use super::Variant;
use crate::scenario::{Micros, SECOND};
use crate::trace::{EventKind, Span};

/// Playback keeps its own pace for this long on either side of a moment.
const MARGIN_US: Micros = 2 * SECOND;

/// Events, changes of a group's state, and the beginnings and ends of pauses and their causes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moments(Vec<Micros>);

impl Moments {
    pub fn of(variants: &[Variant]) -> Self {
        let mut moments_us = vec![0];
        for variant in variants {
            let trace = &variant.trace;
            let notable = trace.events.iter().filter(|event| {
                matches!(
                    event.kind,
                    EventKind::Step { .. } | EventKind::PollIntervalExceeded { .. }
                )
            });
            moments_us.extend(notable.map(|event| event.at_us));
            moments_us.extend(trace.groups.iter().flat_map(|it| &it.states).map(|it| it.at_us));
            let parts = variant.lane_ids().flat_map(|lane| variant.pauses(lane).parts());
            moments_us.extend(parts.flat_map(|part| [part.span.from_us, part.span.to_us]));
            moments_us.sort_unstable();
            moments_us.dedup();
        }
        // The end of the run is none, and time after the last one is not hurried through.
        moments_us.retain(|&at_us| variants.iter().all(|it| at_us < it.trace.duration_us));
        moments_us.shrink_to_fit();
        Self(moments_us)
    }

    pub fn next(&self, at_us: Micros) -> Option<Micros> {
        self.0.get(self.0.partition_point(|&moment_us| moment_us <= at_us)).copied()
    }

    pub fn previous(&self, at_us: Micros) -> Option<Micros> {
        self.0[..self.0.partition_point(|&moment_us| moment_us < at_us)].last().copied()
    }

    /// How much of `span` playback can hurry through.
    pub fn quiet_us(&self, span: Span) -> Micros {
        let first = self.0.partition_point(|&at_us| at_us <= span.from_us).saturating_sub(1);
        let gaps = self.0[first..].windows(2).take_while(|gap| gap[0] < span.to_us);
        let quiet_us = |gap: &[Micros]| {
            let until_us = gap[1].saturating_sub(MARGIN_US).min(span.to_us);
            until_us.saturating_sub((gap[0] + MARGIN_US).max(span.from_us))
        };
        gaps.map(quiet_us).sum()
    }

    /// If nothing is happening at `at_us`, how far playback can hurry without missing anything.
    pub fn quiet_until(&self, at_us: Micros) -> Option<Micros> {
        let since_us = self.previous(at_us + 1)? + MARGIN_US;
        let until_us = self.next(at_us)?.saturating_sub(MARGIN_US);
        (since_us..until_us).contains(&at_us).then_some(until_us)
    }
}
