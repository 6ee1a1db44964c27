//! Consumers that receive more than they can handle, and whose fault that is.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Cause, Inquiry, Load, Symptom, Trouble};
use crate::analysis::pace::Paces;
use crate::analysis::why::{self, Link};
use crate::scenario::{CommitStyle, ConsumerId, Micros, TopicId};
use crate::trace::{EventKind, GroupState, Lane, MemberState, Span, Trace, change_at};

const NANOSECONDS_IN_A_GIGASECOND: u64 = 1_000_000_000_000_000_000;

/// All who read some topics, between two changes, as seen by a consumer of one throughput.
pub(super) struct Survey {
    all: Load,
    members: u32,
    needed: u32,
    /// The pace of the quickest quarter, and those who take at least twice as long.
    usual_us: Micros,
    slow: Vec<ConsumerId>,
}

pub(super) type Surveys = BTreeMap<(Micros, Vec<TopicId>, u64), Rc<Survey>>;

/// Sorted, from 0 to the end of the run.
pub(super) fn changes_us(trace: &Trace, paces: &Paces) -> Vec<Micros> {
    let is_change = |kind: &_| matches!(kind, EventKind::Step { .. } | EventKind::Exited { .. });
    let events = trace.events.iter().filter(|it| is_change(&it.kind)).map(|it| it.at_us);
    let starts = trace.consumers.iter().flat_map(|it| &it.processes).map(|it| it.started_us);
    let slowed = paces.slowed_us.iter().flatten().map(|change| change.at_us);
    edges_us(events.chain(starts).chain(slowed), trace)
}

fn edges_us(moments_us: impl Iterator<Item = Micros>, trace: &Trace) -> Vec<Micros> {
    let inside = moments_us.filter(|&at_us| at_us < trace.duration_us);
    let mut edges_us: Vec<Micros> = inside.chain([0, trace.duration_us]).collect();
    edges_us.sort_unstable();
    edges_us.dedup();
    edges_us
}

fn sum(rates: impl Iterator<Item = u64>) -> u64 {
    rates.fold(0, u64::saturating_add)
}

/// The fewest consumers that keep up with whole partitions, whichever of them each is dealt. An
/// assignor evens out either each topic's partitions or all together. Rates are sorted downwards.
fn needed(topics: &[Vec<u64>], handled: u64) -> u32 {
    let mut all = topics.concat();
    all.sort_unstable_by(|one, other| other.cmp(one));
    let arriving = sum(all.iter().copied());
    let worst =
        |rates: &Vec<u64>, among: usize| sum(rates[..rates.len().div_ceil(among)].iter().copied());
    let counts: Vec<usize> = (1..=all.len()).collect();
    let too_few = counts.partition_point(|&among| {
        worst(&all, among).min(sum(topics.iter().map(|rates| worst(rates, among)))) >= handled
    });
    let for_the_sum = (arriving / handled + 1).min(u32::MAX.into()) as u32;
    for_the_sum.max(all.len().min(too_few + 1) as u32)
}

impl Inquiry<'_> {
    fn rate(&self, lane: &Lane, at_us: Micros) -> u64 {
        let log = &self.trace.topics[lane.partition.topic as usize];
        let exists = lane.partition.number < log.partitions_at(at_us);
        if exists { log.partition(lane.partition.number).records_per_gigasecond(at_us) } else { 0 }
    }

    /// Records a gigasecond at this pace, with the time that its batches and commits take.
    fn throughput(&self, consumer: ConsumerId, at_us: Micros, pace_us: Micros) -> u64 {
        let profile = self.profile(consumer, at_us);
        let round_trip_ns = 2_000 * self.trace.settings.latency_us;
        let (threads, commit_ns) = match profile.commit {
            CommitStyle::HandOff { threads } | CommitStyle::AfterWork { threads } => (threads, 0),
            CommitStyle::Auto => (1, 0),
            CommitStyle::AfterRecord => (1, round_trip_ns),
            _ => (1, round_trip_ns / u64::from(profile.max_poll_records)),
        };
        let batch_ns = 1_000 * profile.batch_us(1, 0) / u64::from(profile.max_poll_records);
        (NANOSECONDS_IN_A_GIGASECOND / (1_000 * pace_us + commit_ns + batch_ns).max(1))
            .saturating_mul(threads.into())
    }

    /// The stretch between two changes that holds this moment.
    fn steady(&self, at_us: Micros) -> Span {
        let next = self.changes_us.partition_point(|&change_us| change_us <= at_us);
        let to_us = *self.changes_us.get(next).unwrap_or(&at_us);
        Span { from_us: self.changes_us[next - 1], to_us }
    }

    fn survey(&self, consumer: ConsumerId, at_us: Micros) -> Rc<Survey> {
        let topics = &self.profile(consumer, at_us).topics;
        let throughput = |id| self.throughput(id, at_us, self.paces.at(id, at_us));
        let survey = || {
            let lanes = self.group.lanes.chunk_by(|a, b| a.partition.topic == b.partition.topic);
            let is_read = |lane: &&Lane| lane.subscribed.iter().any(|it| it.contains(at_us));
            let of_topic = |lanes: &[Lane]| {
                let mut rates: Vec<u64> =
                    lanes.iter().filter(is_read).map(|it| self.rate(it, at_us)).collect();
                rates.sort_unstable_by(|one, other| other.cmp(one));
                rates
            };
            let is_shared = |topic: &TopicId| topics.binary_search(topic).is_ok();
            let rates: Vec<_> =
                lanes.filter(|it| is_shared(&it[0].partition.topic)).map(of_topic).collect();
            let mut members: Vec<_> = self.running(at_us).collect();
            members.retain(|&id| self.profile(id, at_us).topics.iter().any(is_shared));
            members.sort_by_key(|&id| self.paces.at(id, at_us));
            let usual = members.get(members.len().saturating_sub(1) / 4).unwrap_or(&consumer);
            let usual_us = self.paces.at(*usual, at_us);
            let partitions = rates.iter().map(Vec::len).sum();
            let all = Load {
                partitions: partitions as u32,
                arriving: sum(rates.iter().flatten().copied()),
                handled: sum(members.iter().take(partitions).map(|&id| throughput(id))),
            };
            let (count, needed) = (members.len() as u32, needed(&rates, throughput(consumer)));
            members.retain(|&id| self.paces.at(id, at_us) >= (2 * usual_us).max(1));
            Rc::new(Survey { all, members: count, needed, usual_us, slow: members })
        };
        let key = (self.steady(at_us).from_us, topics.clone(), throughput(consumer));
        self.surveys.borrow_mut().entry(key).or_insert_with(survey).clone()
    }

    pub(super) fn slow_consumer(&self, consumer: ConsumerId, at_us: Micros) -> Option<Cause> {
        let survey = self.survey(consumer, at_us);
        survey.slow.contains(&consumer).then(|| {
            let names = survey.slow.iter().map(|&id| &self.trace.consumers[id as usize].name);
            let symptom = Symptom::SlowConsumer {
                names: names.cloned().collect(),
                pace_us: self.paces.at(consumer, at_us),
                usual_us: survey.usual_us,
            };
            Cause::new(symptom, self.steady(at_us).from_us, consumer)
        })
    }

    /// One that keeps up, but takes much of the tolerated delay for the records that come together.
    pub(super) fn slow_handler(
        &self,
        holder: ConsumerId,
        lane: &Lane,
        waited: Span,
        limit_us: Micros,
    ) -> Option<Cause> {
        let moments_us = [waited.from_us, waited.to_us - 1];
        let (pace_us, at_us) =
            moments_us.map(|it| (self.paces.at(holder, it), it)).into_iter().max()?;
        let turn = self.trace.topics[lane.partition.topic as usize].records_per_turn_at(at_us);
        let together = turn * self.profile(holder, at_us).topics.len() as u64;
        (pace_us.saturating_mul(together) > limit_us / 2).then(|| {
            let cause = Cause::new(Symptom::SlowHandler { pace_us }, waited.from_us, holder);
            self.slow_consumer(holder, at_us).unwrap_or(cause)
        })
    }

    /// The stretches in which more arrived on a consumer's partitions than it could handle.
    pub(super) fn overloads(&self, id: ConsumerId, holdings: &[(Span, &Lane)]) -> Vec<Trouble> {
        let own_us = holdings.iter().flat_map(|(span, _)| [span.from_us, span.to_us]);
        let edges_us = edges_us(own_us.chain(self.changes_us.iter().copied()), self.trace);
        let overload = |pair: &[Micros]| {
            let held = holdings.iter().filter(|(span, _)| span.contains(pair[0]));
            self.overload(id, Span { from_us: pair[0], to_us: pair[1] }, held.map(|it| it.1))
        };
        edges_us.windows(2).filter_map(overload).collect()
    }

    /// What the group waited for longest, if it was rebalancing for most of the stretch.
    fn hand_over_in(&self, span: Span) -> Option<Link> {
        let state = change_at(&self.group.states, span.from_us.midpoint(span.to_us))?.value;
        let is_stable = matches!(state, GroupState::Stable { .. });
        let links = (!is_stable).then(|| why::during(self.variant, self.id, None, span))?;
        links.into_iter().max_by_key(|link| link.span.length_us())
    }

    pub(super) fn overload<'l>(
        &self,
        id: ConsumerId,
        span: Span,
        held: impl Iterator<Item = &'l Lane>,
    ) -> Option<Trouble> {
        let at_us = span.from_us;
        let rates: Vec<_> = held.map(|lane| (self.rate(lane, at_us), lane)).collect();
        let own = Load {
            partitions: rates.len() as u32,
            arriving: sum(rates.iter().map(|it| it.0)),
            handled: self.throughput(id, at_us, self.paces.at(id, at_us)),
        };
        let hottest = rates.iter().max_by_key(|it| it.0);
        let &(hottest, lane) = hottest.filter(|_| own.arriving > own.handled)?;
        let partition = lane.partition;
        let survey = self.survey(id, at_us);
        let Survey { all, members, needed, .. } = *survey;
        let log = &self.trace.topics[partition.topic as usize];
        let whole = log.records_per_kilosecond_at(at_us) * 1_000_000;
        let average = whole / u64::from(log.partitions_at(at_us));
        // Where the whole group is short, a partition that is a hair too much is not the story.
        let slack = if all.arriving > all.handled { own.handled / 100 } else { 0 };
        let is_too_much_alone = hottest > own.handled + slack;
        let is_hot = match is_too_much_alone {
            true => average <= own.handled || hottest > average + average / 2,
            false => all.arriving <= all.handled && hottest > average + average / 2,
        };
        let cause = |symptom| Cause::new(symptom, at_us, id);
        let is_out = |id: ConsumerId| {
            let state = change_at(&self.trace.consumers[id as usize].member_state, at_us)?.value;
            let from_us = if state == MemberState::Outside { 0 } else { at_us };
            self.evicted_in(id, Span { from_us, ..span })
        };
        let keeps_up_as_usual = own.arriving <= self.throughput(id, at_us, survey.usual_us);
        let cause = if let Some(slow) = self.slow_consumer(id, at_us).filter(|_| keeps_up_as_usual)
        {
            slow
        } else if is_hot {
            let permille = [hottest, average].map(|it| ((it * 1000 + whole / 2) / whole) as u32);
            let partition = self.trace.partition_name(partition);
            cause(Symptom::HotPartition { own, partition, permille, is_too_much_alone })
        } else if needed > members || all.arriving > all.handled {
            let (working, for_us) = (members.min(all.partitions), self.steady(at_us).length_us());
            cause(Symptom::Capacity { all, own, working, needed: needed.max(working + 1), for_us })
        } else if let Some(evicted) = self.running(at_us).find_map(is_out) {
            // There are enough consumers, but one of them is out of the group.
            evicted
        } else if let Some(link) = self.hand_over_in(span) {
            self.of_wait(lane, link)
        } else {
            self.piled_up(id, at_us).unwrap_or(cause(Symptom::OverloadedConsumer { own }))
        };
        let permille = 1000 - (u128::from(own.handled) * 1000 / u128::from(own.arriving)) as u64;
        Some(Trouble { span, permille: permille.min(999), cause })
    }
}
