//! Keys and values in source code of any usual language, and in HOCON, Logstash's files and SQL.
//!
//! It parses no language. It follows brackets, and finds three things in them: `key = value` with any
//! sign, `put(key, value)`, and `call(arguments)`. A key takes the names of the objects and calls that
//! it is nested in, as it would in YAML, but not those of classes and functions.

use super::{Line, Paste, Style, UNKNOWN, indent, joined};
use crate::import::key::{is_among, squashed};
use crate::import::tokens::{Kind, Token, last_name, tokens};
use crate::scenario::settings;

const LONGEST_VALUE_TOKENS: usize = 120;
const DEEPEST: usize = 32;
const SIGNS: [&str; 8] = ["=", ":", "=>", ":=", "->", "to", "+=", "*="];
/// A bracket after one of these is not named by it.
const KEYWORDS: &str = "if else for while switch try catch finally do return const var import with \
    WITH static func function init using new";

/// Whether a line starts inside the brackets, a comment or a long string of those before it.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
    awaited: Option<&'static str>,
}

impl Nesting {
    pub fn is_outside(&self) -> bool {
        self.depth == 0 && self.awaited.is_none()
    }

    pub fn follow(&mut self, line: &str) {
        if let Some(end) = self.awaited {
            self.awaited = self.awaited.filter(|_| !line.contains(end));
        } else if line.trim_start().starts_with("/*") && !line.contains("*/") {
            self.awaited = Some("*/");
        } else if line.matches("\"\"\"").count() == 1 {
            self.awaited = Some("\"\"\"");
        } else if line.contains(['(', '[', '{', ')', ']', '}']) {
            for token in tokens(line, false) {
                self.depth =
                    (self.depth + usize::from(token.opens())).saturating_sub(token.closes().into());
            }
        }
    }
}

/// What is between a pair of brackets.
#[derive(Default, Clone)]
struct Frame<'a> {
    bracket: &'a str,
    /// The word before the bracket.
    callee: &'a str,
    /// What the keys in it start with.
    prefix: String,
    /// The key whose value is being passed, and the token at which that ends.
    assignment: Option<(&'a str, usize)>,
    /// It and those around it are all like HOCON's `name { ... }`, where text needs no quotes.
    is_section: bool,
}

struct Reader<'a> {
    tokens: Vec<Token<'a>>,
    frames: Vec<Frame<'a>>,
    paste: &'a mut Paste,
}

pub(super) fn read(lines: &[Line<'_>], paste: &mut Paste) {
    let source: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let starts = |line: &Line<'_>, word| line.text.trim_start().starts_with(word);
    let is_python = lines.iter().any(|line| starts(line, "def ") || starts(line, "from "))
        && !lines.iter().any(|line| starts(line, "//"));
    let outer_blocks = paste.at.blocks.len();
    let top = Frame { is_section: true, ..Frame::default() };
    let mut reader = Reader { tokens: tokens(&source, is_python), frames: vec![top], paste };
    // The indentation of the Python function that the reader is in.
    let mut function = None;
    let mut too_deep = 0;
    for index in 0..reader.tokens.len() {
        let token = reader.tokens[index];
        let line = lines[token.line as usize];
        reader.paste.at.place.line = line.number;
        let starts_a_line = reader.before(index, 1) == "\n" && token.kind != Kind::LineEnd;
        if reader.frames.len() == 1 && (starts_a_line || index == 0) {
            if function.take_if(|margin| indent(line.text) <= *margin).is_some() {
                reader.paste.at.blocks.truncate(outer_blocks);
            }
            if function.is_none() && (starts(&line, "def ") || starts(&line, "async def ")) {
                function = Some(indent(line.text));
                reader.paste.begin_block();
            }
        }
        match token.kind {
            Kind::Word | Kind::Quoted => reader.key(index),
            _ if token.opens() && reader.frames.len() == DEEPEST => too_deep += 1,
            _ if token.opens() => reader.open(index),
            _ if token.closes() && too_deep > 0 => too_deep -= 1,
            _ if token.closes() && reader.frames.len() > 1 => {
                reader.frames.pop();
                reader.paste.at.blocks.pop();
            }
            _ => {}
        }
    }
    reader.paste.at.blocks.truncate(outer_blocks);
}

impl<'a> Reader<'a> {
    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    fn before(&self, index: usize, steps: usize) -> &'a str {
        index.checked_sub(steps).map_or("", |index| self.text(index))
    }

    fn is_word(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == Kind::Word)
    }

    /// The innermost is 0.
    fn frame(&self, outward: usize) -> &Frame<'a> {
        &self.frames[self.frames.len().saturating_sub(1 + outward)]
    }

    fn open(&mut self, index: usize) {
        let (bracket, outer) = (self.text(index), self.frame(0));
        // C# puts the brace on a line of its own, and generic types come between a name and its call.
        let mut last =
            index.saturating_sub(1 + usize::from(self.before(index, 1) == "\n" && bracket == "{"));
        if self.text(last) == ">" {
            let opening = (last.saturating_sub(12)..last).find(|&it| self.text(it) == "<");
            last = opening.map_or(last, |opening| opening.saturating_sub(1));
        }
        let is_named = index > 0 && self.is_word(last) && !is_among(self.text(last), KEYWORDS);
        let callee = if is_named { self.text(last) } else { "" };
        let key = outer.assignment.filter(|&(_, end)| index < end).map(|(key, _)| key);
        let starts_a_statement = ["", "\n", "{", "}"].contains(&self.before(last, 1));
        let is_a_value = key.is_some()
            || ["(", ",", "[", "{"].contains(&self.text(last))
            || (is_named
                && (starts_a_statement
                    || ["(", ",", "&", "]", "new", "return"].contains(&self.before(last, 1))));
        let prefix = match bracket == "{" && (!is_a_value || self.text(last) == ")") {
            true => String::new(),
            false => joined(&joined(&outer.prefix, key.unwrap_or_default()), callee),
        };
        let is_section = outer.is_section && bracket == "{" && is_named && starts_a_statement;
        self.frames.push(Frame { bracket, callee, prefix, assignment: None, is_section });
        self.paste.begin_block();
    }

    fn key(&mut self, index: usize) {
        let token = self.tokens[index];
        let (key, next) = (token.inside(), self.text(index + 1));
        let is_quoted = token.kind == Kind::Quoted;
        if is_quoted {
            self.inside_a_string(key);
        }
        let is_wrapped = next == ")" && self.frame(0).callee.ends_with("Prefix");
        if SIGNS.contains(&next) && !["?", "case"].contains(&self.before(index, 1)) {
            self.assignment(index);
        } else if (next == "]" && self.text(index + 2) == "=")
            || (is_wrapped && self.text(index + 2) == ",")
        {
            self.argument(key, index + 3, 1 + usize::from(is_wrapped));
        } else if next == "," && self.is_put(index) {
            self.argument(key, index + 2, 1);
        } else if let Some(start) = self.initial_value(index) {
            self.argument(key, start, 0);
        } else if self.is_shorthand(index) {
            self.argument(key, index, 0);
        } else if key == "Value" && self.before(index, 1) == "@" {
            self.injection(index);
        } else if !is_quoted
            && next == "("
            && !is_among(key, KEYWORDS)
            && !is_among(self.before(index, 1), "def func fun fn void")
        {
            let (arguments, _) = self.value(index + 2, true);
            let frame = self.frame(0);
            let target = frame.assignment.filter(|&(_, end)| index < end).map(|(key, _)| key);
            let key = joined(&joined(&frame.prefix, target.unwrap_or_default()), key);
            self.paste.add(&key, &arguments, Style::Call);
        }
    }

    fn assignment(&mut self, index: usize) {
        let (key, sign) = (self.tokens[index].inside(), self.text(index + 1));
        // The type in `size: number = 5` is no key, and no value.
        if self.before(index, 1) == ":" && sign == "=" && index > 1 && self.is_word(index - 2) {
            return;
        }
        let is_typed = sign == ":" && self.is_word(index + 2) && self.text(index + 3) == "=";
        let start = index + if is_typed { 4 } else { 2 };
        let (mut value, end) = self.value(start, false);
        if sign.ends_with('=') && sign.starts_with(['+', '*']) {
            UNKNOWN.clone_into(&mut value);
        }
        let frame = self.frame(0);
        let is_bare =
            frame.is_section && self.frames.len() > 1 && !value.contains(['"', '\'', '(', '[']);
        let whole = joined(&frame.prefix, key);
        if !value.starts_with('{')
            || !value.contains([':', '='])
            || value.starts_with("{ \"") && !value.contains("\" :")
        {
            match is_bare {
                true => self.paste.add(&whole, &value.replace(' ', ""), Style::Literal),
                false => self.paste.add(&whole, &value, Style::Expression),
            }
        }
        if let Some(frame) = self.frames.last_mut() {
            frame.assignment = Some((key, end));
        }
    }

    /// Where the value starts in C#'s `Size { get; set; } = 5`.
    fn initial_value(&self, index: usize) -> Option<usize> {
        let is_a_property = self.text(index + 1) == "{" && self.text(index + 2) == "get";
        let end = (index + 3..index + 8).find(|&it| is_a_property && self.text(it) == "}")?;
        (self.text(end + 1) == "=").then_some(end + 2)
    }

    /// Whether the token is both key and value, as in `subscribe({ topic })`. Elsewhere, such
    /// braces as often take an object apart.
    fn is_shorthand(&self, index: usize) -> bool {
        self.is_word(index)
            && self.frame(0).bracket == "{"
            && is_among(last_name(self.frame(1).callee), "subscribe consumer")
            && ["{", ",", "\n"].contains(&self.before(index, 1))
            && ["}", ",", "\n"].contains(&self.text(index + 1))
    }

    /// Whether the token is the key in `put(key, value)`, or in a list of keys and values.
    fn is_put(&self, index: usize) -> bool {
        let (token, callee) = (self.tokens[index], squashed(last_name(self.frame(0).callee)));
        let sets = ["put", "set", "add", "option", "with"].iter().any(|it| callee.starts_with(it));
        let is_first = self.before(index, 1) == "("
            || self.before(index, 2) == "(" && self.before(index, 1) == "\n";
        let is_key = match token.kind {
            Kind::Quoted => {
                settings::is_a_name(token.inside())
                    && (token.text.contains('.') || sets && is_first)
            }
            _ => {
                token.text.ends_with("_CONFIG")
                    || (sets && is_first && token.text.contains("Config"))
            }
        };
        // A lookup's second argument is only a default.
        is_key && !callee.contains("get") && self.frames.len() > 1
    }

    /// A key in brackets belongs to the block around them, as the map that it is put in does.
    fn argument(&mut self, key: &str, start: usize, outward: usize) {
        let key = joined(&self.frame(0).prefix, key);
        let (value, _) = self.value(start, false);
        self.add_outside(outward, &key, &value);
    }

    fn add_outside(&mut self, outward: usize, key: &str, value: &str) {
        let blocks = &mut self.paste.at.blocks;
        let inner = blocks.split_off(blocks.len() - outward.min(self.frames.len() - 1));
        self.paste.add(key, value, Style::Expression);
        self.paste.at.blocks.extend(inner);
    }

    /// `@Value("${a.b:5}") private int size;`
    fn injection(&mut self, index: usize) {
        let ends = |&it: &usize| [";", "=", ",", ")", ":"].contains(&self.text(it));
        if let Some(end) =
            (index + 4..index + 16).find(ends).filter(|_| self.text(index + 3) == ")")
        {
            let (name, value) = (self.text(end - 1), self.text(index + 2));
            self.paste.add(name, value, Style::Injected);
        }
    }

    /// A listener's `"key:value"`, Camel's address of an endpoint, or the options of a table in SQL.
    fn inside_a_string(&mut self, text: &str) {
        let prefix = self.frame(0).prefix.clone();
        let is_property = prefix.to_ascii_lowercase().contains("listener.properties")
            || self.frame(0).assignment.is_some_and(|(key, _)| key == "properties");
        if is_property {
            let sign = text.find(['=', ':', ' ']);
            if let Some((key, value)) = sign.map(|sign| (&text[..sign], &text[sign + 1..])) {
                let is_listed = self.frame(0).bracket != "(" || prefix.contains("properties");
                let prefix = if is_listed { prefix } else { joined(&prefix, "properties") };
                let value = value.trim_start_matches([' ', '=', ':']);
                self.add_outside(is_listed.into(), &joined(&prefix, key), &format!("\"{value}\""));
            }
        } else if let Some(address) =
            text.strip_prefix("kafka:").filter(|_| self.frame(0).callee == "from")
        {
            let (topics, options) = address.split_once('?').unwrap_or((address, ""));
            self.paste.add("kafka.consumer.topics", topics, Style::Literal);
            for (key, value) in options.split('&').filter_map(|option| option.split_once('=')) {
                self.paste.add(&joined("kafka.consumer", key), value, Style::Literal);
            }
        } else if (text.contains("' = '") || text.contains("'='")) && self.paste.embedding < 2 {
            self.paste.embedding += 1;
            let first = self.paste.at.place.line;
            let lines: Vec<_> =
                (first..).zip(text.lines()).map(|(number, text)| Line { number, text }).collect();
            read(&lines, self.paste);
            self.paste.embedding -= 1;
        }
    }

    /// The source of the value that starts at a token, and the token after it.
    fn value(&self, start: usize, takes_commas: bool) -> (String, usize) {
        let (mut depth, mut source) = (0, Vec::<&str>::new());
        let is_in_a_call = takes_commas || self.frame(0).bracket == "(";
        for index in start..start + LONGEST_VALUE_TOKENS {
            let Some(token) = self.tokens.get(index) else { return (source.join(" "), index) };
            let joins = |text: &str| ["+", "-", "*", "/", ".", "?", "|", "&", "\\"].contains(&text);
            let goes_on = source.last().is_none_or(|last| joins(last))
                || joins(self.text(index + 1))
                || self.text(index + 1) == "{";
            let ends = match token.text {
                "\n" => !is_in_a_call && !goes_on,
                "," => !takes_commas,
                ";" => true,
                // Logstash needs nothing between two settings.
                _ => {
                    token.closes()
                        || (!source.is_empty()
                            && token.kind == Kind::Word
                            && self.text(index + 1) == "=>"
                            && !takes_commas)
                }
            };
            if depth == 0 && ends {
                return (source.join(" "), index);
            }
            depth = depth + usize::from(token.opens()) - usize::from(token.closes());
            source.extend((token.kind != Kind::LineEnd).then_some(token.text));
        }
        let is_an_object = self.text(start) == "{";
        (if is_an_object { "{ :" } else { UNKNOWN }.to_owned(), start + LONGEST_VALUE_TOKENS)
    }
}
