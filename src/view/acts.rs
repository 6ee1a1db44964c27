//! What one click does, where there is no form to ask for the details.

use crate::analysis::{Variant, consumer_status};
use crate::scenario::{
    self, Change, Config, Consumer, ConsumerId, Expand, Micros, Overrides, Protocol, SECOND,
    Scenario, Stall, Time,
};

use super::{Run, fresh_consumer_name};

/// Longer than the default session, so that the group notices.
pub const FREEZE_US: Micros = 60 * SECOND;
const KIP_848: &str = "kip-848";

/// Half as many again.
pub fn more_partitions(partitions: u32) -> u32 {
    (partitions * 3).div_ceil(2)
}

pub fn expansion(topic: &str, partitions: u32) -> Change {
    Change::Expand(Expand { topic: topic.to_owned(), partitions: more_partitions(partitions) })
}

/// Whether every variant has pods, and so can take the events that are for pods.
pub fn has_pods(run: &Run) -> bool {
    run.variants().iter().all(|variant| variant.trace.pods.is_some())
}

/// How many pods the variant is meant to have at that moment.
pub fn replicas(variant: &Variant, at_us: Micros) -> Option<u32> {
    Some(crate::trace::change_at(&variant.trace.pods.as_ref()?.replicas, at_us)?.value)
}

/// One more consumer, or one more pod than `variant` has at that moment.
pub fn addition(run: &Run, variant: &Variant, at_us: Micros) -> Change {
    match replicas(variant, at_us).filter(|_| has_pods(run)) {
        Some(replicas) => Change::Scale(replicas + 1),
        None => Change::Add(vec![Consumer::named(fresh_consumer_name(run))]),
    }
}

pub fn freeze(name: &str) -> Change {
    Change::Freeze(Stall { consumers: name.into(), lasting: Time(FREEZE_US) })
}

/// Whom a lone Kill button kills: the chosen consumer if it runs, or else the busiest. A follower
/// goes before the leader, whose death is a story of its own.
pub fn victim(variant: &Variant, at_us: Micros, chosen: Option<ConsumerId>) -> Option<ConsumerId> {
    let running = consumer_status(variant, at_us).into_iter().filter(|it| it.is_running());
    let best = running
        .rev()
        .max_by_key(|it| (Some(it.consumer) == chosen, it.partitions > 0, !it.is_leader));
    best.map(|status| status.consumer)
}

/// The scenario with a variant under KIP-848, if it compares others and can take that one too.
pub fn with_kip_848(run: &Run) -> Option<Scenario> {
    let scenario: &Scenario = &run.scenario;
    let mut profiles = run.variants().iter().flat_map(|it| &it.trace.settings.profiles);
    if scenario.compare.is_empty() || profiles.any(|it| it.protocol != Protocol::Classic) {
        return None;
    }
    let mut config = Config::default();
    config.set("group.protocol", "consumer");
    let mut scenario = scenario.clone();
    scenario.compare.push(scenario::Variant {
        name: KIP_848.to_owned(),
        overrides: Overrides { config, ..Overrides::default() },
        ..Default::default()
    });
    scenario.resolve().is_ok().then_some(scenario)
}

/// The scenario with the advised variant under the one that the advice was for, and as long as the
/// run that was judged. `advised` is the suggestion's own scenario, which has those two alone.
pub fn with_advised(scenario: &Scenario, index: usize, advised: &Scenario) -> Scenario {
    let mut variant = advised.compare.last().cloned().unwrap_or_default();
    // There, whatever the variant has for itself is shared.
    let consumers = variant.consumers.take().unwrap_or_else(|| advised.consumers.clone());
    let events = variant.events.take().unwrap_or_else(|| advised.events.clone());
    variant.set_lists(consumers, events, scenario);
    Scenario { duration: advised.duration, ..scenario.with_variant_after(index, variant) }
}
