//! The last look at a paste: for lines that name a consumer's setting, and that no reader took.

use std::collections::BTreeSet;

use super::claims::Claim;
use super::key::squashed;
use super::readers::{Paste, without_comment};
use super::stated::Reading;
use super::{Facts, Place, Remark};
use crate::scenario::settings::{self, Scope};

/// What an input method or a word processor puts in the place of a sign.
const WRONG_SIGNS: [char; 7] = ['：', '＝', '，', '“', '”', '‘', '’'];

pub(super) fn list(paste: &Paste, reading: &Reading<'_>, facts: &mut Facts) {
    let names = settings::MODELLED
        .iter()
        .filter(|it| it.scope == Scope::Consumer && **it != settings::CLIENT_ID);
    let names: Vec<_> = names.map(|&it| (squashed(it.name.trim_end_matches(".ms")), it)).collect();
    let (mut taken, mut claimed) = (BTreeSet::new(), BTreeSet::new());
    for (piece, source) in paste.sources.iter().enumerate() {
        let before = taken.len();
        for entry in &paste.entries[source.entries.clone()] {
            let claim = Claim::of(entry, Default::default(), reading.framework);
            claimed.extend(claim.as_ref().and_then(|it| it.sense.setting()).map(|it| it.name));
            let is_about_profiles = squashed(&entry.key).contains("profile");
            if claim.is_some() || is_about_profiles || reading.variables.was_looked_up(entry) {
                taken.insert(entry.at.place);
            }
        }
        if taken.len() == before && !source.shows_something && !source.text.trim().is_empty() {
            facts.remark(Remark::NothingIn(piece), None);
        }
    }
    for (piece, source) in paste.sources.iter().enumerate() {
        for (line, text) in (1..).zip(source.text.lines()) {
            let (place, text) = (Place { piece, line }, without_comment(text).trim());
            let letters = squashed(text);
            let Some(&(_, setting)) = names.iter().find(|(name, _)| letters.contains(name)) else {
                continue;
            };
            let sign = text.chars().find(|letter| WRONG_SIGNS.contains(letter));
            // A name without a number is most often a declaration, or a value that is passed on.
            let has_a_value =
                text.split(|it: char| !it.is_alphanumeric()).any(|it| it.parse::<u64>().is_ok());
            let is_news =
                !taken.contains(&place) && (has_a_value || !claimed.contains(setting.name));
            if (is_news || sign.is_some()) && !text.starts_with(['!', '*', ';', '<']) {
                facts.remark(Remark::Unread(setting, sign), place);
            }
        }
    }
    paste.repeated_keys.iter().for_each(|&place| facts.remark(Remark::RepeatedKey, place));
}
