//! The pieces, the importer's questions, and its account of what it read.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::file::{File, callbacks};
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use groupscope::import::{Import, Question, Refusal};
use groupscope::scenario::limits::Limit;
use groupscope::text;
use groupscope::view::{Action, Shared, Tab};

use super::state::{Change, Pasted};
use crate::controls::{Dialog, Select};
use crate::page::{Page, use_page};

const USUAL_SLOTS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct PasteDialogProps {
    pub is_open: bool,
    pub onclose: Callback<()>,
}

#[component]
pub fn PasteDialog(PasteDialogProps { is_open, onclose }: &PasteDialogProps) -> Html {
    let page = use_page();
    let pasted = use_reducer(Pasted::default);
    let change =
        use_callback(pasted.dispatcher(), |change, dispatcher| dispatcher.dispatch(change));
    let readers = use_mut_ref(Vec::new);
    let onfiles = Callback::from({
        let change = change.clone();
        move |files| read_files(files, &readers, &change)
    });
    html! {
        if *is_open {
            { dialog(&page, &pasted, &change, &onfiles, onclose) }
        }
    }
}

/// Dropping a reader would cancel it, so `readers` keeps them until the next files come.
fn read_files(
    files: Option<FileList>,
    readers: &Rc<RefCell<Vec<callbacks::FileReader>>>,
    change: &Callback<Change>,
) {
    let files =
        files.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let files: Vec<File> = files.map(File::from).collect();
    if let Err(fault) = Limit::PastedBytes.check(files.iter().map(|file| file.size()).sum()) {
        return change.emit(Change::Refuse(Refusal::Invalid(fault.into())));
    }
    let read = |file: &File| {
        let (change, name) = (change.clone(), file.name());
        callbacks::read_as_text(file, move |text| {
            change.emit(match text {
                Ok(text) => Change::File { name, text },
                Err(_) => Change::Refuse(Refusal::NothingFound),
            });
        })
    };
    readers.replace(files.iter().map(read).collect());
}

fn dialog(
    page: &Page,
    pasted: &Pasted,
    change: &Callback<Change>,
    onfiles: &Callback<Option<FileList>>,
    onclose: &Callback<()>,
) -> Html {
    let import = pasted.outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
    let unread = pasted.outcome.as_ref().and_then(|outcome| outcome.as_ref().err());
    let refusal = pasted.refused_files.as_ref().or(unread);
    let onsubmit = Callback::from({
        let scenario = import.map(|import| Shared::new(import.scenario.clone()));
        let (dispatch, onclose) = (page.dispatch.clone(), onclose.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(scenario) = &scenario {
                onclose.emit(());
                dispatch.emit(Action::Open(scenario.clone()));
                dispatch.emit(Action::Tab(Tab::Advice));
            }
        }
    });
    let ondrop = Callback::from({
        let onfiles = onfiles.clone();
        move |event: DragEvent| {
            // Dropped text is the text area's own business.
            let files = event.data_transfer().and_then(|load| load.files());
            if files.as_ref().is_some_and(|files| files.length() > 0) {
                event.prevent_default();
                onfiles.emit(files);
            }
        }
    });
    let onchoose =
        onfiles.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
    // A list that grows has its elements moved, which takes the focus from the one being typed in.
    let slots = pasted.pieces.iter().map(String::as_str).chain(std::iter::repeat(""));
    let slots = slots.take(USUAL_SLOTS.max(pasted.pieces.len() + 1)).enumerate();
    let is_blamed = |question: &Question| matches!(refusal, Some(Refusal::BadAnswer(ask, _)) if *ask == question.ask);
    let questions =
        pasted.questions.iter().map(|it| question(page, pasted, it, is_blamed(it), change));
    html! {
        <Dialog
            title={page.text("import-open")}
            close_name={page.text("page-close")}
            onclose={onclose.reform(|_| ())}
            {ondrop}
        >
            <form class="paste" {onsubmit}>
                <div class="dialog-body">
                    <div class="fields">
                        <p id="paste-help" class="help">{ page.text("import-paste-help") }</p>
                        { for slots.map(|(index, text)| piece(page, index, text, index > pasted.pieces.len(), change)) }
                        <label class="files">
                            { page.text("import-add-files") }
                            <input type="file" multiple=true onchange={onchoose} />
                        </label>
                    </div>
                    <div>
                        if !pasted.questions.is_empty() {
                            <h3>{ page.text("import-heading-questions") }</h3>
                            { for questions }
                        }
                        if let Some(import) = import {
                            { account(page, import) }
                        }
                    </div>
                </div>
                <div class="dialog-foot">
                    if let Some(refusal) = refusal {
                        <p class="problem" role="alert">{ text::refusal(&page.words, refusal) }</p>
                    }
                    <div class="row">
                        <p class="help grow">{ page.text("import-private") }</p>
                        <button class="primary" disabled={import.is_none()}>{ page.text("import-run") }</button>
                    </div>
                </div>
            </form>
        </Dialog>
    }
}

/// The last one shown is always empty, and invites another paste.
fn piece(page: &Page, index: usize, text: &str, hidden: bool, change: &Callback<Change>) -> Html {
    let oninput = change.reform(move |event: InputEvent| {
        Change::Piece(index, event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let is_spare = index > 0 && text.is_empty();
    html! {
        <textarea
            {hidden}
            class="mono"
            rows={if is_spare { "2" } else { "12" }}
            wrap="off"
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            aria-label={format!("{} {}", page.text("import-paste"), index + 1)}
            aria-describedby="paste-help"
            placeholder={page.text(if is_spare { "import-paste-more" } else { "import-paste" })}
            value={text.to_owned()}
            {oninput}
        />
    }
}

fn question(
    page: &Page,
    pasted: &Pasted,
    question: &Question,
    is_blamed: bool,
    change: &Callback<Change>,
) -> Html {
    let (ask, id) = (question.ask, format!("paste-{}", question.ask.word()));
    let (label, help) = text::ask(&page.words, ask);
    let input = if question.choices.is_empty() {
        let oninput = change.reform(move |event: InputEvent| {
            Change::Answer(ask, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <input
                id={id.clone()}
                value={pasted.answers.typed(ask).to_owned()}
                placeholder={question.assumed.clone()}
                autocomplete="off"
                aria-describedby={format!("{id}-help")}
                aria-invalid={is_blamed.then_some("true")}
                {oninput}
            />
        }
    } else {
        let current = pasted.answers.get(ask).unwrap_or(&question.assumed);
        let mut choices = question.choices.clone();
        let mut options = choices.clone();
        let chosen = choices.iter().position(|choice| choice == current).unwrap_or_else(|| {
            choices.insert(0, String::new());
            options.insert(0, page.text("import-choose"));
            0
        });
        let onchoose =
            change.reform(move |index: usize| Change::Answer(ask, choices[index].clone()));
        html! { <Select id={id.clone()} {options} {chosen} {onchoose} /> }
    };
    html! {
        <div class="field" key={ask.word()}>
            <label for={id.clone()}>{ label }</label>
            { input }
            <p id={format!("{id}-help")} class="help">{ help }</p>
        </div>
    }
}

fn account(page: &Page, import: &Import) -> Html {
    let told = text::import_text(&page.words, import);
    let lists = [
        ("import-heading-read", told.read),
        ("import-heading-assumed", told.assumed),
        ("import-heading-ignored", told.ignored),
    ];
    let list = |(key, lines): (&str, Vec<String>)| {
        html! {
            <section aria-label={page.text(key)}>
                <h3>{ page.text(key) }</h3>
                <ul>{ for lines.into_iter().map(|line| html! { <li>{ line }</li> }) }</ul>
            </section>
        }
    };
    lists.into_iter().filter(|(_, lines)| !lines.is_empty()).map(list).collect()
}
