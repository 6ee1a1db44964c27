//! Spaces around placeholders in Chinese.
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

fn go_unspaced(left: char, right: char) -> bool {
    let is_han = |it| matches!(it, '\u{4e00}'..='\u{9fff}');
    let is_wide_punctuation = |it| matches!(it, '“' | '”' | '、'..='】' | '！'..='？');
    (is_han(left) && is_han(right)) || is_wide_punctuation(left) || is_wide_punctuation(right)
}

#[cfg(test)]
mod tests {
    use crate::text::{Catalogue, Language};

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
