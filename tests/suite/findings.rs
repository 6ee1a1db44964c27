//! Each finding is made of a group that has the fault, and none of a group that is healthy.

use groupscope::analysis::{Finding, Variant, diagnose};
use groupscope::scenario::{SECOND, Scenario};
use groupscope::text::{self, Catalogue};

use crate::engine::random::{self, Temper};

const ORDERS: &str = "topics: [{name: orders, partitions: 6, rate: 60}]";

fn findings(yaml: &str) -> Vec<Finding> {
    let resolved = Scenario::load(yaml).unwrap().resolved;
    Variant::all(&resolved, groupscope::sim::run(&resolved).unwrap())
        .iter()
        .flat_map(diagnose)
        .collect()
}

/// The scenario has exactly these findings, and the evidence of the first has this text in it.
#[track_caller]
fn assert_found(yaml: &str, kinds: &[&str], evidence: &str) -> Finding {
    let found = findings(&format!("{{{yaml}}}"));
    let words: Vec<_> = found.iter().map(|it| text::finding(&Catalogue::english(), it)).collect();
    assert_eq!(found.iter().map(|it| it.symptom.name()).collect::<Vec<_>>(), kinds, "{words:#?}");
    assert!(words[0].evidence.contains(evidence), "{}", words[0].evidence);
    found[0].clone()
}

#[test]
fn healthy_groups_get_no_findings() {
    let protocols =
        "compare: [{name: default}, {name: kip-848, config: {group.protocol: consumer}},
        {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}},
        {name: static, static: true}]";
    for events in [
        "",
        "{at: 31s, add: c4}, {at: 61s, kill: c2}",
        "{at: 31s, deploy: {}}",
        "{at: 31s, stop: c1}, {at: 1m, slow: {processing: 60ms, for: 20s}}",
        "{at: 31s, stall: {consumer: c1, for: 20s}}, {at: 2m, freeze: {consumer: c2, for: 5s}}",
    ] {
        let yaml =
            format!("{{{ORDERS}, consumers: 3, duration: 20m, events: [{events}], {protocols}}}");
        assert_eq!(findings(&yaml), [], "{events}");
    }
    assert_eq!(
        findings("{topics: [{name: quiet, partitions: 3}], consumers: 3, duration: 1h}"),
        []
    );
    assert_eq!(findings(include_str!("../../static/scenarios/scale-out-then-crash.yaml")), []);
}

#[test]
fn a_batch_near_the_poll_limit_is_found_before_any_backlog_fills_it() {
    let yaml =
        "topics: [{name: t, partitions: 3, rate: 1}], consumers: 3, consumer: {processing: 500ms}";
    assert_found(yaml, &["poll-limit"], "500 records at 500 ms each take 250 s");
    assert_eq!(findings(&format!("{{{}}}", yaml.replace("500ms", "400ms"))), []);
}

#[test]
fn a_stall_is_not_blamed_on_the_batch() {
    let yaml =
        format!("{ORDERS}, consumers: 3, events: [{{at: 30s, stall: {{consumer: c2, for: 6m}}}}]");
    let finding = assert_found(&yaml, &["poll-blocked"], "c2 went without polling");
    assert_eq!(finding.at_us / SECOND / 10, 33);
}

#[test]
fn under_kip_848_three_batches_must_fit_the_poll_interval() {
    let yaml = "topics: [{name: t, partitions: 3, rate: 3}], consumers: 3,
        consumer: {processing: 250ms, config: {group.protocol: consumer}}";
    assert_found(yaml, &["slow-hand-over"], "takes 125 s, and max.poll.interval.ms is 5 min");
    for (old, new) in [("250ms", "190ms"), ("protocol: consumer", "protocol: classic")] {
        assert_eq!(findings(&format!("{{{}}}", yaml.replace(old, new))), []);
    }
}

#[test]
fn only_a_cooperative_batch_must_fit_the_session() {
    let yaml = "topics: [{name: t, partitions: 3, rate: 3}], consumers: 3,
        consumer: {processing: 100ms, config: {partition.assignment.strategy: cooperative-sticky}}";
    assert_found(yaml, &["batch-past-session"], "takes 50 s, and session.timeout.ms is 45 s");
    assert_eq!(findings(&format!("{{{}}}", yaml.replace("cooperative-", ""))), []);
}

#[test]
fn uneven_shares_are_found() {
    assert_found(&format!("{ORDERS}, consumers: 8"), &["idle-consumers"], "2 of 8 consumers hold");
    let yaml = "topics: [{name: a, partitions: 4}, {name: b, partitions: 4}], consumers: 3";
    assert_found(yaml, &["range-piles-up"], "c1 holds 4 partitions while another member holds 2");
}

#[test]
fn misleading_settings_are_found() {
    let with = |config: &str| format!("{ORDERS}, consumers: 3, consumer: {{config: {{{config}}}}}");
    for list in ["[cooperative-sticky, range]", "[range, cooperative-sticky]"] {
        let yaml = with(&format!("partition.assignment.strategy: {list}"));
        assert_found(&yaml, &["looks-cooperative"], "lists range beside");
    }
    assert_found(&with("heartbeat.interval.ms: 20000"), &["few-heartbeats"], "every 20 s");
}

#[test]
fn static_members_that_gain_nothing_from_it_are_found() {
    let deploy = |identity: &str, how: &str| {
        format!(
            "{ORDERS}, consumers: 3, duration: 1h, consumer: {{static: {identity}}}, events: [{{at: 1m, deploy: {{{how}}}}}]"
        )
    };
    assert_found(&deploy("true", "downtime: 1m"), &["restart-outlasts-session"], "down for 60 s");
    assert_found(&deploy("changing", ""), &["changing-instance-id"], "session of 45 s");
    assert_found(&deploy("true", "surge: true"), &["changing-instance-id"], "session of 45 s");
    let clash =
        format!("{ORDERS}, consumers: 2, consumer: {{config: {{group.instance.id: same}}}}");
    assert_found(&clash, &["fatal-error"], "FENCED_INSTANCE_ID");
}

#[test]
fn ways_to_miss_records_are_found() {
    let yaml = format!("{ORDERS}, consumers: 3, consumer: {{commit: hand_off}}");
    assert_found(&yaml, &["can-lose-records"], "handed to other threads");
    let yaml = format!(
        "{ORDERS}, consumers: 3, events: [{{at: 30s, expand: {{topic: orders, partitions: 9}}}}]"
    );
    assert_found(&yaml, &["latest-skips"], "had no committed offset");
}

#[test]
fn the_three_shapes_of_lag_are_told_apart() {
    let busy = |topic: &str, consumers: u32| {
        format!(
            "topics: [{{name: t, partitions: 6, {topic}}}], consumers: {consumers}, duration: 5m, consumer: {{processing: 10ms}}"
        )
    };
    assert_found(
        &busy("rate: 400", 3),
        &["capacity"],
        "handle 300 records a second, and 400 arrive",
    );
    assert_found(&busy("rate: 360", 4), &["overloaded-consumer"], "holds 2 partitions, where 120");
    assert_found(&busy("rate: 200, keys: {whale: 3, a: 1}", 6), &["hot-partition"], "gets 75%");

    let flapping =
        (1..=6).map(|minute| format!("{{at: {minute}m, freeze: {{consumer: c1, for: 50s}}}}"));
    let yaml =
        format!("{ORDERS}, consumers: 3, events: [{}]", flapping.collect::<Vec<_>>().join(","));
    assert_found(&yaml, &["repeated-rebalances"], "evicted 6 times");
}

#[test]
fn a_storm_makes_no_progress_while_a_slow_group_does() {
    let found = findings(include_str!("../../static/scenarios/poll-storm.yaml"));
    let stuck: Vec<_> = found.iter().filter(|it| it.symptom.name() == "no-progress").collect();
    assert_eq!(stuck, [&found[0]]);
    assert!(stuck[0].at_us > 300 * SECOND);
}

#[test]
fn every_finding_of_a_random_scenario_has_words_and_a_moment_of_the_run() {
    let catalogue = Catalogue::english();
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let resolved = Scenario::load(&random::scenario(seed, Temper::Wild)).unwrap().resolved;
        for variant in Variant::all(&resolved, groupscope::sim::run(&resolved).unwrap()) {
            for finding in diagnose(&variant) {
                assert!(finding.at_us < variant.trace.duration_us, "seed {seed}");
                assert!(!text::finding(&catalogue, &finding).evidence.contains('{'), "seed {seed}");
                kinds.insert(finding.symptom.name());
            }
        }
    }
    assert!(kinds.len() >= 10, "{kinds:?}");
}
