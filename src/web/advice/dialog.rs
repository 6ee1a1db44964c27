//! The search for better settings: its progress, and then what it found. Closing it cancels a search.

use yew::prelude::*;

use groupscope::experiment::advice::Advice;
use groupscope::experiment::job::{Reply, Task};
use groupscope::text::advice;
use groupscope::view::Shared;

use super::suggestion::SuggestionCard;
use crate::controls::Dialog;
use crate::hooks::{Work, use_background};
use crate::notice::progress;
use crate::page::{Page, use_page};

#[derive(Properties, PartialEq)]
pub struct AdviceDialogProps {
    pub onclose: Callback<()>,
}

#[component]
pub fn AdviceDialog(AdviceDialogProps { onclose }: &AdviceDialogProps) -> Html {
    let page = use_page();
    let variant = page.run.variant_of(page.focus);
    let kept = page.kept_advice.get(&page.run, variant);
    let task = kept.is_none().then_some(Task::Advise { variant: variant as u32 });
    let work = use_background(Some(&page.run), task, page.attempt);
    if let Work::Over(Ok(reply)) = &work {
        page.kept_advice.keep(&page.run, variant, reply.clone());
    }
    let problem = |message: String| html! { <p class="problem" role="alert">{ message }</p> };
    let body = match kept.map_or(work, |reply| Work::Over(Ok(reply))) {
        Work::UnderWay(it) => progress(&page.words, "advice-pitch", it, onclose.reform(|_| ())),
        Work::Over(Err(breakdown)) => breakdown.render(&page),
        Work::Over(Ok(reply)) => match &*reply {
            Reply::Advice(Ok(advice)) => found(&page, advice, onclose),
            Reply::Advice(Err(why)) => problem(advice::no_advice(&page.words, *why)),
            _ => problem(page.text("work-failed")),
        },
    };
    html! {
        <div class="advice">
            <Dialog
                title={page.text_with("advice-title", "name", &super::simulated_name(&page))}
                close_name={page.text("page-close")}
                onclose={onclose.reform(|_| ())}
            >
                <div class="dialog-body" tabindex="0">{ body }</div>
            </Dialog>
        </div>
    }
}

fn found(page: &Page, advice: &Advice, onclose: &Callback<()>) -> Html {
    html! {
        <>
            <p class="soft" role="status">{ advice::method(&page.words, advice) }</p>
            if let Some(why) = advice::nothing_offered(&page.words, advice) {
                <h3>{ why }</h3>
            }
            for (number, suggestion) in (1_u32..).zip(&advice.suggestions) {
                <SuggestionCard {number} suggestion={Shared::new(suggestion.clone())} {onclose} />
            }
            { table(page, advice) }
        </>
    }
}

fn table(page: &Page, advice: &Advice) -> Html {
    let mut last_trial = None;
    let rows = advice.rows().map(|(trial, measure, amounts)| {
        let is_first = last_trial.replace(trial) != Some(trial);
        html! {
            <tr class={classes!(is_first.then_some("first"))}>
                <th scope="row"><span class={classes!((!is_first).then_some("unseen"))}>{ advice::trial(&page.words, trial) }</span></th>
                <th scope="row">{ advice::measure(&page.words, measure) }</th>
                for amount in amounts {
                    <td>{ advice::measured(&page.words, measure, amount) }</td>
                }
            </tr>
        }
    });
    html! {
        <table>
            <caption>{ page.text("advice-side-by-side") }</caption>
            <thead>
                <tr>
                    <td colspan="2" />
                    <th scope="col">{ page.text("advice-current") }</th>
                    for number in 1..=advice.suggestions.len() {
                        <th scope="col">{ page.words.format("advice-option", &[("number", number.into())]) }</th>
                    }
                </tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}
