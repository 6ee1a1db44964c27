//! An incident in words: its story, its causes, what the logs leave open, and why they were refused.

use std::collections::BTreeMap;

use super::{Argument, Catalogue, duration, moment, number, summed_duration};
use crate::analysis::{Variant, why};
use crate::logs::{self, Cause, CauseKind, Gap, Incident, Likeness, Line, Refusal};
use crate::scenario::{MILLISECOND, SECOND};
use crate::trace::Trace;

/// With more rebalances than this, their causes are counted and not listed.
const MOST_TOLD: usize = 4;

/// How many rebalances, what set each off, and what cost most. `variant` is the incident's own.
pub fn story(words: &Catalogue, incident: &Incident, variant: &Variant) -> Vec<String> {
    let trace = &incident.trace;
    let (count, group) = (variant.figures.rebalances, &trace.groups[0].name);
    let date = logs::date(incident.from_ms + incident.zone.unwrap_or_default().ahead_ms);
    let notes =
        incident.has_date.then_some(date).into_iter().chain(incident.zone.map(|it| it.to_string()));
    let notes = notes.collect::<Vec<_>>().join(", ");
    let from = moment(trace, 0, 0);
    let when = if notes.is_empty() { "logs-when-bare" } else { "logs-when" };
    let when = words.format(
        when,
        &[
            ("from", from.into()),
            ("to", moment(trace, trace.duration_us, 0).into()),
            ("notes", notes.into()),
        ],
    );
    let arguments: [(_, Argument<'_>); 4] = [
        ("when", when.into()),
        (
            "group",
            if group.is_empty() { words.text("logs-the-group") } else { group.clone() }.into(),
        ),
        ("count", count.into()),
        ("number", number(count).into()),
    ];
    let is_whole = trace.evidence.as_ref().is_some_and(|it| it.is_whole);
    let mut sentences =
        vec![words.format(
            if is_whole { "logs-rebalanced" } else { "logs-rebalanced-at-least" },
            &arguments,
        )];

    let of_rounds =
        incident.triggers.iter().zip(&trace.groups[0].rebalances).filter_map(|(cause, round)| {
            Some(Cause {
                is_inferred: trace.is_inferred(round.started_us),
                ..incident.causes[(*cause)? as usize].clone()
            })
        });
    let triggers: Vec<_> = of_rounds.collect();
    // Without a round there may still be a cause, as in a log that has only warnings.
    let told = if triggers.is_empty() { incident.causes.clone() } else { triggers };
    let clauses: Vec<_> = if told.len() <= MOST_TOLD {
        let timed = |it: &Cause| {
            words.format(
                "logs-cause-at",
                &[
                    ("time", moment(trace, it.at_us, 0).into()),
                    ("cause", cause(words, incident, it).into()),
                ],
            )
        };
        told.iter().map(timed).collect()
    } else {
        let mut counts: BTreeMap<CauseKind, u64> = BTreeMap::new();
        told.iter().for_each(|it| *counts.entry(it.kind).or_default() += 1);
        counts
            .into_iter()
            .map(|(kind, count)| {
                super::counted(words, &format!("logs-count-{}", kind.word()), count)
            })
            .collect()
    };
    let second_rounds =
        trace.groups[0].rebalances.iter().filter(|it| it.is_later_round()).count() as u64;
    let second_rounds = (second_rounds > 0)
        .then(|| super::counted(words, "logs-count-second-rounds", second_rounds));
    let list = clauses
        .into_iter()
        .chain(second_rounds)
        .collect::<Vec<_>>()
        .join(&words.text("logs-separator"));
    sentences
        .extend((!list.is_empty()).then(|| words.format("logs-set-off", &[("list", list.into())])));
    sentences.extend(costliest(words, incident, variant));
    sentences
}

fn costliest(words: &Catalogue, incident: &Incident, variant: &Variant) -> Option<String> {
    let costliest = incident.costliest(variant)?;
    let worst = &incident.causes[costliest.cause];
    let is_untimed = worst.kind == CauseKind::SessionExpired
        && worst.consumer.is_some_and(|it| incident.gaps.contains(&Gap::UnknownDeath(it)));
    let Some(pause) = costliest.pause else {
        let key = if is_untimed { "logs-costliest-untimed" } else { "logs-costliest-hidden" };
        return Some(words.format(key, &[("cause", cause(words, incident, worst).into())]));
    };
    let explanation = why::explain(variant, pause)?;
    let arguments = [
        ("cause", cause(words, incident, worst).into()),
        ("paused", summed_duration(words, costliest.paused_us).into()),
        ("longest", duration(words, explanation.span.length_us()).into()),
        ("reason", super::why::mostly(words, &variant.trace, explanation.longest_wait()?).into()),
    ];
    Some(
        words.format(
            if is_untimed { "logs-costliest-untimed" } else { "logs-costliest" },
            &arguments,
        ),
    )
}

/// `c2 joined`, marked if it is inferred.
pub fn cause(words: &Catalogue, incident: &Incident, cause: &Cause) -> String {
    let who = cause.consumer.map_or("", |it| &incident.trace.consumers[it as usize].name);
    let word = match cause.kind {
        _ if cause.lacks_reason => "left-unexplained",
        CauseKind::Unknown if cause.consumer.is_some() => "unknown-of",
        kind => kind.word(),
    };
    let clause = words.format(&format!("logs-cause-{word}"), &[("who", who.into())]);
    if cause.is_inferred { words.format("inferred", &[("text", clause.into())]) } else { clause }
}

/// What is missing, and which log or level would supply it. The last holds for any logs.
pub fn gaps(words: &Catalogue, incident: &Incident) -> Vec<String> {
    let gap = |gap: &Gap| {
        let (word, count, name) = match gap {
            Gap::NoClients => ("no-clients", 0, ""),
            Gap::OnlyWarnings { is_librdkafka: true } => ("no-debug", 0, ""),
            Gap::OnlyWarnings { .. } => ("only-warnings", 0, ""),
            Gap::MissingMembers(count) => ("missing-members", u64::from(*count), ""),
            Gap::MissingRounds => ("missing-rounds", 0, ""),
            Gap::NoBroker => ("no-broker", 0, ""),
            Gap::NoSettings => ("no-settings", 0, ""),
            Gap::UnknownDeath(who) => {
                ("unknown-death", 0, incident.trace.consumers[*who as usize].name.as_str())
            }
            Gap::NoDate => ("no-date", 0, ""),
            Gap::Older => ("older", 0, ""),
            Gap::OverlongLines(count) => ("overlong", *count, ""),
            Gap::Moved(source, ahead_ms) => (
                if *ahead_ms > 0 { "set-back" } else { "set-forward" },
                ahead_ms.unsigned_abs(),
                source.as_str(),
            ),
        };
        let time = duration(words, count.saturating_mul(MILLISECOND));
        words.format(
            &format!("logs-gap-{word}"),
            &[("count", count.into()), ("name", name.into()), ("time", time.into())],
        )
    };
    incident.gaps.iter().map(gap).chain([words.text("logs-gap-records")]).collect()
}

/// `broker.log:12`, with the pod if the file is not one pod's.
pub fn line_place(line: &Line) -> String {
    let place = format!("{}:{}", line.file, line.number);
    if line.file.starts_with(&line.source) { place } else { format!("{} · {place}", line.source) }
}

/// How well a simulation matches the logs that stand beside it.
pub fn likeness(words: &Catalogue, simulated: &Trace, logged: &Trace) -> String {
    let Likeness { rounds, evictions } = Likeness::of(simulated, logged);
    let arguments = [
        ("matched", rounds.0.into()),
        ("count", rounds.1.into()),
        ("within", (Likeness::WITHIN_US / SECOND).into()),
        ("simulated", evictions.0.into()),
        ("logged", evictions.1.into()),
    ];
    words.format("logs-likeness", &arguments)
}

pub fn refusal(words: &Catalogue, refusal: &Refusal) -> String {
    let (word, name, detail) = match refusal {
        Refusal::Unreadable(file, cause) => ("unreadable", file.as_str(), cause.clone()),
        Refusal::Packed(file) => ("packed", file.as_str(), String::new()),
        Refusal::EndlessField(file) => ("endless-field", file.as_str(), String::new()),
        Refusal::TooManyBytes => ("too-many-bytes", "", String::new()),
        Refusal::TooManyLines => ("too-many-lines", "", String::new()),
        Refusal::TooLarge => ("too-large", "", String::new()),
        Refusal::NoActivity => ("no-activity", "", String::new()),
        Refusal::NoStamps(source) => ("no-stamps", source.as_str(), String::new()),
        Refusal::WhichGroup(names) => ("which-group", "", names.join(", ")),
        Refusal::Entangled(name) => ("entangled", name.as_str(), String::new()),
        Refusal::ClocksDisagree { source, other, ahead_ms, lacks_zone } => {
            let (ahead, behind) = if *ahead_ms > 0 { (source, other) } else { (other, source) };
            let time = duration(words, ahead_ms.unsigned_abs().saturating_mul(MILLISECOND));
            let arguments = [
                ("ahead", ahead.into()),
                ("behind", behind.into()),
                ("name", source.into()),
                ("time", time.into()),
            ];
            return words.format(
                if *lacks_zone { "logs-refusal-zones" } else { "logs-refusal-clocks" },
                &arguments,
            );
        }
    };
    words.format(
        &format!("logs-refusal-{word}"),
        &[("name", name.into()), ("detail", detail.into())],
    )
}

/// One file without scripts: the story, the picture, and each cause with its lines.
pub fn html(words: &Catalogue, incident: &Incident, story: &[String], svg: &str) -> String {
    use super::markup::escaped;
    let paragraphs = |tag: &str, texts: &[String]| {
        texts.iter().map(|it| format!("<{tag}>{}</{tag}>\n", escaped(it))).collect::<String>()
    };
    let causes = incident.causes.iter().map(|it| {
        let lines = it.lines.iter().map(|&place| &incident.lines[place as usize]);
        let lines: String = lines
            .map(|line| {
                format!("<pre><b>{}</b>\n{}</pre>", escaped(&line_place(line)), escaped(&line.text))
            })
            .collect();
        format!(
            "<li>{} {}{lines}</li>\n",
            moment(&incident.trace, it.at_us, 1),
            escaped(&cause(words, incident, it))
        )
    });
    format!(
        include_str!("../../static/report.html"),
        language = words.language().tag(),
        title = escaped(&story[0]),
        picture = svg,
        causes_heading = escaped(&words.text("logs-causes")),
        causes = causes.collect::<String>(),
        gaps_heading = escaped(&words.text("logs-gaps")),
        gaps = paragraphs("li", &gaps(words, incident)),
    )
}
