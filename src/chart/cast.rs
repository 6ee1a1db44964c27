//! Every consumer of a run, with the colour and the short name that all panels give it.

use crate::analysis::Variant;

/// A longer name is shortened where it has no room.
const SHORT_CHARACTERS: usize = 12;
/// Names that begin alike for this long are told apart by their ends.
const SHARED_CHARACTERS: usize = 6;
const SEPARATORS: [char; 4] = ['-', '.', '_', '/'];

pub(super) struct Part {
    name: String,
    pub colour: u32,
    pub short_name: Option<String>,
}

/// In the order of the names.
pub(super) struct Cast(Vec<Part>);

impl Cast {
    pub fn of(variants: &[Variant]) -> Self {
        let tracks = || variants.iter().flat_map(|variant| &variant.trace.consumers);
        let mut names: Vec<&str> = tracks().map(|track| track.name.as_str()).collect();
        names.sort_unstable();
        names.dedup();

        // `c4` has the fourth colour wherever it is listed, so that an earlier event changes none.
        let mut colours: Vec<Option<u32>> = names.iter().map(|name| numbered(name)).collect();
        let mut taken: Vec<u32> = colours.iter().flatten().copied().collect();
        taken.sort_unstable();
        let mut free = (0..).filter(|colour| taken.binary_search(colour).is_err());
        for track in tracks() {
            let colour = &mut colours[names.partition_point(|&name| name < track.name.as_str())];
            *colour = colour.or_else(|| free.next());
        }

        let parts = names.iter().zip(colours).zip(short_names(&names));
        let part = |((name, colour), short_name): ((&&str, Option<u32>), _)| Part {
            name: (*name).to_owned(),
            colour: colour.unwrap_or(0),
            short_name,
        };
        Self(parts.map(part).collect())
    }

    pub fn part(&self, name: &str) -> Option<&Part> {
        Some(&self.0[self.0.binary_search_by(|part| part.name.as_str().cmp(name)).ok()?])
    }
}

/// 3 for `c4`, and for every consumer of `pod-4`.
fn numbered(name: &str) -> Option<u32> {
    if let Some(name) = crate::scenario::PodName::read(name) {
        return Some(name.pod);
    }
    let digits =
        name.strip_prefix('c').filter(|it| it.starts_with(|first| matches!(first, '1'..='9')))?;
    Some(digits.parse::<u32>().ok()? - 1)
}

/// `…abcde` for `payments-7d9f8b6c5d-abcde`, or else `payments…abcde`: the first of them that is
/// nobody else's. `names` are sorted, so those that begin alike are neighbours.
fn short_names(names: &[&str]) -> Vec<Option<String>> {
    let begins_like = |name: &str, other: &&str| {
        name.chars().zip(other.chars()).take_while(|(one, next)| one == next).count()
            >= SHARED_CHARACTERS
    };
    let choices = |(place, name): (usize, &&str)| {
        let neighbours = [place.wrapping_sub(1), place + 1].map(|place| names.get(place));
        let is_alike = neighbours.into_iter().flatten().any(|other| begins_like(name, other));
        let cut = name.char_indices().rev().nth(SHORT_CHARACTERS).filter(|_| is_alike);
        cut.map_or(Vec::new(), |_| {
            let last = name.rsplit(SEPARATORS).next().unwrap_or(name);
            let skipped = last.chars().count().saturating_sub(SHORT_CHARACTERS - 4);
            let end: String = last.chars().skip(skipped).collect();
            let first = name.split(SEPARATORS).next().unwrap_or(name);
            vec![format!("…{end}"), format!("{first}…{end}")]
        })
    };
    let choices: Vec<Vec<String>> = names.iter().enumerate().map(choices).collect();
    let mut all: Vec<&str> = choices.iter().flatten().map(String::as_str).collect();
    all.sort_unstable();
    let is_unique = |short: &&String| {
        all.get(all.partition_point(|&other| other < short.as_str()) + 1) != Some(&short.as_str())
    };
    choices.iter().map(|choices| choices.iter().find(is_unique).cloned()).collect()
}
