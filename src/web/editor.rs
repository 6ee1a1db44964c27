//! The scenario as YAML, in step with the rest of the page.

use gloo::timers::callback::Timeout;
use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use groupscope::scenario::{Note, Position, Scenario};
use groupscope::text;
use groupscope::view::{Document, Run, Writing};

use crate::controls::{Icon, button, icon_button};
use crate::files;
use crate::page::{Page, use_page};

const TYPING_PAUSE_MS: u32 = 400;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub document: Document,
}

#[component]
pub fn Editor(EditorProps { document }: &EditorProps) -> Html {
    let page = use_page();
    let (area, picker) = (use_node_ref(), use_node_ref());
    let source: AttrValue = document.source().clone().into();
    let problem = document.draft.as_ref().and_then(|draft| draft.problem.as_ref());
    let notes = use_memo((document.text.clone(), page.run.clone()), |(text, run)| notes(text, run));
    let notes = if problem.is_some() { &[] } else { &notes[..] };

    let dispatch = page.dispatch.clone();
    use_effect_with(document.draft.as_ref().map(|draft| draft.text.clone()), |typed| {
        let apply = move || dispatch.emit(Writing::Apply.into());
        let pause = typed.is_some().then(|| Timeout::new(TYPING_PAUSE_MS, apply));
        move || drop(pause)
    });
    // A text that the page rewrites would throw the caret to its end.
    let caret = area.cast::<HtmlTextAreaElement>().filter(|area| area.value() != *source);
    let caret = caret.and_then(|area| Some((area.selection_start().ok()??, area)));
    use_effect(move || {
        let is_focused = |area: &HtmlTextAreaElement| area.matches(":focus") == Ok(true);
        if let Some((offset, area)) = caret.filter(|(_, area)| is_focused(area)) {
            let _ = area.set_selection_range(offset, offset);
        }
    });
    let oninput = page.dispatch.reform(|event: InputEvent| {
        Writing::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value().into()).into()
    });
    // Closing in the middle of a pause would otherwise drop the last keys.
    let onchange = page.dispatch.reform(|_: Event| Writing::Apply.into());
    let dispatch = page.dispatch.clone();
    let onpick = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files::open(input.files(), &dispatch);
        // So that the same file can be chosen again.
        input.set_value("");
    };
    let pick = picker.clone();
    let pick =
        Callback::from(move |_| pick.cast::<HtmlElement>().iter().for_each(HtmlElement::click));
    let save = files::saving(document);

    let faulty = problem.and_then(|problem| problem.position);
    let class = |line| match faulty {
        Some(position) if position.line == line => Some("faulty"),
        _ => {
            notes.iter().any(|it| it.position.is_some_and(|at| at.line == line)).then_some("noted")
        }
    };
    // The lines lie unseen under the text area, to give it its height, numbers and marks.
    let lines = (1..).zip(source.split('\n')).map(|(number, line)| {
        html! { <div class={class(number)}>{ line.to_owned() }</div> }
    });
    let verdict = problem.map(|problem| {
        let (area, source) = (area.clone(), source.clone());
        let go = faulty.map(|at| Callback::from(move |_| put_caret(&area, &source, at)));
        complaint(&page, text::problem(&page.words, problem), go)
    });
    html! {
        <aside class="editor" aria-label={page.text("editor-title")}>
            <div class="row">
                <h2 class="eyebrow grow">{ page.text("editor-title") }</h2>
                { button(page.text("editor-open"), pick).class("small").render() }
                { button(page.text("editor-save"), save).class("small").render() }
                { icon_button(Icon::Close, page.text("editor-close"), page.on(Writing::Show(false)))
                    .class("small quiet").render() }
                <input ref={picker} type="file" accept=".yaml,.yml,.json" hidden=true onchange={onpick} />
            </div>
            <div class="source grow">
                <div>
                    <div aria-hidden="true">{ for lines }</div>
                    <textarea
                        ref={area}
                        value={source.clone()}
                        spellcheck="false"
                        autocapitalize="off"
                        aria-label={page.text("editor-text")}
                        aria-invalid={problem.is_some().to_string()}
                        aria-describedby="editor-verdict"
                        {oninput}
                        {onchange}
                    />
                </div>
            </div>
            <div id="editor-verdict" class="soft" role="status" tabindex="0">
                { verdict }
                { for notes.iter().map(|note| html! { <p>{ text::note(&page.words, note) }</p> }) }
                if problem.is_none() && notes.is_empty() {
                    <p>{ page.text("editor-hint") }</p>
                }
            </div>
        </aside>
    }
}

/// What checking the text and running it have to say, each at its line.
fn notes(text: &str, run: &Run) -> Vec<Note> {
    let Ok(loaded) = Scenario::load(text) else { return Vec::new() };
    let mut of_run = loaded.placed(run.notes.clone());
    of_run.retain(|note| *run.scenario == loaded.scenario && !loaded.notes.contains(note));
    [loaded.notes, of_run].concat()
}

fn complaint(page: &Page, message: String, go: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <>
            <p class="problem">{ message }</p>
            <div class="row wrap">
                <p class="grow">{ page.text("editor-last-good") }</p>
                { go.map(|go| button(page.text("editor-go"), go).class("small").render()) }
                { button(page.text("editor-discard"), page.on(Writing::Discard)).class("small").render() }
            </div>
        </>
    }
}

fn put_caret(area: &NodeRef, source: &str, at: Position) {
    let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
    let mut lines = source.split_inclusive('\n');
    let above = lines.by_ref().take((at.line as usize).saturating_sub(1));
    let above: usize = above.map(|line| line.encode_utf16().count()).sum();
    let left =
        lines.next().unwrap_or_default().chars().take((at.column as usize).saturating_sub(1));
    let offset = (above + left.map(char::len_utf16).sum::<usize>()) as u32;
    let _ = area.set_selection_range(offset, offset);
    let _ = area.focus();
    if let Ok(Some(line)) = gloo::utils::document().query_selector(".editor .faulty") {
        line.scroll_into_view_with_bool(false);
    }
}
