//! An import in words: what was read, assumed and ignored, or why it was refused.

use super::{Argument, Catalogue, fault, number, problem};
use crate::import::{Ask, Client, Facts, Import, InstanceIds, Question, Refusal, Remark};

const MOST_TOPICS_LISTED: usize = 20;

/// Three lists of sentences, to show before anything is run.
pub struct ImportText {
    pub read: Vec<String>,
    /// Leaves out the questions, which a form shows as fields.
    pub assumed: Vec<String>,
    pub ignored: Vec<String>,
}

pub fn import_text(catalogue: &Catalogue, Import { facts, .. }: &Import) -> ImportText {
    let mut text =
        ImportText { read: read(catalogue, facts), assumed: Vec::new(), ignored: Vec::new() };
    let mut assume = |key: &str, name: &str| text.assumed.push(named(catalogue, key, name));
    if let Client::Other(name) = facts.client {
        assume("other-client", name);
    }
    if facts.commit.is_some() && facts.config.get("enable.auto.commit").is_none() {
        assume("spring-commits", "");
    }
    match (facts.instance_ids, facts.has_stable_hosts) {
        (Some(InstanceIds::PerHost), Some(false)) => assume("changing-ids", ""),
        (Some(InstanceIds::PerHost), _) => assume("host-ids", ""),
        (Some(InstanceIds::Given), _) => assume("given-id", ""),
        (None, _) => {}
    }
    assume(
        if facts.has_distinct_client_ids { "distinct-client-ids" } else { "shared-client-id" },
        "",
    );
    assume("defaults", "");

    for remark in &facts.remarks {
        let (is_ignored, sentence) = match remark {
            Remark::PlaceholderDefault(it) => (false, named(catalogue, "placeholder", it.name)),
            Remark::TrailingComment => (false, named(catalogue, "trailing-comment", "")),
            Remark::Repeated(it) => (false, named(catalogue, "repeated", it.name)),
            Remark::OtherGroup(name) => (false, named(catalogue, "other-group", name)),
            Remark::Rebalancing => (false, named(catalogue, "rebalancing", "")),
            Remark::UnevenLag { topic, partition } => {
                (false, named(catalogue, "uneven-lag", &format!("{topic}-{partition}")))
            }
            Remark::Unreadable(it) => (true, named(catalogue, "unreadable", it.name)),
            Remark::SpringIgnores { key, setting } => {
                let arguments = [("key", key.into()), ("name", setting.name.into())];
                (true, catalogue.format("import-spring-ignores", &arguments))
            }
            Remark::NothingIn(piece) => {
                (true, named(catalogue, "nothing-in", &(piece + 1).to_string()))
            }
        };
        if is_ignored { &mut text.ignored } else { &mut text.assumed }.push(sentence);
    }
    let abandoned = facts.topics.iter().filter(|topic| topic.is_abandoned).take(MOST_TOPICS_LISTED);
    text.ignored.extend(abandoned.map(|topic| named(catalogue, "abandoned", &topic.name)));
    if !facts.unused.is_empty() {
        let names = (facts.unused.join(", ") + ",").replace(".,", ".*,");
        text.ignored.push(named(catalogue, "unused", names.trim_end_matches(',')));
    }
    text
}

fn read(catalogue: &Catalogue, facts: &Facts) -> Vec<String> {
    let settings = facts.config.iter().chain(facts.broker.iter());
    let mut lines: Vec<String> =
        settings.map(|(name, value)| format!("{name} = {value}")).collect();
    let mut say = |key: &str, name: &str, count: Option<u64>| {
        lines.extend(count.map(|count| {
            let arguments: [(_, Argument<'_>); 3] =
                [("name", name.into()), ("count", count.into()), ("amount", number(count).into())];
            catalogue.format(&format!("import-read-{key}"), &arguments)
        }));
    };
    for topic in facts.topics.iter().take(MOST_TOPICS_LISTED) {
        say("partitions", &topic.name, topic.partitions.map(u64::from));
        say("produced", &topic.name, topic.produce_rate.map(|rate| rate.0.div_ceil(1_000)));
    }
    let unlisted = facts.topics.len().checked_sub(MOST_TOPICS_LISTED).filter(|&more| more > 0);
    say("more-topics", "", unlisted.map(|more| more as u64));
    let members = if facts.members_are_a_lower_bound { "owners" } else { "members" };
    say(members, "", facts.members.map(u64::from));
    say("concurrency", "", facts.consumers_per_process.map(u64::from));
    say("lag", "", facts.total_lag);
    say("consumed", "", facts.consume_rate.map(|rate| rate.0.div_ceil(1_000)));
    lines
}

fn named(catalogue: &Catalogue, key: &str, name: &str) -> String {
    catalogue.format(&format!("import-{key}"), &[("name", format!("{name:.600}").into())])
}

/// A question's label, and a line of help.
pub fn ask(catalogue: &Catalogue, ask: Ask) -> (String, String) {
    let key = format!("import-ask-{}", ask.word());
    (catalogue.text(&key), catalogue.text(&format!("{key}-help")))
}

pub fn refusal(catalogue: &Catalogue, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Undecided(Question { ask, choices, .. }) => {
            named(catalogue, &format!("which-{}", ask.word()), &choices.join(", "))
        }
        Refusal::BadAnswer(asked, wrong) => {
            let arguments = [
                ("field", ask(catalogue, *asked).0.into()),
                ("message", fault(catalogue, wrong).into()),
            ];
            catalogue.format("problem-at-field", &arguments)
        }
        Refusal::NothingFound => catalogue.text("import-nothing-found"),
        Refusal::DoesNotExist => catalogue.text("import-does-not-exist"),
        Refusal::ToolFailed => catalogue.text("import-tool-failed"),
        Refusal::Unreadable(_, cause) => problem(catalogue, cause),
        // The scenario that the path leads into is not something that the user wrote.
        Refusal::Invalid(cause) if cause.path.to_string().starts_with("consumer") => {
            fault(catalogue, &cause.fault)
        }
        Refusal::Invalid(cause) => problem(catalogue, cause),
    }
}
