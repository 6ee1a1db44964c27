//! What an entry means: by its framework's rules, or else by how its key ends and what comes before.

use super::expression::unit_ms;
use super::frameworks::{COMMON, Framework, Route, Rule};
use super::key::{Key, is_among, is_variable};
use super::profiles::Standing;
use super::readers::{Entry, Style};
use super::spring::{self, Binding};
use crate::scenario::settings::{self, Scope, Setting};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Sense {
    Setting(&'static Setting),
    /// The argument at this place in a call is the setting.
    Argument(usize, &'static Setting),
    /// A flag that stands for one of two values: the first if it is on.
    Switch(&'static Setting, &'static str, &'static str),
    /// A sink connector's group is called after it.
    ConnectorName,
    Topics,
    /// The topics are a regular expression.
    Pattern,
    /// Consumers in each process.
    Concurrency,
    Members,
    AckMode,
    /// The listener is given whole batches.
    Batches,
    CommitStrategy,
    /// Off if the application stores each offset itself.
    StoresOffsets,
    /// These say whether a channel or a binding is there, and reads from Kafka.
    Channel,
    Connector,
    Binder,
    Enabled,
    /// A setting that affects timing and that the model lacks, with the value that does nothing.
    Timing(&'static str, u32),
    Unused(&'static str),
    Misplaced(&'static Setting),
    Foreign(&'static Setting),
    /// A `concurrency` that the framework does not read.
    StrayConcurrency,
}

impl Sense {
    pub fn setting(self) -> Option<&'static Setting> {
        match self {
            Self::Setting(it) | Self::Argument(_, it) | Self::Switch(it, ..) => Some(it),
            Self::ConnectorName => Some(settings::GROUP_ID),
            _ => None,
        }
    }
}

pub(super) struct Claim<'a> {
    pub entry: &'a Entry,
    pub standing: Standing,
    pub sense: Sense,
    pub rank: u8,
    /// The channel or binding that it is for, as written.
    pub owner: Option<&'a str>,
    /// The words of its key that may tell one consumer from another.
    pub path: Vec<String>,
    /// The end of its key, which spells the setting's name.
    pub written: &'a str,
    pub unit_ms: Option<f64>,
    /// How Spring takes its value, if it does.
    pub binding: Option<Binding>,
    /// No framework's rule vouches for it.
    pub is_guessed: bool,
}

/// Other names for things, beside Kafka's own. A unit may follow any of them.
const ALIASES: &[(&str, Sense)] = {
    use Sense::*;
    use settings::{
        AUTO_OFFSET_RESET, ENABLE_AUTO_COMMIT, GROUP_ID, MAX_PARTITION_FETCH_BYTES, STRATEGY,
    };
    &[
        ("consumer.group", Setting(GROUP_ID)),
        ("consumer.group.name", Setting(GROUP_ID)),
        ("kafka.group", Setting(GROUP_ID)),
        ("kafka.group.name", Setting(GROUP_ID)),
        ("partition.assignors", Setting(STRATEGY)),
        ("partition.assigners", Setting(STRATEGY)),
        ("assignment.strategy", Setting(STRATEGY)),
        ("rebalance.strategy", Setting(STRATEGY)),
        ("group.strategies", Setting(STRATEGY)),
        ("balancers", Setting(STRATEGY)),
        ("auto.commit", Setting(ENABLE_AUTO_COMMIT)),
        ("auto.commit.enable", Setting(ENABLE_AUTO_COMMIT)),
        ("auto.commit.enabled", Setting(ENABLE_AUTO_COMMIT)),
        ("offset.reset", Setting(AUTO_OFFSET_RESET)),
        ("from.offset", Setting(AUTO_OFFSET_RESET)),
        ("queued.max.messages.kbytes", Unused("queued.max.messages.kbytes")),
        ("queued.min.messages", Unused("queued.min.messages")),
        ("fetch.message.max.bytes", Setting(MAX_PARTITION_FETCH_BYTES)),
        ("max.bytes.per.partition", Setting(MAX_PARTITION_FETCH_BYTES)),
        ("fetch.min.bytes", Timing("fetch.min.bytes", 1)),
        ("fetch.min.size", Timing("fetch.min.bytes", 1)),
        ("fetch.max.wait", Timing("fetch.max.wait.ms", 500)),
        ("fetch.wait.max", Timing("fetch.max.wait.ms", 500)),
        ("idle.between.polls", Timing("idle-between-polls", 0)),
        ("concurrency", Concurrency),
        ("consumer.threads", Concurrency),
        ("consumers.count", Concurrency),
        ("topic", Topics),
        ("topics", Topics),
        ("topic.name", Topics),
    ]
};

/// Before a setting's name, these show that it is for another of Kafka's clients.
const OTHER_ROLES: &str = "producer outgoing admin zookeeper zk broker controller share writer";
/// And these that it is another library's, unless `kafka` comes after them.
const OTHER_LIBRARIES: &str = "redis rocketmq rocket rabbit rabbitmq amqp sqs sns kinesis pulsar nats \
    mqtt jms activemq http grpc websocket ws servlet cookie auth oauth oauth2 oidc keycloak db \
    database datasource eureka nacos curator etcd consul cassandra mongo mongodb ldap ssh";
/// These say nothing of which consumer a key is for.
const NEUTRAL: &str = "kafka consumer config configs configuration conf cfg properties props \
    settings options env put set with property self this spec data";
const SIDE_TOPICS: &str = "dead dlq dlt retry template out output create internal error target \
    produce publish send sink dest destination reply response result record message msg new";

struct Ending {
    /// The word that the name starts at.
    from: usize,
    sense: Sense,
    unit_ms: Option<f64>,
}

/// The longest name that the key ends with.
fn ending(key: &Key<'_>) -> Option<Ending> {
    let last = key.len().checked_sub(1)?;
    let unit = unit_ms(key.word(last));
    (0..key.len()).find_map(|from| {
        let stem = |it: &&'static Setting| (it.name.trim_end_matches(".ms"), Sense::Setting(it));
        let mut names = settings::MODELLED.iter().map(stem).chain(ALIASES.iter().copied());
        names.find_map(|(name, sense)| match key.after(from, name)? {
            end if end == key.len() => Some(Ending { from, sense, unit_ms: None }),
            end => (end == last && unit.is_some()).then_some(Ending { from, sense, unit_ms: unit }),
        })
    })
}

impl<'a> Claim<'a> {
    pub fn of(entry: &'a Entry, standing: Standing, framework: &Framework) -> Option<Self> {
        // The profile is no part of a key's name.
        let profiled = entry.key.strip_prefix('%').and_then(|key| key.split_once('.'));
        let key = Key::of(profiled.map_or(&entry.key, |(_, key)| key));
        let ending = ending(&key);
        let claim = Self {
            entry,
            standing,
            sense: Sense::Channel,
            rank: 0,
            owner: None,
            path: Vec::new(),
            written: ending.as_ref().map_or("", |it| key.written(it.from..key.len())),
            unit_ms: ending.as_ref().and_then(|it| it.unit_ms).or(framework.unit_ms),
            binding: None,
            is_guessed: false,
        };
        let rules = framework.rules.iter().copied().flatten().chain(COMMON);
        let mut rules = rules.filter(|_| entry.style != Style::Dumped);
        let fitting = rules.find_map(|rule| {
            Some((rule, key.find(rule.0, &|rest| fits(rule, &key, rest, ending.as_ref()))?))
        });
        let claim = match fitting {
            _ if entry.style == Style::Injected => return None,
            Some((&Rule(_, route, rank), found)) => {
                let owner = found.name.map(|words| key.written(words));
                Self { rank, owner, ..claim }.routed(route, &key, found.rest, ending)
            }
            None => claim.guessed(&key, ending, framework),
        };
        // A call without arguments only asks.
        let asks = entry.style == Style::Call && entry.value.is_empty();
        claim.filter(|claim| !asks || matches!(claim.sense, Sense::Switch(..)))
    }

    fn routed(
        self,
        route: Route,
        key: &Key<'a>,
        rest: usize,
        ending: Option<Ending>,
    ) -> Option<Self> {
        let (written, whole) = (key.written(rest..key.len()), &self.entry.key);
        let named = ending.as_ref().map(|it| it.sense);
        let (sense, binding) = match route {
            Route::Is(sense) => (sense, None),
            Route::Bound(name, sense) if spring::binds(whole, written, name) => {
                (sense, Some(Binding::Converted))
            }
            Route::Bound(_, sense) => (Sense::Misplaced(sense.setting()?), None),
            Route::Loose => (named?, None),
            Route::Exact => match named?.setting() {
                Some(it) if !spring::passes_on(self.entry, written, it) => {
                    (Sense::Misplaced(it), None)
                }
                _ => (named?, Some(Binding::Raw)),
            },
            Route::Dropped => match named {
                Some(Sense::Setting(setting)) => (Sense::Misplaced(setting), None),
                Some(Sense::Concurrency) => (Sense::StrayConcurrency, None),
                _ => (Sense::Unused(unused(key, true)?), None),
            },
            Route::Others => (Sense::Foreign(named?.setting()?), None),
        };
        let unit_ms = if binding.is_some() { Some(1.0) } else { self.unit_ms };
        Some(Self { sense, binding, unit_ms, ..self })
    }

    fn guessed(self, key: &Key<'a>, ending: Option<Ending>, framework: &Framework) -> Option<Self> {
        let entry = self.entry;
        let before = || key.words(0..ending.as_ref().map_or(key.len(), |it| it.from));
        let all = || key.words(0..key.len());
        let is_ours = all().any(|word| is_among(word, "kafka consumer consumers binder"));
        let Some(Ending { sense, from, .. }) = ending else {
            return Some(Self { sense: Sense::Unused(unused(key, is_ours)?), ..self });
        };
        let nearest = all().rfind(|&word| word == "kafka" || is_among(word, OTHER_LIBRARIES));
        let is_for_others = before().any(|word| is_among(word, OTHER_ROLES))
            || nearest.is_some_and(|word| word != "kafka");
        let is_sure = match sense {
            _ if entry.style == Style::Dumped => sense != Sense::Topics,
            _ if before().next_back().is_some_and(|word| is_among(word, "get is default")) => false,
            Sense::Setting(setting) if setting.scope == Scope::Broker => true,
            _ if is_for_others || (framework.is_closed && !entry.is_code()) => false,
            Sense::Topics => {
                (is_ours || (from == 0 && entry.at.blocks.len() <= 1))
                    && entry.style != Style::Call
                    && !before().any(|it| is_among(it, SIDE_TOPICS))
            }
            Sense::Concurrency => is_ours,
            // Plenty of other things have a group id, a client id or a session timeout.
            Sense::Setting(setting) if setting == settings::CLIENT_ID => {
                is_ours || self.written == setting.name
            }
            Sense::Setting(setting) => {
                let is_telling =
                    ["poll", "auto.offset", "assign"].iter().any(|it| setting.name.contains(it));
                is_ours
                    || from == 0
                    || entry.is_code()
                    || is_telling
                    || self.written == setting.name
            }
            _ => true,
        };
        let sense = match sense {
            _ if is_sure => sense,
            Sense::Setting(it) if framework.is_closed && is_ours && !is_for_others => {
                Sense::Misplaced(it)
            }
            _ => Sense::Foreign(sense.setting().filter(|&it| it != settings::CLIENT_ID)?),
        };
        let rank = match entry.is_code() {
            true => 7,
            false if is_variable(&entry.key) => 3,
            false => 1 + u8::from(before().any(|word| word == "consumer")),
        };
        let path = before().filter(|word| !is_among(word, NEUTRAL)).map(str::to_owned).collect();
        Some(Self { sense, rank, path, is_guessed: true, ..self })
    }
}

fn fits(&Rule(_, route, _): &Rule, key: &Key<'_>, rest: usize, ending: Option<&Ending>) -> bool {
    match route {
        Route::Is(_) => rest == key.len(),
        Route::Bound(name, _) => key.spells(rest, name),
        Route::Exact | Route::Loose => ending.is_some_and(|it| {
            it.from == rest && matches!(it.sense, Sense::Setting(_) | Sense::Timing(..))
        }),
        Route::Dropped | Route::Others => true,
    }
}

/// Only a name from Kafka's own list is ever reported, never the user's key.
fn unused(key: &Key<'_>, is_ours: bool) -> Option<&'static str> {
    (0..if is_ours { key.len() } else { 1 }).find_map(|from| {
        let mut known = settings::names(Scope::Consumer).chain(settings::private_names());
        known.find(|name| {
            key.after(from, name).is_some_and(|end| (end == key.len()) != name.ends_with('.'))
        })
    })
}
