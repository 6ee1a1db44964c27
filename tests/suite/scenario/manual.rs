//! The manual and the code say the same.

use groupscope::scenario::{Scenario, settings};
use groupscope::text::{self, Catalogue};

use super::load;

const MANUAL: &str = include_str!("../../../docs/scenarios.md");

#[test]
fn every_example_is_valid() {
    let examples: Vec<_> = MANUAL.split("```yaml\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert_eq!(load(example.split("```").next().unwrap()).notes, []);
    }
}

#[test]
fn every_setting_has_help_and_is_listed_with_its_default() {
    let catalogue = Catalogue::english();
    for setting in settings::MODELLED {
        assert!(text::setting_help(&catalogue, setting).ends_with('.'));
        let default = setting.default_in(Scenario::DEFAULT_RELEASE);
        let cell = if default.is_empty() { String::new() } else { format!("`{default}`") };
        let row = format!("| `{}` | {cell}", setting.name);
        assert!(MANUAL.contains(&row), "{row}");
    }
}

#[test]
fn every_bundled_scenario_is_valid() {
    let files: Vec<_> = std::fs::read_dir("static/scenarios").unwrap().flatten().collect();
    assert!(!files.is_empty());
    for file in files {
        load(&std::fs::read_to_string(file.path()).unwrap());
    }
}
