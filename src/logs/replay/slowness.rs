//! The slow handler behind a poll timeout. The logs show how long the batch took, and not how many
//! records it had, so paces are tried until the rules evict the member when Kafka did.

use crate::analysis::evictions;
use crate::logs::{Account, Millis};
use crate::scenario::{Change, ConsumerId, Event, MILLISECOND, Profile, Scenario, Slow, Time};
use crate::sim::{Run, Stepping};
use crate::trace::Trace;

/// How often the starts are moved by what the evictions missed by.
const CORRECTIONS: usize = 3;
const NEAR_ENOUGH_MS: u64 = 2_000;
/// What a missing or a surplus eviction counts as.
const MISS_MS: u64 = 60_000;
/// For each try, so that fitting a long log takes a few seconds at most.
const MOST_STEPS: u64 = 20_000_000;

/// A stretch in which one consumer overran its poll interval, once or again and again.
pub struct Spell {
    who: ConsumerId,
    timeouts_ms: Vec<Millis>,
    limit_ms: Millis,
    /// Of its longest batch.
    batch_ms: Millis,
    /// `None` if the log ends first.
    back_ms: Option<Millis>,
    most_records: u32,
}

impl Spell {
    /// A batch has to fill before it can overrun.
    pub fn earliest_ms(&self) -> Millis {
        self.timeouts_ms[0] - self.limit_ms - self.batch_ms
    }
}

/// The longest that the poll interval can have been, if a member overran one that no line states: it
/// polled to take part in the round before.
pub fn longest_limit_ms(account: &Account) -> Option<Millis> {
    let is_unstated = |who| account.cast.consumers[who as usize].settings.poll_limit_ms().is_none();
    let timeouts = account.lives.absences.iter().filter(|it| it.is_timeout && is_unstated(it.who));
    let since_round_ms = |at_ms: Millis| {
        let round = account
            .rounds
            .iter()
            .rfind(|it| !it.has_epochs && it.decided_ms.is_some_and(|it| it < at_ms));
        round.map_or(Millis::MAX, |it| at_ms - it.started_ms)
    };
    timeouts.map(|it| since_round_ms(account.ms(it.from))).min()
}

pub fn spells<'a>(account: &Account, profile: &dyn Fn(ConsumerId) -> &'a Profile) -> Vec<Spell> {
    let mut spells: Vec<Spell> = Vec::new();
    for absence in account.lives.absences.iter().filter(|it| it.is_timeout) {
        let (who, at_ms, back_ms) =
            (absence.who, account.ms(absence.from), absence.to.map(|it| account.ms(it)));
        let limit_ms = (profile(who).max_poll_interval_us / MILLISECOND) as Millis;
        let batch_ms = limit_ms + back_ms.map_or(limit_ms / 4, |it| it - at_ms);
        let goes_on =
            |it: &&mut Spell| it.back_ms.is_some_and(|back_ms| at_ms - back_ms < 3 * limit_ms);
        match spells.iter_mut().rfind(|it| it.who == who).filter(goes_on) {
            Some(spell) => {
                spell.timeouts_ms.push(at_ms);
                (spell.batch_ms, spell.back_ms) = (spell.batch_ms.max(batch_ms), back_ms);
            }
            None => {
                let most_records = profile(who).max_poll_records;
                spells.push(Spell {
                    who,
                    timeouts_ms: vec![at_ms],
                    limit_ms,
                    batch_ms,
                    back_ms,
                    most_records,
                });
            }
        }
    }
    spells
}

/// The scenario with a `slow` event for each spell. `from_ms` is the Unix time of its time 0.
pub fn fit(scenario: Scenario, spells: &[Spell], names: &[String], from_ms: Millis) -> Scenario {
    let time = |length_ms: Millis| Time(length_ms.max(0) as u64 * MILLISECOND);
    let with = |records: u32, starts_ms: &[Millis]| {
        let mut slowed = scenario.clone();
        slowed.events.extend(spells.iter().zip(starts_ms).map(|(spell, &start_ms)| {
            let records = Millis::from(records.min(spell.most_records));
            let (consumers, processing) = (
                Some(names[spell.who as usize].as_str().into()),
                time((spell.batch_ms + records - 1) / records),
            );
            let lasting = spell.back_ms.map(|back_ms| time((back_ms - start_ms).max(1)));
            Event {
                at: time(start_ms - from_ms),
                change: Change::Slow(Slow { consumers, processing, lasting }),
            }
        }));
        slowed.events.sort_by_key(|event| event.at);
        slowed
    };
    let added_ms = |spell: &Spell| {
        let adds = |it: &&Event| matches!(&it.change, Change::Add(all) if all[0].name == names[spell.who as usize]);
        from_ms
            + scenario
                .events
                .iter()
                .find(adds)
                .map_or(0, |it| (it.at.0 / MILLISECOND) as Millis + 1)
    };

    let mut best: Option<(u64, Scenario)> = None;
    // Full batches are the usual story, and one slow record the last resort.
    let most = spells.iter().map(|spell| spell.most_records).max();
    for records in std::iter::successors(most, |&it| (it > 1).then_some((it / 4).max(1))) {
        let mut starts_ms: Vec<_> =
            spells.iter().map(|it| (it.timeouts_ms[0] - it.limit_ms).max(added_ms(it))).collect();
        for round in 0..=CORRECTIONS {
            let slowed = with(records, &starts_ms);
            let Some(trace) = play(&slowed) else { return best.map_or(scenario, |it| it.1) };
            let (all, mut error_ms) = (evictions(&trace), 0);
            for (spell, start_ms) in spells.iter().zip(&mut starts_ms) {
                let own = all.iter().filter(|it| {
                    trace.consumers[it.consumer as usize].name == names[spell.who as usize]
                });
                let times_ms = own.map(|it| from_ms + (it.at_us / MILLISECOND) as Millis);
                let times_ms: Vec<_> = times_ms
                    .filter(|&it| {
                        it >= *start_ms && spell.back_ms.is_none_or(|back_ms| it <= back_ms)
                    })
                    .collect();
                let late_ms = times_ms
                    .first()
                    .map_or(spell.batch_ms << round, |it| it - spell.timeouts_ms[0]);
                error_ms += late_ms.unsigned_abs().min(MISS_MS)
                    + MISS_MS * times_ms.len().abs_diff(spell.timeouts_ms.len()) as u64;
                *start_ms = (*start_ms - late_ms).max(added_ms(spell));
            }
            if error_ms <= NEAR_ENOUGH_MS * spells.len() as u64 {
                return slowed;
            }
            best = best.into_iter().chain([(error_ms, slowed)]).min_by_key(|it| it.0);
        }
    }
    best.map_or(scenario, |it| it.1)
}

fn play(scenario: &Scenario) -> Option<Trace> {
    let mut run = Run::new(&scenario.resolve().ok()?.0, Stepping::Skipping);
    run.advance(MOST_STEPS).ok().filter(|_| run.is_over())?;
    run.complete().ok()?.pop()
}
