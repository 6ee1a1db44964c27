//! The key: what the fills and marks mean. A panel notes each symbol as it draws it, so the key
//! lists nothing that is out of view.

use super::graph::PROMISE;
use super::heartbeats::cross_shapes;
use super::marks::Mark;
use super::{
    Fill, Graph, Panel, PanelView, Pattern, Picture, Point, Rect, Role, Shape, Stroke, Timeline,
};
use crate::text::Catalogue;

const SWATCH: Rect = Rect { x: 0.0, y: 0.0, width: 20.0, height: 12.0 };

#[derive(Debug, Clone, PartialEq)]
pub struct KeyEntry {
    pub swatch: Picture,
    /// A word or two.
    pub label: String,
    pub meaning: String,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Owner,
    /// Among many lanes.
    PaleOwner,
    /// In an overview, which tells no owners apart.
    Consuming,
    Overlap,
    Rebalancing,
    Pause(Pattern),
    /// Among many lanes, where a pattern would be lost.
    SolidPause(Pattern),
    Share,
    Mark(Mark),
    Traffic,
    Heartbeats,
    Silence,
    Batch,
    Evicted,
    Graph(Graph),
    Promise,
    PodReady,
    PodChanging,
    PodBackOff,
    PodCount,
    Unknown,
    /// In logs, which do not show whether the holder was at work.
    Holder,
}

impl Symbol {
    /// Its place in the key, and the name of its messages. No two entries have one name.
    pub fn listing(self) -> (usize, &'static str) {
        match self {
            Self::Owner | Self::PaleOwner => (0, "key-consuming"),
            Self::Consuming => (0, "key-consuming-overview"),
            Self::Overlap => (1, "key-overlap"),
            Self::Rebalancing => (2, "key-rebalancing"),
            Self::Share => (3, "key-share"),
            Self::SolidPause(Pattern::Rebalance | Pattern::Callback) => {
                (3, "key-rebalance-or-callback")
            }
            Self::Pause(Pattern::Rebalance) => (3, "key-rebalance"),
            Self::Pause(Pattern::Callback) => (4, "key-callback"),
            Self::Pause(Pattern::Absent) | Self::SolidPause(Pattern::Absent) => (5, "key-absent"),
            Self::Pause(Pattern::Unclaimed) | Self::SolidPause(Pattern::Unclaimed) => {
                (6, "key-unclaimed")
            }
            Self::Mark(mark) => (7, mark.key()),
            Self::Traffic => (8, "key-traffic"),
            Self::Heartbeats => (9, "key-heartbeats"),
            Self::Silence => (10, "key-silence"),
            Self::Batch => (11, "key-batch"),
            Self::Evicted => (12, "key-evicted"),
            Self::Graph(Graph::Delay) => (13, "key-delay"),
            Self::Graph(Graph::Lag) => (13, "key-lag"),
            Self::Promise => (14, "key-promise"),
            Self::PodReady => (15, "key-pod-ready"),
            Self::PodChanging => (16, "key-pod-starting"),
            Self::PodBackOff => (17, "key-pod-back-off"),
            Self::PodCount => (18, "key-pod-count"),
            Self::Holder => (0, "key-holder"),
            Self::Unknown => (19, "key-unknown"),
        }
    }

    fn shapes(self) -> Vec<Shape> {
        let solid = |role| Shape::rect(SWATCH, 3.0, Fill::Solid(role));
        let thin = |fill| vec![Shape::rect(Rect { y: 3.0, height: 6.0, ..SWATCH }, 1.0, fill)];
        let level = |x| Point { x, y: 6.5 };
        match self {
            Self::Owner | Self::Holder => vec![solid(Role::Consumer(0))],
            Self::PaleOwner => vec![solid(Role::ConsumerWash(0))],
            Self::Consuming => vec![solid(Role::Consuming)],
            Self::Overlap => {
                let lower = Rect { y: SWATCH.height / 2.0, height: SWATCH.height / 2.0, ..SWATCH };
                vec![
                    solid(Role::Consumer(0)),
                    Shape::rect(lower, 2.0, Fill::Solid(Role::Consumer(1))),
                ]
            }
            Self::Rebalancing => vec![solid(Role::Rebalancing)],
            Self::Pause(pattern) => vec![Shape::rect(SWATCH, 3.0, Fill::Pattern(pattern))],
            Self::SolidPause(pattern) => vec![solid(Role::Share(pattern, 4))],
            Self::Share => {
                let shade = |quarters: u8| {
                    let width = SWATCH.width / 4.0;
                    let rect = Rect { x: f32::from(quarters - 1) * width, width, ..SWATCH };
                    Shape::rect(rect, 0.0, Fill::Solid(Role::Share(Pattern::Rebalance, quarters)))
                };
                (1..=4).map(shade).collect()
            }
            Self::Mark(mark) => mark.shapes(SWATCH.middle(), 5.0).to_vec(),
            Self::Unknown => vec![super::lanes::unknown_shape(SWATCH)],
            Self::Traffic => vec![solid(Role::Lag)],
            Self::Heartbeats => {
                let centres = [3.0, 10.0, 17.0].map(level).to_vec();
                vec![Shape::Dots { centres, radius: 1.8, fill: Role::Consumer(0) }]
            }
            Self::Silence => {
                let line = Shape::line(level(0.0), level(14.0), Stroke::dashed(Role::Consumer(0)));
                [line].into_iter().chain(cross_shapes(level(16.0), Role::Consumer(0))).collect()
            }
            Self::Batch => {
                let bar = Rect { y: 2.0, height: 8.0, ..SWATCH };
                vec![Shape::rect(bar, 1.0, Fill::Solid(Role::ConsumerWash(0)))]
            }
            Self::Evicted => cross_shapes(SWATCH.middle(), Role::Pause).to_vec(),
            Self::Graph(_) => {
                let hill = [(0.0, 11.0), (13.0, 1.0), (20.0, 11.0)].map(|(x, y)| Point { x, y });
                let stroke = Stroke::solid(Role::LagEdge, 1.0);
                vec![
                    Shape::Polygon { points: hill.to_vec(), fill: Role::Lag },
                    Shape::Line { points: hill.to_vec(), stroke },
                ]
            }
            Self::PodReady => thin(Fill::Solid(Role::Consumer(0))),
            Self::PodChanging => thin(Fill::Solid(Role::ConsumerWash(0))),
            Self::PodBackOff => thin(Fill::Pattern(Pattern::Absent)),
            Self::PodCount => vec![
                solid(Role::Track),
                Shape::rect(
                    Rect { y: 5.0, height: 7.0, ..SWATCH },
                    0.0,
                    Fill::Solid(Role::Consuming),
                ),
            ],
            Self::Promise => vec![Shape::line(level(0.0), level(SWATCH.width), PROMISE)],
        }
    }
}

/// What any of these panels shows.
pub fn key_of<'a>(panels: impl Iterator<Item = &'a Panel>, catalogue: &Catalogue) -> Vec<KeyEntry> {
    let mut symbols: Vec<Symbol> = Vec::new();
    for &symbol in panels.flat_map(|panel| &panel.symbols) {
        let place = symbols.partition_point(|known| known.listing() < symbol.listing());
        if symbols.get(place).is_none_or(|known| known.listing() != symbol.listing()) {
            symbols.insert(place, symbol);
        }
    }
    let entry = |symbol: Symbol| {
        let (name, shapes) = (symbol.listing().1, symbol.shapes());
        KeyEntry {
            swatch: Picture { width_px: SWATCH.width, height_px: SWATCH.height, shapes },
            label: catalogue.text(&format!("{name}-short")),
            meaning: catalogue.text(name),
        }
    };
    symbols.into_iter().map(entry).collect()
}

impl Timeline {
    pub fn key_for(&self, view: &PanelView, catalogue: &Catalogue) -> Vec<KeyEntry> {
        let panels: Vec<_> =
            (0..self.variants().len()).map(|index| self.panel(index, view, catalogue)).collect();
        key_of(panels.iter(), catalogue)
    }
}
