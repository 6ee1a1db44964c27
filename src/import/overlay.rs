//! A scenario among the pieces, with what the others say laid over it.

use super::draft::{self, Interview};
use super::{Answers, Ask, Facts, Question, Refusal, Remark};
use crate::scenario::settings::{self, CLIENT_ID, GROUP_ID};
use crate::scenario::{Consumers, Problem, Scenario, SettingChange};

/// An error if it is plainly meant to be a scenario, and is none.
pub(super) fn scenario_in(text: &str) -> Result<Option<Scenario>, Problem> {
    let has = |key: &str| {
        let mut lines = text.split(['\n', '\r']);
        lines.any(|line| line.trim_start_matches(['\u{feff}', ' ', '"']).starts_with(key))
    };
    let is_like_one = has("topics") && (has("consumers") || has("pods"));
    match is_like_one.then(|| Scenario::load(text)) {
        Some(Ok(loaded)) => Ok(Some(loaded.scenario)),
        Some(Err(problem)) if has("expect:") || has("events:") || has("compare:") => Err(problem),
        _ => Ok(None),
    }
}

pub(super) fn over(
    mut scenario: Scenario,
    facts: &mut Facts,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> Result<Scenario, Refusal> {
    let (shown_commit, has_members) = (facts.commit, facts.members.is_some_and(|it| it > 0));
    let interview = &mut Interview { answers, questions, remarks: Vec::new() };
    let own = draft::consumer(facts, interview)?;
    let layer = &mut scenario.consumer;
    if let Some(protocol) = own.config.get(settings::GROUP_PROTOCOL.name) {
        SettingChange::new(settings::GROUP_PROTOCOL.name, "", protocol).write_in(layer);
    }
    // Events may name the scenario's group, and its order of members is its author's choice.
    for (name, text) in
        own.config.iter().filter(|(name, _)| ![GROUP_ID.name, CLIENT_ID.name].contains(name))
    {
        layer.config.set(name, text);
    }
    let says_how = own.config.get(settings::ENABLE_AUTO_COMMIT.name).is_some();
    if says_how || shown_commit.is_some() || answers.get(Ask::Commit).is_some() {
        if !says_how {
            layer.config.remove(settings::ENABLE_AUTO_COMMIT.name);
        }
        (layer.commit, layer.threads) = (own.commit, layer.threads.or(own.threads));
    }
    layer.client = own.client.or(layer.client.filter(|_| facts.client.is_none()));
    layer.identity = own.identity.or(layer.identity);
    layer.not_modelled.extend(own.not_modelled);
    layer.processing = answers.parsed(Ask::Processing, str::parse)?.or(layer.processing);
    draft::broker(facts).iter().for_each(|(name, text)| scenario.broker.set(name, text));
    scenario.kafka = facts.release.or(scenario.kafka);

    let has_count = has_members || answers.get(Ask::Processes).is_some();
    match (&mut scenario.pods, facts.scenario_pods()) {
        (Some(pods), seen) => {
            *pods = seen.unwrap_or_default().over(pods);
            if has_count {
                let each = facts.consumers_per_process.unwrap_or(1).max(1);
                pods.replicas = Some(draft::members(facts, interview)?.div_ceil(each));
            }
        }
        // Its events name its own consumers.
        (None, Some(_)) => {
            interview.remarks.push(Remark::NotSimulated("Deployment, StatefulSet, ScaledObject"))
        }
        (None, None) => {}
    }
    if matches!(scenario.consumers, Consumers::Count(_)) && has_count {
        scenario.consumers = Consumers::Count(draft::members(facts, interview)?);
    }
    for topic in &mut scenario.topics {
        let seen = facts.topics.iter().find(|seen| seen.name == topic.name);
        if let Some(seen) = seen.filter(|seen| seen.partitions.is_some()) {
            draft::lay_over(topic, seen);
        }
    }
    interview.questions.retain(|question| question.is_answered || question.ask != Ask::Commit);
    std::mem::take(&mut interview.remarks).into_iter().for_each(|it| facts.remark(it, None));
    Ok(scenario)
}
