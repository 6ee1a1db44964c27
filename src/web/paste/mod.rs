//! "Paste your group": settings and tool output become a scenario, once the reader has seen what
//! was read, assumed and ignored.

mod dialog;
mod state;

use yew::prelude::*;

use crate::controls::button;
use crate::page::use_page;
use crate::parts::Part;
pub use dialog::PasteDialog;

/// The button. Once opened, its dialog stays mounted, so that what was pasted is there the next time.
#[component]
pub fn Paste() -> Html {
    let page = use_page();
    let is_open = use_state(|| None);
    let show = use_callback(is_open.setter(), |shows, setter| setter.set(Some(shows)));
    let onclose = use_callback(show.clone(), |(), show| show.emit(false));
    let dialog = is_open.map(|is_open| {
        let part = Part::Paste(is_open, onclose.clone());
        let shown =
            if is_open || part.has_arrived() { part.dialog(onclose) } else { Html::default() };
        create_portal(shown, gloo::utils::body().into())
    });
    html! { <>{ button(page.text("import-open"), show.reform(|_| true)).render() }if let Some(dialog) = dialog { { dialog } }</> }
}
