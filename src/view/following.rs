//! What becomes of the rest of a scenario when an edit pulls something from under it. Events follow
//! a consumer or a topic that is renamed, make way for new consumers and partitions, and go when
//! their subject does.

use std::collections::{BTreeMap, BTreeSet};

use super::edit::{added_by, fresh_names, names_in, replace_event};
use crate::scenario::{Change, Consumers, Event, Fault, Overrides, Problem, Scenario, Time};

/// Each round checks the whole scenario again.
const MOST_ROUNDS: usize = 50;

/// How many events that an edit did not touch had to follow it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Followed {
    pub changed: usize,
    pub removed: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    pub problem: Problem,
    /// The event at fault, if the edit did not touch it.
    pub bystander: Option<Box<Event>>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { problem, bystander: None }
    }
}

/// `new`, an edit of `old`, with whatever else must change for it to be valid.
pub fn fit(old: &Scenario, new: Scenario) -> Result<(Scenario, Followed), Refusal> {
    let touched = touched_events(old, &new);
    let mut fitting = Fitting { old, new, touched, followed: Followed::default() };
    fitting.follow_topics();
    fitting.follow_consumers();
    fitting.make_way_for_consumers();
    fitting.wait_for_arrivals();
    fitting.drop_orphans()?;
    Ok((fitting.new, fitting.followed))
}

struct Fitting<'a> {
    old: &'a Scenario,
    new: Scenario,
    /// The events that the edit made. They are their author's to mend.
    touched: Vec<Event>,
    followed: Followed,
}

impl Fitting<'_> {
    /// Lets `follow` change each event that the edit did not touch, or drop it by returning false.
    fn each_bystander(&mut self, mut follow: impl FnMut(&mut Event) -> bool) {
        // A variant that lists its own events repeats the shared ones, which count once.
        let mut most = Followed::default();
        for events in self.new.event_lists_mut() {
            let (mut changed, count) = (0, events.len());
            events.retain_mut(|event| {
                let before = event.clone();
                let stays = self.touched.contains(event) || follow(event);
                changed += usize::from(stays && *event != before);
                stays
            });
            let removed = most.removed.max(count - events.len());
            most = Followed { changed: most.changed.max(changed), removed };
        }
        self.followed.changed += most.changed;
        self.followed.removed += most.removed;
    }

    fn follow_topics(&mut self) {
        if self.old.topics == self.new.topics {
            return;
        }
        let names = |it: &Scenario| it.topics.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        let fates = Fates::between(&names(self.old), &names(&self.new));
        let (old, new) = (self.old.topics.clone(), self.new.topics.clone());
        self.each_bystander(|event| match &mut event.change {
            Change::Expand(expand) => {
                let before = old.iter().find(|it| it.name == expand.topic).map(|it| it.partitions);
                let stays = fates.apply(&mut expand.topic);
                let after = new.iter().find(|it| it.name == expand.topic).map(|it| it.partitions);
                // Overtaken by the topic's own size, it still adds as many partitions as it did.
                if let Some((before, after)) = before.zip(after)
                    && before < expand.partitions
                    && expand.partitions <= after
                {
                    expand.partitions = (expand.partitions - before).saturating_add(after);
                }
                stays
            }
            Change::Rate(it) => fates.apply(&mut it.topic),
            Change::Poison(it) => fates.apply(&mut it.topic),
            Change::ResetOffsets(it) => it.topic.as_mut().is_none_or(|topic| fates.apply(topic)),
            Change::Subscribe(it) => fates.apply_to_list(&mut it.topics),
            Change::Deploy(it) => {
                fates.subscribe(&mut it.overrides);
                true
            }
            Change::Rollout(overrides) => {
                fates.subscribe(overrides);
                true
            }
            Change::Add(added) => {
                added.iter_mut().for_each(|it| fates.subscribe(&mut it.overrides));
                true
            }
            _ => true,
        });
        let Scenario { consumer, consumers, compare, .. } = &mut self.new;
        let own = compare.iter_mut().map(|it| (&mut it.overrides, it.consumers.as_mut()));
        for (shared, consumers) in own.chain([(consumer, Some(consumers))]) {
            fates.subscribe(shared);
            if let Some(Consumers::List(list)) = consumers {
                list.iter_mut().for_each(|it| fates.subscribe(&mut it.overrides));
            }
        }
    }

    fn follow_consumers(&mut self) {
        let fates = Fates::between(&names_in(self.old), &names_in(&self.new));
        if !fates.0.is_empty() {
            self.each_bystander(|event| event.retain_consumers(|name| fates.apply(name)));
        }
    }

    /// A consumer that an event adds gives up its name to one that is now there from the start.
    fn make_way_for_consumers(&mut self) {
        let mut taken = BTreeSet::new();
        for variant in 0..self.new.compare.len().max(1) {
            let initial = self.new.consumers_of(variant).to_list();
            let initial: BTreeSet<&String> = initial.iter().map(|it| &it.name).collect();
            let events = self.new.events_of(variant).filter(|it| !self.touched.contains(it));
            taken.extend(events.flat_map(added_by).filter(|it| initial.contains(it)).cloned());
        }
        if taken.is_empty() {
            return;
        }
        // In the order of their arrival.
        let mut in_order = names_in(self.old);
        in_order.retain(|name| taken.contains(name));
        let fresh = fresh_names(&self.new).map(Some);
        let fates = Fates(in_order.into_iter().zip(fresh).collect());
        self.each_bystander(|event| {
            if let Change::Add(added) = &mut event.change {
                added.iter_mut().for_each(|it| _ = fates.apply(&mut it.name));
            }
            event.retain_consumers(|name| fates.apply(name))
        });
    }

    /// A consumer whose arrival is moved past one of its events takes them all along.
    fn wait_for_arrivals(&mut self) {
        for arrival in self.touched.clone() {
            let is_its = |name: &String| added_by(&arrival).any(|added| added == name);
            let before = self.old.event_lists().flatten().find(|it| added_by(it).any(is_its));
            let Some(by_us) = before.and_then(|it| arrival.at.0.checked_sub(it.at.0)) else {
                continue;
            };
            let mut theirs: Vec<Event> = Vec::new();
            for event in self.new.event_lists().flatten() {
                if event.consumers().iter().any(is_its) && !theirs.contains(event) {
                    theirs.push(event.clone());
                }
            }
            if by_us > 0 && theirs.iter().any(|event| event.at <= arrival.at) {
                for event in &theirs {
                    let moved = Event { at: Time(event.at.0 + by_us), ..event.clone() };
                    self.new = replace_event(&self.new, Some(event), Some(&moved));
                }
                self.followed.changed += theirs.len();
            }
        }
    }

    /// Only checking the scenario tells whether a deploy's replacement, a partition or a group exists.
    fn drop_orphans(&mut self) -> Result<(), Refusal> {
        for round in 0.. {
            let Err(problem) = self.new.resolve() else { break };
            let bystander = self.new.event_at(&problem.path);
            let bystander = bystander.filter(|event| !self.touched.contains(event)).cloned();
            let is_partition = problem.path.keys().last() == Some("partition");
            match (bystander.as_ref().filter(|_| round < MOST_ROUNDS), &*problem.fault) {
                (Some(orphan), Fault::UnknownConsumer { name, .. }) => {
                    self.each_bystander(|it| it != orphan || it.retain_consumers(|it| it != name));
                }
                (Some(orphan), fault)
                    if is_partition || matches!(fault, Fault::UnknownGroup { .. }) =>
                {
                    self.each_bystander(|event| event != orphan);
                }
                _ => return Err(Refusal { problem, bystander: bystander.map(Box::new) }),
            }
        }
        Ok(())
    }
}

fn touched_events(old: &Scenario, new: &Scenario) -> Vec<Event> {
    let mut by_time: BTreeMap<Time, Vec<&Event>> = BTreeMap::new();
    old.event_lists().flatten().for_each(|event| by_time.entry(event.at).or_default().push(event));
    let is_old = |event: &Event| by_time.get(&event.at).is_some_and(|all| all.contains(&event));
    new.event_lists().flatten().filter(|event| !is_old(event)).cloned().collect()
}

/// For each name that an edit took away, the name that stands for it now, if one does.
struct Fates(BTreeMap<String, Option<String>>);

impl Fates {
    /// Names that go and names that come are paired in order.
    fn between(old: &[String], new: &[String]) -> Self {
        let (before, after): (BTreeSet<_>, BTreeSet<_>) =
            (old.iter().collect(), new.iter().collect());
        let mut come = new.iter().filter(|name| !before.contains(name)).cloned();
        let gone = old.iter().filter(|name| !after.contains(name));
        Self(gone.map(|name| (name.clone(), come.next())).collect())
    }

    /// False if nothing stands for it.
    fn apply(&self, name: &mut String) -> bool {
        match self.0.get(name) {
            Some(Some(new)) => name.clone_from(new),
            Some(None) => return false,
            None => {}
        }
        true
    }

    fn apply_to_list(&self, names: &mut Vec<String>) -> bool {
        names.retain_mut(|name| self.apply(name));
        !names.is_empty()
    }

    /// A consumer that would be left with no topic keeps its list, so that the edit is refused by
    /// that topic's name. To give it all the others would be to guess.
    fn subscribe(&self, layer: &mut Overrides) {
        let mut topics = layer.topics.clone().unwrap_or_default();
        if self.apply_to_list(&mut topics) {
            layer.topics = Some(topics);
        }
    }
}
