//! Notes on the events that found nothing to do. Only a run can tell, since a process may have
//! died of an error or may still be closing.

use std::collections::BTreeMap;

use crate::scenario::{Controller, MOST_NOTES, Note, Remark, Scenario};
use crate::trace::{EventKind, Liveness, Trace};

/// `traces` are in the order of the variants. An event that they share is noted only if it was
/// passed over in all of them.
pub fn passed_over<'a>(
    scenario: &Scenario,
    traces: impl IntoIterator<Item = &'a Trace>,
) -> Vec<Note> {
    let mut variants_by_case: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    let sharing = scenario.compare.iter().filter(|it| it.events.is_none()).count().max(1);
    for (variant, trace) in traces.into_iter().enumerate() {
        let has_own = scenario.compare.get(variant).is_some_and(|it| it.events.is_some());
        for traced in &trace.events {
            let (event, name, found) = match traced.kind {
                EventKind::PassedOver {
                    event: Some(event),
                    by: Controller::Script,
                    consumer,
                    found,
                } => (event, trace.consumers[consumer as usize].name.clone(), Some(found)),
                EventKind::NoSuchPod { event: Some(event), name } => {
                    (event, name.to_string(), None)
                }
                _ => continue,
            };
            let is_own = has_own || event as usize >= scenario.events.len();
            let case = (is_own.then_some(variant), event as usize, name, found);
            let variants = variants_by_case.entry(case).or_default();
            variants.pop_if(|last| *last == variant);
            variants.push(variant);
        }
    }
    variants_by_case.retain(|(owner, ..), variants| owner.is_some() || variants.len() == sharing);
    let notes = variants_by_case.into_iter().filter_map(|((_, event, name, found), variants)| {
        let path = scenario.event_path(variants[0], event);
        let path = path.key(scenario.event_at(&path)?.change.key());
        Some(Note {
            path,
            position: None,
            remark: found.map_or_else(|| Remark::NoSuchPod(name.clone()), |it| it.remark(&name)),
        })
    });
    notes.take(MOST_NOTES).collect()
}

impl Liveness {
    /// Why a step that found the consumer so had no effect.
    pub fn remark(self, name: &str) -> Remark {
        match self {
            Self::Running => Remark::AlreadyRunning(name.to_owned()),
            Self::Stopping => Remark::AlreadyStopping(name.to_owned()),
            Self::Down => Remark::AlreadyDown(name.to_owned()),
        }
    }
}
