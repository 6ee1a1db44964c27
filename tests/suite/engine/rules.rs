//! Single rules of Kafka, each with the scenario in which it decides the outcome.

use groupscope::analysis::{Figures, Variant};
use groupscope::scenario::{SECOND, TopicPartition};
use groupscope::trace::{EventKind, ResetRefusal};

use super::invariants::{check_safety, check_settled};
use super::outcomes::holdings_at;
use super::play;
use crate::figures::variants;

#[test]
fn only_members_that_name_a_server_assignor_vote() {
    let case = include_str!("../../data/cases/engine-assignor-vote.yaml");
    let most_held = |text: &str| holdings_at(&play(text)[0], 40 * SECOND).into_iter().max();
    for begin in ["settled", "cold"] {
        let case = format!("{case}begin: {begin}");
        assert_eq!(most_held(&case), Some(3));
        let for_uniform = "{name: c2, config: {group.remote.assignor: uniform}}";
        assert_eq!(most_held(&case.replace("c2", for_uniform)), Some(1));
    }
}

#[test]
fn a_dropped_topic_is_read_no_further() {
    let case = include_str!("../../data/cases/engine-dropped-topic.yaml");
    for trace in play(case) {
        assert!((30_990..=31_000).contains(&Figures::of(&trace).processed), "{}", trace.name);
    }
}

#[test]
fn a_topic_that_is_taken_up_again_before_any_heartbeat_is_read_on() {
    let case = include_str!("../../data/cases/engine-dropped-topic.yaml");
    let again = "}}, {at: 31001ms, subscribe: {consumer: c1, topics: [a, b]}}]\ncompare";
    for trace in play(&case.replace("}}]\ncompare", again)) {
        let figures = Figures::of(&trace);
        assert!(figures.processed > 39_990 && figures.lost == 0, "{figures:?}");
    }
}

#[test]
fn a_shift_moves_nothing_if_a_partition_has_no_commit() {
    let case = include_str!("../../data/cases/engine-shift-without-commit.yaml");
    let outcome = |text: &str| {
        let trace = play(text).remove(0);
        let refusal = trace.events.iter().find_map(|event| match event.kind {
            EventKind::OffsetsReset { refusal, .. } => refusal,
            _ => None,
        });
        (refusal, Figures::of(&trace).duplicates)
    };
    let added = TopicPartition { topic: 0, number: 2 };
    assert_eq!(outcome(case), (Some(ResetRefusal::NoCommit(added)), 0));
    assert_eq!(outcome(&case.replace("at: 35s", "at: 41s")), (None, 100));
}

const MIGRATION: &str = include_str!("../../data/cases/migration-to-kip-848.yaml");

#[test]
fn an_empty_group_converts_and_keeps_its_offsets() {
    let back = "  - {at: 5m, deploy: {batch: 3, config: {group.protocol: classic}}}\n";
    for begin in ["settled", "cold"] {
        let text = format!("{MIGRATION}{back}begin: {begin}");
        let variant = &variants(&text)[0];
        let (Variant { trace, figures, .. }, plan) = (variant, &super::resolve(&text).plans[0]);
        assert_eq!(check_safety(plan, trace).and(check_settled(plan, trace)), Ok(()));
        assert_eq!((figures.duplicates, figures.lost, figures.skipped), (0, 0, 0));
        let moments_us = [50, 290, 340].map(|second| second * SECOND);
        assert_eq!(moments_us.map(|it| variant.has_epochs(0, it)), [false, true, false]);
        assert_eq!(moments_us.map(|it| holdings_at(trace, it)), [[4, 4, 4]; 3]);
    }
}

#[test]
fn a_member_of_the_new_protocol_converts_a_group_whose_dead_members_still_count() {
    let report = groupscope::run(&MIGRATION.replace("downtime: 2m", "how: kill, downtime: 20s"));
    let figures = report.unwrap().variants[0].metrics;
    assert_eq!((figures.fatal_errors, figures.open_pauses), (0, 0));
    assert!((42_000..51_000).contains(&figures.longest_pause_ms), "their sessions are waited out");
}
