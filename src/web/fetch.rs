//! Reads the page's own files on demand.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use groupscope::text::{Catalogue, Language};

/// `path` is relative to the page. The request starts at once, so several can overlap.
pub fn fetch_bytes(path: &str) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let response = JsFuture::from(gloo::utils::window().fetch_with_str(path));
    async {
        let response =
            Some(response.await.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
        Some(
            js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?)
                .to_vec(),
        )
    }
}

pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let bytes = fetch_bytes(path);
    async { String::from_utf8(bytes.await?).ok() }
}

/// The named files of `static/locales`, over the built-in English. `None` unless all arrive.
pub async fn fetch_catalogue(language: Language, files: &[&str]) -> Option<Catalogue> {
    let fetch = |file: &&str| fetch_text(&format!("locales/{}/{file}.ftl", language.tag()));
    let mut sources = Vec::new();
    for request in files.iter().map(fetch).collect::<Vec<_>>() {
        sources.push(request.await?);
    }
    Some(Catalogue::with(language, sources))
}
