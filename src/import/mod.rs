//! Pasted settings and tool output, read into facts and then into a scenario; and settings written
//! back out.

mod export;

pub use export::{Format, export};
