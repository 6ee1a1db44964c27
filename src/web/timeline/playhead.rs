//! The line at the present moment. It is an element, so that playback repaints no canvas.

use yew::prelude::*;

use groupscope::chart::TimeScale;
use groupscope::scenario::Micros;

use crate::controls::Styled;
use crate::page::use_view;

pub fn playhead(scale: TimeScale, at_us: Micros) -> Html {
    html! {
        if scale.shows(at_us) {
            <Styled class="playhead" variables={format!("--x: {}px", scale.x_px(at_us) as u32)} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayheadProps {
    pub scale: TimeScale,
}

/// Follows the view by itself, so that its parent need not.
#[component]
pub fn Playhead(props: &PlayheadProps) -> Html {
    playhead(props.scale, use_view().playhead_us)
}
