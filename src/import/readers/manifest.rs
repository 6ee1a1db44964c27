//! What a Kubernetes manifest says of the pods: how many, how they are replaced, and what scales them.

use std::ops::Range;

use super::Paste;
use crate::import::values::count;
use crate::import::{Autoscaler, Pods};
use crate::scenario::yaml::Node;

/// A Deployment or a StatefulSet.
pub struct Workload {
    pub pods: Pods,
    /// Those that were read from it.
    pub entries: Range<usize>,
}

/// `first` is the first of the entries that were read from `node`.
pub(super) fn read(node: &Node, first: usize, paste: &mut Paste) {
    match text(node, "kind") {
        Some(kind @ ("Deployment" | "StatefulSet" | "DeploymentConfig" | "Rollout")) => {
            let share = |name: &str| {
                let text = text(node, &format!("spec.strategy.rollingUpdate.{name}"))?;
                count(text.strip_suffix('%').unwrap_or(text)).map(|_| text.to_owned())
            };
            let pods = Pods {
                replicas: number(node, "spec.replicas"),
                has_stable_hosts: kind == "StatefulSet",
                max_surge: share("maxSurge"),
                max_unavailable: share("maxUnavailable"),
                grace_seconds: number(node, "spec.template.spec.terminationGracePeriodSeconds"),
            };
            paste.workloads.push(Workload { pods, entries: first..paste.entries.len() });
        }
        Some("ScaledObject") => {
            let triggers = under(node, "spec.triggers").map_or(&[][..], Node::items);
            let trigger =
                triggers.iter().find(|it| text(it, "type").is_some_and(|it| it.contains("kafka")));
            paste.autoscaler = trigger.map(|trigger| Autoscaler {
                least: number(node, "spec.minReplicaCount"),
                most: number(node, "spec.maxReplicaCount"),
                lag_threshold: number(trigger, "metadata.lagThreshold"),
            });
        }
        _ => {}
    }
}

fn under<'a>(node: &'a Node, path: &str) -> Option<&'a Node> {
    path.split('.').try_fold(node, Node::get)
}

fn text<'a>(node: &'a Node, path: &str) -> Option<&'a str> {
    under(node, path)?.text()
}

fn number(node: &Node, path: &str) -> Option<u32> {
    count(text(node, path)?)
}
