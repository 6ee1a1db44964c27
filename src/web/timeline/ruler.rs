//! The time axis that all panels share, with the events of all variants above it.

use std::fmt::Write;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use groupscope::chart::{CHIP_FONT, ChipPlace, PanelView, TimeScale, place_chips};
use groupscope::text;
use groupscope::trace::Span;
use groupscope::view::{Action, EventChip, Move, Shared, acts};

use super::chip::{Chip, chip_variables};
use super::overlays::Overlays;
use super::{Canvas, Surface, use_gestures};
use crate::controls::{Styled, button};
use crate::forms::event_line;
use crate::page::{Page, use_page};

const CHIP_PADDING_PX: f32 = 16.0;
const WIDEST_LABEL_PX: f32 = 150.0;

#[derive(Properties, PartialEq)]
pub struct RulerProps {
    pub view: PanelView,
}

#[component]
pub fn Ruler(RulerProps { view }: &RulerProps) -> Html {
    let page = use_page();
    let node = use_node_ref();
    let scale = page.run.timeline.scale(view);
    use_gestures(&node, scale, Surface::Axis);
    let labelled = use_memo((page.run.clone(), page.words.clone()), |(run, _)| {
        run.chips().into_iter().map(|chip| (label(&page, &chip), chip)).collect::<Vec<_>>()
    });
    let with_kip_848 = use_memo(page.run.clone(), |run| acts::with_kip_848(run).map(Shared::new));
    let with_kip_848 = (*with_kip_848)
        .clone()
        .filter(|_| !page.is_compact && page.lesson.is_none() && page.run.only_logs().is_none());

    // A chip that the keyboard moves past another becomes another element, and takes the focus along.
    use_effect_with((node.clone(), page.run.clone()), |(node, _)| {
        let chip = |selector| node.cast::<Element>()?.query_selector(selector).ok()?;
        if let (Some(_), Some(moved)) = (chip(":focus"), chip(".selected button")) {
            let _ = moved.unchecked_into::<HtmlElement>().focus();
        }
    });
    html! {
        <div class="ruler">
            if let Some(scenario) = with_kip_848 {
                { button("+ KIP-848".to_owned(), page.on(Action::Edit(scenario)))
                    .named(page.text("page-add-kip-848")).class("small").render() }
            }
            <div ref={node} class="plot">
                { chips(&page, &labelled, scale) }
                <Canvas picture={Shared::new(page.run.timeline.axis(view))} />
                <Overlays {scale} />
            </div>
        </div>
    }
}

fn label(page: &Page, chip: &EventChip) -> String {
    let variants = page.run.variants();
    let label = match &chip.played {
        Some(played) => text::chip(&page.words, &variants[chip.place.variant].trace, played),
        None => event_line(page, &chip.event),
    };
    match chip.variants[..] {
        [only] if variants.len() > 1 => format!("{label} ({})", variants[only].trace.name),
        _ => label,
    }
}

fn chips(page: &Page, all: &[(String, EventChip)], scale: TimeScale) -> Html {
    let shown: Vec<_> = all.iter().filter(|(_, chip)| scale.shows(chip.event.at.0)).collect();
    let wish = |(label, chip): &&(String, EventChip)| {
        let label_px = CHIP_FONT.width_px(label).min(WIDEST_LABEL_PX);
        (scale.x_px(chip.event.at.0), label_px + CHIP_PADDING_PX)
    };
    let wishes: Vec<_> = shown.iter().map(wish).collect();
    let selected = page.event.and_then(|place| page.run.event(place));
    let (mut leaders, mut chips) = (String::new(), Vec::new());
    for place in place_chips(&wishes, scale) {
        let mut moments_px: Vec<u32> =
            wishes[place.events.clone()].iter().map(|it| it.0 as u32).collect();
        moments_px.dedup();
        for x_px in moments_px {
            let from_px =
                (x_px as f32).min(place.left_px + place.width_px - 6.0).max(place.left_px + 6.0);
            let _ = write!(leaders, "M{}.5 18L{x_px}.5 23v2", from_px as u32);
        }
        let members = &shown[place.events.clone()];
        let chosen = members.iter().position(|(_, chip)| Some(&chip.event) == selected.as_ref());
        chips.push(match members {
            [(label, chip)] => html! {
                <Chip chip={chip.clone()} label={label.clone()} {scale} {place} is_selected={chosen.is_some()} />
            },
            _ => shared_chip(page, members, chosen, &place),
        });
    }
    html! {
        <div class="chips">
            <svg class="leaders" aria-hidden="true"><path d={leaders} /></svg>
            <div>{ for chips }</div>
        </div>
    }
}

/// It zooms in on its events. If they share one moment, it selects each in turn.
fn shared_chip(
    page: &Page,
    members: &[&(String, EventChip)],
    chosen: Option<usize>,
    place: &ChipPlace,
) -> Html {
    let at_us = |index: usize| members[index].1.event.at.0;
    let span = Span { from_us: at_us(0), to_us: at_us(members.len() - 1) };
    let next = members[chosen.map_or(0, |chosen| (chosen + 1) % members.len())].1.place;
    let action = match span.length_us() {
        0 => Action::SelectEvent(next),
        _ => Move::Frame(span).into(),
    };
    let class = classes!("chip", "several", chosen.map(|_| "selected"));
    html! {
        <Styled {class} variables={chip_variables(place.left_px, place.width_px)}>
            <button type="button" class="repeats" title={page.text("page-chips-help")} onclick={page.on(action)}>
                { page.words.format("page-chips", &[("count", members.len().into())]) }
            </button>
        </Styled>
    }
}
