//! Writes what the logs tell as a trace, and says what they leave open.

mod lanes;
mod tracks;

use std::collections::{BTreeMap, BTreeSet};

use super::lives::Place;
use super::rounds::Round;
use super::wording::{Partition, Said, Speaker};
use super::{
    Account, Cause, CauseKind, DAY_MS, Gap, Incident, Line, Millis, Refusal, Replay, SKEW_MS,
    replay,
};
use crate::scenario::{Assignor, ClientKind, GroupType, MILLISECOND, Micros, Plan, ServerAssignor};
use crate::trace::{
    Barrier, BarrierEnd, Change, Evidence, GroupState, GroupTrack, Rebalance, Recorder,
    TargetAssignment, Trace, Trigger,
};

/// The last line should not stand on the picture's edge.
const MARGIN_MS: Millis = 1_000;

pub fn incident(account: &Account, mut gaps: Vec<Gap>) -> Result<Incident, Refusal> {
    let told = || account.entries.iter().filter(|it| it.said.is_activity()).map(|it| it.at_ms);
    let (first_ms, last_ms) = told().min().zip(told().max()).ok_or(Refusal::NoActivity)?;
    let mut counts = BTreeMap::new();
    let partitions =
        account.entries.iter().filter(|it| it.who.is_some()).flat_map(|it| it.said.partitions());
    partitions.for_each(|(topic, number)| {
        let count: &mut u32 = counts.entry(topic.clone()).or_default();
        *count = number.saturating_add(1).max(*count);
    });
    let (plan, profiles) = replay::plan_of_settings(account, &counts).ok_or(Refusal::TooLarge)?;
    let to_ms = last_ms + MARGIN_MS;
    let writer = Writer { account, plan: &plan, profiles: &profiles, from_ms: first_ms, to_ms };
    let (mut trace, of_holdings) = writer.trace();
    let zone = account.clock.zone;
    let day_us =
        (first_ms + zone.unwrap_or_default().ahead_ms).rem_euclid(DAY_MS) as Micros * MILLISECOND;
    trace.evidence.iter_mut().for_each(|evidence| evidence.time_of_day_us = Some(day_us));
    gaps.splice(0..0, writer.gaps());

    let replay =
        replay::draft(account, &counts, first_ms, to_ms).map(|(scenario, names, from_ms)| {
            let mut trace = Writer { from_ms, ..writer }.trace().0;
            trace.consumers.iter_mut().zip(names).for_each(|(track, name)| track.name = name);
            Replay { scenario, trace }
        });

    let of_round = |round: &Round| {
        let causes = round.cause.into_iter().flat_map(|it| &account.causes[it].lines);
        causes.chain(&round.lines).copied().collect::<Vec<_>>()
    };
    let of_rounds: Vec<_> = account.rounds.iter().map(of_round).collect();
    let lists = account
        .causes
        .iter()
        .map(|it| &it.lines)
        .chain(&of_rounds)
        .chain(of_holdings.iter().flatten().flatten());
    let (lines, numbers) = cite(account, lists.flatten().copied().collect());
    let cited = |places: &Vec<Place>| places.iter().map(|it| numbers[it]).collect::<Vec<_>>();
    let causes = account.causes.iter().map(|found| Cause {
        at_us: writer.us(found.at_ms),
        kind: found.kind,
        consumer: found.who,
        is_inferred: found.is_inferred,
        lacks_reason: found.kind == CauseKind::Left
            && found.lines.iter().all(|&it| lacks_reason(account, it)),
        lines: cited(&found.lines),
    });
    Ok(Incident {
        trace,
        from_ms: first_ms,
        zone,
        has_date: account.clock.has_date,
        causes: causes.collect(),
        triggers: account.rounds.iter().map(|round| round.cause.map(|it| it as u32)).collect(),
        gaps,
        replay,
        lines,
        of_rounds: of_rounds.iter().map(cited).collect(),
        of_holdings: of_holdings
            .iter()
            .map(|lane| lane.iter().map(|ends| ends.each_ref().map(cited)).collect())
            .collect(),
    })
}

/// kafka-python gives its reason for leaving in the line before, which a log that begins here lacks.
fn lacks_reason(account: &Account, place: Place) -> bool {
    let entry = &account.entries[place];
    let is_first = || account.lives.processes.iter().any(|it| it.first == place);
    entry.said == Said::Removed(None)
        || (entry.speaker == Speaker::Client(ClientKind::KafkaPython) && is_first())
}

/// The lines in order of time, and each place's number among them. One line may be several entries.
fn cite(account: &Account, places: BTreeSet<Place>) -> (Vec<Line>, BTreeMap<Place, u32>) {
    let (mut lines, mut known) = (Vec::new(), BTreeMap::new());
    let numbers = places.into_iter().map(|place| {
        let entry = &account.entries[place];
        let number = *known.entry((entry.file, entry.number, &entry.text)).or_insert_with(|| {
            let file = account.files[entry.file as usize].clone();
            lines.push(Line {
                file,
                number: entry.number,
                source: entry.source.to_string(),
                text: entry.text.to_string(),
            });
            lines.len() as u32 - 1
        });
        (place, number)
    });
    let numbers = numbers.collect();
    (lines, numbers)
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    account: &'a Account,
    plan: &'a Plan,
    /// By consumer.
    profiles: &'a [u32],
    /// Time 0.
    from_ms: Millis,
    to_ms: Millis,
}

impl Writer<'_> {
    fn us(&self, at_ms: Millis) -> Micros {
        (at_ms.clamp(self.from_ms, self.to_ms) - self.from_ms) as Micros * MILLISECOND
    }

    fn topic_id(&self, (topic, _): &Partition) -> Option<u32> {
        self.plan.topics.binary_search_by(|it| it.name.cmp(topic)).ok().map(|it| it as u32)
    }

    fn trace(&self) -> (Trace, Vec<Vec<lanes::Ends>>) {
        let Account { cast, rounds, causes, .. } = self.account;
        let mut recorder = Recorder::new(&Plan { consumers: Vec::new(), ..self.plan.clone() }, 0);
        cast.consumers.iter().for_each(|it| recorder.add_consumer(it.name.clone()));
        self.write_tracks(&mut recorder);
        self.write_rounds(recorder.group(0));
        let mut trace = recorder.finish(self.us(self.to_ms));
        let (lanes, lines) = self.lanes();
        (trace.groups[0].lanes, trace.groups[0].lag) = (lanes, Vec::new());
        trace.groups[0].name.clone_from(&self.account.group);
        // A round may have been under way when the logs begin, or have been set off by a member without one.
        let is_inferred = |&(place, round): &(usize, &Round)| {
            let before = place.checked_sub(1).map(|it| &rounds[it]);
            let is_sure = round.prepared.is_some()
                || round.generation == Some(1)
                || (round.follows(before) && before.is_some_and(Round::is_whole));
            round.cause.is_some_and(|it| {
                causes[it].is_inferred || (!is_sure && causes[it].kind != CauseKind::Unknown)
            })
        };
        let inferred = rounds.iter().enumerate().filter(is_inferred).map(|it| it.1);
        trace.evidence = Some(Evidence {
            time_of_day_us: None,
            is_whole: self
                .gaps()
                .iter()
                .all(|it| matches!(it, Gap::NoBroker | Gap::NoSettings | Gap::UnknownDeath(_))),
            knows_settings: !self.gaps().contains(&Gap::NoSettings),
            inferred_us: inferred.map(|round| self.us(round.started_ms)).collect(),
        });
        (trace, lines)
    }

    fn write_rounds(&self, group: &mut GroupTrack) {
        let Account { rounds, causes, lives, .. } = self.account;
        let mut states = vec![(self.from_ms, GroupState::Unknown)];
        for (place, round) in rounds.iter().enumerate() {
            let (generation, next) = (round.generation.unwrap_or(-1), rounds.get(place + 1));
            let trigger = round.trigger.or(round.cause.map(|it| {
                let topic = causes[it].topic.clone().and_then(|it| self.topic_id(&(it, 0)));
                causes[it].kind.trigger(causes[it].who, causes[it].removal, topic)
            }));
            let mut rebalance =
                Rebalance::begin(self.us(round.started_ms), trigger.unwrap_or(Trigger::Unknown));
            rebalance.completed_us = round.completed_ms.map(|it| self.us(it));
            let settled = match next.is_some_and(|next| next.follows_gap(round)) {
                true => GroupState::Unknown,
                false => GroupState::Stable { generation },
            };
            let group_type =
                if round.has_epochs { GroupType::Consumer } else { GroupType::Classic };
            Change::push(&mut group.types, rebalance.started_us, group_type);
            if round.has_epochs {
                let assignor = if round.assignor == "range" {
                    ServerAssignor::Range
                } else {
                    ServerAssignor::Uniform
                };
                rebalance.target = round.decided_ms.map(|_| TargetAssignment {
                    epoch: generation,
                    members: 0,
                    assignor,
                });
                states.push((round.started_ms, GroupState::Assigning));
                if let Some(decided_ms) = round.decided_ms {
                    let gains_ms =
                        lives.holdings.iter().filter_map(|it| Some(self.account.ms(it.gained?)));
                    let last_ms =
                        gains_ms.filter(|&it| next.is_none_or(|next| it < next.started_ms)).max();
                    states.push((decided_ms, GroupState::Reconciling { epoch: generation }));
                    states.push((last_ms.unwrap_or(decided_ms).max(decided_ms), settled));
                }
            } else {
                rebalance.barrier = self.barrier(place);
                states.push((round.started_ms, GroupState::PreparingRebalance));
                let decided = if round.members == Some(0) {
                    GroupState::Empty
                } else {
                    GroupState::CompletingRebalance
                };
                states.extend(
                    round
                        .decided_ms
                        .map(|it| (it, decided))
                        .into_iter()
                        .chain(round.completed_ms.map(|it| (it, settled))),
                );
            }
            group.rebalances.push(rebalance);
        }
        // Nobody who logs was there to see what came of it.
        let last_ms = states.last().map_or(self.from_ms, |state| state.0);
        let unanswered = causes.iter().find(|it| {
            it.at_ms > last_ms
                && it.removal.is_some()
                && rounds.last().is_none_or(|it| it.completed_ms.is_some())
        });
        states.extend(unanswered.map(|it| (it.at_ms, GroupState::Unknown)));
        // A round can begin before the slowest member has finished the one before.
        let mut latest_ms = Millis::MAX;
        for (at_ms, _) in states.iter_mut().rev() {
            latest_ms = latest_ms.min(*at_ms);
            *at_ms = latest_ms;
        }
        states
            .into_iter()
            .for_each(|(at_ms, state)| Change::push(&mut group.states, self.us(at_ms), state));
    }

    fn barrier(&self, place: usize) -> Option<Barrier> {
        let Account { rounds, causes, .. } = self.account;
        let (round, decided_ms) = (&rounds[place], rounds[place].decided_ms?);
        let joins = round
            .joins
            .iter()
            .filter_map(|it| Some((self.account.ms(it.asked?), BarrierEnd::Joined(it.who))));
        let during = causes[causes.partition_point(|it| it.at_ms < round.started_ms)..]
            .iter()
            .take_while(|it| it.at_ms <= decided_ms);
        let removals =
            during.filter_map(|it| Some((it.at_ms, BarrierEnd::Removed(it.who?, it.removal?))));
        let last = joins
            .chain(removals)
            .max_by_key(|it| it.0)
            .filter(|it| decided_ms - it.0 < SKEW_MS / 4);
        let was_empty = round.generation == Some(1)
            || place.checked_sub(1).is_some_and(|it| rounds[it].members == Some(0));
        Some(Barrier {
            opened_us: self.us(decided_ms),
            opened_by: last.map_or(
                if was_empty { BarrierEnd::InitialDelay } else { BarrierEnd::Unknown },
                |it| it.1,
            ),
            generation: round.generation.unwrap_or(-1),
            members: round.members.unwrap_or(0),
            leader: round.leader.filter(|_| round.generation.is_some() && round.members.is_some()),
            assignor: Assignor::ALL.into_iter().find(|it| it.word() == round.assignor),
        })
    }

    fn gaps(&self) -> Vec<Gap> {
        let Account { cast, rounds, causes, lives, .. } = self.account;
        let logged = || cast.consumers.iter().filter(|it| it.has_log);
        let lacks_owners = lives.holdings.is_empty() && lives.joins.is_empty();
        let missing =
            rounds.iter().filter_map(|it| it.members?.checked_sub(it.joins.len() as u32)).max();
        let unlogged = (cast.consumers.len() - logged().count()) as u32;
        let missing = missing.unwrap_or(unlogged).max(unlogged.min(1));
        let has_broker = rounds.iter().any(|it| it.is_brokers);
        let is_unsure = causes.iter().any(|it| it.is_inferred || it.kind == CauseKind::Unknown);
        let skips = rounds.windows(2).any(|it| it[1].follows_gap(&it[0]))
            || (!has_broker && rounds.iter().any(|it| it.has_epochs))
            || rounds
                .iter()
                .any(|it| it.has_epochs && it.decided_ms.is_some() && it.completed_ms.is_none());
        let is_librdkafka = logged().any(|it| it.settings.client == ClientKind::Librdkafka);
        let first = match logged().next() {
            None => Some(Gap::NoClients),
            Some(_) if lacks_owners => Some(Gap::OnlyWarnings { is_librdkafka }),
            Some(_) => (missing > 0).then_some(Gap::MissingMembers(missing)),
        };
        let deaths = (0..lives.processes.len()).filter_map(|it| {
            let ending = self.account.ending(it);
            let is_unknown = ending.expiry_ms.is_some()
                && ending.died_ms.is_none()
                && lives.processes[it].exit.is_none();
            is_unknown.then_some(Gap::UnknownDeath(lives.processes[it].who))
        });
        let others = [
            skips.then_some(Gap::MissingRounds),
            (is_unsure && !has_broker).then_some(Gap::NoBroker),
            (logged().next().is_none() || logged().any(|it| it.settings.dumped.is_empty()))
                .then_some(Gap::NoSettings),
        ];
        first.into_iter().chain(others.into_iter().flatten()).chain(deaths.take(3)).collect()
    }
}
