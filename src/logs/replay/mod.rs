//! A scenario that plays the logs again: their members and settings, and what befell them from
//! outside. What the group made of that is left to the rules.

mod script;
mod slowness;

use std::collections::BTreeMap;

use self::script::Script;
use super::wording::Said;
use super::{Account, Millis, settings};
use crate::scenario::{
    Action, Begin, Consumer, ConsumerId, Consumers, Event, MILLISECOND, Overrides, Plan, Rate,
    Release, Scenario, Time, Topic,
};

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
    let (mut distinct, places) = settings_of(account, &scenario);
    let (mut plan, profiles) = plan_of_settings(account, counts)?;
    let longest_limit_ms = slowness::longest_limit_ms(account);
    for (&place, &profile) in places.iter().zip(&profiles) {
        let (own, limit_us) =
            (&mut distinct[place], &mut plan.profiles[profile as usize].max_poll_interval_us);
        if own.config.get("max.poll.interval.ms").is_some() {
            continue;
        }
        let limit_ms = longest_limit_ms.filter(|&it| it < (*limit_us / MILLISECOND) as Millis);
        let Some(limit_ms) = limit_ms.map(|it| (it as u64 / 1_000).max(1) * 1_000) else {
            continue;
        };
        let mut shortened = own.clone();
        shortened.config.set("max.poll.interval.ms", limit_ms.to_string());
        if (Scenario { consumer: shortened.clone(), ..scenario.clone() }).resolve().is_ok() {
            (*own, *limit_us) = (shortened, limit_ms * MILLISECOND);
        }
    }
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
    scenario.consumer.processing = Some(Time(plan.profiles[0].processing_us));
    let lacks_batch_size = scenario.consumer.config.get("max.poll.records").is_none()
        && plan.profiles[0].client.name_of(crate::scenario::settings::MAX_POLL_RECORDS).is_some();
    let guesses = [
        ("consumer.processing", true),
        ("topics.topic.partitions", counts.is_empty()),
        ("consumer.config.max.poll.interval.ms", longest_limit_ms.is_some()),
        ("consumer.config.max.poll.records", are_alike && !spells.is_empty() && lacks_batch_size),
    ];
    scenario.assumed = guesses.iter().filter(|it| it.1).map(|it| it.0.to_owned()).collect();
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
