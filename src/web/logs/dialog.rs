//! Takes logs, has a worker read them, and asks whatever the reader could not settle.

use js_sys::{Array, Uint8Array};
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use groupscope::experiment::job::{self, Reply};
use groupscope::logs::{Clocks, Incident, Options, Refusal};
use groupscope::text::logs;
use groupscope::view::{Action, Notice, Progress, Shared};

use crate::background::{Breakdown, Engaged};
use crate::controls::{Dialog, button};
use crate::fetch::fetch_text;
use crate::files::listed;
use crate::notice::progress;
use crate::page::{Page, use_page};

pub type LogFiles = Shared<Vec<File>>;

#[derive(Properties, PartialEq)]
pub struct LogsDialogProps {
    /// They are read at once.
    pub files: Option<LogFiles>,
    pub onfiles: Callback<Option<LogFiles>>,
    pub last: Option<Shared<Incident>>,
}

#[derive(Clone)]
enum Reading {
    UnderWay(Progress),
    Refused(Refusal),
    Broken(Breakdown),
}

#[component]
pub fn LogsDialog(LogsDialogProps { files, onfiles, last }: &LogsDialogProps) -> Html {
    let page = use_page();
    // Answers hold only for the files that raised the questions.
    let answers = use_state(|| (None, Options::default()));
    let options = if answers.0 == *files { answers.1.clone() } else { Options::default() };
    let reading = use_reading(&page, files.clone(), options.clone());
    let (text, chooser, zone) = (use_node_ref(), use_node_ref(), use_node_ref());
    use_effect_with(onfiles.clone(), |onfiles| {
        let onfiles = onfiles.clone();
        move || onfiles.emit(None)
    });

    let ontext = onfiles.reform(|(name, text): (&str, String)| {
        let file = gloo::file::File::new(name, text.as_str());
        Some(Shared::new(vec![AsRef::<File>::as_ref(&file).clone()]))
    });
    let onread = ontext.reform({
        let text = text.clone();
        move |_| {
            ("pasted", text.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default())
        }
    });
    let dispatch = page.dispatch.clone();
    let onsample = move |_| {
        let (ontext, dispatch) = (ontext.clone(), dispatch.clone());
        wasm_bindgen_futures::spawn_local(async move {
            match fetch_text("logs/sample.log").await {
                Some(text) => ontext.emit(("sample.log", text)),
                None => dispatch.emit(Action::Notice(Some(Notice::Plain("work-unfetched")))),
            }
        });
    };
    let onchange = onfiles.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = listed(input.files());
        // Otherwise choosing the same files again would be no change.
        input.set_value("");
        Some(Shared::new(files))
    });
    let onchoose = {
        let chooser = chooser.clone();
        move |_| chooser.cast::<HtmlInputElement>().iter().for_each(|it| it.click())
    };
    let onanswer = {
        let (files, setter) = (files.clone(), answers.setter());
        Callback::from(move |options| setter.set((files.clone(), options)))
    };
    html! {
        <Dialog
            title={page.text("logs-title")}
            close_name={page.text("page-close")}
            onclose={page.dispatch.reform(|_| Action::Show(None))}
        >
            <div class="dialog-body logs-dialog">
                <p class="soft">{ page.text("logs-pitch") }</p>
                <textarea ref={text} class="mono" rows="7" wrap="off" spellcheck="false" autocomplete="off"
                    aria-label={page.text("logs-paste")} placeholder={page.text("logs-paste")} />
                <input ref={chooser} type="file" multiple=true hidden=true {onchange} />
                <div class="row wrap">
                    { button(page.text("logs-read"), onread).class("primary").render() }
                    { button(page.text("logs-choose"), onchoose.into()).render() }
                    <span class="grow" />
                    if last.is_some() {
                        { button(page.text("logs-again"), page.on(Action::ShowLogs(last.clone()))).render() }
                    }
                    { button(page.text("logs-sample"), onsample.into()).render() }
                </div>
                { match reading.filter(|_| files.is_some()) {
                    Some(Reading::UnderWay(so_far)) => progress(&page.words, "logs-reading", so_far, onfiles.reform(|_| None)),
                    Some(Reading::Refused(refusal)) => question(&page, &refusal, &options, &zone, &onanswer),
                    Some(Reading::Broken(breakdown)) => breakdown.render(&page),
                    None => Html::default(),
                } }
            </div>
        </Dialog>
    }
}

#[hook]
fn use_reading(page: &Page, files: Option<LogFiles>, options: Options) -> Option<Reading> {
    let reading = use_state(|| None);
    let (setter, dispatch) = (reading.setter(), page.dispatch.clone());
    use_effect_with((files, options, page.attempt), move |(files, options, _)| {
        let onreading = Callback::from(move |reading| setter.set(Some(reading)));
        let background = files.as_ref().and_then(|files| {
            let message = Array::of2(
                &Uint8Array::from(&job::encode(options)[..]),
                &files.iter().collect::<Array>(),
            );
            let onprogress = onreading.reform(Reading::UnderWay);
            onprogress.emit(Progress::default());
            let onreply = move |reply| match reply {
                Ok(Reply::Logs(outcome)) => match *outcome {
                    Ok(incident) => dispatch.emit(Action::ShowLogs(Some(Shared::new(incident)))),
                    Err(refusal) => onreading.emit(Reading::Refused(refusal)),
                },
                other => onreading.emit(Reading::Broken(other.err().unwrap_or(Breakdown::Crashed))),
            };
            Engaged::post(&message, onprogress, onreply.into())
        });
        move || drop(background)
    });
    (*reading).clone()
}

/// The refusal, with the answers that would lift it.
fn question(
    page: &Page,
    refusal: &Refusal,
    options: &Options,
    zone: &NodeRef,
    onanswer: &Callback<Options>,
) -> Html {
    let choice = |text: String, answer: Options| {
        button(text, onanswer.reform(move |_| answer.clone())).render()
    };
    let clocks =
        |key, clocks| choice(page.text(key), Options { clocks: Some(clocks), ..options.clone() });
    let choices = match refusal {
        Refusal::WhichGroup(names) => names
            .iter()
            .map(|it| choice(it.clone(), Options { group: Some(it.clone()), ..options.clone() }))
            .collect(),
        Refusal::ClocksDisagree { lacks_zone, .. } => {
            let (field, options, onanswer, complaint) =
                (zone.clone(), options.clone(), onanswer.clone(), page.text("logs-bad-zone"));
            let onzone = move |_| {
                let Some(field) = field.cast::<HtmlInputElement>() else { return };
                let zone = field.value().trim().parse().ok();
                field.set_custom_validity(if zone.is_some() { "" } else { &complaint });
                if field.report_validity() {
                    onanswer.emit(Options { zone, ..options.clone() });
                }
            };
            html! {
                <>
                    if *lacks_zone {
                        <input ref={zone} type="text" aria-label={page.text("logs-zone")} placeholder={page.text("logs-zone")} />
                        { button(page.text("logs-use-zone"), onzone.into()).render() }
                    }
                    { clocks("logs-align", Clocks::Align) }
                    { clocks("logs-keep", Clocks::Keep) }
                </>
            }
        }
        _ => Html::default(),
    };
    html! {
        <>
            <p class="problem" role="alert">{ logs::refusal(&page.words, refusal) }</p>
            <div class="row wrap">{ choices }</div>
        </>
    }
}
