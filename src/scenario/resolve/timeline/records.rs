//! Events that reach topics, records and offsets rather than consumers.

use super::Timeline;
use crate::scenario::limits::Limit;
use crate::scenario::problem::nearest;
use crate::scenario::resolve::{At, profile, time, within};
use crate::scenario::{
    Action, BadRecord, Edge, Expand, Fault, NewRate, Path, Poison, Problem, Remark, ResetOffsets,
    ResetTo, TopicPartition,
};

/// Beyond the largest backlog and a day at the highest rate.
const FURTHEST_OFFSET: u64 = 2 * Limit::Backlog.most();

impl Timeline<'_> {
    pub(super) fn expand(&mut self, expand: &Expand, path: &Path) -> Result<(), Problem> {
        let topic = self.recipes.topics.id(&expand.topic).at(&path.key("topic"))?;
        let (before, partitions) = (self.partitions[topic as usize], expand.partitions);
        // Fewer than an earlier expansion brought is no mistake: that one may have been added since.
        if partitions < self.recipes.topics.plans[topic as usize].partitions {
            let fault = Fault::Shrinks { topic: expand.topic.clone(), partitions: before };
            return Err(fault.at(path.key("partitions")));
        }
        if partitions <= before {
            self.recipes.notes.add(path, Remark::AlreadyThatLarge(expand.topic.clone()));
            return Ok(());
        }
        self.partitions[topic as usize] = partitions;
        self.total_partitions += u64::from(partitions - before);
        Limit::Partitions.check(self.total_partitions).at(&path.key("partitions"))?;
        self.step(Action::Expand { topic, partitions }, path)
    }

    pub(super) fn change_rate(&mut self, change: &NewRate, path: &Path) -> Result<(), Problem> {
        let topic = self.recipes.topics.id(&change.topic).at(&path.key("topic"))?;
        let records_per_kilosecond = change.rate.within_limit().at(&path.key("rate"))?;
        self.step(Action::Rate { topic, records_per_kilosecond }, path)
    }

    pub(super) fn poison(&mut self, record: &BadRecord, path: &Path) -> Result<(), Problem> {
        let topic = self.recipes.topics.id(&record.topic).at(&path.key("topic"))?;
        let number = record.partition.unwrap_or(0);
        let highest = self.partitions[topic as usize] - 1;
        within(number.into(), 0, highest.into()).at(&path.key("partition"))?;
        within(record.offset.unwrap_or(0), 0, FURTHEST_OFFSET).at(&path.key("offset"))?;
        let poison = Poison {
            processing_us: record
                .processing
                .map(|it| time(it, &path.key("processing")))
                .transpose()?,
            // A record that is not slow can only be meant to fail.
            fails: record.fails.unwrap_or(record.processing.is_none()),
        };
        let partition = TopicPartition { topic, number };
        self.step(Action::Poison { partition, offset: record.offset, poison }, path)
    }

    pub(super) fn reset_offsets(
        &mut self,
        reset: &ResetOffsets,
        path: &Path,
    ) -> Result<(), Problem> {
        let topic = reset.topic.as_ref().map(|name| self.recipes.topics.id(name));
        let topic = topic.transpose().at(&path.key("topic"))?;
        let to = match (reset.to, reset.shift_by) {
            (Some(Edge::Earliest), None) => ResetTo::Earliest,
            (Some(Edge::Latest), None) => ResetTo::Latest,
            (None, Some(shift)) => {
                ResetTo::ShiftBy(shift.clamp(-(FURTHEST_OFFSET as i64), FURTHEST_OFFSET as i64))
            }
            (Some(_), Some(_)) => return Err(Fault::Contradicts("to").at(path.key("shift_by"))),
            (None, None) => return Err(Fault::NeedsOneOf(vec!["to", "shift_by"])).at(path),
        };
        let groups = &mut self.recipes.plan.groups;
        self.recipes.effort.spend(groups.len(), path)?;
        let named = reset.group.as_ref().map(|name| profile::group(name, groups));
        self.reset_groups.push((named, path.key("group")));
        self.step(Action::ResetOffsets { group: named.unwrap_or(0), topic, to }, path)
    }

    pub(super) fn check_reset_groups(&self) -> Result<(), Problem> {
        let groups = &self.recipes.plan.groups;
        for (named, path) in &self.reset_groups {
            match *named {
                None if groups.len() > 1 => return Err(Fault::Missing).at(path),
                Some(group) if !self.recipes.has_members(group) => {
                    let name = groups[group as usize].clone();
                    let real = (0..).zip(groups).filter(|&(id, _)| self.recipes.has_members(id));
                    let nearest = nearest(&name, &mut real.map(|(_, name)| name.as_str()));
                    let nearest = nearest.map(str::to_owned);
                    return Err(Fault::UnknownGroup { name, nearest }).at(path);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
