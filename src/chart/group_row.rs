//! The coordinator's state, above a group's lanes.

use super::canvas::{Canvas, NOTE, SLIVER_PX, placed};
use super::key::Symbol;
use super::{Fill, Point, Rect, Role};
use crate::analysis::{PhaseKind, Target};
use crate::scenario::GroupId;
use crate::text::phase_labels;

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
    in_view.sort_by_cached_key(|&(at, _)| {
        (matches!(phases[at].kind, PhaseKind::Rebalancing { .. }), at)
    });
    let mut drawn_to_px = 0.0;
    for (at, mut rect) in in_view {
        let (fill, ink) = match phases[at].kind {
            PhaseKind::Rebalancing { .. } if rect.right() < drawn_to_px => continue,
            PhaseKind::Rebalancing { index, .. } => {
                rect.width = rect.width.max(SLIVER_PX + 1.0);
                drawn_to_px = rect.right();
                canvas.regions.push((
                    Rect { x: rect.x - 1.0, width: rect.width + 2.0, ..rect },
                    Target::Rebalance { group, index },
                ));
                canvas.shows(Symbol::Rebalancing);
                (Role::Rebalancing, Role::Ink)
            }
            _ if rect.width < 1.0 => continue,
            PhaseKind::Empty | PhaseKind::Unknown => (Role::Faint, Role::MutedInk),
            PhaseKind::Stable { .. } => (Role::Track, Role::MutedInk),
        };
        canvas.block(rect, Fill::Solid(fill));
        if rect.width < 14.0 {
            continue;
        }
        let has_epochs = canvas.variant.has_epochs(group, phases[at].span.from_us);
        let fits = |label: &String| NOTE.width_px(label) + 7.0 <= rect.width;
        if let Some(label) =
            phase_labels(canvas.catalogue, phases[at].kind, has_epochs).into_iter().find(fits)
        {
            canvas.text(Point { x: rect.x + 4.0, y: rect.middle().y }, label, NOTE, ink);
        }
    }
}
