//! The keys of a topic's records, as they are written.

use super::field::{Field, mappings, record};
use super::problem::choose;
use super::yaml::{Node, Value};
use super::{Decimal, Path, Problem};

#[derive(Debug, Clone, PartialEq, Default)]
pub enum KeySpread {
    /// `even`: one record to each partition in turn.
    #[default]
    Even,
    /// `none` or `null`.
    Unkeyed,
    /// `{count, skew}`, or a bare count.
    Numbered(NumberedKeys),
    /// `{alice: 50, bob: 1}`, or a list of keys that all weigh 1.
    Weighted(Vec<(String, u32)>),
}

record! {
    pub struct NumberedKeys {
        /// How many keys there are: key-1, key-2, ...
        "count" count: u32,
        /// Key n gets records in proportion to 1 / n^skew. Default: 0, for equal shares.
        "skew" skew: Option<Decimal>,
    }
}

mappings!(NumberedKeys);

const WORDS: &[&str] = &["even", "none", "null"];

impl Field for KeySpread {
    const READS_NULL: bool = true;

    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        match &node.value {
            Value::Null => Ok(Self::Unkeyed),
            Value::Text(word) | Value::Literal(word) => match u32::read(node, path) {
                Ok(count) => Ok(Self::Numbered(NumberedKeys { count, skew: None })),
                Err(_) => match choose(word, WORDS).map_err(|fault| fault.at(path.clone()))? {
                    0 => Ok(Self::Even),
                    _ => Ok(Self::Unkeyed),
                },
            },
            Value::List(_) => {
                let keys = Vec::<String>::read(node, path)?;
                Ok(Self::Weighted(keys.into_iter().map(|key| (key, 1)).collect()))
            }
            Value::Map(_) if node.get("count").or(node.get("skew")).is_some() => {
                Field::read(node, path).map(Self::Numbered)
            }
            Value::Map(entries) => {
                let weigh = |(key, weight): &(String, Node)| {
                    Ok((key.clone(), u32::read(weight, &path.key(key))?))
                };
                entries.iter().map(weigh).collect::<Result<_, _>>().map(Self::Weighted)
            }
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Even => Value::Text(WORDS[0].to_owned()),
            Self::Unkeyed => Value::Text(WORDS[1].to_owned()),
            Self::Numbered(keys) => keys.write(),
            Self::Weighted(keys) if keys.iter().all(|&(_, weight)| weight == 1) => {
                Value::List(keys.iter().map(|(key, _)| key.write().into()).collect())
            }
            Self::Weighted(keys) => Value::Map(
                keys.iter().map(|(key, weight)| (key.clone(), weight.write().into())).collect(),
            ),
        }
    }

    fn absent() -> Option<Self> {
        Some(Self::Even)
    }
}
