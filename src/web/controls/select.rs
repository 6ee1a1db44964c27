//! A native drop-down whose choice always follows its properties.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub options: Vec<String>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
    /// For a drop-down without a visible label.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// A heading, and further options to list under it.
    #[prop_or_default]
    pub group: Option<(String, Vec<String>)>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once someone has used it, a drop-down ignores its options' `selected` attributes.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen);
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>()
                && select.selected_index() != chosen as i32
            {
                select.set_selected_index(chosen as i32);
            }
        }
    });
    let onchange = props.onchoose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <select ref={node} id={props.id.clone()} aria-label={props.name.clone()} {onchange}>
            { list(&props.options) }
            if let Some((heading, options)) = &props.group {
                <optgroup label={heading.clone()}>{ list(options) }</optgroup>
            }
        </select>
    }
}

fn list(options: &[String]) -> Html {
    options.iter().map(|option| html! { <option>{ option }</option> }).collect()
}
