//! Walks through one variant's events in order of time, checking each against those before it.
//!
//! It knows who is meant to be running, and never who is: that is for the run to say. An event that
//! has nothing left to do is no problem. Acting at the playhead can make a later event redundant,
//! and that should not cost the user their picture.

mod deploy;
mod members;
mod pods;
mod records;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::recipes::{RecipeId, Recipes, SHARED};
use super::{At, Strangers, positive, time};
use crate::scenario::limits::Limit;
use crate::scenario::{
    Action, Change, ConsumerId, Consumers, Controller, Event, Fault, GroupId, Micros, Path,
    Problem, Remark, Scenario, Stall, Step, Time,
};
use deploy::{Move, Rollout};
use members::Member;

pub(super) struct Timeline<'a> {
    recipes: Recipes<'a>,
    /// When the events first add each name.
    added_us: BTreeMap<&'a str, Micros>,
    strangers: Strangers,
    end_us: Micros,
    /// What is still to come, by time and then by index into `tasks`.
    agenda: BinaryHeap<Reverse<(Micros, u32)>>,
    tasks: Vec<Task>,
    now_us: Micros,
    event: Option<u32>,
    by: Controller,
    ids: BTreeMap<String, ConsumerId>,
    members: Vec<Member>,
    /// How many of them are meant to be running.
    wanted: u64,
    /// By event.
    rollouts: BTreeMap<u32, Rollout>,
    /// What new pods run.
    template: RecipeId,
    /// Something has happened that may bring pods beyond the first.
    may_have_more_pods: bool,
    partitions: Vec<u32>,
    total_partitions: u64,
    /// Checked at the end, since a group's offsets may be set before its first consumer starts.
    reset_groups: Vec<(Option<GroupId>, Path)>,
}

/// An event, or one move of the deploy that it began.
#[derive(Clone, Copy)]
struct Task {
    event: u32,
    part: Option<(Move, ConsumerId)>,
}

impl<'a> Timeline<'a> {
    pub fn new(recipes: Recipes<'a>, duration: Option<Time>) -> Self {
        let partitions: Vec<u32> = recipes.topics.plans.iter().map(|it| it.partitions).collect();
        Self {
            recipes,
            added_us: BTreeMap::new(),
            strangers: Vec::new(),
            end_us: duration.map_or(Micros::MAX, |end| end.0),
            agenda: BinaryHeap::new(),
            tasks: Vec::new(),
            now_us: 0,
            event: None,
            by: Controller::Script,
            ids: BTreeMap::new(),
            members: Vec::new(),
            wanted: 0,
            rollouts: BTreeMap::new(),
            template: SHARED,
            may_have_more_pods: false,
            total_partitions: partitions.iter().copied().map(u64::from).sum(),
            partitions,
            reset_groups: Vec::new(),
        }
    }

    pub fn begin(&mut self, consumers: &'a Consumers, path: &Path) -> Result<(), Problem> {
        match consumers {
            Consumers::Unstated => Err(Fault::Missing).at(path),
            Consumers::Count(_) => {
                consumers.to_list().iter().try_for_each(|it| self.arrive(&it.name, SHARED, path))
            }
            Consumers::List(list) => {
                (0..).zip(list).try_for_each(|(index, entry)| self.add(entry, &path.index(index)))
            }
        }
    }

    pub fn play(mut self, scenario: &'a Scenario, variant: usize) -> Result<Strangers, Problem> {
        let events: Vec<&Event> = scenario.events_of(variant).collect();
        let mut path = scenario.event_path(variant, events.len().saturating_sub(1));
        path.0.pop();
        Limit::Events.check(events.len() as u64).at(&path)?;
        for (index, event) in (0..).zip(&events) {
            let at_us = time(event.at, &scenario.event_path(variant, index as usize).key("at"))?;
            if let Change::Add(added) = &event.change {
                for entry in added {
                    self.added_us.entry(&entry.name).or_insert(at_us);
                }
            }
            self.schedule(at_us, Task { event: index, part: None });
        }
        while let Some(Reverse((at_us, task))) = self.agenda.pop() {
            let Task { event, part } = self.tasks[task as usize];
            (self.now_us, self.event) = (at_us, Some(event));
            self.by = if part.is_some() { Controller::Deploy } else { Controller::Script };
            let change = &events[event as usize].change;
            let event_path = scenario.event_path(variant, event as usize);
            let path = event_path.key(change.key());
            if let (Change::Deploy(deploy), Some((kind, consumer))) = (change, part) {
                self.make_move(deploy, kind, consumer, &path)?;
                continue;
            }
            if at_us >= self.end_us {
                self.recipes.notes.add(&event_path, Remark::AfterTheEnd);
            }
            self.apply(change, &path)?;
        }
        if self.members.is_empty() {
            // With nobody to start, there is still a group to draw and settings to check.
            self.recipes.profile(SHARED, &Path::of("consumers"))?;
        }
        self.check_reset_groups()?;
        Ok(self.strangers)
    }

    fn schedule(&mut self, at_us: Micros, task: Task) {
        self.agenda.push(Reverse((at_us, self.tasks.len() as u32)));
        self.tasks.push(task);
    }

    fn apply(&mut self, change: &'a Change, path: &Path) -> Result<(), Problem> {
        self.check_for_pods(change, path)?;
        match change {
            Change::Add(entries) if entries.is_empty() => Err(Fault::NoneListed).at(path),
            Change::Add(entries) => {
                if let [only] = &entries[..]
                    && only.name.parse::<u32>().is_ok()
                {
                    self.recipes.notes.add(path, Remark::NumberAsName(only.name.clone()));
                }
                (0..).zip(entries).try_for_each(|(index, entry)| {
                    self.add(entry, &item(path, index, entries.len()))
                })
            }
            Change::Stop(names) => {
                self.each_or_pod(names, path, |consumer| Action::Stop { consumer })
            }
            Change::Kill(names) => {
                self.each_or_pod(names, path, |consumer| Action::Kill { consumer })
            }
            Change::Start(names) => {
                self.find(names, path)?.into_iter().try_for_each(|id| self.start(id, path))
            }
            Change::Rollout(overrides) => self.rollout(overrides, path),
            Change::Scale(replicas) => self.scale(*replicas, path),
            Change::Subscribe(subscribe) => self.subscribe(subscribe, path),
            Change::Slow(slow) => {
                let processing_us = time(slow.processing, &path.key("processing"))?;
                let for_us = slow.lasting.map(|it| positive(it, &path.key("for"))).transpose()?;
                let action = |consumer| Action::Slow { consumer, processing_us, for_us };
                let Some(names) = &slow.consumers else { return self.step(action(None), path) };
                self.each_or_pod(names, &path.key("consumer"), |id| action(Some(id)))
            }
            Change::Stall(stall) => {
                self.hinder(stall, |consumer, for_us| Action::Stall { consumer, for_us }, path)
            }
            Change::Freeze(stall) => {
                self.hinder(stall, |consumer, for_us| Action::Freeze { consumer, for_us }, path)
            }
            Change::Cut(stall) => {
                self.hinder(stall, |consumer, for_us| Action::Cut { consumer, for_us }, path)
            }
            Change::Deploy(deploy) => self.deploy(deploy, path),
            Change::Expand(expand) => self.expand(expand, path),
            Change::Rate(rate) => self.change_rate(rate, path),
            Change::ResetOffsets(reset) => self.reset_offsets(reset, path),
            Change::Poison(record) => self.poison(record, path),
        }
    }

    fn hinder(
        &mut self,
        stall: &Stall,
        action: fn(ConsumerId, Micros) -> Action,
        path: &Path,
    ) -> Result<(), Problem> {
        let for_us = positive(stall.lasting, &path.key("for"))?;
        self.each_or_pod(&stall.consumers, &path.key("consumer"), |id| action(id, for_us))
    }

    fn step(&mut self, action: Action, path: &Path) -> Result<(), Problem> {
        let steps = &mut self.recipes.plan.steps;
        steps.push(Step { at_us: self.now_us, event: self.event, by: self.by, action });
        Limit::Actions.check(steps.len() as u64).at(path)
    }
}

/// The path to one of `count` items. A lone item is written without a list.
fn item(path: &Path, index: usize, count: usize) -> Path {
    if count == 1 { path.clone() } else { path.index(index) }
}
