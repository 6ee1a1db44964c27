//! What a scenario can do to a running process short of ending it.

use super::{Process, Thread};
use crate::scenario::{Micros, Protocol};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::trace::{Activity, Span};

impl Process {
    /// `None` is the profile's own pace.
    pub fn set_pace(&mut self, slowed_us: Option<Micros>, context: &mut Context) {
        if self.client.poll_loop.set_pace(slowed_us) {
            self.on_costs_changed(context);
        }
    }

    pub fn on_costs_changed(&mut self, context: &mut Context) {
        self.client.poll_loop.on_costs_changed(self.runs_us(context), context);
        self.take_note(context);
    }

    /// When the process next gets to run.
    fn runs_us(&self, context: &Context) -> Micros {
        self.thaw_us().unwrap_or(context.now_us)
    }

    /// Inside a callback or a commit, the stall begins when that returns, and ends on time.
    pub fn stall(&mut self, for_us: Micros, context: &mut Context) {
        let runs_us = self.runs_us(context);
        self.client.poll_loop.hold_up(runs_us, runs_us, context.now_us + for_us);
        self.take_note(context);
    }

    pub(super) fn thaw_us(&self) -> Option<Micros> {
        self.client.timer(ConsumerTimer::Thaw)
    }

    pub fn freeze(&mut self, for_us: Micros, context: &mut Context) {
        self.client.poll_loop.polled_us = self.between_polls(context).start;
        let from_us = self.runs_us(context);
        let until_us = from_us.max(context.now_us + for_us);
        self.client.set_timer(ConsumerTimer::Thaw, until_us);
        self.client.poll_loop.hold_up(from_us, until_us, 0);
        self.client.poll_loop.disturb().leave_fetch_behind(context);
        let client = &mut self.client;
        if client.profile.protocol == Protocol::Classic
            && for_us > client.profile.session_timeout_us
            && client.timer(ConsumerTimer::Heartbeat).is_some()
        {
            // It will blame the coordinator, and fetch for a while before it hears from it again.
            let reconnects_us = until_us + client.rules.retry_backoff_us;
            client.set_timer(ConsumerTimer::Heartbeat, reconnects_us);
            client.poll_loop.put_off_auto_commit(reconnects_us);
        }
        if let (Thread::Callback(_), Some(ends_us)) =
            (&self.thread, self.client.timer(ConsumerTimer::Thread))
        {
            self.client.set_timer(ConsumerTimer::Thread, ends_us + until_us - from_us);
        }
        self.record_activity(Activity::Frozen, context);
    }

    pub(super) fn thaw(&mut self, context: &mut Context) {
        self.client.put_off_overdue_timers(context.now_us);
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
        let now_us = context.now_us;
        let to_us = self.client.timer(ConsumerTimer::Reconnect).unwrap_or(0).max(now_us + for_us);
        let cut = Span { from_us: now_us, to_us };
        context.recorder.consumer(self.client.address.consumer).add_cut(cut);
        self.client.set_timer(ConsumerTimer::Reconnect, to_us);
        self.client.poll_loop.disturb().on_cut(context);
        self.take_note(context);
    }

    pub(super) fn reconnect(&mut self, context: &mut Context) {
        self.client.send_unsent(context);
        self.read_inbox(context);
    }

    fn read_inbox(&mut self, context: &mut Context) {
        for reply in std::mem::take(&mut self.inbox) {
            self.on_reply(reply, context);
        }
        self.take_note(context);
    }
}
