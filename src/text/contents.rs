//! Everything that is said of a run, for the screen, an embed and every export alike.

use super::{AnswerText, Catalogue, FigureText, PromiseText, Tally, amount};
use crate::analysis::Figure;
use crate::scenario::Unit;
use crate::trace::Span;

#[derive(Debug, Clone, PartialEq)]
pub struct Contents {
    pub title: Option<String>,
    pub answer: AnswerText,
    /// Of logs: the sentences that follow the answer.
    pub story: Vec<String>,
    /// What the panels' figures count: the run, a range, or many seeds.
    pub caption: String,
    pub range: Option<Span>,
    /// How many seeds the figures are the medians of, if they are.
    pub seeds: Option<u32>,
    /// From top to bottom.
    pub panels: Vec<PanelText>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PanelText {
    /// Its place among the timeline's variants.
    pub index: usize,
    /// No other panel has it: `eager`, `eager, recorded`.
    pub name: String,
    pub title: String,
    /// Empty if it would repeat the title.
    pub subtitle: String,
    pub tally: Tally,
    /// The few figures that head it.
    pub head: Vec<FigureText>,
    pub promise: Option<PromiseText>,
    /// Of a recording: how far the simulation is from it.
    pub deviation: Option<String>,
    pub remarks: Vec<String>,
}

impl PanelText {
    /// The lines under its head.
    pub fn sentences(&self) -> impl Iterator<Item = &String> {
        let promise = self.promise.iter().map(|it| &it.sentence);
        promise.chain(&self.deviation).chain(&self.remarks)
    }
}

/// `Simulated, against this recording: peak delay +2% · partitions moved the same`.
pub fn deviation(
    catalogue: &Catalogue,
    figures: &[Figure],
    simulated: &Tally,
    recorded: &Tally,
) -> Option<String> {
    let clause = |&figure: &Figure| {
        let (ours, real) = (simulated.figures.get(figure)?, recorded.figures.get(figure)?);
        let (sign, gap) = (if ours < real { '−' } else { '+' }, ours.abs_diff(real));
        // A share of a few milliseconds, or of a small count, would make much of nothing.
        let is_share = real >= if figure.unit() == Unit::Count { 100 } else { 1_000 };
        let difference = match gap {
            0 => catalogue.text("deviation-none"),
            _ if is_share && gap * 100 >= real => {
                format!("{sign}{}%", (gap * 200 / real).div_ceil(2))
            }
            _ => format!("{sign}{}", amount(catalogue, figure, gap)),
        };
        let name = recorded.figure(catalogue, figure).title.to_lowercase();
        Some(
            catalogue
                .format("deviation-of", &[("name", name.into()), ("value", difference.into())]),
        )
    };
    let clauses: Vec<_> = figures.iter().filter_map(clause).collect();
    let list = Some(clauses.join(" · ")).filter(|list| !list.is_empty())?;
    Some(catalogue.format("deviation", &[("list", list.into())]))
}
