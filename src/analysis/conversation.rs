//! The messages that one rebalance took, cooperative's later rounds included.

use std::ops::Range;

use super::{Target, Variant};
use crate::scenario::{ConsumerId, GroupId, MILLISECOND, Micros};
use crate::trace::{BarrierEnd, Message, Rebalance, Trigger};

/// As many lifelines as a narrow column can tell apart.
const MOST_SPEAKERS: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Conversation {
    /// In order of id. Whoever set it off, led it or was awaited is always among them.
    pub speakers: Vec<ConsumerId>,
    /// How many other consumers took part.
    pub unheard: usize,
    /// Those of the speakers, by time of sending.
    pub messages: Vec<Message>,
}

/// The rounds, as places in the group's rebalances, that go with the selection; without one, the
/// last to begin by `at_us`, or else the first. Empty if the group never rebalanced.
pub fn rounds_in_question(
    variant: &Variant,
    group: GroupId,
    selection: Option<Target>,
    at_us: Micros,
) -> Range<usize> {
    let rebalances = &variant.trace.groups[group as usize].rebalances;
    let begun_by =
        |at_us| rebalances.partition_point(|it| it.started_us <= at_us).saturating_sub(1);
    let index = match selection {
        Some(Target::Rebalance { index, .. }) => index as usize,
        Some(Target::Pause { lane, at_us }) => {
            begun_by(variant.pauses(lane).at(at_us).map_or(at_us, |pause| pause.span.to_us - 1))
        }
        Some(Target::Anomaly { lane, index }) => {
            begun_by(variant.lane(lane).anomalies.get(index as usize).map_or(at_us, |it| it.at_us))
        }
        _ => begun_by(at_us),
    };
    let carries_on = |index: &usize| rebalances.get(*index).is_some_and(Rebalance::is_later_round);
    let first = (0..=index).rfind(|index| !carries_on(index)).unwrap_or(0);
    let end = index + 1 + (index + 1..).take_while(carries_on).count();
    first.min(rebalances.len())..end.min(rebalances.len())
}

impl Conversation {
    /// `rounds` must not be empty. `wanted` gets a lifeline if it took part.
    pub fn of(
        variant: &Variant,
        group: GroupId,
        rounds: Range<usize>,
        wanted: Option<ConsumerId>,
    ) -> Self {
        let trace = &variant.trace;
        let rebalances = &trace.groups[group as usize].rebalances;
        // A newcomer asks for a member id, one round trip before the request that counts.
        let lead_us = 4 * variant.trace.settings.latency_us + MILLISECOND;
        let place_of = |round: Option<&Rebalance>| {
            let opens_us = round.map_or(Micros::MAX, |it| it.started_us.saturating_sub(lead_us));
            trace.messages.partition_point(|message| message.sent_us < opens_us)
        };
        let span = place_of(rebalances.get(rounds.start))..place_of(rebalances.get(rounds.end));
        let mut messages = trace.messages[span].to_vec();
        messages.retain(|message| {
            let process = trace.consumers[message.consumer as usize].process_at(message.sent_us);
            process.is_some_and(|process| process.group == group)
        });

        let mut took_part = vec![false; trace.consumers.len()];
        messages.iter().for_each(|message| took_part[message.consumer as usize] = true);
        let mut unheard = took_part.iter().filter(|&&took_part| took_part).count();
        let mut has_lifeline = vec![false; took_part.len()];
        let mut room = MOST_SPEAKERS;
        let principals = rebalances[rounds].iter().flat_map(principals).flatten();
        for consumer in wanted.into_iter().chain(principals).chain(0..took_part.len() as ConsumerId)
        {
            let consumer = consumer as usize;
            if room > 0 && took_part[consumer] && !has_lifeline[consumer] {
                has_lifeline[consumer] = true;
                (room, unheard) = (room - 1, unheard - 1);
            }
        }
        messages.retain(|message| has_lifeline[message.consumer as usize]);
        let speakers = (0..).zip(has_lifeline).filter_map(|(id, has)| has.then_some(id)).collect();
        Self { speakers, unheard, messages }
    }
}

fn principals(round: &Rebalance) -> [Option<ConsumerId>; 3] {
    let cause = match round.trigger {
        Trigger::Joined(consumer)
        | Trigger::Removed(consumer, _)
        | Trigger::SubscriptionChanged(consumer)
        | Trigger::PartitionsAdded { leader: consumer, .. }
        | Trigger::Revoked(consumer)
        | Trigger::Rejoined(consumer) => Some(consumer),
        Trigger::TopicGrew(_) | Trigger::Unknown => None,
    };
    let awaited = round.barrier.and_then(|barrier| match barrier.opened_by {
        BarrierEnd::Joined(consumer) => Some(consumer),
        _ => None,
    });
    [cause, round.barrier.and_then(|barrier| barrier.leader), awaited]
}
