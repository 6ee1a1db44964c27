//! One input varied, through `groupscope sweep`.

use crate::command::{groupscope, json};

const JOIN: &str = "
duration: 60s
topics: [{name: orders, partitions: 12, rate: 120}]
consumers: 3
events: [{at: 20s, add: c4}]
compare:
  - {name: eager, config: {partition.assignment.strategy: sticky}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}";

#[test]
fn a_point_is_the_run_with_that_value() {
    let swept = json(
        &["sweep", "-", "--vary", "consumer.on_assign=1s,200ms", "--seeds", "5", "--json"],
        JOIN,
    );
    assert_eq!((&swept["version"], &swept["path"]), (&1.into(), &"consumer.on_assign".into()));
    let point = &swept["points"][0];
    let run = json(
        &["run", "-", "--seeds", "5", "--json"],
        format!("{JOIN}\nconsumer: {{on_assign: 200ms}}"),
    );
    assert_eq!(point["value"], 200);
    assert_eq!(point["variants"][1]["ranges"], run["variants"][1]["ranges"]);
    assert_eq!(point["variants"][1].get("holds"), None);
}

/// With x to load, eager pauses 12 partitions for 3x each. Cooperative pauses 3 for 3 s + 3x.
/// They meet at x = 1/3 s, less the 0.3 s that eager's barrier takes in all.
#[test]
fn a_crossing_is_put_in_words_only_for_a_figure_that_has_one() {
    let words = |figure| {
        groupscope(
            &["sweep", "-", "--vary", "consumer.on_assign=0s..600ms", "--figure", figure],
            JOIN,
        )
        .stdout
    };
    let paused = words("paused_partition_ms");
    assert!(
        paused.contains(
            "cooperative does better than eager once a partition takes over about 320 ms"
        ),
        "{paused}"
    );
    assert!(words("peak_delay_ms").contains("No two variants clearly change places"));
}

/// A pod does 20 records a second, and each of 12 partitions gets 9. So none may hold three.
#[test]
fn a_promise_sizes_a_group() {
    let yaml = "{duration: 20m, topics: [{name: t, partitions: 12, rate: 108}], expect: {peak_delay_ms: 30s},
        consumer: {processing: 50ms}, pods: {replicas: 2}, events: [{at: 1m, rate: {topic: t, rate: 108}}]}";
    let sweep = ["sweep", "-", "--vary", "pods.replicas=4..7", "--seeds", "2"];
    let points = json(&[&sweep[..], &["--json"]].concat(), yaml)["points"].clone();
    let holds =
        points.as_array().unwrap().iter().map(|it| it["variants"][0]["holds"].as_bool().unwrap());
    assert_eq!(holds.collect::<Vec<_>>(), [false, false, true, true]);
    let words = groupscope(&sweep, yaml).stdout;
    assert!(
        words.contains("6 is the least") && words.contains("nothing downstream slows"),
        "{words}"
    );
    assert!(groupscope(&[&sweep[..], &["--svg"]].concat(), yaml).stdout.contains("holds from 6"));
}

#[test]
fn impossible_values_name_the_field() {
    let many =
        format!("consumers={}", (1..=65).map(|it| it.to_string()).collect::<Vec<_>>().join(","));
    for (vary, phrases) in [
        ("consumer.on_asign=1s", ["consumer.on_asign", "\"on_assign\""]),
        ("topics.order.rate=1,2", ["order", "\"orders\""]),
        ("consumer.commit=1,2", ["consumer.commit", "can be varied"]),
        ("consumers=9..2", ["consumers", "range"]),
        ("consumers=", ["consumers", "range"]),
        ("consumer.config.session.timeout.ms=1..9", ["timeout.ms", "At 1"]),
        (&many, ["consumers", "64 points"]),
    ] {
        let outcome = groupscope(&["sweep", "-", "--vary", vary], JOIN);
        assert_eq!(outcome.status, Some(2), "{vary}");
        assert!(phrases.iter().all(|it| outcome.stderr.contains(it)), "{vary}: {}", outcome.stderr);
    }
}

#[test]
fn a_lead_that_is_lost_again_is_told_with_its_end() {
    let file = "static/scenarios/rollout-kills-in-mid-batch.yaml";
    let told =
        groupscope(&["sweep", file, "--vary", "pods.replicas=2..5", "--seeds", "3"], "").stdout;
    assert!(told.contains("(between 2 and 3). That is clear only up to 3.\n"), "{told}");
    assert!(told.contains("(between 3 and 4).\n"), "{told}");
}
