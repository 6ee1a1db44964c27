//! Validates a scenario and works out one plan for each variant.

mod effort;
mod keys;
mod layers;
mod pods;
mod profile;
mod protocol;
mod recipes;
mod strangers;
mod timeline;
mod topics;

use super::limits::Limit;
use super::settings::{self, Scope};
use super::{
    Begin, BrokerSettings, Config, Fault, Figure, MILLISECOND, MOST_NOTES, Micros, MigrationPolicy,
    Note, Path, Plan, Problem, Release, Remark, Resolved, SECOND, Scenario, Time, Variant,
};
use effort::Effort;
use layers::Settings;
use recipes::Recipes;
use strangers::Strangers;
use timeline::Timeline;
use topics::Topics;

impl Scenario {
    pub const DEFAULT_SEED: u64 = 1;
    /// From a cold start. A settled group has none.
    pub const DEFAULT_WARMUP: Time = Time(20 * SECOND);
    pub const DEFAULT_LATENCY: Time = Time(MILLISECOND);
    pub const DEFAULT_RELEASE: Release = Release::V4_4;
    pub const DEFAULT_PROCESSING: Time = Time(MILLISECOND);
    pub const DEFAULT_RECORD_SIZE: u32 = 1_000;
    pub const DEFAULT_THREADS: u32 = 4;
    pub const DEFAULT_VARIANT: &str = "default";

    /// How the run begins, whether or not the scenario says so.
    pub fn beginning(&self) -> Begin {
        let usual = if self.new_group == Some(true) { Begin::Cold } else { Begin::Settled };
        self.begin.unwrap_or(usual)
    }

    /// Checks every rule and limit, and applies defaults and overrides.
    pub fn resolve(&self) -> Result<(Resolved, Vec<Note>), Problem> {
        let duration_us =
            self.duration.map(|it| positive(it, &Path::of("duration"))).transpose()?;
        let usual = if self.beginning() == Begin::Cold { Self::DEFAULT_WARMUP } else { Time(0) };
        let warmup_us = time(self.warmup.unwrap_or(usual), &Path::of("warmup"))?;
        Limit::Variants.check(self.compare.len() as u64).at(&Path::of("compare"))?;
        let topics = Topics::new(&self.topics)?;
        let only = [Variant { name: Self::DEFAULT_VARIANT.to_owned(), ..Variant::default() }];
        let variants = if self.compare.is_empty() { &only[..] } else { &self.compare };

        let (mut notes, mut effort) = (Notes::default(), Effort::default());
        let mut plans: Vec<Plan> = Vec::new();
        let mut strangers = Vec::new();
        for (index, variant) in variants.iter().enumerate() {
            let path = Path::of("compare").index(index);
            check_name(&variant.name).at(&path.key("name"))?;
            if plans.iter().any(|plan| plan.name == variant.name) {
                return Err(Fault::RepeatedName(variant.name.clone()).at(path.key("name")));
            }
            let plan = self.plan(index, variant, &topics, &mut notes, &mut effort);
            let (plan, unknown) = plan.map_err(|mut problem| {
                // The variants before this one could use the field, so say which cannot.
                let is_everybodys = *problem.fault == Fault::PastLimit(Limit::CheckingSteps);
                if index > 0 && !problem.path.0.starts_with(&path.0) && !is_everybodys {
                    problem.variant = Some(variant.name.as_str().into());
                }
                problem
            })?;
            plans.push(plan);
            strangers.push(unknown);
        }
        strangers::check(&plans, strangers, &mut notes)?;

        let steps = plans.iter().flat_map(|plan| &plan.steps);
        let event_times = steps.filter(|step| step.event.is_some()).map(|step| step.at_us);
        let window_start_us = event_times.chain(duration_us).fold(warmup_us, Micros::min);
        Ok((Resolved { duration_us, window_start_us, plans }, notes.0))
    }

    fn plan(
        &self,
        index: usize,
        variant: &Variant,
        topics: &Topics<'_>,
        notes: &mut Notes,
        effort: &mut Effort,
    ) -> Result<(Plan, Strangers), Problem> {
        let path = &Path::of("compare").index(index);
        let release = variant.kafka.or(self.kafka).unwrap_or(Self::DEFAULT_RELEASE);
        let sections =
            vec![(&self.broker, Path::of("broker")), (&variant.broker, path.key("broker"))];
        for (config, path) in &sections {
            check_config(config, Scope::Broker, path, notes)?;
        }
        let broker = Settings::new(release, sections)?;
        protocol::check_broker(&broker, notes)?;
        let policy = MigrationPolicy::ALL[broker.number(settings::MIGRATION_POLICY)? as usize];
        let mut plan = Plan {
            name: variant.name.clone(),
            seed: self.seed.unwrap_or(Self::DEFAULT_SEED),
            latency_us: time(self.latency.unwrap_or(Self::DEFAULT_LATENCY), &Path::of("latency"))?,
            release,
            broker: BrokerSettings {
                assignment_interval_us: broker.micros(settings::ASSIGNMENT_INTERVAL)?,
                initial_rebalance_delay_us: broker.micros(settings::INITIAL_REBALANCE_DELAY)?,
            },
            migration: Some(policy).filter(|&it| it != release.broker().migration),
            begin: self.beginning(),
            new_group: self.new_group.unwrap_or(false),
            topics: topics.plans.clone(),
            groups: Vec::new(),
            consumers: Vec::new(),
            pods: None,
            profiles: Vec::new(),
            steps: Vec::new(),
            expect: (variant.expect.clone().unwrap_or_default())
                .over(&self.expect.clone().unwrap_or_default()),
        };

        let shared = [(&self.consumer, Path::of("consumer")), (&variant.overrides, path.clone())];
        let pods = pods::resolve(self, index, notes)?;
        for figure in Figure::OF_PODS.into_iter().filter(|_| pods.is_none()) {
            if plan.expect.remove(figure) {
                let is_own = variant.expect.as_ref().is_some_and(|it| it.bound(figure).is_some());
                let expect = if is_own { path.key("expect") } else { Path::of("expect") };
                notes.add(&expect.key(figure.name()), Remark::NoPods);
            }
        }
        let recipes = Recipes::new(&mut plan, topics, &broker, shared, notes, effort)?;
        let mut timeline = Timeline::new(recipes, self.duration);
        match (pods, &variant.consumers) {
            (Some((pods, path)), _) => timeline.begin_pods(pods, &path)?,
            (_, Some(own)) => timeline.begin(own, &path.key("consumers"))?,
            (_, None) => timeline.begin(&self.consumers, &Path::of("consumers"))?,
        }
        let strangers = timeline.play(self, index)?;
        Ok((plan, strangers))
    }
}

#[derive(Default)]
struct Notes(Vec<Note>);

impl Notes {
    /// Every variant meets the shared fields again, so repeats are dropped.
    fn add(&mut self, path: &Path, remark: Remark) {
        let is_repeat = |note: &Note| note.remark == remark && note.path == *path;
        if self.0.len() < MOST_NOTES && !self.0.iter().any(is_repeat) {
            self.0.push(Note { path: path.clone(), position: None, remark });
        }
    }
}

/// Says which field a fault is about.
trait At<T> {
    fn at(self, path: &Path) -> Result<T, Problem>;
}

impl<T> At<T> for Result<T, Fault> {
    fn at(self, path: &Path) -> Result<T, Problem> {
        self.map_err(|fault| fault.at(path.clone()))
    }
}

fn time(time: Time, path: &Path) -> Result<Micros, Problem> {
    time.within_limit().at(path)
}

fn positive(length: Time, path: &Path) -> Result<Micros, Problem> {
    if length.0 == 0 { Err(Fault::NotPositive).at(path) } else { time(length, path) }
}

fn within(number: u64, least: u64, most: u64) -> Result<(), Fault> {
    if (least..=most).contains(&number) { Ok(()) } else { Err(Fault::OutOfRange { least, most }) }
}

pub(super) fn check_name(name: &str) -> Result<(), Fault> {
    if name.trim().is_empty() {
        return Err(Fault::Missing);
    }
    Limit::NameLength.check(name.chars().count() as u64)
}

fn check_config(
    config: &Config,
    scope: Scope,
    path: &Path,
    notes: &mut Notes,
) -> Result<(), Problem> {
    for (name, text) in config.iter() {
        let path = path.key(name);
        if let Some(remark) = settings::check(scope, name, text).at(&path)? {
            notes.add(&path, remark);
        }
    }
    Ok(())
}
