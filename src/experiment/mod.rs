//! Conclusions that take many runs: ranges over seeds, checks of `expect`, sweeps and advice.
//!
//! Each is a plain `async fn` that hands rounds of independent [`Order`]s to a [`Lab`]. What it
//! concludes never depends on how many runs were played at once.

pub mod advice;
pub mod check;
pub mod job;
mod lab;
mod order;
mod ranges;
pub mod sweep;
mod trials;

#[cfg(not(target_arch = "wasm32"))]
pub use lab::Threads;
pub use lab::{Inline, Lab, Pool, finish, time_left_us};
pub use order::{Order, Outcome, Played, Refusal, Summary};
pub use ranges::{MOST_SEEDS, Ranges, ranges};
pub use trials::{HICCUP_US, Trial};
