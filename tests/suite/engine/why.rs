//! Explanations: that they add up in any scenario, and that they name the true cause.

use groupscope::analysis::why::{self, Explanation, Stage, Wait, explain};
use groupscope::analysis::{Figures, Target, Variant};
use groupscope::scenario::{SECOND, Scenario};
use groupscope::text::{self, Catalogue};
use groupscope::trace::CallbackKind;

use super::play;
use super::random::{self, Temper};
use crate::figures::variants;

fn targets(variant: &Variant) -> Vec<Target> {
    let mut targets = Vec::new();
    for lane in variant.lane_ids() {
        targets.extend(
            variant.pauses(lane).iter().map(|it| Target::Pause { lane, at_us: it.span.from_us }),
        );
        targets.extend(
            (0..variant.lane(lane).anomalies.len() as u32)
                .map(|index| Target::Anomaly { lane, index }),
        );
    }
    for (group, track) in (0..).zip(&variant.trace.groups) {
        targets.extend(
            (0..track.rebalances.len() as u32).map(|index| Target::Rebalance { group, index }),
        );
    }
    targets
}

#[test]
fn every_pause_has_an_explanation_whose_parts_add_up() {
    let catalogue = Catalogue::english();
    let (mut paused_us, mut vague_us) = (0, 0);
    for seed in 0..120 {
        let text =
            random::scenario(seed, if seed % 2 == 0 { Temper::Healthy } else { Temper::Wild });
        let variant = &variants(&text)[0];
        let mut explained_us = 0;
        for target in targets(variant) {
            let explanation = explain(variant, target).unwrap();
            let span = explanation.span;
            let told = text::why(&catalogue, variant, &explanation);
            let sum_us: u64 = told.stages.iter().map(|(_, length_us)| length_us).sum();
            assert_eq!(sum_us, span.to_us - span.from_us, "{target:?}\n{text}");
            assert!(!told.story.is_empty(), "{target:?}\n{text}");
            if let (Some(lever), 0) = (&explanation.lever, seed % 10) {
                let tried = lever.beside(&Scenario::read(&text).unwrap(), 0);
                assert!(tried.resolve().is_ok(), "{lever:?}\n{text}");
            }
            if matches!(target, Target::Pause { .. }) {
                let window_us = variant.trace.window_start_us;
                explained_us += span.to_us.max(window_us) - span.from_us.max(window_us);
                paused_us += sum_us;
                // Travelling messages are what is left when no other cause is found.
                let round_trips_us = 20 * variant.trace.settings.latency_us + SECOND;
                let travel = explanation.links.iter().filter(|link| link.wait == Wait::Messages);
                vague_us += travel
                    .map(|it| (it.span.to_us - it.span.from_us).saturating_sub(round_trips_us))
                    .sum::<u64>();
            }
        }
        assert_eq!(explained_us / 1_000, variant.figures.paused_partition_ms, "{text}");
    }
    assert!(vague_us * 100 < paused_us, "{vague_us} of {paused_us} us have no real cause");
}

fn longest_pause(variant: &Variant) -> Explanation {
    explain(variant, why::longest_pause(variant).unwrap()).unwrap()
}

fn whole_seconds(explanation: &Explanation) -> Vec<(Stage, u64)> {
    let stages =
        explanation.stages().into_iter().map(|(stage, us)| (stage, (us + SECOND / 2) / SECOND));
    stages.filter(|(_, seconds)| *seconds > 0).collect()
}

#[test]
fn a_crash_is_put_down_to_the_session_and_its_lever_shortens_the_pause() {
    for config in ["group.protocol: classic", "group.protocol: consumer"] {
        let text = format!(
            "topics: [{{name: t, partitions: 4}}]\nconsumer: {{config: {{{config}}}}}\nconsumers: 2\nevents: [{{at: 22s, kill: c2}}]"
        );
        let explanation = longest_pause(&variants(&text)[0]);
        assert_eq!(explanation.longest_wait(), Some(Wait::Session(1)));
        let tried = explanation.lever.unwrap().beside(&Scenario::read(&text).unwrap(), 0);
        let pauses_ms: Vec<_> =
            play(&tried.to_yaml()).iter().map(|it| Figures::of(it).longest_pause_ms).collect();
        assert!(pauses_ms[0] > 40_000 && pauses_ms[1] < 20_000, "{pauses_ms:?}");
    }
}

#[test]
fn a_scale_out_is_split_into_second_round_and_callbacks() {
    let text = crate::figures::OPENING;
    let [eager, cooperative] = &variants(&text.replace("  - {at: 61s, kill: c2}\n", ""))[..] else {
        panic!()
    };
    assert_eq!(whole_seconds(&longest_pause(eager)), [(Stage::Callbacks, 6)]);
    let explanation = longest_pause(cooperative);
    assert_eq!(whole_seconds(&explanation), [(Stage::SecondRound, 3), (Stage::Callbacks, 6)]);
    assert_eq!(explanation.longest_wait(), Some(Wait::Callback(3, CallbackKind::Assigned)));
}

#[test]
fn the_member_that_held_the_barrier_is_named() {
    let stalled = &variants(include_str!("../../transcripts/stalled-member.yaml"))[0];
    assert_eq!(longest_pause(stalled).longest_wait(), Some(Wait::Stall(1)));

    let busy = &variants(
        "begin: cold
topics: [{name: t, partitions: 3, backlog: 3000}]
consumer: {processing: 10ms, config: {max.poll.records: 50}}
consumers: [c1, {name: c2, processing: 1s}]
events: [{at: 20s, add: c3}]",
    )[0];
    let explanation = explain(busy, Target::Rebalance { group: 0, index: 1 }).unwrap();
    assert_eq!(explanation.longest_wait(), Some(Wait::Batch(1)));
    assert_eq!(
        explanation.lever.map(|lever| (lever.name, lever.to.unwrap())),
        Some(("max.poll.records".to_owned(), "5".to_owned()))
    );
}

#[test]
fn stories_read_as_they_should() {
    let catalogue = Catalogue::english();
    let mut page = String::new();
    for text in [
        include_str!("../../transcripts/kill-and-restart.yaml"),
        include_str!("../../transcripts/expansion.yaml"),
        include_str!("../../transcripts/poll-interval-eviction.yaml"),
        include_str!("../../transcripts/kip-848-scale-out.yaml"),
        include_str!("../../transcripts/static-restart-after-crash.yaml"),
        include_str!("../../transcripts/crash-and-commit-styles.yaml"),
    ] {
        let variant = variants(text).pop().unwrap();
        let anomaly = targets(&variant).into_iter().find(|it| matches!(it, Target::Anomaly { .. }));
        for target in why::longest_pause(&variant).into_iter().chain(anomaly) {
            let explanation = explain(&variant, target).unwrap();
            let told = text::why(&catalogue, &variant, &explanation);
            page += &format!("{}: {}\n", told.about, told.title);
            page.extend(told.story.iter().map(|line| format!("  {} {}\n", line.clock, line.text)));
            page.extend(explanation.lever.map(|it| {
                format!("  try {} {} -> {}\n", it.name, it.from.unwrap(), it.to.unwrap())
            }));
        }
    }
    insta::assert_snapshot!(page);
}

#[test]
fn a_pause_that_began_before_the_figures_says_how_much_of_it_they_count() {
    let text = "begin: cold\nwarmup: 4s\ntopics: [{name: t, partitions: 1}]\nconsumers: 1\n\
                consumer: {on_assign: 7s}";
    let variant = &variants(text)[0];
    let explanation = explain(variant, targets(variant)[0]).unwrap();
    let told = text::why(&Catalogue::english(), variant, &explanation);
    // The group waits 3 s for more members, and the callback takes 7.
    assert!(told.title.starts_with("Paused 10 s"), "{}", told.title);
    assert_eq!(variant.figures.longest_pause_ms / 1_000, 6);
    let mut lines = told.story.iter().filter(|line| line.at_us == 4 * SECOND);
    assert!(lines.any(|line| line.text.contains("only the last 6 s")), "{:?}", told.story);
}

#[test]
fn a_wait_for_a_killed_pod_names_the_grace_period_that_ran_out() {
    let variant =
        &variants(include_str!("../../../static/scenarios/rollout-kills-in-mid-batch.yaml"))[0];
    let explained = targets(variant).into_iter().filter_map(|it| why::explain(variant, it));
    let waits =
        |it: &why::Explanation| it.links.iter().any(|it| matches!(it.wait, why::Wait::Session(_)));
    let words = groupscope::text::Catalogue::english();
    let stories: Vec<String> = explained
        .filter(waits)
        .map(|it| {
            groupscope::text::why(&words, variant, &it)
                .story
                .into_iter()
                .map(|it| it.text)
                .collect()
        })
        .collect();
    assert!(!stories.is_empty());
    assert_eq!(stories.iter().find(|it| !it.contains("grace")), None);
}
