//! Kafka's settings: which the model uses, what values they take, and which must stay private.

mod table;

pub use table::*;

use super::problem::{choose, nearest};
use super::units::{flag, whole_number};
use super::{Assignor, ClientKind, Fault, MILLISECOND, Release, Remark, Shape, Time};

/// A setting that the model uses.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: &'static str,
    pub scope: Scope,
    pub kind: Kind,
    /// In the newest release; empty if unset.
    default: &'static str,
    /// The newest release with another default, and that default.
    earlier: Option<(Release, &'static str)>,
    /// The oldest release that has it.
    pub since: Release,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Consumer,
    Broker,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A number of milliseconds, or a duration with a unit.
    Millis {
        least: u64,
        most: u64,
    },
    Count {
        least: u64,
        most: u64,
    },
    Flag,
    Choice(&'static [&'static str]),
    /// Short names or Java class names, separated by commas.
    Assignors,
    Name,
}

/// A timer, and another setting that rules out its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clash {
    pub setting: &'static Setting,
    pub value_ms: u64,
    pub bound: &'static Setting,
    pub bound_ms: u64,
}

impl Setting {
    /// Kafka's default, as it would be written in a scenario; empty if there is none.
    pub fn default_in(&self, release: Release) -> &'static str {
        self.earlier.filter(|&(until, _)| release <= until).map_or(self.default, |(_, old)| old)
    }

    pub fn check(&self, text: &str) -> Result<(), Fault> {
        match self.kind {
            Kind::Assignors => assignors(text).map(drop),
            Kind::Name if self == GROUP_INSTANCE_ID && !is_a_name(text) => {
                Err(Fault::Expected(Shape::InstanceId))
            }
            _ if self == AUTO_OFFSET_RESET && reset_duration_us(text).is_some() => Ok(()),
            Kind::Name => super::resolve::check_name(super::undamaged(text)?),
            _ => self.number(text).map(drop),
        }
    }

    /// Whether a client with that protocol has the setting, or a broker applies it to that client.
    pub fn applies(&self, is_classic: bool) -> bool {
        if is_classic {
            self != REMOTE_ASSIGNOR && !self.name.starts_with("group.consumer.")
        } else {
            let is_classic_bound = self.scope == Scope::Broker && self.since == Release::V2_8;
            !CLASSIC_ONLY.contains(&self) && !is_classic_bound
        }
    }

    /// Kafka takes neither units nor short names.
    pub fn for_java(&self, text: &str) -> String {
        match (self.kind, self.number(text), assignors(text)) {
            (Kind::Assignors, _, Ok(list)) => {
                list.iter().map(|it| it.java_class()).collect::<Vec<_>>().join(",")
            }
            (Kind::Flag, Ok(flag), _) => (flag == 1).to_string(),
            (Kind::Choice(choices), Ok(index), _) => choices[index as usize].to_owned(),
            (_, Ok(number), _) => number.to_string(),
            _ => text.to_owned(),
        }
    }

    /// Milliseconds, a count, 1 for true, or the position of a choice.
    pub fn number(&self, text: &str) -> Result<u64, Fault> {
        let within = |number: u128, least, most| {
            let number = u64::try_from(number).ok().filter(|it| (least..=most).contains(it));
            number.ok_or(Fault::OutOfRange { least, most })
        };
        match self.kind {
            Kind::Millis { least, most } => {
                let millis = whole_number(text).or_else(|_| match text.parse()? {
                    Time(u64::MAX) => Ok(u128::MAX),
                    Time(us) if us % MILLISECOND == 0 => Ok((us / MILLISECOND).into()),
                    Time(_) => Err(Fault::Expected(Shape::WholeNumber)),
                });
                within(millis?, least, most)
            }
            Kind::Count { least, most } => within(whole_number(text)?, least, most),
            Kind::Flag => flag(text).map(u64::from),
            Kind::Choice(choices) => choose(text, choices).map(|index| index as u64),
            Kind::Assignors | Kind::Name => Err(Fault::Expected(Shape::Text)),
        }
    }
}

/// How far back an `auto.offset.reset` of `by_duration:P1DT2H` reaches.
pub fn reset_duration_us(text: &str) -> Option<super::Micros> {
    iso_duration_us(text.trim().strip_prefix("by_duration:")?)
}

pub(crate) fn iso_duration_us(text: &str) -> Option<super::Micros> {
    let text = text.to_ascii_lowercase();
    let period = text.strip_prefix('p')?;
    let (days, clock) = period.split_once('t').unwrap_or((period, ""));
    let is_iso = (days.is_empty() || days.ends_with('d')) && !clock.contains(['d', 'u', ' ']);
    let has_unit = period.ends_with(['d', 'h', 'm', 's']);
    let Time(back_us) = format!("{days}{clock}").parse().ok().filter(|_| is_iso && has_unit)?;
    Some(back_us.min(super::Micros::MAX / 2))
}

/// The setting of that name that the model uses.
pub fn find(name: &str) -> Option<&'static Setting> {
    MODELLED.iter().copied().find(|setting| setting.name == name)
}

/// Whether Kafka has a consumer or broker setting of that name.
pub fn is_known(name: &str) -> bool {
    is_shareable(name) || is_private(name)
}

/// Whether the setting is known not to hold a secret or an address.
pub fn is_shareable(name: &str) -> bool {
    [Scope::Consumer, Scope::Broker].into_iter().any(|scope| names(scope).any(|it| it == name))
}

/// Kafka's rule for topics and instance ids, which the names of its settings follow too.
pub fn is_a_name(text: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter))
}

fn is_private(name: &str) -> bool {
    is_a_name(name)
        && private_names()
            .any(|pattern| name == pattern || (pattern.ends_with('.') && name.starts_with(pattern)))
}

/// A name that ends with a dot stands for every name that starts so.
pub fn private_names() -> impl Iterator<Item = &'static str> {
    PRIVATE.split_ascii_whitespace()
}

/// Every setting that may be shared, modelled or not.
pub fn names(scope: Scope) -> impl Iterator<Item = &'static str> {
    let unused = match scope {
        Scope::Consumer => UNUSED_BY_CONSUMER,
        Scope::Broker => UNUSED_BY_BROKER,
    };
    let modelled = MODELLED.iter().filter(move |setting| setting.scope == scope);
    modelled.map(|setting| setting.name).chain(unused.split_ascii_whitespace())
}

/// Checks one entry of a section, and says if it will have no effect.
pub(super) fn check(scope: Scope, name: &str, text: &str) -> Result<Option<Remark>, Fault> {
    if let Some(setting) = find(name).filter(|setting| setting.scope == scope) {
        setting.check(text).map(|()| None)
    } else if names(scope).any(|known| known == name) {
        Ok(Some(Remark::NoEffect))
    } else if is_private(name) {
        Ok(Some(Remark::Private))
    } else {
        Err(misplaced(name).unwrap_or_else(|| {
            let mut known = names(scope).chain(private_names());
            Fault::UnknownKey { nearest: nearest(name, &mut known) }
        }))
    }
}

/// The fault to report for a Kafka setting found outside its section.
pub(super) fn misplaced(name: &str) -> Option<Fault> {
    [(Scope::Consumer, "config"), (Scope::Broker, "broker")]
        .into_iter()
        .find(|&(scope, _)| names(scope).any(|known| known.eq_ignore_ascii_case(name)))
        .map(|(_, belongs_in)| Fault::Misplaced { belongs_in })
}

const ASSIGNOR_WORDS: [&str; 4] = ["range", "roundrobin", "sticky", "cooperative-sticky"];
const ASSIGNOR_PACKAGE: &str = "org.apache.kafka.clients.consumer.";

impl Assignor {
    pub const ALL: [Self; 4] =
        [Self::Range, Self::RoundRobin, Self::Sticky, Self::CooperativeSticky];

    /// The short name that a scenario file uses.
    pub fn word(self) -> &'static str {
        ASSIGNOR_WORDS[self as usize]
    }

    /// The name that the Java client needs.
    pub fn java_class(self) -> String {
        ClientKind::Java.assignor_name(self).unwrap_or_default().to_owned()
    }
}

/// A value of `partition.assignment.strategy`, in order of preference and without repeats.
pub fn assignors(text: &str) -> Result<Vec<Assignor>, Fault> {
    let mut found = Vec::new();
    for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let part = part.to_ascii_lowercase();
        let word = part.strip_prefix(ASSIGNOR_PACKAGE).unwrap_or(&part);
        let word = word.strip_suffix("assignor").unwrap_or(word);
        let letters = word.replace(['-', '_'], "");
        let known = ASSIGNOR_WORDS.iter().position(|short| short.replace('-', "") == letters);
        let index = known.map_or_else(|| choose(word, &ASSIGNOR_WORDS), Ok)?;
        if !found.contains(&Assignor::ALL[index]) {
            found.push(Assignor::ALL[index]);
        }
    }
    if found.is_empty() { Err(Fault::NoneListed) } else { Ok(found) }
}

/// The broker's default `group.min.session.timeout.ms`.
pub const SHORTEST_SESSION_US: super::Micros = 6 * super::SECOND;
