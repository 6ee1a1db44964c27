//! The characters of a name that no output may pass on as they are.

/// Whether it could command a terminal, break or reorder a line, or make XML invalid.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(letter, '\u{fffe}' | '\u{ffff}')
}
