//! What is wrong with a scenario, or worth knowing about it, as data. `text` has the sentences.

use std::fmt;

use super::limits::Limit;
use super::settings::Clash;
use super::{ClientKind, Decimal, Micros, Release};

/// A reason to refuse a scenario or a link.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub path: Path,
    /// Where in the text, if the scenario came from text.
    pub position: Option<Position>,
    /// Set when the field is shared, and only this variant cannot use it.
    pub variant: Option<Box<str>>,
    pub fault: Box<Fault>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    /// Not YAML. The parser's own words, which never quote the text.
    Syntax(String),
    Slip(Slip),
    /// As in `50,000`.
    CommaInNumber,
    /// A form asks for the unit that a file may leave out.
    NoUnit(Decimal),
    Empty,
    SeveralDocuments,
    NewerVersion,
    UnknownKey {
        nearest: Option<&'static str>,
    },
    /// A known setting in the wrong section.
    Misplaced {
        belongs_in: &'static str,
    },
    RepeatedKey,
    Missing,
    Expected(Shape),
    NotOneOf {
        choices: Vec<&'static str>,
        nearest: Option<&'static str>,
    },
    OutOfRange {
        least: u64,
        most: u64,
    },
    NotPositive,
    /// It was saved in another encoding than UTF-8.
    Damaged,
    SumOutOfRange {
        most: u64,
    },
    NotOneForEach {
        listed: u64,
        partitions: u64,
    },
    NoneListed,
    PastLimit(Limit),
    NeedsOneOf(Vec<&'static str>),
    /// It cannot stand beside this other key.
    Contradicts(&'static str),
    SeveralChanges,
    RepeatedName(String),
    UnknownTopic {
        name: String,
        nearest: Option<String>,
    },
    UnknownConsumer {
        name: String,
        nearest: Option<String>,
    },
    UnknownGroup {
        name: String,
        nearest: Option<String>,
    },
    /// A dotted path names an item that its list lacks.
    UnknownItem {
        name: String,
        nearest: Option<String>,
    },
    NotANumber,
    EmptyRange,
    NotYetAdded {
        name: String,
        added_us: Micros,
    },
    Shrinks {
        topic: String,
        partitions: u32,
    },
    HeartbeatNotBelowSession(Clash),
    OutsideBound(Clash),
    /// The client refuses it under this `group.protocol`.
    OtherProtocol {
        setting: &'static str,
        protocol: &'static str,
    },
    /// Only a variant with pods has this event.
    NeedsPods,
    /// Kubernetes does that to pods itself, or by a `rollout`.
    NotForPods,
    /// A rollout could neither add a pod nor take one away.
    NoRoomToRoll,
    AboveMax(u32),
    NotInRelease(Release),
    /// An assignor, a protocol or another choice, with those that the client does have.
    NotInClient {
        client: ClientKind,
        lacked: String,
        choices: Vec<&'static str>,
    },
    EagerWithCooperative(ClientKind),
    PollIntervalBelowSession(ClientKind, Clash),
    NotALink,
    DamagedLink,
    NewerLink,
}

/// One wrong or missing character in the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// A bracket or a quote.
    Unclosed(char),
    Unopened(char),
    FullWidth {
        found: char,
        meant: char,
    },
    Tab,
    /// After a key's colon.
    NoSpace,
    NoColon,
}

/// What a field should have held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Mapping,
    Text,
    WholeNumber,
    SignedNumber,
    Decimal,
    InstanceId,
    Flag,
    Duration,
    Rate,
    Share,
}

impl Fault {
    pub fn at(self, path: Path) -> Problem {
        Problem { path, position: None, variant: None, fault: Box::new(self) }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        fault.at(Path::default())
    }
}

/// Past this many, more notes would only bury the first ones.
pub const MOST_NOTES: usize = 100;

/// Something accepted that may not do what its author expects.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub path: Path,
    pub position: Option<Position>,
    pub remark: Remark,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remark {
    /// A bound on a figure of pods, in a variant that has none.
    NoPods,
    NoEffect,
    /// No effect, and left out of links.
    Private,
    AlreadyRunning(String),
    AlreadyStopping(String),
    AlreadyDown(String),
    AlreadyThatLarge(String),
    /// Only other variants have the consumer that the event names.
    NotInVariant {
        name: String,
        variant: String,
    },
    /// A duration without a unit, read as milliseconds.
    NoUnit(Decimal),
    /// `add: 5` adds one consumer.
    NumberAsName(String),
    AfterTheEnd,
    NobodyToDeploy,
    NoSuchPod(String),
    NoSurge,
    DeployOutlastsRun {
        last_us: Micros,
    },
    /// Inherited by consumers whose `group.protocol` does not have it.
    Dropped {
        protocol: &'static str,
    },
    /// A setting, or a key that stands for one, which the client does not have.
    NotInClient(ClientKind),
    ClientNotModelled(ClientKind),
    /// `per_batch`, where other threads take the records one by one.
    NoBatches,
    /// KIP-848 in a release where it is not yet for production.
    Preview,
    OutsideBound(Clash),
}

/// Both count from 1; the column counts characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// The way to a field, shown as `compare[1].config.max.poll.records`. Empty for the whole file.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Path(pub(super) Vec<Segment>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Segment {
    Key(String),
    Index(usize),
}

impl Path {
    pub fn of(key: &str) -> Self {
        Self::default().key(key)
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Segment::Key(key.to_owned()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Segment::Index(index))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The keys on the way, without the places in lists.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Key(key) => Some(key.as_str()),
            Segment::Index(_) => None,
        })
    }

    pub(super) fn is_under(&self, top: &str) -> bool {
        matches!(self.0.first(), Some(Segment::Key(key)) if key == top)
    }

    fn then(&self, segment: Segment) -> Self {
        let mut path = self.clone();
        path.0.push(segment);
        path
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, segment) in self.0.iter().enumerate() {
            match segment {
                Segment::Index(index) => write!(out, "[{index}]")?,
                Segment::Key(key) => {
                    // A pasted `name=value` line parses as one key, and the value may be a secret.
                    let name = key.split(['=', ':']).next().unwrap_or_default();
                    write!(out, "{}{name:.80}", if depth == 0 { "" } else { "." })?;
                }
            }
        }
        Ok(())
    }
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub(super) fn nearest<'a>(
    word: &str,
    candidates: &mut dyn Iterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    if word.len() > LONGEST_COMPARED {
        return None;
    }

    let letters = |text: &str| text.replace(['.', '_', '-', ' '], "").to_ascii_lowercase();
    let wanted = letters(word);
    let allowed = (wanted.len() / 3).max(1);
    candidates
        .filter_map(|candidate| {
            let known = letters(candidate);
            let distance = strsim::osa_distance(&wanted, &known);
            let shares_a_start = wanted.len().min(known.len()) >= 4
                && (known.starts_with(&wanted) || wanted.starts_with(&known));
            (distance <= allowed || shares_a_start).then_some((distance, candidate))
        })
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// The position of `word` among `choices`, in any letter case and with `-` for `_`.
pub(super) fn choose(word: &str, choices: &[&'static str]) -> Result<usize, Fault> {
    let plain = |text: &str| text.trim().replace('-', "_").to_ascii_lowercase();
    let wanted = plain(word);
    choices.iter().position(|choice| plain(choice) == wanted).ok_or_else(|| {
        let nearest = nearest(word, &mut choices.iter().copied());
        Fault::NotOneOf { choices: choices.to_vec(), nearest }
    })
}
