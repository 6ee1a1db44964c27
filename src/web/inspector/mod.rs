//! The column that explains the timelines, in tabs.

mod describe;
mod group;
mod keys;
mod log;
mod messages;
mod parts;
pub mod summary;
mod why;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use groupscope::view::{Action, Progress, Tab};

use crate::page::{Page, use_page};
use crate::parts::Part;
pub use {group::Group, log::Log, messages::Messages};

/// In the order of [`Tab`]. Each key names the tab's title and is its element's id.
const TABS: &[(Tab, &str)] = &[
    (Tab::Why, "tab-why"),
    (Tab::Group, "tab-group"),
    (Tab::Messages, "tab-messages"),
    (Tab::Log, "tab-log"),
    (Tab::Advice, "tab-advice"),
];

#[derive(Properties, PartialEq)]
pub struct InspectorProps {
    pub tab: Tab,
    /// How far the ranges have come, while they are awaited.
    pub sampling: Option<Progress>,
}

#[component]
pub fn Inspector(&InspectorProps { tab: chosen, sampling }: &InspectorProps) -> Html {
    let page = use_page();
    let tabs = TABS.iter().map(|&(tab, key)| {
        html! {
            <button
                type="button"
                role="tab"
                id={key}
                aria-selected={if tab == chosen { "true" } else { "false" }}
                aria-controls="tab-panel"
                tabindex={if tab == chosen { "0" } else { "-1" }}
                onclick={page.on(Action::Tab(tab))}
            >
                { page.text(key) }
            </button>
        }
    });
    html! {
        <aside class="inspector" aria-label={page.text("page-inspector")}>
            <div class="tabs" role="tablist" onkeydown={arrow_keys(&page, chosen)}>{ for tabs }</div>
            <div id="tab-panel" role="tabpanel" aria-labelledby={TABS[chosen as usize].1} tabindex="0">
                { match chosen {
                    Tab::Why => html! { <why::Why /> },
                    Tab::Group | Tab::Messages if page.focused().trace.is_logged() => html! { <p class="soft">{ page.text("logs-not-shown") }</p> },
                    Tab::Group => Part::GroupTab.inline(),
                    Tab::Messages => Part::MessagesTab.inline(),
                    Tab::Log => Part::LogTab.inline(),
                    Tab::Advice => Part::AdviceTab(sampling).inline(),
                } }
            </div>
        </aside>
    }
}

fn arrow_keys(page: &Page, chosen: Tab) -> Callback<KeyboardEvent> {
    let dispatch = page.dispatch.clone();
    Callback::from(move |event: KeyboardEvent| {
        let place = match event.key().as_str() {
            "ArrowLeft" => chosen as usize + TABS.len() - 1,
            "ArrowRight" => chosen as usize + 1,
            "Home" => 0,
            "End" => TABS.len() - 1,
            _ => return,
        };
        event.prevent_default();
        let (tab, id) = TABS[place % TABS.len()];
        if let Some(element) = gloo::utils::document().get_element_by_id(id) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
        dispatch.emit(Action::Tab(tab));
    })
}
