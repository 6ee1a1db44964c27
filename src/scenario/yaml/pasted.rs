//! Undoes what happens to text on its way through editors, chats and web pages.

/// The text as the parser needs it, with every line where it was.
pub fn mend(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
    let text = blanked(&text, |line| line.starts_with("```"));
    let uncommented = blanked(&text, |line| line.trim_start().starts_with("//"));
    let is_json = uncommented.trim_start().starts_with('{');
    if is_json { join_surrogates(&uncommented) } else { text }
}

fn blanked(text: &str, is_unwanted: fn(&str) -> bool) -> String {
    text.split_inclusive('\n').map(|line| if is_unwanted(line) { "\n" } else { line }).collect()
}

/// JSON may write an emoji as two escapes, `\ud83d\ude42`, which the YAML parser refuses.
fn join_surrogates(json: &str) -> String {
    let unit = |escape: Option<&str>| u16::from_str_radix(escape?.strip_prefix("\\u")?, 16).ok();
    let mut joined = String::new();
    let mut rest = json;
    while let Some(start) = rest.find('\\') {
        joined += &rest[..start];
        rest = &rest[start..];
        let pair = unit(rest.get(..6)).zip(unit(rest.get(6..12)));
        let letter = pair.and_then(|(high, low)| char::decode_utf16([high, low]).next()?.ok());
        let length = match letter.filter(|letter| letter.len_utf16() == 2) {
            Some(letter) => {
                joined.push(letter);
                12
            }
            None => {
                let length = if rest.starts_with("\\\\") { 2 } else { 1 };
                joined += &rest[..length];
                length
            }
        };
        rest = &rest[length..];
    }
    joined + rest
}
