//! Tells the reader what worked and what did not.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use groupscope::lesson;
use groupscope::text::{self, Catalogue};
use groupscope::view::{Action, Failure, Followed, Halt, Notice, Progress, Refusal};

use crate::controls::{Icon, button, icon_button};
use crate::files;
use crate::forms::event_line;
use crate::page::{Page, use_page};
use crate::parts::Part;

const SHOWN_FOR_MS: u32 = 5_000;

#[derive(Properties, PartialEq)]
pub struct ToastProps {
    pub notice: Option<Notice>,
    pub halt: Option<Halt>,
    pub can_undo: bool,
}

/// Good news fades; a failure stays until it is dismissed or the next edit.
#[component]
pub fn Toast(props: &ToastProps) -> Html {
    let page = use_page();
    let has_failed =
        matches!(props.notice, Some(Notice::Failed(_) | Notice::Refused(_) | Notice::Unfetched(_)));
    let dispatch = page.dispatch.clone();
    use_effect_with(props.notice.clone(), move |notice| {
        let fade = move || dispatch.emit(Action::Notice(None));
        let timer = (!has_failed
            && notice
                .as_ref()
                .is_some_and(|it| !matches!(it, Notice::LoadingRecording | Notice::LocalLink(_))))
        .then(|| Timeout::new(SHOWN_FOR_MS, fade));
        move || drop(timer)
    });
    let message = props.notice.as_ref().map(|notice| match notice {
        Notice::Plain(key) | Notice::Unfetched(key) => page.text(key),
        Notice::LocalLink(_) => page.text("page-link-is-local"),
        Notice::LoadingRecording => page.text("page-recording-loading"),
        Notice::Extended(end) => page.text_with("page-extended", "time", &text::clock(end.0, 0)),
        Notice::Followed(Followed { changed, removed }) => {
            let parts = [("page-followed", *changed), ("page-went-along", *removed)].into_iter();
            let say = |(key, count): (_, usize)| page.words.format(key, &[("count", count.into())]);
            parts.filter(|part| part.1 > 0).map(say).collect::<Vec<_>>().join(" ")
        }
        Notice::Refused(it) => page.text_with("page-refused", "reason", &refusal(&page, it)),
        Notice::Failed(failure) => {
            page.text_with("page-refused", "reason", &reason(&page.words, failure))
        }
    });
    html! {
        <div class="notice" role="status">
            if let Some(message) = message {
                <div class={classes!("row", has_failed.then_some("problem"))}>
                    <p class="grow">{ message }</p>
                    if let Some(Notice::Failed(failure)) = &props.notice {
                        { download(&page.words, failure) }
                    }
                    if let Some(Notice::LocalLink(fragment)) = &props.notice {
                        { Part::SingleFile(fragment.to_string()).inline() }
                    }
                    if let Some(Notice::Unfetched(_)) = &props.notice {
                        { try_again(&page) }
                    }
                    { icon_button(Icon::Close, page.text("page-close"), page.on(Action::Notice(None)))
                        .class("small quiet").render() }
                </div>
            }
            if let Some(halt) = &props.halt {
                { halted(&page, halt, props.can_undo) }
            }
        </div>
    }
}

pub fn try_again(page: &Page) -> Html {
    button(page.text("page-try-again"), page.on(Action::Retry)).class("small").render()
}

/// It stays for as long as the timelines are of an earlier scenario.
fn halted(page: &Page, Halt { failure, .. }: &Halt, can_undo: bool) -> Html {
    let why = failure.as_ref().map(|failure| format!(" {}", reason(&page.words, failure)));
    // The same scenario would be too much work again.
    let can_run = !matches!(failure, Some(Failure::Unplayable(_)));
    html! {
        <div class={classes!("row", "wrap", failure.as_ref().map(|_| "problem"))}>
            <p class="grow">{ page.text("page-not-run") }{ why }</p>
            { failure.as_ref().and_then(|failure| download(&page.words, failure)) }
            { can_run.then(|| button(page.text("page-run"), page.on(Action::Resume)).class("primary").render()) }
            { can_undo.then(|| button(page.text("page-take-back"), page.on(Action::Undo)).render()) }
        </div>
    }
}

/// Why an edit cannot be made, without the paths of a file that its author may never have seen.
pub fn refusal(page: &Page, Refusal { problem, bystander }: &Refusal) -> String {
    let reason = text::unplaced(&page.words, problem);
    let Some(event) = bystander else { return reason };
    let (what, time) = (event_line(page, event), text::clock(event.at.0, 0));
    let arguments = [("event", what.into()), ("time", time.into()), ("reason", reason.into())];
    page.words.format("page-in-event", &arguments)
}

/// Work in the background, described by the message `key`.
pub fn progress(
    words: &Catalogue,
    key: &str,
    Progress { percent, left_us }: Progress,
    oncancel: Callback<MouseEvent>,
) -> Html {
    let estimate = left_us.filter(|_| percent < 100).map_or(format!("{percent}%"), |left_us| {
        let left = text::duration(words, left_us);
        words.format(
            "work-estimate",
            &[("percent", u32::from(percent).into()), ("left", left.into())],
        )
    });
    html! {
        <div class="working">
            <p role="status">{ words.text(key) }</p>
            <progress aria-label={words.text("work-progress")} max="100" value={percent.to_string()} />
            <p class="soft estimate">{ estimate }</p>
            { button(words.text("work-cancel"), oncancel).render() }
        </div>
    }
}

/// A scenario that the engine failed on is worth keeping, to report or to run elsewhere.
pub fn download(words: &Catalogue, failure: &Failure) -> Option<Html> {
    let Failure::EngineFailed(scenario) = failure.clone() else { return None };
    let save = move |_| {
        let name = format!("{}.yaml", files::stem(&scenario));
        files::save(&name, scenario.to_yaml().as_bytes(), "application/yaml");
    };
    Some(button(words.text("rescue-save"), save.into()).render())
}

pub fn reason(words: &Catalogue, failure: &Failure) -> String {
    match failure {
        Failure::Invalid(problem) => text::problem(words, problem),
        Failure::Unplayable(why) => text::unplayable(words, *why),
        Failure::UnknownLesson => {
            words.format("page-unknown-lesson", &[("names", lesson::NAMES.join(", ").into())])
        }
        Failure::EngineUnfetched => words.text("work-unfetched"),
        Failure::EngineFailed(_) => words.text("work-failed"),
    }
}
