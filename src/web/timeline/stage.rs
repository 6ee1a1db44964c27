//! The answer, the shared time axis, a panel for each variant, and the key to what they drew.

use web_sys::HtmlElement;
use yew::prelude::*;

use groupscope::analysis::{Target, played_events};
use groupscope::chart::{PanelView, Rows, Viewport};
use groupscope::text;
use groupscope::trace::Span;
use groupscope::view::{Lanes, Learning, Shared};

use super::fit::{fit, reveal, use_frame_px};
use super::key::{strip, timeline_key};
use super::panel::Panel;
use super::plot::Plot;
use super::ruler::Ruler;
use super::tools::narrowings;
use crate::answer::Answer;
use crate::hooks::use_size_px;
use crate::page::{Page, use_page};
use crate::parts::Part;

/// What timeline.css puts beside a panel's picture.
const PANEL_SIDES_PX: f32 = 2.0 * 11.0;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub viewport: Viewport,
    pub range: Option<Span>,
    pub lanes: Lanes,
    pub first_row: Option<u32>,
    /// The selected event's consequences are being played.
    pub is_acting: bool,
}

#[component]
pub fn Stage(&StageProps { viewport, range, lanes, first_row, is_acting }: &StageProps) -> Html {
    let page = use_page();
    let (stage, head, list) = (use_node_ref(), use_node_ref(), use_node_ref());
    let (stage_px, head_px) = (use_size_px(&stage), use_size_px(&head));
    let width_px = use_size_px(&list).x - PANEL_SIDES_PX;
    let (height_px, room) = fit(&page, stage_px.y - head_px.y, use_frame_px(&list));
    let first_row = first_row.or((lanes == Lanes::Table).then_some(0));
    let view =
        PanelView { height_px, room, ..panel_view(&page, viewport, lanes, first_row, width_px) };

    let has_plots = width_px > 0.0 && matches!(lanes, Lanes::Partitions | Lanes::Consumers);
    let drawing =
        use_memo((page.run.clone(), page.words.clone(), view, has_plots), |(run, words, ..)| {
            let panels = (0..run.timeline.variants().len()).filter(|_| has_plots);
            let drawn: Vec<_> =
                panels.map(|index| Shared::new(run.timeline.panel(index, &view, words))).collect();
            let key = timeline_key(&page, drawn.iter().map(|panel| &**panel));
            (drawn, key)
        });
    let (drawn, key) = &*drawing;
    let key = if lanes == Lanes::Group { Part::DiagramKey.inline() } else { key.clone() };

    use_effect_with((stage.clone(), head_px.y), |(stage, head_px)| {
        if let Some(stage) = stage.cast::<HtmlElement>() {
            stage.style().set_css_text(&format!("--headline: {}px", *head_px as u32));
        }
    });
    use_reveal(&page, &stage, &list, width_px > 0.0);

    let panels = page.run.panels().filter(|_| width_px > 0.0).map(|index| {
        let body = match drawn.get(index) {
            Some(drawn) => html! { <Plot {index} drawn={drawn.clone()} {width_px} /> },
            None if lanes == Lanes::Group
                && page.run.timeline.variants()[index].trace.is_logged() =>
            {
                html! { <p class="soft">{ page.text("logs-not-shown") }</p> }
            }
            None if lanes == Lanes::Group => Part::Diagrams(index).inline(),
            None => Part::Table(index, view).inline(),
        };
        html! { <Panel {index} {range}>{ body }</Panel> }
    });
    html! {
        <>
            <main ref={stage} class="stage">
                <div ref={head} class="headline">
                    if let Some(place) = page.lesson {
                        { Part::LessonCard(place).dialog(page.dispatch.reform(|()| Learning::Leave.into())) }
                    }
                    if page.run.only_logs().is_some() {
                        { Part::Story.inline() }
                    } else {
                        <Answer {range} narration={is_acting.then(|| narration(&page)).flatten()} />
                    }
                    { notes(&page) }
                </div>
                if width_px > 0.0 {
                    <Ruler {view} />
                }
                <div ref={list} class={classes!("panels", (lanes == Lanes::Group).then_some("side-by-side"))}>
                    { for panels }
                </div>
                { narrowings(&page, &view, range, lanes) }
            </main>
            { strip(&page, key) }
        </>
    }
}

/// Brings a panel into view that has just been added or focused, once the pictures have their heights.
#[hook]
fn use_reveal(page: &Page, stage: &NodeRef, list: &NodeRef, is_drawn: bool) {
    let (stage, list) = (stage.clone(), list.clone());
    let names: Vec<String> = page.run.panels().map(|panel| page.panel_name(panel)).collect();
    let focused = page.run.panels().position(|panel| panel == page.focus).unwrap_or(0);
    let known = use_mut_ref(Vec::new);
    use_effect_with((names, focused, is_drawn), move |(names, ..)| {
        let known = known.replace(names.clone());
        let added = names.iter().position(|name| !known.contains(name));
        let is_addition = !known.is_empty() && names.len() == known.len() + 1;
        let place = added.filter(|_| is_addition).unwrap_or(focused);
        let frame =
            gloo::render::request_animation_frame(move |_| _ = reveal(&stage, &list, place));
        move || drop(frame)
    });
}

fn narration(page: &Page) -> Option<Html> {
    let event = page.event?;
    let trace = &page.run.variants().get(event.variant)?.trace;
    let played = played_events(trace).into_iter().find(|it| it.event == event.place)?;
    Some(text::narration(&page.words, trace, &played).into())
}

fn notes(page: &Page) -> Html {
    let notes = &page.run.notes;
    html! {
        if !notes.is_empty() {
            <details class="soft">
                <summary>{ page.words.format("page-notes", &[("count", notes.len().into())]) }</summary>
                <ul>
                    for note in notes {
                        <li>{ text::note(&page.words, note) }</li>
                    }
                </ul>
            </details>
        }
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
