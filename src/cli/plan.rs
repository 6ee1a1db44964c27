//! `groupscope plan`: a scenario with everything resolved, for the real-Kafka rig. It is hidden,
//! and its output may change in any release.

use std::path::PathBuf;

use groupscope::text::Catalogue;

use crate::input;
use crate::output::{self, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    output::print_json(&input::scenario(&arguments.file, catalogue)?.resolved)
}
