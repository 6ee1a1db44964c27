//! `pods` with every default resolved, and how pods and their consumers are named.

use serde::{Deserialize, Serialize};

use super::{Micros, Share, Workload};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PodPlan {
    pub replicas: u32,
    pub kind: Workload,
    pub consumers_each: u32,
    pub startup_us: Micros,
    pub grace_us: Micros,
    pub max_surge: Share,
    pub max_unavailable: Share,
    /// The liveness probe's patience.
    pub no_poll_for_us: Option<Micros>,
    pub autoscaler: Option<AutoscalerPlan>,
    /// What the first pods run. Indexes the plan's profiles.
    pub profile: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct AutoscalerPlan {
    pub min: u32,
    pub max: u32,
    pub lag_threshold: u32,
    pub scale_down_window_us: Micros,
    /// The window is stated. That takes a `behavior`, under which the HPA scales up by other rules.
    pub has_behavior: bool,
}

impl PodPlan {
    /// How many pods a rollout may add. Kubernetes rounds this up,
    pub fn surge(&self, replicas: u32) -> u32 {
        let pods = self.max_surge.hundredths_of(replicas).div_ceil(100).min(replicas.into());
        if self.kind == Workload::StatefulSet { 0 } else { pods as u32 }
    }

    /// and this down, unless the rollout could then never begin.
    pub fn unavailable(&self, replicas: u32) -> u32 {
        let pods = (self.max_unavailable.hundredths_of(replicas) / 100).min(replicas.into());
        (pods as u32).max((self.surge(replicas) == 0).into())
    }
}

/// `pod-2`, or its consumer `pod-2.1`. Both count from 0 here, and from 1 in names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PodName {
    pub pod: u32,
    pub consumer: Option<u32>,
}

impl PodName {
    pub fn of_pod(pod: u32) -> Self {
        Self { pod, consumer: None }
    }

    pub fn read(name: &str) -> Option<Self> {
        let index = |digits: &str| digits.parse::<u32>().ok()?.checked_sub(1);
        let read = match name.strip_prefix("pod-")?.split_once('.') {
            Some((pod, consumer)) => Self { pod: index(pod)?, consumer: Some(index(consumer)?) },
            None => Self::of_pod(index(&name["pod-".len()..])?),
        };
        (read.to_string() == name).then_some(read)
    }
}

impl std::fmt::Display for PodName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "pod-{}", self.pod + 1)?;
        self.consumer.map_or(Ok(()), |consumer| write!(out, ".{}", consumer + 1))
    }
}
