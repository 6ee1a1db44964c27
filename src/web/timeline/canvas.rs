//! Shows a picture, and repaints it only when it or the theme changes.

use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use groupscope::chart::Picture;
use groupscope::view::Shared;

use super::painter::paint;
use crate::page::use_page;

#[derive(Properties, PartialEq)]
pub struct CanvasProps {
    pub picture: Shared<Picture>,
    /// What a screen reader says in its place. Without it, the picture is decoration.
    #[prop_or_default]
    pub description: Option<AttrValue>,
}

#[component]
pub fn Canvas(props: &CanvasProps) -> Html {
    let theme = use_page().theme;
    let node = use_node_ref();
    // Apart from painting: once a style is set, choosing a font has the browser work styles out anew.
    let size_px = (props.picture.width_px as u32, props.picture.height_px as u32);
    use_effect_with((node.clone(), size_px), |(node, (x, y))| {
        if let Some(canvas) = node.cast::<HtmlCanvasElement>() {
            canvas.style().set_css_text(&format!("width: {x}px; height: {y}px"));
        }
    });
    use_effect_with((node.clone(), props.picture.clone(), theme), |(node, picture, theme)| {
        if let Some(canvas) = node.cast::<HtmlCanvasElement>() {
            // A whole number of device pixels for each tile keeps the patterns from shimmering.
            let ratio = (gloo::utils::window().device_pixel_ratio() * 2.0).ceil() / 2.0;
            paint(&canvas, picture, ratio, *theme);
        }
    });
    html! {
        <canvas
            ref={node}
            role={props.description.is_some().then_some("img")}
            aria-label={props.description.clone()}
            aria-hidden={props.description.is_none().then_some("true")}
        />
    }
}
