//! What a Kubernetes manifest says of the pods: how many, how they are replaced, and what scales them.

use std::ops::Range;

use super::Paste;
use crate::import::values::count;
use crate::scenario::yaml::Node;
use crate::scenario::{self, Autoscale, Pods, SECOND, Share, Time};

/// A Deployment or a StatefulSet.
pub struct Workload {
    pub name: Option<String>,
    pub pods: Pods,
    /// What it has that would change a run, and that the model lacks.
    pub unsimulated: Vec<&'static str>,
    /// Those that were read from it.
    pub entries: Range<usize>,
}

/// A ScaledObject with a Kafka trigger.
pub struct Scaler {
    /// The workload's name.
    pub target: Option<String>,
    pub autoscale: Autoscale,
    pub unsimulated: Vec<&'static str>,
}

/// `first` is the first of the entries that were read from `node`.
pub(super) fn read(node: &Node, first: usize, paste: &mut Paste) {
    match text(node, "kind") {
        Some(kind @ ("Deployment" | "StatefulSet" | "DeploymentConfig" | "Rollout")) => {
            paste.workloads.push(workload(node, kind == "StatefulSet", first..paste.entries.len()));
        }
        Some("ScaledObject") => paste.scalers.extend(scaler(node)),
        _ => {}
    }
}

fn workload(node: &Node, is_stateful: bool, entries: Range<usize>) -> Workload {
    let strategy = if is_stateful { "spec.updateStrategy" } else { "spec.strategy" };
    let share = |name: &str| text(node, &format!("{strategy}.rollingUpdate.{name}"))?.parse().ok();
    let kind = text(node, &format!("{strategy}.type"));
    let recreates = kind == Some("Recreate");
    let containers = under(node, "spec.template.spec.containers").map_or(&[][..], Node::items);
    let in_any = |path| containers.iter().any(|it| under(it, path).is_some());
    // A probe's delay is the least that start-up can take.
    let delays = containers.iter().flat_map(|it| {
        ["startupProbe", "readinessProbe"]
            .map(|probe| seconds(it.get(probe)?, "initialDelaySeconds"))
    });
    let pods = Pods {
        replicas: number(node, "spec.replicas"),
        kind: Some(if is_stateful {
            scenario::Workload::StatefulSet
        } else {
            scenario::Workload::Deployment
        }),
        startup: delays.flatten().max().filter(|delay| delay.0 > 0),
        grace: seconds(node, "spec.template.spec.terminationGracePeriodSeconds"),
        max_surge: if recreates { Some(Share::Count(0)) } else { share("maxSurge") },
        max_unavailable: if recreates {
            Some(Share::Percent(100))
        } else {
            share("maxUnavailable")
        },
        ..Pods::default()
    };
    let unsimulated = [
        // Nothing in a manifest says whether the probe looks at polling.
        ("livenessProbe", in_any("livenessProbe")),
        ("preStop", in_any("lifecycle.preStop")),
        ("minReadySeconds", number(node, "spec.minReadySeconds") > Some(0)),
        (
            "podManagementPolicy: Parallel",
            text(node, "spec.podManagementPolicy") == Some("Parallel"),
        ),
        ("OnDelete", kind == Some("OnDelete")),
        ("partition", number(node, "spec.updateStrategy.rollingUpdate.partition") > Some(0)),
        ("canary", under(node, "spec.strategy.canary").is_some()),
        ("blueGreen", under(node, "spec.strategy.blueGreen").is_some()),
    ];
    Workload {
        name: text(node, "metadata.name").map(str::to_owned),
        pods,
        unsimulated: present(&unsimulated),
        entries,
    }
}

fn scaler(node: &Node) -> Option<Scaler> {
    let triggers = under(node, "spec.triggers")?.items();
    let trigger =
        triggers.iter().find(|it| text(it, "type").is_some_and(|it| it.contains("kafka")))?;
    let behavior = under(node, "spec.advanced.horizontalPodAutoscalerConfig.behavior");
    let window = behavior.map(|it| {
        seconds(it, "scaleDown.stabilizationWindowSeconds").unwrap_or(Autoscale::DEFAULT_WINDOW)
    });
    let autoscale = Autoscale {
        min: number(node, "spec.minReplicaCount"),
        max: number(node, "spec.maxReplicaCount"),
        lag_threshold: number(trigger, "metadata.lagThreshold"),
        scale_down_window: window,
    };
    let is_on = |name| text(trigger, &format!("metadata.{name}")) == Some("true");
    let in_behavior = |path| behavior.and_then(|it| under(it, path)).is_some();
    let to_zero = |path, usual| {
        autoscale.min.unwrap_or(0) == 0 && number(node, path).is_some_and(|it| it != usual)
    };
    let unsimulated = [
        ("triggers", triggers.len() > 1),
        ("allowIdleConsumers", is_on("allowIdleConsumers")),
        ("limitToPartitionsWithLag", is_on("limitToPartitionsWithLag")),
        ("excludePersistentLag", is_on("excludePersistentLag")),
        ("activationLagThreshold", number(trigger, "metadata.activationLagThreshold") > Some(0)),
        ("idleReplicaCount", under(node, "spec.idleReplicaCount").is_some()),
        ("pollingInterval", to_zero("spec.pollingInterval", 30)),
        ("cooldownPeriod", to_zero("spec.cooldownPeriod", 300)),
        ("scaleUp", in_behavior("scaleUp")),
        ("scaleDown.policies", in_behavior("scaleDown.policies")),
    ];
    let target = text(node, "spec.scaleTargetRef.name").map(str::to_owned);
    Some(Scaler { target, autoscale, unsimulated: present(&unsimulated) })
}

fn present(candidates: &[(&'static str, bool)]) -> Vec<&'static str> {
    candidates.iter().filter(|it| it.1).map(|it| it.0).collect()
}

fn under<'a>(node: &'a Node, path: &str) -> Option<&'a Node> {
    path.split('.').try_fold(node, Node::get)
}

fn text<'a>(node: &'a Node, path: &str) -> Option<&'a str> {
    under(node, path)?.text()
}

/// Unlike a count of things, it may be 0.
fn number(node: &Node, path: &str) -> Option<u32> {
    let text = text(node, path)?;
    count(text).or((text.trim() == "0").then_some(0))
}

fn seconds(node: &Node, path: &str) -> Option<Time> {
    Some(Time(u64::from(number(node, path)?) * SECOND))
}
