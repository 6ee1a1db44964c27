//! Each kind of finding is made of a group that has the fault, and goes when its remedy is applied.

use groupscope::text::Catalogue;

use super::{findings, words};

/// `yaml` has a finding of this kind that says `remedy`, and none once `old` is replaced by `new`.
/// Unless it says otherwise, three consumers read six partitions.
#[track_caller]
fn assert_cured(kind: &str, yaml: &str, remedy: &str, [old, new]: [&str; 2]) {
    let defaults = [("topics:", super::ORDERS), ("consumers:", "consumers: 3")];
    let missing = defaults.iter().filter(|(key, _)| !yaml.contains(key));
    let yaml = missing.fold(yaml.to_owned(), |yaml, (_, entry)| format!("{entry}, {yaml}"));
    let said = |yaml: &str| -> Vec<String> {
        let found = findings(&format!("{{{yaml}}}"));
        let of_kind = found.iter().filter(|finding| finding.symptom.name() == kind);
        of_kind.map(|finding| words(&Catalogue::english(), finding)).collect()
    };
    let before = said(&yaml);
    assert!(before.iter().any(|words| words.contains(remedy)), "{kind}: {before:#?}");
    assert!(yaml.contains(old), "{old}");
    assert_eq!(said(&yaml.replace(old, new)), [""; 0], "{kind} with {new}");
}

#[test]
fn each_fatal_error_has_its_own_remedy() {
    let deploy = |at: &str, list: &str| {
        format!("{{at: {at}, deploy: {{config: {{partition.assignment.strategy: {list}}}}}}}")
    };
    let (last, bridge) = (deploy("4m", "cooperative-sticky"), "[cooperative-sticky, sticky]");
    let yaml = format!(
        "consumer: {{config: {{partition.assignment.strategy: sticky}}}}, events: [{last}]"
    );
    let both = format!("{}, {last}", deploy("1m", bridge));
    assert_cured("fatal-error", &yaml, bridge, [&last, &both]);
    let yaml = "consumer: {config: {group.instance.id: same}}";
    let own = ["config: {group.instance.id: same}", "static: true"];
    assert_cured("fatal-error", yaml, "its own group.instance.id, and stop", own);
    let yaml = "consumer: {static: true, config: {group.protocol: consumer}},
        events: [{at: 1m, kill: c1}, {at: 70s, start: c1}]";
    assert_cured("fatal-error", yaml, "once the old session has run out", ["70s", "110s"]);
    let yaml = "new_group: true, consumer: {config: {auto.offset.reset: none}}";
    assert_cured("fatal-error", yaml, "auto.offset.reset to earliest", ["none", "earliest"]);
}

#[test]
fn batches_are_made_to_fit() {
    let yaml = "topics: [{name: t, partitions: 3, rate: 1, backlog: 3000}], duration: 30m,
        consumer: {processing: 1s, commit: after_batch, config: {client.id: a}}";
    for (kind, remedy, setting) in [
        ("poll-limit", "max.poll.records to 150", "max.poll.records: 150"),
        ("poll-limit", "max.poll.interval.ms to 17 min", "max.poll.interval.ms: 17m"),
        ("no-progress", "within max.poll.interval.ms", "max.poll.records: 150"),
    ] {
        assert_cured(kind, yaml, remedy, ["client.id: a", setting]);
    }
    let yaml = "topics: [{name: t, partitions: 3, rate: 1}], consumer: {processing: 500ms}";
    assert_cured("poll-limit", yaml, "Risk", ["500ms", "500ms, config: {max.poll.records: 300}"]);
    let busy = |pace: &str, setting: &str| {
        format!(
            "topics: [{{name: t, partitions: 12, rate: 3, backlog: 9000}}], duration: 20m,
            consumer: {{processing: {pace}, config: {{{setting}}}}}, events: [{{at: 70s, add: c4}}]"
        )
    };
    let yaml = busy("120ms", "partition.assignment.strategy: cooperative-sticky");
    let smaller = ["-sticky", "-sticky, max.poll.records: 187"];
    assert_cured("batch-past-session", &yaml, "max.poll.records to 187", smaller);
    assert_cured("batch-past-session", &yaml, "An eager assignor", ["cooperative-", ""]);
    let yaml = busy("400ms", "group.protocol: consumer");
    let longer = ["protocol: consumer", "protocol: consumer, max.poll.interval.ms: 14m"];
    assert_cured("slow-hand-over", &yaml, "max.poll.interval.ms to 14 min", longer);
}

#[test]
fn what_blocks_a_member_is_ended() {
    let fault = |what: &str, length: &str| {
        format!("events: [{{at: 1m, {what}: {{consumer: c1, for: {length}}}}}]")
    };
    assert_cured("poll-blocked", &fault("stall", "6m"), "Put a timeout", ["6m", "5s"]);
    assert_cured("member-unreachable", &fault("cut", "30s"), "the network", ["30s", "3s"]);
    let yaml = format!("consumer: {{config: {{client.id: a}}}}, {}", fault("freeze", "50s"));
    let longer = ["client.id: a", "session.timeout.ms: 100s"];
    assert_cured("session-expired", &yaml, "session.timeout.ms at 100 s", longer);
    let yaml = "consumer: {on_failure: {retries: 4, backoff: 20s}}, duration: 5m,
        events: [{at: 1m, poison: {topic: orders}}]";
    assert_cured("slow-record", yaml, "Retry less often or sooner", ["20s", "1s"]);
    let yaml = "events: [{at: 1m, stall: {consumer: c1, for: 2m}}, {at: 62s, add: c4}]";
    assert_cured("waits-for-member", yaml, "Put a timeout", ["2m", "5s"]);
    let yaml = "consumer: {config: {heartbeat.interval.ms: 20s}}";
    assert_cured("few-heartbeats", yaml, "of the session: 15 s", ["20s", "15s"]);
}

#[test]
fn the_departed_are_not_waited_for() {
    let yaml = "consumer: {config: {client.id: a}}, events: [{at: 1m, kill: c1}]";
    assert_cured("waits-for-departed", yaml, "let the consumer close", ["kill", "stop"]);
    let shorter = ["client.id: a", "session.timeout.ms: 6s, heartbeat.interval.ms: 1s"];
    assert_cured("waits-for-departed", yaml, "A lower session.timeout.ms", shorter);
    for (kind, identity, event) in [
        ("waits-for-departed", "true", "stop: c1"),
        ("waits-for-departed", "true", "deploy: {}"),
        ("restart-outlasts-session", "true", "deploy: {downtime: 1m}"),
        ("changing-instance-id", "changing", "deploy: {}"),
        ("changing-instance-id", "true", "deploy: {surge: true}"),
    ] {
        let yaml = format!("consumer: {{static: {identity}}}, events: [{{at: 1m, {event}}}]");
        assert_cured(kind, &yaml, "drop group.instance.id", [identity, "false"]);
    }
}

#[test]
fn rebalances_are_made_cheaper() {
    let yaml = "consumer: {on_assign: 7s}, events: [{at: 1m, add: c4}]";
    assert_cured("slow-rebalance", yaml, "Make the callbacks quicker", ["7s", "1s"]);
    let yaml = "consumer: {on_assign: 7s}, events: [{at: 1m, deploy: {gap: 30s, downtime: 30s}}]";
    assert_cured("repeated-rebalances", yaml, "Make the callbacks quicker", ["7s", "1s"]);
    let yaml = "consumer: {config: {partition.assignment.strategy: [cooperative-sticky, range]}}";
    assert_cured("looks-cooperative", yaml, "with that alone", [", range", ""]);
    let yaml = "topics: [{name: a, partitions: 3, rate: 9}, {name: b, partitions: 1}],
        consumer: {on_assign: 5s}, consumers: [{name: c1, topics: a}],
        events: [{at: 1m, add: {name: c2, topics: b}}]";
    let apart = ["topics: b", "topics: b, config: {group.id: b}"];
    assert_cured("unrelated-topics", yaml, "Cost: a delay of up to 15", apart);
    let yaml = "consumer: {config: {client.id: a}},
        events: [{at: 1m, expand: {topic: orders, partitions: 9}}]";
    let sooner = ["client.id: a", "metadata.max.age.ms: 5s"];
    assert_cured("unread-partitions", yaml, "Lower metadata.max.age.ms", sooner);
    let yaml = "consumers: 1, events: [{at: 1m, deploy: {surge: false}}]";
    assert_cured("unread-partitions", yaml, "start the replacement before", ["false", "true"]);
}

#[test]
fn load_is_made_to_fit() {
    let busy = |topic: &str, consumers: u32| {
        format!(
            "topics: [{{name: t, partitions: 6, {topic}}}], consumers: {consumers}, duration: 5m,
            consumer: {{processing: 10ms}}"
        )
    };
    let six = ["consumers: 4", "consumers: 6"];
    assert_cured("capacity", &busy("rate: 500", 4), "at least 6 consumers", six);
    assert_cured("capacity", &busy("rate: 360", 4), "holds 2 partitions, where 120", six);
    let more = [": 6", ": 8"];
    assert_cured("capacity", &busy("rate: 750", 6), "add partitions: it takes at least 8", more);
    let yaml = busy("rate: 200, keys: {whale: 3, a: 1}", 6);
    assert_cured("hot-partition", &yaml, "Spread its keys", ["{whale: 3, a: 1}", "even"]);
    assert_cured("backlog", &busy("backlog: 3000", 1), "run more consumers", ["s: 1", "s: 6"]);
    assert_cured("idle-consumers", "consumers: 8", "Run fewer", ["s: 8", "s: 6"]);
    let yaml = "consumers: [c1, c2, {name: c3, processing: 90ms}], duration: 5m";
    let out = [", {name: c3, processing: 90ms}", ""];
    assert_cured("slow-consumer", yaml, "take them out", out);
    let yaml = "topics: [{name: t, partitions: 3, rate: 0.05}], duration: 10m,
        consumer: {processing: 20s, config: {max.poll.records: 1}}";
    let accepted = ["duration", "expect: {peak_delay_ms: 30s}, duration"];
    assert_cured("slow-handler", yaml, "peak_delay_ms under expect", accepted);
    let topics = |sizes: &str, strategy: &str| {
        format!(
            "topics: [{sizes}], duration: 5m, consumers: 2,
            consumer: {{processing: 10ms, config: {{partition.assignment.strategy: {strategy}}}}}"
        )
    };
    let yaml =
        topics("{name: a, partitions: 1, rate: 70}, {name: b, partitions: 1, rate: 70}", "range");
    assert_cured("range-piles-up", &yaml, "Cost: a delay", ["range", "cooperative-sticky"]);
    let yaml = "topics: [{name: busy, partitions: 2, rate: 150}, {name: calm, partitions: 2}],
        duration: 5m, consumers: [{name: c1, topics: [busy, calm]}, {name: c2, topics: calm}],
        consumer: {processing: 10ms, config: {partition.assignment.strategy: sticky}},
        events: [{at: 5s, subscribe: {consumer: c2, topics: [busy, calm]}}]";
    assert_cured("overloaded-consumer", yaml, "range shares out each topic", ["sticky", "range"]);
}

#[test]
fn records_are_neither_missed_nor_repeated() {
    let crash = |consumer: &str| {
        format!(
            "topics: [{{name: t, partitions: 3, backlog: 9000}}], duration: 10m,
            consumer: {{processing: 50ms, {consumer}}}, events: [{{at: 33s, kill: c1}}]"
        )
    };
    for style in ["hand_off", "before_processing"] {
        let yaml = crash(&format!("commit: {style}"));
        assert_cured("can-lose-records", &yaml, "records lost", [style, "after_batch"]);
    }
    let yaml = crash("idempotent: false");
    assert_cured("repeats-after-crash", &yaml, "safe to repeat", ["false", "true"]);
    let yaml =
        "consumer: {on_failure: {then: swallow}}, events: [{at: 1m, poison: {topic: orders}}]";
    assert_cured("can-lose-records", yaml, "a dead-letter topic", ["swallow", "dead_letter"]);
    let yaml = "consumer: {config: {auto.offset.reset: latest}},
        events: [{at: 1m, expand: {topic: orders, partitions: 9}}]";
    assert_cured("latest-skips", yaml, "to earliest", ["latest", "earliest"]);
    let yaml = "events: [{at: 1m, stop: [c1, c2, c3]}, {at: 62s, reset_offsets: {shift_by: -50}},
        {at: 63s, start: [c1, c2, c3]}]";
    assert_cured("offsets-reset", yaml, "300 duplicates", ["-50", "0"]);
    let yaml = "topics: [{name: t, partitions: 6, backlog: 90000}], consumers: 1, duration: 4m,
        consumer: {processing: 2ms, config: {partition.assignment.strategy: cooperative-sticky}},
        events: [{at: 41s, add: [c2, c3, c4, c5, c6]}]";
    assert_cured(
        "repeats-on-hand-over",
        yaml,
        "commit_on_revoke",
        ["2ms", "2ms, commit_on_revoke: true"],
    );
}
