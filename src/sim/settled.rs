//! `begin: settled`: the initial consumers are members already at time 0. Their coordinator and
//! they are put in the state that a rebalance long ago would have left, and no message is sent.

use std::rc::Rc;

use super::context::Context;
use super::coordinator::conversion;
use super::fleet::{Controllers, Fleet};
use super::rng::{Purpose, Rng};
use super::wire::{Address, MemberGeneration, MemberId, Subscription};
use crate::scenario::{Action, GroupType, Micros, Profile, Protocol, TopicPartition};

/// An initial consumer, as its coordinator is told of it.
pub struct Founder {
    pub address: Address,
    pub subscription: Rc<Subscription>,
    pub next_heartbeat_us: Micros,
}

/// What a founder would have learnt from the replies to its requests.
pub struct Place {
    pub address: Address,
    pub member_generation: MemberGeneration,
    pub assignment: Vec<TopicPartition>,
    /// Empty unless it is the leader of a classic group.
    pub members: Vec<(MemberId, Rc<Subscription>)>,
}

/// When a founder first heartbeats and first auto-commits: anywhere within one interval.
pub struct FirstTicks {
    pub heartbeat_us: Micros,
    pub auto_commit_us: Micros,
}

impl FirstTicks {
    pub fn draw(address: Address, profile: &Profile, context: &Context) -> Self {
        const STEPS: u64 = 1_000_000;
        let plan = &context.plan;
        // A classic rebalance restarts both timers of every member at one moment, so they share a
        // draw. KIP-848 has no such moment.
        let name = match profile.protocol {
            Protocol::Classic => &plan.groups[profile.group as usize],
            Protocol::Consumer(_) => &plan.consumers[address.consumer as usize],
        };
        let mut rng = Rng::new(plan.seed, name, 0, Purpose::FirstTicks);
        let mut within = |interval_us: Micros| 1 + interval_us * rng.up_to(STEPS - 1) / STEPS;
        Self {
            heartbeat_us: within(profile.heartbeat_interval_us),
            auto_commit_us: within(profile.auto_commit_interval_us),
        }
    }
}

/// A founder that gets no place, since it could not be a member beside the others, starts cold.
pub fn begin(controllers: &mut Controllers, fleet: &mut Fleet, context: &mut Context) {
    let plan = Rc::clone(&context.plan);
    let mut groups: Vec<Vec<Founder>> = plan.groups.iter().map(|_| Vec::new()).collect();
    for _ in plan.steps.iter().take_while(|step| step.event.is_none()) {
        if let Some(Action::Start { consumer, profile }) =
            controllers.act(fleet, context).map(|it| it.action)
        {
            let founders = &mut groups[plan.profiles[profile as usize].group as usize];
            fleet.start(consumer, profile, context);
            fleet.tell(consumer, context, |it, context| founders.push(it.as_founder(context)));
        }
    }
    for (group, founders) in (0..).zip(groups).filter(|(_, founders)| !founders.is_empty()) {
        let has_kip_848 = founders.iter().any(|it| !it.subscription.is_classic());
        conversion::before_join(
            group,
            if has_kip_848 { GroupType::Consumer } else { GroupType::Classic },
            context,
        );
        let places = context.with_coordinator(group, |it, context| it.found(founders, context));
        for place in places {
            fleet
                .tell(place.address.consumer, context, |it, context| it.take_place(place, context));
        }
    }
}
