//! The page inside somebody else's: its compact controls, its host, and the snippet that embeds it.

mod controls;
mod dialog;
mod host;
mod opening;

pub use controls::Controls;
pub use dialog::embed_dialog;
pub use host::use_host;
pub use opening::{embedded_state, unfetched_page};
