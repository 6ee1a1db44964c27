//! One variant's panel: its rows from the top down, and what lies under a point.

use super::canvas::{Canvas, instant, placed};
use super::key::Symbol;
use super::layout::{GAP_PX, GROUP_ROW_PX};
use super::{PanelView, Point, Rect, Role, Room, Rows, Shape, Stroke, TimeScale, Timeline};
use super::{axis, bands, consumer_lanes, group_row, heartbeats, lanes, notices};
use crate::analysis::{Target, Variant, span_of};
use crate::scenario::ConsumerId;
use crate::text::Catalogue;

#[derive(Debug, Clone, PartialEq)]
pub struct Panel {
    pub height_px: f32,
    pub shapes: Vec<Shape>,
    pub scale: TimeScale,
    regions: Vec<(Rect, Target)>,
    bars: Vec<(Rect, ConsumerId)>,
    pub(super) symbols: Vec<Symbol>,
}

impl Panel {
    /// The most particular thing under `point`; `scale` gives its moment.
    pub fn hit(&self, point: Point) -> Option<Target> {
        self.regions.iter().rfind(|(rect, _)| rect.contains(point)).map(|&(_, target)| target)
    }

    /// The consumer whose bar or row is under `point`, unless something more particular is.
    pub fn consumer_at(&self, point: Point) -> Option<ConsumerId> {
        match self.hit(point)? {
            Target::Consumer(consumer) => Some(consumer).filter(|_| point.x >= self.scale.left_px),
            Target::Lane(_) => self.bars.iter().rfind(|bar| bar.0.contains(point)).map(|bar| bar.1),
            _ => None,
        }
    }

    /// A frame around `target`, if it is in view. `variant` is the one that this panel shows.
    pub fn outline(&self, variant: &Variant, target: Target) -> Vec<Shape> {
        let target = match (target, span_of(variant, target)) {
            (Target::Pause { lane, .. }, Some(span)) => Target::Pause { lane, at_us: span.from_us },
            _ => target,
        };
        let mut rects =
            self.regions.iter().filter(|region| region.1 == target).map(|region| region.0);
        let Some(first) = rects.next() else { return Vec::new() };
        let right_px = rects
            .filter(|rect| rect.y == first.y)
            .fold(first.right(), |most, rect| most.max(rect.right()));
        // Kept off the edges, where half of the stroke would be cut away.
        let (x, y) = (first.x.max(1.0), first.y.max(1.0));
        let rect = Rect { x, y, width: right_px - x, height: first.bottom() - y };
        let radius = (rect.width.min(rect.height) / 2.0).min(3.0);
        // A heavy frame would hide a consumer's thin row of heartbeats, and those beside it.
        let is_thin = matches!(target, Target::Consumer(_)) && rect.height < 8.0;
        let (halo_px, line_px) = if is_thin { (0.5, 0.5) } else { (4.0, 2.0) };
        [Stroke::solid(Role::Surface, halo_px), Stroke::solid(Role::Ink, line_px)]
            .map(|stroke| Shape::Outline { rect, radius, stroke })
            .to_vec()
    }
}

impl Timeline {
    pub fn panel(&self, index: usize, view: &PanelView, catalogue: &Catalogue) -> Panel {
        let (variant, prepared) = (&self.variants()[index], &self.prepared[index]);
        // Logs show who held a partition, but not what a consumer was doing.
        let is_logged = variant.trace.is_logged();
        let rows = if is_logged { Rows::Partitions } else { view.rows };
        let (scale, layout) = (self.scale(view), self.layout(&PanelView { rows, ..*view }));
        let mut canvas = Canvas {
            variant,
            prepared,
            catalogue,
            scale,
            is_dense: layout.is_dense,
            shapes: Vec::new(),
            notes: Vec::new(),
            regions: Vec::new(),
            bars: Vec::new(),
            symbols: Vec::new(),
        };

        let mut y = 0.0;
        if let Some(pods) = &prepared.pods {
            pods.draw(&mut canvas, self.pod_rows().map(|it| it.most_alive()).max().unwrap_or(0));
            y = pods.height_px();
        }
        for (group, track) in (0..).zip(&variant.trace.groups) {
            let state_row = canvas.row(y, GROUP_ROW_PX);
            group_row::draw(&mut canvas, group, state_row);
            y += GROUP_ROW_PX + GAP_PX;
            if layout.is_overview {
                y = bands::draw(&mut canvas, group, y, layout.lane_px, layout.graph_px) + GAP_PX;
            } else if rows == Rows::Partitions {
                y = lanes::draw(
                    &mut canvas,
                    group,
                    layout.shown(track.lanes.len()),
                    y,
                    layout.lane_px,
                ) + GAP_PX;
            }
            notices::draw(
                &mut canvas,
                group,
                Rect { height: y - GAP_PX - state_row.y, ..state_row },
            );
        }
        if rows == Rows::Consumers {
            let consumers = layout.shown(variant.trace.consumers.len());
            y = consumer_lanes::draw(&mut canvas, consumers, y, layout.lane_px) + GAP_PX;
        }
        if view.room != Room::Cramped {
            y = heartbeats::draw(&mut canvas, y, layout.heartbeat_px);
        }
        if view.room != Room::Cramped && !is_logged {
            for group in 0..variant.trace.groups.len() as u32 {
                let row = canvas.row(y + GAP_PX, layout.graph_px);
                self.draw_graph(&mut canvas, view, group, row);
                y = row.bottom();
            }
            canvas.shows(Symbol::Graph(view.graph));
            if view.graph.promise(variant).is_some() {
                canvas.shows(Symbol::Promise);
            }
        }

        let height_px = (y + 1.0).ceil();
        let mut shapes = backdrop(&canvas, canvas.row(0.0, y));
        shapes.append(&mut canvas.shapes);
        shapes.append(&mut canvas.notes);
        let Canvas { regions, bars, symbols, .. } = canvas;
        Panel { height_px, shapes, scale, regions, bars, symbols }
    }
}

/// The lines of the grid, and one for each of the variant's events.
fn backdrop(canvas: &Canvas<'_>, area: Rect) -> Vec<Shape> {
    let grid = axis::ticks(canvas.scale, canvas.variant.trace.time_of_day_us())
        .map(|at_us| (at_us, Stroke::solid(Role::Faint, 1.0)));
    let played_events = &canvas.prepared.played_events;
    let events = placed(played_events, |it| instant(it.span.from_us), canvas.scale, area, 8.0)
        .map(|(index, _)| (played_events[index].span.from_us, Stroke::dashed(Role::Absent)));
    grid.chain(events).map(|(at_us, stroke)| canvas.upright(at_us, area, stroke)).collect()
}
