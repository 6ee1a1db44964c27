//! Walks through one variant's events in order of time, checking each against those before it.
//!
//! An event that has nothing left to do is a note, not a problem: acting at the playhead can make
//! a later event redundant, and that should not cost the user their picture.

use std::collections::BTreeMap;

use super::layers::Settings;
use super::profile::{self, Layer, check_layer};
use super::topics::Topics;
use super::{At, Notes, check_name, positive, time};
use crate::scenario::limits::Limit;
use crate::scenario::problem::nearest;
use crate::scenario::{
    Action, Change, Consumer, ConsumerId, Consumers, Event, Expand, Fault, Micros, Names,
    Overrides, Path, Plan, Problem, Profile, Remark, Step, Time, TopicId,
};

/// Consumers that are alike are started together, so a short search finds a profile to share.
const PROFILES_SEARCHED: usize = 16;

pub(super) struct Timeline<'a> {
    plan: &'a mut Plan,
    topics: &'a Topics<'a>,
    broker: &'a Settings<'a>,
    /// The scenario's `consumer`, and the variant.
    shared: [Layer<'a>; 2],
    /// The profile of every consumer that has no overrides of its own.
    shared_profile: Option<u32>,
    notes: &'a mut Notes,
    events: &'a [Event],
    ids: BTreeMap<String, ConsumerId>,
    members: Vec<Member>,
    partitions: Vec<u32>,
    total_partitions: u64,
    subscriptions: u64,
    now_us: Micros,
    event: Option<u32>,
}

struct Member {
    state: State,
    /// What its next process starts with.
    profile: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Running,
    /// It may still be finishing its batch.
    Stopped,
    Killed,
}

impl<'a> Timeline<'a> {
    pub fn new(
        plan: &'a mut Plan,
        topics: &'a Topics<'a>,
        broker: &'a Settings<'a>,
        shared: [Layer<'a>; 2],
        notes: &'a mut Notes,
    ) -> Result<Self, Problem> {
        for layer in &shared {
            check_layer(layer, topics, notes)?;
        }
        let partitions: Vec<u32> = topics.plans.iter().map(|topic| topic.partitions).collect();
        Ok(Self {
            plan,
            topics,
            broker,
            shared,
            shared_profile: None,
            notes,
            events: &[],
            ids: BTreeMap::new(),
            members: Vec::new(),
            total_partitions: partitions.iter().copied().map(u64::from).sum(),
            partitions,
            subscriptions: 0,
            now_us: 0,
            event: None,
        })
    }

    pub fn begin(&mut self, consumers: &Consumers, path: &Path) -> Result<(), Problem> {
        let list = consumers.to_list();
        Limit::Consumers.check(list.len() as u64).at(path)?;
        for (index, consumer) in list.iter().enumerate() {
            self.add(consumer, &path.index(index))?;
        }
        Ok(())
    }

    pub fn play(
        &mut self,
        events: &'a [Event],
        path: &Path,
        end: Option<Time>,
    ) -> Result<(), Problem> {
        Limit::Events.check(events.len() as u64).at(path)?;
        self.events = events;
        let mut order: Vec<(Micros, u32)> = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let entry = (time(event.at, &path.index(index).key("at"))?, index as u32);
            order.insert(order.partition_point(|earlier| *earlier < entry), entry);
        }
        for (at_us, index) in order {
            (self.now_us, self.event) = (at_us, Some(index));
            let path = path.index(index as usize);
            if end.is_some_and(|end| at_us >= end.0) {
                self.notes.add(&path, Remark::AfterTheEnd);
            }
            let change = &events[index as usize].change;
            self.apply(change, &path.key(change.key()))?;
        }
        if self.members.is_empty() {
            // With nobody to start, there is still a group to draw and settings to check.
            self.profile(&Overrides::default(), path)?;
        }
        Ok(())
    }

    fn apply(&mut self, change: &Change, path: &Path) -> Result<(), Problem> {
        match change {
            Change::Add(consumers) if consumers.is_empty() => Err(Fault::NoneListed).at(path),
            Change::Add(consumers) => {
                consumers.iter().enumerate().try_for_each(|(index, consumer)| {
                    self.add(consumer, &item(path, index, consumers.len()))
                })
            }
            Change::Stop(names) => self.switch(names, State::Stopped, path),
            Change::Kill(names) => self.switch(names, State::Killed, path),
            Change::Start(names) => self.switch(names, State::Running, path),
            Change::Expand(expand) => self.expand(expand, path),
            Change::Subscribe(subscribe) => {
                let topics = self.topics.subscription(&subscribe.topics, &path.key("topics"))?;
                let consumers = self.find(&subscribe.consumers, &path.key("consumer"))?;
                consumers.into_iter().try_for_each(|id| self.subscribe(id, &topics, path))
            }
            Change::Slow(slow) => {
                let processing_us = time(slow.processing, &path.key("processing"))?;
                let for_us = slow.lasting.map(|it| positive(it, &path.key("for"))).transpose()?;
                let action = |consumer| Action::Slow { consumer, processing_us, for_us };
                let Some(names) = &slow.consumers else { return self.step(action(None), path) };
                let consumers = self.find(names, &path.key("consumer"))?;
                consumers.into_iter().try_for_each(|id| self.step(action(Some(id)), path))
            }
            Change::Stall(stall) => {
                let for_us = positive(stall.lasting, &path.key("for"))?;
                for consumer in self.find(&stall.consumers, &path.key("consumer"))? {
                    match self.members[consumer as usize].state {
                        State::Running => self.step(Action::Stall { consumer, for_us }, path)?,
                        _ => self.note(consumer, Remark::AlreadyDown, path),
                    }
                }
                Ok(())
            }
        }
    }

    fn add(&mut self, entry: &Consumer, path: &Path) -> Result<(), Problem> {
        check_name(&entry.name).at(path)?;
        let consumer = self.members.len() as ConsumerId;
        Limit::Consumers.check(u64::from(consumer) + 1).at(path)?;
        if self.ids.insert(entry.name.clone(), consumer).is_some() {
            return Err(Fault::RepeatedName(entry.name.clone())).at(path);
        }
        let profile = self.profile(&entry.overrides, path)?;
        self.plan.consumers.push(entry.name.clone());
        self.members.push(Member { state: State::Running, profile });
        self.step(Action::Start { consumer, profile }, path)
    }

    fn switch(&mut self, names: &Names, to: State, path: &Path) -> Result<(), Problem> {
        for consumer in self.find(names, path)? {
            let member = &mut self.members[consumer as usize];
            let action = match (member.state, to) {
                (State::Running, State::Running) => Err(Remark::AlreadyRunning as fn(_) -> _),
                (_, State::Running) => Ok(Action::Start { consumer, profile: member.profile }),
                (State::Running, State::Stopped) => Ok(Action::Stop { consumer }),
                // A kill after a stop is the end of a grace period.
                (State::Running | State::Stopped, State::Killed) => Ok(Action::Kill { consumer }),
                _ => Err(Remark::AlreadyDown as fn(_) -> _),
            };
            match action {
                Ok(action) => {
                    member.state = to;
                    self.step(action, path)?;
                }
                Err(remark) => self.note(consumer, remark, path),
            }
        }
        Ok(())
    }

    fn expand(&mut self, expand: &Expand, path: &Path) -> Result<(), Problem> {
        let topic = self.topics.id(&expand.topic).at(&path.key("topic"))?;
        let (before, partitions) = (self.partitions[topic as usize], expand.partitions);
        if partitions < before {
            let fault = Fault::Shrinks { topic: expand.topic.clone(), partitions: before };
            return Err(fault.at(path.key("partitions")));
        }
        if partitions == before {
            self.notes.add(path, Remark::AlreadyThatLarge(expand.topic.clone()));
            return Ok(());
        }
        self.partitions[topic as usize] = partitions;
        self.total_partitions += u64::from(partitions - before);
        Limit::Partitions.check(self.total_partitions).at(&path.key("partitions"))?;
        self.step(Action::Expand { topic, partitions }, path)
    }

    fn subscribe(
        &mut self,
        consumer: ConsumerId,
        topics: &[TopicId],
        path: &Path,
    ) -> Result<(), Problem> {
        let Member { state, profile } = self.members[consumer as usize];
        let before = &self.plan.profiles[profile as usize];
        let after = Profile { topics: topics.to_vec(), ..before.clone() };
        self.members[consumer as usize].profile = self.keep(after, path)?;
        if state == State::Running {
            self.step(Action::Subscribe { consumer, topics: topics.to_vec() }, path)?;
        }
        Ok(())
    }

    fn profile(&mut self, own: &Overrides, path: &Path) -> Result<u32, Problem> {
        let is_plain = *own == Overrides::default();
        if let Some(shared) = self.shared_profile.filter(|_| is_plain) {
            return Ok(shared);
        }
        let [scenario, variant] = self.shared.clone();
        let layers = [scenario, variant, (own, path.clone())];
        check_layer(&layers[2], self.topics, self.notes)?;
        let profile = profile::build(&layers, self.topics, self.broker, self.plan)?;
        let index = self.keep(profile, path)?;
        if is_plain {
            self.shared_profile = Some(index);
        }
        Ok(index)
    }

    /// The index of `profile` in the plan.
    fn keep(&mut self, profile: Profile, path: &Path) -> Result<u32, Problem> {
        self.subscriptions += profile.topics.len() as u64;
        Limit::Subscriptions.check(self.subscriptions).at(path)?;
        let profiles = &mut self.plan.profiles;
        let mut recent = (0..profiles.len()).rev().take(PROFILES_SEARCHED);
        let index = recent.find(|&index| profiles[index] == profile).unwrap_or_else(|| {
            profiles.push(profile);
            profiles.len() - 1
        });
        Ok(index as u32)
    }

    fn find(&self, Names(names): &Names, path: &Path) -> Result<Vec<ConsumerId>, Problem> {
        if names.is_empty() {
            return Err(Fault::NoneListed).at(path);
        }
        let find = |(index, name): (usize, &String)| {
            let id = self.ids.get(name).copied();
            id.ok_or_else(|| self.unknown(name).at(item(path, index, names.len())))
        };
        names.iter().enumerate().map(find).collect()
    }

    fn unknown(&self, name: &str) -> Fault {
        let adds_it = |event: &&Event| matches!(&event.change, Change::Add(added) if added.iter().any(|it| it.name == name));
        let name = name.to_owned();
        match self.events.iter().find(adds_it) {
            Some(event) => Fault::NotYetAdded { name, added_us: event.at.0 },
            None => {
                let mut known = self.plan.consumers.iter().rev().map(String::as_str);
                Fault::UnknownConsumer {
                    nearest: nearest(&name, &mut known).map(str::to_owned),
                    name,
                }
            }
        }
    }

    fn step(&mut self, action: Action, path: &Path) -> Result<(), Problem> {
        self.plan.steps.push(Step { at_us: self.now_us, event: self.event, action });
        Limit::Actions.check(self.plan.steps.len() as u64).at(path)
    }

    fn note(&mut self, consumer: ConsumerId, remark: fn(String) -> Remark, path: &Path) {
        self.notes.add(path, remark(self.plan.consumers[consumer as usize].clone()));
    }
}

/// The path to one of `count` items. A lone item is written without a list.
fn item(path: &Path, index: usize, count: usize) -> Path {
    if count == 1 { path.clone() } else { path.index(index) }
}
