//! `groupscope assign`, against answers of Kafka's own assignors and against bad input.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::command::groupscope;

/// Output of Apache Kafka's Java assignors (trunk of October 2024) for random groups.
const KAFKAS_ANSWERS: &str = include_str!("../data/assignments.jsonl");
const GROUP: &str =
    r#"{"assignor":"range","topics":{"a-b":3},"members":[{"id":"x","topics":["a-b"]}]}"#;
const ANSWER: &str = "{\"x\":[\"a-b-0\",\"a-b-1\",\"a-b-2\"]}\n";

type Answer = BTreeMap<String, BTreeSet<String>>;

/// The exit status, standard output and standard error.
fn assign(input: &str) -> (i32, String, String) {
    let outcome = groupscope(&["assign", "-"], input);
    (outcome.status.unwrap(), outcome.stdout, outcome.stderr)
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

fn members(group: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let members = group["members"].as_array().unwrap();
    members.iter().map(|member| (member["id"].as_str().unwrap(), member))
}

/// The sorted partition counts, and how many owned partitions are given up.
fn balance_and_moves(group: &Value, answer: &Answer) -> (Vec<usize>, usize) {
    let mut counts: Vec<_> = answer.values().map(BTreeSet::len).collect();
    counts.sort();
    let given_up = members(group).map(|(id, member)| {
        strings(&member["owned"]).filter(|partition| !answer[id].contains(*partition)).count()
    });
    (counts, given_up.sum())
}

fn assert_legal(group: &Value, answer: &Answer) {
    let partitions_of = |member| {
        strings(member).flat_map(|topic| {
            (0..group["topics"][topic].as_u64().unwrap()).map(move |n| format!("{topic}-{n}"))
        })
    };
    let mut left: BTreeSet<_> =
        members(group).flat_map(|(_, m)| partitions_of(&m["topics"])).collect();
    for (id, member) in members(group) {
        let subscribed: BTreeSet<_> = partitions_of(&member["topics"]).collect();
        assert!(answer[id].iter().all(|it| subscribed.contains(it) && left.remove(it)), "{group}");
    }
    if group["assignor"] == "cooperative-sticky" {
        for (id, member) in members(group) {
            for revoked in strings(&member["owned"]).filter(|it| !answer[id].contains(*it)) {
                assert!(answer.values().all(|share| !share.contains(revoked)), "{group}");
                left.remove(revoked);
            }
        }
    }
    assert!(left.is_empty(), "{left:?} left in {group}");
}

#[test]
fn all_160_recorded_answers_of_kafka_agree() {
    let cases: Vec<Value> = KAFKAS_ANSWERS.lines().map(|it| it.parse().unwrap()).collect();
    let input: Vec<_> = cases.iter().map(|case| case["input"].to_string()).collect();
    let (status, output, errors) = assign(&input.join("\n"));
    assert_eq!((status, output.lines().count(), &*errors), (0, 160, ""));

    for (case, line) in cases.iter().zip(output.lines()) {
        let group = &case["input"];
        let ours: Answer = serde_json::from_str(line).unwrap();
        let kafkas: Answer = serde_json::from_value(case["kafka"].clone()).unwrap();
        assert_legal(group, &ours);
        match case["compare"].as_str().unwrap() {
            "exact" => assert_eq!(ours, kafkas, "{group}"),
            "counts" => {
                assert_eq!(balance_and_moves(group, &ours), balance_and_moves(group, &kafkas));
            }
            rule => assert_eq!(rule, "valid"),
        }
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let indented = serde_json::to_string_pretty(&GROUP.parse::<Value>().unwrap()).unwrap();
    let by_class = GROUP.replace("range", "org.apache.kafka.clients.consumer.RangeAssignor");
    let input = format!("\u{FEFF}```json\n{GROUP}\r\n\r\n// Two more\n{indented}\n{by_class}\n```");
    assert_eq!(assign(&input), (0, ANSWER.repeat(3), String::new()));
}

#[test]
fn a_topic_that_is_not_listed_has_no_partitions_and_is_pointed_out() {
    let (status, output, notes) = assign(&GROUP.replace(r#"["a-b"]"#, r#"["a-b","typo"]"#));
    assert_eq!((status, &*output), (0, ANSWER));
    assert!(notes.contains("line 1") && notes.contains("\"typo\""), "{notes}");
}

#[test]
fn a_file_that_asks_too_much_is_refused_before_any_answer() {
    let largest = GROUP.replace('3', "20000") + "\n";
    for (input, cause) in
        [(largest.repeat(101), "line 101: This is past"), (" ".repeat((16 << 20) + 1), "16 MB")]
    {
        let (status, output, error) = assign(&input);
        assert_eq!((status, &*output), (2, ""));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_bad_group_is_refused_with_its_line_and_the_cause() {
    let with_members =
        |members: Value| json!({"assignor": "sticky", "topics": {}, "members": members});
    let member = |id: usize, instance: &str| json!({"id": id.to_string(), "instance_id": instance, "topics": []});
    let crowd = (0..2_001).map(|id| member(id, "")).collect();
    for (group, cause) in [
        (GROUP.replace("range", "rnage"), "no assignor \"rnage\""),
        (GROUP.replace("range", "\\u001b[2J"), "no assignor \"\\u001b[2J\""),
        (GROUP.replace("members", "member"), "unknown field `member`"),
        (GROUP.replace('3', "-3"), "-3"),
        (GROUP.replace('3', "4000000000"), "20,000 partitions"),
        (GROUP.replace(r#""id""#, r#""owned":["a-b"],"id""#), "\"a-b\" in owned"),
        (GROUP.replace('3', &"9".repeat(40)), "expected u32"),
        (GROUP.replace("a-b", &"t".repeat(250)), "249 characters"),
        (GROUP.replace(r#"["a-b"]"#, &"[".repeat(100_000)), "expected a string"),
        (GROUP[..30].to_owned(), "EOF"),
        (with_members(json!([member(1, "a"), member(1, "b")])).to_string(), "the id \"1\""),
        (with_members(json!([member(1, "a"), member(2, "a")])).to_string(), "instance_id \"a\""),
        (with_members(crowd).to_string(), "2,000 consumers"),
    ] {
        let (status, output, error) = assign(&format!("{GROUP}\n\n{group}"));
        assert_eq!((status, &*output), (2, ""), "{error}");
        assert!(error.contains("line 3") && error.contains(cause), "{error}");
    }
    assert!(assign("\n").2.contains("no group"));
    assert!(assign(&format!("[{GROUP}]")).2.contains("JSON list"));
}
