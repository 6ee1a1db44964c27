//! Every lesson says only what its run shows.

use std::collections::BTreeSet;

use groupscope::analysis::Variant;
use groupscope::lesson::{Lesson, NAMES, Scene, Step};
use groupscope::scenario::{MILLISECOND, Time};
use groupscope::sim;
use groupscope::text::Catalogue;

use crate::catalogues::messages;

pub fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/static/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn lessons() -> impl Iterator<Item = (&'static str, Lesson)> {
    NAMES
        .into_iter()
        .map(|name| (name, Lesson::read(name, &file(&format!("lessons/{name}.yaml"))).expect(name)))
}

/// A claim compares figures, numbers and times: `wait < 3.5s`.
pub fn holds(claim: &str, scene: &Scene) -> bool {
    let [left, relation, right] = claim.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{claim}")
    };
    let [left, right] =
        [left, right].map(|term| match scene.figures.iter().find(|it| it.0 == term) {
            Some((_, measured)) => measured.amount,
            None => term.parse::<Time>().expect(claim).0 / MILLISECOND,
        });
    match relation {
        "<" => left < right,
        "=" => left == right,
        ">" => left > right,
        _ => panic!("{claim}"),
    }
}

pub fn scene(step: &Step, catalogue: &Catalogue) -> Option<Scene> {
    let (resolved, _) = step.scenario.resolve().unwrap();
    Scene::of(step, &Variant::all(&resolved, sim::run(&resolved).unwrap()), catalogue)
}

#[test]
fn every_claim_holds_in_the_lessons_own_run() {
    let catalogue = Catalogue::english();
    let mut faults = Vec::new();
    for step in lessons().flat_map(|(_, lesson)| lesson.steps) {
        let Some(scene) = scene(&step, &catalogue) else {
            faults.push(format!("{}: names something that its run lacks", step.key));
            continue;
        };
        let false_claims = step.claims.iter().filter(|claim| !holds(claim, &scene));
        faults.extend(
            false_claims.map(|claim| format!("{}: {claim}, with {:?}", step.key, scene.figures)),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_lesson_asks_for_a_prediction_backs_the_answer_and_ends_in_free_play() {
    for (name, Lesson { steps }) in lessons() {
        assert!(steps.iter().any(|step| step.question.is_some()), "{name}");
        for pair in steps.windows(2) {
            if let Some(question) = pair[0].question {
                assert!(
                    question.answer < question.choices && !pair[1].claims.is_empty(),
                    "{}",
                    pair[0].key
                );
            }
        }
        let last = steps.last().unwrap();
        assert!(last.key.ends_with("-play") && !last.is_blind && last.question.is_none(), "{name}");
    }
}

#[test]
fn every_step_has_its_text_and_every_placeholder_its_figure() {
    let english = messages("en", "lessons");
    let mut expected = BTreeSet::new();
    for (name, lesson) in lessons() {
        expected.extend([format!("{name}-title"), format!("{name}-summary")]);
        for step in lesson.steps {
            let used = &english.get(&step.key).expect(&step.key).placeholders;
            assert!(
                used.iter().all(|name| step.figures.iter().any(|it| it.0 == *name)),
                "{}",
                step.key
            );
            expected.insert(step.key.clone());
            expected.extend(
                (0..step.question.map_or(0, |it| it.choices)).map(|it| step.choice_key(it)),
            );
        }
    }
    let keys = english.into_keys().filter(|key| !key.starts_with("lesson-"));
    assert_eq!(keys.collect::<BTreeSet<_>>(), expected);
}
