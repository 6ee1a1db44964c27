//! From the logs of real clients and brokers to the trace of what their group went through.
//!
//! `file` streams the lines, and keeps those that `envelope`, `stamp` and `wording` make something
//! of. `clocks` puts them on one clock, and `cast` says whose each is. `lives` follows each
//! consumer, `rounds` the group, and `causes` what changed it. `record` writes the trace, and
//! `replay` a scenario that plays it again.

mod cast;
mod causes;
mod clocks;
mod ending;
mod entry;
mod envelope;
mod file;
mod incident;
mod lives;
mod record;
mod replay;
mod rounds;
mod settings;
mod stamp;
mod wording;

use std::collections::BTreeMap;
use std::io::Read;

use serde::{Deserialize, Serialize};

pub use incident::{Cause, CauseKind, Gap, Incident, Likeness, Line, Replay};
pub use stamp::{Zone, date};

use entry::{Entries, Entry};

/// Unix time, or before the clocks are settled, a stamp's own.
type Millis = i64;

/// Over all files, once they are unpacked.
const MOST_BYTES: u64 = 4_000_000_000;
/// Lines about groups, which are all that is kept in memory.
const MOST_ENTRIES: usize = 200_000;
const DAY_MS: Millis = 86_400_000;
/// How far apart two clocks may be before that matters.
const SKEW_MS: Millis = 2_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub group: Option<String>,
    /// Of the stamps that state none. Without it they are UTC.
    pub zone: Option<Zone>,
    pub clocks: Option<Clocks>,
}

/// What to do about sources whose clocks disagree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clocks {
    Align,
    Keep,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// The file's name, and the system's words for it.
    Unreadable(String, String),
    /// The file's name. It is packed, but not with gzip.
    Packed(String),
    /// A quotation mark in this CSV file is not closed within a megabyte.
    EndlessField(String),
    TooManyBytes,
    TooManyLines,
    /// More consumers or partitions than a scenario may have.
    TooLarge,
    NoActivity,
    /// The source has lines about a group, but no time on them.
    NoStamps(String),
    /// Those with a client's log first.
    WhichGroup(Vec<String>),
    /// The first source's clock is so far ahead of the second's. `lacks_zone` if a zone might be why.
    ClocksDisagree {
        source: String,
        other: String,
        ahead_ms: i64,
        lacks_zone: bool,
    },
    /// Several processes write under this one name.
    Entangled(String),
}

/// Takes files one after another, and holds only their lines about groups.
pub struct Reader {
    options: Options,
    entries: Entries,
}

impl Reader {
    pub fn new(options: Options) -> Self {
        Self { entries: Entries::new(options.group.clone()), options }
    }

    /// `name` may be a path.
    pub fn add(&mut self, name: &str, input: impl Read) -> Result<(), Refusal> {
        self.entries.add_file(name, input)
    }

    pub fn finish(self) -> Result<Incident, Refusal> {
        let Entries { mut all, files, other_groups, mut gaps, .. } = self.entries;
        let group = choose_group(&mut all, self.options.group.as_deref(), other_groups)?;
        let clock = clocks::settle(&mut all, &self.options, &mut gaps)?;
        let cast = cast::Cast::of(&mut all)?;
        let lives = lives::follow(&all, &cast);
        let mut rounds = rounds::find(&all, &lives);
        let causes = causes::find(&all, &cast, &lives, &mut rounds);
        let account = Account { group, files, entries: all, cast, lives, rounds, causes, clock };
        record::incident(&account, gaps)
    }
}

/// All that the logs tell of one group. Lines are cited by their place in `entries`.
struct Account {
    group: String,
    files: Vec<String>,
    /// In order of time.
    entries: Vec<Entry>,
    cast: cast::Cast,
    lives: lives::Lives,
    rounds: Vec<rounds::Round>,
    causes: Vec<causes::Found>,
    clock: clocks::Clock,
}

/// Keeps the entries of one group, and those that name none. `others` were dropped on the way.
fn choose_group(
    entries: &mut Vec<Entry>,
    wanted: Option<&str>,
    others: impl IntoIterator<Item = String>,
) -> Result<String, Refusal> {
    const MOST_LISTED: usize = 200;
    entry::share_out_groups(entries);
    let mut has_client: BTreeMap<String, bool> = others.into_iter().map(|it| (it, false)).collect();
    for entry in entries.iter().filter(|entry| entry.said.is_activity()) {
        let name = entry.group.as_deref().unwrap_or_default();
        *has_client.entry(name.to_owned()).or_default() |= !entry.is_brokers();
    }
    // Without `debug`, librdkafka never names its group. Those lines are taken to be of the one asked for.
    let has_unnamed = has_client.remove("").is_some();
    let mut names: Vec<_> = has_client.keys().cloned().collect();
    names.sort_by_key(|name| !has_client[name]);
    let group = match (wanted, &names[..]) {
        (Some(wanted), _) if has_client.contains_key(wanted) => wanted.to_owned(),
        (_, []) if has_unnamed => wanted.unwrap_or_default().to_owned(),
        (_, []) => return Err(Refusal::NoActivity),
        (None, [only]) => only.clone(),
        _ => return Err(Refusal::WhichGroup(names.into_iter().take(MOST_LISTED).collect())),
    };
    let is_others = |entry: &Entry| match &entry.group {
        Some(own) => **own != group,
        None => entry.said.is_activity() && has_client.get(&group) == Some(&true),
    };
    entries.retain(|entry| !is_others(entry));
    Ok(group)
}
