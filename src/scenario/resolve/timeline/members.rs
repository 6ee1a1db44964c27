//! Who exists, who is meant to be running, and what each one's next process starts with.

use super::{Timeline, item};
use crate::scenario::limits::Limit;
use crate::scenario::resolve::recipes::{RecipeId, SHARED};
use crate::scenario::resolve::{At, check_name};
use crate::scenario::{
    Action, Consumer, ConsumerId, Fault, GroupId, How, Names, Path, Problem, Profile, Subscribe,
    TopicId,
};

#[derive(Clone)]
pub(super) struct Member {
    /// Set once the scenario has started it, until it stops or kills it. It may have crashed.
    pub wanted_in: Option<GroupId>,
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
            wanted_in: None,
            recipe,
            topics: None,
            restarts_due: 0,
            is_retiring: false,
        });
        Ok(consumer)
    }

    pub(super) fn start(&mut self, consumer: ConsumerId, path: &Path) -> Result<(), Problem> {
        let profile = self.next_profile(consumer, path)?;
        if self.members[consumer as usize].wanted_in.is_none() {
            let Profile { group, protocol, .. } = self.recipes.plan.profiles[profile as usize];
            let (group_type, members) =
                self.wanted_by_group.entry(group).or_insert((protocol.group_type(), 0));
            if *members > 0 && *group_type != protocol.group_type() {
                let group = self.recipes.plan.groups[group as usize].clone();
                return Err(Fault::MixedProtocols { group }).at(path);
            }
            (*group_type, *members) = (protocol.group_type(), *members + 1);
            self.members[consumer as usize].wanted_in = Some(group);
            self.wanted += 1;
            Limit::Consumers.check(self.wanted).at(path)?;
        }
        self.step(Action::Start { consumer, profile }, path)
    }

    pub(super) fn end(
        &mut self,
        consumer: ConsumerId,
        how: How,
        path: &Path,
    ) -> Result<(), Problem> {
        if let Some(group) = self.members[consumer as usize].wanted_in.take() {
            self.wanted_by_group.entry(group).and_modify(|(_, members)| *members -= 1);
            self.wanted -= 1;
        }
        match how {
            How::Stop => self.step(Action::Stop { consumer }, path),
            How::Kill => self.step(Action::Kill { consumer }, path),
        }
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
            if member.wanted_in.is_some() {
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
            if let Some(&id) = self.ids.get(name) {
                found.push(id);
                continue;
            }
            let (name, path) = (name.clone(), item(path, index, names.len()));
            if let Some(&added_us) = self.added_us.get(name.as_str()) {
                return Err(Fault::NotYetAdded { name, added_us }.at(path));
            }
            Limit::Actions.check(self.strangers.len() as u64).at(&path)?;
            self.strangers.push((name, path));
        }
        Ok(found)
    }
}
