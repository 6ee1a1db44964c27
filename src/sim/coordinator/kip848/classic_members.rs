//! Classic members in a consumer group. There is no barrier and no leader for them: a heartbeat's
//! reply asks one to rejoin, and its JoinGroup moves it on as a KIP-848 heartbeat would.

use std::rc::Rc;

use super::Kip848;
use crate::scenario::{Assignor, GroupType, MigrationPolicy, TopicPartition};
use crate::sim::context::Context;
use crate::sim::queue::{Alarm, CoordinatorTimer};
use crate::sim::wire::{
    Address, JoinReply, Joined, MemberGeneration, MemberId, Reply, Request, Subscription,
};
use crate::trace::{ErrorCode, Trigger};

impl Kip848 {
    pub(super) fn on_classic_request(
        &mut self,
        from: Address,
        request: Request,
        context: &mut Context,
    ) {
        match request {
            Request::Heartbeat(member_generation) => {
                if let Err(error) = self.on_classic_heartbeat(member_generation, context) {
                    context.answer(from, &request, Reply::Heartbeat { member_generation, error });
                }
            }
            Request::JoinGroup { member, subscription, .. } => {
                let reply = self.on_join_group(from, member, subscription, context);
                context.reply(from, Reply::JoinGroup(reply.unwrap_or_else(JoinReply::Refused)));
            }
            Request::SyncGroup { member_generation, .. } => {
                let result = self.on_sync_group(member_generation, context);
                context.reply(from, Reply::SyncGroup { member_generation, result });
            }
            Request::LeaveGroup { member, why } => self.remove(member, why, context),
            Request::ConsumerGroupHeartbeat(_) | Request::Commit(_) => {}
        }
    }

    fn on_classic_heartbeat(
        &mut self,
        sender: MemberGeneration,
        context: &mut Context,
    ) -> Result<(), ErrorCode> {
        let entry = self.roster.find(sender.member)?;
        if entry.member.epoch != sender.generation {
            return Err(ErrorCode::IllegalGeneration);
        }
        entry.session.renew(context);
        let awaits_target = context.plan.release.broker().guards_classic_members;
        let epoch = if awaits_target { self.target_epoch } else { self.group_epoch };
        let member = &entry.member;
        if member.epoch < epoch || member.is_revoking() || member.can_gain(&self.taken) {
            self.await_answer(sender.member, context);
            return Err(ErrorCode::RebalanceInProgress);
        }
        Ok(())
    }

    fn on_join_group(
        &mut self,
        from: Address,
        known: Option<MemberId>,
        subscription: Rc<Subscription>,
        context: &mut Context,
    ) -> Result<JoinReply, ErrorCode> {
        if !self.admits(&subscription, context) {
            return Err(ErrorCode::InconsistentGroupProtocol);
        }
        let is_static = subscription.instance.is_some();
        match known {
            None if !is_static => return Ok(JoinReply::MemberIdRequired(self.roster.spare_id())),
            // A dynamic member is let in under any id, even one that the group has forgotten.
            Some(id) if is_static => _ = self.roster.find(id)?,
            _ => {}
        }
        let assignor = subscription.profile.assignors[0];
        let member_generation = self.on_join(from, known, subscription, context)?.member_generation;
        self.await_no_answer(member_generation.member);
        self.await_answer(member_generation.member, context);
        if self.may_downgrade(context) {
            // It has taken the place of the last KIP-848 member.
            let is_stable = self.unreconciled == 0 && self.target_epoch == self.group_epoch;
            self.downgrade = Some((!is_stable).then_some(Trigger::Rejoined(from.consumer)));
        }
        let members = Vec::new();
        Ok(JoinReply::Joined(Joined {
            member_generation,
            assignor,
            members,
            skips_assignment: false,
        }))
    }

    fn on_sync_group(
        &mut self,
        sender: MemberGeneration,
        context: &mut Context,
    ) -> Result<Vec<TopicPartition>, ErrorCode> {
        let entry = self.roster.find(sender.member)?;
        if entry.member.epoch != sender.generation {
            return Err(ErrorCode::IllegalGeneration);
        }
        if entry.member.epoch < self.target_epoch && !entry.member.is_revoking() {
            self.await_answer(sender.member, context);
            return Err(ErrorCode::RebalanceInProgress);
        }
        entry.session.renew(context);
        let assignment = entry.member.assigned.clone();
        self.await_no_answer(sender.member);
        Ok(assignment)
    }

    /// Starts the member's rebalance timeout, unless that is running.
    fn await_answer(&mut self, id: MemberId, context: &mut Context) {
        let Some(member) = self.roster.get_mut(id).map(|entry| &mut entry.member) else { return };
        if member.answer_by_us.is_none() {
            let by_us = context.now_us + member.subscription.profile.max_poll_interval_us;
            member.answer_by_us = Some(by_us);
            context
                .queue
                .set(by_us, Alarm::Coordinator(self.group, CoordinatorTimer::Revocation(id)));
        }
    }

    fn await_no_answer(&mut self, id: MemberId) {
        self.roster.get_mut(id).into_iter().for_each(|entry| entry.member.answer_by_us = None);
    }

    pub(super) fn admits(&self, classic: &Subscription, context: &Context) -> bool {
        let is_barred = context.plan.release.broker().guards_classic_members
            && context.plan.migration_policy() == MigrationPolicy::Disabled;
        !is_barred && classic.profile.assignors.iter().any(|&it| self.is_supported_by_all(it))
    }

    /// No assignor of theirs is used, but they must have one in common to become a classic group.
    fn is_supported_by_all(&self, assignor: Assignor) -> bool {
        let mut classic = self.roster.iter().filter(|(_, entry)| entry.member.is_classic());
        classic.all(|(_, entry)| entry.member.subscription.profile.assignors.contains(&assignor))
    }

    pub(super) fn may_downgrade(&self, context: &Context) -> bool {
        context.plan.migration_policy().allows(GroupType::Classic)
            && !self.roster.ids().is_empty()
            && self.roster.iter().all(|(_, entry)| entry.member.is_classic())
    }
}
