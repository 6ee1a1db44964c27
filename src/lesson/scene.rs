//! One step, played: its figures, what it points at, and what it puts on show.

use super::{Exhibit, Measured, Step};
use crate::analysis::{LaneId, Target, Variant};
use crate::text::Catalogue;

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub figures: Vec<(String, Measured)>,
    pub target: Option<Target>,
    pub exhibits: Vec<Exhibit>,
}

impl Scene {
    /// `variants` are the step's own run, whatever the reader has done since. `None` if the step
    /// names something that they do not have.
    pub fn of(step: &Step, variants: &[Variant], catalogue: &Catalogue) -> Option<Self> {
        let variant = variants.first()?;
        let exhibits = Exhibit::all(step, variant)?;
        let figures = step.figures.iter().map(|(name, measure)| {
            Some((name.clone(), measure.take(step, variants, &exhibits, catalogue)?))
        });
        Some(Self {
            figures: figures.collect::<Option<_>>()?,
            target: match &step.point {
                Some(point) => Some(target(variant, point, step.playhead_us)?),
                None => None,
            },
            exhibits,
        })
    }

    /// The step's text, from a catalogue of lessons.
    pub fn text(&self, step: &Step, lessons: &Catalogue) -> String {
        let figures =
            self.figures.iter().map(|(name, it)| (name.as_str(), it.text.as_str().into()));
        lessons.format(&step.key, &figures.collect::<Vec<_>>())
    }
}

/// The longest pause at the playhead, the last rebalance before it, or the first mishap after it.
fn target(variant: &Variant, point: &str, at_us: u64) -> Option<Target> {
    let trace = &variant.trace;
    match point {
        "pause" => {
            let pauses = variant
                .lane_ids()
                .filter_map(|lane| Some((lane, variant.pauses(lane).at(at_us)?.span)));
            let (lane, span) = pauses.max_by_key(|(_, span)| span.length_us())?;
            Some(Target::Pause { lane, at_us: span.from_us })
        }
        "rebalance" => {
            let index =
                trace.groups.first()?.rebalances.iter().rposition(|it| it.started_us <= at_us)?;
            Some(Target::Rebalance { group: 0, index: index as u32 })
        }
        "records" => {
            let first_after = |lane: LaneId| {
                let (index, anomaly) =
                    (0..).zip(&variant.lane(lane).anomalies).find(|(_, it)| it.at_us >= at_us)?;
                Some((anomaly.at_us, Target::Anomaly { lane, index }))
            };
            variant
                .lane_ids()
                .filter_map(first_after)
                .min_by_key(|found| found.0)
                .map(|found| found.1)
        }
        name => variant
            .lane_ids()
            .find(|&lane| trace.partition_name(variant.lane(lane).partition) == name)
            .map(Target::Lane),
    }
}
