//! A run and a viewport turned into shapes: one geometry for the canvas and for SVG.
//!
//! Whatever the length of the run or the number of lanes, a picture has a few shapes for each
//! pixel of a row at most.

mod axis;
mod bands;
mod canvas;
mod cast;
mod chips;
mod consumer_lanes;
mod envelope;
mod graph;
mod group_row;
mod heartbeats;
mod key;
mod lanes;
mod layout;
mod marks;
mod minimap;
mod notices;
mod palette;
mod panel;
mod pods;
mod shape;
mod sheet;
mod svg;
mod sweep;
mod timeline;
mod viewport;

pub use chips::{CHIP_FONT, ChipPlace, place_chips};
pub use graph::Graph;
pub use key::key_of;
pub use layout::{PanelView, Room, RowWindow, Rows};
pub use palette::{Colour, Role, Theme};
pub use panel::Panel;
pub use shape::{Anchor, Fill, Font, Pattern, Picture, Point, Rect, Shape, Stroke};
pub use svg::{elastic, shared_patterns, svg};
pub use sweep::SweepChart;
pub use timeline::Timeline;
pub use viewport::{TimeScale, Viewport};
