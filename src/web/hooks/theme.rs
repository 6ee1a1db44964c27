//! The light or the dark theme: the system's, until the reader chooses.

use gloo::events::EventListener;
use web_sys::Storage;
use yew::prelude::*;

use groupscope::chart::Theme;

const STORED_AS: &str = "groupscope.1.theme";

/// The theme, and a click handler that changes to the other one.
#[hook]
pub fn use_theme() -> (Theme, Callback<MouseEvent>) {
    let chosen = use_state(|| storage()?.get_item(STORED_AS).ok()?.map(|name| name == "dark"));
    let (redraw, choose) = (use_force_update(), chosen.setter());
    let watch = use_memo((), |()| {
        let query = gloo::utils::window().match_media("(prefers-color-scheme: dark)").ok()??;
        let listener = EventListener::new(&query, "change", move |_| redraw.force_update());
        Some((query, listener))
    });
    let system_is_dark = Option::as_ref(&watch).is_some_and(|(query, _)| query.matches());
    let is_dark = chosen.unwrap_or(system_is_dark);
    use_effect_with(is_dark, |&is_dark| {
        let _ = gloo::utils::document_element().set_attribute("data-theme", name(is_dark));
    });
    let toggle = use_callback((!is_dark, system_is_dark), move |_, &(to_dark, system_is_dark)| {
        // Changing back to the system's theme follows the system again.
        let choice = (to_dark != system_is_dark).then_some(to_dark);
        let _ = storage().map(|storage| match choice {
            Some(to_dark) => storage.set_item(STORED_AS, name(to_dark)),
            None => storage.remove_item(STORED_AS),
        });
        choose.set(choice);
    });
    (if is_dark { Theme::Dark } else { Theme::Light }, toggle)
}

fn name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

/// `None` where the browser blocks it.
fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}
