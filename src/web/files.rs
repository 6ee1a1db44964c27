//! Opening, dropping and saving files. Nothing leaves the browser.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, ObjectUrl, callbacks};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{File, FileList, HtmlAnchorElement};
use yew::prelude::*;

use groupscope::scenario::limits::Limit;
use groupscope::scenario::{Problem, Scenario};
use groupscope::view::{Action, Document, Failure, Notice, Shared, Writing};

use crate::logs::LogFiles;

/// Long enough for any browser to have begun the download.
const KEEP_DOWNLOAD_MS: u32 = 60_000;

thread_local! {
    /// Dropping a reader cancels it, so a file that is slow to read never replaces a later one.
    static READER: std::cell::Cell<Option<callbacks::FileReader>> = const { std::cell::Cell::new(None) };
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
        .collect()
}

/// Opens the first of `files` as the scenario.
pub fn open(files: Option<FileList>, dispatch: &Callback<Action>) {
    open_either(listed(files), dispatch, None);
}

/// Given `onlogs`, only a file that is named as YAML or reads as a scenario is taken for one.
fn open_either(files: Vec<File>, dispatch: &Callback<Action>, onlogs: Option<Callback<LogFiles>>) {
    let Some(first) = files.first() else { return };
    let (name, file) = (first.name().to_lowercase(), Blob::from(first.clone()));
    let onlogs = onlogs.filter(|_| !name.ends_with(".yaml") && !name.ends_with(".yml"));
    let (size, files) = (Limit::TextBytes.check(file.size()), Shared::new(files));
    if let Some(onlogs) = onlogs.as_ref().filter(|_| size.is_err() || files.len() > 1) {
        return onlogs.emit(files);
    }
    if let Err(fault) = size {
        let failure = Failure::Invalid(Problem::from(fault));
        return dispatch.emit(Action::Notice(Some(Notice::Failed(failure))));
    }
    let dispatch = dispatch.clone();
    READER.set(Some(callbacks::read_as_text(&file, move |text| {
        let is_scenario = || text.as_ref().is_ok_and(|text| Scenario::read(text).is_ok());
        if let Some(onlogs) = onlogs.filter(|_| !is_scenario()) {
            return onlogs.emit(files);
        }
        dispatch.emit(match text {
            // As a text area would have it, so that places in the text stay right.
            Ok(text) => Writing::Open(text.replace("\r\n", "\n").into()).into(),
            Err(_) => Action::Notice(Some(Notice::Plain("editor-unreadable"))),
        });
    })));
}

pub fn save(name: &str, bytes: &[u8], media_type: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    download(name, &address);
    Timeout::new(KEEP_DOWNLOAD_MS, move || drop(address)).forget();
}

/// A click handler that saves the text as the editor shows it.
pub fn saving(document: &Document) -> Callback<MouseEvent> {
    let (name, text) = (stem(&document.scenario) + ".yaml", document.source().clone());
    Callback::from(move |_| save(&name, text.as_bytes(), "application/yaml"))
}

/// Saves what lies at a `blob:` or `data:` address.
pub fn download(name: &str, address: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(address);
        anchor.set_download(name);
        anchor.click();
    }
}

/// A file name without its extension, from the scenario's title.
pub fn stem(scenario: &Scenario) -> String {
    let title = scenario.title.as_deref().unwrap_or_default().to_ascii_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = words.take(8).collect::<Vec<_>>().join("-");
    if stem.is_empty() { "scenario".to_owned() } else { stem }
}

/// Opens a file that is dropped anywhere on the page, unless something there has taken it.
#[hook]
pub fn use_file_drop(dispatch: &Callback<Action>, onlogs: Option<Callback<LogFiles>>) {
    let dispatch = dispatch.clone();
    use_effect_with((), move |()| {
        let listen = |kind: &'static str| {
            let (dispatch, onlogs) = (dispatch.clone(), onlogs.clone());
            let handle = move |event: &Event| {
                let load = event.dyn_ref().and_then(DragEvent::data_transfer);
                let load = load.filter(|load| load.types().includes(&"Files".into(), 0));
                let Some(load) = load.filter(|_| !event.default_prevented()) else { return };
                event.prevent_default();
                if kind == "drop" {
                    open_either(listed(load.files()), &dispatch, onlogs.clone());
                }
            };
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document(), kind, options, handle)
        };
        let listeners = ["dragover", "drop"].map(listen);
        move || drop(listeners)
    });
}
