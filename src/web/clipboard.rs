//! Puts text on the clipboard.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;
use yew::prelude::*;

use crate::controls::{Button, button};
use crate::page::Page;

/// Whether it worked. Pages served over plain HTTP have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Reports beside itself, since a notice would be behind the dialog that it is in.
/// The report goes when `text` changes.
pub fn copy_button(page: &Page, text: String) -> Button {
    let (words, key) = (page.words.clone(), text.as_str().into());
    let onclick = move |click: MouseEvent| {
        let (text, words) = (text.clone(), words.clone());
        let button = click.target_unchecked_into::<Element>();
        spawn_local(async move {
            let key = if copy(&text).await { "page-copied" } else { "page-not-copied" };
            let _ = button.set_attribute("data-outcome", &words.text(key));
        });
    };
    button(page.text("page-copy"), onclick.into()).keyed(key)
}
