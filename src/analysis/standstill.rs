//! How much of a variant stands still at one moment, and which clock it is waiting for.

use super::{PauseCause, Variant};
use crate::scenario::{ConsumerId, Micros};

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

impl Standstill {
    pub fn of(variant: &Variant, at_us: Micros) -> Self {
        let trace = &variant.trace;
        let at_us = at_us.min(trace.last_moment_us());
        let mut now = Self::default();
        for lane in variant.lane_ids() {
            let parts = variant.pauses(lane).parts();
            let next = parts.get(parts.partition_point(|part| part.span.to_us <= at_us));
            let part = next.filter(|part| part.span.from_us <= at_us);
            let is_read = || variant.lane(lane).subscribed.iter().any(|span| span.contains(at_us));
            now.paused += u32::from(part.is_some());
            now.partitions += u32::from(part.is_some() || is_read());
            // A wait that the end of the run cuts short has no known length.
            if let Some(part) = part
                && part.cause == PauseCause::Metadata
                && part.span.to_us < trace.duration_us
            {
                now.count_down(Countdown::Metadata, part.span.to_us - at_us);
            }
        }
        for (consumer, track) in (0..).zip(&trace.consumers) {
            if let Some(silence) = track.silence_at(at_us) {
                let expiry_us = silence.span.from_us + silence.session_timeout_us;
                now.count_down(Countdown::Session(consumer), expiry_us.saturating_sub(at_us));
            }
        }
        now
    }

    fn count_down(&mut self, countdown: Countdown, left_us: Micros) {
        if self.countdown.is_none_or(|(_, least_us)| left_us < least_us) {
            self.countdown = Some((countdown, left_us));
        }
    }
}
