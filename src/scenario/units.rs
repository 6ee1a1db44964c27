//! Durations, rates and counts as people write them.
//!
//! A number too large for its type saturates, so that the refusal can name the field's real limit.

use std::fmt;
use std::str::FromStr;

use super::limits::LONGEST_US;
use super::limits::Limit;
use super::{Fault, MILLISECOND, MINUTE, Micros, SECOND, Shape};

/// `250ms`, `45s`, `1m30s`, `1.5h`, `50us`, a clock's `1:30`, or a bare number of milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Time(pub Micros);

impl Time {
    pub(super) fn within_limit(self) -> Result<Micros, Fault> {
        if self.0 > LONGEST_US { Err(Fault::PastLimit(Limit::Hours)) } else { Ok(self.0) }
    }
}

impl FromStr for Time {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Some(micros) = thousandths(text).or_else(|| clock_us(text)) {
            return Ok(Self(micros));
        }
        // Lower case, because the library takes `5M` for five months.
        match humantime::parse_duration(&text.trim().to_ascii_lowercase()) {
            Ok(duration) if duration.subsec_nanos() % 1_000 == 0 => {
                Ok(Self(duration.as_micros().try_into().unwrap_or(Micros::MAX)))
            }
            // The library also reports a fraction that is too fine as an overflow.
            Err(humantime::DurationError::NumberOverflow) if !text.contains('.') => {
                Ok(Self(Micros::MAX))
            }
            _ => Err(Fault::Expected(Shape::Duration)),
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => out.write_str("0s"),
            us if us % (60 * MINUTE) == 0 => write!(out, "{}h", us / (60 * MINUTE)),
            us if us % MINUTE == 0 => write!(out, "{}m", us / MINUTE),
            us if us % MILLISECOND != 0 => write!(out, "{us}us"),
            us if us < SECOND => write!(out, "{}ms", us / MILLISECOND),
            us => write!(out, "{}s", Decimal(us / MILLISECOND)),
        }
    }
}

/// Records in 1,000 seconds; written as records a second, with up to three decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Rate(pub u64);

impl Rate {
    pub const fn per_second(records: u64) -> Self {
        Self(records.saturating_mul(1_000))
    }

    pub(super) fn within_limit(self) -> Result<u64, Fault> {
        Limit::RecordsPerSecond.check(self.0.div_ceil(1_000)).map(|()| self.0)
    }
}

impl FromStr for Rate {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let number = text.strip_suffix("/s").unwrap_or(text);
        thousandths(number).map(Self).ok_or(Fault::Expected(Shape::Rate))
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Decimal(self.0).fmt(out)
    }
}

/// In thousandths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Decimal(pub u64);

impl FromStr for Decimal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        thousandths(text).map(Self).ok_or(Fault::Expected(Shape::Decimal))
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = format!(".{:03}", self.0 % 1_000);
        write!(out, "{}{}", self.0 / 1_000, decimals.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Digits, perhaps with underscores, a fraction or an exponent; never negative.
fn decimal(text: &str) -> Option<f64> {
    let digits = text.trim().replace('_', "");
    let is_numeral = digits.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    digits.parse().ok().filter(|_| is_numeral)
}

/// `m:ss` or `h:mm:ss`, perhaps with a fraction, as the page shows moments.
fn clock_us(text: &str) -> Option<Micros> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let number = |part: &str| part.parse::<u64>().ok().filter(|_| is_digits(part));
    let (first, rest) = whole.split_once(':').filter(|(_, rest)| matches!(rest.len(), 2 | 5))?;
    let seconds = rest.split(':').try_fold(number(first)?, |larger, part| {
        let smaller = number(part).filter(|&it| part.len() == 2 && it < 60)?;
        Some(larger.saturating_mul(60).saturating_add(smaller))
    })?;
    let micros = number(fraction)? * 10_u64.pow(6_u32.checked_sub(fraction.len() as u32)?);
    Some(seconds.saturating_mul(SECOND).saturating_add(micros))
}

/// To the nearest thousandth. Something that would round to nothing is refused.
fn thousandths(text: &str) -> Option<u64> {
    let number = decimal(text)?;
    let rounded = (number * 1_000.0 + 0.5) as u64;
    (rounded > 0 || number == 0.0).then_some(rounded)
}

pub(crate) fn whole_number(text: &str) -> Result<u128, Fault> {
    let exact = text.trim().replace('_', "").parse().ok();
    let is_whole = |number: &f64| number.is_infinite() || number.fract() == 0.0;
    exact
        .or_else(|| decimal(text).filter(is_whole).map(|number| number as u128))
        .ok_or(Fault::Expected(Shape::WholeNumber))
}

pub(super) fn signed_number(text: &str) -> Result<i64, Fault> {
    let (sign, digits) = text.trim().strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let size = whole_number(digits).or(Err(Fault::Expected(Shape::SignedNumber)))?;
    Ok(sign * i64::try_from(size).unwrap_or(i64::MAX))
}

pub(crate) fn flag(text: &str) -> Result<bool, Fault> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(Fault::Expected(Shape::Flag)),
    }
}
