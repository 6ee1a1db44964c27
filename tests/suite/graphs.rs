//! The graph under the lanes: its curve, its scale, and the line of a promise.

use groupscope::analysis::Target;
use groupscope::chart::{Graph, Panel, PanelView, Point, Role, Shape, Timeline, Viewport};
use groupscope::scenario::{MILLISECOND, SECOND};
use groupscope::text::{self, Catalogue};
use groupscope::trace::Span;
use groupscope::view::Presentation;

use crate::charts::{texts, whole};
use crate::engine::random::{self, Temper};
use crate::figures::{run, shown, variants};

const CRASH: &str = "
duration: 2m
topics: [{name: orders, partitions: 4, rate: 40}]
consumers: 2
events: [{at: 30s, kill: c2}]
compare: [{name: patient}, {name: hasty, config: {session.timeout.ms: 10000}}]
";

/// The first group's curve, and the heights of the top and the bottom of its row.
fn curve(panel: &Panel) -> (&[Point], f32, f32) {
    let curve = panel.shapes.windows(2).find_map(|pair| match pair {
        [Shape::Line { points: top, .. }, Shape::Polygon { points, fill: Role::Lag }] => {
            Some((&points[..points.len() - 2], top[0].y - 0.5, points[points.len() - 1].y))
        }
        _ => None,
    });
    curve.unwrap()
}

fn promise_y(panel: &Panel) -> Option<f32> {
    panel.shapes.iter().find_map(|shape| match shape {
        Shape::Line { points, stroke } if stroke.dashed && stroke.colour == Role::Ink => {
            Some(points[0].y)
        }
        _ => None,
    })
}

#[test]
fn the_curve_is_the_age_of_the_oldest_record_on_any_partition() {
    let catalogue = Catalogue::english();
    for seed in 0..30 {
        let timeline = Timeline::new(variants(&random::scenario(seed, Temper::Wild)));
        let (variant, end_us) = (&timeline.variants()[0], timeline.duration_us());
        let top_us = (variant.figures.peak_delay_ms * MILLISECOND).max(1);
        for step in 0..25 {
            // A panel's first point is the curve's exact value at the left edge.
            let from_us = end_us * step / 25 + 777;
            let viewport = Viewport::new(Span { from_us, to_us: from_us + SECOND / 100 }, end_us);
            let panel = timeline.panel(0, &PanelView::new(viewport, 400.0), &catalogue);
            let (points, top_y, bottom_y) = curve(&panel);
            let lanes = variant.trace.groups[0].lanes.iter();
            let age_us = lanes.map(|it| it.waits.age_at(from_us)).max().unwrap_or(0).min(top_us);
            let drawn_us = (bottom_y - points[0].y) / (bottom_y - top_y) * top_us as f32;
            let miss_us = (drawn_us - age_us as f32).abs();
            assert!(miss_us <= 5.0 + top_us as f32 / 1e4, "seed {seed}: {drawn_us} at {from_us}");
        }
    }
}

#[test]
fn the_scale_ends_at_the_highest_peak_and_a_lower_one_is_marked() {
    let (run, catalogue) = (run(CRASH), Catalogue::english());
    let timeline = &run.timeline;
    for (graph, name) in [(Graph::Delay, "peak_delay_ms"), (Graph::Lag, "peak_lag")] {
        let peak = |index| {
            let figures = Presentation { graph, ..shown(&run, &catalogue) }.panel(index).head;
            figures.into_iter().find(|it| it.name == name).unwrap()
        };
        for index in 0..2 {
            let panel = timeline.panel(index, &PanelView { graph, ..whole(timeline) }, &catalogue);
            let (labels, own) = (texts(&panel.shapes), format!("peak {}", peak(index).value));
            assert!(labels.contains(&&*peak(0).value));
            assert_eq!(labels.contains(&&*own), index == 1, "{labels:?}");
            let (points, top_y, bottom_y) = curve(&panel);
            let highest = points.iter().map(|it| bottom_y - it.y).fold(0.0, f32::max);
            let share = peak(index).amount as f32 / peak(0).amount as f32;
            assert!((highest / (bottom_y - top_y) - share).abs() < 0.02, "{graph:?} of {index}");
        }
    }
}

#[test]
fn a_start_up_that_passes_the_scale_says_how_far() {
    let text = "version: 1\ntopics: [{name: t, partitions: 2, rate: 10}]\nconsumers: 1";
    let timeline = Timeline::new(variants(text));
    let panel = timeline.panel(0, &whole(&timeline), &Catalogue::english());
    // The first record is written at 0.1 s, and the group forms after the initial delay of 3 s.
    let labels = texts(&panel.shapes).join("|").replace('\u{a0}', " ");
    assert!(labels.contains("|↑ 2.9 s in the warm-up"), "{labels}");
}

#[test]
fn the_curve_crosses_the_line_of_a_promise_just_where_that_is_broken() {
    let catalogue = Catalogue::english();
    for (bound, kept) in [("5s", [false, false]), ("25s", [false, true]), ("2m", [true, true])] {
        let run = run(&format!("expect: {{peak_delay_ms: {bound}}}{CRASH}"));
        let (timeline, view) = (&run.timeline, whole(&run.timeline));
        for (index, is_kept) in kept.into_iter().enumerate() {
            let panel = timeline.panel(index, &view, &catalogue);
            let line_y = promise_y(&panel).unwrap();
            assert_eq!(curve(&panel).0.iter().all(|point| point.y > line_y), is_kept, "{bound}");
            let promise = text::promise(&catalogue, &timeline.variants()[index]).unwrap();
            assert_eq!(promise.holds, Some(is_kept));
            let sheet = shown(&run, &catalogue).sheet(&view);
            assert!(texts(&sheet.shapes).contains(&&*promise.sentence));
        }
        let lag = PanelView { graph: Graph::Lag, ..view };
        assert_eq!(promise_y(&timeline.panel(0, &lag, &catalogue)), None);
    }
}

#[test]
fn the_graph_tells_the_delay_and_the_lag_under_the_pointer() {
    let variant = &variants(CRASH)[0];
    let lines = text::tooltip(&Catalogue::english(), variant, Target::Lag(0), 60 * SECOND).lines;
    assert_eq!(lines[0].replace('\u{a0}', " "), "delay: 30 s");
    assert!(lines[1].starts_with("lag: "));
}
