//! How much of a variant stands still at one moment, and which clock it is waiting for.

use super::{LaneId, PauseCause, PausePart, Variant};
use crate::scenario::{ConsumerId, Micros};
use crate::trace::Span;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standstill {
    pub paused: u32,
    pub partitions: u32,
    /// The one that ends first.
    pub countdown: Option<(Countdown, Micros)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Countdown {
    /// The coordinator has stopped hearing from this member.
    Session(ConsumerId),
    /// New partitions wait to be found.
    Metadata,
}

/// Follows one variant from frame to frame. It remembers how long each lane stays as it is, since
/// searching 10,000 lanes anew would take most of a frame.
#[derive(Debug, Default)]
pub struct StandstillWatch {
    lanes: Vec<LaneState>,
}

#[derive(Debug, Clone, Copy)]
struct LaneState {
    /// The rest holds throughout this.
    known: Span,
    pause: Option<PausePart>,
    is_read: bool,
}

impl LaneState {
    fn at(variant: &Variant, lane: LaneId, at_us: Micros) -> Self {
        let (parts, subscribed) = (variant.pauses(lane).parts(), &variant.lane(lane).subscribed);
        let next = parts.get(parts.partition_point(|part| part.span.to_us <= at_us));
        let spans = subscribed.iter().chain(next.map(|part| &part.span));
        let edges = spans.flat_map(|span| [span.from_us, span.to_us]);
        let to_us = edges.filter(|&edge_us| edge_us > at_us).min().unwrap_or(Micros::MAX);
        Self {
            known: Span { from_us: at_us, to_us },
            pause: next.copied().filter(|part| part.span.from_us <= at_us),
            is_read: subscribed.iter().any(|span| span.contains(at_us)),
        }
    }
}

impl StandstillWatch {
    /// `variant` must be the same in every call.
    pub fn at(&mut self, variant: &Variant, at_us: Micros) -> Standstill {
        let trace = &variant.trace;
        let at_us = at_us.min(trace.last_moment_us());
        let mut now = Standstill::default();
        for (index, lane) in variant.lane_ids().enumerate() {
            if index == self.lanes.len() {
                self.lanes.push(LaneState::at(variant, lane, at_us));
            }
            let state = &mut self.lanes[index];
            if !state.known.contains(at_us) {
                *state = LaneState::at(variant, lane, at_us);
            }
            now.paused += u32::from(state.pause.is_some());
            now.partitions += u32::from(state.pause.is_some() || state.is_read);
            // A wait that the end of the run cuts short has no known length.
            if let Some(part) = &state.pause
                && part.cause == PauseCause::Metadata
                && part.span.to_us < trace.duration_us
            {
                now.count_down(Countdown::Metadata, part.span.to_us - at_us);
            }
        }
        for (consumer, track) in (0..).zip(&trace.consumers) {
            if let Some(silence) = track.silence_at(at_us) {
                let expiry_us = silence.expiry_us();
                now.count_down(Countdown::Session(consumer), expiry_us.saturating_sub(at_us));
            }
        }
        now
    }
}

impl Standstill {
    fn count_down(&mut self, countdown: Countdown, left_us: Micros) {
        if self.countdown.is_none_or(|(_, least_us)| left_us < least_us) {
            self.countdown = Some((countdown, left_us));
        }
    }
}
