//! Simulates what the state asks for, and reports back.

use yew::prelude::*;

use crate::shared::Shared;
use crate::state::{Action, Request, Run};

#[hook]
pub fn use_simulation(request: Option<Shared<Request>>, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with(request, move |request| {
        if let Some(request) = request {
            dispatch.emit(Action::Finished(request.clone(), Run::of(request).map(Shared::new)));
        }
    });
}
