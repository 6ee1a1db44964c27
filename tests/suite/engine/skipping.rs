//! Skipping against the same engine with every poll, commit and heartbeat as an event. The bounds
//! are those of docs/architecture.md.

use groupscope::Figures;
use groupscope::scenario::{Action, CommitStyle, MILLISECOND, Micros, SECOND};
use groupscope::sim::{Run, Stepping};
use groupscope::trace::{Activity, Trace};

use super::random::{self, Dice, Temper};
use super::{cases, play, resolve};

/// The traces of both ways, and whether skipping took a rough cycle anywhere.
fn both(text: &str) -> ([Trace; 2], bool) {
    let mut is_rough = false;
    let traces = [Stepping::Skipping, Stepping::EveryPoll].map(|stepping| {
        let mut run = Run::new(&resolve(text), stepping);
        run.advance(u64::MAX).unwrap();
        is_rough |= run.rough_skips() > 0;
        run.complete().unwrap().remove(0)
    });
    (traces, is_rough)
}

/// A random scenario with other rates, backlogs, records and batches: busy enough for every scale
/// of skipping, and near full load as often as not.
fn busy_scenario(seed: u64) -> String {
    let mut dice = Dice::new(!seed);
    let processing_us = dice.pick(&[400, 1_000, 1_001, 5_000, 49_000, 51_000]);
    let (records, fetch_bytes) = (dice.pick(&[1, 7, 50]), dice.pick(&[20_000, 1_048_576]));
    let calm = random::scenario(seed, Temper::Healthy);
    let mut text = String::from("duration: 200s\n");
    for line in calm.lines() {
        text += &if let Some((start, rest)) =
            line.split_once("rate: ").filter(|it| it.0.contains("name"))
        {
            let rate = match dice.pick(&[3, 20, 45, 150]) * 10_000 / processing_us {
                rate if dice.one_in(2) => rate.clamp(1, 400) + dice.between(0, 9),
                rate => rate.clamp(1, 400).next_multiple_of(10),
            };
            let keys = &rest[rest.find("keys").unwrap()..];
            format!("{start}rate: {rate}, backlog: {}, {keys}", dice.pick(&[0, 0, 2_000, 40_000]))
        } else if line.starts_with("  processing:") {
            format!("  processing: {processing_us}us")
        } else if let Some((start, rest)) = line.split_once("max.poll.records: ") {
            let rest = &rest[rest.find(',').unwrap()..];
            format!(
                "{start}max.poll.records: {records}, max.partition.fetch.bytes: {fetch_bytes}{rest}"
            )
        } else {
            line.to_owned()
        };
        text += "\n";
    }
    text
}

/// Everything that must be equal, by name.
fn facts(trace: &Trace) -> Vec<String> {
    let mut facts = vec![format!("duration {}", trace.duration_us)];
    let moments = || (0..97).map(|step| trace.duration_us * step / 97);
    // Only events of one microsecond may be listed in another order.
    let mut events: Vec<_> = trace.events.iter().map(|it| (it.at_us, format!("{it:?}"))).collect();
    events.sort();
    facts.extend(events.into_iter().map(|(_, event)| event));
    facts.extend(trace.messages.iter().map(|message| format!("{message:?}")));
    for track in &trace.consumers {
        let name = &track.name;
        facts.push(format!(
            "{name} {:?}",
            (&track.heartbeats, &track.silences, &track.member_state)
        ));
        let activity = |at_us| track.activity_at(at_us).map(|(_, activity)| activity);
        facts.extend(moments().map(|at_us| format!("{name} at {at_us}: {:?}", activity(at_us))));
    }
    let hands_off = matches!(trace.settings.profiles[0].commit, CommitStyle::HandOff { .. });
    for group in &trace.groups {
        facts.push(format!("{:?}", group.rebalances));
        for lane in &group.lanes {
            let (name, number) = (trace.partition_name(lane.partition), lane.partition.number);
            let log = &trace.topics[lane.partition.topic as usize];
            facts.push(format!("{name} {:?}", (&lane.records, &lane.holdings)));
            let committed = |at_us| lane.committed.offset_at(at_us, log, number);
            facts.extend(
                moments().map(|at_us| format!("{name} at {at_us}: {:?}", committed(at_us))),
            );
            // Where two work on a partition at once, which got to a record second is not kept.
            let overlaps = lane.holdings.windows(2).any(|it| it[1].span.from_us < it[0].span.to_us);
            if !(overlaps || hands_off && lane.holdings.len() > 1) {
                facts.push(format!("{name} {:?}", (&lane.anomalies, &lane.crossings)));
            }
        }
    }
    let mut figures = Figures::of(trace);
    (figures.peak_lag, figures.peak_delay_ms) = (0, 0);
    facts.push(format!("{figures:?}"));
    facts
}

/// The longest batch with its commits, or the longest that the trace does not list.
fn longest_batch_us(trace: &Trace) -> Micros {
    let changes = trace.consumers.iter().flat_map(|track| track.activity.windows(2));
    let batches = changes.filter(|pair| matches!(pair[0].value, Activity::Batch { .. }));
    let listed_us = batches.map(|pair| pair[1].at_us - pair[0].at_us);
    // With `after_work` the poll thread is free, so no batch is listed. Its threads work at once,
    // and a batch lasts as long as a record.
    let is_after_work = matches!(trace.settings.profiles[0].commit, CommitStyle::AfterWork { .. });
    let slowed_us = trace.events.iter().filter_map(|event| match event.action() {
        Some(&Action::Slow { processing_us, .. }) if is_after_work => Some(processing_us),
        _ => None,
    });
    listed_us.chain(slowed_us).max().unwrap_or(0).max(50 * MILLISECOND)
        + 2 * trace.settings.latency_us
}

/// The figures that differ by more than their bounds.
fn beyond_bounds([skipped, stepped]: &[Trace; 2], is_rough: bool) -> Vec<String> {
    let [fast, plain] = [skipped, stepped].map(Figures::of);
    let batch_ms = longest_batch_us(stepped) / MILLISECOND;
    let partitions = stepped.groups.iter().map(|group| group.lanes.len() as u64).sum::<u64>();
    let profile = &stepped.settings.profiles[0];
    let batches = u64::from(profile.max_poll_records) * stepped.consumers.len() as u64;
    let rate_of = |log: &groupscope::trace::TopicLog| log.records_per_kilosecond_at(0) / 1_000;
    let rate: u64 = stepped.topics.iter().map(rate_of).sum();
    let in_a_batch = batches + partitions + rate * batch_ms / 1_000;
    // The commits of a skip are spaced evenly, but without keys a partition's records come in bursts.
    let burst = |log: &groupscope::trace::TopicLog| {
        log.rhythm_at(0).round_us * rate_of(log) / SECOND / u64::from(log.initial_partitions())
    };
    let bursts = stepped.topics.iter().map(burst).sum::<u64>() * stepped.consumers.len() as u64;
    let drift_ms = if is_rough { plain.peak_delay_ms / 50 } else { 0 };
    let mut differences = vec![
        ("peak lag", fast.peak_lag, plain.peak_lag, in_a_batch + bursts),
        ("peak delay", fast.peak_delay_ms, plain.peak_delay_ms, batch_ms + drift_ms),
    ];
    if is_rough {
        differences.extend([
            ("rebalances", fast.rebalances, plain.rebalances, 0),
            ("moved", fast.moved, plain.moved, 0),
            ("evictions", fast.evictions, plain.evictions, 0),
            ("longest pause", fast.longest_pause_ms, plain.longest_pause_ms, batch_ms),
            ("paused", fast.paused_partition_ms, plain.paused_partition_ms, batch_ms * partitions),
            ("processed", fast.processed, plain.processed, in_a_batch),
            ("duplicates", fast.duplicates, plain.duplicates, in_a_batch),
            ("lost", fast.lost, plain.lost, in_a_batch),
        ]);
    }
    differences.retain(|(_, fast, plain, bound)| fast.abs_diff(*plain) > *bound);
    differences.iter().map(|difference| format!("{difference:?}")).collect()
}

/// Returns how many runs were exact, and how many rough.
fn compare(scenarios: impl Iterator<Item = String>) -> [usize; 2] {
    let (mut counts, mut raced) = ([0; 2], Vec::new());
    for text in scenarios {
        let (traces, is_rough) = both(&text);
        counts[usize::from(is_rough)] += 1;
        let beyond = beyond_bounds(&traces, is_rough);
        if is_rough {
            raced.extend((!beyond.is_empty()).then(|| format!("{beyond:?}\n{text}")));
            continue;
        }
        assert!(beyond.is_empty(), "{beyond:?}\n{text}");
        let [skipped, stepped] = traces.each_ref().map(facts);
        assert_eq!(skipped.len(), stepped.len(), "{text}");
        skipped.iter().zip(&stepped).for_each(|(left, right)| assert_eq!(left, right, "{text}"));
    }
    println!("{} equal; {} rough, of which {} past a bound", counts[0], counts[1], raced.len());
    // A shift of one batch can decide a race, and with it a whole interval, as it does in Kafka.
    assert!(raced.len() * 20 <= counts[1], "{}", raced.join("\n"));
    counts
}

#[test]
fn skipping_equals_stepping_in_any_scenario() {
    // In seed 925, an evicted consumer looks up offsets that the new owner is committing.
    let temper = |seed| if seed % 2 == 0 { Temper::Wild } else { Temper::Healthy };
    let [exact, rough] =
        compare(cases(150).chain([925]).map(|seed| random::scenario(seed, temper(seed))));
    assert!(exact > 4 * rough && rough > 0, "{exact} exact, {rough} rough");
}

#[test]
fn skipping_equals_stepping_in_a_busy_group() {
    // In seed 460, delay peaks just after the end of a backlog.
    let [exact, rough] = compare(cases(60).chain([460]).map(busy_scenario));
    assert!(3 * exact > rough && 3 * rough > exact, "{exact} exact, {rough} rough");
}

#[test]
fn skipping_equals_stepping_with_any_client() {
    let calm = |seed| random::scenario(seed, [Temper::Wild, Temper::Healthy][seed as usize % 2]);
    let text = |seed| if seed % 4 == 3 { busy_scenario(seed) } else { calm(seed) };
    let [exact, rough] = compare(cases(120).map(|seed| random::with_any_client(seed, &text(seed))));
    assert!(exact > rough && rough > 0, "{exact} exact, {rough} rough");
}

#[test]
fn a_microsecond_more_for_each_record_changes_little() {
    for text in [
        include_str!("../../data/cases/engine-cruise-commit.yaml"),
        include_str!("../../data/cases/engine-cruise-cut.yaml"),
    ] {
        let traces = play(text);
        let [less, more] = [0, 1].map(|variant| Figures::of(&traces[variant]).duplicates);
        let batch = u64::from(traces[0].settings.profiles[0].max_poll_records);
        assert!(less > 1_000 && less.abs_diff(more) <= batch + less / 100, "{less} and {more}");
    }
}

#[test]
fn a_backlog_is_as_old_as_the_run_in_skipped_stretches_too() {
    let trace = &play(include_str!("../../data/cases/engine-cruise-commit.yaml"))[0];
    for at_us in (0..trace.duration_us).step_by(777_777) {
        for lane in &trace.groups[0].lanes {
            assert!(lane.waits.age_at(at_us).abs_diff(at_us) < MILLISECOND, "at {at_us}");
        }
    }
}

#[test]
fn rare_records_and_long_queues_keep_their_bounds() {
    for text in [
        "topics: {name: t, partitions: 12, rate: 0.7, keys: none}\nduration: 1h",
        "topics: {name: t, partitions: 12, rate: 1, keys: {count: 100, skew: 1}}\nduration: 1h",
        "topics: {name: t, partitions: 12, rate: 20, keys: {count: 100, skew: 2}}\nduration: 20m",
        "topics: {name: t, partitions: 7, rate: 0.013}\nduration: 6h",
        "topics: {name: t, partitions: 6, rate: 240}\nduration: 1m\nconsumer: {processing: 70ms, commit: hand_off}",
    ] {
        let (traces, is_rough) = both(&format!("consumers: 3\n{text}"));
        assert!(is_rough, "{text}");
        assert_eq!(beyond_bounds(&traces, is_rough), [""; 0], "{text}");
    }
}

/// In steps of the budget, which are the same on every machine.
#[test]
fn a_quiet_day_costs_little_more_than_a_quiet_hour() {
    let loads = [
        "rate: 2400}]\nconsumer: {processing: 2ms}",
        "rate: 1237.5}]\nconsumer: {processing: 3ms, commit: after_batch}",
        "rate: 83, keys: {count: 500, skew: 0.5}}]\nconsumer: {processing: 60ms}",
        "rate: 911, keys: none}]\nconsumer: {commit: before_processing}",
        "rate: 0}]",
        "rate: 15000}]\nconsumer: {processing: 1ms}",
    ];
    for load in loads {
        let [hour, day] = ["1h", "24h"].map(|duration| {
            let text = format!(
                "duration: {duration}\nconsumers: 12\ntopics: [{{name: t, partitions: 47, {load}"
            );
            let mut run = Run::new(&resolve(&text), Stepping::Skipping);
            run.advance(u64::MAX).unwrap();
            run.steps()
        });
        assert!(day < 2 * hour, "{hour} and {day} steps with {load}");
    }
}

#[test]
fn polls_with_nothing_between_them_are_no_cycle() {
    let traces = super::play(
        "
        seed: 313
        latency: 0s
        broker: {group.initial.rebalance.delay.ms: 0}
        topics: [{name: t, partitions: 3, rate: 0.3, weights: [4, 5, 1], backlog: [0, 0, 90]}]
        consumer:
          client: kafka-python
          processing: 60ms
          per_batch: 3ms
          config:
            max.poll.records: 50
            partition.assignment.strategy: cooperative-sticky
            session.timeout.ms: 6000
        consumers: 2
        events: [{at: 9ms, deploy: {batch: 1, downtime: 1m, gap: 4s, how: kill, surge: true}}]
        ",
    );
    assert!(groupscope::Figures::of(&traces[0]).processed > 90);
}
