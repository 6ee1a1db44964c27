//! An import in words: what was read, assumed and ignored, or why it was refused.

use super::{Argument, Catalogue, duration, fault, number, problem, remark};
use crate::import::{Ask, Facts, Import, InstanceIds, Place, Question, Refusal, Remark};
use crate::scenario::{self, ClientKind, settings};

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
    let client = facts.client.unwrap_or_default();
    let whose = if facts.framework.is_empty() { client.title() } else { facts.framework };
    let mut assume = |key: &str, name: &str| text.assumed.push(named(catalogue, key, name));
    if let Some(commit) = facts.commit.filter(|_| !facts.framework.is_empty()) {
        assume("framework-commits", &format!("{whose}: {commit}"));
    }
    match (facts.instance_ids, facts.has_stable_hosts()) {
        (Some(InstanceIds::PerHost), Some(false)) => assume("changing-ids", ""),
        (Some(InstanceIds::PerHost), _) => assume("host-ids", ""),
        (Some(InstanceIds::Given), _) => assume("given-id", ""),
        (None, _) => {}
    }
    assume(
        if facts.has_distinct_client_ids { "distinct-client-ids" } else { "shared-client-id" },
        "",
    );
    for (name, value) in facts.defaults.iter() {
        assume("framework-default", &format!("{whose}: {name} = {value}"));
    }
    assume(if facts.client.is_some() { "defaults" } else { "no-client" }, client.title());

    if !client.is_modelled() {
        text.ignored.push(remark(catalogue, &scenario::Remark::ClientNotModelled(client)));
    }
    if !facts.not_modelled.is_empty() {
        text.ignored.push(named(catalogue, "not-modelled", &facts.not_modelled.join(", ")));
    }
    for (remark, place) in &facts.remarks {
        let (is_ignored, sentence) = told(catalogue, remark, client, whose);
        let sentence =
            place.map_or(sentence.clone(), |it| placed(catalogue, it, facts.pieces, sentence));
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

/// Whether it is about something that was left out, and the sentence. `whose` is the framework.
fn told(catalogue: &Catalogue, remark: &Remark, client: ClientKind, whose: &str) -> (bool, String) {
    let say = |key: &str, arguments: &[(&str, &str)]| {
        let all = arguments.iter().copied().chain([("whose", whose)]);
        let all: Vec<_> = all.map(|(name, text)| (name, text.into())).collect();
        catalogue.format(&format!("import-{key}"), &all)
    };
    let about = |key: &str, name: &str| say(key, &[("name", name)]);
    let about_setting = |key: &str, name: &str| about(key, own_name(client, name));
    match remark {
        Remark::PlaceholderDefault(name) => (false, about_setting("placeholder", name)),
        Remark::TrailingComment => (false, about("trailing-comment", "")),
        Remark::RunTogether => (false, about("run-together", "")),
        Remark::Repeated(it) => (false, about_setting("repeated", it.name)),
        Remark::RepeatedKey => (false, about("repeated-key", "")),
        Remark::WouldNotStart(it) => (false, about_setting("would-not-start", it.name)),
        Remark::UnknownProfile => (false, about("unknown-profile", "")),
        Remark::StoresOffsets => (false, about("stores-offsets", "")),
        Remark::OtherGroup(name) => (false, about("other-group", name)),
        Remark::Rebalancing => (false, about("rebalancing", "")),
        Remark::FromALog => (false, about("from-a-log", "")),
        Remark::SubscriptionsDiffer => (false, about("subscriptions-differ", "")),
        Remark::UnevenLag { topic, partition } => {
            (false, about("uneven-lag", &format!("{topic}-{partition}")))
        }
        Remark::MissingRows { topic, shown, partitions } => {
            let [shown, all] = [shown, partitions].map(|&count| number(count.into()));
            (false, say("missing-rows", &[("name", topic), ("shown", &shown), ("all", &all)]))
        }
        Remark::Overruled(asked, shown) => {
            (true, say("overruled", &[("name", &ask(catalogue, *asked).0), ("shown", shown)]))
        }
        Remark::NoUnit(time) => (false, about("no-unit", &duration(catalogue, time.0))),
        Remark::Unreadable(name) => (true, about_setting("unreadable", name)),
        Remark::Misplaced { setting, written, working } => {
            let key = if working.is_empty() { "no-effect" } else { "misplaced" };
            (
                true,
                say(key, &[("name", written), ("working", &format!("{working}{}", setting.name))]),
            )
        }
        Remark::Foreign(it) => (true, about("foreign", it)),
        Remark::NotInClient(it) => (true, about("not-in-client", it.name)),
        Remark::Unread(it, None) => (true, about_setting("unread", it.name)),
        Remark::Unread(it, Some(sign)) => (
            true,
            say("wrong-sign", &[("name", own_name(client, it.name)), ("sign", &sign.to_string())]),
        ),
        Remark::NotSimulated("livenessProbe") => (true, about("liveness", "")),
        Remark::NotSimulated(name) => (true, about("not-simulated", name)),
        Remark::NothingIn(piece) => (true, about("nothing-in", &(piece + 1).to_string())),
    }
}

/// What the client calls a setting that a scenario calls `name`.
fn own_name(client: ClientKind, name: &str) -> &str {
    settings::find(name).and_then(|setting| client.name_of(setting)).unwrap_or(name)
}

fn placed(catalogue: &Catalogue, place: Place, pieces: usize, message: String) -> String {
    let arguments = [
        ("piece", (place.piece + 1).into()),
        ("line", place.line.to_string().into()),
        ("message", message.into()),
    ];
    catalogue.format(if pieces > 1 { "import-in-piece" } else { "import-on-line" }, &arguments)
}

fn read(catalogue: &Catalogue, facts: &Facts) -> Vec<String> {
    let line = |(name, value)| match own_name(facts.client.unwrap_or_default(), name) {
        own if own == name => format!("{name} = {value}"),
        own => format!("{own} → {name} = {value}"),
    };
    let settings = facts.config.iter().chain(facts.broker.iter());
    let mut lines: Vec<String> = settings.map(line).collect();
    let client = facts.client.map(|client| client.title()).into_iter();
    let built_on: Vec<_> = client.chain([facts.framework]).filter(|it| !it.is_empty()).collect();
    lines.extend(
        (!built_on.is_empty()).then(|| named(catalogue, "read-client", &built_on.join(", "))),
    );
    let topics = facts.subscription.join(", ");
    lines.extend((!topics.is_empty()).then(|| named(catalogue, "read-subscription", &topics)));
    lines.extend(
        facts.scenario_pods().map(|pods| named(catalogue, "read-pods", &pods.to_node().to_line())),
    );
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
        Refusal::SeveralScenarios => catalogue.text("import-several-scenarios"),
        Refusal::Damaged(setting, place) => {
            let message =
                format!("{}: {}", setting.name, fault(catalogue, &scenario::Fault::Damaged));
            placed(catalogue, *place, place.piece + 1, message)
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
