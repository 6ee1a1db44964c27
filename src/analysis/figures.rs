//! Measures the figures from a trace. `docs/figures.md` defines them.

use super::stoppage::Inabilities;
use super::{evictions, failures, stuck};
use crate::scenario::{ConsumerId, Figure, Figures, MILLISECOND, Micros, SECOND, Window};
use crate::trace::{
    AnomalyKind, ErrorCode, EventKind, GroupTrack, PodPhase, Span, Trace, change_at, peak_within,
};

impl Figures {
    #[doc(hidden)]
    pub fn of(trace: &Trace) -> Self {
        Self::of_groups(trace, &trace.groups)
    }

    /// The figures of some of the trace's groups.
    #[doc(hidden)]
    pub fn of_groups(trace: &Trace, groups: &[GroupTrack]) -> Self {
        let mut figures = Self::of_window(
            trace,
            groups,
            Span { from_us: trace.window_start_us, to_us: trace.duration_us },
        );
        for group in groups {
            figures.peak_lag = figures.peak_lag.max(group.peak_lag);
            for lane in &group.lanes {
                figures.produced += lane.records.produced;
                figures.processed += lane.records.processed;
                figures.duplicates += lane.records.duplicates;
                figures.rejected_repeats += lane.records.rejected_repeats;
                figures.dead_lettered += lane.records.dead_lettered;
                figures.lost += lane.records.lost;
                figures.skipped += lane.records.skipped;
                figures.remaining += lane.records.remaining;
                figures.interrupted += lane.records.interrupted;
                figures.pending_repeats += lane.records.pending_repeats;
                let final_ms = lane.waits.age_at(trace.duration_us) / MILLISECOND;
                figures.final_delay_ms = figures.final_delay_ms.max(final_ms);
            }
        }
        figures.count_pods(trace, Span { from_us: 0, to_us: trace.duration_us });
        figures.stuck_partitions = stuck(trace, groups).map_or(0, |it| it.partitions.into());
        figures.as_far_as_known(trace)
    }

    /// What happened in one stretch of time, warm-up or not. Whatever the trace holds only for the
    /// whole run, or for its end, is unknown.
    #[doc(hidden)]
    pub fn within(trace: &Trace, span: Span) -> Self {
        let to_us = span.to_us.min(trace.duration_us);
        let span = Span { from_us: span.from_us.min(to_us), to_us };
        let mut figures = Self::of_window(trace, &trace.groups, span);
        if trace.is_logged() {
            return figures.as_far_as_known(trace);
        }
        figures.count_pods(trace, span);
        let at_the_end = Figure::ALL.iter().filter(|it| it.window() == Window::LastMoment);
        for &figure in at_the_end.chain(&[Figure::Processed, Figure::Interrupted]) {
            figures.set(figure, None);
        }
        for group in &trace.groups {
            figures.peak_lag =
                figures.peak_lag.max(peak_within(&group.lag_for(span, &trace.topics), span));
            for lane in &group.lanes {
                let log = &trace.topics[lane.partition.topic as usize];
                let end_at = |at_us| log.ends_at(at_us).of(lane.partition.number);
                figures.produced +=
                    end_at(to_us) - if span.from_us == 0 { 0 } else { end_at(span.from_us) };
                for anomaly in lane.anomalies.iter().filter(|it| counts(trace, span, it.at_us)) {
                    match anomaly.kind {
                        AnomalyKind::Duplicated => figures.duplicates += anomaly.records,
                        AnomalyKind::RejectedRepeat => {
                            figures.duplicates += anomaly.records;
                            figures.rejected_repeats += anomaly.records;
                        }
                        AnomalyKind::DeadLettered => figures.dead_lettered += anomaly.records,
                        AnomalyKind::Lost => figures.lost += anomaly.records,
                        AnomalyKind::Skipped => figures.skipped += anomaly.records,
                    }
                }
            }
        }
        figures
    }

    /// Logs tell nothing of records, and of the rest perhaps only a part. A part that is 0 says nothing.
    fn as_far_as_known(mut self, trace: &Trace) -> Self {
        use Figure::*;
        let Some(evidence) = &trace.evidence else { return self };
        for &figure in Figure::ALL {
            let is_partial = match figure {
                // A log does not say for how long a callback kept its consumer from working.
                PausedPartitionMs | LongestPauseMs => true,
                Rebalances | Moved | Evictions => !evidence.is_whole,
                _ => {
                    self.set(figure, None);
                    continue;
                }
            };
            if is_partial {
                self.set_at_least(figure);
            }
        }
        self
    }

    fn count_pods(&mut self, trace: &Trace, span: Span) {
        let Some(track) = &trace.pods else {
            return Figure::OF_PODS.into_iter().for_each(|figure| self.set(figure, None));
        };
        let restarts = track.pods.iter().flat_map(|pod| pod.restarts());
        self.restarts = restarts.filter(|it| counts(trace, span, it.at_us)).count() as u64;
        let alive = track.count(|phase| phase != PodPhase::Gone);
        let inside = alive.iter().filter(|it| span.contains(it.at_us));
        self.peak_pods =
            inside.chain(change_at(&alive, span.from_us)).map(|it| it.value).max().unwrap_or(0);
        let stretches = track.pods.iter().flat_map(|pod| pod.stretches(trace.duration_us));
        let lives = stretches.filter(|(_, state)| state.phase != PodPhase::Gone);
        self.pod_seconds =
            lives.map(|(life, _)| life.overlap(span).length_us()).sum::<Micros>() / SECOND;
    }

    /// The figures that can be told for any stretch of time.
    fn of_window(trace: &Trace, groups: &[GroupTrack], window: Span) -> Self {
        let inabilities = Inabilities::of(trace);
        let mut figures = Self::default();
        let (mut paused_us, mut longest_us) = (0, 0);
        for group in groups {
            let completions = group.rebalances.iter().filter_map(|round| round.completed_us);
            figures.rebalances +=
                completions.filter(|&at_us| counts(trace, window, at_us)).count() as u64;
            for lane in &group.lanes {
                let moves = lane.holdings.windows(2).filter(|pair| {
                    pair[0].consumer != pair[1].consumer
                        && counts(trace, window, pair[1].span.from_us)
                });
                figures.moved += moves.count() as u64;
                let delay_ms = lane.waits.peak_us(window) / MILLISECOND;
                figures.peak_delay_ms = figures.peak_delay_ms.max(delay_ms);

                let mut pause: Option<Span> = None;
                inabilities.sweep(lane, window, &mut |span, _| {
                    let continued = pause.filter(|pause| pause.to_us == span.from_us);
                    let from_us = continued.unwrap_or(span).from_us;
                    pause = Some(Span { from_us, ..span });
                    paused_us += span.length_us();
                    longest_us = longest_us.max(span.to_us - from_us);
                });
                figures.open_pauses +=
                    u64::from(pause.is_some_and(|last| last.to_us == window.to_us));
            }
        }
        figures.paused_partition_ms = paused_us / MILLISECOND;
        figures.longest_pause_ms = longest_us / MILLISECOND;

        let is_counted = |at_us: Micros, consumer: ConsumerId| {
            let process = trace.consumers[consumer as usize].process_at(at_us.saturating_sub(1));
            let group = process.map(|process| &trace.groups[process.group as usize].name);
            counts(trace, window, at_us) && groups.iter().any(|it| Some(&it.name) == group)
        };
        let refusals = trace.events.iter().map(|event| match event.kind {
            // After these two the member is still in the group, and its next commit makes good.
            EventKind::CommitRefused { consumer, error, times }
                if !matches!(
                    error,
                    ErrorCode::RebalanceInProgress | ErrorCode::StaleMemberEpoch
                ) && is_counted(event.at_us, consumer) =>
            {
                times
            }
            _ => 0,
        });
        figures.refused_commits = refusals.sum();
        figures.fatal_errors =
            failures(trace).filter(|it| is_counted(it.at_us, it.consumer)).count() as u64;
        figures.evictions =
            evictions(trace).iter().filter(|it| is_counted(it.at_us, it.consumer)).count() as u64;
        figures
    }
}

/// Whether a moment falls in `window`. The run's very last one belongs to a window that reaches it.
fn counts(trace: &Trace, window: Span, at_us: Micros) -> bool {
    window.from_us <= at_us && (at_us < window.to_us || window.to_us == trace.duration_us)
}
