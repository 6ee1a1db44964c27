//! What changed the group: first what some line says, then what follows from the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::cast::Cast;
use super::entry::Entry;
use super::lives::{Holding, Lives, News, Place};
use super::rounds::Round;
use super::wording::{Partition, Reason, Said};
use super::{CauseKind, Millis, SKEW_MS};
use crate::scenario::ConsumerId;
use crate::trace::{Removal, Trigger};

/// Members hear of a rebalance within a heartbeat, and few have a longer one than this.
const HEARD_WITHIN_MS: Millis = 16_000;
/// The broker's default for the shortest session, less the time that a line may be late.
const SHORTEST_SESSION_MS: Millis = 5_000;

pub struct Found {
    pub at_ms: Millis,
    pub kind: CauseKind,
    pub who: Option<ConsumerId>,
    pub is_inferred: bool,
    pub lines: Vec<Place>,
    /// Set if it put a member out.
    pub removal: Option<Removal>,
    /// The one that grew.
    pub topic: Option<String>,
}

struct Inquiry<'a> {
    entries: &'a [Entry],
    cast: &'a Cast,
    lives: &'a Lives,
    found: Vec<Found>,
}

/// In order of time. It gives each round its trigger.
pub fn find(entries: &[Entry], cast: &Cast, lives: &Lives, rounds: &mut [Round]) -> Vec<Found> {
    let mut inquiry = Inquiry { entries, cast, lives, found: Vec::new() };
    inquiry.of_clients(rounds);
    inquiry.of_broker();
    inquiry.found.sort_by_key(|it| it.at_ms);
    inquiry.of_silences(rounds);
    inquiry.of_the_dropped();
    inquiry.found.sort_by_key(|it| it.at_ms);
    for place in 0..rounds.len() {
        if inquiry.trigger_of(rounds, place).is_none()
            && second_round(&rounds[place], entries).is_none()
        {
            inquiry.explain(rounds, place);
        }
    }
    for place in 0..rounds.len() {
        let cause = inquiry
            .trigger_of(rounds, place)
            .filter(|_| second_round(&rounds[place], entries).is_none());
        let earliest_ms = place.checked_sub(1).and_then(|it| rounds[it].decided_ms);
        let round = &mut rounds[place];
        (round.cause, round.trigger) = (cause, second_round(round, entries));
        if let (Some(cause), None) = (cause, round.prepared) {
            round.started_ms = round
                .started_ms
                .min(inquiry.found[cause].at_ms)
                .max(earliest_ms.unwrap_or(Millis::MIN));
        }
    }
    inquiry.found
}

/// A cooperative member rejoins to hand on what it has just given up.
fn second_round(round: &Round, entries: &[Entry]) -> Option<Trigger> {
    let prepared = round.prepared.map(|it| &entries[it]);
    let giver = round.joins.iter().find(|it| it.reason == Some(Reason::Revoked)).map(|it| it.who);
    match prepared.map(|it| (&it.said, it.who)) {
        Some((Said::Preparing(_, Reason::Revoked), who)) => who.or(giver),
        Some((Said::Preparing(_, Reason::Unstated), _)) | None => giver,
        _ => None,
    }
    .map(Trigger::Revoked)
}

impl Inquiry<'_> {
    fn ms(&self, place: Place) -> Millis {
        self.entries[place].at_ms
    }

    fn add(
        &mut self,
        place: Place,
        kind: CauseKind,
        who: Option<ConsumerId>,
        removal: Option<Removal>,
    ) -> &mut Found {
        let (at_ms, lines) = (self.ms(place), vec![place]);
        self.found.push_mut(Found {
            at_ms,
            kind,
            who,
            is_inferred: false,
            lines,
            removal,
            topic: None,
        })
    }

    fn of_clients(&mut self, rounds: &[Round]) {
        for join in rounds.iter().flat_map(|round| &round.joins) {
            match (&join.reason, join.asked.filter(|_| join.is_new), join.noticed) {
                (_, Some(asked), _) => _ = self.add(asked, CauseKind::Joined, Some(join.who), None),
                (Some(Reason::Metadata(topic @ Some(_))), _, Some(noticed)) => {
                    self.add(noticed, CauseKind::PartitionsAdded, Some(join.who), None)
                        .topic
                        .clone_from(topic);
                }
                _ => {}
            }
        }
        for &(place, who, ref news) in &self.lives.news {
            let is_static = self.cast.consumers[who as usize].settings.is_static;
            let has_round = || {
                rounds.iter().any(|it| {
                    it.has_epochs && it.started_ms.abs_diff(self.ms(place)) < SKEW_MS as u64
                })
            };
            let (kind, removal) = match news {
                // A static member may only be taking its old place.
                News::Admitted
                    if !is_static || (has_round() && rounds.iter().all(|it| !it.is_brokers)) =>
                {
                    (CauseKind::Joined, None)
                }
                News::Left => (CauseKind::Left, Some(Removal::Closed)),
                News::PollTimeout => (
                    CauseKind::PollTimeout,
                    Some(Removal::PollIntervalExceeded).filter(|_| !is_static),
                ),
                News::Resubscribed(_) => (CauseKind::SubscriptionChanged, None),
                _ => continue,
            };
            self.add(place, kind, Some(who), removal);
        }
        self.found.sort_by_key(|it| it.at_ms);
    }

    fn of_broker(&mut self) {
        let mut own: BTreeMap<ConsumerId, Vec<usize>> = BTreeMap::new();
        (0..).zip(&self.found).for_each(|(place, it)| {
            it.who.iter().for_each(|&who| own.entry(who).or_default().push(place))
        });
        for (place, entry) in self.entries.iter().enumerate().filter(|(_, it)| it.is_brokers()) {
            let Some(who) = entry.who else { continue };
            let (kind, removal) = match entry.said {
                Said::Admitted | Said::Preparing(_, Reason::NewMember) => (CauseKind::Joined, None),
                Said::Preparing(_, Reason::Subscription) => (CauseKind::SubscriptionChanged, None),
                Said::Removed(None | Some(Removal::Closed)) => {
                    (CauseKind::Left, Some(Removal::Closed))
                }
                Said::Removed(why @ Some(Removal::SessionExpired)) => {
                    (CauseKind::SessionExpired, why)
                }
                Said::Removed(why) => (CauseKind::PollTimeout, why),
                _ => continue,
            };
            // The client may have told of the same thing, and some leave long after their poll timeout.
            let known = own.entry(who).or_default();
            let mut earlier =
                known.iter().filter(|&&it| self.found[it].at_ms <= entry.at_ms + SKEW_MS);
            let twin = earlier.clone().rfind(|&&it| {
                self.found[it].kind == kind
                    && self.found[it].at_ms.abs_diff(entry.at_ms) < SKEW_MS as u64
            });
            let timeout = earlier.rfind(|&&it| {
                self.found[it].at_ms <= entry.at_ms || self.found[it].kind != CauseKind::Joined
            });
            let timeout = timeout.filter(|&&it| {
                self.found[it].removal == Some(Removal::PollIntervalExceeded)
                    && entry.said == Said::Removed(None)
            });
            let later = known
                .iter()
                .find(|&&it| kind == CauseKind::SubscriptionChanged && self.found[it].kind == kind);
            match twin.or(timeout).or(later).copied() {
                Some(twin) => {
                    let twin = &mut self.found[twin];
                    twin.lines.push(place);
                    twin.at_ms = twin.at_ms.min(entry.at_ms);
                }
                None => {
                    known.push(self.found.len());
                    self.add(place, kind, Some(who), removal);
                }
            }
        }
    }

    /// Whether the consumer is known to have been put out between two moments.
    fn is_removed(&self, who: ConsumerId, from_ms: Millis, to_ms: Millis) -> bool {
        let later = &self.found[self.found.partition_point(|it| it.at_ms < from_ms)..];
        later
            .iter()
            .take_while(|it| it.at_ms <= to_ms)
            .any(|it| it.who == Some(who) && it.removal.is_some())
    }

    /// Somebody gained what another still held and never left, so that one's session ran out.
    fn of_silences(&mut self, rounds: &[Round]) {
        let mut holders: BTreeMap<&Partition, &Holding> = BTreeMap::new();
        for new in &self.lives.holdings {
            let Some(gained) = new.gained else { continue };
            let Some(old) =
                holders.insert(&new.partition, new).filter(|old| old.process != new.process)
            else {
                continue;
            };
            let (gained_ms, Some(since)) = (self.ms(gained), old.gained) else { continue };
            let is_given_up =
                old.given_up.is_some_and(|it| self.ms(it.0) < gained_ms + SKEW_MS / 4);
            if is_given_up || self.is_removed(old.who, self.ms(since), gained_ms) {
                continue;
            }
            let Some(place) =
                rounds.iter().rposition(|it| it.decided_ms.is_some_and(|it| it <= gained_ms + 100))
            else {
                continue;
            };
            let Some(at_ms) = self.expiry_in(rounds, place, old) else { continue };
            let lines = self.entries[..gained]
                .iter()
                .rposition(|it| it.who == Some(old.who) && it.at_ms < at_ms - SHORTEST_SESSION_MS);
            let lines = lines.into_iter().chain([gained]).collect();
            let (kind, who, removal) =
                (CauseKind::SessionExpired, Some(old.who), Some(Removal::SessionExpired));
            self.insert(Found { at_ms, kind, who, is_inferred: true, lines, removal, topic: None });
        }
    }

    /// When the holder's session can have run out, if it did in this round.
    fn expiry_in(&self, rounds: &[Round], place: usize, old: &Holding) -> Option<Millis> {
        let (round, process) = (&rounds[place], &self.lives.processes[old.process]);
        let settings = &self.cast.consumers[old.who as usize].settings;
        let decided_ms = round.decided_ms?;
        let lines = &self.entries[process.first..=process.last];
        let heard_ms = lines
            .iter()
            .rfind(|it| {
                it.who == Some(old.who)
                    && it.at_ms < decided_ms
                    && !matches!(it.said, Said::PollTimeout(_))
            })?
            .at_ms;
        // The broker would have said so. And a static member's successor is the same member.
        let is_back = round.joins.iter().any(|it| it.who == old.who) && settings.is_static;
        if round.is_brokers || is_back || decided_ms < self.ms(old.gained?) {
            return None;
        }
        let asked_ms = round.joins.iter().filter_map(|it| Some(self.ms(it.asked?))).max();
        let has_waited = asked_ms.is_some_and(|it| it + SKEW_MS / 4 < decided_ms);
        let has_other =
            self.trigger_of(rounds, place).is_some_and(|it| !self.found[it].is_inferred)
                || second_round(round, self.entries).is_some();
        let at_ms = match (has_other, has_waited) {
            (false, _) => round.started_ms,
            (true, true) => decided_ms,
            (true, false) => return None,
        };
        let session_ms = settings.session_ms().map_or(SHORTEST_SESSION_MS, |it| it - SKEW_MS);
        [at_ms, decided_ms].into_iter().find(|&at_ms| at_ms - heard_ms >= session_ms)
    }

    /// A member that finds itself forgotten, and that nothing else accounts for.
    fn of_the_dropped(&mut self) {
        for &(place, who, ref news) in &self.lives.news {
            let has_epochs = self.cast.consumers[who as usize].settings.has_epochs;
            let (kind, is_inferred) = match news {
                News::SessionTimeout => (CauseKind::SessionExpired, false),
                // Under KIP-848 it may as well have been too slow to give partitions up.
                News::Dropped if has_epochs => (CauseKind::Unknown, false),
                News::Dropped => (CauseKind::SessionExpired, true),
                _ => continue,
            };
            let at_ms = self.ms(place);
            let mut before = self
                .found
                .iter_mut()
                .filter(|it| it.at_ms <= at_ms + SKEW_MS && it.who == Some(who));
            match before.rfind(|it| it.kind != CauseKind::Joined || it.at_ms < at_ms) {
                Some(known) if known.removal.is_some() => known.lines.push(place),
                _ => {
                    let removal = Some(Removal::SessionExpired).filter(|_| !has_epochs);
                    self.insert(Found {
                        at_ms,
                        kind,
                        who: Some(who),
                        is_inferred,
                        lines: vec![place],
                        removal,
                        topic: None,
                    });
                }
            }
        }
    }

    fn insert(&mut self, found: Found) {
        self.found.insert(self.found.partition_point(|it| it.at_ms <= found.at_ms), found);
    }

    /// The cause that set a round off, by its place.
    fn trigger_of(&self, rounds: &[Round], place: usize) -> Option<usize> {
        let (round, before) = (&rounds[place], place.checked_sub(1).map(|it| &rounds[it]));
        let slack_ms = if round.prepared.is_some() { SKEW_MS / 4 } else { 0 };
        let reach_ms =
            if round.prepared.is_some() && !round.has_epochs { SKEW_MS } else { HEARD_WITHIN_MS };
        let from_ms = before
            .and_then(|it| it.decided_ms)
            .unwrap_or(Millis::MIN)
            .max(round.started_ms - reach_ms);
        let first = self.found.partition_point(|it| it.at_ms < from_ms);
        let end = self.found.partition_point(|it| it.at_ms <= round.started_ms + slack_ms.max(100));
        let is_taken = |it: &Found| {
            before.is_some_and(|before| {
                it.at_ms == from_ms
                    && (before.has_epochs || it.is_inferred || it.at_ms <= before.started_ms)
            })
        };
        let changes = |it: &Found| {
            !is_taken(it) && (it.kind != CauseKind::PollTimeout || it.removal.is_some())
        };
        let mut causes = (first..end.max(first)).filter(|&it| changes(&self.found[it]));
        let prepared = round.prepared.map(|it| &self.entries[it]);
        match prepared.map(|it| (&it.said, it.who)) {
            Some((Said::Preparing(_, Reason::Removal), _)) => {
                causes.find(|&it| self.found[it].removal.is_some())
            }
            Some((Said::Preparing(..), Some(who))) => causes
                .rfind(|&it| self.found[it].who == Some(who) && self.found[it].removal.is_none()),
            // With no round just before it, an earlier cause may have had a round of its own.
            None if !round.has_epochs && !round.follows(before) && self.differ(causes.clone()) => {
                causes.find(|&it| self.found[it].kind == CauseKind::Unknown)
            }
            // Whatever came earlier may have had a round of its own, which no log shows.
            None if before.is_some_and(|it| round.follows_gap(it))
                || (!round.has_epochs && round.joins.iter().all(|it| it.is_new)) =>
            {
                causes
                    .clone()
                    .find(|&it| self.found[it].at_ms >= round.started_ms)
                    .or(causes.next_back().filter(|_| round.has_epochs))
            }
            _ => causes.next(),
        }
    }

    fn differ(&self, causes: impl Iterator<Item = usize>) -> bool {
        causes.map(|it| self.found[it].kind).collect::<BTreeSet<_>>().len() > 1
    }

    /// For a round that nothing accounts for: new partitions, or else the admission that it is unknown.
    fn explain(&mut self, rounds: &[Round], place: usize) {
        let (round, before) = (&rounds[place], place.checked_sub(1).map(|it| &rounds[it]));
        let until_ms =
            rounds.get(place + 1).map_or(Millis::MAX, |it| it.started_ms + HEARD_WITHIN_MS);
        let could_tell =
            round.has_new_metadata || (round.is_whole() && before.is_some_and(Round::is_whole));
        let mut seen: BTreeSet<&Partition> = BTreeSet::new();
        let mut holdings = self.lives.holdings.iter().take_while(|_| could_tell);
        let added = holdings.find(|it| {
            let (topic, number) = &it.partition;
            let is_in_round =
                it.gained.is_some_and(|it| (round.started_ms..until_ms).contains(&self.ms(it)));
            let highest = seen.range((topic.clone(), 0)..=(topic.clone(), u32::MAX)).next_back();
            let is_added = is_in_round && highest.is_some_and(|it| it.1 < *number);
            seen.extend((!is_in_round).then_some(&it.partition));
            is_added
        });
        let who = round.prepared.and_then(|it| self.entries[it].who);
        let lines = round
            .lines
            .first()
            .copied()
            .into_iter()
            .chain(added.and_then(|it| it.gained))
            .collect();
        let kind = if added.is_some() { CauseKind::PartitionsAdded } else { CauseKind::Unknown };
        let (is_inferred, topic) = (added.is_some(), added.map(|it| it.partition.0.clone()));
        self.insert(Found {
            at_ms: round.started_ms,
            kind,
            who,
            is_inferred,
            lines,
            removal: None,
            topic,
        });
    }
}
