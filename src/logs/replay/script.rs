//! Who is there at first in a replay, and the events that befall them from outside.

use super::LEAD_MS;
use crate::logs::lives::News;
use crate::logs::{Account, CauseKind, Millis, SKEW_MS};
use crate::scenario::{
    Change, Consumer, ConsumerId, Expand, MILLISECOND, Plan, Scenario, Stall, Subscribe, Time,
    Topic,
};
use crate::trace::Exit;

/// That of KIP-848, which is the longer.
const USUAL_HEARTBEAT_MS: Millis = 5_000;

pub struct Script<'a> {
    pub account: &'a Account,
    /// By consumer.
    pub consumers: Vec<Consumer>,
    /// Those that are there before the logs begin.
    pub founders: Vec<Consumer>,
    pub events: Vec<(Millis, Change)>,
    /// Set if a session ran out sooner after a line than the default allows.
    pub shortest_session_ms: Option<Millis>,
}

impl Script<'_> {
    fn name(&self, who: ConsumerId) -> crate::scenario::Names {
        self.consumers[who as usize].name.as_str().into()
    }

    /// If nobody was there before the logs, those who come first make a cold start. Returns when that is.
    pub fn found_group(&mut self) -> Option<Millis> {
        const TOGETHER_MS: Millis = 3_000;
        let adds = self.events.iter().filter(|it| matches!(it.1, Change::Add(_)));
        let first_ms = adds.map(|it| it.0).min().filter(|_| self.founders.is_empty())?;
        self.events.retain(|(at_ms, change)| match change {
            Change::Add(consumers) if *at_ms <= first_ms + TOGETHER_MS => {
                self.founders.extend(consumers.iter().cloned());
                false
            }
            _ => true,
        });
        Some(first_ms)
    }

    /// When a member must have fallen silent for its session to run out at `expiry_ms`.
    fn silent_since(&mut self, heard_ms: Millis, expiry_ms: Millis, session_ms: Millis) -> Millis {
        let silence_ms = expiry_ms - heard_ms;
        if silence_ms + SKEW_MS >= session_ms {
            return (expiry_ms - session_ms).max(heard_ms) + LEAD_MS / 2;
        }
        // The default is too long. The guess lets it live for a heartbeat past its last line, so that
        // it finishes the same hand-over in a replay whose heartbeats fall otherwise.
        let guess_ms =
            (silence_ms - USUAL_HEARTBEAT_MS).max(silence_ms.min(2 * USUAL_HEARTBEAT_MS));
        self.shortest_session_ms =
            Some(self.shortest_session_ms.unwrap_or(session_ms).min(guess_ms));
        expiry_ms - guess_ms + LEAD_MS / 2
    }

    pub fn follow_processes(&mut self, session_ms: &dyn Fn(ConsumerId) -> Millis) {
        let account @ Account { lives, causes, entries, .. } = self.account;
        let mut has_run = vec![false; self.consumers.len()];
        for (place, process) in lives.processes.iter().enumerate() {
            let (who, ending) = (process.who, account.ending(place));
            let life_ms = account.ms(process.first)..=ending.last_ms;
            let own =
                || causes.iter().filter(|it| it.who == Some(who) && life_ms.contains(&it.at_ms));
            let started_ms = own()
                .next()
                .filter(|it| it.kind == CauseKind::Joined)
                .map_or(*life_ms.start(), |it| it.at_ms);
            match (std::mem::replace(&mut has_run[who as usize], true), process.has_start) {
                (false, false) => self.founders.push(self.consumers[who as usize].clone()),
                (false, true) => self
                    .events
                    .push((started_ms, Change::Add(vec![self.consumers[who as usize].clone()]))),
                (true, _) => self.events.push((started_ms, Change::Start(self.name(who)))),
            }
            for expiry in own().filter(|it| it.kind == CauseKind::SessionExpired) {
                let lines = || {
                    entries[process.first..=process.last]
                        .iter()
                        .filter(|it| it.who == Some(who) && !it.is_brokers())
                        .map(|it| it.at_ms)
                };
                let heard_ms =
                    lines().rfind(|&it| it < expiry.at_ms - LEAD_MS).unwrap_or(Millis::MIN / 2);
                let from_ms = self.silent_since(heard_ms, expiry.at_ms, session_ms(who));
                let back_ms =
                    lines().find(|&it| it >= expiry.at_ms).unwrap_or(expiry.at_ms) + LEAD_MS / 2;
                let lasting = Time((back_ms - from_ms).max(1) as u64 * MILLISECOND);
                self.events
                    .push((from_ms, Change::Freeze(Stall { consumers: self.name(who), lasting })));
            }
            let killed_ms =
                ending.expiry_ms.map(|it| self.silent_since(ending.last_ms, it, session_ms(who)));
            let killed_ms = killed_ms.into_iter().chain(ending.successor_ms.map(|it| it - 1)).min();
            self.events.extend(match process.exit {
                Some(Exit::Closed) => Some((ending.last_ms, Change::Stop(self.name(who)))),
                Some(_) => None,
                None => killed_ms.map(|at_ms| (at_ms, Change::Kill(self.name(who)))),
            });
        }
        for absence in lives.absences.iter().filter(|it| !it.is_timeout) {
            let rounds = &account.rounds;
            let round = rounds
                [..rounds.partition_point(|it| it.started_ms <= account.ms(absence.from))]
                .last();
            let is_timeout = |to| lives.absences.iter().any(|it| it.is_timeout && it.from == to);
            let Some((round, to)) = round.zip(absence.to.filter(|&it| !is_timeout(it))) else {
                continue;
            };
            if account.ms(to) - account.ms(absence.from) > LEAD_MS {
                let lasting = Time((account.ms(to) - round.started_ms) as u64 * MILLISECOND);
                self.events.push((
                    round.started_ms,
                    Change::Stall(Stall { consumers: self.name(absence.who), lasting }),
                ));
            }
        }
    }

    /// Each of their member ids comes once and goes once. Those that were only counted just stay.
    pub fn follow_the_unlogged(&mut self, session_ms: Millis) {
        let Account { cast, causes, rounds, .. } = self.account;
        for who in (0..).zip(&cast.consumers).filter(|it| !it.1.has_log).map(|it| it.0) {
            let (consumer, mut own) = (
                self.consumers[who as usize].clone(),
                causes.iter().filter(|it| it.who == Some(who)),
            );
            let joined_ms = own.clone().find(|it| it.kind == CauseKind::Joined).map(|it| it.at_ms);
            match joined_ms {
                Some(at_ms) => self.events.push((at_ms, Change::Add(vec![consumer]))),
                None => self.founders.push(consumer),
            }
            let end = own.find(|it| it.removal.is_some()).map(|it| match it.kind {
                CauseKind::SessionExpired => (
                    self.silent_since(joined_ms.unwrap_or(Millis::MIN / 2), it.at_ms, session_ms),
                    Change::Kill(self.name(who)),
                ),
                _ => (it.at_ms, Change::Stop(self.name(who))),
            });
            self.events.extend(end);
        }
        let Some((members, decided_ms)) =
            rounds.iter().find_map(|it| it.members.zip(it.decided_ms))
        else {
            return;
        };
        let change = |event: &(Millis, Change)| match event.1 {
            Change::Add(_) | Change::Start(_) => 1,
            Change::Stop(_) | Change::Kill(_) => -1,
            _ => 0,
        };
        let known = self.founders.len() as i64
            + self.events.iter().filter(|it| it.0 <= decided_ms).map(change).sum::<i64>();
        let overrides = self.consumers.first().map(|it| it.overrides.clone()).unwrap_or_default();
        let others = (1..=(i64::from(members) - known).min(2_000)).map(|number| Consumer {
            name: format!("other-{number}"),
            overrides: overrides.clone(),
        });
        self.founders.extend(others);
    }

    pub fn follow_topics(&mut self, topics: &mut [Topic], metadata_age_ms: Millis) {
        let account @ Account { causes, lives, rounds, .. } = self.account;
        for cause in causes.iter().rev().filter(|it| it.kind == CauseKind::PartitionsAdded) {
            let Some(topic) = topics.iter_mut().find(|it| Some(&it.name) == cause.topic.as_ref())
            else {
                continue;
            };
            let earlier = account
                .entries
                .iter()
                .take_while(|it| it.at_ms < cause.at_ms)
                .flat_map(|it| it.said.partitions());
            let before = earlier.filter(|it| it.0 == topic.name).map(|it| it.1 + 1).max();
            let Some(before) = before.filter(|&it| it < topic.partitions) else { continue };
            // A classic group notices at some refresh, and only that moment is logged.
            let round = rounds.iter().rfind(|it| it.started_ms < cause.at_ms);
            let calm_ms = round
                .filter(|it| !it.has_epochs)
                .and_then(|it| it.decided_ms)
                .map_or(cause.at_ms, |it| it + LEAD_MS);
            let expand = Expand {
                topic: topic.name.clone(),
                partitions: std::mem::replace(&mut topic.partitions, before),
            };
            self.events.push((
                (cause.at_ms - metadata_age_ms / 2).max(calm_ms) - LEAD_MS / 2,
                Change::Expand(expand),
            ));
        }
        for (place, who, news) in &lives.news {
            let News::Resubscribed(wanted) = news else { continue };
            let topics: Vec<_> = wanted
                .iter()
                .filter(|name| topics.iter().any(|it| it.name == **name))
                .cloned()
                .collect();
            let change = (!topics.is_empty())
                .then(|| Change::Subscribe(Subscribe { consumers: self.name(*who), topics }));
            self.events.extend(change.map(|change| (account.ms(*place), change)));
        }
    }

    /// Marks a session that was not logged as assumed, if anything turned on it.
    pub fn shorten_session(&self, scenario: &mut Scenario, plan: &Plan) {
        let Account { cast, causes, .. } = self.account;
        let expired =
            causes.iter().filter(|it| it.kind == CauseKind::SessionExpired).filter_map(|it| it.who);
        if expired
            .map(|who| &cast.consumers[who as usize])
            .all(|it| it.settings.session_ms().is_some())
        {
            return;
        }
        let profile = &plan.profiles[0];
        let session_ms =
            self.shortest_session_ms.map_or(profile.session_timeout_us / MILLISECOND, |it| {
                it.max(6_000) as u64 / 1_000 * 1_000
            });
        let mut shortened = scenario.clone();
        if profile.protocol == crate::scenario::Protocol::Classic {
            shortened.consumer.config.set("session.timeout.ms", session_ms.to_string());
            shortened.assumed.push("consumer.config.session.timeout.ms".to_owned());
        } else {
            shortened.broker.set("group.consumer.session.timeout.ms", session_ms.to_string());
            shortened.assumed.push("broker.group.consumer.session.timeout.ms".to_owned());
        }
        if shortened.resolve().is_ok() {
            *scenario = shortened;
        }
    }
}
