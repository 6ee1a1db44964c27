//! KIP-848, static membership, groups and releases.

use groupscope::scenario::{InstanceId, Protocol, SECOND, ServerAssignor};

use super::{TOPICS, assert_refused, config, event, load, notes, plan, starts, with};

#[test]
fn under_kip_848_the_broker_sets_the_timers() {
    let text = config("group.protocol: consumer, group.remote.assignor: range");
    let newest = plan(&format!("{text}\nbroker: {{group.consumer.session.timeout.ms: 50s}}"));
    let profile = &newest.profiles[0];
    assert_eq!(profile.protocol, Protocol::Consumer(ServerAssignor::Range));
    assert_eq!(
        (profile.session_timeout_us, profile.heartbeat_interval_us),
        (50 * SECOND, 5 * SECOND)
    );
    assert_eq!(newest.broker.assignment_interval_us, SECOND);

    let older = format!("{text}\nkafka: '3.9'");
    assert_eq!(plan(&older).broker.assignment_interval_us, 0);
    assert!(notes(&older)[0].contains("preview"));
}

#[test]
fn a_variant_drops_the_classic_settings_that_it_would_inherit() {
    let text = format!(
        "{TOPICS}consumer: {{config: {{session.timeout.ms: 9000}}}}
consumers: [{{name: a, config: {{heartbeat.interval.ms: 1000}}}}]
events: [{{at: 1m, deploy: {{config: {{partition.assignment.strategy: sticky}}}}}}]
compare: [{{name: old}}, {{name: new, config: {{group.protocol: consumer}}}}]"
    );
    let sessions =
        load(&text).resolved.plans.into_iter().map(|it| it.profiles[0].session_timeout_us);
    assert!(sessions.eq([9 * SECOND, 45 * SECOND]));
    let notes = notes(&text);
    assert!(notes.len() == 3 && notes.iter().all(|note| note.contains("dropped")), "{notes:?}");
}

#[test]
fn a_timer_past_a_default_bound_is_a_note() {
    let text = with("broker: {group.consumer.heartbeat.interval.ms: 1000}");
    assert!(notes(&text)[0].contains("group.consumer.min.heartbeat.interval.ms (5000)"));
}

#[test]
fn what_kafka_would_refuse() {
    let both = "group.protocol: consumer, session.timeout.ms: 9000";
    let new = config("group.protocol: consumer");
    assert_refused(&[
        (config(both), "consumer.config.session.timeout.ms", "refuses"),
        (
            with(&format!("compare: [{{name: v, config: {{{both}}}}}]")),
            "compare[0].config.s",
            "refuses",
        ),
        (config("group.remote.assignor: range"), "consumer.config.group.remote", "unless"),
        (format!("{new}\nkafka: '2.8'"), "consumer.config.group.protocol", "Kafka 2.8 does not"),
        (with("kafka: 3.9\nbroker: {group.consumer.assignment.interval.ms: 9}"), "broker.", "3.9"),
        (with("broker: {group.consumer.heartbeat.interval.ms: 45s}"), "broker.", "must be below"),
        (with("broker: {group.consumer.min.session.timeout.ms: 50s}"), "broker.", "would refuse"),
        (config("group.instance.id: 'a b'"), "consumer.config.group.instance.id", "letters"),
    ]);
}

#[test]
fn protocols_may_differ_between_groups_and_within_one() {
    let other = plan(&event("add: {name: x, config: {group.protocol: consumer, group.id: new}}"));
    assert_eq!(other.groups, ["group", "new"]);
    assert_eq!(
        plan(&event("add: {name: x, config: {group.protocol: consumer}}")).groups,
        ["group"]
    );
}

#[test]
fn the_later_of_static_and_an_instance_id_wins() {
    let plan = plan(&format!(
        "{TOPICS}consumer: {{config: {{group.instance.id: one}}}}
consumers: [a, {{name: b, static: true}}, {{name: c, static: no}}, {{name: d, static: changing}}]"
    ));
    let ids: Vec<_> = starts(&plan).iter().map(|it| it.instance_id.clone()).collect();
    let fixed = InstanceId::Fixed("one".into());
    assert_eq!(ids, [Some(fixed), Some(InstanceId::Name), None, Some(InstanceId::Changing)]);
    let both = with("consumer: {static: false, config: {group.instance.id: one}}");
    assert_refused(&[(both, "consumer.static", "contradicts")]);
}
