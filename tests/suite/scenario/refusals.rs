//! A bad scenario gets a message that names the field.

use super::{TOPICS, assert_refused, config, event, refusal, with};

#[test]
fn a_message_gives_the_field_its_place_and_the_nearest_key() {
    assert_eq!(
        refusal(&with("consumer:\n  config:\n    sesion.timeout.ms: 1")),
        r#"consumer.config.sesion.timeout.ms (line 5, column 5): This key is unknown. Did you mean "session.timeout.ms"?"#
    );
}

#[test]
fn shapes_and_keys() {
    assert_refused(&[
        (String::new(), "The scenario is empty", "topics"),
        ("a: [".into(), "Line 1, column 4", "never closed"),
        ("just words".into(), "Line 1", "colon is missing"),
        (with("---\nseed: 2"), "Line 4", "second YAML document"),
        (with("version: 3\nnovelty: 1"), "version (line 3", "newer"),
        (with("consumers: 4"), "consumers (line 3", "twice"),
        (TOPICS.into(), "consumers", "required"),
        ("consumers: 1".into(), "topics", "At least one"),
        ("topic: []".into(), "topic ", r#"mean "topics""#),
        ("topics: [{name: t}]".into(), "topics[0].partitions", "required"),
        ("topics: [{name: t, partitions: 1.5}]".into(), "topics[0].partitions", "whole number"),
        ("topics: [{name: t, partitions: 1, rate: -1}]".into(), "topics[0].rate", "a second"),
        (format!("{TOPICS}consumers: three"), "consumers", "whole number"),
        (with("duration: soon"), "duration", "such as 250ms"),
        (with("duration: 0"), "duration", "more than 0"),
        (with("kafka: '3.0'"), "kafka", "2.8, 3.9, 4.4"),
        (with("consumer: {onAssign: 1s}"), "consumer.onAssign", r#"mean "on_assign""#),
        (with("consumer: {max.poll.records: 1}"), "consumer.max.poll.records", r#"under "config""#),
        (with("compare: [{name: a}, {name: a}]"), "compare[1].name", "already taken"),
        (with("compare: [{name: a, topics: [order]}]"), "compare[0].topics[0]", r#"mean "orders""#),
    ]);
}

#[test]
fn settings() {
    assert_refused(&[
        (config("max.poll.records: 0"), "consumer.config.max.poll.records", "from 1 to"),
        (config("enable.auto.commit: maybe"), "consumer.config.enable.auto", "true or false"),
        (config("auto.offset.reset: earlest"), "consumer.config.auto", r#"mean "earliest""#),
        (
            config("partition.assignment.strategy: cooperative"),
            "consumer.",
            r#"mean "cooperative-sticky""#,
        ),
        (config("SESSION_TIMEOUT_MS: 1"), "consumer.", r#"mean "session.timeout.ms""#),
        (config("group.initial.rebalance.delay.ms: 0"), "consumer.", r#"under "broker""#),
        (config("heartbeat.interval.ms: 45s"), "consumer.config.heartbeat.interval.ms", "below"),
        (config("session.timeout.ms: 5000"), "consumer.config.session.timeout.ms", "(6000)"),
        (with("broker: {group.max.session.timeout.ms: 30s}"), "broker.group.max", "of 45000"),
    ]);
}

#[test]
fn a_clash_is_blamed_on_the_last_layer_and_names_the_variant() {
    let clash = with(
        "consumer: {config: {heartbeat.interval.ms: 10s}}
compare: [{name: a}, {name: b, config: {session.timeout.ms: 10s}}]",
    );
    let inherited =
        with("events: [{at: 1s, add: c4}]\ncompare: [{name: a}, {name: b, consumers: 4}]");
    assert_refused(&[
        (clash, "compare[1].config.session.timeout.ms (line 4", "(10000) must be below"),
        (inherited, "events[0].add", r#"In the variant "b""#),
    ]);
}

#[test]
fn events() {
    let early = with("events: [{at: 9s, add: c4}, {at: 5s, kill: c4}]");
    assert_refused(&[
        (event("kill: c9"), "events[0].kill", r#"consumer "c9" is unknown"#),
        (event("kill: [c1, C2]"), "events[0].kill[1]", r#"mean "c2""#),
        (event("kil: c1"), "events[0].kil", r#"mean "kill""#),
        (event("kill: []"), "events[0].kill", "At least one"),
        (event("kill: c1, stop: c2"), "events[0]", "one thing"),
        (event(""), "events[0]", "needs one of: add, stop"),
        (event("add: c1"), "events[0].add", "already taken"),
        (event("stall: {consumer: c1}"), "events[0].stall.for", "required"),
        (event("expand: {topic: orders, partitions: 5}"), "events[0].expand.partitions", "shrink"),
        (with("events: [{kill: c1}]"), "events[0].at", "required"),
        (early, "events[1].kill", "adds it, at 9s"),
    ]);
}

#[test]
fn a_message_never_repeats_a_secret() {
    let pasted = [
        "ssl.key.password=hunter2".to_owned(),
        config("ssl.key.password=hunter2"),
        config("ssl.key.password:hunter2"),
        config("sls.key.password: hunter2"),
        config("sasl.jaas.config: {password: hunter2}"),
        config("session.timeout.ms: hunter2"),
    ];
    for text in pasted {
        assert!(!refusal(&text).contains("hunter2"), "{text}");
    }
}

#[test]
fn pods() {
    let pods = |entries: &str| format!("{TOPICS}pods: {{replicas: 2, {entries}}}");
    assert_refused(&[
        (pods("max_surge: 0, max_unavailable: 0%"), "pods.max_", "0"),
        (pods("autoscale: {min: 5, max: 3}"), "pods.autoscale.m", "max"),
        (pods("autoscale: {lag_threshold: 0}"), "pods.autoscale.lag_threshold", "more than 0"),
        (pods("max_surge: many"), "pods.max_surge", "25%"),
        (with("pods: {replicas: 2}"), "pods", "consumers"),
        (event("rollout: {}"), "events[0].rollout", "pods"),
    ]);
}
