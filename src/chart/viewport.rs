//! The stretch of time in view, and where its moments fall on the screen.

use crate::scenario::{MILLISECOND, Micros};
use crate::trace::Span;

/// Narrow enough for single milliseconds to stand well apart.
const NARROWEST_US: Micros = 5 * MILLISECOND;

/// A stretch of the run. It is never empty, and never reaches outside the run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    span: Span,
    duration_us: Micros,
}

impl Viewport {
    pub fn whole(duration_us: Micros) -> Self {
        Self::new(Span { from_us: 0, to_us: duration_us }, duration_us)
    }

    /// The nearest thing to `span` that a run of this length can show.
    pub fn new(span: Span, duration_us: Micros) -> Self {
        let duration_us = duration_us.max(1);
        let length_us = span.to_us.saturating_sub(span.from_us).max(NARROWEST_US).min(duration_us);
        let from_us = span.from_us.min(duration_us - length_us);
        Self { span: Span { from_us, to_us: from_us + length_us }, duration_us }
    }

    /// `span` with a margin on either side.
    pub fn around(span: Span, duration_us: Micros) -> Self {
        let margin_us = (span.to_us.saturating_sub(span.from_us) / 5).max(NARROWEST_US / 2);
        let (from_us, to_us) =
            (span.from_us.saturating_sub(margin_us), span.to_us.saturating_add(margin_us));
        Self::new(Span { from_us, to_us }, duration_us)
    }

    pub fn span(self) -> Span {
        self.span
    }

    pub fn length_us(self) -> Micros {
        self.span.length_us()
    }

    pub fn is_whole(self) -> bool {
        self.length_us() == self.duration_us
    }

    /// Magnified by `factor` (below 1 zooms out), with `anchor_us` staying where it is on screen.
    pub fn zoomed(self, factor: f64, anchor_us: Micros) -> Self {
        let anchor_us = anchor_us.clamp(self.span.from_us, self.span.to_us);
        let length_us =
            ((self.length_us() as f64 / factor) as Micros).max(NARROWEST_US).min(self.duration_us);
        let share_before = (anchor_us - self.span.from_us) as f64 / self.length_us() as f64;
        self.placed(
            anchor_us.saturating_sub((share_before * length_us as f64) as Micros),
            length_us,
        )
    }

    /// Moved later by this share of its own length, or earlier if negative.
    pub fn panned(self, share: f64) -> Self {
        let by_us = (share * self.length_us() as f64) as i64;
        self.placed(self.span.from_us.saturating_add_signed(by_us), self.length_us())
    }

    pub fn centred_on(self, at_us: Micros) -> Self {
        self.placed(at_us.saturating_sub(self.length_us() / 2), self.length_us())
    }

    /// Unchanged if `at_us` is in view; otherwise turned like a page, so that it is near the start.
    pub fn following(self, at_us: Micros) -> Self {
        if (self.span.from_us..=self.span.to_us).contains(&at_us) {
            return self;
        }
        self.placed(at_us.saturating_sub(self.length_us() / 10), self.length_us())
    }

    fn placed(self, from_us: Micros, length_us: Micros) -> Self {
        Self::new(Span { from_us, to_us: from_us.saturating_add(length_us) }, self.duration_us)
    }
}

/// A viewport laid over the pixels from `left_px` to `left_px + width_px`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TimeScale {
    pub viewport: Viewport,
    pub left_px: f32,
    pub width_px: f32,
}

impl TimeScale {
    pub fn right_px(self) -> f32 {
        self.left_px + self.width_px
    }

    /// A moment out of view gives the nearer edge.
    pub fn x_px(self, at_us: Micros) -> f32 {
        let span = self.viewport.span;
        let elapsed_us = at_us.clamp(span.from_us, span.to_us) - span.from_us;
        self.left_px + (elapsed_us as f64 / self.us_per_px()) as f32
    }

    /// A place beyond an edge gives that edge's moment.
    pub fn at_us(self, x_px: f32) -> Micros {
        let elapsed_us = (f64::from(x_px - self.left_px) * self.us_per_px()).round() as Micros;
        self.viewport.span.from_us + elapsed_us.min(self.viewport.length_us())
    }

    pub fn shows(self, at_us: Micros) -> bool {
        (self.viewport.span.from_us..=self.viewport.span.to_us).contains(&at_us)
    }

    pub fn us_per_px(self) -> f64 {
        self.viewport.length_us() as f64 / f64::from(self.width_px.max(1.0))
    }
}
