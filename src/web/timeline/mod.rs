//! The timelines: pictures come from `chart`, and everything that can be pressed is DOM.

mod bar_menu;
mod canvas;
mod chip;
mod fit;
mod gestures;
mod key;
mod live;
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
pub use overlays::overlays;
pub use painter::paint;
pub use stage::{Stage, panel_view};
pub use table::table;
pub use tools::view_choices;
