//! Events as they are written: a time, and one change to the group or its topics.

use super::field::{Entries, Field, Record, mappings, record};
use super::yaml::{Node, Value};
use super::{Consumer, Fault, Path, Problem, Time};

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
                if Self::keys().iter().filter(|key| node.get(key).is_some()).count() > 1 {
                    return Err(Fault::SeveralChanges.at(path.clone()));
                }
                $(if let Some(value) = node.get($key) {
                    return Field::read(value, &path.key($key)).map(Self::$variant);
                })*
                Err(Fault::NoChange { choices: Self::keys() }.at(path.clone()))
            }

            fn write_keys(&self, entries: &mut Entries) {
                let value = match self {
                    $(Self::$variant(value) => value.write(),)*
                };
                entries.push((self.key().to_owned(), bare_if_alone(value).into()));
            }
        }
    };
}

changes! {
    /// New consumers start.
    "add" Add(Vec<Consumer>),
    /// Each finishes its batch, commits and closes.
    "stop" Stop(Names),
    /// Each process dies without a word.
    "kill" Kill(Names),
    /// Stopped or killed consumers start again, as new processes.
    "start" Start(Names),
    /// A topic gains partitions.
    "expand" Expand(Expand),
    /// Consumers change their subscription.
    "subscribe" Subscribe(Subscribe),
    /// Records take longer to handle.
    "slow" Slow(Slow),
    /// The poll thread blocks; heartbeats go on.
    "stall" Stall(Stall),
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

mappings!(Event, Expand, Subscribe, Slow, Stall);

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
