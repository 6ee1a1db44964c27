//! Reads and writes single values in a scenario's YAML tree.

use groupscope::scenario::yaml::{Node, Value};

/// A list item or a mapping key. A key looks into the first item of a list, and a bare name
/// stands for `{name: ...}`, as in the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Key(&'static str),
    Index(usize),
}

/// The text at `path`, a list's with commas; empty if there is none.
pub fn read(node: &Node, path: &[Step]) -> String {
    let next = match path {
        [] => return node.items().iter().filter_map(Node::text).collect::<Vec<_>>().join(", "),
        [Step::Key("name")] if node.text().is_some() => Some(node),
        [Step::Index(index), ..] => node.items().get(*index),
        [Step::Key(key), ..] => node.items().first().and_then(|first| {
            first.get(key).or((*key == "name" && first.text().is_some()).then_some(first))
        }),
    };
    next.map(|next| read(next, &path[1..])).unwrap_or_default()
}

/// Sets the value at `path`, making whatever is missing on the way.
pub fn write(node: &mut Node, path: &[Step], value: Value) {
    let Some((step, rest)) = path.split_first() else { return node.value = value };
    match (*step, &mut node.value) {
        (Step::Index(index), Value::List(items)) => {
            items.resize(items.len().max(index + 1), Value::Null.into());
            write(&mut items[index], rest, value);
        }
        (Step::Key(_), Value::List(items)) if !items.is_empty() => {
            write(&mut items[0], path, value)
        }
        (Step::Key(key), Value::Map(entries)) => {
            let place = entries.iter().position(|(name, _)| name == key).unwrap_or_else(|| {
                entries.push((key.to_owned(), Value::Null.into()));
                entries.len() - 1
            });
            write(&mut entries[place].1, rest, value);
        }
        (step, _) => {
            let bare = node.text().is_some().then(|| node.clone()).into_iter();
            node.value = match step {
                Step::Index(_) => Value::List(bare.collect()),
                Step::Key(_) => Value::Map(bare.map(|name| ("name".to_owned(), name)).collect()),
            };
            write(node, path, value);
        }
    }
}
