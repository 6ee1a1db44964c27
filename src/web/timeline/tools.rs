//! Chooses the lanes and the graph, and shows each way in which the view is narrowed with a way back.

use yew::prelude::*;

use groupscope::chart::{Graph, PanelView, RowWindow};
use groupscope::trace::Span;
use groupscope::view::{Action, Lanes, Move};

use crate::controls::{Icon, Select, button, icon_button};
use crate::page::Page;

pub fn view_choices(page: &Page, lanes: Lanes) -> Html {
    if page.run.only_logs().is_some() {
        let table = page.on(Move::Toggle(Lanes::Table));
        return button(page.text("lanes-table"), table).pressed(lanes == Lanes::Table).render();
    }
    html! {
        <>
            <Select
                name={page.text("page-lanes")}
                options={Lanes::ALL.map(|it| page.text(&format!("lanes-{}", it.word()))).to_vec()}
                chosen={lanes as usize}
                onchoose={page.dispatch.reform(|index: usize| Move::Lanes(Lanes::ALL[index]).into())}
            />
            <Select
                name={page.text("page-graph")}
                options={Graph::ALL.map(|it| page.text(&format!("graph-{}", it.word()))).to_vec()}
                chosen={page.graph as usize}
                onchoose={page.dispatch.reform(|index: usize| Action::Graph(Graph::ALL[index]))}
            />
        </>
    }
}

/// These float over the timelines: in the flow, marking a range would move what is being marked.
pub fn narrowings(page: &Page, view: &PanelView, range: Option<Span>, lanes: Lanes) -> Html {
    let pill = |text: String, controls: Html, undo_key: &str, undo: Action| {
        html! {
            <div class="row">
                { text }
                { controls }
                { icon_button(Icon::Close, page.text(undo_key), page.on(undo)).class("small quiet").render() }
            </div>
        }
    };
    let shown = page.presentation(range);
    let range = range.map(|_| {
        pill(shown.caption(), Html::default(), "page-clear-range", Move::Mark(None).into())
    });
    let lag = view
        .graph_of
        .filter(|_| lanes != Lanes::Group && !page.focused().trace.is_logged())
        .map(|partition| {
            let key = if view.graph == Graph::Delay { "page-delay-of" } else { "page-lag-of" };
            let text = page.text_with(key, "name", &page.focused().trace.partition_name(partition));
            pill(text, Html::default(), "page-total-lag", Action::Select(page.focus, None))
        });
    let medians = shown
        .seeds()
        .map(|_| pill(shown.caption(), Html::default(), "ranges-off", Action::ShowRanges(false)));
    let timeline = &page.run.timeline;
    let window = match timeline.window(view) {
        _ if lanes == Lanes::Group => None,
        Some(RowWindow { first, count, total }) => {
            let turn = |icon, key, first, enabled| {
                icon_button(icon, page.text(key), page.on(Move::FirstRow(Some(first))))
                    .enabled(enabled)
                    .class("small quiet")
                    .render()
            };
            let numbers = [
                ("first", (first + 1).into()),
                ("last", (first + count).into()),
                ("total", total.into()),
            ];
            let controls = html! {
                <>
                    { turn(Icon::Previous, "page-earlier-lanes", first.saturating_sub(count), first > 0) }
                    { turn(Icon::Next, "page-later-lanes", first + count, first + count < total) }
                </>
            };
            let text = page.words.format("page-lane-window", &numbers);
            Some(pill(text, controls, "page-all-lanes", Move::AllLanes.into()))
        }
        None => timeline.window(&PanelView { first_row: Some(0), ..*view }).map(|_| {
            button(page.text("page-single-lanes"), page.on(Move::FirstRow(Some(0)))).render()
        }),
    };
    html! { <div class="narrowings row">{ range }{ medians }{ lag }{ window }</div> }
}
