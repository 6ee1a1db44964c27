//! Figures, the causes of pauses, and statuses.

use groupscope::analysis::{self, Figures, LaneId, Variant};
use groupscope::scenario::{MILLISECOND, SECOND, Scenario, TopicPartition};
use groupscope::sim;
use groupscope::text::{self, Catalogue};
use groupscope::trace::{Activity, CallbackKind, Exit, HoldingEnd, Lane, Recorder, Span, Trace};
use groupscope::view::{Cursor, Presentation, Run};

/// From a cold start, so that start-up is among what is drawn and told.
pub const OPENING: &str =
    concat!("begin: cold\n", include_str!("../../static/scenarios/scale-out-then-crash.yaml"));
pub const STORM: &str = include_str!("../../static/scenarios/poll-storm.yaml");

pub fn variants(yaml: &str) -> Vec<Variant> {
    let resolved = Scenario::load(yaml).unwrap().resolved;
    Variant::all(&resolved, sim::run(&resolved).unwrap())
}

pub fn run(yaml: &str) -> Run {
    let loaded = Scenario::load(yaml).unwrap();
    Run::of(&loaded.scenario, &loaded.resolved, loaded.notes, sim::run(&loaded.resolved).unwrap())
}

/// With nothing selected.
pub fn shown<'a>(run: &'a Run, words: &'a Catalogue) -> Presentation<'a> {
    Presentation::new(run, words, Cursor::default())
}

/// The causes of each pause of one lane, with the second in which the pause began.
pub fn story(variant: &Variant, index: u32) -> Vec<String> {
    let catalogue = Catalogue::english();
    let tell = |pause: analysis::Pause<'_>| {
        let causes =
            pause.parts.iter().map(|it| text::pause_cause(&catalogue, &variant.trace, it.cause));
        format!("{} {}", text::clock(pause.span.from_us, 0), causes.collect::<Vec<_>>().join(" > "))
    };
    variant.pauses(LaneId { group: 0, index }).iter().map(tell).collect()
}

#[test]
fn figures_of_a_trace_worked_out_by_hand() {
    let yaml = "{topics: [{name: t, partitions: 2}], consumers: 2}";
    let plan = &Scenario::load(yaml).unwrap().resolved.plans[0];
    let [t0, t1] = [0, 1].map(|number| TopicPartition { topic: 0, number });
    let mut recorder = Recorder::new(plan, 10 * SECOND);
    for consumer in [0, 1] {
        recorder.subscribe(0, consumer, 0, &[0]);
        recorder.activity(0, consumer, Activity::Polling);
    }
    recorder.hold(SECOND, 0, t0, 0);
    // t-1 waits from before the window until 0.6 ms past 12 s.
    recorder.hold(12 * SECOND + 600, 0, t1, 0);
    // c2 loads t-0 while the evicted c1 still works on it: no pause until c1 lets go.
    recorder.hold(20 * SECOND, 0, t0, 1);
    recorder.activity(
        20 * SECOND,
        1,
        Activity::Callback { kind: CallbackKind::Assigned, partitions: 1 },
    );
    recorder.activity(21 * SECOND, 0, Activity::Stalled);
    recorder.activity(25 * SECOND, 0, Activity::Down(Exit::Killed));
    recorder.release(25 * SECOND, 0, t0, 0, HoldingEnd::Exit(Exit::Killed));
    recorder.release(25 * SECOND, 0, t1, 0, HoldingEnd::Exit(Exit::Killed));
    recorder.activity(26 * SECOND + 600, 1, Activity::Polling);

    let figures = Figures::of(&recorder.finish(30 * SECOND));
    assert_eq!(figures.paused_partition_ms, 2000 + 1000 + 5000 + 1);
    assert_eq!((figures.longest_pause_ms, figures.moved, figures.open_pauses), (5000, 1, 1));
}

fn is_paused(trace: &Trace, lane: &Lane, at_us: u64) -> bool {
    let is_able = |consumer: u32| {
        let track = &trace.consumers[consumer as usize];
        let is_cut_off = track.cuts.iter().any(|cut| (cut.from_us..cut.to_us).contains(&at_us));
        let activity = track.activity_at(at_us).unwrap().1;
        matches!(activity, Activity::Polling | Activity::Batch { .. } | Activity::Stalled)
            && !is_cut_off
    };
    let mut holdings = lane.holdings.iter();
    lane.subscribed.iter().any(|span| (span.from_us..span.to_us).contains(&at_us))
        && !holdings
            .any(|it| (it.span.from_us..it.span.to_us).contains(&at_us) && is_able(it.consumer))
}

#[test]
fn pauses_agree_with_the_definition_applied_moment_by_moment() {
    for variant in [OPENING, STORM].into_iter().flat_map(variants) {
        let trace = &variant.trace;
        let mut paused_us = 0;
        for id in variant.lane_ids() {
            let pauses = variant.pauses(id);
            let edges_us = pauses.parts().iter().flat_map(|it| [it.span.from_us, it.span.to_us]);
            let around_edges = edges_us.flat_map(|at_us| [at_us.saturating_sub(1), at_us]);
            for at_us in (0..trace.duration_us).step_by(250_000).chain(around_edges) {
                assert_eq!(
                    pauses.at(at_us).is_some(),
                    is_paused(trace, variant.lane(id), at_us),
                    "{at_us}"
                );
            }
            let in_window = |at_us: u64| at_us.max(trace.window_start_us);
            paused_us += pauses
                .iter()
                .map(|it| in_window(it.span.to_us) - in_window(it.span.from_us))
                .sum::<u64>();
        }
        assert_eq!(variant.figures.paused_partition_ms, paused_us / MILLISECOND);
    }
}

#[test]
fn delay_and_evictions_show_an_outage_that_pauses_do_not() {
    let variant = &variants(
        "duration: 1h
topics: [{name: t, partitions: 4, rate: 40}]
consumers: [a, b, {name: other, config: {group.id: other}}]
events: [{at: 1m, stall: {consumer: [a, b], for: 2h}}]",
    )[0];
    let (figures, trace) = (variant.figures, &variant.trace);
    assert_eq!((figures.paused_partition_ms, figures.evictions), (0, 2));
    assert_eq!(figures.peak_delay_ms, figures.final_delay_ms);
    assert!(figures.peak_delay_ms.abs_diff(59 * 60_000) < 200);

    let other = Figures::of_groups(trace, &trace.groups[1..]);
    assert!(other.evictions == 0 && other.peak_delay_ms < 1_000);
    let early = Figures::within(trace, Span { from_us: 0, to_us: 180 * SECOND });
    assert!(early.evictions == 0 && early.peak_delay_ms.abs_diff(120_000) < 200);
}

#[test]
fn what_is_not_known_or_not_over_is_shown_as_such() {
    use analysis::Figure::{Duplicates, Lost};
    let mut figures = Figures::default();
    (figures.duplicates, figures.pending_repeats) = (7, 1);
    figures.set(Lost, None);
    let shown = |figure| groupscope::text::figure(&Catalogue::english(), &figures, figure).value;
    assert_eq!([shown(Duplicates), shown(Lost)], ["≥ 7", "unknown"]);

    let json = serde_json::to_value(figures).unwrap();
    assert!(json["lost"].is_null() && json["skipped"] == 0);
    assert_eq!(serde_json::from_value::<Figures>(json).unwrap(), figures);
}

#[test]
fn json_has_the_figures_under_their_documented_names() {
    assert!(serde_json::json!(variants(OPENING)[0].figures).get("restarts").is_none());
    let figures = variants("{topics: {name: t, partitions: 1}, pods: {replicas: 1}}")[0].figures;
    let json = serde_json::to_value(figures).unwrap();
    assert_eq!(json.as_object().unwrap().len(), analysis::Figure::ALL.len());
    for (name, amount) in figures.named() {
        assert_eq!(json[name], amount);
        assert!(include_str!("../../docs/figures.md").contains(&format!("| `{name}` |")), "{name}");
    }
}

#[test]
fn a_crash_is_unnoticed_then_rebalanced_then_loaded() {
    assert_eq!(
        story(&variants(OPENING)[0], 3)[2],
        "1:01 c2 is dead, not yet noticed > no owner > c1 in assign callback"
    );
}

#[test]
fn each_kind_of_vacancy_has_its_cause() {
    let variant = &variants(
        "
begin: cold
topics: [{name: t, partitions: 2}]
consumer: {config: {metadata.max.age.ms: 60000}}
consumers: 2
events:
  - {at: 20s, stop: c2}
  - {at: 30s, expand: {topic: t, partitions: 3}}
  - {at: 100s, stop: c1}
  - {at: 110s, start: c2}",
    )[0];
    assert_eq!(story(variant, 1)[..2], ["0:00 starting up", "0:20 c2 left"]);
    let new_partition = story(variant, 2);
    assert_eq!(new_partition[0], "0:30 waiting for a metadata refresh > no owner");
    assert!(new_partition[1].ends_with("no consumer is running > no owner"), "{new_partition:?}");
}

#[test]
fn statuses_follow_the_playhead() {
    let (variant, catalogue) = (&variants(OPENING)[0], Catalogue::english());
    let at = |second: u64| -> Vec<String> {
        let statuses = analysis::consumer_status(variant, second * SECOND);
        statuses.iter().map(|status| text::status(&catalogue, status)).collect()
    };
    assert_eq!(at(2), ["joining", "joining", "joining", "not started yet"]);
    assert_eq!(at(20).iter().filter(|it| *it == "leader · consuming 4 partitions").count(), 1);
    assert!(at(70)[1].contains("dead; session ends in 3"), "{:?}", at(70));
    assert_eq!(at(150)[1], "dead");
    assert!(at(150)[3].ends_with("consuming 4 partitions"));
}

#[test]
fn the_page_opens_where_every_variant_is_calm() {
    assert_eq!(analysis::opening_playhead_us(&variants(OPENING)), 20 * SECOND);
    let early_crash = variants(&OPENING.replace("at: 31s, add: c4", "at: 15s, kill: c1"));
    let at_us = analysis::opening_playhead_us(&early_crash);
    assert!(at_us > 60 * SECOND);
    for variant in &early_crash {
        assert!(variant.lane_ids().all(|lane| variant.pauses(lane).at(at_us).is_none()));
    }
}

#[test]
fn quantities_read_naturally() {
    let catalogue = Catalogue::english();
    for (length_us, expected) in [
        (0, "0 s"),
        (50, "50 µs"),
        (4_000, "4 ms"),
        (999_600, "1 s"),
        (6_840_000, "6.8 s"),
        (45_400_000, "45 s"),
        (299_700_000, "5 min"),
        (450 * SECOND, "7 min 30 s"),
        (3_599_700_000, "1 h"),
        (7_500 * SECOND, "2 h 5 min"),
        (4_000_000 * SECOND, "1,111 h"),
    ] {
        assert_eq!(text::duration(&catalogue, length_us), expected);
    }
    assert_eq!(text::summed_duration(&catalogue, 432_000 * SECOND), "432,000 partition-seconds");
    assert_eq!(
        [0, 250, 1_200_500, 200_000_000].map(text::rate),
        ["0", "0.25", "1,200.5", "200,000"]
    );
    assert_eq!(text::number(1_002_030), "1,002,030");
    assert_eq!(
        [text::clock(65_290_000, 1), text::clock(7_200_001_000, 3)],
        ["1:05.2", "2:00:00.001"]
    );
}
