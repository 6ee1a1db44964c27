//! Turns presses, drags, pinches and the wheel over a stretch of time into moves of the view.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use groupscope::chart::{Point, TimeScale};
use groupscope::scenario::Micros;
use groupscope::trace::Span;
use groupscope::view::{Action, Move};

use crate::page::{Page, use_page};

/// A press that wanders less than this is a click.
pub const SLOP_PX: f32 = 4.0;
/// Scrolling this far zooms by a factor of e.
const WHEEL_ZOOM_PX: f64 = 150.0;
const LINE_PX: f64 = 16.0;

#[derive(Clone, PartialEq)]
pub enum Surface {
    /// A drag moves the playhead, and the bare wheel zooms.
    Axis,
    /// Like the axis, but over the whole run: the view goes along with the playhead.
    Minimap,
    /// A drag pans; with Shift, or with nowhere to pan to, it marks a range. Clicks are reported.
    Plot(Callback<Point>),
}

struct Gesture {
    scale: TimeScale,
    surface: Surface,
    /// Each pointer that is down, with where it was last followed to.
    pointers: Vec<(i32, f32)>,
    /// Embedded, the wheel belongs to the page around, unless Control is held.
    is_compact: bool,
    is_click: bool,
    /// Where the range that is being marked began.
    anchor_us: Option<Micros>,
}

/// Listens on the element itself: Yew's own wheel listeners are passive, and could not keep the
/// browser from zooming the page.
#[hook]
pub fn use_gestures(node: &NodeRef, scale: TimeScale, surface: Surface) {
    let Page { dispatch, is_compact, .. } = use_page();
    let gesture = use_mut_ref(|| Gesture {
        scale,
        surface: Surface::Axis,
        pointers: Vec::new(),
        is_compact,
        is_click: false,
        anchor_us: None,
    });
    gesture.borrow_mut().scale = scale;
    gesture.borrow_mut().surface = surface;
    use_effect_with(node.clone(), move |node| {
        let listeners = node.cast::<Element>().map(|element| {
            ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel"]
                .map(|kind| listen(&element, kind, Rc::clone(&gesture), dispatch.clone()))
        });
        move || drop(listeners)
    });
}

/// From the element's top left corner.
pub fn point_in(element: &Element, event: &MouseEvent) -> Point {
    let bounds = element.get_bounding_client_rect();
    Point {
        x: event.client_x() as f32 - bounds.left() as f32,
        y: event.client_y() as f32 - bounds.top() as f32,
    }
}

/// No finer than a pixel can mean, so that events get round times.
pub fn round_moment_us(scale: TimeScale, x_px: f32) -> Micros {
    let grain_us = 10_u64.pow((scale.us_per_px() as u64).max(1).ilog10().clamp(3, 6));
    (scale.at_us(x_px) + grain_us / 2) / grain_us * grain_us
}

fn listen(
    element: &Element,
    kind: &'static str,
    gesture: Rc<RefCell<Gesture>>,
    dispatch: Callback<Action>,
) -> EventListener {
    let target = element.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(element, kind, options, move |event| {
        let point = point_in(&target, event.unchecked_ref());
        let (movement, clicked) = {
            let mut gesture = gesture.borrow_mut();
            match kind {
                "wheel" => (gesture.wheel(event.unchecked_ref(), point.x), None),
                "pointerdown" => (gesture.press(event.unchecked_ref(), point.x, &target), None),
                "pointermove" => (gesture.follow(event.unchecked_ref(), point.x), None),
                _ if gesture.release(event.unchecked_ref()) => {
                    let is_on_time = point.x >= gesture.scale.left_px;
                    (is_on_time.then(|| gesture.seek(point.x)), Some(gesture.surface.clone()))
                }
                _ => (None, None),
            }
        };
        if let Some(movement) = movement {
            dispatch.emit(movement.into());
        }
        if let Some(Surface::Plot(onclick)) = clicked {
            onclick.emit(point);
        }
    })
}

impl Gesture {
    fn is_plot(&self) -> bool {
        matches!(self.surface, Surface::Plot(_))
    }

    fn seek(&self, x_px: f32) -> Move {
        let at_us = round_moment_us(self.scale, x_px);
        if self.surface == Surface::Minimap { Move::Visit(at_us) } else { Move::Seek(at_us) }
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
        let is_pinch = event.ctrl_key() || event.meta_key();
        let movement = if self.is_compact && !is_pinch {
            return None;
        } else if event.shift_key() || across_px.abs() > down_px.abs() {
            self.pan(across_px + down_px)
        } else if is_pinch || !self.is_plot() {
            self.zoom(js_sys::Math::exp(-down_px / WHEEL_ZOOM_PX), x_px)
        } else {
            return None;
        };
        event.prevent_default();
        Some(movement)
    }

    fn press(&mut self, event: &PointerEvent, x_px: f32, element: &Element) -> Option<Move> {
        let on_button =
            event.target_dyn_into::<Element>()?.closest("button, .bar-menu").ok()?.is_some();
        if event.button() != 0 || on_button {
            return None;
        }
        let _ = element.set_pointer_capture(event.pointer_id());
        self.pointers.push((event.pointer_id(), x_px));
        self.is_click = self.pointers.len() == 1;
        // A first finger may be the start of a pinch or a scroll, so it marks nothing.
        let is_idle_drag = self.scale.viewport.is_whole() && event.pointer_type() != "touch";
        let marks = event.shift_key() || (self.is_plot() && is_idle_drag);
        self.anchor_us = marks.then(|| round_moment_us(self.scale, x_px));
        (!self.is_plot() && !marks).then(|| self.seek(x_px))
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
        } else if let Some(anchor_us) = self.anchor_us {
            let at_us = round_moment_us(self.scale, x_px);
            Move::Mark(Some(Span { from_us: at_us.min(anchor_us), to_us: at_us.max(anchor_us) }))
        } else if self.is_plot() {
            self.pan((last_px - x_px).into())
        } else {
            self.seek(x_px)
        })
    }

    /// Whether that was a click.
    fn release(&mut self, event: &PointerEvent) -> bool {
        let pressed = self.pointers.len();
        self.pointers.retain(|&(id, _)| id != event.pointer_id());
        self.pointers.len() < pressed && self.is_click && event.type_() == "pointerup"
    }
}
