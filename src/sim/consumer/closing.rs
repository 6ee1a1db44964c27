//! close(): a last commit, the revoke callback, and LeaveGroup.

use super::{Process, Thread};
use crate::scenario::{Micros, SECOND};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::sim::wire::CommitPurpose;
use crate::trace::{Activity, Exit, Removal};

const CLOSE_TIMEOUT_US: Micros = 30 * SECOND;

/// What close() does next.
#[derive(Debug, Clone, Copy)]
pub enum Closing {
    Commit,
    Revoke,
    Leave { give_up_us: Micros },
}

impl Process {
    /// Does the next thing. False if the thread now waits, or has ended.
    pub(super) fn step_closing(&mut self, context: &mut Context) -> bool {
        self.record_activity(Activity::Polling, context);
        match self.closing {
            Some(Closing::Commit) => {
                self.closing = Some(Closing::Revoke);
                let client = &self.client;
                let commit =
                    |ticket| client.commit_positions(ticket, CommitPurpose::Close, None, context);
                let is_committing =
                    client.auto_commits() && self.membership.commit_ticket().is_ok_and(commit);
                if is_committing {
                    self.be_busy(Thread::Committing, None, context);
                }
                !is_committing
            }
            Some(Closing::Revoke) => {
                self.closing =
                    Some(Closing::Leave { give_up_us: context.now_us + CLOSE_TIMEOUT_US });
                self.client.give_up(self.membership.farewell_callback(), |_| true);
                true
            }
            Some(Closing::Leave { give_up_us }) if self.membership.is_connection_blocked() => {
                if context.now_us < give_up_us {
                    self.client.set_timer(ConsumerTimer::Thread, give_up_us, context);
                } else {
                    self.exit(Exit::Closed, context);
                }
                false
            }
            _ => {
                self.membership.leave(Removal::Closed, &mut self.client, context);
                self.exit(Exit::Closed, context);
                false
            }
        }
    }
}
