//! How many pods there should be. KEDA measures the lag and moves between none and one; the
//! HorizontalPodAutoscaler does the rest.

use std::collections::VecDeque;

use super::{Pods, Processes, Timer};
use crate::scenario::{AutoscalerPlan, Controller, Micros, OffsetReset, SECOND, TopicPartition};
use crate::sim::context::Context;
use crate::trace::EventKind;

/// The HPA's sync period. KEDA's `pollingInterval` is twice as long.
pub const PERIOD_US: Micros = 15 * SECOND;
const POLLING_INTERVAL_US: Micros = 2 * PERIOD_US;
/// KEDA's `cooldownPeriod`: so long without lag before the last pod goes.
const COOLDOWN_US: Micros = 300 * SECOND;

pub struct Autoscaler {
    plan: AutoscalerPlan,
    /// Those within the window that a later one has not reached, and so the highest first.
    wishes: VecDeque<(Micros, u32)>,
    /// When KEDA last found any lag.
    active_us: Micros,
    /// What the latest look at the lag would lead to, were there no window and no cooldown.
    goal: Option<u32>,
}

impl Autoscaler {
    /// It has wished for the first pods until time 0.
    pub fn new(plan: AutoscalerPlan, replicas: u32) -> Self {
        Self { plan, wishes: [(0, replicas)].into(), active_us: 0, goal: None }
    }

    /// Whether the lag that it last saw is no reason to change anything, now or later.
    pub fn is_content(&self, replicas: u32) -> bool {
        self.goal == Some(replicas)
    }

    /// `counted` pods exist, which a rollout can make more than `replicas`.
    fn decide(
        &mut self,
        now_us: Micros,
        lag: u64,
        partitions: u64,
        replicas: u32,
        counted: u32,
    ) -> u32 {
        let AutoscalerPlan { min, max, scale_down_window_us, has_behavior, .. } = self.plan;
        let (is_polled, least) = (now_us.is_multiple_of(POLLING_INTERVAL_US), min.max(1));
        if is_polled && lag > 0 {
            self.active_us = now_us;
        }
        let wish = self.wish(lag, partitions, counted);
        self.goal = Some(if min == 0 && lag == 0 { 0 } else { wish.clamp(least, max) });
        // The HPA does nothing while there is no pod.
        if replicas == 0 {
            return if is_polled && (lag > 0 || min > 0) { least } else { 0 };
        }
        if is_polled && min == 0 && now_us - self.active_us >= COOLDOWN_US {
            return 0;
        }
        if !(least..=max).contains(&replicas) {
            return replicas.clamp(least, max);
        }

        while self
            .wishes
            .pop_front_if(|&mut (at_us, _)| at_us + scale_down_window_us <= now_us)
            .is_some()
        {}
        while self.wishes.pop_back_if(|&mut (_, earlier)| earlier <= wish).is_some() {}
        self.wishes.push_back((now_us, wish));
        let highest = self.wishes[0].1;
        let (wanted, step_limit) = match has_behavior {
            true => (replicas.clamp(wish, highest), (2 * replicas).max(replicas + 4)),
            false => (highest, (2 * replicas).max(4)),
        };
        wanted.min(step_limit).clamp(least, max)
    }

    fn wish(&self, lag: u64, partitions: u64, counted: u32) -> u32 {
        let threshold = u64::from(self.plan.lag_threshold);
        // KEDA reports no more lag than would give each partition a pod.
        let lag = if lag / threshold > partitions { partitions * threshold } else { lag };
        let meant_for = threshold * u64::from(counted);
        let is_tolerated = counted > 0 && 10 * lag.abs_diff(meant_for) <= meant_for;
        if is_tolerated { counted } else { lag.div_ceil(threshold) as u32 }
    }
}

impl Pods {
    pub(super) fn autoscale(&mut self, processes: &mut impl Processes, context: &mut Context) {
        let now_us = context.now_us;
        self.timers.insert((now_us + PERIOD_US, Timer::Autoscaler));
        processes.advance_to_now(context);
        let (lag, partitions) = self.lag(context);
        let (from, counted) = (self.replicas, self.counted(|_| true).len() as u32);
        let decision =
            self.autoscaler.as_mut().map(|it| it.decide(now_us, lag, partitions, from, counted));
        if let Some(to) = decision.filter(|&to| to != from) {
            context.note(EventKind::Scaled { from, to, lag });
            self.scale(to, Controller::Autoscaler.into(), processes, context);
        }
    }

    /// By committed offsets, over the partitions that the newest template reads, and how many
    /// those are. One without a commit counts 1, unless it would be read from its start.
    fn lag(&self, context: &mut Context) -> (u64, u64) {
        let plan = context.plan.clone();
        let profile = &plan.profiles[self.revisions[self.revisions.len() - 1].profile as usize];
        let (mut lag, mut partitions) = (0, 0);
        for &topic in &profile.topics {
            for number in 0..context.broker.log(topic).partitions_at(context.now_us) {
                let partition = TopicPartition { topic, number };
                let end = context.broker.partition(partition).end_at(context.now_us);
                lag += match context.broker.offsets(profile.group, partition).committed {
                    Some(offset) => end.saturating_sub(offset),
                    None if profile.auto_offset_reset == OffsetReset::Earliest => end,
                    None => 1,
                };
                partitions += 1;
            }
        }
        context.work_steps += 2 * partitions;
        (lag, partitions)
    }
}
