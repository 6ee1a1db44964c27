//! Every sample gives the facts listed for it, however it was pasted, and none of its secrets.

use groupscope::import::{Ask, Facts};
use groupscope::scenario::{Commit, Consumers, Identity, Remark, SECOND, Scenario, Time};
use serde_json::{Map, Value};

use super::{attempt, file, imported};
use crate::command::groupscope;

/// By path.
pub fn samples() -> Map<String, Value> {
    let of_folder = |folder: &str| {
        let all: Map<_, _> =
            serde_json::from_str(&file(&format!("{folder}/expected.json"))).unwrap();
        all.into_iter()
            .map(|(name, expected)| (format!("{folder}/{name}"), expected))
            .collect::<Vec<_>>()
    };
    ["samples", "kinds"].into_iter().flat_map(of_folder).collect()
}

fn is_among(expected: &Value, found: &Value) -> bool {
    match expected {
        Value::Object(fields) => fields.iter().all(|(key, value)| is_among(value, &found[key])),
        _ => expected == found,
    }
}

#[test]
fn the_command_agrees_with_every_expectation() {
    assert_eq!(samples().len(), 57);
    let fault = |(name, mut expected): (String, Value)| {
        let outcome = groupscope(&["import", &format!("tests/data/imports/{name}"), "--json"], "");
        let mut take = |key| expected.as_object_mut().unwrap().remove(key);
        let (error, warning, _) = (take("error_mentions"), take("warning_mentions"), take("note"));
        let never = take("never_mentions").map_or(Vec::new(), |it| it.as_array().unwrap().clone());
        let found: Value = serde_json::from_str(&outcome.stdout).unwrap_or_default();
        // The first samples list every setting that they have.
        let is_whole = |key: &&str| !name.starts_with("samples") || expected[key] == found[key];
        let agrees = outcome.status == Some(if error.is_some() { 2 } else { 0 })
            && error.or(warning).is_none_or(|word| outcome.stderr.contains(word.as_str().unwrap()))
            && never.iter().all(|word| !outcome.stdout.contains(word.as_str().unwrap()))
            && is_among(&expected, &found)
            && ["config", "topics", "members", "total_lag"].iter().all(is_whole);
        (!agrees).then(|| format!("{name}: {found}\n{}", outcome.stderr))
    };
    let faults: Vec<_> = samples().into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_scenario_is_valid_and_nothing_private_comes_out() {
    for name in samples().keys() {
        let outcome = groupscope(&["import", "-"], file(name));
        if outcome.status == Some(0) {
            let mut notes = Scenario::load(&outcome.stdout).unwrap().notes;
            notes.retain(|note| !matches!(note.remark, Remark::ClientNotModelled(_)));
            assert_eq!(notes, [], "{name}");
        }
        let shown = outcome.stdout + &outcome.stderr;
        for private in ["example.com", "192.0.2.", "localhost", "not-a-real-secret", "${"] {
            assert!(!shown.contains(private), "{name}: {shown}");
        }
    }
}

#[test]
fn the_way_it_was_pasted_does_not_matter() {
    let unplaced = |mut facts: Facts| {
        facts.remarks.iter_mut().for_each(|(_, place)| *place = None);
        facts
    };
    let facts = |text: &str| attempt(text, &[]).map(|import| unplaced(import.facts));
    for name in samples().keys() {
        let clean = file(name);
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
    let apart = groupscope::import::import(
        &pieces.each_ref().map(|text| text.as_str().into()),
        &Default::default(),
    );
    let together = imported(&pieces.concat(), &[]);
    assert_eq!(apart.unwrap().scenario, together.scenario);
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
    assert_eq!(
        (scenario.topics[0].partitions, scenario.topics[0].backlog.clone()),
        (3, Some(groupscope::scenario::Backlog::Total(6_000)))
    );
    assert_eq!(
        (scenario.consumer.identity, scenario.consumer.commit),
        (Some(Identity::Static), None)
    );
    assert!(scenario.duration > Some(Time(3 * 320 * SECOND)), "three overlong batches fit");
    assert!(scenario.consumer.config.get("client.id").is_some());

    let deployed = text + "---\nkind: Deployment\nspec: {replicas: 2}\n";
    let scenario = imported(&deployed, &[]).scenario;
    let pods = scenario.pods.unwrap();
    assert_eq!(
        (pods.replicas, pods.consumers_each, scenario.consumer.identity),
        (Some(2), Some(6), Some(Identity::Changing))
    );
}
