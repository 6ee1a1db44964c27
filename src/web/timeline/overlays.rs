//! The playhead, the marked range, and the veil over what is yet to be played. They are elements,
//! so that moving them repaints no canvas.

use yew::prelude::*;

use groupscope::chart::TimeScale;
use groupscope::view::View;

use crate::controls::Styled;
use crate::page::use_view;

pub fn overlays(scale: TimeScale, view: &View) -> Html {
    let x_px = |at_us| scale.x_px(at_us) as u32;
    let range = view.range.map(|range| (x_px(range.from_us), x_px(range.to_us)));
    html! {
        <>
            if view.is_playing {
                <Styled class="veil" variables={format!("--x: {}px", x_px(view.playhead_us))} />
            }
            if let Some((left, right)) = range.filter(|(left, right)| left < right) {
                <Styled class="range" variables={format!("--x: {left}px; --width: {}px", right - left)} />
            }
            if scale.shows(view.playhead_us) {
                <Styled class="playhead" variables={format!("--x: {}px", x_px(view.playhead_us))} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct OverlaysProps {
    pub scale: TimeScale,
}

/// Follows the view by itself, so that its parent need not.
#[component]
pub fn Overlays(props: &OverlaysProps) -> Html {
    overlays(props.scale, &use_view())
}
