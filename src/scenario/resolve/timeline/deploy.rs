//! A rolling deploy: stops and starts on a fixed schedule, whatever the group's state.

use std::collections::BTreeMap;

use super::{Task, Timeline};
use crate::scenario::limits::Limit;
use crate::scenario::resolve::recipes::{RecipeId, SHARED};
use crate::scenario::resolve::{At, effort, time};
use crate::scenario::{Action, ConsumerId, Deploy, Fault, How, Path, Problem, Remark};

#[derive(Clone, Copy)]
pub(super) enum Move {
    Down,
    Up,
    /// Starts a new consumer in this one's image.
    Replace,
}

/// What each recipe has become under one deploy, so that consumers that were alike stay alike.
pub(super) type Rollout = BTreeMap<RecipeId, RecipeId>;

impl<'a> Timeline<'a> {
    pub(super) fn deploy(&mut self, deploy: &'a Deploy, path: &Path) -> Result<(), Problem> {
        let batch = deploy.batch.unwrap_or(Deploy::DEFAULT_BATCH);
        if batch == 0 {
            return Err(Fault::NotPositive.at(path.key("batch")));
        }
        let downtime_us =
            time(deploy.downtime.unwrap_or(Deploy::DEFAULT_DOWNTIME), &path.key("downtime"))?;
        let gap_us = time(deploy.gap.unwrap_or(Deploy::DEFAULT_GAP), &path.key("gap"))?;
        // Checks the new settings even if nobody is there to take them.
        self.renewed(SHARED, deploy, path)?;

        let reached = match &deploy.consumers {
            Some(names) => self.find(names, &path.key("consumer"))?,
            None => (0..self.members.len() as ConsumerId).collect(),
        };
        self.recipes.effort.spend(reached.len() * effort::VISIT, path)?;
        let mut rolled = Vec::new();
        for consumer in reached {
            let member = &self.members[consumer as usize];
            // One that has crashed is rolled like the rest, so that a deploy can bring its cure.
            if !member.is_retiring && (member.is_wanted || member.restarts_due > 0) {
                rolled.push(consumer);
            } else {
                // It stays down, but a later `start` runs the new release.
                self.renew(consumer, deploy, path)?;
            }
        }

        let surges = deploy.surge == Some(true);
        let moves = if surges { [Move::Replace, Move::Down] } else { [Move::Down, Move::Up] };
        let event = self.event.unwrap_or_default();
        let mut last_us = None;
        for (number, consumers) in (0..).zip(rolled.chunks(batch as usize)) {
            let from_us = self.now_us + number * (downtime_us + gap_us);
            for (kind, at_us) in moves.into_iter().zip([from_us, from_us + downtime_us]) {
                for &consumer in consumers {
                    self.schedule(at_us, Task { event, part: Some((kind, consumer)) });
                }
                last_us = Some(at_us);
            }
        }
        Limit::Actions.check(self.tasks.len() as u64).at(path)?;
        for consumer in rolled {
            let member = &mut self.members[consumer as usize];
            member.is_retiring |= surges;
            member.restarts_due += u32::from(!surges);
        }
        match last_us {
            None => self.recipes.notes.add(path, Remark::NobodyToDeploy),
            Some(last_us) if (self.now_us + 1..=last_us).contains(&self.end_us) => {
                self.recipes.notes.add(path, Remark::DeployOutlastsRun { last_us });
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub(super) fn make_move(
        &mut self,
        deploy: &'a Deploy,
        kind: Move,
        consumer: ConsumerId,
        path: &Path,
    ) -> Result<(), Problem> {
        let starter = match kind {
            Move::Down => {
                return self.act(
                    match deploy.how.unwrap_or(How::Stop) {
                        How::Stop => Action::Stop { consumer },
                        How::Kill => Action::Kill { consumer },
                    },
                    path,
                );
            }
            Move::Up => {
                self.members[consumer as usize].restarts_due -= 1;
                consumer
            }
            Move::Replace => {
                let old = self.members[consumer as usize].clone();
                let name = self.successor(consumer, path)?;
                let new = self.enrol(&name, old.recipe, path)?;
                self.members[new as usize].topics = old.topics;
                new
            }
        };
        self.renew(starter, deploy, path)?;
        self.start(starter, path)
    }

    fn renew(
        &mut self,
        consumer: ConsumerId,
        deploy: &'a Deploy,
        path: &Path,
    ) -> Result<(), Problem> {
        let recipe = self.renewed(self.members[consumer as usize].recipe, deploy, path)?;
        let member = &mut self.members[consumer as usize];
        member.recipe = recipe;
        member.topics.take_if(|_| deploy.overrides.topics.is_some());
        Ok(())
    }

    fn renewed(
        &mut self,
        old: RecipeId,
        deploy: &'a Deploy,
        path: &Path,
    ) -> Result<RecipeId, Problem> {
        let rollout = self.rollouts.entry(self.event.unwrap_or_default()).or_default();
        if let Some(&new) = rollout.get(&old) {
            return Ok(new);
        }
        let new = self.recipes.stack(old, &deploy.overrides, path)?;
        if new != old {
            rollout.insert(old, new);
        }
        Ok(new)
    }

    /// `c1` gives `c1-v2`, and that `c1-v3`; a name that is taken is passed over.
    fn successor(&mut self, consumer: ConsumerId, path: &Path) -> Result<String, Problem> {
        let name = &self.recipes.plan.consumers[consumer as usize];
        let numbered = name.rsplit_once("-v").and_then(|(stem, n)| Some((stem, n.parse().ok()?)));
        let (stem, version): (&str, u32) = numbered.unwrap_or((name, 1));
        let mut version = u64::from(version);
        loop {
            self.recipes.effort.spend(effort::SEARCH, path)?;
            version += 1;
            let name = format!("{stem}-v{version}");
            if !self.ids.contains_key(&name) {
                return Ok(name);
            }
        }
    }
}
