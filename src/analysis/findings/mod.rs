//! What is wrong with a group, judged from its settings and from what its run showed.

mod balance;
mod batches;
mod lag;
mod membership;
mod records;

use serde::{Deserialize, Serialize};

pub(super) use batches::{full_batch, is_near};

use super::Variant;
use crate::scenario::{Action, Assignor, ConsumerId, GroupId, Micros, Profile};
use crate::trace::{
    Activity, ConsumerTrack, ErrorCode, GroupTrack, Happening, Trace, What, change_at,
};

/// It names things rather than numbering them, so that it can be told without its trace.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub symptom: Symptom,
    /// Where on the timeline it shows best.
    pub at_us: Micros,
    pub group: String,
    /// The consumer in which it shows best, if it is about one.
    pub consumer: Option<String>,
}

/// Rates are in records a kilosecond, as in a plan.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Symptom {
    NoProgress {
        partitions: u32,
        stuck_us: Micros,
        refused_commits: u32,
    },
    Fatal {
        error: ErrorCode,
    },
    /// A batch takes most of `max.poll.interval.ms`, or more.
    BatchNearPollLimit {
        batch: Batch,
        limit_us: Micros,
        overruns: u32,
        is_static: bool,
    },
    /// Something other than a batch kept the consumer from polling.
    PollBlocked {
        limit_us: Micros,
        overruns: u32,
    },
    CooperativeBatchPastSession {
        batch: Batch,
        session_us: Micros,
    },
    SlowHandOver {
        batch: Batch,
        limit_us: Micros,
    },
    CanLoseRecords {
        cause: LossCause,
        lost: u64,
    },
    LatestSkips {
        skipped: u64,
        partition: String,
    },
    /// `clears_in_us` is `None` if lag grows for ever; `needed` consumers would just keep up.
    TooLittleCapacity {
        rates: Rates,
        waiting: u64,
        clears_in_us: Option<Micros>,
        working: u32,
        needed: u32,
        partitions: u32,
    },
    /// The group as a whole could keep up, but this consumer's share is too much for it.
    OverloadedConsumer {
        rates: Rates,
        partitions: u32,
    },
    HotPartition {
        rates: Rates,
        partition: String,
        share_percent: u32,
    },
    RepeatedRebalances {
        rebalances: u32,
        evictions: u32,
        paused_percent: u32,
        peak_lag: u64,
    },
    RestartOutlastsSession {
        down_us: Micros,
        session_us: Micros,
    },
    ChangingInstanceId {
        session_us: Micros,
    },
    LooksCooperative {
        eager: Assignor,
    },
    FewHeartbeats {
        heartbeat_us: Micros,
        session_us: Micros,
    },
    RangePilesUp {
        most: u32,
        fewest: u32,
        topics: u32,
    },
    IdleConsumers {
        idle: u32,
        members: u32,
        partitions: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub records: u32,
    pub length_us: Micros,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rates {
    pub arriving: u64,
    pub handled: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LossCause {
    HandOff,
    CommitFirst,
    Swallowed,
}

impl Symptom {
    /// Its name in JSON, and the stem of its message keys.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoProgress { .. } => "no-progress",
            Self::Fatal { .. } => "fatal-error",
            Self::BatchNearPollLimit { .. } => "poll-limit",
            Self::PollBlocked { .. } => "poll-blocked",
            Self::CooperativeBatchPastSession { .. } => "batch-past-session",
            Self::SlowHandOver { .. } => "slow-hand-over",
            Self::CanLoseRecords { .. } => "can-lose-records",
            Self::LatestSkips { .. } => "latest-skips",
            Self::TooLittleCapacity { .. } => "capacity",
            Self::OverloadedConsumer { .. } => "overloaded-consumer",
            Self::HotPartition { .. } => "hot-partition",
            Self::RepeatedRebalances { .. } => "repeated-rebalances",
            Self::RestartOutlastsSession { .. } => "restart-outlasts-session",
            Self::ChangingInstanceId { .. } => "changing-instance-id",
            Self::LooksCooperative { .. } => "looks-cooperative",
            Self::FewHeartbeats { .. } => "few-heartbeats",
            Self::RangePilesUp { .. } => "range-piles-up",
            Self::IdleConsumers { .. } => "idle-consumers",
        }
    }
}

/// At most one finding of each kind for each group, the most harmful first. None if it is healthy.
pub fn diagnose(variant: &Variant) -> Vec<Finding> {
    const CHECKS: [fn(&Patient) -> Option<Finding>; 15] = [
        records::no_progress,
        membership::fatal_error,
        batches::poll_limit,
        batches::past_session,
        batches::slow_hand_over,
        records::can_lose,
        records::latest_skips,
        lag::hot_partition,
        lag::capacity,
        lag::repeated_rebalances,
        membership::static_members,
        membership::looks_cooperative,
        membership::few_heartbeats,
        balance::range_piles_up,
        balance::idle_consumers,
    ];
    let groups = 0..variant.trace.groups.len() as GroupId;
    let patients: Vec<_> = groups.map(|group| Patient::new(variant, group)).collect();
    CHECKS.iter().flat_map(|check| patients.iter().filter_map(check)).collect()
}

/// One group under examination.
struct Patient<'a> {
    variant: &'a Variant,
    trace: &'a Trace,
    id: GroupId,
    group: &'a GroupTrack,
    /// By consumer; `None` for one that is not of this group.
    members: Vec<Option<Member<'a>>>,
    /// The last moment of the run.
    end_us: Micros,
}

/// A consumer as its last process was set up.
#[derive(Clone, Copy)]
struct Member<'a> {
    id: ConsumerId,
    track: &'a ConsumerTrack,
    profile: &'a Profile,
    /// For each record at the end of the run, slowdowns included.
    pace_us: Micros,
    is_running: bool,
}

impl<'a> Patient<'a> {
    fn new(variant: &'a Variant, id: GroupId) -> Self {
        let trace = &variant.trace;
        let end_us = trace.duration_us.saturating_sub(1);
        let member = |(consumer, track): (ConsumerId, &'a ConsumerTrack)| {
            let process = track.processes.last().filter(|process| process.group == id)?;
            let profile = &variant.plan.profiles[process.profile as usize];
            let is_running =
                !matches!(change_at(&track.activity, end_us)?.value, Activity::Down(_));
            Some(Member {
                id: consumer,
                track,
                profile,
                pace_us: profile.processing_us,
                is_running,
            })
        };
        let mut members: Vec<_> = (0..).zip(&trace.consumers).map(member).collect();
        for step in variant.plan.steps.iter().take_while(|step| step.at_us <= end_us) {
            if let Action::Slow { consumer, processing_us, for_us } = step.action
                && for_us.is_none_or(|for_us| step.at_us + for_us > end_us)
            {
                let reached =
                    members.iter_mut().flatten().filter(|it| consumer.is_none_or(|id| id == it.id));
                reached.for_each(|member| member.pace_us = processing_us);
            }
        }
        Self { variant, trace, id, group: &trace.groups[id as usize], members, end_us }
    }

    fn members(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members.iter().flatten()
    }

    fn member(&self, consumer: ConsumerId) -> Option<&Member<'a>> {
        self.members[consumer as usize].as_ref()
    }

    /// When the happenings that `pick` names a consumer for befell a member, and which member.
    fn happened(&self, pick: fn(&What) -> Option<ConsumerId>) -> Vec<(&'a Happening, &Member<'a>)> {
        self.trace
            .happenings
            .iter()
            .filter_map(|it| Some((it, self.member(pick(&it.what)?)?)))
            .collect()
    }

    fn finding(&self, symptom: Symptom, at_us: Micros, about: Option<&Member>) -> Option<Finding> {
        Some(Finding {
            symptom,
            at_us: at_us.min(self.end_us),
            group: self.group.name.clone(),
            consumer: about.map(|member| member.track.name.clone()),
        })
    }

    /// For a finding that comes from settings alone: the last rebalance, where they take effect.
    fn last_rebalance_us(&self) -> Micros {
        self.group.rebalances.last().map_or(0, |round| round.started_us)
    }
}
