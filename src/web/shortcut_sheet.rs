//! Lists the keys and gestures.

use yew::prelude::*;

use groupscope::view::Action;

use crate::controls::Dialog;
use crate::page::Page;

/// Keys, with spaces between alternatives, and the message that says what they do.
const KEYS: &[(&str, &str)] = &[
    ("Space", "shortcut-play"),
    ("← →", "shortcut-nudge"),
    ("Home End", "shortcut-ends"),
    (", .", "shortcut-step"),
    ("P N", "shortcut-rebalance"),
    ("W S + -", "shortcut-zoom"),
    ("A D", "shortcut-pan"),
    ("F", "page-frame"),
    ("0", "shortcut-fit"),
    ("[ ]", "shortcut-mark"),
    ("V", "shortcut-variant"),
    ("G", "shortcut-group"),
    ("T", "shortcut-table"),
    ("Esc", "shortcut-clear"),
    ("Ctrl+Z", "page-undo"),
    ("Ctrl+Shift+Z", "page-redo"),
    ("?", "page-shortcuts"),
];
const GESTURES: &[&str] =
    &["gesture-select", "gesture-bar", "gesture-zoom", "gesture-drag", "gesture-event"];

pub fn shortcut_sheet(page: &Page) -> Html {
    let keys = KEYS.iter().map(|(keys, message)| {
        let keys = keys.split(' ').map(|key| html! { <kbd>{ key }</kbd> });
        html! { <div><dt>{ page.text(message) }</dt><dd>{ for keys }</dd></div> }
    });
    html! {
        <Dialog
            title={page.text("page-shortcuts")}
            close_name={page.text("page-close")}
            onclose={page.dispatch.reform(|_| Action::Show(None))}
        >
            <div class="dialog-body shortcuts" tabindex="0">
                <ul>{ for GESTURES.iter().map(|key| html! { <li>{ page.text(key) }</li> }) }</ul>
                <dl class="summary">{ for keys }</dl>
            </div>
        </Dialog>
    }
}
