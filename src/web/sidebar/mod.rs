//! The scenario as lists, with the controls that change it.

mod assumed;
mod consumers;
mod events;
mod settings;
mod topics;

use yew::prelude::*;

use groupscope::text::Language;
use groupscope::view::{Action, Subject};

use crate::controls::{Icon, icon_button};
use crate::page::{Page, use_page};
use crate::parts::Part;
use consumers::Consumers;
use topics::Topics;

#[component]
pub fn Sidebar() -> Html {
    let page = use_page();
    let lists = use_memo((page.run.clone(), page.words.clone(), page.focus), |_| {
        if page.run.only_logs().is_some() {
            return Default::default();
        }
        (assumed::list(&page), html! { <>{ events::list(&page) }{ settings::summary(&page) }</> })
    });
    html! {
        <aside class="sidebar" aria-label={page.text("page-scenario-controls")}>
            if let Some(incident) = page.run.only_logs() {
                { Part::Causes(incident.clone()).inline() }
            } else {
                if let Some(incident) = &page.run.incident {
                    { Part::WayBack(incident.clone()).inline() }
                }
                { lists.0.clone() }
                <Consumers />
                <Topics />
                { lists.1.clone() }
            }
            if page.words.language() != Language::English {
                <p class="soft">{ page.text("page-translation-note") }</p>
            }
        </aside>
    }
}

pub fn section(heading: String, body: Html) -> Html {
    section_with(heading, Html::default(), body)
}

/// With a control beside its heading.
fn section_with(heading: String, control: Html, body: Html) -> Html {
    html! {
        <div class="section">
            <div class="row"><h2 class="eyebrow grow clip">{ heading }</h2>{ control }</div>
            { body }
        </div>
    }
}

/// A small button that opens the form for a new entry.
fn adder(page: &Page, key: &str, subject: Subject) -> Html {
    icon_button(Icon::Plus, page.text(key), page.on(Action::Form(Some(subject))))
        .class("small quiet")
        .render()
}
