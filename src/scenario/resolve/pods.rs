//! Checks a variant's `pods`, and applies Kubernetes' and KEDA's defaults.

use super::{At, Notes, positive, time};
use crate::scenario::limits::Limit;
use crate::scenario::{
    Autoscale, AutoscalerPlan, Consumers, Fault, Path, PodPlan, Pods, Problem, Remark, Scenario,
    Share, Workload,
};

/// With where `replicas` is written. The profile is still to be filled in.
pub(super) fn resolve(
    scenario: &Scenario,
    index: usize,
    notes: &mut Notes,
) -> Result<Option<(PodPlan, Path)>, Problem> {
    let (variant, own_path) =
        (scenario.compare.get(index), Path::of("compare").index(index).key("pods"));
    if scenario.pods.is_some() && scenario.consumers != Consumers::Unstated {
        return Err(Fault::Contradicts("consumers").at(Path::of("pods")));
    }
    if variant.is_some_and(|it| it.pods.is_some() && it.consumers.is_some()) {
        return Err(Fault::Contradicts("consumers").at(own_path));
    }
    let Some(pods) = scenario.pods_of(index) else { return Ok(None) };
    // A field is blamed where it is written: in the variant, if that has it.
    let own = variant.and_then(|it| it.pods.as_ref()).map(|it| it.to_node());
    let path = |keys: &[&str]| {
        let written =
            own.as_ref().and_then(|own| keys.iter().try_fold(own, |node, key| node.get(key)));
        let is_own = written.is_some() || scenario.pods.is_none();
        keys.iter().fold(if is_own { own_path.clone() } else { Path::of("pods") }, |path, key| {
            path.key(key)
        })
    };

    let kind = pods.kind.unwrap_or(Workload::Deployment);
    let usually_unavailable = match kind {
        Workload::Deployment => Pods::DEFAULT_SHARE,
        Workload::StatefulSet => Share::Count(1),
    };
    let probe_path = path(&["liveness", "no_poll_for"]);
    let no_poll_for =
        pods.liveness.map(|it| it.no_poll_for.ok_or(Fault::Missing)).transpose().at(&probe_path)?;
    let plan = PodPlan {
        replicas: pods.replicas.ok_or(Fault::Missing).at(&path(&["replicas"]))?,
        kind,
        consumers_each: pods.consumers_each.unwrap_or(1),
        startup_us: time(pods.startup.unwrap_or(Pods::DEFAULT_STARTUP), &path(&["startup"]))?,
        grace_us: time(pods.grace.unwrap_or(Pods::DEFAULT_GRACE), &path(&["grace"]))?,
        max_surge: pods.max_surge.unwrap_or(Pods::DEFAULT_SHARE),
        max_unavailable: pods.max_unavailable.unwrap_or(usually_unavailable),
        no_poll_for_us: no_poll_for.map(|it| positive(it, &probe_path)).transpose()?,
        autoscaler: pods
            .autoscale
            .map(|it| autoscaler(&it, &|key| path(&["autoscale", key])))
            .transpose()?,
        profile: 0,
    };
    if plan.consumers_each == 0 {
        return Err(Fault::NotPositive.at(path(&["consumers_each"])));
    }
    check_count(&plan, 1).at(&path(&["consumers_each"]))?;
    check_count(&plan, plan.replicas).at(&path(&["replicas"]))?;
    check_count(&plan, plan.autoscaler.map_or(0, |it| it.max)).at(&path(&["autoscale", "max"]))?;
    match (kind, plan.max_unavailable) {
        (_, Share::Percent(101..)) => {
            return Err(Fault::OutOfRange { least: 0, most: 100 }.at(path(&["max_unavailable"])));
        }
        (Workload::StatefulSet, _) if pods.max_surge.is_some_and(|it| !it.is_zero()) => {
            notes.add(&path(&["max_surge"]), Remark::NoSurge);
        }
        (_, unavailable) if unavailable.is_zero() && plan.surge(1) == 0 => {
            return Err(Fault::NoRoomToRoll.at(path(&["max_unavailable"])));
        }
        _ => {}
    }
    Ok(Some((plan, path(&["replicas"]))))
}

/// Whether the consumers of so many pods are within the limit.
pub(super) fn check_count(plan: &PodPlan, pods: u32) -> Result<(), Fault> {
    Limit::Consumers.check(u64::from(pods) * u64::from(plan.consumers_each))
}

fn autoscaler(written: &Autoscale, path: &dyn Fn(&str) -> Path) -> Result<AutoscalerPlan, Problem> {
    let window = written.scale_down_window.unwrap_or(Autoscale::DEFAULT_WINDOW);
    let plan = AutoscalerPlan {
        min: written.min.unwrap_or(0),
        max: written.max.unwrap_or(Autoscale::DEFAULT_MAX),
        lag_threshold: written.lag_threshold.unwrap_or(Autoscale::DEFAULT_LAG_THRESHOLD),
        scale_down_window_us: time(window, &path("scale_down_window"))?,
        has_behavior: written.scale_down_window.is_some(),
    };
    match plan {
        AutoscalerPlan { max: 0, .. } => Err(Fault::NotPositive.at(path("max"))),
        AutoscalerPlan { lag_threshold: 0, .. } => {
            Err(Fault::NotPositive.at(path("lag_threshold")))
        }
        _ if plan.min > plan.max => Err(Fault::AboveMax(plan.max).at(path("min"))),
        _ => Ok(plan),
    }
}
