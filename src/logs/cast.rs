//! Who is in the story: a consumer for each client that logs, and for each member that only the
//! broker tells of.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::entry::Entry;
use super::settings::Settings;
use super::wording::{Said, Speaker};
use super::{Refusal, SKEW_MS};
use crate::scenario::{ClientKind, ConsumerId};

/// A scenario may have no more names.
const MOST_CONSUMERS: usize = 20_000;

#[derive(Default)]
pub struct Cast {
    pub consumers: Vec<Consumer>,
    members: HashMap<Rc<str>, ConsumerId>,
}

pub struct Consumer {
    /// Its source, and its client id if it has one.
    pub name: String,
    source: Rc<str>,
    client: Option<Rc<str>>,
    /// False if only the broker tells of it.
    pub has_log: bool,
    pub settings: Settings,
}

impl Cast {
    /// Sets `who` in each entry that is about somebody. KafkaJS's lines become those of other clients.
    pub fn of(entries: &mut Vec<Entry>) -> Result<Self, Refusal> {
        let spring_sources = drop_springs_echoes(entries);
        let mut cast = Self::default();
        cast.name_clients(entries)?;
        *entries = std::mem::take(entries).into_iter().flat_map(spelt_out).collect();
        entries.sort_by_key(|entry| entry.at_ms);
        cast.name_members(entries);
        if cast.consumers.len() > MOST_CONSUMERS {
            return Err(Refusal::TooLarge);
        }
        cast.gather_settings(entries, &spring_sources);
        Ok(cast)
    }

    fn add(&mut self, entry: &Entry, client: Option<&str>, has_log: bool) -> ConsumerId {
        let kind = if let Speaker::Client(kind) = entry.speaker { kind } else { ClientKind::Java };
        self.consumers.push(Consumer {
            name: client.map_or(entry.source.to_string(), |it| format!("{}/{it}", entry.source)),
            source: entry.source.clone(),
            client: entry.client.clone(),
            has_log,
            settings: Settings { client: kind, ..Settings::default() },
        });
        self.consumers.len() as ConsumerId - 1
    }

    fn name_clients(&mut self, entries: &mut [Entry]) -> Result<(), Refusal> {
        let key = |entry: &Entry| (entry.source.clone(), entry.client.clone());
        let mut ids = HashMap::new();
        for entry in entries.iter().filter(|it| !it.is_brokers() && it.said.is_activity()) {
            ids.entry(key(entry)).or_insert_with(|| self.add(entry, entry.client.as_deref(), true));
        }
        let mut last_joins: HashMap<ConsumerId, &Entry> = HashMap::new();
        for entry in entries.iter_mut().filter(|it| !it.is_brokers()) {
            let is_own = entry.speaker != Speaker::Unprefixed || entry.client.is_some();
            entry.who = ids.get(&key(entry)).copied().filter(|_| is_own);
            let Some(who) = entry.who else { continue };
            self.members.extend(entry.member.clone().zip(entry.who));
            // One consumer cannot be two members of one round.
            if matches!(entry.said, Said::Joined { .. } | Said::JoinedAfter(..))
                && let Some(last) = last_joins.insert(who, entry)
                && is_twin(last, last_joins[&who])
            {
                return Err(Refusal::Entangled(self.consumers[who as usize].name.clone()));
            }
        }
        Ok(())
    }

    fn name_members(&mut self, entries: &mut [Entry]) {
        let has_ids: HashSet<_> = entries
            .iter()
            .filter(|it| matches!(it.said, Said::Joined { .. }) && it.member.is_some())
            .filter_map(|it| it.who)
            .collect();
        // KafkaJS gives its new id only once it has joined, and its log may end before that.
        let asks = |it: &&Entry| match it.said {
            Said::Joining => it.who.is_some_and(|who| !has_ids.contains(&who)),
            _ => it.said == Said::Dropped && it.speaker == Speaker::Client(ClientKind::KafkaJs),
        };
        let unsigned: Vec<_> =
            entries.iter().filter(asks).filter_map(|it| Some((it.at_ms, it.who?))).collect();
        for entry in entries.iter_mut().filter(|it| it.is_brokers()) {
            let Some(member) = entry.member.clone() else { continue };
            if let Said::Replaces(old) = &entry.said
                && let Some(&who) = self.members.get(old.as_str())
            {
                self.members.entry(member.clone()).or_insert(who);
            }
            if !self.members.contains_key(&member) {
                // An old client logs no member id. It is the one of that client id that asked just then.
                let near =
                    &unsigned[unsigned.partition_point(|it| it.0 < entry.at_ms - SKEW_MS / 4)..];
                let near =
                    near.iter().take_while(|it| it.0 <= entry.at_ms + SKEW_MS / 4).map(|it| it.1);
                let askers: HashSet<_> = near.filter(|who| self.could_be(*who, &member)).collect();
                let is_arrival = matches!(entry.said, Said::Admitted | Said::Preparing(..));
                let who = match askers.iter().next().filter(|_| is_arrival) {
                    Some(&only) if askers.len() == 1 => only,
                    // Each of them tells of its own join.
                    Some(_) => continue,
                    None => self.add(entry, Some(shortened(&member)), false),
                };
                self.members.insert(member.clone(), who);
            }
            entry.who = Some(self.members[&member]);
        }
    }

    fn could_be(&self, who: ConsumerId, member: &str) -> bool {
        let client = self.consumers[who as usize].client.as_deref();
        client.is_none_or(|client| {
            member.strip_prefix(client).is_some_and(|rest| rest.starts_with('-'))
        })
    }

    /// A consumer whose own settings are not there gets those of the last consumer in its process.
    fn gather_settings(&mut self, entries: &[Entry], spring_sources: &HashSet<Rc<str>>) {
        let mut of_source = HashMap::new();
        for entry in entries {
            if let (Said::Configured(dumped), Some(_)) = (&entry.said, &entry.group) {
                of_source.insert(&entry.source, dumped);
            }
            let Some(own) = entry.who.map(|who| &mut self.consumers[who as usize].settings) else {
                continue;
            };
            own.is_static |= entry.is_static;
            match &entry.said {
                Said::Configured(dumped) if own.dumped.is_empty() => own.dumped.clone_from(dumped),
                Said::Joined { assignor, .. } if own.assignor.is_empty() => {
                    own.assignor.clone_from(assignor)
                }
                Said::Epoch(..) => own.has_epochs = true,
                &Said::PollTimeout(Some(limit_ms)) if (1..super::DAY_MS).contains(&limit_ms) => {
                    own.poll_limit_ms = Some(limit_ms)
                }
                _ => {}
            }
        }
        for Consumer { source, settings, .. } in self.consumers.iter_mut().filter(|it| it.has_log) {
            if settings.dumped.is_empty() {
                settings.dumped = of_source.get(&*source).copied().cloned().unwrap_or_default();
            }
            if spring_sources.contains(source) {
                settings.client = ClientKind::Spring;
            }
        }
    }
}

fn is_twin(one: &Entry, next: &Entry) -> bool {
    let are_two = one.member != next.member || one.member.is_none();
    match (&one.said, &next.said) {
        (Said::Joined { generation, .. }, Said::Joined { generation: later, .. }) => {
            are_two && generation == later && !one.is_static && next.at_ms - one.at_ms < SKEW_MS
        }
        _ => are_two && next.at_ms - one.at_ms < SKEW_MS / 4,
    }
}

/// Spring repeats what the client under it says, without saying which. Returns the sources that run it.
fn drop_springs_echoes(entries: &mut Vec<Entry>) -> HashSet<Rc<str>> {
    let sources = |kind, tells: fn(&Said) -> bool| -> HashSet<_> {
        let own =
            entries.iter().filter(|it| it.speaker == Speaker::Client(kind) && tells(&it.said));
        own.map(|entry| entry.source.clone()).collect()
    };
    let spring = sources(ClientKind::Spring, |_| true);
    let java = sources(ClientKind::Java, |it| {
        matches!(it, Said::Joining | Said::Gained(_) | Said::GaveUp(..) | Said::Epoch(..))
    });
    entries.retain(|it| {
        it.speaker != Speaker::Client(ClientKind::Spring) || !java.contains(&it.source)
    });
    spring
}

/// One entry for each thing that a line says.
fn spelt_out(entry: Entry) -> Vec<Entry> {
    let also = |said, before_ms| Entry { said, at_ms: entry.at_ms - before_ms, ..entry.clone() };
    match entry.said.clone() {
        Said::JoinedAfter(took_ms, is_leader, partitions) => vec![
            also(Said::Joining, took_ms),
            also(
                Said::Joined { generation: None, assignor: "roundrobin".to_owned(), is_leader },
                0,
            ),
            also(Said::Holds(partitions), 0),
        ],
        Said::Missed(members) => {
            let removal = |id: String| Entry {
                member: Some(id.into()),
                ..also(Said::Removed(Some(crate::trace::Removal::RebalanceTimeout)), 0)
            };
            members.into_iter().map(removal).collect()
        }
        _ => vec![entry],
    }
}

/// A classic member id is a client id and a UUID, of which the first part is enough.
fn shortened(member: &str) -> &str {
    let end = member.len().checked_sub(28).filter(|&end| end > 8 && member.as_bytes()[end] == b'-');
    &member[..end.unwrap_or(member.len())]
}
