//! Puts all sources on one clock, or finds that theirs disagree.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::entry::Entry;
use super::stamp::{ZONE_STEP_MS, Zone, nearest};
use super::wording::{Said, Step};
use super::{Clocks, DAY_MS, Gap, Millis, Options, Refusal, SKEW_MS};

/// A member is named by both sides within one barrier, and hears of an epoch within a hand-over.
const LOOSE_MS: Millis = 6 * 60_000;

/// How times are shown.
#[derive(Debug, Clone, Copy)]
pub struct Clock {
    /// `None` if no stamp states one.
    pub zone: Option<Zone>,
    pub has_date: bool,
}

/// Something that several sources tell of.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    /// Everybody hears of a new generation at once.
    Generation(i32),
    Epoch(i32),
    Member(Rc<str>),
}

/// Gives each entry its Unix time, sorts them, and keeps the last day's.
pub fn settle(
    entries: &mut Vec<Entry>,
    options: &Options,
    gaps: &mut Vec<Gap>,
) -> Result<Clock, Refusal> {
    let stamps = || entries.iter().filter_map(|entry| entry.stamp);
    let clock = Clock {
        zone: options.zone.or_else(|| stamps().find_map(|it| it.zone)),
        has_date: stamps().any(|it| it.has_date),
    };
    let unix_ms = |it: super::stamp::Stamp| {
        it.local_ms - it.zone.or(options.zone).unwrap_or_default().ahead_ms
    };
    let dated_ms = stamps().find(|it| it.has_date).map(unix_ms);
    let near_ms = dated_ms.or_else(|| stamps().next().map(|it| unix_ms(it) + DAY_MS)).unwrap_or(0);
    let mut days: BTreeMap<Rc<str>, Millis> = BTreeMap::new();
    for entry in entries.iter_mut() {
        let Some(stamp) = entry.stamp else { continue };
        entry.at_ms = unix_ms(stamp);
        if !stamp.has_date {
            entry.at_ms +=
                *days.entry(entry.source.clone()).or_insert(nearest(near_ms - entry.at_ms, DAY_MS));
        }
    }
    gaps.extend((!clock.has_date).then_some(Gap::NoDate));
    if options.clocks != Some(Clocks::Keep) {
        align(entries, options.clocks.is_some(), gaps)?;
    }

    entries.sort_by_key(|entry| entry.at_ms);
    let last_ms = entries.iter().rfind(|it| it.said.is_activity()).map_or(0, |it| it.at_ms);
    let is_older = |entry: &Entry| entry.at_ms <= last_ms - DAY_MS + 3_600_000;
    gaps.extend(
        entries.iter().any(|it| is_older(it) && it.said.is_activity()).then_some(Gap::Older),
    );
    entries.retain(|it| match it.said {
        Said::Configured(_) | Said::Version(_) => true,
        _ => !is_older(it) && it.at_ms < last_ms + 60_000,
    });
    Ok(clock)
}

/// Holds each source against those before it, and those with a zone come first.
fn align(entries: &mut [Entry], may_move: bool, gaps: &mut Vec<Gap>) -> Result<(), Refusal> {
    let mut sources: BTreeMap<_, BTreeMap<Landmark, Millis>> = BTreeMap::new();
    for entry in entries.iter() {
        let lacks_zone = entry.stamp.is_none_or(|it| it.zone.is_none());
        let own = sources.entry((lacks_zone, entry.source.clone())).or_default();
        let of_group = match entry.said {
            // A static member can be let back into a generation long after it began.
            Said::Joined { generation: Some(generation), .. } if !entry.is_static => {
                Some(Landmark::Generation(generation))
            }
            Said::Barrier { generation, .. } => Some(Landmark::Generation(generation)),
            Said::Target(epoch, _) | Said::Epoch(Step::Told, Some(epoch)) => {
                Some(Landmark::Epoch(epoch))
            }
            _ => None,
        };
        let is_arrival =
            matches!(entry.said, Said::Admitted | Said::NewMember | Said::JoinedAfter(..));
        for landmark in of_group
            .into_iter()
            .chain(entry.member.clone().filter(|_| is_arrival).map(Landmark::Member))
        {
            own.entry(landmark).or_insert(entry.at_ms);
        }
    }

    let zoned: Vec<_> = sources.keys().filter(|it| !it.0).map(|it| it.1.clone()).collect();
    let mut known: BTreeMap<Landmark, (Millis, Rc<str>)> = BTreeMap::new();
    let mut shifts = BTreeMap::new();
    for ((lacks_zone, source), own) in sources {
        let leads = |is_exact: bool| {
            let shared =
                own.iter().filter(|it| matches!(it.0, Landmark::Generation(_)) == is_exact);
            let mut leads: Vec<_> = shared
                .filter_map(|(it, at_ms)| known.get(it).map(|it| (at_ms - it.0, it.1.clone())))
                .collect();
            leads.sort_by_key(|lead| lead.0.abs());
            leads
        };
        let (exact, loose) = (leads(true), leads(false));
        // A busy member writes its line late, so one small lead proves nothing, and the least counts.
        // A clock's lead is the same each time.
        let is_steady =
            matches!(&exact[..], [one, next, ..] if one.0.abs_diff(next.0) < SKEW_MS as u64 / 4);
        let lead = match (exact.first(), loose.first()) {
            (Some(least), _) if is_steady || least.0.abs() > LOOSE_MS => {
                Some(least).filter(|it| it.0.abs() > SKEW_MS)
            }
            (Some(_), _) => None,
            (None, least) => least.filter(|it| {
                it.0.abs() > LOOSE_MS && it.0.abs_diff(nearest(it.0, ZONE_STEP_MS)) < 20_000
            }),
        };
        let mut ahead_ms = 0;
        if let Some((lead_ms, other)) = lead {
            let zones_ms = nearest(*lead_ms, ZONE_STEP_MS);
            let is_zone =
                zones_ms != 0 && (exact.is_empty() || lead_ms.abs_diff(zones_ms) < SKEW_MS as u64);
            ahead_ms = if is_zone { zones_ms } else { *lead_ms };
            // One zone is given to all sources that lack one, so it cannot set two of those apart.
            let lacks_zone = lacks_zone && is_zone && zoned.contains(other);
            let (source, other) = (source.to_string(), other.to_string());
            if !may_move {
                return Err(Refusal::ClocksDisagree { source, other, ahead_ms, lacks_zone });
            }
            gaps.push(Gap::Moved(source, ahead_ms));
        }
        for (landmark, at_ms) in own {
            known.entry(landmark).or_insert((at_ms - ahead_ms, source.clone()));
        }
        shifts.insert(source, ahead_ms);
    }
    entries.iter_mut().for_each(|entry| entry.at_ms -= shifts[&entry.source]);
    Ok(())
}
