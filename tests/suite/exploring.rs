//! What the page asks for while somebody explores a timeline.

use groupscope::analysis::{self, Figures, LaneId, Moments, Target};
use groupscope::chart::{PanelView, Point, RowWindow, Rows, Shape, Timeline, Viewport};
use groupscope::scenario::{SECOND, TopicPartition};
use groupscope::text::{self, Catalogue};
use groupscope::trace::Span;

use crate::charts::{texts, whole};
use crate::engine::random::{self, Temper};
use crate::figures::{OPENING, run, shown, variants};

const ORDERS_3: LaneId = LaneId { group: 0, index: 3 };

fn span(from: u64, to: u64) -> Span {
    Span { from_us: from * SECOND, to_us: to * SECOND }
}

fn wild(seed: u64) -> Vec<analysis::Variant> {
    variants(&random::scenario(seed, Temper::Wild))
}

#[test]
fn the_figures_of_two_ranges_add_up_to_those_of_the_run() {
    for (seed, variant) in (0..40).flat_map(|seed| wild(seed).into_iter().map(move |it| (seed, it)))
    {
        let (trace, whole) = (&variant.trace, variant.figures);
        let split = |from_us: u64| {
            let middle_us = from_us.midpoint(trace.duration_us) / SECOND * SECOND;
            [(from_us, middle_us), (middle_us, trace.duration_us)]
                .map(|(from_us, to_us)| Figures::within(trace, Span { from_us, to_us }))
        };
        let [early, late] = split(trace.window_start_us);
        assert_eq!(
            (early.rebalances + late.rebalances, early.moved + late.moved),
            (whole.rebalances, whole.moved)
        );
        assert!(
            whole.paused_partition_ms - early.paused_partition_ms - late.paused_partition_ms <= 1
        );
        let [early, late] = split(0);
        let records = |it: Figures| [it.produced, it.duplicates, it.lost, it.skipped];
        let sums: Vec<u64> =
            records(early).into_iter().zip(records(late)).map(|(a, b)| a + b).collect();
        assert_eq!(sums, records(whole), "seed {seed}");
    }
}

#[test]
fn whatever_can_be_hit_has_a_tooltip_and_an_outline() {
    let catalogue = Catalogue::english();
    for seed in 0..40 {
        let run = run(&random::scenario(seed, Temper::Wild));
        let (timeline, variant) = (&run.timeline, &run.variants()[0]);
        let rows = if seed % 3 == 0 { Rows::Consumers } else { Rows::Partitions };
        let graph_of = (seed % 2 == 0).then_some(TopicPartition { topic: 0, number: 0 });
        let view = PanelView { rows, graph_of, ..whole(timeline) };
        assert!(!shown(&run, &catalogue).sheet(&view).shapes.is_empty());
        let panel = timeline.panel(0, &view, &catalogue);
        for step in 0..150 {
            let point =
                Point { x: (step * 37 % 800) as f32, y: (step * 13) as f32 % panel.height_px };
            let Some(target) = panel.hit(point) else { continue };
            let tooltip = text::tooltip(&catalogue, variant, target, panel.scale.at_us(point.x));
            assert!(tooltip.title.contains(" · "), "seed {seed}: {tooltip:?}");
            assert_eq!(panel.outline(variant, target).len(), 2, "seed {seed}: {target:?}");
        }
    }
}

#[test]
fn a_pause_is_told_and_outlined_whole_from_any_moment_in_it() {
    let (timeline, catalogue) = (Timeline::new(variants(OPENING)), Catalogue::english());
    let (variant, target) =
        (&timeline.variants()[0], Target::Pause { lane: ORDERS_3, at_us: 80 * SECOND });
    let tooltip = text::tooltip(&catalogue, variant, target, 0);
    assert!(tooltip.title.starts_with("orders-3 · paused for 5"), "{tooltip:?}");
    assert!(
        tooltip.lines[0].starts_with("1:01.000 to 1:5") && tooltip.lines[3].starts_with("8 s: c"),
        "{tooltip:?}"
    );

    let panel = timeline.panel(0, &whole(&timeline), &catalogue);
    let Shape::Outline { rect, .. } = panel.outline(variant, target)[0] else { panic!("no frame") };
    let pause = analysis::span_of(variant, target).unwrap();
    assert!((rect.x - panel.scale.x_px(pause.from_us)).abs() < 1.0);
    assert!((rect.right() - panel.scale.x_px(pause.to_us)).abs() < 1.0);
    assert_eq!(
        panel.outline(variant, Target::Pause { lane: LaneId { group: 7, index: 0 }, at_us: 0 }),
        []
    );
}

#[test]
fn lanes_by_consumer_count_partitions() {
    let timeline = Timeline::new(variants(OPENING));
    let view = PanelView { rows: Rows::Consumers, ..whole(&timeline) };
    let panel = timeline.panel(1, &view, &Catalogue::english());
    let count =
        |label: &str| texts(&panel.shapes).iter().filter(|it| it.starts_with(label)).count();
    assert_eq!(
        [count("4 partitions"), count("3 partitions"), count("dead"), count("orders")],
        [6, 4, 1, 0]
    );
}

#[test]
fn an_overview_opens_at_single_lanes() {
    let timeline = Timeline::new(variants("{topics: [{name: t, partitions: 500}], consumers: 3}"));
    let catalogue = Catalogue::english();
    let overview = timeline.panel(0, &whole(&timeline), &catalogue);
    assert!(matches!(
        overview.hit(Point { x: 400.0, y: 60.0 }),
        Some(Target::Band { count: 13, .. })
    ));
    assert_eq!(timeline.window(&whole(&timeline)), None);

    let view = PanelView { first_row: Some(9000), ..whole(&timeline) };
    assert_eq!(timeline.window(&view), Some(RowWindow { first: 476, count: 24, total: 500 }));
    assert!(texts(&timeline.panel(0, &view, &catalogue).shapes).contains(&"t-499"));
}

#[test]
fn a_dead_owners_partition_lags_at_its_rate() {
    let variant = &variants(OPENING)[0];
    let lag = |second| analysis::partition_lag(variant, ORDERS_3, second * SECOND).unwrap();
    assert_eq!(lag(100) - lag(70), 300);
}

#[test]
fn playback_hurries_only_where_nothing_changes() {
    let moments = Moments::of(&variants(OPENING));
    assert_eq!(moments.quiet_until(20 * SECOND), Some(29 * SECOND));
    assert_eq!([30, 31, 62].map(|second| moments.quiet_until(second * SECOND)), [None; 3]);
    assert!(moments.quiet_until(70 * SECOND).is_some_and(|until_us| until_us > 100 * SECOND));
    assert_eq!(
        (moments.previous(62 * SECOND), moments.next(150 * SECOND)),
        (Some(61 * SECOND), None)
    );
}

#[test]
fn the_table_tells_a_lane_without_gaps() {
    let variant = &variants(OPENING)[0];
    let view = Viewport::around(span(70, 140), 150 * SECOND).span();
    let mut rows = text::lane_rows(&Catalogue::english(), variant, ORDERS_3, view);
    assert!(rows.pop().unwrap().what.contains("records processed again by c"));
    assert!(rows.windows(2).all(|pair| pair[0].to == pair[1].from));
    assert_eq!(
        [&rows[0].what, &rows[1].what],
        ["held by c2", "paused: c2 is dead, not yet noticed"]
    );
}
