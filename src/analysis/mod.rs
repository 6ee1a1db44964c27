//! What a trace means: its figures, its pauses and their causes, and how variants differed.

mod aftermath;
mod answer;
mod conversation;
mod description;
mod episodes;
mod evictions;
mod failures;
mod figures;
pub mod findings;
mod headline;
mod keys;
mod lag;
mod log;
mod moments;
mod ownership;
mod pace;
mod passed_over;
mod pauses;
mod phases;
mod played_event;
mod playhead;
mod pods;
mod progress;
mod question;
mod snapshot;
mod standstill;
mod status;
mod stints;
mod stoppage;
mod subscribers;
mod target;
pub mod why;
mod work;

pub use crate::scenario::{Figure, Figures};
pub use aftermath::Aftermath;
pub use answer::{About, Answer, Toll, aftermath_of, answer};
pub use conversation::{Conversation, rounds_in_question};
pub use description::Description;
pub use evictions::{Eviction, evictions};
pub use failures::{Failure, failures};
pub use findings::{Finding, diagnose};
pub use headline::{Clause, Duplicates, Headline, Outcome, Postscript, headline};
pub use keys::{Expansion, KeyMove, expansions};
pub use lag::partition_lag;
pub use log::{LogEntry, Logged, log};
pub use moments::Moments;
pub use ownership::{Ownership, ownership};
pub use pace::Batch;
pub use passed_over::passed_over;
pub use pauses::{LanePauses, Pause, PauseCause, PausePart};
pub use phases::{Phase, PhaseKind, Stage, phases};
pub use played_event::{PlayedEvent, PlayedKind, played_events};
pub use playhead::{BREATHING_SPACE_US, opening_playhead_us};
pub use progress::{Stuck, stuck};
pub use question::{Mark, Question};
pub use snapshot::{MemberSnapshot, PartitionSnapshot, Snapshot, Timer};
pub use standstill::{Countdown, Standstill, StandstillWatch};
pub use status::{ConsumerStatus, Doing, consumer_status};
pub use stints::{Stint, stints};
pub use target::{LaneId, Target, span_of};
pub use work::{Work, work};

use std::sync::OnceLock;

use crate::scenario::{
    ConsumerId, Expect, GroupId, GroupType, MILLISECOND, Micros, Profile, Resolved, SECOND,
};
use crate::trace::{Change, Lane, MemberState, Rebalance, Trace, Trigger};

/// One variant's run, with what was asked of it and what came of it.
#[derive(Debug, Clone)]
pub struct Variant {
    pub trace: Trace,
    pub expect: Expect,
    pub figures: Figures,
    /// By group, then in the order of the group's lanes.
    pauses: Vec<Vec<LanePauses>>,
    /// By consumer.
    partitions_held: OnceLock<Vec<Vec<Change<u32>>>>,
    /// By consumer: whether it was last told to stop.
    orders: OnceLock<Vec<Vec<Change<bool>>>>,
}

impl Variant {
    pub fn new(trace: Trace, expect: Expect) -> Self {
        let (figures, pauses) = (Figures::of(&trace), pauses::find(&trace));
        Self {
            trace,
            expect,
            figures,
            pauses,
            partitions_held: OnceLock::new(),
            orders: OnceLock::new(),
        }
    }

    /// Pairs each trace with the promise of its plan.
    pub fn all(resolved: &Resolved, traces: Vec<Trace>) -> Vec<Self> {
        let promises = resolved.plans.iter().map(|plan| plan.expect.clone());
        traces.into_iter().zip(promises).map(|(trace, expect)| Self::new(trace, expect)).collect()
    }

    pub fn lane(&self, id: LaneId) -> &Lane {
        &self.trace.groups[id.group as usize].lanes[id.index as usize]
    }

    /// `None` for a lane that this variant lacks, as one from an edited link may be.
    fn find_lane(&self, id: LaneId) -> Option<&Lane> {
        self.trace.groups.get(id.group as usize)?.lanes.get(id.index as usize)
    }

    pub fn pauses(&self, id: LaneId) -> &LanePauses {
        &self.pauses[id.group as usize][id.index as usize]
    }

    fn partitions_held(&self, consumer: ConsumerId) -> &[Change<u32>] {
        &self.partitions_held.get_or_init(|| stints::partitions_held(&self.trace))
            [consumer as usize]
    }

    /// What the consumer's latest process was started with; before its first, that one's.
    pub fn profile(&self, consumer: ConsumerId, at_us: Micros) -> Option<&Profile> {
        self.trace.profile(consumer, at_us)
    }

    /// A record that waits for longer is harmed: what the scenario expects, or else 10 s.
    pub fn tolerated_delay_us(&self) -> Micros {
        let expected_ms = self.expect.bound(Figure::PeakDelayMs);
        // The figure is rounded down, so the bound holds until the next whole millisecond.
        expected_ms.map_or(10 * SECOND, |bound_ms| (bound_ms + 1) * MILLISECOND - 1)
    }

    fn first_profile(&self, group: GroupId) -> Option<&Profile> {
        self.trace.settings.profiles.iter().find(|profile| profile.group == group)
    }

    /// Whether the group speaks KIP-848 at this moment, and so counts epochs and not generations.
    pub fn has_epochs(&self, group: GroupId, at_us: Micros) -> bool {
        let wished = || Some(self.first_profile(group)?.protocol.group_type());
        self.trace.groups[group as usize].type_at(at_us).or_else(wished)
            == Some(GroupType::Consumer)
    }

    /// When start-up ended, if that was after the figures began: every partition had been worked
    /// on, and the rebalances were over that the first consumers' joins set off.
    pub fn late_start_us(&self) -> Option<Micros> {
        if self.trace.is_logged() {
            return None;
        }
        let firsts = self.lane_ids().filter_map(|lane| self.pauses(lane).iter().next());
        let starts = firsts.filter(|pause| {
            let mut causes = pause.parts.iter().map(|part| part.cause);
            pause.span.from_us == 0
                && causes.all(|it| matches!(it, PauseCause::StartUp | PauseCause::Callback(..)))
        });
        let shared_out = (0..).zip(&self.trace.groups).filter_map(|(group, track)| {
            let is_founding = |round: &&Rebalance| match round.trigger {
                Trigger::Joined(id) => {
                    let founder = &self.trace.consumers[id as usize];
                    let mut states =
                        founder.member_state.iter().take_while(|it| it.at_us < round.started_us);
                    founder.process_at(round.started_us).is_some_and(|it| it.started_us == 0)
                        && !states.any(|it| {
                            matches!(
                                it.value,
                                MemberState::Member { .. } | MemberState::Reconciling
                            )
                        })
                }
                _ => round.is_later_round(),
            };
            let index = track.rebalances.iter().take_while(is_founding).count().checked_sub(1)?;
            Some(span_of(self, Target::Rebalance { group, index: index as u32 })?.to_us)
        });
        let ends_us = starts.map(|pause| pause.span.to_us).chain(shared_out);
        ends_us.max().filter(|&at_us| at_us > self.trace.window_start_us)
    }

    pub fn lane_ids(&self) -> impl Iterator<Item = LaneId> {
        (0..).zip(&self.trace.groups).flat_map(|(group, track)| {
            (0..track.lanes.len() as u32).map(move |index| LaneId { group, index })
        })
    }
}
