//! The scenario's events, to edit and delete.

use yew::prelude::*;

use groupscope::scenario::SECOND;
use groupscope::text;
use groupscope::view::{Action, EventChip, Subject};

use super::{adder, section_with};
use crate::controls::{Icon, icon_button};
use crate::forms::event_line;
use crate::page::Page;

const MOST_LINES: usize = 200;

pub fn list(page: &Page) -> Html {
    let events = page.run.chips();
    let unlisted = events.len().saturating_sub(MOST_LINES);
    let heading = page.text("page-events");
    let body = html! {
        <ul class="events" aria-label={heading.clone()}>
            { for events.iter().take(MOST_LINES).map(|event| line(page, event)) }
            if events.is_empty() {
                <li class="soft">{ page.text("page-no-events") }</li>
            } else if unlisted > 0 {
                <li class="soft">{ page.words.format("page-more", &[("count", unlisted.into())]) }</li>
            }
        </ul>
    };
    let new = Subject::NewEvent { kind: "add", about: None };
    section_with(heading, adder(page, "form-new-event", new), body)
}

fn line(page: &Page, EventChip { event, variants, .. }: &EventChip) -> Html {
    let all = page.run.variants();
    let names: Vec<&str> = variants.iter().map(|&index| all[index].trace.name.as_str()).collect();
    let remark = match names.len() {
        0 => Some(page.text("page-no-effect")),
        count if count < all.len() => {
            Some(page.text_with("page-only-in", "names", &names.join(", ")))
        }
        _ => None,
    };
    let what = event_line(page, event);
    let when = text::clock(event.at.0, u32::from(!event.at.0.is_multiple_of(SECOND)));
    let delete = page.on(Action::ReplaceEvent(event.clone().into(), None));
    let edit = page.on(Action::Form(Some(Subject::Event(event.clone().into()))));
    html! {
        <li class="row wrap">
            <button type="button" class="line small quiet" title={what.clone()} onclick={edit}>
                <time>{ when }</time>{ " " }<span class="clip">{ &what }</span>
            </button>
            { icon_button(Icon::Close, page.text_with("page-delete-event", "event", &what), delete)
                .class("small quiet").render() }
            if let Some(remark) = remark {
                <small class="soft clip">{ remark }</small>
            }
        </li>
    }
}
