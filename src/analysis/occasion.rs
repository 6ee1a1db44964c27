//! The scenario's events as they were played, each summed up in one deed.

use crate::scenario::{Action, ConsumerId, Micros, TopicId, TopicPartition};
use crate::trace::{Span, Trace, What};

/// One entry of the scenario's `events`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Occasion {
    /// Its place among the variant's events.
    pub event: usize,
    /// From its first step to its last.
    pub span: Span,
    pub deed: Deed,
    /// The first consumer that it names, and how many more.
    pub consumer: Option<ConsumerId>,
    pub others: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Add,
    Start,
    Stop,
    Kill,
    Expand { topic: TopicId, partitions: u32 },
    Subscribe,
    Slow,
    Stall,
    Freeze,
    Cut,
    Rate { topic: TopicId },
    ResetOffsets,
    Poison { partition: TopicPartition },
    Deploy,
}

/// In order of time.
pub fn occasions(trace: &Trace) -> Vec<Occasion> {
    let mut places: Vec<Option<usize>> = Vec::new();
    let mut occasions: Vec<Occasion> = Vec::new();
    for happening in &trace.happenings {
        let What::Step { event: Some(event), action } = &happening.what else { continue };
        let (event, at_us) = (*event as usize, happening.at_us);
        let (deed, consumer) = deed(trace, action, at_us);
        places.resize(places.len().max(event + 1), None);
        if let Some(place) = places[event] {
            let occasion = &mut occasions[place];
            occasion.span.to_us = at_us;
            occasion.others += 1;
            if occasion.deed != deed {
                occasion.deed = Deed::Deploy;
            }
        } else {
            places[event] = Some(occasions.len());
            let span = Span { from_us: at_us, to_us: at_us };
            occasions.push(Occasion { event, span, deed, consumer, others: 0 });
        }
    }
    occasions
}

fn deed(trace: &Trace, action: &Action, at_us: Micros) -> (Deed, Option<ConsumerId>) {
    match *action {
        Action::Start { consumer, .. } => {
            let first = trace.consumers[consumer as usize].processes.first();
            let is_new = first.is_none_or(|process| process.started_us >= at_us);
            (if is_new { Deed::Add } else { Deed::Start }, Some(consumer))
        }
        Action::Stop { consumer } => (Deed::Stop, Some(consumer)),
        Action::Kill { consumer } => (Deed::Kill, Some(consumer)),
        Action::Expand { topic, partitions } => (Deed::Expand { topic, partitions }, None),
        Action::Subscribe { consumer, .. } => (Deed::Subscribe, Some(consumer)),
        Action::Slow { consumer, .. } => (Deed::Slow, consumer),
        Action::Stall { consumer, .. } => (Deed::Stall, Some(consumer)),
        Action::Freeze { consumer, .. } => (Deed::Freeze, Some(consumer)),
        Action::Cut { consumer, .. } => (Deed::Cut, Some(consumer)),
        Action::Rate { topic, .. } => (Deed::Rate { topic }, None),
        Action::ResetOffsets { .. } => (Deed::ResetOffsets, None),
        Action::Poison { partition, .. } => (Deed::Poison { partition }, None),
    }
}
