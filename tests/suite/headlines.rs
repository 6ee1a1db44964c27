//! The sentence above the timelines.

use groupscope::text::{self, Catalogue};

use crate::figures::{OPENING, STORM, variants};

const GROUP: &str = "
begin: cold
topics: [{name: orders, partitions: 12, rate: 120}]
consumer: {on_assign: 1s}
consumers: 3
";

fn headline(yaml: &str) -> String {
    text::headline(&Catalogue::english(), &variants(yaml))
}

#[test]
fn shipped_scenarios() {
    insta::assert_snapshot!(headline(OPENING), @"When c2 died, eager delayed records for up to 55 s; cooperative delayed records for up to 47 s. When c4 joined, eager paused all 12 partitions for up to 6 s; cooperative paused 3 partitions for up to 9 s.");
    insta::assert_snapshot!(headline(STORM), @"Over the whole run, “200 a poll” made no progress on 3 partitions after 7:40, and delayed records for 40 min and counting (18 evictions, at least 3,255 duplicates); “50 a poll” delayed records for 40 min and counting.");
    insta::assert_snapshot!(headline(include_str!("../../static/scenarios/kill-one-of-25.yaml")), @"When c7 died, both variants delayed records for up to 46 s.");
}

#[test]
fn one_variant() {
    insta::assert_snapshot!(headline(GROUP), @"At start-up, the group paused all 12 partitions for up to 10 s.");
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, kill: c1}}]")), @"When c1 died, the group delayed records for up to 50 s.");
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, kill: [c1, c2, c3]}}]\nduration: 90s")), @"When c1 and 2 others died, the group delayed records for 60 s and counting.");
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, expand: {{topic: orders, partitions: 16}}}}]")), @"Over the whole run, the group skipped 8,260 records. When orders grew to 16 partitions, the group left 4 partitions unread for up to 275 s.");
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, kill: c1}}, {{at: 40s, add: c4}}]")), @"Over the 2 events from 0:30 on, the group delayed records for up to 48 s.");
}

#[test]
fn variants_that_do_not_differ() {
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, add: c4}}]\ncompare: [{{name: a}}, {{name: b}}]")), @"When c4 joined, both variants paused all 12 partitions for up to 3 s.");
}

#[test]
fn many_variants_are_cut_down_to_the_worst_and_the_best() {
    let compare =
        [2, 4, 1, 3].map(|cost| format!("{{name: load-{cost}, on_assign: {cost}s}}")).join(", ");
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, add: c4}}]\ncompare: [{compare}]")), @"Over the whole run, load-4 delayed records for up to 23 s; load-1 delayed records for up to 3.1 s; the others fell in between. Start-up decides part of this result: from a cold start, load-4 had not settled when the figures began.");
}

#[test]
fn says_so_when_cooperative_costs_more() {
    let free_callbacks = OPENING.replace("on_assign: 2s", "on_assign: 0s");
    insta::assert_snapshot!(headline(&free_callbacks), @"When c2 died, eager delayed records for up to 47 s; cooperative delayed records for up to 44 s. When c4 joined, eager paused all 12 partitions for up to 23 ms; cooperative paused 3 partitions for up to 3 s.");
}

#[test]
fn the_order_of_the_variants_changes_no_verdict() {
    let mut variants = variants(OPENING);
    let forwards = groupscope::analysis::headline(&variants);
    variants.reverse();
    let mut backwards = groupscope::analysis::headline(&variants);
    backwards.clauses.reverse();
    backwards.sequel.iter_mut().for_each(|sequel| sequel.clauses.reverse());
    assert_eq!(forwards, backwards);
}

#[test]
fn a_deploy_is_told_in_totals() {
    let compare = "compare: [{name: dynamic}, {name: static, static: true}]";
    insta::assert_snapshot!(headline(&format!("{GROUP}events: [{{at: 30s, deploy: {{}}}}]\n{compare}")), @"During the deploy, dynamic delayed records for up to 6.4 s; static delayed records for up to 25 s. Meanwhile, pauses added up to 362 partition-seconds under dynamic and 288 under static.");
}

#[test]
fn a_start_up_that_runs_into_the_figures_is_owned_up_to() {
    let third = "  - {name: kip-848, config: {group.protocol: consumer}}";
    let sentence = headline(&format!("{OPENING}{third}"));
    assert!(
        sentence.ends_with("from a cold start, kip-848 had not settled when the figures began."),
        "{sentence}"
    );
}

#[test]
fn a_slow_event_that_shortens_records_is_no_slowdown() {
    use groupscope::analysis::{PlayedKind, played_events};
    let variants =
        crate::figures::variants(include_str!("../../static/scenarios/probe-storm.yaml"));
    let kinds: Vec<_> = played_events(&variants[0].trace).iter().map(|it| it.played_kind).collect();
    assert_eq!(kinds, [PlayedKind::Slow, PlayedKind::Quicken]);
}
