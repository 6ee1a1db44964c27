//! A lane for each partition: its owners, its pauses and what befell its records.

use super::bars::{Bar, bars};
use super::canvas::{Canvas, SLIVER_PX, instant, placed};
use super::marks::Mark;
use super::{Fill, Font, Pattern, Point, Rect, Role, Shape, Target};
use crate::analysis::{LaneId, PauseCause, PausePart};
use crate::text::pause_cause;

/// Lanes lower than this carry no words.
const WORDS_FROM_PX: f32 = 10.0;
const MARK_PX: f32 = 10.0;

/// `None` for start-up, which is left pale: nothing was running that could have stopped.
pub(super) fn pattern(cause: PauseCause) -> Option<Pattern> {
    match cause {
        PauseCause::StartUp => None,
        PauseCause::Rebalance | PauseCause::OwnerLeft(_) => Some(Pattern::Rebalance),
        PauseCause::Callback(..) => Some(Pattern::Callback),
        PauseCause::OwnerDead(_)
        | PauseCause::Reserved(_)
        | PauseCause::Frozen(_)
        | PauseCause::CutOff(_) => Some(Pattern::Absent),
        PauseCause::Metadata | PauseCause::NoSubscriber => Some(Pattern::Unclaimed),
    }
}

/// Draws the lanes downwards from `top_px`, and returns where they end.
pub(super) fn draw(canvas: &mut Canvas<'_>, ids: &[LaneId], top_px: f32, pitch_px: f32) -> f32 {
    let gap_px = match pitch_px {
        ..4.0 => 0.0,
        ..16.0 => 1.0,
        _ => 2.0,
    };
    let label_every = (12.0 / pitch_px).ceil() as usize;
    let mut above: &[PausePart] = &[];
    for (place, &id) in ids.iter().enumerate() {
        let row = canvas.row(top_px + place as f32 * pitch_px, pitch_px - gap_px);
        draw_traffic(canvas, id, row);
        if place % label_every == 0 {
            let name = canvas.variant.trace.partition_name(canvas.variant.lane(id).partition);
            canvas.row_label(row, &name);
        }
        let with_label = Rect { x: 0.0, width: row.right(), height: pitch_px, ..row };
        canvas.regions.push((with_label, Target::Lane(id)));

        let all = &canvas.prepared.groups[id.group as usize].marks[id.index as usize];
        let marks: Vec<(usize, f32)> =
            placed(all, |it| instant(it.at_us), canvas.scale, row, MARK_PX / 2.0)
                .map(|(index, _)| (index, canvas.scale.x_px(all[index].at_us)))
                .collect();
        draw_owners(canvas, id, row, &marks);
        draw_pauses(canvas, id, row, above);
        for (index, x) in marks {
            let (mark, centre) = (all[index].value, Point { x, y: row.middle().y });
            canvas.notes.extend(mark.shapes(centre, (row.height / 2.0).clamp(2.5, 5.0)));
            if let Mark::Mishap { index, .. } = mark {
                let region = Rect { x: x - MARK_PX / 2.0, width: MARK_PX, ..row };
                canvas.regions.push((region, Target::Mishap { lane: id, index }));
            }
        }
        above = canvas.variant.pauses(id).parts();
    }
    top_px + ids.len() as f32 * pitch_px
}

fn draw_owners(canvas: &mut Canvas<'_>, id: LaneId, row: Rect, marks: &[(usize, f32)]) {
    let variant = canvas.variant;
    let cell = &canvas.prepared.groups[id.group as usize].bars[id.index as usize];
    let bars = cell.get_or_init(|| bars(&variant.lane(id).holdings, variant.pauses(id).parts()));
    for (index, rect) in placed(bars, |bar| bar.span, canvas.scale, row, SLIVER_PX) {
        let Bar { owner, lingering, .. } = bars[index];
        canvas.block(rect, Fill::Solid(canvas.colour(owner)));
        if let Some(lingering) = lingering {
            let lower_half = Rect { y: rect.middle().y, height: rect.height / 2.0, ..rect };
            canvas.block(lower_half, Fill::Solid(canvas.colour(lingering)));
        }
        if row.height < WORDS_FROM_PX || rect.width < 16.0 {
            continue;
        }
        let font = Font::bold(if row.height < 15.0 { 10 } else { 11 });
        let name = match lingering {
            Some(lingering) => format!("{} + {}", canvas.name(owner), canvas.name(lingering)),
            None => canvas.name(owner).to_owned(),
        };
        let (mut x, width_px) = (rect.x + 5.0, font.width_px(&name));
        for &(_, mark_px) in marks {
            if (x - MARK_PX / 2.0 - 2.0..x + width_px + MARK_PX / 2.0).contains(&mark_px) {
                x = mark_px + MARK_PX / 2.0 + 3.0;
            }
        }
        let room_px = rect.right() - x - 2.0;
        if room_px >= width_px.min(40.0) {
            let at = Point { x, y: rect.middle().y };
            canvas.text(at, font.fitted(&name, room_px), font, Role::OnConsumer);
        }
    }
}

/// A cause is spelt out unless the lane `above` has the same at that time.
fn draw_pauses(canvas: &mut Canvas<'_>, id: LaneId, row: Rect, above: &[PausePart]) {
    let parts = canvas.variant.pauses(id).parts();
    for (index, rect) in placed(parts, |part| part.span, canvas.scale, row, SLIVER_PX) {
        let PausePart { span, cause } = parts[index];
        let (fill, plate) = match pattern(cause) {
            None => (Fill::Solid(Role::Faint), Role::Faint),
            Some(pattern) if rect.width < 4.0 => (Fill::Solid(pattern.colours().1), Role::Surface),
            Some(pattern) => (Fill::Pattern(pattern), pattern.colours().0),
        };
        canvas.block(rect, fill);
        let target = Target::Pause { lane: id, at_us: span.from_us };
        let slack_px = if rect.width < 6.0 { 2.0 } else { 0.0 };
        canvas.regions.push((
            Rect { x: rect.x - slack_px, width: rect.width + 2.0 * slack_px, ..rect },
            target,
        ));
        if row.height < WORDS_FROM_PX || rect.width < 6.0 {
            continue;
        }
        if let PauseCause::Callback(holder, _) = cause {
            let underline = Rect { y: rect.bottom() - 2.0, height: 2.0, ..rect };
            canvas.block(underline, Fill::Solid(canvas.colour(holder)));
        }
        let middle_us = span.from_us.midpoint(span.to_us);
        let over = above.get(above.partition_point(|part| part.span.to_us <= middle_us));
        if rect.width > 60.0
            && over.is_none_or(|over| over.cause != cause || middle_us < over.span.from_us)
        {
            canvas.note(rect, pause_cause(canvas.catalogue, &canvas.variant.trace, cause), plate);
        }
    }
}

/// Behind its label, how many records a partition of a keyed topic got beside the hottest.
fn draw_traffic(canvas: &mut Canvas<'_>, id: LaneId, row: Rect) {
    let lane = canvas.variant.lane(id);
    if let Some(most) = canvas.prepared.hottest[lane.partition.topic as usize] {
        let width = (row.x - 4.0) * lane.records.produced as f32 / most.max(1) as f32;
        canvas.shapes.push(Shape::rect(Rect { x: 0.0, width, ..row }, 2.0, Fill::Solid(Role::Lag)));
    }
}
