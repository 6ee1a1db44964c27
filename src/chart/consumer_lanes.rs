//! A lane for each consumer: how many partitions it works on, and what keeps it from them.

use std::ops::Range;

use super::canvas::{Canvas, SLIVER_PX, placed};
use super::lanes::{LaneRows, WORDS_FROM_PX};
use super::timeline::ROW_LABEL;
use super::{Font, Pattern, Point, Rect};
use crate::analysis::{Doing, Stint, Target, stints};
use crate::scenario::ConsumerId;
use crate::text;

/// Draws the lanes downwards from `top_px`, and returns where they end.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    consumers: Range<ConsumerId>,
    top_px: f32,
    pitch_px: f32,
) -> f32 {
    let (variant, prepared) = (canvas.variant, canvas.prepared);
    let mut rows = LaneRows::new(top_px, pitch_px);
    for consumer in consumers {
        let row = rows.next(canvas, Target::Consumer(consumer));
        rows.label(canvas, row, canvas.name_within(consumer, ROW_LABEL, canvas.label_room_px()));
        let cell = &prepared.stints[consumer as usize];
        let stints = cell.get_or_init(|| stints(variant, consumer));
        for (index, rect) in placed(stints, |stint| stint.span, canvas.scale, row, SLIVER_PX) {
            draw_stint(canvas, stints[index], rect);
        }
    }
    rows.bottom_px()
}

fn draw_stint(canvas: &mut Canvas<'_>, Stint { status, .. }: Stint, rect: Rect) {
    let has_words = rect.height >= WORDS_FROM_PX && rect.width >= 16.0;
    let plate = match status.doing {
        Doing::NotStarted | Doing::Down(_) => return,
        Doing::Callback(_) => canvas.pause(rect, Some(Pattern::Callback)),
        Doing::Frozen | Doing::CutOff | Doing::Absent { .. } => {
            canvas.pause(rect, Some(Pattern::Absent))
        }
        Doing::WaitingAtBarrier | Doing::WaitingForAssignment => {
            canvas.pause(rect, Some(Pattern::Rebalance))
        }
        _ if status.partitions == 0 => canvas.pause(rect, None),
        doing => {
            let ink = canvas.bar(rect, status.consumer);
            if has_words {
                let longest = match doing {
                    Doing::Consuming => text::counted(
                        canvas.catalogue,
                        "count-partitions",
                        status.partitions.into(),
                    ),
                    _ => text::status(canvas.catalogue, &status),
                };
                let font = Font::bold(11);
                let mut labels = [longest, status.partitions.to_string()].into_iter();
                if let Some(label) = labels.find(|label| font.width_px(label) + 8.0 <= rect.width) {
                    canvas.text(Point { x: rect.x + 5.0, y: rect.middle().y }, label, font, ink);
                }
            }
            return;
        }
    };
    if has_words && rect.width > 60.0 {
        canvas.note(rect, text::status(canvas.catalogue, &status), plate);
    }
}
