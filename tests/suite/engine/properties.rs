//! Seeded random scenarios. `GROUPSCOPE_CASES=50000` runs that many of each kind.

use std::panic::catch_unwind;

use groupscope::analysis::Figures;
use groupscope::scenario::{MILLISECOND, Micros, Plan};
use groupscope::sim::{Run, SHORT_BATCH_US, Stepping};
use groupscope::trace::{Api, Direction, Message, Trace};

use super::invariants::{Verdict, check_safety, check_settled};
use super::random::{self, Dice, Temper};
use super::{play, resolve};

pub fn cases(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("GROUPSCOPE_CASES").map_or(usual, |count| count.parse().unwrap())
}

/// Reports every failing seed, and the shortest of their scenarios.
fn check_all(temper: Temper, check: fn(&Plan, &Trace) -> Verdict) {
    let failure = |seed| {
        let text = random::scenario(seed, temper);
        catch_unwind(|| check(&resolve(&text).plans[0], &play(&text)[0]))
            .unwrap_or_else(|_| Err("the engine panicked".into()))
            .err()
            .map(|complaint| (seed, complaint, text))
    };
    let failures: Vec<_> = cases(300).filter_map(failure).collect();
    if let Some((_, _, text)) = failures.iter().min_by_key(|(_, _, text)| text.len()) {
        let list: Vec<_> = failures
            .iter()
            .map(|(seed, complaint, _)| format!("seed {seed}: {complaint}"))
            .collect();
        panic!("{}\n\n{text}", list.join("\n"));
    }
}

#[test]
fn any_scenario_is_safe() {
    check_all(Temper::Wild, check_safety);
}

#[test]
fn a_healthy_group_settles_once_faults_end() {
    check_all(Temper::Healthy, |plan, trace| {
        check_safety(plan, trace).and_then(|()| check_settled(plan, trace))
    });
}

#[test]
fn slicing_a_run_changes_nothing() {
    for seed in cases(30) {
        let text = random::scenario(seed, Temper::Healthy);
        let mut run = Run::new(&resolve(&text), Stepping::Cruise);
        while !run.is_over() {
            run.advance(1 + seed * 37).unwrap();
        }
        assert!(run.complete().unwrap() == play(&text), "{text}");
    }
}

#[test]
fn an_added_event_changes_nothing_before_it() {
    for seed in cases(60) {
        let text = random::scenario(seed, Temper::Wild);
        let original = &play(&text)[0];
        let at_ms = Dice::new(seed).between(0, original.duration_us / MILLISECOND - 1);
        let added = format!("events:\n  - {{at: {at_ms}, slow: {{processing: 2s}}}}\n");
        let changed = &play(&text.replace("events:\n", &added))[0];
        let before = |trace: &Trace| {
            let early =
                trace.messages.iter().filter(|message| message.arrived_us < at_ms * MILLISECOND);
            early.copied().collect::<Vec<_>>()
        };
        assert_eq!(before(original), before(changed), "{text}");
    }
}

/// Events fall between heartbeats and commits. One that races a heartbeat can come out a whole
/// interval apart for a shift of a millisecond, in the two models as in Kafka.
fn cruising_scenario(seed: u64) -> (String, u64, u64, Micros, u64) {
    let mut dice = Dice::new(seed);
    let (processing_us, records) =
        dice.pick(&[(100, 500), (1_000, 20), (1_000, 500), (5_000, 500), (20_000, 1)]);
    let (partitions, load_percent) = (dice.between(3, 9), dice.pick(&[5, 40, 150]));
    let rate = (load_percent * 10_000 / processing_us).min(2_000);
    let fetch_records = dice.pick(&[40, 40, 1_000]);
    let event = dice.pick(&[
        "add: c4",
        "kill: c2",
        "stop: c2",
        "stall: {consumer: c1, for: 4s}",
        "slow: {processing: 30ms, for: 2s}",
        "expand: {topic: t, partitions: 10}",
    ]);
    let text = format!(
        "seed: {seed}
duration: 28500ms
warmup: 8s
topics: [{{name: t, partitions: {partitions}, rate: {rate}}}]
consumer:
  processing: {processing_us}us
  on_assign: {}
  config: {{max.poll.records: {records}, enable.auto.commit: {}, partition.assignment.strategy: {},
    session.timeout.ms: 7000, metadata.max.age.ms: 17000, auto.offset.reset: earliest,
    max.partition.fetch.bytes: {fetch_records}000}}
consumers: 3
events: [{{at: 13700ms, {event}}}]",
        dice.pick(&[0, 130]),
        dice.one_in(2),
        dice.pick(&["range", "cooperative-sticky"]),
    );
    (text, partitions + 1, rate, processing_us, fetch_records)
}

/// The bound that docs/architecture.md states.
#[test]
fn cruising_agrees_with_stepping_through_every_poll() {
    let mut raced = 0;
    for seed in cases(60) {
        let (text, partitions, rate, processing_us, fetch_records) = cruising_scenario(seed);
        let traces = [Stepping::Cruise, Stepping::EveryPoll]
            .map(|stepping| Run::new(&resolve(&text), stepping).complete().unwrap().remove(0));
        // A member that revokes and rejoins before another's SyncGroup arrives costs an extra round.
        let lost_syncs = traces.each_ref().map(|trace| {
            let is_lost = |message: &&Message| {
                message.api == Api::SyncGroup
                    && matches!(message.direction, Direction::Reply(Some(_)))
            };
            trace.messages.iter().filter(is_lost).count()
        });
        if lost_syncs[0] != lost_syncs[1] {
            raced += 1;
            continue;
        }
        let [fast, plain] = traces.each_ref().map(Figures::of);
        let bound_ms = 4 * SHORT_BATCH_US / MILLISECOND;
        let bound_records =
            partitions + bound_ms * rate.max(1_000_000 / processing_us).min(3 * rate) / 1_000;
        let bound_backlog = bound_records + plain.moved.min(1) * fetch_records;
        let differences = [
            (fast.rebalances.abs_diff(plain.rebalances), 0),
            (fast.moved.abs_diff(plain.moved), 0),
            (fast.longest_pause_ms.abs_diff(plain.longest_pause_ms), bound_ms),
            (fast.paused_partition_ms.abs_diff(plain.paused_partition_ms), bound_ms * partitions),
            (fast.peak_lag.abs_diff(plain.peak_lag), bound_backlog),
            (fast.processed.abs_diff(plain.processed), bound_backlog),
            (fast.duplicates.abs_diff(plain.duplicates), bound_records),
        ];
        assert!(
            differences.iter().all(|(difference, bound)| difference <= bound),
            "{differences:?}\n{fast:?}\n{plain:?}\n{text}"
        );
    }
    assert!(raced * 20 <= cases(60).end, "{raced} cases were decided by a race");
}
