//! Seeded random scenarios. `GROUPSCOPE_CASES=50000` runs that many of each kind.

use std::fmt::Debug;
use std::panic::catch_unwind;

use groupscope::scenario::{MILLISECOND, Micros, Plan, Resolved, TopicPlan};
use groupscope::sim::{Run, Stepping};
use groupscope::trace::Trace;

use super::invariants::{Verdict, check_drained, check_safety, check_settled};
use super::random::{self, Dice, Temper};
use super::{play, resolve};

pub fn cases(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("GROUPSCOPE_CASES").map_or(usual, |count| count.parse().unwrap())
}

/// Reports every failing seed, and the shortest of their scenarios.
fn check_each(texts: impl Iterator<Item = (u64, String)>, check: fn(&Plan, &Trace) -> Verdict) {
    let failure = |(seed, text): (u64, String)| {
        catch_unwind(|| check(&resolve(&text).plans[0], &play(&text)[0]))
            .unwrap_or_else(|_| Err("the engine panicked".into()))
            .err()
            .map(|complaint| (seed, complaint, text))
    };
    let failures: Vec<_> = texts.filter_map(failure).collect();
    if let Some((_, _, text)) = failures.iter().min_by_key(|(_, _, text)| text.len()) {
        let list: Vec<_> = failures
            .iter()
            .map(|(seed, complaint, _)| format!("seed {seed}: {complaint}"))
            .collect();
        panic!("{}\n\n{text}", list.join("\n"));
    }
}

fn check_all(temper: Temper, check: fn(&Plan, &Trace) -> Verdict) {
    let stories = |seed| {
        let text = random::scenario(seed, temper);
        let mixed = random::with_mixed_protocols(seed, &text);
        let texts = [random::with_any_client(seed, &text), text].into_iter().chain(mixed);
        texts.map(move |text| (seed, text))
    };
    check_each(cases(300).flat_map(stories), check);
}

#[test]
fn any_scenario_with_pods_is_safe() {
    check_each(cases(300).map(|seed| (seed, random::with_pods(seed))), check_safety);
}

#[test]
fn any_scenario_is_safe() {
    check_all(Temper::Wild, check_safety);
}

#[test]
fn a_healthy_group_settles_once_faults_end() {
    check_all(Temper::Healthy, |plan, trace| {
        // KafkaJS leaves partitions unread where subscriptions differ.
        let deals_blindly =
            plan.clients().iter().any(|it| it.rules(plan.release).assigns_own_topics)
                && plan.topics.len() > 1;
        check_safety(plan, trace)?;
        if deals_blindly { Ok(()) } else { check_settled(plan, trace) }
    });
}

/// Whatever the trace counts as waiting is really there for the group to work off, and no more.
#[test]
fn a_healthy_group_drains_once_the_producers_stop() {
    for seed in cases(100) {
        let text = random::scenario(seed, Temper::Healthy);
        let stop = |topic: &TopicPlan| {
            format!("  - {{at: 10m, rate: {{topic: {}, rate: 0}}}}\n", topic.name)
        };
        let stops: String = resolve(&text).plans[0].topics.iter().map(stop).collect();
        let text = text.replace("events:\n", &format!("duration: 3h\nevents:\n{stops}"));
        let verdict = check_drained(&play(&text)[0]);
        assert_eq!(verdict, Ok(()), "{text}");
    }
}

#[test]
fn an_extended_run_is_the_run_of_its_duration() {
    for seed in cases(40) {
        let scenario = resolve(&random::scenario(seed, Temper::Wild));
        let extended = Run::extending(&scenario, Stepping::Skipping).complete().unwrap();
        let stated = Resolved { duration_us: Some(extended[0].duration_us), ..scenario };
        assert!(extended == groupscope::sim::run(&stated).unwrap(), "seed {seed}");
    }
}

#[test]
fn slicing_a_run_changes_nothing() {
    for seed in cases(30) {
        let text = random::scenario(seed, Temper::Healthy);
        let mut run = Run::new(&resolve(&text), Stepping::Skipping);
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
        let at_ms =
            Dice::new(seed).between(0, resolve(&text).duration_us.unwrap() / MILLISECOND - 1);
        let added = format!("events:\n  - {{at: {at_ms}, slow: {{processing: 2s}}}}\n");
        for stepping in [Stepping::EveryPoll, Stepping::Skipping] {
            let [original, changed] = [&text, &text.replace("events:\n", &added)].map(|text| {
                let mut run = Run::new(&resolve(text), stepping);
                run.advance(u64::MAX).unwrap();
                let is_exact = run.rough_skips() == 0;
                (before(&run.complete().unwrap()[0], at_ms * MILLISECOND), is_exact)
            });
            assert_eq!(original.0.0, changed.0.0, "{stepping:?}\n{text}");
            // Inside a stretch that repeats only roughly, offsets are drawn from both of its ends.
            if original.1 && changed.1 {
                assert_eq!(original.0.1, changed.0.1, "{stepping:?}\n{text}");
            }
        }
    }
}

/// The messages and the holdings, and then the committed offsets of the time before `until_us`.
fn before(
    trace: &Trace,
    until_us: Micros,
) -> (impl PartialEq + Debug + use<>, impl PartialEq + Debug + use<>) {
    let messages: Vec<_> = trace
        .messages
        .iter()
        .filter(|it| it.sent_us + trace.settings.latency_us < until_us)
        .copied()
        .collect();
    let (mut holdings, mut offsets) = (Vec::new(), Vec::new());
    for (group, track) in trace.groups.iter().enumerate() {
        for lane in &track.lanes {
            let place = (group, lane.partition);
            for held in lane.holdings.iter().filter(|held| held.span.from_us < until_us) {
                let end = (held.span.to_us < until_us).then_some((held.span.to_us, held.end));
                holdings.push((place, held.consumer, held.span.from_us, end));
            }
            let log = &trace.topics[lane.partition.topic as usize];
            let last_us = until_us.checked_sub(1).into_iter();
            for at_us in (0..until_us).step_by(100 * MILLISECOND as usize).chain(last_us) {
                let offset = lane.committed.offset_at(at_us, log, lane.partition.number);
                offsets.extend(offset.map(|offset| (place, at_us, offset)));
            }
        }
    }
    ((messages, holdings), offsets)
}
