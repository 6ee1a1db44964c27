//! The buttons that stop, kill and start a consumer, wherever they stand.

use yew::prelude::*;

use groupscope::analysis::ConsumerStatus;
use groupscope::scenario::{Change, Names};
use groupscope::view::Action;

use crate::controls::button;
use crate::page::Page;

pub fn consumer_buttons(page: &Page, status: &ConsumerStatus) -> Html {
    let name = page.focused().trace.consumers[status.consumer as usize].name.as_str();
    let act = |key: &str, change: fn(Names) -> Change| {
        button(page.text(key), page.on(Action::Happen(change(name.into()))))
            .named(page.text_with(&format!("{key}-named"), "name", name))
            .class("small")
            .render()
    };
    html! {
        <>
            if status.can_stop() {
                { act("page-stop", Change::Stop) }
            }
            // One element, which keeps the focus when its meaning changes.
            { if status.is_running() { act("page-kill", Change::Kill) } else { act("page-start", Change::Start) } }
        </>
    }
}
