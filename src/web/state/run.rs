//! A scenario that has been simulated and is ready to draw.

use groupscope::analysis::Variant;
use groupscope::chart::Timeline;
use groupscope::scenario::{Event, Micros, Note, Problem, Scenario, Time};
use groupscope::sim::{self, Stepping};

use super::{Purpose, Request};
use crate::shared::Shared;

pub struct Run {
    pub scenario: Shared<Scenario>,
    pub notes: Vec<Note>,
    pub timeline: Timeline,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    Invalid(Problem),
    TooMuchWork(sim::TooMuchWork),
}

impl Run {
    pub fn of(request: &Request) -> Result<Self, Failure> {
        let mut scenario = request.history.present.clone();
        let (resolved, notes) = scenario.resolve().map_err(Failure::Invalid)?;
        let simulation = match request.purpose {
            Purpose::Edit => sim::Run::extending(&resolved, Stepping::Cruise),
            _ => sim::Run::new(&resolved, Stepping::Cruise),
        };
        let traces = simulation.complete().map_err(Failure::TooMuchWork)?;
        let played = Time(traces[0].duration_us);
        if scenario.duration.is_some_and(|stated| stated != played) {
            scenario = Shared::new(Scenario { duration: Some(played), ..(*scenario).clone() });
        }
        Ok(Self { scenario, notes, timeline: Timeline::new(Variant::all(&resolved, traces)) })
    }

    pub fn variants(&self) -> &[Variant] {
        self.timeline.variants()
    }

    pub fn duration_us(&self) -> Micros {
        self.timeline.duration_us()
    }

    /// The events that a variant plays, as they are written.
    pub fn events(&self, variant: usize) -> &[Event] {
        let own = self.scenario.compare.get(variant).and_then(|variant| variant.events.as_ref());
        own.unwrap_or(&self.scenario.events)
    }

    /// The moments worth stepping to: steps of the plan, and the starts of rebalances.
    pub fn landmarks_us(&self) -> impl Iterator<Item = Micros> {
        self.variants().iter().flat_map(|variant| {
            let steps = variant.plan.steps.iter().map(|step| step.at_us);
            let rounds = variant.trace.groups.iter().flat_map(|group| &group.rebalances);
            steps.chain(rounds.map(|round| round.started_us))
        })
    }
}
