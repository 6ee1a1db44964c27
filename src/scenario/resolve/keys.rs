//! A topic's keys, each with its weight.

use std::collections::BTreeMap;

use super::{At, within};
use crate::scenario::limits::Limit;
use crate::scenario::{Fault, Key, KeySpread, Keys, NumberedKeys, Path, Problem};

const MOST_IN_A_TOPIC: u64 = 10_000;
const MOST_SKEW: u64 = 4;
const MOST_WEIGHT: u64 = 100_000;
/// What the weights of skewed keys add up to, give or take rounding.
const SKEWED_TOTAL: f64 = 1e9;

pub(super) fn resolve(spread: &KeySpread, path: &Path) -> Result<Keys, Problem> {
    match spread {
        KeySpread::Even => Ok(Keys::Even),
        KeySpread::Unkeyed => Ok(Keys::Null),
        KeySpread::Numbered(keys) => numbered(keys, path).map(Keys::Keyed),
        KeySpread::Weighted(keys) => weighted(keys, path).map(Keys::Keyed),
    }
}

fn weighted(keys: &[(String, u32)], path: &Path) -> Result<Vec<Key>, Problem> {
    within(keys.len() as u64, 1, MOST_IN_A_TOPIC).at(path)?;
    let mut seen = BTreeMap::new();
    let mut resolved = Vec::new();
    for (text, weight) in keys {
        Limit::NameLength.check(text.chars().count() as u64).at(path)?;
        within((*weight).into(), 1, MOST_WEIGHT).at(&path.key(text))?;
        if seen.insert(text.as_str(), *weight).is_some() {
            return Err(Fault::RepeatedName(text.clone())).at(path);
        }
        resolved.push(Key { text: text.clone(), weight: *weight });
    }
    Ok(resolved)
}

/// Zipf's law.
fn numbered(keys: &NumberedKeys, path: &Path) -> Result<Vec<Key>, Problem> {
    within(keys.count.into(), 1, MOST_IN_A_TOPIC).at(&path.key("count"))?;
    let skew = keys.skew.unwrap_or_default().0;
    within(skew.div_ceil(1_000), 0, MOST_SKEW).at(&path.key("skew"))?;
    let shares: Vec<f64> = (1..=keys.count).map(|rank| 1.0 / power(rank.into(), skew)).collect();
    let scale = if skew == 0 { 1.0 } else { SKEWED_TOTAL / shares.iter().sum::<f64>() };
    let key = |(rank, share): (u32, f64)| Key {
        text: format!("key-{rank}"),
        weight: ((share * scale) as u32).max(1),
    };
    Ok((1..).zip(shares).map(key).collect())
}

/// By products and square roots alone: IEEE 754 fixes their every bit, and not those of `powf`.
fn power(base: f64, thousandths: u64) -> f64 {
    const BINARY_PLACES: u32 = 20;
    let mut result = (0..thousandths / 1_000).fold(1.0, |product, _| product * base);
    let (mut root, mut fraction) = (base, thousandths % 1_000);
    for _ in 0..BINARY_PLACES {
        (root, fraction) = (root.sqrt(), fraction * 2);
        if fraction >= 1_000 {
            (result, fraction) = (result * root, fraction - 1_000);
        }
    }
    result
}
