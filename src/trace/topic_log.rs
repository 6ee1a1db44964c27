//! How many records a topic's partitions hold at any moment, from rates alone.

use serde::{Deserialize, Serialize};

use crate::scenario::{Micros, SECOND, TopicPlan};

/// In one record; also what a record a kilosecond comes to in a billion microseconds.
const NANORECORDS: u128 = 1_000_000_000;

/// Records are dealt to the partitions in turn, from partition 0 again after every change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TopicLog {
    pub name: String,
    eras: Vec<Era>,
}

/// A stretch of time with one rate and one partition count.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Era {
    from_us: Micros,
    records_per_kilosecond: u64,
    /// The part of a record that the last era left unwritten, in billionths.
    carried_nanorecords: u64,
    /// Dealt at once when the era begins.
    backlog: u64,
    /// The log ends that earlier eras left, one for each partition.
    inherited: Vec<u64>,
    inherited_total: u64,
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

    /// When `dealt` first reaches `records`.
    fn reaches_us(&self, records: u64) -> Option<Micros> {
        let to_write = u128::from(records.saturating_sub(self.backlog));
        let rate = u128::from(self.records_per_kilosecond);
        let elapsed_us = (rate > 0).then(|| {
            (to_write * NANORECORDS - u128::from(self.carried_nanorecords)).div_ceil(rate)
        })?;
        Micros::try_from(elapsed_us).ok()?.checked_add(self.from_us)
    }
}

/// A topic's log ends at one moment.
#[derive(Debug, Clone, Copy)]
pub struct LogEnds<'a> {
    era: &'a Era,
    rounds: u64,
    /// How many partitions have a record from the round under way.
    dealt_this_round: u64,
}

impl LogEnds<'_> {
    /// How fast a partition grows, in a unit so fine that rounding adds up to nothing in a day.
    pub fn records_per_gigasecond(&self, _number: u32) -> u64 {
        self.era.records_per_kilosecond * 1_000_000 / self.era.inherited.len() as u64
    }

    /// 0 for a partition that does not exist yet.
    pub fn of(&self, number: u32) -> u64 {
        self.era.inherited.get(number as usize).map_or(0, |inherited| {
            inherited + self.rounds + u64::from(u64::from(number) < self.dealt_this_round)
        })
    }
}

impl TopicLog {
    pub fn new(plan: &TopicPlan) -> Self {
        let era = Era {
            from_us: 0,
            records_per_kilosecond: plan.records_per_kilosecond,
            carried_nanorecords: 0,
            backlog: plan.backlog,
            inherited: vec![0; plan.partitions as usize],
            inherited_total: 0,
        };
        Self { name: plan.name.clone(), eras: vec![era] }
    }

    pub fn expand(&mut self, at_us: Micros, partitions: u32) {
        let ends = self.ends_at(at_us);
        let era = Era {
            from_us: at_us,
            records_per_kilosecond: ends.era.records_per_kilosecond,
            carried_nanorecords: ends.era.carry_at(at_us),
            backlog: 0,
            inherited: (0..partitions).map(|number| ends.of(number)).collect(),
            inherited_total: self.total_at(at_us),
        };
        self.eras.push(era);
    }

    fn era_at(&self, at_us: Micros) -> &Era {
        &self.eras[self.eras.partition_point(|era| era.from_us <= at_us) - 1]
    }

    pub fn partitions_at(&self, at_us: Micros) -> u32 {
        self.era_at(at_us).inherited.len() as u32
    }

    pub fn records_per_kilosecond_at(&self, at_us: Micros) -> u64 {
        self.era_at(at_us).records_per_kilosecond
    }

    pub fn total_at(&self, at_us: Micros) -> u64 {
        let era = self.era_at(at_us);
        era.inherited_total + era.dealt(at_us)
    }

    pub fn ends_at(&self, at_us: Micros) -> LogEnds<'_> {
        let era = self.era_at(at_us);
        let (dealt, partitions) = (era.dealt(at_us), era.inherited.len() as u64);
        LogEnds { era, rounds: dealt / partitions, dealt_this_round: dealt % partitions }
    }

    /// When the record at `offset` is written, if nothing changes after the latest era.
    pub fn written_us(&self, number: u32, offset: u64) -> Option<Micros> {
        let holds_offset =
            |era: &&Era| era.inherited.get(number as usize).is_some_and(|&end| end <= offset);
        let era = self.eras.iter().rfind(holds_offset)?;
        let round = offset - era.inherited[number as usize];
        let records = round * era.inherited.len() as u64 + u64::from(number) + 1;
        if records <= era.backlog { Some(era.from_us) } else { era.reaches_us(records) }
    }
}
