//! Ways to lose work, none of which does.

use groupscope::scenario::{Change, Consumer, SECOND, Scenario, Time};
use groupscope::view::{Action, Learning, Move, Notice, Shared, State, Writing, examples};

use super::{
    TWO_JOINS, act, answer, event_keys, kill, opened, reloaded, showing, shown, source, wait,
    way_back, write,
};

const COMMENTED: &str = "\
# Black Friday
duration: 180s   # as last year
topics:
  - {name: orders, partitions: 6, rate: 60}
consumers: 2
events:
  # The autoscaler
  - {at: 40s, add: c3}
";

fn open_another(state: &mut State) {
    act(state, Action::Open(Shared::new(examples::opening())));
}

#[test]
fn an_edit_changes_only_its_part_of_the_text() {
    let mut state = showing(COMMENTED);
    act(&mut state, Move::Seek(60 * SECOND));
    act(&mut state, kill("c1"));
    assert_eq!(source(&state), format!("{COMMENTED}  - {{at: 1m, kill: c1}}\n"));
    act(&mut state, Action::Undo);
    assert_eq!(source(&state), COMMENTED);
}

#[test]
fn a_form_builds_on_an_edit_that_is_still_being_simulated() {
    let mut state = showing(TWO_JOINS);
    let reseeded = Scenario { seed: Some(7), ..shown(&state) };
    state.apply(kill("c1"));
    for _ in 0..2 {
        state.apply(Action::Happen(Change::Add(vec![Consumer::named("c5")])));
    }
    act(&mut state, Action::Edit(Shared::new(reseeded)));
    assert_eq!((shown(&state).seed, shown(&state).events.len()), (Some(7), 5));
    assert!(source(&state).contains("add: c6"));
}

#[test]
fn mended_text_keeps_what_was_done_while_it_was_broken() {
    let mut state = showing(COMMENTED);
    let broken = format!("{COMMENTED}latncy: 5ms # far away\n");
    write(&mut state, &broken);
    act(&mut state, Move::Seek(60 * SECOND));
    act(&mut state, kill("c1"));
    assert_eq!(source(&state), broken);
    let mut state = reloaded(&state);
    write(&mut state, &broken.replace("latncy", "latency"));
    assert_eq!(event_keys(&state), ["add", "kill"]);
    assert_eq!(shown(&state).latency, Some(Time(5_000)));
    assert!(source(&state).ends_with("kill: c1}\nlatency: 5ms # far away\n"));
}

#[test]
fn a_draft_stays_with_its_scenario() {
    let leavings: [fn(&mut State); 4] = [
        open_another,
        |state| act(state, Writing::Open(TWO_JOINS.into())),
        |state| act(state, Writing::Open("not: a scenario".into())),
        |state| act(state, Writing::Discard),
    ];
    for leave in leavings {
        let mut state = showing(COMMENTED);
        write(&mut state, "topcs: 1");
        leave(&mut state);
        assert!(!source(&state).contains("topcs"));
        let mut state = reloaded(&state);
        act(&mut state, Action::Undo);
        assert_eq!(source(&state), "topcs: 1");
        act(&mut state, Writing::Discard);
        assert_eq!(source(&state), COMMENTED);
    }
}

#[test]
fn back_returns_to_the_scenario_that_was_left_and_forward_survives_an_edit() {
    let mut state = showing(COMMENTED);
    act(&mut state, kill("c1"));
    let (back, left) = (way_back(&state), source(&state).to_owned());
    open_another(&mut state);
    write(&mut state, "topcs: 1");
    let forward = way_back(&state);

    act(&mut state, back);
    assert_eq!(source(&state), left);
    act(&mut state, Action::Undo);
    assert_eq!(source(&state), COMMENTED);
    act(&mut state, kill("c2"));
    act(&mut state, forward);
    assert_eq!(source(&state), "topcs: 1");
}

#[test]
fn an_entry_whose_history_is_gone_opens_its_link() {
    let (first, other) = (showing(TWO_JOINS), showing(COMMENTED));
    assert_eq!(first.history.entry(), other.history.entry());
    for saved in ["", "{\"steps\": 1}", &other.to_saved()] {
        let mut state =
            State::returning(&first.link().unwrap(), Some(first.history.entry()), saved);
        wait(&mut state);
        assert_eq!(shown(&state), shown(&first));
    }
}

#[test]
fn a_cancelled_scenario_is_kept_and_can_be_run() {
    let mut state = showing(TWO_JOINS);
    state.apply(Writing::Type(COMMENTED.into()).into());
    state.apply(Writing::Apply.into());
    let cancelled = state.request.clone().unwrap();
    for action in [Action::Progress(Default::default()), Action::Cancel, answer(&cancelled)] {
        state.apply(action);
    }
    assert!(state.halt.is_some() && state.progress.is_none());
    assert_eq!((event_keys(&state), source(&state)), (vec!["add", "add"], COMMENTED));
    act(&mut state, kill("c1"));
    assert!(state.halt.is_none() && source(&state).starts_with("# Black Friday"));

    let link = state.link().unwrap();
    let mut state = State::opening(&link);
    state.apply(Action::Cancel);
    assert_eq!(state.link().unwrap(), link);
    act(&mut state, Action::Resume);
    assert!(state.run.is_some() && state.link().unwrap() == link);
}

#[test]
fn the_same_act_twice_at_one_moment_is_one_act() {
    let mut state = showing(TWO_JOINS);
    state.apply(kill("c1"));
    act(&mut state, kill("c1"));
    assert_eq!(shown(&state).events.len(), 3);
}

#[test]
fn text_that_cannot_take_an_edit_wins_and_says_so() {
    let mut state = showing(TWO_JOINS);
    write(&mut state, "topcs: 1");
    act(&mut state, Move::Seek(10 * SECOND));
    act(&mut state, Action::Happen(Change::Add(vec![Consumer::named("x")])));
    let other = TWO_JOINS.replace("add: c4", "add: x");
    write(&mut state, &other);
    assert!(state.notice == Some(Notice::Plain("editor-not-merged")) && source(&state) == other);
    act(&mut state, Action::Undo);
    assert_eq!(event_keys(&state), ["add", "add", "add"]);
}

#[test]
fn leaving_a_lesson_can_be_undone() {
    let link = showing(TWO_JOINS).link().unwrap();
    let mut state = opened(&format!("{link}&lesson={}&step=2", groupscope::lesson::NAMES[0]));
    assert!(!state.history.can_undo());
    act(&mut state, Learning::Leave);
    assert!(reloaded(&state).lesson.is_none());
    act(&mut state, Action::Undo);
    assert_eq!(reloaded(&state).lesson.map(|place| place.step), Some(1));
}
