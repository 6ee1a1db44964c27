//! The simulation: stories with known outcomes, and rules that hold for any scenario.

mod budget;
mod clients;
mod fleet;
mod invariants;
mod outcomes;
mod pods;
mod portability;
mod properties;
pub mod random;
mod rules;
mod settled;
mod skipping;
mod standstill;
mod transcripts;
mod why;

pub use properties::cases;

use groupscope::scenario::{Resolved, Scenario};
use groupscope::sim;
use groupscope::trace::Trace;

fn resolve(text: &str) -> Resolved {
    let resolved = Scenario::read(text).and_then(|scenario| scenario.resolve());
    resolved.unwrap_or_else(|problem| panic!("{problem:?} in\n{text}")).0
}

fn play(text: &str) -> Vec<Trace> {
    sim::run(&resolve(text)).unwrap()
}
