//! The chain of causes behind the selection, or behind the pause under the playhead.

use yew::prelude::*;

use groupscope::analysis::Target;
use groupscope::analysis::why;
use groupscope::scenario::{Micros, SettingChange};
use groupscope::text::{self, StoryLine};
use groupscope::view::{Action, Move, Shared};

use super::summary::Summary;
use crate::controls::{Styled, button};
use crate::page::{Page, use_page, use_view};
use crate::parts::Part;
use crate::sidebar::section;

#[component]
pub fn Why() -> Html {
    let (page, view) = (use_page(), use_view());
    let longest = use_memo((page.run.clone(), page.focus), |_| why::longest_pause(page.focused()));
    let selected = page.selection.filter(|target| target.has_cause());
    let pointed = use_memo((page.run.clone(), page.focus, selected, view.playhead_us), |_| {
        selected.or_else(|| why::pause_at(page.focused(), view.playhead_us))
    });
    let target = pointed.or(*longest);
    html! {
        <>
            if let Some(held) = page.selection.filter(|target| !target.has_cause()) {
                { proof(&page, held, view.playhead_us) }
            }
            <Causes {target} />
            if selected.is_none() && target.is_some() {
                <p class="why-hint">{ page.text("why-hint") }</p>
            }
            <Summary range={view.range} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CausesProps {
    target: Option<Target>,
}

/// Apart from [`Why`], so that a moving playhead does not have everything explained again.
#[component]
fn Causes(props: &CausesProps) -> Html {
    let page = use_page();
    let variant = page.focused();
    let Some(explanation) = props.target.and_then(|target| why::explain(variant, target)) else {
        return html! { <p class="why-hint">{ page.text(if variant.trace.is_logged() { "logs-no-pause" } else { "why-nothing" }) }</p> };
    };
    let told = text::why(&page.words, variant, &explanation);
    let length_us = explanation.span.length_us();
    let story = told.story.into_iter().map(|line| story_line(&page, line));
    let stages = told.stages.iter().map(|(name, part_us)| stage(&page, name, *part_us, length_us));
    html! {
        <div class="why">
            { section(
                format!("{} · {}", page.focused_label(), told.about),
                html! {
                    <>
                        <h3>{ told.title }</h3>
                        <ol class="story">{ for story }</ol>
                    </>
                },
            ) }
            if let Some(lever) = &explanation.lever {
                { lever_card(&page, lever, props.target) }
            }
            if let Some(target) = props.target {
                { proof(&page, target, explanation.span.from_us) }
            }
            if told.stages.len() > 1 {
                { section(page.text("why-stages"), html! { <dl class="stages">{ for stages }</dl> }) }
            }
        </div>
    }
}

/// The lines behind something in the focused panel, if that shows logs.
fn proof(page: &Page, target: Target, at_us: Micros) -> Option<Html> {
    page.focused().trace.is_logged().then(|| Part::Proof(target, at_us).inline())
}

fn story_line(page: &Page, line: StoryLine) -> Html {
    html! {
        <li class={classes!(line.is_main.then_some("main"))}>
            <button
                type="button"
                aria-label={page.text_with("why-go-to", "value", &line.clock)}
                onclick={page.on(Move::Seek(line.at_us))}
            >
                { &line.clock }
            </button>
            <span>{ line.text }</span>
        </li>
    }
}

fn stage(page: &Page, name: &str, part_us: Micros, whole_us: Micros) -> Html {
    let variables = format!("--share: {}%", 100 * part_us / whole_us);
    html! {
        <div>
            <dt>{ name }</dt>
            <dd><Styled class="share" {variables} />{ text::duration(&page.words, part_us) }</dd>
        </div>
    }
}

fn lever_card(page: &Page, lever: &SettingChange, target: Option<Target>) -> Html {
    let (scenario, variant) = (page.run.scenario.clone(), page.run.variant_of(page.focus));
    let act = match lever.made_in(&scenario, variant) {
        Some(other) => {
            let text = page.text_with("why-see-tried", "name", &page.panel_name(other));
            button(text, page.on(Action::Focus(other)))
        }
        None => {
            let (dispatch, panel, lever) = (page.dispatch.clone(), page.focus, lever.clone());
            let onclick = move |_| {
                // The answer above the timelines must be about what is being explained here.
                dispatch.emit(Move::Mark(None).into());
                dispatch.emit(Action::Select(panel, target));
                dispatch.emit(Action::Edit(Shared::new(lever.beside(&scenario, variant))));
            };
            button(page.text("why-try"), onclick.into())
        }
    };
    let client = page.focused().trace.client(0);
    let (name, values) = text::advice::setting_change(&page.words, lever, client);
    html! {
        <div class="lever">
            <p>{ page.text("why-lever") }</p>
            <p><code>{ name }</code>{ " " }{ values }</p>
            { act.render() }
        </div>
    }
}
