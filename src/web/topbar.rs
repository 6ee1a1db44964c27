//! The bar that chooses a scenario, undoes and shares.

use yew::prelude::*;

use groupscope::chart::Theme;
use groupscope::scenario::Scenario;
use groupscope::text::Language;
use groupscope::view::{Action, Shared, Shown, Writing, examples};

use crate::controls::{Icon, Select, button, icon_button};
use crate::hooks::{Recordings, use_fold};
use crate::lessons::LessonMenu;
use crate::page::use_page;
use crate::paste::Paste;

#[derive(Properties, PartialEq)]
pub struct TopbarProps {
    pub shows_editor: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub onshare: Callback<MouseEvent>,
    pub ontheme: Callback<MouseEvent>,
    pub onlanguage: Callback<Language>,
    pub recordings: Recordings,
}

#[component]
pub fn Topbar(props: &TopbarProps) -> Html {
    let page = use_page();
    let menu = use_memo(props.recordings.clone(), |recordings| {
        let entries = recordings.iter().flat_map(|index| index.iter());
        let recorded = entries.filter_map(|entry| Scenario::read(&entry.scenario).ok());
        (
            examples::all().map(Shared::new).collect::<Vec<_>>(),
            recorded.map(Shared::new).collect::<Vec<_>>(),
        )
    });
    let (examples, recorded) = &*menu;
    let current = &page.run.scenario;
    // Logs enter no link, and have no text to edit.
    let has_scenario = page.run.only_logs().is_none();
    let title_of = |scenario: &Shared<Scenario>| {
        scenario.title.as_ref().map_or_else(
            || page.text(if has_scenario { "page-untitled" } else { "logs-panel" }),
            |it| page.words.title(it),
        )
    };
    use_effect_with(page.text_with("page-tab-title", "title", &title_of(current)), |title| {
        gloo::utils::document().set_title(title);
    });

    let mut listed = [&examples[..], recorded].concat();
    let mut options: Vec<String> = examples.iter().map(title_of).collect();
    let chosen = listed.iter().position(|it| **it == **current).unwrap_or_else(|| {
        let is_edited = listed.iter().any(|it| it.title == current.title);
        let title = title_of(current);
        options.insert(
            0,
            if is_edited { page.text_with("page-edited", "title", &title) } else { title },
        );
        listed.insert(0, current.clone());
        0
    });
    let group = (!recorded.is_empty())
        .then(|| (page.text("page-recorded-scenarios"), recorded.iter().map(title_of).collect()));
    let onchoose = page.dispatch.reform(move |index: usize| Action::Open(listed[index].clone()));
    let (theme_icon, theme_key) = match page.theme {
        Theme::Light => (Icon::Moon, "page-dark-theme"),
        Theme::Dark => (Icon::Sun, "page-light-theme"),
    };
    let (is_unfolded, fold) = use_fold();
    html! {
        <header class={classes!("topbar", is_unfolded.then_some("unfolded"))}>
            <h1>{ Icon::Logo.render() }<span>{ "Groupscope" }</span></h1>
            <Select name={page.text("page-scenario")} {options} {group} {chosen} {onchoose} />
            <div class="phone-extras">
                <LessonMenu />
                <Paste />
                { button(page.text("logs-button"), page.on(Action::Show(Some(Shown::Logs)))).render() }
                { button(page.text("editor-toggle"), page.on(Writing::Show(!props.shows_editor)))
                    .named(page.text("editor-toggle-name")).pressed(props.shows_editor).enabled(has_scenario).render() }
            </div>
            <span class="grow" />
            <div class="extras">
                { icon_button(Icon::Help, page.text("page-shortcuts"), page.on(Action::Show(Some(Shown::Shortcuts))))
                    .class("quiet").render() }
                { icon_button(theme_icon, page.text(theme_key), props.ontheme.clone())
                    .class("quiet").render() }
                <Select
                    name={page.text("page-language")}
                    options={Language::ALL.map(|it| it.own_name().to_owned()).to_vec()}
                    chosen={page.words.language() as usize}
                    onchoose={props.onlanguage.reform(|index: usize| Language::ALL[index])}
                />
            </div>
            { icon_button(Icon::Undo, page.text("page-undo"), page.on(Action::Undo))
                .enabled(props.can_undo).class("repeats").render() }
            <div class="phone-extras">
                { icon_button(Icon::Redo, page.text("page-redo"), page.on(Action::Redo))
                    .enabled(props.can_redo).class("repeats").render() }
            </div>
            <div class="extras">
                { button(page.text("export-button"), page.on(Action::Show(Some(Shown::Export)))).render() }
                { button(page.text("embed-button"), page.on(Action::Show(Some(Shown::Embed)))).class("needs-host").enabled(has_scenario).render() }
            </div>
            { button(page.text("page-share"), props.onshare.clone()).class("primary").enabled(has_scenario).render() }
            { icon_button(Icon::More, page.text("page-menu"), fold)
                .pressed(is_unfolded).class("fold").render() }
        </header>
    }
}
