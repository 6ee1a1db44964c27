//! A section of Kafka settings, as written.

use super::field::Field;
use super::settings::{self, Kind};
use super::yaml::{Node, Value};
use super::{Fault, Path, Problem, Shape};

/// More than Kafka has, and few enough to search one by one.
const MOST_SETTINGS: usize = 300;

/// Kafka's names with their values as text, in the order written. Lists are comma-separated.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Config(Vec<(String, String)>);

impl Config {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Field for Config {
    fn read(node: &Node, path: &Path) -> Result<Self, Problem> {
        let entries =
            node.entries().ok_or_else(|| Fault::Expected(Shape::Mapping).at(path.clone()))?;
        if entries.len() > MOST_SETTINGS {
            return Err(Fault::OutOfRange { least: 0, most: MOST_SETTINGS as u64 }.at(path.clone()));
        }
        let mut config = Self::default();
        for (key, node) in entries {
            let name = key.trim().to_ascii_lowercase();
            if config.get(&name).is_some() {
                return Err(Fault::RepeatedKey.at(path.key(key)));
            }
            if node.value == Value::Null && settings::is_known(&name) {
                continue;
            }
            let parts: Option<Vec<&str>> = node.items().iter().map(Node::text).collect();
            let parts = parts.ok_or_else(|| Fault::Expected(Shape::Text).at(path.key(key)))?;
            config.set(&name, parts.join(","));
        }
        Ok(config)
    }

    fn write(&self) -> Value {
        Value::Map(self.iter().map(|(name, text)| (name.to_owned(), value(name, text))).collect())
    }

    fn absent() -> Option<Self> {
        Some(Self::default())
    }
}

fn value(name: &str, text: &str) -> Node {
    let kind = settings::find(name).map(|setting| setting.kind);
    let is_number = text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric());
    let value = match kind {
        Some(Kind::Assignors) if text.contains(',') => {
            Value::List(text.split(',').map(|part| Value::Text(part.to_owned()).into()).collect())
        }
        Some(Kind::Name) => Value::Text(text.to_owned()),
        _ if is_number || text == "true" || text == "false" => Value::Literal(text.to_owned()),
        _ => Value::Text(text.to_owned()),
    };
    value.into()
}

/// Drops from every section of settings in `tree` whatever is not known to be harmless.
pub(super) fn remove_private(tree: &mut Node) {
    match &mut tree.value {
        Value::List(items) => items.iter_mut().for_each(remove_private),
        Value::Map(entries) => entries.retain_mut(|(key, node)| match &mut node.value {
            Value::Map(section) if key == "config" || key == "broker" => {
                section.retain(|(name, _)| settings::is_shareable(name));
                !section.is_empty()
            }
            _ => {
                remove_private(node);
                true
            }
        }),
        _ => {}
    }
}
