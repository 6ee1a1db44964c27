//! Reads the page's own files on demand.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// `path` is relative to the page.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(gloo::utils::window().fetch_with_str(path)).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
