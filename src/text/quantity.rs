//! Numbers, lengths of time and moments, as people read them.

use super::Catalogue;
use crate::scenario::{MILLISECOND, MINUTE, Micros, Rate, SECOND};
use crate::trace::Trace;

const HOUR: Micros = 60 * MINUTE;

/// `12,345`.
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// Records a second: `12,000`, `0.25`.
pub fn rate(records_per_kilosecond: u64) -> String {
    let fraction = Rate(records_per_kilosecond % 1000).to_string();
    number(records_per_kilosecond / 1000) + fraction.trim_start_matches('0')
}

/// A `count-` message: `1 record`, `1,200 records`.
pub fn counted(catalogue: &Catalogue, key: &str, count: u64) -> String {
    catalogue.format(key, &[("count", count.into()), ("number", number(count).into())])
}

/// To two or three figures: `4 ms`, `6.8 s`, `45 s`, `138 s`, `7 min 30 s`, `2 h 5 min`.
pub fn duration(catalogue: &Catalogue, length_us: Micros) -> String {
    let in_units = |unit_us: Micros| length_us.saturating_add(unit_us / 2) / unit_us;
    let one = |key: &str, amount: String| catalogue.format(key, &[("amount", amount.into())]);
    let two = |key: &str, whole_key: &str, sixtieths: u64| match (sixtieths / 60, sixtieths % 60) {
        (whole, 0) => one(whole_key, number(whole)),
        (whole, rest) => catalogue
            .format(key, &[("amount", number(whole).into()), ("rest", number(rest).into())]),
    };
    let tenths = |tenths: u64| match tenths % 10 {
        0 => number(tenths / 10),
        digit => format!("{}.{digit}", tenths / 10),
    };
    if length_us == 0 {
        one("unit-seconds", number(0))
    } else if length_us < MILLISECOND {
        one("unit-microseconds", number(length_us))
    } else if in_units(MILLISECOND) < 1000 {
        one("unit-milliseconds", number(in_units(MILLISECOND)))
    } else if length_us < 20 * SECOND {
        one("unit-seconds", tenths(in_units(SECOND / 10)))
    } else if in_units(SECOND) < 300 {
        one("unit-seconds", number(in_units(SECOND)))
    } else if in_units(SECOND) < 3600 {
        two("unit-minutes-seconds", "unit-minutes", in_units(SECOND))
    } else if length_us < 100 * HOUR {
        two("unit-hours-minutes", "unit-hours", in_units(MINUTE))
    } else {
        one("unit-hours", number(in_units(HOUR)))
    }
}

/// Time summed over partitions: `72 partition-seconds`. It can well exceed the length of the run.
pub fn summed_duration(catalogue: &Catalogue, length_us: Micros) -> String {
    catalogue.format("unit-partition-seconds", &[("amount", partition_seconds(length_us).into())])
}

/// The number in [`summed_duration`]: `0.023`, `6.8`, `9,226`.
pub fn partition_seconds(length_us: Micros) -> String {
    let step_us = match length_us {
        ..SECOND => MILLISECOND,
        _ if length_us < 20 * SECOND => SECOND / 10,
        _ => SECOND,
    };
    rate(length_us.saturating_add(step_us / 2) / step_us * step_us / MILLISECOND)
}

/// A moment of the run, rounded down to `decimals` of a second (at most 6): `1:05.2`, `2:00:00`.
pub fn clock(at_us: Micros, decimals: u32) -> String {
    let (hours, minutes, seconds) = (at_us / HOUR, at_us / MINUTE % 60, at_us / SECOND % 60);
    let whole = match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    match decimals.min(6) {
        0 => whole,
        decimals => {
            let fraction = at_us % SECOND / 10_u64.pow(6 - decimals);
            format!("{whole}.{fraction:0width$}", width = decimals as usize)
        }
    }
}

/// `02:03:05.2`, for a time since any midnight.
pub fn time_of_day(since_midnight_us: Micros, decimals: u32) -> String {
    // With 100 hours added, every field is written in full.
    clock(100 * HOUR + since_midnight_us % (24 * HOUR), decimals).split_off(1)
}

/// By the wall clock if the trace has one, and otherwise since its start.
pub fn moment(trace: &Trace, at_us: Micros, decimals: u32) -> String {
    match trace.time_of_day_us() {
        Some(start_us) => time_of_day(start_us + at_us, decimals),
        None => clock(at_us, decimals),
    }
}
