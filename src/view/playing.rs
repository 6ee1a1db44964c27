//! How the playhead moves by itself: at the chosen speed, or through the consequences of an act.

use super::{Lanes, SPEEDS, View};
use crate::chart::Timeline;
use crate::scenario::{MILLISECOND, Micros, SECOND};
use crate::trace::{GroupState, Span};

/// In real time: how long hurrying takes to cover most of a quiet stretch.
const HURRY_EASE_US: Micros = 300 * MILLISECOND;
/// In real time: the most that an act's busy stretches take, and its waits.
const ACT_BUSY_US: Micros = 6 * SECOND;
const ACT_WAITING_US: Micros = 3 * SECOND;
/// In real time: how long the group view holds a moment that would otherwise pass unseen.
const LINGER_US: Micros = 700 * MILLISECOND;

/// An act whose consequences are being played. Paces are simulated seconds in a real one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayOut {
    pub span: Span,
    busy_pace: f64,
    waiting_pace: f64,
    /// Playback was under way before the act, so it goes on afterwards.
    goes_on: bool,
}

impl View {
    /// Plays from the playhead to `until_us`, in a few seconds however far that is.
    pub(super) fn play_out(&mut self, until_us: Micros, timeline: &Timeline) {
        let span = Span { from_us: self.playhead_us, to_us: until_us.max(self.playhead_us) };
        let waiting_us = timeline.moments().quiet_us(span);
        let busy_pace = (span.length_us() - waiting_us) as f64 / ACT_BUSY_US as f64;
        self.act = Some(PlayOut {
            span,
            busy_pace,
            waiting_pace: busy_pace.max(waiting_us as f64 / ACT_WAITING_US as f64),
            goes_on: self.is_playing && self.act.is_none_or(|act| act.goes_on),
        });
        self.is_playing = true;
    }

    pub(super) fn pause(&mut self) {
        (self.is_playing, self.act, self.lingers_us) = (false, None, 0);
    }

    pub(super) fn advance(&mut self, real_us: Micros, timeline: &Timeline) {
        if self.lingers_us > 0 {
            self.lingers_us = self.lingers_us.saturating_sub(real_us);
            return;
        }
        let now_us = self.playhead_us;
        let by_us = |pace: f64| (real_us as f64 * pace) as Micros;
        let speed = SPEEDS[self.speed].0;
        // Someone who has slowed playback down wants to see the details.
        let pace = self.act.filter(|_| speed > 1.0).map_or(speed, |act| act.busy_pace.max(speed));
        let quiet_us = |until_us: Micros| until_us - now_us;
        let hurried_us = match self.act {
            Some(act) => (timeline.moments().quiet_until(now_us).map(quiet_us))
                .map(|left_us| by_us(act.waiting_pace).min(left_us)),
            // Easing in to the next moment, so that the eye can follow.
            None if self.hurries => (timeline.moments().quiet_until(now_us).map(quiet_us))
                .map(|left_us| (by_us(pace) + left_us * real_us / HURRY_EASE_US).min(left_us)),
            None => None,
        };
        let mut to_us = now_us + by_us(pace).max(hurried_us.unwrap_or(0));
        if self.lanes == Lanes::Group
            && pace <= SPEEDS[View::default().speed].0
            && let Some(at_us) = turning_points_us(timeline).filter(|&it| it > now_us).min()
            && at_us <= to_us
        {
            (to_us, self.lingers_us) = (at_us, LINGER_US);
        }
        if let Some(act) = self.act.take_if(|act| act.span.to_us <= to_us)
            && !act.goes_on
        {
            to_us = act.span.to_us;
            self.pause();
        }
        self.seek(to_us, timeline.duration_us());
    }
}

/// Where every member of a classic group has rejoined, and so has let go of all that it will. That
/// lasts for milliseconds.
pub(super) fn turning_points_us(timeline: &Timeline) -> impl Iterator<Item = Micros> {
    let groups = timeline.variants().iter().flat_map(|variant| &variant.trace.groups);
    let states = groups.flat_map(|group| &group.states);
    states.filter(|it| it.value == GroupState::CompletingRebalance).map(|it| it.at_us)
}
