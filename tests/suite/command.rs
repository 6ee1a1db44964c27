//! The `groupscope` command, run as a user would.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const OPENING: &str = "static/scenarios/scale-out-then-crash.yaml";

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_groupscope"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    // A command that refuses its input need not read it all.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Outcome { status: output.status.code(), stdout, stderr }
}

pub fn groupscope(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(start(arguments), input.as_ref())
}

pub fn json(arguments: &[&str], input: impl AsRef<[u8]>) -> Value {
    let outcome = groupscope(arguments, input);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn the_table_has_a_column_for_each_variant() {
    let table = groupscope(&["run", OPENING], "").stdout;
    let row = |title: &str| table.lines().find(|line| line.starts_with(title)).unwrap();
    assert!(table.starts_with("Scale out, then a crash\n"));
    assert!(row("A run of").contains("eager") && row("A run of").contains("cooperative"));
    assert!(row("Produced").split_whitespace().skip(1).all(|cell| cell == "18,000"));
}

#[test]
fn json_has_the_librarys_figures_and_ownership_on_request() {
    let report = groupscope::run(&std::fs::read_to_string(OPENING).unwrap()).unwrap();
    let plain = json(&["run", OPENING, "--json"], "");
    assert_eq!((&plain["version"], &plain["duration_ms"]), (&1.into(), &150_000.into()));
    assert_eq!(plain["variants"][1]["name"], "cooperative");
    assert_eq!(plain["variants"][1]["metrics"], serde_json::json!(report.variants[1].metrics));
    assert_eq!(plain["variants"][1].get("ownership"), None);

    let traced = json(&["run", OPENING, "--json", "--trace"], "");
    let holdings = traced["variants"][0]["ownership"].as_array().unwrap();
    let ending_at = |to_ms: u64| holdings.iter().filter(move |it| it["to_ms"] == to_ms);
    assert_eq!(ending_at(150_000).count(), 12);
    assert!(ending_at(61_000).map(|it| &it["consumer"]).eq(["c2"; 3].iter()));
}

#[test]
fn the_seed_flag_does_what_the_seed_key_does() {
    let text =
        "topics: [{name: t, partitions: 9}]\nconsumers: 9\nconsumer: {config: {client.id: a}}";
    let run = ["run", "-", "--json", "--trace"];
    let flagged = json(&[&run[..], &["--seed", "7"]].concat(), text);
    assert_eq!(flagged, json(&run, format!("seed: 7\n{text}")));
    assert_ne!(flagged, json(&run, text));
}

#[test]
fn a_link_or_utf_16_runs_like_the_file() {
    let expected = json(&["run", OPENING, "--json"], "");
    let link = groupscope(&["link", OPENING], "").stdout;
    assert!(link.starts_with("http://127.0.0.1:8080/#s=2."));
    assert_eq!(json(&["run", link.trim(), "--json"], ""), expected);
    assert_eq!(json(&["run", "-", "--json"], &link), expected);

    let text = format!("\u{feff}{}", std::fs::read_to_string(OPENING).unwrap());
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(json(&["run", "-", "--json"], wide), expected);
}

#[test]
fn a_link_moves_to_another_base_with_its_view() {
    let link = groupscope(&["link", OPENING], "").stdout.replace('\n', "&t=5s");
    let moved = groupscope(&["link", &link, "--base", "https://example.org/g/#old"], "").stdout;
    assert_eq!(moved.trim(), link.replace("http://127.0.0.1:8080/", "https://example.org/g/"));
}

#[test]
fn bad_input_is_status_2_and_a_message() {
    let cases: [(&[&str], &[u8], &str); 7] = [
        (&["run", "no-such.yaml"], b"", "no-such.yaml: This cannot be read"),
        (&["run", "static"], b"", "static: This cannot be read"),
        (&["run", "-"], b"topic: 1", "topic (line 1, column 1)"),
        (
            &["link", "-"],
            b"title: \xe9\ntopics: {name: t, partitions: 1}\nconsumers: 1",
            "not readable as UTF-8",
        ),
        (&["run", "-"], &vec![b' '; 3 << 20], "1 MB"),
        (&["run", "http://127.0.0.1/#s=1.AAAA"], b"", "damaged"),
        (&["run", OPENING, "--trace"], b"", "--json"),
    ];
    for (arguments, input, phrase) in cases {
        let outcome = groupscope(arguments, input);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{arguments:?}");
        assert!(outcome.stderr.contains(phrase), "{}", outcome.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start(&["run", "-", "--json"]);
    drop(child.stdout.take());
    let outcome = finish(child, &std::fs::read(OPENING).unwrap());
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
}

#[test]
fn ranges_are_refused_in_the_forms_that_cannot_show_them() {
    for form in ["--csv", "--markdown"] {
        let outcome = groupscope(&["run", OPENING, "--seeds", "3", form], "");
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.stderr.contains("--seeds") && outcome.stderr.contains(form));
    }
}
