//! The answer in words: one sentence, and the labels of the small chart under it.

use super::headline::{MOST_CLAUSES, Said, list, said, sentence, variant_name, when, who};
use super::played_event::when_it_happened;
use super::{Catalogue, clock, duration, number, partition_seconds};
use crate::analysis::{self, About, Answer, Clause, Figure, Outcome, Question, Toll, Variant};
use crate::scenario::{MILLISECOND, SECOND};
use crate::trace::Span;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct AnswerText {
    pub sentence: String,
    /// The stretch that the chart counts: `1:01 to 1:31`.
    pub scope: String,
    /// The chart's rows: one for each simulated variant. Logs have no chart.
    pub names: Vec<String>,
    /// Its columns: delay, pauses and duplicates.
    pub columns: [Column; 3],
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Column {
    /// `delay`, `paused` or `duplicates`.
    pub word: &'static str,
    pub title: String,
    pub help: String,
    pub bars: Vec<Bar>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bar {
    /// A count, or milliseconds.
    pub amount: u64,
    pub value: String,
    /// Its length, from 0 to 1.
    pub share: f32,
}

pub fn answer(catalogue: &Catalogue, variants: &[Variant], question: Question) -> AnswerText {
    let answer = analysis::answer(variants, question);
    let scope = match answer.about {
        About::IdleEvent { at_us, .. } => clock(at_us, 0),
        About::Run(_) if answer.span.from_us == 0 => catalogue.text("answer-whole-run"),
        _ => stretch(catalogue, "tip-range", answer.span),
    };
    AnswerText {
        sentence: told(catalogue, variants, question, &answer),
        scope,
        names: variants.iter().map(|variant| variant.trace.name.clone()).collect(),
        columns: columns(catalogue, &answer),
    }
}

/// A message about the time `$from` and `$to`, with as many decimals as it takes to tell them apart.
pub fn stretch(catalogue: &Catalogue, key: &str, Span { from_us, to_us }: Span) -> String {
    let decimals = match to_us - from_us {
        _ if from_us.is_multiple_of(SECOND) && to_us.is_multiple_of(SECOND) => 0,
        length_us if length_us < 2 * SECOND => 3,
        length_us if length_us < 20 * SECOND => 1,
        _ => 0,
    };
    let [from, to] = [from_us, to_us].map(|at_us| clock(at_us, decimals).into());
    catalogue.format(key, &[("from", from), ("to", to)])
}

fn told(
    catalogue: &Catalogue,
    variants: &[Variant],
    question: Question,
    answer: &Answer,
) -> String {
    let mut said = said(variants, &answer.clauses);
    // "Try it" puts its variant after the one in question, and among many those two matter.
    if let Question::Mark { variant, .. } = question
        && said.len() > MOST_CLAUSES
    {
        let first = variant.min(said.len() - 2);
        said = said[first..first + 2].to_vec();
    }
    let when = match &answer.about {
        About::IdleEvent { at_us, is_past_end } => {
            let key = if *is_past_end { "answer-past-end" } else { "answer-idle" };
            return catalogue.format(key, &[("time", clock(*at_us, 0).into())]);
        }
        About::Run(headline) => when(catalogue, &variants[0].trace, headline),
        About::Stretch => stretch(catalogue, "when-stretch", answer.span),
        About::Event { .. } => when_with_caveats(catalogue, variants, answer),
    };
    sessions(catalogue, answer, &said, &when)
        .unwrap_or_else(|| sentence(catalogue, &said, variants.len(), when))
}

/// Names the event, and whatever keeps the figures from being its cost alone.
fn when_with_caveats(catalogue: &Catalogue, variants: &[Variant], answer: &Answer) -> String {
    let About::Event { twins, others, omits_start_up, aftermath } = &answer.about else {
        return String::new();
    };
    let played: Vec<_> =
        variants.iter().zip(twins).filter_map(|(it, twin)| Some((&it.trace, (*twin)?))).collect();
    let mut caveats = Vec::new();
    if played.len() < variants.len() {
        let names = played.iter().map(|(trace, _)| variant_name(catalogue, &trace.name)).collect();
        caveats
            .push(catalogue.format("caveat-only-in", &[("names", list(catalogue, names).into())]));
    }
    if *others > 0 {
        caveats.push(catalogue.format("caveat-others", &[("count", (*others).into())]));
    }
    if *omits_start_up {
        caveats.push(catalogue.text("caveat-start-up"));
    } else if aftermath.was_unsettled && *others == 0 {
        caveats.push(catalogue.text("caveat-unsettled"));
    }
    let says_so = |clause: &Clause| {
        use Outcome::*;
        matches!(
            clause.outcome,
            Paused { is_open: true, .. }
                | PausedInAll { is_open: true, .. }
                | Delayed { is_open: true, .. }
                | Noticed { is_open: true, .. }
        )
    };
    if aftermath.is_open && !answer.clauses.iter().any(says_so) {
        caveats.push(catalogue.text("caveat-unfinished"));
    }
    let when = when_it_happened(catalogue, played[0].0, &played[0].1);
    if caveats.is_empty() {
        return when;
    }
    let caveats = caveats.join(&catalogue.text("headline-separator"));
    catalogue.format("when-with-caveats", &[("when", when.into()), ("caveats", caveats.into())])
}

/// Where every variant waited out a session, that is said once.
fn sessions(
    catalogue: &Catalogue,
    answer: &Answer,
    said: &[Said<'_>],
    when: &str,
) -> Option<String> {
    let About::Event { twins, .. } = &answer.about else { return None };
    let mut timeouts: Vec<(u64, Vec<&str>)> = Vec::new();
    for &(name, clause) in said {
        let Outcome::AwaitedSession { timeout_us } = clause.outcome else { return None };
        match timeouts.iter_mut().find(|(other_us, _)| *other_us == timeout_us) {
            Some((_, names)) => names.push(name),
            None => timeouts.push((timeout_us, vec![name])),
        }
    }
    (timeouts.len() <= MOST_CLAUSES).then_some(())?;
    let each = timeouts.iter().map(|(timeout_us, names)| {
        let time = duration(catalogue, *timeout_us);
        if twins.len() == 1 {
            return time;
        }
        let name = who(catalogue, names, twins.len());
        catalogue.format("headline-total", &[("time", time.into()), ("name", name.into())])
    });
    let timeouts = each.collect::<Vec<_>>().join(&catalogue.text("headline-separator"));
    let others = twins.iter().flatten().next()?.others;
    Some(catalogue.format(
        "answer-session",
        &[("when", when.into()), ("others", others.into()), ("timeouts", timeouts.into())],
    ))
}

fn columns(catalogue: &Catalogue, answer: &Answer) -> [Column; 3] {
    let column = |word, key: &str, least_top: u64, bar: &dyn Fn(&Toll) -> (u64, String, bool)| {
        let bars: Vec<_> = answer.costs.iter().map(bar).collect();
        let top = bars.iter().map(|it| it.0).fold(least_top.max(1), u64::max);
        let bars = bars.into_iter().map(|(amount, value, is_open)| Bar {
            amount,
            share: amount as f32 / top as f32,
            value: match is_open {
                true => catalogue.format("figure-at-least", &[("value", value.into())]),
                false => value,
            },
        });
        let help = catalogue.text(&format!("{key}-help"));
        Column { word, title: catalogue.text(key), help, bars: bars.collect() }
    };
    let key_of = |figure: Figure| super::figures::key(figure);
    // Without a floor, the few milliseconds of a calm group would fill the column.
    let delay = column("delay", &key_of(Figure::PeakDelayMs), SECOND / MILLISECOND, &|it| {
        (it.peak_delay_us / MILLISECOND, duration(catalogue, it.peak_delay_us), it.is_delay_open)
    });
    let paused = if answer.is_summed {
        column("paused", "answer-partition-seconds", 0, &|it| {
            (it.paused_us / MILLISECOND, partition_seconds(it.paused_us), it.is_pause_open)
        })
    } else {
        let all = answer.costs.iter().map(|it| it.partitions).max().unwrap_or(0);
        column("paused", "answer-partitions", all.into(), &|it| {
            let [part, all] = [it.paused, it.partitions].map(|count| number(count.into()).into());
            let value = catalogue.format("answer-part-of", &[("part", part), ("all", all)]);
            (it.paused.into(), value, false)
        })
    };
    let duplicates = column("duplicates", &key_of(Figure::Duplicates), 0, &|it| {
        (it.duplicates.records, number(it.duplicates.records), it.duplicates.is_open)
    });
    [delay, paused, duplicates]
}

impl Bar {
    /// Its share, as a whole number for a style sheet.
    pub fn permille(&self) -> u32 {
        (self.share * 1000.0).ceil() as u32
    }
}
