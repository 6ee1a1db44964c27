//! Follows the size of an element.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use groupscope::chart::Point;

/// The element's inner size in CSS pixels; zero until it has been laid out.
#[hook]
pub fn use_size_px(node: &NodeRef) -> Point {
    let size_px = use_state_eq(Point::default);
    let setter = size_px.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                let (x, y) = (measured.client_width() as f32, measured.client_height() as f32);
                setter.set(Point { x, y });
            };
            let on_resize = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || watch.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size_px
}
