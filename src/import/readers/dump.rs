//! The `ConsumerConfig values:` that a Java client logs, with any prefix on its lines.

use super::{Paste, Style};
use crate::scenario::Release;

const HEADING: &str = "Config values:";

pub(super) fn read(lines: &mut [&str], paste: &mut Paste) {
    // Whether the dump in progress is a consumer's.
    let mut dump = None;
    let mut is_unbroken = false;
    for line in lines {
        if let Some((_, version)) = line.split_once("Kafka version") {
            paste.release = release(version.trim_start_matches([' ', ':'])).or(paste.release);
        }
        if let Some((before, after)) = line.split_once(HEADING) {
            let is_consumer = before.ends_with("Consumer");
            (dump, is_unbroken) = (Some(is_consumer), true);
            paste.document += 1;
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
        } else if is_log(line) {
            is_unbroken = false;
        } else {
            is_unbroken &= line.trim().is_empty();
            continue;
        }
        *line = "";
    }
    paste.document += 1;
}

fn setting(line: &str) -> Option<(&str, &str)> {
    let (before, value) =
        line.split_once(" = ").or(line.trim_end().strip_suffix(" =").zip(Some("")))?;
    let key = before.rsplit([' ', '\t', '|']).next()?;
    let is_key =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '.';
    (!key.is_empty() && key.chars().all(is_key)).then_some((key, value))
}

/// Other log lines mention settings and ids without setting them.
fn is_log(line: &str) -> bool {
    line.contains("[Consumer ") || line.contains("[Producer ") || line.contains("Kafka version")
}

/// The nearest release with the same defaults.
fn release(version: &str) -> Option<Release> {
    match version.split_once('.')?.0.parse::<u32>().ok()? {
        // Confluent's builds count from 5, and say nothing of Kafka's own number.
        0..=2 => Some(Release::V2_8),
        3 => Some(Release::V3_9),
        _ => None,
    }
}
