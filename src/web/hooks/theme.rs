//! Follows the system's choice of a light or a dark theme.

use gloo::events::EventListener;
use web_sys::MediaQueryList;
use yew::prelude::*;

use groupscope::chart::Theme;

#[hook]
pub fn use_theme() -> Theme {
    let redraw = use_force_update();
    let watch = use_memo((), |()| {
        let query = gloo::utils::window().match_media("(prefers-color-scheme: dark)").ok()??;
        let listener = EventListener::new(&query, "change", move |_| redraw.force_update());
        Some((query, listener))
    });
    let is_dark = Option::as_ref(&watch).is_some_and(|(query, _)| MediaQueryList::matches(query));
    use_effect_with(is_dark, |&is_dark| {
        let name = if is_dark { "dark" } else { "light" };
        let _ = gloo::utils::document_element().set_attribute("data-theme", name);
    });
    if is_dark { Theme::Dark } else { Theme::Light }
}
