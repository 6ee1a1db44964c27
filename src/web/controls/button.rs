//! Buttons, as functions rather than components: each component type adds to the download.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::Key;

use super::Icon;

/// A button being described; it becomes markup with [`Button::render`].
#[derive(Default)]
pub struct Button {
    text: Option<String>,
    icon: Option<Icon>,
    name: Option<String>,
    class: &'static str,
    disabled: bool,
    pressed: Option<bool>,
    key: Option<Key>,
    onclick: Callback<MouseEvent>,
}

pub fn button(text: String, onclick: Callback<MouseEvent>) -> Button {
    Button { text: Some(text), onclick, ..Button::default() }
}

pub fn icon_button(icon: Icon, name: String, onclick: Callback<MouseEvent>) -> Button {
    Button { icon: Some(icon), name: Some(name), onclick, ..Button::default() }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// What tooltips and screen readers call it, where its text says too little.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Makes it a switch.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Its element is replaced when `key` changes, and so loses what was written on it.
    pub fn keyed(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn render(self) -> Html {
        let mut html = html! {
            <button
                type="button"
                class={classes!(self.class, self.text.is_none().then_some("square"))}
                title={self.name.clone()}
                aria-label={self.name}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                disabled={self.disabled}
                onclick={self.onclick}
            >
                { self.icon.map(Icon::render) }
                { self.text }
            </button>
        };
        // The macro takes no optional key.
        if let Html::VTag(tag) = &mut html {
            Rc::make_mut(tag).key = self.key;
        }
        html
    }
}
