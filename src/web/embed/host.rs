//! Talks to the `<group-scope>` element around this frame; static/embed.js is the other end.

use gloo::events::EventListener;
use gloo::utils::{body, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use yew::prelude::*;

use groupscope::chart::Theme;
use groupscope::text::Language;
use groupscope::view::{Action, Lanes, Move};

use super::opening::Unfetched;
use crate::hooks::{SizeWatch, theme_named};

const PREFIX: &str = "groupscope:";

/// Returns why the element's `src` could not be fetched, until another try begins.
#[hook]
pub fn use_host(
    is_embedded: bool,
    has_run: bool,
    dispatch: &Callback<Action>,
    theme: UseStateSetter<Option<Theme>>,
    language: UseStateSetter<Option<Language>>,
) -> UseStateHandle<Option<Unfetched>> {
    // The element names its view before there is a run to show in it.
    let lanes = use_state(|| None::<Lanes>);
    use_effect_with(lanes.filter(|_| has_run), {
        let dispatch = dispatch.clone();
        move |lanes| lanes.iter().for_each(|&lanes| dispatch.emit(Move::Lanes(lanes).into()))
    });

    let unfetched = use_state(|| None);
    let (dispatch, failure) = (dispatch.clone(), unfetched.setter());
    use_effect_with(is_embedded, move |&is_embedded| {
        let host = window().parent().ok().flatten().filter(|_| is_embedded);
        let guards = host.map(|host| {
            let _ = document_element().set_attribute("data-compact", "");
            let listener = EventListener::new(&window(), "message", move |event| {
                let event: &MessageEvent = event.unchecked_ref();
                let is_from_host = event.source().is_some_and(|it| js_sys::Object::is(&it, &host));
                let text = event.data().as_string().filter(|_| is_from_host).unwrap_or_default();
                match text.strip_prefix(PREFIX).and_then(|rest| rest.split_once(':')) {
                    Some(("text", text)) => dispatch.emit(Action::OpenText(text.to_owned())),
                    Some(("theme", name)) => theme.set(theme_named(name)),
                    Some(("lang", tag)) => language.set(Language::matching(tag)),
                    Some(("lanes", word)) => {
                        lanes.set(Lanes::ALL.into_iter().find(|it| it.word() == word));
                    }
                    Some(("unfetched", report)) => failure.set(Unfetched::read(report)),
                    Some(("pause", _)) => dispatch.emit(Move::Pause.into()),
                    _ => {}
                }
            });
            tell("ready:");
            let on_resize = || tell(&format!("height:{}", body().offset_height()));
            (listener, SizeWatch::new(&body(), on_resize))
        });
        move || drop(guards)
    });
    unfetched
}

/// To any origin: a height, a greeting and a wish to try again give nothing away.
pub(super) fn tell(message: &str) {
    if let Ok(Some(host)) = window().parent() {
        let _ = host.post_message(&format!("{PREFIX}{message}").into(), "*");
    }
}
