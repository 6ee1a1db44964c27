//! Builds the tree from the parser's events, refusing what would grow past the limits.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::{Node, Value};
use crate::scenario::limits::Limit;
use crate::scenario::{Fault, Position, Problem, Shape};

/// Every document in `text` that is not empty.
pub fn documents(text: &str) -> Result<Vec<Node>, Problem> {
    further_documents(text, &mut 0)
}

/// For several texts that share the limit on aliases. `bytes` grows by what this one takes.
pub fn further_documents(text: &str, bytes: &mut u64) -> Result<Vec<Node>, Problem> {
    Limit::TextBytes.check(text.len() as u64)?;
    let text = super::pasted::mend(text);
    let mut builder = Builder {
        parser: Parser::new_from_str(&text),
        position: Position::default(),
        anchors: Vec::new(),
        bytes: *bytes,
    };
    let documents = builder.documents();
    *bytes = builder.bytes;
    documents.map_err(|fault| Problem { position: Some(builder.position), ..fault.into() })
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    /// Of the latest event.
    position: Position,
    anchors: Vec<Option<Node>>,
    /// What the tree and the copies kept for aliases would take as text.
    bytes: u64,
}

impl<'a> Builder<'a> {
    fn documents(&mut self) -> Result<Vec<Node>, Fault> {
        let mut documents = Vec::new();
        loop {
            match self.next()? {
                Event::StreamEnd => return Ok(documents),
                Event::DocumentStart(_) => {
                    documents.extend(self.node(0)?.filter(|node| node.value != Value::Null));
                }
                _ => {}
            }
        }
    }

    fn next(&mut self) -> Result<Event<'a>, Fault> {
        match self.parser.next_event() {
            None => Ok(Event::StreamEnd),
            Some(Ok((event, span))) => {
                self.position = position(&span.start);
                Ok(event)
            }
            Some(Err(error)) => {
                self.position = position(error.marker());
                // The scanner reads ahead of the events, and has a limit of its own.
                Err(if error.info().contains("recursion limit") {
                    Fault::PastLimit(Limit::Nesting)
                } else {
                    Fault::Syntax(error.info().to_owned())
                })
            }
        }
    }

    /// The next node, or `None` at the end of the enclosing collection.
    fn node(&mut self, depth: u64) -> Result<Option<Node>, Fault> {
        let event = self.next()?;
        let position = self.position;
        let (value, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain
                    && matches!(&*text, "" | "~" | "null" | "Null" | "NULL");
                self.bytes += text.len() as u64;
                (if is_null { Value::Null } else { Value::Text(text.into_owned()) }, anchor)
            }
            Event::SequenceStart(anchor, _) => (Value::List(self.items(depth + 1)?), anchor),
            Event::MappingStart(anchor, _) => (Value::Map(self.entries(depth + 1)?), anchor),
            Event::Alias(anchor) => {
                // Only an alias inside its own anchor finds nothing, and it would never end.
                let node = self.anchors.get(anchor).and_then(Option::as_ref);
                let node = node.ok_or(Fault::PastLimit(Limit::Nesting))?;
                charge_copy(node, depth, &mut self.bytes)?;
                (node.value.clone(), 0)
            }
            _ => return Ok(None),
        };
        let node = Node { position, value };
        if anchor != 0 {
            charge_copy(&node, depth, &mut self.bytes)?;
            self.anchors.resize(self.anchors.len().max(anchor + 1), None);
            self.anchors[anchor] = Some(node.clone());
        }
        Ok(Some(node))
    }

    fn items(&mut self, depth: u64) -> Result<Vec<Node>, Fault> {
        Limit::Nesting.check(depth)?;
        let mut items = Vec::new();
        while let Some(item) = self.node(depth)? {
            items.push(item);
        }
        Ok(items)
    }

    fn entries(&mut self, depth: u64) -> Result<Vec<(String, Node)>, Fault> {
        Limit::Nesting.check(depth)?;
        let mut entries = Vec::new();
        let mut merged = Vec::new();
        while let Some(key) = self.node(depth)? {
            let Value::Text(name) = key.value else { return Err(Fault::Expected(Shape::Text)) };
            let value = self.node(depth)?.map_or(Value::Null, |node| node.value);
            let node = Node { position: key.position, value };
            if name == "<<" {
                for source in node.items() {
                    let inherited = source.entries().ok_or(Fault::Expected(Shape::Mapping))?;
                    merged.extend_from_slice(inherited);
                }
            } else {
                entries.push((name, node));
            }
        }
        for (name, node) in merged {
            // Charged, so that merging wide mappings cannot take quadratic time.
            self.bytes += entries.len() as u64;
            Limit::AliasedBytes.check(self.bytes)?;
            if entries.iter().all(|(own, _)| *own != name) {
                entries.push((name, node));
            }
        }
        Ok(entries)
    }
}

fn charge_copy(node: &Node, depth: u64, bytes: &mut u64) -> Result<(), Fault> {
    Limit::Nesting.check(depth)?;
    *bytes += 2 + node.text().map_or(0, str::len) as u64;
    Limit::AliasedBytes.check(*bytes)?;
    match &node.value {
        Value::List(items) => items.iter().try_for_each(|item| charge_copy(item, depth + 1, bytes)),
        Value::Map(entries) => entries.iter().try_for_each(|(key, value)| {
            *bytes += key.len() as u64;
            charge_copy(value, depth + 1, bytes)
        }),
        _ => Ok(()),
    }
}

fn position(marker: &Marker) -> Position {
    Position { line: marker.line() as u32, column: marker.col() as u32 + 1 }
}
