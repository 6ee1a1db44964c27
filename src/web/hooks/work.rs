//! A task in the background, for as long as a component wants it.

use std::cell::RefCell;

use yew::prelude::*;

use groupscope::experiment::job::{Job, Reply, Task};
use groupscope::view::{Progress, Run, Shared};

use crate::background::{Background, Breakdown};

#[derive(Clone)]
pub enum Work {
    UnderWay(Progress),
    Over(Result<Shared<Reply>, Breakdown>),
}

/// A task on a run's scenario. Another task, or none, cancels it. A new `attempt` repeats one that
/// broke down.
#[hook]
pub fn use_background(run: Option<&Shared<Run>>, task: Option<Task>, attempt: u32) -> Work {
    use_background_parts(run, task, attempt).1
}

/// The same, with the parts of the reply that have come so far.
#[hook]
pub fn use_background_parts(
    run: Option<&Shared<Run>>,
    task: Option<Task>,
    attempt: u32,
) -> (Vec<Shared<Reply>>, Work) {
    let wanted = run.map(|run| run.scenario.clone()).zip(task);
    let latest = use_state(|| None);
    let setter = latest.setter();
    let tried = use_mut_ref(|| attempt);
    if matches!(*latest, Some((_, (_, Work::Over(Err(_)))))) {
        tried.replace(attempt);
    }
    let begun = || (Vec::new(), Work::UnderWay(Progress::default()));
    use_effect_with((wanted.clone(), *tried.borrow()), move |(wanted, _)| {
        let background = wanted.clone().map(|asked| {
            let job = Job { scenario: (*asked.0).clone(), task: asked.1.clone() };
            let so_far = RefCell::new(begun());
            let onwork = Callback::from(move |work| {
                match work {
                    Work::Over(Ok(part)) if part.is_part() => so_far.borrow_mut().0.push(part),
                    work => so_far.borrow_mut().1 = work,
                }
                let known = so_far.borrow().clone();
                setter.set(Some((asked.clone(), known)));
            });
            let onreply =
                onwork.reform(|reply: Result<Reply, _>| Work::Over(reply.map(Shared::new)));
            onwork.emit(begun().1);
            Background::start(job, onwork.reform(Work::UnderWay), onreply)
        });
        move || drop(background)
    });
    match &*latest {
        Some((answered, so_far)) if Some(answered) == wanted.as_ref() => so_far.clone(),
        _ => begun(),
    }
}
