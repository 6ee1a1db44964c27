//! How long consumers take for a record and for a batch.

use serde::{Deserialize, Serialize};

use crate::scenario::{Action, ConsumerId, Micros, Plan, Profile, Slowdowns};
use crate::trace::{Change, Trace, change_at};

/// Each consumer's time for one record: its own, or that of a `slow` event or a slow start.
pub(super) struct Paces<'a> {
    trace: &'a Trace,
    /// By consumer.
    pub slowed_us: Vec<Vec<Change<Option<Micros>>>>,
}

impl<'a> Paces<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        enum Edge<'a> {
            Slow { processing_us: Micros, until_us: Micros },
            Start(ConsumerId, &'a Profile),
            End,
        }
        let mut edges = Vec::new();
        for event in &trace.events {
            if let Some(&Action::Slow { consumer, processing_us, for_us }) = event.action() {
                let until_us = for_us.map_or(Micros::MAX, |for_us| event.at_us + for_us);
                edges.push((event.at_us, consumer, Edge::Slow { processing_us, until_us }));
                edges.push((until_us, consumer, Edge::End));
            }
        }
        for (id, track) in (0..).zip(&trace.consumers) {
            for process in &track.processes {
                let (at_us, profile) =
                    (process.started_us, &trace.settings.profiles[process.profile as usize]);
                edges.push((at_us, Some(id), Edge::Start(id, profile)));
                edges.extend(
                    profile.slow_start_us.map(|(_, for_us)| (at_us + for_us, Some(id), Edge::End)),
                );
            }
        }
        edges.sort_by_cached_key(|&(at_us, ..)| at_us);
        let count = trace.consumers.len();
        let (mut slowdowns, mut slowed_us) = (Slowdowns::default(), vec![Vec::new(); count]);
        for (at_us, reach, edge) in edges {
            match edge {
                Edge::Slow { processing_us, until_us } => {
                    slowdowns.add(reach, processing_us, until_us)
                }
                Edge::Start(id, profile) => _ = slowdowns.start(id, profile, at_us),
                Edge::End => {}
            }
            for id in reach.map_or(0..count as ConsumerId, |id| id..id + 1) {
                let pace_us = slowdowns.processing_us(id, at_us);
                Change::push(&mut slowed_us[id as usize], at_us, pace_us);
            }
        }
        Self { trace, slowed_us }
    }

    pub fn at(&self, consumer: ConsumerId, at_us: Micros) -> Micros {
        let slowed = change_at(&self.slowed_us[consumer as usize], at_us).and_then(|it| it.value);
        slowed.or_else(|| Some(self.trace.profile(consumer, at_us)?.processing_us)).unwrap_or(0)
    }

    pub fn full_batch(&self, consumer: ConsumerId, profile: &Profile, at_us: Micros) -> Batch {
        Batch::full(profile, self.at(consumer, at_us), |topic| {
            let log = &self.trace.topics[topic];
            (log.total_at(at_us) > 0).then(|| (log.record_bytes, log.partitions_at(at_us)))
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub records: u32,
    pub length_us: Micros,
}

impl Batch {
    /// The longest that these settings allow, as it comes after any backlog. `size` gives a
    /// topic's bytes in a record and its partitions, unless the topic is empty.
    fn full(
        profile: &Profile,
        pace_us: Micros,
        size: impl Fn(usize) -> Option<(u32, u32)>,
    ) -> Self {
        let sizes = profile.topics.iter().filter_map(|&topic| size(topic as usize));
        let fetched =
            sizes.map(|(bytes, count)| profile.records_per_fetch(bytes) * u64::from(count));
        let records = fetched.sum::<u64>().min(profile.max_poll_records.into());
        Self { records: records as u32, length_us: profile.batch_us(records, pace_us) }
    }
}

/// The longest batch that a plan would give a process with this profile.
pub fn full_batch(plan: &Plan, profile: &Profile, pace_us: Micros) -> Batch {
    Batch::full(profile, pace_us, |topic| {
        let topic = &plan.topics[topic];
        (topic.records_per_kilosecond + topic.backlog.total() > 0)
            .then_some((topic.record_bytes, topic.partitions))
    })
}

/// A quarter more time for each record would pass the limit.
pub fn is_near(batch: Batch, limit_us: Micros) -> bool {
    batch.length_us >= limit_us - limit_us / 5
}
