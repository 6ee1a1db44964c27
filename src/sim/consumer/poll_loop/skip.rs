//! Multiplies out what a poll loop has been seen to repeat, in its state and in the trace.

use super::PollLoop;
use super::cycle::{Cycle, Scale, Search, State};
use super::fetcher::Held;
use crate::scenario::{Micros, SECOND, TopicPartition};
use crate::sim::budget;
use crate::sim::context::Context;
use crate::trace::{Beats, Repetition, Span};

/// How far a keyed partition's log end can be from its even share.
const SWING_OF_KEYS: u64 = 16;
const MICROS_IN_A_GIGASECOND: u128 = 1_000_000_000 * SECOND as u128;

impl PollLoop {
    /// Skips polls up to the next auto-commit. True if the loop is now at a later poll().
    pub(super) fn skip_polls(
        &mut self,
        now_us: Micros,
        until_us: Micros,
        context: &mut Context,
    ) -> bool {
        // What was measured before the figures' window must not stand for what happens in it.
        if !self.cycles.is_in_window && now_us >= context.window_start_us {
            self.cycles.is_in_window = true;
            self.cycles.forget();
        }
        let commit_us = self.next_auto_commit_us().unwrap_or(Micros::MAX);
        let reply_us = self.fetcher.next_reply_us(context).unwrap_or(Micros::MAX);
        let skipped = match reply_us > now_us {
            _ if commit_us <= now_us => None,
            true => {
                // Landing after a batch of many partitions spares stepping through it.
                if self.cycles.last_batch_slices > 2 {
                    let event = self.poll_event_at(now_us, context);
                    let state =
                        State::of(&self.fetcher, &self.handler, event, now_us, self.work.records());
                    self.cycles.search(Scale::Fetches).keep_poll(state);
                }
                self.skip_batches(now_us, until_us, commit_us.min(reply_us), context)
            }
            false => self.look_and_skip(Scale::Fetches, now_us, until_us, commit_us, context),
        };
        skipped.is_some()
    }

    /// Call when an auto-commit has just been accepted.
    pub(super) fn skip_auto_commits(
        &mut self,
        now_us: Micros,
        until_us: Micros,
        context: &mut Context,
    ) {
        if let Some(skipped_us) =
            self.look_and_skip(Scale::Commits, now_us, until_us, Micros::MAX, context)
        {
            self.auto_commit_due_us += skipped_us;
            // A mark of the finer search would now count this skip as part of its cycle.
            self.cycles.search(Scale::Fetches).restart_unless_found();
        }
    }

    /// Equal batches out of one partition's buffer, before `limit_us`. Returns the time skipped.
    fn skip_batches(
        &mut self,
        now_us: Micros,
        until_us: Micros,
        limit_us: Micros,
        context: &mut Context,
    ) -> Option<Micros> {
        let (began_us, partition) = self.cycles.full_batch?;
        let held =
            self.fetcher.held().get(self.fetcher.cursor).filter(|it| it.partition == partition)?;
        let (batch, period_us) = (self.handler.batch_records(), now_us - began_us);
        let plain = next_change(held, context)
            .map_or(u64::MAX, |it| (it - held.position).saturating_sub(batch));
        let latest_us = latest_landing_us(now_us, until_us, period_us, context).min(limit_us);
        let times = (held.buffered.saturating_sub(1).min(plain) / batch)
            .min(periods_between(now_us, latest_us, period_us));
        // Polls that are noticed by turns are skipped in pairs.
        let times = times - times % self.batches_per_interval();
        let skipped_us = (times > 1).then_some(times * period_us)?;

        let offsets = held.position..held.position + times * batch;
        let overhead_us = self.handler.per_batch_us();
        let ends = Span {
            from_us: self.work.ended_us + overhead_us + (period_us - overhead_us) / batch,
            to_us: self.work.ended_us + skipped_us,
        };
        let moved = [(partition, offsets.end)];
        self.handler.report(partition, offsets, ends, None, context);
        self.fetcher.skip_buffered(times * batch);
        (self.work.ended_us, self.cycles.full_batch) =
            (ends.to_us, Some((began_us + skipped_us, partition)));
        let repetition = Repetition { from_us: now_us, to_us: now_us + skipped_us, period_us };
        self.repeat(repetition, times * self.handler.commits_in_batch(batch), &moved, context);
        Some(skipped_us)
    }

    /// Goes on with the search for a cycle, and skips as much of one as nothing stands in the way
    /// of. Returns the time skipped.
    fn look_and_skip(
        &mut self,
        scale: Scale,
        now_us: Micros,
        until_us: Micros,
        limit_us: Micros,
        context: &mut Context,
    ) -> Option<Micros> {
        self.work_until(now_us, context);
        let event = self.poll_event_at(now_us, context);
        let state = State::of(&self.fetcher, &self.handler, event, now_us, self.work.records());
        let state = State {
            commits: self.commits.0,
            waits_for_commits: self.terms.commit.is_ok(),
            ..state
        };
        let has_queue = state.has_queue;
        let mut cycle = self.cycles.look(scale, state, context)?;

        let drift_us = if cycle.drifts { cycle.period_us } else { 0 };
        let latest_us = latest_landing_us(now_us, until_us, drift_us, context).min(limit_us);
        // `holds_until_us` is worked out again only when it would cut this skip short.
        let mut unchanged = periods_between(now_us, cycle.holds_until_us, cycle.period_us);
        if cycle.period_us == 0 || cycle.holds_until_us < latest_us.max(now_us) + cycle.period_us {
            let held = self.fetcher.held().iter().zip(&cycle.gains);
            let each = held.map(|(held, &gain)| {
                periods_unchanged(held, gain, cycle.period_us, now_us, context)
            });
            unchanged = each.min().unwrap_or(u64::MAX);
            cycle.holds_until_us = now_us.saturating_add(unchanged.saturating_mul(cycle.period_us));
        }
        // Without latency, two polls can be alike because nothing at all lies between them.
        let stands_still = cycle.period_us == 0 && cycle.gains.iter().all(|gain| gain.0 == 0);
        if unchanged == 0 || stands_still || (cycle.has_queue && !has_queue) {
            *self.cycles.search(scale) = Search::default();
            return None;
        }
        // Other threads that have a queue must not run out of it meanwhile.
        let drained_us =
            if has_queue { self.work.busy_until_us(&self.handler, context) } else { Micros::MAX };
        let latest_us = latest_us.min(cycle.holds_until_us).min(drained_us);
        let skipped_us = (has_queue == cycle.has_queue).then(|| {
            self.skip(&cycle, scale, Span { from_us: now_us, to_us: latest_us }, unchanged, context)
        });
        self.cycles.search(scale).cycle = Some(cycle);
        skipped_us?
    }

    /// Moves on to the latest poll() in `room` that is known, by at most `most_periods`.
    fn skip(
        &mut self,
        cycle: &Cycle,
        scale: Scale,
        room: Span,
        most_periods: u64,
        context: &mut Context,
    ) -> Option<Micros> {
        let (now_us, period_us) = (room.from_us, cycle.period_us);
        let times = periods_between(now_us, room.to_us, period_us).min(most_periods);
        let has_commits = scale == Scale::Commits || self.handler.waits_for_commits();
        let commits = if has_commits { cycle.commits } else { 0 };
        let mut to_us = (times < u64::MAX).then(|| now_us + times * period_us)?;
        let mut positions = std::mem::take(&mut self.cycles.scratch);
        positions.clear();
        positions.extend(self.fetcher.held().iter().map(|held| held.position));

        // Without commits in the cycle, the loop can land on any of its polls, not only this one.
        let landing = cycle.latest_poll(room.to_us).filter(|it| commits == 0 && it.0 > to_us);
        let has_landed = landing.is_some_and(|(at_us, periods, fetcher)| {
            let is_ahead = self.fetcher.land_on(fetcher, cycle, periods, context);
            to_us = if is_ahead { at_us } else { to_us };
            is_ahead
        });
        if has_landed {
            self.poll_event = self.poll_event.after_poll(false);
        } else if times > 0 {
            self.fetcher.skip(cycle, now_us, times, context);
        }
        let has_skipped = has_landed || times > 0;
        if has_skipped {
            let repetition = Repetition { from_us: now_us, to_us, period_us };
            self.report_skip(cycle, repetition, commits * times, &positions, context);
        }
        self.cycles.scratch = positions;
        has_skipped.then_some(to_us - now_us)
    }

    /// The loop has gone on from `positions`, with so many `commits`.
    fn report_skip(
        &mut self,
        cycle: &Cycle,
        repetition: Repetition,
        commits: u64,
        positions: &[u64],
        context: &mut Context,
    ) {
        let Repetition { from_us, to_us, .. } = repetition;
        let handling = self.handler.handling(Span { from_us: to_us.min(from_us + 1), to_us });
        let (group, mut queued, mut moved) = (self.handler.profile.group, Vec::new(), Vec::new());
        let mut fetches = 1;
        for ((held, &first), &(_, is_behind)) in
            self.fetcher.held().iter().zip(positions).zip(&cycle.gains)
        {
            let (partition, offsets) = (held.partition, first..held.position);
            moved.extend((commits > 0 && !offsets.is_empty()).then_some((partition, offsets.end)));
            if cycle.has_queue {
                // A consumer that keeps up fetches the records of its partitions much as they are written.
                let fetch_records = if is_behind { held.fetch_records } else { 1 };
                fetches = fetches.max((offsets.end - offsets.start) / fetch_records);
                queued.push((partition, offsets));
            } else {
                context
                    .recorder
                    .handled_likewise(group, partition, offsets, handling, repetition, is_behind);
            }
        }
        if cycle.has_queue {
            self.work.push_rounds(queued, fetches);
        }
        context.work_steps += budget::SLICE * positions.len() as u64;
        context.rough_skips += u64::from(!cycle.is_exact || cycle.has_queue);
        self.cycles.full_batch = None;
        self.repeat(repetition, commits, &moved, context);
    }

    /// Moves the loop's clock on. Meanwhile it tries so many `commits`, and the last holds the
    /// positions that have `moved`.
    fn repeat(
        &mut self,
        repetition: Repetition,
        commits: u64,
        moved: &[(TopicPartition, u64)],
        context: &mut Context,
    ) {
        context.recorder.repeat_activity(self.handler.consumer, repetition);
        self.due_us = Some(repetition.to_us);
        self.last_poll_us += repetition.length_us();
        self.polled_us += repetition.length_us();
        if commits == 0 {
            return;
        }
        let (sent_us, length_us) = (self.commits.1, repetition.length_us());
        let last_us = sent_us + length_us;
        self.commits = (self.commits.0 + commits, last_us);
        if let Err(error) = self.terms.commit {
            self.refusals.get_or_insert((sent_us, error, 0)).2 += commits;
            return;
        }
        let period_us = length_us / commits;
        let sent = Beats { first_us: last_us - (commits - 1) * period_us, last_us, period_us };
        context.recorder.commits_sent(self.handler.consumer, sent);
        let group = self.handler.profile.group;
        for &(partition, offset) in moved {
            context.broker.offsets(group, partition).committed = Some(offset);
        }
        let from_us = sent_us + context.plan.latency_us;
        let arrivals = Repetition { from_us, to_us: from_us + length_us, ..repetition };
        context.recorder.commit_likewise(group, arrivals, commits, moved);
    }
}

fn periods_between(from_us: Micros, to_us: Micros, period_us: Micros) -> u64 {
    to_us
        .checked_sub(from_us)
        .map_or(0, |length_us| length_us.checked_div(period_us).unwrap_or(u64::MAX))
}

/// A skip ends by `until_us`, and does not cross the start of the window. Where delays drift, the
/// last period before either is left to be stepped, since it may have the longest.
fn latest_landing_us(
    now_us: Micros,
    until_us: Micros,
    drifting_us: Micros,
    context: &Context,
) -> Micros {
    let window_us = Some(context.window_start_us).filter(|&start_us| start_us > now_us);
    window_us.unwrap_or(until_us).min(until_us).saturating_sub(drifting_us)
}

/// The next offset at which a partition's records are written at another pace or are no longer
/// repeats, or that is slow or failing.
fn next_change(held: &Held, context: &Context) -> Option<u64> {
    let poison =
        context.poisons.from(held.partition, held.position).next().map(|(offset, _)| offset);
    let fresh = (held.reached > held.position).then_some(held.reached);
    let pace = context.broker.partition(held.partition).next_change_of_pace(held.position);
    poison.into_iter().chain(fresh).chain(pace).min()
}

/// For how many periods a partition is sure to go on as it has, leaving one to be stepped: until
/// its next change, or the end of its backlog.
fn periods_unchanged(
    held: &Held,
    (gain, is_behind): (u64, bool),
    period_us: Micros,
    now_us: Micros,
    context: &Context,
) -> u64 {
    let log = context.broker.partition(held.partition);
    let change = next_change(held, context);
    let periods = match is_behind {
        true => {
            // Fetches and the producers' turns make the backlog swing about its trend.
            let round_us = context.broker.log(held.partition.topic).rhythm_at(now_us).round_us;
            let swing = held.buffered + 3 * held.fetch_records + SWING_OF_KEYS;
            let spare =
                log.end_at(now_us.saturating_sub(round_us)).checked_sub(held.position + swing);
            let written = u128::from(log.records_per_gigasecond(now_us)) * u128::from(period_us)
                / MICROS_IN_A_GIGASECOND;
            let loss = gain.saturating_sub(written.try_into().unwrap_or(u64::MAX));
            let until_empty =
                spare.map_or(Some(0), |spare| spare.checked_div(loss)).filter(|_| gain > 0);
            let until_change = change.and_then(|offset| (offset - held.position).checked_div(gain));
            until_empty.into_iter().chain(until_change).min()
        }
        false => change
            .and_then(|offset| log.written_us(offset))
            .map(|at_us| at_us.saturating_sub(now_us) / period_us.max(1)),
    };
    periods.map_or(u64::MAX, |periods| periods.saturating_sub(1))
}
