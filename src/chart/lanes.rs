//! A lane for each partition: its owners, its pauses and what befell its records.

use std::ops::Range;

use super::canvas::{Canvas, NOTE, SLIVER_PX, instant, placed};
use super::key::Symbol;
use super::marks::Mark;
use super::{Fill, Font, Pattern, Point, Rect, Role, Shape, Stroke};
use crate::analysis::{LaneId, PauseCause, PausePart, Target, Work, work};
use crate::scenario::GroupId;
use crate::text::pause_cause;

/// Lanes lower than this carry no words.
pub(super) const WORDS_FROM_PX: f32 = 9.0;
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

/// Hands out the rows of lanes from the top down.
pub(super) struct LaneRows {
    top_px: f32,
    pitch_px: f32,
    count: u32,
}

impl LaneRows {
    pub fn new(top_px: f32, pitch_px: f32) -> Self {
        Self { top_px, pitch_px, count: 0 }
    }

    /// The next row. A click on it or on its label hits `target`.
    pub fn next(&mut self, canvas: &mut Canvas<'_>, target: Target) -> Rect {
        let gap_px = match self.pitch_px {
            ..6.0 => 0.0,
            ..16.0 => 1.0,
            _ => 2.0,
        };
        let row = canvas.row(self.bottom_px(), self.pitch_px - gap_px);
        canvas.regions.push((Rect { x: 0.0, width: row.right(), ..row }, target));
        self.count += 1;
        row
    }

    /// Labels the latest row, unless rows are so low that the last label is in the way.
    pub fn label(&self, canvas: &mut Canvas<'_>, row: Rect, label: &str) {
        if (self.count - 1).is_multiple_of((10.0 / self.pitch_px).ceil() as u32) {
            canvas.row_label(row, label);
        }
    }

    pub fn bottom_px(&self) -> f32 {
        self.top_px + self.count as f32 * self.pitch_px
    }
}

/// Draws the lanes downwards from `top_px`, and returns where they end.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    group: GroupId,
    indices: Range<u32>,
    top_px: f32,
    pitch_px: f32,
) -> f32 {
    let mut rows = LaneRows::new(top_px, pitch_px);
    let mut above: &[PausePart] = &[];
    for id in indices.map(|index| LaneId { group, index }) {
        let row = rows.next(canvas, Target::Lane(id));
        draw_traffic(canvas, id, row);
        rows.label(
            canvas,
            row,
            &canvas.variant.trace.partition_name(canvas.variant.lane(id).partition),
        );

        let all = &canvas.prepared.groups[id.group as usize].marks[id.index as usize];
        let marks: Vec<(usize, f32)> =
            placed(all, |it| instant(it.at_us), canvas.scale, row, MARK_PX / 2.0)
                .map(|(index, _)| (index, canvas.scale.x_px(all[index].at_us)))
                .collect();
        draw_unknown(canvas, id, row);
        draw_owners(canvas, id, row, &marks);
        draw_pauses(canvas, id, row, above);
        for (index, x) in marks {
            let (mark, centre) = (all[index].value, Point { x, y: row.middle().y });
            canvas.shows(Symbol::Mark(mark));
            canvas.notes.extend(mark.shapes(centre, (row.height / 2.0).clamp(2.5, 5.0)));
            if let Mark::DeliveryAnomaly { index, .. } = mark {
                let region = Rect { x: x - MARK_PX / 2.0, width: MARK_PX, ..row };
                canvas.regions.push((region, Target::Anomaly { lane: id, index }));
            }
        }
        above = canvas.variant.pauses(id).parts();
    }
    rows.bottom_px()
}

fn draw_unknown(canvas: &mut Canvas<'_>, id: LaneId, row: Rect) {
    let spans = canvas.variant.trace.unknown(canvas.variant.lane(id));
    for (_, rect) in
        placed(&spans, |span| *span, canvas.scale, row, 0.0).filter(|it| it.1.width >= 2.0)
    {
        canvas.shapes.push(unknown_shape(rect));
        canvas.shows(Symbol::Unknown);
        if row.height >= WORDS_FROM_PX && rect.width > 70.0 {
            let at = Point { x: rect.x + 5.0, y: rect.middle().y };
            canvas.text(at, canvas.catalogue.text("figure-unknown"), NOTE, Role::MutedInk);
        }
    }
}

pub(super) fn unknown_shape(rect: Rect) -> Shape {
    Shape::Outline { rect: rect.grown(-0.5), radius: 2.0, stroke: Stroke::dashed(Role::Absent) }
}

fn draw_owners(canvas: &mut Canvas<'_>, id: LaneId, row: Rect, marks: &[(usize, f32)]) {
    let variant = canvas.variant;
    let cell = &canvas.prepared.groups[id.group as usize].work[id.index as usize];
    let bars = cell.get_or_init(|| work(&variant.lane(id).holdings, variant.pauses(id).parts()));
    for (index, rect) in placed(bars, |bar| bar.span, canvas.scale, row, SLIVER_PX) {
        let Work { owner, lingering, .. } = bars[index];
        let ink = canvas.bar(rect, owner);
        if let Some(lingering) = lingering {
            let lower_half = Rect { y: rect.middle().y, height: rect.height / 2.0, ..rect };
            canvas.block(lower_half, Fill::Solid(canvas.colour(lingering)));
            canvas.bars.push((lower_half, lingering));
            canvas.shows(Symbol::Overlap);
        }
        if row.height < WORDS_FROM_PX || rect.width < 16.0 {
            continue;
        }
        let font = Font::bold(match row.height {
            ..10.0 => 9,
            ..15.0 => 10,
            _ => 11,
        });
        let name = |id, room_px| canvas.name_within(id, font, room_px);
        let name = match lingering {
            Some(lingering) => format!("{} + {}", name(owner, 0.0), name(lingering, 0.0)),
            None => name(owner, rect.width - 8.0).to_owned(),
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
            canvas.text(at, font.fitted(&name, room_px), font, ink);
        }
    }
}

/// A cause is spelt out unless the lane `above` has the same at that time.
fn draw_pauses(canvas: &mut Canvas<'_>, id: LaneId, row: Rect, above: &[PausePart]) {
    let pauses = canvas.variant.pauses(id);
    let parts = pauses.parts();
    for (index, rect) in placed(parts, |part| part.span, canvas.scale, row, SLIVER_PX) {
        let PausePart { span, cause } = parts[index];
        let plate = canvas.pause(rect, pattern(cause));
        let at_us = pauses.at(span.from_us).map_or(span.from_us, |pause| pause.span.from_us);
        let target = Target::Pause { lane: id, at_us };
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
        canvas.shows(Symbol::Traffic);
    }
}
