//! Changes a text only where its tree has changed. No comment is ever removed: one that stood
//! inside something replaced or deleted gets a line of its own there.

use std::ops::Range;

use super::align::align;
use super::layout::{Layout, Part, Style, Written};
use super::{Node, Value};

/// `text`, which means `old`, changed to mean `new`. Both trees are as the program prints them, so
/// `60s` in the text is left alone while it means `1m`. An alias can carry a change to other places,
/// so the caller reads the result to see what it says.
pub fn patch(text: &str, old: &Node, new: &Node) -> Option<String> {
    let text = &if text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") };
    let layout = Layout::of(text)?;
    let mut patch = Patch { text, splices: Vec::new() };
    patch.inside(&layout.root, old, new).then(|| patch.applied(&layout.comments))?
}

/// `new` printed afresh, under the comments of `text`.
pub fn reprint(text: &str, new: &Node) -> String {
    let comments = Layout::of(text).map(|layout| layout.comments).unwrap_or_default();
    let lines = comments.into_iter().map(|comment| own_line(&text[comment], 0));
    lines.chain([new.to_yaml()]).collect()
}

struct Patch<'a> {
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

/// What becomes of the parts of one collection.
struct Outcome<'a> {
    /// For each part: its old and new value, unless it goes.
    kept: Vec<Option<(&'a Node, &'a Node)>>,
    /// New parts, each with the kept part that it follows.
    added: Vec<(Option<usize>, Option<&'a str>, &'a Node)>,
}

static NULL: Node =
    Node { position: crate::scenario::Position { line: 0, column: 0 }, value: Value::Null };

impl Patch<'_> {
    /// Changes a collection part by part. False if it must be replaced whole.
    fn inside(&mut self, written: &Written, old: &Node, new: &Node) -> bool {
        let Some(first) = written.parts.first() else { return false };
        let outcome = match (&old.value, &new.value, first.key.is_some()) {
            (Value::Map(_), Value::Map(_), true) => entries(&written.parts, old, new),
            (Value::List(old), Value::List(new), false) if old.len() == written.parts.len() => {
                items(old, new)
            }
            // A lone item may be written without its list.
            (Value::List(old), Value::List(new), true) if old.len() == 1 && new.len() == 1 => {
                return self.inside(written, &old[0], &new[0]);
            }
            _ => return false,
        };
        let Some(first_kept) = outcome.kept.iter().position(Option::is_some) else { return false };
        let last_kept = outcome.kept.iter().rposition(Option::is_some).unwrap_or(first_kept);
        let (parts, is_flow) = (&written.parts, written.style == Style::Flow);
        for (place, (part, kept)) in parts.iter().zip(outcome.kept).enumerate() {
            let end = part.value.range.end;
            let removed = match kept {
                Some((old, new)) => {
                    if old != new && !self.inside(&part.value, old, new) {
                        self.replace(part, new, is_flow);
                    }
                    continue;
                }
                None if is_flow && place > last_kept => parts[place - 1].value.range.end..end,
                None if is_flow || (place < first_kept && !self.begins_line(first.start)) => {
                    part.start..parts[place + 1].start
                }
                None => self.line_start(part.start)..self.next_line(end),
            };
            self.splices.push((removed, String::new()));
        }
        let indent = if is_flow { 0 } else { self.column(first.start) };
        for (after, key, node) in outcome.added {
            let part = printed(key, node, is_flow, indent);
            let (at, text) = match (after.map(|it| parts[it].value.range.end), is_flow) {
                (Some(end), true) => (end, format!(", {part}")),
                (Some(end), false) => (self.next_line(end), format!("{:indent$}{part}\n", "")),
                (None, true) => (parts[first_kept].start, format!("{part}, ")),
                (None, false) => (parts[first_kept].start, format!("{part}\n{:indent$}", "")),
            };
            self.splices.push((at..at, text));
        }
        true
    }

    fn replace(&mut self, part: &Part, new: &Node, is_flow: bool) {
        let indent = if is_flow { 0 } else { self.column(part.start) };
        let whole = printed(part.key.as_deref(), new, is_flow, indent);
        let Written { range, style, .. } = &part.value;
        self.splices.push(match style {
            Style::Word | Style::Flow if !whole.contains('\n') => (range.clone(), new.to_line()),
            _ => (part.start..range.end, whole),
        });
    }

    fn applied(mut self, comments: &[Range<usize>]) -> Option<String> {
        // The sort is stable, so what is added to an inner collection precedes its parent's.
        self.splices.sort_by_cached_key(|(range, _)| (range.start, range.end));
        let (mut out, mut done) = (String::new(), 0);
        for (range, text) in &self.splices {
            out += self.text.get(done..range.start)?;
            let first = comments.partition_point(|comment| comment.start < range.start);
            for comment in comments[first..].iter().take_while(|it| it.start < range.end) {
                let line = &self.text[self.line_start(range.start)..];
                let indent = line.len() - line.trim_start_matches(' ').len();
                let at = out.rfind('\n').map_or(0, |byte| byte + 1);
                out.insert_str(at, &own_line(&self.text[comment.clone()], indent));
            }
            out += text;
            done = range.end;
        }
        Some(out + &self.text[done..])
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |byte| byte + 1)
    }

    fn next_line(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length + 1)
    }

    fn column(&self, at: usize) -> usize {
        self.text[self.line_start(at)..at].chars().count()
    }

    fn begins_line(&self, at: usize) -> bool {
        self.text[self.line_start(at)..at].trim().is_empty()
    }
}

fn entries<'a>(parts: &[Part], old: &'a Node, new: &'a Node) -> Outcome<'a> {
    let is =
        |part: &Part, key: &str| part.key.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(key));
    let is_merged = parts.iter().any(|part| is(part, "<<"));
    let kept = parts.iter().map(|part| {
        let key = part.key.as_deref().unwrap_or_default();
        match (old.get(key), new.get(key)) {
            (Some(_), None) => None,
            (old, new) => Some((old.unwrap_or(&NULL), new.unwrap_or(&NULL))),
        }
    });
    let mut outcome = Outcome { kept: kept.collect(), added: Vec::new() };
    let mut after = None;
    for (key, node) in new.entries().unwrap_or_default() {
        match parts.iter().position(|part| is(part, key)) {
            Some(place) => after = Some(place),
            None if old.get(key) != Some(node) => outcome.added.push((after, Some(key), node)),
            None => {}
        }
    }
    // What `<<` brings in cannot be deleted, but null hides it.
    for (key, _) in old.entries().filter(|_| is_merged).unwrap_or_default() {
        if new.get(key).is_none() && !parts.iter().any(|part| is(part, key)) {
            outcome.added.push((after, Some(key), &NULL));
        }
    }
    outcome
}

fn items<'a>(old: &'a [Node], new: &'a [Node]) -> Outcome<'a> {
    let mut outcome = Outcome { kept: Vec::new(), added: Vec::new() };
    let (mut after, mut next) = (None, 0);
    for (from, to) in align(old, new).into_iter().enumerate() {
        outcome.kept.push(to.map(|to| (&old[from], &new[to])));
        if let Some(to) = to {
            outcome.added.extend(new[next..to].iter().map(|node| (after, None, node)));
            (after, next) = (Some(from), to + 1);
        }
    }
    outcome.added.extend(new[next..].iter().map(|node| (after, None, node)));
    outcome
}

/// An entry or an item, to be written at the column `indent`.
fn printed(key: Option<&str>, node: &Node, is_flow: bool, indent: usize) -> String {
    let alone = Node::from(match key {
        Some(key) => Value::Map(vec![(key.to_owned(), node.clone())]),
        None => Value::List(vec![node.clone()]),
    });
    if is_flow {
        let line = alone.to_line();
        return line[1..line.len() - 1].to_owned();
    }
    let mut text = String::new();
    super::print::block(&alone, indent, &mut text);
    text.trim_end_matches('\n').to_owned()
}

fn own_line(comment: &str, indent: usize) -> String {
    let comment = comment.strip_prefix("//").map_or(comment.to_owned(), |it| format!("#{it}"));
    format!("{:indent$}{comment}\n", "")
}
