//! Events as they are written: a time, and one change to the group or its topics.

use super::field::{Entries, Field, Record, mappings, record, words};
use super::yaml::{Node, Value};
use super::{Consumer, Fault, Overrides, Path, Problem, Rate, SECOND, Shape, Time};

record! {
    pub struct Event {
        /// The time since the start of the run.
        "at" at: Time,
        ..change: Change,
    }
}

/// Declares each kind of change with its key.
macro_rules! changes {
    ($($(#[doc = $doc:literal])* $key:literal $variant:ident($type:ty),)*) => {
        #[derive(Debug, Clone, PartialEq)]
        pub enum Change {
            $($(#[doc = $doc])* $variant($type),)*
        }

        impl Change {
            /// The key that it is written with.
            pub fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $key,)*
                }
            }
        }

        impl Record for Change {
            fn keys() -> Vec<&'static str> {
                vec![$($key),*]
            }

            fn read_keys(node: &Node, path: &Path) -> Result<Self, Problem> {
                if Self::keys().iter().filter(|key| node.get_even_null(key).is_some()).count() > 1 {
                    return Err(Fault::SeveralChanges.at(path.clone()));
                }
                $(if let Some(value) = node.get_even_null($key) {
                    return Field::read(value, &path.key($key)).map(Self::$variant);
                })*
                Err(Fault::NeedsOneOf(Self::keys()).at(path.clone()))
            }

            fn write_keys(&self, entries: &mut Entries) {
                let value = match self {
                    $(Self::$variant(value) => value.write(),)*
                };
                entries.push((self.key().to_owned(), bare_if_alone(value).into()));
            }
        }

        #[cfg(not(target_arch = "wasm32"))]
        const _: () = {
            use super::schema::{Definitions, Object, Properties, Schema};

            impl Properties for Change {
                fn describe(object: &mut Object, all: &mut Definitions) {
                    $(object.add($key, concat!($($doc),*), <$type>::schema(all), false);)*
                    object.alternatives = Self::keys();
                }
            }
        };
    };
}

changes! {
    /// New consumers start.
    "add" Add(Vec<Consumer>),
    /// Each finishes its batch, commits and closes.
    "stop" Stop(Names),
    /// Each process dies without a word.
    "kill" Kill(Names),
    /// Consumers that are down start again, as new processes.
    "start" Start(Names),
    /// A topic gains partitions.
    "expand" Expand(Expand),
    /// Consumers change their subscription.
    "subscribe" Subscribe(Subscribe),
    /// Records take longer to handle.
    "slow" Slow(Slow),
    /// The poll thread blocks; heartbeats go on.
    "stall" Stall(Stall),
    /// The whole process stops, as in a long pause for garbage collection.
    "freeze" Freeze(Stall),
    /// The process runs, but reaches no broker.
    "cut" Cut(Stall),
    /// Consumers restart, a batch at a time, perhaps with new settings.
    "deploy" Deploy(Deploy),
    /// Kubernetes replaces the pods, perhaps with new settings.
    "rollout" Rollout(Overrides),
    /// The number of pods is set.
    "scale" Scale(u32),
    /// The producers of a topic change pace.
    "rate" Rate(NewRate),
    /// A group's committed offsets are moved. Refused while it has members.
    "reset_offsets" ResetOffsets(ResetOffsets),
    /// One record is slow or fails, whoever reads it.
    "poison" Poison(BadRecord),
}

record! {
    pub struct Expand {
        /// The topic's name.
        "topic" topic: String,
        /// How many partitions it has afterwards.
        "partitions" partitions: u32,
    }
}

record! {
    pub struct Subscribe {
        /// A consumer's name, or a list of names.
        "consumer" consumers: Names,
        /// The whole new subscription.
        "topics" topics: Vec<String>,
    }
}

record! {
    pub struct Slow {
        /// A consumer's name, or a list of names. Default: everybody, later arrivals too.
        "consumer" consumers: Option<Names>,
        /// The new time to handle one record.
        "processing" processing: Time,
        /// How long it lasts. Default: for good.
        "for" lasting: Option<Time>,
    }
}

record! {
    pub struct Stall {
        /// A consumer's name, or a list of names.
        "consumer" consumers: Names,
        /// How long it lasts.
        "for" lasting: Time,
    }
}

record! {
    #[derive(Default)]
    pub struct Deploy {
        /// A consumer's name, or a list of names in order. Default: all that were not stopped or killed.
        "consumer" consumers: Option<Names>,
        /// How many go down together. Default: 1.
        "batch" batch: Option<u32>,
        /// From a batch going down to its starting again; with surge, the overlap. Default: 20s.
        "downtime" downtime: Option<Time>,
        /// From the end of one batch to the start of the next. Default: 10s.
        "gap" gap: Option<Time>,
        /// How the old processes end: stop (the default), or kill.
        "how" how: Option<How>,
        /// True: replacements start first, under new names, as in a Kubernetes Deployment.
        "surge" surge: Option<bool>,
        ..overrides: Overrides,
    }
}

impl Deploy {
    pub const DEFAULT_BATCH: u32 = 1;
    pub const DEFAULT_DOWNTIME: Time = Time(20 * SECOND);
    pub const DEFAULT_GAP: Time = Time(10 * SECOND);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum How {
    Stop,
    Kill,
}

words!(How { Stop = "stop", Kill = "kill" });

record! {
    pub struct NewRate {
        /// The topic's name.
        "topic" topic: String,
        /// Records a second from now on, for the whole topic.
        "rate" rate: Rate,
    }
}

record! {
    #[derive(Default)]
    pub struct ResetOffsets {
        /// The group.id. Needed only if there are several groups.
        "group" group: Option<String>,
        /// The topic's name. Default: all that the group has read.
        "topic" topic: Option<String>,
        /// Where to put the offsets: earliest or latest.
        "to" to: Option<Edge>,
        /// Or how far to move each offset; negative for back.
        "shift_by" shift_by: Option<i64>,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Earliest,
    Latest,
}

words!(Edge { Earliest = "earliest", Latest = "latest" });

record! {
    #[derive(Default)]
    pub struct BadRecord {
        /// The topic's name.
        "topic" topic: String,
        /// The partition's number. Default: 0.
        "partition" partition: Option<u32>,
        /// The record's offset. Default: that of the next record written.
        "offset" offset: Option<u64>,
        /// How long each attempt at it takes. Default: as long as any other record.
        "processing" processing: Option<Time>,
        /// True: every attempt fails. Default: true, unless processing is given.
        "fails" fails: Option<bool>,
    }
}

mappings!(Event, Expand, Subscribe, Slow, Stall, Deploy, NewRate, ResetOffsets, BadRecord);

/// One consumer's name, or a list of them.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Names(pub Vec<String>);

impl From<&str> for Names {
    fn from(name: &str) -> Self {
        Self(vec![name.to_owned()])
    }
}

impl Field for Names {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        Vec::read(node, path).map(Self)
    }

    fn write(&self) -> Value {
        bare_if_alone(self.0.write())
    }
}

fn bare_if_alone(value: Value) -> Value {
    match value {
        Value::List(mut items) if items.len() == 1 => items.remove(0).value,
        other => other,
    }
}
