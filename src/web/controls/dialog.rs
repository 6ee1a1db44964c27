//! A modal dialog. The browser traps the focus in it, closes it on Escape and restores the focus.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon_button};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub close_name: AttrValue,
    pub onclose: Callback<Event>,
    #[prop_or_default]
    pub ondrop: Option<Callback<DragEvent>>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
            if let Ok(Some(field)) = dialog.query_selector(".fields :is(input, select, textarea)") {
                focus(&field);
            }
        }
        // A dialog that is removed rather than closed would drop the focus on the body.
        move || {
            // Everything outside it is inert until it has gone, so this waits for that.
            wasm_bindgen_futures::spawn_local(async move { opener.iter().for_each(focus) });
        }
    });
    let close = props.onclose.reform(|click: MouseEvent| click.into());
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={&props.onclose} ondrop={props.ondrop.clone()}>
            <div class="dialog-head row">
                <h2 class="grow">{ &props.title }</h2>
                { icon_button(Icon::Close, props.close_name.to_string(), close).class("quiet").render() }
            </div>
            { props.children.clone() }
        </dialog>
    }
}

fn focus(element: &web_sys::Element) {
    let _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(element).focus();
}
