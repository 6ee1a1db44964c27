//! The light or the dark theme: the system's, until another is asked for.

use gloo::events::EventListener;
use yew::prelude::*;

use groupscope::chart::Theme;

use crate::preferences::prefer;

/// `light` or `dark`; anything else follows the system.
pub fn theme_named(name: &str) -> Option<Theme> {
    [Theme::Light, Theme::Dark]
        .into_iter()
        .find(|&theme| theme_name(theme).eq_ignore_ascii_case(name))
}

pub fn theme_name(theme: Theme) -> &'static str {
    if theme == Theme::Dark { "dark" } else { "light" }
}

/// The theme, and a click handler that changes to the other one.
#[hook]
pub fn use_theme(chosen: &UseStateHandle<Option<Theme>>) -> (Theme, Callback<MouseEvent>) {
    let (redraw, choose) = (use_force_update(), chosen.setter());
    let watch = use_memo((), |()| {
        let query = gloo::utils::window().match_media("(prefers-color-scheme: dark)").ok()??;
        let listener = EventListener::new(&query, "change", move |_| redraw.force_update());
        Some((query, listener))
    });
    let is_dark = Option::as_ref(&watch).is_some_and(|(query, _)| query.matches());
    let system = if is_dark { Theme::Dark } else { Theme::Light };
    let theme = chosen.unwrap_or(system);
    use_effect_with(theme, |&theme| {
        let _ = gloo::utils::document_element().set_attribute("data-theme", theme_name(theme));
    });
    let toggle = use_callback((theme, system), move |_, &(theme, system)| {
        let other = if theme == Theme::Dark { Theme::Light } else { Theme::Dark };
        // Changing back to the system's theme follows the system again.
        let choice = (other != system).then_some(other);
        prefer("theme", choice.map(theme_name));
        choose.set(choice);
    });
    (theme, toggle)
}
