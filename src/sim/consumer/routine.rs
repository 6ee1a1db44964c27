//! Leaves a process's routine out of the queue while nothing concerns it, and makes up for that
//! when something does. Polls, commits and heartbeats are routine while their outcome is known.

use super::poll_loop::Terms;
use super::{Process, Thread};
use crate::scenario::Micros;
use crate::sim::Stepping;
use crate::sim::context::{Context, Reliance};
use crate::sim::queue::{ConsumerTimer, Turn};
use crate::sim::wire::MemberGeneration;
use crate::trace::{Beats, last_tick_us};

impl Process {
    /// Call before anything else is done to the process, and [`Process::carry_on`] afterwards.
    pub fn advance_to_now(&mut self, context: &mut Context) {
        self.resume_heartbeats(context);
        let (address, group) = (self.client.address, self.client.profile.group);
        if std::mem::take(&mut self.is_loop_left_alone)
            && let Some(until_us) = context.queue.done_us(Turn::PollThread)
            && let Some(arrived_us) = self.client.poll_loop.catch_up(until_us, address, context)
            && let Ok(sender) = self.membership.commit_generation()
        {
            context
                .with_coordinator(group, |it, _| it.on_commit_contact(sender.member, arrived_us));
        }
        self.client.poll_loop.work_until(context.now_us, context);
    }

    /// Does what is due, and sets the alarms for what is not routine.
    pub fn carry_on(&mut self, context: &mut Context) {
        self.run_background(context);
        self.is_loop_left_alone = self.run_thread(context);
        if !self.has_exited() {
            let state = self.membership.member_state();
            context.recorder.member_state(context.now_us, self.client.address.consumer, state);
            self.watch_poll_deadline(context);
            self.plan_heartbeats(context);
        }
    }

    /// Sends a routine heartbeat itself, since that need not bring the poll loop up to date. True if
    /// the alarm is any other that the process still expects, and so is for [`Process::on_alarm`].
    pub fn takes_alarm(&mut self, timer: ConsumerTimer, context: &mut Context) -> bool {
        let is_heartbeat = timer == ConsumerTimer::Heartbeat;
        let is_held_back = (is_heartbeat && self.assumed_heartbeats.is_some())
            || (timer != ConsumerTimer::Thaw && self.thaw_us().is_some());
        if !self.client.on_alarm(timer, context.now_us) || is_held_back {
            return false;
        }
        if is_heartbeat && self.routine_heartbeat().is_some() {
            self.send_heartbeat(context);
            self.plan_heartbeats(context);
            return false;
        }
        true
    }

    /// One that waits for its turn between records has no period.
    fn routine_heartbeat(&self) -> Option<(MemberGeneration, Micros)> {
        let routine = self.membership.routine_heartbeat(&self.client);
        routine.filter(|_| !self.heartbeats_between_records())
    }

    pub(super) fn send_heartbeat(&mut self, context: &mut Context) {
        if let Some(request) = self.membership.heartbeat(context.now_us, &mut self.client, context)
        {
            self.client.send(request, context);
        }
    }

    pub(super) fn may_leave_loop_alone(&self, terms: Terms, context: &mut Context) -> bool {
        let heartbeat_us =
            self.client.timer(ConsumerTimer::Heartbeat).map(|it| it + context.plan.latency_us);
        context.stepping == Stepping::Skipping
            && !terms.is_cut
            && !self.is_winding_down
            // Past the poll deadline, any step may be the one that brings the eviction about.
            && !self.is_past_poll_deadline(context)
            && !self.client.poll_loop.fetcher().has_unplaced()
            && terms.commit.ok().is_none_or(|sender| {
                context.with_coordinator(self.client.profile.group, |coordinator, _| {
                    heartbeat_us.is_some_and(|at_us| coordinator.accepts_commits(sender, at_us))
                })
            })
    }

    /// A consumer that was evicted before it looked its offsets up may find the new owner's. True
    /// if that owner has to be brought up to the present first, which takes no time.
    pub(super) fn waits_for_other_readers(&self, context: &mut Context) -> bool {
        let (own, group, waiting) =
            (self.client.address, self.client.profile.group, context.stale.len());
        for &partition in self.client.poll_loop.fetcher().unplaced() {
            let reader = context.broker.offsets(group, partition).reader.replace(own);
            let other = reader.filter(|&reader| reader != own);
            context.stale.extend(other.map(|reader| (reader, Reliance::HeartbeatsAndCommits)));
        }
        context.stale.len() > waiting
    }

    /// The coordinator may have something to tell in its next reply.
    pub fn refresh_heartbeats(&mut self, context: &mut Context) {
        self.resume_heartbeats(context);
        self.plan_heartbeats(context);
    }

    /// Leaves heartbeats out if their replies would tell nothing, and sets the other alarms.
    fn plan_heartbeats(&mut self, context: &mut Context) {
        let routine = self.routine_heartbeat();
        let (client, latency_us) = (&mut self.client, context.plan.latency_us);
        let is_frozen = client.timer(ConsumerTimer::Thaw).is_some();
        let may_assume = context.stepping == Stepping::Skipping && !is_frozen && !client.is_cut();
        self.assumed_heartbeats = routine.filter(|&(sender, period_us)| {
            let next_us = client.timer(ConsumerTimer::Heartbeat).filter(|&it| it > context.now_us);
            let Some(next_us) = next_us.filter(|_| may_assume && latency_us < period_us) else {
                return false;
            };
            context.with_coordinator(client.profile.group, |coordinator, _| {
                coordinator.assume_heartbeats(sender, next_us + latency_us, period_us)
            })
        });
        let is_assumed = self.assumed_heartbeats.is_some();
        client.set_alarms(context, |timer| match timer {
            ConsumerTimer::Thaw => true,
            _ if is_frozen => false,
            _ => timer != ConsumerTimer::Heartbeat || !is_assumed,
        });
    }

    /// Sends the heartbeats that were left out. Only the last can still be on its way.
    fn resume_heartbeats(&mut self, context: &mut Context) {
        let Some((sender, period_us)) = self.assumed_heartbeats.take() else { return };
        let (address, group) = (self.client.address, self.client.profile.group);
        context.with_coordinator(group, |it, context| {
            it.stop_assuming_heartbeats(sender.member, context)
        });
        let due = self
            .client
            .timer(ConsumerTimer::Heartbeat)
            .zip(context.queue.done_us(Turn::HeartbeatLeaves));
        let Some((first_us, until_us)) = due.filter(|(first_us, until_us)| first_us <= until_us)
        else {
            return;
        };
        let last_us = last_tick_us(first_us, period_us, until_us);
        context.recorder.heartbeats(address.consumer, Beats { first_us, last_us, period_us });
        let has_arrived = Some(last_us + context.plan.latency_us)
            <= context.queue.done_us(Turn::HeartbeatArrives);
        let request = self.membership.heartbeat(last_us, &mut self.client, context);
        if let Some(request) = request.filter(|_| !has_arrived) {
            context.request(last_us, address, group, request);
        }
    }

    /// Whether [`Process::is_settled`] depends on where the poll loop has got to.
    pub fn must_be_looked_at(&self, context: &Context) -> bool {
        let poll_loop = &self.client.poll_loop;
        matches!(self.thread, Thread::Looping)
            && (poll_loop.may_overrun(context) || poll_loop.has_pending_repeats())
    }
}
