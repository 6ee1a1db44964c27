//! The topics at the playhead.

use yew::prelude::*;

use groupscope::text;
use groupscope::trace::TopicLog;
use groupscope::view::{Action, Subject, acts};

use super::{adder, section_with};
use crate::controls::{Icon, button, icon_button};
use crate::page::{Page, use_page, use_view};

#[component]
pub fn Topics() -> Html {
    let (page, at_us) = (use_page(), use_view().playhead_us);
    let size = |log: &TopicLog| (log.partitions_at(at_us), log.records_per_kilosecond_at(at_us));
    let sizes: Vec<_> = page.focused().trace.topics.iter().map(size).collect();
    let section = use_memo((page, sizes), |(page, sizes)| {
        let cards = sizes.iter().enumerate().map(|(index, &size)| card(page, index, size));
        let heading = page.text("page-topics");
        let list =
            html! { <ul class="cards scrolls" aria-label={heading.clone()}>{ for cards }</ul> };
        section_with(heading, adder(page, "form-new-topic", Subject::Topic(sizes.len())), list)
    });
    (*section).clone()
}

fn card(page: &Page, index: usize, (partitions, records_per_kilosecond): (u32, u64)) -> Html {
    let name = &page.focused().trace.topics[index].name;
    let size = [
        ("count", partitions.into()),
        ("number", text::number(partitions.into()).into()),
        ("rate", text::rate(records_per_kilosecond).into()),
    ];
    html! {
        <li class="card">
            <div class="row">
                <b class="grow clip" title={name.clone()}>{ name }</b>
                { button(page.text("page-expand"), page.on(Action::Happen(acts::expansion(name, partitions))))
                    .named(page.text_with("page-expand-named", "name", name))
                    .class("small").render() }
                { icon_button(
                    Icon::More,
                    page.text_with("page-edit-topic", "name", name),
                    page.on(Action::Form(Some(Subject::Topic(index)))),
                ).class("small").render() }
            </div>
            <p>{ page.words.format("page-topic-size", &size) }</p>
        </li>
    }
}
