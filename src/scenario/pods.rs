//! `pods` as it is written: consumers that Kubernetes runs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::field::{Field, mappings, read_scalar, record, words};
use super::yaml::{Node, Value};
use super::{Fault, Path, Problem, SECOND, Scenario, Shape, Time, whole_number};

record! {
    #[derive(Default)]
    pub struct Pods {
        /// How many pods run at time 0.
        "replicas" replicas: Option<u32>,
        /// A deployment (the default), or a statefulset, whose pods keep their names.
        "kind" kind: Option<Workload>,
        /// The consumers in each pod. Default: 1.
        "consumers_each" consumers_each: Option<u32>,
        /// From a pod's creation until it is ready and its consumers subscribe. Default: 10s.
        "startup" startup: Option<Time>,
        /// From SIGTERM to SIGKILL. Default: 30s.
        "grace" grace: Option<Time>,
        /// How many pods a rollout may add: a count, or a percentage. Default: 25%.
        "max_surge" max_surge: Option<Share>,
        /// How many a rollout may leave unready. Default: 25%, or 1 in a statefulset.
        "max_unavailable" max_unavailable: Option<Share>,
        /// A probe that restarts a pod.
        "liveness" liveness: Option<Probe>,
        /// Scales on lag, as KEDA and the HPA do.
        "autoscale" autoscale: Option<Autoscale>,
    }
}

record! {
    #[derive(Default)]
    pub struct Probe {
        /// It fails once any consumer in the pod has not polled for this long.
        "no_poll_for" no_poll_for: Option<Time>,
    }
}

record! {
    #[derive(Default)]
    pub struct Autoscale {
        /// The fewest pods. Default: 0.
        "min" min: Option<u32>,
        /// The most pods. Default: 100.
        "max" max: Option<u32>,
        /// The lag that one pod is meant for. Default: 10.
        "lag_threshold" lag_threshold: Option<u32>,
        /// It scales down only to the highest wish of so long. Default: 5m.
        "scale_down_window" scale_down_window: Option<Time>,
    }
}

mappings!(Pods, Probe, Autoscale);

impl Pods {
    pub const DEFAULT_STARTUP: Time = Time(10 * SECOND);
    pub const DEFAULT_GRACE: Time = Time(30 * SECOND);
    pub const DEFAULT_SHARE: Share = Share::Percent(25);

    pub fn to_node(&self) -> Node {
        self.write().into()
    }

    /// These, and those of `base` for whatever they leave open.
    pub fn over(&self, base: &Self) -> Self {
        let [own, shared] = [self, base].map(|it| it.autoscale.clone().unwrap_or_default());
        let autoscale = Autoscale {
            min: own.min.or(shared.min),
            max: own.max.or(shared.max),
            lag_threshold: own.lag_threshold.or(shared.lag_threshold),
            scale_down_window: own.scale_down_window.or(shared.scale_down_window),
        };
        Self {
            replicas: self.replicas.or(base.replicas),
            kind: self.kind.or(base.kind),
            consumers_each: self.consumers_each.or(base.consumers_each),
            startup: self.startup.or(base.startup),
            grace: self.grace.or(base.grace),
            max_surge: self.max_surge.or(base.max_surge),
            max_unavailable: self.max_unavailable.or(base.max_unavailable),
            liveness: self.liveness.clone().or(base.liveness.clone()),
            autoscale: self.autoscale.as_ref().or(base.autoscale.as_ref()).map(|_| autoscale),
        }
    }
}

impl Autoscale {
    pub const DEFAULT_MAX: u32 = 100;
    pub const DEFAULT_LAG_THRESHOLD: u32 = 10;
    pub const DEFAULT_WINDOW: Time = Time(300 * SECOND);
}

impl Scenario {
    /// The pods of the variant at this place in `compare`. One that lists consumers has none.
    pub fn pods_of(&self, variant: usize) -> Option<Pods> {
        let variant = self.compare.get(variant);
        match variant.and_then(|it| it.pods.as_ref()) {
            Some(own) => Some(own.over(&self.pods.clone().unwrap_or_default())),
            None => self.pods.clone().filter(|_| variant.is_none_or(|it| it.consumers.is_none())),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Workload {
    Deployment,
    StatefulSet,
}

words!(Workload { Deployment = "deployment", StatefulSet = "statefulset" });

/// Some of the replicas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Share {
    Count(u32),
    Percent(u32),
}

impl Share {
    pub fn is_zero(self) -> bool {
        matches!(self, Self::Count(0) | Self::Percent(0))
    }

    /// In hundredths of a pod.
    pub(super) fn hundredths_of(self, replicas: u32) -> u64 {
        match self {
            Self::Count(count) => 100 * u64::from(count),
            Self::Percent(percent) => u64::from(percent) * u64::from(replicas),
        }
    }
}

impl FromStr for Share {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let percent = text.trim().strip_suffix('%');
        let number =
            whole_number(percent.unwrap_or(text)).or(Err(Fault::Expected(Shape::Share)))?;
        let number = number.try_into().unwrap_or(u32::MAX);
        Ok(if percent.is_some() { Self::Percent(number) } else { Self::Count(number) })
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(out, "{count}"),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}

impl Field for Share {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        read_scalar(node, path, Shape::Share, str::parse)
    }

    fn write(&self) -> Value {
        Value::Literal(self.to_string())
    }
}
