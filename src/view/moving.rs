//! Where the reader is in a finished run. Nothing here changes the run.

use super::playing::{PlayOut, turning_points_us};
use crate::chart::{Timeline, Viewport};
use crate::scenario::{MILLISECOND, Micros};
use crate::trace::Span;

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

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    pub playhead_us: Micros,
    pub viewport: Viewport,
    pub is_playing: bool,
    pub act: Option<PlayOut>,
    /// In real time: how much longer playback holds the present moment.
    pub lingers_us: Micros,
    /// Indexes [`SPEEDS`].
    pub speed: usize,
    /// Playback speeds up where nothing happens.
    pub hurries: bool,
    /// The stretch that the figures count, if not the whole run.
    pub range: Option<Span>,
    pub lanes: Lanes,
    /// Of many lanes, where the window of those shown at full height starts.
    pub first_row: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lanes {
    Partitions,
    Consumers,
    /// Words in place of the pictures.
    Table,
    /// Who holds what at the playhead, in place of the timelines.
    Group,
}

impl Lanes {
    pub const ALL: [Self; 4] = [Self::Partitions, Self::Consumers, Self::Table, Self::Group];

    /// In links, and in the message `lanes-<word>`.
    pub fn word(self) -> &'static str {
        ["partitions", "consumers", "table", "group"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    Seek(Micros),
    /// Seeks, and brings that moment to the middle of the view.
    Visit(Micros),
    /// Moves the playhead by this share of the time in view.
    Nudge(f64),
    PreviousEvent,
    NextEvent,
    TogglePlay,
    Pause,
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
    Mark(Option<Span>),
    /// Puts one end of the marked range at the playhead.
    MarkStart,
    MarkEnd,
    ToggleHurry,
    Lanes(Lanes),
    /// To these lanes, or from them back to partitions.
    Toggle(Lanes),
    FirstRow(Option<u32>),
    /// Back to the one view that can show any number of lanes.
    AllLanes,
    /// Shows this stretch, with a margin.
    Frame(Span),
}

impl Move {
    fn is_scrubbing(self) -> bool {
        use Move::*;
        matches!(self, Seek(_) | Visit(_) | Nudge(_) | PreviousEvent | NextEvent)
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            playhead_us: 0,
            viewport: Viewport::whole(0),
            is_playing: false,
            act: None,
            lingers_us: 0,
            speed: 3,
            hurries: false,
            range: None,
            lanes: Lanes::Partitions,
            first_row: None,
        }
    }
}

impl View {
    pub fn apply(&mut self, movement: Move, timeline: &Timeline) {
        let (now_us, end_us) = (self.playhead_us, timeline.duration_us());
        if movement.is_scrubbing() {
            self.pause();
        }
        match movement {
            Move::Seek(at_us) => self.seek(at_us / MILLISECOND * MILLISECOND, end_us),
            Move::Visit(at_us) => {
                self.playhead_us = at_us.min(end_us);
                self.viewport = self.viewport.centred_on(self.playhead_us);
            }
            Move::Mark(range) => self.mark(range, end_us),
            Move::MarkStart => {
                let to_us = self.range.map(|it| it.to_us).filter(|&to_us| to_us > now_us);
                self.mark(Some(Span { from_us: now_us, to_us: to_us.unwrap_or(end_us) }), end_us);
            }
            Move::MarkEnd => {
                let from_us = self.range.map(|it| it.from_us).filter(|&from_us| from_us < now_us);
                self.mark(Some(Span { from_us: from_us.unwrap_or(0), to_us: now_us }), end_us);
            }
            Move::ToggleHurry => self.hurries = !self.hurries,
            Move::Lanes(lanes) => (self.lanes, self.first_row) = (lanes, None),
            Move::FirstRow(first_row) => self.first_row = first_row,
            Move::AllLanes => (self.lanes, self.first_row) = (Lanes::Partitions, None),
            Move::Toggle(lanes) if self.lanes == lanes => self.lanes = Lanes::Partitions,
            Move::Toggle(lanes) => self.lanes = lanes,
            Move::Nudge(share) => {
                let by_us = share * self.viewport.length_us() as f64;
                self.seek(now_us.saturating_add_signed(by_us as i64), end_us);
            }
            Move::PreviousEvent => {
                self.seek(
                    self.landmarks_us(timeline).filter(|&at| at < now_us).max().unwrap_or(0),
                    end_us,
                );
            }
            Move::NextEvent => {
                let next_us = self.landmarks_us(timeline).filter(|&at| at > now_us).min();
                self.seek(next_us.unwrap_or(end_us), end_us);
            }
            Move::TogglePlay if !self.is_playing => self.is_playing = true,
            Move::TogglePlay | Move::Pause => self.pause(),
            Move::Speed(speed) => self.speed = speed,
            Move::Advance { real_us } if self.is_playing => self.advance(real_us, timeline),
            Move::Advance { .. } => {}
            Move::Zoom { factor, anchor_us } => {
                self.viewport = self.viewport.zoomed(factor, anchor_us.unwrap_or(now_us));
            }
            Move::Pan(share) => self.viewport = self.viewport.panned(share),
            Move::Frame(span) => self.viewport = Viewport::around(span, end_us),
            Move::Fit => self.viewport = Viewport::whole(end_us),
        }
    }

    pub(super) fn seek(&mut self, at_us: Micros, end_us: Micros) {
        self.playhead_us = at_us.min(end_us);
        self.viewport = self.viewport.following(self.playhead_us);
    }

    fn mark(&mut self, range: Option<Span>, end_us: Micros) {
        let within = range.map(|range| Span { to_us: range.to_us.min(end_us), ..range });
        self.range = within.filter(|range| range.from_us < range.to_us);
    }

    /// Carries the view over to a run of another length. A view of the whole stays one.
    pub fn fit_to(&mut self, duration_us: Micros) {
        self.playhead_us = self.playhead_us.min(duration_us);
        self.mark(self.range, duration_us);
        self.viewport = match self.viewport.is_whole() {
            true => Viewport::whole(duration_us),
            false => Viewport::new(self.viewport.span(), duration_us),
        };
    }

    /// The moments worth stepping to: steps of the scenario, and the starts of rebalances.
    fn landmarks_us(self, timeline: &Timeline) -> impl Iterator<Item = Micros> {
        let starts_us = timeline.variants().iter().flat_map(|variant| {
            let steps =
                variant.trace.events.iter().filter(|it| it.action().is_some()).map(|it| it.at_us);
            let rounds = variant.trace.groups.iter().flat_map(|group| &group.rebalances);
            steps.chain(rounds.map(|round| round.started_us))
        });
        starts_us.chain(turning_points_us(timeline).filter(move |_| self.lanes == Lanes::Group))
    }
}
