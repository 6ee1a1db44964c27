//! Makes a scenario of the facts, asking for what they lack and assuming something mild meanwhile.

use super::{Answers, Ask, Facts, InstanceIds, Question, Refusal, TopicFacts};
use crate::scenario::settings::{self, CLIENT_ID, ENABLE_AUTO_COMMIT, GROUP_ID, GROUP_INSTANCE_ID};
use crate::scenario::{
    Commit, Config, Consumers, Fault, Identity, MILLISECOND, Micros, Overrides, Rate, SECOND,
    Scenario, Time, Topic, flag, whole_number,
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

struct Interview<'a> {
    answers: &'a Answers,
    questions: &'a mut Vec<Question>,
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

    /// Asks only if the paste does not say; an answer that is given anyway still wins.
    fn unless_known<T: ToString>(
        &mut self,
        ask: Ask,
        known: Option<T>,
        assumed: T,
        parse: fn(&str) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        match known {
            Some(known) if self.answers.get(ask).is_none() => Ok(known),
            known => self.ask(ask, known.unwrap_or(assumed), parse),
        }
    }
}

pub(super) fn scenario(
    facts: &Facts,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> Result<Scenario, Refusal> {
    let interview = &mut Interview { answers, questions };
    let members = members(facts, interview)?;
    let mut topics = topics(facts, interview)?;
    let partitions: u64 = topics.iter().map(|topic| u64::from(topic.partitions)).sum();
    let busy = partitions.min(members.into());
    let measured = facts.topics.iter().filter_map(|topic| topic.produce_rate);
    let measured = measured.reduce(|all, rate| Rate(all.0.saturating_add(rate.0)));

    let assumed = Time(likely_processing_us(facts, measured, busy));
    let processing = interview.ask(Ask::Processing, assumed, str::parse)?;
    let half_load = busy * FULL_LOAD / 2 / processing.0.max(1);
    let mild = Rate(rounded(half_load.min(partitions.saturating_mul(RATE_FOR_A_PARTITION.0))));
    let rate = interview.unless_known(Ask::Rate, measured, mild, str::parse)?;
    let backlog = interview.unless_known(Ask::Backlog, facts.total_lag, 0, whole)?;
    let unnamed = TopicFacts::default();
    for (index, topic) in topics.iter_mut().enumerate() {
        let seen = facts.topics.get(index).unwrap_or(&unnamed);
        let share = |all: u64| {
            (u128::from(all) * u128::from(topic.partitions) / u128::from(partitions.max(1))) as u64
        };
        let own_rate =
            if Some(rate) == measured { seen.produce_rate } else { Some(Rate(share(rate.0))) };
        let own_backlog =
            if Some(backlog) == facts.total_lag { seen.lag } else { Some(share(backlog)) };
        (topic.rate, topic.backlog) = (own_rate, own_backlog.filter(|&records| records > 0).map(crate::scenario::Backlog::Total));
    }

    let consumer = Overrides { processing: Some(processing), ..consumer(facts, interview)? };
    Ok(Scenario {
        title: facts.config.get(GROUP_ID.name).map(str::to_owned),
        duration: Some(duration(&consumer.config, processing)),
        kafka: facts.release,
        broker: broker(facts),
        topics,
        consumer,
        consumers: Consumers::Count(members),
        ..Scenario::default()
    })
}

fn members(facts: &Facts, interview: &mut Interview<'_>) -> Result<u32, Refusal> {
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

fn consumer(facts: &Facts, interview: &mut Interview<'_>) -> Result<Overrides, Refusal> {
    let mut config = facts.config.clone();
    config.remove(GROUP_INSTANCE_ID.name);
    config.remove(CLIENT_ID.name);
    if !facts.has_distinct_client_ids {
        config.set(CLIENT_ID.name, SHARED_CLIENT_ID);
    }

    let is_manual = config.get(ENABLE_AUTO_COMMIT.name) == Some("false");
    let usual = facts.commit.unwrap_or(if is_manual { Commit::AfterBatch } else { Commit::Auto });
    let commit = interview.ask(Ask::Commit, usual, str::parse)?;
    if commit.is_automatic() == is_manual {
        config.set(ENABLE_AUTO_COMMIT.name, commit.is_automatic().to_string());
    }
    let keeps_id = match facts.instance_ids {
        Some(InstanceIds::PerHost) => {
            Some(interview.unless_known(Ask::StableHosts, facts.has_stable_hosts, true, flag)?)
        }
        ids => ids.map(|_| true),
    };
    let read = facts.topics.iter().filter(|topic| !topic.is_abandoned);
    let read: Vec<String> = read.map(|topic| topic.name.clone()).collect();
    Ok(Overrides {
        topics: Some(read).filter(|read| read.len() < facts.topics.len()),
        identity: keeps_id.map(|keeps| if keeps { Identity::Static } else { Identity::Changing }),
        commit: Some(commit).filter(|commit| ![Commit::Auto, Commit::AfterBatch].contains(commit)),
        config,
        ..Overrides::default()
    })
}

/// A group that really runs with an unusual session timeout has a broker that allows it.
fn broker(facts: &Facts) -> Config {
    let mut broker = facts.broker.clone();
    let session_ms = number(&facts.config, settings::SESSION_TIMEOUT);
    let (least, most) = (settings::MIN_SESSION_TIMEOUT, settings::MAX_SESSION_TIMEOUT);
    let too_low = (session_ms < number(&broker, least)).then_some(least);
    let passed = too_low.or((session_ms > number(&broker, most)).then_some(most));
    if let Some(bound) = passed.filter(|bound| broker.get(bound.name).is_none()) {
        broker.set(bound.name, session_ms.to_string());
    }
    broker
}

/// Long enough for a few full batches, so that one that overruns its limit is seen to.
fn duration(config: &Config, processing: Time) -> Time {
    const MINUTE: Micros = 60 * SECOND;
    let batch_us = number(config, settings::MAX_POLL_RECORDS).saturating_mul(processing.0);
    Time(batch_us.saturating_mul(4).div_ceil(MINUTE).clamp(5, 180) * MINUTE)
}

fn number(config: &Config, setting: &settings::Setting) -> u64 {
    let text = config.get(setting.name).unwrap_or(setting.default_in(Scenario::DEFAULT_RELEASE));
    setting.number(text).unwrap_or(0)
}

/// Down to its first digit, so that a guess does not look like a measurement.
fn rounded(number: u64) -> u64 {
    let unit = 10u64.pow(number.checked_ilog10().unwrap_or(0));
    number / unit * unit
}

fn whole(text: &str) -> Result<u64, Fault> {
    Ok(whole_number(text)?.try_into().unwrap_or(u64::MAX))
}

fn count(text: &str) -> Result<u32, Fault> {
    let count = whole(text)?.try_into().unwrap_or(u32::MAX);
    if count == 0 { Err(Fault::NotPositive) } else { Ok(count) }
}
