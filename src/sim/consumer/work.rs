//! Records that poll() has handed to the application, and its progress through them.

use std::collections::VecDeque;
use std::ops::Range;

use super::client::Client;
use crate::scenario::{Micros, TopicPartition};
use crate::sim::context::Context;

#[derive(Debug, Default)]
pub struct Work {
    slices: VecDeque<(TopicPartition, Range<u64>)>,
    records: u64,
    /// When the first record's handler began, moved on by any time that the thread was blocked.
    started_us: Micros,
}

impl Work {
    pub fn push(&mut self, partition: TopicPartition, offsets: Range<u64>) {
        if !offsets.is_empty() {
            self.records += offsets.end - offsets.start;
            self.slices.push_back((partition, offsets));
        }
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    pub fn begin(&mut self, now_us: Micros) {
        self.started_us = now_us;
    }

    pub fn delay(&mut self, by_us: Micros) {
        self.started_us += by_us;
    }

    /// After a change of pace, the record under way cannot have ended in the past.
    pub fn repace(&mut self, processing_us: Micros, now_us: Micros) {
        self.started_us = self.started_us.max(now_us.saturating_sub(processing_us));
    }

    pub fn ends_us(&self, processing_us: Micros) -> Micros {
        self.started_us.saturating_add(self.records.saturating_mul(processing_us))
    }

    /// Reports every record whose handler has ended by now.
    pub fn catch_up(&mut self, client: &Client, context: &mut Context) {
        let Some(elapsed_us) = context.now_us.checked_sub(self.started_us) else { return };
        let processing_us = client.processing_us;
        let mut done = elapsed_us.checked_div(processing_us).unwrap_or(u64::MAX).min(self.records);
        self.records -= done;
        while let Some((partition, offsets)) = self.slices.front_mut().filter(|_| done > 0) {
            let count = done.min(offsets.end - offsets.start);
            let (at_us, first) = (self.started_us + processing_us, offsets.start);
            let (group, consumer) = (client.profile.group, client.address.consumer);
            context.recorder.processed(at_us, group, *partition, consumer, first..first + count);
            self.started_us += count * processing_us;
            offsets.start += count;
            done -= count;
            if offsets.is_empty() {
                self.slices.pop_front();
            }
        }
    }

    pub fn slices(&self) -> impl Iterator<Item = (TopicPartition, Range<u64>)> {
        self.slices.iter().cloned()
    }
}
