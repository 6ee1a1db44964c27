//! Keys, commit styles, bad records and offset resets.

use groupscope::scenario::{
    Action, CommitStyle, FailurePolicy, Keys, Poison, ResetTo, SECOND, TopicPartition,
};

use super::{TOPICS, assert_refused, event, events, plan, starts, with};

fn keyed(keys: &str) -> String {
    format!("consumers: 1\ntopics: [{{name: t, partitions: 2, keys: {keys}}}]")
}

fn weights(keys: &str) -> Vec<f64> {
    match &plan(&keyed(keys)).topics[0].keys {
        Keys::Keyed(keys) => keys.iter().map(|key| key.weight.into()).collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn skewed_keys_follow_zipfs_law() {
    assert_eq!(weights("3"), [1.0; 3]);
    assert_eq!(weights("{alice: 50, bob: 1}"), [50.0, 1.0]);
    for skew in [0.3, 1.0, 1.25, 2.0] {
        let weights = weights(&format!("{{count: 100, skew: {skew}}}"));
        for (rank, weight) in (1..).map(f64::from).zip(&weights) {
            assert!((weights[0] / weight / rank.powf(skew) - 1.0).abs() < 1e-4, "{skew} {rank}");
        }
    }
    let steepest = weights("{count: 10000, skew: 4}");
    assert!(steepest.iter().all(|&it| it >= 1.0) && steepest.iter().sum::<f64>() < u32::MAX.into());
}

#[test]
fn the_later_of_commit_and_auto_commit_wins() {
    let plan = plan(&format!(
        "{TOPICS}consumer: {{commit: after_record, on_failure: {{retries: 3, backoff: 1s}}}}
consumers:
  - {{name: a, config: {{enable.auto.commit: false}}, on_failure: {{then: swallow}}}}
  - {{name: b, config: {{enable.auto.commit: true}}}}
  - {{name: c, commit: hand_off, threads: 2}}"
    ));
    let styles: Vec<_> = starts(&plan).iter().map(|it| it.commit).collect();
    assert_eq!(
        styles,
        [CommitStyle::AfterRecord, CommitStyle::Auto, CommitStyle::HandOff { threads: 2 }]
    );
    let merged = FailurePolicy { retries: 3, backoff_us: SECOND, swallows: true };
    assert_eq!(starts(&plan)[0].on_failure, merged);
}

#[test]
fn events_on_records_and_offsets() {
    let plan = plan(&with(
        "events:
  - {at: 1s, rate: {topic: audit, rate: 2.5}}
  - {at: 2s, poison: {topic: audit}}
  - {at: 3s, poison: {topic: audit, partition: 1, offset: 7, processing: 7m}}
  - {at: 4s, reset_offsets: {group: late, shift_by: -100}}
  - {at: 5s, add: {name: x, config: {group.id: late}}}",
    ));
    let poison = |number, offset, processing_us, fails| Action::Poison {
        partition: TopicPartition { topic: 1, number },
        offset,
        poison: Poison { processing_us, fails },
    };
    let expected = [
        Action::Rate { topic: 1, records_per_kilosecond: 2_500 },
        poison(0, None, None, true),
        poison(1, Some(7), Some(420 * SECOND), false),
        Action::ResetOffsets { group: 1, topic: None, to: ResetTo::ShiftBy(-100) },
    ];
    assert!(events(&plan).into_iter().map(|(_, _, action)| action).take(4).eq(expected));
}

#[test]
fn refusals() {
    let two_groups =
        event("reset_offsets: {to: latest}}, {at: 9s, add: {name: x, config: {group.id: b}}");
    assert_refused(&[
        (keyed("{count: 10001}"), "topics[0].keys.count", "1 to 10000"),
        (keyed("{count: 5, skew: 4.5}"), "topics[0].keys.skew", "0 to 4"),
        (keyed("{alice: 0}"), "topics[0].keys.alice", "from 1"),
        (keyed("[a, a]"), "topics[0].keys", "already taken"),
        (keyed("random"), "topics[0].keys", "even, none"),
        (with("consumer: {threads: 0}"), "consumer.threads", "from 1"),
        (
            with("consumer: {commit: auto, config: {enable.auto.commit: no}}"),
            "consumer.commit",
            "contra",
        ),
        (event("poison: {topic: audit, partition: 2}"), "events[0].poison.partition", "0 to 1"),
        (event("reset_offsets: {}"), "events[0].reset_offsets", "to, shift_by"),
        (event("reset_offsets: {group: grop, to: latest}"), "events[0].", r#"mean "group""#),
        (two_groups, "events[0].reset_offsets.group", "required"),
    ]);
}
