//! The geometry of timelines, and SVG.

use groupscope::analysis::{LaneId, Target};
use groupscope::chart::{
    self, Fill, Panel, PanelView, Point, Rect, Role, Shape, Theme, Timeline, Viewport,
};
use groupscope::scenario::{MILLISECOND, SECOND};
use groupscope::text::Catalogue;
use groupscope::trace::Span;

use crate::figures::{OPENING, STORM, run, shown, variants};

pub fn whole(timeline: &Timeline) -> PanelView {
    PanelView::new(Viewport::whole(timeline.duration_us()), 800.0)
}

pub fn first_panel(yaml: &str) -> Panel {
    let timeline = Timeline::new(variants(yaml));
    timeline.panel(0, &whole(&timeline), &Catalogue::english())
}

fn rects(shapes: &[Shape], wanted: Fill) -> Vec<Rect> {
    let rect = |shape: &Shape| match *shape {
        Shape::Rect { rect, fill, .. } if fill == wanted => Some(rect),
        _ => None,
    };
    shapes.iter().filter_map(rect).collect()
}

pub fn texts(shapes: &[Shape]) -> Vec<&str> {
    shapes
        .iter()
        .filter_map(
            |shape| if let Shape::Text { text, .. } = shape { Some(text.as_str()) } else { None },
        )
        .collect()
}

fn points(shape: &Shape) -> Vec<Point> {
    match shape {
        Shape::Rect { rect, .. } | Shape::Outline { rect, .. } => {
            assert!(rect.width >= 0.0 && rect.height >= 0.0, "{shape:?}");
            vec![Point { x: rect.x, y: rect.y }, Point { x: rect.right(), y: rect.bottom() }]
        }
        Shape::Line { points, .. }
        | Shape::Polygon { points, .. }
        | Shape::Dots { centres: points, .. } => points.clone(),
        Shape::Text { at, .. } => vec![*at],
    }
}

#[test]
fn everything_stays_inside_the_panel_at_every_zoom_and_width() {
    let catalogue = Catalogue::english();
    let overview = OPENING
        .replace("partitions: 12", "partitions: 300")
        .replace("on_assign: 2s", "on_assign: 20ms");
    for yaml in [OPENING, STORM, &overview, "{topics: [{name: t, partitions: 1}], consumers: 0}"] {
        let timeline = Timeline::new(variants(yaml));
        for (width_px, anchor_us) in [(330.0, 0), (800.0, 33 * SECOND), (1900.0, u64::MAX)] {
            for factor in [1.0, 7.0, 300.0, 1e9] {
                let viewport = Viewport::whole(timeline.duration_us()).zoomed(factor, anchor_us);
                let panel = timeline.panel(0, &PanelView::new(viewport, width_px), &catalogue);
                // A mark on the very edge may overhang by its radius.
                let bounds =
                    Rect { x: 0.0, y: 0.0, width: width_px, height: panel.height_px }.grown(6.0);
                for shape in &panel.shapes {
                    assert!(
                        points(shape).into_iter().all(|point| bounds.contains(point)),
                        "{shape:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_pause_of_milliseconds_shows_in_a_day_and_can_be_hit() {
    let panel = first_panel(
        "{duration: 24h, topics: [{name: t, partitions: 2}], consumers: 1, events: [{at: 12h, add: c2}]}",
    );
    let slivers = rects(&panel.shapes, Fill::Solid(Role::Pause));
    assert_eq!(slivers.len(), 2);
    assert!(slivers[1].width >= 2.0);
    let Some(Target::Pause { lane, at_us }) = panel.hit(slivers[1].middle()) else {
        panic!("missed")
    };
    assert_eq!((lane, at_us / (3600 * SECOND)), (LaneId { group: 0, index: 1 }, 12));
}

#[test]
fn shapes_are_bounded_by_pixels_not_by_lanes() {
    let count = |partitions: u32| {
        let yaml = format!(
            "{{topics: [{{name: t, partitions: {partitions}}}], consumers: 20, events: [{{at: 30s, kill: c7}}]}}"
        );
        first_panel(&yaml).shapes.len()
    };
    assert!(count(4000) < 300 && count(400) < 300, "{} and {}", count(4000), count(400));
}

#[test]
fn the_opening_panel_says_what_happened() {
    let timeline = Timeline::new(variants(OPENING));
    let view = PanelView { height_px: 300.0, ..whole(&timeline) };
    let panel = timeline.panel(1, &view, &Catalogue::english());
    assert!(panel.height_px <= 300.0);
    for expected in [
        "orders-11",
        "c4",
        "session runs out in 45 s",
        "c2 is dead, not yet noticed",
        "stable · generation 3",
    ] {
        assert!(texts(&panel.shapes).contains(&expected), "{expected}");
    }
}

#[test]
fn a_consumer_keeps_its_colour_across_panels() {
    let timeline = Timeline::new(variants(
        "{topics: [{name: t, partitions: 2}], consumers: [a, b], compare: [{name: x}, {name: y, consumers: [b]}]}",
    ));
    let shapes = timeline.panel(1, &whole(&timeline), &Catalogue::english()).shapes;
    assert_eq!(
        rects(&shapes, Fill::Solid(timeline.colour_of("b")))
            .iter()
            .filter(|it| it.height > 9.0)
            .count(),
        2
    );
    assert_eq!(rects(&shapes, Fill::Solid(timeline.colour_of("a"))), []);
}

#[test]
fn the_axis_goes_down_to_single_milliseconds() {
    let timeline = Timeline::new(variants(OPENING));
    let viewport = Viewport::whole(150 * SECOND).zoomed(1e9, 0).centred_on(31 * SECOND);
    let axis = timeline.axis(&PanelView::new(viewport, 800.0));
    assert_eq!(texts(&axis.shapes), ["0:30.998", "0:30.999", "0:31.000", "0:31.001", "0:31.002"]);
}

#[test]
fn a_viewport_zooms_about_its_anchor_and_stays_inside_the_run() {
    let span = |from: u64, to: u64| Span { from_us: from * SECOND, to_us: to * SECOND };
    let zoomed = Viewport::whole(100 * SECOND).zoomed(4.0, 20 * SECOND);
    assert_eq!(zoomed.span(), span(15, 40));
    assert_eq!(
        (zoomed.panned(-9.0).span(), zoomed.panned(9.0).span()),
        (span(0, 25), span(75, 100))
    );
    assert!(zoomed.zoomed(0.0, 0).is_whole());
    assert_eq!(Viewport::new(span(900, 7), 100 * SECOND).length_us(), 5 * MILLISECOND);
}

#[test]
fn names_stay_text_in_svg() {
    let run =
        run(r#"{topics: [{name: t, partitions: 1}], consumers: 1, compare: [{name: "<b>&"}]}"#);
    let sheet = shown(&run, &Catalogue::english()).sheet(&whole(&run.timeline));
    let svg = chart::svg(&sheet, Theme::Dark, "</title>\u{1b}");
    assert!(
        svg.contains(">&lt;b&gt;&amp;</text>")
            && svg.contains("<title>&lt;/title&gt;\u{fffd}</title>")
    );
}
