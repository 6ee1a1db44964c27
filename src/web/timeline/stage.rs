//! The headline, the shared time axis and a panel for each variant, sized to fit the window.

use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::chart::{PanelView, Rows, Viewport};
use groupscope::text;
use groupscope::trace::Span;
use groupscope::view::Lanes;

use super::panel::Panel;
use super::ruler::Ruler;
use super::tools::{lane_choice, narrowings};
use crate::answer::Answer;
use crate::hooks::use_size_px;
use crate::lessons::LessonCard;
use crate::page::{Page, use_page};

/// What timeline.css puts around a panel's picture.
const PANEL_SIDES_PX: f32 = 2.0 * 11.0;
const PANEL_ENDS_PX: f32 = 50.0;
const RULER_PX: f32 = 52.0;
const TALLEST_PICTURE_PX: f32 = 460.0;
/// Narrower than this, panels keep their height when the sheet opens under them.
const PHONE_PX: f32 = 760.0;
const PHONE_PICTURE_PX: f32 = 240.0;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub viewport: Viewport,
    pub range: Option<Span>,
    pub lanes: Lanes,
    pub first_row: Option<u32>,
}

#[component]
pub fn Stage(&StageProps { viewport, range, lanes, first_row }: &StageProps) -> Html {
    let page = use_page();
    let (stage, head) = (use_node_ref(), use_node_ref());
    let (stage_px, head_px) = (use_size_px(&stage), use_size_px(&head));

    let panels = page.run.panels().count();
    let window_px = gloo::utils::document_element().client_width() as f32;
    let height_px = match page.is_compact || window_px <= PHONE_PX {
        true => PHONE_PICTURE_PX,
        false => (stage_px.y - head_px.y - RULER_PX) / panels as f32 - PANEL_ENDS_PX,
    };
    let width_px = head_px.x - PANEL_SIDES_PX;
    let as_table = lanes == Lanes::Table;
    let view = PanelView {
        height_px: height_px.min(TALLEST_PICTURE_PX),
        ..panel_view(&page, viewport, lanes, first_row.or(as_table.then_some(0)), width_px)
    };
    html! {
        <main ref={stage} class="stage">
            <div ref={head} class="headline">
                if let Some(place) = page.lesson {
                    <LessonCard {place} />
                }
                { lane_choice(&page, lanes) }
                <Answer {range} />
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
                <>{ for page.run.panels().map(|index| html! { <Panel {index} {view} {range} {as_table} /> }) }</>
                { narrowings(&page, &view, range) }
                if page.is_compact {
                    <super::Key />
                }
            }
        </main>
    }
}

/// What the panels show, on screen or in a saved picture.
pub fn panel_view(
    page: &Page,
    viewport: Viewport,
    lanes: Lanes,
    first_row: Option<u32>,
    width_px: f32,
) -> PanelView {
    PanelView {
        rows: if lanes == Lanes::Consumers { Rows::Consumers } else { Rows::Partitions },
        first_row,
        graph: page.graph,
        graph_of: match page.selection {
            Some(Target::Lane(lane)) => Some(page.focused().lane(lane).partition),
            _ => None,
        },
        ..PanelView::new(viewport, width_px)
    }
}
