//! What a scenario can do to a running process short of ending it.

use super::{Process, Thread};
use crate::scenario::{MILLISECOND, Micros, Protocol};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::trace::{Activity, Span};

/// `retry.backoff.ms`, before a client connects to its coordinator again.
const REDISCOVERY_US: Micros = 100 * MILLISECOND;

impl Process {
    /// `None` is the profile's own pace.
    pub fn set_pace(&mut self, slowed_us: Option<Micros>, context: &mut Context) {
        let processing_us = slowed_us.unwrap_or(self.client.profile.processing_us);
        if processing_us != self.client.processing_us {
            self.settle(context);
            self.client.processing_us = processing_us;
            self.on_costs_changed(context);
        }
    }

    /// Call [`Process::settle`] before the change.
    pub fn on_costs_changed(&mut self, context: &mut Context) {
        self.work.repace(self.work_goes_on_us(context), &self.client, context);
        self.is_batch_shown = false;
        self.resume(context);
    }

    /// Other threads go on through a stall, but not through a freeze.
    fn work_goes_on_us(&self, context: &Context) -> Micros {
        let stalled_until_us = if self.client.hands_off() { 0 } else { self.stalled_until_us };
        context.now_us.max(stalled_until_us).max(self.thaw_us().unwrap_or(0))
    }

    fn hold_up_work(&mut self, context: &mut Context, block: impl FnOnce(&mut Self, &mut Context)) {
        self.settle(context);
        let before_us = self.work_goes_on_us(context);
        block(self, context);
        self.work.delay(self.work_goes_on_us(context) - before_us);
    }

    /// Inside a callback or a commit, the stall begins when that returns, and ends on time.
    pub fn stall(&mut self, for_us: Micros, context: &mut Context) {
        self.hold_up_work(context, |process, context| {
            process.stalled_until_us = process.stalled_until_us.max(context.now_us + for_us);
        });
        self.resume(context);
    }

    pub(super) fn thaw_us(&self) -> Option<Micros> {
        self.client.timer(ConsumerTimer::Thaw)
    }

    pub fn freeze(&mut self, for_us: Micros, context: &mut Context) {
        let from_us = self.thaw_us().unwrap_or(context.now_us);
        let until_us = from_us.max(context.now_us + for_us);
        self.hold_up_work(context, |process, context| {
            process.client.set_timer(ConsumerTimer::Thaw, until_us, context)
        });
        self.client.fetcher.leave_fetch_behind(context);
        let client = &mut self.client;
        if client.profile.protocol == Protocol::Classic
            && for_us > client.profile.session_timeout_us
            && client.timer(ConsumerTimer::Heartbeat).is_some()
        {
            // It will blame the coordinator, and fetch for a while before it hears from it again.
            client.set_timer(ConsumerTimer::Heartbeat, until_us + REDISCOVERY_US, context);
            client.auto_commit_due_us = client.auto_commit_due_us.max(until_us + REDISCOVERY_US);
        }
        if let (Thread::Callback(_), Some(ends_us)) =
            (&self.thread, self.client.timer(ConsumerTimer::Thread))
        {
            self.client.set_timer(ConsumerTimer::Thread, ends_us + until_us - from_us, context);
        }
        self.record_activity(Activity::Frozen, context);
    }

    pub(super) fn thaw(&mut self, context: &mut Context) {
        self.is_batch_shown = false;
        let activity = match &self.thread {
            Thread::Callback(callback) => callback.activity(),
            Thread::Stalled => Activity::Stalled,
            _ => Activity::Polling,
        };
        self.record_activity(activity, context);
        self.read_inbox(context);
    }

    /// Like TCP, the connection holds back what is sent either way until the cut is over.
    pub fn cut(&mut self, for_us: Micros, context: &mut Context) {
        self.settle(context);
        let now_us = context.now_us;
        let to_us = self.client.timer(ConsumerTimer::Reconnect).unwrap_or(0).max(now_us + for_us);
        let cuts = &mut context.recorder.consumer(self.client.address.consumer).cuts;
        let from_us = cuts.pop_if(|last| last.to_us >= now_us).map_or(now_us, |last| last.from_us);
        cuts.push(Span { from_us, to_us });
        self.client.set_timer(ConsumerTimer::Reconnect, to_us, context);
        self.client.fetcher.replan(now_us.saturating_sub(context.plan.latency_us));
        self.attend(context);
    }

    pub(super) fn reconnect(&mut self, context: &mut Context) {
        self.client.send_unsent(context);
        self.read_inbox(context);
    }

    /// A cut ends with the process, or with the run.
    pub(super) fn end_cut(&self, context: &mut Context) {
        if let Some(cut) = context.recorder.consumer(self.client.address.consumer).cuts.last_mut() {
            cut.to_us = cut.to_us.min(context.now_us);
        }
    }

    fn read_inbox(&mut self, context: &mut Context) {
        for reply in std::mem::take(&mut self.inbox) {
            if !self.has_exited() {
                self.on_reply(reply, context);
            }
        }
        self.resume(context);
    }
}
