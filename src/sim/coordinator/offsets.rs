//! Answers a commit that the group has judged.

use crate::scenario::GroupId;
use crate::sim::budget;
use crate::sim::context::Context;
use crate::sim::wire::{Address, Commit, CommitPurpose, Reply, Request};
use crate::trace::{ErrorCode, What};

/// Nothing checks that the sender owns the partitions.
pub fn accept(group: GroupId, from: Address, commit: &Commit, context: &mut Context) {
    let now_us = context.now_us;
    context.steps += budget::PARTITION * commit.offsets.len() as u64;
    let behind_us = commit.log_ends_of_us.and_then(|at_us| u32::try_from(now_us - at_us).ok());
    for &(partition, offset) in &commit.offsets {
        match behind_us {
            Some(behind_us) => {
                context.recorder.commit_trailing(now_us, group, partition, offset, behind_us)
            }
            None => context.recorder.commit(now_us, group, partition, offset),
        }
    }
    if commit.purpose != CommitPurpose::Periodic {
        context.reply(
            from,
            Reply::Commit { ticket: commit.ticket, purpose: commit.purpose, error: None },
        );
    }
}

pub fn refuse(from: Address, commit: Commit, error: ErrorCode, context: &mut Context) {
    context.note(What::CommitRefused { consumer: from.consumer, error });
    let reply =
        Reply::Commit { ticket: commit.ticket, purpose: commit.purpose, error: Some(error) };
    context.answer(from, &Request::Commit(commit), reply);
}
