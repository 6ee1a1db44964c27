//! A sweep as a chart: a line and a band for each variant, with crossings and promises marked.

use super::graph::PROMISE;
use super::sheet::{BODY, MARGIN_PX, Sheet, TITLE};
use super::{Anchor, Fill, Font, Picture, Point, Rect, Role, Shape, Stroke};
use crate::experiment::Ranges;
use crate::experiment::sweep::{crossings, holding, round_step};
use crate::scenario::{Figures, Unit};
use crate::text::{self, Swept};

const PLOT_PX: f32 = 230.0;
const LABEL: Font = Font::regular(11);

pub struct SweepChart {
    pub picture: Picture,
    /// Where each of the sweep's amounts is.
    columns_px: Vec<f32>,
}

/// The plot's place, and the amounts at its edges.
struct Axes {
    area: Rect,
    amounts: (u64, u64),
    top: u64,
}

impl Axes {
    fn x_px(&self, amount: u64) -> f32 {
        let (from, to) = self.amounts;
        let share = if from == to { 0.5 } else { (amount - from) as f32 / (to - from) as f32 };
        self.area.x + 8.0 + share * (self.area.width - 16.0)
    }

    fn at(&self, amount: u64, height: u64) -> Point {
        Point {
            x: self.x_px(amount),
            y: self.area.bottom() - height as f32 / self.top as f32 * self.area.height,
        }
    }
}

impl SweepChart {
    pub fn new(swept: &Swept<'_>, width_px: f32) -> Self {
        let mut sheet = Sheet { shapes: Vec::new(), y: 10.0 };
        legend(&mut sheet, swept, width_px);
        let resolved = swept.scenario.resolve().ok();
        let plans = resolved.iter().flat_map(|(it, _)| &it.plans);
        let mut bounds: Vec<u64> =
            plans.filter_map(|plan| plan.expect.bound(swept.figure)).collect();
        bounds.dedup();
        let highs =
            swept.points.iter().flat_map(|it| &it.ranges).filter_map(|it| it.p95.get(swept.figure));
        let highest = highs.chain(bounds.iter().copied()).max().unwrap_or(0).max(1);
        let step = round_step(highest.div_ceil(5));
        let top = highest.next_multiple_of(step);
        let worded = |height: u64| match swept.figure.unit() {
            Unit::PartitionMillis => text::partition_seconds(height.saturating_mul(1_000)),
            _ => text::amount(swept.words, swept.figure, height),
        };
        let ticks: Vec<_> = (0..=top / step).map(|it| (it * step, worded(it * step))).collect();
        let left_px = ticks.iter().map(|it| LABEL.width_px(&it.1)).fold(0.0, f32::max) + 10.0;
        let amounts = &swept.sweep.amounts;
        let axes = Axes {
            area: Rect {
                x: left_px,
                y: sheet.y + 20.0,
                width: width_px - left_px - 2.0,
                height: PLOT_PX,
            },
            amounts: (amounts[0], amounts[amounts.len() - 1]),
            top,
        };
        let level = |height, stroke| {
            let y = axes.at(amounts[0], height).y.floor() + 0.5;
            Shape::line(Point { x: left_px, y }, Point { x: axes.area.right(), y }, stroke)
        };
        for (height, label) in ticks {
            sheet.shapes.push(level(height, Stroke::solid(Role::Border, 1.0)));
            sheet.y = axes.at(amounts[0], height).y;
            sheet.write(left_px - 6.0, &label, Anchor::End, LABEL, Role::MutedInk);
        }
        sheet.shapes.extend(bounds.into_iter().map(|bound| level(bound, PROMISE)));
        lines(&mut sheet, swept, &axes);
        marks(&mut sheet, swept, &axes);
        value_labels(&mut sheet, swept, &axes, width_px);
        let picture =
            Picture { width_px, height_px: (sheet.y + 10.0).ceil(), shapes: sheet.shapes };
        Self { picture, columns_px: amounts.iter().map(|&amount| axes.x_px(amount)).collect() }
    }

    /// The place among the sweep's amounts of the one nearest to `x_px`.
    pub fn nearest(&self, x_px: f32) -> Option<usize> {
        (0..self.columns_px.len()).min_by_key(|&place| (self.columns_px[place] - x_px).abs() as u32)
    }

    /// With its title, findings and caption, to stand alone.
    pub fn sheet(swept: &Swept<'_>, width_px: f32) -> Picture {
        let (mut sheet, inner_px) =
            (Sheet { shapes: Vec::new(), y: MARGIN_PX - 12.0 }, width_px - 2.0 * MARGIN_PX);
        sheet.paragraph(MARGIN_PX, inner_px, &swept.title(), TITLE, Role::Ink);
        for sentence in swept.findings() {
            sheet.paragraph(MARGIN_PX, inner_px, &sentence, BODY, Role::Ink);
        }
        let chart = Self::new(swept, inner_px).picture;
        sheet.paste(chart.shapes, Point { x: MARGIN_PX, y: sheet.y + 14.0 });
        sheet.y += chart.height_px + 8.0;
        sheet.paragraph(MARGIN_PX, inner_px, &swept.caption(), BODY, Role::MutedInk);
        sheet.on(Role::Surface, width_px)
    }
}

fn legend(sheet: &mut Sheet, swept: &Swept<'_>, width_px: f32) {
    let mut x = 0.0;
    for (variant, name) in (0..).zip(swept.names()) {
        let name = BODY.fitted(&name, width_px - 40.0);
        if x > 0.0 && x + BODY.width_px(&name) + 22.0 > width_px {
            (x, sheet.y) = (0.0, sheet.y + 18.0);
        }
        let swatch = Rect { x, y: sheet.y - 1.5, width: 16.0, height: 3.0 };
        sheet.shapes.push(Shape::rect(swatch, 1.5, Fill::Solid(Role::Consumer(variant))));
        x += sheet.write(x + 21.0, &name, Anchor::Start, BODY, Role::Ink) + 34.0;
    }
}

fn lines(sheet: &mut Sheet, swept: &Swept<'_>, axes: &Axes) {
    let curve = |variant: u32, end: fn(&Ranges) -> Figures| -> Vec<Point> {
        let heights = swept.points.iter().filter_map(|it| {
            Some((it.amount, end(&it.ranges[variant as usize]).get(swept.figure)?))
        });
        heights.map(|(amount, height)| axes.at(amount, height)).collect()
    };
    let variants = 0..swept.points.first().map_or(0, |point| point.ranges.len() as u32);
    for variant in variants.clone() {
        let band = curve(variant, |it| it.p95)
            .into_iter()
            .chain(curve(variant, |it| it.p5).into_iter().rev());
        sheet
            .shapes
            .push(Shape::Polygon { points: band.collect(), fill: Role::ConsumerWash(variant) });
    }
    for variant in variants {
        let (points, fill) = (curve(variant, |it| it.median), Role::Consumer(variant));
        sheet.shapes.push(Shape::Line { points: points.clone(), stroke: Stroke::solid(fill, 2.0) });
        sheet.shapes.push(Shape::Dots { centres: points, radius: 3.2, fill });
    }
}

/// A ring on each crossing, and a flag at the least value that keeps each promise.
fn marks(sheet: &mut Sheet, swept: &Swept<'_>, axes: &Axes) {
    for crossing in crossings(swept.points, swept.figure) {
        let Point { x, y } = axes.at(crossing.amount, crossing.height);
        let x = x + (axes.x_px(crossing.amount + 1) - x) * f32::from(crossing.permille) / 1000.0;
        let rect = Rect { x, y, ..Rect::default() }.grown(6.5);
        sheet.shapes.push(Shape::Outline {
            rect,
            radius: 6.5,
            stroke: Stroke::solid(Role::Ink, 1.5),
        });
    }
    let variants = 0..swept.points.first().map_or(0, |point| point.ranges.len());
    let leasts = variants.filter_map(|it| Some((it, *holding(swept.points, it)?.first()?.start())));
    for (row, (variant, least)) in leasts.enumerate() {
        let (x, colour) = (axes.x_px(least).floor() + 0.5, Role::Consumer(variant as u32));
        sheet.y = axes.area.y + 9.0 + 14.0 * row as f32;
        let (top, foot) = (Point { x, y: sheet.y - 6.0 }, Point { x, y: axes.area.bottom() });
        sheet.shapes.push(Shape::line(top, foot, Stroke::dashed(colour)));
        let label = swept.words.format("sweep-mark-holds", &[("value", swept.value(least).into())]);
        let (x, anchor) = if x < axes.area.middle().x {
            (x + 5.0, Anchor::Start)
        } else {
            (x - 5.0, Anchor::End)
        };
        sheet.write(x, &label, anchor, Font::bold(11), colour);
    }
}

fn value_labels(sheet: &mut Sheet, swept: &Swept<'_>, axes: &Axes, width_px: f32) {
    sheet.y = axes.area.bottom() + 13.0;
    let mut free_from_px = 0.0;
    for &amount in &swept.sweep.amounts {
        let label = swept.value(amount);
        let half_px = LABEL.width_px(&label) / 2.0;
        let x = axes.x_px(amount).min(width_px - half_px);
        if x - half_px >= free_from_px {
            sheet.write(x, &label, Anchor::Middle, LABEL, Role::MutedInk);
            free_from_px = x + half_px + 8.0;
        }
    }
    sheet.y += 17.0;
    let name = LABEL.fitted(&swept.sweep.input.name, axes.area.width);
    sheet.write(axes.area.middle().x, &name, Anchor::Middle, LABEL, Role::Ink);
}
