//! The timelines: pictures come from `chart`, and everything that can be pressed is DOM.

mod canvas;
mod chip;
mod gestures;
mod key;
mod overlays;
mod painter;
mod panel;
mod plot;
mod ruler;
mod stage;
mod table;
mod tools;

pub use canvas::Canvas;
pub use gestures::{Surface, use_gestures};
pub use key::Key;
pub use overlays::overlays;
pub use painter::paint;
pub use stage::{Stage, panel_view};
