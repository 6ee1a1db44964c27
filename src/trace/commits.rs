//! A partition's committed offset over time, with steady stretches stored as runs.

use serde::{Deserialize, Serialize};

use super::{Change, TopicLog, change_at, last_tick_us};
use crate::scenario::Micros;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CommitHistory {
    pieces: Vec<Change<Piece>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Piece {
    Fixed {
        offset: u64,
    },
    /// Commits every `period_us` until `last_us`, each of the log end `behind_us` earlier.
    Trailing {
        last_us: Micros,
        period_us: Micros,
        behind_us: u32,
    },
    /// Commits too close together to list, rising evenly until `last_us`.
    Flowing {
        last_us: Micros,
        from_offset: u64,
        to_offset: u64,
    },
}

impl CommitHistory {
    /// `None` before the first commit.
    pub fn offset_at(&self, at_us: Micros, log: &TopicLog, number: u32) -> Option<u64> {
        let piece = change_at(&self.pieces, at_us)?;
        Some(match piece.value {
            Piece::Fixed { offset } => offset,
            Piece::Trailing { last_us, period_us, behind_us } => {
                let commit_us = last_tick_us(piece.at_us, period_us, last_us.min(at_us));
                log.ends_at(commit_us.saturating_sub(behind_us.into())).of(number)
            }
            Piece::Flowing { last_us, from_offset, to_offset } => {
                let rise = u128::from(to_offset - from_offset)
                    * u128::from(at_us.min(last_us) - piece.at_us);
                let on_line = from_offset + (rise / u128::from(last_us - piece.at_us)) as u64;
                // Records come one at a time, so the straight line can be ahead of the log.
                if at_us < last_us { on_line.min(log.ends_at(at_us).of(number)) } else { on_line }
            }
        })
    }

    /// When the offset that stands at `at_us` was committed.
    pub fn changed_us(&self, at_us: Micros) -> Micros {
        change_at(&self.pieces, at_us).map_or(0, |piece| match piece.value {
            Piece::Fixed { .. } => piece.at_us,
            Piece::Trailing { last_us, period_us, .. } => {
                last_tick_us(piece.at_us, period_us, last_us.min(at_us))
            }
            Piece::Flowing { last_us, .. } => last_us.min(at_us),
        })
    }

    pub(super) fn push(&mut self, at_us: Micros, offset: u64) {
        self.add(at_us, Piece::Fixed { offset });
    }

    fn add(&mut self, at_us: Micros, value: Piece) {
        // All partitions grow in step, so doubling would double the whole trace at once.
        if self.pieces.len() == self.pieces.capacity() {
            self.pieces.reserve_exact(self.pieces.len() / 4 + 2);
        }
        self.pieces.push(Change { at_us, value });
    }

    /// If the latest commits are a trailing run: its last moment, its period and how far it trails.
    pub(super) fn trailing_run(&self) -> Option<(Micros, Micros, u32)> {
        match self.pieces.last()?.value {
            Piece::Trailing { last_us, period_us, behind_us } => {
                Some((last_us, period_us, behind_us))
            }
            _ => None,
        }
    }

    pub(super) fn extend_trailing_run(&mut self, to_us: Micros) {
        if let Some(Change { value: Piece::Trailing { last_us, .. }, .. }) = self.pieces.last_mut()
        {
            *last_us = to_us;
        }
    }

    /// Records a commit of exactly the log end of `behind_us` ago. True if it begins a new run.
    pub(super) fn push_trailing(&mut self, at_us: Micros, behind_us: u32) -> bool {
        if let Some(Change { at_us: first_us, value }) = self.pieces.last_mut()
            && let Piece::Trailing { last_us, period_us, behind_us: run_behind_us } = value
            && *run_behind_us == behind_us
            && (first_us == last_us || *last_us + *period_us == at_us)
        {
            *period_us = at_us - *last_us;
            *last_us = at_us;
            false
        } else {
            let value = Piece::Trailing { last_us: at_us, period_us: 0, behind_us };
            self.add(at_us, value);
            true
        }
    }

    pub(super) fn push_flow(
        &mut self,
        from_us: Micros,
        last_us: Micros,
        offsets: std::ops::Range<u64>,
    ) {
        let from_us = from_us.max(self.pieces.last().map_or(0, |piece| piece.at_us));
        if from_us < last_us && offsets.start <= offsets.end {
            let value =
                Piece::Flowing { last_us, from_offset: offsets.start, to_offset: offsets.end };
            self.add(from_us, value);
        } else {
            self.push(last_us, offsets.end);
        }
    }
}
