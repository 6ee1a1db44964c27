//! A double click on a button is one act. The second click would land on whatever has taken the
//! button's place: Start after Kill, or the next event's ×.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Buttons of the class `repeats`, such as Undo and zoom, are meant to be clicked in quick succession.
#[hook]
pub fn use_single_clicks() {
    use_effect_with((), |()| {
        let swallow = |event: &Event| {
            let count = event.unchecked_ref::<MouseEvent>().detail();
            let target = event.target_dyn_into::<Element>();
            let button = target.and_then(|it| it.closest("button:not(.repeats)").ok()?);
            if count > 0 && count % 2 == 0 && button.is_some() {
                event.stop_propagation();
                event.prevent_default();
            }
        };
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener =
            EventListener::new_with_options(&gloo::utils::document(), "click", options, swallow);
        move || drop(listener)
    });
}
