//! Where each value and each comment of a text stands, in bytes.

use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

pub(super) struct Layout {
    pub root: Written,
    pub comments: Vec<Range<usize>>,
}

/// A value as it is written. A scalar and an alias have no parts.
pub(super) struct Written {
    pub range: Range<usize>,
    pub style: Style,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// A scalar or an alias on its key's line.
    Word,
    /// In brackets.
    Flow,
    /// By indentation.
    Block,
    /// What is only replaced together with its key: an empty value, or a scalar after `|` or `>`.
    Other,
}

/// An entry of a mapping, or an item of a list.
pub(super) struct Part {
    pub key: Option<String>,
    /// Where its key or its dash is.
    pub start: usize,
    pub value: Written,
}

impl Layout {
    /// Of a text that has been read as a scenario, and so is within the limits.
    pub fn of(text: &str) -> Option<Self> {
        // Mending leaves each character on its line and in its column.
        let mended = super::mend(text);
        let mut walk = Walk {
            parser: Parser::new_from_str(&mended),
            text,
            place: (1, 0, 0),
            done: 0,
            comments: Vec::new(),
        };
        while !matches!(walk.next()?.0, Event::DocumentStart(_)) {}
        let first = walk.next()?;
        let root = walk.value(first, false)?;
        walk.pass_to(text.len());
        Some(Self { root, comments: walk.comments })
    }
}

struct Walk<'a> {
    parser: Parser<'a, StrInput<'a>>,
    text: &'a str,
    /// The line, column and byte of the last marker, from which the next is sought.
    place: (usize, usize, usize),
    /// The end of the last scalar or bracket.
    done: usize,
    comments: Vec<Range<usize>>,
}

impl<'a> Walk<'a> {
    fn next(&mut self) -> Option<(Event<'a>, Span)> {
        self.parser.next_event()?.ok()
    }

    fn byte_of(&mut self, marker: Marker) -> usize {
        let wanted = (marker.line(), marker.col());
        let (mut line, mut column, mut byte) = self.place;
        if wanted < (line, column) {
            (line, column, byte) = (1, 0, 0);
        }
        for letter in self.text[byte..].chars() {
            if (line, column) >= wanted {
                break;
            }
            (line, column) = if letter == '\n' { (line + 1, 0) } else { (line, column + 1) };
            byte += letter.len_utf8();
        }
        self.place = (line, column, byte);
        byte
    }

    /// Goes over what lies between two values: it notes the comments, and finds the first dash.
    fn pass_to(&mut self, end: usize) -> Option<usize> {
        let mut dash = None;
        while self.done < end {
            let (before, rest) = self.text.split_at(self.done);
            let starts_word = before.chars().next_back().is_none_or(char::is_whitespace);
            let mut length = rest.chars().next().map_or(1, char::len_utf8);
            if starts_word && (rest.starts_with('#') || rest.starts_with("//")) {
                length = rest.find('\n').unwrap_or(rest.len());
                self.comments.push(self.done..self.done + length);
            } else if starts_word && rest.starts_with('-') {
                dash = dash.or(Some(self.done));
            }
            self.done += length;
        }
        dash
    }

    fn value(&mut self, (event, span): (Event<'a>, Span), is_in_flow: bool) -> Option<Written> {
        let is_map = matches!(event, Event::MappingStart(..));
        let (style, quote) = match &event {
            Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty() || span.is_empty() => {
                let colon = usize::from(self.text[self.done..].starts_with(':'));
                let range = self.done + colon..self.done + colon;
                return Some(Written { range, style: Style::Other, parts: Vec::new() });
            }
            Event::Scalar(_, ScalarStyle::SingleQuoted, ..) => (Style::Word, Some('\'')),
            Event::Scalar(_, ScalarStyle::DoubleQuoted, ..) => (Style::Word, Some('"')),
            Event::Scalar(_, ScalarStyle::Plain, ..) | Event::Alias(_) => (Style::Word, None),
            Event::Scalar(..) => (Style::Other, None),
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                return self.collection(span, is_map, is_in_flow);
            }
            _ => return None,
        };
        let start = self.byte_of(span.start);
        self.pass_to(start);
        // The parser's span of a quoted scalar takes in the comment after it.
        self.done = match quote {
            Some(quote) => start + quoted_length(&self.text[start..], quote)?,
            None => {
                let end = self.byte_of(span.end);
                start + self.text.get(start..end)?.trim_end().len()
            }
        };
        Some(Written { range: start..self.done, style, parts: Vec::new() })
    }

    fn collection(&mut self, span: Span, is_map: bool, is_in_flow: bool) -> Option<Written> {
        let opener = self.byte_of(span.start);
        let is_flow = self.text[opener..].starts_with(if is_map { '{' } else { '[' });
        if is_flow {
            self.pass_to(opener + 1);
        }
        let mut parts = Vec::new();
        let closer = loop {
            let (event, span) = self.next()?;
            let (key, start, first) = match &event {
                Event::MappingEnd | Event::SequenceEnd => break span.start,
                Event::Scalar(key, ..) if is_map => {
                    let key = key.to_string();
                    let start = self.value((event, span), is_flow)?.range.start;
                    (Some(key), Some(start), self.next()?)
                }
                _ if is_map => return None,
                _ if is_flow => (None, None, (event, span)),
                _ => {
                    let item = self.byte_of(span.start);
                    (None, self.pass_to(item), (event, span))
                }
            };
            let value = self.value(first, is_flow || is_in_flow)?;
            parts.push(Part { key, start: start.unwrap_or(value.range.start), value });
        };
        if is_flow {
            let closer = self.byte_of(closer);
            self.pass_to(closer + 1);
            return Some(Written { range: opener..self.done, style: Style::Flow, parts });
        }
        let range = parts.first()?.start..parts.last()?.value.range.end;
        // `[a: b]` holds a mapping that has no brackets of its own.
        Some(match is_in_flow {
            true => Written { range, style: Style::Word, parts: Vec::new() },
            false => Written { range, style: Style::Block, parts },
        })
    }
}

/// Of the quoted scalar that `text` starts with, both quotes included.
pub(super) fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut letters = text.char_indices().skip(1).peekable();
    while let Some((byte, letter)) = letters.next() {
        let is_doubled = letters.peek().is_some_and(|&(_, next)| next == letter);
        match (quote, letter) {
            ('"', '\\') => _ = letters.next(),
            ('\'', '\'') if is_doubled => _ = letters.next(),
            _ if letter == quote => return Some(byte + 1),
            _ => {}
        }
    }
    None
}
