//! Makes a scenario of the facts, asking for what they lack and assuming something mild meanwhile.

use super::{Answers, Ask, Facts, InstanceIds, Question, Refusal, Remark, TopicFacts};
use crate::scenario::settings::{self, CLIENT_ID, ENABLE_AUTO_COMMIT, GROUP_ID, GROUP_INSTANCE_ID};
use crate::scenario::{
    Backlog, ClientKind, Commit, Config, Consumer, Consumers, Fault, Identity, KeySpread,
    MILLISECOND, MINUTE, Micros, Overrides, Pods, Rate, SECOND, Scenario, Time, Topic, flag,
    whole_number,
};

const PROCESSES: u32 = 3;
const PARTITIONS: u32 = 12;
const PROCESSING_US: Micros = 10 * MILLISECOND;
const RATE_FOR_A_PARTITION: Rate = Rate::per_second(10);
const TOPIC: &str = "topic";
/// Stands in for the real one, which may name a host. Only its being shared matters.
const SHARED_CLIENT_ID: &str = "app";
/// Records in 1,000 seconds, times microseconds for each, that keep one consumer busy.
const FULL_LOAD: u64 = 1_000 * SECOND;

pub(super) struct Interview<'a> {
    pub answers: &'a Answers,
    pub questions: &'a mut Vec<Question>,
    pub remarks: Vec<Remark>,
}

impl Interview<'_> {
    fn ask<T: ToString>(
        &mut self,
        ask: Ask,
        assumed: T,
        parse: fn(&str) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        let choices = match ask {
            Ask::Commit => Commit::WORDS,
            Ask::StableHosts => &["true", "false"],
            _ => &[],
        };
        self.questions.push(self.answers.question(ask, choices, assumed.to_string()));
        Ok(self.answers.parsed(ask, parse)?.unwrap_or(assumed))
    }

    /// Asks only if the paste does not say; an answer that is given anyway wins, with a remark.
    fn unless_known<T: ToString>(
        &mut self,
        ask: Ask,
        known: Option<T>,
        assumed: T,
        parse: fn(&str) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        match known {
            Some(known) if self.answers.get(ask).is_none() => Ok(known),
            Some(known) => {
                let shown = known.to_string();
                let answer = self.ask(ask, known, parse)?;
                self.remarks
                    .extend((answer.to_string() != shown).then_some(Remark::Overruled(ask, shown)));
                Ok(answer)
            }
            None => self.ask(ask, assumed, parse),
        }
    }
}

pub(super) fn scenario(
    facts: &mut Facts,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> Result<Scenario, Refusal> {
    let interview = &mut Interview { answers, questions, remarks: Vec::new() };
    let members = members(facts, interview)?;
    let mut topics = topics(facts, interview)?;
    let partitions: u64 = topics.iter().map(|topic| u64::from(topic.partitions)).sum();
    let busy = partitions.min(members.into());
    let measured = facts.topics.iter().filter_map(|topic| topic.produce_rate);
    let measured = measured.reduce(|all, rate| Rate(all.0.saturating_add(rate.0)));

    let assumed = Time(likely_processing_us(facts, measured, busy));
    let processing = interview.ask(Ask::Processing, assumed, str::parse)?;
    if answers.get(Ask::Processing).is_some_and(|text| text.parse::<f64>().is_ok()) {
        interview.remarks.push(Remark::NoUnit(processing));
    }
    let half_load = busy * FULL_LOAD / 2 / processing.0.max(1);
    let mild = Rate(rounded(half_load.min(partitions.saturating_mul(RATE_FOR_A_PARTITION.0))));
    let rate = interview.unless_known(Ask::Rate, measured, mild, |text| ungrouped(text).parse())?;
    let backlog = interview.unless_known(Ask::Backlog, facts.total_lag, 0, whole)?;
    let unnamed = TopicFacts::default();
    for (index, topic) in topics.iter_mut().enumerate() {
        let seen = facts.topics.get(index).unwrap_or(&unnamed);
        let own = topic.partitions;
        let share =
            |all: u64| (u128::from(all) * u128::from(own) / u128::from(partitions.max(1))) as u64;
        lay_over(topic, seen);
        if Some(rate) != measured {
            (topic.rate, topic.weights) = (Some(Rate(share(rate.0))), Vec::new());
        }
        if Some(backlog) != facts.total_lag {
            topic.backlog = Some(share(backlog)).filter(|&records| records > 0).map(Backlog::Total);
        }
    }

    let consumer = Overrides { processing: Some(processing), ..consumer(facts, interview)? };
    let listed = consumers(facts, members, &topics);
    // Every consumer of a pod has the same subscription.
    let pods = facts.scenario_pods().filter(|_| matches!(listed, Consumers::Count(_)));
    if pods.is_none() && facts.scenario_pods().is_some() {
        interview.remarks.push(Remark::NotSimulated("Deployment, StatefulSet, ScaledObject"));
    }
    let pods = pods.map(|pods| Pods {
        replicas: Some(members.div_ceil(pods.consumers_each.unwrap_or(1).max(1))),
        ..pods
    });
    let mut scenario = Scenario {
        title: facts.config.get(GROUP_ID.name).map(str::to_owned),
        duration: Some(duration(facts, processing)),
        kafka: facts.release,
        broker: broker(facts),
        consumers: if pods.is_some() { Consumers::Unstated } else { listed },
        pods,
        topics,
        consumer,
        ..Scenario::default()
    };
    scenario.assumed = guesses(&scenario, facts, interview.questions);
    std::mem::take(&mut interview.remarks).into_iter().for_each(|it| facts.remark(it, None));
    Ok(scenario)
}

/// The paths of the numbers that nobody has answered for.
fn guesses(scenario: &Scenario, facts: &Facts, questions: &[Question]) -> Vec<String> {
    const MOST_TOPICS: usize = 3;
    let topics = scenario.topics.iter().enumerate().take(MOST_TOPICS);
    let of_topic = |topic: &Topic, key| format!("topics.{}.{key}", topic.name);
    let paths = |question: &Question| match question.ask {
        Ask::Processing => vec!["consumer.processing".to_owned()],
        Ask::Processes => {
            vec![if scenario.pods.is_some() { "pods.replicas" } else { "consumers" }.to_owned()]
        }
        Ask::Rate => topics.clone().map(|(_, topic)| of_topic(topic, "rate")).collect(),
        Ask::Partitions => {
            let unseen = topics.clone().filter(|(index, _)| {
                facts.topics.get(*index).is_none_or(|it| it.partitions.is_none())
            });
            unseen.map(|(_, topic)| of_topic(topic, "partitions")).collect()
        }
        _ => Vec::new(),
    };
    // No paste shows how long start-up and callbacks take, though protocols differ most by those.
    let unasked =
        ["consumer.on_assign"].into_iter().chain(scenario.pods.as_ref().map(|_| "pods.startup"));
    questions
        .iter()
        .filter(|it| !it.is_answered)
        .flat_map(paths)
        .chain(unasked.map(str::to_owned))
        .collect()
}

/// Gives a topic whatever a table shows of it.
pub(super) fn lay_over(topic: &mut Topic, seen: &TopicFacts) {
    const MOST_WEIGHT: u64 = 10_000;
    let partitions = seen.partitions.unwrap_or(topic.partitions) as usize;
    if partitions != topic.partitions as usize {
        topic.weights.clear();
        topic.backlog = topic.backlog.take().map(|backlog| Backlog::Total(backlog.total()));
    }
    topic.partitions = partitions as u32;
    let is_uneven = |each: &[u64]| {
        !each.is_empty()
            && each.len() <= partitions
            && (each.len() < partitions || each.iter().any(|&it| it != each[0]))
    };
    let padded =
        |each: &[u64]| each.iter().copied().chain(std::iter::repeat(0)).take(partitions).collect();
    if let Some(lag) = seen.lag {
        let backlog = if is_uneven(&seen.lags) {
            Backlog::Each(padded(&seen.lags))
        } else {
            Backlog::Total(lag)
        };
        topic.backlog = Some(backlog).filter(|_| lag > 0);
    }
    topic.rate = seen.produce_rate.or(topic.rate);
    let most = seen.written.iter().copied().max().unwrap_or(0);
    if seen.produce_rate.is_some() && most > 0 && is_uneven(&seen.written) {
        let written: Vec<u64> = padded(&seen.written);
        let weight = |records: u64| records.div_ceil(most.div_ceil(MOST_WEIGHT)) as u32;
        (topic.weights, topic.keys) = (written.into_iter().map(weight).collect(), KeySpread::Even);
    }
}

/// A count, unless they subscribe differently.
fn consumers(facts: &Facts, members: u32, topics: &[Topic]) -> Consumers {
    let is_known = |name: &String| topics.iter().any(|topic| topic.name == *name);
    let is_within_limit = crate::scenario::limits::Limit::Consumers.check(members.into()).is_ok();
    if facts.subscriptions.is_empty()
        || !is_within_limit
        || !facts.subscriptions.iter().flatten().all(is_known)
    {
        return Consumers::Count(members);
    }
    let each =
        (1..=members).zip(facts.subscriptions.iter().cycle()).map(|(number, topics)| Consumer {
            name: format!("c{number}"),
            overrides: Overrides { topics: Some(topics.clone()), ..Overrides::default() },
        });
    Consumers::List(each.collect())
}

pub(super) fn members(facts: &Facts, interview: &mut Interview<'_>) -> Result<u32, Refusal> {
    let each = facts.consumers_per_process.unwrap_or(1);
    let seen = facts.members.filter(|&members| members > 0);
    let processes = seen.map(|members| members.div_ceil(each));
    let known = processes.filter(|_| !facts.members_are_a_lower_bound);
    let answer =
        interview.unless_known(Ask::Processes, known, processes.unwrap_or(PROCESSES), count)?;
    Ok(seen.filter(|_| Some(answer) == known).unwrap_or(answer.saturating_mul(each)))
}

fn topics(facts: &Facts, interview: &mut Interview<'_>) -> Result<Vec<Topic>, Refusal> {
    let mut named: Vec<_> =
        facts.topics.iter().map(|topic| (topic.name.as_str(), topic.partitions)).collect();
    if named.is_empty() {
        named.push((TOPIC, None));
    }
    let mut otherwise = PARTITIONS;
    if named.iter().any(|(_, partitions)| partitions.is_none()) {
        otherwise = interview.ask(Ask::Partitions, PARTITIONS, count)?;
    }
    let topic = |(name, partitions): (&str, Option<u32>)| Topic {
        name: name.to_owned(),
        partitions: partitions.unwrap_or(otherwise),
        ..Topic::default()
    };
    Ok(named.into_iter().map(topic).collect())
}

/// A group that is well behind works flat out, so its pace shows what a record costs. One that
/// keeps up shows only that a record costs no more than its share of the time.
fn likely_processing_us(facts: &Facts, produced: Option<Rate>, busy: u64) -> Micros {
    const BEHIND_BY_SECONDS: u64 = 30;
    let time_for_each = |rate: Rate| (busy * FULL_LOAD).checked_div(rate.0).map(|us| us.max(1));
    let is_behind =
        |rate: &Rate| facts.total_lag > Some((rate.0 / 1_000).saturating_mul(BEHIND_BY_SECONDS));
    let flat_out = facts.consume_rate.filter(is_behind).and_then(time_for_each);
    let at_ease = produced.and_then(time_for_each).map(|us| rounded(us.div_ceil(2)));
    flat_out.unwrap_or(at_ease.map_or(PROCESSING_US, |us| us.min(PROCESSING_US)))
}

pub(super) fn consumer(facts: &Facts, interview: &mut Interview<'_>) -> Result<Overrides, Refusal> {
    let mut config = facts.config.clone();
    facts.defaults.iter().for_each(|(name, text)| config.set(name, text));
    config.remove(GROUP_INSTANCE_ID.name);
    config.remove(CLIENT_ID.name);
    if !facts.has_distinct_client_ids {
        config.set(CLIENT_ID.name, SHARED_CLIENT_ID);
    }

    let implied = Commit::implied_by(number(facts, ENABLE_AUTO_COMMIT) == 1);
    let commit = interview.ask(Ask::Commit, facts.commit.unwrap_or(implied), str::parse)?;
    if !commit.goes_with(implied.is_automatic()) {
        config.remove(ENABLE_AUTO_COMMIT.name);
    }
    let has_stable_hosts = facts.has_stable_hosts();
    let keeps_id = match facts.instance_ids {
        Some(InstanceIds::PerHost) => {
            Some(interview.unless_known(Ask::StableHosts, has_stable_hosts, true, flag)?)
        }
        ids => ids.map(|_| true),
    };
    let read = facts.topics.iter().filter(|topic| !topic.is_abandoned);
    let read: Vec<String> = read.map(|topic| topic.name.clone()).collect();
    Ok(Overrides {
        topics: Some(read).filter(|read| read.len() < facts.topics.len()),
        identity: keeps_id.map(|keeps| if keeps { Identity::Static } else { Identity::Changing }),
        client: facts.client.filter(|&client| client != ClientKind::Java),
        commit: Some(commit).filter(|&commit| commit != implied),
        // The frameworks that hand records on keep their order, and so use one thread.
        threads: facts
            .commit
            .filter(|&it| it == commit && matches!(it, Commit::AfterWork | Commit::HandOff))
            .map(|_| 1),
        not_modelled: facts.not_modelled.iter().map(|&name| name.to_owned()).collect(),
        config,
        ..Overrides::default()
    })
}

/// A group that really runs with an unusual session timeout has a broker that allows it.
pub(super) fn broker(facts: &Facts) -> Config {
    let mut broker = facts.broker.clone();
    let session_ms = number(facts, settings::SESSION_TIMEOUT);
    let (least, most) = (settings::MIN_SESSION_TIMEOUT, settings::MAX_SESSION_TIMEOUT);
    let too_low = (session_ms < number(facts, least)).then_some(least);
    let passed = too_low.or((session_ms > number(facts, most)).then_some(most));
    if let Some(bound) = passed.filter(|bound| broker.get(bound.name).is_none()) {
        broker.set(bound.name, session_ms.to_string());
    }
    broker
}

/// Long enough for a few full batches, so that one that overruns its limit is seen to.
fn duration(facts: &Facts, processing: Time) -> Time {
    let batch_us = number(facts, settings::MAX_POLL_RECORDS).saturating_mul(processing.0);
    Time(batch_us.saturating_mul(4).div_ceil(MINUTE).clamp(5, 180) * MINUTE)
}

fn number(facts: &Facts, setting: &settings::Setting) -> u64 {
    let release = facts.release.unwrap_or(Scenario::DEFAULT_RELEASE);
    let given = [&facts.config, &facts.broker, &facts.defaults]
        .into_iter()
        .find_map(|it| it.get(setting.name));
    let text = given.unwrap_or(facts.client.unwrap_or_default().default_of(setting, release));
    setting.number(text).unwrap_or(0)
}

/// Without the commas of `27,000`. Those of `2,5` stay, to be refused.
fn ungrouped(text: &str) -> String {
    let whole = text.split('.').next().unwrap_or_default();
    let is_grouped = whole.split(',').skip(1).all(|digits| digits.len() == 3);
    if is_grouped { text.replace(',', "") } else { text.to_owned() }
}

/// Down to its first digit, so that a guess does not look like a measurement.
fn rounded(number: u64) -> u64 {
    let unit = 10u64.pow(number.checked_ilog10().unwrap_or(0));
    number / unit * unit
}

fn whole(text: &str) -> Result<u64, Fault> {
    Ok(whole_number(&ungrouped(text))?.try_into().unwrap_or(u64::MAX))
}

fn count(text: &str) -> Result<u32, Fault> {
    let count = whole(text)?.try_into().unwrap_or(u32::MAX);
    if count == 0 { Err(Fault::NotPositive) } else { Ok(count) }
}
