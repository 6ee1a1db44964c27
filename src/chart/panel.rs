//! One variant's panel: which rows it has, how tall they are, and what lies under a point.

use super::canvas::{Canvas, instant, placed};
use super::{Point, Rect, Role, Shape, Stroke, Target, TimeScale, Timeline, Viewport};
use super::{axis, bands, graph, group_row, heartbeats, lanes, notices};
use crate::analysis::LaneId;
use crate::scenario::Micros;
use crate::text::Catalogue;

/// A variant with more lanes than this is drawn as an overview.
pub(super) const MOST_LANES: usize = 128;
const GROUP_ROW_PX: f32 = 14.0;
const GAP_PX: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PanelView {
    pub viewport: Viewport,
    pub width_px: f32,
    /// The height to aim for. Rows shrink only as far as they stay legible.
    pub height_px: f32,
}

impl PanelView {
    pub fn new(viewport: Viewport, width_px: f32) -> Self {
        Self { viewport, width_px, height_px: 340.0 }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Panel {
    pub height_px: f32,
    pub shapes: Vec<Shape>,
    pub scale: TimeScale,
    regions: Vec<(Rect, Target)>,
}

impl Panel {
    /// The most particular thing under `point`; `scale` gives its moment.
    pub fn hit(&self, point: Point) -> Option<Target> {
        self.regions.iter().rfind(|(rect, _)| rect.contains(point)).map(|&(_, target)| target)
    }

    pub fn playhead(&self, at_us: Micros) -> Vec<Shape> {
        let x = self.scale.x_px(at_us);
        let (top, bottom) = (Point { x, y: 0.0 }, Point { x, y: self.height_px });
        let line = Shape::line(top, bottom, Stroke::solid(Role::Ink, 1.5));
        self.scale.shows(at_us).then_some(line).into_iter().collect()
    }
}

/// The heights of the rows that can stretch. All panels share them, so that they compare.
struct Heights {
    lane_px: f32,
    heartbeat_px: f32,
    graph_px: f32,
    is_overview: bool,
}

impl Timeline {
    pub fn panel(&self, index: usize, view: &PanelView, catalogue: &Catalogue) -> Panel {
        let (variant, prepared) = (&self.variants()[index], &self.prepared[index]);
        let scale = self.scale(view);
        let (shapes, notes, regions) = (Vec::new(), Vec::new(), Vec::new());
        let mut canvas = Canvas { variant, prepared, catalogue, scale, shapes, notes, regions };
        let heights = self.heights(view);

        let mut y = 0.0;
        for (group, track) in (0..).zip(&variant.trace.groups) {
            let state_row = canvas.row(y, GROUP_ROW_PX);
            group_row::draw(&mut canvas, group, state_row);
            y += GROUP_ROW_PX + GAP_PX;
            if heights.is_overview {
                y = bands::draw(&mut canvas, group, y, heights.lane_px, heights.graph_px);
            } else {
                let ids = (0..track.lanes.len() as u32).map(|index| LaneId { group, index });
                y = lanes::draw(&mut canvas, &ids.collect::<Vec<_>>(), y, heights.lane_px);
            }
            notices::draw(&mut canvas, group, Rect { height: y - state_row.y, ..state_row });
            y += GAP_PX;
        }
        y = heartbeats::draw(&mut canvas, y, heights.heartbeat_px);
        for group in 0..variant.trace.groups.len() as u32 {
            let row = canvas.row(y + GAP_PX, heights.graph_px);
            graph::draw_lag(&mut canvas, group, row, self.most_lag);
            y = row.bottom();
        }

        let height_px = (y + 1.0).ceil();
        let mut shapes = backdrop(&canvas, canvas.row(0.0, y));
        shapes.append(&mut canvas.shapes);
        shapes.append(&mut canvas.notes);
        Panel { height_px, shapes, scale, regions: canvas.regions }
    }

    pub(super) fn is_overview(&self) -> bool {
        self.variants().iter().any(|variant| variant.lane_ids().nth(MOST_LANES).is_some())
    }

    fn heights(&self, view: &PanelView) -> Heights {
        let most = |count: &dyn Fn(&crate::trace::Trace) -> usize| {
            self.variants().iter().map(|variant| count(&variant.trace)).max().unwrap_or(0).max(1)
                as f32
        };
        let is_overview = self.is_overview();
        let lanes = most(&|trace| {
            let counts = trace.groups.iter().map(|group| group.lanes.len());
            counts.map(|count| if is_overview { bands::count(count) } else { count }).sum()
        });
        let groups = most(&|trace| trace.groups.len());
        let heartbeat_rows = most(&heartbeats::rows);
        let graphs = groups * if is_overview { 2.0 } else { 1.0 };

        let heartbeat_px = (view.height_px * 0.11 / heartbeat_rows).clamp(5.0, 11.0).floor();
        let fixed_px = groups * (GROUP_ROW_PX + 2.0 * GAP_PX)
            + graphs * GAP_PX
            + heartbeat_rows * heartbeat_px;
        let free_px = view.height_px - fixed_px - 1.0;
        let least_lane_px = match lanes as usize {
            _ if is_overview => 2.0,
            ..=24 => 12.0,
            25..=64 => 4.0,
            _ => 3.0,
        };
        let least_graph_px = (view.height_px * 0.11).clamp(22.0, 44.0);
        let lane_px =
            ((free_px - graphs * least_graph_px) / lanes).clamp(least_lane_px, 22.0).floor();
        let graph_px = ((free_px - lanes * lane_px) / graphs).clamp(22.0, 64.0).floor();
        Heights { lane_px, heartbeat_px, graph_px, is_overview }
    }
}

/// The lines of the grid, and one for each of the variant's events.
fn backdrop(canvas: &Canvas<'_>, area: Rect) -> Vec<Shape> {
    let grid = axis::ticks(canvas.scale).map(|at_us| (at_us, Stroke::solid(Role::Faint, 1.0)));
    let occasions = &canvas.prepared.occasions;
    let events = placed(occasions, |it| instant(it.span.from_us), canvas.scale, area, 8.0)
        .map(|(index, _)| (occasions[index].span.from_us, Stroke::dashed(Role::Absent)));
    grid.chain(events).map(|(at_us, stroke)| canvas.upright(at_us, area, stroke)).collect()
}
