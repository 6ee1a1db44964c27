//! The records that are in a topic at time 0, as they are written.

use serde::Serialize;

use super::field::Field;
use super::yaml::{Node, Value};
use super::{Path, Problem};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Backlog {
    /// Spread over the partitions as new records are.
    Total(u64),
    /// One number for each partition.
    Each(Vec<u64>),
}

impl Backlog {
    pub fn total(&self) -> u64 {
        match self {
            Self::Total(records) => *records,
            Self::Each(each) => each.iter().copied().fold(0, u64::saturating_add),
        }
    }
}

impl Field for Backlog {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        match node.value {
            Value::List(_) => Field::read(node, path).map(Self::Each),
            _ => Field::read(node, path).map(Self::Total),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Total(records) => records.write(),
            Self::Each(each) => each.write(),
        }
    }
}
