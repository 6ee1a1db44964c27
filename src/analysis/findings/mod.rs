//! What harm a run did, what caused it, and which settings could do harm in another run.

mod delay;
mod load;
mod logged;
mod members;
mod pods;
mod records;
mod risks;
mod symptom;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use super::pace::full_batch;
pub use symptom::*;

use super::pace::{Paces, is_near};
use super::{Batch, Eviction, Variant, evictions, failures, stuck};
use crate::scenario::{
    ClientKind, ConsumerId, GroupId, MILLISECOND, Micros, Profile, Protocol, SECOND,
};
use crate::trace::{EventKind, GroupTrack, Span, Trace};

/// It names things rather than numbering them, so that it can be told without its trace.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub symptom: Symptom,
    /// `None` for a risk, which did no harm in this run.
    pub cost: Option<Cost>,
    /// Where on the timeline it shows best.
    pub at_us: Micros,
    pub group: String,
    /// The consumer in which it shows best, if it is about one.
    pub consumer: Option<String>,
    /// That consumer's, or else the group's first.
    pub client: ClientKind,
}

/// The harm that one cause did. Duplicates are those that had an effect.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub peak_delay_us: Micros,
    /// How many partitions it delayed, and for how long in all they were past the tolerated delay.
    pub partitions: u64,
    pub late_us: Micros,
    pub evictions: u64,
    pub fatal_errors: u64,
    pub lost: u64,
    pub skipped: u64,
    pub duplicates: u64,
}

impl Cost {
    /// Ranks harms of different sorts, as so much time for which one partition is late.
    pub fn weight_us(&self) -> Micros {
        [
            (self.fatal_errors, 600 * SECOND),
            (self.lost + self.skipped + self.evictions, 10 * SECOND),
            (self.duplicates, 10 * MILLISECOND),
        ]
        .iter()
        .fold(self.late_us, |sum, (count, each)| sum.saturating_add(count.saturating_mul(*each)))
    }
}

/// The causes of harm, the costliest first, and then the risks. None if the run is healthy.
pub fn diagnose(variant: &Variant) -> Vec<Finding> {
    let (trace, evictions) = (&variant.trace, evictions(&variant.trace));
    let paces = Paces::of(trace);
    let mut findings = Vec::new();
    for id in 0..trace.groups.len() as GroupId {
        findings.extend(Inquiry::new(variant, id, &paces, &evictions).findings());
    }
    findings.sort_by_key(|finding| Reverse(finding.cost.map(|cost| cost.weight_us())));
    findings
}

/// A finding without its cost.
#[derive(Clone)]
struct Cause {
    symptom: Symptom,
    at_us: Micros,
    consumer: Option<ConsumerId>,
}

impl Cause {
    fn new(symptom: Symptom, at_us: Micros, consumer: impl Into<Option<ConsumerId>>) -> Self {
        Self { symptom, at_us, consumer: consumer.into() }
    }

    /// Causes with the same key make one finding.
    fn key(&self) -> (&'static str, &'static str) {
        (self.symptom.name(), self.symptom.way())
    }

    /// Orders its instances. Where the remedy gives a number, it must do for the worst of them.
    fn gravity(&self, weight_us: Micros) -> (u64, Micros) {
        match self.symptom {
            Symptom::Capacity { needed, for_us, .. } => (needed.into(), for_us),
            Symptom::PollLimit { batch: Batch { length_us, .. }, .. }
            | Symptom::BatchPastSession { batch: Batch { length_us, .. }, .. }
            | Symptom::SlowRecord { record: Record { length_us, .. }, .. }
            | Symptom::PollBlocked { blocked_us: length_us, .. }
            | Symptom::SessionExpired { silent_us: length_us, .. } => (length_us / SECOND, 0),
            Symptom::GraceTooShort { needed_us, .. } => (needed_us, 0),
            Symptom::Restarts { count, .. } => (count.into(), 0),
            _ => (0, weight_us),
        }
    }
}

/// A stretch of time of which `permille` thousandths were lost to one cause.
#[derive(Clone)]
struct Trouble {
    span: Span,
    permille: u64,
    cause: Cause,
}

impl Trouble {
    fn whole(span: Span, cause: Cause) -> Self {
        Self { span, permille: 1000, cause }
    }
}

/// What each cause has cost so far.
#[derive(Default)]
struct Accounts(BTreeMap<(&'static str, &'static str), Account>);

struct Account {
    /// Its gravest instance, which gives the evidence.
    worst: (Cause, (u64, Micros)),
    cost: Cost,
    late_lanes: BTreeSet<usize>,
}

impl Accounts {
    fn charge(&mut self, cause: &Cause, cost: Cost, late_lane: Option<usize>) {
        let gravity = cause.gravity(cost.weight_us());
        let account = self.0.entry(cause.key()).or_insert_with(|| Account {
            worst: (cause.clone(), gravity),
            cost: Cost::default(),
            late_lanes: BTreeSet::new(),
        });
        if gravity > account.worst.1 {
            account.worst = (cause.clone(), gravity);
        }
        account.late_lanes.extend(late_lane);
        let sum = &mut account.cost;
        sum.partitions = account.late_lanes.len() as u64;
        sum.peak_delay_us = sum.peak_delay_us.max(cost.peak_delay_us);
        sum.late_us += cost.late_us;
        sum.evictions += cost.evictions;
        sum.fatal_errors += cost.fatal_errors;
        sum.lost += cost.lost;
        sum.skipped += cost.skipped;
        sum.duplicates += cost.duplicates;
    }
}

/// One group under examination. The other files add its questions, by subject.
struct Inquiry<'a> {
    variant: &'a Variant,
    trace: &'a Trace,
    id: GroupId,
    group: &'a GroupTrack,
    paces: &'a Paces<'a>,
    /// By consumer: the slow records that it met, and the stretches that ended in its eviction.
    slow_records: Vec<Vec<Trouble>>,
    evictions: Vec<Vec<(Eviction, Trouble)>>,
    /// The moments at which a rate, a pace or the set of running consumers may have changed.
    changes_us: Vec<Micros>,
    surveys: RefCell<load::Surveys>,
    /// By topic: a label that two topics share if a chain of subscriptions links them.
    circles: Vec<usize>,
}

impl<'a> Inquiry<'a> {
    fn new(variant: &'a Variant, id: GroupId, paces: &'a Paces, evictions: &[Eviction]) -> Self {
        let trace = &variant.trace;
        let mut inquiry = Self {
            variant,
            trace,
            id,
            group: &trace.groups[id as usize],
            paces,
            slow_records: members::slow_records(trace, paces),
            evictions: vec![Vec::new(); trace.consumers.len()],
            changes_us: load::changes_us(trace, paces),
            surveys: RefCell::default(),
            circles: risks::circles(trace, id),
        };
        for &eviction in evictions.iter().filter(|eviction| eviction.group == id) {
            let trouble = inquiry.before_eviction(eviction);
            inquiry.evictions[eviction.consumer as usize].push((eviction, trouble));
        }
        inquiry
    }

    fn findings(&self) -> Vec<Finding> {
        let mut accounts = Accounts::default();
        if self.trace.is_logged() {
            return self.in_logs().into_iter().map(|it| self.finding(it)).collect();
        }
        for (_, trouble) in self.evictions.iter().flatten() {
            accounts.charge(&trouble.cause, Cost { evictions: 1, ..Cost::default() }, None);
        }
        for failure in failures(self.trace).filter(|it| self.is_ours(it.consumer, it.at_us)) {
            let cause = self.fatal(failure.consumer, failure.at_us, failure.error);
            accounts.charge(&cause, Cost { fatal_errors: 1, ..Cost::default() }, None);
        }
        self.charge_records(&mut accounts);
        self.charge_delays(&mut accounts);

        let harms = accounts.0.into_values().map(|it| (it.worst.0, Some(it.cost)));
        let mut found: Vec<_> = harms.chain(self.no_progress()).collect();
        let risks = self.risks().into_iter().map(|risk| (risk, None));
        for (cause, cost) in self.of_pods().into_iter().chain(risks) {
            if found.iter().all(|(known, _)| known.symptom.name() != cause.symptom.name()) {
                found.push((cause, cost));
            }
        }
        let finding = |found| self.finding(found);
        if !self.first_client().joins_a_group() {
            return vec![finding((Cause::new(Symptom::NoGroup, 0, None), Some(Cost::default())))];
        }
        let (mut found, doubtful): (Vec<_>, Vec<_>) = found.into_iter().partition(|(cause, _)| {
            self.client(cause).is_modelled() || cause.symptom.holds_for_any_client()
        });
        if let Some((cause, _)) = doubtful.into_iter().find(|(_, cost)| cost.is_some()) {
            found.push((Cause { symptom: Symptom::NotModelled, ..cause }, Some(Cost::default())));
        }
        found.into_iter().map(finding).collect()
    }

    fn finding(&self, (cause, cost): (Cause, Option<Cost>)) -> Finding {
        Finding {
            client: self.client(&cause),
            symptom: cause.symptom,
            cost,
            at_us: cause.at_us.min(self.trace.last_moment_us()),
            group: self.group.name.clone(),
            consumer: cause.consumer.map(|id| self.trace.consumers[id as usize].name.clone()),
        }
    }

    fn first_client(&self) -> ClientKind {
        let mut processes = self.trace.consumers.iter().flat_map(|it| &it.processes);
        let first = processes.find(|process| process.group == self.id);
        first.map(|it| self.trace.settings.profiles[it.profile as usize].client).unwrap_or_default()
    }

    fn client(&self, cause: &Cause) -> ClientKind {
        let profile = cause.consumer.and_then(|id| self.trace.profile(id, cause.at_us));
        profile.map_or_else(|| self.first_client(), |it| it.client)
    }

    /// It is how the run ends and not a cause, so its harm is charged to the other findings.
    fn no_progress(&self) -> Option<(Cause, Option<Cost>)> {
        let stuck = stuck(self.trace, std::slice::from_ref(self.group))?;
        let since = self.trace.events.iter().filter(|it| it.at_us >= stuck.since_us);
        let refusals = since.map(|it| match it.kind {
            EventKind::CommitRefused { consumer, times, .. }
                if self.is_ours(consumer, it.at_us) =>
            {
                times
            }
            _ => 0,
        });
        let symptom = Symptom::NoProgress {
            partitions: stuck.partitions,
            since_us: stuck.since_us,
            refused_commits: refusals.sum(),
        };
        Some((Cause::new(symptom, stuck.since_us, None), Some(Cost::default())))
    }

    fn profile(&self, consumer: ConsumerId, at_us: Micros) -> &'a Profile {
        self.trace.profile(consumer, at_us).unwrap_or(&self.trace.settings.profiles[0])
    }

    fn is_ours(&self, consumer: ConsumerId, at_us: Micros) -> bool {
        self.profile(consumer, at_us).group == self.id
    }

    /// The group's consumers whose process runs at that moment.
    fn running(&self, at_us: Micros) -> impl Iterator<Item = ConsumerId> + Clone {
        (0..self.trace.consumers.len() as ConsumerId).filter(move |&id| {
            self.trace.consumers[id as usize].is_running_at(at_us) && self.is_ours(id, at_us)
        })
    }
}

impl Session {
    fn of(profile: &Profile) -> Self {
        let is_brokers = profile.protocol != Protocol::Classic;
        Self { length_us: profile.session_timeout_us, is_brokers }
    }
}
