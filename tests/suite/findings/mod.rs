//! Findings account for all the harm of a run, name its true cause, and give remedies that work.

mod cases;
mod incidents;
mod properties;
mod remedies;

use groupscope::analysis::{Finding, diagnose};
use groupscope::text::{self, Catalogue, Language};

use crate::figures::variants;

/// Of the first variant.
fn findings(yaml: &str) -> Vec<Finding> {
    diagnose(&variants(yaml)[0])
}

fn kinds(findings: &[Finding]) -> Vec<&'static str> {
    findings.iter().map(|finding| finding.symptom.name()).collect()
}

/// English first.
fn catalogues() -> Vec<Catalogue> {
    let of = |language: Language| {
        let path = |file| format!("static/locales/{}/{file}.ftl", language.tag());
        let sources =
            Catalogue::files().into_iter().map(|file| std::fs::read_to_string(path(file)));
        Catalogue::with(language, sources.map(Result::unwrap).collect())
    };
    [Language::English, Language::Simplified, Language::Traditional].map(of).into()
}

fn words(catalogue: &Catalogue, finding: &Finding) -> String {
    let words = text::finding(catalogue, finding);
    [words.title, words.cost, words.evidence, words.remedy].join("\n")
}

const ORDERS: &str = "topics: [{name: orders, partitions: 6, rate: 60}]";

#[test]
fn healthy_groups_get_no_findings() {
    let protocols =
        "compare: [{name: default}, {name: kip-848, config: {group.protocol: consumer}},
        {name: cooperative, commit_on_revoke: true,
         config: {partition.assignment.strategy: cooperative-sticky}}]";
    for events in [
        "",
        "{at: 31s, add: c4}",
        "{at: 31s, deploy: {}}",
        "{at: 31s, stop: c1}, {at: 1m, slow: {processing: 30ms, for: 20s}}",
        "{at: 31s, stall: {consumer: c1, for: 8s}}, {at: 2m, freeze: {consumer: c2, for: 5s}}",
    ] {
        let yaml =
            format!("{{{ORDERS}, consumers: 3, duration: 20m, events: [{events}], {protocols}}}");
        for variant in variants(&yaml) {
            assert_eq!(diagnose(&variant), [], "{} {events}", variant.trace.name);
        }
    }
    assert_eq!(
        findings("{topics: [{name: quiet, partitions: 3}], consumers: 3, duration: 1h}"),
        []
    );
}

#[test]
fn what_the_scenario_expects_decides_which_delay_is_harm() {
    let with = |expect: &str, events: &str| {
        findings(&format!("{{{ORDERS}, consumers: 3, expect: {{{expect}}}, events: [{events}]}}"))
    };
    let stall = |length: &str| format!("{{at: 1m, stall: {{consumer: c1, for: {length}}}}}");
    assert_eq!(kinds(&with("peak_delay_ms: 2s", &stall("5s"))), ["poll-blocked"]);
    assert_eq!(kinds(&with("lost: 0", &stall("50s"))), ["poll-blocked"]);
    assert_eq!(with("peak_delay_ms: 1m", &stall("50s")), []);
}

#[test]
fn causes_come_costliest_first_and_risks_last() {
    let run = |stall: &str| {
        findings(&format!(
            "{{{ORDERS}, consumers: 3, consumer: {{config: {{heartbeat.interval.ms: 20s}}}}, events:
            [{{at: 1m, stall: {{consumer: c1, for: {stall}}}}}, {{at: 6m, freeze: {{consumer: c2, for: 20s}}}}]}}"
        ))
    };
    assert_eq!(kinds(&run("4m")), ["poll-blocked", "member-unreachable", "few-heartbeats"]);
    let found = run("12s");
    assert_eq!(kinds(&found), ["member-unreachable", "poll-blocked", "few-heartbeats"]);
    let peaks_s: Vec<_> =
        found.iter().map(|it| it.cost.map(|cost| cost.peak_delay_us / 1_000_000)).collect();
    assert!(matches!(peaks_s[..], [Some(19..=20), Some(11..=12), None]), "{peaks_s:?}");
}

#[test]
fn a_partition_that_just_fills_a_consumer_is_not_hot() {
    let found = findings(include_str!("../../../static/scenarios/probe-storm.yaml"));
    assert!(kinds(&found).contains(&"restart-loop"));
    assert!(!kinds(&found).contains(&"hot-partition"), "{:?}", kinds(&found));
}
