//! Works out a pasted value that has placeholders, or names a program's constants.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::expression::{self, Value};
use super::key::{is_variable, squashed};
use super::readers::{Entry, LONGEST_KEY, LONGEST_VALUE, Style};
use super::tokens::{self, last_name};
use super::values::{is_unset, looks_like_a_name};

/// Placeholders can refer to each other in circles, and multiply as YAML aliases do.
const MOST_LOOKED_UP: u32 = 12;
/// A variable with one of these in its name is never looked up, since its value would be repeated.
const PRIVATE: [&str; 9] =
    ["host", "pass", "pwd", "secret", "token", "key", "addr", "credential", "jaas"];

/// What placeholders and a program's constants are filled from.
pub(super) struct Variables<'a> {
    is_spring: bool,
    /// By squashed key, the strongest last.
    properties: BTreeMap<String, Vec<&'a Entry>>,
    /// By last name.
    constants: BTreeMap<&'a str, Vec<&'a Entry>>,
    /// The ids of the entries that were looked up.
    used: RefCell<BTreeSet<usize>>,
}

/// What the working out of one value has met.
#[derive(Default)]
pub(super) struct Working {
    looked_up: u32,
    placeholders: u32,
    pub used_a_default: bool,
}

impl<'a> Variables<'a> {
    /// Of entries with one key, the last counts.
    pub fn of(entries: impl Iterator<Item = &'a Entry>, is_spring: bool) -> Self {
        let mut properties = BTreeMap::<_, Vec<_>>::new();
        let mut constants = BTreeMap::<_, Vec<_>>::new();
        for entry in entries.filter(|entry| entry.style != Style::Call) {
            if !entry.is_code() {
                let key = entry.key.strip_prefix('%').and_then(|it| it.split_once('.'));
                properties
                    .entry(squashed(key.map_or(&entry.key, |(_, key)| key)))
                    .or_default()
                    .push(entry);
            }
            let name = last_name(&entry.key);
            // `this.size = size` only passes a value on.
            if (entry.is_code() || is_variable(name)) && last_name(&entry.value) != name {
                constants.entry(name).or_default().push(entry);
            }
        }
        Self { is_spring, properties, constants, used: RefCell::default() }
    }

    pub fn was_looked_up(&self, entry: &Entry) -> bool {
        self.used.borrow().contains(&entry.id)
    }

    /// `None` if it depends on something that the paste does not have.
    pub fn value(&self, entry: &Entry, working: &mut Working) -> Option<Value> {
        let value = match entry.style {
            Style::Expression | Style::Call | Style::Injected => {
                expression::evaluate(&entry.value, &mut |name| self.constant(name, entry, working))?
            }
            _ => Value::Text(entry.value.clone()),
        };
        self.filled(value, entry, working)
    }

    /// One argument of a call.
    pub fn argument(&self, entry: &Entry, place: usize, working: &mut Working) -> Option<Value> {
        let mut depth = 0;
        let tokens = tokens::tokens(&entry.value, true);
        let mut arguments = tokens.split(|token| {
            depth += i32::from(token.opens()) - i32::from(token.closes());
            depth == 0 && token.text == ","
        });
        let source: Vec<_> = arguments.nth(place)?.iter().map(|token| token.text).collect();
        let value = expression::evaluate(&source.join(" "), &mut |name| {
            self.constant(name, entry, working)
        })?;
        self.filled(value, entry, working)
    }

    pub fn text(&self, entry: &Entry) -> Option<String> {
        expression::as_text(self.value(entry, &mut Working::default())?)
    }

    /// The names that it lists, if that is all that it holds.
    pub fn names(&self, entry: &Entry) -> Option<Vec<String>> {
        let working = &mut Working::default();
        let value = if entry.style == Style::Call {
            let constants = &mut |name: &str| self.constant(name, entry, working);
            let texts = expression::leading_texts(&entry.value, constants)?;
            self.filled(Value::Text(texts.join(",")), entry, working)?
        } else {
            self.value(entry, working)?
        };
        let items = if let Value::List(items) = value { items } else { vec![value] };
        let all = items.into_iter().map(expression::as_text).collect::<Option<Vec<_>>>()?.join(",");
        let names = all.split(',').map(|name| name.trim_matches([' ', '[', ']', '"', '\'']));
        let names = names.filter(|name| !name.is_empty());
        names.map(|name| looks_like_a_name(name).then(|| name.to_owned())).collect()
    }

    fn look_up(&self, name: &str, found: &Entry, working: &mut Working) -> Option<Value> {
        working.looked_up += 1;
        let letters = squashed(name);
        if working.looked_up > MOST_LOOKED_UP || PRIVATE.iter().any(|it| letters.contains(it)) {
            return None;
        }
        self.used.borrow_mut().insert(found.id);
        self.value(found, working)
    }

    /// A name that is given several values could have any of them when it is used.
    fn constant(
        &self,
        path: &str,
        user: &Entry,
        working: &mut Working,
    ) -> Result<Option<Value>, ()> {
        const MOST_COMPARED: usize = 50;
        let name = last_name(path);
        let (path, all) = (without_self(path), self.constants.get(name).map_or(&[][..], |it| it));
        let is_meant = |entry: &&&Entry| {
            entry.id != user.id && (is_variable(name) || without_self(&entry.key) == path)
        };
        let mut meant = all.iter().take(MOST_COMPARED).filter(is_meant);
        let Some(found) = meant.next() else { return Ok(None) };
        if all.len() > MOST_COMPARED || meant.any(|other| other.value != found.value) {
            return Err(());
        }
        // An empty one is waiting to be set by something else.
        let value = self.look_up(name, found, working).filter(|value| !is_unset(value));
        value.map(Some).ok_or(())
    }

    fn filled(&self, value: Value, user: &Entry, working: &mut Working) -> Option<Value> {
        match value {
            Value::Text(text) => self.fill(&text, user, working).map(Value::Text),
            Value::List(items) => {
                let items = items.into_iter().map(|item| self.filled(item, user, working));
                items.collect::<Option<_>>().map(Value::List)
            }
            other => Some(other),
        }
    }

    fn fill(&self, mut text: &str, user: &Entry, working: &mut Working) -> Option<String> {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once('$') {
            let (name, default, length) = placeholder(rest)?;
            working.placeholders += 1;
            (working.placeholders <= 2 * MOST_LOOKED_UP).then_some(())?;
            let name = self.fill(name, user, working)?;
            let value = match self.property(&name, user) {
                Some(found) => expression::as_text(self.look_up(&name, found, working)?)?,
                None => {
                    working.used_a_default = true;
                    // To Spring, the dash of a shell's `:-` is part of the default.
                    let in_shell = default?
                        .strip_prefix(['-', '='])
                        .filter(|_| !self.is_spring || is_variable(&user.key));
                    self.fill(in_shell.or(default)?, user, working)?
                }
            };
            filled.extend([before, &value]);
            text = &rest[length..];
        }
        Some(filled + text).filter(|it| it.len() <= LONGEST_VALUE)
    }

    /// Spring finds a key in another spelling only if the placeholder has the usual one.
    fn property(&self, name: &str, user: &Entry) -> Option<&'a Entry> {
        let is_relaxed =
            !self.is_spring || !name.contains(|it: char| it.is_uppercase() || it == '_');
        let found = self.properties.get(&squashed(name)).filter(|_| name.len() <= LONGEST_KEY)?;
        let is_meant = |it: &&Entry| {
            it.id != user.id && (is_relaxed || it.key == name || is_variable(&it.key))
        };
        found.iter().copied().rev().take(MOST_LOOKED_UP as usize).find(is_meant)
    }
}

fn without_self(path: &str) -> &str {
    ["self.", "this."].iter().find_map(|word| path.strip_prefix(word)).unwrap_or(path)
}

/// What follows a `$`: the name, any default, and the length of all of it.
fn placeholder(text: &str) -> Option<(&str, Option<&str>, usize)> {
    let Some(rest) = text.strip_prefix(['{', '(']) else {
        let name = text.split(|it: char| !it.is_alphanumeric() && it != '_').next()?;
        return Some((name, None, name.len()));
    };
    // Kafka's config providers name their source first, and have no defaults.
    if ["file:", "directory:", "secrets:"].iter().any(|it| rest.starts_with(it)) {
        return None;
    }
    let rest = rest.strip_prefix("env:").unwrap_or(rest);
    let (mut depth, mut colon) = (0, None);
    for (place, letter) in rest.char_indices() {
        match letter {
            '{' | '(' => depth += 1,
            '}' | ')' if depth > 0 => depth -= 1,
            '}' | ')' => {
                let default = colon.map(|colon| &rest[colon + 1..place]);
                return Some((
                    &rest[..colon.unwrap_or(place)],
                    default,
                    text.len() - rest.len() + place + 1,
                ));
            }
            ':' if depth == 0 => colon = colon.or(Some(place)),
            _ => {}
        }
    }
    None
}
