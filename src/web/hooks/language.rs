//! The words of the page. English is built in; other languages are fetched when wanted.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use groupscope::text::{Catalogue, Language};
use groupscope::view::{Action, Notice, Shared};

use crate::fetch::fetch_catalogue;

/// `None` until the first catalogue is there, so that English never flashes up.
#[hook]
pub fn use_words(
    chosen: Option<Language>,
    attempt: u32,
    dispatch: &Callback<Action>,
) -> Option<Shared<Catalogue>> {
    let words = use_state(|| None::<Shared<Catalogue>>);
    let (setter, dispatch) = (words.setter(), dispatch.clone());
    let shown = words.as_ref().map(|words| words.language());
    use_effect_with((chosen, attempt), move |(chosen, _)| {
        let language = chosen.or_else(browser_language).unwrap_or_default();
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = Rc::clone(&is_wanted);
        spawn_local(async move {
            let catalogue = match language {
                _ if shown == Some(language) => return,
                Language::English => Some(Catalogue::english()),
                _ => {
                    fetch_catalogue(language, &[Catalogue::files(), vec!["titles"]].concat()).await
                }
            };
            if !wanted.get() {
                return;
            }
            if catalogue.is_none() {
                dispatch.emit(Action::Notice(Some(Notice::Unfetched("page-language-failed"))));
            }
            let catalogue = catalogue.unwrap_or_else(Catalogue::english);
            // The browser picks Han glyphs, and screen readers a voice, by this.
            let _ =
                gloo::utils::document_element().set_attribute("lang", catalogue.language().tag());
            setter.set(Some(Shared::new(catalogue)));
        });
        move || is_wanted.set(false)
    });
    (*words).clone()
}

fn browser_language() -> Option<Language> {
    let tags = gloo::utils::window().navigator().languages();
    tags.iter().find_map(|tag| Language::matching(&tag.as_string()?))
}
