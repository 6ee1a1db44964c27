//! The sweep that is open over the timelines.

use super::{Purpose, State};
use crate::experiment::sweep::Sweep;
use crate::scenario::{Figure, Input, Scenario, link};

/// As it is typed, and as a link has it: `sweep=consumers=2..12&figure=lost`.
#[derive(Debug, Clone, PartialEq)]
pub struct Sweeping {
    pub path: String,
    pub values: String,
    pub figure: Figure,
}

impl Sweeping {
    /// A range around the input's value. `default` is what holds where the scenario has none.
    pub fn around(scenario: &Scenario, path: &str, default: &str) -> Option<Self> {
        let input = Input::find(scenario, path).ok()?;
        let now = input.amount_in(scenario).or(input.scale.read(default).ok()).unwrap_or(0);
        let values = Sweep::usual_values(scenario, &input, now);
        Some(Self { path: input.name, values, figure: Sweep::usual_figure(scenario) })
    }

    /// `vary` is `PATH=VALUES`.
    pub fn read(vary: &str, figure: Option<&str>) -> Option<Self> {
        let (path, values) = vary.split_once('=')?;
        let figure = figure.and_then(Figure::named).unwrap_or(Figure::PeakDelayMs);
        Some(Self { path: path.to_owned(), values: values.to_owned(), figure })
    }

    pub(super) fn in_link(view: &link::View) -> Option<Self> {
        Self::read(view.other("sweep")?, view.other("figure"))
    }

    pub(super) fn parameters(&self) -> [(String, String); 2] {
        [
            ("sweep".into(), format!("{}={}", self.path, self.values)),
            ("figure".into(), self.figure.name().into()),
        ]
    }
}

impl State {
    /// Closes the sweep, and shows the run at one of its points.
    pub(super) fn open_point(&mut self, amount: u64) {
        let (Some(sweeping), scenario) = (self.sweep.take(), self.latest_scenario().clone()) else {
            return;
        };
        if let Ok(changed) =
            Input::find(&scenario, &sweeping.path).and_then(|it| it.set(&scenario, amount))
        {
            self.amend(Purpose::Restore, |_| changed);
        }
    }
}
