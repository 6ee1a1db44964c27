//! Quantities over time, as filled graphs: delay or lag, and the number of paused partitions.

use super::canvas::{Canvas, NOTE};
use super::envelope::upper_envelope;
use super::{Anchor, Fill, PanelView, Point, Rect, Role, Shape, Stroke, TimeScale, Timeline};
use crate::analysis::{Figure, LaneId, Target, Variant, partition_lag};
use crate::scenario::{GroupId, MILLISECOND, Micros, TopicPartition};
use crate::text::{Catalogue, amount, clock, number};
use crate::trace::{Change, Span, change_at, interpolated, peak_within};

/// Enough to catch the teeth of a commit interval that is narrower than a pixel.
const SAMPLES: u64 = 3001;

pub(super) const PROMISE: Stroke = Stroke { colour: Role::Ink, width: 1.0, dashed: true };

/// What the graph under a panel's lanes shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Graph {
    /// The age of the oldest waiting record.
    #[default]
    Delay,
    Lag,
}

impl Graph {
    pub const ALL: [Self; 2] = [Self::Delay, Self::Lag];

    /// In links, lessons and the keys of messages.
    pub fn word(self) -> &'static str {
        ["delay", "lag"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|graph| graph.word() == word)
    }

    /// The figure that is the curve's peak.
    pub fn figure(self) -> Figure {
        self.peak().0
    }

    /// The figure that is the curve's peak, and what one of its units comes to on the curve.
    fn peak(self) -> (Figure, u64) {
        match self {
            Self::Delay => (Figure::PeakDelayMs, MILLISECOND),
            Self::Lag => (Figure::PeakLag, 1),
        }
    }

    /// The bound that the variant promises for that figure, as a height of the curve.
    pub(super) fn promise(self, variant: &Variant) -> Option<u64> {
        let (figure, unit) = self.peak();
        Some(variant.expect.bound(figure)?.saturating_mul(unit))
    }

    fn worded(self, catalogue: &Catalogue, height: u64) -> String {
        let (figure, unit) = self.peak();
        amount(catalogue, figure, height / unit)
    }
}

impl Timeline {
    /// The top of the scale that all panels share: the highest of their peaks and promises.
    fn top(&self, graph: Graph) -> u64 {
        let (figure, unit) = graph.peak();
        let highest =
            |it: &Variant| it.figures.get(figure).map(|peak| peak * unit).max(graph.promise(it));
        self.variants().iter().filter_map(highest).max().unwrap_or(0)
    }

    pub(super) fn draw_graph(
        &self,
        canvas: &mut Canvas<'_>,
        view: &PanelView,
        group: GroupId,
        row: Rect,
    ) {
        let (variant, catalogue, graph) = (canvas.variant, canvas.catalogue, view.graph);
        let track = &variant.trace.groups[group as usize];
        let prepared = &canvas.prepared.groups[group as usize];
        let place = view.graph_of.and_then(|partition| track.place_of(partition));
        let lane = place.map(|index| LaneId { group, index: index as u32 });
        let (samples, lag): (Vec<_>, _);
        let (curve, top) = match (graph, lane) {
            (Graph::Delay, Some(lane)) => (variant.lane(lane).waits.points(), self.top(graph)),
            (Graph::Delay, None) => {
                let curve = prepared.delay.get_or_init(|| {
                    let curves: Vec<_> = track.lanes.iter().map(|it| it.waits.points()).collect();
                    upper_envelope(&curves).into_owned()
                });
                (&curve[..], self.top(graph))
            }
            (Graph::Lag, Some(lane)) => {
                samples = lag_samples(variant, lane, view.viewport.span()).collect();
                (&samples[..], self.partition_lag_top(variant.lane(lane).partition))
            }
            (Graph::Lag, None) => {
                lag = track.lag_for(view.viewport.span(), &variant.trace.topics);
                (&lag[..], self.top(graph))
            }
        };

        let label = catalogue.text(&format!("row-{}", graph.word()));
        canvas.regions.push((row, lane.map_or(Target::Lag(group), Target::Lane)));
        let outline = outline(curve, false, canvas.scale, row, top);
        draw(
            canvas,
            &label,
            outline,
            row,
            graph.worded(catalogue, top),
            (Role::Lag, Role::LagEdge),
        );

        if lane.is_none() {
            mark_own_peak(canvas, graph, curve, row, top);
        }

        // The figures leave out the warm-up, so there alone the curve can pass the top.
        let Span { from_us, to_us } = view.viewport.span();
        let warm_up = Span { from_us, to_us: to_us.min(variant.trace.window_start_us) };
        let early_peak = if from_us < warm_up.to_us { peak_within(curve, warm_up) } else { 0 };
        let note = match lane {
            Some(lane) => {
                let name = variant.trace.partition_name(variant.lane(lane).partition);
                Some(catalogue.format("mark-lag-of", &[("name", name.into())]))
            }
            None => (early_peak > top + top / 20).then(|| {
                let value = graph.worded(catalogue, early_peak);
                catalogue.format("mark-off-scale", &[("value", value.into())])
            }),
        };
        let is_left_free = note.is_none();
        if let Some(note) = note {
            corner_note(canvas, Point { x: row.x, y: row.y }, note);
        }
        if let Some(stuck) = prepared.stuck.filter(|_| lane.is_none()) {
            let x = canvas.scale.x_px(stuck.since_us);
            let label =
                catalogue.format("mark-stuck", &[("time", clock(stuck.since_us, 0).into())]);
            canvas.note(Rect { x, width: row.right() - x, ..row }, label, Role::PauseGround);
        }
        // A bound on lag is one on the total, which says nothing of one partition.
        let promise = graph.promise(variant).filter(|_| graph == Graph::Delay || lane.is_none());
        let Some(bound) = promise else { return };
        let y = y_px(row, bound, top).floor() + 0.5;
        canvas.shapes.push(Shape::line(
            Point { x: row.x, y },
            Point { x: row.right(), y },
            PROMISE,
        ));

        // The label goes to the end at which it hides less of the curve.
        let label =
            catalogue.format("mark-promise", &[("value", graph.worded(catalogue, bound).into())]);
        let (left, right) = (row.x, row.right() - note_px(&label));
        let [under_left, under_right] = [left, right].map(|x| {
            let [from_us, to_us] = [x, x + note_px(&label)].map(|x| canvas.scale.at_us(x));
            peak_within(curve, Span { from_us, to_us })
        });
        let x = if is_left_free && under_left < under_right { left } else { right };
        let y = (y - 6.0).clamp(row.y - 3.0, row.bottom() - 12.0);
        corner_note(canvas, Point { x, y }, label);
    }
}

/// Panels share a scale, so one that stays below its top says where its own peak is.
fn mark_own_peak(
    canvas: &mut Canvas<'_>,
    graph: Graph,
    curve: &[Change<u64>],
    row: Rect,
    top: u64,
) {
    let ((figure, unit), variant) = (graph.peak(), canvas.variant);
    let Some(peak) = variant.figures.get(figure).map(|it| it * unit) else { return };
    let value = graph.worded(canvas.catalogue, peak);
    if value == graph.worded(canvas.catalogue, top) {
        return;
    }
    let Span { from_us, to_us } = canvas.scale.viewport.span();
    let from_us = from_us.max(variant.trace.window_start_us);
    let later = &curve[curve.partition_point(|it| it.at_us < from_us)..];
    let mut in_view = later.iter().take_while(|it| it.at_us <= to_us);
    let Some(point) = in_view.find(|it| it.value >= peak - peak / 100) else { return };
    let at = Point { x: canvas.scale.x_px(point.at_us), y: y_px(row, peak, top) };
    let label = canvas.catalogue.format("mark-peak", &[("value", value.into())]);
    let width_px = note_px(&label);
    // A curve falls steeply after its peak, which leaves room there.
    let x = if at.x + width_px <= row.right() { at.x } else { (at.x - width_px).max(row.x) };
    corner_note(
        canvas,
        Point { x, y: (at.y - 6.0).clamp(row.y + 1.0, row.bottom() - 13.0) },
        label,
    );
    let dot =
        Rect { x: (at.x - 2.0).min(row.right() - 4.0), y: at.y - 2.0, width: 4.0, height: 4.0 };
    canvas.shapes.push(Shape::rect(dot, 2.0, Fill::Solid(Role::Ink)));
}

/// The room that [`Canvas::note`] needs.
fn note_px(label: &str) -> f32 {
    NOTE.width_px(label) + 19.0
}

fn corner_note(canvas: &mut Canvas<'_>, Point { x, y }: Point, label: String) {
    if note_px(&label) <= canvas.scale.width_px {
        canvas.note(Rect { x, y, width: note_px(&label), height: 12.0 }, label, Role::Surface);
    }
}

fn y_px(row: Rect, value: u64, top: u64) -> f32 {
    row.bottom() - (value as f32 / top.max(1) as f32).min(1.0) * row.height
}

fn lag_samples(variant: &Variant, lane: LaneId, span: Span) -> impl Iterator<Item = Change<u64>> {
    (0..=SAMPLES).map(move |sample| {
        let at_us = span.from_us + span.length_us() * sample / SAMPLES;
        Change { at_us, value: partition_lag(variant, lane, at_us).unwrap_or(0) }
    })
}

impl Timeline {
    /// A round number above the partition's lag in every variant.
    fn partition_lag_top(&self, partition: TopicPartition) -> u64 {
        if let Some((_, top)) = self.most_partition_lag.get().filter(|it| it.0 == partition) {
            return top;
        }
        let mut most = 0;
        for variant in self.variants() {
            for lane in variant.lane_ids().filter(|&id| variant.lane(id).partition == partition) {
                most = lag_samples(variant, lane, self.run())
                    .fold(most, |most, it| most.max(it.value));
            }
        }
        let top = (most + 1).next_multiple_of(10_u64.pow(most.max(10).ilog10() - 1));
        self.most_partition_lag.set(Some((partition, top)));
        top
    }
}

pub(super) fn draw_paused(canvas: &mut Canvas<'_>, counts: &[Change<u64>], row: Rect, lanes: u64) {
    let outline = outline(counts, true, canvas.scale, row, lanes);
    let label = canvas.catalogue.text("row-paused");
    draw(canvas, &label, outline, row, number(lanes), (Role::Rebalancing, Role::Pause));
}

/// A count, and over it the part of that count that is at work.
pub(super) fn draw_counts(
    canvas: &mut Canvas<'_>,
    label: &str,
    [all, part]: [&[Change<u64>]; 2],
    row: Rect,
    top: u64,
) {
    let [all, part] = [all, part].map(|counts| outline(counts, true, canvas.scale, row, top));
    draw(canvas, label, all, row, number(top), (Role::Track, Role::LagEdge));
    let feet = [row.right(), row.x].map(|x| Point { x, y: row.bottom() });
    let points = part.into_iter().chain(feet).collect();
    canvas.shapes.insert(canvas.shapes.len() - 2, Shape::Polygon { points, fill: Role::Consuming });
}

fn draw(
    canvas: &mut Canvas<'_>,
    label: &str,
    points: Vec<Point>,
    row: Rect,
    top: String,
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
    let at = Point { x: row.x - 4.0, y: row.y + 3.0 };
    canvas.shapes.push(Shape::Text {
        at,
        text: top,
        anchor: Anchor::End,
        font: NOTE,
        fill: Role::MutedInk,
    });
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
    let y_px = |value| y_px(row, value, top);
    let value_at = |at_us| match is_stepped {
        true => change_at(series, at_us).map_or(0, |point| point.value),
        false => interpolated(series, at_us),
    };
    let edge = |x: f32, at_us: Micros| Point { x, y: y_px(value_at(at_us)) };
    let first = series.partition_point(|point| point.at_us <= view.from_us);
    let mut rest =
        &series[first..series.partition_point(|point| point.at_us < view.to_us).max(first)];
    let mut points = vec![edge(row.x, view.from_us)];
    while let Some(start) = rest.first() {
        let end_us = start.at_us + scale.us_per_px() as Micros;
        let column;
        (column, rest) = rest.split_at(rest.partition_point(|point| point.at_us <= end_us));
        let x = scale.x_px(start.at_us);
        let entry_px = if is_stepped { points[points.len() - 1].y } else { y_px(start.value) };
        let highest = column.iter().map(|point| point.value).max().unwrap_or(0);
        let ys = [entry_px, y_px(highest), y_px(column[column.len() - 1].value)];
        points.extend(ys.map(|y| Point { x, y }));
    }
    points.push(edge(row.right(), view.to_us - 1));
    points.dedup();
    points
}
