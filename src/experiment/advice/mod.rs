//! Advice by experiment: the settings that the findings point at are changed and the scenario is
//! played again. What helps is offered, with what it gains and costs there and in standard trials.

mod candidates;
mod compare;
mod rank;
mod search;
mod steps;

use serde::{Deserialize, Serialize};

pub use compare::Difference;
pub use search::advise;
pub use steps::Step;

use super::{Refusal, Trial};
use crate::analysis::Finding;
use crate::scenario::{ClientKind, Figure, Figures, Micros, Release, Scenario, SettingChange};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What the scenario shows under its current settings.
    pub findings: Vec<Finding>,
    /// Whether `expect` held in every run under the current settings, if there is one.
    pub holds: Option<bool>,
    /// The trials that were played, and the medians of each under the current settings.
    pub trials: Vec<Trial>,
    pub current: Vec<Figures>,
    /// The trials that the group is too large for.
    pub left_out: Vec<(Trial, Refusal)>,
    /// The best first. Empty if nothing needs a cure, or nothing helps.
    pub suggestions: Vec<Suggestion>,
    /// The figures that were compared.
    pub figures: Vec<Figure>,
    /// How long each consumer was down in the deploy, and took for a record in the slowdown.
    pub downtime_us: Micros,
    pub slowed_pace_us: Micros,
    /// How many sets of settings were tried, the current one included.
    pub tried: u32,
    /// How many seeds are behind each median.
    pub seeds: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoAdvice {
    NoConsumers,
    /// The scenario as written could not be played.
    Refused(Refusal),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub changes: Vec<SettingChange>,
    /// Whom they are for. The first consumer's client comes first.
    pub clients: Vec<ClientKind>,
    pub release: Release,
    /// The findings that it removes, one of each kind.
    pub cures: Vec<Finding>,
    /// As in [`Advice::holds`].
    pub holds: Option<bool>,
    /// It makes the scenario as written worse in some way that its gains may not outweigh.
    pub is_trade_off: bool,
    /// The medians, in the order of [`Advice::trials`].
    pub outcomes: Vec<Figures>,
    pub gains: Vec<Difference>,
    pub costs: Vec<Difference>,
    /// How to get there safely, and what to bear in mind.
    pub steps: Vec<Step>,
    /// For a change of protocol: the medians of one deploy that makes it, if that could be played.
    pub way_there: Option<Figures>,
    /// What the scenario still shows under these settings, or newly shows.
    pub remaining: Vec<Finding>,
    /// The scenario with two variants: the current settings, and these.
    pub scenario: Scenario,
}

impl Suggestion {
    /// The one in whose words it is told.
    pub fn client(&self) -> ClientKind {
        self.clients.first().copied().unwrap_or_default()
    }
}

impl Advice {
    /// The current settings beside each suggestion: delay, and whatever else tells them apart.
    pub fn rows(&self) -> impl Iterator<Item = (Trial, Figure, Vec<u64>)> {
        let trials = self.trials.iter().copied().enumerate();
        let cells = trials.flat_map(|trial| self.figures.iter().map(move |&it| (trial, it)));
        cells.filter_map(|((place, trial), figure)| {
            let mut differences =
                self.suggestions.iter().flat_map(|it| it.gains.iter().chain(&it.costs));
            let columns =
                [&self.current].into_iter().chain(self.suggestions.iter().map(|it| &it.outcomes));
            let amounts: Vec<_> = columns.map(|it| compare::amount(&it[place], figure)).collect();
            let is_telling = figure == Figure::PeakDelayMs
                || differences.any(|it| (it.trial, it.figure) == (trial, figure))
                || (compare::SERIOUS.contains(&figure)
                    && figure != Figure::FinalDelayMs
                    && amounts.iter().any(|&amount| amount > 0));
            is_telling.then_some((trial, figure, amounts))
        })
    }
}
