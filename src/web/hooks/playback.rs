//! Moves the playhead once a frame while the run plays, and reports the wish for less motion.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::window;
use yew::prelude::*;

use groupscope::view::{Action, Move};

/// A hidden tab gets no frames; on its return, playback goes on rather than jumping.
const LONGEST_FRAME_MS: f64 = 250.0;

type PendingFrame = Rc<Cell<Option<AnimationFrame>>>;

#[hook]
pub fn use_playback(is_playing: bool, dispatch: &Callback<Action>) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        let listener = query.map(|query| {
            let (asked, dispatch) = (query.clone(), dispatch.clone());
            let report = move || dispatch.emit(Action::ReduceMotion(asked.matches()));
            report();
            EventListener::new(&query, "change", move |_| report())
        });
        move || drop(listener)
    });
    let dispatch = dispatch.clone();
    use_effect_with(is_playing, |&is_playing| {
        let pending = PendingFrame::default();
        if is_playing {
            await_frame(&pending, None, dispatch);
        }
        move || drop(pending.take())
    });
}

fn await_frame(pending: &PendingFrame, last_ms: Option<f64>, dispatch: Callback<Action>) {
    let next = Rc::clone(pending);
    pending.set(Some(request_animation_frame(move |now_ms| {
        await_frame(&next, Some(now_ms), dispatch.clone());
        let elapsed_ms = (now_ms - last_ms.unwrap_or(now_ms)).min(LONGEST_FRAME_MS);
        dispatch.emit(Move::Advance { real_us: (elapsed_ms * 1000.0) as u64 }.into());
    })));
}
