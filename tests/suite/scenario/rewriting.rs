//! Changing a text only where its scenario changes.

use groupscope::scenario::{Consumers, SECOND, Scenario, Time};

use crate::engine::cases;
use crate::engine::random::{self, Dice, Temper};

const WRITTEN: &str = r#"# 黑色星期五
title: "Friday # not a comment"  # one
duration: 180s
topics:
- name: orders   # two
  partitions: 6
  # three
  rate: 60
consumers: [a, b]  # four
consumer:
  config: &usual
    session.timeout.ms: 30000 # five
events:
  - at: 40s  # six
    add: c
  - {at: 60s, kill: a}  # seven
compare:
  - {name: x, config: *usual}
# eight
"#;

fn rewritten(text: &str, change: impl FnOnce(&mut Scenario)) -> String {
    let old = Scenario::read(text).unwrap();
    let mut new = old.clone();
    change(&mut new);
    let text = new.written_over(text, &old);
    assert_eq!(Scenario::read(&text), Ok(new), "{text}");
    text
}

#[test]
fn a_change_touches_its_own_place_alone() {
    type Edit = fn(&mut Scenario);
    let cases: [(Edit, &str, &str); 7] = [
        (|it| it.topics[0].partitions = 12, "partitions: 6", "partitions: 12"),
        (|it| it.events[0].at = Time(45 * SECOND), "at: 40s", "at: 45s"),
        (|it| it.consumers = Consumers::Count(3), "[a, b]", "3"),
        (|it| it.seed = Some(7), "duration:", "seed: 7\nduration:"),
        (|it| it.duration = None, "duration: 180s\n", ""),
        (|it| it.events.truncate(1), "- {at: 60s, kill: a}  # seven", "# seven"),
        (|it| it.compare[0].name = "z".into(), "name: x", "name: z"),
    ];
    for (change, old, new) in cases {
        assert_eq!(rewritten(WRITTEN, change), WRITTEN.replace(old, new));
    }
}

#[test]
fn no_comment_is_lost_whatever_replaces_the_scenario() {
    let json = "{\n// one\n\"topics\": [{\"name\": \"t\", \"partitions\": 2}],\n\"consumers\": 2}";
    let texts = [WRITTEN.to_owned(), WRITTEN.replace('\n', "\r\n"), format!("\u{feff}{WRITTEN}")];
    for seed in cases(40) {
        let other = Scenario::read(&random::scenario(seed, Temper::Wild)).unwrap();
        let text = rewritten(&Dice::new(seed).pick(&texts), |it| it.clone_from(&other));
        for word in ["黑色星期五", "one", "two", "three", "four", "five", "six", "seven", "eight"]
        {
            assert!(text.contains(&format!("# {word}")), "seed {seed} lost {word}:\n{text}");
        }
        assert!(rewritten(json, |it| *it = other).contains(" one"));
    }
}

#[test]
fn a_change_to_an_anchor_leaves_its_aliases_as_they_were() {
    let text = rewritten(WRITTEN, |it| it.consumer.config.set("session.timeout.ms", "10000"));
    assert!(text.contains("- {at: 60s, kill: a}  # seven"), "{text}");
}
