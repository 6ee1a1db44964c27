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
            SizeWatch::new(&element.clone(), move || {
                let (x, y) = (element.client_width() as f32, element.client_height() as f32);
                setter.set(Point { x, y });
            })
        });
        move || drop(watch)
    });
    *size_px
}

/// Calls back once, and whenever an element changes size, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl Fn() + 'static) -> Option<Self> {
        let on_resize = Closure::<dyn Fn()>::new(on_resize);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _on_resize: on_resize })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
