//! Every lesson says only what its step has on screen.

use std::collections::BTreeSet;

use groupscope::analysis::{Figures, Variant};
use groupscope::lesson::{Lesson, Measure, NAMES, Scene, Step};
use groupscope::scenario::{Begin, MILLISECOND, Micros, Release, Time, settings};
use groupscope::sim;
use groupscope::text::{self, Catalogue, Language};
use groupscope::trace::EventKind;

use crate::catalogues::messages;

pub fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/static/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn lessons() -> impl Iterator<Item = (&'static str, Lesson)> {
    let read = |name| Lesson::read(name, &file(&format!("lessons/{name}.yaml"))).expect(name);
    NAMES.iter().map(move |&name| (name, read(name)))
}

fn time_us(text: &str) -> Micros {
    text.parse::<Time>().expect(text).0
}

pub struct Played {
    step: Step,
    variants: Vec<Variant>,
    scene: Scene,
}

impl Played {
    pub fn of(step: &Step) -> Self {
        let (resolved, _) = step.scenario.resolve().expect(&step.key);
        let variants = Variant::all(&resolved, sim::run(&resolved).unwrap());
        let scene = Scene::of(step, &variants, &Catalogue::english());
        let scene = scene.unwrap_or_else(|| panic!("{} names what is not on screen", step.key));
        Self { step: step.clone(), variants, scene }
    }

    /// A claim compares two terms: `wait < 3.5s`, `eager/holds/c1 = 3`. Returns what is false.
    pub fn fault_of(&self, claim: &str) -> Option<String> {
        let [left, relation, right] = claim.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{claim}")
        };
        let [left, right] = [left, right].map(|term| self.amount(term));
        let holds = match relation {
            "<" => left < right,
            "=" => left == right,
            ">" => left > right,
            _ => panic!("{claim}"),
        };
        (!holds).then(|| format!("{}: {claim}, but they are {left} and {right}", self.step.key))
    }

    fn amount(&self, term: &str) -> u64 {
        if let Some((_, quoted)) = self.scene.figures.iter().find(|it| it.0 == term) {
            return quoted.amount;
        }
        let words: Vec<&str> = term.split('/').collect();
        match (Measure::read(&words), &words[..]) {
            (Some(measure), _) => {
                let Self { step, variants, scene } = self;
                let taken = measure.take(step, variants, &scene.exhibits, &Catalogue::english());
                taken.expect(term).amount
            }
            (None, [time]) => time_us(time) / MILLISECOND,
            (None, _) => {
                let variant = self.variants.iter().find(|it| it.trace.name == words[0]);
                unquotable(variant.expect(term), &words[1..]).expect(term)
            }
        }
    }
}

/// What a claim may rest on, though a text may not quote it, since the screen has no such number.
fn unquotable(variant: &Variant, words: &[&str]) -> Option<u64> {
    let trace = &variant.trace;
    let lanes = || variant.lane_ids().map(|lane| variant.lane(lane));
    Some(match *words {
        ["leader_at", time] => u64::from(trace.groups[0].leader_at(time_us(time))?) + 1,
        ["next_partition_ms", name, since] => {
            let holdings = lanes().flat_map(|lane| &lane.holdings);
            let own = holdings.filter(|it| trace.consumers[it.consumer as usize].name == name);
            own.filter_map(|it| it.span.from_us.checked_sub(time_us(since))).min()? / MILLISECOND
        }
        ["processed_by", group] => {
            let place = trace.groups.iter().position(|it| it.name == group)?;
            Figures::of_groups(trace, &trace.groups[place..=place]).processed
        }
        ["first_mark_ms"] => {
            lanes().flat_map(|lane| &lane.anomalies).map(|it| it.at_us).min()? / MILLISECOND
        }
        ["hottest_percent"] => {
            100 * lanes().map(|lane| lane.records.produced).max()? / variant.figures.produced
        }
        ["refused_resets"] => {
            let kinds = trace.events.iter().map(|event| &event.kind);
            kinds
                .filter(|it| matches!(it, EventKind::OffsetsReset { refusal: Some(_), .. }))
                .count() as u64
        }
        _ => return None,
    })
}

#[test]
fn every_claim_holds_in_the_lessons_own_run() {
    let mut faults = Vec::new();
    for step in lessons().flat_map(|(_, lesson)| lesson.steps) {
        let played = Played::of(&step);
        faults.extend(step.claims.iter().filter_map(|claim| played.fault_of(claim)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_lesson_asks_for_a_prediction_backs_the_answer_and_ends_in_tasks() {
    for (name, Lesson { steps }) in lessons() {
        assert!(steps.iter().any(|step| step.question.is_some()), "{name}");
        for pair in steps.windows(2) {
            let [step, next] = pair else { unreachable!() };
            assert!(step.tasks.is_empty(), "{}", step.key);
            if let Some(question) = step.question {
                assert!(question.answer < question.choices, "{}", step.key);
                assert!(!next.claims.is_empty(), "{}", next.key);
            }
            // The answer explains the table or the log, which must still be there.
            if step.is_blind {
                assert_eq!((&step.describe_us, &step.log_of), (&next.describe_us, &next.log_of));
            }
        }
        let last = steps.last().unwrap();
        assert!(!last.is_blind && last.question.is_none(), "{name}");
        assert!(last.tasks.iter().any(|task| !task.needs_full_page), "{name} in an embed");
    }
}

#[test]
fn every_step_has_its_text_and_quotes_exactly_its_figures() {
    let english = messages("en", "lessons");
    let mut expected = BTreeSet::new();
    for (name, lesson) in lessons() {
        expected.insert(format!("{name}-summary"));
        for step in lesson.steps {
            let choices =
                (0..step.question.map_or(0, |it| it.choices)).map(|it| step.choice_key(it));
            for key in choices.chain(step.tasks.iter().map(|task| task.key.clone())) {
                assert!(english.get(&key).expect(&key).placeholders.is_empty(), "{key}");
                expected.insert(key);
            }
            if step.tasks.is_empty() {
                let figures = step.figures.iter().map(|it| it.0.clone()).collect();
                assert_eq!(english.get(&step.key).expect(&step.key).placeholders, figures);
                expected.insert(step.key);
            }
        }
    }
    let keys = english.into_keys().filter(|key| !key.starts_with("lesson-"));
    assert_eq!(keys.collect::<BTreeSet<_>>(), expected);
}

/// The numbers that are written out in a text, each with the word after it. Names such as c1 and
/// KIP-848 are not numbers.
fn numbers_in(text: &str) -> Vec<(&str, &str)> {
    let is_in_word = |it: char| it.is_ascii_alphanumeric() || ".:-".contains(it);
    let words = text.split(|it| !is_in_word(it)).map(|word| word.trim_matches(['.', ':']));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).chain([""]).collect();
    let numbers = words.windows(2).filter(|it| it[0].starts_with(|it: char| it.is_ascii_digit()));
    numbers.map(|pair| (pair[0], pair[1])).collect()
}

/// An outcome must come through a placeholder, which reads it off the screen.
#[test]
fn a_number_in_a_text_is_given_by_the_scenario_or_by_kafka_and_is_the_same_in_every_language() {
    const RELEASES: [&str; 5] = ["2.4", "2.8", "3.0", "4.0", "4.4"];
    const TIMERS: [&str; 4] = [
        "heartbeat.interval.ms",
        "session.timeout.ms",
        "max.poll.interval.ms",
        "auto.commit.interval.ms",
    ];
    let defaults = [Release::V2_8, Release::V4_4]
        .map(|release| TIMERS.map(|name| settings::find(name).unwrap().default_in(release)));
    let [english, translations @ ..] = Language::ALL.map(|it| messages(it.tag(), "lessons"));
    let mut faults = Vec::new();
    for (_, Lesson { steps }) in lessons() {
        for (place, step) in steps.iter().enumerate().filter(|(_, it)| it.tasks.is_empty()) {
            // A step that stops early, or that asks a question, tells of what is to come.
            let stops_early = step.scenario.duration == Some(Time(step.playhead_us));
            let ahead = if stops_early { 2 } else { usize::from(step.question.is_some()) };
            let told_of = steps[place..].iter().take(1 + ahead);
            let files: String = told_of.map(|step| step.scenario.to_yaml()).collect();
            let given: Vec<&str> = numbers_in(&files).into_iter().map(|it| it.0).collect();
            let given = [&given, defaults.as_flattened()].concat();
            let times_us = || given.iter().filter_map(|it| Some(it.parse::<Time>().ok()?.0));

            let written = numbers_in(&english[&step.key].text);
            for &(number, unit) in &written {
                let is_given = match unit {
                    _ if number.contains(':') => times_us().any(|it| text::clock(it, 0) == number),
                    "s" | "ms" => times_us().any(|it| it == time_us(&format!("{number}{unit}"))),
                    "minutes" => times_us().any(|it| it == time_us(&format!("{number}m"))),
                    _ => {
                        given.contains(&number)
                            || files.contains(&format!(" -{number}"))
                            || RELEASES.contains(&number)
                    }
                };
                faults.extend((!is_given).then(|| format!("{}: {number} {unit}", step.key)));
            }
            let digits = |numbers: Vec<(&str, &str)>| {
                numbers.into_iter().map(|it| it.0.to_owned()).collect::<BTreeSet<_>>()
            };
            for translation in &translations {
                let translated = digits(numbers_in(&translation[&step.key].text));
                if translated != digits(written.clone()) {
                    faults.push(format!("{}: a translation has {translated:?}", step.key));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn losses_that_one_crash_causes_on_one_partition_have_one_mark() {
    let (_, commits) = lessons().find(|(name, _)| *name == "commits").unwrap();
    let step = commits.steps.iter().find(|step| step.key == "commits-loss").unwrap();
    for begin in [Begin::Settled, Begin::Cold] {
        let mut step = step.clone();
        step.scenario.begin = Some(begin);
        let variant = &Played::of(&step).variants[0];
        let marks = variant.lane_ids().flat_map(|lane| &variant.lane(lane).anomalies);
        assert_eq!(marks.map(|it| it.records).collect::<Vec<_>>(), [variant.figures.lost]);
    }
}
