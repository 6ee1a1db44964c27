//! The ways in which a line says when it was written.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::fmt::strtime;
use jiff::tz::{Offset, TimeZone};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::envelope::{head, pattern};
use super::{DAY_MS, Millis};

/// What may stand before the time of day, and its format. A date all in figures that does not begin
/// with the year could be in either order, and is left unread.
const DATES: &[(&str, &str)] = &[
    (r"(\d{4}-\d\d-\d\d)[T _]+$", "%Y-%m-%d"),
    (r"(\d{4}/\d\d/\d\d)[T -]+$", "%Y/%m/%d"),
    // Kibana, and java.util.logging
    (r"([A-Z][a-z]{2} \d\d?, \d{4})[ @,]+$", "%b %d, %Y"),
    // log4j's DATE, and Tomcat
    (r"(\d\d [A-Z][a-z]{2} \d{4}) $", "%d %b %Y"),
    (r"(\d\d-[A-Z][a-z]{2}-\d{4}) $", "%d-%b-%Y"),
];
const TIME: &str = r"(\d\d?:\d\d:\d\d)(?:[.,:](\d{1,9}))?( [AP]M\b)?(?:(Z\b| ?UTC\b| ?GMT\b)|([+-]\d\d(?::?\d\d)?\b| [+-]\d\d:?\d\d\b))?";
/// In librdkafka's own layout, or as a whole field: seconds, and any finer figures.
const EPOCH: &str = r"(?:^|%\d\|)(1\d{9})\.?(\d{0,9})(?:$|\|)";

/// No zone is finer than this.
pub const ZONE_STEP_MS: Millis = 15 * 60_000;

static TIMES: LazyLock<[Regex; 2]> = LazyLock::new(|| [pattern(TIME), pattern(EPOCH)]);
static DATE_PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| DATES.iter().map(|it| pattern(it.0)).collect());

/// An offset from UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub ahead_ms: i64,
}

impl FromStr for Zone {
    type Err = ();

    /// `+08:00`, `-0500`, `+8`, `UTC+8` or `UTC`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.trim().to_ascii_uppercase();
        let text = text.trim_start_matches("UTC").trim_start_matches("GMT");
        let full = match text.split_at_checked(1).ok_or(()) {
            Err(()) | Ok(("Z", "")) => "+00:00".to_owned(),
            Ok((sign, hours)) if hours.len() <= 2 => format!("{sign}{hours:0>2}:00"),
            Ok((sign, rest)) => format!("{sign}{rest:0>4}"),
        };
        let read = strtime::parse("%:z", &full).or_else(|_| strtime::parse("%z", &full));
        let offset =
            read.ok().and_then(|it| it.offset()).filter(|it| it.seconds().abs() <= 14 * 3600);
        Ok(Self { ahead_ms: Millis::from(offset.ok_or(())?.seconds()) * 1000 })
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, minutes) =
            (if self.ahead_ms < 0 { '-' } else { '+' }, self.ahead_ms.abs() / 60_000);
        out.write_str("UTC")?;
        if minutes == 0 {
            Ok(())
        } else {
            write!(out, "{sign}{:02}:{:02}", minutes / 60, minutes % 60)
        }
    }
}

/// `2026-12-26`, of a time that is already in the zone wanted.
pub fn date(local_ms: i64) -> String {
    Timestamp::from_millisecond(local_ms)
        .map_or(String::new(), |it| Offset::UTC.to_datetime(it).date().to_string())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    /// As written: since the epoch or, without a date, since midnight.
    pub local_ms: Millis,
    pub has_date: bool,
    pub zone: Option<Zone>,
}

impl Stamp {
    /// The first one near the start of `text`.
    pub fn find(text: &str) -> Option<Self> {
        // The start ends between two words, or half a stamp would be read as another time.
        let is_in_stamp = |it: char| it.is_ascii_alphanumeric() || ":.,+-".contains(it);
        let text = if head(text) == text { text } else { head(text).trim_end_matches(is_in_stamp) };
        let [time, epoch] = &*TIMES;
        let fraction_ms = |digits: &str| format!("{digits:0<3}")[..3].parse::<Millis>().ok();
        if let Some(found) = epoch.captures(text) {
            let local_ms = found[1].parse::<Millis>().ok()? * 1000 + fraction_ms(&found[2])?;
            return Some(Self { local_ms, has_date: true, zone: Some(Zone::default()) });
        }
        let found = time.captures(text)?;
        let part = |place| found.get(place).map_or("", |it| it.as_str());
        let format = if part(3).is_empty() { "%H:%M:%S" } else { "%I:%M:%S %p" };
        let time = Time::strptime(format, [part(1), part(3)].concat()).ok()?;
        let before = &text[..found.get(0)?.start()];
        let date = DATE_PATTERNS
            .iter()
            .zip(DATES)
            .find_map(|(it, (_, format))| Date::strptime(format, &it.captures(before)?[1]).ok());
        let moment = TimeZone::UTC
            .to_timestamp(date.unwrap_or(Date::constant(1970, 1, 1)).to_datetime(time))
            .ok()?;
        Some(Self {
            local_ms: moment.as_millisecond() + fraction_ms(part(2))?,
            has_date: date.is_some(),
            zone: found.get(4).or(found.get(5)).and_then(|it| it.as_str().parse().ok()),
        })
    }

    /// A program's own stamp, with the date and the zone that its envelope shows it to have.
    pub fn within(own: Option<Self>, envelope: Option<Self>) -> Option<Self> {
        let (Some(own), Some(outer)) = (own, envelope) else { return own.or(envelope) };
        if (own.has_date && own.zone.is_some()) || !outer.has_date {
            return Some(own);
        }
        let days = if own.has_date { 0 } else { nearest(outer.local_ms - own.local_ms, DAY_MS) };
        let local_ms = own.local_ms + days;
        let ahead_ms = nearest(local_ms - outer.local_ms, ZONE_STEP_MS);
        let zone = outer.zone.map(|it| Zone { ahead_ms: it.ahead_ms + ahead_ms });
        Some(Self { local_ms, has_date: true, zone })
    }
}

/// The nearest multiple of `step_ms`.
pub fn nearest(length_ms: Millis, step_ms: Millis) -> Millis {
    (length_ms + step_ms / 2).div_euclid(step_ms) * step_ms
}
