//! What Kubernetes did with the pods.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Change, Span, change_at};
use crate::scenario::{ConsumerId, Controller, Micros, PodPlan};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PodsTrack {
    pub plan: PodPlan,
    /// By number, and so in the order of their consumers.
    pub pods: Vec<PodTrack>,
    /// How many are wanted.
    pub replicas: Vec<Change<u32>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PodTrack {
    pub consumers: Range<ConsumerId>,
    /// One may last no time. A StatefulSet's pod can begin again after it has gone.
    pub phases: Vec<Change<PodState>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PodState {
    pub phase: PodPhase,
    /// Who brought that about. A pod becomes ready, or is gone, by the act before.
    pub by: Controller,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PodPhase {
    /// Created or restarted, and not yet ready.
    Starting,
    Ready,
    /// It has been sent SIGTERM: to be restarted if by the probe, and else to go.
    Stopping,
    /// Its process has ended, and it waits to be restarted.
    BackOff,
    Gone,
}

impl PodState {
    pub fn is_restart(self) -> bool {
        self.phase == PodPhase::Starting && matches!(self.by, Controller::Probe | Controller::Crash)
    }
}

impl PodTrack {
    pub fn phase_at(&self, at_us: Micros) -> PodPhase {
        change_at(&self.phases, at_us).map_or(PodPhase::Gone, |change| change.value.phase)
    }

    /// Each state with how long it lasted, in a run that ends at `end_us`.
    pub fn stretches(&self, end_us: Micros) -> impl Iterator<Item = (Span, PodState)> {
        let ends_us = self.phases.iter().skip(1).map(|next| next.at_us).chain([end_us]);
        self.phases
            .iter()
            .zip(ends_us)
            .map(|(it, to_us)| (Span { from_us: it.at_us, to_us }, it.value))
    }

    pub fn restarts(&self) -> impl Iterator<Item = &Change<PodState>> + Clone {
        self.phases.iter().filter(|change| change.value.is_restart())
    }
}

impl PodsTrack {
    /// The number of the pod that the consumer runs in, if it runs in one.
    pub fn pod_of(&self, consumer: ConsumerId) -> Option<u32> {
        let place = self.pods.partition_point(|pod| pod.consumers.end <= consumer);
        self.pods.get(place)?.consumers.contains(&consumer).then_some(place as u32)
    }

    /// How many pods are in a phase that counts, over time.
    pub fn count(&self, counts: impl Fn(PodPhase) -> bool) -> Vec<Change<u64>> {
        let stretches = self.pods.iter().flat_map(|pod| pod.stretches(Micros::MAX));
        let counted = stretches.filter(|(_, state)| counts(state.phase));
        let mut edges: Vec<_> =
            counted.flat_map(|(span, _)| [(span.from_us, 1), (span.to_us, -1)]).collect();
        edges.sort_unstable();
        let (mut changes, mut count) = (Vec::new(), 0_i64);
        for at_once in
            edges.chunk_by(|one, next| one.0 == next.0).filter(|it| it[0].0 < Micros::MAX)
        {
            count += at_once.iter().map(|edge| edge.1).sum::<i64>();
            Change::push(&mut changes, at_once[0].0, count as u64);
        }
        changes
    }
}
