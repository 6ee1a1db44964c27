//! Prints a tree as a person would write it: sections as blocks, short entries on one line.

use std::fmt::Write;

use super::{Node, Value};
use crate::scenario::is_unprintable;

const LINE_WIDTH: usize = 100;

impl Node {
    /// Tidy YAML over several lines.
    pub fn to_yaml(&self) -> String {
        let mut out = String::new();
        block(self, 0, &mut out);
        out
    }

    /// YAML on one line.
    pub fn to_line(&self) -> String {
        match &self.value {
            Value::Null => "null".to_owned(),
            Value::Literal(text) => text.clone(),
            Value::Text(text) => scalar(text),
            Value::List(items) => {
                format!("[{}]", items.iter().map(Self::to_line).collect::<Vec<_>>().join(", "))
            }
            Value::Map(entries) => {
                let entry = |(key, node): &(String, Node)| scalar(key) + ": " + &node.to_line();
                format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// Writes `node` from the current column, which is `indent`, and ends the line.
pub(super) fn block(node: &Node, indent: usize, out: &mut String) {
    let next_line = |is_first: bool, out: &mut String| {
        out.extend(std::iter::repeat_n(' ', if is_first { 0 } else { indent }));
    };
    match &node.value {
        Value::Map(entries) if !entries.is_empty() => {
            for (index, (key, value)) in entries.iter().enumerate() {
                next_line(index == 0, out);
                let key = scalar(key);
                let is_section = match &value.value {
                    Value::Map(entries) => entries.len() > usize::from(indent > 0),
                    Value::List(items) => items.iter().any(|item| item.entries().is_some()),
                    _ => false,
                };
                match one_line(value, indent + key.len() + 2).filter(|_| !is_section) {
                    Some(line) => _ = writeln!(out, "{key}: {line}"),
                    None => {
                        _ = write!(out, "{key}:\n{:1$}", "", indent + 2);
                        block(value, indent + 2, out);
                    }
                }
            }
        }
        Value::List(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                next_line(index == 0, out);
                out.push_str("- ");
                match one_line(item, indent + 2) {
                    Some(line) => _ = writeln!(out, "{line}"),
                    None => block(item, indent + 2, out),
                }
            }
        }
        _ => _ = writeln!(out, "{}", node.to_line()),
    }
}

fn one_line(node: &Node, column: usize) -> Option<String> {
    let line = match &node.value {
        // Outside brackets a comma needs no quotes.
        Value::Text(text) if is_bare(&text.replace(", ", "--")) => text.clone(),
        _ => node.to_line(),
    };
    (node.text().is_some() || column + line.len() <= LINE_WIDTH).then_some(line)
}

/// Whether every YAML reader would take it for this same text without quotes.
fn is_bare(text: &str) -> bool {
    const WORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && !text.ends_with([' ', '-'])
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || " ._-/".contains(letter))
        && !WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

fn scalar(text: &str) -> String {
    if is_bare(text) {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            // The reader drops a byte-order mark, and takes a no-break space for a plain one.
            _ if is_unprintable(letter) || matches!(letter, '\u{a0}' | '\u{feff}') => {
                _ = write!(quoted, "\\u{:04x}", u32::from(letter));
            }
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
