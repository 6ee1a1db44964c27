//! The page: a reducer decides (`groupscope::view`), and small components display.

mod act_bar;
mod acts;
mod advice;
mod answer;
mod app;
mod background;
mod clipboard;
mod controls;
mod dead_end;
mod diagram;
mod editor;
mod embed;
mod export;
mod fetch;
mod files;
mod forms;
mod hooks;
mod inspector;
mod lessons;
mod logs;
mod notice;
mod on_demand;
mod page;
mod parts;
mod paste;
mod preferences;
mod shortcut_sheet;
mod sidebar;
mod store;
mod sweep;
mod timeline;
mod topbar;
mod transport;

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("page") {
        yew::Renderer::<app::App>::with_root(root).render();
        parts::fetch_tools_at_first_touch();
    }
}
