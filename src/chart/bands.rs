//! The overview of many lanes: neighbours share a band, shaded by how many of them are paused.

use super::canvas::{Canvas, SLIVER_PX, placed};
use super::key::Symbol;
use super::lanes::pattern;
use super::{Fill, Pattern, Rect, Role, Shape, graph};
use crate::analysis::{LaneId, Target, Variant};
use crate::scenario::{GroupId, Micros};
use crate::trace::{Change, Span};

const MOST_BANDS: usize = 40;

pub(super) struct Overview {
    bands: Vec<Band>,
    /// How many of the group's partitions are paused.
    paused: Vec<Change<u64>>,
}

struct Band {
    first: LaneId,
    count: u32,
    /// From the first assignment of any of its lanes.
    active: Span,
    shades: Vec<(Span, Role)>,
}

fn lanes_a_band(lanes: usize) -> usize {
    lanes.div_ceil(MOST_BANDS).max(1)
}

/// How many bands so many lanes make.
pub(super) fn count(lanes: usize) -> usize {
    lanes.div_ceil(lanes_a_band(lanes))
}

impl Overview {
    fn of(variant: &Variant, group: GroupId) -> Self {
        let ids: Vec<LaneId> = variant.lane_ids().filter(|id| id.group == group).collect();
        let mut steps = Vec::new();
        let bands = ids
            .chunks(lanes_a_band(ids.len()))
            .map(|ids| Band::of(variant, ids, &mut steps))
            .collect();
        steps.sort_unstable();
        let mut count = 0;
        let paused = (steps.chunk_by(|one, next| one.0 == next.0))
            .map(|together| {
                count += together.iter().map(|step| step.1).sum::<i64>();
                Change { at_us: together[0].0, value: count as u64 }
            })
            .collect();
        Self { bands, paused }
    }
}

impl Band {
    /// Adds to `steps` each change in its number of paused lanes.
    fn of(variant: &Variant, ids: &[LaneId], steps: &mut Vec<(Micros, i64)>) -> Self {
        // An edge is a moment, a pattern, and whether a pause ends there, packed to sort quickly.
        let mut edges: Vec<u64> = Vec::new();
        for part in ids.iter().flat_map(|&id| variant.pauses(id).parts()) {
            if let Some(pattern) = pattern(part.cause) {
                let kind = (pattern as u64) << 1;
                edges.extend([part.span.from_us << 4 | kind, part.span.to_us << 4 | kind | 1]);
            }
        }
        edges.sort_unstable();

        let mut counts = [0_i64; Pattern::ALL.len()];
        let mut shades: Vec<(Span, Role)> = Vec::new();
        let mut open: Option<(Micros, Role)> = None;
        for together in edges.chunk_by(|one, next| one >> 4 == next >> 4) {
            let (at_us, before) = (together[0] >> 4, counts.iter().sum::<i64>());
            for edge in together {
                counts[(edge >> 1 & 7) as usize] += if edge & 1 == 0 { 1 } else { -1 };
            }
            let paused = counts.iter().sum::<i64>();
            steps.push((at_us, paused - before));
            let commonest =
                Pattern::ALL.into_iter().max_by_key(|&pattern| counts[pattern as usize]);
            let shade = commonest.filter(|_| paused > 0).map(|pattern| {
                let pattern =
                    if pattern == Pattern::Callback { Pattern::Rebalance } else { pattern };
                Role::Share(pattern, (paused as usize * 4).div_ceil(ids.len()) as u8)
            });
            if shade != open.map(|(_, shade)| shade) {
                shades.extend(open.map(|(from_us, shade)| (Span { from_us, to_us: at_us }, shade)));
                open = shade.map(|shade| (at_us, shade));
            }
        }
        let starts = ids.iter().filter_map(|&id| variant.lane(id).holdings.first());
        let to_us = variant.trace.duration_us;
        let from_us = starts.map(|holding| holding.span.from_us).min().unwrap_or(to_us);
        Self { first: ids[0], count: ids.len() as u32, active: Span { from_us, to_us }, shades }
    }
}

/// Draws the bands and a graph of their pauses downwards from `top_px`; returns where they end.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    group: GroupId,
    top_px: f32,
    pitch_px: f32,
    graph_px: f32,
) -> f32 {
    let (variant, scale) = (canvas.variant, canvas.scale);
    let cell = &canvas.prepared.groups[group as usize].overview;
    let overview = cell.get_or_init(|| Overview::of(variant, group));
    let label_every = (22.0 / pitch_px).ceil() as usize;
    let mut y = top_px;
    for (place, band) in overview.bands.iter().enumerate() {
        let row = canvas.row(y, pitch_px);
        if place % label_every == 0 && place + label_every / 2 <= overview.bands.len() {
            let name = variant.trace.partition_name(variant.lane(band.first).partition);
            canvas.row_label(Rect { height: 10.0, ..row }, &name);
        }
        let with_label = Rect { x: 0.0, width: row.right(), ..row };
        canvas.regions.push((with_label, Target::Band { first: band.first, count: band.count }));
        let x = scale.x_px(band.active.from_us);
        let ground = Rect { x, width: scale.x_px(band.active.to_us) - x, ..row };
        canvas.shapes.push(Shape::rect(ground, 0.0, Fill::Solid(Role::Consuming)));
        canvas.shows(Symbol::Consuming);
        draw_shades(canvas, &band.shades, row);
        y += pitch_px;
    }
    if graph_px == 0.0 {
        return y;
    }
    let row = canvas.row(y + 4.0, graph_px);
    let lanes = variant.trace.groups[group as usize].lanes.len() as u64;
    graph::draw_paused(canvas, &overview.paused, row, lanes);
    row.bottom()
}

/// On whole pixels, so that neighbours meet without a seam, and alike ones become one shape.
fn draw_shades(canvas: &mut Canvas<'_>, shades: &[(Span, Role)], row: Rect) {
    let mut blocks: Vec<(Rect, Role)> = Vec::new();
    for (index, rect) in placed(shades, |shade| shade.0, canvas.scale, row, SLIVER_PX) {
        let (x, right_px, shade) = (rect.x.round(), rect.right().round(), shades[index].1);
        match blocks.last_mut() {
            Some((last, last_shade)) if *last_shade == shade && x <= last.right() => {
                last.width = right_px - last.x
            }
            last => {
                let x = last.map_or(x, |(last, _)| x.max(last.right()));
                blocks.extend(
                    (x < right_px).then_some((Rect { x, width: right_px - x, ..row }, shade)),
                );
            }
        }
    }
    for (rect, shade) in blocks {
        canvas.shapes.push(Shape::rect(rect, 0.0, Fill::Solid(shade)));
        canvas.shows(match shade {
            Role::Share(pattern @ (Pattern::Absent | Pattern::Unclaimed), _) => {
                Symbol::SolidPause(pattern)
            }
            _ => Symbol::Share,
        });
    }
}
