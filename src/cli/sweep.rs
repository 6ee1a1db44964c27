//! `groupscope sweep`: one input varied.

use std::path::PathBuf;

use groupscope::chart::{self, SweepChart, Theme};
use groupscope::experiment::MOST_SEEDS;
use groupscope::experiment::sweep::{Point, Sweep, USUAL_SEEDS};
use groupscope::scenario::{Figure, Resolved, Scale};
use groupscope::text::{self, Catalogue, Swept};
use serde_json::{Value, json};

use crate::output::{self, Failure, safe};
use crate::run::{JSON_VERSION, percentiles};
use crate::{input, progress};

const WIDTH_PX: f32 = 800.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    /// The input and its values, such as consumers=2,4,8 or consumer.on_assign=0..1s
    #[arg(long, value_name = "PATH=VALUES")]
    vary: String,
    /// The figure to show; by default the first in `expect`, or else peak_delay_ms
    #[arg(long, value_parser = clap::builder::PossibleValuesParser::new(Figure::ALL.iter().map(|it| it.name())), hide_possible_values = true)]
    figure: Option<String>,
    /// How many seeds to play at each value
    #[arg(long, value_name = "N", default_value_t = USUAL_SEEDS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_SEEDS)))]
    seeds: u32,
    /// Print every figure's range at each value as JSON
    #[arg(long, group = "form")]
    json: bool,
    /// Print a chart as SVG
    #[arg(long, group = "form")]
    svg: bool,
}

pub fn run(arguments: &Arguments, words: &Catalogue) -> Result<(), Failure> {
    let loaded = input::scenario(&arguments.file, words)?;
    let scenario = &loaded.scenario;
    let (path, values) = arguments.vary.split_once('=').unwrap_or((&arguments.vary, ""));
    let refused = |message: String| {
        Failure::BadInput(words.format("command-bad-vary", &[("message", message.into())]))
    };
    let sweep =
        &Sweep::read(scenario, path, values).map_err(|why| refused(text::unswept(words, &why)))?;
    let figure = arguments
        .figure
        .as_deref()
        .and_then(Figure::named)
        .unwrap_or_else(|| Sweep::usual_figure(scenario));

    let mut points = Vec::new();
    let played = progress::watch(words, async |lab| {
        sweep.play(lab, scenario, arguments.seeds, |it| points.push(it)).await
    });
    let swept = Swept { words, scenario, sweep, points: &points, figure };
    played.map_err(|why| refused(swept.refusal(why)))?;
    if arguments.json {
        let points: Vec<_> =
            points.iter().map(|it| point(it, sweep.input.scale, &loaded.resolved)).collect();
        return output::print_json(
            &json!({"version": JSON_VERSION, "path": sweep.input.name, "points": points}),
        );
    }
    if arguments.svg {
        return output::print(&chart::svg(
            &SweepChart::sheet(&swept, WIDTH_PX),
            Theme::Light,
            &swept.title(),
        ));
    }
    let findings = swept.findings().iter().map(|it| safe(it)).collect::<Vec<_>>().join("\n");
    let parts = [safe(&swept.title()), table(&swept), findings, safe(&swept.caption())];
    output::print(&parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n"))
}

fn table(swept: &Swept<'_>) -> String {
    let header =
        [swept.sweep.input.name.clone()].into_iter().chain(swept.names()).map(|it| safe(&it));
    let row =
        |point: &Point| [swept.value(point.amount)].into_iter().chain(swept.cells(point)).collect();
    output::table(header.collect(), swept.points.iter().map(row).collect())
}

/// A length of time is in milliseconds.
fn point(point: &Point, scale: Scale, resolved: &Resolved) -> Value {
    let unit = if scale == Scale::Count { 1 } else { 1_000 };
    let value = match point.amount % unit {
        0 => json!(point.amount / unit),
        _ => json!(point.amount as f64 / unit as f64),
    };
    let variants = resolved.plans.iter().zip(&point.ranges).zip(&point.holds).map(
        |((plan, ranges), holds)| {
            let mut variant = json!({"name": plan.name, "ranges": percentiles(ranges)});
            holds.iter().for_each(|&holds| variant["holds"] = holds.into());
            variant
        },
    );
    json!({"value": value, "variants": variants.collect::<Vec<_>>()})
}
