//! Changes to a scenario that keep what somebody else wrote or changed.

use super::yaml::{self, Node, Value};
use super::{Problem, Scenario};

/// A change to an anchor reaches its aliases, and the next round gives those their old value back.
const ROUNDS: usize = 3;

impl Scenario {
    /// `text`, which says `old`, changed only as far as is needed to say this scenario.
    pub fn written_over(&self, text: &str, old: &Self) -> String {
        let (mut said, wanted) = (old.to_tree(), self.to_tree());
        if text == said.to_yaml() {
            return wanted.to_yaml();
        }
        let mut patched = text.to_owned();
        for _ in 0..ROUNDS {
            let Some(next) = yaml::patch(&patched, &said, &wanted) else { break };
            let Ok(read) = Self::read(&next) else { break };
            (patched, said) = (next, read.to_tree());
            if says_the_same(&said, &wanted) {
                return patched;
            }
        }
        yaml::reprint(text, &wanted)
    }

    /// This scenario and `other` were both made from `base`. The result has the changes of both,
    /// and this one's where they disagree.
    pub fn merged_with(&self, other: &Self, base: &Self) -> Result<Self, Problem> {
        if other == base {
            return Ok(self.clone());
        }
        Self::from_tree(&yaml::merge(&base.to_tree(), &other.to_tree(), &self.to_tree()))
            .map_err(|problem| Problem { position: None, ..problem })
    }
}

/// Whatever the order of their keys.
fn says_the_same(one: &Node, other: &Node) -> bool {
    match (&one.value, &other.value) {
        (Value::Map(left), Value::Map(right)) if left != right => {
            let is_in_other = |(key, node): &(String, Node)| {
                right.iter().any(|(name, twin)| name == key && says_the_same(node, twin))
            };
            left.len() == right.len() && left.iter().all(is_in_other)
        }
        (Value::List(left), Value::List(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| says_the_same(a, b))
        }
        (left, right) => left == right,
    }
}
