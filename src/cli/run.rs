//! `groupscope run`: simulates a scenario, and prints its figures as a table or as JSON.

use std::collections::BTreeMap;
use std::path::PathBuf;

use groupscope::analysis::{self, Expansion, Figures, Ownership, Variant};
use groupscope::experiment::{MOST_SEEDS, Ranges, ranges};
use groupscope::scenario::{MILLISECOND, Resolved};
use groupscope::sim;
use groupscope::text::{self, Catalogue, FigureTable};
use groupscope::trace::Trace;
use groupscope::view::{Cursor, Presentation, Run};
use serde::Serialize;

use crate::output::{self, Failure, safe};
use crate::{input, progress};

pub const JSON_VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    /// Print the figures as JSON
    #[arg(long, group = "form")]
    json: bool,
    /// Print the headline and the figures as Markdown
    #[arg(long, group = "form")]
    markdown: bool,
    /// Print the figures as CSV, a row for each variant
    #[arg(long, group = "form")]
    csv: bool,
    /// Add to the JSON who held each partition, and when
    #[arg(long, requires = "json")]
    trace: bool,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run this many seeds in a row, and give each figure's median and 5th to 95th percentile
    #[arg(long, value_name = "N", conflicts_with_all = ["csv", "markdown"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SEEDS)))]
    seeds: Option<u32>,
    /// Say where an expansion moved this record key, and whether its records stayed in order
    #[arg(long, conflicts_with = "form")]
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
    ranges: Option<BTreeMap<&'static str, Percentiles>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ownership: Option<Vec<Ownership<'a>>>,
    /// Only when there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<GroupReport<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expansions: Vec<Expansion<'a>>,
}

#[derive(Serialize)]
pub struct Percentiles {
    p5: u64,
    median: u64,
    p95: u64,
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
    let notes = loaded.placed(analysis::passed_over(&loaded.scenario, &traces));
    input::print_notes(&arguments.file, &notes, catalogue);
    let run = Run::of(&loaded.scenario, &loaded.resolved, Vec::new(), traces);
    let variants = run.variants();
    loaded.scenario.seed = arguments.seed.or(loaded.scenario.seed);
    let sample =
        |seeds| progress::watch(catalogue, async |lab| ranges(lab, &loaded.scenario, seeds).await);
    let ranges = arguments.seeds.map_or(Ok(Vec::new()), sample);
    let ranges = ranges.map_err(|why| Failure::BadInput(text::advice::refusal(catalogue, why)))?;
    if arguments.json {
        return output::print_json(&report(variants, &ranges, arguments.trace));
    }
    let shown =
        Presentation { ranges: &ranges, ..Presentation::new(&run, catalogue, Cursor::default()) };
    if arguments.markdown {
        // Nothing can be selected here, so the sentence is about the whole run.
        let mut contents = shown.contents();
        contents.answer.sentence = text::headline(catalogue, variants);
        return output::print(&text::markdown(catalogue, &contents));
    }
    if arguments.csv {
        return output::print(&text::csv(&shown.contents()));
    }
    let remarks = remarks(variants, arguments.key.as_deref(), catalogue)?;
    let title = loaded.scenario.title.as_deref().map(safe);
    let headline = safe(&text::headline(catalogue, variants));
    let parts = [title, Some(table(&shown)), Some(headline), remarks];
    output::print(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

pub fn simulate(resolved: &Resolved, catalogue: &Catalogue) -> Result<Vec<Trace>, Failure> {
    sim::run(resolved).map_err(|why| Failure::BadInput(text::unplayable(catalogue, why)))
}

pub fn percentiles(ranges: &Ranges) -> BTreeMap<&'static str, Percentiles> {
    let ends = ranges.p5.named().into_iter().zip(ranges.p95.named());
    let named = ranges.median.named().into_iter().zip(ends);
    named
        .map(|((name, median), ((_, p5), (_, p95)))| (name, Percentiles { p5, median, p95 }))
        .collect()
}

fn report<'a>(variants: &'a [Variant], ranges: &[Ranges], with_ownership: bool) -> Report<'a> {
    let reports = variants.iter().enumerate().map(|(index, variant)| {
        let trace = &variant.trace;
        let groups = trace.groups.chunks(1).filter(|_| trace.groups.len() > 1);
        VariantReport {
            name: &variant.trace.name,
            metrics: variant.figures,
            ranges: ranges.get(index).map(percentiles),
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
            _ => safe(&format!("{}: {remark}", variant.trace.name)),
        }));
    }
    match key {
        Some(key) if !is_key_found => {
            Err(Failure::BadInput(catalogue.format("command-unknown-key", &[("key", key.into())])))
        }
        _ => Ok((!lines.is_empty()).then(|| lines.join("\n"))),
    }
}

/// A row for each figure and a column for each variant. Figures that are all 0 are named below.
fn table(shown: &Presentation<'_>) -> String {
    let (catalogue, tallies) = (shown.words, shown.tallies());
    let corner = match shown.seeds() {
        Some(_) => shown.caption(),
        None => {
            let length = text::duration(catalogue, shown.run.duration_us());
            catalogue.format("command-run-length", &[("length", length.into())])
        }
    };
    let figures = FigureTable::of(&tallies);
    let rows = figures.rows.iter().map(|&figure| {
        let cells = tallies.iter().map(|tally| tally.figure(catalogue, figure).cell());
        [tallies[0].figure(catalogue, figure).title].into_iter().chain(cells).collect()
    });
    let names = (0..tallies.len()).map(|panel| safe(&shown.name(panel)));
    let table = output::table([corner].into_iter().chain(names).collect(), rows.collect());
    [table].into_iter().chain(figures.footnote(catalogue)).collect::<Vec<_>>().join("\n")
}
