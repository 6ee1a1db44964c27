//! Fetches recordings of real Kafka: their index once a timeline is up, and a take when the
//! scenario on screen is one that was recorded.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use groupscope::analysis::Variant;
use groupscope::replay::{IndexEntry, Recording};
use groupscope::view::{Action, Notice, Recorded, Shared, State};

use crate::fetch::fetch_text;
use crate::on_demand::on_demand;

pub type Recordings = Option<Shared<Vec<IndexEntry>>>;

/// The index, once it has arrived. A host that lacks it has a page without recordings.
#[hook]
pub fn use_recordings(state: &State, dispatch: &Callback<Action>) -> Recordings {
    let index = use_state(Recordings::default);
    let setter = index.setter();
    let is_missing = index.is_none();
    use_effect_with((state.run.is_some(), state.attempt), move |&(is_drawn, _)| {
        if is_drawn && is_missing {
            spawn_local(async move {
                let text = fetch_text("recordings/index.json").await;
                setter.set(text.and_then(|text| serde_json::from_str(&text).ok()).map(Shared::new));
            });
        }
    });

    let scenario = state.run.as_ref().map(|run| run.scenario.clone());
    let dispatch = dispatch.clone();
    let wanted = (scenario, state.take, (*index).clone(), state.attempt);
    use_effect_with(wanted, |(scenario, take, index, _)| {
        let (Some(scenario), take, Some(index)) = (scenario.clone(), *take, index) else { return };
        let is_recorded = |entry: &&IndexEntry| {
            Some(&entry.title) == scenario.title.as_ref() && entry.records(&scenario)
        };
        let Some(entry) = index.iter().find(is_recorded).cloned() else { return };
        dispatch.emit(Action::Notice(Some(Notice::LoadingRecording)));
        spawn_local(async move {
            dispatch.emit(match load(&entry, take).await {
                Some(recorded) => Action::Recorded(scenario, Shared::new(recorded)),
                None => Action::Notice(Some(Notice::Unfetched("page-recording-failed"))),
            });
        });
    });
    (*index).clone()
}

/// For each variant, the wished-for take or the last that it has.
async fn load(entry: &IndexEntry, wished: usize) -> Option<Vec<Recorded>> {
    let mut loaded: Vec<Recorded> = Vec::new();
    for name in entry.takes.iter().map(|take| &take.variant) {
        if loaded.iter().all(|recorded| recorded.variant.trace.name != *name) {
            let takes: Vec<_> = entry.takes.iter().filter(|take| take.variant == *name).collect();
            let take = wished.min(takes.len() - 1);
            let text = fetch_text(&format!("recordings/{}", takes[take].file)).await?;
            let (variant, kafka) = replayer().await.ok()?(&text)?;
            loaded.push(Recorded { variant, kafka, take, takes: takes.len() });
        }
    }
    Some(loaded)
}

on_demand!(tools: fn replayer() -> fn(&str) -> Option<(Variant, String)> = |text| {
    let recording = Recording::read(text).ok()?;
    Some((recording.replay().ok()?, recording.kafka))
});
