//! Slips of the fingers, and numbers that are not read as they were meant.

use groupscope::scenario::{MILLISECOND, SECOND, Time};

use super::{event, notes, refusal, with};

const SOUND: &str = "\
title: 订单：高峰
topics:
  - {name: orders, partitions: 6, rate: 600}
  - {name: audit, partitions: 2}
consumers: 3
consumer:
  processing: 2ms
events:
  - {at: 9s, kill: [c1, c2]}
";

#[test]
fn a_slip_is_named_on_its_own_line() {
    for (old, new, line, phrase) in [
        ("600}", "600", 3, "a } is missing"),
        (": 2}", ": 2", 4, "a } is missing"),
        ("c2]", "c2", 9, "a ] is missing"),
        ("600}", "600}}", 3, "closes nothing"),
        ("consumers: ", "consumers：", 5, "\"：\""),
        ("processing: ", "processing： ", 7, "\"：\""),
        ("orders, ", "orders，", 3, "\"，\""),
        ("  processing", "\tprocessing", 7, "a tab"),
        ("consumers: ", "consumers:", 5, "A space must follow"),
        ("consumers: ", "consumers ", 5, "A colon is missing"),
        ("name: audit", "name: \"audit", 4, "a \" is missing"),
        ("600", "50,000", 3, "without commas"),
        ("consumers: 3", "consumers: 1,000", 5, "without commas"),
    ] {
        for ending in ["\n", "\r\n"] {
            let message = refusal(&SOUND.replace(old, new).replace('\n', ending));
            let is_placed = message.contains(&format!("ine {line},"));
            assert!(is_placed && message.contains(phrase), "{new} => {message}");
        }
    }
}

#[test]
fn a_number_that_may_be_misread_gets_a_hint() {
    assert!(notes(&event("add: 5"))[0].contains("one consumer, named \"5\""));
    let bare = notes(&with("events: [{at: 90, kill: c1}]"));
    assert!(bare[0].starts_with("events[0].at") && bare[0].contains("write 90s"), "{bare:?}");
    let fine = "consumer: {on_assign: 0, config: {session.timeout.ms: 30000}}\nseed: 90";
    assert_eq!(notes(&with(fine)), [""; 0]);
}

#[test]
fn a_time_can_be_written_as_the_page_shows_it() {
    for (text, micros) in
        [("1:30", 90 * SECOND), ("1:02:03", 3723 * SECOND), ("0:01.5", 1500 * MILLISECOND)]
    {
        assert_eq!(text.parse(), Ok(Time(micros)));
    }
    for text in ["1:75", "1:3", ":30", "1:30:", "1:30.", "-1:30", "1:30.1234567"] {
        assert!(text.parse::<Time>().is_err(), "{text}");
    }
}
