//! The page: a reducer decides (`state`), and small components display.

mod advice;
mod app;
mod background;
mod clipboard;
mod controls;
mod editor;
mod embed;
mod examples;
mod export;
mod fetch;
mod files;
mod forms;
mod hooks;
mod inspector;
mod lessons;
mod notice;
mod page;
mod paste;
mod preferences;
mod shared;
mod sheet;
mod shortcut_sheet;
mod sidebar;
mod state;
mod timeline;
mod topbar;
mod transport;

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("page") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
