//! What a line says. `table` has the wordings, and this file finds them in a line.

mod table;

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex_lite::Regex;
use serde_json::Value;

use super::envelope::pattern;
use super::{Millis, settings};
use crate::scenario::ClientKind;
use crate::trace::{CallbackKind, ErrorCode, Removal};
use table::WORDINGS;

/// A topic, and a number.
pub type Partition = (String, u32);

#[derive(Debug, Clone, PartialEq)]
pub enum Said {
    /// `==> name <==`, from `head` or `tail`.
    FileBegins(String),
    /// A Java client is about to list its settings. True for a consumer.
    Heading(bool),
    Setting(&'static str, String),
    /// A heading with its settings, put together.
    Configured(Vec<(&'static str, String)>),
    /// The first figure of the Java client's release.
    Version(u32),
    Offset(Partition, u64),

    Started,
    Subscribed(Vec<String>),
    /// It was told of a rebalance.
    Heard,
    /// It wants a rebalance itself.
    Rejoins(Reason),
    Joining,
    /// It had no member id, and was given one.
    NewMember,
    Joined {
        generation: Option<i32>,
        assignor: String,
        is_leader: bool,
    },
    Synced,
    /// The leader's whole assignment: how many members, and all their partitions.
    Dealt(u32, Vec<Partition>),
    Gained(Vec<Partition>),
    GaveUp(CallbackKind, Vec<Partition>),
    /// From now on it holds these and no others.
    Holds(Vec<Partition>),
    /// KafkaJS tells of a round in one line: how long it took, whether it led, and what it holds.
    JoinedAfter(Millis, bool, Vec<Partition>),
    Revoking(Vec<Partition>),
    /// KIP-848: the next line lists the assignment that it is taking up.
    Reconciles,
    Reconciling(Vec<Partition>),
    /// KIP-848: a step of the member, and its epoch where the line has one.
    Epoch(Step, Option<i32>),
    /// With the limit, where the line has it.
    PollTimeout(Option<Millis>),
    SessionTimeout,
    /// The coordinator no longer knows it.
    Dropped,
    CommitRefused,
    /// It is still running.
    Alive,
    Closing,
    Leaves,
    Closed,
    Fatal(ErrorCode),

    /// The coordinator's, from here on. This one has the old generation.
    Preparing(i32, Reason),
    Barrier {
        generation: i32,
        members: u32,
    },
    Stable(i32),
    Admitted,
    /// `None` for a leave whose reason is not given.
    Removed(Option<Removal>),
    /// These members missed the barrier.
    Missed(Vec<String>),
    /// A static member takes the place of this one.
    Replaces(String),
    /// The group epoch, and a hash of the topics' partitions if the line has one.
    Bumped(i32, String),
    Target(i32, String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    NewMember,
    Removal,
    /// With the topic that grew, where the line shows it.
    Metadata(Option<String>),
    Subscription,
    Revoked,
    Unstated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Joins,
    /// It has been sent a new assignment.
    Told,
    Acknowledges,
    Steady,
}

impl Said {
    /// Whether it shows that a group is there, as settings alone do not.
    pub fn is_activity(&self) -> bool {
        use Said::*;
        !matches!(
            self,
            FileBegins(_)
                | Heading(_)
                | Setting(..)
                | Configured(_)
                | Version(_)
                | Offset(..)
                | Started
                | Subscribed(_)
                | Reconciling(_)
                | Alive
                | Closing
                | Closed
        )
    }

    pub fn partitions(&self) -> &[Partition] {
        use Said::*;
        match self {
            Dealt(_, list)
            | Gained(list)
            | GaveUp(_, list)
            | Holds(list)
            | JoinedAfter(.., list)
            | Revoking(list)
            | Reconciling(list) => list,
            Offset(partition, _) => std::slice::from_ref(partition),
            _ => &[],
        }
    }
}

/// Who words it so, which decides how the line names its client and its group.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Client(ClientKind),
    /// A Java client, in a line that lacks its usual prefix.
    Unprefixed,
    Broker,
}

/// One line, understood.
pub struct Reading {
    pub speaker: Speaker,
    pub said: Said,
    pub client: Option<String>,
    pub group: Option<String>,
    pub member: Option<String>,
    pub is_static: bool,
    /// Where the message begins, so that no time inside it is taken for the line's stamp.
    pub from: usize,
}

/// What stands in the holes of a wording, by their names.
pub struct Fields<'a> {
    holes: Vec<(&'static str, &'a str)>,
    /// The JSON beside a message of KafkaJS.
    facts: Value,
}

impl<'a> Fields<'a> {
    fn text(&self, name: &str) -> &'a str {
        self.holes.iter().find(|hole| hole.0 == name).map_or("", |hole| hole.1)
    }

    /// Up to the first space, without the punctuation that follows it.
    fn word(&self, name: &str) -> Option<String> {
        let word = self.text(name).split_whitespace().next()?;
        Some(word.trim_end_matches(['.', ',', ';', ')']).to_owned()).filter(|it| it.len() < 400)
    }

    fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.word(name)?.parse().ok()
    }

    /// `orders-0, orders-1`, bare or in brackets.
    fn list(&self) -> Vec<Partition> {
        let list = self.text("list").split(']').next().unwrap_or_default();
        list.split([' ', ',', '['])
            .filter(|it| !it.is_empty() && *it != ":")
            .map_while(partition)
            .collect()
    }

    /// `{TopicPartition(topic='orders', partition=0), …}`.
    fn python_list(&self) -> Vec<Partition> {
        static ITEM: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"topic=u?'([^']+)', partition=(\d+)"));
        ITEM.captures_iter(self.text("list")).filter_map(|it| numbered(&it[1], &it[2])).collect()
    }
}

/// Some releases put the topic's id and a colon first.
fn partition(text: &str) -> Option<Partition> {
    let (topic, number) = text.rsplit(':').next()?.rsplit_once('-')?;
    numbered(topic, number)
}

fn numbered(topic: &str, number: &str) -> Option<Partition> {
    settings::is_name(topic).then_some(())?;
    Some((topic.to_owned(), number.parse().ok()?))
}

/// The words of a wording between its holes, and the names of the holes, in turn.
fn pieces(wording: &'static str) -> impl Iterator<Item = &'static str> {
    wording.split(['‹', '›'])
}

/// Finds a stretch of each wording that no JSON or CSV encoder would alter, and the settings' names.
static CLUES: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let clue = |wording| {
        let plain = pieces(wording)
            .step_by(2)
            .flat_map(|it| it.split(['"', '\'', '<', '>', '=', '/', '`']));
        plain.max_by_key(|it| it.len()).unwrap_or_default().to_owned()
    };
    let clues =
        WORDINGS.iter().map(|it| clue(it.1)).chain(settings::DUMPED.map(|name| format!("{name} ")));
    let builder = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::DFA))
        .build(clues.chain(["==> ".to_owned()]));
    builder.expect("a few short clues")
});

/// Quick, and false for nearly every line that says nothing.
pub fn may_matter(line: &[u8]) -> bool {
    CLUES.is_match(line)
}

pub fn read(text: &str) -> Option<Reading> {
    let mut places: Vec<_> =
        CLUES.find_overlapping_iter(text).take(64).map(|it| it.pattern().as_usize()).collect();
    places.sort_unstable();
    places.dedup();
    let bare = |said| {
        let speaker = Speaker::Unprefixed;
        Reading {
            speaker,
            said,
            client: None,
            group: None,
            member: None,
            is_static: false,
            from: 0,
        }
    };
    places.into_iter().find_map(|place| match WORDINGS.get(place) {
        Some(&(speaker, wording, say)) => read_as(text, speaker, wording, say),
        None => match settings::DUMPED.get(place - WORDINGS.len()) {
            Some(name) => {
                let (before, value) = text.split_once(&format!("{name} ="))?;
                let is_whole = before.is_empty() || before.ends_with(char::is_whitespace);
                is_whole.then(|| {
                    bare(Said::Setting(name, super::envelope::head(value.trim()).to_owned()))
                })
            }
            None => Some(bare(Said::FileBegins(
                text.strip_prefix("==> ")?.strip_suffix(" <==")?.to_owned(),
            ))),
        },
    })
}

fn read_as(
    text: &str,
    speaker: Speaker,
    wording: &'static str,
    say: table::Say,
) -> Option<Reading> {
    let (from, holes) = fill(wording, text)?;
    let mut fields = Fields { holes, facts: Value::Null };
    let before = &text[..from];
    let (mut client, mut group, mut member) =
        (fields.word("client"), fields.word("group"), fields.word("member"));
    let mut is_static = false;
    match speaker {
        Speaker::Client(ClientKind::Java) => {
            let (ids, rest) = before.rsplit_once("[Consumer ")?.1.split_once("groupId=")?;
            client = Some(ids.split_once("clientId=")?.1.trim_end_matches([',', ' ']).to_owned());
            (group, is_static) =
                (Some(rest.split_once(']')?.0.to_owned()), ids.starts_with("instanceId="));
        }
        Speaker::Client(ClientKind::Spring) => {
            group = Some(before.rsplit(' ').next().filter(|it| !it.is_empty())?.to_owned());
            let thread = before.split(['[', ']']).rfind(|it| it.contains("-C-"));
            client = thread.map(|it| it.trim().to_owned());
        }
        Speaker::Client(ClientKind::Librdkafka) => {
            let ids = before.split_once("[thrd:")?.0;
            client = ids
                .split(['|', ' ', '[', ']'])
                .find(|it| it.contains("#consumer-"))
                .map(str::to_owned);
        }
        Speaker::Client(ClientKind::KafkaJs) => {
            let json = &text[from + text[from..].find('{')?..];
            fields.facts = serde_json::Deserializer::from_str(json).into_iter().next()?.ok()?;
            [group, member] =
                ["groupId", "memberId"].map(|key| fields.facts[key].as_str().map(str::to_owned));
        }
        // It shares some words with the Java client.
        Speaker::Client(_) if before.contains("clientId=") => return None,
        _ => {}
    }
    // KafkaJS has its stamp among its facts.
    let from = if fields.facts.is_null() { from } else { text.len() };
    let member = member.filter(|it| !it.is_empty());
    Some(Reading { speaker, said: say(&fields)?, client, group, member, is_static, from })
}

/// Where the wording begins in `text`, and what stands in its holes.
fn fill<'a>(wording: &'static str, text: &'a str) -> Option<(usize, Vec<(&'static str, &'a str)>)> {
    let mut pieces = pieces(wording);
    let first = pieces.next()?;
    let from = text.find(first)?;
    let (mut rest, mut holes) = (&text[from + first.len()..], Vec::new());
    while let Some((name, words)) = pieces.next().zip(pieces.next()) {
        let (hole, after) = if words.is_empty() { (rest, "") } else { rest.split_once(words)? };
        holes.push((name, hole));
        rest = after;
    }
    Some((from, holes))
}
