//! The inspector's Advice tab: findings, and the ways to tested settings, a promise and ranges over seeds.

mod dialog;
mod kept;
mod ranges;
mod suggestion;

use yew::prelude::*;

pub use kept::KeptAdvice;
pub use ranges::{SampledRanges, use_ranges};

use groupscope::analysis::{Finding, diagnose};
use groupscope::text;
use groupscope::view::{Action, Move, Progress, Subject, Sweeping};

use crate::controls::button;
use crate::page::{Page, use_page};

#[derive(Properties, PartialEq)]
pub struct AdviceTabProps {
    pub sampling: Option<Progress>,
}

#[component]
pub fn AdviceTab(&AdviceTabProps { sampling }: &AdviceTabProps) -> Html {
    let page = use_page();
    let findings = use_memo((page.run.clone(), page.focus), |_| diagnose(page.focused()));
    let is_searching = use_state(|| false);
    let is_kept = page.kept_advice.get(&page.run, page.run.variant_of(page.focus)).is_some();
    let setter = is_searching.setter();
    let onsearch = Callback::from(move |shown| setter.set(shown));
    let scenario = page.run.scenario.clone();
    let onsweep = page
        .dispatch
        .reform(move |_| Action::Sweep(Sweeping::around(&scenario, "consumer.on_assign", "")));
    html! {
        <>
            <section class="section">
                <h2 class="eyebrow clip">{ page.text("findings-heading") }{ " · " }{ page.focused_label() }</h2>
                if let Some(incident) = page.run.only_logs() {
                    { crate::logs::replay_offer(&page, incident) }
                } else {
                    <div title={page.text("advice-pitch")}>
                        { button(page.text(if is_kept { "advice-show" } else { "advice-start" }), onsearch.reform(|_| true)).class("primary").render() }
                    </div>
                }
                if findings.is_empty() {
                    <p>{ page.text(if page.focused().trace.is_logged() { "logs-no-findings" } else { "findings-none" }) }</p>
                }
                <ul class="cards findings" aria-label={page.text("findings-heading")}>
                    for finding in findings.iter() {
                        { card(&page, finding) }
                    }
                </ul>
            </section>
            if page.run.only_logs().is_none() {
                <section class="section">
                    <h2 class="eyebrow">{ page.text("form-promise") }</h2>
                    <p class="soft">{ page.text("page-promise-pitch") }</p>
                    <div>{ button(page.text("page-set-promise"), page.on(Action::Form(Some(Subject::Promise)))).render() }</div>
                </section>
                <section class="section">
                    <h2 class="eyebrow">{ page.text("sweep-question") }</h2>
                    <p class="soft">{ page.text("sweep-pitch") }</p>
                    <div>{ button(page.text("sweep-start"), onsweep).render() }</div>
                </section>
                { ranges::section(&page, sampling) }
            }
            if *is_searching {
                <dialog::AdviceDialog onclose={onsearch.reform(|()| false)} />
            }
        </>
    }
}

/// Searches and ranges play the simulation, which must be said where a recording is chosen.
fn simulated_name(page: &Page) -> String {
    let name = page.presentation(None).label(page.run.variant_of(page.focus));
    match page.run.recorded(page.focus) {
        Some(_) => page.text_with("panel-simulated", "name", &name),
        None => name,
    }
}

fn card(page: &Page, finding: &Finding) -> Html {
    let words = text::finding(&page.words, finding);
    let time = text::moment(&page.focused().trace, finding.at_us, 0);
    let show = button(time.clone(), page.on(Action::Move(Move::Seek(finding.at_us))))
        .named(page.text_with("findings-show", "time", &time))
        .class("small");
    html! {
        <li class="card" data-finding={finding.symptom.name()} data-risk={finding.cost.is_none().to_string()}>
            <div class="row"><b class="grow">{ words.title }</b>{ show.render() }</div>
            if page.focused().trace.groups.len() > 1 {
                <p>{ page.text_with("findings-in-group", "name", &finding.group) }</p>
            }
            if !words.cost.is_empty() {
                <p class="cost">{ words.cost }</p>
            }
            <p>{ words.evidence }</p>
            <p class="remedy">{ words.remedy }</p>
        </li>
    }
}
