//! Reads and writes single values in a scenario's YAML tree.

use groupscope::scenario::yaml::{Node, Value};

/// A list item or a mapping key. As in the file, a bare name stands for `{name: ...}`; and a key
/// reads from the first item of a list, and writes to all.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Key(&'static str),
    Index(usize),
}

pub fn find<'a>(node: &'a Node, path: &[Step]) -> Option<&'a Node> {
    path.iter().try_fold(node, |node, step| match *step {
        Step::Index(index) => node.items().get(index),
        Step::Key(key) => {
            let first = node.items().first()?;
            first.get(key).or((key == "name" && first.text().is_some()).then_some(first))
        }
    })
}

/// The text at `path`, or a list's names with commas between them; empty if there is none.
pub fn read(node: &Node, path: &[Step]) -> String {
    let items = find(node, path).map_or(&[][..], Node::items);
    items.iter().filter_map(name_of).collect::<Vec<_>>().join(", ")
}

fn name_of(node: &Node) -> Option<&str> {
    find(node, &[Step::Key("name")])?.text()
}

/// Sets the value at `path`, making whatever is missing on the way. Null removes its key.
pub fn write(node: &mut Node, path: &[Step], value: Value) {
    let Some((step, rest)) = path.split_first() else { return replace(node, value) };
    match (*step, &mut node.value) {
        (Step::Index(index), Value::List(items)) => {
            items.resize(items.len().max(index + 1), Value::Null.into());
            write(&mut items[index], rest, value);
        }
        (Step::Key(_), Value::List(items)) if !items.is_empty() => {
            items.iter_mut().for_each(|item| write(item, path, value.clone()));
        }
        (Step::Key(key), Value::Map(entries)) => {
            let place = entries.iter().position(|(name, _)| name == key).unwrap_or_else(|| {
                entries.push((key.to_owned(), Value::Null.into()));
                entries.len() - 1
            });
            write(&mut entries[place].1, rest, value);
            entries.retain(|(_, node)| node.value != Value::Null);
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

/// An item of a list keeps what else was said of it, if its name stays or is replaced by another.
fn replace(node: &mut Node, mut value: Value) {
    if let Value::List(items) = &mut value {
        let names: Vec<_> = items.iter().filter_map(|it| it.text().map(str::to_owned)).collect();
        let is_gone =
            |old: &&Node| name_of(old).is_some_and(|it| names.iter().all(|name| name != it));
        let mut gone = node.items().iter().filter(is_gone);
        for item in items.iter_mut().filter(|item| item.text().is_some()) {
            let same = node.items().iter().find(|old| name_of(old) == item.text());
            if let Some(old) = same.or_else(|| gone.next()).filter(|old| old.entries().is_some()) {
                let name = std::mem::replace(item, old.clone());
                write(item, &[Step::Key("name")], name.value);
            }
        }
    }
    node.value = value;
}
