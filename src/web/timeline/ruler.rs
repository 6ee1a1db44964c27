//! The time axis that all panels share, with the scenario's events above it.

use yew::prelude::*;

use groupscope::analysis::{PlayedEvent, played_events};
use groupscope::chart::{Font, PanelView, TimeScale};
use groupscope::text;
use groupscope::view::Shared;

use super::chip::Chip;
use super::overlays::Overlays;
use super::{Canvas, Surface, use_gestures};
use crate::controls::Styled;
use crate::page::{Page, use_page};

const CHIP_FONT: Font = Font::bold(11);
const CHIP_PADDING_PX: f32 = 18.0;

#[derive(Properties, PartialEq)]
pub struct RulerProps {
    pub view: PanelView,
}

#[component]
pub fn Ruler(RulerProps { view }: &RulerProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let scale = page.run.timeline.scale(view);
    use_gestures(&node, scale, Surface::Axis);
    let played_events =
        use_memo((page.run.clone(), page.focus), |_| played_events(&page.focused().trace));
    html! {
        <div class="ruler">
            <div ref={node} class="plot">
                { chips(&page, &played_events, scale) }
                <Canvas picture={Shared::new(page.run.timeline.axis(view))} />
                <Overlays {scale} />
            </div>
        </div>
    }
}

/// A chip moves aside for the one before it, as long as it still covers its own moment. Failing
/// that, only its tick is left.
fn chips(page: &Page, played_events: &[PlayedEvent], scale: TimeScale) -> Html {
    let (trace, events) = (&page.focused().trace, page.run.events(page.focus));
    let (mut free_from_px, mut last_tick_px) = (0.0_f32, f32::MIN);
    let (mut ticks, mut chips) = (Vec::new(), Vec::new());
    for played_event in played_events {
        let at_us = played_event.span.from_us;
        let x_px = scale.x_px(at_us);
        if !scale.shows(at_us) {
            continue;
        }
        if x_px - last_tick_px >= 2.0 {
            last_tick_px = x_px;
            ticks.push(
                html! { <Styled class="tick" variables={format!("--x: {}px", x_px as u32)} /> },
            );
        }
        let label = text::chip(&page.words, trace, played_event);
        let width_px = CHIP_FONT.width_px(&label) + CHIP_PADDING_PX;
        let left_px = (x_px - width_px / 2.0).min(scale.right_px() - width_px).max(free_from_px);
        if left_px <= x_px && left_px + width_px <= scale.right_px() + 1.0 {
            free_from_px = left_px + width_px + 2.0;
            let event = events[played_event.event].clone();
            chips.push(html! { <Chip {event} {label} {scale} {left_px} {width_px} /> });
        }
    }
    html! { <div class="chips"><div>{ for ticks }</div><div>{ for chips }</div></div> }
}
