//! Changes to a scenario that reach all of its variants.

use groupscope::scenario::{Event, Scenario};

use super::Run;

/// Adds, replaces or removes an event, also in the variants that list their own.
pub fn replace_event(scenario: &Scenario, old: Option<&Event>, new: Option<&Event>) -> Scenario {
    let mut scenario = scenario.clone();
    let own_lists = scenario.compare.iter_mut().filter_map(|variant| variant.events.as_mut());
    for events in own_lists.chain([&mut scenario.events]) {
        let old_place = events.iter().position(|event| Some(event) == old);
        match old_place {
            Some(place) => drop(events.remove(place)),
            None if old.is_some() => continue,
            None => {}
        }
        if let Some(new) = new {
            // Events at one moment happen in the order listed, which an edit must not change.
            let kept_place = old_place.filter(|_| old.is_some_and(|old| old.at == new.at));
            let last_before = events.iter().rposition(|event| event.at.0 <= new.at.0);
            let place = kept_place.unwrap_or(last_before.map_or(0, |place| place + 1));
            events.insert(place, new.clone());
        }
    }
    scenario
}

/// The next of `c1`, `c2`, ... that no variant uses.
pub fn fresh_consumer_name(run: &Run) -> String {
    let lists = || run.variants().iter().map(|variant| &variant.plan.consumers);
    (lists().map(Vec::len).max().unwrap_or(0) + 1..)
        .map(|number| format!("c{number}"))
        .find(|name| !lists().any(|names| names.contains(name)))
        .unwrap_or_default()
}
