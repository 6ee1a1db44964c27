//! `groupscope run`: simulates a scenario, and prints its figures as a table or as JSON.

use std::path::PathBuf;

use comfy_table::{CellAlignment, Table, presets};
use groupscope::analysis::{self, Expansion, Figures, Ownership, Variant};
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
    /// Say where an expansion moved this record key, and whether its records stayed in order
    #[arg(long, conflicts_with = "json")]
    key: Option<String>,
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
    /// Only when there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<GroupReport<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expansions: Vec<Expansion<'a>>,
}

#[derive(Serialize)]
struct GroupReport<'a> {
    name: &'a str,
    metrics: Figures,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut loaded = input::scenario(&arguments.file, catalogue)?;
    for plan in &mut loaded.resolved.plans {
        plan.seed = arguments.seed.unwrap_or(plan.seed);
    }
    let traces = simulate(&loaded.resolved, catalogue)?;
    let variants = Variant::all(&loaded.resolved, traces);
    if arguments.json {
        return output::print_json(&report(&variants, arguments.trace));
    }
    let remarks = remarks(&variants, arguments.key.as_deref(), catalogue)?;
    let title = loaded.scenario.title.as_deref().map(safe);
    let headline = safe(&text::headline(catalogue, &variants));
    let parts = [title, Some(table(&variants, catalogue)), Some(headline), remarks];
    output::print(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

pub fn simulate(resolved: &Resolved, catalogue: &Catalogue) -> Result<Vec<Trace>, Failure> {
    sim::run(resolved).map_err(|excess| Failure::BadInput(text::too_much_work(catalogue, excess)))
}

fn report(variants: &[Variant], with_ownership: bool) -> Report<'_> {
    let reports = variants.iter().map(|variant| {
        let trace = &variant.trace;
        let groups = trace.groups.chunks(1).filter(|_| trace.groups.len() > 1);
        VariantReport {
            name: &variant.plan.name,
            metrics: variant.figures,
            ownership: with_ownership.then(|| analysis::ownership(trace)),
            groups: groups
                .map(|one| GroupReport {
                    name: &one[0].name,
                    metrics: Figures::of_groups(trace, one),
                })
                .collect(),
            expansions: analysis::expansions(variant),
        }
    });
    Report {
        version: JSON_VERSION,
        duration_ms: variants[0].trace.duration_us / MILLISECOND,
        variants: reports.collect(),
    }
}

/// A line for each, under the name of its variant.
fn remarks(
    variants: &[Variant],
    key: Option<&str>,
    catalogue: &Catalogue,
) -> Result<Option<String>, Failure> {
    let mut lines = Vec::new();
    let mut is_key_found = false;
    for variant in variants {
        let mut remarks = text::remarks(catalogue, variant);
        for expansion in &analysis::expansions(variant) {
            if let Some(found) = expansion.keys.iter().find(|it| Some(it.key) == key) {
                remarks.push(text::key_move(catalogue, expansion, found));
                is_key_found = true;
            }
        }
        lines.extend(remarks.iter().map(|remark| match variants.len() {
            1 => safe(remark),
            _ => safe(&format!("{}: {remark}", variant.plan.name)),
        }));
    }
    match key {
        Some(key) if !is_key_found => {
            Err(Failure::BadInput(catalogue.format("command-unknown-key", &[("key", key.into())])))
        }
        _ => Ok((!lines.is_empty()).then(|| lines.join("\n"))),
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
