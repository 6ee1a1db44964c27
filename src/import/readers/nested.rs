//! YAML and JSON: Spring's files, Kubernetes manifests, Compose files and Helm values.

use super::code::Nesting;
use super::{Line, Paste, Style, UNKNOWN, indent, joined, lines, manifest};
use crate::import::key::{is_among, is_variable};
use crate::scenario::yaml::{self, Node, Value};
use crate::scenario::{Fault, Position, Problem};

/// Reads each stretch of YAML among `lines`, and hands the rest to the line reader.
pub(super) fn read(lines: &[Line<'_>], paste: &mut Paste) -> Result<(), Problem> {
    let (mut flat_from, mut next) = (0, 0);
    let mut nesting = Nesting::default();
    let is_in_a_yaml_file =
        [".yml", ".yaml"].iter().any(|it| paste.files[paste.at.file].ends_with(it))
            || lines.iter().any(|line| line.text.trim() == "---");
    while let Some(first) = lines.get(next) {
        // A bracket that prose left open does not hide the file after it.
        let is_free = nesting.is_outside() || (indent(first.text) == 0 && is_telling(first.text));
        let length = if is_free { stretch(&lines[next..], is_in_a_yaml_file) } else { 0 };
        let part = &lines[next..next + length.max(1)];
        next += part.len();
        let margin = indent(first.text);
        let text: String =
            part.iter().take(length).map(|it| parsable(it.text, margin) + "\n").collect();
        match (length > 0).then(|| yaml::further_documents(&text, &mut paste.yaml_bytes)) {
            Some(Ok(documents)) => {
                lines::read(&lines[flat_from..next - length], paste);
                (flat_from, nesting) = (next, Nesting::default());
                for document in &documents {
                    if documents.len() > 1 || text.starts_with("---") {
                        paste.begin_document();
                    }
                    paste.at.is_yaml = true;
                    Walk { lines: part, paste }.node(document, "");
                    paste.at.is_yaml = false;
                }
            }
            Some(Err(mut problem)) if is_fatal(&problem, part) => {
                let shifted = |at: Position| Position { line: at.line + first.number - 1, ..at };
                problem.position = problem.position.map(shifted);
                return Err(problem);
            }
            // A dictionary in a program, or prose; the other readers get what they can.
            _ if is_a_property(first.text) => {}
            _ => part.iter().for_each(|line| nesting.follow(line.text)),
        }
    }
    lines::read(&lines[flat_from..], paste);
    Ok(())
}

/// A document that is the value of a variable.
pub(super) fn read_embedded(key: &str, text: &str, paste: &mut Paste) {
    Walk { lines: &[], paste }.embedded(key, text, false);
}

fn is_a_property(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| key.contains('.') && !key.contains(['(', '{', '[', ' ']))
}

/// Only YAML has such a line.
fn is_telling(line: &str) -> bool {
    is_among(line.trim(), "spring: kafka: spring.kafka: env: services: consumer:")
        || line.starts_with("kind:")
        || line.starts_with("apiVersion:")
}

fn is_fatal(problem: &Problem, lines: &[Line<'_>]) -> bool {
    matches!(*problem.fault, Fault::PastLimit(_)) || lines.iter().any(|line| is_telling(line.text))
}

/// How many of `lines` belong to YAML that starts on the first; 0 if none does.
fn stretch(lines: &[Line<'_>], is_in_a_yaml_file: bool) -> usize {
    let first = lines[0].text.trim();
    let margin = indent(lines[0].text);
    if first == "{" || first.starts_with("{\"") {
        let closes = |it: &Line<'_>| indent(it.text) <= margin && it.text.trim_end().ends_with('}');
        let length = lines.iter().position(closes).map_or(lines.len(), |last| last + 1);
        // A program's block opens with a brace too, but not with a key in quotes.
        let mut inside =
            lines[1..length].iter().map(|line| lines::without_comment(line.text.trim()));
        let is_json =
            first != "{" || inside.find(|it| !it.is_empty()).is_some_and(|it| it.starts_with('"'));
        return if is_json { length } else { 0 };
    }
    let opens = match entry(first.strip_prefix("- ").unwrap_or(first)) {
        Some(("try" | "else" | "except" | "finally", _)) => false,
        Some(_) if first.starts_with("- ") => true,
        Some(("apiVersion" | "kind", _)) => true,
        Some((key, _)) if key.starts_with("spring.") && is_in_a_yaml_file => true,
        Some((_, value)) => value.is_empty() || value.starts_with(['#', '|', '>', '{', '&']),
        None => first == "---",
    };
    let belongs = |line: &&Line<'_>| {
        let text = line.text.trim();
        text.is_empty()
            || text.starts_with(['#'])
            || text.starts_with("{{")
            || indent(line.text) > margin
            || (indent(line.text) == margin
                && (text.starts_with("---") || text.starts_with("- ") || entry(text).is_some()))
    };
    if opens { 1 + lines[1..].iter().take_while(belongs).count() } else { 0 }
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_key = |letter: char| letter.is_alphanumeric() || "._-/%\"'[]<".contains(letter);
    let is_entry =
        key.trim_end().chars().all(is_key) && (value.is_empty() || value.starts_with([' ', '\t']));
    (is_entry && !key.is_empty()).then_some((key, value.trim()))
}

/// Without the margin, and without what Helm or Maven would have filled in.
fn parsable(line: &str, margin: usize) -> String {
    let line = &line[margin.min(indent(line))..];
    let bare = lines::without_comment(line);
    let text = bare.trim_start();
    // The search for unread lines names this mistake better than the parser does.
    let has_a_wide_colon = text.split_once('：').is_some_and(|(key, _)| !key.contains([':', '=']));
    if text.starts_with("{{") || text.starts_with("{%") || has_a_wide_colon {
        return String::new();
    }
    let Some(template) = bare.find("{{").or(bare.find(": @").map(|colon| colon + 2)) else {
        return line.to_owned();
    };
    let before = &bare[..template];
    if let Some((key, _)) = before.split_once(": ").filter(|(key, _)| !key.contains(['{', '['])) {
        format!("{key}: {UNKNOWN}")
    } else if let Some((key, _)) = before.split_once('=') {
        format!("{}={UNKNOWN}", key.replace(['"', '\''], ""))
    } else if text.starts_with("- ") {
        format!("{}- {UNKNOWN}", &line[..indent(line)])
    } else {
        String::new()
    }
}

struct Walk<'a> {
    lines: &'a [Line<'a>],
    paste: &'a mut Paste,
}

impl Walk<'_> {
    fn node(&mut self, node: &Node, key: &str) {
        let line = self.lines.get((node.position.line as usize).saturating_sub(1));
        self.paste.at.place.line = line.map_or(self.paste.at.place.line, |line| line.number);
        match &node.value {
            Value::Null => self.paste.add(key, "", Style::Literal),
            Value::Text(text) if text.trim().contains('\n') || is_file_name(key) => {
                self.embedded(key, text, line.is_some_and(|line| line.text.contains('|')));
            }
            Value::Text(text) | Value::Literal(text) => self.leaf(key, text),
            Value::List(items) => self.list(items, key),
            Value::Map(entries) => {
                let name = node.get("name").and_then(Node::text);
                match (name, node.get("value").map(Node::text), node.get("valueFrom")) {
                    (Some(name), Some(Some(value)), _) => return self.leaf(name, value),
                    (Some(name), _, Some(_)) => return self.leaf(name, UNKNOWN),
                    _ => {}
                }
                if node.get("kind").and_then(Node::text) == Some("Secret") {
                    return;
                }
                let first = self.paste.entries.len();
                let mut seen = std::collections::BTreeSet::new();
                for (name, child) in entries {
                    if !seen.insert(name) && (name == "spring" || key.starts_with("spring")) {
                        self.paste.repeated_keys.push(self.paste.at.place);
                    }
                    let starts_afresh = is_variable(name) || (key == "data" && name.contains('.'));
                    let name = if starts_afresh { name.clone() } else { joined(key, name) };
                    self.within(key == "services", child, &name);
                }
                manifest::read(node, first, self.paste);
            }
        }
    }

    /// A service or an item of a list is a block of its own.
    fn within(&mut self, is_a_block: bool, node: &Node, key: &str) {
        let outer_blocks = self.paste.at.blocks.len();
        if is_a_block {
            self.paste.begin_block();
        }
        self.node(node, key);
        self.paste.at.blocks.truncate(outer_blocks);
    }

    fn list(&mut self, items: &[Node], key: &str) {
        let words: Vec<&str> = items.iter().filter_map(Node::text).collect();
        let last = key.rsplit('.').next().unwrap_or_default();
        if is_among(last, "args command entrypoint") && !words.iter().any(|it| it.contains(' ')) {
            let words: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
            return lines::arguments(&words, true, self.paste);
        }
        let holds_settings = words.first().is_some_and(|word| word.contains('='));
        if !words.is_empty() && !holds_settings {
            self.paste.add(key, &words.join(","), Style::Listed);
        }
        for item in items {
            match item.text() {
                Some(text) if holds_settings => {
                    let line = self.lines.get((item.position.line as usize).saturating_sub(1));
                    let number = line.map_or(self.paste.at.place.line, |line| line.number);
                    let lines: Vec<_> = text.lines().map(|text| Line { number, text }).collect();
                    lines::read(&lines, self.paste);
                }
                Some(_) => {}
                None => {
                    let is_a_variable = item.get("value").or(item.get("valueFrom")).is_some();
                    self.within(!is_a_variable, item, key);
                }
            }
        }
    }

    fn leaf(&mut self, key: &str, value: &str) {
        let style = if key.ends_with(".command") { Style::Argument } else { Style::Literal };
        self.paste.add(key, value, style);
        lines::read_options(
            if style == Style::Argument { "_ARGS" } else { key },
            value,
            self.paste,
        );
    }

    /// A file inside a ConfigMap, or a script.
    fn embedded(&mut self, key: &str, text: &str, keeps_its_lines: bool) {
        const DEEPEST: u32 = 2;
        let is_for_others = ["producer", "admin", "annotations"].iter().any(|it| key.contains(it));
        if is_for_others || self.paste.embedding == DEEPEST {
            return;
        }
        if key.ends_with("strategy") {
            return self.paste.add(key, text, Style::Literal);
        }
        let outside = self.paste.at.clone();
        let step = u32::from(keeps_its_lines);
        let line = |(index, text)| Line { number: outside.place.line + index * step, text };
        let lines: Vec<_> = (1..).zip(text.lines()).map(line).collect();
        self.paste.embedding += 1;
        self.paste.begin_file(key);
        if read(&lines, self.paste).is_err() {
            lines::read(&lines, self.paste);
        }
        self.paste.embedding -= 1;
        self.paste.at = outside;
    }
}

fn is_file_name(key: &str) -> bool {
    [".properties", ".conf", ".env"].iter().any(|ending| key.ends_with(ending))
        || key.ends_with("_JSON")
}
