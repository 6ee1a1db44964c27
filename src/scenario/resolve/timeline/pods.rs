//! Events for pods. Which pods there are at a moment is for the run to say.

use super::{Timeline, item};
use crate::scenario::resolve::recipes::SHARED;
use crate::scenario::resolve::{At, pods};
use crate::scenario::{
    Action, Change, ConsumerId, Fault, Names, Overrides, Path, PodName, PodPlan, Problem,
};

impl<'a> Timeline<'a> {
    pub fn begin_pods(&mut self, plan: PodPlan, path: &Path) -> Result<(), Problem> {
        for pod in 0..plan.replicas {
            for consumer in (0..plan.consumers_each).map(Some) {
                self.arrive(&PodName { pod, consumer }.to_string(), SHARED, path)?;
            }
        }
        let profile = self.recipes.profile(SHARED, path)?;
        self.recipes.plan.pods = Some(PodPlan { profile, ..plan });
        self.may_have_more_pods = plan.autoscaler.is_some();
        Ok(())
    }

    fn pods(&self, path: &Path) -> Result<PodPlan, Problem> {
        self.recipes.plan.pods.ok_or(Fault::NeedsPods).at(path)
    }

    pub(super) fn rollout(&mut self, overrides: &'a Overrides, path: &Path) -> Result<(), Problem> {
        self.pods(path)?;
        self.template = self.recipes.stack(self.template, overrides, path)?;
        let profile = self.recipes.profile(self.template, path)?;
        self.may_have_more_pods = true;
        self.step(Action::Rollout { profile }, path)
    }

    pub(super) fn scale(&mut self, replicas: u32, path: &Path) -> Result<(), Problem> {
        pods::check_count(&self.pods(path)?, replicas).at(path)?;
        self.may_have_more_pods = true;
        self.step(Action::Scale { replicas }, path)
    }

    /// `None` unless this variant has pods, and may by now have one of that name.
    pub(super) fn pod_named(&self, name: &str) -> Option<PodName> {
        let (plan, name) = self.recipes.plan.pods.zip(PodName::read(name))?;
        let is_possible = name.pod < plan.replicas || self.may_have_more_pods;
        (is_possible && name.consumer < Some(plan.consumers_each)).then_some(name)
    }

    /// Refuses what only a plain consumer can be told.
    pub(super) fn check_for_pods(&self, change: &Change, path: &Path) -> Result<(), Problem> {
        let names = match change {
            Change::Deploy(deploy)
                if deploy.consumers.is_none() && self.recipes.plan.pods.is_some() =>
            {
                return Err(Fault::NotForPods).at(path);
            }
            Change::Deploy(deploy) => deploy.consumers.as_ref(),
            Change::Subscribe(subscribe) => Some(&subscribe.consumers),
            Change::Start(names) => Some(names),
            _ => None,
        };
        let mut names = names.iter().flat_map(|names| &names.0);
        if names.any(|name| self.pod_named(name).is_some()) {
            Err(Fault::NotForPods).at(path)
        } else {
            Ok(())
        }
    }

    /// Does `action` to each consumer and pod of `names`, which are written at `path`.
    pub(super) fn each_or_pod(
        &mut self,
        Names(names): &Names,
        path: &Path,
        action: impl Fn(ConsumerId) -> Action,
    ) -> Result<(), Problem> {
        if names.is_empty() {
            return Err(Fault::NoneListed).at(path);
        }
        for (index, name) in names.iter().enumerate() {
            if let Some(name) = self.pod_named(name) {
                // A pod that is stopped is replaced under a new name.
                self.may_have_more_pods |= matches!(action(0), Action::Stop { .. });
                self.step(Action::InPod { name, action: action(0).into() }, path)?;
            } else if let Some(consumer) = self.find_one(name, &item(path, index, names.len()))? {
                self.act(action(consumer), path)?;
            }
        }
        Ok(())
    }
}
