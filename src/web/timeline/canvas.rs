//! Shows a picture, and repaints it only when it or the theme changes.

use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use groupscope::chart::{Picture, Point};

use super::painter::paint;
use crate::page::use_page;
use crate::shared::Shared;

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
    use_effect_with((node.clone(), props.picture.clone(), theme), |(node, picture, theme)| {
        if let Some(canvas) = node.cast::<HtmlCanvasElement>() {
            let (x, y) = (picture.width_px, picture.height_px);
            canvas.style().set_css_text(&format!("width: {}px; height: {}px", x as u32, y as u32));
            paint(&canvas, Point { x: x.floor(), y: y.floor() }, &picture.shapes, *theme);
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
