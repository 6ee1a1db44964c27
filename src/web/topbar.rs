//! The bar that chooses a scenario, undoes and shares.

use yew::prelude::*;

use crate::controls::{Icon, Select, button, icon_button};
use crate::examples;
use crate::page::use_page;
use crate::shared::Shared;
use crate::state::Action;

#[derive(Properties, PartialEq)]
pub struct TopbarProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub onshare: Callback<MouseEvent>,
}

#[component]
pub fn Topbar(props: &TopbarProps) -> Html {
    let page = use_page();
    let examples = use_memo((), |()| examples::all().map(Shared::new).collect::<Vec<_>>());
    let current = &page.run.scenario;
    let title = current.title.clone().unwrap_or_else(|| page.text("page-untitled"));
    use_effect_with(page.text_with("page-tab-title", "title", &title), |title| {
        gloo::utils::document().set_title(title);
    });

    let mut options: Vec<String> =
        examples.iter().map(|example| example.title.clone().unwrap_or_default()).collect();
    let chosen = examples.iter().position(|example| **example == **current).unwrap_or_else(|| {
        let is_edited = options.contains(&title);
        options.push(if is_edited {
            page.text_with("page-edited", "title", &title)
        } else {
            title
        });
        options.len() - 1
    });
    let current = current.clone();
    let onchoose = page
        .dispatch
        .reform(move |index: usize| Action::Open(examples.get(index).unwrap_or(&current).clone()));
    html! {
        <header class="topbar">
            <h1>{ Icon::Logo.render() }{ "Groupscope" }</h1>
            <Select name={page.text("page-scenario")} {options} {chosen} {onchoose} />
            <span class="grow" />
            { icon_button(Icon::Undo, page.text("page-undo"), page.on(Action::Undo))
                .enabled(props.can_undo).render() }
            { icon_button(Icon::Redo, page.text("page-redo"), page.on(Action::Redo))
                .enabled(props.can_redo).render() }
            { button(page.text("page-share"), props.onshare.clone()).class("primary").render() }
        </header>
    }
}
