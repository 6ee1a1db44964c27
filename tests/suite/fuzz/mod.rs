//! Seeded mutations of real inputs, through every reader. `GROUPSCOPE_CASES=50000` runs that many
//! of each kind, and `--nocapture` shows how many were accepted.

mod extremes;
mod mutate;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{RefUnwindSafe, catch_unwind};

use groupscope::analysis::{Description, Snapshot, Variant, diagnose, why};
use groupscope::assign::question::WrittenQuestion;
use groupscope::chart::{self, Theme};
use groupscope::import::{self, Answers, Ask};
use groupscope::scenario::{Loaded, Problem, Resolved, Scenario, link};
use groupscope::sim::{Run, Stepping};
use groupscope::text::{self, Catalogue};
use serde_json::Value;

use crate::charts::whole;
use crate::engine::cases;
use crate::engine::random::{self, Dice, Temper};

/// Enough for most of the samples to run to their end.
const STEPS_SIMULATED: u64 = 1_500_000;

thread_local!(static WORDS: Catalogue = Catalogue::english());

/// The shortest input for each kind of panic, with its seed.
#[derive(Default)]
struct Faults(BTreeMap<String, (u64, String)>);

impl Faults {
    /// Like `check`, says whether the input was accepted.
    fn check(
        &mut self,
        seed: u64,
        input: &str,
        check: impl Fn(&str) -> bool + RefUnwindSafe,
    ) -> bool {
        catch_unwind(|| check(input)).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref().copied()).unwrap_or_default();
            let kind = format!("{:.60}", message.replace(char::is_numeric, ""));
            if self.0.get(&kind).is_none_or(|(_, known)| input.len() < known.len()) {
                self.0.insert(kind, (seed, input.to_owned()));
            }
            false
        })
    }

    fn conclude(self, accepted: u64, tried: u64) {
        println!("{accepted} of {tried} accepted");
        let reports = self
            .0
            .iter()
            .map(|(kind, (seed, input))| format!("=== seed {seed}: {kind}\n{input}\n"));
        assert!(self.0.is_empty(), "{}", reports.collect::<String>());
        assert!(0 < accepted && accepted < tried, "the inputs reach only one outcome");
    }
}

fn fuzz(samples: &[String], usual: u64, check: impl Fn(&str) -> bool + RefUnwindSafe) {
    let (mut faults, mut accepted) = (Faults::default(), 0);
    // Mutants that were accepted are mutated again, so that their changes add up.
    let mut descendants = samples.to_vec();
    for seed in cases(usual) {
        let dice = &mut Dice::new(seed);
        let place = mutate::index(samples.len(), dice);
        if dice.one_in(100) {
            descendants[place].clone_from(&samples[place]);
        }
        let input = mutate::mutant(&descendants[place], samples, dice);
        if faults.check(seed, &input, &check) {
            (descendants[place], accepted) = (input, accepted + 1);
        }
    }
    faults.conclude(accepted, cases(usual).end);
}

/// In order of name, so that a seed gives the same input everywhere.
fn files(folders: &[&str], ending: &str) -> Vec<String> {
    let entries = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    let wanted = paths.iter().filter(|path| path.to_string_lossy().ends_with(ending));
    wanted.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn refused(problem: &Problem) -> bool {
    let message = WORDS.with(|words| text::problem(words, problem));
    assert!(message.len() < 2_000, "a message repeats the input");
    false
}

fn simulate(scenario: &Scenario, resolved: &Resolved) {
    let mut run = Run::new(resolved, Stepping::Skipping);
    if run.advance(STEPS_SIMULATED).is_err() || !run.is_over() {
        return;
    }
    let run = groupscope::view::Run::of(scenario, resolved, Vec::new(), run.complete().unwrap());
    WORDS.with(|words| {
        run.variants().iter().for_each(|variant| inspect(variant, words));
        let shown = crate::figures::shown(&run, words);
        let title =
            text::markdown(words, &shown.contents()) + &text::headline(words, run.variants());
        let svg = chart::svg(&shown.sheet(&whole(&run.timeline)), Theme::Light, &title);
        assert!(!svg.contains("NaN") && !svg.contains("inf\""), "a shape is nowhere");
    });
}

/// What the page would show of a run.
fn inspect(variant: &Variant, words: &Catalogue) {
    for finding in diagnose(variant) {
        text::finding(words, &finding);
    }
    let halfway_us = variant.trace.duration_us / 2;
    Snapshot::of(variant, 0, halfway_us);
    text::describe_output(&variant.trace, &Description::of(variant, 0, halfway_us));
    if let Some(pause) = why::longest_pause(variant) {
        text::tooltip(words, variant, pause, halfway_us);
        text::why(words, variant, &why::explain(variant, pause).expect("a pause has no story"));
    }
}

fn check_scenario(input: &str) -> bool {
    match Scenario::load(input) {
        Ok(Loaded { scenario, resolved, .. }) => {
            let again = Scenario::load(&scenario.to_yaml()).map(|loaded| loaded.resolved);
            assert!(again.as_ref() == Ok(&resolved), "written out, it means something else");
            simulate(&scenario, &resolved);
            true
        }
        Err(problem) => refused(&problem),
    }
}

#[test]
fn scenarios() {
    let mut samples = files(&["tests/transcripts", "tests/data/version-1"], ".yaml");
    samples.extend((0..40).map(|seed| random::scenario(seed, Temper::Wild)));
    samples.extend((0..10).map(random::with_pods));
    fuzz(&samples, 300, check_scenario);
}

#[test]
fn scenarios_at_the_edges_of_their_ranges() {
    let mut faults = Faults::default();
    let inputs = cases(30).map(|seed| (seed, extremes::scenario(seed)));
    let accepted =
        inputs.filter(|(seed, input)| faults.check(*seed, input, check_scenario)).count();
    faults.conclude(accepted as u64, cases(30).end);
}

#[test]
fn links() {
    let links = files(&["tests/data/version-1"], "links.txt").concat();
    let mut samples: Vec<_> = links.lines().map(str::to_owned).collect();
    let small = Scenario::read("{topics: {name: t, partitions: 1}, consumers: 1}").unwrap();
    let (_, view) = link::decode(&samples[0]).unwrap();
    samples
        .extend(vec![format!("https://example.org/#{}", link::encode(&small, &view).unwrap()); 9]);
    fuzz(&samples, 300, |input| match link::decode(input) {
        Ok((scenario, view)) => {
            let again = link::decode(&link::encode(&scenario, &view).unwrap());
            assert!(again == Ok((scenario, view)), "shared again, it is another link");
            true
        }
        Err(problem) => refused(&problem),
    });
}

#[test]
fn imports() {
    let mut samples = files(&["tests/data/imports/samples", "tests/data/imports/kafka-4.4"], "");
    let pairs =
        samples.iter().zip(samples.iter().rev()).map(|(one, other)| format!("{one}\n{other}"));
    samples.extend(pairs.collect::<Vec<_>>());
    let mut answers = Answers::default();
    answers.set(Ask::Interval, "60s");
    fuzz(&samples, 300, |input| match import::import(&[input.into()], &answers) {
        Ok(import) => {
            WORDS.with(|words| text::import_text(words, &import));
            let loaded = Scenario::load(&import.scenario.to_yaml());
            let loaded = loaded.expect("the imported scenario does not read back");
            simulate(&loaded.scenario, &loaded.resolved);
            true
        }
        Err(refusal) => {
            WORDS.with(|words| text::refusal(words, &refusal));
            false
        }
    });
}

#[test]
fn groups_to_assign() {
    let cases = files(&["tests/data"], "assignments.jsonl").concat();
    let input = |line: &str| line.parse::<Value>().unwrap()["input"].to_string();
    fuzz(&cases.lines().map(input).collect::<Vec<_>>(), 1_000, |input| {
        let written = serde_json::from_str::<WrittenQuestion>(input);
        let Some(question) = written.ok().and_then(|it| it.resolve().ok()) else { return false };
        let group: Value = input.parse().unwrap();
        let (answer, mut given) = (question.answer(), BTreeSet::new());
        for member in group["members"].as_array().unwrap() {
            for partition in &answer[member["id"].as_str().unwrap()] {
                let (topic, number) = partition.rsplit_once('-').unwrap();
                let is_subscribed = member["topics"].as_array().unwrap().contains(&topic.into());
                let exists = number.parse::<u64>().ok() < group["topics"][topic].as_u64();
                assert!(is_subscribed && exists, "a member gets what it cannot have");
                assert!(given.insert(partition), "a partition has two owners");
            }
        }
        true
    });
}
