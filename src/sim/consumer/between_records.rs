//! A client with no thread beside the application's. Its heartbeats, and its answer to a
//! rebalance, have to wait for a turn between records.

use super::{Process, Thread};
use crate::scenario::Background;
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::trace::MemberState;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeartbeatTurn {
    NotDue,
    /// The timer is set again, for the reply to the fetch that the client is waiting for.
    AfterFetch,
    /// It goes out before the next record.
    Due,
}

impl Process {
    pub(super) fn heartbeats_between_records(&self) -> bool {
        self.client.rules.background == Background::Nothing
    }

    pub(super) fn on_heartbeat_due(&mut self, context: &mut Context) {
        if let (Thread::Callback(_), Some(ends_us)) =
            (&self.thread, self.client.timer(ConsumerTimer::Thread))
        {
            // A fetch comes before the next heartbeat.
            return self.client.set_timer(ConsumerTimer::Heartbeat, ends_us + 1);
        }
        let poll_loop = &mut self.client.poll_loop;
        let is_idle = poll_loop.is_in_poll() && poll_loop.fetcher().is_waiting();
        if is_idle && self.heartbeat_turn == HeartbeatTurn::NotDue {
            let answered_us = poll_loop.disturb().leave_fetch_behind(context);
            self.client.set_timer(ConsumerTimer::Heartbeat, answered_us.max(context.now_us + 1));
            self.heartbeat_turn = HeartbeatTurn::AfterFetch;
        } else {
            self.heartbeat_turn = HeartbeatTurn::Due;
        }
        self.take_note(context);
    }

    pub(super) fn heartbeat_from_poll_thread(&mut self, context: &mut Context) {
        self.heartbeat_turn = HeartbeatTurn::NotDue;
        if self.membership.commit_generation().is_ok() {
            self.send_heartbeat(context);
            let sent_us = self.client.timer(ConsumerTimer::Reconnect).unwrap_or(context.now_us);
            self.be_busy(Thread::Heartbeating, sent_us + context.round_trip_us() + 1);
        }
    }

    /// Whether rejoining has to wait for records that were fetched.
    pub(super) fn winds_down(&mut self, context: &Context) -> bool {
        let state = self.membership.member_state();
        self.is_winding_down = self.client.rules.winds_down
            && matches!(state, MemberState::MustRejoin | MemberState::Outside)
            && self.client.poll_loop.wind_down(context);
        self.is_winding_down
    }
}
