//! Defaults, precedence, and what events become.

use groupscope::scenario::{Action, Assignor, CommitStyle, OffsetReset, SECOND};

use super::{TOPICS, events, load, notes, plan, starts, with};

#[test]
fn the_defaults_are_kafkas() {
    let resolved = load(&with("")).resolved;
    assert_eq!((resolved.duration_us, resolved.window_start_us), (None, 0));
    assert_eq!(load(&with("begin: cold")).resolved.window_start_us, 20 * SECOND);
    let [plan] = &resolved.plans[..] else { panic!("one variant") };
    assert_eq!((plan.name.as_str(), plan.seed, plan.latency_us), ("default", 1, 1_000));
    assert_eq!(plan.consumers, ["c1", "c2", "c3"]);
    assert_eq!(plan.broker.initial_rebalance_delay_us, 3 * SECOND);
    let [profile] = &plan.profiles[..] else { panic!("one profile") };
    assert_eq!(profile.topics, [0, 1]);
    assert_eq!(profile.assignors, [Assignor::Range, Assignor::CooperativeSticky]);
    assert_eq!(
        (profile.session_timeout_us, profile.heartbeat_interval_us),
        (45 * SECOND, 3 * SECOND)
    );
    assert_eq!((profile.max_poll_interval_us, profile.max_poll_records), (300 * SECOND, 500));
    assert_eq!((profile.commit, profile.auto_commit_interval_us), (CommitStyle::Auto, 5 * SECOND));
    assert_eq!(profile.auto_offset_reset, OffsetReset::Latest);
    assert_eq!((profile.processing_us, profile.metadata_max_age_us), (1_000, 300 * SECOND));
}

#[test]
fn an_older_release_has_its_own_defaults() {
    let profile = &plan(&with("kafka: '2.8'")).profiles[0];
    assert_eq!(profile.session_timeout_us, 10 * SECOND);
    assert_eq!(profile.assignors, [Assignor::Range]);
}

#[test]
fn later_layers_win_key_by_key() {
    let plan = plan(&format!(
        "{TOPICS}
consumer: {{processing: 1s, on_assign: 1s, config: {{max.poll.records: 1, session.timeout.ms: 11s}}}}
consumers: [plain, {{name: own, processing: 3s, topics: audit, config: {{max.poll.records: 3}}}}]
compare: [{{name: v, processing: 2s, topics: [orders], config: {{max.poll.records: 2}}}}]"
    ));
    let seen: Vec<_> = starts(&plan)
        .iter()
        .map(|it| {
            let seconds =
                [it.processing_us, it.on_assign_us, it.session_timeout_us].map(|us| us / SECOND);
            (seconds, it.max_poll_records, it.topics.clone())
        })
        .collect();
    assert_eq!(seen, [([2, 1, 11], 2, vec![0]), ([3, 1, 11], 3, vec![1])]);
}

#[test]
fn a_variant_may_bring_its_own_broker_consumers_and_events() {
    let resolved = load(&with(
        "begin: cold
events: [{at: 30s, kill: c3}]
compare:
  - {name: a}
  - {name: b, consumers: [x], events: [{at: 5s, stop: x}], broker: {group.initial.rebalance.delay.ms: 0}}",
    ))
    .resolved;
    assert_eq!(events(&resolved.plans[0]), [(30, 0, Action::Kill { consumer: 2 })]);
    assert_eq!(events(&resolved.plans[1]), [(5, 0, Action::Stop { consumer: 0 })]);
    assert_eq!(resolved.plans[1].broker.initial_rebalance_delay_us, 0);
    assert_eq!(resolved.window_start_us, 5 * SECOND, "all variants share one window");
}

#[test]
fn assignors_take_short_names_and_class_names() {
    for written in [
        "[roundrobin, cooperative-sticky]",
        "'Round-Robin, CooperativeSticky,'",
        "[org.apache.kafka.clients.consumer.RoundRobinAssignor, CooperativeStickyAssignor]",
    ] {
        let plan = plan(&with(&format!(
            "consumer: {{config: {{partition.assignment.strategy: {written}}}}}"
        )));
        assert_eq!(plan.profiles[0].assignors, [Assignor::RoundRobin, Assignor::CooperativeSticky]);
    }
}

#[test]
fn events_are_played_in_order_of_time_and_then_as_written() {
    let plan = plan(&with(
        "events:
  - {at: 9s, stall: {consumer: [c1, c4], for: 2s}}
  - {at: 5s, add: c4}
  - {at: 9s, slow: {processing: 1s}}
  - {at: 7s, expand: {topic: audit, partitions: 4}}",
    ));
    let stall = |consumer| Action::Stall { consumer, for_us: 2 * SECOND };
    let expected = [
        (5, 1, Action::Start { consumer: 3, profile: 0 }),
        (7, 3, Action::Expand { topic: 1, partitions: 4 }),
        (9, 0, stall(0)),
        (9, 0, stall(3)),
        (9, 2, Action::Slow { consumer: None, processing_us: SECOND, for_us: None }),
    ];
    assert_eq!(events(&plan), expected);
}

#[test]
fn a_restart_keeps_overrides_and_the_latest_subscription() {
    let plan = plan(&with(
        "events:
  - {at: 1s, add: {name: x, processing: 7s}}
  - {at: 2s, kill: x}
  - {at: 3s, subscribe: {consumer: x, topics: [audit]}}
  - {at: 4s, start: x}",
    ));
    let restarted = *starts(&plan).last().unwrap();
    assert_eq!((restarted.processing_us, &restarted.topics[..]), (7 * SECOND, &[1][..]));
    assert_eq!(events(&plan).len(), 3, "a dead process is told nothing");
}

#[test]
fn an_event_that_cannot_have_an_effect_gets_a_note() {
    let text = with(
        "duration: 1m
events:
  - {at: 1s, kill: c1}
  - {at: 2s, kill: c1}
  - {at: 3s, start: c2}
  - {at: 4s, expand: {topic: audit, partitions: 2}}
  - {at: 2m, stop: c1}
compare: [{name: a}, {name: b}]",
    );
    assert_eq!(
        groupscope::run(&text).unwrap().notes,
        [
            r#"events[3].expand (line 8, column 14): "audit" already has at least that many partitions, so this has no effect."#,
            "events[4] (line 9, column 5): The run ends before this event, so it has no effect.",
            r#"events[1].kill (line 6, column 14): "c1" is down at this point, so this has no effect."#,
            r#"events[2].start (line 7, column 14): "c2" is already running, so this has no effect."#,
        ]
    );
}

#[test]
fn a_real_setting_that_is_not_modelled_is_a_note() {
    let text = with("consumer: {config: {fetch.min.bytes: 1, ssl.key.password: hunter2}}");
    let notes = notes(&text);
    assert!(
        notes[0].starts_with("consumer.config.fetch.min.bytes") && notes[0].contains("no effect")
    );
    assert!(notes[1].contains("links leave it out") && !notes[1].contains("hunter2"));
    assert_eq!(plan(&text), plan(&with("")));
}
