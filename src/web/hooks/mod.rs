//! The page's dealings with the browser. Each hook owns its timers and listeners.

mod address;
mod fold;
mod language;
mod online;
mod playback;
mod recordings;
mod rescue;
mod shortcuts;
mod simulation;
mod single_clicks;
mod size;
mod theme;
mod work;

pub use address::{address, first_state, now_ms, use_address, use_share};
pub use fold::use_fold;
pub use language::use_words;
pub use online::use_retry_online;
pub use playback::use_playback;
pub use recordings::{Recordings, use_recordings};
pub use rescue::use_rescue;
pub use shortcuts::use_shortcuts;
pub use simulation::{simulate, use_simulation};
pub use single_clicks::use_single_clicks;
pub use size::{SizeWatch, use_size_px};
pub use theme::{theme_name, theme_named, use_theme};
pub use work::{Work, use_background, use_background_parts};
