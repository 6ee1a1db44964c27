//! The simulator against recordings of real Kafka. `UPDATE=1 cargo test fidelity` writes
//! the generated files again.

mod agreement;
mod library;
mod reader;
mod report;

use crate::generated::keep_current;

use agreement::{Comparison, MEASURED, PAUSED_TIME, PEAK_DELAY, simulate};
use library::{INDEX, ROWS, Row};

/// Each is explained in `docs/fidelity.md`.
const KNOWN_DISAGREEMENTS: &[&str] = &[
    "backlog-clean-leave, kip-848: assigned, longest pause, paused time, peak lag",
    "backlog-crash, kip-848: longest pause",
    "backlog-join, kip-848: peak lag",
    "backlog-scale-out, kip-848: peak lag",
    "batches-near-the-limit, kip-848: rebalances, assigned, lost callbacks, paused time, \
     duplicates, peak lag",
    "batches-near-the-limit, kip-848-out-of-step: rebalances, assigned, lost callbacks, \
     duplicates, peak lag",
    "busy-deploy, eager: longest pause, paused time, peak delay, peak lag",
    "busy-deploy, cooperative: longest pause",
    "busy-deploy, kip-848: assigned, peak lag",
    "clean-leave, eager: longest pause, peak delay, peak lag",
    "clean-leave, kip-848: peak delay",
    "cold-start, kip-848: peak delay",
    "commits-during-barrier, batches-of-50ms: duplicates, peak lag",
    "commits-during-barrier, batches-of-51ms: duplicates, peak lag",
    "commits-during-barrier, batches-of-300ms: duplicates, peak lag",
    "crash-with-queued-records, kip-848: lost",
    "cut, eager: duplicates",
    "cut, cooperative: duplicates",
    "cut, kip-848: paused time, duplicates",
    "deploy-by-kill, eager: paused time",
    "expansion, kip-848: peak delay",
    "expansion-skips, eager: longest pause, peak delay",
    "expansion-skips, kip-848: longest pause, paused time, peak delay",
    "group-of-12, eager: longest pause, peak delay",
    "group-of-12, cooperative: peak delay",
    "group-of-12, kip-848: final counts, longest pause, peak delay",
    "group-of-20, eager: longest pause, peak delay",
    "group-of-20, cooperative: peak delay",
    "group-of-20, kip-848: final counts, longest pause",
    "join-costly-callbacks, kip-848: peak lag",
    "join-long-batches, kip-848: paused time",
    "kafka-python-join, eager: revoked",
    "kafka-python-join, cooperative: assigned, peak lag",
    "kafka-python-kill, eager: peak delay, duplicates, peak lag",
    "kafka-python-kill, cooperative: peak delay, duplicates, peak lag",
    "kafka-python-slow, eager: rebalances, moves, revoked, assigned, peak delay, duplicates, \
     peak lag",
    "kafka-python-slow, cooperative: rebalances, moves, assigned, longest pause, paused time, \
     peak delay, peak lag",
    "kafkajs-kill, eager: longest pause, paused time, peak delay, peak lag",
    "kafkajs-slow, eager: longest pause, peak delay",
    "kill-and-restart, cooperative: peak delay",
    "kill-and-restart, kip-848: peak delay",
    "librdkafka-join, cooperative: longest pause, paused time",
    "librdkafka-join, kip-848: longest pause, paused time, peak lag",
    "librdkafka-kill, cooperative: peak delay",
    "librdkafka-kill, kip-848: peak delay",
    "librdkafka-slow, cooperative: final counts, lost callbacks, longest pause, paused time, \
     peak delay, peak lag",
    "librdkafka-stop, kip-848: peak delay",
    "migration-to-classic, eager: revoked",
    "migration-to-classic, cooperative: rebalances, assigned, peak lag",
    "overlapping-changes, eager: longest pause",
    "overlapping-changes, cooperative: peak delay",
    "poison, eager: duplicates",
    "poison, cooperative: duplicates",
    "rolling-deploy, cooperative: revoked, assigned",
    "slow-member-evicted, eager: duplicates",
    "slow-member-evicted, cooperative: paused time, duplicates",
    "slow-member-evicted, kip-848: rebalances",
    "spring-kill, kip-848: peak delay",
    "spring-slow, eager: peak delay, peak lag",
    "spring-slow, cooperative: peak delay",
    "spring-slow, kip-848: moves, final counts",
    "spring-stop, cooperative: peak delay",
    "spring-stop, kip-848: lost callbacks, peak delay",
    "stall-and-leave, kip-848: peak lag",
    "static-freeze-and-join, eager: peak lag",
    "static-freeze-and-join, cooperative: duplicates, peak lag",
    "static-restart, kip-848: assigned, peak delay",
    "static-restart-late, cooperative: peak delay",
    "static-restart-late, kip-848: peak delay",
    "subscription-change, eager: peak delay",
    "subscription-change, cooperative: peak delay",
    "subscription-change, kip-848: peak delay",
    "two-topics-manual-commits, eager: longest pause",
    "two-topics-manual-commits, cooperative: longest pause, peak delay",
    "upgrade-to-cooperative, one-bounce: peak delay",
];

#[test]
fn every_recording_agrees_but_for_the_known_disagreements() {
    let describe = |row: &Row| {
        let figures = row.comparison.disagreements().join(", ");
        (!figures.is_empty()).then(|| format!("{}, {}: {figures}", row.scenario, row.variant))
    };
    let found: Vec<String> = ROWS.iter().filter_map(describe).collect();
    assert!(found == KNOWN_DISAGREEMENTS, "the disagreements are now {found:#?}");
}

#[test]
fn the_median_errors_of_paused_time_and_peak_delay_are_at_most_five_percent() {
    for is_held_out in [true, false] {
        for measure in [PAUSED_TIME, PEAK_DELAY] {
            let error = report::errors_ppm(&library::rows_where(is_held_out), measure);
            let name = MEASURED[measure];
            assert!(error.median <= 50_000, "{name}, held out: {is_held_out}: {error:?} ppm");
        }
    }
}

#[test]
fn the_wrong_protocol_is_rejected() {
    let entry = library::entry("join-costly-callbacks");
    for (recorded, simulated) in [("eager", "cooperative"), ("cooperative", "eager")] {
        let comparison = Comparison {
            real: library::real_outcomes(entry, recorded),
            simulated: simulate(&library::resolve_variant(&entry.scenario, simulated)),
        };
        let found = comparison.disagreements();
        assert!(found.contains(&"rebalances") && found.contains(&"longest pause"), "{found:?}");
    }
}

#[test]
fn a_doubled_session_timeout_is_rejected() {
    let entry = library::entry("kill");
    let doubled = entry.scenario.replace("session.timeout.ms: 10000", "session.timeout.ms: 20000");
    for plan in library::resolve(&doubled).plans {
        let comparison = Comparison {
            real: library::real_outcomes(entry, &plan.name),
            simulated: simulate(&library::resolve_variant(&doubled, &plan.name)),
        };
        let found = comparison.disagreements();
        assert!(MEASURED[..=PEAK_DELAY].iter().all(|time| found.contains(time)), "{found:?}");
    }
}

#[test]
fn every_recording_is_an_undisturbed_take_of_the_scenario_beside_it() {
    for entry in INDEX.iter() {
        for take in &entry.takes {
            let (recording, file) = (library::read(take), &take.file);
            assert_eq!(recording.kafka, "4.4.0", "{file}");
            assert!(recording.lateness_ms <= 100, "{file}");
            let expected = library::resolve_variant(&entry.scenario, &take.variant);
            assert_eq!(recording.resolved().unwrap(), expected, "{file}");
            let trace = recording.replay().unwrap().trace;
            let by_rate = trace.topics.iter().map(|log| log.total_at(trace.duration_us));
            assert_eq!(recording.produced, by_rate.collect::<Vec<_>>(), "{file}");
        }
    }
}

#[test]
fn the_index_is_current() {
    let index = serde_json::to_string_pretty(&*INDEX).unwrap() + "\n";
    keep_current("static/recordings/index.json", |_| index);
}

#[test]
fn the_published_figures_are_current() {
    let headline = report::headline();
    keep_current("README.md", |text| with_section(text, "fidelity", &headline));
    keep_current("docs/fidelity.md", |text| {
        let text = with_section(text, "fidelity", &headline);
        with_section(&text, "clients", &report::clients_table())
    });
    keep_current("docs/fidelity-tables.md", |text| {
        let text = with_section(text, "times", &report::times_table(&ROWS));
        let text = with_section(&text, "delays", &report::delays_table(&ROWS));
        let text = with_section(&text, "records", &report::records_table(&ROWS));
        with_section(&text, "counts", &report::counts_table(&ROWS))
    });
}

fn with_section(text: &str, name: &str, body: &str) -> String {
    let (opening, closing) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, rest) = text.split_once(&opening).expect(&opening);
    let (_, after) = rest.split_once(&closing).expect(&closing);
    format!("{before}{opening}\n{body}\n{closing}{after}")
}
