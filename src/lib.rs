//! Groupscope simulates Kafka consumer-group rebalances.
//!
//! ```
//! let report = groupscope::run(
//!     "
//!     topics: [{name: orders, partitions: 6, rate: 60}]
//!     consumers: 3
//!     events: [{at: 30s, kill: c2}]
//!     ",
//! )?;
//! // Nobody knows of the crash until the 45 s session runs out.
//! assert!(report.variants[0].metrics.longest_pause_ms > 40_000);
//! # Ok::<(), groupscope::Error>(())
//! ```
//!
//! The items documented here are the whole API. The hidden modules serve the page and the command,
//! and may change in any release.

mod api;

pub use analysis::Figures;
pub use api::{Error, Report, VariantReport, run};

#[doc(hidden)]
pub mod scenario;

#[doc(hidden)]
pub mod assign;

#[doc(hidden)]
pub mod trace;

#[doc(hidden)]
pub mod sim;

#[doc(hidden)]
pub mod analysis;

#[doc(hidden)]
pub mod experiment;

#[doc(hidden)]
pub mod replay;

#[doc(hidden)]
pub mod import;

#[doc(hidden)]
pub mod logs;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod chart;

#[doc(hidden)]
pub mod lesson;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod single_file;

#[doc(hidden)]
pub mod opening;
