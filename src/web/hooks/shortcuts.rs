//! Keys that work anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use groupscope::view::{Action, Aim, Lanes, Move, Shown, ZOOM_STEP};

/// As a share of the time in view.
const PAN_STEP: f64 = 0.2;

#[hook]
pub fn use_shortcuts(dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with((), |()| {
        let on_key = move |event: &Event| {
            if let Some(action) = event.dyn_ref().and_then(action_for) {
                event.prevent_default();
                dispatch.emit(action);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::document(), "keydown", options, on_key);
        move || drop(listener)
    });
}

fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let target = event.target_dyn_into::<Element>()?;
    let is_inside = |selector: &str| matches!(target.closest(selector), Ok(Some(_)));
    if event.default_prevented() || event.alt_key() || is_inside("dialog, input, textarea") {
        return None;
    }
    let key = event.key().to_ascii_lowercase();
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            "z" if !event.shift_key() => Some(Action::Undo),
            "z" | "y" => Some(Action::Redo),
            _ => None,
        };
    }
    let share = if event.shift_key() { 0.1 } else { 0.01 };
    let movement = match key.as_str() {
        _ if is_inside("select") => return None,
        " " if !is_inside("button, summary, a") => Move::TogglePlay,
        "arrowleft" => Move::Nudge(-share),
        "arrowright" => Move::Nudge(share),
        "home" => Move::Seek(0),
        "end" => Move::Seek(u64::MAX),
        "," => Move::PreviousEvent,
        "." => Move::NextEvent,
        "+" | "=" | "w" => Move::Zoom { factor: ZOOM_STEP, anchor_us: None },
        "-" | "s" => Move::Zoom { factor: 1.0 / ZOOM_STEP, anchor_us: None },
        "a" => Move::Pan(-PAN_STEP),
        "d" => Move::Pan(PAN_STEP),
        "0" => Move::Fit,
        "[" => Move::MarkStart,
        "]" => Move::MarkEnd,
        "t" => Move::Toggle(Lanes::Table),
        "g" => Move::Toggle(Lanes::Group),
        "f" => return Some(Action::Aim(Aim::Chosen)),
        "p" => return Some(Action::Aim(Aim::PreviousRebalance)),
        "n" => return Some(Action::Aim(Aim::NextRebalance)),
        "v" => return Some(Action::FocusNext),
        "?" => return Some(Action::Show(Some(Shown::Shortcuts))),
        "escape" => return Some(Action::Deselect),
        _ => return None,
    };
    Some(movement.into())
}
