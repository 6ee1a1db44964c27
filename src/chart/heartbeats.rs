//! A thin row for each consumer: heartbeats, long batches, evictions and sessions running out.

use super::canvas::{Canvas, NOTE, instant, placed};
use super::key::Symbol;
use super::{Fill, Point, Rect, Role, Shape, Stroke};
use crate::analysis::Target;
use crate::scenario::{ConsumerId, Micros};
use crate::text::duration;
use crate::trace::{Activity, Silence, Span, Trace};

/// With more consumers than this, only the sessions that run out are drawn.
const MOST_ROWS: usize = 13;
const SESSION_ROW_PX: f32 = 12.0;
/// Heartbeats closer together than this become a line.
const DOT_PITCH_PX: f64 = 5.0;

pub(super) fn rows(trace: &Trace) -> usize {
    if trace.consumers.len() > MOST_ROWS { 1 } else { trace.consumers.len() }
}

pub(super) fn height_px(trace: &Trace, pitch_px: f32) -> f32 {
    match trace.consumers.len() {
        count @ ..=MOST_ROWS => count as f32 * pitch_px,
        _ => SESSION_ROW_PX,
    }
}

/// Draws the rows downwards from `top_px`, and returns where they end.
pub(super) fn draw(canvas: &mut Canvas<'_>, top_px: f32, pitch_px: f32) -> f32 {
    let count = canvas.variant.trace.consumers.len();
    if count > MOST_ROWS {
        return draw_sessions(canvas, canvas.row(top_px, SESSION_ROW_PX));
    }
    let area = canvas.row(top_px, count as f32 * pitch_px);
    let key = if canvas.variant.trace.is_logged() { "row-timeouts" } else { "row-heartbeats" };
    canvas.row_label(area, &canvas.catalogue.text(key));
    let mut noted_px = f32::MIN;
    for consumer in 0..count as u32 {
        let row = canvas.row(top_px + consumer as f32 * pitch_px, pitch_px);
        canvas.regions.push((row, Target::Consumer(consumer)));
        draw_batches(canvas, consumer, row);
        draw_beats(canvas, consumer, row);
        draw_evictions(canvas, consumer, row);
        draw_failures(canvas, consumer, row);
        let silences = &canvas.variant.trace.consumers[consumer as usize].silences;
        let has_room = row.y - noted_px >= 11.0;
        for (index, rect) in placed(silences, |silence| silence.span, canvas.scale, row, 4.0) {
            draw_silence(
                canvas,
                consumer,
                silences[index],
                rect,
                has_room.then_some("mark-session"),
            );
            noted_px = if has_room { row.y } else { noted_px };
        }
    }
    area.bottom()
}

/// All consumers in one row. A silence that another hides is left out.
fn draw_sessions(canvas: &mut Canvas<'_>, row: Rect) -> f32 {
    let mut in_view: Vec<(Rect, ConsumerId, Silence)> = Vec::new();
    for (consumer, track) in (0..).zip(&canvas.variant.trace.consumers) {
        let places = placed(&track.silences, |silence| silence.span, canvas.scale, row, 4.0);
        in_view.extend(places.map(|(index, rect)| (rect, consumer, track.silences[index])));
    }
    in_view.sort_by_cached_key(|&(_, consumer, silence)| (silence.span.from_us, consumer));
    canvas.row_label(row, &canvas.catalogue.text("row-sessions"));
    let mut drawn_to_px = 0.0;
    for (rect, consumer, silence) in in_view {
        if rect.right() > drawn_to_px + 3.0 {
            draw_silence(
                canvas,
                consumer,
                silence,
                rect,
                (rect.x >= drawn_to_px).then_some("mark-session-of"),
            );
            canvas.regions.push((rect, Target::Consumer(consumer)));
            drawn_to_px = rect.right();
        }
    }
    row.bottom()
}

fn draw_silence(
    canvas: &mut Canvas<'_>,
    consumer: ConsumerId,
    silence: Silence,
    rect: Rect,
    note_key: Option<&str>,
) {
    let (y, colour) = (rect.middle().y.floor() + 0.5, canvas.colour(consumer));
    canvas.shapes.push(Shape::line(
        Point { x: rect.x, y },
        Point { x: rect.right(), y },
        Stroke::dashed(colour),
    ));
    canvas.shows(Symbol::Silence);
    let expiry_us = silence.expiry_us();
    if expiry_us <= silence.span.to_us && canvas.scale.shows(expiry_us) {
        cross(canvas, Point { x: rect.right(), y }, colour);
    }
    if let Some(key) = note_key.filter(|_| rect.width > 60.0) {
        let time = duration(canvas.catalogue, silence.session_timeout_us);
        let arguments = [
            ("time", time.into()),
            ("name", canvas.name_within(consumer, NOTE, rect.width / 3.0).into()),
        ];
        canvas.note(rect, canvas.catalogue.format(key, &arguments), Role::Surface);
    }
}

fn draw_batches(canvas: &mut Canvas<'_>, consumer: ConsumerId, row: Rect) {
    let track = &canvas.variant.trace.consumers[consumer as usize];
    let (view, least_us) =
        (canvas.scale.viewport.span(), (2.0 * canvas.scale.us_per_px()) as Micros);
    let mut busy = Vec::new();
    let mut at_us = view.from_us.max(track.activity.first().map_or(0, |first| first.at_us));
    while let Some((span, activity)) = track.activity_at(at_us).filter(|_| at_us < view.to_us) {
        // Batches narrower than a block would be drawn over each other.
        at_us = if is_busy(activity) { span.to_us.max(at_us + least_us) } else { span.to_us };
        busy.extend(is_busy(activity).then_some(span));
    }
    let row = Rect { y: row.y + 0.5, height: row.height - 1.0, ..row };
    for (_, rect) in placed(&busy, |&span| span, canvas.scale, row, 2.0) {
        canvas.block(rect, Fill::Solid(canvas.wash(consumer)));
        canvas.shows(Symbol::Batch);
    }
}

/// Whether the poll thread is in one long batch, or stalled.
fn is_busy(activity: Activity) -> bool {
    matches!(activity, Activity::Batch { .. } | Activity::Stalled)
}

fn draw_beats(canvas: &mut Canvas<'_>, consumer: ConsumerId, row: Rect) {
    let (scale, y, fill) = (canvas.scale, row.middle().y, canvas.colour(consumer));
    let runs = &canvas.variant.trace.consumers[consumer as usize].heartbeats;
    let least_period_us = (DOT_PITCH_PX * scale.us_per_px()) as Micros;
    let mut centres = Vec::new();
    for (index, rect) in
        placed(runs, |run| Span { from_us: run.first_us, to_us: run.last_us }, scale, row, 2.0)
    {
        canvas.shows(Symbol::Heartbeats);
        if runs[index].period_us >= least_period_us
            || (least_period_us < crate::scenario::SECOND && rect.width <= 2.0)
        {
            centres.extend(
                runs[index]
                    .within(scale.viewport.span())
                    .map(|at_us| Point { x: scale.x_px(at_us), y }),
            );
        } else {
            let line = Rect { y: y - 0.75, height: 1.5, ..rect };
            canvas.shapes.push(Shape::rect(line, 0.0, Fill::Solid(fill)));
        }
    }
    canvas.shapes.push(Shape::Dots { centres, radius: (row.height / 4.0).clamp(1.4, 2.0), fill });
}

fn draw_evictions(canvas: &mut Canvas<'_>, consumer: ConsumerId, row: Rect) {
    let evictions_us = &canvas.prepared.evictions_us[consumer as usize];
    for (index, _) in placed(evictions_us, |&at_us| instant(at_us), canvas.scale, row, 6.0) {
        canvas.shows(Symbol::Evicted);
        cross(
            canvas,
            Point { x: canvas.scale.x_px(evictions_us[index]), y: row.middle().y },
            Role::Pause,
        );
    }
}

/// A cross, and the error's name over the downtime that follows.
fn draw_failures(canvas: &mut Canvas<'_>, consumer: ConsumerId, row: Rect) {
    let (scale, processes) =
        (canvas.scale, &canvas.variant.trace.consumers[consumer as usize].processes);
    let failures = canvas.prepared.failures.iter();
    for failure in failures.filter(|it| it.consumer == consumer && scale.shows(it.at_us)) {
        let x = scale.x_px(failure.at_us);
        cross(canvas, Point { x, y: row.middle().y }, Role::Pause);
        let next = processes.iter().find(|process| process.started_us > failure.at_us);
        let room_px = next.map_or(row.right(), |process| scale.x_px(process.started_us)) - x;
        let width = room_px.min(NOTE.width_px(failure.error.name()) + 19.0);
        canvas.note(Rect { x, width, ..row }, failure.error.name().to_owned(), Role::PauseGround);
    }
}

fn cross(canvas: &mut Canvas<'_>, centre: Point, colour: Role) {
    canvas.notes.extend(cross_shapes(centre, colour));
}

/// Marks the moment at which a member is put out of its group.
pub(super) fn cross_shapes(centre: Point, colour: Role) -> [Shape; 2] {
    [3.0, -3.0].map(|rise| {
        let end = |side: f32| Point { x: centre.x + side * 3.0, y: centre.y + side * rise };
        Shape::line(end(-1.0), end(1.0), Stroke::solid(colour, 1.5))
    })
}
