//! What a reader does, and what must be on screen afterwards.

use groupscope::analysis::Target;
use groupscope::chart::Graph;
use groupscope::scenario::{SECOND, Scenario};
use groupscope::view::{Action, Aim, Failure, Move, Notice, Shared, State, Tab, examples};

use super::{
    TWO_JOINS, act, answer, delete_event, event_keys, kill, opened, showing, shown, wait, write,
};

fn select_rebalance_after(state: &mut State, seconds: u64) {
    act(state, Move::Seek(seconds * SECOND));
    act(state, Action::Aim(Aim::NextRebalance));
    assert!(matches!(state.cursor.selection, Some(Target::Rebalance { .. })));
}

#[test]
fn an_edit_happens_at_the_playhead_and_can_be_undone_and_redone() {
    let mut state = showing(TWO_JOINS);
    assert!(!state.history.can_undo());
    act(&mut state, Move::Seek(60 * SECOND));
    act(&mut state, kill("c1"));
    assert_eq!(event_keys(&state), ["add", "kill", "add"]);
    act(&mut state, Action::Undo);
    assert_eq!(shown(&state), Scenario::read(TWO_JOINS).unwrap());
    act(&mut state, Action::Redo);
    assert_eq!(shown(&state).events[1].at.0, 60 * SECOND);
    act(&mut state, Action::Undo);
    act(&mut state, kill("c2"));
    assert!(!state.history.can_redo());
}

#[test]
fn a_refused_edit_changes_nothing_and_says_why() {
    let mut state = showing(TWO_JOINS);
    act(&mut state, kill("nobody"));
    assert_eq!(event_keys(&state), ["add", "add"]);
    assert!(!state.history.can_undo());
    assert!(matches!(state.notice, Some(Notice::Refused(_))));
}

#[test]
fn an_edit_lengthens_the_run_to_show_its_consequences() {
    let mut state = showing(TWO_JOINS);
    act(&mut state, Move::Seek(175 * SECOND));
    act(&mut state, kill("c1"));
    assert!(shown(&state).duration.is_some_and(|end| end.0 > 215 * SECOND));
    assert!(state.cursor.view.viewport.is_whole());
    act(&mut state, Action::Undo);
    assert_eq!(state.cursor.view.viewport.span().to_us, 180 * SECOND);
}

#[test]
fn edits_and_links_build_on_an_edit_that_is_still_being_simulated() {
    let mut state = showing(TWO_JOINS);
    state.apply(kill("c1"));
    let overtaken = state.request.clone().unwrap();
    state.apply(delete_event(&state, 1));
    assert_eq!(event_keys(&opened(&state.link().unwrap())), ["kill", "add"]);

    state.apply(answer(&overtaken));
    assert_eq!(event_keys(&state), ["add", "add"]);
    wait(&mut state);
    state.apply(answer(&overtaken));
    assert_eq!(event_keys(&state), ["kill", "add"]);
}

#[test]
fn the_zoom_and_the_selection_return_with_their_scenario() {
    let mut state = showing(TWO_JOINS);
    act(&mut state, Action::Focus(1));
    select_rebalance_after(&mut state, 60);
    let first = state.cursor;
    act(&mut state, Action::Open(Shared::new(examples::opening())));
    assert!(state.cursor.selection.is_none() && state.cursor.view.viewport.is_whole());
    act(&mut state, Move::Zoom { factor: 4.0, anchor_us: None });
    let second = state.cursor;

    act(&mut state, Action::Undo);
    assert_eq!(state.cursor, first);
    act(&mut state, Action::Redo);
    assert_eq!(state.cursor, second);
}

#[test]
fn the_view_outlasts_a_half_typed_duration() {
    let mut state = showing(TWO_JOINS);
    select_rebalance_after(&mut state, 60);
    let before = state.cursor;
    for duration in ["5", "5m"] {
        write(&mut state, &TWO_JOINS.replace("3m", duration));
    }
    let [before, after] = [before, state.cursor]
        .map(|it| (it.selection, it.view.playhead_us, it.view.viewport.span()));
    assert_eq!(after, before);
}

#[test]
fn a_selection_outlives_an_edit_only_as_the_same_thing() {
    for (deleted, is_kept) in [(0, false), (1, true)] {
        let mut state = showing(TWO_JOINS);
        select_rebalance_after(&mut state, 30);
        let delete = delete_event(&state, deleted);
        act(&mut state, delete);
        assert_eq!(state.cursor.selection.is_some(), is_kept);
        act(&mut state, Action::Undo);
        assert!(state.cursor.selection.is_some());
    }
}

#[test]
fn a_link_holds_the_tab_and_the_take() {
    let mut state = showing(TWO_JOINS);
    act(&mut state, Action::Tab(Tab::Log));
    act(&mut state, Action::Take(2));
    let link = state.link().unwrap();
    assert!(link.ends_with("&tab=log&take=3"), "{link}");
    assert!(opened(&link).tab == Tab::Log && opened(&link).take == 2);
}

#[test]
fn a_bad_link_can_be_left_for_what_was_open() {
    let mut state = showing(TWO_JOINS);
    let link = state.link().unwrap();
    act(&mut state, Action::OpenLink(link[..30].to_owned()));
    assert!(matches!(state.bad_link, Some(Failure::Invalid(_))));
    act(&mut state, Action::DismissLink);
    assert!(state.bad_link.is_none());
    assert_eq!(state.link().unwrap(), link);
    assert!(opened("#lesson=none").bad_link == Some(Failure::UnknownLesson));
}

#[test]
fn a_link_that_points_outside_its_run_opens_within_it() {
    let link = showing(TWO_JOINS).link().unwrap();
    let state = opened(&format!("{link}&t=1h&range=2m-1h&variant=9&select=lane:0:99"));
    let view = state.cursor.view;
    assert_eq!((view.playhead_us, view.range.unwrap().to_us), (180 * SECOND, 180 * SECOND));
    assert_eq!((state.cursor.focus, state.cursor.selection), (1, None));
}

#[test]
fn a_link_opens_on_the_graph_that_it_showed() {
    let old = include_str!("../../data/version-1/links.txt").lines().next().unwrap();
    for (link, graph) in [(old, Graph::Lag), ("", Graph::Delay)] {
        let state = opened(link);
        assert_eq!(state.cursor.graph, graph);
        assert_eq!(opened(&state.link().unwrap()).cursor.graph, graph);
    }
}
