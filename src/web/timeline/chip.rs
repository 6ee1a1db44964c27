//! One event above the axis. It is dragged, or moved with the arrow keys.

use web_sys::Element;
use yew::prelude::*;

use groupscope::chart::{ChipPlace, TimeScale};
use groupscope::scenario::{Event, Micros, Time};
use groupscope::text;
use groupscope::view::{Action, EventChip, Move, Subject};

use super::gestures::{SLOP_PX, round_moment_us};
use crate::controls::Styled;
use crate::page::use_page;

const KEY_STEP_PX: f32 = 8.0;

#[derive(Properties, PartialEq)]
pub struct ChipProps {
    pub chip: EventChip,
    pub label: String,
    pub scale: TimeScale,
    pub place: ChipPlace,
    pub is_selected: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    pressed_at_px: i32,
    /// `None` while it may still be a click.
    to_us: Option<Micros>,
}

#[component]
pub fn Chip(ChipProps { chip, label, scale, place, is_selected }: &ChipProps) -> Html {
    let (page, event) = (use_page(), &chip.event);
    let drag = use_state(|| None::<Drag>);
    let was_dragged = use_mut_ref(|| false);
    let (scale, at_us) = (*scale, event.at.0);
    let x_px = scale.x_px(at_us);
    let shifted_us = move |by_px: f32| round_moment_us(scale, x_px + by_px);
    let move_to = {
        let old = event.clone();
        page.dispatch.reform(move |to_us| {
            let new = Event { at: Time(to_us), ..old.clone() };
            Action::ReplaceEvent(old.clone().into(), Some(new.into()))
        })
    };
    let onpointer = {
        let (drag, move_to, was_dragged) = (drag.clone(), move_to.clone(), was_dragged.clone());
        Callback::from(move |pointer: PointerEvent| match (pointer.type_().as_str(), *drag) {
            ("pointerdown", _) if pointer.button() == 0 => {
                let _ = pointer
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(pointer.pointer_id());
                drag.set(Some(Drag { pressed_at_px: pointer.client_x(), to_us: None }));
            }
            ("pointermove", Some(Drag { pressed_at_px, to_us })) => {
                let by_px = (pointer.client_x() - pressed_at_px) as f32;
                let to_us = (to_us.is_some() || by_px.abs() >= SLOP_PX).then(|| shifted_us(by_px));
                drag.set(Some(Drag { pressed_at_px, to_us }));
            }
            (kind, Some(Drag { to_us, .. })) => {
                drag.set(None);
                was_dragged.replace(to_us.is_some() && kind == "pointerup");
                if let (Some(to_us), "pointerup") = (to_us, kind) {
                    move_to.emit(to_us);
                }
            }
            _ => {}
        })
    };
    let onkeydown = Callback::from(move |key: KeyboardEvent| {
        let by_px = match key.key().as_str() {
            "ArrowLeft" => -KEY_STEP_PX,
            "ArrowRight" => KEY_STEP_PX,
            _ => return,
        };
        key.prevent_default();
        move_to.emit(shifted_us(by_px));
    });

    let to_us = drag.and_then(|drag| drag.to_us);
    let left_px = to_us.map_or(place.left_px, |to_us| scale.x_px(to_us) - place.width_px / 2.0);
    let is_partial = chip.variants.len() < page.run.variants().len();
    let class = classes!(
        "chip",
        is_selected.then_some("selected"),
        is_partial.then_some("partial"),
        to_us.map(|_| "dragged")
    );
    let (seek, select) = (page.on(Move::Seek(at_us)), page.on(Action::SelectEvent(chip.place)));
    let onclick = Callback::from(move |click: MouseEvent| {
        // The end of a drag is a click too.
        if !was_dragged.take() {
            seek.emit(click.clone());
            select.emit(click);
        }
    });
    html! {
        <Styled {class} variables={chip_variables(left_px, place.width_px)}>
            <button
                type="button"
                title={format!("{label}\n{}", page.text("page-chip-help"))}
                {onclick}
                ondblclick={page.on(Action::Form(Some(Subject::Event(event.clone().into()))))}
                onpointerdown={onpointer.clone()}
                onpointermove={onpointer.clone()}
                onpointerup={onpointer.clone()}
                onpointercancel={onpointer}
                {onkeydown}
            >
                <span class="clip">{ to_us.map_or_else(|| label.clone(), |to_us| text::clock(to_us, 1)) }</span>
            </button>
        </Styled>
    }
}

pub fn chip_variables(left_px: f32, width_px: f32) -> String {
    format!("--x: {}px; --width: {}px", left_px as i32, width_px as u32)
}
