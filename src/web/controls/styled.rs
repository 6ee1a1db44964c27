//! An element with computed styles. A strict Content-Security-Policy forbids the `style`
//! attribute that Yew would write, but allows setting the same through the DOM.

use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StyledProps {
    pub class: Classes,
    /// Custom properties for the style sheet to use, such as `--x: 12px`.
    pub variables: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Styled(props: &StyledProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.variables.clone()), |(node, variables)| {
        if let Some(element) = node.cast::<HtmlElement>() {
            element.style().set_css_text(variables);
        }
    });
    html! { <span ref={node} class={props.class.clone()}>{ props.children.clone() }</span> }
}
