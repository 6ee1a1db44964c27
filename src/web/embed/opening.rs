//! What an embed opens on, and what it says when its author's scenario is not to be had.

use gloo::utils::window;
use yew::prelude::*;

use groupscope::scenario::link;
use groupscope::text::Catalogue;
use groupscope::view::{Failure, State};

use super::host::tell;
use crate::controls::button;
use crate::hooks::address;

/// `kind` is the value of the address's `embed`.
pub fn embedded_state(kind: &str) -> State {
    let mut state = State::default();
    match link::decode(&address()) {
        // The embedding page is about to send the scenario.
        _ if kind == "text" => {}
        // The full page would fall back on its opening scenario, which here would pass for the author's.
        Err(problem) if lacks_scenario(kind) => state.bad_link = Some(Failure::Invalid(problem)),
        _ => state = State::opening(&address()),
    }
    state
}

/// Whether the author meant to give a share link, and not a lesson or only a choice of looks.
fn lacks_scenario(kind: &str) -> bool {
    let fragment = window().location().hash().unwrap_or_default();
    let parameters = fragment.trim_start_matches('#').split('&');
    let names: Vec<&str> = parameters.filter_map(|it| it.split('=').next()).collect();
    let is_look = |name: &&str| ["", "lang", "theme", "lanes"].contains(name);
    !names.contains(&"lesson") && (kind == "link" || !names.iter().all(is_look))
}

/// A scenario file that the embedding page could not fetch.
#[derive(Clone, PartialEq)]
pub struct Unfetched {
    /// Of HTTP; 0 if no answer came.
    status: u16,
    address: String,
}

impl Unfetched {
    pub(super) fn read(report: &str) -> Option<Self> {
        let (status, address) = report.split_once(':')?;
        Some(Self { status: status.parse().ok()?, address: address.to_owned() })
    }
}

/// Takes the place of the whole page, if there is a failure to tell of.
pub fn unfetched_page(
    words: &Catalogue,
    failure: &UseStateHandle<Option<Unfetched>>,
) -> Option<Html> {
    let Unfetched { status, address } = (**failure).clone()?;
    let key = if status == 0 { "embed-file-unreachable" } else { "embed-file-refused" };
    let cause =
        words.format(key, &[("status", status.to_string().into()), ("address", address.into())]);
    let failure = failure.setter();
    let retry = move |_| {
        failure.set(None);
        tell("retry:");
    };
    Some(html! {
        <main class="dead-end">
            <h1>{ words.text("page-bad-link") }</h1>
            <p role="alert">{ cause }</p>
            { button(words.text("page-try-again"), retry.into()).class("primary").render() }
        </main>
    })
}
