//! Seeded random actions, with simulations that finish late, out of order or never.

use std::collections::BTreeMap;

use groupscope::analysis::{LaneId, Target};
use groupscope::chart::Graph;
use groupscope::scenario::{Change, Consumer, Consumers, MILLISECOND, SECOND, Scenario};
use groupscope::view::{Action, Aim, Lanes, Move, Shared, State, Tab, Writing, has_target};

use super::{TWO_JOINS, act, answer, opened, reloaded, showing, shown, source, wait, way_back};
use crate::engine::cases;
use crate::engine::random::Dice;

const ACTIONS: usize = 60;

fn scenario(dice: &mut Dice) -> String {
    let variants = ["{name: a}", "{name: b, on_assign: 1s}", "{name: c, consumers: 1}"];
    format!(
        "duration: {}s\ntopics: [{{name: t, partitions: {}, rate: 10}}]\nconsumers: {}\n\
         events: [{{at: 25s, add: late}}]\ncompare: [{}]",
        dice.between(30, 90),
        dice.between(1, 5),
        dice.between(1, 3),
        variants[..dice.between(1, 3) as usize].join(", ")
    )
}

/// As a component that is a run behind might send it: it may name what no longer exists.
fn looking(dice: &mut Dice) -> Action {
    let (at_us, index) = (dice.between(0, 120_000) * MILLISECOND, dice.between(0, 5) as u32);
    let (lane, panel) = (LaneId { group: 0, index }, dice.between(0, 3) as usize);
    let target = dice.pick(&[
        Target::Lane(lane),
        Target::Pause { lane, at_us: 25 * SECOND + at_us / 20 },
        Target::Rebalance { group: 0, index },
        Target::Consumer(index),
    ]);
    let lanes = dice.pick(&Lanes::ALL);
    let movement = dice.pick(&[
        Move::Seek(at_us),
        Move::Zoom { factor: 3.0, anchor_us: Some(at_us) },
        Move::Pan(0.5),
        Move::Fit,
        Move::MarkStart,
        Move::MarkEnd,
        Move::NextEvent,
        Move::Lanes(lanes),
    ]);
    let aim = dice.pick(&[Aim::Chosen, Aim::NextRebalance, Aim::PreviousRebalance]);
    let select = Action::Select(panel, Some(target));
    let graph = Action::Graph(dice.pick(&Graph::ALL));
    let tab = Action::Tab(dice.pick(&Tab::ALL));
    let others = [select, graph, Action::Focus(panel), Action::FocusNext, Action::Aim(aim), tab];
    if dice.one_in(2) { movement.into() } else { dice.pick(&others) }
}

/// Some of these are refused, such as killing a consumer that is not there.
fn editing(dice: &mut Dice, state: &State) -> Vec<Action> {
    let name = format!("c{}", dice.between(1, 5));
    match dice.between(0, 5) {
        0 => vec![Action::Happen(Change::Kill(name.as_str().into()))],
        1 => vec![Action::Happen(Change::Add(vec![Consumer::named(name)]))],
        2 => {
            let last = shown(state).events.pop();
            last.map(|event| Action::ReplaceEvent(event.into(), None)).into_iter().collect()
        }
        3 => vec![Action::Open(Shared::new(Scenario::read(&scenario(dice)).unwrap()))],
        4 => {
            let (seed, consumers) =
                (Some(dice.between(1, 9)), Consumers::Count(dice.between(1, 5) as u32));
            vec![Action::Edit(Shared::new(Scenario { seed, consumers, ..shown(state) }))]
        }
        _ => vec![Writing::Type(scenario(dice).into()).into(), Writing::Apply.into()],
    }
}

fn check(state: &State) {
    let run = state.run.as_ref().unwrap();
    let (cursor, end_us) = (state.cursor, run.duration_us());
    let is_behind = state.request.is_some() || state.halt.is_some();
    assert_eq!(*run.scenario != **state.latest_scenario(), is_behind);
    assert_eq!(Scenario::read(&state.document().text).as_ref(), Ok(&**state.latest_scenario()));
    let variant = &run.timeline.variants()[cursor.focus];
    assert!(cursor.selection.is_none_or(|target| has_target(variant, target)));
    assert!(cursor.view.playhead_us <= end_us && cursor.view.viewport.span().to_us <= end_us);
    assert!(cursor.view.range.is_none_or(|it| it.from_us < it.to_us && it.to_us <= end_us));
    assert!(state.progress.is_none() || state.request.is_some());
}

#[test]
fn whatever_is_done_the_screen_shows_the_document_and_its_link_opens_the_same() {
    for seed in cases(30) {
        println!("seed {seed}");
        let dice = &mut Dice::new(seed);
        let mut state = showing(&scenario(dice));
        let mut under_way = Vec::new();
        for _ in 0..ACTIONS {
            let actions = match dice.between(0, 9) {
                0..=3 => vec![looking(dice)],
                4 | 5 => editing(dice, &state),
                6 => vec![dice.pick(&[Action::Undo, Action::Redo, Action::Cancel, Action::Resume])],
                7 => vec![Action::Progress(Default::default())],
                _ if under_way.is_empty() => continue,
                _ => {
                    let request = dice.pick(&under_way[under_way.len().saturating_sub(3)..]);
                    let (is_stale, before) =
                        (state.request.as_ref() != Some(&request), state.run.clone());
                    state.apply(answer(&request));
                    assert!(!is_stale || state.run == before, "a late result was shown");
                    Vec::new()
                }
            };
            actions.into_iter().for_each(|action| state.apply(action));
            under_way.extend(state.request.clone().filter(|it| !under_way.contains(it)));
            check(&state);
        }
        act(&mut state, Action::Resume);
        if state.cursor.view.is_playing {
            act(&mut state, Move::TogglePlay);
        }
        let reopened = opened(&state.link().unwrap());
        assert_eq!((shown(&reopened), reopened.cursor), (shown(&state), state.cursor));
    }
}

/// The text, the draft, and a link, which holds the scenario and the view.
fn snapshot(state: &State) -> (String, String, String) {
    (state.document().text.to_string(), source(state).to_owned(), state.link().unwrap())
}

/// A step that was left before its run came had no playhead yet.
fn assert_returned(state: &State, was: &(String, String, String)) {
    let (text, draft, link) = snapshot(state);
    let parts = link.split('&').filter(|part| was.2.contains("&t=") || !part.starts_with("t="));
    assert_eq!((text, draft, parts.collect::<Vec<_>>().join("&")), *was);
}

const MISTAKE: &str = "\nmisspelt: 1\n";

/// Adds a comment, and may make or mend a mistake. It never types over anything else.
fn typing(dice: &mut Dice, state: &State, comment: &str) -> Vec<Action> {
    let mistake = if dice.one_in(3) { MISTAKE } else { "" };
    let text = format!("{}\n{comment}\n{mistake}", source(state).replace(MISTAKE, "\n"));
    let mut actions = vec![Writing::Type(text.into()).into()];
    actions.extend((!dice.one_in(4)).then_some(Writing::Apply.into()));
    actions
}

#[test]
fn every_way_back_finds_exactly_what_was_there_and_nothing_typed_vanishes_unasked() {
    for seed in cases(30) {
        println!("seed {seed}");
        let dice = &mut Dice::new(seed);
        let mut state = showing(&scenario(dice));
        // By step: how it was left, and the browser's entry for it.
        let mut left = BTreeMap::new();
        let mut comments: Vec<String> = Vec::new();
        for turn in 0..ACTIONS {
            let (before, step) = (snapshot(&state), state.history.entry().step);
            left.insert(step, (before.clone(), way_back(&state)));
            let (mut keeps_source, mut is_return) = (false, false);
            let actions = match dice.between(0, 11) {
                0 | 1 => vec![looking(dice)],
                2..=4 => {
                    let mut edit = editing(dice, &state);
                    edit.retain(|action| !matches!(action, Action::Write(_)));
                    keeps_source = !matches!(edit.first(), Some(Action::Open(_)));
                    edit
                }
                5 | 6 => {
                    keeps_source = true;
                    comments.push(format!("# note {turn}."));
                    typing(dice, &state, &comments[comments.len() - 1])
                }
                7 => {
                    let file = Writing::Open(dice.pick(&[MISTAKE, TWO_JOINS]).into());
                    vec![dice.pick(&[file.into(), Writing::Discard.into(), Action::Cancel])]
                }
                8 => {
                    state = reloaded(&state);
                    assert_eq!(snapshot(&state).1, before.1);
                    assert_eq!(state.history.entry().step, step);
                    Vec::new()
                }
                _ => {
                    is_return = true;
                    let back = dice.pick(&left.values().map(|it| it.1.clone()).collect::<Vec<_>>());
                    vec![dice.pick(&[Action::Undo, Action::Undo, Action::Redo, back])]
                }
            };
            let is_undo = matches!(actions.first(), Some(Action::Undo));
            actions.into_iter().for_each(|action| state.apply(action));
            let now = state.history.entry().step;
            match left.get(&now) {
                Some((was, _)) if is_return && now != step => assert_returned(&state, was),
                None => {
                    let mut undone = state.clone();
                    undone.apply(Action::Undo);
                    assert_returned(&undone, &before);
                    undone.apply(Action::Redo);
                    assert_returned(&undone, &snapshot(&state));
                }
                _ => {}
            }
            if !dice.one_in(3) {
                wait(&mut state);
            }

            let is_gone = |it: &String| before.1.contains(it) && !source(&state).contains(it);
            assert!(!keeps_source || !comments.iter().any(is_gone), "{}", source(&state));
            comments.retain(|comment| !(is_undo && is_gone(comment)));
            let saved = state.to_saved();
            assert_eq!(comments.iter().find(|comment| !saved.contains(*comment)), None);
            check(&state);
        }
    }
}
