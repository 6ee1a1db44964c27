//! Owns the state and the effects that follow it, and lays out the page.

use yew::prelude::*;

use groupscope::text::Language;
use groupscope::view::{Action, Cursor, Shared, Sheet, Shown, View, Writing};

use crate::act_bar::ActBar;
use crate::advice::{KeptAdvice, use_ranges};
use crate::dead_end::{bad_link, not_run};
use crate::embed::{Controls, embedded_state, unfetched_page, use_host};
use crate::files::use_file_drop;
use crate::hooks::{
    first_state, theme_named, use_address, use_playback, use_recordings, use_rescue,
    use_retry_online, use_share, use_shortcuts, use_simulation, use_single_clicks, use_theme,
    use_words,
};
use crate::inspector::Inspector;
use crate::notice::{Toast, progress};
use crate::page::{Page, clicking};
use crate::parts::Part;
use crate::preferences::{parameter, prefer, preference};
use crate::sidebar::Sidebar;
use crate::store::Store;
use crate::timeline::Stage;
use crate::topbar::Topbar;
use crate::transport::Transport;

#[component]
pub fn App() -> Html {
    let state = use_reducer(|| {
        Store(match parameter("embed") {
            Some(kind) => embedded_state(&kind),
            None => first_state(),
        })
    });
    let Cursor { view, graph, focus, selection, event } = state.cursor;
    let dispatcher = state.dispatcher();
    let dispatch = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let language = use_state(|| Language::matching(&preference("lang")?));
    let words = use_words(*language, state.attempt, &dispatch);
    let onlanguage = use_callback(
        (language.setter(), dispatch.clone()),
        |language: Language, (choose, dispatch)| {
            prefer("lang", Some(language.tag()));
            choose.set(Some(language));
            // It may be the one that failed to arrive.
            dispatch.emit(Action::Retry);
        },
    );
    let chosen_theme = use_state(|| theme_named(&preference("theme")?));
    let (theme, ontheme) = use_theme(&chosen_theme);
    let is_compact = *use_memo((), |()| parameter("embed").is_some());
    let unfetched = use_host(
        is_compact,
        state.run.is_some(),
        &dispatch,
        chosen_theme.setter(),
        language.setter(),
    );
    use_rescue(words.clone(), state.document().source().clone());
    use_simulation(state.request.clone(), &dispatch);
    use_address(&state, &dispatch);
    use_playback(view.is_playing, &dispatch);
    use_shortcuts(&dispatch);
    use_single_clicks();
    use_retry_online(&dispatch);
    let kept_advice = (*use_memo((), |()| Shared::new(KeptAdvice::default()))).clone();
    let log_files = use_state(|| None);
    let onfiles = use_callback(log_files.setter(), |files, setter| setter.set(files));
    let onlogs = dispatch.reform({
        let onfiles = onfiles.clone();
        move |files| {
            onfiles.emit(Some(files));
            Action::Show(Some(Shown::Logs))
        }
    });
    use_file_drop(&dispatch, (!is_compact).then_some(onlogs));
    let recordings = use_recordings(&state, &dispatch);
    let (ranges, sampling) = use_ranges(&state);
    let onshare = use_share(&state, &dispatch);

    // Compressing the scenario is too dear to repeat for every frame of playback.
    let still_view = (!view.is_playing).then_some(view);
    let needs_link = state
        .run
        .clone()
        .filter(|_| is_compact || matches!(state.dialog, Some(Shown::Embed | Shown::Export)));
    let fragment = use_memo((needs_link, still_view, graph, selection, event), |(run, ..)| {
        run.as_ref().and_then(|_| state.link().ok()).unwrap_or_default()
    });

    let Some(words) = words else { return Html::default() };
    if let Some(page) = unfetched_page(&words, &unfetched) {
        return page;
    }
    if let Some(failure) = &state.bad_link {
        return bad_link(&words, failure, state.run.is_some(), &dispatch);
    }
    let cancel = clicking(&dispatch, Action::Cancel);
    let working = state.progress.map(|it| progress(&words, "page-simulating", it, cancel));
    let Some(run) = state.run.clone() else {
        return match &state.halt {
            Some(halt) => not_run(&words, halt, state.document(), &dispatch),
            None => html! { <main class="loading">{ working }</main> },
        };
    };
    let lesson = state.lesson;
    let page = Page {
        words,
        theme,
        run,
        graph,
        focus,
        selection,
        event,
        is_compact,
        ranges,
        kept_advice,
        lesson,
        pinned: lesson.map(|_| state.pinned.clone()).unwrap_or_default(),
        attempt: state.attempt,
        dispatch,
    };
    let View { viewport, range, lanes, first_row, .. } = view;
    let is_acting = view.act.is_some();
    let (can_undo, can_redo) = (state.history.can_undo(), state.history.can_redo());
    html! {
        <ContextProvider<Page> context={page.clone()}>
            <ContextProvider<View> context={view}>
                if is_compact {
                    <div class="compact">
                        <header class="unseen"><h1>{ "Groupscope" }</h1></header>
                        <Stage {viewport} {range} {lanes} {first_row} {is_acting} />
                        <Transport />
                        <Controls
                            {can_undo}
                            shows_inspector={state.sheet.is_some()}
                            address={format!("./?lang={}#{fragment}", page.words.language().tag())}
                        />
                        if state.sheet.is_some() {
                            <Inspector tab={state.tab} {sampling} />
                        }
                    </div>
                } else {
                    <div class={classes!("app", state.sheet.map(Sheet::key))}>
                        <Topbar shows_editor={state.shows_editor} {can_undo} {can_redo} {onshare} {ontheme} {onlanguage} {recordings} />
                        <Sidebar />
                        <Stage {viewport} {range} {lanes} {first_row} {is_acting} />
                        <Inspector tab={state.tab} {sampling} />
                        if state.shows_editor {
                            { Part::Editor(state.document().clone()).dialog(page.dispatch.reform(|()| Writing::Show(false).into())) }
                        }
                        <Transport />
                        <ActBar sheet={state.sheet} />
                    </div>
                }
                // Yew pairs siblings from the last, so an `Option` here would remount all above it.
                // An `if` keeps its place.
                if let Some(dialog) = state.dialog {
                    { match dialog {
                        Shown::Shortcuts => Part::Shortcuts,
                        Shown::Embed => Part::Embed((*fragment).clone()),
                        Shown::Export => Part::Export(view, (*fragment).clone()),
                        Shown::Logs => Part::LogsDialog((*log_files).clone(), onfiles, state.incident.clone()),
                    }.dialog(page.dispatch.reform(|()| Action::Show(None))) }
                }
                if let Some(working) = working {
                    <div class="notice">{ working }</div>
                }
                <Toast notice={state.notice.clone()} halt={state.halt.clone()} {can_undo} />
                if let Some(subject) = state.form.clone() {
                    { Part::Form(subject).dialog(page.dispatch.reform(|()| Action::Form(None))) }
                }
                if let Some(sweeping) = state.sweep.clone() {
                    { Part::Sweep(sweeping).dialog(page.dispatch.reform(|()| Action::Sweep(None))) }
                }
            </ContextProvider<View>>
        </ContextProvider<Page>>
    }
}
