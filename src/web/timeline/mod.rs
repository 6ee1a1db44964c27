//! The timelines: pictures come from `chart`, and everything that can be pressed is DOM.

mod canvas;
mod gestures;
mod painter;
mod panel;
mod playhead;
mod ruler;
mod stage;

pub use canvas::Canvas;
pub use gestures::{Drag, use_gestures};
pub use playhead::playhead;
pub use stage::Stage;
