//! The `ConsumerConfig values:` that a Java client logs, with any prefix on its lines.

use super::{Paste, Style, log};
use crate::scenario::Release;

const HEADING: &str = "Config values:";

pub(super) fn read(lines: &mut [&str], paste: &mut Paste) {
    // Whether the dump in progress is a consumer's.
    let mut dump = None;
    let mut is_unbroken = false;
    for (number, line) in (1..).zip(lines) {
        paste.at.place.line = number;
        if let Some((_, version)) = line.split_once("Kafka version") {
            paste.release = release(version.trim_start_matches([' ', ':'])).or(paste.release);
        }
        if let Some((before, after)) = line.split_once(HEADING) {
            let is_consumer = before.ends_with("Consumer");
            (dump, is_unbroken) = (Some(is_consumer), true);
            paste.begin_document();
            // JSON logs and syslog put the whole dump on the heading's line.
            let unfolded = after.replace("\\n", "\n").replace("\\t", " ").replace("#012#011", "\n");
            for (key, value) in unfolded.lines().filter_map(setting).filter(|_| is_consumer) {
                paste.add(key, value, Style::Dumped);
            }
        } else if let (Some(is_consumer), Some((key, value))) = (dump, setting(line))
            // Other containers' lines may come between, but a file pasted after it is not indented.
            && (is_unbroken || !line.starts_with(key))
        {
            if is_consumer {
                paste.add(key, value, Style::Dumped);
            }
        } else if log::is_logged(line) {
            is_unbroken = false;
        } else {
            is_unbroken &= line.trim().is_empty();
            continue;
        }
        *line = "";
    }
    paste.begin_document();
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (before, value) =
        line.split_once(" = ").or(line.trim_end().strip_suffix(" =").zip(Some("")))?;
    let key = before.rsplit([' ', '\t', '|']).next()?;
    let is_key =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '.';
    (!key.is_empty() && key.chars().all(is_key)).then_some((key, value))
}

/// The nearest release with the same defaults. Confluent numbers its builds four ahead of Kafka's
/// since its 7, and its 5 and 6 are Kafka 2.
fn release(version: &str) -> Option<Release> {
    match version.split_once('.')?.0.parse::<u32>().ok()? {
        0..=2 | 5 | 6 => Some(Release::V2_8),
        3 | 7 => Some(Release::V3_9),
        _ => None,
    }
}
