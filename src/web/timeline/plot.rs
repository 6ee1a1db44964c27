//! One panel's picture, and what pointing at it does.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::chart::{self, Picture, Point};
use groupscope::text;
use groupscope::view::{Action, Shared, has_target};

use super::bar_menu::{BarClick, BarMenu};
use super::gestures::{point_in, round_moment_us};
use super::overlays::Overlays;
use super::{Canvas, Surface, use_gestures};
use crate::controls::Styled;
use crate::page::use_page;

#[derive(Properties, PartialEq)]
pub struct PlotProps {
    pub index: usize,
    pub drawn: Shared<chart::Panel>,
    pub width_px: f32,
}

#[component]
pub fn Plot(PlotProps { index, drawn, width_px }: &PlotProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let timeline = &page.run.timeline;
    // A removed variant's panel hears of the new run before the stage has dropped it.
    let index = (*index).min(timeline.variants().len() - 1);

    let selection = page.selection.filter(|_| page.focus == index);
    let picture = use_memo((drawn.clone(), selection), |_| {
        let mut shapes = drawn.shapes.clone();
        shapes.extend(
            selection.iter().flat_map(|&it| drawn.outline(&timeline.variants()[index], it)),
        );
        Shared::new(Picture { width_px: *width_px, height_px: drawn.height_px, shapes })
    });
    let scale = drawn.scale;
    let bar_click = use_state_eq(|| None);
    let (clicked, run, set_click) = (drawn.clone(), page.run.clone(), bar_click.setter());
    let select = page.dispatch.reform(move |point: Point| {
        // What really happened cannot be changed.
        let consumer = clicked.consumer_at(point).filter(|_| run.recorded(index).is_none());
        let at_us = round_moment_us(scale, point.x);
        set_click.set(consumer.map(|consumer| BarClick {
            run: run.clone(),
            consumer,
            at_us,
            y_px: point.y,
        }));
        Action::Select(index, consumer.map(Target::Consumer).or_else(|| clicked.hit(point)))
    });
    use_gestures(&node, scale, Surface::Plot(select));
    html! {
        <div ref={&node} class="plot">
            <Canvas
                picture={(*picture).clone()}
                description={page.text_with("page-timeline-of", "name", &page.panel_name(index))}
            />
            <Overlays {scale} />
            <Tooltip plot={node.clone()} drawn={drawn.clone()} {index} />
            if let Some(click) = (*bar_click).clone() {
                <BarMenu {index} {click} {scale} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TooltipProps {
    plot: NodeRef,
    drawn: Shared<chart::Panel>,
    index: usize,
}

/// Its own component, so that hovering repaints no canvas.
#[component]
fn Tooltip(TooltipProps { plot, drawn, index }: &TooltipProps) -> Html {
    let page = use_page();
    // In the plot, and in the window.
    let pointer = use_state_eq(|| None::<(Point, i32, i32)>);
    let setter = pointer.setter();
    use_effect_with(plot.clone(), move |plot| {
        let listeners = plot.cast::<Element>().map(|plot| {
            ["pointermove", "pointerdown", "pointerleave"].map(|kind| {
                let (setter, element) = (setter.clone(), plot.clone());
                EventListener::new(&plot, kind, move |event| {
                    let event: &MouseEvent = event.unchecked_ref();
                    let hovers = kind == "pointermove" && event.buttons() == 0;
                    let place = (point_in(&element, event), event.client_x(), event.client_y());
                    setter.set(hovers.then_some(place));
                })
            })
        });
        move || drop(listeners)
    });

    let shown = pointer.and_then(|(point, x, y)| {
        let variant = page.run.timeline.variants().get(*index)?;
        // `drawn` can be a run behind the page for a moment.
        let target = drawn.hit(point).filter(|&it| has_target(variant, it))?;
        let tooltip = text::tooltip(&page.words, variant, target, drawn.scale.at_us(point.x));
        let window = gloo::utils::document_element();
        let sides = classes!(
            "tooltip",
            (x > window.client_width() / 2).then_some("leftward"),
            (y > window.client_height() * 2 / 3).then_some("upward"),
        );
        Some(html! {
            <Styled class={sides} variables={format!("left: {x}px; top: {y}px")}>
                <b>{ tooltip.title }</b>
                { for tooltip.lines.into_iter().map(|line| html! { <span>{ line }</span> }) }
            </Styled>
        })
    });
    shown.unwrap_or_default()
}
