//! Guided lessons: their menu, and the card that leads through one. Both fetch what they show.

mod card;
mod exhibit;
mod menu;
mod scene;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use groupscope::lesson::{Lesson, NAMES};
use groupscope::text::Catalogue;
use groupscope::view::Shared;

pub use card::LessonCard;
pub use menu::{LessonList, LessonMenu};

use crate::fetch::{fetch_catalogue, fetch_text};
use crate::notice::try_again;
use crate::page::Page;

/// One lesson's steps, and the words of all.
#[derive(Clone, PartialEq)]
struct Material {
    index: usize,
    lesson: Shared<Lesson>,
    words: Shared<Catalogue>,
}

#[derive(Clone, PartialEq)]
enum Fetch {
    UnderWay,
    Failed,
    Done(Material),
}

#[hook]
fn use_material(index: usize, page: &Page) -> Fetch {
    let (fetch, language) = (use_state(|| Fetch::UnderWay), page.words.language());
    let setter = fetch.setter();
    use_effect_with((index, language, page.attempt), move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = Rc::clone(&is_wanted);
        spawn_local(async move {
            let text = fetch_text(&format!("lessons/{}.yaml", NAMES[index]));
            let words = fetch_catalogue(language, &["lessons"]).await.map(Shared::new);
            let lesson = text.await.and_then(|text| Lesson::read(NAMES[index], &text));
            let material = lesson.map(Shared::new).zip(words);
            let material = material.map(|(lesson, words)| Material { index, lesson, words });
            if wanted.get() {
                setter.set(material.map_or(Fetch::Failed, Fetch::Done));
            }
        });
        move || is_wanted.set(false)
    });
    match &*fetch {
        Fetch::Done(material) if material.index != index => Fetch::UnderWay,
        fetch => fetch.clone(),
    }
}

fn unavailable(page: &Page) -> Html {
    html! {
        <div class="row wrap grow">
            <p role="alert">{ page.text("page-lessons-unavailable") }</p>
            { try_again(page) }
        </div>
    }
}

/// Sets what stands between backticks as code.
fn prose(text: &str) -> Html {
    let piece = |(place, piece): (usize, &str)| match place % 2 {
        0 => html! { { piece } },
        _ => html! { <code>{ piece }</code> },
    };
    text.split('`').enumerate().map(piece).collect()
}
