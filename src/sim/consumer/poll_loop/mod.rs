//! The application's loop: poll(), handle the batch, commit.
//!
//! [`PollLoop::step`] holds every rule of it. It knows nothing of the queue or the group: it is
//! told the time and its [`Terms`], and says when it is next due. So it gives the same result
//! whether each step is an event, or many are taken late by [`PollLoop::catch_up`].

mod catch_up;
mod controls;
mod cycle;
mod fetcher;
mod handler;
mod poll_event;
mod skip;
mod work;

use std::rc::Rc;

use cycle::Cycles;
pub use fetcher::Fetcher;
use handler::Handler;
use poll_event::PollEvent;
use work::Work;

use crate::scenario::{CommitStyle, ConsumerId, MILLISECOND, Micros, Profile};
use crate::sim::budget;
use crate::sim::context::Context;
use crate::sim::wire::{Commit, CommitPurpose, MemberGeneration};
use crate::trace::{Activity, ErrorCode};

/// The trace lists only batches longer than this. A timer's commit waits for the end of a shorter
/// one, so that the loop can still be seen to repeat from commit to commit.
const SHORT_BATCH_US: Micros = 50 * MILLISECOND;
/// An idle poll() returns only now and then, so a shorter `auto.commit.interval.ms` does no more.
const LEAST_AUTO_COMMIT_INTERVAL_US: Micros = 50 * MILLISECOND;

/// What the membership and the network allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub may_fetch: bool,
    pub is_cut: bool,
    /// What commits are sent under. With an error, auto-commit waits and `commitSync()` fails.
    pub commit: Result<MemberGeneration, ErrorCode>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Calling poll(), or waiting inside it.
    Poll,
    /// About to take up the batch, or its next record after a commit.
    Begin,
    Handle,
}

pub struct PollLoop {
    handler: Handler,
    fetcher: Fetcher,
    work: Work,
    terms: Terms,
    stage: Stage,
    /// `None` while it waits for the reply to `commitSync()`, or has nothing to wait for.
    due_us: Option<Micros>,
    is_in_commit_sync: bool,
    /// What the batch still has to spend before its first record.
    overhead_us: Micros,
    /// The trace has the batch under way, or has the thread as polling.
    is_batch_shown: bool,
    is_polling_shown: bool,
    poll_event: PollEvent,
    /// The last poll() that reset the `max.poll.interval.ms` timer.
    pub last_poll_us: Micros,
    /// The last poll(), noticed or not.
    pub polled_us: Micros,
    /// Gained partitions' offsets are not looked up before this.
    lookup_us: Micros,
    auto_commit_due_us: Micros,
    stalled_until_us: Micros,
    /// How many routine commits it has tried, and when the last.
    commits: (u64, Micros),
    /// When the client began to refuse them itself, why, and how many it has.
    refusals: Option<(Micros, ErrorCode, u64)>,
    cycles: Cycles,
}

impl PollLoop {
    pub fn new(consumer: ConsumerId, profile: Rc<Profile>, context: &Context) -> Self {
        let (now_us, rules) = (context.now_us, profile.client.rules(context.plan.release));
        Self {
            poll_event: PollEvent::new(&profile, rules),
            lookup_us: 0,
            auto_commit_due_us: now_us + profile.auto_commit_interval_us,
            handler: Handler { consumer, processing_us: profile.processing_us, rules, profile },
            fetcher: Fetcher::new(rules),
            work: Work::default(),
            terms: Terms { may_fetch: false, is_cut: false, commit: Err(ErrorCode::CommitFailed) },
            stage: Stage::Poll,
            due_us: None,
            is_in_commit_sync: false,
            overhead_us: 0,
            is_batch_shown: false,
            is_polling_shown: false,
            last_poll_us: now_us,
            polled_us: now_us,
            stalled_until_us: 0,
            commits: (0, 0),
            refusals: None,
            cycles: Cycles::default(),
        }
    }

    /// Does the one thing that is due at `now_us`. Returns a commit to be sent, or the exception
    /// that poll() throws.
    pub fn step(
        &mut self,
        now_us: Micros,
        context: &mut Context,
    ) -> Result<Option<Commit>, ErrorCode> {
        context.work_steps += budget::POLL;
        self.due_us = Some(now_us);
        Ok(match self.stage {
            Stage::Poll => self.poll(now_us, context)?,
            Stage::Begin => {
                let quota = (self.style() == CommitStyle::AfterRecord).then_some(1);
                let overhead_us = std::mem::take(&mut self.overhead_us);
                self.work.begin(now_us.max(self.stalled_until_us) + overhead_us, quota);
                self.stage = Stage::Handle;
                self.handle(now_us, context)
            }
            Stage::Handle => {
                self.work_until(now_us, context);
                self.handle(now_us, context)
            }
        })
    }

    fn poll(&mut self, now_us: Micros, context: &mut Context) -> Result<Option<Commit>, ErrorCode> {
        context.work_steps += budget::of_partitions(self.fetcher.held().len() as u64);
        let is_noticed = self.enter_poll(now_us, context);
        self.show(Activity::Polling, now_us, context);
        // Auto-commit comes before the fetch, so it covers only records that were processed.
        if is_noticed && self.next_auto_commit_us().is_some_and(|due_us| due_us <= now_us) {
            return Ok(self.auto_commit(now_us));
        }
        if !self.terms.may_fetch {
            self.due_us = self.next_auto_commit_us();
            return Ok(None);
        }
        if is_noticed && self.next_lookup_us().is_some_and(|due_us| due_us <= now_us) {
            self.cycles.forget();
            self.fetcher.update_fetch_positions(&self.handler, context)?;
        }
        // Handing a batch to other threads takes no time, so the next poll() follows at once.
        let hands_off = self.handler.hands_off();
        let most = if hands_off { u64::MAX } else { self.handler.batch_records() };
        self.work_until(now_us, context);
        let records = self.fetcher.poll(now_us, most, self.terms.is_cut, &mut self.work, context);
        self.poll_event = self.poll_event.after_poll(is_noticed && records > 0);
        self.cycles.note_batch(now_us, &self.work, records == most);
        if records == 0 {
            let reply_us = self.fetcher.next_reply_us(context);
            let due = [reply_us, self.next_auto_commit_us(), self.next_lookup_us()];
            self.due_us = due.into_iter().flatten().min().map(|due_us| due_us.max(now_us));
        } else if !hands_off {
            (self.stage, self.is_batch_shown) = (Stage::Begin, false);
            self.overhead_us = self.handler.per_batch_us();
            if self.style() == CommitStyle::BeforeProcessing {
                return Ok(self.commit(now_us, CommitPurpose::Application));
            }
        }
        Ok(None)
    }

    fn handle(&mut self, now_us: Micros, context: &mut Context) -> Option<Commit> {
        let is_stalled = self.stalled_until_us > now_us;
        if self.work.is_paused() && !is_stalled {
            return self.end_batch(now_us, context);
        }
        if is_stalled {
            self.is_batch_shown = false;
            self.show(Activity::Stalled, now_us, context);
        } else if !std::mem::replace(&mut self.is_batch_shown, true) {
            let is_long = !self.handler.polls_while_working()
                && self.batch_ends_us(context) - now_us > SHORT_BATCH_US;
            let batch = Activity::Batch { records: self.work.records() as u32 };
            self.show(if is_long { batch } else { Activity::Polling }, now_us, context);
        }
        let goes_on_us = match is_stalled {
            true => self.stalled_until_us,
            false => self.work.pauses_us(&self.handler, context),
        };
        let has_timer = self.handler.profile.commits_record_in_hand()
            || (self.handler.polls_while_working() && !is_stalled);
        let commit_us = self.next_auto_commit_us().filter(|_| has_timer);
        match commit_us.filter(|&it| it.max(now_us) + SHORT_BATCH_US < goes_on_us) {
            Some(due_us) if due_us <= now_us => return self.auto_commit(now_us),
            commit_us => self.due_us = Some(commit_us.unwrap_or(goes_on_us)),
        }
        None
    }

    /// Or as much of it as comes before a commit.
    fn end_batch(&mut self, now_us: Micros, context: &Context) -> Option<Commit> {
        let batch_us = now_us + context.round_trip_us() - self.last_poll_us;
        self.cycles.longest_batch_us = self.cycles.longest_batch_us.max(batch_us);
        self.stage = if self.work.records() == 0 { Stage::Poll } else { Stage::Begin };
        let commits = matches!(self.style(), CommitStyle::AfterBatch | CommitStyle::AfterRecord)
            || (self.handler.commits_after_each_partition()
                && self.work.last_done.is_some_and(|(it, _)| !self.fetcher.has_buffered(it)));
        commits.then(|| self.commit(now_us, CommitPurpose::Application))?
    }

    fn auto_commit(&mut self, now_us: Micros) -> Option<Commit> {
        self.auto_commit_due_us = now_us + self.auto_commit_interval_us();
        self.commit(now_us, CommitPurpose::Periodic)
    }

    fn show(&mut self, activity: Activity, now_us: Micros, context: &mut Context) {
        let is_polling = activity == Activity::Polling;
        if !(std::mem::replace(&mut self.is_polling_shown, is_polling) && is_polling) {
            context.recorder.activity(now_us, self.handler.consumer, activity);
        }
    }

    /// The application survives a refusal.
    fn commit(&mut self, now_us: Micros, purpose: CommitPurpose) -> Option<Commit> {
        let offsets = match self.style() {
            CommitStyle::AfterRecord => self.work.last_done.into_iter().collect(),
            _ => self.offsets_to_commit(),
        };
        self.commits = (self.commits.0 + 1, now_us);
        match self.terms.commit {
            Err(error) => self.refusals.get_or_insert((now_us, error, 0)).2 += 1,
            Ok(_) if offsets.is_empty() => {}
            Ok(member_generation) => {
                if purpose == CommitPurpose::Application {
                    (self.due_us, self.is_in_commit_sync) = (None, true);
                }
                return Some(Commit { member_generation, purpose, offsets });
            }
        }
        None
    }

    /// `commitSync()` returns.
    pub fn on_commit_answered(&mut self, now_us: Micros) {
        (self.due_us, self.is_in_commit_sync) = (Some(now_us), false);
    }

    /// Reports the records whose handlers have ended by now.
    pub fn work_until(&mut self, now_us: Micros, context: &mut Context) {
        if (self.stage == Stage::Handle || self.handler.hands_off())
            && self.work.catch_up(now_us, &self.handler, context)
        {
            self.cycles.forget();
        }
    }

    fn style(&self) -> CommitStyle {
        self.handler.profile.commit
    }

    fn auto_commit_interval_us(&self) -> Micros {
        self.handler.profile.auto_commit_interval_us.max(LEAST_AUTO_COMMIT_INTERVAL_US)
    }

    fn next_auto_commit_us(&self) -> Option<Micros> {
        let is_on = self.style().is_automatic() && self.terms.commit.is_ok();
        (is_on && self.fetcher.partitions().next().is_some()).then_some(self.auto_commit_due_us)
    }

    fn next_lookup_us(&self) -> Option<Micros> {
        (self.fetcher.has_unplaced() && !self.terms.is_cut).then_some(self.lookup_us)
    }

    /// When the batch under way and its commits will be over.
    pub fn batch_ends_us(&self, context: &Context) -> Micros {
        let commits_us = self
            .handler
            .commits_in_batch(self.work.records())
            .saturating_mul(context.round_trip_us());
        let rest_us = commits_us.saturating_add(self.overhead_us);
        self.work.ends_us(&self.handler, context).saturating_add(rest_us)
    }
}
