//! A phone's bottom bar: the three common acts, and the buttons that open its sheet.

use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::scenario::Change;
use groupscope::view::{Action, Sheet, acts};

use crate::acts::use_addition;
use crate::controls::{Icon, button};
use crate::page::{use_page, use_view};

#[derive(Properties, PartialEq)]
pub struct ActBarProps {
    pub sheet: Option<Sheet>,
}

#[component]
pub fn ActBar(&ActBarProps { sheet: open }: &ActBarProps) -> Html {
    let (page, at_us) = (use_page(), use_view().playhead_us);
    let (add_key, add) = use_addition(&page, at_us);
    let variant = page.focused();
    let (consumer, topic) = match page.selection {
        Some(Target::Consumer(consumer)) => (Some(consumer), 0),
        Some(Target::Lane(lane)) => (None, variant.lane(lane).partition.topic),
        _ => (None, 0),
    };
    let sheets = [Sheet::Sidebar, Sheet::Inspector].map(|sheet| {
        let toggle = Action::Sheet(Some(sheet).filter(|&sheet| Some(sheet) != open));
        button(page.text(sheet.key()), page.on(toggle))
            .pressed(open == Some(sheet))
            .class("quiet repeats")
            .render()
    });
    let victim = use_memo((page.run.clone(), page.focus, at_us, consumer), |_| {
        acts::victim(variant, at_us, consumer)
    });
    if let Some(incident) = page.run.only_logs() {
        let replay = crate::logs::replay_button(&page, incident);
        return html! { <nav class="act-bar" aria-label={page.text("page-acts")}>{ replay }<>{ for sheets }</></nav> };
    }
    let topic = &variant.trace.topics[topic as usize];
    let kill = match *victim {
        Some(victim) => {
            let name = variant.trace.consumers[victim as usize].name.as_str();
            let text =
                page.text_with("page-kill-named", "name", page.run.timeline.short_name(name));
            button(text, page.on(Action::Happen(Change::Kill(name.into()))))
        }
        None => button(page.text("page-kill"), Callback::noop()).enabled(false),
    };
    html! {
        <nav class="act-bar" aria-label={page.text("page-acts")}>
            { button(page.text("page-add"), add)
                .named(page.text(add_key)).icon(Icon::Plus).class("primary").render() }
            { kill.class("shrinks").render() }
            { button(page.text("page-expand"), page.on(Action::Happen(acts::expansion(&topic.name, topic.partitions_at(at_us)))))
                .named(page.text_with("page-expand-named", "name", &topic.name)).render() }
            <>{ for sheets }</>
        </nav>
    }
}
