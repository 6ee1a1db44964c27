//! `groupscope advise`: what is wrong with a group, and settings that did better in trials.

use std::collections::BTreeMap;
use std::path::PathBuf;

use groupscope::analysis::{Finding, Variant, diagnose};
use groupscope::experiment::advice::{Advice, Suggestion, advise};
use groupscope::scenario::{Figures, Loaded, MILLISECOND, Plan, SettingChange};
use groupscope::text::snippet::{Destination, Format, snippet};
use groupscope::text::{self, Catalogue, advice};
use serde_json::{Value, json};

use crate::output::{self, Failure, block};
use crate::{input, progress, run};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scenario in YAML or JSON, - for standard input, or a share link
    file: PathBuf,
    /// The variant whose settings are the current ones [default: the first]
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// Give the findings, and search for no settings
    #[arg(long)]
    findings_only: bool,
    /// How the changes are written out [default: as is usual for the scenario's client]
    #[arg(long, value_parser = Format::WORDS)]
    format: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue) -> Result<(), Failure> {
    let mut loaded = input::scenario(&arguments.file, catalogue)?;
    let index = variant_index(&loaded, arguments.variant.as_deref(), catalogue)?;
    let name = loaded.resolved.plans[index].name.clone();
    let to = destination(&loaded.resolved.plans[index], arguments.format.as_deref(), catalogue)?;
    let advice = match arguments.findings_only {
        true => None,
        false => {
            let advice = progress::watch(catalogue, async |lab| {
                advise(lab, &loaded.scenario, &loaded.resolved, index).await
            });
            Some(advice.map_err(|why| Failure::BadInput(advice::no_advice(catalogue, why)))?)
        }
    };
    let findings = match &advice {
        Some(advice) => advice.findings.clone(),
        None => {
            loaded.resolved.plans = vec![loaded.resolved.plans.swap_remove(index)];
            let traces = run::simulate(&loaded.resolved, catalogue)?;
            diagnose(&Variant::all(&loaded.resolved, traces)[0])
        }
    };

    if arguments.json {
        let mut report = advice.map_or(json!({}), |advice| advice_json(&advice, to, catalogue));
        (report["version"], report["variant"]) = (run::JSON_VERSION.into(), name.into());
        report["findings"] = findings_json(&findings, catalogue);
        return output::print_json(&report);
    }
    let mut parts = vec![catalogue.text(if findings.is_empty() {
        "findings-none"
    } else {
        "findings-heading"
    })];
    parts.extend(findings.iter().map(|finding| finding_lines(finding, &findings, catalogue)));
    parts.extend(advice.iter().flat_map(|advice| advice_parts(advice, &name, to, catalogue)));
    output::print(&parts.join("\n\n"))
}

fn variant_index(
    loaded: &Loaded,
    name: Option<&str>,
    catalogue: &Catalogue,
) -> Result<usize, Failure> {
    let Some(name) = name else { return Ok(0) };
    let names: Vec<_> = loaded.resolved.plans.iter().map(|plan| plan.name.as_str()).collect();
    names.iter().position(|known| *known == name).ok_or_else(|| {
        let arguments = [("name", name.into()), ("names", names.join(", ").into())];
        Failure::BadInput(catalogue.format("command-unknown-variant", &arguments))
    })
}

fn destination(
    plan: &Plan,
    word: Option<&str>,
    catalogue: &Catalogue,
) -> Result<Destination, Failure> {
    let all = Destination::all(&plan.clients(), plan.release);
    let chosen = all.iter().find(|it| word.is_none_or(|word| word == it.format.word()));
    chosen.copied().ok_or_else(|| {
        let suits = |word: &&str| all.iter().any(|it| it.format.word() == *word);
        let words: Vec<_> = Format::WORDS.into_iter().filter(suits).collect();
        let arguments = [
            ("format", word.unwrap_or_default().into()),
            ("client", all[0].client.title().into()),
            ("formats", words.join(", ").into()),
        ];
        Failure::BadInput(catalogue.format("command-unsuited-format", &arguments))
    })
}

fn finding_lines(finding: &Finding, all: &[Finding], catalogue: &Catalogue) -> String {
    let words = text::finding(catalogue, finding);
    let mut place = text::clock(finding.at_us, 0);
    if all.iter().any(|other| other.group != finding.group) {
        place = format!(
            "{place}, {}",
            catalogue.format("findings-in-group", &[("name", (&finding.group).into())])
        );
    }
    let lines = [words.cost, words.evidence, words.remedy].into_iter().filter(|it| !it.is_empty());
    block(&format!("* {} ({place})", words.title), lines)
}

fn advice_parts(
    advice: &Advice,
    name: &str,
    to: Destination,
    catalogue: &Catalogue,
) -> Vec<String> {
    let title = catalogue.format("advice-title", &[("name", name.into())]);
    let mut parts =
        vec![block(&title, [advice::method(catalogue, advice)]), table(advice, catalogue)];
    parts.extend(advice::nothing_offered(catalogue, advice));
    for (number, suggestion) in (1..).zip(&advice.suggestions) {
        let heading = advice::heading(catalogue, number, suggestion);
        parts.push(block(&heading, suggestion_lines(suggestion, to, catalogue)));
    }
    parts
}

fn suggestion_lines(
    suggestion: &Suggestion,
    to: Destination,
    catalogue: &Catalogue,
) -> Vec<String> {
    let change = |it: &SettingChange| {
        let (name, values) = advice::setting_change(catalogue, it, suggestion.client());
        format!("{name}: {values}")
    };
    let mut lines: Vec<_> = suggestion.changes.iter().map(change).collect();
    let mut section = |key: &str, items: Vec<String>, otherwise: Option<&str>| {
        let otherwise = otherwise.filter(|_| items.is_empty()).map(|key| catalogue.text(key));
        if !items.is_empty() || otherwise.is_some() {
            lines.push(catalogue.text(key));
            lines.extend(items.into_iter().chain(otherwise).map(|item| format!("  {item}")));
        }
    };
    section("advice-gains", advice::gains(catalogue, suggestion), None);
    section(
        "advice-costs",
        advice::differences(catalogue, &suggestion.costs),
        Some("advice-no-costs"),
    );
    section("advice-steps", advice::steps(catalogue, suggestion), Some("advice-one-deploy"));
    section("advice-remaining", advice::remaining(catalogue, suggestion), None);
    section(
        "command-snippet",
        snippet(catalogue, &suggestion.changes, to).lines().map(str::to_owned).collect(),
        None,
    );
    lines
}

fn table(advice: &Advice, catalogue: &Catalogue) -> String {
    let options = (1..=advice.suggestions.len())
        .map(|number| catalogue.format("advice-option", &[("number", number.into())]));
    let header =
        [String::new(), catalogue.text("advice-current")].into_iter().chain(options).collect();
    let rows = advice.rows().map(|(trial, measure, amounts)| {
        let arguments = [
            ("trial", advice::trial(catalogue, trial).into()),
            ("list", advice::measure(catalogue, measure).into()),
        ];
        let values = amounts.into_iter().map(|amount| advice::measured(catalogue, measure, amount));
        [catalogue.format("advice-in-trial", &arguments)].into_iter().chain(values).collect()
    });
    output::table(header, rows.collect())
}

pub fn finding_json(finding: &Finding, catalogue: &Catalogue) -> Value {
    let words = text::finding(catalogue, finding);
    json!({
        "kind": finding.symptom.name(),
        "at_ms": finding.at_us / MILLISECOND,
        "group": finding.group,
        "consumer": finding.consumer,
        "risk": finding.cost.is_none(),
        "cost": finding.cost.map(|cost| json!({
            "peak_delay_ms": cost.peak_delay_us / MILLISECOND,
            "delayed_partitions": cost.partitions,
            "evictions": cost.evictions,
            "fatal_errors": cost.fatal_errors,
            "lost": cost.lost,
            "skipped": cost.skipped,
            "duplicates": cost.duplicates,
        })),
        "settings": finding.symptom.settings(),
        "title": words.title,
        "evidence": words.evidence,
        "remedy": words.remedy,
    })
}

fn findings_json(findings: &[Finding], catalogue: &Catalogue) -> Value {
    findings.iter().map(|finding| finding_json(finding, catalogue)).collect()
}

fn advice_json(advice: &Advice, to: Destination, catalogue: &Catalogue) -> Value {
    let medians = |figures: &Figures| {
        let mut medians = json!(figures);
        medians["failures"] = figures.fatal_errors.into();
        medians["missed"] = (figures.lost + figures.skipped).into();
        medians
    };
    let trials = |outcomes: &[Figures]| {
        let names = advice.trials.iter().map(|trial| trial.name());
        names.zip(outcomes.iter().map(medians)).collect::<BTreeMap<_, _>>()
    };
    let left_out = advice.left_out.iter().map(
        |&(trial, why)| json!({"trial": trial.name(), "why": advice::refusal(catalogue, why)}),
    );
    let suggestion = |it: &Suggestion| {
        json!({
                   "changes": it.changes,
                   "cures": it.cures.iter().map(|cured| cured.symptom.name()).collect::<Vec<_>>(),
                   "holds": it.holds,
                   "trade_off": it.is_trade_off,
                   "snippet": snippet(catalogue, &it.changes, to),
                   "trials": trials(&it.outcomes),
                   "gains": advice::differences(catalogue, &it.gains),
                   "costs": advice::differences(catalogue, &it.costs),
                   "way_there": it.way_there,
        "steps": advice::steps(catalogue, it),
                   "remaining": findings_json(&it.remaining, catalogue),
                   "scenario": it.scenario.to_shareable_yaml(),
               })
    };
    json!({
        "tried": advice.tried,
        "seeds": advice.seeds,
        "current": {"trials": trials(&advice.current), "holds": advice.holds},
        "left_out": left_out.collect::<Vec<_>>(),
        "suggestions": advice.suggestions.iter().map(suggestion).collect::<Vec<_>>(),
    })
}
