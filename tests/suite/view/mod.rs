//! The page's state, without a browser.

mod following;
mod history;
mod sequences;
mod stories;

use groupscope::experiment::job;
use groupscope::scenario::{Change, Scenario};
use groupscope::view::{Action, Failure, Request, Run, Shared, State, Writing};

/// What the page's simulation would report back for a request.
fn answer(request: &Shared<Request>) -> Action {
    let scenario = &request.scenario;
    let outcome = scenario.resolve().map_err(Failure::Invalid).and_then(|(resolved, notes)| {
        let run = job::start(&resolved, request.purpose.extends());
        let traces = run.complete().map_err(Failure::Unplayable)?;
        Ok(Shared::new(Run::of(scenario, &resolved, notes, traces)))
    });
    Action::Finished(request.clone(), outcome)
}

/// Lets the pending simulation finish.
fn wait(state: &mut State) {
    if let Some(request) = state.request.clone() {
        state.apply(answer(&request));
    }
}

fn act(state: &mut State, action: impl Into<Action>) {
    state.apply(action.into());
    wait(state);
}

fn opened(link: &str) -> State {
    let mut state = State::opening(link);
    wait(&mut state);
    state
}

fn showing(text: &str) -> State {
    let mut state = State::default();
    act(&mut state, Action::OpenText(text.to_owned()));
    state
}

fn shown(state: &State) -> Scenario {
    (*state.run.as_ref().expect("a run is on screen").scenario).clone()
}

const TWO_JOINS: &str = "
duration: 3m
topics: [{name: orders, partitions: 6, rate: 60}]
consumers: 2
events: [{at: 40s, add: c3}, {at: 80s, add: c4}]
compare: [{name: first}, {name: second, processing: 2ms}]
";

fn kill(name: &str) -> Action {
    Action::Happen(Change::Kill(name.into()))
}

fn delete_event(state: &State, index: usize) -> Action {
    Action::ReplaceEvent(shown(state).events[index].clone().into(), None)
}

fn event_keys(state: &State) -> Vec<&'static str> {
    shown(state).events.iter().map(|event| event.change.key()).collect()
}

/// What the editor shows.
fn source(state: &State) -> &str {
    state.document().source()
}

fn write(state: &mut State, text: &str) {
    act(state, Writing::Type(text.into()));
    act(state, Writing::Apply);
}

/// The same tab, after F5.
fn reloaded(state: &State) -> State {
    let (address, entry) = (state.link().unwrap(), state.history.entry());
    let mut state = State::returning(&address, Some(entry), &state.to_saved());
    wait(&mut state);
    state
}

/// What the browser does on coming back to the entry that it has now.
fn way_back(state: &State) -> Action {
    Action::Navigate(state.link().unwrap(), Some(state.history.entry()))
}
