//! The Web Worker's own module, which the page fetches only when it has long work to hand over.

mod log_files;

use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use groupscope::experiment::job::{self, Job, Reply, Task};
use groupscope::experiment::{Order, Played, Pool};

const ONE_BUILD: &str = "the page and its workers are of one build";

/// Calls `reply` with the bytes of each [`Reply`]. Given `play`, an experiment leaves its runs to
/// that, and goes on after this has returned.
#[wasm_bindgen]
pub fn perform(job: &[u8], reply: Function, play: Option<Function>) {
    let job: Job = job::decode(job).expect(ONE_BUILD);
    let reply = move |message: Reply| _ = call(&reply, &job::encode(&message));
    match (&job.task, play) {
        (Task::Advise { .. } | Task::Sample { .. } | Task::Sweep { .. }, Some(play)) => {
            spawn_local(async move { job.conduct(&Players(play), &reply).await });
        }
        _ => job.perform(&reply),
    }
}

/// A function that hands a job to another worker, and promises its reply.
struct Players(Function);

impl Pool for Players {
    async fn play(&self, orders: &[Order], ondone: &dyn Fn()) -> Vec<Played> {
        let hand_over = |order: &Order| Promise::from(call(&self.0, &job::encode(&order.job())));
        let promises: Vec<_> = orders.iter().map(hand_over).collect();
        let mut results = Vec::new();
        for promise in promises {
            let bytes = Uint8Array::from(JsFuture::from(promise).await.unwrap_throw()).to_vec();
            let Some(Reply::Played(played)) = job::decode(&bytes) else { panic!("{ONE_BUILD}") };
            results.push(played);
            ondone();
        }
        results
    }
}

fn call(function: &Function, bytes: &[u8]) -> JsValue {
    function.call1(&JsValue::NULL, &Uint8Array::from(bytes)).unwrap_throw()
}

fn main() {}
