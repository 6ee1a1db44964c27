//! "What would change this answer?": one input varied, and every figure's range at each value.

mod reading;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use reading::{Crossing, crossings, holding};

use super::check::check;
use super::{Lab, MOST_SEEDS, Order, Pool, Ranges, Refusal, Trial};
use crate::scenario::limits::Limit;
use crate::scenario::{Fault, Figure, Input, Problem, SECOND, Scale, Scenario};

pub const USUAL_SEEDS: u32 = 10;
/// A range of counts has a point for each, up to so many. Any other has about a dozen.
const MOST_COUNTED: u64 = 32;
const USUAL_STEPS: u64 = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct Sweep {
    pub input: Input,
    /// Rising. The scenario is valid with each.
    pub amounts: Vec<u64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub amount: u64,
    /// By variant; so is `holds`.
    pub ranges: Vec<Ranges>,
    /// What `check` would say on these seeds, where the variant has an `expect`.
    pub holds: Vec<Option<bool>>,
}

impl Sweep {
    /// `values` is `a,b,c` or `from..to`. A problem comes with the value that has it, if one does.
    pub fn read(
        scenario: &Scenario,
        path: &str,
        values: &str,
    ) -> Result<Self, (Problem, Option<String>)> {
        let input = Input::find(scenario, path).map_err(|problem| (problem, None))?;
        let amounts =
            amounts(input.scale, values).map_err(|fault| (fault.at(input.path().clone()), None))?;
        for &amount in &amounts {
            let checked = input.set(scenario, amount).and_then(|it| it.resolve());
            checked.map_err(|problem| (problem, Some(input.scale.write(amount))))?;
        }
        Ok(Self { input, amounts })
    }

    /// A range around `now`, as wide as the scenario allows.
    pub fn usual_values(scenario: &Scenario, input: &Input, now: u64) -> String {
        let is_valid =
            |&amount: &u64| input.set(scenario, amount).is_ok_and(|it| it.resolve().is_ok());
        let (grain, least) = (input.scale.grain(), u64::from(now > 0));
        let (times, usual) = match input.scale {
            Scale::Count => (2, 8),
            Scale::Thousandths => (3, 100_000),
            _ => (4, SECOND),
        };
        let from = [now / 4, now / 2]
            .map(|it| it.max(least).next_multiple_of(grain))
            .into_iter()
            .find(is_valid);
        let wide = if now > 1 { now.saturating_mul(times) } else { usual };
        let to = [wide, now.saturating_add(now / 2)]
            .map(|it| it / grain * grain)
            .into_iter()
            .find(is_valid);
        let [from, to] = [from, to].map(|it| input.scale.write(it.unwrap_or(now)));
        format!("{from}..{to}")
    }

    /// The first that is promised, or else delay.
    pub fn usual_figure(scenario: &Scenario) -> Figure {
        let mut promises = scenario
            .expect
            .iter()
            .chain(scenario.compare.iter().filter_map(|it| it.expect.as_ref()));
        promises.find_map(|it| it.bounds().next()).map_or(Figure::PeakDelayMs, |(figure, _)| figure)
    }

    /// Gives `onpoint` each point in turn. A refusal comes with the amount at which it arose.
    pub async fn play(
        &self,
        lab: &Lab<'_, impl Pool>,
        scenario: &Scenario,
        seeds: u32,
        mut onpoint: impl FnMut(Point),
    ) -> Result<(), (u64, Refusal)> {
        for (done, &amount) in (1..).zip(&self.amounts) {
            let scenario = self.input.set(scenario, amount).or(Err((amount, Refusal::Invalid)))?;
            let percent = (100 * done / self.amounts.len()) as u8;
            let point = point(lab, scenario, amount, seeds.clamp(1, MOST_SEEDS), percent).await;
            onpoint(point.map_err(|why| (amount, why))?);
        }
        Ok(())
    }
}

async fn point(
    lab: &Lab<'_, impl Pool>,
    scenario: Scenario,
    amount: u64,
    seeds: u32,
    percent: u8,
) -> Result<Point, Refusal> {
    let ((resolved, _), base) = (scenario.resolve().or(Err(Refusal::Invalid))?, Arc::new(scenario));
    let orders: Vec<_> = (0..seeds).map(|round| Order::new(&base, round)).collect();
    let runs = lab.play_all(&orders, percent).await?;
    let of_plans = resolved.plans.iter().enumerate();
    let mut holds: Vec<Option<bool>> = of_plans
        .map(|(index, plan)| {
            let verdicts = runs.iter().map(|run| plan.expect.holds(&run.outcomes[index].figures));
            verdicts.collect::<Option<Vec<_>>>().map(|all| !all.contains(&false))
        })
        .collect();
    if Trial::promised(&resolved).len() > 1 && holds.contains(&Some(true)) {
        let checked =
            check(&lab.unwatched(), &base, &resolved, seeds).await.map_err(|(_, why)| why)?;
        for (holds, verdict) in holds.iter_mut().zip(checked.variants) {
            *holds = holds.map(|_| verdict.holds());
        }
    }
    Ok(Point { amount, ranges: Ranges::of_each(&runs), holds })
}

fn amounts(scale: Scale, values: &str) -> Result<Vec<u64>, Fault> {
    let mut amounts = match values.split_once("..") {
        Some((from, to)) if from.trim().is_empty() || to.trim().is_empty() => Vec::new(),
        Some((from, to)) => spread(scale, scale.read(from)?, scale.read(to)?),
        None => {
            let listed = values.split(',').filter(|it| !it.trim().is_empty());
            Limit::Points.check(listed.clone().count() as u64)?;
            listed.map(|it| scale.read(it)).collect::<Result<_, _>>()?
        }
    };
    amounts.sort_unstable();
    amounts.dedup();
    if amounts.is_empty() { Err(Fault::EmptyRange) } else { Ok(amounts) }
}

/// Both ends, and round amounts between them.
fn spread(scale: Scale, from: u64, to: u64) -> Vec<u64> {
    let Some(width) = to.checked_sub(from).filter(|&width| width > 0) else { return Vec::new() };
    let least =
        if scale == Scale::Count && width < MOST_COUNTED { 1 } else { width.div_ceil(USUAL_STEPS) };
    let step = round_step(least).max(scale.grain());
    let between = (from / step + 1..to.div_ceil(step)).map(|index| index * step);
    [from, to].into_iter().chain(between).collect()
}

/// The first of 1, 2, 5, 10, 20... that is at least so much.
pub fn round_step(least: u64) -> u64 {
    let unit = 10_u64.pow(least.max(1).ilog10());
    [1, 2, 5, 10]
        .map(|it| unit.saturating_mul(it))
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(least)
}
