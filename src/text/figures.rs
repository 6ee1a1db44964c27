//! A variant's figures in words, and the assignors that it used.

use super::{Catalogue, duration, number, partition_seconds, summed_duration};
use crate::analysis::{Figure, Figures, Variant};
use crate::experiment::Ranges;
use crate::scenario::{AnyAssignor, MILLISECOND, ServerAssignor, Unit};

/// One figure, ready to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FigureText {
    /// Its name in JSON.
    pub name: &'static str,
    /// 0 if it is unknown.
    pub amount: u64,
    /// `138 s`; `≥ 138 s` if the run ended in the middle of what it counts.
    pub value: String,
    /// Of a median: the 5th to the 95th percentile, unless those read the same.
    pub spread: Option<String>,
    /// Follows the value: `paused`.
    pub suffix: String,
    /// Heads a row or a column: `Total pause`.
    pub title: String,
    /// Its definition, in a sentence.
    pub help: String,
}

impl FigureText {
    /// For a table: `6 s (5 s to 8 s)`.
    pub fn cell(&self) -> String {
        self.with_spread(&self.value)
    }

    /// `text`, followed by the spread if there is one.
    pub fn with_spread(&self, text: &str) -> String {
        self.spread.as_ref().map_or(text.to_owned(), |spread| format!("{text} ({spread})"))
    }
}

/// The figures that stand for one variant: those of a run or a range, or the medians of many seeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub figures: Figures,
    pub ranges: Option<Ranges>,
}

impl From<Figures> for Tally {
    fn from(figures: Figures) -> Self {
        Self { figures, ranges: None }
    }
}

impl From<Ranges> for Tally {
    fn from(ranges: Ranges) -> Self {
        Self { figures: ranges.median, ranges: Some(ranges) }
    }
}

impl Tally {
    /// Whether the figure is above 0, would be in a longer run, or is with some seeds.
    pub fn has(&self, figure: Figure) -> bool {
        let highest = self.ranges.map_or(self.figures, |ranges| ranges.p95);
        highest.get(figure) > Some(0) || highest.is_lower_bound(figure)
    }

    pub fn figure(&self, catalogue: &Catalogue, which: Figure) -> FigureText {
        let end = |figures: &Figures| short_value(catalogue, figures, which);
        let ends = self.ranges.map(|it| (end(&it.p5), end(&it.p95))).filter(|it| it.0 != it.1);
        let spread = ends.map(|(low, high)| {
            catalogue.format("ranges-span", &[("low", low.into()), ("high", high.into())])
        });
        FigureText { spread, ..figure(catalogue, &self.figures, which) }
    }

    /// For a panel's head, where the value is bold: a long unit goes with the words after it.
    pub fn head_figure(&self, catalogue: &Catalogue, which: Figure) -> FigureText {
        let text = self.figure(catalogue, which);
        if which.unit() != Unit::PartitionMillis {
            return text;
        }
        let value = short_value(catalogue, &self.figures, which);
        FigureText { value, suffix: catalogue.text("head-partition-seconds"), ..text }
    }
}

/// Which figures get a row in a table of some tallies. One that none of them knows is left out.
pub struct FigureTable {
    pub rows: Vec<Figure>,
    /// These are 0 in every column, so they are only named.
    pub zeros: Vec<Figure>,
}

impl FigureTable {
    pub fn of(tallies: &[Tally]) -> Self {
        let is_known = |tally: &Tally, figure| tally.figures.get(figure).is_some();
        let (rows, zeros) = Figure::in_order_shown()
            .filter(|&figure| tallies.iter().any(|tally| is_known(tally, figure)))
            .partition(|&figure| tallies.iter().any(|it| it.has(figure) || !is_known(it, figure)));
        Self { rows, zeros }
    }

    /// `0 throughout: lost, skipped.`
    pub fn footnote(&self, catalogue: &Catalogue) -> Option<String> {
        let names: Vec<_> =
            self.zeros.iter().map(|&it| catalogue.text(&key(it)).to_lowercase()).collect();
        let names = names.join(&catalogue.text("list-separator"));
        (!names.is_empty()).then(|| catalogue.format("figures-zero", &[("names", names.into())]))
    }
}

/// An amount in the figure's unit: `138 s`, `1,200`, `72 partition-seconds`.
pub fn amount(catalogue: &Catalogue, figure: Figure, amount: u64) -> String {
    match figure.unit() {
        Unit::Count => number(amount),
        Unit::Millis => duration(catalogue, amount.saturating_mul(MILLISECOND)),
        Unit::PartitionMillis => summed_duration(catalogue, amount.saturating_mul(MILLISECOND)),
    }
}

/// The stem of a figure's messages.
pub(super) fn key(figure: Figure) -> String {
    format!("figure-{}", figure.name().replace('_', "-"))
}

fn value(
    catalogue: &Catalogue,
    figures: &Figures,
    figure: Figure,
    worded: impl Fn(u64) -> String,
) -> String {
    match figures.get(figure).map(worded) {
        None => catalogue.text("figure-unknown"),
        Some(value) if figures.is_lower_bound(figure) => {
            catalogue.format("figure-at-least", &[("value", value.into())])
        }
        Some(value) => value,
    }
}

/// Without "partition-seconds", where that stands close by.
fn short_value(catalogue: &Catalogue, figures: &Figures, figure: Figure) -> String {
    value(catalogue, figures, figure, |known| match figure.unit() {
        Unit::PartitionMillis => partition_seconds(known.saturating_mul(MILLISECOND)),
        _ => amount(catalogue, figure, known),
    })
}

/// One of a run's figures.
pub fn figure(catalogue: &Catalogue, figures: &Figures, figure: Figure) -> FigureText {
    let (key, count) = (key(figure), figures.get(figure).unwrap_or(0));
    FigureText {
        name: figure.name(),
        amount: count,
        value: value(catalogue, figures, figure, |known| amount(catalogue, figure, known)),
        spread: None,
        suffix: catalogue.format(&format!("{key}-suffix"), &[("count", count.into())]),
        title: catalogue.text(&key),
        help: catalogue.text(&format!("{key}-help")),
    }
}

/// For a panel's subtitle: the assignors that a variant came to use, as a scenario names them.
pub fn strategy(variant: &Variant) -> String {
    let mut names = Vec::new();
    for used in variant.trace.groups.iter().flat_map(|group| group.assignors()) {
        let name = match used.value {
            AnyAssignor::Client(assignor) => assignor.word(),
            AnyAssignor::Server(ServerAssignor::Uniform) => "uniform",
            AnyAssignor::Server(ServerAssignor::Range) => "server-range",
        };
        names.extend((!names.contains(&name)).then_some(name));
    }
    if variant.trace.settings.profiles.iter().any(|profile| profile.instance_id.is_some()) {
        names.push("static");
    }
    names.join(", ")
}
