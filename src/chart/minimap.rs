//! The whole run in one strip: where the trouble is, and which part is in view.

use super::canvas::{SLIVER_PX, placed};
use super::lanes::pattern;
use super::{Fill, Pattern, Picture, Rect, Role, Shape, Stroke, TimeScale, Timeline, Viewport};
use crate::analysis::PhaseKind;
use crate::trace::Span;

/// For each variant, in order and without overlaps.
pub(super) struct Trouble {
    /// Some partition waits for a timeout or a refresh.
    waits: Vec<Vec<Span>>,
    /// A group rebalances, or some partition is paused by that.
    rebalances: Vec<Vec<Span>>,
}

impl Trouble {
    fn of(timeline: &Timeline) -> Self {
        let mut trouble = Self { waits: Vec::new(), rebalances: Vec::new() };
        for (variant, prepared) in timeline.variants().iter().zip(&timeline.prepared) {
            let phases = prepared.groups.iter().flat_map(|group| &group.phases);
            let rounds = phases.filter(|phase| matches!(phase.kind, PhaseKind::Rebalancing { .. }));
            let mut rebalances: Vec<Span> = rounds.map(|phase| phase.span).collect();
            let mut waits = Vec::new();
            for part in variant.lane_ids().flat_map(|lane| variant.pauses(lane).parts()) {
                match pattern(part.cause) {
                    Some(Pattern::Rebalance | Pattern::Callback) => rebalances.push(part.span),
                    Some(Pattern::Absent | Pattern::Unclaimed) => waits.push(part.span),
                    None => {}
                }
            }
            trouble.waits.push(union(waits));
            trouble.rebalances.push(union(rebalances));
        }
        trouble
    }
}

fn union(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_by_cached_key(|span| span.from_us);
    spans.dedup_by(|next, kept| {
        let overlaps = next.from_us <= kept.to_us;
        if overlaps {
            kept.to_us = kept.to_us.max(next.to_us);
        }
        overlaps
    });
    spans.shrink_to_fit();
    spans
}

impl Timeline {
    /// Time runs over the whole width. Each variant has a stripe, in the order of the panels.
    pub fn minimap(&self, viewport: Viewport, width_px: f32, height_px: f32) -> Picture {
        let trouble = self.trouble.get_or_init(|| Trouble::of(self));
        let scale =
            TimeScale { viewport: Viewport::whole(self.run().to_us), left_px: 0.0, width_px };
        let whole = Rect { x: 0.0, y: 0.0, width: width_px, height: height_px };
        let mut shapes = vec![Shape::rect(whole, 5.0, Fill::Solid(Role::Track))];
        let pitch_px = (height_px - 5.0) / self.variants().len() as f32;
        let waiting = Role::Share(Pattern::Absent, 1);
        for (stripes, role) in
            [(&trouble.waits, waiting), (&trouble.rebalances, Role::Share(Pattern::Rebalance, 2))]
        {
            for (place, spans) in stripes.iter().enumerate() {
                let row = Rect {
                    y: 3.0 + place as f32 * pitch_px,
                    height: (pitch_px - 1.0).max(1.0),
                    ..whole
                };
                let places = placed(spans, |&span| span, scale, row, SLIVER_PX);
                shapes.extend(places.map(|(_, rect)| Shape::rect(rect, 1.0, Fill::Solid(role))));
            }
        }
        if !viewport.is_whole() {
            let x = scale.x_px(viewport.span().from_us).min(width_px - 4.0);
            let window =
                Rect { x, width: (scale.x_px(viewport.span().to_us) - x).max(4.0), ..whole };
            let after = Rect { x: window.right(), width: width_px - window.right(), ..whole };
            shapes.extend(
                [Rect { width: x, ..whole }, after]
                    .map(|rect| Shape::rect(rect, 0.0, Fill::Solid(Role::Veil))),
            );
            shapes.push(Shape::Outline {
                rect: window.grown(-0.75),
                radius: 1.0,
                stroke: Stroke::solid(Role::Ink, 1.5),
            });
        }
        Picture { width_px, height_px, shapes }
    }
}
