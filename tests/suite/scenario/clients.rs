//! Each client has its own defaults, and only the settings that it really has.

use groupscope::scenario::{Assignor, ClientKind, CommitStyle, Profile, Remark, SECOND, settings};

use super::{assert_refused, load, plan, with};

fn profile(consumer: &str) -> Profile {
    plan(&with(&format!("consumer: {consumer}"))).profiles.remove(0)
}

#[test]
fn each_client_has_its_own_defaults() {
    use Assignor::{CooperativeSticky, Range, RoundRobin};
    for (client, session_s, limit_s, records, assignors, commit) in [
        ("java", 45, 300, 500, &[Range, CooperativeSticky][..], CommitStyle::Auto),
        ("spring", 45, 300, 500, &[Range, CooperativeSticky], CommitStyle::AfterBatch),
        ("librdkafka", 45, 300, 1, &[Range, RoundRobin], CommitStyle::Auto),
        ("KafkaJS", 30, 60, 1, &[RoundRobin], CommitStyle::Auto),
        ("kafka_python", 45, 300, 500, &[Range, RoundRobin], CommitStyle::Auto),
    ] {
        let it = profile(&format!("{{client: {client}}}"));
        let timers = [it.session_timeout_us, it.max_poll_interval_us];
        assert_eq!(timers, [session_s * SECOND, limit_s * SECOND], "{client}");
        assert_eq!(
            (it.max_poll_records, &it.assignors[..], it.commit),
            (records, assignors, commit)
        );
        assert_eq!(it.commits_on_revoke, client == "spring");
    }
    let spring = profile("{client: spring, config: {enable.auto.commit: true}}");
    assert_eq!((spring.commit, spring.commits_on_revoke), (CommitStyle::Auto, false));
    assert_eq!((spring.on_failure.retries, spring.on_failure.swallows), (9, true));
}

#[test]
fn a_setting_that_the_client_lacks_gets_a_note_and_has_no_effect() {
    for (client, written) in [
        ("librdkafka", "config: {max.poll.records: 50}"),
        ("kafkajs", "config: {max.poll.records: 50}"),
        ("kafkajs", "config: {group.instance.id: a}"),
        ("kafkajs", "static: true"),
        ("kafkajs", "commit_on_revoke: true"),
    ] {
        let loaded = load(&with(&format!("consumer: {{client: {client}, {written}}}")));
        let remarks: Vec<_> = loaded.notes.iter().map(|note| &note.remark).collect();
        assert_eq!(remarks, [&Remark::NotInClient(client.parse().unwrap())], "{written}");
        assert_eq!(loaded.resolved.plans[0].profiles[0], profile(&format!("{{client: {client}}}")));
    }
}

#[test]
fn what_the_client_would_refuse_is_an_error() {
    let refused = |client: &str, config: &str, field, words| {
        (with(&format!("consumer: {{client: {client}, config: {{{config}}}}}")), field, words)
    };
    let strategy = "consumer.config.partition.assignment.strategy";
    assert_refused(&[
        refused("kafkajs", "partition.assignment.strategy: range", strategy, "It has: roundrobin"),
        refused("librdkafka", "partition.assignment.strategy: sticky", strategy, "librdkafka"),
        refused(
            "librdkafka",
            "partition.assignment.strategy: [cooperative-sticky, range]",
            strategy,
            "one kind",
        ),
        refused(
            "kafka-python",
            "group.protocol: consumer",
            "consumer.config.group.protocol",
            "classic",
        ),
        refused(
            "kafkajs",
            "auto.offset.reset: none",
            "consumer.config.auto.offset.reset",
            "KafkaJS",
        ),
        refused("librdkafka", "max.poll.interval.ms: 10s", "consumer.config.max.poll", "45000"),
    ]);
}

#[test]
fn a_client_that_is_not_modelled_is_named_in_a_note() {
    for &client in ClientKind::ALL {
        let notes = load(&with(&format!("consumer: {{client: {}}}", client.word()))).notes;
        let remarks: Vec<_> = notes.into_iter().map(|note| note.remark).collect();
        let expected = (!client.is_modelled()).then_some(Remark::ClientNotModelled(client));
        assert_eq!(remarks, Vec::from_iter(expected));
        assert_eq!(serde_json::to_value(client).unwrap(), client.word());
    }
}

#[test]
fn own_names_and_values_lead_back_to_the_java_client_s() {
    let limit = settings::MAX_POLL_INTERVAL;
    assert_eq!(ClientKind::KafkaJs.name_of(limit), Some("rebalanceTimeout"));
    assert_eq!(ClientKind::KafkaPython.name_of(limit), Some("max_poll_interval_ms"));
    assert_eq!(ClientKind::KafkaJs.spell(settings::AUTO_OFFSET_RESET, "earliest"), "true");
    assert_eq!(ClientKind::Librdkafka.spell(settings::STRATEGY, "RangeAssignor"), "range");
}

#[test]
fn after_work_goes_with_auto_commit_on_or_off() {
    for flag in [true, false] {
        let it =
            profile(&format!("{{commit: after_work, config: {{enable.auto.commit: {flag}}}}}"));
        assert_eq!(
            (it.commit, it.commits_on_revoke),
            (CommitStyle::AfterWork { threads: 4 }, true)
        );
    }
}
