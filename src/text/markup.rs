//! Keeps users' text from being read as markup.

use crate::scenario::is_unprintable;

/// For the content of an element in HTML or SVG, and not for an attribute.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            _ if is_unprintable(character) => safe.push('\u{fffd}'),
            _ => safe.push(character),
        }
    }
    safe
}
