//! close(): a last commit, the revoke callback, and leaving the group.

use super::{Process, Thread};
use crate::scenario::Micros;
use crate::sim::context::Context;

use crate::sim::wire::CommitPurpose;
use crate::trace::{Activity, Exit, Removal};

/// What close() does next. At `give_up_us` it stops waiting for the network.
#[derive(Debug, Clone, Copy)]
pub enum Closing {
    /// Other threads finish what they were handed. A client with none waits for its last fetch.
    Drain,
    Commit {
        give_up_us: Micros,
    },
    AwaitCommit {
        give_up_us: Micros,
    },
    Revoke {
        give_up_us: Micros,
    },
    Leave {
        give_up_us: Micros,
    },
}

impl Process {
    /// Does the next thing. It may leave the thread waiting, or end the process.
    pub(super) fn step_closing(&mut self, closing: Closing, context: &mut Context) {
        self.record_activity(Activity::Polling, context);
        let (now_us, is_cut) = (context.now_us, self.client.is_cut());
        self.closing = Some(match closing {
            Closing::Drain => match self.client.poll_loop.drained_us(context) {
                Some(drained_us) => return self.be_busy(Thread::Closing, drained_us),
                None if self.heartbeats_between_records()
                    && let answered_us =
                        self.client.poll_loop.disturb().leave_fetch_behind(context)
                    && answered_us > now_us =>
                {
                    self.closing = Some(Closing::Commit {
                        give_up_us: answered_us + self.client.rules.close_timeout_us,
                    });
                    return self.be_busy(Thread::Closing, answered_us);
                }
                None => Closing::Commit { give_up_us: now_us + self.client.rules.close_timeout_us },
            },
            Closing::Commit { give_up_us }
                if is_cut && self.client.auto_commits() && now_us < give_up_us =>
            {
                return self.be_busy(Thread::Closing, give_up_us);
            }
            Closing::Commit { give_up_us } => {
                let sender = self.membership.commit_generation().ok().filter(|_| !is_cut);
                match self.client.auto_commit_now(sender, CommitPurpose::Close, context) {
                    true => Closing::AwaitCommit { give_up_us },
                    false => Closing::Revoke { give_up_us },
                }
            }
            Closing::AwaitCommit { .. } => return self.be_busy(Thread::Closing, Micros::MAX),
            Closing::Revoke { give_up_us } => {
                self.client.give_up(self.membership.farewell_callback(), |_| true);
                Closing::Leave { give_up_us }
            }
            Closing::Leave { give_up_us } => {
                if !is_cut && !self.membership.is_connection_blocked() {
                    self.membership.leave(Removal::Closed, &mut self.client, context);
                } else if now_us < give_up_us {
                    return self.be_busy(Thread::Closing, give_up_us);
                }
                return self.exit(Exit::Closed, context);
            }
        });
    }

    pub(super) fn on_close_commit_answered(&mut self) {
        if let Some(Closing::AwaitCommit { give_up_us }) = self.closing {
            self.closing = Some(Closing::Revoke { give_up_us });
        }
    }
}
