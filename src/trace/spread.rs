//! Which partition each record of a topic goes to, in closed form.

use serde::{Deserialize, Serialize};

use crate::assign::partition_of_key;
use crate::scenario::Key;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Spread {
    /// So many records to each partition in turn, from partition 0.
    Turns { records: u64, partitions: u64 },
    /// In proportion to weights. Entry `n` sums those of the partitions before `n`.
    Weighted { before: Vec<u64> },
}

/// A spread, ready to answer for one number of records.
#[derive(Debug, Clone, Copy)]
pub(super) enum Shares<'a> {
    Turns { records: u64, from_whole_rounds: u64, in_last_round: u64 },
    Weighted { before: &'a [u64], dealt: u64 },
}

impl Spread {
    pub fn by_keys(keys: &[Key], partitions: u32) -> Self {
        let mut weights = vec![0; partitions as usize];
        for key in keys {
            weights[partition_of_key(key.text.as_bytes(), partitions) as usize] +=
                u64::from(key.weight);
        }
        Self::by_weights(&weights)
    }

    pub fn by_weights(weights: &[u64]) -> Self {
        let mut before = [&[0], weights].concat();
        for index in 1..before.len() {
            before[index] += before[index - 1];
        }
        Self::Weighted { before }
    }

    pub fn shares(&self, dealt: u64) -> Shares<'_> {
        match *self {
            Self::Turns { records, partitions } => {
                let round = records * partitions;
                Shares::Turns {
                    records,
                    from_whole_rounds: dealt / round * records,
                    in_last_round: dealt % round,
                }
            }
            Self::Weighted { ref before } => Shares::Weighted { before, dealt },
        }
    }

    /// How many records go to one partition in a row.
    pub fn turn(&self) -> u64 {
        match *self {
            Self::Turns { records, .. } => records,
            Self::Weighted { .. } => 1,
        }
    }

    /// After this many records, the dealing repeats.
    pub fn cycle(&self) -> u64 {
        match self {
            Self::Turns { records, partitions } => records * partitions,
            Self::Weighted { before } => before[before.len() - 1],
        }
    }

    /// The part of `whole` that a partition gets in the long run.
    pub fn part_of(&self, whole: u64, number: u32) -> u64 {
        match self {
            Self::Turns { partitions, .. } => whole / partitions,
            Self::Weighted { before } => {
                let weight = before[number as usize + 1] - before[number as usize];
                scale(whole, weight, before[before.len() - 1])
            }
        }
    }

    /// How many records the topic has been dealt when a partition gets its `nth`, counted from 1.
    pub fn dealt_at(&self, number: u32, nth: u64) -> Option<u64> {
        match self {
            Self::Turns { records: 1, partitions } => {
                (nth - 1).checked_mul(*partitions)?.checked_add(u64::from(number) + 1)
            }
            Self::Turns { records, partitions } => {
                let (turns, within) = ((nth - 1) / records, (nth - 1) % records);
                let before = turns.checked_mul(*partitions)?.checked_add(number.into())?;
                before.checked_mul(*records)?.checked_add(within + 1)
            }
            Self::Weighted { before } => dealt_for(before, number as usize, nth),
        }
    }
}

impl Shares<'_> {
    #[inline]
    pub fn of(&self, number: u32) -> u64 {
        match *self {
            Self::Turns { records, from_whole_rounds, in_last_round } => {
                from_whole_rounds
                    + in_last_round.saturating_sub(u64::from(number) * records).min(records)
            }
            Self::Weighted { before, dealt } => share(before, number as usize, dealt),
        }
    }
}

fn scale(value: u64, numerator: u64, denominator: u64) -> u64 {
    if denominator == 0 { 0 } else { super::share(value, numerator, denominator) }
}

/// The middle of a range of partitions, the weight below it, and the weight of the whole range.
fn halve(before: &[u64]) -> (usize, u64, u64) {
    let middle = before.len() / 2;
    (middle, before[middle] - before[0], before[before.len() - 1] - before[0])
}

/// Halving the range each time makes the shares add up exactly, and none ever shrink.
fn share(before: &[u64], index: usize, dealt: u64) -> u64 {
    if before.len() == 2 {
        return dealt;
    }
    let (middle, lower, whole) = halve(before);
    let dealt_lower = scale(dealt, lower, whole);
    if index < middle {
        share(&before[..=middle], index, dealt_lower)
    } else {
        share(&before[middle..], index - middle, dealt - dealt_lower)
    }
}

/// The inverse of [`share`].
fn dealt_for(before: &[u64], index: usize, nth: u64) -> Option<u64> {
    if before.len() == 2 {
        return (before[1] > before[0]).then_some(nth);
    }
    let (middle, lower, whole) = halve(before);
    let dealt = if index < middle {
        let needed = u128::from(dealt_for(&before[..=middle], index, nth)?);
        (needed * u128::from(whole)).div_ceil(lower.into())
    } else {
        let needed = u128::from(dealt_for(&before[middle..], index - middle, nth)?);
        (needed - 1) * u128::from(whole) / u128::from(whole - lower) + 1
    };
    dealt.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_record_goes_to_one_partition_and_can_be_found_again() {
        let weighted = Spread::Weighted { before: vec![0, 7, 7, 8, 30, 33] };
        for spread in [weighted, Spread::Turns { records: 3, partitions: 5 }] {
            for dealt in 1..200 {
                let (before, after) = (spread.shares(dealt - 1), spread.shares(dealt));
                let grown: Vec<u32> = (0..5).filter(|&n| before.of(n) != after.of(n)).collect();
                assert_eq!(grown.len(), 1);
                assert_eq!(after.of(grown[0]), before.of(grown[0]) + 1);
                assert_eq!(spread.dealt_at(grown[0], after.of(grown[0])), Some(dealt));
            }
        }
    }
}
