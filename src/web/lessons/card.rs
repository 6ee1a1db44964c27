//! The card above the timelines: one step's text, its question, and the way on.

use web_sys::HtmlElement;
use yew::prelude::*;

use groupscope::lesson::{NAMES, Scene, Step, TITLES};
use groupscope::text::Catalogue;
use groupscope::view::{Action, Learning, Place, Shared, Sheet, Sweeping};

use super::exhibit::exhibits;
use super::scene::use_scene;
use super::{Fetch, Material, prose, unavailable, use_material};
use crate::controls::{Icon, button, icon_button};
use crate::page::{Page, use_page};

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub place: Place,
}

#[component]
pub fn LessonCard(&CardProps { place }: &CardProps) -> Html {
    let page = use_page();
    let fetch = use_material(place.lesson, &page);
    let (is_busy, shown) = use_scene(&fetch, place.step, &page.words);
    let text_node = use_node_ref();
    use_effect_with((shown.clone(), place.is_staged), {
        let (fetch, dispatch, text_node) =
            (fetch.clone(), page.dispatch.clone(), text_node.clone());
        move |(shown, is_staged)| {
            if let (Fetch::Done(material), Some((index, scene)), false) = (fetch, shown, is_staged)
            {
                let step = Shared::new(material.lesson.steps[*index].clone());
                dispatch.emit(Learning::Stage(step, scene.clone()).into());
                // The button that led here may be gone. An embed must not take its host's focus.
                if gloo::utils::document().has_focus() == Ok(true) {
                    let _ = text_node.cast::<HtmlElement>().map(|text| text.focus());
                }
            }
        }
    });

    // An embed has no inspector in view, and this step speaks of one of its tabs.
    let needs_inspector = match (&fetch, &shown) {
        (Fetch::Done(material), Some((index, _))) if page.is_compact => {
            material.lesson.steps[*index].tab.as_ref().map(|_| *index)
        }
        _ => None,
    };
    use_effect_with((needs_inspector, page.dispatch.clone()), |(step, dispatch)| {
        step.iter().for_each(|_| dispatch.emit(Action::Sheet(Some(Sheet::Inspector))));
    });

    let pinned = match (&fetch, &shown) {
        (Fetch::Done(material), Some((index, _))) => {
            Some(material.lesson.steps[*index].pinned_figures())
        }
        _ => None,
    };
    use_effect_with((pinned, page.dispatch.clone()), |(pinned, dispatch)| {
        pinned.iter().for_each(|it| dispatch.emit(Learning::Pin(it.clone()).into()));
    });

    // The last step stays until the next is ready, so that the timelines under it do not jump.
    let last = use_mut_ref(|| None::<Html>);
    let card = match (&fetch, &shown) {
        (Fetch::Done(material), Some((index, scene))) => {
            step_card(&page, material, Place { step: *index, ..place }, scene, text_node)
        }
        _ => last.take().filter(|_| is_busy).unwrap_or_else(|| empty_card(&page, is_busy)),
    };
    last.replace(Some(card.clone()));
    card
}

fn empty_card(page: &Page, is_busy: bool) -> Html {
    html! {
        <section class="lesson row" aria-label={page.text("page-lessons")}>
            if is_busy {
                <progress class="grow" aria-label={page.text("page-lessons")} />
            } else {
                { unavailable(page) }
            }
            { icon_button(Icon::Close, page.text("page-close"), page.on(Learning::Leave)).class("small quiet").render() }
        </section>
    }
}

fn step_card(
    page: &Page,
    material: &Material,
    place: Place,
    scene: &Scene,
    text_node: NodeRef,
) -> Html {
    let (words, steps) = (&material.words, &material.lesson.steps);
    let (index, step) = (place.step, &steps[place.step]);
    let title = page.words.title(TITLES[place.lesson]);
    let heading = words.format(
        "lesson-heading",
        &[("number", (place.lesson + 1).into()), ("title", title.into())],
    );
    let is_guided = index + 1 < steps.len();
    let progress = words
        .format("lesson-progress", &[("step", (index + 1).into()), ("steps", steps.len().into())]);
    html! {
        <section
            class={classes!("lesson", step.is_blind.then_some("blind"), is_guided.then_some("guided"))}
            aria-label={heading.clone()}
        >
            <div class="row">
                <p class="eyebrow grow">{ heading }</p>
                <span class="soft progress">{ progress }</span>
                { icon_button(Icon::Close, words.text("lesson-leave"), page.on(Learning::Leave)).class("small quiet").render() }
            </div>
            <div ref={text_node} class="lesson-text" tabindex="-1">
                { verdict(material, place) }
                if is_guided {
                    <p>{ prose(&scene.text(step, words)) }</p>
                } else {
                    { tasks(page, words, step) }
                }
            </div>
            if let Some(sweep) = step.sweep.first().and_then(|it| Sweeping::read(it, step.sweep.get(1).map(String::as_str))) {
                <div>{ button(page.text("sweep-question"), page.on(Action::Sweep(Some(sweep)))).icon(Icon::Sweep).render() }</div>
            }
            { exhibits(words, &scene.exhibits) }
            { controls(page, material, place, step) }
        </section>
    }
}

/// An embed asks only for what can be done in it.
fn tasks(page: &Page, words: &Catalogue, step: &Step) -> Html {
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        step.tasks.iter().partition(|task| !(task.needs_full_page && page.is_compact));
    html! {
        <>
            <p class="your-turn">{ words.text("lesson-your-turn") }</p>
            <ul class="tasks">
                for task in here {
                    <li data-task={task.key.clone()}>{ prose(&words.text(&task.key)) }</li>
                }
            </ul>
            if !elsewhere.is_empty() {
                <p class="soft aside">{ words.text("lesson-embedded") }</p>
            }
        </>
    }
}

/// The answer to the step before, if that asked a question and the reader has just chosen.
fn verdict(Material { lesson, words, .. }: &Material, place: Place) -> Option<Html> {
    let asked = &lesson.steps[place.step.checked_sub(1)?];
    let (question, prediction) = (asked.question?, place.prediction?);
    let key = if prediction == question.answer { "lesson-right" } else { "lesson-wrong" };
    let answer = words.text(&asked.choice_key(question.answer));
    Some(
        html! { <p class={classes!("verdict", key)}>{ words.format(key, &[("answer", answer.into())]) }</p> },
    )
}

fn controls(
    page: &Page,
    Material { lesson, words, .. }: &Material,
    place: Place,
    step: &Step,
) -> Html {
    let go = |step: usize| Place::at(place.lesson, step);
    let onward = |key: &str, learning: Learning| {
        button(words.text(key), page.on(learning)).class("primary").render()
    };
    let way_on = match step.question {
        Some(question) => {
            let choices = (0..question.choices).map(|choice| {
                let chosen = Learning::Go(Place { prediction: Some(choice), ..go(place.step + 1) });
                button(words.text(&step.choice_key(choice)), page.on(chosen)).render()
            });
            html! { <div class="choices" role="group" aria-label={words.text("lesson-predict")}>{ for choices }</div> }
        }
        None if place.step + 1 < lesson.steps.len() => {
            onward("lesson-next", Learning::Go(go(place.step + 1)))
        }
        // An embed was asked for one lesson.
        None if place.lesson + 1 < NAMES.len() && !page.is_compact => {
            onward("lesson-next-lesson", Learning::Go(Place::at(place.lesson + 1, 0)))
        }
        None => onward("lesson-finish", Learning::Leave),
    };
    html! {
        <div class="row wrap">
            { button(words.text("lesson-back"), page.on(Learning::Go(go(place.step.saturating_sub(1)))))
                .enabled(place.step > 0).render() }
            { way_on }
            if place.is_staged && *page.run.scenario != step.scenario {
                { button(words.text("lesson-restage"), page.on(Learning::Go(go(place.step)))).class("quiet").render() }
                if step.tasks.is_empty() {
                    <p class="soft aside">{ words.text("lesson-changed") }</p>
                }
            }
        </div>
    }
}
