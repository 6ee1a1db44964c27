//! Who exists, who is up, and what each one's next process starts with.

use super::{Timeline, item};
use crate::scenario::limits::Limit;
use crate::scenario::problem::nearest;
use crate::scenario::resolve::recipes::{RecipeId, SHARED};
use crate::scenario::resolve::{At, check_name, effort};
use crate::scenario::{
    Action, Change, Consumer, ConsumerId, Event, Fault, Names, Path, Problem, Profile, Remark,
    Subscribe, TopicId,
};

#[derive(Clone)]
pub(super) struct Member {
    pub state: State,
    pub recipe: RecipeId,
    /// From a `subscribe` event; it overrides the recipe's.
    pub topics: Option<Vec<TopicId>>,
    /// How many deploys are yet to start it again.
    pub restarts_due: u32,
    /// A deploy is replacing it under another name.
    pub is_retiring: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Running,
    /// It may still be finishing its batch.
    Stopped,
    Killed,
}

impl<'a> Timeline<'a> {
    pub(super) fn add(&mut self, entry: &'a Consumer, path: &Path) -> Result<(), Problem> {
        let recipe = self.recipes.stack(SHARED, &entry.overrides, path)?;
        self.arrive(&entry.name, recipe, path)
    }

    pub(super) fn arrive(
        &mut self,
        name: &str,
        recipe: RecipeId,
        path: &Path,
    ) -> Result<(), Problem> {
        check_name(name).at(path)?;
        let consumer = self.enrol(name, recipe, path)?;
        self.switch(consumer, State::Running, path).map(drop)
    }

    /// A new name, whose first process is still to start.
    pub(super) fn enrol(
        &mut self,
        name: &str,
        recipe: RecipeId,
        path: &Path,
    ) -> Result<ConsumerId, Problem> {
        let consumer = self.members.len() as ConsumerId;
        Limit::Consumers.check(u64::from(consumer) + 1).at(path)?;
        if self.ids.insert(name.to_owned(), consumer).is_some() {
            return Err(Fault::RepeatedName(name.to_owned())).at(path);
        }
        self.recipes.plan.consumers.push(name.to_owned());
        let state = State::Killed;
        self.members.push(Member {
            state,
            recipe,
            topics: None,
            restarts_due: 0,
            is_retiring: false,
        });
        Ok(consumer)
    }

    pub(super) fn switch_all(
        &mut self,
        names: &Names,
        to: State,
        path: &Path,
    ) -> Result<(), Problem> {
        let remark =
            if to == State::Running { Remark::AlreadyRunning } else { Remark::AlreadyDown };
        for consumer in self.find(names, path)? {
            if !self.switch(consumer, to, path)? {
                self.note(consumer, remark, path)?;
            }
        }
        Ok(())
    }

    /// Whether there was anything to do.
    pub(super) fn switch(
        &mut self,
        consumer: ConsumerId,
        to: State,
        path: &Path,
    ) -> Result<bool, Problem> {
        let action = match (self.members[consumer as usize].state, to) {
            (State::Stopped | State::Killed, State::Running) => {
                Action::Start { consumer, profile: self.next_profile(consumer, path)? }
            }
            (State::Running, State::Stopped) => Action::Stop { consumer },
            // A kill after a stop is the end of a grace period.
            (State::Running | State::Stopped, State::Killed) => Action::Kill { consumer },
            _ => return Ok(false),
        };
        self.members[consumer as usize].state = to;
        self.step(action, path).map(|()| true)
    }

    fn next_profile(&mut self, consumer: ConsumerId, path: &Path) -> Result<u32, Problem> {
        let member = &self.members[consumer as usize];
        let usual = self.recipes.profile(member.recipe, path)?;
        let Some(topics) = member.topics.clone() else { return Ok(usual) };
        let profile = Profile { topics, ..self.recipes.plan.profiles[usual as usize].clone() };
        self.recipes.keep(profile, path)
    }

    pub(super) fn subscribe(&mut self, subscribe: &Subscribe, path: &Path) -> Result<(), Problem> {
        let topics = self.recipes.topics.subscription(&subscribe.topics, &path.key("topics"))?;
        for consumer in self.find(&subscribe.consumers, &path.key("consumer"))? {
            self.recipes.count_subscriptions(topics.len(), path)?;
            let member = &mut self.members[consumer as usize];
            member.topics = Some(topics.clone());
            if member.state == State::Running {
                self.step(Action::Subscribe { consumer, topics: topics.clone() }, path)?;
            }
        }
        Ok(())
    }

    pub(super) fn find(
        &self,
        Names(names): &Names,
        path: &Path,
    ) -> Result<Vec<ConsumerId>, Problem> {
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
        let adds_it = |event: &&Event| match &event.change {
            Change::Add(added) => added.iter().any(|entry| entry.name == name),
            _ => false,
        };
        if let Some(event) = self.events.iter().find(adds_it) {
            return Fault::NotYetAdded { name: name.to_owned(), added_us: event.at.0 };
        }
        let mut known = self.recipes.plan.consumers.iter().rev().map(String::as_str);
        let nearest = nearest(name, &mut known).map(str::to_owned);
        Fault::UnknownConsumer { name: name.to_owned(), nearest }
    }

    pub(super) fn note(
        &mut self,
        consumer: ConsumerId,
        remark: fn(String) -> Remark,
        path: &Path,
    ) -> Result<(), Problem> {
        let name = self.recipes.plan.consumers[consumer as usize].clone();
        self.recipes.notes.add(path, remark(name));
        self.recipes.effort.spend(effort::SEARCH, path)
    }
}
