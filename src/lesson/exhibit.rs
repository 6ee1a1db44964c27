//! Output of Kafka's tool or client that a step shows in its card. Its words are Kafka's, and so
//! are never translated.

use super::Step;
use super::client_log::client_log;
use crate::analysis::{Description, Variant};
use crate::scenario::Micros;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Exhibit {
    Describe(DescribeTable),
    ClientLog(String),
}

/// What `kafka-consumer-groups --describe` prints, cut to the columns that a phone has room for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DescribeTable {
    pub at_us: Micros,
    pub rows: Vec<[String; 5]>,
}

impl DescribeTable {
    pub const HEADINGS: [&str; 5] =
        ["PARTITION", "CURRENT-OFFSET", "LOG-END-OFFSET", "LAG", "CLIENT-ID"];

    fn of(variant: &Variant, at_us: Micros) -> Self {
        let cell = |value: Option<u64>| value.map_or("-".to_owned(), |value| value.to_string());
        let rows = Description::of(variant, 0, at_us).rows.into_iter().map(|row| {
            [
                row.partition.number.to_string(),
                cell(row.committed),
                row.log_end.to_string(),
                cell(row.lag()),
                row.owner.map_or("-", |owner| owner.client_id).to_owned(),
            ]
        });
        Self { at_us, rows: rows.collect() }
    }

    /// The cells under one of the [`Self::HEADINGS`].
    pub(super) fn column(&self, heading: &str) -> Option<impl Iterator<Item = &str>> {
        let place = Self::HEADINGS.iter().position(|&known| known == heading)?;
        Some(self.rows.iter().map(move |row| row[place].as_str()))
    }
}

impl Exhibit {
    /// `None` if the step asks for the log of a consumer that the variant does not have.
    pub(super) fn all(step: &Step, variant: &Variant) -> Option<Vec<Self>> {
        let table = |&at_us: &Micros| Self::Describe(DescribeTable::of(variant, at_us));
        let mut exhibits: Vec<Self> = step.describe_us.iter().map(table).collect();
        if let Some(name) = &step.log_of {
            let trace = &variant.trace;
            let consumer = trace.consumers.iter().position(|track| track.name == *name)?;
            let span = step.time_in_view(trace.duration_us);
            exhibits.push(Self::ClientLog(client_log(trace, consumer as u32, span)));
        }
        Some(exhibits)
    }
}
