//! What the benchmarks behind `scripts/measure` share.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

const PATIENCE: Duration = Duration::from_secs(1);
const MOST_CALLS: u32 = 200;

/// The least processor time of many calls, which other work on the machine barely disturbs.
pub fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    let (started, mut best) = (ThreadTime::now(), Duration::MAX);
    for _ in 0..MOST_CALLS {
        let call = ThreadTime::now();
        black_box(work());
        best = best.min(call.elapsed());
        if started.elapsed() > PATIENCE {
            break;
        }
    }
    best
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}
