//! The scenario's topics, checked and found by name.

use std::collections::{BTreeMap, BTreeSet};

use super::{At, check_name, keys, within};
use crate::scenario::limits::Limit;
use crate::scenario::problem::nearest;
use crate::scenario::{
    Backlog, Fault, KeySpread, Keys, Path, Problem, Scenario, Topic, TopicId, TopicPlan,
};

pub(super) struct Topics<'a> {
    pub plans: Vec<TopicPlan>,
    ids: BTreeMap<&'a str, TopicId>,
}

impl<'a> Topics<'a> {
    pub fn new(written: &'a [Topic]) -> Result<Self, Problem> {
        if written.is_empty() {
            return Err(Fault::NoneListed.at(Path::of("topics")));
        }
        let mut topics = Self { plans: Vec::new(), ids: BTreeMap::new() };
        let (mut partitions, mut keys) = (0, 0);
        for (index, topic) in written.iter().enumerate() {
            let path = Path::of("topics").index(index);
            let plan = plan(topic, &path)?;
            if let Keys::Keyed(own) = &plan.keys {
                keys += own.len() as u64;
                Limit::Keys.check(keys).at(&path.key("keys"))?;
            }
            topics.plans.push(plan);
            if topics.ids.insert(&topic.name, index as TopicId).is_some() {
                return Err(Fault::RepeatedName(topic.name.clone()).at(path.key("name")));
            }
            partitions += u64::from(topic.partitions);
            Limit::Partitions.check(partitions).at(&path.key("partitions"))?;
        }
        Ok(topics)
    }

    pub fn id(&self, name: &str) -> Result<TopicId, Fault> {
        self.ids.get(name).copied().ok_or_else(|| Fault::UnknownTopic {
            name: name.to_owned(),
            nearest: nearest(name, &mut self.ids.keys().copied()).map(str::to_owned),
        })
    }

    /// Sorted, without repeats.
    pub fn subscription(&self, names: &[String], path: &Path) -> Result<Vec<TopicId>, Problem> {
        if names.is_empty() {
            return Err(Fault::NoneListed).at(path);
        }
        let mut ids = BTreeSet::new();
        for (index, name) in names.iter().enumerate() {
            ids.insert(self.id(name).map_err(|fault| fault.at(path.index(index)))?);
        }
        Ok(ids.into_iter().collect())
    }
}

fn plan(topic: &Topic, path: &Path) -> Result<TopicPlan, Problem> {
    const LARGEST_RECORD: u64 = i32::MAX as u64;
    check_name(&topic.name).at(&path.key("name"))?;
    if topic.partitions == 0 {
        return Err(Fault::NotPositive.at(path.key("partitions")));
    }
    let backlog = topic.backlog.clone().unwrap_or(Backlog::Total(0));
    Limit::Backlog.check(backlog.total()).at(&path.key("backlog"))?;
    if let Backlog::Each(each) = &backlog {
        one_for_each(topic, each.len()).at(&path.key("backlog"))?;
    }
    let record_bytes = topic.record_size.unwrap_or(Scenario::DEFAULT_RECORD_SIZE);
    within(record_bytes.into(), 1, LARGEST_RECORD).at(&path.key("record_size"))?;
    Ok(TopicPlan {
        keys: match topic.weights.is_empty() {
            true => keys::resolve(&topic.keys, &path.key("keys"))?,
            false => shares(topic).at(&path.key("weights"))?,
        },
        name: topic.name.clone(),
        partitions: topic.partitions,
        records_per_kilosecond: topic
            .rate
            .unwrap_or_default()
            .within_limit()
            .at(&path.key("rate"))?,
        backlog,
        record_bytes,
    })
}

fn one_for_each(topic: &Topic, listed: usize) -> Result<(), Fault> {
    let (listed, partitions) = (listed as u64, topic.partitions.into());
    if listed == partitions { Ok(()) } else { Err(Fault::NotOneForEach { listed, partitions }) }
}

fn shares(topic: &Topic) -> Result<Keys, Fault> {
    /// The sum of all weights times the nanoseconds in a second has to fit 64 bits.
    const MOST_IN_ALL: u64 = 1_000_000_000;
    one_for_each(topic, topic.weights.len())?;
    if topic.keys != KeySpread::Even {
        return Err(Fault::Contradicts("keys"));
    }
    match topic.weights.iter().map(|&weight| u64::from(weight)).sum() {
        1..=MOST_IN_ALL => Ok(Keys::Shares(topic.weights.clone())),
        _ => Err(Fault::SumOutOfRange { most: MOST_IN_ALL }),
    }
}
