//! The headline, the shared time axis and a panel for each variant, sized to fit the window.

use yew::prelude::*;

use groupscope::chart::{PanelView, Viewport};
use groupscope::text;

use super::panel::Panel;
use super::ruler::Ruler;
use crate::hooks::use_size_px;
use crate::page::use_page;

/// What timeline.css puts around a panel's picture.
const PANEL_SIDES_PX: f32 = 2.0 * 11.0;
const PANEL_ENDS_PX: f32 = 50.0;
const RULER_PX: f32 = 52.0;
const TALLEST_PICTURE_PX: f32 = 460.0;
/// Narrower than this, the page scrolls as a whole and the stage has no height of its own.
const PHONE_PX: f32 = 760.0;
const PHONE_PICTURE_PX: f32 = 240.0;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub viewport: Viewport,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let page = use_page();
    let (stage, head) = (use_node_ref(), use_node_ref());
    let (stage_px, head_px) = (use_size_px(&stage), use_size_px(&head));
    let headline = use_memo((page.run.clone(), page.words.clone()), |(run, words)| {
        text::headline(words, run.variants())
    });

    let panels = page.run.panels().count();
    let window_px = gloo::utils::document_element().client_width() as f32;
    let height_px = match window_px <= PHONE_PX {
        true => PHONE_PICTURE_PX,
        false => (stage_px.y - head_px.y - RULER_PX) / panels as f32 - PANEL_ENDS_PX,
    };
    let view = PanelView {
        height_px: height_px.min(TALLEST_PICTURE_PX),
        ..PanelView::new(props.viewport, head_px.x - PANEL_SIDES_PX)
    };
    html! {
        <main ref={stage} class="stage" tabindex="0">
            <div ref={head} class="headline">
                <h2 aria-live="polite">{ &*headline }</h2>
                if !page.run.notes.is_empty() {
                    <details class="soft">
                        <summary>
                            { page.words.format("page-notes", &[("count", page.run.notes.len().into())]) }
                        </summary>
                        <ul>
                            for note in &page.run.notes {
                                <li>{ text::note(&page.words, note) }</li>
                            }
                        </ul>
                    </details>
                }
            </div>
            if view.width_px > 0.0 {
                <Ruler {view} />
                { for page.run.panels().map(|index| html! { <Panel {index} {view} /> }) }
            }
        </main>
    }
}
