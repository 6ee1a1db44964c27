//! A paste may describe several consumers. This finds them, asks which group is meant, and drops what
//! is said of the others.

use std::collections::BTreeMap;

use super::claims::{Claim, Sense};
use super::key::{is_variable, squashed};
use super::readers::Style;
use super::stated::Reading;
use super::values::{flag, looks_like_a_name};
use super::{Answers, Ask, Question, Refusal};
use crate::scenario::settings::GROUP_ID;

const MOST_CONSUMERS: usize = 200;

/// Where in the paste a claim stands, as far as that tells consumers apart.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Site<'a> {
    /// A channel or a binding, by its squashed name.
    Owner(String),
    /// A dump, by its document.
    Dump(u32),
    /// The blocks that it is in, and the words before its name.
    Nested(&'a [u32], &'a [String]),
}

impl<'a> Site<'a> {
    const TOP: Self = Self::Nested(&[], &[]);

    pub fn of(claim: &'a Claim<'_>) -> Self {
        match claim.owner {
            Some(owner) => Self::Owner(squashed(owner)),
            None if claim.entry.style == Style::Dumped => Self::Dump(claim.entry.at.document),
            None => Self::Nested(&claim.entry.at.blocks, &claim.path),
        }
    }

    fn closeness(&self, other: &Self) -> (usize, usize) {
        fn shared<T: PartialEq>(one: &[T], other: &[T]) -> usize {
            one.iter().zip(other).take_while(|(a, b)| a == b).count()
        }
        match (self, other) {
            (Self::Nested(blocks, path), Self::Nested(their_blocks, their_path)) => {
                (shared(blocks, their_blocks), shared(path, their_path))
            }
            _ if self == other => (usize::MAX, 0),
            _ => (0, 0),
        }
    }
}

/// A channel, a binding or a listener: a consumer that a framework makes for itself.
pub(super) fn is_made_by_framework(claim: &Claim<'_>) -> bool {
    claim.owner.is_some() || (claim.entry.key.contains("KafkaListener.") && !claim.is_guessed)
}

/// The claims about one group.
pub(super) fn of_one_group<'c, 'a>(
    claims: &'c [Claim<'a>],
    reading: &Reading<'a>,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> Result<Vec<&'c Claim<'a>>, Refusal> {
    let mut sites: BTreeMap<Site<'_>, Vec<&Claim<'_>>> = BTreeMap::new();
    claims.iter().for_each(|claim| sites.entry(Site::of(claim)).or_default().push(claim));
    sites.retain(|site, claims| !matches!(site, Site::Owner(_)) || reads_kafka(claims, reading));

    let group = |claims: &[&Claim<'a>]| {
        let naming = claims.iter().copied().filter(|it| it.sense.setting() == Some(GROUP_ID));
        reading.strongest(naming).map(|claim| reading.name(claim))
    };
    let inherited = sites.get(&Site::TOP).and_then(|claims| group(claims)).flatten();
    let is_made = |claims: &[&Claim<'_>]| claims.iter().any(|it| is_made_by_framework(it));
    let has_made = sites.values().any(|claims| is_made(claims));
    let is_set_inside = sites.iter().any(|(site, claims)| {
        matches!(site, Site::Nested([_, ..], []))
            && claims
                .iter()
                .any(|it| it.sense.setting() == Some(GROUP_ID) && is_variable(&it.entry.key))
    });
    let mut named: Vec<(&Site<'_>, String)> = Vec::new();
    for (site, claims) in &sites {
        let owner = claims[0].owner.filter(|name| looks_like_a_name(name)).map(str::to_owned);
        let name = match group(claims) {
            own if is_made(claims) => {
                // A listener whose group is a variable may be in any group.
                let line = own.is_some().then(|| format!("line-{}", claims[0].entry.at.place.line));
                own.unwrap_or(inherited.clone()).or(owner).or(line)
            }
            _ if matches!(site, Site::Nested(..)) && has_made => None,
            _ if *site == Site::TOP && is_set_inside => None,
            own => own.flatten(),
        };
        named.extend(name.filter(|_| named.len() < MOST_CONSUMERS).map(|name| (site, name)));
    }
    let mut choices: Vec<&str> = named.iter().map(|(_, name)| name.as_str()).collect();
    choices.sort_unstable();
    choices.dedup();
    let chosen = match choices[..] {
        [] | [_] => choices.first().copied(),
        _ => Some(choices[answers.choose(Ask::Group, &choices, None, questions)?]),
    };

    let closest = |site: &Site<'_>, is_chosen: bool| {
        let theirs = named.iter().filter(|(_, name)| (Some(&**name) == chosen) == is_chosen);
        theirs.map(|(other, _)| site.closeness(other)).max()
    };
    // A Streams application also logs consumers that are in no group.
    let is_kept = |site: &Site<'_>| match site {
        Site::Dump(_) if named.iter().any(|(other, _)| matches!(other, Site::Dump(_))) => {
            named.iter().any(|(other, name)| *other == site && Some(&**name) == chosen)
        }
        _ => closest(site, true) >= closest(site, false),
    };
    let kept = sites.iter().filter(|(site, _)| is_kept(site));
    let mut kept: Vec<_> = kept.flat_map(|(_, claims)| claims.iter().copied()).collect();
    kept.sort_by_key(|claim| claim.entry.id);
    Ok(kept)
}

/// Whether a channel or a binding is switched on, reads, and does so from Kafka.
fn reads_kafka<'a>(claims: &[&Claim<'a>], reading: &Reading<'a>) -> bool {
    let of = |sense| reading.strongest(claims.iter().copied().filter(|it| it.sense == sense));
    let text = |sense| Some(reading.variables.text(of(sense)?.entry)?.to_ascii_lowercase());
    let is_off = of(Sense::Enabled).and_then(|it| flag(&reading.value(it)?)) == Some(false);
    let is_for_others = text(Sense::Connector).is_some_and(|name| !name.contains("kafka"))
        || text(Sense::Binder)
            .is_some_and(|name| ["rabbit", "rocket", "pulsar"].iter().any(|it| name.contains(it)));
    let name = claims[0].owner.unwrap_or_default().to_ascii_lowercase();
    let is_input = claims[0].entry.key.to_ascii_lowercase().contains("incoming")
        || ["-in-", "_in_", "input"].iter().any(|it| name.contains(it))
        || claims.iter().any(|it| !matches!(it.sense, Sense::Topics | Sense::Binder));
    let is_output = ["-out-", "_out_", "output"].iter().any(|it| name.contains(it));
    is_input && !is_output && !is_off && !is_for_others
}
