//! A run and a viewport turned into shapes: one geometry for the canvas and for SVG.

mod palette;
mod shape;
mod viewport;

pub use palette::{Colour, Role, Theme};
pub use shape::{Anchor, Fill, Font, Pattern, Point, Rect, Shape, Stroke};
pub use viewport::{TimeScale, Viewport};
