//! What Kafka's tools saw of the group: its topics, members, lag and pace.

use super::readers::{GroupOutput, Offsets, Output};
use super::{Answers, Ask, Facts, InstanceIds, Question, Refusal, Remark, TopicFacts};
use super::{frameworks, values};
use crate::scenario::limits::Limit;
use crate::scenario::settings::{GROUP_ID, GROUP_PROTOCOL, REMOTE_ASSIGNOR, STRATEGY};
use crate::scenario::{ClientKind, Fault, Micros, Rate, SECOND, Time};

/// Less lag than this on one partition is not worth a remark.
const NOTABLE_LAG: u64 = 1_000;

pub(super) fn settle(
    output: &Output,
    answers: &Answers,
    facts: &mut Facts,
    questions: &mut Vec<Question>,
) -> Result<(), Refusal> {
    if output.groups.is_empty() && output.does_not_exist {
        return Err(Refusal::DoesNotExist);
    }
    if output.groups.is_empty() && output.has_failed {
        return Err(Refusal::ToolFailed);
    }
    if let Some(group) = chosen_group(output, answers, facts, questions)? {
        members(group, facts);
        protocol(group, facts);
        topics(group, output, answers, facts, questions)?;
        subscriptions(group, facts);
    }
    // Once it is known what the group reads, the cluster's other topics are of no interest.
    let is_described =
        |topic: &TopicFacts| topic.partitions.is_some() || output.topics.contains_key(&topic.name);
    if !facts.topics.iter().any(is_described) && !output.topics.is_empty() {
        let names = output.topics.keys().filter(|name| !name.starts_with("__"));
        facts.topics =
            names.map(|name| TopicFacts { name: name.clone(), ..TopicFacts::default() }).collect();
    }
    for topic in &mut facts.topics {
        topic.partitions = topic.partitions.max(output.topics.get(&topic.name).copied());
    }
    Ok(())
}

fn chosen_group<'a>(
    output: &'a Output,
    answers: &Answers,
    facts: &mut Facts,
    questions: &mut Vec<Question>,
) -> Result<Option<&'a GroupOutput>, Refusal> {
    let stated = facts.config.get(GROUP_ID.name).map(str::to_owned);
    let names: Vec<&str> = output.groups.keys().map(String::as_str).collect();
    let name = match names[..] {
        [] => return Ok(None),
        [only] if only.is_empty() || answers.get(Ask::Group).is_none() => only,
        _ => {
            // A group whose name may not be repeated is offered by its number.
            let label = |(index, name): (usize, &&str)| match values::looks_like_a_name(name) {
                true => (*name).to_owned(),
                false => format!("#{}", index + 1),
            };
            let labels: Vec<String> = names.iter().enumerate().map(label).collect();
            let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
            names[answers.choose(Ask::Group, &labels, stated.as_deref(), questions)?]
        }
    };
    if values::looks_like_a_name(name) && GROUP_ID.check(name).is_ok() {
        if let Some(stated) = stated.filter(|stated| stated != name) {
            facts.remark(Remark::OtherGroup(stated), None);
        }
        facts.config.set(GROUP_ID.name, name);
    }
    Ok(output.groups.get(name))
}

fn members(group: &GroupOutput, facts: &mut Facts) {
    let (listed, owners) = (&group.members.members, &group.owners.members);
    facts.client = match frameworks::client_of_member(&group.client_id) {
        _ if group.assignor.as_deref() == Some("RoundRobinAssigner") => Some(ClientKind::KafkaJs),
        shown @ Some(_) if facts.client.is_none_or(|it| it == ClientKind::Java) => shown,
        _ => facts.client,
    };
    let count = |members: usize| Some(members as u32).filter(|&count| count > 0);
    if let Some(exact) =
        group.stated_members.or(count(listed.len())).or(group.has_no_members.then_some(0))
    {
        facts.members = Some(exact);
    } else if count(owners.len()) > facts.members {
        (facts.members, facts.members_are_a_lower_bound) = (count(owners.len()), true);
    }
    let roster = if listed.is_empty() { owners } else { listed };
    let client_ids: Vec<&String> = roster.values().take(2_000).map(|it| &it.client_id).collect();
    if client_ids.len() > 1 {
        let is_new = |(place, id): (usize, &&String)| !client_ids[..place].contains(id);
        facts.has_distinct_client_ids = client_ids.iter().enumerate().all(is_new);
    }
    if group.has_instance_ids {
        facts.instance_ids.get_or_insert(InstanceIds::PerHost);
    }
    if group.is_rebalancing {
        facts.remark(Remark::Rebalancing, None);
    }
}

/// The tool shows only the assignor that won the vote, so the settings' own list goes first.
fn protocol(group: &GroupOutput, facts: &mut Facts) {
    let assignor = group.assignor.as_deref().unwrap_or_default();
    let config = &mut facts.config;
    if group.has_epochs
        || assignor == "uniform"
        || config.get(GROUP_PROTOCOL.name) == Some("consumer")
    {
        config.set(GROUP_PROTOCOL.name, "consumer");
        if REMOTE_ASSIGNOR.check(assignor).is_ok() {
            config.set(REMOTE_ASSIGNOR.name, assignor);
        }
    } else if config.get(STRATEGY.name).is_none() && !assignor.is_empty() {
        match values::assignors(assignor) {
            Some(known) => config.set(STRATEGY.name, known),
            None if assignor == "stream" => facts.client = Some(ClientKind::Streams),
            None => facts.remark(Remark::Unreadable(STRATEGY.name), None),
        }
    }
}

/// Range and round robin give the members of one subscription almost equal shares of each topic. So
/// one that has none of a topic, while another has two, does not subscribe to it.
fn subscriptions(group: &GroupOutput, facts: &mut Facts) {
    let roster = [&group.members, &group.owners].into_iter().map(|it| &it.members);
    let Some(members) = roster.into_iter().find(|it| it.values().any(|it| !it.holds.is_empty()))
    else {
        return;
    };
    let assignor =
        [STRATEGY, GROUP_PROTOCOL].map(|it| facts.config.get(it.name).unwrap_or_default());
    let is_sticky = assignor[0].split(',').next().is_some_and(|it| it.contains("sticky"))
        || assignor[1] == "consumer";
    let topics: Vec<_> =
        facts.topics.iter().filter(|it| !it.is_abandoned).map(|it| &it.name).collect();
    let is_whole = !facts
        .remarks
        .iter()
        .any(|it| matches!(it.0, Remark::MissingRows { .. } | Remark::Rebalancing));
    if is_sticky
        || !is_whole
        || topics.len() < 2
        || Limit::Subscriptions.check((members.len() * topics.len()) as u64).is_err()
    {
        return;
    }
    let is_plenty = |topic: &&String| members.values().any(|it| it.holds.get(*topic) > Some(&1));
    let plenty: Vec<bool> = topics.iter().map(is_plenty).collect();
    let subscription = |holds: &std::collections::BTreeMap<String, u32>| -> Vec<String> {
        let own = topics.iter().zip(&plenty).filter(|&(topic, &is_plenty)| {
            !is_plenty || holds.is_empty() || holds.contains_key(*topic)
        });
        own.map(|(&topic, _)| topic.clone()).collect()
    };
    let all: Vec<_> = members.values().map(|member| subscription(&member.holds)).collect();
    if all.iter().any(|own| own.len() < topics.len()) {
        facts.subscriptions = all;
        facts.remark(Remark::SubscriptionsDiffer, None);
    }
}

fn topics(
    group: &GroupOutput,
    output: &Output,
    answers: &Answers,
    facts: &mut Facts,
    questions: &mut Vec<Question>,
) -> Result<(), Refusal> {
    if group.offsets.is_empty() {
        return Ok(());
    }
    let pairs = || group.offsets.values().filter(|[first, last]| first.table != last.table);
    let mut interval_us = None;
    if pairs().next().is_some() {
        questions.push(answers.question(Ask::Interval, &[], String::new()));
        interval_us = answers.parsed(Ask::Interval, interval)?;
    }
    // The later snapshot may have been pasted first.
    let is_reversed = pairs().any(|[first, last]| last.end.is_some() && last.end < first.end);
    let latest = |snapshots: &[Offsets; 2]| snapshots[usize::from(!is_reversed)];
    let rate = |records: u64| {
        let per_kilosecond =
            u128::from(records) * u128::from(1_000 * SECOND) / u128::from(interval_us?);
        Some(Rate(per_kilosecond.try_into().unwrap_or(u64::MAX)))
    };
    let moved = |snapshots: &[Offsets; 2], offset: fn(&Offsets) -> Option<u64>| {
        offset(&snapshots[0])
            .zip(offset(&snapshots[1]))
            .map_or(0, |(first, last)| first.abs_diff(last))
    };

    let is_unowned = |snapshots| !latest(snapshots).has_owner && latest(snapshots).table > 0;
    let has_owners = !group.is_rebalancing && group.offsets.values().any(|it| latest(it).has_owner);
    facts.topics.clear();
    let mut all_partitions = 0;
    let rows: Vec<_> = group.offsets.iter().collect();
    for rows in rows.chunk_by(|(one, _), (other, _)| one.0 == other.0) {
        let (name, highest) = rows[rows.len() - 1].0;
        let partitions =
            highest.saturating_add(1).max(output.topics.get(name).copied().unwrap_or(0));
        all_partitions += u64::from(partitions);
        Limit::Partitions.check(all_partitions).map_err(|fault| Refusal::Invalid(fault.into()))?;
        let (mut lags, mut written) = (vec![0; partitions as usize], vec![0; partitions as usize]);
        for &(&(_, number), snapshots) in rows {
            lags[number as usize] = latest(snapshots).lag.unwrap_or(0);
            written[number as usize] = moved(snapshots, |it| it.end);
        }
        let lag = rows
            .iter()
            .filter_map(|(_, snapshots)| latest(snapshots).lag)
            .reduce(u64::saturating_add);
        let (topic, shown) = (name.clone(), rows.len() as u32);
        if group.is_from_a_log {
            facts.remark(Remark::FromALog, None);
        } else if shown < partitions && lag.is_some() {
            facts.remark(Remark::MissingRows { topic, shown, partitions }, None);
        } else if let (Some(total), Some((&most, partition))) = (lag, lags.iter().zip(0..).max())
            && shown > 1
            && most >= NOTABLE_LAG.max(total / 4 * 3)
        {
            facts.remark(Remark::UnevenLag { topic, partition }, None);
        }
        facts.topics.push(TopicFacts {
            name: name.clone(),
            partitions: Some(partitions),
            lag,
            is_abandoned: has_owners && rows.iter().all(|(_, snapshots)| is_unowned(snapshots)),
            produce_rate: rate(written.iter().copied().fold(0, u64::saturating_add)),
            lags,
            written,
        });
    }
    facts.total_lag = facts.topics.iter().filter_map(|topic| topic.lag).reduce(u64::saturating_add);
    facts.consume_rate =
        rate(pairs().map(|it| moved(it, |it| it.committed)).fold(0, u64::saturating_add));
    Ok(())
}

/// A bare number is seconds here: nobody takes two snapshots milliseconds apart.
fn interval(text: &str) -> Result<Micros, Fault> {
    let Time(length_us) = format!("{text}s")
        .parse()
        .ok()
        .filter(|_| text.ends_with(char::is_numeric))
        .map_or_else(|| text.parse(), Ok)?;
    if length_us == 0 { Err(Fault::NotPositive) } else { Ok(length_us) }
}
