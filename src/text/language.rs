//! The languages that there are catalogues for.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// Its BCP 47 tag, which is also its folder in `static/locales`.
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    /// What its own readers call it.
    pub fn own_name(self) -> &'static str {
        ["English", "简体中文", "繁體中文"][self as usize]
    }

    /// The one to show for a tag such as `en-GB` or `zh_TW`. A script outranks a region.
    pub fn matching(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let mut parts = tag.split(['-', '_']);
        match (parts.next()?, parts.next()) {
            ("en", _) => Some(Self::English),
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::Traditional),
            ("zh", _) => Some(Self::Simplified),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn tags_find_their_script() {
        let tags = ["EN-gb", "zh", "zh-CN", "zh-Hans-HK", "zh_TW", "zh-Hant-CN"];
        let wanted = [English, Simplified, Simplified, Simplified, Traditional, Traditional];
        assert_eq!(tags.map(Language::matching), wanted.map(Some));
        assert_eq!(Language::matching("de"), None);
    }
}
