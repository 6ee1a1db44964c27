//! The poll thread: the group's business comes first in each poll(), and then the poll loop.

use super::between_records::HeartbeatTurn;
use super::client::Callback;
use super::poll_loop::Terms;
use super::{Process, Thread};
use crate::scenario::Micros;
use crate::sim::context::Context;
use crate::sim::queue::{ConsumerTimer, Turn};
use crate::sim::wire::{CommitPurpose, Request};
use crate::trace::{Activity, CallbackKind, ErrorCode, EventKind, Exit, HoldingEnd, Removal};

impl Process {
    /// Runs the thread until it has to wait. True if nothing is left for it but the poll loop,
    /// which can then be left to itself.
    pub(super) fn run_thread(&mut self, context: &mut Context) -> bool {
        let now_us = context.now_us;
        while matches!(self.thread, Thread::Looping)
            && self.thaw_us().is_none()
            && !context.is_spent()
        {
            let terms = self.terms();
            self.client.poll_loop.set_terms(terms, context);
            if !self.has_news && self.may_leave_loop_alone(terms, context) {
                self.client.clear_timer(ConsumerTimer::Thread);
                return true;
            }
            if self.has_news && self.client.poll_loop.is_free_in_batch() {
                self.client.poll_loop.enter_poll(now_us, context);
                self.poll_coordinator(context);
                continue;
            }
            match self.client.poll_loop.due_us() {
                // Between two slices of a run, the poll threads of this microsecond have yet to run.
                Some(due_us) if Some(due_us) <= context.queue.done_us(Turn::CommitArrives) => {}
                due_us => {
                    self.client.clear_timer(ConsumerTimer::Thread);
                    due_us.inspect(|&at_us| self.client.set_timer(ConsumerTimer::Thread, at_us));
                    break;
                }
            }
            if self.has_news && self.client.poll_loop.is_in_poll() {
                self.client.poll_loop.enter_poll(now_us, context);
                self.poll_coordinator(context);
                continue;
            }
            if self.waits_for_other_readers(context) {
                self.client.set_timer(ConsumerTimer::Thread, now_us);
                break;
            }
            match self.client.poll_loop.step(now_us, context) {
                Ok(None) => {}
                Ok(Some(commit)) => self.client.send(Request::Commit(commit), context),
                Err(error) => self.fail(error, context),
            }
            self.has_news |= self.is_winding_down;
        }
        false
    }

    /// Rejoins without the poll thread, if the client can.
    pub(super) fn run_background(&mut self, context: &mut Context) {
        while self.client.works_in_background()
            && matches!(self.thread, Thread::Looping | Thread::Stalled)
            && self.client.callbacks.is_empty()
            && self.client.fatal.is_none()
            && self.closing.is_none()
            && self.thaw_us().is_none()
            && !self.has_missed_poll
            && self.membership.can_step_in_background(&self.client)
            && self.membership.step(&mut self.client, context)
        {}
    }

    fn terms(&self) -> Terms {
        let commit = match self.client.auto_commits() {
            true => (self.membership.auto_commit_generation(&self.client))
                .ok_or(ErrorCode::RebalanceInProgress),
            false => self.membership.commit_generation(),
        };
        Terms {
            may_fetch: self.is_winding_down || self.membership.may_fetch(&self.client),
            is_cut: self.client.is_cut(),
            commit,
        }
    }

    /// What the thread was busy with, outside the poll loop, is over.
    pub(super) fn on_thread_free(&mut self, context: &mut Context) {
        let was = std::mem::replace(&mut self.thread, Thread::Looping);
        self.take_note(context);
        if let Thread::Callback(callback) = was {
            self.end_callback(&callback, context);
            // The rest of this poll() call comes before the next resets the deadline.
            self.poll_coordinator(context);
        }
    }

    /// Everything in poll() that comes before records. It may leave the thread busy.
    fn poll_coordinator(&mut self, context: &mut Context) {
        while matches!(self.thread, Thread::Looping) {
            if let Some(callback) = self.client.callbacks.pop_front() {
                self.run_callback(callback, context);
            } else if let Some(error) = self.client.fatal {
                self.fail(error, context);
            } else if let Some(until_us) = self.client.poll_loop.is_stalled_at(context.now_us) {
                self.client.poll_loop.disturb().leave_fetch_behind(context);
                if self.client.profile.commits_record_in_hand()
                    && let Some(sender) = self.membership.auto_commit_generation(&self.client)
                {
                    // Its timer would, and the positions cannot change meanwhile.
                    self.client.commit(sender, CommitPurpose::Periodic, context);
                }
                self.record_activity(Activity::Stalled, context);
                self.be_busy(Thread::Stalled, until_us);
            } else if let Some(closing) = self.closing {
                self.step_closing(closing, context);
            } else if self.heartbeat_turn == HeartbeatTurn::Due {
                self.heartbeat_from_poll_thread(context);
            } else if self.winds_down(context) || !self.membership.step(&mut self.client, context) {
                (self.has_news, self.has_missed_poll) = (false, false);
                return;
            }
        }
    }

    pub(super) fn be_busy(&mut self, thread: Thread, until_us: Micros) {
        self.thread = thread;
        self.client.poll_loop.disturb();
        self.client.set_timer(ConsumerTimer::Thread, until_us);
    }

    fn run_callback(&mut self, mut callback: Callback, context: &mut Context) {
        let (now_us, consumer, kind) =
            (context.now_us, self.client.address.consumer, callback.kind);
        let (profile, partitions) = (&self.client.profile, callback.partitions.len() as u32);
        callback.partitions.sort_unstable();
        context.note(EventKind::Callback { consumer, kind, partitions });
        let is_gain = kind == CallbackKind::Assigned;
        let each_us = if is_gain { profile.on_assign_us } else { profile.on_revoke_us };
        let mut cost_us = each_us * u64::from(partitions);
        if is_gain && partitions > 0 {
            for &partition in &callback.partitions {
                context.recorder.hold(now_us, profile.group, partition, consumer);
            }
            self.client.poll_loop.disturb().add(&callback.partitions);
        }
        if kind == CallbackKind::Revoked
            && profile.commits_when_revoked()
            && let Ok(member_generation) = self.membership.commit_generation()
        {
            self.client.commit(member_generation, CommitPurpose::Revoke, context);
            cost_us += context.round_trip_us();
        }
        // A callback with nothing to do races the background thread, and either may win.
        if cost_us > 0 || (is_gain && partitions > 0) || self.client.timing_rng.up_to(1) == 0 {
            self.client.poll_loop.outlast_poll_event();
        }
        if cost_us == 0 {
            self.end_callback(&callback, context);
        } else {
            self.record_activity(callback.activity(), context);
            self.be_busy(Thread::Callback(callback), now_us + cost_us);
        }
    }

    fn end_callback(&mut self, callback: &Callback, context: &mut Context) {
        if callback.kind != CallbackKind::Assigned {
            let (consumer, group) = (self.client.address.consumer, self.client.profile.group);
            for &partition in &callback.partitions {
                let end = HoldingEnd::Callback(callback.kind);
                context.recorder.release(context.now_us, group, partition, consumer, end);
            }
            self.client.poll_loop.release(&callback.partitions, context);
        }
    }

    /// poll() throws, and the application closes the consumer on its way out.
    fn fail(&mut self, error: ErrorCode, context: &mut Context) {
        self.membership.leave(Removal::Closed, &mut self.client, context);
        self.exit(Exit::Fatal(error), context);
    }

    pub(super) fn record_activity(&self, activity: Activity, context: &mut Context) {
        context.recorder.activity(context.now_us, self.client.address.consumer, activity);
    }
}
