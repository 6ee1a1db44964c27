//! What stands still at the playhead, in the place of a panel's final figures while time passes.

use std::cell::RefCell;

use yew::prelude::*;

use groupscope::analysis::StandstillWatch;
use groupscope::text;
use groupscope::view::Lanes;

use crate::page::{use_page, use_view};

#[derive(Properties, PartialEq)]
pub struct LiveProps {
    pub index: usize,
}

#[component]
pub fn Live(&LiveProps { index }: &LiveProps) -> Html {
    let (page, view) = (use_page(), use_view());
    let watch = use_memo((page.run.clone(), index), |_| RefCell::new(StandstillWatch::default()));
    let variant = page.run.timeline.variants().get(index);
    let Some(variant) = variant.filter(|_| view.is_playing || view.lanes == Lanes::Group) else {
        return Html::default();
    };
    let now = watch.borrow_mut().at(variant, view.playhead_us);
    let (paused, countdown) = text::standstill(&page.words, &variant.trace, now);
    html! {
        <li class="live">
            <b class={classes!((now.paused > 0).then_some("stopped"))}>{ paused }</b>
            <span class="countdown clip">{ countdown }</span>
        </li>
    }
}
