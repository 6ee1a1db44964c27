//! Turns a value as it was pasted into the way that a scenario spells it.

use std::num::IntErrorKind;

use super::expression::{self, Value};
use super::key::{is_among, squashed};
use super::tokens::{self, last_name};
use crate::scenario::limits::Limit;
use crate::scenario::settings::{self, Kind, Setting};
use crate::scenario::{Assignor, Fault};

pub(super) fn is_unset(value: &Value) -> bool {
    match value {
        Value::Text(word) | Value::Symbol(word) => {
            ["", "null", "None", "nil", "undefined", "[]"].contains(&word.trim())
        }
        _ => false,
    }
}

/// Kafka takes any text for a group's name. But a value can run on into the next setting, as in
/// `group.id=a;sasl.password=b`, so one with spaces or punctuation is never kept or repeated.
/// Every name that leaves a paste, by any route, has passed this test.
pub(super) fn looks_like_a_name(text: &str) -> bool {
    (1..=Limit::NameLength.most()).contains(&(text.chars().count() as u64))
        && text.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
}

/// The word that a value is, squashed: its text, or the last name of a symbol.
pub(super) fn word(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) if settings::is_a_name(text.trim()) => Some(squashed(text)),
        Value::Symbol(path) => Some(squashed(last_name(path))),
        Value::Number(number) => expression::whole(*number),
        _ => None,
    }
}

pub(super) fn flag(value: &Value) -> Option<bool> {
    let word = word(value)?;
    let is_on = is_among(&word, "true yes on 1");
    (is_on || is_among(&word, "false no off 0")).then_some(is_on)
}

/// `Ok(None)`: not a value that can be known from the text. A bare number of a time counts
/// `unit_ms`, or if its key shows no unit, milliseconds.
pub(super) fn spell(
    setting: &Setting,
    value: Value,
    unit_ms: Option<f64>,
) -> Result<Option<String>, Fault> {
    Ok(match setting.kind {
        Kind::Name => expression::as_text(value)
            .filter(|text| looks_like_a_name(text) && setting.check(text).is_ok()),
        Kind::Assignors => expression::as_text(value).and_then(|text| assignors(&text)),
        Kind::Flag => flag(&value).map(|flag| flag.to_string()),
        Kind::Choice(choices) => match &value {
            Value::Text(text) if text.contains(':') && setting.check(text).is_ok() => {
                Some(text.clone())
            }
            _ => word(&value).and_then(|word| choice(&word, choices)).map(str::to_owned),
        },
        Kind::Millis { .. } | Kind::Count { .. } => {
            let is_time = matches!(setting.kind, Kind::Millis { .. });
            // Libraries that name no unit differ, and so small a number may well be seconds.
            let is_doubtful = |number| is_time && unit_ms.is_none() && number > 0.0 && number < 1e3;
            let number = match amount(value) {
                Some(Value::Duration(ms)) if is_time => Some(ms),
                Some(Value::Number(it)) if !is_doubtful(it) => {
                    Some(it * unit_ms.filter(|_| is_time).unwrap_or(1.0))
                }
                _ => None,
            };
            let text = number.and_then(expression::whole);
            text.map(|text| setting.number(&text)).transpose()?.map(|number| number.to_string())
        }
    })
}

fn choice(word: &str, choices: &[&'static str]) -> Option<&'static str> {
    let synonyms = [
        ("earliest", "smallest beginning oldest first offsetoldest firstoffset atstart"),
        ("latest", "largest end newest last offsetnewest lastoffset atend"),
        ("none", "error"),
    ];
    let synonym = synonyms.iter().find(|(_, words)| is_among(word, words));
    let word = synonym.map_or(word, |&(choice, _)| choice);
    choices.iter().copied().find(|&choice| choice == word)
}

/// A number or a duration, also from text such as `30s`, `PT5M`, `50MB` or `30 * 1000`.
pub(super) fn amount(value: Value) -> Option<Value> {
    let Value::Text(text) = value else { return Some(value) };
    let text = text.trim().trim_end_matches([',', ';']);
    let lower = text.to_ascii_lowercase();
    let sizes = [("kb", 10), ("kib", 10), ("mb", 20), ("mib", 20), ("gb", 30), ("b", 0)];
    let size = sizes.iter().find_map(|&(unit, power)| {
        Some(
            f64::from(lower.strip_suffix(unit)?.trim().parse::<u32>().ok()?)
                * f64::from(1 << power),
        )
    });
    let plain = size.or(text.parse::<i64>().ok().map(|number| number as f64)).map(Value::Number);
    let lasting = || expression::duration_ms(text).map(Value::Duration);
    let worked_out = || expression::evaluate(text, &mut |_| Err(()));
    plain.or_else(lasting).or_else(worked_out)
}

/// Picks the assignors out of class names, lists and calls. Any other name spoils the list, since
/// it may be an assignor of the user's own, or a condition.
pub(super) fn assignors(text: &str) -> Option<String> {
    const PACKAGING: &str = "org apache kafka clients consumer coordinator assignors class classof \
        getname getcanonicalname name java qualifiedname new list of listof aslist arrays \
        collections singletonlist singleton string join sarama kgo";
    const AFFIXES: &str = "new balance strategy partition assignment assignor assigner group name";
    let text = text.replace(['"', '\'', '`'], " ");
    let mut found: Vec<Assignor> = Vec::new();
    for token in tokens::tokens(&text, true).iter().filter(|it| it.kind == tokens::Kind::Word) {
        for word in token.text.split(['.', ':']).filter(|word| !word.is_empty()) {
            let word = squashed(word).replace("balancer", "");
            let core = AFFIXES.split(' ').fold(word.clone(), |core, it| core.replace(it, ""));
            match settings::assignors(&core) {
                // kafka-python keeps each assignor in a module that is named after it.
                Ok(_)
                    if token.text.to_ascii_lowercase().contains(&format!("{word}."))
                        && word == core => {}
                Ok(known) if !found.contains(&known[0]) => found.push(known[0]),
                Ok(_) => {}
                Err(_) if core.is_empty() || is_among(&word, PACKAGING) || core == "s" => {}
                Err(_) => return None,
            }
        }
    }
    let words: Vec<&str> = found.iter().map(|assignor| assignor.word()).collect();
    Some(words.join(",")).filter(|list| !list.is_empty())
}

/// One that overflows saturates, so that the refusal names the limit.
pub(super) fn number(text: &str) -> Option<u64> {
    match text.replace(',', "").parse::<i64>() {
        // Kafka prints a negative lag when it reads the end before the commit.
        Ok(number) => Some(number.max(0) as u64),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(u64::MAX),
    }
}

pub(super) fn count(text: &str) -> Option<u32> {
    number(text).map(|number| number.try_into().unwrap_or(u32::MAX))
}
