//! Whatever takes memory is charged to the budget of steps.

use groupscope::sim::{self, Run, Stepping};

use super::resolve;

const RESTLESS: &str = "
consumers: 2
broker: {group.max.session.timeout.ms: 1h}
consumer: {config: {session.timeout.ms: 1h, heartbeat.interval.ms: 1, auto.commit.interval.ms: 0}}";

fn finished(text: &str) -> Run {
    let mut run = Run::new(&resolve(text), Stepping::Cruise);
    run.advance(u64::MAX).unwrap();
    run
}

#[test]
fn heartbeats_and_commits_that_keep_no_pace() {
    let run = finished(&format!(
        "duration: 9s\nlatency: 0\ntopics: {{name: t, partitions: 2}}{RESTLESS}"
    ));
    let steps = run.steps() as usize;
    let tracks = run.complete().unwrap().remove(0).consumers;
    let bytes = tracks.iter().map(|it| {
        size_of_val(&*it.silences) + size_of_val(&*it.heartbeats) + size_of_val(&*it.commits)
    });
    let bytes: usize = bytes.sum();
    assert!(50_000 < bytes && 4 * bytes < steps, "{bytes} bytes in {steps} steps");
}

#[test]
fn every_keys_move_in_every_group() {
    let consumers = (0..2_000).map(|it| format!("{{name: c{it}, config: {{group.id: g{it}}}}}"));
    let text = format!(
        "topics: {{name: t, partitions: 1, keys: 10000}}\nconsumers: [{}]
events: {{at: 1, expand: {{topic: t, partitions: 2}}}}",
        consumers.collect::<Vec<_>>().join(",")
    );
    assert!(sim::run(&resolve(&text)).is_err());
}

#[test]
fn handing_off_an_endless_backlog_without_latency_yields_to_the_budget() {
    let text = "{latency: 0, topics: {name: t, partitions: 1, backlog: 1e8, keys: none},
consumers: 1, consumer: {commit: hand_off, config: {max.poll.records: 1}}}";
    let mut run = Run::new(&resolve(text), Stepping::EveryPoll);
    run.advance(1_000_000).unwrap();
    assert!((1_000_000..20_000_000).contains(&run.steps()), "{}", run.steps());
}
