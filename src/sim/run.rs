//! Plays all variants of a scenario in step, a slice at a time, and decides when to stop.

use super::Stepping;
use super::budget::STEP_LIMIT;
use super::world::World;
use crate::scenario::limits::LONGEST_US;
use crate::scenario::{Action, Micros, Resolved, SECOND, Step};
use crate::trace::Trace;

/// A run without a duration ends once every variant has been settled for this long,
const QUIET_TAIL_US: Micros = 30 * SECOND;
/// or this long after the last event.
const PATIENCE_US: Micros = 15 * 60 * SECOND;

/// Why a valid scenario could not be played to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Unplayable {
    /// It passed [`STEP_LIMIT`], and only this much of it fitted.
    TooMuchWork { reached_us: Micros },
    /// Its pods brought more consumers than a variant may name.
    TooManyNames,
}

pub struct Run {
    worlds: Vec<World>,
    /// Every world has been played up to here.
    now_us: Micros,
    earliest_end_us: Micros,
    latest_end_us: Micros,
    last_event_us: Micros,
    settled_since_us: Option<Micros>,
    is_over: bool,
    /// Kept by a run that may outlast its stated duration, in case it has to be played again.
    stated: Option<(Resolved, Stepping)>,
}

impl Run {
    pub fn new(scenario: &Resolved, stepping: Stepping) -> Self {
        let mut run = Self::open_ended(scenario, stepping);
        run.latest_end_us = scenario.duration_us.unwrap_or(run.latest_end_us);
        run
    }

    /// Like [`Run::new`], but goes on past the stated duration until the variants have settled.
    /// Its traces are those of the scenario with the duration that it came to.
    pub fn extending(scenario: &Resolved, stepping: Stepping) -> Self {
        let stated = scenario.duration_us.map(|_| (scenario.clone(), stepping));
        Self { stated, ..Self::open_ended(scenario, stepping) }
    }

    fn open_ended(scenario: &Resolved, stepping: Stepping) -> Self {
        let steps = scenario.plans.iter().flat_map(|plan| &plan.steps);
        let last_event_us = steps.map(over_us).max().unwrap_or(0);
        let earliest_end_us = scenario.duration_us.unwrap_or(0);
        let world = |plan| World::new(plan, scenario.window_start_us, stepping);
        Self {
            worlds: scenario.plans.iter().map(world).collect(),
            now_us: 0,
            earliest_end_us,
            latest_end_us: (last_event_us + PATIENCE_US).min(LONGEST_US).max(earliest_end_us),
            last_event_us,
            settled_since_us: None,
            is_over: false,
            stated: None,
        }
    }

    /// The work done so far, out of [`STEP_LIMIT`].
    pub fn steps(&self) -> u64 {
        self.worlds.iter().map(World::steps).sum()
    }

    /// How many times a consumer has skipped a stretch that repeats only roughly. Without any, the
    /// traces are those of [`Stepping::EveryPoll`].
    pub fn rough_skips(&self) -> u64 {
        self.worlds.iter().map(World::rough_skips).sum()
    }

    /// From 0 to 100; an estimate when the scenario states no duration.
    pub fn percent_done(&self) -> u8 {
        let expected_us = self.earliest_end_us.max(self.last_event_us + QUIET_TAIL_US);
        (100 * self.now_us / expected_us.min(self.latest_end_us).max(1)).min(100) as u8
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    fn has_reached_its_end(&self) -> bool {
        let quiet_us = self.settled_since_us.map_or(0, |since_us| self.now_us - since_us);
        self.now_us >= self.latest_end_us
            || (self.now_us >= self.earliest_end_us && quiet_us >= QUIET_TAIL_US)
    }

    /// Plays on for about `steps`, of which 100,000 take a millisecond or two.
    pub fn advance(&mut self, steps: u64) -> Result<(), Unplayable> {
        let slice_end = self.steps().saturating_add(steps).min(STEP_LIMIT);
        while !self.is_over {
            let (until_us, has_ended) = (self.next_stop_us(), self.has_reached_its_end());
            // Looking whether a consumer has settled cuts its skips short, which can change details.
            if has_ended
                && self.worlds.iter().any(World::was_looked_into)
                && let Some((scenario, stepping)) = self.stated.take()
            {
                *self =
                    Self::new(&Resolved { duration_us: Some(self.now_us), ..scenario }, stepping);
                continue;
            }
            for index in 0..self.worlds.len() {
                let steps = self.steps();
                let (world, allowance) = (&mut self.worlds[index], slice_end.saturating_sub(steps));
                world.allow(STEP_LIMIT.saturating_sub(steps));
                let is_done = if has_ended {
                    world.conclude(allowance)
                } else {
                    world.play(until_us, allowance)?
                };
                if !is_done {
                    let is_spent = self.steps() >= STEP_LIMIT;
                    return if is_spent {
                        Err(Unplayable::TooMuchWork { reached_us: self.now_us })
                    } else {
                        Ok(())
                    };
                }
            }
            self.is_over = has_ended;
            if !has_ended {
                self.now_us = until_us;
                let is_settled = until_us > self.last_event_us
                    && self.earliest_end_us < self.latest_end_us
                    && until_us + QUIET_TAIL_US >= self.earliest_end_us
                    && self.worlds.iter_mut().all(World::is_settled);
                self.settled_since_us =
                    self.settled_since_us.or(Some(until_us)).filter(|_| is_settled);
            }
        }
        Ok(())
    }

    /// Whole seconds while the end is in question; longer strides before, which keep one world in
    /// the processor's cache.
    fn next_stop_us(&self) -> Micros {
        let watch_from_us =
            self.last_event_us.max(self.earliest_end_us.saturating_sub(QUIET_TAIL_US));
        let stride_end_us =
            (self.now_us + 20 * SECOND).min(watch_from_us).max(self.now_us + SECOND);
        let stop_us = (stride_end_us - stride_end_us % SECOND).min(self.latest_end_us);
        if self.now_us < self.earliest_end_us { stop_us.min(self.earliest_end_us) } else { stop_us }
    }

    /// Plays whatever is left.
    pub fn complete(mut self) -> Result<Vec<Trace>, Unplayable> {
        self.advance(u64::MAX)?;
        Ok(self.worlds.into_iter().map(|world| world.finish(self.now_us)).collect())
    }
}

/// When a step has stopped acting on the group.
fn over_us(step: &Step) -> Micros {
    match *step.action.effect() {
        Action::Slow { for_us: Some(for_us), .. }
        | Action::Stall { for_us, .. }
        | Action::Freeze { for_us, .. }
        | Action::Cut { for_us, .. } => step.at_us + for_us,
        _ => step.at_us,
    }
}
