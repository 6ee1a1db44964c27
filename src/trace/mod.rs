//! What a run recorded, whether simulated or played against real Kafka.

mod commits;
mod consumer;
mod event;
mod evidence;
mod group;
mod lag;
mod lane;
mod message;
mod pods;
mod recorder;
mod spread;
mod topic_log;
mod waits;

use serde::{Deserialize, Serialize};

pub use commits::*;
pub use consumer::*;
pub use event::*;
pub use evidence::Evidence;
pub use group::*;
pub use lag::QuietLag;
pub use lane::*;
pub use message::*;
pub use pods::*;
pub use recorder::{Handling, Recorder};
pub use topic_log::*;
pub use waits::Waits;

use crate::scenario::{BrokerSettings, ConsumerId, Micros, Profile, Release, TopicPartition};

/// One variant's whole run. Ids index `topics`, `consumers` and `groups`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub name: String,
    pub duration_us: Micros,
    /// Where the figures start counting.
    pub window_start_us: Micros,
    pub settings: Settings,
    pub topics: Vec<TopicLog>,
    pub consumers: Vec<ConsumerTrack>,
    pub groups: Vec<GroupTrack>,
    pub pods: Option<PodsTrack>,
    /// Sorted by time.
    pub events: Vec<TraceEvent>,
    /// Sorted by time of sending. Heartbeats and commits that change nothing are not listed.
    pub messages: Vec<Message>,
    /// Set if it was read from logs.
    pub evidence: Option<Evidence>,
}

/// What the broker and the clients ran with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// One way, between a client and the broker.
    pub latency_us: Micros,
    pub release: Release,
    pub broker: BrokerSettings,
    /// The distinct ways in which a process is started.
    pub profiles: Vec<Profile>,
}

impl Trace {
    pub fn is_logged(&self) -> bool {
        self.evidence.is_some()
    }

    /// At time 0, if moments are to be told by the wall clock.
    pub fn time_of_day_us(&self) -> Option<Micros> {
        self.evidence.as_ref()?.time_of_day_us
    }

    /// Whether a round that began then has a trigger that no line of a log states.
    pub fn is_inferred(&self, started_us: Micros) -> bool {
        self.evidence.as_ref().is_some_and(|it| it.inferred_us.contains(&started_us))
    }

    /// The stretches of a lane of which logs tell nothing.
    pub fn unknown(&self, lane: &Lane) -> Vec<Span> {
        if !self.is_logged() {
            return Vec::new();
        }
        let starts_us = [0].into_iter().chain(lane.subscribed.iter().map(|it| it.to_us));
        let ends_us = lane.subscribed.iter().map(|it| it.from_us).chain([self.duration_us]);
        let spans = starts_us.zip(ends_us).map(|(from_us, to_us)| Span { from_us, to_us });
        spans.filter(|it| it.from_us < it.to_us).collect()
    }

    /// Holdings end with the run, so a snapshot at `duration_us` itself would show nobody at work.
    pub fn last_moment_us(&self) -> Micros {
        self.duration_us.saturating_sub(1)
    }

    /// That of the consumer's last process.
    pub fn client(&self, consumer: ConsumerId) -> crate::scenario::ClientKind {
        let process = self.consumers.get(consumer as usize).and_then(|it| it.processes.last());
        process.map(|it| self.settings.profiles[it.profile as usize].client).unwrap_or_default()
    }

    /// What the consumer's latest process was started with; before its first, that one's.
    pub fn profile(&self, consumer: ConsumerId, at_us: Micros) -> Option<&Profile> {
        let process = self.consumers.get(consumer as usize)?.process_at(at_us)?;
        Some(&self.settings.profiles[process.profile as usize])
    }

    /// The pod that the consumer runs in, with its number.
    pub fn pod_of(&self, consumer: ConsumerId) -> Option<(u32, &PodTrack)> {
        let track = self.pods.as_ref()?;
        track.pod_of(consumer).map(|pod| (pod, &track.pods[pod as usize]))
    }

    /// As Kafka writes it: `orders-0`.
    pub fn partition_name(&self, partition: TopicPartition) -> String {
        format!("{}-{}", self.topics[partition.topic as usize].name, partition.number)
    }
}

/// From `from_us` up to, but not including, `to_us`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub from_us: Micros,
    pub to_us: Micros,
}

impl Span {
    pub fn contains(self, at_us: Micros) -> bool {
        (self.from_us..self.to_us).contains(&at_us)
    }

    /// Of no length if the two do not meet.
    pub fn overlap(self, other: Self) -> Self {
        let from_us = self.from_us.max(other.from_us);
        Self { from_us, to_us: self.to_us.min(other.to_us).max(from_us) }
    }

    pub fn length_us(self) -> Micros {
        self.to_us - self.from_us
    }
}

/// The period that ended at `from_us` happens again and again, until `to_us`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Repetition {
    pub from_us: Micros,
    pub to_us: Micros,
    pub period_us: Micros,
}

impl Repetition {
    pub fn length_us(self) -> Micros {
        self.to_us - self.from_us
    }
}

/// A value that holds from `at_us` until the next change in its list, or the end of the run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change<T> {
    pub at_us: Micros,
    pub value: T,
}

impl<T: PartialEq> Change<T> {
    /// Appends a change, dropping one that lasted no time and one that changes nothing.
    pub fn push(changes: &mut Vec<Self>, at_us: Micros, value: T) {
        changes.pop_if(|last| last.at_us == at_us);
        if changes.last().is_none_or(|last| last.value != value) {
            changes.push(Self { at_us, value });
        }
    }
}

/// The last of the moments `first_us`, `first_us + period_us`, ... that is not after `until_us`.
/// A period of 0 stands for all moments.
pub fn last_tick_us(first_us: Micros, period_us: Micros, until_us: Micros) -> Micros {
    until_us - (until_us - first_us).checked_rem(period_us).unwrap_or(0)
}

/// The last change made at or before `at_us`.
pub fn change_at<T>(changes: &[Change<T>], at_us: Micros) -> Option<&Change<T>> {
    changes[..changes.partition_point(|change| change.at_us <= at_us)].last()
}

/// The value of a series whose points are joined by straight lines.
pub fn interpolated(series: &[Change<u64>], at_us: Micros) -> u64 {
    let next = series.partition_point(|point| point.at_us <= at_us);
    match (series[..next].last(), series.get(next)) {
        (Some(before), Some(after)) => {
            let (done_us, all_us) = (at_us - before.at_us, after.at_us - before.at_us);
            let change = share(before.value.abs_diff(after.value), done_us, all_us);
            if after.value > before.value { before.value + change } else { before.value - change }
        }
        (before, _) => before.map_or(0, |point| point.value),
    }
}

/// The highest value of such a series in `span`, both ends included.
pub fn peak_within(series: &[Change<u64>], span: Span) -> u64 {
    let rest = &series[series.partition_point(|point| point.at_us < span.from_us)..];
    let inside = rest.iter().take_while(|point| point.at_us <= span.to_us);
    let edges = [span.from_us, span.to_us].map(|at_us| interpolated(series, at_us));
    inside.map(|point| point.value).chain(edges).max().unwrap_or(0)
}

/// `value * part / whole`, without overflow on the way. Wide division is slow, and seldom needed.
fn share(value: u64, part: u64, whole: u64) -> u64 {
    let wide = || (u128::from(value) * u128::from(part) / u128::from(whole)) as u64;
    value.checked_mul(part).map_or_else(wide, |product| product / whole)
}

/// Makes room for `more`. All partitions' lists grow in step, so if each doubled, the whole trace
/// would double at once.
fn reserve_gently<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() < list.len() + more {
        list.reserve_exact((list.len() / 4).max(8 * more));
    }
}
