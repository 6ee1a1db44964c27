//! Every sample gives the facts listed for it, however it was pasted, and none of its secrets.

use groupscope::import::Ask;
use groupscope::scenario::{Commit, Consumers, Identity, SECOND, Scenario, Time};
use serde_json::{Map, Value};

use super::{attempt, file, imported};
use crate::command::groupscope;

fn samples() -> Map<String, Value> {
    serde_json::from_str(&file("samples/expected.json")).unwrap()
}

#[test]
fn the_command_agrees_with_every_expectation() {
    assert_eq!(samples().len(), 20);
    for (name, mut expected) in samples() {
        let outcome =
            groupscope(&["import", &format!("tests/data/imports/samples/{name}"), "--json"], "");
        let mut take = |key| expected.as_object_mut().unwrap().remove(key);
        let (error, warning, _) = (take("error_mentions"), take("warning_mentions"), take("note"));
        if let Some(word) = error.as_ref().or(warning.as_ref()) {
            assert!(outcome.stderr.contains(word.as_str().unwrap()), "{name}: {}", outcome.stderr);
        }
        assert_eq!(
            outcome.status,
            Some(if error.is_some() { 2 } else { 0 }),
            "{name}: {}",
            outcome.stderr
        );
        if error.is_none() {
            assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap(), expected, "{name}");
        }
    }
}

#[test]
fn the_scenario_is_valid_and_nothing_private_comes_out() {
    for name in samples().keys() {
        let outcome = groupscope(&["import", "-"], file(&format!("samples/{name}")));
        if outcome.status == Some(0) {
            assert_eq!(Scenario::load(&outcome.stdout).unwrap().notes, [], "{name}");
        }
        let shown = outcome.stdout + &outcome.stderr;
        for private in ["example.com", "192.0.2.", "localhost", "not-a-real-secret", "${"] {
            assert!(!shown.contains(private), "{name}: {shown}");
        }
    }
}

#[test]
fn the_way_it_was_pasted_does_not_matter() {
    let facts = |text: &str| attempt(text, &[]).map(|import| import.facts);
    for name in samples().keys() {
        let clean = file(&format!("samples/{name}"));
        let pasted = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            format!("Here is ours:\n\n$ cat it\n```\n{clean}```\nThanks!"),
            clean.lines().map(|line| format!("    {line}  \n")).collect(),
            clean.replace(' ', "\u{a0}"),
        ];
        for text in pasted {
            assert_eq!(facts(&text), facts(&clean), "{name}:\n{text}");
        }
    }
}

#[test]
fn pieces_may_be_pasted_as_one() {
    let names = ["spring-durations.yml", "describe-kubectl-dashes.txt", "topics-describe.txt"];
    let pieces = names.map(|name| file(&format!("samples/{name}")));
    let apart =
        groupscope::import::import(&pieces.each_ref().map(String::as_str), &Default::default());
    let together = imported(&pieces.concat(), &[]);
    assert_eq!(apart.unwrap(), together);
    assert_eq!(together.facts.config.get("max.poll.records"), Some("120"));
    assert_eq!(together.scenario.topics.len(), 2, "only what the group reads");
}

#[test]
fn answers_complete_the_scenario() {
    let answers = [
        (Ask::Processes, "1"),
        (Ask::Commit, "after_batch"),
        (Ask::Partitions, "3"),
        (Ask::Backlog, "6000"),
        (Ask::Processing, "1.6s"),
    ];
    let text = file("samples/spring-order-settle.yml");
    assert_eq!(imported(&text, &[]).scenario.consumer.commit, Some(Commit::AfterRecord));
    let scenario = imported(&text, &answers).scenario;
    assert_eq!(scenario.consumers, Consumers::Count(6));
    assert_eq!((scenario.topics[0].partitions, scenario.topics[0].backlog.clone()), (3, Some(groupscope::scenario::Backlog::Total(6_000))));
    assert_eq!(
        (scenario.consumer.identity, scenario.consumer.commit),
        (Some(Identity::Static), None)
    );
    assert!(scenario.duration > Some(Time(3 * 320 * SECOND)), "three overlong batches fit");
    assert!(scenario.consumer.config.get("client.id").is_some());

    let deployed = text + "---\nkind: Deployment\nspec: {replicas: 2}\n";
    let scenario = imported(&deployed, &[]).scenario;
    assert_eq!(
        (scenario.consumers, scenario.consumer.identity),
        (Consumers::Count(12), Some(Identity::Changing))
    );
}
