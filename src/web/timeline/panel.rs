//! One variant: its name, its figures and its picture.

use yew::prelude::*;

use groupscope::chart::{PanelView, Picture};
use groupscope::text::{self, FigureText};

use super::playhead::Playhead;
use super::{Canvas, Drag, use_gestures};
use crate::controls::{Icon, icon_button};
use crate::forms::Subject;
use crate::page::use_page;
use crate::shared::Shared;
use crate::state::Action;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub index: usize,
    pub view: PanelView,
}

#[component]
pub fn Panel(&PanelProps { index, view }: &PanelProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let timeline = &page.run.timeline;
    let scale = timeline.scale(&view);
    use_gestures(&node, scale, Drag::Pans);
    // A removed variant's panel hears of the new run before the stage has dropped it.
    let Some(variant) = timeline.variants().get(index) else { return Html::default() };

    let drawn = timeline.panel(index, &view, &page.words);
    let picture =
        Picture { width_px: view.width_px, height_px: drawn.height_px, shapes: drawn.shapes };
    let name = &variant.plan.name;
    let is_focused = index == page.focus && timeline.variants().len() > 1;
    let edit = page.on(Action::Form(Some(Subject::Variant(index))));
    html! {
        <section
            class={classes!("panel", is_focused.then_some("focused"))}
            aria-label={name.clone()}
            onclick={page.on(Action::Focus(index))}
        >
            <div class="panel-head">
                <h3 class="clip">{ name }<span class="soft">{ text::strategy(variant) }</span></h3>
                <ul class="figures">
                    { for text::panel_figures(&page.words, timeline.variants(), index).into_iter().map(figure) }
                </ul>
                { icon_button(Icon::More, page.text_with("page-edit-variant", "name", name), edit)
                    .class("small quiet").render() }
            </div>
            <div ref={node} class="plot">
                <Canvas
                    picture={Shared::new(picture)}
                    description={page.text_with("page-timeline-of", "name", name)}
                />
                <Playhead {scale} />
            </div>
        </section>
    }
}

fn figure(figure: FigureText) -> Html {
    html! {
        <li title={figure.help} data-figure={figure.name}>
            <data value={figure.amount.to_string()}>{ figure.value }</data>{ " " }{ figure.suffix }
        </li>
    }
}
