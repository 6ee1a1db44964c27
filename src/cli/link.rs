//! `groupscope link`: a scenario as an address.

use std::path::{Path, PathBuf};

use groupscope::scenario::Scenario;
use groupscope::scenario::link::{self, View};
use groupscope::text::Catalogue;

use crate::input;
use crate::output::{self, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    #[command(flatten)]
    base: Base,
}

#[derive(clap::Args)]
pub struct Base {
    /// Where the page is served
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    base: String,
}

impl Base {
    pub fn address(&self, fragment: &str) -> String {
        format!("{}#{fragment}", output::safe(self.base.split('#').next().unwrap_or_default()))
    }
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    output::print(&arguments.base.address(&fragment_of(&arguments.file, catalogue)?.1))
}

/// The scenario, and the fragment of its link. One that is given as a link keeps its view.
pub fn fragment_of(file: &Path, catalogue: &Catalogue) -> Result<(Scenario, String), Failure> {
    let loaded = input::scenario(file, catalogue)?;
    let given = file.to_str().and_then(|text| link::decode(text).ok());
    let view = given.map_or_else(View::default, |(_, view)| view);
    let fragment = link::encode(&loaded.scenario, &view)
        .map_err(|problem| input::refused(file, &problem, catalogue))?;
    Ok((loaded.scenario, fragment))
}
