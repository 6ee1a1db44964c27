//! The cheat sheet says only what its linked runs and the table of settings bear out.

use std::collections::{BTreeMap, BTreeSet};

use groupscope::scenario::{Release, settings};
use groupscope::text::Language;
use serde::Deserialize;

use crate::catalogues::messages;
use crate::lessons::{Played, file, lessons};

#[derive(Deserialize)]
struct Sheet {
    myths: Vec<Card>,
    questions: Vec<Card>,
    defaults: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Card {
    id: String,
    lesson: String,
    /// From 1, as in a link.
    step: usize,
    claims: Vec<String>,
}

impl Sheet {
    fn read() -> Self {
        serde_json::from_str(&file("cheat-sheet/cards.json")).unwrap()
    }

    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.myths.iter().chain(&self.questions)
    }
}

#[test]
fn every_card_links_to_a_run_that_shows_what_it_says() {
    let lessons = lessons().collect::<BTreeMap<_, _>>();
    for card in Sheet::read().cards() {
        let step = &lessons[card.lesson.as_str()].steps[card.step - 1];
        let played = Played::of(step);
        assert!(!card.claims.is_empty(), "{}", card.id);
        for claim in &card.claims {
            assert_eq!(played.fault_of(claim), None, "{}", card.id);
        }
    }
}

#[test]
fn the_defaults_are_those_of_the_release_in_their_heading() {
    let heading = &messages("en", "cheat-sheet")["sheet-defaults"].text;
    assert!(heading.contains("4.4"), "{heading}");
    for (name, default) in Sheet::read().defaults {
        let setting = settings::find(&name).expect(&name);
        assert_eq!(setting.default_in(Release::V4_4), default, "{name}");
    }
}

#[test]
fn every_card_and_default_has_its_text() {
    let sheet = Sheet::read();
    let sides =
        sheet.cards().flat_map(|it| ["", "-back"].map(|end| format!("card-{}{end}", it.id)));
    let defaults = sheet.defaults.keys().map(|name| format!("default-{}", name.replace('.', "-")));
    let keys = messages("en", "cheat-sheet").into_keys().filter(|key| !key.starts_with("sheet-"));
    assert_eq!(keys.collect::<BTreeSet<_>>(), sides.chain(defaults).collect());
}

/// The sheet's script has no Fluent parser, and takes each line as it stands.
#[test]
fn every_message_is_one_plain_line() {
    for tag in Language::ALL.map(Language::tag) {
        let source = file(&format!("locales/{tag}/cheat-sheet.ftl"));
        for (key, message) in messages(tag, "cheat-sheet") {
            let line = format!("{key} = {}", message.text.trim_end());
            assert!(source.lines().any(|it| it == line), "{tag}: {key}");
        }
    }
}
