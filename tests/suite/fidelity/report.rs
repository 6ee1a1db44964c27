//! The generated parts of `docs/fidelity.md`, its tables and the README.

use std::collections::BTreeSet;

use groupscope::scenario::ClientKind;

use super::agreement::{COUNTED, Comparison, MEASURED, Outcome, PAUSED_TIME, PEAK_DELAY, Summary};
use super::library::{Row, rows_where};

const MOST_TAKES_LISTED: usize = 3;

pub fn errors_ppm(rows: &[&Row], measure: usize) -> Summary {
    Summary::of(rows.iter().filter_map(|row| row.comparison.error_ppm(measure)).collect())
}

pub fn headline() -> String {
    format!(
        "Against recordings of Apache Kafka 4.4.0 that were **held out** from work on the model {} \
         Against those that were used to correct it {}",
        verdict(&rows_where(true), "**"),
        verdict(&rows_where(false), ""),
    )
}

fn verdict(rows: &[&Row], emphasis: &str) -> String {
    let takes: usize = rows.iter().map(|row| row.comparison.real.len()).sum();
    let scenarios: BTreeSet<&str> = rows.iter().map(|row| row.scenario).collect();
    let agreeing = rows.iter().filter(|row| row.comparison.disagreements().is_empty()).count();
    let [paused, delay] = [PAUSED_TIME, PEAK_DELAY].map(|measure| {
        let error = errors_ppm(rows, measure);
        format!("{emphasis}{}{emphasis} (worst {})", percent(error.median), percent(error.most))
    });
    format!(
        "({takes} takes of {} scenarios), the median error is {paused} for paused time and \
         {delay} for peak delay. {agreeing} of {} variants agree on every figure.",
        scenarios.len(),
        rows.len(),
    )
}

pub fn clients_table() -> String {
    let mut lines = vec![
        "| Client | Scenarios | Takes | Paused time: median error (worst) | Peak delay | Variants that agree |".to_owned(),
        "|---|---|--:|---|---|---|".to_owned(),
    ];
    for &client in ClientKind::ALL.iter().filter(|client| client.is_modelled()) {
        for (is_held_out, which) in [(true, "held out"), (false, "the others")] {
            let mut rows = rows_where(is_held_out);
            rows.retain(|row| row.client == client);
            let [paused, delay] = [PAUSED_TIME, PEAK_DELAY].map(|measure| {
                let is_telling = rows.iter().any(|row| row.comparison.error_ppm(measure).is_some());
                let error = is_telling.then(|| errors_ppm(&rows, measure));
                error.map_or("none counts".into(), |it| {
                    format!("{} ({})", percent(it.median), percent(it.most))
                })
            });
            let takes: usize = rows.iter().map(|row| row.comparison.real.len()).sum();
            let agreeing =
                rows.iter().filter(|row| row.comparison.disagreements().is_empty()).count();
            let (title, all) = (client.title(), rows.len());
            lines.push(format!(
                "| {title} | {which} | {takes} | {paused} | {delay} | {agreeing} of {all} |"
            ));
        }
    }
    lines.join("\n")
}

pub fn times_table(rows: &[Row]) -> String {
    let titles = ["Longest pause, real", "simulated", "Paused time, real", "simulated", "Error"];
    table(rows, &[&titles[..], &["Disagrees on"]].concat(), |comparison| {
        let mut cells: Vec<String> =
            (0..=PAUSED_TIME).flat_map(|index| measure(comparison, index, seconds)).collect();
        cells.push(comparison.error_ppm(PAUSED_TIME).map(percent).unwrap_or_default());
        cells.push(comparison.disagreements().join(", "));
        cells
    })
}

pub fn delays_table(rows: &[Row]) -> String {
    table(rows, &["Peak delay, real", "simulated", "Error"], |comparison| {
        let mut cells = measure(comparison, PEAK_DELAY, seconds).to_vec();
        cells.push(comparison.error_ppm(PEAK_DELAY).map(percent).unwrap_or_default());
        cells
    })
}

pub fn records_table(rows: &[Row]) -> String {
    table(rows, &MEASURED[PEAK_DELAY + 1..], |comparison| {
        let cell = |index| measure(comparison, index, |records| records.to_string()).join(" / ");
        (PEAK_DELAY + 1..MEASURED.len()).map(cell).collect()
    })
}

pub fn counts_table(rows: &[Row]) -> String {
    table(rows, &COUNTED, |comparison| {
        let cell = |index| {
            [&comparison.real, &comparison.simulated].map(|runs| distinct(runs, index)).join(" / ")
        };
        (0..COUNTED.len()).map(cell).collect()
    })
}

fn table(rows: &[Row], titles: &[&str], cells: impl Fn(&Comparison) -> Vec<String>) -> String {
    let capitalised = titles.iter().map(|title| title[..1].to_uppercase() + &title[1..]);
    let mut lines = vec![
        format!("| Scenario | Variant | {} |", capitalised.collect::<Vec<_>>().join(" | ")),
        "|---".repeat(titles.len() + 2) + "|",
    ];
    for row @ Row { scenario, variant, comparison, .. } in rows {
        let (mark, cells) = (if row.is_held_out() { " ◆" } else { "" }, cells(comparison));
        lines.push(format!("| {scenario}{mark} | {variant} | {} |", cells.join(" | ")));
    }
    lines.join("\n")
}

/// The real values, and the seeds' median and range.
fn measure(comparison: &Comparison, index: usize, show: fn(u64) -> String) -> [String; 2] {
    let mut real: Vec<u64> = comparison.real.iter().map(|run| run.measured[index]).collect();
    real.sort_unstable();
    let mut real: Vec<String> = real.into_iter().map(show).collect();
    let [takes, seeds] = comparison.summaries(index).map(|summary| {
        let [least, median, most] = [summary.least, summary.median, summary.most].map(show);
        if least == most { median } else { format!("{median} ({least}–{most})") }
    });
    if real.len() > MOST_TAKES_LISTED || real.iter().all(|value| *value == real[0]) {
        real = vec![takes];
    }
    let flag = if comparison.is_vague(index) { " ⚑" } else { "" };
    [real.join(", "), format!("{seeds}{flag}")]
}

fn distinct(runs: &[Outcome], index: usize) -> String {
    let values: BTreeSet<&Vec<u64>> = runs.iter().map(|run| &run.counted[index]).collect();
    let show = |value: &Vec<u64>| value.iter().map(u64::to_string).collect::<Vec<_>>().join("+");
    values.into_iter().map(show).collect::<Vec<_>>().join(", ")
}

fn seconds(ms: u64) -> String {
    format!("{:.2}", ms as f64 / 1000.0)
}

fn percent(ppm: u64) -> String {
    format!("{:.1}%", ppm as f64 / 10_000.0)
}
