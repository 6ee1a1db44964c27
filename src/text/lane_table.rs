//! A lane as rows of text, for readers who cannot use the picture.

use super::tooltip::anomaly;
use super::{Catalogue, duration, moment, pause_cause};
use crate::analysis::{LaneId, Target, Variant, work};
use crate::trace::Span;

/// A stretch of work, a pause with one cause, or a mishap, which has no length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LaneRow {
    pub span: Span,
    pub target: Target,
    pub from: String,
    pub to: String,
    pub length: String,
    pub what: String,
}

/// Everything on the lane that touches `view`, in order of start.
pub fn lane_rows(
    catalogue: &Catalogue,
    variant: &Variant,
    lane: LaneId,
    view: Span,
) -> Vec<LaneRow> {
    let (trace, parts) = (&variant.trace, variant.pauses(lane).parts());
    let mut rows: Vec<LaneRow> = Vec::new();
    let mut add = |span: Span, target: Target, what: &dyn Fn() -> String| {
        if span.from_us < view.to_us && view.from_us <= span.to_us {
            let length_us = span.length_us();
            let (to, length) = match length_us {
                0 => Default::default(),
                _ => (moment(trace, span.to_us, 3), duration(catalogue, length_us)),
            };
            let row = LaneRow {
                span,
                target,
                from: moment(trace, span.from_us, 3),
                to,
                length,
                what: what(),
            };
            rows.insert(rows.partition_point(|earlier| earlier.span.from_us <= span.from_us), row);
        }
    };
    for stretch in work(&variant.lane(lane).holdings, parts) {
        add(stretch.span, Target::Lane(lane), &|| {
            let holders = [Some(stretch.owner), stretch.lingering].into_iter().flatten();
            let names = holders.map(|id| trace.consumers[id as usize].name.clone()).collect();
            catalogue
                .format("table-held", &[("names", super::headline::list(catalogue, names).into())])
        });
    }
    for span in trace.unknown(variant.lane(lane)) {
        add(span, Target::Lane(lane), &|| catalogue.text("key-unknown"));
    }
    for part in parts {
        add(part.span, Target::Pause { lane, at_us: part.span.from_us }, &|| {
            catalogue.format(
                "table-paused",
                &[("cause", pause_cause(catalogue, trace, part.cause).into())],
            )
        });
    }
    for (index, found) in (0..).zip(&variant.lane(lane).anomalies) {
        let span = Span { from_us: found.at_us, to_us: found.at_us };
        add(span, Target::Anomaly { lane, index }, &|| anomaly(catalogue, trace, found));
    }
    rows
}
