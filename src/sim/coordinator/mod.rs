//! The broker's side of a group.

mod classic;
pub mod conversion;
mod kip848;
pub mod offsets;
mod roster;

use conversion::Handover;

use super::context::Context;
use super::queue::CoordinatorTimer;
use super::settled::{Founder, Place};
use super::wire::{Address, MemberGeneration, MemberId, Request};
use crate::scenario::{GroupId, GroupType, Micros, TopicId};

pub trait Coordinator {
    fn group_type(&self) -> GroupType;

    /// Makes an empty group a stable one, of all the founders that can be members together.
    fn found(&mut self, founders: Vec<Founder>, context: &mut Context) -> Vec<Place>;

    fn on_request(&mut self, from: Address, request: Request, context: &mut Context);

    fn on_alarm(&mut self, timer: CoordinatorTimer, context: &mut Context);

    /// Only a KIP-848 coordinator looks at partition counts itself.
    fn on_expanded(&mut self, _topic: TopicId, _context: &mut Context) {}

    /// Whether this member's commits would be accepted, given when its next heartbeat arrives. The
    /// member is marked [stale](Context::stale) before that changes.
    fn accepts_commits(&self, sender: MemberGeneration, heartbeat_us: Micros) -> bool;

    /// The last of the commits that a member left out of the queue arrived at this moment.
    fn on_commit_contact(&mut self, _member: MemberId, _arrived_us: Micros) {}

    /// Takes these heartbeats as arriving, if their replies would tell the member nothing. It is
    /// marked [stale](Context::stale) before that changes.
    fn assume_heartbeats(
        &mut self,
        sender: MemberGeneration,
        first_us: Micros,
        period_us: Micros,
    ) -> bool;

    /// From now on, only heartbeats that come through the queue count.
    fn stop_assuming_heartbeats(&mut self, member: MemberId, context: &mut Context);

    fn on_run_end(&mut self, context: &mut Context);

    /// No rebalance is under way.
    fn is_settled(&self) -> bool;

    /// The processes that it counts as members, alive or not.
    fn addresses(&self) -> Vec<Address>;

    /// Whether its last KIP-848 member has gone, and the others are to form a classic group.
    fn awaits_downgrade(&self) -> bool {
        false
    }

    /// Gives the group up to a coordinator of the other type.
    fn hand_over(self: Box<Self>, context: &mut Context) -> Handover;
}

/// The coordinator of a group that has no members.
pub fn empty(group: GroupId) -> Box<dyn Coordinator> {
    Box::new(classic::Classic::new(group))
}
