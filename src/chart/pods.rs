//! Above the lanes: a thin bar for each pod, and a graph that counts them.

use super::canvas::{Canvas, SLIVER_PX, placed};
use super::key::Symbol;
use super::lanes::WORDS_FROM_PX;
use super::layout::GAP_PX;
use super::{Fill, Font, Pattern, Point, Rect, Role, graph};
use crate::analysis::Target;
use crate::scenario::PodName;
use crate::trace::{Change, PodPhase, PodState, Span, Trace};

/// With more pods at once than this, only their count is drawn.
const MOST_ROWS: usize = 32;
const BAND_PX: f32 = 44.0;
const COUNT_PX: f32 = 18.0;

pub(super) struct PodRows {
    /// A pod takes the first row that is free when it is created.
    rows: Vec<Vec<(Span, u32, PodState)>>,
    alive: Vec<Change<u64>>,
    ready: Vec<Change<u64>>,
}

impl PodRows {
    pub fn of(trace: &Trace) -> Option<Self> {
        let track = trace.pods.as_ref()?;
        let mut lives = Vec::new();
        for (pod, it) in (0..).zip(&track.pods) {
            let stretches: Vec<_> =
                it.stretches(trace.duration_us).map(|(span, state)| (span, pod, state)).collect();
            let split = stretches.split(|it| it.2.phase == PodPhase::Gone);
            lives.extend(split.filter(|life| !life.is_empty()).map(<[_]>::to_vec));
        }
        lives.sort_by_cached_key(|life| life[0].0.from_us);
        let mut rows: Vec<Vec<(Span, u32, PodState)>> = Vec::new();
        for life in lives {
            let is_free = |row: &&mut Vec<(Span, _, _)>| {
                row.last().map(|it| it.0.to_us) <= Some(life[0].0.from_us)
            };
            match rows.iter_mut().find(is_free) {
                Some(row) => row.extend(life),
                None => rows.push(life),
            }
            if rows.len() > MOST_ROWS {
                rows.clear();
                break;
            }
        }
        let alive = track.count(|phase| phase != PodPhase::Gone);
        Some(Self { rows, alive, ready: track.count(|phase| phase == PodPhase::Ready) })
    }

    pub fn most_alive(&self) -> u64 {
        self.alive.iter().map(|it| it.value).max().unwrap_or(0)
    }

    fn pitch_px(&self) -> f32 {
        (BAND_PX / self.rows.len().max(1) as f32).clamp(2.0, 11.0).floor()
    }

    pub fn height_px(&self) -> f32 {
        self.rows.len() as f32 * self.pitch_px() + COUNT_PX + 3.0 * GAP_PX
    }

    /// Draws downwards from the top of the panel. `top` is the count that all panels scale to.
    pub fn draw(&self, canvas: &mut Canvas<'_>, top: u64) {
        let pitch_px = self.pitch_px();
        let band = canvas.row(0.0, self.rows.len() as f32 * pitch_px);
        if !self.rows.is_empty() {
            canvas.row_label(
                Rect { height: band.height.max(12.0), ..band },
                &canvas.catalogue.text("row-pods"),
            );
        }
        for (place, stretches) in self.rows.iter().enumerate() {
            let row = canvas.row(place as f32 * pitch_px, pitch_px - f32::from(pitch_px >= 4.0));
            for (index, rect) in placed(stretches, |it| it.0, canvas.scale, row, SLIVER_PX) {
                draw_stretch(canvas, stretches[index].1, stretches[index].2.phase, rect);
            }
        }
        let row = canvas.row(band.bottom() + GAP_PX, COUNT_PX);
        let label =
            canvas.catalogue.text(if self.rows.is_empty() { "row-pods" } else { "row-pod-count" });
        graph::draw_counts(canvas, &label, [&self.alive, &self.ready], row, top);
        canvas.shows(Symbol::PodCount);
    }
}

fn draw_stretch(canvas: &mut Canvas<'_>, pod: u32, phase: PodPhase, rect: Rect) {
    let Some(track) = &canvas.variant.trace.pods else { return };
    let consumer = track.pods[pod as usize].consumers.start;
    let (fill, symbol) = match phase {
        PodPhase::Ready => (Fill::Solid(canvas.colour(consumer)), Symbol::PodReady),
        PodPhase::BackOff => (Fill::Pattern(Pattern::Absent), Symbol::PodBackOff),
        _ => (Fill::Solid(canvas.wash(consumer)), Symbol::PodChanging),
    };
    canvas.block(rect, fill);
    canvas.shows(symbol);
    canvas.regions.push((rect, Target::Consumer(consumer)));
    let (name, font) = (PodName::of_pod(pod).to_string(), Font::bold(9));
    if phase == PodPhase::Ready
        && rect.height >= WORDS_FROM_PX
        && font.width_px(&name) + 8.0 <= rect.width
    {
        canvas.text(Point { x: rect.x + 4.0, y: rect.middle().y }, name, font, Role::OnConsumer);
    }
}
