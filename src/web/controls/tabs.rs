//! A row of buttons that chooses what is shown beneath it.

use yew::prelude::*;

/// Nothing, unless there is a choice.
pub fn tabs(names: Vec<String>, chosen: usize, onchoose: &Callback<usize>) -> Html {
    let has_choice = names.len() > 1;
    let buttons = names.into_iter().enumerate().map(|(index, name)| {
        html! {
            <button
                type="button"
                aria-pressed={(index == chosen).to_string()}
                onclick={onchoose.reform(move |_| index)}
            >
                { name }
            </button>
        }
    });
    html! { if has_choice { <div class="tabs">{ for buttons }</div> } }
}
