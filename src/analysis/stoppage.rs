//! When a partition was paused, by the definition in `docs/figures.md`.

use crate::scenario::{ConsumerId, Micros};
use crate::trace::{Activity, ConsumerTrack, Holding, Lane, Span, Trace};

/// Why nobody worked on a partition, as far as its holdings tell.
#[derive(Debug, Clone, Copy)]
pub(super) enum Stoppage {
    /// It had a holder, who was unable to work.
    Held(ConsumerId, Activity),
    /// It had no holder. `last` is the holding that ended most recently.
    Vacant { last: Option<Holding> },
}

/// For each consumer, the stretches in which it was unable to work.
pub(super) struct Inabilities(Vec<Vec<(Span, Activity)>>);

impl Inabilities {
    pub fn of(trace: &Trace) -> Self {
        let of_consumer = |track: &ConsumerTrack| {
            let ends = track.activity.iter().skip(1).map(|next| next.at_us);
            (track.activity.iter().zip(ends.chain([Micros::MAX])))
                .filter(|(change, to_us)| !change.value.is_able() && change.at_us < *to_us)
                .map(|(change, to_us)| (Span { from_us: change.at_us, to_us }, change.value))
                .collect()
        };
        Self(trace.consumers.iter().map(of_consumer).collect())
    }

    /// What keeps the consumer from working at `at_us`, if anything, and when that next changes.
    fn at(&self, consumer: ConsumerId, at_us: Micros) -> (Option<Activity>, Micros) {
        let stretches = &self.0[consumer as usize];
        match stretches.get(stretches.partition_point(|(span, _)| span.to_us <= at_us)) {
            Some(&(span, activity)) if span.from_us <= at_us => (Some(activity), span.to_us),
            Some((span, _)) => (None, span.from_us),
            None => (None, Micros::MAX),
        }
    }

    /// Visits, in order, every stretch of `window` in which the lane was paused.
    pub fn sweep(&self, lane: &Lane, window: Span, visit: &mut dyn FnMut(Span, Stoppage)) {
        let mut upcoming = lane.holdings.iter().peekable();
        let mut holders: Vec<&Holding> = Vec::new();
        let mut last: Option<Holding> = None;
        for subscribed in &lane.subscribed {
            let end_us = subscribed.to_us.min(window.to_us);
            let mut now_us = subscribed.from_us.max(window.from_us);
            while now_us < end_us {
                while let Some(holding) = upcoming.next_if(|next| next.span.from_us <= now_us) {
                    holders.push(holding);
                }
                holders.retain(|&holding| {
                    let has_ended = holding.span.to_us <= now_us;
                    if has_ended && last.is_none_or(|last| last.span.to_us <= holding.span.to_us) {
                        last = Some(*holding);
                    }
                    !has_ended
                });

                let mut to_us =
                    upcoming.peek().map_or(end_us, |next| next.span.from_us).min(end_us);
                let mut stoppage = Some(Stoppage::Vacant { last });
                for holding in &holders {
                    let (inability, changes_us) = self.at(holding.consumer, now_us);
                    to_us = to_us.min(changes_us).min(holding.span.to_us);
                    stoppage =
                        stoppage.and(inability.map(|why| Stoppage::Held(holding.consumer, why)));
                }
                if let Some(stoppage) = stoppage {
                    visit(Span { from_us: now_us, to_us }, stoppage);
                }
                now_us = to_us;
            }
        }
    }
}
