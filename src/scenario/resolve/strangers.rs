//! Consumers that an event names and its variant lacks. The event acts where they exist.

use std::collections::BTreeSet;

use super::Notes;
use crate::scenario::problem::nearest;
use crate::scenario::{Fault, Path, Plan, PodName, Problem, Remark};

/// Of one variant: each such name, and where it is written.
pub(super) type Strangers = Vec<(String, Path)>;

/// Notes those that another variant has, and refuses the rest.
pub(super) fn check(plans: &[Plan], all: Vec<Strangers>, notes: &mut Notes) -> Result<(), Problem> {
    for (plan, strangers) in plans.iter().zip(all).filter(|(_, it)| !it.is_empty()) {
        let own: BTreeSet<&String> = plan.consumers.iter().collect();
        let known: BTreeSet<&String> = plans.iter().flat_map(|it| &it.consumers).collect();
        for (name, path) in strangers {
            // One that it has after all is a deploy's replacement, named before it starts.
            let is_others_pod = plan.pods.is_none()
                && PodName::read(&name).is_some()
                && plans.iter().any(|it| it.pods.is_some());
            if own.contains(&name) || !(known.contains(&name) || is_others_pod) {
                let others = plan.consumers.iter().rev().filter(|other| **other != name);
                let nearest = nearest(&name, &mut others.map(String::as_str)).map(str::to_owned);
                return Err(Fault::UnknownConsumer { name, nearest }.at(path));
            }
            notes.add(&path, Remark::NotInVariant { name, variant: plan.name.clone() });
        }
    }
    Ok(())
}
