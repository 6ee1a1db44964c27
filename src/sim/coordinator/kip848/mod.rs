//! The coordinator of KIP-848. It has no leader and no barrier: it computes a target assignment
//! itself, and each member moves towards it on its own heartbeats.

mod classic_members;
mod reconcile;
mod target;

use std::rc::Rc;

use reconcile::{Member, Taken};

use super::conversion::{Carried, Handover};
use super::roster::{Entry, Roster, Session};
use super::{Coordinator, offsets};
use crate::scenario::{AnyAssignor, GroupId, GroupType, Micros, TopicId, TopicPartition};
use crate::sim::context::{Context, Reliance};
use crate::sim::queue::{Alarm, CoordinatorTimer};
use crate::sim::settled::{Founder, Place};
use crate::sim::wire::{
    Address, Commit, ConsumerGroupHeartbeat, EpochAndAssignment, JOIN_EPOCH, LEAVE_EPOCH,
    MemberGeneration, MemberId, Reply, Request, STATIC_LEAVE_EPOCH, Subscription,
};
use crate::trace::{Change, ErrorCode, EventKind, Founding, GroupState, Removal, Trigger};

#[derive(Debug)]
pub struct Kip848 {
    group: GroupId,
    roster: Roster<Member>,
    state: GroupState,
    group_epoch: i32,
    /// The group epoch that the target was computed for.
    target_epoch: i32,
    next_target_us: Micros,
    /// An expansion that the next heartbeat will notice.
    grown: Option<TopicId>,
    taken: Taken,
    /// How many members have not reached their part of the target.
    unreconciled: usize,
    /// Set once only classic members are left, with why they must then rebalance, if they must.
    downgrade: Option<Option<Trigger>>,
}

impl Coordinator for Kip848 {
    fn group_type(&self) -> GroupType {
        GroupType::Consumer
    }

    fn found(&mut self, founders: Vec<Founder>, context: &mut Context) -> Vec<Place> {
        for founder in founders {
            let is_twin =
                self.roster.with_instance(&founder.subscription, |it| &it.subscription).is_some();
            if !is_twin
                && (!founder.subscription.is_classic()
                    || self.admits(&founder.subscription, context))
            {
                let session = Session::of_founder(&founder, context);
                self.roster.add(session, Member::new(founder.subscription), context);
            }
        }
        self.group_epoch += 1;
        self.compute_target(context);
        // That was long ago, so the assignment interval holds back no new target.
        self.next_target_us = 0;
        let assignor = AnyAssignor::Server(self.vote());
        context.recorder.group(self.group).founding = Some(Founding { leader: None, assignor });
        let ids = self.roster.ids().to_vec();
        let places = ids.into_iter().filter_map(|id| {
            let reply = self.advance(id, None, None, true, context)?;
            let (member_generation, assignment) = (reply.member_generation, reply.assignment?);
            let address = self.roster.get(id)?.session.address;
            Some(Place { address, member_generation, assignment, members: Vec::new() })
        });
        let places = places.collect();
        self.record_state(context);
        places
    }

    fn on_request(&mut self, from: Address, request: Request, context: &mut Context) {
        match request {
            Request::ConsumerGroupHeartbeat(ref heartbeat) => {
                if let Some(result) = self.on_heartbeat(from, heartbeat, context).transpose() {
                    let member_epoch = heartbeat.member_epoch;
                    context.answer(
                        from,
                        &request,
                        Reply::ConsumerGroupHeartbeat { member_epoch, result },
                    );
                }
            }
            Request::Commit(commit) => return self.on_commit(from, commit, context),
            classic => self.on_classic_request(from, classic, context),
        }
        self.record_state(context);
    }

    fn on_alarm(&mut self, timer: CoordinatorTimer, context: &mut Context) {
        match timer {
            CoordinatorTimer::Session(id) if self.roster.has_expired(id, context) => {
                self.remove(id, Removal::SessionExpired, context);
            }
            CoordinatorTimer::Revocation(id)
                if self
                    .roster
                    .get(id)
                    .is_some_and(|entry| entry.member.is_overdue(context.now_us)) =>
            {
                self.remove(id, Removal::RebalanceTimeout, context);
            }
            _ => {}
        }
        self.record_state(context);
    }

    fn accepts_commits(&self, sender: MemberGeneration, _heartbeat_us: Micros) -> bool {
        let member = self.roster.get(sender.member).map(|entry| &entry.member);
        member.is_some_and(|member| member.epoch == sender.generation && !member.is_away)
    }

    fn assume_heartbeats(
        &mut self,
        sender: MemberGeneration,
        first_us: Micros,
        period_us: Micros,
    ) -> bool {
        self.roster.get_mut(sender.member).is_some_and(|entry| {
            self.grown.is_none()
                && sender.generation == self.group_epoch
                && entry.member.is_reconciled(self.group_epoch)
                && entry.session.assume_heartbeats(first_us, period_us)
        })
    }

    fn stop_assuming_heartbeats(&mut self, member: MemberId, context: &mut Context) {
        self.roster.stop_assuming_heartbeats(member, context);
    }

    fn on_expanded(&mut self, topic: TopicId, context: &mut Context) {
        if self.roster.iter().any(|(_, entry)| entry.member.topics.binary_search(&topic).is_ok()) {
            self.grown = Some(topic);
            self.roster.expect_heartbeats(context);
        }
    }

    fn on_run_end(&mut self, context: &mut Context) {
        self.roster.on_run_end(context);
    }

    fn is_settled(&self) -> bool {
        self.state == GroupState::Empty
            || (matches!(self.state, GroupState::Stable { .. }) && self.grown.is_none())
    }

    fn addresses(&self) -> Vec<Address> {
        self.roster.addresses()
    }

    fn awaits_downgrade(&self) -> bool {
        self.downgrade.is_some()
    }

    fn hand_over(mut self: Box<Self>, context: &mut Context) -> Handover {
        self.roster.mark_all_stale(context);
        let carry = |it: Member| Carried { subscription: it.subscription, assignment: it.target };
        let (generation, trigger) = (self.group_epoch, self.downgrade.flatten());
        Handover { roster: self.roster.map(carry), generation, trigger }
    }
}

impl Kip848 {
    /// Each member starts out with its last classic assignment, whether or not it has taken it up.
    pub fn taking_over(group: GroupId, handover: Handover, context: &mut Context) -> Self {
        let first_epoch = context.plan.release.broker().first_group_epoch;
        let is_empty = handover.roster.ids().is_empty();
        let epoch = if is_empty { first_epoch } else { handover.generation };
        let mut taken = Taken::default();
        let mut coordinator = Self {
            group,
            roster: handover.roster.map(|it| Member::carried(it, epoch, &mut taken)),
            state: GroupState::Empty,
            group_epoch: epoch,
            target_epoch: epoch,
            next_target_us: 0,
            grown: None,
            taken,
            unreconciled: 0,
            downgrade: None,
        };
        coordinator.record_state(context);
        coordinator
    }

    /// `Ok(None)` if the reply would tell the member nothing new.
    fn on_heartbeat(
        &mut self,
        from: Address,
        heartbeat: &ConsumerGroupHeartbeat,
        context: &mut Context,
    ) -> Result<Option<EpochAndAssignment>, ErrorCode> {
        let ConsumerGroupHeartbeat { member, subscription, topics, owned, why, .. } = heartbeat;
        if let (JOIN_EPOCH, Some(subscription)) = (heartbeat.member_epoch, subscription) {
            return self.on_join(from, *member, Rc::clone(subscription), context).map(Some);
        }
        let id = member.ok_or(ErrorCode::UnknownMemberId)?;
        match heartbeat.member_epoch {
            LEAVE_EPOCH => self.remove(id, why.unwrap_or(Removal::Closed), context),
            STATIC_LEAVE_EPOCH => self.update(id, |member, taken| member.leave_temporarily(taken)),
            epoch if self.roster.find(id)?.member.accepts_epoch(epoch) => {
                return Ok(self.advance(id, topics.as_ref(), owned.as_deref(), false, context));
            }
            _ => return Err(ErrorCode::FencedMemberEpoch),
        }
        Ok(None)
    }

    /// A heartbeat with epoch 0 from a member that holds nothing, or a classic member's JoinGroup.
    fn on_join(
        &mut self,
        from: Address,
        known: Option<MemberId>,
        subscription: Rc<Subscription>,
        context: &mut Context,
    ) -> Result<EpochAndAssignment, ErrorCode> {
        let session = Session::new(from, &subscription.profile, context.now_us);
        let known = known.filter(|&id| self.roster.get(id).is_some());
        let incumbent = self.roster.with_instance(&subscription, |member| &member.subscription);
        let is_classic = subscription.is_classic();
        let is_unreleased = |it: &Entry<Member>| !it.member.is_away && !it.member.is_classic();
        let id = match (known, incumbent) {
            (Some(id), _) => id,
            // KIP-848 lets the incumbent win, even a dead one, until its session ends.
            (None, Some(id)) if !is_classic && self.roster.get(id).is_some_and(is_unreleased) => {
                return Err(ErrorCode::UnreleasedInstanceId);
            }
            (None, Some(id)) => self.roster.replace(id, session, context),
            (None, None) => {
                self.unreconciled += 1;
                self.bump_group_epoch(Trigger::Joined(from.consumer), context);
                self.roster.add(session, Member::new(Rc::clone(&subscription)), context)
            }
        };
        self.update(id, |member, taken| member.join(Rc::clone(&subscription), taken));
        let owned = if is_classic { &subscription.owned[..] } else { &[] };
        let reply = self.advance(id, Some(&subscription.topics), Some(owned), true, context);
        reply.ok_or(ErrorCode::UnknownMemberId)
    }

    /// What every heartbeat does: notice changes, bring the target up to date, move the member on.
    fn advance(
        &mut self,
        id: MemberId,
        topics: Option<&Rc<[TopicId]>>,
        owned: Option<&[TopicPartition]>,
        is_joining: bool,
        context: &mut Context,
    ) -> Option<EpochAndAssignment> {
        let entry = self.roster.get_mut(id)?;
        entry.session.renew(context);
        let consumer = entry.session.address.consumer;
        if let Some(topics) = topics.filter(|&topics| *topics != entry.member.topics) {
            entry.member.topics = Rc::clone(topics);
            self.bump_group_epoch(Trigger::SubscriptionChanged(consumer), context);
        }
        if let Some(topic) = self.grown.take() {
            self.bump_group_epoch(Trigger::TopicGrew(topic), context);
        }
        if self.group_epoch > self.target_epoch && context.now_us >= self.next_target_us {
            self.compute_target(context);
        }

        let target_epoch = self.target_epoch;
        let moved = self.update(id, |member, taken| {
            member.reconcile(target_epoch, owned, is_joining, taken, context.now_us)
        });
        if moved.has_new_epoch {
            self.roster.mark_stale(id, Reliance::HeartbeatsAndCommits, context);
        }
        if moved.released > 0 {
            context.note(EventKind::Released { consumer, partitions: moved.released });
        }
        if let Some(deadline_us) = moved.revoke_by_us {
            context
                .queue
                .set(deadline_us, Alarm::Coordinator(self.group, CoordinatorTimer::Revocation(id)));
        }
        let member = &self.roster.get(id)?.member;
        let assignment = (moved.is_reassigned || is_joining).then(|| member.assigned.clone());
        let member_generation = MemberGeneration { member: id, generation: member.epoch };
        (moved.has_new_epoch || assignment.is_some())
            .then_some(EpochAndAssignment { member_generation, assignment })
    }

    /// Changes a member, and keeps count of those that are not reconciled.
    fn update<T: Default>(
        &mut self,
        id: MemberId,
        change: impl FnOnce(&mut Member, &mut Taken) -> T,
    ) -> T {
        let Some(entry) = self.roster.get_mut(id) else { return T::default() };
        self.unreconciled -= usize::from(!entry.member.is_reconciled(self.target_epoch));
        let outcome = change(&mut entry.member, &mut self.taken);
        self.unreconciled += usize::from(!entry.member.is_reconciled(self.target_epoch));
        outcome
    }

    /// Leaving only raises the epoch: the next heartbeat of another member computes the target.
    fn remove(&mut self, id: MemberId, why: Removal, context: &mut Context) {
        let Some(entry) = self.roster.remove(id, context) else { return };
        let consumer = entry.session.address.consumer;
        self.unreconciled -= usize::from(!entry.member.is_reconciled(self.target_epoch));
        entry.member.free_all(&mut self.taken);
        context.note(EventKind::Removed { consumer, why });
        let trigger = Trigger::Removed(consumer, why);
        match self.may_downgrade(context) {
            true => self.downgrade = Some(Some(trigger)),
            false => self.bump_group_epoch(trigger, context),
        }
    }

    fn on_commit(&mut self, from: Address, commit: Commit, context: &mut Context) {
        let verdict = self.roster.find(commit.member_generation.member).and_then(|entry| {
            let still_has_all =
                || commit.offsets.iter().all(|&(partition, _)| entry.member.has(partition));
            let passes = commit.member_generation.generation == entry.member.epoch
                || (context.plan.release.broker().accepts_older_epochs && still_has_all());
            match (passes && !entry.member.is_away, entry.member.is_classic()) {
                (true, _) => Ok(()),
                (false, true) => Err(ErrorCode::IllegalGeneration),
                (false, false) => Err(ErrorCode::StaleMemberEpoch),
            }
        });
        match verdict {
            Ok(()) => offsets::accept(self.group, from, &commit, context),
            Err(error) => offsets::refuse(from, commit, error, context),
        }
    }

    fn record_state(&mut self, context: &mut Context) {
        let state = if self.roster.ids().is_empty() {
            GroupState::Empty
        } else if self.group_epoch > self.target_epoch {
            GroupState::Assigning
        } else if self.unreconciled > 0 {
            GroupState::Reconciling { epoch: self.target_epoch }
        } else {
            GroupState::Stable { generation: self.target_epoch }
        };
        if std::mem::replace(&mut self.state, state) != state {
            Change::push(&mut context.recorder.group(self.group).states, context.now_us, state);
        }
    }
}
