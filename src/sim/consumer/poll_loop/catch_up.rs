//! Brings a poll loop that nothing has concerned up to the present. It takes the same steps as
//! ever, without events, and multiplies out the stretches that it has seen repeat.

use super::PollLoop;

use crate::scenario::Micros;
use crate::sim::budget;
use crate::sim::context::Context;
use crate::sim::coordinator::offsets;
use crate::sim::queue::Packet;
use crate::sim::wire::{Address, Commit, CommitPurpose, Reply, Request};
use crate::trace::Beats;

impl PollLoop {
    /// Takes every step that is due by `until_us`. The terms hold throughout, and every commit
    /// that arrives by then is accepted. Returns when the last one did.
    pub fn catch_up(
        &mut self,
        until_us: Micros,
        address: Address,
        context: &mut Context,
    ) -> Option<Micros> {
        let (latency_us, mut contact_us) = (context.plan.latency_us, None);
        while let Some(now_us) = self.due_us.filter(|&due_us| due_us <= until_us)
            && !context.is_spent()
        {
            let commits = self.commits.0;
            if !(self.is_in_poll() && self.skip_polls(now_us, until_us, context))
                && let Ok(Some(commit)) = self.step(now_us, context)
            {
                self.deliver(commit, now_us, until_us, address, context);
            }
            if self.commits.0 > commits && self.terms.commit.is_ok() {
                contact_us =
                    Some(self.commits.1 + latency_us).filter(|&it| it <= until_us).or(contact_us);
            }
        }
        contact_us
    }

    /// Does what the network and the coordinator would have. What is still on its way at
    /// `until_us` goes into the queue.
    fn deliver(
        &mut self,
        commit: Commit,
        sent_us: Micros,
        until_us: Micros,
        address: Address,
        context: &mut Context,
    ) {
        let (group, latency_us) = (self.handler.profile.group, context.plan.latency_us);
        let Commit { member_generation, purpose, .. } = commit;
        context.work_steps += budget::SLICE + commit.offsets.len() as u64;
        context.recorder.commits_sent(address.consumer, Beats::single(sent_us));
        if sent_us + latency_us > until_us {
            return context.request(sent_us, address, group, Request::Commit(commit));
        }
        offsets::store(group, &commit.offsets, sent_us + latency_us, context);
        let answered_us = sent_us + 2 * latency_us;
        if purpose == CommitPurpose::Periodic {
            if self.is_in_poll() {
                self.skip_auto_commits(sent_us, until_us - latency_us, context);
            }
        } else if answered_us <= until_us {
            self.on_commit_answered(answered_us);
        } else {
            let reply = Reply::Commit { member_generation, purpose, error: None };
            context.queue.send(answered_us, Packet::Reply { to: address, reply });
        }
    }
}
