//! Which calls of poll() the background thread of a KIP-848 client gets to know of.
//!
//! poll() tells it with an `AsyncPollEvent`. Only then does it reset the `max.poll.interval.ms`
//! timer, auto-commit, look up offsets, and begin to give up partitions. A poll() that finds the
//! last event still there, and records waiting, only clears that event away. So a member with a
//! backlog is noticed at every second poll().

use super::PollLoop;
use crate::scenario::{ClientRules, Micros, Profile, Protocol};
use crate::sim::context::Context;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PollEvent {
    /// Every poll() counts with this client, or they follow each other too fast to tell.
    Unused,
    Cleared,
    /// The last poll() sent one, and returned before it was done.
    Left,
    /// This poll() has run a callback, which gives its event the time to be done and cleared.
    Outlasted,
}

impl PollEvent {
    pub fn new(profile: &Profile, rules: &ClientRules) -> Self {
        let hands_off = profile.commit.worker_threads().is_some();
        let is_used = profile.protocol != Protocol::Classic && rules.sends_poll_events;
        if is_used && !hands_off { Self::Cleared } else { Self::Unused }
    }

    pub fn after_poll(self, leaves_event: bool) -> Self {
        match self {
            Self::Unused => Self::Unused,
            Self::Cleared | Self::Left if leaves_event => Self::Left,
            _ => Self::Cleared,
        }
    }
}

impl PollLoop {
    /// As a poll() at this moment would find it. With no records waiting, it clears a left event
    /// before it decides whether to send one.
    pub(super) fn poll_event_at(&self, at_us: Micros, context: &Context) -> PollEvent {
        match self.poll_event {
            PollEvent::Left if !self.fetcher.has_queued_records(at_us, context) => {
                PollEvent::Cleared
            }
            event => event,
        }
    }

    /// Whether a poll() at this moment would reach the background thread.
    pub fn is_poll_noticed(&self, at_us: Micros, context: &Context) -> bool {
        self.poll_event_at(at_us, context) != PollEvent::Left
    }

    /// The application calls poll(). Returns whether that is noticed.
    pub fn enter_poll(&mut self, now_us: Micros, context: &Context) -> bool {
        let is_noticed = self.is_poll_noticed(now_us, context);
        self.polled_us = now_us;
        if is_noticed {
            self.last_poll_us = now_us;
        }
        is_noticed
    }

    pub fn outlast_poll_event(&mut self) {
        if self.poll_event != PollEvent::Unused {
            self.poll_event = PollEvent::Outlasted;
            self.cycles.forget();
        }
    }

    /// The most batches that `max.poll.interval.ms` may have to cover.
    pub(super) fn batches_per_interval(&self) -> u64 {
        if self.poll_event == PollEvent::Unused { 1 } else { 2 }
    }
}
