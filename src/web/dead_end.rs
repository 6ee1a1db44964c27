//! What takes the place of the whole page when there is nothing to draw.

use yew::prelude::*;

use groupscope::text::Catalogue;
use groupscope::view::{Action, Document, Failure, Halt};

use crate::controls::button;
use crate::files;
use crate::notice::{download, reason};
use crate::page::clicking;

/// There is no earlier run to show.
pub fn not_run(
    words: &Catalogue,
    halt: &Halt,
    document: &Document,
    dispatch: &Callback<Action>,
) -> Html {
    let choice = |key, action| button(words.text(key), clicking(dispatch, action));
    html! {
        <main class="dead-end">
            <h1>{ words.text("page-not-run-title") }</h1>
            if let Some(failure) = &halt.failure {
                <p role="alert">{ reason(words, failure) }</p>
            }
            <div class="row wrap">
                { choice("page-run", Action::Resume).class("primary").render() }
                { button(words.text("rescue-save"), files::saving(document)).render() }
                { choice("page-open-default", Action::OpenLink(String::new())).render() }
            </div>
        </main>
    }
}

pub fn bad_link(
    words: &Catalogue,
    failure: &Failure,
    can_go_back: bool,
    dispatch: &Callback<Action>,
) -> Html {
    let choice = |key, action| button(words.text(key), clicking(dispatch, action));
    html! {
        <main class="dead-end">
            <h1>{ words.text("page-bad-link") }</h1>
            <p role="alert">{ reason(words, failure) }</p>
            <div class="row wrap">
                { choice("page-open-default", Action::OpenLink(String::new())).class("primary").render() }
                if *failure == Failure::EngineUnfetched {
                    { choice("page-try-again", Action::Retry).render() }
                }
                { download(words, failure) }
                { can_go_back.then(|| choice("page-go-back", Action::DismissLink).render()) }
            </div>
        </main>
    }
}
