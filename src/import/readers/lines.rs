//! Keys and values on lines: properties, environment variables, command lines and source code.

use super::{LONGEST_VALUE, Paste, Style};
use crate::import::names::is_variable;

pub(super) fn read(lines: &[&str], paste: &mut Paste) {
    let mut lines = lines.iter().map(|line| line.trim());
    while let Some(line) = lines.next() {
        if line == "#---" || line == "!---" {
            paste.document += 1;
        } else if line.starts_with("/*") {
            _ = line.contains("*/") || lines.any(|line| line.contains("*/"));
        } else if !line.starts_with(['!', ';']) {
            let code = without_comment(line);
            let is_commented = code.len() < line.len();
            let mut whole = code.to_owned();
            while whole.ends_with('\\') || is_unfinished(&whole) {
                let Some(next) = lines.next() else { break };
                if whole.ends_with('\\') {
                    whole.pop();
                }
                whole += without_comment(next);
            }
            read_line(&whole, is_commented, paste);
        }
    }
}

/// Variables such as `JAVA_OPTS` hold further settings.
pub(super) fn read_options(key: &str, value: &str, paste: &mut Paste) {
    if ["_OPTS", "_OPTIONS", "_ARGS"].iter().any(|ending| key.ends_with(ending)) {
        pairs(value, false, paste);
    }
}

fn without_comment(line: &str) -> &str {
    let mut quote = None;
    let mut before = ' ';
    for (place, letter) in line.char_indices() {
        match letter {
            '"' | '\'' if quote == Some(letter) => quote = None,
            '"' | '\'' if quote.is_none() && !before.is_alphanumeric() => quote = Some(letter),
            _ if quote.is_some() || !(before.is_whitespace() || before == ';') => {}
            '#' => return line[..place].trim_end(),
            '/' if line[place + 1..].starts_with(['/', '*']) => return line[..place].trim_end(),
            _ => {}
        }
        before = letter;
    }
    line
}

/// A list, or a call that sets a property, that goes on in the next line.
fn is_unfinished(line: &str) -> bool {
    let is_open = |open, close| line.matches(open).count() > line.matches(close).count();
    line.len() < LONGEST_VALUE
        && ((is_open('[', ']') && line.contains(['=', ':']) && line.ends_with(['[', ',']))
            || (is_open('(', ')') && (line.contains(".put(") || line.contains("Property("))))
}

fn read_line(line: &str, is_commented: bool, paste: &mut Paste) {
    let line = ["- ", "ENV "].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
    let is_wrapped = line.len() > 2
        && line.contains('=')
        && quoted(line).is_some_and(|it| it.len() + 2 == line.len());
    let line = if is_wrapped { &line[1..line.len() - 1] } else { line };
    match property(line) {
        Some((key, value)) => {
            let style =
                if is_commented && key.contains('.') { Style::Commented } else { Style::Literal };
            paste.add(key, quoted(value).unwrap_or(&unescaped(value)), style);
        }
        None => pairs(line, true, paste),
    }
}

/// A line of a properties file, whose value is all the rest of it.
fn property(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_at(line.find(['=', ':', ' ', '\t'])?);
    let separated = rest.trim_start().strip_prefix(['=', ':']);
    let is_key = |letter: char| {
        is_in_key(letter) || "[]".contains(letter) || (letter == ',' && key.starts_with('%'))
    };
    let is_property = if is_variable(key) {
        // `A=1 B=2 command` is for the other reader.
        !rest.starts_with('=')
    } else {
        let is_code =
            key.contains('_') && !key.starts_with("spring.") && !key.contains("messaging.");
        key.contains(['.', '-']) && !key.starts_with('-') && !is_code
    };
    let value =
        separated.or(Some(rest).filter(|rest| !rest.contains('=') && key.contains(['.', '_'])))?;
    (is_property && key.chars().all(is_key)).then_some((key, value.trim()))
}

/// Undoes the backslashes of a properties file.
fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        let code = letters.as_str().strip_prefix('u').and_then(|rest| rest.get(..4));
        let coded = code.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        match (letter, coded) {
            ('\\', Some(coded)) => text.extend(letters.nth(4).map(|_| coded)),
            ('\\', None) => text.extend(letters.next()),
            _ => text.push(letter),
        }
    }
    text
}

fn is_in_key(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "._-%".contains(letter)
}

/// Every `key=value`, `"key": value` and `put("key", value)` on a line.
fn pairs(line: &str, looks_inside: bool, paste: &mut Paste) {
    let mut rest = line;
    while let Some(start) = rest.find(is_in_key) {
        let is_argument = rest[..start].trim_end_matches(['"', '\'', ' ']).ends_with('(');
        rest = &rest[start..];
        let (key, after) =
            rest.split_at(rest.find(|letter| !is_in_key(letter)).unwrap_or(rest.len()));
        let key = key.strip_prefix("-D").unwrap_or(key).trim_start_matches('-');
        let is_quoted = after.starts_with(['"', '\'']);
        let is_constant = key.ends_with("_CONFIG");
        rest = after.trim_start_matches(['"', '\'', ']']).trim_start();
        let value = ["=>", "->", ":=", "=", ":"]
            .iter()
            .find_map(|sign| rest.strip_prefix(sign))
            .or_else(|| {
                let takes_comma = is_constant || (is_quoted && (is_argument || key.contains('.')));
                rest.strip_prefix(',').or(rest.strip_prefix("to ")).filter(|_| takes_comma)
            });
        let Some(value) = value.filter(|value| !value.starts_with('=')) else { continue };

        let is_shell = after.starts_with('=') && (is_variable(key) || key.contains('.'));
        rest = if is_shell { value } else { value.trim_start() };
        let text = extent(rest, is_shell);
        if let Some(inner) = quoted(text).filter(|inner| inner.len() + 2 == text.len()) {
            paste.add(key, inner, Style::Literal);
            if looks_inside {
                read_options(key, inner, paste);
            }
            rest = &rest[text.len()..];
        } else if is_shell {
            paste.add(key, text.trim_end_matches(['"', '\'']), Style::Literal);
            rest = &rest[text.len()..];
        } else {
            // An expression may hold further pairs, as in `reader = Consumer(group_id="a")`.
            let is_yaml = line.starts_with(key) && after.starts_with(':') && !line.ends_with(',');
            paste.add(key, text, if is_yaml { Style::Literal } else { Style::Expression });
        }
    }
}

/// What is between the quote that starts `text` and the next like it.
fn quoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|first| "\"'".contains(*first))?;
    Some(text[1..].split_once(quote)?.0)
}

/// The value that starts `text`: a shell word, or an expression up to its comma or bracket.
fn extent(text: &str, is_shell: bool) -> &str {
    const LONGEST_EXPRESSION: usize = 300;
    let (mut depth, mut quote) = (0, None);
    for (place, letter) in text.char_indices() {
        match letter {
            _ if place > LONGEST_EXPRESSION && !is_shell => return super::UNKNOWN,
            _ if quote.is_some() => quote = quote.filter(|&open| open != letter),
            '"' | '\'' if place == 0 || !is_shell => quote = Some(letter),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            ')' | ']' | '}' | ';' => return text[..place].trim_end(),
            _ if letter == if is_shell { ' ' } else { ',' } => return text[..place].trim_end(),
            _ => {}
        }
    }
    text.trim_end()
}
