//! Every figure over many seeds, so that no conclusion rests on one lucky run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Lab, Order, Pool, Refusal, Summary};
use crate::scenario::{Figures, Scenario};

pub const MOST_SEEDS: u32 = 1_000;

/// One variant's percentiles. Each figure has its own, so these are not the figures of any one run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranges {
    pub seeds: u32,
    pub p5: Figures,
    pub median: Figures,
    pub p95: Figures,
}

/// Each variant's ranges over the scenario's own seed and those that follow. `seeds` is brought
/// within 1 to [`MOST_SEEDS`].
pub async fn ranges(
    lab: &Lab<'_, impl Pool>,
    scenario: &Scenario,
    seeds: u32,
) -> Result<Vec<Ranges>, Refusal> {
    let (base, seeds) = (Arc::new(scenario.clone()), seeds.clamp(1, MOST_SEEDS));
    let orders: Vec<_> = (0..seeds).map(|round| Order::new(&base, round)).collect();
    Ok(Ranges::of_each(&lab.play_all(&orders, 100).await?))
}

impl Ranges {
    /// By variant, from a run for each seed.
    pub(super) fn of_each(runs: &[Summary]) -> Vec<Self> {
        let of_variant = |variant: usize| {
            let samples: Vec<_> = runs.iter().map(|run| run.outcomes[variant].figures).collect();
            let [p5, median, p95] = [5, 50, 95].map(|percent| percentiles(&samples, percent));
            Self { seeds: runs.len() as u32, p5, median, p95 }
        };
        (0..runs[0].outcomes.len()).map(of_variant).collect()
    }
}

pub(super) fn percentiles(samples: &[Figures], percent: usize) -> Figures {
    Figures::from_fn(|figure| {
        let amounts = samples.iter().map(|sample| sample.get(figure));
        Some(percentile(amounts.collect::<Option<_>>()?, percent))
    })
}

/// By nearest rank, so always one of the `values`, of which there must be some.
pub(super) fn percentile(mut values: Vec<u64>, percent: usize) -> u64 {
    values.sort_unstable();
    values[(values.len() * percent).div_ceil(100).max(1) - 1]
}
