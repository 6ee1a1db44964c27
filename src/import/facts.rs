//! What a paste says, and what its reader should know about the reading.

use super::Ask;
use crate::scenario::settings::{self, Setting};
use crate::scenario::{Autoscale, ClientKind, Commit, Config, Pods, Rate, Release, Time};

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Facts {
    /// The consumer's settings that the model uses, spelled as in a scenario.
    pub config: Config,
    /// Those that its framework gives it where the paste does not.
    pub defaults: Config,
    pub broker: Config,
    pub topics: Vec<TopicFacts>,
    /// What the settings subscribe to.
    pub subscription: Vec<String>,
    /// Where they differ: the topics of each member in turn, starting again for each process.
    pub subscriptions: Vec<Vec<String>>,
    pub members: Option<u32>,
    /// Idle members may be missing from `members`.
    pub members_are_a_lower_bound: bool,
    pub consumers_per_process: Option<u32>,
    pub total_lag: Option<u64>,
    pub consume_rate: Option<Rate>,
    pub client: Option<ClientKind>,
    /// Empty if the paste shows none.
    pub framework: &'static str,
    pub release: Option<Release>,
    /// How the application's framework commits, if that is known.
    pub commit: Option<Commit>,
    pub instance_ids: Option<InstanceIds>,
    /// Of a Deployment or a StatefulSet, without its autoscaler.
    pub pods: Option<Pods>,
    pub autoscaler: Option<Autoscale>,
    pub has_distinct_client_ids: bool,
    pub remarks: Vec<(Remark, Option<Place>)>,
    /// Kafka settings that the model does not use. A final dot stands for a family.
    pub unused: Vec<&'static str>,
    /// Settings that change when records are handled or committed, and that the model lacks.
    pub not_modelled: Vec<&'static str>,
    /// How many pieces there were.
    pub pieces: usize,
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct TopicFacts {
    pub name: String,
    pub partitions: Option<u32>,
    pub lag: Option<u64>,
    pub produce_rate: Option<Rate>,
    /// By partition, where a table shows them: the lag, and the records written between snapshots.
    pub lags: Vec<u64>,
    pub written: Vec<u64>,
    /// The group has offsets for it, but its members own only other topics.
    pub is_abandoned: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstanceIds {
    Given,
    /// Made from a variable, most likely the host's name.
    PerHost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Place {
    /// From 0.
    pub piece: usize,
    /// From 1.
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remark {
    /// The value is a placeholder's default.
    PlaceholderDefault(&'static str),
    /// The value is a variable, or otherwise not something that the model knows.
    Unreadable(&'static str),
    /// The value was read as it is meant, but the application would refuse it.
    WouldNotStart(&'static Setting),
    /// Java would take the comment as part of the value.
    TrailingComment,
    /// Java would take all of the line as one value.
    RunTogether,
    /// Equally binding places disagree, and the last one was taken.
    Repeated(&'static Setting),
    RepeatedKey,
    /// The framework does not pass it on. `written` spells the setting's name, and `working` is
    /// what must stand before that name, if there is a way.
    Misplaced {
        setting: &'static Setting,
        written: String,
        working: &'static str,
    },
    /// It is another library's, or nothing shows that it is the consumer's.
    Foreign(&'static str),
    NotInClient(&'static Setting),
    /// The line names the setting, and no reader could take it, perhaps for this character.
    Unread(&'static Setting, Option<char>),
    /// The paste has no settings for the profile that was asked for.
    UnknownProfile,
    /// Offsets are stored by the application, which may or may not be on the polling thread.
    StoresOffsets,
    /// The settings are for this group, and the tool's output for another.
    OtherGroup(String),
    Rebalancing,
    /// Most of the lag is on one partition.
    UnevenLag {
        topic: String,
        partition: u32,
    },
    MissingRows {
        topic: String,
        shown: u32,
        partitions: u32,
    },
    /// Only one member's partitions were seen.
    FromALog,
    /// Members hold topics in a way that range and round robin never give to one subscription.
    SubscriptionsDiffer,
    /// An answer was taken over what the paste shows, which is this.
    Overruled(Ask, String),
    /// A bare number was given for the time of a record.
    NoUnit(Time),
    /// A manifest has this, and the scenario cannot: it is named as the manifest does.
    NotSimulated(&'static str),
    /// The piece at this index gave nothing.
    NothingIn(usize),
}

impl Facts {
    pub(super) fn remark(&mut self, remark: Remark, place: impl Into<Option<Place>>) {
        const MOST_REMARKS: usize = 50;
        let remark = (remark, place.into());
        if self.remarks.len() < MOST_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Whether a restarted process keeps its host name, if a manifest says.
    pub fn has_stable_hosts(&self) -> Option<bool> {
        Some(self.pods.as_ref()?.kind == Some(crate::scenario::Workload::StatefulSet))
    }

    /// All that the manifests say, in the scenario's shape.
    pub fn scenario_pods(&self) -> Option<Pods> {
        let pods = self.pods.clone().or(self.autoscaler.as_ref().map(|_| Pods::default()))?;
        Some(Pods {
            consumers_each: self.consumers_per_process,
            autoscale: self.autoscaler.clone(),
            ..pods
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        let is_idle = |remark: &Remark| matches!(remark, Remark::NothingIn(_) | Remark::Foreign(_));
        self.config.is_empty()
            && self.broker.is_empty()
            && self.subscription.is_empty()
            && self.not_modelled.is_empty()
            && self.topics.iter().all(|topic| topic.partitions.is_none())
            && self.members.or(self.consumers_per_process).is_none()
            && self.instance_ids.is_none()
            && self.remarks.iter().all(|(remark, _)| is_idle(remark))
    }

    pub(super) fn keep_what_the_client_has(&mut self) {
        let client = self.client.unwrap_or_default();
        for &setting in settings::MODELLED {
            let Some(text) = self.config.get(setting.name) else { continue };
            if !client.has(setting) || client.check(setting, text).is_err() {
                // A client without a choice of protocols is classic anyway.
                if text != "classic" {
                    self.remark(Remark::NotInClient(setting), None);
                }
                self.config.remove(setting.name);
            }
        }
    }
}
