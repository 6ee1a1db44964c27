//! Keys and values on lines: properties, INI and TOML, variables, command lines and XML attributes.
//! What is none of these goes to the reader of code.

use super::{LONGEST_VALUE, Line, Paste, Style, code, joined, nested};
use crate::import::key::{is_among, is_variable};

pub(super) fn read(lines: &[Line<'_>], paste: &mut Paste) {
    let is_program = lines.iter().any(|line| is_code(without_comment(line.text.trim())));
    let (mut program, mut section) = (Vec::new(), String::new());
    let mut nesting = code::Nesting::default();
    let outer_blocks = paste.at.blocks.len();
    let mut lines = lines.iter();
    while let Some(&line) = lines.next() {
        let text = line.text.trim();
        let bare = without_comment(text);
        paste.at.place.line = line.number;
        if text == "#---" || text == "!---" {
            paste.begin_document();
        } else if text.starts_with(['!', ';']) && !is_program {
            // A comment in a properties or an INI file.
        } else if text.starts_with("<!--") {
            _ = text.contains("-->") || lines.any(|line| line.text.contains("-->"));
        } else if let Some(name) = heading(bare).filter(|_| nesting.is_outside()) {
            name.clone_into(&mut section);
            paste.at.blocks.truncate(outer_blocks);
            paste.begin_block();
        } else if nesting.is_outside() && text.starts_with('<') {
            element(text, paste);
        } else if nesting.is_outside() && !text.starts_with(['!', ';', '#']) {
            let mut later = lines.clone();
            let whole = continued(bare, &mut later);
            if read_line(&whole, &section, is_program, bare.len() < text.len(), paste) {
                lines = later;
            } else {
                nesting.follow(line.text);
                program.push(line);
            }
        } else {
            nesting.follow(line.text);
            program.push(line);
        }
    }
    paste.at.blocks.truncate(outer_blocks);
    code::read(&program, paste);
}

/// Whether only a program would have such a line.
fn is_code(line: &str) -> bool {
    const OPENERS: &str =
        "import from package def func class public private const let var val using";
    line.split_once(' ').is_some_and(|(first, _)| is_among(first, OPENERS))
        || line.contains(" := ")
        || line.ends_with(['{', '('])
        || (line.ends_with([')', ';', '}'])
            && line.contains('(')
            && !line.contains('$')
            && tight(line).is_none())
}

/// `[name]` or `[[name]]`.
fn heading(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?.trim_matches(['[', ']']);
    Some(name).filter(|name| name.starts_with(char::is_alphabetic) && name.chars().all(is_in_key))
}

pub(in crate::import) fn without_comment(line: &str) -> &str {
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

/// The line with those that continue it: after a backslash, or inside a list.
fn continued(first: &str, later: &mut std::slice::Iter<'_, Line<'_>>) -> String {
    const MOST_LINES: usize = 200;
    let is_in_a_list = |text: &str| {
        text.len() < LONGEST_VALUE && text.rfind('[') > text.rfind(']') && text.contains('=')
    };
    let mut whole = first.to_owned();
    for _ in 0..MOST_LINES {
        let is_escaped = whole.ends_with('\\');
        let Some(next) = (is_escaped || is_in_a_list(&whole)).then(|| later.next()).flatten()
        else {
            break;
        };
        let next = without_comment(next.text.trim());
        whole.truncate(whole.len() - usize::from(is_escaped));
        // A backslash that strayed to the end of a line must not glue a key to a value.
        if next.contains(['=', ':', ' ']) && !whole.ends_with(['=', ':', ',', '.']) {
            whole.push(' ');
        }
        whole += next;
    }
    whole
}

/// Returns whether the line is a property or a command.
fn read_line(
    line: &str,
    section: &str,
    is_program: bool,
    is_commented: bool,
    paste: &mut Paste,
) -> bool {
    let line = line.strip_prefix("- ").unwrap_or(line);
    let line = quoted(line).filter(|inner| tight(inner).is_some()).unwrap_or(line);
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    if first == "ENV" && tight(rest).is_none() {
        let (key, value) = rest.trim().split_once(' ').unwrap_or_default();
        paste.add(key, quoted(value.trim()).unwrap_or(value), Style::Literal);
    } else if is_command(line, is_program) {
        command(line, paste);
    } else if let Some((key, value)) = property(line, is_program) {
        let is_java = key.contains('.') && section.is_empty();
        let style = match is_java {
            true if is_commented => Style::Commented,
            true if quoted(value).is_some() => Style::Quoted,
            _ => Style::Literal,
        };
        settings(&joined(section, key), value, style, paste);
    } else {
        return false;
    }
    true
}

fn is_command(line: &str, is_program: bool) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    let sets_a_variable = |text| tight(text).is_some_and(|(key, _)| is_variable(key));
    (is_among(first, "export ENV ARG set SET env") && tight(line[first.len()..].trim()).is_some())
        || line.starts_with("--") && !line.starts_with("-- ")
        || line.starts_with("-D")
        || line.starts_with("-e ")
        || (!is_program && sets_a_variable(line) && run_on(line).is_none())
        || (!is_program && sets_a_variable(line) && !line.contains([';', ',', '\\']))
        || (tight(line).is_none()
            && !first.contains(['(', ':'])
            && !line[first.len()..].trim_start().starts_with(['=', ':'])
            && [" -e ", " -D", " --", " -X "].iter().any(|flag| line.contains(flag)))
}

/// `key=value`, with no space before the sign.
fn tight(text: &str) -> Option<(&str, &str)> {
    let (key, rest) =
        text.split_at(text.find(|letter| !is_in_key(letter) && !"[]".contains(letter))?);
    rest.strip_prefix('=').filter(|_| !key.is_empty()).map(|value| (key, value))
}

/// A line of a properties file, whose value is all the rest of it.
fn property(line: &str, is_program: bool) -> Option<(&str, &str)> {
    let (key, rest) = line.split_at(line.find(['=', ':', ' ', '\t'])?);
    let is_key = |letter: char| {
        is_in_key(letter)
            || (key.contains('.') && "[]".contains(letter))
            || (letter == '"' && key.contains("messaging."))
            || (letter == ',' && key.starts_with('%'))
    };
    let separated = rest.trim_start().strip_prefix(['=', ':']);
    let is_spaced = key.contains('.') && !rest.trim().contains([' ', '=', '{']);
    let value = separated.or(is_spaced.then_some(rest))?.trim();
    let is_kafka_style = (key.contains(['.', '-'])
        && !key.contains(|it: char| it == '_' || it.is_uppercase()))
        && !["self.", "this.", "config.", "cfg."].iter().any(|it| key.starts_with(it));
    let is_a_file = key.starts_with("spring.") || key.contains("messaging.") || is_kafka_style;
    // An object's fields, cut out of a program.
    let is_a_field = value.ends_with(',')
        || value.starts_with('>')
        || value.starts_with('{') && !value.starts_with("{{");
    let is_property =
        if is_a_file { !value.ends_with(['{', '(']) } else { !is_program && !is_a_field };
    (is_property && !key.is_empty() && key.chars().all(is_key)).then_some((key, value))
}

/// One setting, and those that share its line.
fn settings(key: &str, value: &str, style: Style, paste: &mut Paste) {
    const MOST_ON_A_LINE: usize = 100;
    let (mut key, mut value, mut style) = (key, value, style);
    for _ in 0..MOST_ON_A_LINE {
        let (own, next) = match quoted(value) {
            Some(inner) => (inner, None),
            None => run_on(value).map_or((value, None), |(own, next)| (own, tight(next))),
        };
        if next.is_some() && key.contains('.') {
            style = Style::RunTogether;
        }
        // The options of a JAAS module have no dots, and are no settings.
        if style != Style::RunTogether || key.contains(['.', '_']) {
            paste.add(key, &unescaped(own.trim_end_matches(';')), style);
            read_options(key, own, paste);
        }
        let Some(next) = next else { return };
        (key, value) = next;
    }
}

/// Splits `a;next.key=b` before the next key.
fn run_on(value: &str) -> Option<(&str, &str)> {
    const SEPARATORS: [char; 7] = [';', ',', '&', ' ', '\t', '|', '\\'];
    let mut searched = &value[..value.floor_char_boundary(LONGEST_VALUE)];
    // A placeholder's default is the value's own.
    if value.starts_with("${") && value.ends_with('}') {
        searched = "";
    }
    searched.match_indices(SEPARATORS).find_map(|(place, separator)| {
        let next = &value[place + 1..];
        let next =
            if separator == "\\" { next.strip_prefix(['n', 't']).unwrap_or(next) } else { next };
        let own = value[..place].trim_end_matches("\\r").trim_end_matches(SEPARATORS);
        tight(next).map(|_| (own, next))
    })
}

/// Variables such as `JAVA_OPTS` hold further settings.
pub(super) fn read_options(key: &str, value: &str, paste: &mut Paste) {
    if key == "SPRING_APPLICATION_JSON" {
        nested::read_embedded(key, value, paste);
    } else if ["_OPTS", "_OPTIONS", "_ARGS"].iter().any(|ending| key.ends_with(ending))
        && value.len() < 20 * LONGEST_VALUE
    {
        arguments(&words(value), false, paste);
    }
}

fn command(line: &str, paste: &mut Paste) {
    arguments(&words(line), true, paste);
}

/// Every `NAME=value`, `-Dkey=value` and `--key value` among the words of a command.
pub(super) fn arguments(words: &[String], looks_inside: bool, paste: &mut Paste) {
    let is_a_consumer = words.iter().any(|word| word.contains("console-consumer"));
    for (index, word) in words.iter().enumerate() {
        let flag = word.strip_prefix("-D").or(word.strip_prefix("--"));
        let next =
            words.get(index + 1).filter(|next| !next.starts_with('-') && !next.contains('='));
        let spaced = flag.zip(next.map(String::as_str));
        let Some((key, value)) = tight(flag.unwrap_or(word)).or(spaced) else { continue };
        // `--env=A=b`, `--consumer-property=a=b`
        let (key, value) =
            tight(value).filter(|_| flag.is_some() && !key.contains('.')).unwrap_or((key, value));
        let style = if is_variable(key) { Style::Literal } else { Style::Argument };
        let prefix =
            if is_a_consumer && is_among(key, "group topic") { "kafka.consumer" } else { "" };
        paste.add(&joined(prefix, key), value.trim_end_matches(';'), style);
        if looks_inside {
            read_options(key, value, paste);
        }
    }
}

/// As a shell splits them, without their quotes. A placeholder stays in one piece.
fn words(line: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let (mut quote, mut depth) = (None, 0u32);
    for letter in line.chars() {
        match letter {
            '"' | '\'' if quote.is_none_or(|open| open == letter) => {
                quote = quote.xor(Some(letter))
            }
            ' ' | '\t' if quote.is_none() && depth == 0 => words.push(String::new()),
            _ => {
                depth = (depth + u32::from("({".contains(letter)))
                    .saturating_sub(")}".contains(letter).into());
                words.last_mut().into_iter().for_each(|word| word.push(letter));
            }
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// `<entry key="a" value="b"/>`, `<prop key="a">b</prop>` or `<a_b>c</a_b>`.
fn element(line: &str, paste: &mut Paste) {
    let attribute = |name: &str| line.split_once(name)?.1.split('"').next();
    let (tag, content) = line[1..].split_once('>').unwrap_or_default();
    let content = content.split_once("</").map(|(content, _)| content);
    // Maven's `<groupId>` is no setting.
    let key =
        attribute(" key=\"").or(attribute(" name=\"")).or(tag.contains(['_', '.']).then_some(tag));
    if let Some((key, value)) = key.zip(attribute(" value=\"").or(content)) {
        paste.add(key, value, Style::Literal);
    }
}

/// Undoes the backslashes of a properties file. One that stands for a line break or a tab stays,
/// so that the value is no name.
fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        let code = letters.as_str().strip_prefix('u').and_then(|rest| rest.get(..4));
        let coded = code.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        match (letter, coded) {
            ('\\', Some(coded)) => text.extend(letters.nth(4).map(|_| coded)),
            ('\\', None) if !letters.as_str().starts_with(char::is_alphanumeric) => {
                text.extend(letters.next());
            }
            _ => text.push(letter),
        }
    }
    text
}

fn is_in_key(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "._-%".contains(letter)
}

/// What is between the quotes, if they are around all of `text`.
fn quoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|first| "\"'".contains(*first))?;
    let (inner, after) = text[1..].split_once(quote)?;
    after.trim_matches([',', ';']).is_empty().then_some(inner)
}
