//! Simulates what the state asks for, and reports back. A short run is played at once, and a long
//! one in the background, so that the page never freezes.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use groupscope::analysis::Variant;
use groupscope::experiment::job::{self, Job, Reply, Task};
use groupscope::scenario::Scenario;
use groupscope::view::{Action, Failure, Progress, Request, Run, Shared};

use crate::background::{Background, Breakdown};

/// About a tenth of a second of work.
const FOREGROUND_STEPS: u64 = 5_000_000;

#[hook]
pub fn use_simulation(request: Option<Shared<Request>>, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with(request, move |request| {
        let background = request.clone().and_then(|request| fulfil(request, &dispatch));
        move || drop(background)
    });
}

fn fulfil(request: Shared<Request>, dispatch: &Callback<Action>) -> Option<Background> {
    let scenario = request.scenario.clone();
    let extends = request.purpose.extends();
    let onfinish = dispatch.reform(move |outcome: Result<Run, Failure>| {
        Action::Finished(request.clone(), outcome.map(Shared::new))
    });
    simulate(scenario, extends, dispatch.reform(Action::Progress), onfinish)
}

/// A short run has finished by the time this returns. Dropping the result cancels a long one.
pub fn simulate(
    scenario: Shared<Scenario>,
    extends: bool,
    onprogress: Callback<Progress>,
    onfinish: Callback<Result<Run, Failure>>,
) -> Option<Background> {
    let (resolved, notes) =
        scenario.resolve().map_err(|it| onfinish.emit(Err(Failure::Invalid(it)))).ok()?;

    let mut run = job::start(&resolved, extends);
    if run.advance(FOREGROUND_STEPS).is_err() || run.is_over() {
        let traces = run.complete().map_err(Failure::Unplayable);
        onfinish.emit(traces.map(|traces| Run::of(&scenario, &resolved, notes, traces)));
        return None;
    }

    let job = Job { scenario: (*scenario).clone(), task: Task::Simulate { extends } };
    onprogress.emit(Progress::default());
    let arrived = RefCell::new(Vec::new());
    let onreply = move |reply| match reply {
        // Each is analysed as it comes, so that the page can answer in between.
        Ok(Reply::Trace(trace)) => {
            let mut variants = arrived.borrow_mut();
            let expect = resolved.plans[variants.len()].expect.clone();
            variants.push(Variant::new(trace, expect));
            if variants.len() == resolved.plans.len() {
                let run = Run::of_variants(&scenario, notes.clone(), std::mem::take(&mut variants));
                let onfinish = onfinish.clone();
                Timeout::new(0, move || onfinish.emit(Ok(run))).forget();
            }
        }
        Err(Breakdown::Unfetched) => onfinish.emit(Err(Failure::EngineUnfetched)),
        Ok(Reply::Unplayable(why)) => onfinish.emit(Err(Failure::Unplayable(why))),
        _ => onfinish.emit(Err(Failure::EngineFailed(scenario.clone()))),
    };
    Some(Background::start(job, onprogress, onreply.into()))
}
