//! Who is in the group at the playhead, and what can be done to them there.

use yew::prelude::*;

use groupscope::analysis::{ConsumerStatus, Doing, consumer_status};
use groupscope::text;
use groupscope::trace::PodPhase;
use groupscope::view::{Action, Subject, acts};

use super::section_with;
use crate::acts::{consumer_buttons, use_addition};
use crate::controls::{Icon, Select, Styled, button, icon_button};
use crate::page::{Page, use_page, use_view};

/// The others are reached through the event form.
const MOST_CARDS: usize = 40;

#[component]
pub fn Consumers() -> Html {
    let (page, view) = (use_page(), use_view());
    let all = use_memo((page.run.clone(), page.focus, view.playhead_us), |&(.., at_us)| {
        consumer_status(page.focused(), at_us)
    });
    let is_listed = |status: &&ConsumerStatus| match (
        status.doing,
        page.focused().trace.pod_of(status.consumer),
    ) {
        (Doing::Down(_), Some((_, pod))) => pod.phase_at(view.playhead_us) != PodPhase::Gone,
        (doing, _) => doing != Doing::NotStarted,
    };
    let mut started = all.iter().filter(is_listed);
    let statuses: Vec<_> = started.by_ref().take(MOST_CARDS).copied().collect();
    let unlisted = started.count();
    let cards = use_memo((page.clone(), statuses), |(page, statuses)| {
        statuses.iter().map(|status| card(page, status)).collect::<Html>()
    });
    let (add_key, add) = use_addition(&page, view.playhead_us);
    let (deploy_key, kind) = if acts::has_pods(&page.run) {
        ("page-rollout", "rollout")
    } else {
        ("page-deploy", "deploy")
    };
    let deploy = Subject::NewEvent { kind, about: None };

    let names: Vec<String> =
        (0..page.run.timeline.variants().len()).map(|panel| page.panel_name(panel)).collect();
    let variant = html! {
        if names.len() > 1 {
            <Select
                name={page.text("page-described-variant")}
                options={names}
                chosen={page.focus}
                onchoose={page.dispatch.reform(Action::Focus)}
            />
        }
    };
    let body = html! {
        <>
            // Above the list, so that it stays under the pointer as the list grows.
            <div class="row">
                { button(page.text(add_key), add).icon(Icon::Plus).class("primary").render() }
                { button(page.text(deploy_key), page.on(Action::Form(Some(deploy)))).render() }
            </div>
            <ul class="cards scrolls" aria-label={page.text("page-consumers")}>
                { (*cards).clone() }
                if unlisted > 0 {
                    <li class="soft">{ page.words.format("page-more", &[("count", unlisted.into())]) }</li>
                }
            </ul>
        </>
    };
    let heading = page.text_with("page-consumers-at", "time", &text::clock(view.playhead_us, 0));
    section_with(heading, variant, body)
}

fn card(page: &Page, status: &ConsumerStatus) -> Html {
    let trace = &page.focused().trace;
    let track = &trace.consumers[status.consumer as usize];
    let name = &track.name;
    let group = track.processes.first().filter(|_| trace.groups.len() > 1);
    let group = group.map(|process| &trace.groups[process.group as usize].name);
    let short_name = page.run.timeline.short_name(name).to_owned();
    let more = Subject::NewEvent { kind: "stall", about: Some(name.clone()) };
    let title = match Subject::for_consumer(&page.run, page.focus, name) {
        Some(subject) => button(short_name, page.on(Action::Form(Some(subject))))
            .named(page.text_with("form-consumer", "name", name))
            .class("name clip")
            .render(),
        None => html! { <b class="name clip" title={name.clone()}>{ short_name }</b> },
    };
    html! {
        <li class={classes!("card", (!status.is_running()).then_some("down"))}>
            <div class="row">
                <Styled class="swatch" variables={page.colour_variable(name)} />
                <div class="grow">{ title }</div>
                { consumer_buttons(page, status) }
                { icon_button(
                    Icon::More,
                    page.text_with("page-more-for", "name", name),
                    page.on(Action::Form(Some(more))),
                ).class("small").render() }
            </div>
            <p>{ group.map(|group| format!("{group} · ")) }{ text::status(&page.words, status) }</p>
        </li>
    }
}
