//! Spring's and Quarkus's profiles: which entries are in force.

use std::collections::{BTreeMap, BTreeSet};

use super::names::Meaning;
use super::readers::Entry;
use super::values::{self, Variables};
use super::{Answers, Ask, Question, Refusal};

/// Spring's name for no profile.
const NO_PROFILE: &str = "default";
/// What a packaged Quarkus application runs with.
const QUARKUS_PROFILE: &str = "prod";

/// Each entry that is in force, and whether a profile made it so.
pub(super) fn in_force<'a>(
    entries: &'a [Entry],
    variables: &Variables<'_>,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> Result<Vec<(&'a Entry, bool)>, Refusal> {
    let mut documents = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.meaning == Meaning::OnProfile) {
        documents.insert(entry.document, entry.value.as_str());
    }
    let condition =
        |entry: &'a Entry| quarkus_prefix(entry).or(documents.get(&entry.document).copied());

    let relevant = entries
        .iter()
        .filter(|it| matches!(it.meaning, Meaning::Setting { .. } | Meaning::Concurrency));
    let mut choices = Vec::new();
    for name in
        relevant.filter_map(condition).take(1_000).flat_map(names).take(1_000).chain([NO_PROFILE])
    {
        if !choices.contains(&name) {
            choices.push(name);
        }
    }
    let activating = entries.iter().filter(|entry| entry.meaning == Meaning::ActiveProfiles);
    let stated = activating.max_by_key(|entry| super::names::is_variable(&entry.key));
    let stated = stated.and_then(|entry| values::fill(entry, variables)).map(|filled| filled.text);
    let is_quarkus = entries.iter().any(|entry| quarkus_prefix(entry).is_some());
    let likely = stated.as_deref().or(is_quarkus.then_some(QUARKUS_PROFILE));
    let active = answers.get(Ask::Profile).or(likely).unwrap_or(NO_PROFILE);
    if choices.len() > 1 {
        if let Some(likely) = likely.filter(|likely| !choices.contains(likely)) {
            choices.push(likely);
        }
        answers.choose(Ask::Profile, &choices, likely, questions)?;
    }

    let mut in_use = BTreeSet::new();
    in_use.extend(names(active));
    let mut verdicts = BTreeMap::new();
    let holds = |entry: &'a Entry| match condition(entry) {
        Some(condition) => {
            let verdict = verdicts.entry(condition).or_insert_with(|| is_met(condition, &in_use));
            verdict.then_some((entry, true))
        }
        None => Some((entry, false)),
    };
    Ok(entries.iter().filter(|entry| entry.meaning != Meaning::Nothing).filter_map(holds).collect())
}

/// `%dev,test.kafka...`
fn quarkus_prefix(entry: &Entry) -> Option<&str> {
    Some(entry.key.strip_prefix('%')?.split_once('.')?.0)
}

fn names(condition: &str) -> impl Iterator<Item = &str> {
    condition.split([',', '|', '&', '!', '(', ')', ' ']).filter(|name| !name.is_empty())
}

/// `a, b`, `a | b`, `a & !b`. Brackets are passed over.
fn is_met(condition: &str, active: &BTreeSet<&str>) -> bool {
    let holds = |term: &str| names(term).any(|name| active.contains(name)) != term.contains('!');
    condition.split([',', '|']).any(|all| all.split('&').all(holds))
}
