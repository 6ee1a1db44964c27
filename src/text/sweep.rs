//! A sweep in words.

use super::{Catalogue, Tally, advice, duration, number, problem, rate};
use crate::experiment::sweep::{Crossing, Point, Sweep, crossings, holding};
use crate::experiment::{Ranges, Refusal, Trial};
use crate::scenario::{Figure, Problem, Scale, Scenario};

const MOST_CROSSINGS_TOLD: usize = 6;

/// A sweep as far as it has come, to be told or drawn.
#[derive(Clone, Copy)]
pub struct Swept<'a> {
    pub words: &'a Catalogue,
    pub scenario: &'a Scenario,
    pub sweep: &'a Sweep,
    pub points: &'a [Point],
    pub figure: Figure,
}

impl Swept<'_> {
    pub fn names(&self) -> Vec<String> {
        match &self.scenario.compare[..] {
            [] => vec![self.words.text("panel-only")],
            variants => variants.iter().map(|it| it.name.clone()).collect(),
        }
    }

    pub fn title(&self) -> String {
        let figure = self.words.text(&super::figures::key(self.figure));
        self.words.format(
            "sweep-title",
            &[("figure", figure.into()), ("path", self.sweep.input.name.as_str().into())],
        )
    }

    /// One of the input's values.
    pub fn value(&self, amount: u64) -> String {
        match self.sweep.input.scale {
            Scale::Count => number(amount),
            Scale::Micros | Scale::Millis => duration(self.words, amount),
            Scale::Thousandths => rate(amount),
        }
    }

    /// By variant, for a table: `6 s (5 s to 8 s), holds`.
    pub fn cells(&self, point: &Point) -> Vec<String> {
        let cell = |(&ranges, holds): (&Ranges, &Option<bool>)| {
            let verdict = holds
                .map(|holds| self.words.text(if holds { "sweep-holds" } else { "sweep-broken" }));
            let parts: Vec<_> = [Tally::from(ranges).figure(self.words, self.figure).cell()]
                .into_iter()
                .chain(verdict)
                .collect();
            parts.join(&self.words.text("list-separator"))
        };
        point.ranges.iter().zip(&point.holds).map(cell).collect()
    }

    /// Where variants change places, and where promises hold. Empty until the last point is known.
    pub fn findings(&self) -> Vec<String> {
        if self.points.len() < self.sweep.amounts.len() {
            return Vec::new();
        }
        let (names, all) = (self.names(), crossings(self.points, self.figure));
        let mut sentences: Vec<_> =
            all.iter().take(MOST_CROSSINGS_TOLD).map(|it| self.crossing(it, &names)).collect();
        if all.is_empty() && names.len() > 1 && self.points.len() > 1 {
            sentences.push(self.words.text("sweep-no-crossing"));
        }
        sentences.extend(
            names.iter().enumerate().filter_map(|(variant, name)| self.promise(variant, name)),
        );
        sentences
    }

    fn crossing(&self, crossing: &Crossing, names: &[String]) -> String {
        // Two digits, since it is only read off a straight line.
        let unit = 10_u64.pow(crossing.amount.checked_ilog10().unwrap_or(0).saturating_sub(1));
        let (from, to) = crossing.between;
        let amount = (crossing.amount / unit * unit).max(from);
        let input = match self.sweep.input.path().keys().last() {
            Some(
                key
                @ ("on_assign" | "on_revoke" | "processing" | "rate" | "consumers" | "replicas"),
            ) if self.sweep.input.path().keys().count() <= 2 => key.replace('_', "-"),
            _ => String::new(),
        };
        let arguments = [
            ("better", names[crossing.better].as_str().into()),
            ("worse", names[crossing.worse].as_str().into()),
            ("input", input.into()),
            ("path", self.sweep.input.name.as_str().into()),
            ("value", self.value(amount).into()),
            ("from", self.value(from).into()),
            ("to", self.value(to).into()),
        ];
        let sentence = self.words.format("sweep-crossing", &arguments);
        let Some(until) = crossing.until else { return sentence };
        self.words.format(
            "sweep-crossing-until",
            &[("sentence", sentence.into()), ("value", self.value(until).into())],
        )
    }

    fn promise(&self, variant: usize, name: &str) -> Option<String> {
        let runs = holding(self.points, variant)?;
        let (least, last) = (runs.first().map_or(0, |it| *it.start()), self.points.last()?.amount);
        let key = match &runs[..] {
            [] => "sweep-never-holds",
            [only] if *only == (self.points[0].amount..=last) => "sweep-always-holds",
            [only] if *only.end() == last => "sweep-holds-from",
            [_] => "sweep-holds-between",
            _ => "sweep-holds-at-times",
        };
        let arguments = [
            ("name", name.into()),
            ("path", self.sweep.input.name.as_str().into()),
            ("from", self.value(least).into()),
            ("to", self.value(runs.first().map_or(0, |it| *it.end())).into()),
        ];
        Some(self.words.format(key, &arguments))
    }

    /// How to read it, and what the model leaves out.
    pub fn caption(&self) -> String {
        let (words, first) = (self.words, self.points.first());
        let seeds = first.map_or(crate::experiment::sweep::USUAL_SEEDS, |it| it.ranges[0].seeds);
        let mut sentences = vec![words.format("sweep-caption", &[("seeds", seeds.into())])];
        let unmoved =
            self.sweep.input.overriders(self.scenario).join(&words.text("list-separator"));
        sentences.extend(
            (!unmoved.is_empty())
                .then(|| words.format("sweep-overridden", &[("names", unmoved.into())])),
        );
        let is_cut_short =
            |point: &Point| point.ranges.iter().any(|it| it.median.is_lower_bound(self.figure));
        sentences
            .extend(self.points.iter().any(is_cut_short).then(|| words.text("sweep-lower-bounds")));
        if first.is_some_and(|point| point.holds.iter().any(Option::is_some)) {
            let is_tried =
                self.scenario.resolve().is_ok_and(|(it, _)| Trial::promised(&it).len() > 1);
            sentences.extend(is_tried.then(|| words.text("sweep-standard-trials")));
            sentences.push(words.text("sweep-downstream"));
        }
        sentences.join(" ").replace("。 ", "。")
    }

    /// Why it could go no further.
    pub fn refusal(&self, (amount, why): (u64, Refusal)) -> String {
        at_value(self.words, self.value(amount), advice::refusal(self.words, why))
    }
}

/// Why [`Sweep::read`] refused.
pub fn unswept(catalogue: &Catalogue, (cause, value): &(Problem, Option<String>)) -> String {
    let reason = problem(catalogue, cause);
    value.clone().map_or(reason.clone(), |value| at_value(catalogue, value, reason))
}

fn at_value(catalogue: &Catalogue, value: String, reason: String) -> String {
    catalogue.format("sweep-at-value", &[("value", value.into()), ("reason", reason.into())])
}
