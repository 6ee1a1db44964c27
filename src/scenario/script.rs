//! The steps that a plan plays: its events, with every name resolved and every deploy spelt out.

use serde::{Deserialize, Serialize};

use super::{ConsumerId, FailurePolicy, GroupId, Micros, PodName, TopicId, TopicPartition};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Step {
    pub at_us: Micros,
    /// Which entry of the variant's `events` asked for this; `None` for an initial consumer.
    pub event: Option<u32>,
    #[serde(skip)]
    pub by: Controller,
    pub action: Action,
}

/// Who takes a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// The scenario names this very step, as an event or as an initial consumer.
    Script,
    /// It is one move of a `deploy`.
    Deploy,
    Rollout,
    /// A `scale` event.
    Scale,
    Autoscaler,
    /// The workload makes up for a pod that a `stop` deleted.
    Replacement,
    /// The liveness probe failed.
    Probe,
    /// A process of the pod died.
    Crash,
    /// The grace period ran out.
    Grace,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// A new process, once any earlier one has exited. `profile` indexes [`Plan::profiles`].
    Start {
        consumer: ConsumerId,
        profile: u32,
    },
    Stop {
        consumer: ConsumerId,
    },
    Kill {
        consumer: ConsumerId,
    },
    Expand {
        topic: TopicId,
        partitions: u32,
    },
    /// `topics` is sorted, without repeats. A later `Start` carries the new topics in its profile.
    Subscribe {
        consumer: ConsumerId,
        topics: Vec<TopicId>,
    },
    /// Outlives restarts. Without `consumer`, it reaches everybody, later arrivals too.
    Slow {
        consumer: Option<ConsumerId>,
        processing_us: Micros,
        for_us: Option<Micros>,
    },
    /// The poll thread blocks at once, wherever it is; heartbeats go on.
    Stall {
        consumer: ConsumerId,
        for_us: Micros,
    },
    /// Every thread of the process stops.
    Freeze {
        consumer: ConsumerId,
        for_us: Micros,
    },
    /// The process runs, but reaches no broker.
    Cut {
        consumer: ConsumerId,
        for_us: Micros,
    },
    Rate {
        topic: TopicId,
        records_per_kilosecond: u64,
    },
    /// Refused while the group has members. Without `topic`, all that the group has read.
    ResetOffsets {
        group: GroupId,
        topic: Option<TopicId>,
        to: ResetTo,
    },
    /// Makes one record slow or failing, for whoever reads it. Without `offset`, the next written.
    Poison {
        partition: TopicPartition,
        offset: Option<u64>,
        poison: Poison,
    },
    /// The pods get a new template.
    Rollout {
        profile: u32,
    },
    Scale {
        replicas: u32,
    },
    /// `action` is done to each consumer that the name stands for at the time, in place of its own.
    InPod {
        name: PodName,
        action: Box<Action>,
    },
}

impl Action {
    /// The one consumer that it is done to.
    pub fn consumer_mut(&mut self) -> Option<&mut ConsumerId> {
        match self {
            Self::Start { consumer, .. }
            | Self::Stop { consumer }
            | Self::Kill { consumer }
            | Self::Subscribe { consumer, .. }
            | Self::Stall { consumer, .. }
            | Self::Freeze { consumer, .. }
            | Self::Cut { consumer, .. } => Some(consumer),
            Self::Slow { consumer, .. } => consumer.as_mut(),
            _ => None,
        }
    }

    /// What it does, whether to a consumer or to a pod.
    pub fn effect(&self) -> &Self {
        if let Self::InPod { action, .. } = self { action } else { self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResetTo {
    Earliest,
    Latest,
    ShiftBy(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poison {
    /// For each attempt; `None` is the consumer's usual pace.
    pub processing_us: Option<Micros>,
    /// Every attempt fails, and the consumer's [`FailurePolicy`] applies.
    pub fails: bool,
}

impl Poison {
    /// For all attempts and the back-offs between them, where a plain record takes `pace_us`.
    pub fn length_us(self, pace_us: Micros, policy: FailurePolicy) -> Micros {
        let attempt_us = self.processing_us.unwrap_or(pace_us);
        let retries = if self.fails { policy.retries } else { 0 };
        (policy.backoff_us + attempt_us).saturating_mul(retries.into()).saturating_add(attempt_us)
    }
}
