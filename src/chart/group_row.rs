//! The coordinator's state, above a group's lanes.

use super::canvas::{Canvas, NOTE, SLIVER_PX, instant, placed};
use super::{Fill, Point, Rect, Role, Stroke, Target};
use crate::analysis::PhaseKind;
use crate::scenario::GroupId;
use crate::text::Catalogue;

pub(super) fn draw(canvas: &mut Canvas<'_>, group: GroupId, row: Rect) {
    let label = match canvas.variant.trace.groups.as_slice() {
        [_] => canvas.catalogue.text("row-group"),
        groups => groups[group as usize].name.clone(),
    };
    canvas.row_label(row, &label);
    canvas.regions.push((row, Target::Group(group)));

    let phases = &canvas.prepared.groups[group as usize].phases;
    let mut in_view: Vec<_> = placed(phases, |phase| phase.span, canvas.scale, row, 0.25).collect();
    // Rebalances go on top, since a brief one is drawn wider than it is.
    in_view.sort_unstable_by_key(|&(at, _)| {
        (matches!(phases[at].kind, PhaseKind::Rebalancing { .. }), at)
    });
    let mut drawn_to_px = 0.0;
    for (at, mut rect) in in_view {
        let (fill, ink) = match phases[at].kind {
            PhaseKind::Rebalancing { .. } if rect.right() < drawn_to_px => continue,
            PhaseKind::Rebalancing { index, .. } => {
                rect.width = rect.width.max(SLIVER_PX + 1.0);
                drawn_to_px = rect.right();
                canvas.regions.push((rect.grown(2.0), Target::Rebalance { group, index }));
                (Role::Rebalancing, Role::Ink)
            }
            _ if rect.width < 1.0 => continue,
            PhaseKind::Empty => (Role::Faint, Role::MutedInk),
            PhaseKind::Stable { .. } => (Role::Track, Role::MutedInk),
        };
        canvas.block(rect, Fill::Solid(fill));
        if rect.width < 14.0 {
            continue;
        }
        let fits = |label: &String| NOTE.width_px(label) + 7.0 <= rect.width;
        if let Some(label) = labels(canvas.catalogue, phases[at].kind).into_iter().find(fits) {
            canvas.text(Point { x: rect.x + 4.0, y: rect.middle().y }, label, NOTE, ink);
        }
    }
}

/// Longest first.
fn labels(catalogue: &Catalogue, kind: PhaseKind) -> Vec<String> {
    match kind {
        PhaseKind::Empty => vec![catalogue.text("phase-empty")],
        PhaseKind::Rebalancing { round: None, .. } => vec![catalogue.text("phase-rebalancing")],
        PhaseKind::Rebalancing { round: Some(round), .. } => {
            vec![catalogue.format("phase-round", &[("round", round.into())]), round.to_string()]
        }
        PhaseKind::Stable { generation } => ["phase-stable", "phase-stable-short"]
            .map(|key| catalogue.format(key, &[("generation", generation.into())]))
            .to_vec(),
    }
}

/// A line through `area`, the group's rows, wherever its leader learnt of new partitions.
pub(super) fn draw_refreshes(canvas: &mut Canvas<'_>, group: GroupId, area: Rect) {
    let refreshes_us = &canvas.prepared.groups[group as usize].metadata_refreshes_us;
    let label = canvas.catalogue.text("mark-metadata");
    let width = NOTE.width_px(&label) + 20.0;
    let mut free_from_px = area.x;
    for (index, rect) in placed(refreshes_us, |&at_us| instant(at_us), canvas.scale, area, 4.0) {
        let line = canvas.upright(refreshes_us[index], area, Stroke::solid(Role::Unclaimed, 1.5));
        canvas.shapes.push(line);
        if rect.x - width >= free_from_px {
            let place = Rect { x: rect.x - width + 5.0, y: area.y, width, height: 14.0 };
            canvas.note(place, label.clone(), Role::UnclaimedGround);
        }
        free_from_px = rect.x;
    }
}
