//! On a phone, the sidebar and the inspector take turns in a sheet under the timelines.

use yew::prelude::*;

use crate::controls::button;
use crate::page::Page;
use crate::state::Action;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Sidebar,
    Inspector,
}

impl Sheet {
    /// The class that shows it, and the message that names it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Sidebar => "sheet-sidebar",
            Self::Inspector => "sheet-inspector",
        }
    }
}

pub fn sheet_switch(page: &Page, open: Option<Sheet>) -> Html {
    let buttons = [Sheet::Sidebar, Sheet::Inspector].map(|sheet| {
        let toggle = Action::Sheet(Some(sheet).filter(|&sheet| Some(sheet) != open));
        button(page.text(sheet.key()), page.on(toggle)).pressed(open == Some(sheet)).render()
    });
    html! { <div class="row phone-only">{ for buttons }</div> }
}
