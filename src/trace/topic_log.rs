//! How many records a topic's partitions hold at any moment, from rates alone.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::spread::{Shares, Spread};
use crate::scenario::{Backlog, Key, Keys, Micros, Plan, SECOND, TopicPlan};

/// In one record. A record a kilosecond is one of these a microsecond.
const NANORECORDS: u128 = 1_000_000_000;
/// The producer's `batch.size`.
const BATCH_BYTES: u32 = 16_384;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TopicLog {
    pub name: String,
    pub record_bytes: u32,
    keys: Vec<Key>,
    /// Empty unless the first partitions' shares are given.
    weights: Vec<u32>,
    /// Without keys: the most records that go to one partition in a row.
    longest_turn: u64,
    /// Before 3.3 a turn is one batch, which holds what was written during the last request.
    batch_window_us: Option<Micros>,
    eras: Vec<Era>,
}

/// A stretch of time with one rate and one partition count.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Era {
    from_us: Micros,
    records_per_kilosecond: u64,
    /// The part of a record that the last era left unwritten.
    carried_nanorecords: u64,
    /// Dealt at once when the era begins.
    backlog: u64,
    spread: Spread,
    /// The log ends that earlier eras left, one for each partition.
    inherited: Vec<u64>,
    inherited_total: u64,
    rhythm: Rhythm,
}

/// How the writing of a topic repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rhythm {
    /// After this, the same partitions get records at the same microseconds again.
    pub period_us: Micros,
    /// In this time, a producer that takes turns comes to every partition once.
    pub round_us: Micros,
}

impl Rhythm {
    /// The rhythm of a topic to which nothing is written.
    pub const STILL: Self = Self { period_us: 1, round_us: 0 };

    fn of(spread: &Spread, records_per_kilosecond: u64) -> Self {
        let nanorecords = spread.cycle().saturating_mul(NANORECORDS as u64);
        let rate = records_per_kilosecond;
        let is_keyed = matches!(spread, Spread::Weighted { .. });
        nanorecords.checked_div(rate).map_or(Self::STILL, |round_us| Self {
            period_us: nanorecords / gcd(nanorecords, rate),
            round_us: if is_keyed { 0 } else { round_us },
        })
    }

    /// The rhythm of two topics together.
    pub fn with(self, other: Self) -> Self {
        let times = other.period_us / gcd(self.period_us, other.period_us);
        Self {
            period_us: self.period_us.saturating_mul(times),
            round_us: self.round_us.max(other.round_us),
        }
    }
}

fn gcd(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { gcd(right, left % right) }
}

impl Era {
    fn dealt(&self, at_us: Micros) -> u64 {
        let elapsed_us = at_us - self.from_us;
        // Split at the second, so that a day at the highest rate fits 64 bits.
        let rate = self.records_per_kilosecond;
        let nanorecords = rate * (elapsed_us % SECOND) + self.carried_nanorecords;
        self.backlog + (rate * (elapsed_us / SECOND) + nanorecords / SECOND) / 1000
    }

    fn carry_at(&self, at_us: Micros) -> u64 {
        let written = u128::from(self.records_per_kilosecond) * u128::from(at_us - self.from_us);
        ((written + u128::from(self.carried_nanorecords)) % NANORECORDS) as u64
    }

    /// When `dealt` first reaches `records`. `None` for a moment too far off to matter.
    fn reaches_us(&self, records: u64) -> Option<Micros> {
        let Some(to_write @ 1..) = records.checked_sub(self.backlog) else {
            return Some(self.from_us);
        };
        let (rate, carried) = (self.records_per_kilosecond, self.carried_nanorecords);
        // Wide division is slow, and few logs need it.
        let elapsed_us = match to_write.checked_mul(NANORECORDS as u64) {
            _ if rate == 0 => return None,
            Some(nanorecords) => (nanorecords - carried).div_ceil(rate).into(),
            None => {
                (u128::from(to_write) * NANORECORDS - u128::from(carried)).div_ceil(rate.into())
            }
        };
        (elapsed_us < u128::from(Micros::MAX / 2)).then(|| self.from_us + elapsed_us as Micros)
    }
}

/// A topic's log ends at one moment.
#[derive(Debug, Clone, Copy)]
pub struct LogEnds<'a> {
    era: &'a Era,
    shares: Shares<'a>,
}

impl LogEnds<'_> {
    /// 0 for a partition that does not exist yet.
    #[inline]
    pub fn of(&self, number: u32) -> u64 {
        self.era
            .inherited
            .get(number as usize)
            .map_or(0, |inherited| inherited + self.shares.of(number))
    }
}

impl TopicLog {
    pub fn new(topic: &TopicPlan, plan: &Plan) -> Self {
        let mut log = Self {
            name: topic.name.clone(),
            record_bytes: topic.record_bytes,
            keys: Vec::new(),
            weights: Vec::new(),
            longest_turn: 1,
            batch_window_us: plan
                .release
                .producer()
                .switches_with_each_batch
                .then_some(2 * plan.latency_us),
            eras: Vec::new(),
        };
        match &topic.keys {
            Keys::Even => {}
            Keys::Null => log.longest_turn = BATCH_BYTES.div_ceil(topic.record_bytes.max(1)).into(),
            Keys::Keyed(keys) => log.keys = keys.clone(),
            Keys::Shares(weights) => log.weights = weights.clone(),
        }
        let (spread, rate) = match &topic.backlog {
            Backlog::Each(each) if topic.backlog.total() > 0 => (Spread::by_weights(each), 0),
            _ => {
                let rate = topic.records_per_kilosecond;
                (log.spread(topic.partitions, rate), rate)
            }
        };
        log.eras.push(Era {
            from_us: 0,
            records_per_kilosecond: rate,
            carried_nanorecords: 0,
            backlog: topic.backlog.total(),
            rhythm: Rhythm::of(&spread, rate),
            spread,
            inherited: vec![0; topic.partitions as usize],
            inherited_total: 0,
        });
        // A backlog that is spread in a way of its own has an era of its own, which takes no time.
        if matches!(topic.backlog, Backlog::Each(_)) {
            log.set_rate(0, topic.records_per_kilosecond);
        }
        log
    }

    /// Kafka picks the next partition for null keys at random; the model takes them in turn.
    fn spread(&self, partitions: u32, records_per_kilosecond: u64) -> Spread {
        if !self.keys.is_empty() {
            return Spread::by_keys(&self.keys, partitions);
        }
        if !self.weights.is_empty() {
            let mut weights: Vec<u64> = self.weights.iter().map(|&it| it.into()).collect();
            let (sum, count) = (weights.iter().sum::<u64>(), weights.len() as u64);
            weights.resize(partitions as usize, sum.div_ceil(count));
            return Spread::by_weights(&weights);
        }
        let in_window = |window_us| {
            (u128::from(records_per_kilosecond) * u128::from(window_us) / NANORECORDS) as u64
        };
        let records = self.batch_window_us.map_or(u64::MAX, in_window).clamp(1, self.longest_turn);
        Spread::Turns { records, partitions: partitions.into() }
    }

    pub fn expand(&mut self, at_us: Micros, partitions: u32) {
        self.begin_era(at_us, partitions, self.records_per_kilosecond_at(at_us));
    }

    pub fn set_rate(&mut self, at_us: Micros, records_per_kilosecond: u64) {
        self.begin_era(at_us, self.partitions_at(at_us), records_per_kilosecond);
    }

    fn begin_era(&mut self, at_us: Micros, partitions: u32, records_per_kilosecond: u64) {
        let ends = self.ends_at(at_us);
        let spread = self.spread(partitions, records_per_kilosecond);
        let era = Era {
            from_us: at_us,
            records_per_kilosecond,
            carried_nanorecords: ends.era.carry_at(at_us),
            backlog: 0,
            rhythm: Rhythm::of(&spread, records_per_kilosecond),
            spread,
            inherited: (0..partitions).map(|number| ends.of(number)).collect(),
            inherited_total: self.total_at(at_us),
        };
        self.eras.push(era);
    }

    fn era_at(&self, at_us: Micros) -> &Era {
        match &self.eras[..] {
            [.., last] if last.from_us <= at_us => last,
            eras => &eras[eras.partition_point(|era| era.from_us <= at_us) - 1],
        }
    }

    /// Empty unless the topic is keyed.
    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub fn initial_partitions(&self) -> u32 {
        self.eras[0].inherited.len() as u32
    }

    pub fn partitions_at(&self, at_us: Micros) -> u32 {
        self.era_at(at_us).inherited.len() as u32
    }

    pub fn records_per_kilosecond_at(&self, at_us: Micros) -> u64 {
        self.era_at(at_us).records_per_kilosecond
    }

    /// How many records go to one partition in a row.
    pub fn records_per_turn_at(&self, at_us: Micros) -> u64 {
        self.era_at(at_us).spread.turn()
    }

    pub fn rhythm_at(&self, at_us: Micros) -> Rhythm {
        self.era_at(at_us).rhythm
    }

    pub fn total_at(&self, at_us: Micros) -> u64 {
        let era = self.era_at(at_us);
        era.inherited_total + era.dealt(at_us)
    }

    pub fn ends_at(&self, at_us: Micros) -> LogEnds<'_> {
        let era = self.era_at(at_us);
        LogEnds { era, shares: era.spread.shares(era.dealt(at_us)) }
    }

    pub fn partition(&self, number: u32) -> PartitionLog<'_> {
        PartitionLog { log: self, number }
    }
}

/// One partition of a [`TopicLog`].
#[derive(Debug, Clone, Copy)]
pub struct PartitionLog<'a> {
    log: &'a TopicLog,
    number: u32,
}

impl<'a> PartitionLog<'a> {
    pub fn end_at(self, at_us: Micros) -> u64 {
        self.log.ends_at(at_us).of(self.number)
    }

    /// How fast it grows, in a unit so fine that rounding adds up to nothing in a day.
    pub fn records_per_gigasecond(self, at_us: Micros) -> u64 {
        let era = self.log.era_at(at_us);
        era.spread.part_of(era.records_per_kilosecond * 1_000_000, self.number)
    }

    /// How long it takes on average to write these records, which are written at one pace.
    pub fn mean_writing_us(self, offsets: &Range<u64>) -> Micros {
        let Some(last_us @ 1..) = self.written_us(offsets.end - 1) else { return 0 };
        let rate = self.records_per_gigasecond(last_us - 1).max(1);
        let records = u128::from(offsets.end - offsets.start);
        (records * 1_000_000_000 * u128::from(SECOND)).div_ceil(rate.into()) as Micros
    }

    fn first_offset(self, era: &Era) -> Option<u64> {
        era.inherited.get(self.number as usize).copied()
    }

    /// The era in which the record is written, and those that follow it.
    fn eras_from(self, offset: u64) -> &'a [Era] {
        let eras = &self.log.eras;
        let has_begun = |era: &Era| self.first_offset(era).unwrap_or(0) <= offset;
        let begun = if eras.last().is_some_and(has_begun) {
            eras.len()
        } else {
            eras.partition_point(has_begun)
        };
        &eras[begun - 1..]
    }

    /// When the record at `offset` is written, if nothing changes after the latest era.
    pub fn written_us(self, offset: u64) -> Option<Micros> {
        let era = &self.eras_from(offset)[0];
        let nth = (offset - self.first_offset(era)?).checked_add(1)?;
        era.reaches_us(era.spread.dealt_at(self.number, nth)?)
    }

    /// The first offset after `offset` that is written at another pace: where the backlog ends, or
    /// where the rate or the partition count changed.
    pub fn next_change_of_pace(self, offset: u64) -> Option<u64> {
        let eras = self.eras_from(offset);
        let backlog = (eras[0].backlog > offset && self.first_offset(&eras[0]).is_some())
            .then(|| eras[0].spread.shares(eras[0].backlog).of(self.number));
        backlog.filter(|&end| end > offset).or_else(|| self.first_offset(eras.get(1)?))
    }

    /// Cuts `offsets` so that the longest wait in each part is that of its first or last record,
    /// if they are handled at an even pace. A producer's turn on one partition is a burst, so the
    /// first and the last turn are parts of their own.
    pub fn straight_parts(self, mut offsets: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let mut is_first_turn = true;
        std::iter::from_fn(move || {
            let start = (!offsets.is_empty()).then_some(offsets.start)?;
            let mut end = offsets.end;
            if end > start + 1 {
                end = end.min(self.next_change_of_pace(start).unwrap_or(end));
                let era = &self.eras_from(start)[0];
                let (turn, origin) = (era.spread.turn(), self.first_offset(era).unwrap_or(0));
                let turn_start = |offset: u64| offset - (offset - origin) % turn;
                let cut =
                    if is_first_turn { turn_start(start) + turn } else { turn_start(end - 1) };
                is_first_turn = turn == 1 || !(start + 1..end).contains(&cut);
                end = if is_first_turn { end } else { cut };
            }
            offsets.start = end;
            Some(start..end)
        })
    }
}
