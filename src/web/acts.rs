//! The buttons that add, stop, kill and start a consumer, wherever they stand.

use yew::prelude::*;

use groupscope::analysis::ConsumerStatus;
use groupscope::scenario::{Change, Micros, Names};
use groupscope::view::{Action, acts};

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
            { match status.is_running() {
                true => act("page-kill", Change::Kill),
                // Only Kubernetes starts a pod.
                false if page.focused().trace.pod_of(status.consumer).is_some() => Html::default(),
                false => act("page-start", Change::Start),
            } }
        </>
    }
}

/// The name and the click of the button that adds a consumer, or a pod.
#[hook]
pub fn use_addition(page: &Page, at_us: Micros) -> (&'static str, Callback<MouseEvent>) {
    let replicas = acts::replicas(page.focused(), at_us);
    let addition = use_memo((page.run.clone(), replicas), |(run, _)| {
        acts::addition(run, page.focused(), at_us)
    });
    let key = if let Change::Scale(_) = *addition { "page-add-pod" } else { "page-add-consumer" };
    (key, page.on(Action::Happen((*addition).clone())))
}
