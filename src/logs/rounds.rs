//! The group's rounds, put together from what the broker and each member say of them.

use super::entry::Entry;
use super::lives::{Join, Lives, News, Place};
use super::wording::{Reason, Said};
use super::{Millis, SKEW_MS};
use crate::scenario::ConsumerId;
use crate::trace::Trigger;

#[derive(Default)]
pub struct Round {
    /// Or the epoch of its target. KafkaJS logs none.
    pub generation: Option<i32>,
    pub has_epochs: bool,
    pub started_ms: Millis,
    /// When the barrier opened, or the target was computed.
    pub decided_ms: Option<Millis>,
    pub completed_ms: Option<Millis>,
    /// The broker's line that began it.
    pub prepared: Option<Place>,
    pub is_brokers: bool,
    pub members: Option<u32>,
    pub joins: Vec<Join>,
    pub leader: Option<ConsumerId>,
    pub assignor: String,
    /// The partitions of the group's topics are not what they were.
    pub has_new_metadata: bool,
    pub lines: Vec<Place>,
    /// `causes` fills these in. The second is a place among those.
    pub trigger: Option<Trigger>,
    pub cause: Option<usize>,
}

impl Round {
    /// Whether every member's own log tells of it.
    pub fn is_whole(&self) -> bool {
        !self.has_epochs && self.members == Some(self.joins.len() as u32)
    }

    /// Whether it is the first of all, or the very next after `before`.
    pub fn follows(&self, before: Option<&Self>) -> bool {
        self.generation == Some(1) || before.is_some_and(|it| !self.follows_gap(it))
    }

    /// Whether rounds went by unlogged since `before`.
    pub fn follows_gap(&self, before: &Self) -> bool {
        let skips = self.generation.zip(before.generation).is_some_and(|(own, old)| own != old + 1);
        skips && !(self.has_epochs && self.is_brokers)
    }

    fn decide(&mut self, at_ms: Millis) {
        self.decided_ms = Some(self.decided_ms.map_or(at_ms, |known| known.min(at_ms)));
    }

    fn complete(&mut self, at_ms: Millis) {
        self.completed_ms = Some(self.completed_ms.map_or(at_ms, |known| known.min(at_ms)));
    }
}

/// In order of time.
pub fn find(entries: &[Entry], lives: &Lives) -> Vec<Round> {
    let mut rounds = of_broker(entries, lives);
    let has_targets = rounds.iter().any(|round| round.has_epochs);
    let is_converted = |rounds: &[Round], at_ms| {
        let before = rounds.iter().rfind(|it| it.is_brokers && it.started_ms <= at_ms);
        has_targets && before.is_some_and(|it| it.has_epochs)
    };
    for join in &lives.joins {
        let at_ms = join.answered.or(join.noticed).map_or(0, |it| entries[it].at_ms);
        if !is_converted(&rounds, at_ms) {
            add_join(&mut rounds, join, entries);
        }
    }
    for (place, entry) in entries.iter().enumerate() {
        let Said::Dealt(members, _) = entry.said else { continue };
        let led = |round: &&mut Round| {
            round.decided_ms.is_some_and(|it| it <= entry.at_ms + 100)
                && round.joins.iter().any(|it| Some(it.who) == entry.who)
        };
        if let Some(round) = rounds.iter_mut().filter(led).max_by_key(|round| round.decided_ms) {
            (round.members, round.leader) = (round.members.or(Some(members)), entry.who);
            round.lines.push(place);
        }
    }
    if !has_targets {
        add_epochs(&mut rounds, entries, lives);
    }
    // Alone, a static member's return to a stable group looks just like a round.
    rounds.retain(|round| match &round.joins[..] {
        [only] if only.is_new && !round.is_brokers && round.generation != Some(1) => {
            only.answered.is_some_and(|it| !entries[it].is_static)
        }
        _ => true,
    });
    rounds.sort_by_key(|round| round.decided_ms.unwrap_or(Millis::MAX));
    let mut earliest_ms = Millis::MIN;
    for round in &mut rounds {
        round.started_ms =
            round.started_ms.min(round.decided_ms.unwrap_or(Millis::MAX)).max(earliest_ms);
        round.decided_ms = round.decided_ms.map(|it| it.max(round.started_ms));
        round.completed_ms =
            round.completed_ms.zip(round.decided_ms).map(|(own, decided)| own.max(decided));
        earliest_ms = round.decided_ms.unwrap_or(round.started_ms);
    }
    rounds
}

fn of_broker(entries: &[Entry], lives: &Lives) -> Vec<Round> {
    // Without these lines, only an epoch that some member came to have is known to have had a target.
    let tells_targets = entries.iter().any(|it| matches!(it.said, Said::Target(..)));
    let (mut rounds, mut last_hash): (Vec<Round>, _) = (Vec::new(), None);
    for (place, entry) in entries.iter().enumerate().filter(|(_, it)| it.is_brokers()) {
        let at_ms = entry.at_ms;
        let (generation, has_epochs) = match entry.said {
            Said::Preparing(old, _) => (old.saturating_add(1), false),
            Said::Barrier { generation, .. } | Said::Stable(generation) => (generation, false),
            Said::Bumped(epoch, _) | Said::Target(epoch, _) => (epoch, true),
            _ => continue,
        };
        let goes_on = |last: &Round| match has_epochs {
            true => last.has_epochs && last.decided_ms.is_none(),
            false => last.generation == Some(generation),
        };
        if !rounds.last().is_some_and(goes_on) {
            rounds.push(Round {
                has_epochs,
                started_ms: at_ms,
                is_brokers: true,
                ..Round::default()
            });
        }
        let Some(round) = rounds.last_mut() else { continue };
        round.generation = Some(generation);
        round.lines.push(place);
        match &entry.said {
            Said::Preparing(_, reason) => {
                round.prepared.get_or_insert(place);
                round.has_new_metadata |= matches!(reason, Reason::Metadata(_));
            }
            Said::Bumped(epoch, hash) => {
                if !tells_targets {
                    round.decided_ms = Some(at_ms);
                    round.completed_ms = round
                        .decided_ms
                        .filter(|_| lives.news.iter().any(|it| it.2 == News::Epoch(*epoch)));
                }
                round.prepared.get_or_insert(place);
                round.has_new_metadata |= last_hash.replace(hash).is_some_and(|old| old != hash);
            }
            &Said::Barrier { members, .. } => {
                (round.decided_ms, round.members) = (Some(at_ms), Some(members))
            }
            Said::Target(_, assignor) => {
                (round.decided_ms, round.completed_ms) = (Some(at_ms), Some(at_ms));
                round.assignor.clone_from(assignor);
            }
            _ => {
                (round.completed_ms, round.leader) = (Some(at_ms), entry.who);
                round.decide(at_ms);
            }
        }
    }
    rounds
}

fn add_join(rounds: &mut Vec<Round>, join: &Join, entries: &[Entry]) {
    let ms = |place: Option<Place>| place.map(|it| entries[it].at_ms);
    let said = join.answered.map(|it| &entries[it].said);
    let (generation, assignor, is_leader) = match said {
        Some(Said::Joined { generation, assignor, is_leader }) => {
            (*generation, assignor.as_str(), *is_leader)
        }
        _ => (None, "", false),
    };
    // A new member's first request only fetches its id.
    let Some(noticed_ms) =
        ms(join.asked.filter(|_| join.is_new).or(join.noticed)).or(ms(join.answered))
    else {
        return;
    };
    let distance_ms = |round: &Round| match (ms(join.answered), round.decided_ms) {
        _ if round.has_epochs => None,
        (Some(at_ms), decided_ms) if generation.is_some() => (round.generation == generation)
            .then(|| at_ms.abs_diff(decided_ms.unwrap_or(round.started_ms))),
        _ if round.joins.iter().any(|it| it.who == join.who) => None,
        (Some(at_ms), Some(decided_ms)) => Some(at_ms.abs_diff(decided_ms))
            .filter(|&it| it < SKEW_MS as u64 && noticed_ms <= decided_ms + 100),
        // Its log ends before the answer, which others may have heard.
        (None, decided_ms) => {
            decided_ms.map_or(Some(u64::MAX), |it| u64::try_from(it - noticed_ms).ok())
        }
        (Some(_), None) => None,
    };
    let nearest =
        (0..rounds.len()).filter_map(|place| Some((distance_ms(&rounds[place])?, place))).min();
    let place = nearest.map_or_else(
        || {
            rounds.push(Round { generation, started_ms: noticed_ms, ..Round::default() });
            rounds.len() - 1
        },
        |it| it.1,
    );
    let round = &mut rounds[place];
    let is_over = round.completed_ms.is_some_and(|it| it + SKEW_MS / 4 < noticed_ms);
    if is_over || (join.answered.is_none() && round.decided_ms.is_some()) {
        return;
    }
    if round.prepared.is_none() {
        round.started_ms = round.started_ms.min(noticed_ms);
    }
    if round.members.is_none() || round.decided_ms.is_none() || !round.is_brokers {
        ms(join.answered).into_iter().for_each(|it| round.decide(it));
    }
    ms(join.synced).into_iter().for_each(|it| round.complete(it));
    round.leader = Some(join.who).filter(|_| is_leader).or(round.leader);
    round.has_new_metadata |= matches!(join.reason, Some(Reason::Metadata(_)));
    assignor.clone_into(&mut round.assignor);
    round.lines.extend([join.noticed, join.answered].into_iter().flatten());
    round.joins.push(join.clone());
}

/// Without the broker's log, a target shows when the first member hears of it.
fn add_epochs(rounds: &mut Vec<Round>, entries: &[Entry], lives: &Lives) {
    let mut news: Vec<_> = lives.news.iter().collect();
    news.sort_by_key(|it| it.0);
    // The last round's epoch is a guess, until some member has one as high.
    let (mut highest, mut is_guessed) = (0, false);
    for (place, _, news) in news {
        let epoch = match *news {
            News::Epoch(epoch) if is_guessed && epoch >= highest => {
                rounds.last_mut().into_iter().for_each(|round| round.generation = Some(epoch));
                (highest, is_guessed) = (epoch, false);
                continue;
            }
            News::Epoch(epoch) => epoch,
            News::Behind(own) => own.saturating_add(1),
            _ => continue,
        };
        if epoch > highest {
            (highest, is_guessed) = (epoch, matches!(news, News::Behind(_)));
            let at_ms = entries[*place].at_ms;
            let (decided_ms, lines) = (Some(at_ms), vec![*place]);
            let (generation, has_epochs, completed_ms) = (Some(epoch), true, decided_ms);
            rounds.push(Round {
                generation,
                has_epochs,
                started_ms: at_ms,
                decided_ms,
                completed_ms,
                lines,
                ..Round::default()
            });
        }
    }
}
