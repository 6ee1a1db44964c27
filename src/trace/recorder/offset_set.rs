//! A set of offsets that costs as much as it has gaps.

use std::ops::Range;

#[derive(Debug, Default)]
pub struct OffsetSet {
    /// Sorted, and never touching.
    ranges: Vec<Range<u64>>,
}

impl OffsetSet {
    /// Adds the offsets, and reports each stretch of them that was there already.
    pub fn insert(&mut self, added: Range<u64>, mut on_repeat: impl FnMut(Range<u64>)) {
        if let Some(last) = self.ranges.last_mut()
            && last.end == added.start
        {
            last.end = added.end;
            return;
        }
        let first = self.ranges.partition_point(|range| range.end < added.start);
        let past = self.ranges.partition_point(|range| range.start <= added.end);
        let mut merged = added.clone();
        for range in self.ranges.drain(first..past) {
            let repeat = intersection(&range, &added);
            if !repeat.is_empty() {
                on_repeat(repeat);
            }
            merged = merged.start.min(range.start)..merged.end.max(range.end);
        }
        self.ranges.insert(first, merged);
    }

    /// Past the highest offset; 0 for an empty set.
    pub fn end(&self) -> u64 {
        self.ranges.last().map_or(0, |last| last.end)
    }

    pub fn count(&self) -> u64 {
        self.ranges.iter().map(|range| range.end - range.start).sum()
    }

    /// The stretches of `within` that the set lacks.
    pub fn gaps(&self, within: Range<u64>) -> Vec<Range<u64>> {
        let first = self.ranges.partition_point(|range| range.end <= within.start);
        let mut gaps = Vec::new();
        let mut next = within.start;
        for range in self.ranges[first..].iter().take_while(|range| range.start < within.end) {
            gaps.push(next..range.start);
            next = range.end;
        }
        gaps.push(next..within.end);
        gaps.retain(|gap| !gap.is_empty());
        gaps
    }
}

fn intersection(left: &Range<u64>, right: &Range<u64>) -> Range<u64> {
    left.start.max(right.start)..left.end.min(right.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_repeats_and_gaps() {
        let mut set = OffsetSet::default();
        let mut repeats = Vec::new();
        for range in [10..20, 30..40, 0..5, 15..32, 40..41] {
            set.insert(range, |repeat| repeats.push(repeat));
        }
        assert_eq!(repeats, [15..20, 30..32]);
        assert_eq!(set.count(), 36);
        assert_eq!(set.gaps(2..50), [5..10, 41..50]);
    }
}
