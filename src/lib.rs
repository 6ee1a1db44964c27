//! Groupscope simulates Kafka consumer-group rebalances.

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
pub mod text;

#[doc(hidden)]
pub mod chart;
