//! Pictures and figures to take away, for places that allow no scripts.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use groupscope::chart::{self, Picture};
use groupscope::view::{Action, Notice, View};
use groupscope::{single_file, text};

use crate::clipboard::copy_button;
use crate::controls::{Button, Dialog, button};
use crate::fetch::{fetch_bytes, fetch_text};
use crate::files;
use crate::page::Page;
use crate::timeline::{paint, panel_view};

const WIDTH_PX: f32 = 960.0;
/// Sharp on a dense screen.
const PNG_SCALE: f64 = 2.0;

/// `fragment` is that of the link to what is on screen.
pub fn export_dialog(page: &Page, view: View, fragment: &str) -> Html {
    let choice = |key: &str, save: fn(&Page, &View, &str), extra: Option<Html>| {
        let exported = page.clone();
        let onclick = move |_| save(&exported, &view, &files::stem(&exported.run.scenario));
        html! {
            <div class="export row">
                <p class="grow">{ page.text(&format!("{key}-help")) }</p>
                { extra }
                { button(page.text(key), onclick.into()).render() }
            </div>
        }
    };
    let shown = page.presentation(view.range);
    let markdown = text::markdown(&page.words, &shown.contents());
    html! {
        <Dialog
            title={page.text("export-title")}
            close_name={page.text("page-close")}
            onclose={page.dispatch.reform(|_| Action::Show(None))}
        >
            <div class="dialog-body">
                <p class="soft">{ shown.caption() }</p>
                if page.run.only_logs().is_some() {
                    { choice("logs-export", save_report, None) }
                } else {
                    <div class="export row">
                        <p class="grow">{ page.text("export-page-help") }</p>
                        { single_file_button(page, fragment).render() }
                    </div>
                }
                { choice("export-svg", save_svg, None) }
                { choice("export-png", save_png, None) }
                { choice("export-markdown", save_markdown, Some(copy_button(page, markdown).render())) }
                { choice("export-csv", save_csv, None) }
            </div>
        </Dialog>
    }
}

pub fn single_file_button(page: &Page, fragment: &str) -> Button {
    let (scenario, dispatch, fragment) =
        (page.run.scenario.clone(), page.dispatch.clone(), fragment.to_owned());
    let is_linkable = !fragment.is_empty();
    let onclick = move |_| {
        let (scenario, dispatch, fragment) = (scenario.clone(), dispatch.clone(), fragment.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let Some(carried) = own_files().await else {
                return dispatch.emit(Action::Notice(Some(Notice::Plain("export-page-failed"))));
            };
            let html = single_file::write(
                scenario.title.as_deref().unwrap_or("Groupscope"),
                &fragment,
                &carried,
            );
            files::save(&format!("{}.html", files::stem(&scenario)), html.as_bytes(), "text/html");
        });
    };
    button(page.text("export-page"), onclick.into()).enabled(is_linkable)
}

async fn own_files() -> Option<Vec<(String, Vec<u8>)>> {
    let paths = single_file::paths(&fetch_text("index.html").await?);
    let mut files = Vec::new();
    for (request, path) in
        paths.iter().map(|it| fetch_bytes(it)).collect::<Vec<_>>().into_iter().zip(paths)
    {
        files.push((path, request.await?));
    }
    Some(files)
}

fn picture(page: &Page, view: &View) -> Picture {
    let shown = panel_view(page, view.viewport, view.lanes, view.first_row, WIDTH_PX);
    page.presentation(view.range).sheet(&shown)
}

fn save_svg(page: &Page, view: &View, stem: &str) {
    let title = page.presentation(view.range).answer().sentence;
    let svg = chart::svg(&picture(page, view), page.theme, &title);
    files::save(&format!("{stem}.svg"), svg.as_bytes(), "image/svg+xml");
}

fn save_report(page: &Page, view: &View, _: &str) {
    let Some(incident) = page.run.only_logs() else { return };
    let story = page.presentation(None).story();
    let svg = chart::svg(&picture(page, view), chart::Theme::Light, &story[0]);
    files::save(
        "incident.html",
        text::logs::html(&page.words, incident, &story, &svg).as_bytes(),
        "text/html",
    );
}

fn save_png(page: &Page, view: &View, stem: &str) {
    let Ok(canvas) = document().create_element("canvas") else { return };
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    paint(&canvas, &picture(page, view), PNG_SCALE, page.theme);
    files::download(&format!("{stem}.png"), &canvas.to_data_url().unwrap_or_default());
}

fn save_markdown(page: &Page, view: &View, stem: &str) {
    let table = text::markdown(&page.words, &page.presentation(view.range).contents()) + "\n";
    files::save(&format!("{stem}.md"), table.as_bytes(), "text/markdown");
}

fn save_csv(page: &Page, view: &View, stem: &str) {
    let table = text::csv_file(&page.presentation(view.range).contents());
    files::save(&format!("{stem}.csv"), table.as_bytes(), "text/csv");
}
