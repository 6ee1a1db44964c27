//! Whole incidents, each with what really happened in its `expected.json`.

use std::process::Command;

use serde_json::Value;

use groupscope::analysis::{self, Figure, Target, why};
use groupscope::chart::{self, PanelView, Theme, Viewport};
use groupscope::logs::Incident;
use groupscope::text::{self, Catalogue};
use groupscope::view::{Action, Cursor, Presentation, Run, Shared, State};

use super::{data, files_in, paths_in, read};

pub fn sample(name: &str) -> Incident {
    read(&files_in(&data("samples").join(name))).unwrap()
}

/// Puts all of it into words and pictures, as the page may, and returns the report.
pub fn show_everything(incident: &Incident) -> String {
    thread_local!(static WORDS: Catalogue = Catalogue::english());
    WORDS.with(|words| {
        let run = Run::of_logs(Shared::new(incident.clone()));
        let (variant, shown) =
            (&run.variants()[0], Presentation::new(&run, words, Cursor::default()));
        let pauses = variant.lane_ids().flat_map(|lane| {
            variant
                .pauses(lane)
                .iter()
                .map(move |it| Target::Pause { lane, at_us: it.span.from_us })
        });
        let rounds = (0..variant.trace.groups[0].rebalances.len() as u32)
            .map(|index| Target::Rebalance { group: 0, index });
        for target in pauses.chain(rounds) {
            why::explain(variant, target).map(|it| text::why(words, variant, &it));
            text::tooltip(words, variant, target, 0);
            incident.cited(variant, target, 0);
        }
        analysis::log(&variant.trace)
            .iter()
            .for_each(|it| _ = text::log_line(words, &variant.trace, it.topic));
        analysis::diagnose(variant).iter().for_each(|it| _ = text::finding(words, it));
        let picture = shown.sheet(&PanelView::new(Viewport::whole(run.duration_us()), 960.0));
        text::logs::html(words, incident, &shown.story(), &chart::svg(&picture, Theme::Light, ""))
    })
}

#[test]
fn the_command_agrees_with_what_happened() {
    for folder in paths_in(&data("samples")) {
        let expected: Value =
            serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
        let files = files_in(&folder).into_iter().map(|it| folder.join(it.0));
        let output = Command::new(env!("CARGO_BIN_EXE_groupscope"))
            .args(["logs", "--json", "--group", expected["group"].as_str().unwrap()])
            .args(files)
            .output()
            .unwrap();
        let told: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{folder:?} {output:?}"));
        let list = |of: &Value, key: &str| of[key].as_array().unwrap().clone();
        let ms = |of: &Value, key: &str| of[key].as_i64().unwrap();
        let is_process = |told: &Value, real: &Value| {
            real["process"]
                .as_str()
                .is_none_or(|it| told["consumer"].as_str().is_some_and(|name| name.starts_with(it)))
        };
        assert_eq!(told["group"], expected["group"]);
        let is_same = |told: &Value, real: &Value, end| {
            told["partition"] == real["partition"]
                && is_process(told, real)
                && (ms(told, end) - ms(real, "at_ms")).abs() <= 1000
        };
        for (key, end) in [("gained", "from_ms"), ("gave_up", "to_ms")] {
            for real in list(&expected, key) {
                assert!(
                    list(&told, "ownership").iter().any(|it| is_same(it, &real, end)),
                    "{folder:?} {key} {real}"
                );
            }
        }
        for held in list(&told, "ownership") {
            assert!(
                list(&expected, "gained").iter().any(|it| is_same(&held, it, "from_ms")),
                "{folder:?} invents {held}"
            );
        }
        for real in list(&expected, "causes") {
            let is_it = |it: &Value| {
                it["cause"] == real["cause"]
                    && is_process(it, &real)
                    && (ms(&real, "from_ms")..=ms(&real, "to_ms")).contains(&ms(it, "at_ms"))
            };
            assert!(
                list(&told, "causes").iter().any(is_it),
                "{folder:?} {real} in {}",
                told["causes"]
            );
        }
    }
}

#[test]
fn what_logs_cannot_tell_is_unknown_and_every_cause_has_lines() {
    for folder in paths_in(&data("samples")) {
        let incident = read(&files_in(&folder)).unwrap();
        let figures = incident.variant().figures;
        assert_eq!(
            [Figure::PeakLag, Figure::Duplicates, Figure::PeakDelayMs].map(|it| figures.get(it)),
            [None; 3]
        );
        assert!(figures.is_lower_bound(Figure::PausedPartitionMs), "{folder:?}");
        assert!(incident.causes.iter().all(|it| !it.lines.is_empty()), "{folder:?}");
    }
}

#[test]
fn the_replay_of_a_poll_timeout_is_evicted_by_the_rules_and_names_nothing_real() {
    let replay = sample("spring-poll-timeout-kubectl").replay.unwrap();
    let yaml = replay.scenario.to_yaml();
    assert!(groupscope::run(&yaml).unwrap().variants[0].metrics.evictions > 0, "{yaml}");
    for absent in ["billing-a", "billing-b", "localhost", "127.0.0.1", "stall", "freeze"] {
        assert!(!yaml.contains(absent), "{absent} in {yaml}");
    }
}

#[test]
fn logs_on_the_screen_leave_the_link_as_it_was() {
    let mut state = State::opening("");
    let request = state.request.clone().unwrap();
    let (resolved, notes) = request.scenario.resolve().unwrap();
    let run =
        Run::of(&request.scenario, &resolved, notes, groupscope::sim::run(&resolved).unwrap());
    state.apply(Action::Finished(request, Ok(Shared::new(run))));
    let link = state.link().unwrap();
    state.apply(Action::ShowLogs(Some(Shared::new(sample("java-crash-with-broker")))));
    assert!(state.run.as_ref().unwrap().only_logs().is_some());
    assert_eq!(State::link(&state).unwrap(), link);
    state.apply(Action::ShowLogs(None));
    assert!(state.run.as_ref().unwrap().incident.is_none());
}
