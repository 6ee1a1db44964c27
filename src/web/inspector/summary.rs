//! The focused panel's figures, and the key to the timelines.

use yew::prelude::*;

use groupscope::text;

use crate::page::use_page;
use crate::sidebar::section;
use crate::timeline::Key;

#[component]
pub fn Summary() -> Html {
    let page = use_page();
    let variant = page.focused();
    let figures = text::figures(&page.words, &variant.figures).into_iter().map(|figure| {
        html! {
            <div title={figure.help}><dt>{ figure.title }</dt><dd>{ figure.value }</dd></div>
        }
    });
    html! {
        <>
            { section(
                page.text_with("page-figures-of", "name", &page.panel_name(page.focus)),
                html! { <dl class="summary">{ for figures }</dl> },
            ) }
            <super::keys::Keys />
            { section(page.text("page-key"), html! { <Key /> }) }
        </>
    }
}
