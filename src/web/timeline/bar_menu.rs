//! What can be done to a consumer at the moment at which its bar was clicked.

use yew::prelude::*;

use groupscope::analysis::{Doing, Target, consumer_status};
use groupscope::chart::TimeScale;
use groupscope::scenario::{ConsumerId, Micros};
use groupscope::text;
use groupscope::view::{Action, Run, Shared, acts};

use crate::acts::consumer_buttons;
use crate::controls::{Styled, button};
use crate::page::{use_page, use_view};

#[derive(Clone, PartialEq)]
pub struct BarClick {
    pub run: Shared<Run>,
    pub consumer: ConsumerId,
    pub at_us: Micros,
    pub y_px: f32,
}

#[derive(Properties, PartialEq)]
pub struct BarMenuProps {
    pub index: usize,
    pub click: BarClick,
    pub scale: TimeScale,
}

/// It stays for as long as the selection and the playhead are those of the click.
#[component]
pub fn BarMenu(BarMenuProps { index, click, scale }: &BarMenuProps) -> Html {
    let (page, view) = (use_page(), use_view());
    let is_chosen =
        (page.focus, page.selection) == (*index, Some(Target::Consumer(click.consumer)));
    let is_there = view.playhead_us == click.at_us && scale.shows(click.at_us);
    if !is_chosen || !is_there || page.run != click.run || page.focused().trace.is_logged() {
        return Html::default();
    }
    let name = page.focused().trace.consumers[click.consumer as usize].name.as_str();
    let status = consumer_status(page.focused(), click.at_us)[click.consumer as usize];
    let arguments =
        [("name", name.into()), ("time", text::duration(&page.words, acts::FREEZE_US).into())];
    let freeze = button(page.text("page-freeze"), page.on(Action::Happen(acts::freeze(name))))
        .named(page.words.format("page-freeze-named", &arguments))
        .class("small");
    let heading = [
        ("name", page.run.timeline.short_name(name).into()),
        ("time", text::clock(click.at_us, 1).into()),
    ];
    let heading = page.words.format("page-consumer-at", &heading);
    let (x, y) = (scale.x_px(click.at_us), click.y_px);
    // It slides from starting at the click to ending there, so that it stays inside the panel.
    let variables = format!(
        "--x: {}px; --y: {}px; --share: {}%",
        x as u32,
        y as u32,
        (100.0 * x / scale.right_px()) as u32
    );
    html! {
        if status.doing != Doing::NotStarted {
            <Styled class={classes!("bar-menu", (y > 60.0).then_some("upward"))} {variables}>
                <span class="row" role="group" aria-label={heading.clone()}>
                    <b class="clip">{ heading }</b>
                    { consumer_buttons(&page, &status) }
                    if status.is_running() {
                        { freeze.render() }
                    }
                </span>
            </Styled>
        }
    }
}
