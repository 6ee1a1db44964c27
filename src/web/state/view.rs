//! Where the reader is in a finished run. Nothing here changes the run.

use groupscope::chart::Viewport;
use groupscope::scenario::{MILLISECOND, Micros};
use groupscope::trace::Span;

use super::Run;

/// Simulated seconds in a real second.
pub const SPEEDS: [(f64, &str); 7] = [
    (0.01, "0.01×"),
    (0.25, "0.25×"),
    (1.0, "1×"),
    (4.0, "4×"),
    (16.0, "16×"),
    (60.0, "60×"),
    (600.0, "600×"),
];
pub const ZOOM_STEP: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub playhead_us: Micros,
    pub viewport: Viewport,
    pub is_playing: bool,
    /// Indexes [`SPEEDS`].
    pub speed: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Seek(Micros),
    /// Moves the playhead by this share of the time in view.
    Nudge(f64),
    PreviousEvent,
    NextEvent,
    TogglePlay,
    Speed(usize),
    Advance {
        real_us: Micros,
    },
    /// Around the playhead, unless an anchor is given.
    Zoom {
        factor: f64,
        anchor_us: Option<Micros>,
    },
    /// By this share of the time in view.
    Pan(f64),
    Fit,
    /// Shows this stretch, with a margin.
    Frame(Span),
}

impl Default for View {
    fn default() -> Self {
        Self { playhead_us: 0, viewport: Viewport::whole(0), is_playing: false, speed: 3 }
    }
}

impl View {
    pub fn apply(&mut self, movement: Move, run: &Run) {
        let (now_us, end_us) = (self.playhead_us, run.duration_us());
        match movement {
            Move::Seek(at_us) => self.seek(at_us / MILLISECOND * MILLISECOND, end_us),
            Move::Nudge(share) => {
                let by_us = share * self.viewport.length_us() as f64;
                self.seek(now_us.saturating_add_signed(by_us as i64), end_us);
            }
            Move::PreviousEvent => {
                self.seek(run.landmarks_us().filter(|&at| at < now_us).max().unwrap_or(0), end_us);
            }
            Move::NextEvent => {
                let next_us = run.landmarks_us().filter(|&at| at > now_us).min();
                self.seek(next_us.unwrap_or(end_us), end_us);
            }
            Move::TogglePlay => {
                self.is_playing = !self.is_playing;
                if self.is_playing && now_us == end_us {
                    self.seek(0, end_us);
                }
            }
            Move::Speed(speed) => self.speed = speed,
            Move::Advance { real_us } if self.is_playing => {
                self.seek(now_us + (real_us as f64 * SPEEDS[self.speed].0) as Micros, end_us);
                self.is_playing = self.playhead_us < end_us;
            }
            Move::Advance { .. } => {}
            Move::Zoom { factor, anchor_us } => {
                self.viewport = self.viewport.zoomed(factor, anchor_us.unwrap_or(now_us));
            }
            Move::Pan(share) => self.viewport = self.viewport.panned(share),
            Move::Frame(span) => self.viewport = Viewport::around(span, end_us),
            Move::Fit => self.viewport = Viewport::whole(end_us),
        }
    }

    fn seek(&mut self, at_us: Micros, end_us: Micros) {
        self.playhead_us = at_us.min(end_us);
        self.viewport = self.viewport.following(self.playhead_us);
    }

    /// Carries the view over to a run of another length. A view of the whole stays one.
    pub fn fit_to(&mut self, duration_us: Micros) {
        self.playhead_us = self.playhead_us.min(duration_us);
        self.viewport = match self.viewport.is_whole() {
            true => Viewport::whole(duration_us),
            false => Viewport::new(self.viewport.span(), duration_us),
        };
    }
}
