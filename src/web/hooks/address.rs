//! Keeps the share link in the address bar, with an entry in the browser's history for each
//! scenario that is opened. Follows Back and Forward, outlasts a reload, and copies the link.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Storage;
use yew::prelude::*;

use groupscope::view::{Action, Entry, Failure, Notice, State};

use crate::clipboard::copy;
use crate::preferences::parameter;
use crate::store::Store;

/// Safari refuses more than 100 changes of address in 30 seconds.
const WRITE_EVERY_MS: f64 = 350.0;
const SAVE_AFTER_MS: u32 = 300;
const SAVED_AS: &str = "groupscope.2.history";

pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// What the address asks for, after whatever this tab showed before.
pub fn first_state() -> State {
    let saved = storage().and_then(|storage| storage.get_item(SAVED_AS).ok()?);
    State::returning(&address(), entry(), &saved.unwrap_or_default())
}

#[hook]
pub fn use_address(state: &UseReducerHandle<Store>, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    let latest = use_latest(state);
    let leaving = latest.clone();
    use_effect_with((), |()| {
        let follow = move |_: &Event| dispatch.emit(Action::Navigate(address(), entry()));
        let listeners = [
            EventListener::new(&window(), "popstate", follow),
            EventListener::new(&window(), "pagehide", move |_| save(&leaving.borrow())),
        ];
        move || drop(listeners)
    });
    // A tab that crashes, or that the browser discards, gets no `pagehide`.
    let (step, document) = (state.history.entry(), state.document());
    use_effect_with((step, document.source().clone()), |_| {
        let timer = Timeout::new(SAVE_AFTER_MS, move || save(&latest.borrow()));
        move || drop(timer)
    });

    // A bad link stays where it is, so that it can be mended.
    let is_open = state.bad_link.is_none() && step != Entry::default();
    let shown = is_open.then(|| (step, document.scenario.clone(), state.run.clone()));
    let last_write = use_mut_ref(|| (None, 0.0));
    let state = state.clone();
    use_effect_with(
        (shown, state.cursor, state.tab, state.take, state.sweep.clone()),
        move |(shown, ..)| {
            let (last_shown, last_ms) = last_write.borrow().clone();
            let wait_ms =
                if *shown == last_shown { last_ms + WRITE_EVERY_MS - now_ms() } else { 0.0 };
            let written = shown.clone();
            let write = move || {
                *last_write.borrow_mut() = (written, now_ms());
                write_link(&state);
            };
            let mut timer = None;
            match shown {
                Some(_) if wait_ms > 0.0 => timer = Some(Timeout::new(wait_ms as u32, write)),
                Some(_) => write(),
                None => {}
            }
            move || drop(timer)
        },
    );
}

/// A click handler that copies the link to what is on screen.
#[hook]
pub fn use_share(
    state: &UseReducerHandle<Store>,
    dispatch: &Callback<Action>,
) -> Callback<MouseEvent> {
    let latest = use_latest(state);
    use_callback(dispatch.clone(), move |_, dispatch| {
        write_link(&latest.borrow());
        // The browser may have refused that, so the link is not read back from the address bar.
        let page = address().split('#').next().unwrap_or_default().to_owned();
        let (link, dispatch) = (latest.borrow().link(), dispatch.clone());
        spawn_local(async move {
            let notice = match link {
                Ok(fragment) if copy(&format!("{page}#{fragment}")).await => match is_local() {
                    true => Notice::LocalLink(fragment),
                    false => Notice::Plain("page-link-copied"),
                },
                Ok(_) => Notice::Plain("page-link-not-copied"),
                Err(problem) => Notice::Failed(Failure::Invalid(problem)),
            };
            dispatch.emit(Action::Notice(Some(notice)));
        });
    })
}

/// On loopback, or opened from disk.
fn is_local() -> bool {
    let host = gloo::utils::window().location().hostname().unwrap_or_default();
    let is_loopback = host.parse::<std::net::Ipv4Addr>().is_ok_and(|it| it.is_loopback());
    is_loopback
        || ["", "localhost", "[::1]"].contains(&host.as_str())
        || host.ends_with(".localhost")
}

#[hook]
fn use_latest(state: &UseReducerHandle<Store>) -> Rc<RefCell<UseReducerHandle<Store>>> {
    let latest = use_mut_ref(|| state.clone());
    *latest.borrow_mut() = state.clone();
    latest
}

fn write_link(state: &State) {
    let Entry { visit, step } = state.history.entry();
    let remembered = JsValue::from(format!("{visit}.{step}"));
    let fragment = state.link().ok().map(|fragment| format!("#{fragment}"));
    let _ = if !is_embedded() && entry().is_some_and(|entry| entry.visit != visit) {
        history().push_state_with_url(&remembered, "", fragment.as_deref())
    } else {
        history().replace_state_with_url(&remembered, "", fragment.as_deref())
    };
}

fn entry() -> Option<Entry> {
    let remembered = history().state().ok()?.as_string()?;
    let (visit, step) = remembered.split_once('.')?;
    Some(Entry { visit: visit.parse().ok()?, step: step.parse().ok()? })
}

fn save(state: &State) {
    if let Some(storage) = storage()
        && storage.set_item(SAVED_AS, &state.to_saved()).is_err()
    {
        // An older history would come back in this one's place.
        let _ = storage.remove_item(SAVED_AS);
    }
}

/// This tab's own, unless the browser blocks it.
fn storage() -> Option<Storage> {
    window().session_storage().ok()?.filter(|_| !is_embedded())
}

/// An embed shares the tab's history and storage with its host, and so leaves both alone.
fn is_embedded() -> bool {
    parameter("embed").is_some()
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
