//! Choices that outlive a scenario: asked for in the address, or kept by the browser.

use gloo::utils::{history, window};
use web_sys::{Storage, Url, UrlSearchParams};

/// From the address's query or its fragment.
pub fn parameter(name: &str) -> Option<String> {
    let location = window().location();
    [location.search(), location.hash()]
        .into_iter()
        .find_map(|part| UrlSearchParams::new_with_str(part.ok()?.get(1..)?).ok()?.get(name))
}

/// The address outranks what is kept.
pub fn preference(name: &str) -> Option<String> {
    parameter(name).or_else(|| storage()?.get_item(&stored_as(name)).ok()?)
}

/// `None` goes back to following the browser.
pub fn prefer(name: &str, value: Option<&str>) {
    let _ = storage().map(|storage| match value {
        Some(value) => storage.set_item(&stored_as(name), value),
        None => storage.remove_item(&stored_as(name)),
    });
    // Left in the address, the old choice would come back with a reload.
    if let Ok(url) = window().location().href().and_then(|href| Url::new(&href)) {
        url.search_params().delete(name);
        let entry = history().state().unwrap_or_default();
        let _ = history().replace_state_with_url(&entry, "", Some(&url.href()));
    }
}

fn stored_as(name: &str) -> String {
    format!("groupscope.1.{name}")
}

/// `None` where the browser blocks it.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
