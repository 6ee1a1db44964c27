//! What is at a limit is accepted, and what is past it is refused by name.

use groupscope::scenario::limits::Limit;

use super::{TOPICS, assert_refused, load, with};

fn topic(fields: &str) -> String {
    format!("consumers: 1\ntopics: [{{name: t, {fields}}}]")
}

fn listed(count: u64, item: impl Fn(u64) -> String) -> String {
    format!("[{}]", (0..count).map(item).collect::<Vec<_>>().join(","))
}

#[test]
fn each_limit_is_exact() {
    type Asking = fn(u64) -> String;
    let cases: [(Limit, &str, &str, Asking); 10] = [
        (Limit::Consumers, "consumers", "2,000 consumers", |n| format!("{TOPICS}consumers: {n}")),
        (Limit::Partitions, "topics[0].partitions", "20,000", |n| {
            topic(&format!("partitions: {n}"))
        }),
        (Limit::Partitions, "events[0].expand.partitions", "20,000", |n| {
            with(&format!("events: [{{at: 1, expand: {{topic: audit, partitions: {}}}}}]", n - 6))
        }),
        (Limit::Hours, "duration", "24 hours", |n| with(&format!("duration: {n}h"))),
        (Limit::Events, "events", "10,000 events", |n| {
            with(&format!("events: {}", listed(n, |at| format!("{{at: {at}, kill: c1}}"))))
        }),
        (Limit::Variants, "compare", "8 variants", |n| {
            with(&format!("compare: {}", listed(n, |it| format!("{{name: v{it}}}"))))
        }),
        (Limit::RecordsPerSecond, "topics[0].rate", "10,000,000", |n| {
            topic(&format!("partitions: 1, rate: {n}"))
        }),
        (Limit::Backlog, "topics[0].backlog", "1,000,000,000,000", |n| {
            topic(&format!("partitions: 1, backlog: {n}"))
        }),
        (Limit::NameLength, "consumers[0]", "249", |n| {
            format!("{TOPICS}consumers: [{}]", "é".repeat(n as usize))
        }),
        (Limit::TextBytes, "", "1 MB", |n| with(&"#".repeat(n as usize - with("").len()))),
    ];
    for (limit, field, phrase, text) in cases {
        load(&text(limit.most()));
        assert_refused(&[(text(limit.most() + 1), field, phrase)]);
    }
}

#[test]
fn a_number_that_overflows_meets_the_fields_own_limit() {
    let huge = "9".repeat(60);
    assert_refused(&[
        (format!("{TOPICS}consumers: {huge}"), "consumers", "2,000"),
        (format!("{TOPICS}consumers: 4294967297"), "consumers", "2,000"),
        (topic("partitions: 1e999"), "topics[0].partitions", "20,000"),
        (topic(&format!("partitions: 1, rate: {huge}")), "topics[0].rate", "10,000,000"),
        (with(&format!("seed: {huge}")), "seed", "18446744073709551615"),
        (with(&format!("duration: {huge}")), "duration", "24 hours"),
        (with(&format!("events: [{{at: {huge}h, kill: c1}}]")), "events[0].at", "24 hours"),
        (with(&format!("consumer: {{config: {{session.timeout.ms: {huge}s}}}}")), "", "2147483647"),
    ]);
}

#[test]
fn bombs() {
    let laughs: String = (1..40)
        .map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}, *a{0}, *a{0}]\n", level - 1))
        .collect();
    let stairs: String = (0..500).map(|depth| format!("{}a:\n", " ".repeat(depth))).collect();
    let chain: String = (1..99).map(|it| format!("a{it}: &a{it} [*a{}]\n", it - 1)).collect();
    assert_refused(&[
        (format!("a0: &a0 ha\n{laughs}"), "Line", "aliases"),
        (format!("a0: &a0 ha\n{chain}"), "Line", "nesting"),
        ("a: &a [*a]".into(), "Line", "nesting"),
        ("[".repeat(500_000), "Line", "nesting"),
        ("{a: ".repeat(200_000), "Line", "nesting"),
        ("- ".repeat(400_000), "Line", "nesting"),
        (stairs, "Line", "nesting"),
    ]);
}

#[test]
fn checking_cannot_multiply_without_bound() {
    let everybody = listed(2_000, |number| format!("c{}", number + 1));
    let deploys = listed(9_999, |_| "{at: 2, deploy: {}}".into());
    let idle = deploys.replacen('[', &format!("[{{at: 1, kill: {everybody}}},"), 1);
    let unlike = listed(2_000, |number| format!("{{name: c{number}, processing: {number}}}"));
    let long = format!("{}1", "0".repeat(500_000));
    let texts = [
        format!("consumers: 2000\nevents: {idle}"),
        format!("consumers: {unlike}\nconsumer: {{config: {{max.poll.records: {long}}}}}"),
        format!("consumers: {unlike}\nbroker: {{group.min.session.timeout.ms: {long}}}"),
        format!(
            "consumers: {unlike}\nconsumer: {{topics: {}}}",
            listed(99_999, |_| "audit".into())
        ),
    ];
    assert_refused(&texts.map(|text| (format!("{TOPICS}{text}"), "", "200,000,000 steps")));

    let topics = listed(20_000, |number| format!("{{name: t{number}, partitions: 1}}"));
    let apart =
        listed(99, |it| format!("{{name: c{it}, topics: t0, config: {{group.id: g{it}}}}}"));
    assert_refused(&[(format!("topics: {topics}\nconsumers: {apart}"), "", "200,000,000 steps")]);
}

#[test]
fn the_largest_fleet_of_unlike_consumers_can_be_checked() {
    let unlike = listed(2_000, |it| format!("{{name: c{it}, config: {{client.id: pod-{it}}}}}"));
    let variants = listed(8, |it| format!("{{name: v{it}, config: {{max.poll.records: 1{it}}}}}"));
    let deploy = "{at: 1m, deploy: {config: {partition.assignment.strategy: sticky}}}";
    let text = format!("{TOPICS}consumers: {unlike}\ncompare: {variants}\nevents: [{deploy}]");
    assert_eq!(load(&text).resolved.plans[7].profiles.len(), 4_000);
}

#[test]
fn small_events_cannot_multiply_without_bound() {
    let everybody = listed(2_000, |number| format!("c{}", number + 1));
    let stalls = listed(100, |_| "{at: 2, stall: {consumer: *all, for: 1}}".into());
    let stalls = stalls.replacen("*all", &format!("&all {everybody}"), 1);
    let topics = listed(2_001, |number| format!("{{name: t{number}, partitions: 1}}"));
    let unlike = listed(2_000, |number| format!("{{name: c{number}, processing: {number}}}"));
    assert_refused(&[
        (format!("{TOPICS}consumers: 2000\nevents: {stalls}"), "events[99]", "200,000"),
        (format!("topics: {topics}\nconsumers: {unlike}"), "consumers[1999]", "4,000,000"),
    ]);
}
