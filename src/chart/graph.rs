//! Quantities over time, as filled graphs: lag, and the number of paused partitions.

use super::canvas::{Canvas, NOTE};
use super::{Anchor, Point, Rect, Role, Shape, Stroke, Target, TimeScale};
use crate::scenario::{GroupId, Micros};
use crate::text::{clock, number};
use crate::trace::Change;

/// `top` is the value that reaches the top of the row.
pub(super) fn draw_lag(canvas: &mut Canvas<'_>, group: GroupId, row: Rect, top: u64) {
    let groups = &canvas.variant.trace.groups;
    let label = match groups.len() {
        1 => canvas.catalogue.text("row-lag"),
        _ => canvas
            .catalogue
            .format("row-lag-of", &[("name", groups[group as usize].name.as_str().into())]),
    };
    canvas.regions.push((row, Target::Lag(group)));
    let outline = outline(&groups[group as usize].lag, false, canvas.scale, row, top);
    draw(canvas, &label, outline, row, top, (Role::Lag, Role::LagEdge));
    if let Some(stuck) = canvas.prepared.groups[group as usize].stuck {
        let x = canvas.scale.x_px(stuck.since_us);
        let label =
            canvas.catalogue.format("mark-stuck", &[("time", clock(stuck.since_us, 0).into())]);
        canvas.note(Rect { x, width: row.right() - x, ..row }, label, Role::PauseGround);
    }
}

pub(super) fn draw_paused(canvas: &mut Canvas<'_>, counts: &[Change<u64>], row: Rect, lanes: u64) {
    let outline = outline(counts, true, canvas.scale, row, lanes);
    let label = canvas.catalogue.text("row-paused");
    draw(canvas, &label, outline, row, lanes, (Role::Rebalancing, Role::Pause));
}

fn draw(
    canvas: &mut Canvas<'_>,
    label: &str,
    points: Vec<Point>,
    row: Rect,
    top: u64,
    (fill, edge): (Role, Role),
) {
    canvas.row_label(Rect { y: row.y + 5.0, ..row }, label);
    let feet = [row.right(), row.x].map(|x| Point { x, y: row.bottom() });
    let ceiling = [row.right(), row.x].map(|x| Point { x, y: row.y + 0.5 });
    canvas.shapes.extend([
        Shape::line(ceiling[0], ceiling[1], Stroke::dashed(Role::Border)),
        Shape::Polygon { points: points.iter().copied().chain(feet).collect(), fill },
        Shape::Line { points, stroke: Stroke::solid(edge, 1.0) },
    ]);
    let at = Point { x: row.x - 4.0, y: row.y + 5.0 };
    canvas.shapes.push(Shape::Text {
        at,
        text: number(top),
        anchor: Anchor::End,
        font: NOTE,
        fill: Role::MutedInk,
    });
}

/// The value at any moment, on straight lines between the points or in steps.
fn value_at(series: &[Change<u64>], is_stepped: bool, at_us: Micros) -> f64 {
    let next = series.partition_point(|point| point.at_us <= at_us);
    match (series[..next].last(), series.get(next)) {
        (Some(before), Some(after)) if !is_stepped => {
            let share = (at_us - before.at_us) as f64 / (after.at_us - before.at_us) as f64;
            before.value as f64 + share * (after.value as f64 - before.value as f64)
        }
        (before, _) => before.map_or(0.0, |point| point.value as f64),
    }
}

/// Of the points within one pixel only the first, the highest and the last are kept.
fn outline(
    series: &[Change<u64>],
    is_stepped: bool,
    scale: TimeScale,
    row: Rect,
    top: u64,
) -> Vec<Point> {
    let view = scale.viewport.span();
    let y_px = |value: f64| row.bottom() - (value / top.max(1) as f64) as f32 * row.height;
    let edge = |x: f32, at_us: Micros| Point { x, y: y_px(value_at(series, is_stepped, at_us)) };
    let first = series.partition_point(|point| point.at_us <= view.from_us);
    let mut rest =
        &series[first..series.partition_point(|point| point.at_us < view.to_us).max(first)];
    let mut points = vec![edge(row.x, view.from_us)];
    while let Some(start) = rest.first() {
        let end_us = start.at_us + scale.us_per_px() as Micros;
        let column;
        (column, rest) = rest.split_at(rest.partition_point(|point| point.at_us <= end_us));
        let x = scale.x_px(start.at_us);
        let entry_px =
            if is_stepped { points[points.len() - 1].y } else { y_px(start.value as f64) };
        let highest = column.iter().map(|point| point.value).max().unwrap_or(0);
        let ys = [entry_px, y_px(highest as f64), y_px(column[column.len() - 1].value as f64)];
        points.extend(ys.map(|y| Point { x, y }));
    }
    points.push(edge(row.right(), view.to_us - 1));
    points.dedup();
    points
}
