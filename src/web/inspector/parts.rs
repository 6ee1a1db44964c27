//! What the Group, Messages and Log tabs have in common.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::scenario::{ConsumerId, GroupId, Micros};
use groupscope::text;
use groupscope::view::Action;

use crate::controls::Select;
use crate::page::Page;

/// The group that the selection belongs to, or else the first. `None` if there is no group.
pub fn group_in_question(page: &Page) -> Option<GroupId> {
    let trace = &page.focused().trace;
    let selected = page.selection.and_then(|target| match target {
        Target::Rebalance { group, .. } | Target::Group(group) | Target::Lag(group) => Some(group),
        Target::Pause { lane, .. }
        | Target::Anomaly { lane, .. }
        | Target::Lane(lane)
        | Target::Band { first: lane, .. } => Some(lane.group),
        Target::Consumer(id) => Some(trace.consumers.get(id as usize)?.processes.last()?.group),
    });
    selected.or(Some(0)).filter(|&group| (group as usize) < trace.groups.len())
}

pub fn no_group(page: &Page) -> Html {
    html! { <p class="soft">{ page.text("inspector-no-group") }</p> }
}

/// Which panel and moment a tab describes, with a choice of group if there are several.
pub fn heading(page: &Page, group: GroupId, at_us: Micros) -> Html {
    let arguments = [
        ("name", page.focused_label().into()),
        ("time", text::moment(&page.focused().trace, at_us, 1).into()),
    ];
    let names: Vec<_> = page.focused().trace.groups.iter().map(|it| it.name.clone()).collect();
    let panel = page.focus;
    let onchoose =
        page.dispatch.reform(move |group| select(panel, Target::Group(group as GroupId)));
    html! {
        <div class="row">
            <h2 class="eyebrow grow clip">{ page.words.format("inspector-at", &arguments) }</h2>
            if names.len() > 1 {
                <Select name={page.text("inspector-group-choice")} options={names} chosen={group as usize} {onchoose} />
            }
        </div>
    }
}

pub fn select(panel: usize, target: Target) -> Action {
    Action::Select(panel, Some(target))
}

pub fn name(page: &Page, consumer: ConsumerId) -> &str {
    &page.focused().trace.consumers[consumer as usize].name
}

/// Scrolls the list, and nothing around it, if the playhead's place in it is out of sight.
pub fn show_playhead(list: &NodeRef) {
    let Some(list) = list.cast::<HtmlElement>() else { return };
    let next = list.query_selector(".ahead").ok().flatten();
    let y_px =
        next.map_or(list.scroll_height(), |next| next.unchecked_into::<HtmlElement>().offset_top());
    if !(list.scroll_top() + 1..list.scroll_top() + list.client_height()).contains(&y_px) {
        list.set_scroll_top(y_px - list.client_height() / 2);
    }
}
