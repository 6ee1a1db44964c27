//! Files that are written by the code, and committed.

use std::{env, fs};

use groupscope::scenario::schema::json_schema;
use groupscope::text::{self, Catalogue};

/// `generate` gets what is committed. With `UPDATE` set, its result takes that one's place.
pub fn keep_current(file: &str, generate: impl FnOnce(&str) -> String) {
    let committed = fs::read_to_string(file).unwrap_or_default();
    let current = generate(&committed);
    if env::var_os("UPDATE").is_some() {
        fs::write(file, current).unwrap();
    } else {
        assert!(committed == current, "{file} is stale: run this test again with UPDATE=1");
    }
}

#[test]
fn the_opening_picture_is_current() {
    keep_current("static/opening.html", |_| groupscope::opening::html());
}

#[test]
fn the_published_schema_is_current() {
    let catalogue = Catalogue::english();
    let schema = json_schema(&|setting| text::setting_help(&catalogue, setting));
    keep_current("static/scenario.schema.json", |_| {
        serde_json::to_string_pretty(&schema).unwrap() + "\n"
    });
}
