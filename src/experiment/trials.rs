//! The standard troubles that a variant is put through, each as a scenario of its own.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Lab, Order, Outcome, Pool, Refusal};
use crate::analysis::findings::full_batch;
use crate::scenario::limits::LONGEST_US;
use crate::scenario::{
    Action, Begin, Change, Consumer, Deploy, Event, Micros, Names, Overrides, Plan, PodName,
    Profile, Resolved, SECOND, Scenario, SettingChange, Slow, Stall, Time, Variant, Workload,
    settings,
};

/// The pause for garbage collection in the slowdown. It shows what a short session costs.
pub const HICCUP_US: Micros = 15 * SECOND;
/// A deploy that the scenario does not describe takes at most this many batches.
const MOST_BATCHES: u32 = 12;
const HOUR: Micros = 3_600 * SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Trial {
    /// The scenario with its own events.
    Written,
    Deploy,
    Crash,
    ScaleOut,
    Slowdown,
}

impl Trial {
    pub const ALL: [Self; 5] =
        [Self::Written, Self::Deploy, Self::Crash, Self::ScaleOut, Self::Slowdown];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["as_written", "deploy", "crash", "scale_out", "slowdown"][self as usize]
    }

    /// The trials in which `expect` must hold. Without events, a scenario proves little by itself.
    pub(crate) fn promised(resolved: &Resolved) -> &'static [Self] {
        let mut steps = resolved.plans.iter().flat_map(|plan| &plan.steps);
        &Self::ALL[..if steps.any(|step| step.event.is_some()) { 1 } else { 3 }]
    }

    fn has_victim(self) -> bool {
        matches!(self, Self::Crash | Self::Slowdown)
    }
}

/// A standard trial's events. The figures count from the first.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Trouble {
    events: Vec<Event>,
    duration_us: Micros,
}

impl Trouble {
    pub fn befall(&self, scenario: &mut Scenario) {
        scenario.events = self.events.clone();
        scenario.warmup = Some(self.events[0].at);
        scenario.duration = Some(Time(self.duration_us));
    }
}

/// One variant of a scenario, ready to be tried with other settings and other events.
pub(super) struct Bench {
    /// With that variant alone.
    pub scenario: Scenario,
    /// The same without events, and with the settings that its deploys leave the group with.
    calm: Scenario,
    pub plan: Plan,
    /// The first consumer's.
    pub profile: Profile,
    pub founders: u32,
    pub slowed_pace_us: Micros,
    slowdown_us: Micros,
    deploy: Deploy,
    /// How long a full batch takes under the current settings, within reason.
    batch_us: Micros,
}

/// One trial of one set of changes: a run for each seed.
pub(super) type Sample = Result<Vec<(Order, Outcome)>, Refusal>;

impl Bench {
    /// `None` if no consumer is there at the start.
    pub fn new(whole: &Scenario, resolved: &Resolved, index: usize) -> Option<Self> {
        let plan = resolved.plans.get(index)?.clone();
        let founding = plan.steps.iter().filter(|step| step.event.is_none());
        let Action::Start { profile, .. } = founding.clone().next()?.action else { return None };
        let (profile, founders) =
            (plan.profiles[profile as usize].clone(), founding.count() as u32);

        let mut scenario = whole.clone();
        let unnamed = Variant { name: "current".to_owned(), ..Variant::default() };
        let mut variant = whole.compare.get(index).cloned().unwrap_or(unnamed);
        scenario.events = whole.events_of(index).cloned().collect();
        // A shared event may name consumers that only other variants have.
        scenario.events.retain_mut(|it| {
            it.retain_consumers(|name| {
                plan.consumers.contains(name)
                    || (plan.pods.is_some() && PodName::read(name).is_some())
            })
        });
        (variant.events, variant.more_events) = (None, Vec::new());
        if let Some(own) = variant.consumers.take() {
            (scenario.consumers, scenario.pods) = (own, None);
        }
        scenario.compare = vec![variant];
        if (0..whole.compare.len()).any(|other| whole.events_of(other).ne(&scenario.events)) {
            // Another variant's first event may have opened the window.
            scenario.warmup = Some(Time(resolved.window_start_us));
        }

        let mut calm = Scenario { events: Vec::new(), ..scenario.clone() };
        let later = plan.profiles.iter().flat_map(|it| {
            [SettingChange::between(&profile, it), SettingChange::between(it, &profile)].concat()
        });
        let mut brought_in: Vec<SettingChange> = Vec::new();
        later.for_each(|it| brought_in.extend((!brought_in.contains(&it)).then_some(it)));
        let (mut deploy, mut slowed_pace_us, mut slowdown_us) = (None, 0, 60 * SECOND);
        for event in &scenario.events {
            match &event.change {
                Change::Deploy(own) => {
                    deploy = deploy.or(Some(own.clone()));
                    let made = brought_in.iter().filter(|it| it.is_made_in(&own.overrides));
                    for change in made.filter(|_| own.consumers.is_none()) {
                        change.write_in(&mut calm.compare[0].overrides);
                    }
                }
                Change::Rollout(overrides) => {
                    let made = brought_in.iter().filter(|it| it.is_made_in(overrides));
                    made.for_each(|change| change.write_in(&mut calm.compare[0].overrides));
                }
                Change::Slow(slow) if slow.processing.0 > slowed_pace_us => {
                    slowed_pace_us = slow.processing.0;
                    let rest_us = resolved.duration_us.unwrap_or(0).saturating_sub(event.at.0);
                    slowdown_us = slow.lasting.map_or(rest_us, |it| it.0).max(60 * SECOND);
                }
                _ => {}
            }
        }
        let usual = Deploy { batch: Some(founders.div_ceil(MOST_BATCHES)), ..Deploy::default() };
        let deploy =
            Deploy { consumers: None, overrides: Overrides::default(), ..deploy.unwrap_or(usual) };
        let slowed_pace_us = slowed_pace_us.max(2 * profile.processing_us);
        let batch_us =
            |pace_us| plan.profiles.iter().map(|it| full_batch(&plan, it, pace_us).length_us).max();
        // Batches grow as the group falls behind, so it takes a few to reach a full one.
        let slowdown_us = slowdown_us.max(4 * batch_us(slowed_pace_us)?.min(HOUR)).min(4 * HOUR);
        let batch_us = batch_us(profile.processing_us)?.min(600 * SECOND);
        Some(Self {
            scenario,
            calm,
            plan,
            profile,
            founders,
            slowed_pace_us,
            slowdown_us,
            deploy,
            batch_us,
        })
    }

    pub fn downtime_us(&self) -> Micros {
        let usual = self.deploy.downtime.unwrap_or(Deploy::DEFAULT_DOWNTIME);
        self.plan.pods.map_or(usual.0, |pods| pods.startup_us)
    }

    /// The scenario as written, with `changes` made in its variant.
    pub fn changed(&self, changes: &[SettingChange]) -> Scenario {
        changed(&self.scenario, changes)
    }

    /// Puts each set of changes through `trials`, and gives the samples by set and then by trial.
    pub async fn put_through(
        &self,
        lab: &Lab<'_, impl Pool>,
        sets: &[&[SettingChange]],
        (trials, rounds): (&[Trial], Range<u32>),
        diagnoses: bool,
        until_percent: u8,
    ) -> Vec<Vec<Sample>> {
        let bases = sets.iter().map(|it| [&self.scenario, &self.calm].map(|of| changed(of, it)));
        let bases: Vec<_> = bases.map(|pair| pair.map(Arc::new)).collect();
        let mut samples = vec![vec![Ok(Vec::new()); trials.len()]; sets.len()];
        let mut victims = vec![vec![None; rounds.end as usize]; sets.len()];
        let first_trials = trials.iter().filter(|trial| !trial.has_victim()).count();
        let rise = usize::from(until_percent.saturating_sub(lab.percent())) * first_trials;
        let halfway_percent = lab.percent() + (rise / trials.len().max(1)) as u8;
        // The other trials go first, since they show who is at work when the trouble begins.
        for (has_victim, until_percent) in [(false, halfway_percent), (true, until_percent)] {
            let (mut places, mut orders) = (Vec::new(), Vec::new());
            for (place, &trial) in trials.iter().enumerate() {
                for (set, [written, calm]) in bases.iter().enumerate() {
                    for round in rounds.clone().filter(|_| trial.has_victim() == has_victim) {
                        let victim = victims[set][round as usize].as_ref();
                        let victim = victim.unwrap_or(&self.plan.consumers[0]);
                        let trouble = self.trouble(trial, calm, round, victim);
                        let base = if trouble.is_some() { calm } else { written };
                        orders.push(Order { trouble, diagnoses, ..Order::new(base, round) });
                        places.push((set, place, round));
                    }
                }
            }
            let results = lab.play(&orders, until_percent).await;
            for (((set, place, round), order), played) in
                places.into_iter().zip(orders).zip(results)
            {
                match (&mut samples[set][place], played) {
                    (Ok(runs), Ok(mut summary)) => {
                        let outcome = summary.outcomes.swap_remove(0);
                        if order.trouble.is_some() {
                            victims[set][round as usize] = outcome.busiest.clone();
                        }
                        runs.push((order, outcome));
                    }
                    (sample @ Ok(_), Err(refusal)) => *sample = Err(refusal),
                    (Err(_), _) => {}
                }
            }
        }
        samples
    }

    /// When the trouble begins in the `round`th run: once the group has formed, and each time at
    /// another point between heartbeats and in a batch.
    fn start_us(&self, round: u32) -> Micros {
        let partitions: u64 =
            self.plan.topics.iter().map(|topic| u64::from(topic.partitions)).sum();
        let callbacks_us = partitions * (2 * self.profile.on_assign_us + self.profile.on_revoke_us);
        let forming_us = match self.plan.begin {
            Begin::Settled => 0,
            Begin::Cold => self.plan.broker.initial_rebalance_delay_us + callbacks_us,
        };
        let formed_us = 30 * SECOND + forming_us.min(HOUR);
        let thousandths = u64::from(round + 1) * 618 % 1_000;
        formed_us + self.batch_us.max(15 * SECOND) / SECOND * thousandths * 1_000
    }

    fn trouble(&self, trial: Trial, calm: &Scenario, round: u32, victim: &str) -> Option<Trouble> {
        let start_us = self.start_us(round);
        let after = |delay_us: Micros, change| Event { at: Time(start_us + delay_us), change };
        let victim = || Names::from(victim);
        let (events, length_us) = match trial {
            Trial::Written => return None,
            Trial::Deploy => {
                let (change, length_us) = self.roll(Overrides::default());
                (vec![after(0, change)], length_us)
            }
            Trial::ScaleOut if let Some(pods) = self.plan.pods => {
                (vec![after(0, Change::Scale(pods.replicas + 1))], pods.startup_us)
            }
            // With nobody to take over, only a restart ends the pause.
            Trial::Crash if self.founders == 1 && self.plan.pods.is_none() => {
                let restart = after(self.downtime_us(), Change::Start(victim()));
                (vec![after(0, Change::Kill(victim())), restart], self.downtime_us())
            }
            Trial::Crash => (vec![after(0, Change::Kill(victim()))], 0),
            Trial::ScaleOut => (vec![after(0, Change::Add(vec![self.newcomer(calm)]))], 0),
            Trial::Slowdown => {
                let (processing, lasting) = (Time(self.slowed_pace_us), Time(self.slowdown_us));
                let slow = Slow { consumers: None, processing, lasting: Some(lasting) };
                let hiccup = Stall { consumers: victim(), lasting: Time(HICCUP_US) };
                (vec![after(0, Change::Slow(slow)), after(0, Change::Freeze(hiccup))], lasting.0)
            }
        };
        Some(self.lasting(events, length_us))
    }

    /// With time to recover from events that take `length_us`.
    fn lasting(&self, events: Vec<Event>, length_us: Micros) -> Trouble {
        let recovery_us = 150 * SECOND + self.profile.session_timeout_us + 2 * self.batch_us;
        Trouble { duration_us: (events[0].at.0 + length_us + recovery_us).min(LONGEST_US), events }
    }

    /// A deploy or a rollout that brings `overrides` in, and about how long it takes.
    fn roll(&self, overrides: Overrides) -> (Change, Micros) {
        if let Some(pods) = self.plan.pods {
            let waves = match pods.kind {
                Workload::Deployment => pods
                    .replicas
                    .div_ceil(pods.surge(pods.replicas) + pods.unavailable(pods.replicas)),
                Workload::StatefulSet => pods.replicas,
            };
            let each_us = pods.startup_us + SECOND + pods.grace_us.min(self.batch_us);
            return (Change::Rollout(overrides), u64::from(waves + 1) * each_us);
        }
        let batches = self.founders.div_ceil(self.deploy.batch.unwrap_or(Deploy::DEFAULT_BATCH));
        let each_us = self.downtime_us() + self.deploy.gap.unwrap_or(Deploy::DEFAULT_GAP).0;
        (Change::Deploy(Deploy { overrides, ..self.deploy.clone() }), u64::from(batches) * each_us)
    }

    /// One deploy from the current settings to the changed ones, for each of so many seeds.
    pub fn way_to(&self, changes: &[SettingChange], seeds: u32) -> Vec<Order> {
        let (for_brokers, for_clients): (Vec<_>, Vec<_>) =
            changes.iter().cloned().partition(SettingChange::is_for_brokers);
        let (base, mut overrides) =
            (Arc::new(changed(&self.calm, &for_brokers)), Overrides::default());
        for_clients.iter().for_each(|change| change.write_in(&mut overrides));
        let (change, length_us) = self.roll(overrides);
        let order = |round| {
            let event = Event { at: Time(self.start_us(round)), change: change.clone() };
            Order {
                trouble: Some(self.lasting(vec![event], length_us)),
                ..Order::new(&base, round)
            }
        };
        (0..seeds).map(order).collect()
    }

    /// Like the first consumer, under a name of its own.
    fn newcomer(&self, calm: &Scenario) -> Consumer {
        let consumers = calm.compare[0].consumers.as_ref().unwrap_or(&calm.consumers);
        let mut newcomer = consumers.to_list().swap_remove(0);
        newcomer.overrides.config.remove(settings::GROUP_INSTANCE_ID.name);
        let mut names = (self.founders + 1..).map(|number| format!("c{number}"));
        newcomer.name = names.find(|name| !self.plan.consumers.contains(name)).unwrap_or_default();
        newcomer
    }
}

fn changed(scenario: &Scenario, changes: &[SettingChange]) -> Scenario {
    let mut variant = scenario.compare[0].clone();
    changes.iter().for_each(|change| change.apply(scenario, &mut variant));
    Scenario { compare: vec![variant], ..scenario.clone() }
}
