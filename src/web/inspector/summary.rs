//! The focused panel's figures, and the key to the timelines.

use yew::prelude::*;

use groupscope::text;

use crate::page::use_page;
use crate::shared::Shared;
use crate::sidebar::section;
use crate::timeline::Canvas;

#[component]
pub fn Summary() -> Html {
    let page = use_page();
    let variant = page.focused();
    let figures = text::figures(&page.words, &variant.figures).into_iter().map(|figure| {
        html! {
            <div title={figure.help}><dt>{ figure.title }</dt><dd>{ figure.value }</dd></div>
        }
    });
    let key = page.run.timeline.key(&page.words).into_iter().map(|entry| {
        html! { <li><Canvas picture={Shared::new(entry.swatch)} />{ entry.label }</li> }
    });
    html! {
        <>
            { section(
                page.text_with("page-figures-of", "name", &page.panel_name(page.focus)),
                html! { <dl class="summary">{ for figures }</dl> },
            ) }
            <super::keys::Keys />
            { section(page.text("page-key"), html! { <ul class="key">{ for key }</ul> }) }
        </>
    }
}
