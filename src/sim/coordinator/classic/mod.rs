//! The classic protocol's coordinator. It pushes nothing: members learn of a rebalance from the
//! replies to their own requests.
//!
//! A JoinGroup is let in by `admission`, and waits in `barrier` until every member has sent one.
//! `sync` then hands out the leader's assignment.

mod admission;
mod barrier;
mod conversion;
mod settled;
mod sync;

use std::rc::Rc;

use super::conversion::Handover;
use super::roster::Roster;
use super::{Coordinator, offsets};
use crate::scenario::{Assignor, GroupId, GroupType, Micros, TopicPartition};
use crate::sim::context::Context;
use crate::sim::queue::{Alarm, CoordinatorTimer};
use crate::sim::settled::{Founder, Place};
use crate::sim::wire::{Address, Commit, MemberGeneration, MemberId, Reply, Request, Subscription};
use crate::trace::{BarrierEnd, Change, ErrorCode, EventKind, GroupState, Removal, Trigger};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum MemberPhase {
    /// Has been given an id, and has not come back with it (KIP-394). It holds the barrier shut.
    PendingMember,
    AwaitingJoin,
    /// Has not asked for this generation's assignment.
    Unsynced,
    AwaitingSync,
    Synced,
}

#[derive(Debug)]
struct Member {
    subscription: Rc<Subscription>,
    phase: MemberPhase,
    assignment: Vec<TopicPartition>,
}

/// The wait for more members when a group leaves Empty (KIP-134).
#[derive(Debug, Clone, Copy)]
struct InitialDelay {
    /// What the rebalance timeout leaves for further windows.
    remaining_us: Micros,
    had_arrival: bool,
}

#[derive(Debug)]
pub struct Classic {
    group: GroupId,
    roster: Roster<Member>,
    state: GroupState,
    generation: i32,
    leader: Option<MemberId>,
    assignor: Assignor,
    /// How many in the roster are in [`MemberPhase::AwaitingJoin`].
    awaiting_join: usize,
    initial_delay: Option<InitialDelay>,
    phase_deadline_us: Option<Micros>,
    /// When the assignment that the leader has handed in will be stored.
    stored_us: Option<Micros>,
}

impl Coordinator for Classic {
    fn group_type(&self) -> GroupType {
        GroupType::Classic
    }

    fn found(&mut self, founders: Vec<Founder>, context: &mut Context) -> Vec<Place> {
        self.begin_stable(founders, context)
    }

    fn on_request(&mut self, from: Address, request: Request, context: &mut Context) {
        match request {
            Request::Heartbeat(member_generation) => {
                let is_preparing = self.state == GroupState::PreparingRebalance;
                let error = self.renew(member_generation, context).err();
                if let Some(error) =
                    error.or(is_preparing.then_some(ErrorCode::RebalanceInProgress))
                {
                    context.answer(from, &request, Reply::Heartbeat { member_generation, error });
                }
            }
            Request::JoinGroup { member, subscription, reason } => {
                self.on_join_group(from, member, subscription, reason, context);
            }
            Request::SyncGroup { member_generation, assignments } => {
                self.on_sync_group(from, member_generation, assignments, context)
            }
            Request::LeaveGroup { member, why } => self.remove(member, why, context),
            Request::Commit(commit) => self.on_commit(from, commit, context),
            Request::ConsumerGroupHeartbeat(ref heartbeat) => {
                let (member_epoch, result) =
                    (heartbeat.member_epoch, Err(ErrorCode::GroupIdNotFound));
                context.answer(
                    from,
                    &request,
                    Reply::ConsumerGroupHeartbeat { member_epoch, result },
                );
            }
        }
    }

    fn on_alarm(&mut self, timer: CoordinatorTimer, context: &mut Context) {
        match timer {
            CoordinatorTimer::Session(id) if self.roster.has_expired(id, context) => {
                self.remove(id, Removal::SessionExpired, context);
            }
            CoordinatorTimer::Stored if self.stored_us == Some(context.now_us) => {
                self.on_assignment_stored(context);
            }
            CoordinatorTimer::Phase if self.phase_deadline_us == Some(context.now_us) => {
                self.phase_deadline_us = None;
                if self.state == GroupState::PreparingRebalance {
                    self.on_join_deadline(context);
                } else {
                    self.on_sync_deadline(context);
                }
            }
            _ => {}
        }
    }

    fn accepts_commits(&self, sender: MemberGeneration, heartbeat_us: Micros) -> bool {
        // Commits renew the session, so they can be left out only while heartbeats do that too.
        self.roster.get(sender.member).is_some_and(|entry| entry.session.is_in_time(heartbeat_us))
            && sender.generation == self.generation
            && self.state != GroupState::CompletingRebalance
    }

    fn on_commit_contact(&mut self, member: MemberId, arrived_us: Micros) {
        if let Some(entry) = self.roster.get_mut(member) {
            entry.session.note_contact(arrived_us);
        }
    }

    fn assume_heartbeats(
        &mut self,
        sender: MemberGeneration,
        first_us: Micros,
        period_us: Micros,
    ) -> bool {
        sender.generation == self.generation
            && self.state != GroupState::PreparingRebalance
            && (self.roster.get_mut(sender.member))
                .is_some_and(|entry| entry.session.assume_heartbeats(first_us, period_us))
    }

    fn stop_assuming_heartbeats(&mut self, member: MemberId, context: &mut Context) {
        self.roster.stop_assuming_heartbeats(member, context);
    }

    fn on_run_end(&mut self, context: &mut Context) {
        self.roster.on_run_end(context);
    }

    fn is_settled(&self) -> bool {
        matches!(self.state, GroupState::Empty | GroupState::Stable { .. })
    }

    fn addresses(&self) -> Vec<Address> {
        self.roster.addresses()
    }

    fn hand_over(self: Box<Self>, context: &mut Context) -> Handover {
        self.into_handover(context)
    }
}

impl Classic {
    pub fn new(group: GroupId) -> Self {
        Self {
            group,
            roster: Roster::new(group),
            state: GroupState::Empty,
            generation: 0,
            leader: None,
            assignor: Assignor::Range,
            awaiting_join: 0,
            initial_delay: None,
            phase_deadline_us: None,
            stored_us: None,
        }
    }

    /// Checks a request's member id and generation and, if they are current, renews the session.
    fn renew(
        &mut self,
        member_generation: MemberGeneration,
        context: &mut Context,
    ) -> Result<(), ErrorCode> {
        let entry = self.roster.find(member_generation.member)?;
        if member_generation.generation != self.generation {
            return Err(ErrorCode::IllegalGeneration);
        }
        entry.session.renew(context);
        Ok(())
    }

    /// A commit passes while the barrier is shut, and its reply does not reveal the rebalance.
    fn on_commit(&mut self, from: Address, commit: Commit, context: &mut Context) {
        let is_completing = self.state == GroupState::CompletingRebalance;
        let error = self.renew(commit.member_generation, context).err();
        match error.or(is_completing.then_some(ErrorCode::RebalanceInProgress)) {
            Some(error) => offsets::refuse(from, commit, error, context),
            None => offsets::accept(self.group, from, &commit, context),
        }
    }

    /// Everybody but the pending members.
    fn members(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        let members = self.roster.iter().map(|(id, entry)| (id, &entry.member));
        members.filter(|(_, member)| member.phase != MemberPhase::PendingMember)
    }

    fn set_phase(&mut self, id: MemberId, phase: MemberPhase, context: &mut Context) {
        let Some(entry) = self.roster.get_mut(id) else { return };
        self.awaiting_join += usize::from(phase == MemberPhase::AwaitingJoin);
        self.awaiting_join -= usize::from(entry.member.phase == MemberPhase::AwaitingJoin);
        entry.member.phase = phase;
        entry.session.set_held(
            matches!(phase, MemberPhase::AwaitingJoin | MemberPhase::AwaitingSync),
            context,
        );
    }

    /// Takes a member off the roster, and returns what it was.
    fn take_off_roster(
        &mut self,
        id: MemberId,
        why: Removal,
        context: &mut Context,
    ) -> Option<(Address, MemberPhase)> {
        let entry = self.roster.remove(id, context)?;
        let (address, phase) = (entry.session.address, entry.member.phase);
        self.awaiting_join -= usize::from(phase == MemberPhase::AwaitingJoin);
        self.leader.take_if(|leader| *leader == id);
        context.note(EventKind::Removed { consumer: address.consumer, why });
        Some((address, phase))
    }

    fn remove(&mut self, id: MemberId, why: Removal, context: &mut Context) {
        let Some((address, phase)) = self.take_off_roster(id, why, context) else { return };
        if phase != MemberPhase::PendingMember {
            self.prepare_rebalance(Trigger::Removed(address.consumer, why), context);
        }
        self.open_barrier_if_full(BarrierEnd::Removed(address.consumer, why), context);
    }

    fn transition_to(&mut self, state: GroupState, context: &mut Context) {
        (self.state, self.stored_us) = (state, None);
        Change::push(&mut context.recorder.group(self.group).states, context.now_us, state);
    }

    /// The largest `max.poll.interval.ms` among the members.
    fn rebalance_timeout_us(&self) -> Micros {
        let limits =
            self.members().map(|(_, member)| member.subscription.profile.max_poll_interval_us);
        limits.max().unwrap_or(0)
    }

    fn end_phase_in(&mut self, delay_us: Micros, context: &mut Context) {
        let deadline_us = context.now_us + delay_us;
        self.phase_deadline_us = Some(deadline_us);
        context.queue.set(deadline_us, Alarm::Coordinator(self.group, CoordinatorTimer::Phase));
    }
}
