//! What a real consumer's handler made of the records that it was given.

use super::line::Words;
use super::player::Replay;
use crate::scenario::{CommitStyle, ConsumerId};
use crate::trace::{Handling, Span};

impl Replay<'_> {
    pub fn records_event(
        &mut self,
        consumer: ConsumerId,
        kind: &str,
        mut words: Words,
    ) -> Option<()> {
        let (now_us, group) = (self.now_us, self.members[consumer as usize].group);
        let (partition, first) = (self.partition_of(group, &mut words)?, words.offset()?);
        let member = &mut self.members[consumer as usize];
        let profile = &self.plan.profiles[member.profile as usize];
        let handling = |from_us, is_dead_letter| Handling {
            consumer,
            ends: Span { from_us, to_us: now_us },
            is_idempotent: profile.is_idempotent,
            is_dead_letter,
        };
        match kind {
            "processed" => {
                let offsets = first..first + words.offset()?;
                let first_us = words.time_us()?.min(now_us);
                self.recorder.handled(group, partition, offsets, handling(first_us, false));
            }
            "failed" if profile.on_failure.swallows => {
                self.recorder.swallowed(now_us, group, partition, consumer, first..first + 1);
            }
            "failed" => {
                self.recorder.handled(group, partition, first..first + 1, handling(now_us, true));
            }
            _ => {
                let offsets = first..words.offset()?;
                // Every handler was inside one of the abandoned records. A recording does not say
                // which, so they are counted against the first.
                let handlers = match profile.commit {
                    CommitStyle::HandOff { threads } | CommitStyle::AfterWork { threads } => {
                        threads.into()
                    }
                    _ => 1,
                };
                let inside = offsets.end.saturating_sub(first).min(handlers - member.interrupted);
                member.interrupted += inside;
                self.recorder.interrupted(group, partition, inside);
                self.recorder.abandoned(now_us, group, partition, consumer, offsets);
            }
        }
        Some(())
    }
}
