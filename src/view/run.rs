//! A scenario that has been simulated and is ready to draw.

use std::cell::RefCell;

use super::Shared;
use crate::analysis::{Figures, Variant};
use crate::chart::Timeline;
use crate::logs::Incident;
use crate::scenario::{Event, Micros, Note, Problem, Resolved, Scenario, Time};
use crate::sim;
use crate::trace::{Span, Trace};

pub struct Run {
    pub scenario: Shared<Scenario>,
    pub notes: Vec<Note>,
    /// The simulated variants, then the recorded ones. A panel is a place in this list.
    pub timeline: Timeline,
    /// The logs that one of the panels shows.
    pub incident: Option<Shared<Incident>>,
    recorded: Shared<Vec<Recorded>>,
    /// The figures of the range that was last asked for, which every panel asks for in turn.
    counted: RefCell<Option<(Span, Vec<Figures>)>>,
}

/// One variant as real Kafka played it.
pub struct Recorded {
    pub variant: Variant,
    /// The release, such as `4.4.0`.
    pub kafka: String,
    /// Which of the variant's `takes` this is.
    pub take: usize,
    pub takes: usize,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    Invalid(Problem),
    Unplayable(sim::Unplayable),
    UnknownLesson,
    /// The worker's files did not arrive.
    EngineUnfetched,
    /// The worker crashed.
    EngineFailed(Shared<Scenario>),
}

impl Run {
    pub fn of(
        scenario: &Scenario,
        resolved: &Resolved,
        notes: Vec<Note>,
        traces: Vec<Trace>,
    ) -> Self {
        Self::of_variants(scenario, notes, Variant::all(resolved, traces))
    }

    pub fn of_variants(scenario: &Scenario, mut notes: Vec<Note>, variants: Vec<Variant>) -> Self {
        notes.extend(crate::analysis::passed_over(scenario, variants.iter().map(|it| &it.trace)));
        let duration = scenario.duration.and(Some(Time(variants[0].trace.duration_us)));
        Self {
            scenario: Shared::new(Scenario { duration, ..scenario.clone() }),
            notes,
            timeline: Timeline::new(variants),
            incident: None,
            recorded: Shared::new(Vec::new()),
            counted: RefCell::default(),
        }
    }

    /// Logs alone. Their scenario is empty.
    pub fn of_logs(incident: Shared<Incident>) -> Self {
        let run = Self::of_variants(&Scenario::default(), Vec::new(), vec![incident.variant()]);
        Self { incident: Some(incident), ..run }
    }

    /// The logs, if they are all that is shown.
    pub fn only_logs(&self) -> Option<&Shared<Incident>> {
        self.incident.as_ref().filter(|_| self.recorded.is_empty())
    }

    pub fn beside(&self, recorded: Shared<Vec<Recorded>>) -> Self {
        let all = self.variants().iter().chain(recorded.iter().map(|it| &it.variant));
        let timeline = Timeline::new(all.cloned().collect());
        let (scenario, notes) = (self.scenario.clone(), self.notes.clone());
        Self { scenario, notes, timeline, incident: None, recorded, counted: RefCell::default() }
    }

    /// The simulated ones.
    pub fn variants(&self) -> &[Variant] {
        let all = self.timeline.variants();
        &all[..all.len() - self.recorded.len()]
    }

    pub fn recorded(&self, panel: usize) -> Option<&Recorded> {
        self.recorded.get(panel.checked_sub(self.variants().len())?)
    }

    /// From top to bottom: each recording stands under its simulation, and logs above all.
    pub fn panels(&self) -> impl Iterator<Item = usize> + use<> {
        let mut all: Vec<_> = (0..self.timeline.variants().len()).collect();
        all.sort_by_cached_key(|&it| {
            (!self.timeline.variants()[it].trace.is_logged(), self.variant_of(it))
        });
        all.into_iter()
    }

    /// The place in `compare` of the variant that a panel shows.
    pub fn variant_of(&self, panel: usize) -> usize {
        let name = &self.timeline.variants()[panel].trace.name;
        self.variants().iter().position(|variant| variant.trace.name == *name).unwrap_or(0)
    }

    /// By panel.
    pub fn figures_within(&self, range: Span) -> Vec<Figures> {
        let mut counted = self.counted.borrow_mut();
        counted.take_if(|(span, _)| *span != range);
        let all = self.timeline.variants().iter().map(|it| Figures::within(&it.trace, range));
        counted.get_or_insert_with(|| (range, all.collect())).1.clone()
    }

    pub fn duration_us(&self) -> Micros {
        self.timeline.duration_us()
    }

    /// The events that a panel plays, as they are written and as its trace counts them.
    pub fn events(&self, panel: usize) -> Vec<&Event> {
        self.scenario.events_of(self.variant_of(panel)).collect()
    }
}
