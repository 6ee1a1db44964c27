//! Which rows the panels show, and how tall they are. All panels share these, so that they compare.

use std::ops::Range;

use super::{Graph, Timeline, Viewport, bands, heartbeats};
use crate::scenario::TopicPartition;
use crate::trace::Trace;

/// With more lanes than this, a panel shows an overview or a window of them.
const MOST_LANES: usize = 128;
const WINDOW_ROWS: u32 = 24;
pub(super) const GROUP_ROW_PX: f32 = 13.0;
pub(super) const GAP_PX: f32 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PanelView {
    pub viewport: Viewport,
    pub width_px: f32,
    /// The height to aim for.
    pub height_px: f32,
    pub room: Room,
    pub rows: Rows,
    /// Shows a window of lanes from this one on, at full height, in place of all.
    pub first_row: Option<u32>,
    pub graph: Graph,
    /// Graphs this partition in place of the whole group.
    pub graph_of: Option<TopicPartition>,
}

impl PanelView {
    pub fn new(viewport: Viewport, width_px: f32) -> Self {
        Self {
            viewport,
            width_px,
            height_px: 340.0,
            room: Room::Ample,
            rows: Rows::Partitions,
            first_row: None,
            graph: Graph::default(),
            graph_of: None,
        }
    }
}

/// What a panel gives up to keep to its height.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    /// Nothing: rows shrink only as far as they stay legible.
    Ample,
    /// The words on its lanes.
    Tight,
    /// Its heartbeats and its graph as well.
    Cramped,
}

/// What has a lane.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Rows {
    #[default]
    Partitions,
    Consumers,
}

/// The `count` lanes from `first` on, of `total`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RowWindow {
    pub first: u32,
    pub count: u32,
    pub total: u32,
}

pub(super) struct Layout {
    pub lane_px: f32,
    pub heartbeat_px: f32,
    pub graph_px: f32,
    pub is_overview: bool,
    /// So many single lanes that owners are drawn pale, and pauses solid, or the pauses would drown.
    pub is_dense: bool,
    window: Option<RowWindow>,
}

impl Layout {
    /// Which of so many lanes are shown.
    pub fn shown(&self, lanes: usize) -> Range<u32> {
        shown(self.window, lanes)
    }
}

fn shown(window: Option<RowWindow>, lanes: usize) -> Range<u32> {
    let lanes = lanes as u32;
    window.map_or(0..lanes, |it| it.first.min(lanes)..(it.first + it.count).min(lanes))
}

impl Timeline {
    /// `None` while every lane is shown, be it in an overview.
    pub fn window(&self, view: &PanelView) -> Option<RowWindow> {
        let total = self.most(&|trace| match view.rows {
            Rows::Partitions => trace.groups.iter().map(|it| it.lanes.len()).max().unwrap_or(0),
            Rows::Consumers => trace.consumers.len(),
        });
        // An overview has no way to show what logs leave unknown.
        let has_logs = self.variants().iter().any(|it| it.trace.is_logged());
        let is_forced = (view.rows == Rows::Consumers || has_logs) && total > MOST_LANES;
        let first = view.first_row.or(is_forced.then_some(0))?;
        let last_first = (total as u32).checked_sub(WINDOW_ROWS).filter(|&last| last > 0)?;
        Some(RowWindow { first: first.min(last_first), count: WINDOW_ROWS, total: total as u32 })
    }

    fn is_overview(&self, view: &PanelView) -> bool {
        view.rows == Rows::Partitions
            && self.window(view).is_none()
            && self.most(&|trace| trace.groups.iter().map(|it| it.lanes.len()).sum()) > MOST_LANES
    }

    fn most(&self, count: &dyn Fn(&Trace) -> usize) -> usize {
        self.variants().iter().map(|variant| count(&variant.trace)).max().unwrap_or(0)
    }

    pub(super) fn layout(&self, view: &PanelView) -> Layout {
        let most = |count: &dyn Fn(&Trace) -> usize| self.most(count).max(1) as f32;
        let (is_overview, window) = (self.is_overview(view), self.window(view));
        let lanes = most(&|trace| {
            let counts = trace.groups.iter().map(|group| group.lanes.len());
            match view.rows {
                Rows::Consumers => shown(window, trace.consumers.len()).len(),
                Rows::Partitions if is_overview => counts.map(bands::count).sum(),
                Rows::Partitions => counts.map(|count| shown(window, count).len()).sum(),
            }
        });
        let groups = most(&|trace| trace.groups.len());
        let extras = if view.room == Room::Cramped { 0.0 } else { 1.0 };
        let graphs = extras * groups * if is_overview { 2.0 } else { 1.0 };

        let heartbeat_rows = most(&heartbeats::rows);
        let heartbeat_px =
            ((view.height_px - 130.0) * 0.2 / heartbeat_rows).clamp(3.0, 11.0).floor();
        let heartbeats_px = most(&|trace| heartbeats::height_px(trace, heartbeat_px) as usize);
        let fixed_px =
            groups * (GROUP_ROW_PX + 2.0 * GAP_PX) + graphs * GAP_PX + extras * heartbeats_px;
        let pods_px = self.pod_rows().map(|it| it.height_px()).fold(0.0, f32::max);
        let free_px = view.height_px - fixed_px - pods_px - 1.0;
        let least_lane_px = match lanes as u32 {
            _ if is_overview => 2.0,
            _ if window.is_some() => 12.0,
            _ if view.room != Room::Ample => 2.0,
            ..=WINDOW_ROWS => (120.0 / lanes).clamp(6.0, 10.0),
            25..=64 => 4.0,
            _ => 3.0,
        };
        let least_graph_px = (view.height_px * 0.11).clamp(20.0, 44.0);
        let lane_px =
            ((free_px - graphs * least_graph_px) / lanes).clamp(least_lane_px, 22.0).floor();
        let graph_px =
            extras * ((free_px - lanes * lane_px) / graphs.max(1.0)).clamp(20.0, 64.0).floor();
        let is_dense = !is_overview && window.is_none() && lanes > WINDOW_ROWS as f32;
        Layout { lane_px, heartbeat_px, graph_px, is_overview, is_dense, window }
    }
}
