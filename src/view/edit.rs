//! Changes to a scenario that reach all of its variants.

use std::collections::BTreeSet;

use super::Run;
use crate::scenario::{Change, Consumer, Event, Scenario};

/// Adds an event to every variant, or replaces or removes one wherever it is listed.
pub fn replace_event(scenario: &Scenario, old: Option<&Event>, new: Option<&Event>) -> Scenario {
    let mut scenario = scenario.clone();
    let own_lists = scenario.compare.iter_mut().flat_map(|variant| {
        variant.events.iter_mut().chain(old.and(Some(&mut variant.more_events)))
    });
    for events in own_lists.chain([&mut scenario.events]) {
        match (events.iter().position(|event| Some(event) == old), new) {
            // Events at one moment happen in the order listed, which an edit must not change.
            (Some(place), Some(new)) if events[place].at == new.at => events[place] = new.clone(),
            (None, _) if old.is_some() => {}
            (place, new) => {
                place.map(|place| events.remove(place));
                new.into_iter().for_each(|new| insert_by_time(events, new));
            }
        }
    }
    scenario
}

/// Adds the event to the named variant alone, which goes on sharing the others.
pub fn add_event_to_variant(scenario: &Scenario, name: &str, event: &Event) -> Scenario {
    let mut scenario = scenario.clone();
    for variant in scenario.compare.iter_mut().filter(|variant| variant.name == name) {
        insert_by_time(&mut variant.more_events, event);
    }
    scenario
}

fn insert_by_time(events: &mut Vec<Event>, new: &Event) {
    let last_before = events.iter().rposition(|event| event.at.0 <= new.at.0);
    events.insert(last_before.map_or(0, |place| place + 1), new.clone());
}

/// The next of `c1`, `c2`, ... that no variant uses.
pub fn fresh_consumer_name(run: &Run) -> String {
    fresh_names(&run.scenario).next().unwrap_or_default()
}

pub(super) fn added_by(event: &Event) -> impl Iterator<Item = &String> {
    let added = if let Change::Add(added) = &event.change { &added[..] } else { &[] };
    added.iter().map(|consumer| &consumer.name)
}

/// Each consumer that is there from the start or is added, in any variant, once.
pub(super) fn names_in(scenario: &Scenario) -> Vec<String> {
    let variants = 0..scenario.compare.len().max(1);
    let initial = variants.flat_map(|it| scenario.consumers_of(it).to_list()).map(|it| it.name);
    let added = scenario.event_lists().flatten().flat_map(added_by).cloned();
    let mut seen = BTreeSet::new();
    initial.chain(added).filter(|name| seen.insert(name.clone())).collect()
}

/// Those of `c1`, `c2`, ... that come next in the scenario.
pub(super) fn fresh_names(scenario: &Scenario) -> impl Iterator<Item = String> + use<> {
    let taken: BTreeSet<String> = names_in(scenario).into_iter().collect();
    (taken.len() + 1..).map(|number| format!("c{number}")).filter(move |it| !taken.contains(it))
}

/// Renames the newcomers whose names the scenario already has.
pub(super) fn name_apart(scenario: &Scenario, added: &mut [Consumer]) {
    let taken = names_in(scenario);
    let twins = added.iter_mut().filter(|consumer| taken.contains(&consumer.name));
    twins.zip(fresh_names(scenario)).for_each(|(consumer, name)| consumer.name = name);
}
