//! The lines that are kept, file by file: in the order in which they were written, each with a source
//! and a stamp, and those that belong together made one.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::Read;
use std::rc::Rc;

use super::envelope::Wrapped;
use super::file::{self, Tally};
use super::stamp::Stamp;
use super::wording::{self, Reading, Said, Speaker};
use super::{DAY_MS, Gap, MOST_ENTRIES, Millis, Refusal};
use crate::scenario::{ClientKind, ConsumerId};

/// Of a line that may be cited.
const MOST_TEXT_BYTES: usize = 500;
/// Routine lines of one kind are kept no closer than this, or a debug log would fill the memory.
const ROUTINE_EVERY_MS: Millis = 60_000;
/// Threads write a little out of order. A longer step back is the start of another process's log.
const STEP_BACK_MS: Millis = 5_000;

#[derive(Debug, Clone)]
pub struct Entry {
    pub at_ms: Millis,
    pub stamp: Option<Stamp>,
    /// The pod, the service or the file.
    pub source: Rc<str>,
    pub speaker: Speaker,
    pub client: Option<Rc<str>>,
    pub group: Option<Rc<str>>,
    pub member: Option<Rc<str>>,
    pub is_static: bool,
    pub said: Said,
    /// Whom it is about, once the cast is known.
    pub who: Option<ConsumerId>,
    pub file: u32,
    pub number: u64,
    pub text: Box<str>,
}

impl Entry {
    pub fn is_brokers(&self) -> bool {
        self.speaker == Speaker::Broker
    }
}

#[derive(Default)]
pub struct Entries {
    pub all: Vec<Entry>,
    pub files: Vec<String>,
    /// Lines of any other group are not kept.
    group: Option<String>,
    pub other_groups: BTreeSet<String>,
    pub gaps: Vec<Gap>,
    names: HashSet<Rc<str>>,
    tally: Tally,
    /// Counts a line with many partitions as several.
    weight: usize,
    /// When each source wrote, so that two of one name at one time are told apart.
    stretches: BTreeMap<Rc<str>, Vec<(Millis, Millis)>>,
    seen: HashSet<(Rc<str>, Millis, Box<str>)>,
}

/// `logs/app.log.2.gz` is `app`, as are the other files of its rotation.
fn source_of(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let ends = [".log", ".txt", ".out", ".json", ".ndjson", ".csv", ".gz"].map(|it| name.find(it));
    &name[..ends.into_iter().flatten().filter(|&end| end > 0).min().unwrap_or(name.len())]
}

impl Entries {
    pub fn new(group: Option<String>) -> Self {
        Self { group, ..Self::default() }
    }

    pub fn add_file(&mut self, name: &str, input: impl Read) -> Result<(), Refusal> {
        let mut kept = Kept { source: self.name(source_of(name)), ..Kept::default() };
        let mut tally = std::mem::take(&mut self.tally);
        file::read(name, input, &mut tally, |number, line| {
            self.add_record(&mut kept, number, line)
        })?;
        self.gaps.retain(|gap| !matches!(gap, Gap::OverlongLines(_)));
        self.gaps
            .extend((tally.overlong_lines > 0).then_some(Gap::OverlongLines(tally.overlong_lines)));
        self.tally = tally;
        self.files.push(name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned());

        let mut sources: BTreeMap<Rc<str>, Vec<Entry>> = BTreeMap::new();
        kept.entries
            .into_iter()
            .for_each(|it| sources.entry(it.source.clone()).or_default().push(it));
        for (source, mut entries) in sources {
            put_oldest_first(&mut entries);
            fill_in_stamps(&mut entries).ok_or_else(|| Refusal::NoStamps(source.to_string()))?;
            let entries = joined_up(entries);
            for stretch in entries.chunk_by(|one, next| next.at_ms + STEP_BACK_MS >= one.at_ms) {
                self.add_stretch(&source, stretch);
            }
        }
        Ok(())
    }

    fn name(&mut self, text: &str) -> Rc<str> {
        let text = super::envelope::head(text);
        self.names.get(text).cloned().unwrap_or_else(|| {
            let name = Rc::<str>::from(text);
            self.names.insert(name.clone());
            name
        })
    }

    fn add_record(&mut self, kept: &mut Kept, number: u64, line: Wrapped) -> Result<(), Refusal> {
        let Wrapped { source, mut stamp, text } = line.opened();
        // Syslog writes a line break and a tab like this.
        for line in text.lines().flat_map(|it| it.split("#012#011")) {
            let Some(reading) = wording::read(line) else { continue };
            stamp = Stamp::within(Stamp::find(&line[..reading.from]), stamp);
            if let Said::FileBegins(path) = &reading.said {
                kept.source = self.name(source_of(path));
                continue;
            }
            if let (Some(wanted), Some(group)) = (&self.group, &reading.group)
                && wanted != group
                && (reading.speaker == Speaker::Broker
                    || reading.speaker == Speaker::Client(ClientKind::Java))
            {
                if self.other_groups.len() < 1_000 && reading.said.is_activity() {
                    self.other_groups.insert(group.clone());
                }
                continue;
            }
            let source = source.as_deref().map_or(kept.source.clone(), |it| self.name(it));
            let entry = self.entry(reading, source, stamp, number, line);
            let weight = 1 + entry.said.partitions().len() / 8;
            self.weight += if kept.add(entry) { weight } else { 0 };
            if self.weight > MOST_ENTRIES || self.names.len() > 2 * MOST_ENTRIES {
                return Err(Refusal::TooManyLines);
            }
        }
        Ok(())
    }

    fn entry(
        &mut self,
        reading: Reading,
        source: Rc<str>,
        stamp: Option<Stamp>,
        number: u64,
        line: &str,
    ) -> Entry {
        let Reading { speaker, said, client, group, member, is_static, .. } = reading;
        let [client, group, member] = [client, group, member].map(|it| it.map(|it| self.name(&it)));
        let (line, file) = (line.trim(), self.files.len() as u32);
        let text = match line.floor_char_boundary(MOST_TEXT_BYTES) {
            end if end < line.len() => format!("{}…", &line[..end]).into(),
            _ => line.into(),
        };
        let at_ms = stamp.map_or(0, |it| it.local_ms);
        Entry {
            at_ms,
            stamp,
            source,
            speaker,
            client,
            group,
            member,
            is_static,
            said,
            who: None,
            file,
            number,
            text,
        }
    }

    /// Lines that are already there are dropped. If the rest overlaps in time with what a source of
    /// this name wrote, it is another process's.
    fn add_stretch(&mut self, name: &Rc<str>, stretch: &[Entry]) {
        let key = |it: &Entry| (name.clone(), it.at_ms, it.text.clone());
        let new: Vec<_> = stretch.iter().filter(|it| !self.seen.contains(&key(it))).collect();
        let (Some(first), Some(last)) = (new.first(), new.last()) else { return };
        let (from_ms, to_ms) = (first.at_ms, last.at_ms);
        let mut source = name.clone();
        for count in 2.. {
            let mut known = self.stretches.get(&source).into_iter().flatten();
            if first.is_brokers()
                || !known.any(|&(from, to)| from.max(from_ms) + 100 < to.min(to_ms))
            {
                break;
            }
            source = self.name(&format!("{name}#{count}"));
        }
        self.stretches.entry(source.clone()).or_default().push((from_ms, to_ms));
        self.seen.extend(new.iter().map(|it| key(it)));
        self.all.extend(new.into_iter().map(|it| Entry { source: source.clone(), ..it.clone() }));
    }
}

/// A source, a client and a kind of line.
type Routine = (Rc<str>, Option<Rc<str>>, String);

/// What one file has given so far.
#[derive(Default)]
struct Kept {
    entries: Vec<Entry>,
    source: Rc<str>,
    /// The places of the last two routine lines of each kind.
    routine: HashMap<Routine, (Millis, usize)>,
}

impl Kept {
    /// False if it only takes the place of a routine line just before it.
    fn add(&mut self, entry: Entry) -> bool {
        let kind = match &entry.said {
            Said::Alive | Said::Epoch(wording::Step::Steady, _) | Said::Offset(..) => {
                match &entry.said {
                    Said::Offset(partition, _) => format!("{partition:?}"),
                    said => format!("{said:?}"),
                }
            }
            _ => String::new(),
        };
        if !kind.is_empty() && entry.speaker == Speaker::Client(ClientKind::Librdkafka) {
            let key = (entry.source.clone(), entry.client.clone(), kind);
            match self.routine.get_mut(&key) {
                // The first of a kind stays, since it may be the news of an epoch.
                Some((since_ms, place))
                    if entry.at_ms.abs_diff(*since_ms) < ROUTINE_EVERY_MS as u64 =>
                {
                    if let Some(last) = self.entries.get_mut(*place) {
                        *last = entry;
                        return false;
                    }
                    *place = self.entries.len();
                }
                _ => _ = self.routine.insert(key, (entry.at_ms, usize::MAX)),
            }
        }
        self.entries.push(entry);
        true
    }
}

/// Exports often have the newest first. The lines of one record keep their order.
fn put_oldest_first(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| entry.number);
    let times: Vec<_> = entries.iter().filter_map(|it| Some(it.stamp?.local_ms)).collect();
    if times.windows(2).map(|pair| (pair[1] - pair[0]).signum()).sum::<Millis>() < 0 {
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.number));
    }
}

/// A line without a stamp continues the one before. `None` if no line has one, and some line matters.
fn fill_in_stamps(entries: &mut Vec<Entry>) -> Option<()> {
    // The first line may have lost its stamp where the file was cut.
    entries.retain(|it| it.stamp.is_some() || it.number > 1);
    let Some(mut last) = entries.iter().find_map(|entry| entry.stamp) else {
        return std::mem::take(entries).iter().all(|it| !it.said.is_activity()).then_some(());
    };
    for entry in entries {
        let mut stamp = entry.stamp.unwrap_or(last);
        if !stamp.has_date {
            // Midnight has passed if the time of day falls by more than half a day.
            stamp.local_ms += super::stamp::nearest(last.local_ms - stamp.local_ms, DAY_MS);
            stamp.has_date = last.has_date;
        }
        (entry.stamp, entry.at_ms, last) = (Some(stamp), stamp.local_ms, stamp);
    }
    Some(())
}

/// Gives each line that continues another to that one.
fn joined_up(entries: Vec<Entry>) -> Vec<Entry> {
    let (mut joined, mut dump): (Vec<Entry>, _) = (Vec::new(), None);
    for entry in entries {
        match entry.said {
            Said::Heading(is_consumer) => {
                dump = is_consumer.then_some(joined.len());
                joined.extend(dump.map(|_| Entry { said: Said::Configured(Vec::new()), ..entry }));
            }
            Said::Setting(name, value) => {
                let Some(heading) = dump.map(|place| &mut joined[place]) else { continue };
                let Said::Configured(settings) = &mut heading.said else { continue };
                match name {
                    _ if settings.iter().any(|it| it.0 == name) => continue,
                    "group.id" => heading.group = Some(value.as_str().into()),
                    "client.id" => heading.client = Some(value.as_str().into()),
                    _ => {}
                }
                settings.push((name, value));
            }
            Said::Reconciling(_) => {
                joined
                    .last_mut()
                    .filter(|it| it.said == Said::Reconciles)
                    .into_iter()
                    .for_each(|it| it.said = entry.said.clone());
            }
            _ => joined.push(entry),
        }
    }
    joined
}

/// Many lines name their client and not its group, which other lines of that client do.
pub fn share_out_groups(entries: &mut [Entry]) {
    let mut groups: HashMap<_, BTreeSet<_>> = HashMap::new();
    let key = |entry: &Entry| (entry.source.clone(), entry.client.clone());
    for entry in entries.iter().filter(|it| !it.is_brokers()) {
        groups.entry(key(entry)).or_default().extend(entry.group.clone());
    }
    for entry in entries.iter_mut().filter(|it| it.group.is_none()) {
        let known = groups.get(&key(entry)).filter(|groups| groups.len() == 1);
        entry.group = known.and_then(|groups| groups.first().cloned());
    }
}
