//! The sentence and the small chart above the timelines, and the exports that repeat them.

use groupscope::analysis::{self, Figures, Question, Target, why};
use groupscope::scenario::{MILLISECOND, SECOND};
use groupscope::text::{self, AnswerText, Catalogue};
use groupscope::trace::Span;
use groupscope::view::{EventPlace, Presentation, Run};

use crate::engine::random::{self, Temper};
use crate::figures::{run, shown};

const PAIR: &str = "
title: Two protocols
topics: [{name: orders, partitions: 12, rate: 120}]
consumers: 3
consumer: {on_assign: 500ms}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
";
const STORY: &str = "
duration: 10m
events:
  - {at: 20s, add: c4}
  - {at: 61s, kill: c2}
  - {at: 150s, stop: c1}
  - {at: 180s, expand: {topic: orders, partitions: 16}}
";

fn story() -> Run {
    run(&format!("{PAIR}{STORY}"))
}

fn told(answer: AnswerText) -> String {
    let rows = answer.names.iter().enumerate().map(|(row, name)| {
        let values = answer.columns.iter().map(|column| column.bars[row].value.as_str());
        format!("\n  {name}: {}", values.collect::<Vec<_>>().join(" | "))
    });
    format!("{}\n  {}{}", answer.sentence, answer.scope, rows.collect::<String>())
}

fn of_event(run: &Run, place: usize) -> String {
    let (words, event) = (Catalogue::english(), Some(EventPlace { variant: 0, place }));
    told(Presentation { event, ..shown(run, &words) }.answer())
}

fn of_each_event(run: &Run) -> String {
    (0..run.scenario.events.len()).map(|place| of_event(run, place) + "\n").collect()
}

#[test]
fn each_event_has_its_own_cost() {
    insta::assert_snapshot!(of_each_event(&story()));
}

#[test]
fn the_sentence_says_what_else_is_in_the_figures() {
    let events = "
duration: 150s
events:
  - {at: 20s, kill: c1}
  - {at: 30s, add: c4}
  - {at: 100s, kill: c1}
  - {at: 140s, kill: c2}
";
    insta::assert_snapshot!(of_each_event(&run(&format!("{PAIR}{events}"))));
}

#[test]
fn faults_and_deploys_are_told_by_their_own_harm() {
    let events = "
duration: 20m
events:
  - {at: 20s, deploy: {}}
  - {at: 5m, freeze: {consumer: c1, for: 60s}}
  - {at: 8m, freeze: {consumer: c1, for: 5s}}
  - {at: 10m, stall: {consumer: c2, for: 6m}}
";
    insta::assert_snapshot!(of_each_event(&run(&format!("{PAIR}{events}"))));
}

#[test]
fn a_selected_pause_speaks_of_the_event_behind_it() {
    let (run, words) = (story(), Catalogue::english());
    for (from_s, place) in [(20, 0), (90, 1)] {
        let mut seconds = (from_s..).map(|second| second * SECOND);
        let selection = seconds.find_map(|at_us| why::pause_at(&run.variants()[0], at_us));
        assert!(matches!(selection, Some(Target::Pause { .. })));
        let answer = Presentation { selection, ..shown(&run, &words) }.answer();
        assert_eq!(told(answer), of_event(&run, place));
    }
}

#[test]
fn a_range_is_counted_alike_in_the_chart_and_in_the_panels() {
    for seed in 0..25 {
        let run = run(&random::scenario(seed, Temper::Wild));
        let range = Span { from_us: run.duration_us() / 3, to_us: run.duration_us() / 4 * 3 };
        let answer = analysis::answer(run.variants(), Question::Range(range));
        for (toll, variant) in answer.costs.iter().zip(run.variants()) {
            let figures = Figures::within(&variant.trace, range);
            assert_eq!(
                (
                    toll.paused_us / MILLISECOND,
                    toll.peak_delay_us / MILLISECOND,
                    toll.duplicates.records
                ),
                (figures.paused_partition_ms, figures.peak_delay_ms, figures.duplicates),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_event_is_charged_with_more_than_happened_after_it() {
    let words = Catalogue::english();
    for seed in 0..25 {
        let run = run(&random::scenario(seed, Temper::Wild));
        for place in 0..run.scenario.events.len() {
            let event = EventPlace { variant: 0, place };
            let shown = Presentation { event: Some(event), ..shown(&run, &words) };
            assert!(!shown.answer().sentence.contains('{'));
            let Some(aftermath) = run.aftermath(event) else { continue };
            let Span { from_us, to_us } = aftermath.span;
            assert!((from_us..=to_us).contains(&aftermath.settled_us), "seed {seed}");
            let answer = analysis::answer(run.variants(), shown.question());
            for (toll, variant) in answer.costs.iter().zip(run.variants()) {
                let all = Figures::within(&variant.trace, aftermath.span);
                assert!(toll.paused_us / MILLISECOND <= all.paused_partition_ms, "seed {seed}");
                assert!(toll.peak_delay_us / MILLISECOND <= all.peak_delay_ms, "seed {seed}");
                assert!(toll.paused <= toll.partitions, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_deploy_is_not_charged_with_a_slow_start_up() {
    let group = "
topics: [{name: orders, partitions: 60, rate: 60}]
consumers: 6
consumer: {on_assign: 2s, config: {group.protocol: consumer}}
duration: 10m
";
    let paused_us = |begin: &str, at: &str| {
        let run = run(&format!("{group}begin: {begin}\nevents: [{{at: {at}, deploy: {{}}}}]"));
        let answer = analysis::answer(run.variants(), Question::Open);
        (answer.costs[0].paused_us, run.variants()[0].figures.paused_partition_ms * MILLISECOND)
    };
    let ((own_us, all_us), (settled_us, _)) =
        (paused_us("cold", "10s"), paused_us("settled", "10s"));
    assert!(own_us < all_us / 2 && own_us < 2 * settled_us, "{own_us} {all_us} {settled_us}");
}

#[test]
fn every_export_has_the_figures_of_the_marked_range() {
    let (run, words) = (story(), Catalogue::english());
    let range = Span { from_us: 15 * SECOND, to_us: 45 * SECOND };
    let shown = Presentation { range: Some(range), ..shown(&run, &words) };
    let (contents, within) = (shown.contents(), Figures::within(&run.variants()[0].trace, range));
    assert!(within.moved < run.variants()[0].figures.moved);

    let markdown = text::markdown(&words, &contents);
    assert!(markdown.starts_with("From 0:15 to 0:45, eager paused all 12 partitions"));
    assert!(markdown.contains(&format!("| Partitions moved | {} | 3 |", within.moved)));
    assert!(markdown.contains("\nFigures for 0:15 to 0:45\n"));

    let csv = text::csv(&contents);
    let eager = csv.lines().nth(1).unwrap();
    assert!(eager.starts_with(&format!("eager,1,{},", within.moved)));
    assert!(eager.ends_with(",Figures for 0:15 to 0:45"));

    let sheet = shown.sheet(&crate::charts::whole(&run.timeline));
    let texts = crate::charts::texts(&sheet.shapes);
    assert_eq!(texts[0], "Two protocols");
    assert!(texts.contains(&&*contents.caption));
    assert!(contents.panels[0].head.iter().all(|figure| texts.contains(&&*figure.value)));
}

#[test]
fn figures_that_are_zero_everywhere_fold_away() {
    let words = Catalogue::english();
    let head = |run: &Run| -> Vec<_> {
        shown(run, &words).panel(0).head.iter().map(|it| it.name).collect()
    };
    let joined = run(&format!("{PAIR}events: [{{at: 20s, add: c4}}]"));
    assert_eq!(head(&joined), ["peak_delay_ms", "paused_partition_ms", "moved"]);
    assert!(head(&story()).contains(&"duplicates"));

    let table = crate::command::groupscope(&["run", "-"], format!("{PAIR}{STORY}")).stdout;
    let zeros = table.lines().find(|line| line.starts_with("0 throughout: ")).unwrap();
    assert!(zeros.contains("lost") && !zeros.contains("duplicates"), "{table}");
    assert!(table.contains("Duplicates") && !table.contains("Lost"), "{table}");
}

#[test]
fn a_csv_file_with_chinese_names_tells_excel_its_encoding() {
    let words = Catalogue::english();
    let file = |yaml: &str| text::csv_file(&shown(&run(yaml), &words).contents());
    assert!(file(&PAIR.replace("name: eager", "name: 现状")).starts_with("\u{feff}variant,"));
    assert!(file(PAIR).starts_with("variant,"));
}
