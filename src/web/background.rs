//! Hands a job to a Web Worker.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use groupscope::experiment::job::{self, Job, Reply};
use groupscope::experiment::time_left_us;
use groupscope::view::Progress;

use crate::hooks::now_ms;
use crate::notice::try_again;
use crate::on_demand::on_demand;
use crate::page::Page;

/// Why a worker gave no reply.
#[derive(Clone, Copy, PartialEq)]
pub enum Breakdown {
    Unfetched,
    Crashed,
}

impl Breakdown {
    fn of(event: &Event) -> Self {
        let is_unfetched = match event.dyn_ref::<MessageEvent>() {
            Some(message) => message.data() == false,
            // A script that ran and threw has a message to give.
            None => !event.has_type::<web_sys::ErrorEvent>(),
        };
        if is_unfetched { Self::Unfetched } else { Self::Crashed }
    }

    pub fn render(self, page: &Page) -> Html {
        let key = if self == Self::Unfetched { "work-unfetched" } else { "work-failed" };
        html! {
            <div class="row wrap"><p class="problem" role="alert">{ page.text(key) }</p>{ try_again(page) }</div>
        }
    }
}

/// Dropping it cancels the job, and no reply comes after that.
pub struct Background {
    _engaged: Rc<OnceCell<Option<Engaged>>>,
}

type OnReply = Callback<Result<Reply, Breakdown>>;

// The code that encodes jobs and decodes replies is large, and most visits never need it.
on_demand!(jobs: fn engager() -> fn(&Job, Callback<Progress>, OnReply) -> Option<Engaged> =
    |job, onprogress, onreply| Engaged::post(&Uint8Array::from(&job::encode(job)[..]), onprogress, onreply));

impl Background {
    /// `onreply` gets every other reply.
    pub fn start(job: Job, onprogress: Callback<Progress>, onreply: OnReply) -> Self {
        let engaged = Rc::new(OnceCell::new());
        let wanted = Rc::downgrade(&engaged);
        spawn_local(async move {
            match (engager().await, wanted.upgrade()) {
                (Ok(engage), Some(slot)) => _ = slot.set(engage(&job, onprogress, onreply)),
                (Err(_), Some(_)) => onreply.emit(Err(Breakdown::Unfetched)),
                (_, None) => {}
            }
        });
        Self { _engaged: engaged }
    }
}

/// A worker at work. Dropping it ends the worker.
pub struct Engaged {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Engaged {
    /// `message` is any that worker.js knows.
    pub fn post(
        message: &JsValue,
        onprogress: Callback<Progress>,
        onreply: OnReply,
    ) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options("worker.js", &options) else {
            onreply.emit(Err(Breakdown::Crashed));
            return None;
        };
        let started_ms = now_ms();
        let listen = |kind: &'static str| {
            let (onprogress, onreply, sender) =
                (onprogress.clone(), onreply.clone(), worker.clone());
            EventListener::new(&worker, kind, move |event| {
                let bytes = event
                    .dyn_ref::<MessageEvent>()
                    .and_then(|it| it.data().dyn_into::<Uint8Array>().ok());
                match bytes.and_then(|bytes| job::decode(&bytes.to_vec())) {
                    Some(Reply::Progress { percent }) => {
                        let elapsed_us = ((now_ms() - started_ms) * 1000.0) as u64;
                        onprogress
                            .emit(Progress { percent, left_us: time_left_us(elapsed_us, percent) });
                    }
                    Some(part) if part.is_part() => onreply.emit(Ok(part)),
                    last => {
                        // WebAssembly gives its memory back only with the worker.
                        sender.terminate();
                        onreply.emit(last.ok_or_else(|| Breakdown::of(event)));
                    }
                }
            })
        };
        let _listeners = [listen("message"), listen("error")];
        let _ = worker.post_message(message);
        Some(Self { worker, _listeners })
    }
}

impl Drop for Engaged {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
