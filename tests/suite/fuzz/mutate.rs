//! Damages sound inputs, mostly in ways that leave them sound enough to get past the parser.

use std::ops::Range;

use crate::engine::random::Dice;

/// At and beside the limits, and the edges of the integer types.
const NUMBERS: &str = "0 1 2 3 7 24 100 999 1000 2000 2001 20000 65536 86400000 10000000 \
    2147483647 2147483648 4294967295 4294967296 1000000000000 9223372036854775807 \
    18446744073709551615 18446744073709551616 -1 -2147483648 -9223372036854775808 \
    0.001 0.0001 1.5 1e999 1e-999 1_0 0x10";
const UNITS: [&str; 6] = ["us", "ms", "s", "m", "h", ""];
const SIGNS: &str =
    "[]{}()<>,:;#&*!|?-=%$@`\"'\\/. \t\r\n\0\u{1b}\u{85}\u{a0}\u{2028}\u{202e}\u{feff}é订İ🙂";
const PHRASES: [&str; 14] = [
    "&a ", "*a", "<<: ", "---\n", "null", "!!str ", "${", "${a:", "\\u", "\\ud83d", "\u{1b}[",
    "%ff", "{{", "```\n",
];

/// `parent`, changed in a few places. `samples` lend it words and lines.
pub fn mutant(parent: &str, samples: &[String], dice: &mut Dice) -> String {
    let mut text = parent.to_owned();
    for _ in 0..dice.pick(&[1, 1, 1, 1, 2, 6]) {
        let donor = &samples[index(samples.len(), dice)];
        let (range, new) = change(&text, donor, dice);
        text.replace_range(range, &new);
    }
    text
}

fn change(text: &str, donor: &str, dice: &mut Dice) -> (Range<usize>, String) {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_in_word = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    let is_in_line = |letter: char| letter != '\n';
    let at = text.floor_char_boundary(index(text.len() + 1, dice));
    let number = |dice: &mut Dice| dice.pick(&NUMBERS.split(' ').collect::<Vec<_>>());
    match dice.between(0, 15) {
        0..=4 => (run(text, is_digit, dice), number(dice).into()),
        5 => (run(text, is_digit, dice), dice.between(0, 300).to_string()),
        6 => {
            let digits = run(text, is_digit, dice);
            let unit = text[digits.end..].bytes().take_while(u8::is_ascii_lowercase).count();
            (digits.start..digits.end + unit, number(dice).to_owned() + dice.pick(&UNITS))
        }
        7 => (run(text, is_in_word, dice), donor[run(donor, is_in_word, dice)].into()),
        8 => (run(text, is_in_word, dice), text[run(text, is_in_word, dice)].into()),
        9 => (run(text, is_in_line, dice), String::new()),
        10 | 11 => {
            let (start, source) = (run(text, is_in_line, dice).start, dice.pick(&[text, donor]));
            (start..start, format!("{}\n", &source[run(source, is_in_line, dice)]))
        }
        12 | 13 => (at..at, dice.pick(&SIGNS.chars().collect::<Vec<_>>()).into()),
        14 => (at..at, dice.pick(&PHRASES).repeat(dice.pick(&[1, 1, 40]))),
        _ => (at..text.ceil_char_boundary(at + dice.pick(&[1, 5, 50, 5_000])), String::new()),
    }
}

/// One of the longest stretches of letters that `belong`; an empty range if there is none.
fn run(text: &str, belong: fn(char) -> bool, dice: &mut Dice) -> Range<usize> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices().filter(|&(_, letter)| belong(letter)) {
        let end = at + letter.len_utf8();
        match runs.last_mut() {
            Some(last) if last.end == at => last.end = end,
            _ => runs.push(at..end),
        }
    }
    if runs.is_empty() { 0..0 } else { dice.pick(&runs) }
}

pub fn index(count: usize, dice: &mut Dice) -> usize {
    dice.between(0, count as u64 - 1) as usize
}
