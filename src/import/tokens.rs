//! The tokens that programming languages, HOCON and SQL have in common.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A name, or several joined by `.`, `::` or `->`.
    Word,
    /// With any suffix, as in `30s` or `1_000L`.
    Number,
    /// With its quotes.
    Quoted,
    Sign,
    LineEnd,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Counted from 0.
    pub line: u32,
}

impl<'a> Token<'a> {
    /// Without its quotes.
    pub fn inside(&self) -> &'a str {
        if self.kind != Kind::Quoted {
            return self.text;
        }
        let quotes = if is_triple(self.text) && self.text.len() >= 6 { 3 } else { 1 };
        &self.text[quotes..self.text.len() - quotes]
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }
}

/// Without comments. In Python `//` divides, and elsewhere it starts a comment.
pub(super) fn tokens(source: &str, slashes_divide: bool) -> Vec<Token<'_>> {
    let mut found: Vec<Token<'_>> = Vec::new();
    let (mut place, mut line) = (0, 0);
    while let Some(first) = source[place..].chars().next() {
        let rest = &source[place..];
        let line_length = || rest.find('\n').unwrap_or(rest.len());
        let starts_a_line = found.last().is_none_or(|last| last.kind == Kind::LineEnd);
        let (kind, length) = match first {
            '\n' => (Some(Kind::LineEnd), 1),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '#' => (None, line_length()),
            '-' if starts_a_line && rest.starts_with("-- ") => (None, line_length()),
            '/' if rest.starts_with("//") && !slashes_divide => (None, line_length()),
            '/' if rest.starts_with("/*") => {
                (None, rest.find("*/").map_or(rest.len(), |end| end + 2))
            }
            '\'' if is_apostrophe(&source[..place]) => (Some(Kind::Sign), 1),
            '"' | '\'' | '`' => match quoted_length(rest, first) {
                Some(length) => (Some(Kind::Quoted), length),
                None => (Some(Kind::Sign), line_length()),
            },
            _ if first.is_ascii_digit() => (Some(Kind::Number), number_length(rest)),
            _ if starts_a_word(rest) => (Some(Kind::Word), word_length(rest)),
            _ => {
                let pairs = ["=>", "->", ":=", "==", "!=", "<=", ">=", "+=", "*=", "::"];
                let is_pair = pairs.iter().any(|pair| rest.starts_with(pair));
                (Some(Kind::Sign), if is_pair { 2 } else { first.len_utf8() })
            }
        };
        let text = &rest[..length];
        found.extend(kind.map(|kind| Token { kind, text, line }));
        line += text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        place += length;
    }
    found
}

fn is_triple(text: &str) -> bool {
    text.starts_with("\"\"\"") || text.starts_with("'''")
}

/// In prose, or before a lifetime in Rust; but not after the `f` of a Python string.
fn is_apostrophe(before: &str) -> bool {
    let mut letters = before.chars().rev();
    match letters.next() {
        Some('f' | 'r' | 'b' | 'u') => letters.next().is_some_and(char::is_alphanumeric),
        last => last.is_some_and(|it| it.is_alphanumeric() || it == '&' || it == '<'),
    }
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    if is_triple(text) {
        return Some(text[3..].find(&text[..3])? + 6);
    }
    let mut letters = text.char_indices().skip(1);
    while let Some((place, letter)) = letters.next() {
        match letter {
            _ if letter == quote => return Some(place + 1),
            '\\' => _ = letters.next(),
            '\n' if quote != '`' => break,
            _ => {}
        }
    }
    None
}

fn number_length(text: &str) -> usize {
    let goes_on = |(place, letter): &(usize, char)| {
        letter.is_ascii_alphanumeric()
            || *letter == '_'
            || (*letter == '.' && text[place + 1..].starts_with(|it: char| it.is_ascii_digit()))
    };
    text.char_indices().find(|it| !goes_on(it)).map_or(text.len(), |(place, _)| place)
}

fn starts_a_word(text: &str) -> bool {
    text.strip_prefix('$').unwrap_or(text).starts_with(|it: char| it.is_alphabetic() || it == '_')
}

fn word_length(text: &str) -> usize {
    let mut end = usize::from(text.starts_with('$'));
    loop {
        let rest = &text[end..];
        end += rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len());
        let joins = |joint: &&str| {
            let next = text[end..].strip_prefix(*joint);
            next.is_some_and(|next| starts_a_word(next) && !next.starts_with('$'))
        };
        match [".", "::", "->", "-"].into_iter().find(joins) {
            Some(joint) => end += joint.len(),
            None => return end,
        }
    }
}

/// The last of the names that a word joins.
pub(super) fn last_name(word: &str) -> &str {
    word.rsplit(['.', ':', '>']).next().unwrap_or(word)
}
