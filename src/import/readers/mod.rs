//! Splits a paste among the readers. Each takes the lines that it knows and leaves them blank.
//!
//! They know syntax only. What a key means is for `frameworks` and `claims` to say.

mod code;
mod columns;
mod dump;
mod lines;
mod log;
mod manifest;
mod nested;
mod tables;

pub(super) use lines::without_comment;
pub(super) use manifest::Workload;
pub(super) use tables::{GroupOutput, Offsets, Output};

use std::ops::Range;

use super::{Piece, Place};
use crate::scenario::limits::Limit;
use crate::scenario::{Problem, Release, yaml};

/// No setting that the model uses has a longer value.
pub(super) const LONGEST_VALUE: usize = 1_000;
/// Nor a longer key, with any framework's prefix.
pub(super) const LONGEST_KEY: usize = 300;
/// A placeholder that nothing fills: the value is set, but not in the paste.
pub(super) const UNKNOWN: &str = "${}";

#[derive(Default)]
pub(super) struct Paste {
    pub entries: Vec<Entry>,
    pub sources: Vec<Source>,
    pub output: Output,
    pub release: Option<Release>,
    pub workloads: Vec<Workload>,
    pub scalers: Vec<manifest::Scaler>,
    /// The names of the files, those inside a ConfigMap included.
    pub files: Vec<String>,
    /// Where a YAML mapping has a key for the second time.
    pub repeated_keys: Vec<Place>,
    /// Where the reader is.
    at: Whereabouts,
    /// Numbers documents and blocks.
    counter: u32,
    /// How many files deep the reader is.
    embedding: u32,
    /// What all its YAML takes, with the aliases written out.
    yaml_bytes: u64,
    /// What is left of all pieces without their tables and logs.
    text_bytes: u64,
}

/// One piece.
pub(super) struct Source {
    /// With its tables and logs left blank, and every other line where it was.
    pub text: String,
    pub entries: Range<usize>,
    /// It holds a table, a log or a manifest.
    pub shows_something: bool,
}

#[derive(Default, Clone)]
pub(super) struct Whereabouts {
    pub place: Place,
    /// An index of `Paste::files`.
    pub file: usize,
    /// Tells YAML documents, dumps and files apart.
    pub document: u32,
    /// The brackets, list items and services that it is in, from the outermost.
    pub blocks: Vec<u32>,
    pub is_yaml: bool,
}

/// A key and its value, however they were written.
pub(super) struct Entry {
    /// Its index.
    pub id: usize,
    /// With the keys that it is nested in, joined by dots.
    pub key: String,
    pub value: String,
    pub style: Style,
    pub at: Whereabouts,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Literal,
    /// In a properties file, with a comment after it.
    Commented,
    /// In a properties file, where quotes are part of the value.
    Quoted,
    /// In a properties file, on one line with another setting.
    RunTogether,
    /// The items of a list, joined by commas.
    Listed,
    /// On a command line, which overrides files and variables.
    Argument,
    /// The source of an expression.
    Expression,
    /// The key is what is called, and the value the source of its arguments.
    Call,
    /// A field that Spring fills. It sets nothing by itself.
    Injected,
    /// What a running client logged, defaults included.
    Dumped,
}

impl Entry {
    pub fn is_code(&self) -> bool {
        matches!(self.style, Style::Expression | Style::Call | Style::Injected)
    }
}

/// A line, with its number in its piece.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

impl Paste {
    pub fn read(&mut self, piece: &Piece<'_>) -> Result<(), Problem> {
        let text = without_colours(piece.text).replace("\r\n", "\n").replace('\r', "\n");
        let text = yaml::mend(&text);
        let mut lines: Vec<&str> = text.lines().collect();
        let (first, workloads) = (self.entries.len(), self.workloads.len());
        self.at = Whereabouts::default();
        self.at.place.piece = self.sources.len();
        self.begin_file(piece.name.or_else(|| heading(&lines)).unwrap_or_default());

        let mut shown = tables::read(&mut lines, &mut self.output);
        shown += log::read(&lines, &mut self.output);
        dump::read(&mut lines, self);
        let rest = lines.join("\n");
        self.text_bytes +=
            lines.iter().filter(|it| !it.is_empty()).map(|it| it.len() as u64 + 1).sum::<u64>();
        Limit::TextBytes.check(self.text_bytes.saturating_sub(1))?;
        let lines: Vec<Line<'_>> =
            (1..).zip(lines).map(|(number, text)| Line { number, text }).collect();
        nested::read(&lines, self)?;
        self.sources.push(Source {
            text: rest,
            entries: first..self.entries.len(),
            shows_something: shown > 0 || self.workloads.len() > workloads,
        });
        // A file inside another may fail to parse and be read by lines, but not escape this limit.
        Limit::AliasedBytes.check(self.yaml_bytes)?;
        Ok(Limit::PastedValues.check(self.entries.len() as u64)?)
    }

    fn begin_block(&mut self) {
        self.counter += 1;
        self.at.blocks.push(self.counter);
    }

    fn begin_document(&mut self) {
        self.counter += 1;
        self.at.document = self.counter;
    }

    fn begin_file(&mut self, path: &str) {
        (self.at.file, self.at.is_yaml) = (self.files.len(), false);
        self.files.push(path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned());
        self.begin_document();
    }

    fn add(&mut self, key: &str, value: &str, style: Style) {
        if key.len() > LONGEST_KEY || self.entries.len() as u64 > Limit::PastedValues.most() {
            return;
        }
        let value = if value.len() > LONGEST_VALUE { UNKNOWN } else { value.trim() };
        // `key[0]` is how a properties file writes a list.
        let item = key.strip_suffix(']').and_then(|it| it.rsplit_once('['));
        let item = item.filter(|(_, index)| index.parse::<u32>().is_ok());
        let (key, style) = item.map_or((key, style), |(key, _)| (key, Style::Listed));
        if let Some(last) = self.entries.last_mut().filter(|it| item.is_some() && it.key == key)
            && last.value.len() < LONGEST_VALUE
        {
            last.value = format!("{},{value}", last.value);
            return;
        }
        let (id, key, value) = (self.entries.len(), key.to_owned(), value.to_owned());
        self.entries.push(Entry { id, key, value, style, at: self.at.clone() });
    }
}

/// The file's name, if a comment on the first line gives it, as in `# application-prod.yml`.
fn heading<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let first = lines.iter().find(|line| !line.trim().is_empty())?.trim().strip_prefix('#')?;
    Some(first.trim()).filter(|name| name.contains("application") && !name.contains(' '))
}

/// Takes out the escape sequences of a coloured log.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let rest = parts.map(|part| {
        let after =
            part.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        after.strip_prefix(['m', 'K']).unwrap_or(after)
    });
    first.into_iter().chain(rest).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// `prefix` and `name` joined by a dot. Only the end of a long prefix is kept, since it would be
/// copied for every key under it.
fn joined(prefix: &str, name: &str) -> String {
    let prefix = &prefix[prefix.ceil_char_boundary(prefix.len().saturating_sub(200))..];
    let dot = if prefix.is_empty() || name.is_empty() { "" } else { "." };
    format!("{prefix}{dot}{name}")
}
