//! The broker's side of a group.

mod classic;
mod offsets;
mod roster;

pub use classic::Classic as Coordinator;
