//! A group's total lag over time, thinned as it is written.

use crate::scenario::{MILLISECOND, Micros};
use crate::trace::Change;

/// Each stretch this long keeps only its first, lowest, highest and last point.
const BUCKET_US: Micros = 100 * MILLISECOND;

#[derive(Debug, Default)]
pub struct LagCurve {
    points: Vec<Change<u64>>,
    /// Where the bucket being filled begins in `points`.
    bucket_start: usize,
    bucket_end_us: Micros,
    pub peak: u64,
}

impl LagCurve {
    /// True if the point begins a new bucket.
    pub fn push(&mut self, at_us: Micros, lag: u64, counts_for_peak: bool) -> bool {
        if counts_for_peak {
            self.peak = self.peak.max(lag);
        }
        let is_new_bucket = at_us >= self.bucket_end_us;
        if is_new_bucket {
            self.thin_bucket();
            self.bucket_end_us = at_us + BUCKET_US;
        }
        self.points.push(Change { at_us, value: lag });
        is_new_bucket
    }

    fn thin_bucket(&mut self) {
        let bucket = &self.points[self.bucket_start..];
        if bucket.len() > 4 {
            let lowest = (0..bucket.len()).min_by_key(|&index| bucket[index].value).unwrap_or(0);
            let highest = (0..bucket.len()).max_by_key(|&index| bucket[index].value).unwrap_or(0);
            let kept = [0, lowest.min(highest), lowest.max(highest), bucket.len() - 1];
            let kept = kept.map(|index| bucket[index]);
            self.points.truncate(self.bucket_start);
            self.points.extend(kept);
        }
        self.bucket_start = self.points.len();
    }

    pub fn into_points(mut self) -> Vec<Change<u64>> {
        self.thin_bucket();
        self.points.dedup();
        self.points
    }
}
