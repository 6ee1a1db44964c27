//! The time axis, from hours down to single milliseconds.

use super::{Anchor, Font, PanelView, Picture, Point, Role, Shape, Stroke, TimeScale, Timeline};
use crate::scenario::{MILLISECOND, Micros, SECOND};
use crate::text::{clock, time_of_day};

const HEIGHT_PX: f32 = 18.0;
const LABEL: Font = Font::regular(11);
const STEPS_MS: [u64; 24] = [
    1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 15_000, 30_000, 60_000,
    120_000, 300_000, 600_000, 1_800_000, 3_600_000, 7_200_000, 21_600_000, 43_200_000,
];

fn decimals(step_us: Micros) -> u32 {
    (SECOND.div_ceil(step_us) * 10 - 1).ilog10()
}

/// `start_us` is the time of day at time 0, if the axis is a wall clock.
fn label(start_us: Option<Micros>, at_us: Micros, decimals: u32) -> String {
    start_us
        .map_or_else(|| clock(at_us, decimals), |start_us| time_of_day(start_us + at_us, decimals))
}

/// The shortest round step whose labels have room.
fn step_us(scale: TimeScale, start_us: Option<Micros>) -> Micros {
    let has_room = |&step_us: &Micros| {
        let widest_px =
            LABEL.width_px(&label(start_us, scale.viewport.span().to_us, decimals(step_us)));
        step_us as f64 / scale.us_per_px() >= f64::from(widest_px * 1.5 + 24.0)
    };
    STEPS_MS.iter().map(|step_ms| step_ms * MILLISECOND).find(has_room).unwrap_or(86_400 * SECOND)
}

pub(super) fn ticks(scale: TimeScale, start_us: Option<Micros>) -> impl Iterator<Item = Micros> {
    let (step_us, view, start_us) =
        (step_us(scale, start_us), scale.viewport.span(), start_us.unwrap_or(0));
    let indices = (start_us + view.from_us).div_ceil(step_us)..=(start_us + view.to_us) / step_us;
    indices.map(move |index| index * step_us - start_us)
}

impl Timeline {
    /// As wide as a panel, to stand above the first.
    pub fn axis(&self, view: &PanelView) -> Picture {
        let scale = self.scale(view);
        let start_us = self.variants().first().and_then(|it| it.trace.time_of_day_us());
        let decimals = decimals(step_us(scale, start_us));
        let mut shapes = Vec::new();
        for at_us in ticks(scale, start_us) {
            let (x, text) = (scale.x_px(at_us).floor() + 0.5, label(start_us, at_us, decimals));
            let half_px = LABEL.width_px(&text) / 2.0;
            let at = Point { x: x.min(view.width_px - half_px).max(half_px), y: 7.0 };
            shapes.push(Shape::Text {
                at,
                text,
                anchor: Anchor::Middle,
                font: LABEL,
                fill: Role::MutedInk,
            });
            let (top, bottom) = (Point { x, y: HEIGHT_PX - 4.0 }, Point { x, y: HEIGHT_PX });
            shapes.push(Shape::line(top, bottom, Stroke::solid(Role::Border, 1.0)));
        }
        Picture { width_px: view.width_px, height_px: HEIGHT_PX, shapes }
    }
}
