//! The scenario's events as they were played, each summed up in a word.

use std::cell::OnceCell;

use super::pace::Paces;
use crate::scenario::{Action, ConsumerId, Controller, Micros, TopicId, TopicPartition};
use crate::trace::{EventKind, Span, Trace};

/// One entry of the scenario's `events`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayedEvent {
    /// Its place among the variant's events.
    pub event: usize,
    /// From its first step to its last.
    pub span: Span,
    pub played_kind: PlayedKind,
    /// The first consumer that it names, and how many more.
    pub consumer: Option<ConsumerId>,
    pub others: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayedKind {
    Add,
    Start,
    Stop,
    Kill,
    Expand {
        topic: TopicId,
        partitions: u32,
    },
    Subscribe,
    Slow,
    /// A `slow` event that shortens the time for a record.
    Quicken,
    Stall,
    Freeze,
    Cut,
    Rate {
        topic: TopicId,
    },
    ResetOffsets,
    Poison {
        partition: TopicPartition,
    },
    Deploy,
    Rollout,
    Scale {
        replicas: u32,
    },
}

/// In order of time.
pub fn played_events(trace: &Trace) -> Vec<PlayedEvent> {
    let mut places: Vec<Option<usize>> = Vec::new();
    let mut played_events: Vec<PlayedEvent> = Vec::new();
    let paces = OnceCell::new();
    for traced in &trace.events {
        let EventKind::Step { event: Some(event), by, action } = &traced.kind else { continue };
        let (event, at_us) = (*event as usize, traced.at_us);
        let (kind, consumer) = played_kind(trace, &paces, action, at_us);
        let played_kind = if *by == Controller::Deploy { PlayedKind::Deploy } else { kind };
        places.resize(places.len().max(event + 1), None);
        if let Some(place) = places[event] {
            let played_event = &mut played_events[place];
            played_event.span.to_us = at_us;
            played_event.others += u32::from(*by != Controller::Grace);
        } else {
            places[event] = Some(played_events.len());
            let span = Span { from_us: at_us, to_us: at_us };
            played_events.push(PlayedEvent { event, span, played_kind, consumer, others: 0 });
        }
    }
    played_events
}

fn played_kind<'a>(
    trace: &'a Trace,
    paces: &OnceCell<Paces<'a>>,
    action: &Action,
    at_us: Micros,
) -> (PlayedKind, Option<ConsumerId>) {
    match *action {
        Action::Start { consumer, .. } => {
            let first = trace.consumers[consumer as usize].processes.first();
            let is_new = first.is_none_or(|process| process.started_us >= at_us);
            (if is_new { PlayedKind::Add } else { PlayedKind::Start }, Some(consumer))
        }
        Action::Stop { consumer } => (PlayedKind::Stop, Some(consumer)),
        Action::Kill { consumer } => (PlayedKind::Kill, Some(consumer)),
        Action::Expand { topic, partitions } => (PlayedKind::Expand { topic, partitions }, None),
        Action::Subscribe { consumer, .. } => (PlayedKind::Subscribe, Some(consumer)),
        Action::Slow { consumer, processing_us, .. } => {
            let paces = paces.get_or_init(|| Paces::of(trace));
            let reached = || {
                (0..trace.consumers.len() as u32).filter(|&it| {
                    consumer.is_none_or(|one| one == it)
                        && trace.consumers[it as usize]
                            .process_at(at_us)
                            .is_some_and(|it| it.started_us < at_us)
                })
            };
            let quickens = reached().any(|it| paces.at(it, at_us - 1) > processing_us);
            let slows = reached().any(|it| paces.at(it, at_us - 1) < processing_us);
            (if quickens && !slows { PlayedKind::Quicken } else { PlayedKind::Slow }, consumer)
        }
        Action::Stall { consumer, .. } => (PlayedKind::Stall, Some(consumer)),
        Action::Freeze { consumer, .. } => (PlayedKind::Freeze, Some(consumer)),
        Action::Cut { consumer, .. } => (PlayedKind::Cut, Some(consumer)),
        Action::Rate { topic, .. } => (PlayedKind::Rate { topic }, None),
        Action::ResetOffsets { .. } => (PlayedKind::ResetOffsets, None),
        Action::Poison { partition, .. } => (PlayedKind::Poison { partition }, None),
        Action::Rollout { .. } => (PlayedKind::Rollout, None),
        Action::Scale { replicas } => (PlayedKind::Scale { replicas }, None),
        Action::InPod { ref action, .. } => played_kind(trace, paces, action, at_us),
    }
}
