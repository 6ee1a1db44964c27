//! The strip that says what the colours, patterns and marks in view mean.

use yew::prelude::*;

use groupscope::chart::{self, key_of};
use groupscope::view::Shared;

use super::Canvas;
use crate::page::Page;

pub fn timeline_key<'a>(page: &Page, panels: impl Iterator<Item = &'a chart::Panel>) -> Html {
    let entries = key_of(panels, &page.words).into_iter().map(|entry| {
        html! {
            <li title={entry.meaning}><Canvas picture={Shared::new(entry.swatch)} />{ entry.label }</li>
        }
    });
    entries.collect()
}

/// It scrolls sideways if it must, so the keyboard can reach it.
pub fn strip(page: &Page, entries: Html) -> Html {
    html! {
        <section class="key" aria-label={page.text("page-key")}><ul tabindex="0">{ entries }</ul></section>
    }
}
