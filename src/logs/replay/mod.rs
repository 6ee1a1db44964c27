//! A scenario that plays the logs again: their members and settings, and what befell them from
//! outside. What the group made of that is left to the rules.

mod slowness;

use std::collections::BTreeMap;

use super::lives::News;
use super::wording::Said;
use super::{Account, CauseKind, Millis, settings};
use crate::scenario::{
    Action, Begin, Change, Consumer, ConsumerId, Consumers, Event, Expand, MILLISECOND, Overrides,
    Plan, Rate, Release, Scenario, Stall, Subscribe, Time, Topic,
};
use crate::trace::Exit;

/// For a topic that no line names, and for one whose offsets are not shown twice.
const USUAL_PARTITIONS: u32 = 12;
const USUAL_RATE_EACH: u64 = 10;
/// Time for an event to have its whole effect before the first line about it.
const LEAD_MS: Millis = 1_000;

/// Each topic's partitions, by name.
type Counts = BTreeMap<String, u32>;

/// Topics and the release, with one consumer. It is valid unless the topics are too large.
fn stage(account: &Account, counts: &Counts) -> Scenario {
    let topic = |(name, &partitions): (&String, &u32)| Topic {
        name: name.clone(),
        partitions,
        ..Topic::default()
    };
    let unnamed = counts.is_empty().then(|| topic((&"topic".to_owned(), &USUAL_PARTITIONS)));
    let has_epochs = account.rounds.iter().any(|round| round.has_epochs)
        || account.cast.consumers.iter().any(|it| it.settings.has_epochs);
    let kafka = account.entries.iter().find_map(|entry| match entry.said {
        // Confluent numbers its builds four ahead since its 7, and its 5 and 6 are Kafka 2.
        Said::Version(..=2 | 5 | 6) => Some(Release::V2_8),
        Said::Version(3 | 7) => Some(Release::V3_9),
        _ => None,
    });
    Scenario {
        kafka: kafka.filter(|_| !has_epochs),
        topics: counts.iter().map(topic).chain(unnamed).collect(),
        consumers: Consumers::Count(1),
        ..Scenario::default()
    }
}

/// The distinct settings, and each consumer's place among them. Those without a log get the first's.
fn settings_of(account: &Account, stage: &Scenario) -> (Vec<Overrides>, Vec<usize>) {
    let is_valid =
        |it: &Overrides| Scenario { consumer: it.clone(), ..stage.clone() }.resolve().is_ok();
    let has_epochs = account.rounds.last().is_some_and(|round| round.has_epochs);
    let unlogged = settings::Settings { has_epochs, ..Default::default() };
    let mut distinct: Vec<settings::Settings> = Vec::new();
    let places = account.cast.consumers.iter().map(|consumer| {
        let own = if consumer.has_log {
            &consumer.settings
        } else {
            account.cast.consumers.iter().find(|it| it.has_log).map_or(&unlogged, |it| &it.settings)
        };
        let own = own.without_ids();
        distinct.iter().position(|it| *it == own).unwrap_or_else(|| {
            distinct.push(own);
            distinct.len() - 1
        })
    });
    let places = places.collect();
    if distinct.is_empty() {
        distinct.push(unlogged);
    }
    let overrides =
        |it: &settings::Settings| Some(it.overrides(is_valid)).filter(is_valid).unwrap_or_default();
    (distinct.iter().map(overrides).collect(), places)
}

/// A plan that has the topics and every consumer's settings, and each consumer's profile in it.
pub fn plan_of_settings(account: &Account, counts: &Counts) -> Option<(Plan, Vec<u32>)> {
    let stage = stage(account, counts);
    stage.resolve().ok()?;
    let (distinct, places) = settings_of(account, &stage);
    let consumers = (0..)
        .zip(distinct)
        .map(|(place, overrides): (u32, _)| Consumer { name: format!("c{place}"), overrides });
    let plan = Scenario { consumers: Consumers::List(consumers.collect()), ..stage }
        .resolve()
        .ok()?
        .0
        .plans
        .pop()?;
    let starts = plan.steps.iter().filter_map(|step| {
        if let Action::Start { profile, .. } = step.action { Some(profile) } else { None }
    });
    let profiles: Vec<u32> = starts.collect();
    let own = places.into_iter().map(|place| profiles[place]).collect();
    Some((plan, own))
}

/// The scenario, each consumer's name in it, and the Unix time of its time 0.
pub fn draft(
    account: &Account,
    counts: &Counts,
    first_ms: Millis,
    to_ms: Millis,
) -> Option<(Scenario, Vec<String>, Millis)> {
    let mut scenario = stage(account, counts);
    let (distinct, places) = settings_of(account, &scenario);
    let (plan, profiles) = plan_of_settings(account, counts)?;
    // The logs' own names are those of pods and hosts.
    let names: Vec<_> = (1..=places.len()).map(|number| format!("c{number}")).collect();
    let are_alike = distinct.iter().all(|it| *it == distinct[0]);
    let consumers = names.iter().zip(&places).map(|(name, &place)| Consumer {
        name: name.clone(),
        overrides: if are_alike { Overrides::default() } else { distinct[place].clone() },
    });
    let profile = |who: ConsumerId| &plan.profiles[profiles[who as usize] as usize];
    let mut script = Script {
        account,
        consumers: consumers.collect(),
        founders: Vec::new(),
        events: Vec::new(),
        shortest_session_ms: None,
    };
    script.follow_processes(&|who| (profile(who).session_timeout_us / MILLISECOND) as Millis);
    script.follow_the_unlogged((plan.profiles[0].session_timeout_us / MILLISECOND) as Millis);
    script.follow_topics(
        &mut scenario.topics,
        (plan.profiles[0].metadata_max_age_us / MILLISECOND) as Millis,
    );
    let spells = slowness::spells(account, &profile);

    scenario.title = Some(if settings::is_name(&account.group) {
        format!("Replay of {}", account.group)
    } else {
        "Replay".to_owned()
    });
    scenario.consumer = if are_alike { distinct[0].clone() } else { Overrides::default() };
    scenario.assumed =
        [("consumer.processing", true), ("topics.topic.partitions", counts.is_empty())]
            .iter()
            .filter(|it| it.1)
            .map(|it| it.0.to_owned())
            .collect();
    set_rates(account, &mut scenario);
    script.shorten_session(&mut scenario, &plan);

    let founded_ms = script.found_group();
    scenario.begin = founded_ms.map(|_| Begin::Cold);
    let needs_ms = script
        .events
        .iter()
        .map(|it| it.0 - LEAD_MS)
        .chain(spells.iter().map(slowness::Spell::earliest_ms));
    let from_ms = founded_ms.unwrap_or(needs_ms.min().map_or(first_ms, |it| it.min(first_ms)));
    let time = |at_ms: Millis| Time((at_ms - from_ms).max(0) as u64 * MILLISECOND);
    script.events.sort_by_key(|event| event.0);
    scenario.events = script
        .events
        .into_iter()
        .map(|(at_ms, change)| Event { at: time(at_ms), change })
        .collect();
    scenario.consumers = Consumers::List(script.founders);
    scenario.duration = Some(time(to_ms));
    scenario.resolve().ok()?;
    Some((slowness::fit(scenario, &spells, &names, from_ms), names, from_ms))
}

/// A healthy partition's committed offset follows its producers, so the quickest tells the rate.
fn set_rates(account: &Account, scenario: &mut Scenario) {
    const SHORTEST_MS: Millis = 5_000;
    let (mut firsts, mut rates) = (BTreeMap::new(), BTreeMap::new());
    for entry in &account.entries {
        let Said::Offset(partition, offset) = &entry.said else { continue };
        let &mut (first_ms, first) = firsts.entry(partition).or_insert((entry.at_ms, *offset));
        if entry.at_ms - first_ms >= SHORTEST_MS {
            rates.insert(
                partition,
                offset.saturating_sub(first).saturating_mul(1_000)
                    / ((entry.at_ms - first_ms) as u64 / 1_000),
            );
        }
    }
    for topic in &mut scenario.topics {
        let each = rates
            .iter()
            .filter(|it| it.0.0 == topic.name)
            .map(|it| *it.1)
            .max()
            .filter(|it| (1..400_000).contains(it));
        let all = each.unwrap_or(USUAL_RATE_EACH * 1_000) * u64::from(topic.partitions);
        // Two figures are all that a few offsets are good for.
        let unit = 10_u64.pow(all.ilog10().saturating_sub(1));
        topic.rate = Some(Rate((all + unit / 2) / unit * unit));
        scenario.assumed.extend(each.is_none().then(|| format!("topics.{}.rate", topic.name)));
    }
}

struct Script<'a> {
    account: &'a Account,
    /// By consumer.
    consumers: Vec<Consumer>,
    /// Those that are there before the logs begin.
    founders: Vec<Consumer>,
    events: Vec<(Millis, Change)>,
    /// Set if a session ran out sooner after a line than the default allows.
    shortest_session_ms: Option<Millis>,
}

impl Script<'_> {
    fn name(&self, who: ConsumerId) -> crate::scenario::Names {
        self.consumers[who as usize].name.as_str().into()
    }

    /// If nobody was there before the logs, those who come first make a cold start. Returns when that is.
    fn found_group(&mut self) -> Option<Millis> {
        const TOGETHER_MS: Millis = 3_000;
        let adds = self.events.iter().filter(|it| matches!(it.1, Change::Add(_)));
        let first_ms = adds.map(|it| it.0).min().filter(|_| self.founders.is_empty())?;
        self.events.retain(|(at_ms, change)| match change {
            Change::Add(consumers) if *at_ms <= first_ms + TOGETHER_MS => {
                self.founders.extend(consumers.iter().cloned());
                false
            }
            _ => true,
        });
        Some(first_ms)
    }

    /// When a member must have fallen silent for its session to run out at `expiry_ms`.
    fn silent_since(&mut self, heard_ms: Millis, expiry_ms: Millis, session_ms: Millis) -> Millis {
        if expiry_ms - heard_ms + super::SKEW_MS < session_ms {
            self.shortest_session_ms =
                Some(self.shortest_session_ms.unwrap_or(session_ms).min(expiry_ms - heard_ms));
        }
        (expiry_ms - session_ms).max(heard_ms) + LEAD_MS / 2
    }

    fn follow_processes(&mut self, session_ms: &dyn Fn(ConsumerId) -> Millis) {
        let account @ Account { lives, causes, entries, .. } = self.account;
        let mut has_run = vec![false; self.consumers.len()];
        for (place, process) in lives.processes.iter().enumerate() {
            let (who, ending) = (process.who, account.ending(place));
            let life_ms = account.ms(process.first)..=ending.last_ms;
            let own =
                || causes.iter().filter(|it| it.who == Some(who) && life_ms.contains(&it.at_ms));
            let started_ms = own()
                .next()
                .filter(|it| it.kind == CauseKind::Joined)
                .map_or(*life_ms.start(), |it| it.at_ms);
            match (std::mem::replace(&mut has_run[who as usize], true), process.has_start) {
                (false, false) => self.founders.push(self.consumers[who as usize].clone()),
                (false, true) => self
                    .events
                    .push((started_ms, Change::Add(vec![self.consumers[who as usize].clone()]))),
                (true, _) => self.events.push((started_ms, Change::Start(self.name(who)))),
            }
            for expiry in own().filter(|it| it.kind == CauseKind::SessionExpired) {
                let lines = || {
                    entries[process.first..=process.last]
                        .iter()
                        .filter(|it| it.who == Some(who) && !it.is_brokers())
                        .map(|it| it.at_ms)
                };
                let heard_ms =
                    lines().rfind(|&it| it < expiry.at_ms - LEAD_MS).unwrap_or(Millis::MIN / 2);
                let from_ms = self.silent_since(heard_ms, expiry.at_ms, session_ms(who));
                let back_ms =
                    lines().find(|&it| it >= expiry.at_ms).unwrap_or(expiry.at_ms) + LEAD_MS / 2;
                let lasting = Time((back_ms - from_ms).max(1) as u64 * MILLISECOND);
                self.events
                    .push((from_ms, Change::Freeze(Stall { consumers: self.name(who), lasting })));
            }
            let killed_ms =
                ending.expiry_ms.map(|it| self.silent_since(ending.last_ms, it, session_ms(who)));
            let killed_ms = killed_ms.into_iter().chain(ending.successor_ms.map(|it| it - 1)).min();
            self.events.extend(match process.exit {
                Some(Exit::Closed) => Some((ending.last_ms, Change::Stop(self.name(who)))),
                Some(_) => None,
                None => killed_ms.map(|at_ms| (at_ms, Change::Kill(self.name(who)))),
            });
        }
        for absence in lives.absences.iter().filter(|it| !it.is_timeout) {
            let rounds = &account.rounds;
            let round = rounds
                [..rounds.partition_point(|it| it.started_ms <= account.ms(absence.from))]
                .last();
            let is_timeout = |to| lives.absences.iter().any(|it| it.is_timeout && it.from == to);
            let Some((round, to)) = round.zip(absence.to.filter(|&it| !is_timeout(it))) else {
                continue;
            };
            if account.ms(to) - account.ms(absence.from) > LEAD_MS {
                let lasting = Time((account.ms(to) - round.started_ms) as u64 * MILLISECOND);
                self.events.push((
                    round.started_ms,
                    Change::Stall(Stall { consumers: self.name(absence.who), lasting }),
                ));
            }
        }
    }

    /// Each of their member ids comes once and goes once. Those that were only counted just stay.
    fn follow_the_unlogged(&mut self, session_ms: Millis) {
        let Account { cast, causes, rounds, .. } = self.account;
        for who in (0..).zip(&cast.consumers).filter(|it| !it.1.has_log).map(|it| it.0) {
            let (consumer, mut own) = (
                self.consumers[who as usize].clone(),
                causes.iter().filter(|it| it.who == Some(who)),
            );
            let joined_ms = own.clone().find(|it| it.kind == CauseKind::Joined).map(|it| it.at_ms);
            match joined_ms {
                Some(at_ms) => self.events.push((at_ms, Change::Add(vec![consumer]))),
                None => self.founders.push(consumer),
            }
            let end = own.find(|it| it.removal.is_some()).map(|it| match it.kind {
                CauseKind::SessionExpired => (
                    self.silent_since(joined_ms.unwrap_or(Millis::MIN / 2), it.at_ms, session_ms),
                    Change::Kill(self.name(who)),
                ),
                _ => (it.at_ms, Change::Stop(self.name(who))),
            });
            self.events.extend(end);
        }
        let Some((members, decided_ms)) =
            rounds.iter().find_map(|it| it.members.zip(it.decided_ms))
        else {
            return;
        };
        let change = |event: &(Millis, Change)| match event.1 {
            Change::Add(_) | Change::Start(_) => 1,
            Change::Stop(_) | Change::Kill(_) => -1,
            _ => 0,
        };
        let known = self.founders.len() as i64
            + self.events.iter().filter(|it| it.0 <= decided_ms).map(change).sum::<i64>();
        let overrides = self.consumers.first().map(|it| it.overrides.clone()).unwrap_or_default();
        let others = (1..=(i64::from(members) - known).min(2_000)).map(|number| Consumer {
            name: format!("other-{number}"),
            overrides: overrides.clone(),
        });
        self.founders.extend(others);
    }

    fn follow_topics(&mut self, topics: &mut [Topic], metadata_age_ms: Millis) {
        let account @ Account { causes, lives, rounds, .. } = self.account;
        for cause in causes.iter().rev().filter(|it| it.kind == CauseKind::PartitionsAdded) {
            let Some(topic) = topics.iter_mut().find(|it| Some(&it.name) == cause.topic.as_ref())
            else {
                continue;
            };
            let earlier = account
                .entries
                .iter()
                .take_while(|it| it.at_ms < cause.at_ms)
                .flat_map(|it| it.said.partitions());
            let before = earlier.filter(|it| it.0 == topic.name).map(|it| it.1 + 1).max();
            let Some(before) = before.filter(|&it| it < topic.partitions) else { continue };
            // A classic group notices at some refresh, and only that moment is logged.
            let round = rounds.iter().rfind(|it| it.started_ms < cause.at_ms);
            let calm_ms = round
                .filter(|it| !it.has_epochs)
                .and_then(|it| it.decided_ms)
                .map_or(cause.at_ms, |it| it + LEAD_MS);
            let expand = Expand {
                topic: topic.name.clone(),
                partitions: std::mem::replace(&mut topic.partitions, before),
            };
            self.events.push((
                (cause.at_ms - metadata_age_ms / 2).max(calm_ms) - LEAD_MS / 2,
                Change::Expand(expand),
            ));
        }
        for (place, who, news) in &lives.news {
            let News::Resubscribed(wanted) = news else { continue };
            let topics: Vec<_> = wanted
                .iter()
                .filter(|name| topics.iter().any(|it| it.name == **name))
                .cloned()
                .collect();
            let change = (!topics.is_empty())
                .then(|| Change::Subscribe(Subscribe { consumers: self.name(*who), topics }));
            self.events.extend(change.map(|change| (account.ms(*place), change)));
        }
    }

    /// Marks a session that was not logged as assumed, if anything turned on it.
    fn shorten_session(&self, scenario: &mut Scenario, plan: &Plan) {
        let Account { cast, causes, .. } = self.account;
        let expired =
            causes.iter().filter(|it| it.kind == CauseKind::SessionExpired).filter_map(|it| it.who);
        if expired
            .map(|who| &cast.consumers[who as usize])
            .all(|it| it.settings.session_ms().is_some())
        {
            return;
        }
        let profile = &plan.profiles[0];
        let session_ms =
            self.shortest_session_ms.map_or(profile.session_timeout_us / MILLISECOND, |it| {
                it.max(6_000) as u64 / 1_000 * 1_000
            });
        let mut shortened = scenario.clone();
        if profile.protocol == crate::scenario::Protocol::Classic {
            shortened.consumer.config.set("session.timeout.ms", session_ms.to_string());
            shortened.assumed.push("consumer.config.session.timeout.ms".to_owned());
        } else {
            shortened.broker.set("group.consumer.session.timeout.ms", session_ms.to_string());
            shortened.assumed.push("broker.group.consumer.session.timeout.ms".to_owned());
        }
        if shortened.resolve().is_ok() {
            *scenario = shortened;
        }
    }
}
