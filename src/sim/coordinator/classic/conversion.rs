//! A classic group that becomes a consumer group, and one that was.

use super::{Classic, Member, MemberPhase};
use crate::scenario::GroupId;
use crate::sim::context::Context;
use crate::sim::coordinator::conversion::{Carried, Handover};
use crate::sim::wire::{JoinReply, Reply};
use crate::trace::{ErrorCode, GroupState};

impl Classic {
    /// Whoever waits for a reply is told to join again.
    pub(super) fn into_handover(mut self, context: &mut Context) -> Handover {
        let error = ErrorCode::RebalanceInProgress;
        self.answer_syncs(Some(error), context);
        for id in self.roster.ids().to_vec() {
            match self.roster.get(id).map(|entry| (entry.member.phase, entry.session.address)) {
                Some((MemberPhase::PendingMember, _)) => _ = self.roster.remove(id, context),
                Some((MemberPhase::AwaitingJoin, address)) => {
                    self.set_phase(id, MemberPhase::Synced, context);
                    context.reply(address, Reply::JoinGroup(JoinReply::Refused(error)));
                }
                _ => {}
            }
        }
        self.roster.mark_all_stale(context);
        let carry = |Member { subscription, assignment, .. }| Carried { subscription, assignment };
        Handover { roster: self.roster.map(carry), generation: self.generation, trigger: None }
    }

    pub fn taking_over(group: GroupId, handover: Handover, context: &mut Context) -> Self {
        let roster = handover.roster.map(|Carried { subscription, assignment }| Member {
            subscription,
            phase: MemberPhase::Synced,
            assignment,
        });
        let mut classic = Self { roster, ..Self::new(group) };
        if let Some(&first) = classic.roster.ids().first() {
            (classic.generation, classic.leader) = (handover.generation, Some(first));
            classic.assignor = classic.vote();
            classic.transition_to(GroupState::Stable { generation: classic.generation }, context);
            handover.trigger.into_iter().for_each(|it| classic.prepare_rebalance(it, context));
        }
        classic
    }
}
