//! Tries failed downloads again when the network returns.

use gloo::events::EventListener;
use yew::prelude::*;

use groupscope::view::Action;

#[hook]
pub fn use_retry_online(dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with((), move |()| {
        let retry = move |_: &Event| dispatch.emit(Action::Retry);
        let listener = EventListener::new(&gloo::utils::window(), "online", retry);
        move || drop(listener)
    });
}
