//! Turns presses, drags, pinches and the wheel over a stretch of time into moves of the view.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use groupscope::chart::{Point, TimeScale};

use crate::page::use_page;
use crate::state::{Action, Move};

/// A press that wanders less than this is a click.
const SLOP_PX: f32 = 4.0;
/// Scrolling this far zooms by a factor of e.
const WHEEL_ZOOM_PX: f64 = 150.0;
const LINE_PX: f64 = 16.0;

#[derive(Clone, PartialEq)]
pub enum Drag {
    Scrubs,
    /// While there is anywhere to pan to; in a view of the whole run it scrubs. A click is reported.
    Pans(Callback<Point>),
}

struct Gesture {
    scale: TimeScale,
    drag: Drag,
    /// Each pointer that is down, with where it was last followed to.
    pointers: Vec<(i32, f32)>,
    is_click: bool,
}

/// Listens on the element itself: Yew's own wheel listeners are passive, and could not keep the
/// browser from zooming the page.
#[hook]
pub fn use_gestures(node: &NodeRef, scale: TimeScale, drag: Drag) {
    let dispatch = use_page().dispatch;
    let gesture = use_mut_ref(|| Gesture {
        scale,
        drag: Drag::Scrubs,
        pointers: Vec::new(),
        is_click: false,
    });
    gesture.borrow_mut().scale = scale;
    gesture.borrow_mut().drag = drag;
    use_effect_with(node.clone(), move |node| {
        let listeners = node.cast::<Element>().map(|element| {
            ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel"]
                .map(|kind| listen(&element, kind, Rc::clone(&gesture), dispatch.clone()))
        });
        move || drop(listeners)
    });
}

fn listen(
    element: &Element,
    kind: &'static str,
    gesture: Rc<RefCell<Gesture>>,
    dispatch: Callback<Action>,
) -> EventListener {
    let surface = element.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(element, kind, options, move |event| {
        let left_px = surface.get_bounding_client_rect().left() as f32;
        let x_px = event.unchecked_ref::<MouseEvent>().client_x() as f32 - left_px;
        let (drag, was_click) = (gesture.borrow().drag.clone(), gesture.borrow().is_click);
        if let (Drag::Pans(onclick), "pointerup", true) = (drag, kind, was_click) {
            onclick
                .emit(Point { x: x_px, y: event.unchecked_ref::<MouseEvent>().offset_y() as f32 });
        }
        let movement = match kind {
            "wheel" => gesture.borrow().wheel(event.unchecked_ref(), x_px),
            "pointerdown" => gesture.borrow_mut().press(event.unchecked_ref(), x_px, &surface),
            "pointermove" => gesture.borrow_mut().follow(event.unchecked_ref(), x_px),
            _ => gesture.borrow_mut().release(event.unchecked_ref(), x_px),
        };
        if let Some(movement) = movement {
            dispatch.emit(movement.into());
        }
    })
}

impl Gesture {
    fn seek(&self, x_px: f32) -> Move {
        // No finer than a pixel can mean, so that events added here get round times.
        let grain_us = 10_u64.pow((self.scale.us_per_px() as u64).max(1).ilog10().min(6));
        Move::Seek((self.scale.at_us(x_px) + grain_us / 2) / grain_us * grain_us)
    }

    fn zoom(&self, factor: f64, x_px: f32) -> Move {
        Move::Zoom { factor, anchor_us: Some(self.scale.at_us(x_px)) }
    }

    fn pan(&self, by_px: f64) -> Move {
        Move::Pan(by_px / f64::from(self.scale.width_px))
    }

    fn wheel(&self, event: &WheelEvent, x_px: f32) -> Option<Move> {
        let unit_px = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_PX };
        let (across_px, down_px) = (event.delta_x() * unit_px, event.delta_y() * unit_px);
        // A pinch on a touchpad arrives as the wheel with Control held.
        let movement = if event.ctrl_key() || event.meta_key() {
            self.zoom(js_sys::Math::exp(-down_px / WHEEL_ZOOM_PX), x_px)
        } else if event.shift_key() || across_px.abs() > down_px.abs() {
            self.pan(across_px + down_px)
        } else {
            return None;
        };
        event.prevent_default();
        Some(movement)
    }

    fn press(&mut self, event: &PointerEvent, x_px: f32, surface: &Element) -> Option<Move> {
        let on_button = event.target_dyn_into::<Element>()?.closest("button").ok()?.is_some();
        if event.button() != 0 || on_button {
            return None;
        }
        let _ = surface.set_pointer_capture(event.pointer_id());
        self.pointers.push((event.pointer_id(), x_px));
        self.is_click = self.pointers.len() == 1;
        (self.drag == Drag::Scrubs).then(|| self.seek(x_px))
    }

    fn follow(&mut self, event: &PointerEvent, x_px: f32) -> Option<Move> {
        let index = self.pointers.iter().position(|&(id, _)| id == event.pointer_id())?;
        let last_px = self.pointers[index].1;
        if self.is_click && (x_px - last_px).abs() < SLOP_PX {
            return None;
        }
        self.is_click = false;
        self.pointers[index].1 = x_px;
        Some(if let [_, _] = self.pointers[..] {
            let other_px = self.pointers[1 - index].1;
            let apart_px = |x_px: f32| f64::from((x_px - other_px).abs().max(SLOP_PX));
            self.zoom(apart_px(x_px) / apart_px(last_px), other_px)
        } else if self.drag == Drag::Scrubs || self.scale.viewport.is_whole() {
            self.seek(x_px)
        } else {
            self.pan((last_px - x_px).into())
        })
    }

    fn release(&mut self, event: &PointerEvent, x_px: f32) -> Option<Move> {
        let index = self.pointers.iter().position(|&(id, _)| id == event.pointer_id())?;
        self.pointers.remove(index);
        let is_click = self.is_click && event.type_() == "pointerup";
        (is_click && x_px >= self.scale.left_px).then(|| self.seek(x_px))
    }
}
