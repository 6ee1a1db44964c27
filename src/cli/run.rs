//! `groupscope run`: simulates a scenario, and prints its figures as a table or as JSON.

use std::path::PathBuf;

use comfy_table::{CellAlignment, Table, presets};
use groupscope::analysis::{self, Figures, Ownership, Variant};
use groupscope::scenario::{MILLISECOND, Resolved};
use groupscope::sim;
use groupscope::text::{self, Catalogue};
use groupscope::trace::Trace;
use serde::Serialize;

use crate::input;
use crate::output::{self, Failure, safe};

const JSON_VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Add to the JSON who held each partition, and when
    #[arg(long, requires = "json")]
    trace: bool,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Report<'a> {
    version: u32,
    duration_ms: u64,
    variants: Vec<VariantReport<'a>>,
}

#[derive(Serialize)]
struct VariantReport<'a> {
    name: &'a str,
    metrics: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    ownership: Option<Vec<Ownership<'a>>>,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut loaded = input::scenario(&arguments.file, catalogue)?;
    for plan in &mut loaded.resolved.plans {
        plan.seed = arguments.seed.unwrap_or(plan.seed);
    }
    let traces = simulate(&loaded.resolved, catalogue)?;
    if arguments.json {
        return output::print_json(&report(&loaded.resolved, &traces, arguments.trace));
    }
    let variants = Variant::all(&loaded.resolved, traces);
    let title = loaded.scenario.title.as_deref().map(safe);
    let headline = safe(&text::headline(catalogue, &variants));
    let parts = [title, Some(table(&variants, catalogue)), Some(headline)];
    output::print(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

pub fn simulate(resolved: &Resolved, catalogue: &Catalogue) -> Result<Vec<Trace>, Failure> {
    sim::run(resolved).map_err(|excess| Failure::BadInput(text::too_much_work(catalogue, excess)))
}

fn report<'a>(resolved: &'a Resolved, traces: &'a [Trace], with_ownership: bool) -> Report<'a> {
    let variants = resolved.plans.iter().zip(traces).map(|(plan, trace)| VariantReport {
        name: &plan.name,
        metrics: Figures::of(trace),
        ownership: with_ownership.then(|| analysis::ownership(trace)),
    });
    Report {
        version: JSON_VERSION,
        duration_ms: traces[0].duration_us / MILLISECOND,
        variants: variants.collect(),
    }
}

/// A row for each figure and a column for each variant.
fn table(variants: &[Variant], catalogue: &Catalogue) -> String {
    let length = text::duration(catalogue, variants[0].trace.duration_us);
    let corner = catalogue.format("command-run-length", &[("length", length.into())]);
    let columns: Vec<_> = variants.iter().map(|it| text::figures(catalogue, &it.figures)).collect();

    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header([corner].into_iter().chain(variants.iter().map(|it| safe(&it.plan.name))));
    for (row, figure) in columns[0].iter().enumerate() {
        let values = columns.iter().map(|column| &column[row].value);
        table.add_row([&figure.title].into_iter().chain(values));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 3 }, 0));
        column.set_cell_alignment(if index == 0 {
            CellAlignment::Left
        } else {
            CellAlignment::Right
        });
    }
    table.trim_fmt()
}
