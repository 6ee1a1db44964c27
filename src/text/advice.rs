//! Advice in words.

pub use super::amount as measured;

use super::{Catalogue, duration, fault, finding, unplayable};
use crate::experiment::advice::{Advice, Difference, NoAdvice, Step, Suggestion};
use crate::experiment::{HICCUP_US, Refusal, Trial, time_left_us};
use crate::scenario::{
    Assignor, ClientKind, Fault, Figure, Figures, MILLISECOND, Micros, SettingChange, settings,
};

fn key(prefix: &str, name: &str) -> String {
    format!("{prefix}-{}", name.replace('_', "-"))
}

pub fn trial(catalogue: &Catalogue, trial: Trial) -> String {
    catalogue.text(&key("trial", trial.name()))
}

/// A figure's title, to stand inside a line.
pub fn measure(catalogue: &Catalogue, figure: Figure) -> String {
    catalogue.text(&key("figure", figure.name())).to_lowercase()
}

/// `40%, about 12 s left`, once there is a pace to go by.
pub fn progress(catalogue: &Catalogue, percent: u8, elapsed_us: Micros) -> Option<String> {
    let left = duration(catalogue, time_left_us(elapsed_us, percent)?);
    Some(catalogue.format("work-estimate", &[("percent", percent.into()), ("left", left.into())]))
}

/// How the advice was found, and what was left out.
pub fn method(catalogue: &Catalogue, advice: &Advice) -> String {
    let arguments = [
        ("tried", advice.tried.into()),
        ("seeds", advice.seeds.into()),
        ("downtime", duration(catalogue, advice.downtime_us).into()),
        ("pace", duration(catalogue, advice.slowed_pace_us).into()),
        ("hiccup", duration(catalogue, HICCUP_US).into()),
    ];
    let sentences = [
        (true, "advice-method"),
        (advice.trials.contains(&Trial::Deploy), "advice-method-deploy"),
        (advice.trials.contains(&Trial::Slowdown), "advice-method-slowdown"),
        (true, "advice-method-seeds"),
        (advice.holds == Some(true), "advice-now-holds"),
        (advice.holds == Some(false), "advice-now-broken"),
    ];
    let said = sentences.iter().filter(|it| it.0).map(|it| catalogue.format(it.1, &arguments));
    let missing = advice.left_out.iter().map(|&(trial, why)| left_out(catalogue, trial, why));
    said.chain(missing).collect::<Vec<_>>().join(" ")
}

/// Why there is no suggestion, if there is none.
pub fn nothing_offered(catalogue: &Catalogue, advice: &Advice) -> Option<String> {
    let is_healthy = advice.findings.is_empty() && advice.holds != Some(false);
    let key = if is_healthy { "advice-needless" } else { "advice-none" };
    advice.suggestions.is_empty().then(|| catalogue.text(key))
}

/// `number` is from 1, for the best.
pub fn heading(catalogue: &Catalogue, number: u32, suggestion: &Suggestion) -> String {
    let key = match (suggestion.is_trade_off, number) {
        (true, _) => "advice-trade-off",
        (false, 1) => "advice-recommended",
        (false, _) => "advice-option",
    };
    catalogue.format(key, &[("number", number.into())])
}

/// A line for the findings that it cures, one for `expect`, and those of its gains in the trials.
pub fn gains(catalogue: &Catalogue, suggestion: &Suggestion) -> Vec<String> {
    let cure =
        |it| catalogue.format("advice-cures", &[("title", finding(catalogue, it).title.into())]);
    let holds = (suggestion.holds == Some(true)).then(|| catalogue.text("advice-holds"));
    let cures = suggestion.cures.iter().map(cure);
    cures.chain(holds).chain(differences(catalogue, &suggestion.gains)).collect()
}

/// A line for each finding that is left, and one if `expect` is still broken.
pub fn remaining(catalogue: &Catalogue, suggestion: &Suggestion) -> Vec<String> {
    let left = suggestion.remaining.iter().map(|it| finding(catalogue, it)).map(|words| {
        let arguments = [("trial", words.title.into()), ("list", words.evidence.into())];
        catalogue.format("advice-in-trial", &arguments)
    });
    let broken = (suggestion.holds == Some(false)).then(|| catalogue.text("advice-still-broken"));
    broken.into_iter().chain(left).collect()
}

/// A line for each trial that has any: `Crash: peak delay 47 s → 12 s; duplicates 80 → 12`.
pub fn differences(catalogue: &Catalogue, differences: &[Difference]) -> Vec<String> {
    let one = |it: &Difference| {
        let [from, to] = [it.from, it.to].map(|amount| measured(catalogue, it.figure, amount));
        format!("{} {from} → {to}", measure(catalogue, it.figure))
    };
    let line = |of_trial: &[Difference]| {
        let list =
            of_trial.iter().map(one).collect::<Vec<_>>().join(&catalogue.text("advice-semicolon"));
        let arguments =
            [("trial", trial(catalogue, of_trial[0].trial).into()), ("list", list.into())];
        catalogue.format("advice-in-trial", &arguments)
    };
    differences.chunk_by(|a, b| a.trial == b.trial).map(line).collect()
}

fn words(assignors: &[Assignor]) -> String {
    assignors.iter().map(|it| it.word()).collect::<Vec<_>>().join(", ")
}

/// The client's name for the setting, and `45 s → 20 s`: the values as people read them.
pub fn setting_change(
    catalogue: &Catalogue,
    change: &SettingChange,
    client: ClientKind,
) -> (String, String) {
    let shown = |value: &Option<String>| match value {
        None => catalogue.text("advice-unset"),
        Some(value) => match (value.parse::<u64>(), settings::assignors(value)) {
            (Ok(millis), _) if change.name.ends_with(".ms") => {
                duration(catalogue, millis * MILLISECOND)
            }
            (_, Ok(assignors)) if change.name == settings::STRATEGY.name => words(&assignors),
            _ => settings::find(&change.name).map_or(value.clone(), |it| client.spell(it, value)),
        },
    };
    (client.renamed(&change.name), format!("{} → {}", shown(&change.from), shown(&change.to)))
}

/// The steps of a suggestion, in its client's words.
pub fn steps(catalogue: &Catalogue, suggestion: &Suggestion) -> Vec<String> {
    let client = suggestion.client();
    let steps = suggestion.steps.iter().map(|it| client.renamed(&step(catalogue, it, client)));
    steps.chain(suggestion.way_there.map(|figures| way_there(catalogue, &figures))).collect()
}

fn way_there(catalogue: &Catalogue, figures: &Figures) -> String {
    use Figure::*;
    let told =
        [PeakDelayMs, Rebalances, PausedPartitionMs, Duplicates, Lost, Evictions, FatalErrors];
    let one = |figure| {
        let amount = figures.get(figure).filter(|&amount| amount > 0)?;
        Some(format!("{} {}", measure(catalogue, figure), measured(catalogue, figure, amount)))
    };
    let list = told
        .into_iter()
        .filter_map(one)
        .collect::<Vec<_>>()
        .join(&catalogue.text("advice-semicolon"));
    let key = if figures.fatal_errors > 0 { "step-way-barred" } else { "step-way-there" };
    catalogue.format(key, &[("list", list.into())])
}

fn step(catalogue: &Catalogue, step: &Step, client: ClientKind) -> String {
    let timed = |key: &str, length_us| {
        catalogue.format(key, &[("time", duration(catalogue, length_us).into())])
    };
    match *step {
        Step::BridgeAssignors { ref bridge } => {
            let classes: Vec<_> =
                bridge.iter().filter_map(|&it| client.assignor_name(it)).collect();
            catalogue.format("step-bridge", &[("bridge", classes.join(",").into())])
        }
        Step::RestartTogether => {
            catalogue.format("step-restart-together", &[("client", client.title().into())])
        }
        Step::TurnEager { on_assign_us } => timed("step-turn-eager", on_assign_us),
        Step::SwitchToKip848 => catalogue.text("step-to-kip-848"),
        Step::SwitchToClassic => catalogue.text("step-to-classic"),
        Step::GiveStableIds => catalogue.text("step-stable-ids"),
        Step::ShorterSession { session_us } => timed("step-shorter-session", session_us),
        Step::LongerSession { session_us } => timed("step-longer-session", session_us),
        Step::LongerPollInterval { limit_us } => timed("step-longer-poll-interval", limit_us),
        Step::ShorterPollInterval { limit_us } => timed("step-shorter-poll-interval", limit_us),
        Step::ReadFromEarliest => catalogue.text("step-read-from-earliest"),
        Step::ChangeBrokers => catalogue.text("step-change-brokers"),
        Step::CommitOnRevoke => catalogue.text("step-commit-on-revoke"),
        Step::CommitAfterBatch => catalogue.text("step-commit-after-batch"),
    }
}

pub fn no_advice(catalogue: &Catalogue, why: NoAdvice) -> String {
    match why {
        NoAdvice::NoConsumers => catalogue.text("advice-no-consumers"),
        NoAdvice::Refused(why) => refusal(catalogue, why),
    }
}

/// Why a run could not be played, with the name of the limit.
pub fn refusal(catalogue: &Catalogue, why: Refusal) -> String {
    match why {
        Refusal::Unplayable(why) => unplayable(catalogue, why),
        Refusal::PastLimit(limit) => fault(catalogue, &Fault::PastLimit(limit)),
        Refusal::Invalid => catalogue.text("advice-invalid"),
    }
}

pub fn left_out(catalogue: &Catalogue, left: Trial, why: Refusal) -> String {
    let arguments =
        [("trial", trial(catalogue, left).into()), ("why", refusal(catalogue, why).into())];
    catalogue.format("advice-left-out", &arguments)
}
