//! The headline in words.

use super::played_event::when_it_happened;
use super::{Argument, Catalogue, clock, duration, number, partition_seconds, summed_duration};
use crate::analysis::{self, Clause, Duplicates, Headline, Outcome, Postscript, Variant};
use crate::scenario::Micros;
use crate::trace::Trace;

/// More clauses than this are cut down to the worst and the best.
pub(super) const MOST_CLAUSES: usize = 3;
const MOST_TOTALS: usize = 5;

/// A variant's name, and what is to be said of it.
pub(super) type Said<'a> = (&'a str, Clause);

/// Variants of which the same can be said.
struct Alike<'a> {
    names: Vec<&'a str>,
    outcome: String,
    cost: u64,
}

/// The greatest harm, or what differed between the variants; more if that alone would mislead.
pub fn headline(catalogue: &Catalogue, variants: &[Variant]) -> String {
    let Some(first) = variants.first() else { return String::new() };
    let headline = analysis::headline(variants);
    let when = |headline| when(catalogue, &first.trace, headline);
    let told = |headline: &Headline, when| {
        sentence(catalogue, &said(variants, &headline.clauses), variants.len(), when)
    };
    let mut text = told(&headline, when(&headline));
    if let Some(sequel) = &headline.sequel {
        let own = Some(when(sequel)).filter(|own| *own != when(&headline));
        let sequel = told(sequel, own.unwrap_or_else(|| catalogue.text("when-same")));
        text = catalogue
            .format("headline-sequel", &[("sentence", text.into()), ("value", sequel.into())]);
    }
    let (key, variant) = match headline.postscript {
        None => return text,
        Some(Postscript::LeastOverall { variant }) => ("headline-least-overall", variant),
        Some(Postscript::StartedLate { .. }) if variants.len() == 1 => ("headline-cold-start", 0),
        Some(Postscript::StartedLate { variant }) => ("headline-started-late", variant),
    };
    let name = variant_name(catalogue, &variants[variant].trace.name);
    catalogue.format(key, &[("sentence", text.into()), ("value", name.into())])
}

pub(super) fn said<'a>(variants: &'a [Variant], clauses: &[Clause]) -> Vec<Said<'a>> {
    variants.iter().map(|it| it.trace.name.as_str()).zip(clauses.iter().copied()).collect()
}

/// Some of the run's `variants`, as a sentence's subject.
pub(super) fn who(catalogue: &Catalogue, names: &[&str], variants: usize) -> String {
    if names.len() == variants {
        return catalogue.format("headline-everyone", &[("count", variants.into())]);
    }
    list(catalogue, names.iter().map(|name| variant_name(catalogue, name)).collect())
}

/// `said` may leave out some of the run's `variants`.
pub(super) fn sentence(
    catalogue: &Catalogue,
    said: &[Said<'_>],
    variants: usize,
    when: String,
) -> String {
    let mut alikes: Vec<Alike<'_>> = Vec::new();
    for &(name, clause) in said {
        let outcome = outcome(catalogue, clause.outcome);
        match alikes.iter_mut().find(|alike| alike.outcome == outcome) {
            Some(alike) => alike.names.push(name),
            None => alikes.push(Alike { names: vec![name], outcome, cost: clause.cost }),
        }
    }
    let clause = |alike: &Alike<'_>| {
        let who = who(catalogue, &alike.names, variants);
        catalogue.format(
            "headline-clause",
            &[("who", who.into()), ("outcome", alike.outcome.as_str().into())],
        )
    };
    let clauses: Vec<String> = if let Some(totals) =
        totals(catalogue, said).filter(|_| alikes.len() > 1)
    {
        vec![totals]
    } else if alikes.len() > MOST_CLAUSES {
        let ends = [alikes.iter().max_by_key(|it| it.cost), alikes.iter().min_by_key(|it| it.cost)];
        ends.into_iter()
            .flatten()
            .map(clause)
            .chain([catalogue.text("headline-others-between")])
            .collect()
    } else {
        alikes.iter().map(clause).collect()
    };
    catalogue.format(
        "headline",
        &[
            ("when", when.into()),
            ("clauses", clauses.join(&catalogue.text("headline-separator")).into()),
        ],
    )
}

/// One clause for all, if each variant's outcome is a finished total of paused time.
fn totals(catalogue: &Catalogue, said: &[Said<'_>]) -> Option<String> {
    let total = |(place, &(name, clause)): (usize, &Said<'_>)| {
        let Outcome::PausedInAll { total_us, is_open: false } = clause.outcome else { return None };
        // The unit is long, so only the first total has it.
        let time = match place {
            0 => summed_duration(catalogue, total_us),
            _ => partition_seconds(total_us),
        };
        let name = variant_name(catalogue, name);
        Some(catalogue.format("headline-total", &[("time", time.into()), ("name", name.into())]))
    };
    let totals = said.iter().enumerate().map(total).collect::<Option<Vec<_>>>()?;
    (totals.len() <= MOST_TOTALS)
        .then(|| catalogue.format("headline-totals", &[("totals", list(catalogue, totals).into())]))
}

/// In quotes, unless it is a single word.
pub(super) fn variant_name(catalogue: &Catalogue, name: &str) -> String {
    if name.starts_with(char::is_alphabetic) && !name.contains(' ') {
        return name.to_owned();
    }
    catalogue.format("quoted", &[("text", name.into())])
}

/// `a, b and c`.
pub(super) fn list(catalogue: &Catalogue, mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    let first = items.join(&catalogue.text("list-separator"));
    catalogue.format("list-and", &[("first", first.into()), ("last", last.into())])
}

pub(super) fn when(catalogue: &Catalogue, trace: &Trace, headline: &Headline) -> String {
    match headline.played_events.as_slice() {
        [] if headline.is_about_start => catalogue.text("when-start-up"),
        [] => catalogue.text("when-whole-run"),
        [played_event] => when_it_happened(catalogue, trace, played_event),
        several => catalogue.format(
            "when-several",
            &[("count", several.len().into()), ("time", clock(several[0].span.from_us, 0).into())],
        ),
    }
}

fn outcome(catalogue: &Catalogue, outcome: Outcome) -> String {
    let counted = |key: &str, count: u64| super::counted(catalogue, key, count);
    let records = |count: u64| Argument::from(counted("count-records", count));
    let repeats = |Duplicates { records, is_open }| {
        Argument::from(counted(
            if is_open { "count-duplicates-open" } else { "count-duplicates" },
            records,
        ))
    };
    let lasting = |length_us: Micros, count: u32, is_open: bool| {
        let key = if is_open { "lasting-open" } else { "lasting" };
        let time = duration(catalogue, length_us);
        Argument::from(catalogue.format(key, &[("time", time.into()), ("count", count.into())]))
    };
    match outcome {
        Outcome::Unpaused => catalogue.text("outcome-unpaused"),
        Outcome::Paused { partitions, of, longest_us, is_open, brief, brief_us } => {
            let key = if partitions == of { "count-all-partitions" } else { "count-partitions" };
            catalogue.format(
                if brief == 0 { "outcome-paused" } else { "outcome-paused-unevenly" },
                &[
                    ("partitions", counted(key, partitions.into()).into()),
                    ("long", number((partitions - brief).into()).into()),
                    ("lasting", lasting(longest_us, partitions - brief, is_open)),
                    ("briefly", lasting(brief_us, brief, false)),
                ],
            )
        }
        Outcome::PausedInAll { total_us, is_open } => catalogue.format(
            if is_open { "outcome-paused-in-all-open" } else { "outcome-paused-in-all" },
            &[("time", summed_duration(catalogue, total_us).into())],
        ),
        Outcome::Failed { first: None, .. } => catalogue.text("outcome-no-failure"),
        Outcome::Failed { times, first: Some(error) } => catalogue
            .format("outcome-failed", &[("count", times.into()), ("error", error.name().into())]),
        Outcome::Delayed { peak_us, is_open, unread, stuck, evictions, duplicates } => {
            let (key, partitions) = match stuck {
                _ if unread > 0 => ("outcome-unread", unread),
                Some(stuck) => ("outcome-stuck", stuck.partitions),
                None => ("outcome-delayed", 0),
            };
            let delayed = catalogue.format(
                key,
                &[
                    ("partitions", counted("count-partitions", partitions.into()).into()),
                    ("time", clock(stuck.map_or(0, |it| it.since_us), 0).into()),
                    ("lasting", lasting(peak_us, 0, is_open)),
                ],
            );
            let arguments = [
                ("outcome", delayed.as_str().into()),
                ("evictions", counted("count-evictions", evictions).into()),
                ("duplicates", repeats(duplicates)),
            ];
            if evictions == 0 {
                delayed.clone()
            } else {
                catalogue.format("outcome-with-evictions", &arguments)
            }
        }
        Outcome::AwaitedSession { timeout_us } => {
            catalogue.format("outcome-session", &[("time", duration(catalogue, timeout_us).into())])
        }
        Outcome::Noticed { after_us, is_open, skipped } => catalogue.format(
            match (is_open, skipped) {
                (true, _) => "outcome-unnoticed",
                (_, 0) => "outcome-noticed",
                _ => "outcome-noticed-and-skipped",
            },
            &[("time", duration(catalogue, after_us).into()), ("skipped", records(skipped))],
        ),
        Outcome::Evicted { times: 0, .. } => catalogue.text("outcome-not-evicted"),
        Outcome::Evicted { times, duplicates } => catalogue.format(
            if duplicates.records == 0 {
                "outcome-evicted"
            } else {
                "outcome-evicted-and-repeated"
            },
            &[
                ("evictions", counted("count-evictions", times).into()),
                ("duplicates", repeats(duplicates)),
            ],
        ),
        Outcome::Dropped { lost, skipped, dead_lettered } => {
            let key = match (lost, skipped) {
                (0, 0) if dead_lettered > 0 => "outcome-dead-lettered",
                (0, 0) => "outcome-nothing-dropped",
                (_, 0) => "outcome-lost",
                (0, _) => "outcome-skipped",
                _ => "outcome-lost-and-skipped",
            };
            catalogue.format(
                key,
                &[
                    ("lost", records(lost)),
                    ("skipped", records(skipped)),
                    ("dead", records(dead_lettered)),
                ],
            )
        }
        Outcome::Repeated { duplicates, rejected } => catalogue.format(
            match rejected {
                0 => "outcome-repeated",
                _ if rejected == duplicates.records => "outcome-rejected-all",
                _ => "outcome-rejected-some",
            },
            &[("duplicates", repeats(duplicates)), ("rejected", number(rejected).into())],
        ),
        Outcome::Lagged { peak } => {
            catalogue.format("outcome-lagged", &[("records", records(peak))])
        }
    }
}
