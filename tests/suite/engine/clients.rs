//! What sets each client apart. The first stories were also played on the real ones.

use groupscope::Figures;
use groupscope::analysis::diagnose;
use groupscope::scenario::{Micros, SECOND};
use groupscope::text::{self, Catalogue};
use groupscope::trace::Trace;

use super::play;
use crate::figures::variants;

fn figures(text: &str) -> Vec<Figures> {
    play(text).iter().map(Figures::of).collect()
}

/// When the consumer at this place first held a partition.
fn first_held_us(trace: &Trace, consumer: u32) -> Micros {
    let holdings = trace.groups[0].lanes.iter().flat_map(|lane| &lane.holdings);
    holdings.filter(|it| it.consumer == consumer).map(|it| it.span.from_us).min().unwrap()
}

const SLOW_RECORDS: &str =
    "begin: cold\nconsumers: 1\ntopics: [{name: t, partitions: 1, backlog: 6}]\n";

#[test]
fn librdkafka_can_lose_the_record_in_hand() {
    let [java, librdkafka] = figures(&format!(
        "{SLOW_RECORDS}duration: 3m
consumer: {{processing: 12s, config: {{session.timeout.ms: 10s, max.poll.records: 1}}}}
events: [{{at: 24500ms, kill: c1}}, {{at: 26s, add: c2}}]
compare: [{{name: a}}, {{name: b, client: librdkafka}}]"
    ))[..] else {
        panic!()
    };
    assert_eq!((java.lost, librdkafka.lost, librdkafka.duplicates), (0, 1, 0));
}

#[test]
fn librdkafka_advances_though_it_is_evicted_on_every_record() {
    let run = figures(&format!(
        "{SLOW_RECORDS}duration: 100s
warmup: 0
consumer: {{client: librdkafka, processing: 9s, config: {{session.timeout.ms: 6s, max.poll.interval.ms: 7s}}}}"
    ))[0];
    assert_eq!((run.evictions, run.processed, run.duplicates), (6, 6, 0));
}

#[test]
fn a_slow_handler_ends_a_kafkajs_session_and_makes_no_progress() {
    let text = "duration: 3m\nconsumers: 2\ntopics: [{name: t, partitions: 2, backlog: 20}]
consumer: {client: kafkajs, processing: 16s, config: {session.timeout.ms: 10s}}";
    let run = figures(text)[0];
    assert!(run.evictions > 10 && run.duplicates > 10 && run.stuck_partitions == 2, "{run:?}");
    let finding = text::finding(&Catalogue::english(), &diagnose(&variants(text)[0])[0]);
    assert!(finding.evidence.contains("sessionTimeout is 10 s"), "{finding:?}");
    assert!(finding.evidence.contains("no heartbeat thread"), "{finding:?}");
}

#[test]
fn a_join_waits_for_one_record_of_librdkafka_and_one_of_each_partition_of_kafkajs() {
    let traces = play(
        "begin: cold\nduration: 1m\nconsumers: 1\ntopics: [{name: t, partitions: 4, backlog: 400}]
consumer: {processing: 7s}\nevents: [{at: 20s, add: c2}]
compare: [{name: a, client: librdkafka}, {name: b, client: kafkajs}]",
    );
    // Records end at 3 s + 7 s × n.
    assert_eq!([0, 1].map(|it| first_held_us(&traces[it], 1) / SECOND), [24, 45]);
}

#[test]
fn any_librdkafka_member_finds_new_partitions() {
    let text = "duration: 5m\nconsumers: 2\ntopics: [{name: t, partitions: 2, rate: 2}]
consumer: {client: librdkafka, config: {metadata.max.age.ms: 1h}}
events: [{at: 1s, add: {name: c3, config: {metadata.max.age.ms: 10s}}}, {at: 30s, expand: {topic: t, partitions: 3}}]
compare: [{name: librdkafka}, {name: java, client: java}]";
    assert_eq!(figures(text).iter().map(|it| it.open_pauses).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn after_work_is_never_evicted_for_its_work_and_loses_nothing() {
    let [polling, handing_off, after_work] = figures(
        "duration: 3m\nconsumers: 2\ntopics: [{name: t, partitions: 2, backlog: 200}]
consumer: {processing: 1s, threads: 1, config: {max.poll.interval.ms: 20s}}
events: [{at: 31500ms, kill: c1}]
compare: [{name: a}, {name: b, commit: hand_off}, {name: c, commit: after_work}]",
    )[..] else {
        panic!()
    };
    assert!(polling.evictions > 0 && handing_off.lost > 50);
    assert_eq!((after_work.evictions, after_work.lost, after_work.interrupted), (0, 0, 1));
    assert!(after_work.duplicates <= 5, "{after_work:?}");
}

#[test]
fn each_batch_has_its_own_cost() {
    let run = figures(
        "duration: 10010ms\nconsumers: 1\ntopics: [{name: t, partitions: 1, backlog: 1000}]
consumer: {processing: 10ms, per_batch: 900ms, config: {max.poll.records: 10}}",
    )[0];
    assert_eq!(run.processed, 100);
}

#[test]
fn each_partition_has_its_own_rate_and_backlog() {
    let trace = &play(
        "duration: 100s\nconsumers: 1
topics: [{name: t, partitions: 4, rate: 10, weights: [7, 1, 2, 0], backlog: [64000, 0, 12, 5]}]",
    )[0];
    let ends = |at_us| [0, 1, 2, 3].map(|number| trace.topics[0].ends_at(at_us).of(number));
    assert_eq!([ends(0), ends(100 * SECOND)], [[64_000, 0, 12, 5], [64_700, 100, 212, 5]]);
}

#[test]
fn a_reset_by_duration_starts_that_far_back() {
    let run = figures(
        "new_group: true\nduration: 2m\nconsumers: 0\ntopics: [{name: t, partitions: 1, rate: 1}]
consumer: {config: {auto.offset.reset: 'by_duration:PT20S'}}\nevents: [{at: 57500ms, add: c1}]",
    )[0];
    assert_eq!(run.skipped, 40);
}

#[test]
fn a_client_that_is_not_modelled_gets_no_finding_that_rests_on_javas_rules() {
    let kinds = |client: &str| -> Vec<_> {
        let text = format!(
            "duration: 5m\nconsumers: 2\ntopics: [{{name: t, partitions: 2, rate: 1}}]
consumer: {{client: {client}, config: {{max.poll.interval.ms: 20s}}}}
events: [{{at: 10s, stall: {{consumer: c1, for: 2m}}}}]"
        );
        diagnose(&variants(&text)[0]).iter().map(|it| it.symptom.name()).collect()
    };
    assert_eq!(kinds("java"), ["poll-blocked"]);
    assert_eq!([kinds("sarama"), kinds("flink")], [["client-not-modelled"], ["no-group"]]);
}
