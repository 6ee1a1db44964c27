//! YAML, and so JSON, as a plain tree that knows where each part was written.

mod align;
mod layout;
mod merge;
mod parse;
mod pasted;
mod patch;
mod print;
mod slips;

pub use parse::documents;
pub(crate) use parse::further_documents;
pub use pasted::mend;
pub(super) use {
    merge::merge,
    patch::{patch, reprint},
    slips::explain,
};

use super::problem::Segment;
use super::{Path, Position};

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    /// Where the node starts or, in a mapping, where its key does.
    pub position: Position,
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Null,
    /// Every scalar that is read: only its field knows whether `4.10` is a number or a name.
    Text(String),
    /// A number or a flag to be printed, which needs no quotes.
    Literal(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { position: Position::default(), value }
    }
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) | Value::Literal(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list. Anything else is a list of one, and null a list of none.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Option<&[(String, Node)]> {
        match &self.value {
            Value::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The value under `key`, in any letter case. A null value counts as absent.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.get_even_null(key).filter(|node| node.value != Value::Null)
    }

    pub fn get_even_null(&self, key: &str) -> Option<&Node> {
        let (_, node) = self.entries()?.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        Some(node)
    }

    /// Where `path` leads, or the last place on the way that exists.
    pub fn locate(&self, path: &Path) -> Position {
        self.follow(path).position
    }

    pub(super) fn follow(&self, path: &Path) -> &Node {
        let mut node = self;
        for segment in &path.0 {
            let next = match segment {
                Segment::Index(index) => node.items().get(*index),
                // The last of repeated keys is the one at fault.
                Segment::Key(key) => node
                    .entries()
                    .and_then(|all| all.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key)))
                    .map(|(_, value)| value),
            };
            match next {
                Some(next) => node = next,
                None => break,
            }
        }
        node
    }
}
