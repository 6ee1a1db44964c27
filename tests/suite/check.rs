//! `groupscope check`, run as a build would.

use serde_json::Value;

use crate::command::{groupscope, json};

const CALM: &str = "topics: [{name: orders, partitions: 6, rate: 60}]\nconsumers: 3\n";

fn check(yaml: &str, seeds: &str) -> (Option<i32>, Value) {
    let outcome = groupscope(&["check", "-", "--json", "--seeds", seeds], yaml);
    (outcome.status, serde_json::from_str(&outcome.stdout).expect(&outcome.stderr))
}

/// The figure in the run that a bound's link opens.
fn replayed(bound: &Value, variant: usize) -> Value {
    let report = json(&["run", bound["link"].as_str().unwrap(), "--json"], "");
    report["variants"][variant]["metrics"][bound["figure"].as_str().unwrap()].clone()
}

#[test]
fn a_scenario_without_events_must_survive_a_deploy_and_a_crash() {
    let yaml = format!(
        "{CALM}expect: {{peak_delay_ms: 35s, lost: 0}}
compare: [{{name: today}}, {{name: quick, config: {{session.timeout.ms: 10s}}}}]"
    );
    let (status, report) = check(&yaml, "4");
    assert_eq!((status, &report["holds"]), (Some(3), &false.into()));
    assert_eq!([0, 1].map(|it| report["variants"][it]["holds"] == true), [false, true]);
    let delay = &report["variants"][0]["bounds"][0];
    assert!(delay["trial"] == "crash" && delay["broken_runs"] == 4 && delay["runs"] == 12);
    assert!(delay["bound"] == 35_000 && delay["worst"].as_u64() > Some(42_000), "{delay}");
    assert_eq!(delay["cause"]["kind"], "waits-for-departed");
    assert_eq!(replayed(delay, 0), delay["worst"]);

    let kept = groupscope(&["check", "-"], yaml.replace("35s", "60s"));
    assert!(kept.status == Some(0) && kept.stdout.contains("All 4 bounds hold."));
    assert!(kept.stdout.contains("20 seeds") && kept.stderr.is_empty());
}

#[test]
fn the_worst_seed_decides_and_a_bound_holds_at_its_value() {
    let yaml = |bound: u64| {
        format!(
            "{CALM}seed: 7\nevents: [{{at: 31s, kill: c2}}]
compare: [{{name: a}}, {{name: b, on_assign: 1s, expect: {{peak_delay_ms: {bound}}}}}]"
        )
    };
    let delay = |seed: u32| {
        let report = json(&["run", "-", "--json", "--seed", &seed.to_string()], yaml(0));
        report["variants"][1]["metrics"]["peak_delay_ms"].as_u64().unwrap()
    };
    let worst = (7..12).map(delay).max().unwrap();
    assert_eq!(check(&yaml(worst), "5").0, Some(0));

    let (status, report) = check(&yaml(worst - 1), "5");
    let bound = &report["variants"][1]["bounds"][0];
    assert!(status == Some(3) && bound["broken_runs"] == 1 && bound["runs"] == 5, "{bound}");
    assert!(bound["link"].as_str().unwrap().ends_with("variant=1"));
    assert_eq!(replayed(bound, 1), worst);
    // Rounded, the two would look the same.
    let told = groupscope(&["check", "-", "--seeds", "5"], yaml(worst - 1)).stdout;
    assert!(told.contains(" ms against a bound of ") && told.contains("“a” promises nothing"));
}

#[test]
fn each_bound_gets_its_own_cause() {
    let yaml = "
duration: 8m
topics: [{name: t, partitions: 4, rate: 40}]
consumers: 4
events: [{at: 20s, cut: {consumer: c1, for: 50s}}, {at: 2m, stall: {consumer: c2, for: 4m}}]
expect: {peak_delay_ms: 1m, evictions: 0}";
    let bounds = &check(yaml, "2").1["variants"][0]["bounds"];
    let cause = |place: usize| bounds[place]["cause"]["consumer"].as_str();
    assert_eq!([cause(0), cause(1)], [Some("c2"), Some("c1")], "{bounds}");
}

#[test]
fn markdown_names_the_bound_its_cause_and_its_run_and_keeps_names_as_text() {
    let yaml = format!(
        "{CALM}title: <b>x</b>\nexpect: {{peak_delay_ms: 35s, lost: 0}}\ncompare: [{{name: '[a|b](c)'}}]"
    );
    let flags = ["check", "-", "--markdown", "--seeds", "2", "--base", "https://example.org/gs/"];
    let outcome = groupscope(&flags, yaml);
    assert_eq!(outcome.status, Some(3));
    for part in [
        "### ❌ \\<b\\>x\\</b\\>: 1 of 2 bounds is broken\n",
        "\n| \\[a\\|b\\](c) | `peak_delay_ms` | 35 s | ",
        "| `lost` | 0 | 0 | ✅ holds |\n",
        " in a crash with seed ",
        " Cause: ",
        "[Open this run](<https://example.org/gs/#s=",
    ] {
        assert!(outcome.stdout.contains(part), "{part}\n{}", outcome.stdout);
    }
}

#[test]
fn what_cannot_be_checked_is_bad_input() {
    for (rest, phrase) in
        [("", "no expect"), ("expect: {}", "no expect"), ("expect: {delay: 1s}", "expect.delay")]
    {
        let outcome = groupscope(&["check", "-"], format!("{CALM}{rest}"));
        assert!(outcome.status == Some(2) && outcome.stderr.contains(phrase), "{}", outcome.stderr);
    }
}

#[test]
fn a_bound_on_pods_is_not_said_to_hold_where_there_are_none() {
    let yaml = "{topics: [{name: o, partitions: 4}], consumers: 2, expect: {peak_pods: 1}}";
    let output = groupscope(&["check", "-"], yaml);
    assert_eq!(output.status, Some(2));
    assert!(output.stderr.contains("Only pods have this figure"));
}
