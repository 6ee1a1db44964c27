//! The switch that plays many seeds, and the ranges that they give.

use yew::prelude::*;

use groupscope::experiment::Ranges;
use groupscope::experiment::job::{Reply, Task};
use groupscope::view::{Action, Progress, Shared, State};

use super::simulated_name;
use crate::background::Breakdown;
use crate::hooks::{Work, use_background};
use crate::inspector::summary::figures;
use crate::notice::progress;
use crate::page::Page;

const SEEDS: u32 = 50;

/// Says nothing of progress, which would have every panel redrawn at each step.
#[derive(Clone, PartialEq)]
pub enum SampledRanges {
    Off,
    Pending,
    Over(Result<Shared<Reply>, Breakdown>),
}

impl SampledRanges {
    /// For each simulated variant; empty until they are ready.
    pub fn all(&self) -> &[Ranges] {
        let Self::Over(Ok(reply)) = self else { return &[] };
        let Reply::Ranges(ranges) = &**reply else { return &[] };
        ranges
    }
}

#[hook]
pub fn use_ranges(state: &State) -> (SampledRanges, Option<Progress>) {
    let task = state.shows_ranges.then_some(Task::Sample { seeds: SEEDS });
    match use_background(state.run.as_ref(), task, state.attempt) {
        _ if !state.shows_ranges => (SampledRanges::Off, None),
        Work::UnderWay(progress) => (SampledRanges::Pending, Some(progress)),
        Work::Over(reply) => (SampledRanges::Over(reply), None),
    }
}

pub fn section(page: &Page, sampling: Option<Progress>) -> Html {
    let seeds = [("seeds", SEEDS.into())];
    let variant = page.run.variant_of(page.focus);
    let shown = page.presentation(None);
    let is_on = page.ranges != SampledRanges::Off;
    let body = match (&page.ranges, shown.ranges.get(variant)) {
        (SampledRanges::Off, _) => Html::default(),
        (SampledRanges::Pending, _) => {
            let cancel = page.on(Action::ShowRanges(false));
            progress(&page.words, "ranges-playing", sampling.unwrap_or_default(), cancel)
        }
        (SampledRanges::Over(Err(breakdown)), _) => breakdown.render(page),
        (_, None) => html! { <p class="problem" role="alert">{ page.text("ranges-failed") }</p> },
        (_, Some(_)) => html! {
            <>
                <p class="footnote">{ shown.caption() }{ " · " }{ simulated_name(page) }</p>
                { figures(&shown, variant) }
            </>
        },
    };
    html! {
        <section class="section ranges">
            <label class="row">
                <input type="checkbox" role="switch" checked={is_on} onclick={page.on(Action::ShowRanges(!is_on))} />
                { page.words.format("ranges-switch", &seeds) }
            </label>
            { body }
        </section>
    }
}
