//! Who held each partition, and for which stretches that is known.

use super::Writer;
use crate::logs::lives::{Holding as Logged, Place};
use crate::logs::{Account, Millis};
use crate::scenario::TopicPartition;
use crate::trace::{CallbackKind, Exit, Holding, HoldingEnd, Lane, Span};

/// A round is decided a moment before its members say so, by their own clocks.
const LATE_MS: Millis = 100;

/// The lines of a holding's start, and of its end.
pub type Ends = [Vec<Place>; 2];

struct Held {
    holding: Holding,
    from_ms: Millis,
    to_ms: Millis,
    /// If the logs show that it had no holder next: from when, and after when a round could give it one.
    vacancy_ms: Option<(Millis, Millis)>,
    /// KIP-848: it was given up for a target that was already there.
    is_handed_over: bool,
    lines: Ends,
}

impl Writer<'_> {
    /// With the lines of each holding's ends. A lane is `subscribed` only while its state is known.
    pub(super) fn lanes(&self) -> (Vec<Lane>, Vec<Vec<Ends>>) {
        let topics =
            (0..).zip(&self.plan.topics).filter(|_| !self.account.lives.holdings.is_empty());
        let partitions = topics.flat_map(|(topic, it)| {
            (0..it.partitions).map(move |number| TopicPartition { topic, number })
        });
        let mut lanes: Vec<(TopicPartition, Vec<&Logged>)> =
            partitions.map(|it| (it, Vec::new())).collect();
        for holding in &self.account.lives.holdings {
            let partition = self
                .topic_id(&holding.partition)
                .map(|topic| TopicPartition { topic, number: holding.partition.1 });
            let place = partition
                .and_then(|partition| lanes.binary_search_by_key(&partition, |it| it.0).ok());
            place.into_iter().for_each(|place| lanes[place].1.push(holding));
        }
        let lane = |(partition, logged): (TopicPartition, Vec<&Logged>)| {
            let mut all: Vec<_> =
                (0..logged.len()).map(|it| self.held(logged[it], it + 1 < logged.len())).collect();
            all.sort_by_key(|held| held.from_ms);
            let lane = Lane {
                partition,
                subscribed: self.known(&all),
                holdings: all.iter().map(|held| held.holding).collect(),
                committed: Default::default(),
                waits: Default::default(),
                anomalies: Vec::new(),
                records: Default::default(),
                crossings: Vec::new(),
            };
            (lane, all.into_iter().map(|held| held.lines).collect())
        };
        lanes.into_iter().map(lane).unzip()
    }

    fn held(&self, logged: &Logged, has_next: bool) -> Held {
        let account @ Account { rounds, lives, causes, cast, .. } = self.account;
        let process = &lives.processes[logged.process];
        let has_epochs = cast.consumers[logged.who as usize].settings.has_epochs;
        let from_ms =
            logged.gained.map_or_else(|| self.held_since(logged, has_epochs), |it| account.ms(it));
        let (to_ms, end, vacancy_ms, lines) = match logged.given_up {
            Some((place, kind)) => {
                let to_ms = account.ms(place);
                let removal = causes.iter().rfind(|it| {
                    it.who == Some(logged.who)
                        && it.removal.is_some()
                        && (from_ms..=to_ms).contains(&it.at_ms)
                });
                let since_ms = if kind == CallbackKind::Lost {
                    removal.map(|it| it.at_ms)
                } else {
                    Some(to_ms)
                };
                (to_ms, HoldingEnd::Callback(kind), since_ms.map(|it| (to_ms, it)), vec![place])
            }
            None => {
                let ending = account.ending(logged.process);
                let has_missed = rounds.last().is_some_and(|it| {
                    !it.has_epochs && it.decided_ms > Some(ending.last_ms + LATE_MS)
                });
                match ending.expiry_ms {
                    Some(expiry_ms) => {
                        let vacancy_ms = (ending.died_ms.unwrap_or(expiry_ms), expiry_ms - LATE_MS);
                        (
                            ending.died_ms.unwrap_or(ending.last_ms),
                            HoldingEnd::Exit(Exit::Killed),
                            Some(vacancy_ms),
                            ending.lines,
                        )
                    }
                    None if has_next || has_missed || ending.successor_ms.is_some() => {
                        (ending.last_ms, HoldingEnd::Open, None, ending.lines)
                    }
                    None => (self.to_ms, HoldingEnd::Open, None, Vec::new()),
                }
            }
        };
        let (from_ms, to_ms) = (from_ms.min(to_ms), to_ms.max(from_ms + 1));
        let is_leaving =
            process.exit.is_some() && account.ms(process.last) < to_ms + crate::logs::SKEW_MS;
        Held {
            holding: Holding {
                consumer: logged.who,
                span: Span { from_us: self.us(from_ms), to_us: self.us(to_ms) },
                end,
            },
            from_ms,
            to_ms,
            vacancy_ms,
            is_handed_over: has_epochs
                && !is_leaving
                && end == HoldingEnd::Callback(CallbackKind::Revoked),
            lines: [logged.gained.into_iter().collect(), lines],
        }
    }

    /// Of a holding that is older than its log. Only a round moves a classic member's partitions, and
    /// any member that was logging all the while would have told of one.
    fn held_since(&self, logged: &Logged, has_epochs: bool) -> Millis {
        let own_ms = self.account.ms(self.account.lives.processes[logged.process].first);
        let had_round = self
            .account
            .rounds
            .first()
            .is_some_and(|it| it.decided_ms.is_some_and(|it| it <= own_ms + LATE_MS));
        let witnesses =
            self.account.lives.processes.iter().filter(|it| self.account.ms(it.last) >= own_ms);
        let watched_ms = witnesses.map(|it| self.account.ms(it.first)).min();
        watched_ms.filter(|_| !has_epochs && !had_round).unwrap_or(own_ms)
    }

    /// The holdings, and the stretches between them in which no member without a log can have held it.
    fn known(&self, all: &[Held]) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        let mut add = |from_ms, to_ms| {
            let span = Span { from_us: self.us(from_ms), to_us: self.us(to_ms) };
            match spans.last_mut() {
                _ if span.to_us <= span.from_us => {}
                Some(last) if last.to_us >= span.from_us => last.to_us = last.to_us.max(span.to_us),
                _ => spans.push(span),
            }
        };
        let mut last: Option<&Held> = None;
        for next in all.iter().map(Some).chain([None]) {
            if let Some((last, (from_ms, since_ms))) =
                last.and_then(|it| Some((it, it.vacancy_ms?)))
            {
                let until_ms =
                    self.vacant_until(since_ms, next.map(|it| it.from_ms), last.is_handed_over);
                add(from_ms, until_ms.unwrap_or(from_ms));
            }
            next.iter().for_each(|held| add(held.from_ms, held.to_ms));
            last = next.into_iter().chain(last).max_by_key(|held| held.to_ms);
        }
        spans
    }

    /// Any round after `since_ms` may have given it to a member without a log, but for the last.
    fn vacant_until(
        &self,
        since_ms: Millis,
        gained_ms: Option<Millis>,
        is_handed_over: bool,
    ) -> Option<Millis> {
        let rounds = &self.account.rounds;
        let decided_by =
            |at_ms| rounds.partition_point(|it| it.decided_ms.is_some_and(|it| it <= at_ms));
        let (first, end) =
            (decided_by(since_ms), gained_ms.map_or(rounds.len(), |it| decided_by(it + LATE_MS)));
        let mut sure_ms = None;
        for (place, round) in rounds.iter().enumerate().take(end).skip(first) {
            if is_handed_over
                || place.checked_sub(1).is_some_and(|it| round.follows_gap(&rounds[it]))
            {
                return sure_ms;
            }
            sure_ms = Some(round.completed_ms.or(round.decided_ms).unwrap_or(self.to_ms));
            let is_last = place + 1 == end && gained_ms.is_some();
            if !is_last && !round.is_whole() && round.completed_ms.is_some() {
                return sure_ms;
            }
        }
        gained_ms.or(sure_ms)
    }
}
