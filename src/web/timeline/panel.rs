//! One variant: its name, its figures and its picture.

use yew::prelude::*;

use groupscope::text::{FigureText, PanelText, PromiseText};
use groupscope::trace::Span;
use groupscope::view::{Action, Recorded, Subject};

use super::live::Live;
use crate::controls::{Icon, button, icon_button};
use crate::page::{Page, use_page};

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub index: usize,
    pub range: Option<Span>,
    pub children: Html,
}

#[component]
pub fn Panel(&PanelProps { index, range, ref children }: &PanelProps) -> Html {
    let page = use_page();
    let timeline = &page.run.timeline;
    let shown = page.presentation(range);
    // Not worked out again for every frame of a pan or a zoom.
    let asked = (page.run.clone(), page.words.clone(), page.ranges.clone(), shown.pinned.to_vec());
    let said = use_memo((asked, index, range, page.graph), |_| {
        (index < timeline.variants().len()).then(|| shown.panel(index))
    });
    // A removed variant's panel hears of the new run before the stage has dropped it.
    let Some(PanelText { name, title, subtitle, head, promise, deviation, remarks, .. }) = &*said
    else {
        return Html::default();
    };

    let is_focused = index == page.focus && timeline.variants().len() > 1;
    // The chart above is of one event, so with several the two sets of figures differ.
    let events = page.run.scenario.events_of(page.run.variant_of(index)).count();
    let scope = (range.is_none() && events > 1).then(|| page.text("caption-in-all"));
    let recorded = page.run.recorded(index);
    let is_logged = timeline.variants()[index].trace.is_logged();
    let control = match recorded {
        _ if is_logged => Html::default(),
        Some(recorded) => take_choice(&page, recorded),
        None => {
            let edit = page.on(Action::Form(Some(Subject::Variant(index))));
            icon_button(Icon::More, page.text_with("page-edit-variant", "name", name), edit)
                .class("small quiet")
                .render()
        }
    };
    html! {
        <section
            class={classes!("panel", is_focused.then_some("focused"), recorded.map(|_| "recorded"))}
            aria-label={name.clone()}
            onclick={page.on(Action::Focus(index))}
        >
            <div class="panel-head">
                <h3 class="clip" title={format!("{title} {subtitle}")}>{ title }<span class="soft">{ subtitle }</span></h3>
                <ul class={classes!("figures", range.map(|_| "ranged"))} title={shown.caption()}>
                    if let Some(scope) = scope {
                        <li class="scope">{ scope }</li>
                    }
                    <>{ for head.iter().map(figure) }</>
                    if !is_logged {
                        <Live {index} />
                    }
                </ul>
                { control }
            </div>
            <ul class="remarks">
                if let Some(PromiseText { holds, sentence }) = promise {
                    <li class="promise" data-holds={holds.map(|it| it.to_string())}>{ sentence }</li>
                }
                if let Some(deviation) = deviation {
                    <li class="deviation">{ deviation }</li>
                }
                for remark in remarks {
                    <li>{ remark }</li>
                }
            </ul>
            { children.clone() }
        </section>
    }
}

fn figure(figure: &FigureText) -> Html {
    html! {
        <li title={figure.help.clone()} data-figure={figure.name}>
            <data value={figure.amount.to_string()}>{ &figure.value }</data>
            { " " }{ figure.with_spread(&figure.suffix) }
        </li>
    }
}

/// Steps through the takes, which show how much real Kafka differs from itself.
fn take_choice(page: &Page, &Recorded { take, takes, .. }: &Recorded) -> Html {
    let text =
        page.words.format("page-take", &[("take", (take + 1).into()), ("takes", takes.into())]);
    button(text, page.on(Action::Take((take + 1) % takes)))
        .class("small")
        .enabled(takes > 1)
        .render()
}
