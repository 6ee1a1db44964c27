//! The picture in index.html is what the engine draws today.

const PUBLISHED: &str = "static/opening.html";

#[test]
fn the_opening_picture_is_current() {
    let current = groupscope::opening::html();
    if std::env::var_os("UPDATE_OPENING").is_some() {
        std::fs::write(PUBLISHED, &current).unwrap();
    }
    let published = std::fs::read_to_string(PUBLISHED).unwrap();
    assert!(published == current, "run: UPDATE_OPENING=1 cargo test opening");
}
