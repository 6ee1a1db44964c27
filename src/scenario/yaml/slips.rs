//! Finds the slip of the fingers behind a refusal. The parser stops where it can go no further,
//! which may be lines after the cause, and a full-width colon may only show as an unknown key.

use super::layout::quoted_length;
use crate::scenario::{Fault, Position, Problem, Slip};

/// Each guess reads the whole text again.
const MOST_GUESSES: usize = 8;
const LONGEST_GUESSED_BYTES: usize = 64 * 1024;
const FULL_WIDTH: [(char, &str); 12] = [
    ('：', ": "),
    ('，', ", "),
    ('、', ", "),
    ('｛', "{"),
    ('｝', "}"),
    ('［', "["),
    ('］', "]"),
    ('【', "["),
    ('】', "]"),
    ('－', "-"),
    ('＃', "#"),
    ('\u{3000}', " "),
];

/// `problem`, or the slip that caused it. `check` reads a text as this one was read.
pub fn explain(text: &str, problem: Problem, check: fn(&str) -> Option<Problem>) -> Problem {
    let is_syntax = |problem: &Problem| matches!(*problem.fault, Fault::Syntax(_));
    let Some(stop) = problem.position.filter(|_| !matches!(*problem.fault, Fault::PastLimit(_)))
    else {
        return problem;
    };
    let text = super::mend(text);
    let lines: Vec<&str> = text.split('\n').collect();
    let numbered = (1_u32..).zip(&lines).filter(|_| text.len() <= LONGEST_GUESSED_BYTES);
    let mut guesses: Vec<_> = numbered
        .flat_map(|(number, line)| guesses(line).into_iter().map(move |it| (number, it)))
        .collect();
    guesses.sort_by_cached_key(|(number, _)| number.abs_diff(stop.line));
    // A title may hold any character, so a guess is believed only if mending it helps.
    let helps = |(number, guess): &(u32, Guess)| {
        let mut lines = lines.clone();
        lines[*number as usize - 1] = &guess.mended;
        check(&lines.join("\n")).is_none_or(|next| match (is_syntax(&problem), is_syntax(&next)) {
            (true, true) => next.position.is_some_and(|at| at.line > stop.line.max(*number + 1)),
            (false, false) => next.path != problem.path && number.abs_diff(stop.line) <= 1,
            (was_syntax, _) => was_syntax,
        })
    };
    let guessed = guesses.into_iter().take(MOST_GUESSES).find(helps);
    let guessed =
        guessed.map(|(line, guess)| (Position { line, column: guess.column }, guess.slip));
    let found = guessed.or_else(|| {
        unmatched_bracket(&lines).filter(|(at, _)| is_syntax(&problem) && at.line <= stop.line)
    });
    found.map_or(problem, |(at, slip)| Problem { position: Some(at), ..Fault::Slip(slip).into() })
}

struct Guess {
    slip: Slip,
    column: u32,
    /// The line without the slip.
    mended: String,
}

fn guesses(line: &str) -> Vec<Guess> {
    let (letters, open_quote) = code(line);
    let column = |byte: usize| line[..byte].chars().count() as u32 + 1;
    let with = |byte: usize, text: &str| format!("{}{text}{}", &line[..byte], &line[byte..]);
    let mut guesses = Vec::new();
    let mut guess = |slip, byte, mended| guesses.push(Guess { slip, column: column(byte), mended });

    let narrow = |letter| FULL_WIDTH.iter().find(|(wide, _)| *wide == letter).map(|it| it.1);
    if let Some((byte, found, meant)) =
        letters.iter().find_map(|&(byte, letter)| Some((byte, letter, narrow(letter)?)))
    {
        let mended =
            FULL_WIDTH.iter().fold(line.to_owned(), |it, (old, new)| it.replace(*old, new));
        guess(Slip::FullWidth { found, meant: meant.chars().next().unwrap_or(' ') }, byte, mended);
    }
    if let Some((byte, quote)) = open_quote {
        let end = line.trim_end().trim_end_matches(['}', ']', ',']).len();
        guess(Slip::Unclosed(quote), byte, with(end, &quote.to_string()));
    }
    let content = line.trim_start();
    let start = line.len() - content.len();
    if let Some(byte) = line[..start].find('\t').filter(|_| !content.is_empty()) {
        guess(Slip::Tab, byte, line[..start].replace('\t', "  ") + content);
    }
    let is_cramped = |three: &&[(usize, char)]| {
        three[0].1.is_ascii_alphabetic() && three[1].1 == ':' && !three[2].1.is_whitespace()
    };
    if let Some(three) = letters.windows(3).find(is_cramped) {
        guess(Slip::NoSpace, three[1].0, with(three[2].0, " "));
    }
    let key = content.find(|it: char| !it.is_ascii_alphanumeric() && !"._".contains(it));
    let key_end = start + key.unwrap_or(content.len());
    if key_end > start && !line[key_end..].trim_start().starts_with([':', ',', '-', '=']) {
        guess(Slip::NoColon, key_end, with(key_end, ":"));
    }
    guesses
}

/// A character, with its place in the line.
type Placed = (usize, char);

/// The characters of a line outside quotes and comments, with their bytes; and a quote left open.
fn code(line: &str) -> (Vec<Placed>, Option<Placed>) {
    let (mut letters, mut resume, mut last) = (Vec::new(), 0, None);
    for (byte, letter) in line.char_indices() {
        match letter {
            _ if byte < resume => continue,
            '#' if byte == 0 || line[..byte].ends_with([' ', '\t']) => break,
            '"' | '\'' if last.is_none_or(|last| ":-[{,".contains(last)) => {
                let Some(length) = quoted_length(&line[byte..], letter) else {
                    return (letters, Some((byte, letter)));
                };
                resume = byte + length;
            }
            _ => {}
        }
        letters.push((byte, letter));
        last = if letter.is_whitespace() { last } else { Some(letter) };
    }
    (letters, None)
}

fn unmatched_bracket(lines: &[&str]) -> Option<(Position, Slip)> {
    // Each open bracket's line, byte and character, and the indentation of its line.
    let mut open: Vec<(usize, usize, char, usize)> = Vec::new();
    let at = |line: usize, byte: usize| Position {
        line: line as u32 + 1,
        column: lines[line][..byte].chars().count() as u32 + 1,
    };
    // Counting blames the outermost bracket. Indentation tells which one was meant to be closed.
    let mut outlived = None;
    'lines: for (line, text) in lines.iter().enumerate() {
        let (letters, _) = code(text);
        let Some(&(indent, first)) = letters.iter().find(|it| !it.1.is_whitespace()) else {
            continue;
        };
        let is_left = |it: &(_, _, _, usize)| indent + usize::from("]}".contains(first)) <= it.3;
        outlived = outlived.or(open.last().copied().filter(is_left));
        let mut last = None;
        for (byte, letter) in letters.into_iter().filter(|it| !it.1.is_whitespace()) {
            let follows = |marks: &str| last.is_none_or(|last| marks.contains(last));
            match (letter, open.last().map(|it| it.2)) {
                ('[' | '{', top) if top.is_some() || follows(":-") => {
                    open.push((line, byte, letter, indent));
                }
                (']', Some('[')) | ('}', Some('{')) => _ = open.pop(),
                (']' | '}', Some(_)) => break 'lines,
                (']' | '}', None) if follows("]}") => {
                    return Some((at(line, byte), Slip::Unopened(letter)));
                }
                _ => {}
            }
            last = Some(letter);
        }
    }
    let (line, byte, letter, _) = open.pop().map(|innermost| outlived.unwrap_or(innermost))?;
    Some((at(line, byte), Slip::Unclosed(letter)))
}
