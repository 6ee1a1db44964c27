//! Keeps a notice ready in index.html for static/rescue.js to show if this module traps.

use std::rc::Rc;

use yew::prelude::*;

use groupscope::text::Catalogue;
use groupscope::view::Shared;

/// Each is both an element's id and a message's key.
const TEXTS: [&str; 4] = ["rescue-title", "rescue-help", "rescue-save", "rescue-restart"];

/// Memos, not effects: these run before the effect that simulates `source`.
#[hook]
pub fn use_rescue(words: Option<Shared<Catalogue>>, source: Rc<str>) {
    let element = |id: &str| gloo::utils::document().get_element_by_id(id);
    use_memo(words, |words| {
        for key in TEXTS {
            if let Some((element, words)) = element(key).zip(words.as_ref()) {
                element.set_text_content(Some(&words.text(key)));
            }
        }
    });
    use_memo(source, |source| {
        let yaml = js_sys::encode_uri_component(source);
        let address = format!("data:application/yaml;charset=utf-8,{}", String::from(yaml));
        let _ = element("rescue-save").map(|link| link.set_attribute("href", &address));
    });
}
