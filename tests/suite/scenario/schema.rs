//! The published JSON Schema is current.

use groupscope::scenario::schema::json_schema;
use groupscope::text::{self, Catalogue};

const PUBLISHED: &str = "static/scenario.schema.json";

#[test]
fn the_published_schema_is_current() {
    let catalogue = Catalogue::english();
    let schema = json_schema(&|setting| text::setting_help(&catalogue, setting));
    let current = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PUBLISHED, &current).unwrap();
    }
    let published = std::fs::read_to_string(PUBLISHED).unwrap();
    assert!(published == current, "run: UPDATE_SCHEMA=1 cargo test schema");
}
