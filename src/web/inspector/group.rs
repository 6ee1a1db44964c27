//! The focused panel's group at the playhead, with its members' timers.

use yew::prelude::*;

use super::parts::{group_in_question, heading, no_group};
use crate::diagram::Diagram;
use crate::page::{use_page, use_view};

#[component]
pub fn Group() -> Html {
    let (page, view) = (use_page(), use_view());
    let Some(group) = group_in_question(&page) else { return no_group(&page) };
    html! {
        <section class="section">
            { heading(&page, group, view.playhead_us) }
            <Diagram panel={page.focus} {group} has_timers=true />
            <p class="footnote">{ page.text("diagram-key") }</p>
        </section>
    }
}
