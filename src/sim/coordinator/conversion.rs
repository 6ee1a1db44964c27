//! A group converts between the protocols: freely while it is empty, and with its members where
//! `group.consumer.migration.policy` allows.

use std::rc::Rc;

use super::classic::Classic;
use super::kip848::Kip848;
use super::roster::Roster;
use crate::scenario::{GroupId, GroupType, TopicPartition};
use crate::sim::context::Context;
use crate::sim::wire::Subscription;
use crate::trace::Trigger;

/// What outlasts a conversion. Members keep their ids and their sessions.
pub struct Handover {
    pub roster: Roster<Carried>,
    /// The generation, or the group epoch.
    pub generation: i32,
    /// Why the group must rebalance at once, if it must.
    pub trigger: Option<Trigger>,
}

/// A classic member.
#[derive(Debug)]
pub struct Carried {
    pub subscription: Rc<Subscription>,
    pub assignment: Vec<TopicPartition>,
}

/// Call before a member that speaks `wanted` joins. A group that cannot convert is left as it is,
/// and its coordinator takes the member as a guest or turns it away.
pub fn before_join(group: GroupId, wanted: GroupType, context: &mut Context) {
    let may_upgrade =
        wanted == GroupType::Consumer && context.plan.migration_policy().allows(wanted);
    let (current, converts) = context.with_coordinator(group, |it, _| {
        let current = it.group_type();
        (current, current != wanted && (may_upgrade || it.addresses().is_empty()))
    });
    match converts {
        true => convert(group, context),
        false => context.recorder.group_type(context.now_us, group, current),
    }
}

/// Call after anything that may have removed or replaced a member.
pub fn after_change(group: GroupId, context: &mut Context) {
    if context.with_coordinator(group, |it, _| it.awaits_downgrade()) {
        convert(group, context);
    }
}

fn convert(group: GroupId, context: &mut Context) {
    let Some(old) = context.broker.coordinators[group as usize].take() else { return };
    let was = old.group_type();
    let handover = old.hand_over(context);
    let new: Box<dyn super::Coordinator> = match was {
        GroupType::Classic => Box::new(Kip848::taking_over(group, handover, context)),
        GroupType::Consumer => Box::new(Classic::taking_over(group, handover, context)),
    };
    context.recorder.group_type(context.now_us, group, new.group_type());
    context.broker.coordinators[group as usize] = Some(new);
}
