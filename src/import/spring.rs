//! What Spring Boot's binder makes of a key's spelling and of a value. `tests/clients/spring` holds
//! both against the real one.

use super::expression;
use super::readers::{Entry, Style};
use crate::scenario::settings::{self, Kind, Setting};
use crate::scenario::{Assignor, MILLISECOND};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Binding {
    /// To a number, a flag or a duration, by Spring.
    Converted,
    /// Handed to Kafka as text.
    Raw,
}

fn is_from_a_variable(key: &str) -> bool {
    !key.contains('.')
}

/// Whether `written`, the end of `key`, is bound to the property `name`. A dot is not a dash, and a
/// variable has an underscore for every dash or for none.
pub(super) fn binds(key: &str, written: &str, name: &str) -> bool {
    match is_from_a_variable(key) {
        true => ["", "_"].iter().any(|it| written.eq_ignore_ascii_case(&name.replace('-', it))),
        false => !written.contains('.'),
    }
}

/// Of two spellings in one place, Spring takes this one.
pub(super) fn is_preferred(key: &str, written: &str) -> bool {
    if is_from_a_variable(key) { !written.contains('_') } else { written.contains('-') }
}

/// Whether Kafka gets a map's key under the setting's name. It gets a list as `name.0`, `name.1`.
pub(super) fn passes_on(entry: &Entry, written: &str, setting: &Setting) -> bool {
    match is_from_a_variable(&entry.key) {
        true => written.replace('_', ".").eq_ignore_ascii_case(setting.name),
        false => written == setting.name && entry.style != Style::Listed,
    }
}

/// The value in plain form, or `None` if the application would not start with it.
pub(super) fn value(
    setting: &Setting,
    text: &str,
    entry: &Entry,
    binding: Binding,
) -> Option<String> {
    let text = text.trim();
    let text =
        &if entry.at.is_yaml && setting.kind != Kind::Name { yaml_1_1(text) } else { text.into() };
    let whole = || text.parse::<i64>().ok().map(|number| number.to_string());
    let is_converted = binding == Binding::Converted;
    match setting.kind {
        _ if entry.style == Style::Quoted => None,
        Kind::Millis { .. } if is_converted => whole().or_else(|| duration_ms(text)),
        Kind::Millis { .. } | Kind::Count { .. } => whole(),
        Kind::Flag if is_converted => Some(text.clone()),
        Kind::Flag => text.to_ascii_lowercase().parse::<bool>().ok().map(|it| it.to_string()),
        Kind::Choice(choices) if setting == settings::AUTO_OFFSET_RESET => {
            (choices.contains(&&**text) || text.starts_with("by_duration:")).then(|| text.clone())
        }
        Kind::Assignors => {
            let is_short = |name: &str| {
                settings::assignors(name).is_ok()
                    && !Assignor::ALL.iter().any(|it| it.java_class() == name.trim())
            };
            (!text.split(',').any(is_short)).then(|| text.clone())
        }
        Kind::Choice(_) | Kind::Name => Some(text.clone()),
    }
}

/// Spring reads an old YAML, with more ways to write a number or a flag.
fn yaml_1_1(text: &str) -> String {
    let digits = text.replace('_', "");
    let number = match digits.strip_prefix("0x") {
        Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16),
        None => i64::from_str_radix(&digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    match &*text.to_ascii_lowercase() {
        "on" | "yes" => true.to_string(),
        "off" | "no" => false.to_string(),
        _ => number.map_or(text.to_owned(), |number| number.to_string()),
    }
}

/// A whole number and one unit, or ISO 8601.
fn duration_ms(text: &str) -> Option<String> {
    let lower = text.trim_start_matches('+').to_ascii_lowercase();
    if lower.starts_with('p') {
        return Some((settings::iso_duration_us(&lower)? / MILLISECOND).to_string());
    }
    let unit = lower.trim_start_matches(|it: char| it.is_ascii_digit());
    ["ns", "us", "ms", "s", "m", "h", "d"].contains(&unit).then_some(())?;
    expression::whole(expression::duration_ms(&lower)?.floor())
}
