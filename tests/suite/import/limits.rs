//! A paste that would grow without bound is refused by name.

use super::{config, imported, refusal, told};

/// YAML of a few hundred bytes that stands for 4 to the power of `levels` items.
fn laughs(levels: u32) -> String {
    let level = |it| format!("  a{it}: &a{it} [*a{0}, *a{0}, *a{0}, *a{0}]\n", it - 1);
    format!("a:\n  a0: &a0 ~\n{}", (1..=levels).map(level).collect::<String>())
}

#[test]
fn bombs() {
    let in_a_file = laughs(8).replace('\n', "\n    ");
    for (text, phrase) in [
        (laughs(30), "aliases"),
        ((laughs(8) + "prose\n").repeat(100), "aliases"),
        ((laughs(8) + "  ]\nprose\n").repeat(100), "aliases"),
        (
            format!("data:\n  a.conf: &a |\n    {in_a_file}\n{}", "  b.conf: *a\n".repeat(99)),
            "aliases",
        ),
        (format!("spring:\n  a: {}", "[".repeat(100_000)), "nesting"),
        ("a.b=1\n".repeat(100_001), "100,000 settings"),
        ("#".repeat((1 << 20) + 1), "1 MB"),
    ] {
        assert!(refusal(&text).contains(phrase), "{text:.200}\n=> {}", refusal(&text));
    }
}

#[test]
fn a_number_that_overflows_meets_its_limit() {
    let table = "TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG\nt 0 1 2 1\n";
    for (text, phrase) in [
        (format!("{table}t HUGE 1 2 1"), "20,000 partitions"),
        (format!("{table}t 1 1 2 HUGE"), "backlog"),
        ("Topic: t PartitionCount: HUGE".into(), "20,000 partitions"),
        ("spring.kafka.listener.concurrency=HUGE".into(), "2,000 consumers"),
        ("kind: Deployment\nspec: {replicas: HUGE}".into(), "2,000 consumers"),
        ("max.poll.interval.ms=HUGE".into(), "2147483647"),
        ("max.poll.interval.ms=HUGE * 1000".into(), "2147483647"),
    ] {
        let message = refusal(&text.replace("HUGE", &"9".repeat(30)));
        assert!(message.contains(phrase), "{text}\n=> {message}");
    }
}

#[test]
fn placeholders_that_circle_or_multiply_are_left_unsettled() {
    let long = "x".repeat(900);
    for variables in ["a.a=${b.b}\nb.b=${a.a}".into(), format!("a.a=${{b.b}}${{b.b}}\nb.b={long}")]
    {
        let import = imported(&format!("{variables}\nmax.poll.records=${{a.a}}\ngroup.id=g"), &[]);
        assert_eq!(config(&import), "group.id=g");
        assert!(told(&import).contains("max.poll.records"), "{}", told(&import));
    }
}
