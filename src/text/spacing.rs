//! Spaces around placeholders in Chinese, and between a number and its unit.
//!
//! Chinese keeps a space between Han characters and Latin ones, and none between two Han
//! characters. A message cannot know which kind a placeholder will bring, so it always writes the
//! space, and the needless ones are dropped here.

/// What Fluent puts before and after a placeholder's value.
const MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// `marked` without its marks, and without the needless spaces beside them.
pub(super) fn tightened(marked: &str) -> String {
    let mut text = String::new();
    for piece in marked.split(MARKS) {
        let (before, after) = (text.trim_end_matches(' '), piece.trim_start_matches(' '));
        let neighbours = before.chars().next_back().zip(after.chars().next());
        if neighbours.is_some_and(|(left, right)| go_unspaced(left, right)) {
            text.truncate(before.len());
            text.push_str(after);
        } else {
            text.push_str(piece);
        }
    }
    text
}

pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// `text`, with no line able to end between a number and its unit of time or its Chinese counter.
pub(super) fn unbroken(text: &str) -> String {
    let mut pieces = text.split(' ');
    let mut joined = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let word = piece.split(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
        let is_unit = matches!(word, "µs" | "ms" | "s" | "min" | "h") || word.starts_with(is_han);
        let follows_number = joined.ends_with(|it: char| it.is_ascii_digit());
        joined.push(if is_unit && follows_number { NO_BREAK_SPACE } else { ' ' });
        joined.push_str(piece);
    }
    joined
}

fn is_han(character: char) -> bool {
    matches!(character, '\u{4e00}'..='\u{9fff}')
}

fn go_unspaced(left: char, right: char) -> bool {
    let is_wide_punctuation = |it| matches!(it, '“' | '”' | '、'..='】' | '！'..='？');
    (is_han(left) && is_han(right)) || is_wide_punctuation(left) || is_wide_punctuation(right)
}

#[cfg(test)]
mod tests {
    use crate::text::{Catalogue, Language};

    #[test]
    fn a_number_stays_with_its_unit() {
        let tied = |text| super::unbroken(text).replace(super::NO_BREAK_SPACE, "~");
        assert_eq!(tied("up to 5 s; 7 min 30 s, 4 ms."), "up to 5~s; 7~min 30~s, 4~ms.");
        assert_eq!(tied("停了 45 秒，共 3 个分区"), "停了 45~秒，共 3~个分区");
        assert_eq!(tied(" c1 stops 3 members, it s "), " c1 stops 3 members, it s ");
    }

    #[test]
    fn a_space_stays_only_beside_latin_text() {
        let source = "said = 在 { $who } 加入后。{ $one } { $other }".to_owned();
        let catalogue = Catalogue::with(Language::Simplified, vec![source]);
        let said = |values: [&str; 3]| {
            let [who, one, other] = values.map(Into::into);
            catalogue.format("said", &[("who", who), ("one", one), ("other", other)])
        };
        assert_eq!(said(["c1", "eager", "3 秒"]), "在 c1 加入后。eager 3 秒");
        assert_eq!(said(["甲 乙", "好。", "eager"]), "在甲 乙加入后。好。eager");
    }
}
