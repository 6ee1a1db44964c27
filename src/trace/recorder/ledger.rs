//! Keeps account of every record of one partition, for one group.

use std::ops::Range;

use super::offset_set::OffsetSet;
use crate::scenario::{ConsumerId, Micros, TopicPartition};
use crate::trace::{CommitHistory, Holding, Lane, Mishap, MishapKind, RecordCounts, Span};

#[derive(Debug, Default)]
pub struct Ledger {
    pub created_us: Micros,
    pub holdings: Vec<Holding>,
    pub history: CommitHistory,
    pub committed: Option<u64>,
    /// What lag is counted from: the committed offset or, before any commit, the first position.
    pub lag_floor: Option<u64>,
    /// At the end of the run: the lowest position of a holder.
    pub next_in_hand: Option<u64>,
    /// At the end of the run: records that an application has been handed and will still process.
    pub in_work: Vec<Range<u64>>,
    processed: OffsetSet,
    duplicates: Vec<Mishap>,
    /// Records that were passed over. Another consumer may yet process them.
    passed_over: Vec<Mishap>,
}

impl Ledger {
    pub fn new(created_us: Micros) -> Self {
        Self { created_us, ..Self::default() }
    }

    pub fn process(&mut self, at_us: Micros, consumer: ConsumerId, offsets: Range<u64>) {
        self.processed.insert(offsets, |repeat| match self.duplicates.last_mut() {
            Some(last) if last.consumer == Some(consumer) && last.offsets().end == repeat.start => {
                last.records += repeat.end - repeat.start;
            }
            _ => {
                let mishap = Mishap::new(MishapKind::Duplicated, at_us, Some(consumer), repeat);
                self.duplicates.push(mishap);
            }
        });
    }

    pub fn pass_over(&mut self, mishap: Mishap) {
        if mishap.records > 0 {
            self.passed_over.push(mishap);
        }
    }

    pub fn into_lane(
        mut self,
        partition: TopicPartition,
        subscribed: Vec<Span>,
        end_us: Micros,
        produced: u64,
    ) -> Lane {
        let mut records = RecordCounts { produced, ..RecordCounts::default() };
        records.processed = self.processed.count();
        records.duplicates = self.duplicates.iter().map(|mishap| mishap.records).sum();

        let resumes_at = self.next_in_hand.max(self.committed).or(self.lag_floor).unwrap_or(0);
        self.passed_over.push(Mishap::new(MishapKind::Lost, end_us, None, 0..resumes_at));
        let mut mishaps = self.duplicates;
        // The first reason for which a record was passed over is the one that counts.
        let mut accounted = self.processed;
        self.in_work.into_iter().for_each(|offsets| accounted.insert(offsets, drop));
        for suspect in self.passed_over {
            let offsets = suspect.first_offset..suspect.offsets().end.min(resumes_at);
            for gap in accounted.gaps(offsets) {
                accounted.insert(gap.clone(), drop);
                let mishap = Mishap::new(suspect.kind, suspect.at_us, suspect.consumer, gap);
                match mishap.kind {
                    MishapKind::Skipped => records.skipped += mishap.records,
                    _ => records.lost += mishap.records,
                }
                mishaps.push(mishap);
            }
        }
        records.remaining =
            produced.saturating_sub(records.processed + records.lost + records.skipped);
        mishaps.sort_by_key(|mishap| mishap.at_us);

        for holding in &mut self.holdings {
            holding.span.to_us = holding.span.to_us.min(end_us);
        }
        Lane {
            partition,
            subscribed,
            holdings: self.holdings,
            committed: self.history,
            mishaps,
            records,
            crossings: Vec::new(),
        }
    }
}
