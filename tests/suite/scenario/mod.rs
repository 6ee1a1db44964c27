//! The scenario file and share links.

mod clients;
mod deploys;
mod expect;
mod limits;
mod links;
mod manual;
mod protocols;
mod reading;
mod records;
mod refusals;
mod resolving;
mod rewriting;
mod slips;
mod version_1;
mod version_2;

use groupscope::scenario::{Action, Loaded, Plan, Profile, SECOND, Scenario};
use groupscope::text::{self, Catalogue};

const TOPICS: &str = "topics: [{name: orders, partitions: 6}, {name: audit, partitions: 2}]\n";

/// Two topics on line 1, three consumers on line 2, and then `rest`.
fn with(rest: &str) -> String {
    format!("{TOPICS}consumers: 3\n{rest}")
}

fn config(entries: &str) -> String {
    with(&format!("consumer: {{config: {{{entries}}}}}"))
}

fn event(entry: &str) -> String {
    with(&format!("events: [{{at: 9s, {entry}}}]"))
}

/// What each start of a process uses, in order.
fn starts(plan: &Plan) -> Vec<&Profile> {
    let profiles = plan.steps.iter().filter_map(|step| match step.action {
        Action::Start { profile, .. } => Some(&plan.profiles[profile as usize]),
        _ => None,
    });
    profiles.collect()
}

fn events(plan: &Plan) -> Vec<(u64, u32, Action)> {
    let steps = plan.steps.iter();
    steps.filter_map(|it| Some((it.at_us / SECOND, it.event?, it.action.clone()))).collect()
}

fn load(text: &str) -> Loaded {
    Scenario::load(text).unwrap_or_else(|_| panic!("{}", refusal(text)))
}

fn plan(text: &str) -> Plan {
    load(text).resolved.plans.remove(0)
}

fn refusal(text: &str) -> String {
    match Scenario::load(text) {
        Ok(_) => panic!("accepted: {text:.200}"),
        Err(problem) => text::problem(&Catalogue::english(), &problem),
    }
}

fn notes(text: &str) -> Vec<String> {
    let catalogue = Catalogue::english();
    load(text).notes.iter().map(|note| text::note(&catalogue, note)).collect()
}

/// Each text is refused with a message that starts at the field and says the phrase.
#[track_caller]
fn assert_refused(cases: &[(String, &str, &str)]) {
    for (text, field, phrase) in cases {
        let message = refusal(text);
        assert!(
            message.starts_with(field) && message.contains(phrase),
            "{text:.200}\n=> {message}"
        );
    }
}
