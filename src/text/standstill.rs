//! One moment of a variant in a few words, which change as the playhead moves.

use super::{Catalogue, duration, number};
use crate::analysis::{Countdown, Standstill};
use crate::scenario::SECOND;
use crate::trace::Trace;

/// How many partitions are paused, and the countdown if there is one.
pub fn standstill(
    catalogue: &Catalogue,
    trace: &Trace,
    now: Standstill,
) -> (String, Option<String>) {
    let counts = [
        ("paused", number(now.paused.into()).into()),
        ("partitions", number(now.partitions.into()).into()),
    ];
    let countdown = now.countdown.map(|(countdown, left_us)| {
        let time = ("time", duration(catalogue, left_us.div_ceil(SECOND) * SECOND).into());
        match countdown {
            Countdown::Metadata => catalogue.format("live-metadata", &[time]),
            Countdown::Session(consumer) => {
                let name = trace.consumers[consumer as usize].name.as_str();
                catalogue.format("live-session", &[("name", name.into()), time])
            }
        }
    });
    (catalogue.format("live-paused", &counts), countdown)
}
