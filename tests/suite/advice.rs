//! Advice by experiment, from the library and from the command. The files under `tests/data/cases`
//! say in their headers what the right advice is.

use groupscope::analysis::{Figure, Figures, Finding};
use groupscope::experiment::advice::{Advice, NoAdvice, Step, Suggestion, advise};
use groupscope::experiment::{Lab, Threads, Trial, finish};
use groupscope::scenario::Scenario;
use groupscope::text::{self, Catalogue};

use crate::command::{groupscope, json};
use crate::engine::random::{self, Temper};

/// The settings of a published Spring tutorial, on a database that has become slow.
const OVERRUNNING: &str = "
duration: 20m
topics: [{name: orders, partitions: 3, backlog: 6000}]
consumers: 6
consumer:
  processing: 1600ms
  static: true
  commit: after_batch
  config: {max.poll.records: 200, partition.assignment.strategy: cooperative-sticky}
";

fn search(yaml: &str) -> Result<Advice, NoAdvice> {
    let loaded = Scenario::load(yaml).unwrap();
    finish(advise(&Lab::new(&Threads::new(0), &drop), &loaded.scenario, &loaded.resolved, 0))
}

fn case(name: &str) -> Advice {
    search(&std::fs::read_to_string(format!("tests/data/cases/advice-{name}.yaml")).unwrap())
        .unwrap()
}

fn kinds(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|it| it.symptom.name()).collect()
}

fn names(suggestion: &Suggestion) -> Vec<&str> {
    suggestion.changes.iter().map(|it| it.name.as_str()).collect()
}

/// The current and the advised figures, from the scenario that comes with the suggestion and so
/// apart from the search's own bookkeeping.
fn replayed(suggestion: &Suggestion) -> [Figures; 2] {
    let report = groupscope::run(&suggestion.scenario.to_yaml()).unwrap();
    [0, 1].map(|index| report.variants[index].metrics)
}

#[test]
fn the_smallest_cure_comes_first() {
    let advice = search(OVERRUNNING).unwrap();
    let best = &advice.suggestions[0];
    assert_eq!(names(best), ["max.poll.records"]);
    assert!(["no-progress", "poll-limit"].iter().all(|it| kinds(&best.cures).contains(it)));
    assert!(kinds(&best.remaining).contains(&"idle-consumers") && !best.is_trade_off);
    let [current, advised] = replayed(best);
    assert!(current.refused_commits > 0 && current.duplicates > 0);
    assert_eq!((advised.refused_commits, advised.duplicates), (0, 0));
    assert!(advised.processed > 2 * current.processed);
}

#[test]
fn a_setting_that_a_deploy_brings_in_is_changed_there() {
    let advice = case("after-deploy");
    let best = &advice.suggestions[0];
    assert_eq!(names(best), ["max.poll.records"]);
    assert_eq!(best.changes[0].from.as_deref(), Some("500"));
    let [current, advised] = replayed(best);
    assert!(current.evictions > 0 && advised.evictions == 0);
    // The old processes keep their own, smaller batches.
    assert_eq!(best.scenario.compare[1].overrides.config.get("max.poll.records"), None);
}

#[test]
fn an_overload_is_ended_by_another_assignor_in_two_deploys() {
    let advice = case("balance");
    let best = &advice.suggestions[0];
    assert_eq!(names(best), ["partition.assignment.strategy"]);
    assert!(kinds(&best.cures).contains(&"overloaded-consumer"));
    assert!(matches!(best.steps[0], Step::BridgeAssignors { .. }));
    let [current, advised] = replayed(best);
    assert!(current.final_delay_ms > 60_000 && advised.final_delay_ms < 1_000);
}

#[test]
fn two_complaints_get_a_change_each() {
    let yaml = "{topics: [{name: t, partitions: 2, rate: 30}], consumers: 2,
        events: [{at: 40s, expand: {topic: t, partitions: 4}}]}";
    let best = &search(yaml).unwrap().suggestions[0];
    let mut changed = names(best);
    changed.sort();
    assert_eq!(changed, ["auto.offset.reset", "metadata.max.age.ms"]);
    let [current, advised] = replayed(best);
    assert!(current.skipped > 0 && advised.skipped == 0 && advised.peak_delay_ms < 10_000);
}

#[test]
fn a_healthy_group_is_offered_nothing() {
    let advice = case("healthy-group");
    assert!(advice.findings.is_empty() && advice.suggestions.is_empty());
    let said = text::advice::nothing_offered(&Catalogue::english(), &advice);
    assert!(said.unwrap().starts_with("Nothing is worth changing"));
}

#[test]
fn what_no_setting_cures_is_said_plainly() {
    let yaml = "{duration: 5m, topics: [{name: t, partitions: 4, rate: 300}], consumers: 2,
        consumer: {processing: 10ms}}";
    let advice = search(yaml).unwrap();
    assert!(kinds(&advice.findings) == ["capacity"] && advice.tried > 10);
    let said = text::advice::nothing_offered(&Catalogue::english(), &advice).unwrap();
    assert!(said.starts_with("No setting helps"));
}

#[test]
fn what_outlasts_the_poll_limit_gets_a_longer_one() {
    for name in ["one-slow-member", "poll-interval-untried"] {
        let advice = case(name);
        assert_eq!(names(&advice.suggestions[0]), ["max.poll.interval.ms"], "{name}");
        let [current, advised] = replayed(&advice.suggestions[0]);
        assert!(current.evictions > 0 && advised.evictions == 0, "{name}");
        assert!(name == "one-slow-member" || advised.final_delay_ms < 1_000);
    }
}

#[test]
fn no_option_hides_a_longer_delay() {
    let advice = case("sick-pod");
    assert!(kinds(&advice.findings).contains(&"slow-consumer"));
    // Small batches end the evictions, which had been moving work off the slow members.
    for suggestion in &advice.suggestions {
        assert!(suggestion.outcomes[0].peak_delay_ms < 2 * advice.current[0].peak_delay_ms);
    }

    let yaml = std::fs::read_to_string("tests/data/cases/advice-sick-pod.yaml").unwrap();
    let shorter = yaml.replace("70m", "25m").replace("40m", "15m");
    let insisting = search(&format!("{shorter}expect: {{evictions: 0}}")).unwrap();
    let best = &insisting.suggestions[0];
    assert!(best.holds == Some(true) && best.is_trade_off);
    assert!(
        best.costs.iter().any(|it| (it.trial, it.figure) == (Trial::Written, Figure::PeakDelayMs))
    );
}

#[test]
fn the_slowdown_lasts_long_enough_to_meet_a_full_batch() {
    let advice = case("slowdown-trial");
    assert!(advice.current[0].evictions >= 2);
    assert!(advice.current[Trial::Slowdown as usize].evictions >= 2);
}

#[test]
fn the_standard_trials_reveal_costs_and_do_not_outvote_the_scenario() {
    let advice = case("worsens-the-complaint");
    let (best, current) = (&advice.suggestions[0], advice.current[0]);
    assert!(best.outcomes[0].peak_delay_ms < current.peak_delay_ms);
    assert!(best.outcomes[0].paused_partition_ms <= current.paused_partition_ms);
    assert!(kinds(&best.remaining).iter().all(|it| kinds(&advice.findings).contains(it)));

    let crash =
        "{topics: [{name: t, partitions: 6, rate: 6}], consumers: 3, events: [{at: 9s, kill: c2}]}";
    let best = &search(crash).unwrap().suggestions[0];
    assert_eq!(names(best)[0], "session.timeout.ms");
    assert!(
        best.costs.iter().any(|it| (it.trial, it.figure) == (Trial::Slowdown, Figure::Evictions))
    );
}

#[test]
fn expect_decides_how_far_to_go_and_advice_passes_the_check() {
    let yaml =
        "{topics: [{name: t, partitions: 6, rate: 6}], consumers: 3, expect: {peak_delay_ms: 30s}}";
    let advice = search(yaml).unwrap();
    let best = &advice.suggestions[0];
    assert_eq!((advice.holds, best.holds), (Some(false), Some(true)));
    assert_eq!(names(best), ["session.timeout.ms"]);
    assert_eq!(best.changes[0].to.as_deref(), Some("20000"));
    let checked = groupscope(&["check", "-", "--json"], best.scenario.to_yaml()).stdout;
    let checked: serde_json::Value = serde_json::from_str(&checked).unwrap();
    assert_eq!([0, 1].map(|it| checked["variants"][it]["holds"] == true), [false, true]);
}

fn usual_snippet(suggestion: &Suggestion) -> String {
    let usual = text::snippet::Destination::all(&suggestion.clients, suggestion.release)[0];
    text::snippet::snippet(&Catalogue::english(), &suggestion.changes, usual)
}

#[test]
fn a_change_of_code_is_offered_where_it_is_the_cure() {
    let yaml = "{topics: [{name: t, partitions: 6, rate: 600}], consumers: 2, kafka: '3.9',
        consumer: {config: {partition.assignment.strategy: cooperative-sticky}},
        events: [{at: 31s, add: c3}]}";
    let advice = search(yaml).unwrap();
    let best = &advice.suggestions[0];
    assert_eq!(
        (names(best), kinds(&best.cures)),
        (vec!["commit_on_revoke"], vec!["repeats-on-hand-over"])
    );
    let snippet = usual_snippet(best);
    assert!(snippet.starts_with("# In the code") && best.steps == [Step::CommitOnRevoke]);
}

#[test]
fn under_kip_848_the_session_is_changed_on_the_brokers() {
    let yaml =
        "{topics: [{name: t, partitions: 6, rate: 6}], consumers: 3, expect: {peak_delay_ms: 30s},
        consumer: {config: {group.protocol: consumer}}, events: [{at: 31s, kill: c2}]}";
    let best = &search(yaml).unwrap().suggestions[0];
    assert_eq!(names(best), ["group.consumer.session.timeout.ms"]);
    assert!(replayed(best)[1].peak_delay_ms <= 30_000 && best.steps.contains(&Step::ChangeBrokers));
    let snippet = usual_snippet(best);
    assert!(snippet.lines().all(|line| line.starts_with("# On the brokers: ")));
    assert!(snippet.contains("group.consumer.min.session.timeout.ms=20000"));
}

#[test]
fn a_group_too_large_for_a_trial_is_told_which_and_why() {
    // Ten partitions, since it is the members that meet the limit.
    let yaml = std::fs::read_to_string("tests/data/cases/advice-2000-members.yaml").unwrap();
    let advice = search(&yaml.replace("partitions: 2000", "partitions: 10")).unwrap();
    assert_eq!(kinds(&advice.findings), ["idle-consumers"]);
    assert_eq!(advice.trials, [Trial::Written, Trial::Deploy, Trial::Crash, Trial::Slowdown]);
    let method = text::advice::method(&Catalogue::english(), &advice);
    assert!(method.contains("“Scale-out” could not") && method.contains("2,000 consumers"));
}

#[test]
fn the_command_gives_findings_and_suggestions_or_says_why_not() {
    let report = json(&["advise", "-", "--json"], OVERRUNNING);
    let best = &report["suggestions"][0];
    assert!(best["cures"].as_array().unwrap().contains(&"poll-limit".into()));
    for name in ["failures", "missed", "evictions", "refused_commits"] {
        assert_eq!(best["trials"]["deploy"][name], 0);
    }
    assert!(report["current"]["trials"]["crash"]["peak_delay_ms"].as_u64() > Some(45_000));
    let quick = json(&["advise", "-", "--json", "--findings-only"], OVERRUNNING);
    assert_eq!((&quick["findings"], quick.get("suggestions")), (&report["findings"], None));

    let unknown = groupscope(&["advise", "-", "--variant", "x"], OVERRUNNING);
    assert!(unknown.status == Some(2) && unknown.stderr.contains("no variant \"x\""));
    let nobody = "{topics: [{name: t, partitions: 1}], consumers: []}";
    assert_eq!(search(nobody).err(), Some(NoAdvice::NoConsumers));
}

#[test]
fn on_random_scenarios_what_is_said_to_be_cured_is_gone_and_nothing_grave_is_worse() {
    let cases = std::env::var("GROUPSCOPE_ADVICE_CASES").map_or(3, |it| it.parse().unwrap());
    let mut cures = 0;
    for seed in 0..cases {
        let advice = search(&random::scenario(seed, Temper::Wild)).unwrap();
        for suggestion in &advice.suggestions {
            let (old, new) = (advice.current[0], suggestion.outcomes[0]);
            assert!(new.fatal_errors <= old.fatal_errors + old.fatal_errors / 10, "seed {seed}");
            assert!(new.lost <= old.lost + old.lost / 10, "seed {seed}");
            let flags = ["advise", "-", "--json", "--findings-only", "--variant", "advised"];
            let left = json(&flags, suggestion.scenario.to_yaml());
            for kind in kinds(&suggestion.cures) {
                assert!(kinds(&advice.findings).contains(&kind), "seed {seed}");
                let mut left = left["findings"].as_array().unwrap().iter();
                assert!(left.all(|it| it["kind"] != kind), "seed {seed}: {kind}");
                cures += 1;
            }
        }
    }
    assert!(cures > 0);
}
