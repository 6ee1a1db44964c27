//! Version 2 begins settled, and version 1 is migrated to it. The fixtures are never edited.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use groupscope::scenario::link::{self, View};
use groupscope::scenario::{Begin, Scenario};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{assert_refused, load, plan, with};

const SETTLED: &str = include_str!("../../data/version-2/settled.yaml");
const LINKS: &str = include_str!("../../data/version-2/links.txt");

#[test]
fn the_beginning_follows_from_the_version_unless_it_is_stated() {
    for (lines, begin) in [
        ("", Begin::Settled),
        ("version: 2", Begin::Settled),
        ("new_group: false", Begin::Settled),
        ("new_group: true", Begin::Cold),
        ("begin: Cold", Begin::Cold),
        ("version: 1", Begin::Cold),
        ("version: 1\nbegin: settled", Begin::Settled),
    ] {
        assert_eq!(plan(&with(lines)).begin, begin, "{lines}");
    }
    assert_refused(&[(with("begin: warm"), "begin (line 3", "settled")]);
}

#[test]
fn version_1_is_written_back_as_a_version_2_that_means_the_same() {
    let old = load(&with("version: 1"));
    let written = old.scenario.to_yaml();
    assert!(written.starts_with("version: 2\nbegin: cold\n"), "{written}");
    assert_eq!(load(&written).resolved, old.resolved);
    let link = link::encode(&old.scenario, &View::default()).unwrap();
    assert_eq!(link::load_either(&format!("#{link}")).unwrap().resolved, old.resolved);
}

#[test]
fn a_link_gives_its_version_to_a_scenario_that_states_none() {
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(with("").as_bytes(), 1));
    let begin = |version| link::decode(&format!("#s={version}.{packed}")).unwrap().0.beginning();
    assert_eq!([1, 2].map(begin), [Begin::Cold, Begin::Settled]);
}

#[test]
fn its_files_and_links_open_whole() {
    for name in ["clients", "pods"] {
        let text = std::fs::read_to_string(format!("tests/data/version-2/{name}.yaml")).unwrap();
        let scenario = load(&text).scenario;
        assert_eq!(Scenario::read(&scenario.to_yaml()).unwrap(), scenario);
    }
    let scenario = load(SETTLED).scenario;
    assert_eq!((scenario.beginning(), scenario.new_group), (Begin::Settled, Some(true)));
    assert_eq!(link::decode(LINKS).unwrap().0, scenario);
    assert_eq!(Scenario::read(&scenario.to_yaml()).unwrap(), scenario);
}
