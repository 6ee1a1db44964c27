//! Who exists, who is meant to be running, and what each one's next process starts with.

use super::{Timeline, item};
use crate::scenario::limits::Limit;
use crate::scenario::resolve::recipes::{RecipeId, SHARED};
use crate::scenario::resolve::{At, check_name};
use crate::scenario::{
    Action, Consumer, ConsumerId, Fault, Names, Path, PodName, Problem, Profile, Subscribe, TopicId,
};

#[derive(Clone)]
pub(super) struct Member {
    /// Set once the scenario has started it, until it stops or kills it. It may have crashed.
    pub is_wanted: bool,
    pub recipe: RecipeId,
    /// From a `subscribe` event; it overrides the recipe's.
    pub topics: Option<Vec<TopicId>>,
    /// How many deploys are yet to start it again.
    pub restarts_due: u32,
    /// A deploy is replacing it under another name.
    pub is_retiring: bool,
}

impl<'a> Timeline<'a> {
    pub(super) fn add(&mut self, entry: &'a Consumer, path: &Path) -> Result<(), Problem> {
        if self.recipes.plan.pods.is_some() && PodName::read(&entry.name).is_some() {
            return Err(Fault::NotForPods).at(path);
        }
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
        self.start(consumer, path)
    }

    /// A new name, whose first process is still to start.
    pub(super) fn enrol(
        &mut self,
        name: &str,
        recipe: RecipeId,
        path: &Path,
    ) -> Result<ConsumerId, Problem> {
        let consumer = self.members.len() as ConsumerId;
        Limit::Names.check(u64::from(consumer) + 1).at(path)?;
        if self.ids.insert(name.to_owned(), consumer).is_some() {
            return Err(Fault::RepeatedName(name.to_owned())).at(path);
        }
        self.recipes.plan.consumers.push(name.to_owned());
        self.members.push(Member {
            is_wanted: false,
            recipe,
            topics: None,
            restarts_due: 0,
            is_retiring: false,
        });
        Ok(consumer)
    }

    pub(super) fn start(&mut self, consumer: ConsumerId, path: &Path) -> Result<(), Problem> {
        let profile = self.next_profile(consumer, path)?;
        if !std::mem::replace(&mut self.members[consumer as usize].is_wanted, true) {
            self.wanted += 1;
            Limit::Consumers.check(self.wanted).at(path)?;
        }
        self.step(Action::Start { consumer, profile }, path)
    }

    /// A step that is done to a consumer, and may be its end.
    pub(super) fn act(&mut self, action: Action, path: &Path) -> Result<(), Problem> {
        if let Action::Stop { consumer } | Action::Kill { consumer } = action {
            self.wanted -=
                u64::from(std::mem::take(&mut self.members[consumer as usize].is_wanted));
        }
        self.step(action, path)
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
            if member.is_wanted {
                self.step(Action::Subscribe { consumer, topics: topics.clone() }, path)?;
            }
        }
        Ok(())
    }

    /// Those of `names` that this variant has.
    pub(super) fn find(
        &mut self,
        Names(names): &Names,
        path: &Path,
    ) -> Result<Vec<ConsumerId>, Problem> {
        if names.is_empty() {
            return Err(Fault::NoneListed).at(path);
        }
        let mut found = Vec::new();
        for (index, name) in names.iter().enumerate() {
            found.extend(self.find_one(name, &item(path, index, names.len()))?);
        }
        Ok(found)
    }

    pub(super) fn find_one(
        &mut self,
        name: &str,
        path: &Path,
    ) -> Result<Option<ConsumerId>, Problem> {
        if let Some(&id) = self.ids.get(name) {
            return Ok(Some(id));
        }
        if let Some(&added_us) = self.added_us.get(name) {
            return Err(Fault::NotYetAdded { name: name.to_owned(), added_us }).at(path);
        }
        Limit::Actions.check(self.strangers.len() as u64).at(path)?;
        self.strangers.push((name.to_owned(), path.clone()));
        Ok(None)
    }
}
