//! A key as a row of words, so that `max-poll-records`, `maxPollRecords` and `MAX_POLL_RECORDS`
//! are one name, and patterns over such words.

use std::ops::Range;

/// More than any setting has with any framework's prefix. It bounds the search for a pattern.
const MOST_WORDS: usize = 32;

pub(super) struct Key<'a> {
    written: &'a str,
    /// Its letters and digits, in lower case.
    letters: String,
    /// Where each word starts in `letters`, and in `written`.
    starts: Vec<(usize, usize)>,
}

/// Where a pattern was found, counted in words.
pub(super) struct Match {
    /// What its `*` stood for.
    pub name: Option<Range<usize>>,
    /// The first word after it.
    pub rest: usize,
}

impl<'a> Key<'a> {
    pub fn of(written: &'a str) -> Self {
        let (mut letters, mut starts) = (String::new(), Vec::new());
        let mut before = b'.';
        for (place, letter) in written.bytes().enumerate() {
            if letter.is_ascii_alphanumeric() {
                let is_hump = letter.is_ascii_uppercase() && !before.is_ascii_uppercase();
                if is_hump || !before.is_ascii_alphanumeric() {
                    starts.push((letters.len(), place));
                }
                letters.push(letter.to_ascii_lowercase().into());
            }
            before = letter;
        }
        // As in `ConsumerConfig.GROUP_ID_CONFIG`.
        if written.ends_with("_CONFIG") {
            letters.truncate(starts.pop().map_or(0, |(start, _)| start));
        }
        starts.drain(..starts.len().saturating_sub(MOST_WORDS));
        Self { written, letters, starts }
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    fn start(&self, word: usize) -> usize {
        self.starts.get(word).map_or(self.letters.len(), |&(start, _)| start)
    }

    /// These words in lower case, with nothing between them.
    pub fn letters(&self, words: Range<usize>) -> &str {
        &self.letters[self.start(words.start)..self.start(words.end)]
    }

    pub fn word(&self, index: usize) -> &str {
        self.letters(index..index + 1)
    }

    pub fn words(&self, words: Range<usize>) -> impl DoubleEndedIterator<Item = &str> {
        words.map(|index| self.word(index))
    }

    /// These words as they were written.
    pub fn written(&self, words: Range<usize>) -> &'a str {
        if words.is_empty() {
            return "";
        }
        let last = words.end - 1;
        &self.written[self.starts[words.start].1..self.starts[last].1 + self.word(last).len()]
    }

    /// The word after `name`, if `name` is spelled from the word `from` on.
    pub fn after(&self, from: usize, name: &str) -> Option<usize> {
        let mut end = self.start(from);
        for letter in name.bytes().filter(u8::is_ascii_alphanumeric) {
            if self.letters.as_bytes().get(end) != Some(&letter.to_ascii_lowercase()) {
                return None;
            }
            end += 1;
        }
        (from..=self.len()).find(|&word| self.start(word) == end)
    }

    /// Whether the words from `from` on spell `name` and no more.
    pub fn spells(&self, from: usize, name: &str) -> bool {
        self.after(from, name) == Some(self.len())
    }

    pub fn ends_with(&self, name: &str) -> bool {
        (0..self.len()).any(|from| self.spells(from, name))
    }

    /// The first place where `pattern` fits and `accepts` the word after it.
    ///
    /// A pattern's parts are separated by spaces. `a|b` is either name, `*` is a name that the user
    /// chose, and `..` is any words or none. It may start anywhere, unless its first part is `^`.
    pub fn find(&self, pattern: &str, accepts: &dyn Fn(usize) -> bool) -> Option<Match> {
        match pattern.strip_prefix('^') {
            Some(pattern) => self.fit(pattern.trim_start(), 0, accepts),
            None => (0..self.len()).find_map(|from| self.fit(pattern, from, accepts)),
        }
    }

    fn fit(&self, pattern: &str, from: usize, accepts: &dyn Fn(usize) -> bool) -> Option<Match> {
        let (part, later) = pattern.split_once(' ').unwrap_or((pattern, ""));
        match part {
            "" => accepts(from).then_some(Match { name: None, rest: from }),
            ".." => (from..=self.len()).find_map(|next| self.fit(later, next, accepts)),
            "*" => {
                (from + 1..=self.len()).filter(|&end| self.is_one_name(from..end)).find_map(|end| {
                    Some(Match { name: Some(from..end), ..self.fit(later, end, accepts)? })
                })
            }
            _ => part.split('|').find_map(|name| self.fit(later, self.after(from, name)?, accepts)),
        }
    }

    /// A file shows where a name ends, by a dot or a quote. A variable's name does not.
    fn is_one_name(&self, words: Range<usize>) -> bool {
        let name = self.written(words.clone());
        let start = self.starts[words.start].1;
        let (before, after) = (&self.written[..start], &self.written[start + name.len()..]);
        is_variable(self.written)
            || (before.ends_with(['"', '[']) && after.starts_with(['"', ']']))
            || (!name.contains('.') && (after.is_empty() || after.starts_with('.')))
    }
}

/// Whether it is spelled like an environment variable.
pub(super) fn is_variable(key: &str) -> bool {
    key.contains(|letter: char| letter.is_ascii_uppercase())
        && key.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit() || it == b'_')
}

/// Its letters and digits, in lower case.
pub(super) fn squashed(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}

/// Whether `word` is in a list that is separated by spaces.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
