//! The run's events, searchable and scrolled to the playhead, above the group's offsets.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use groupscope::analysis::{self, LogEntry};
use groupscope::text;
use groupscope::view::Move;

use super::describe::Describe;
use super::parts::{group_in_question, heading, no_group, show_playhead};
use crate::page::{Page, use_page, use_view};

/// Entries are listed in blocks: the one with the playhead, and one on either side.
const BLOCK: usize = 100;
/// Searching means putting every entry into words, which must not freeze the page.
const MOST_SEARCHED: usize = 30_000;

#[component]
pub fn Log() -> Html {
    let (page, view) = (use_page(), use_view());
    let query = use_state(String::new);
    let source = (page.run.clone(), page.focus, page.words.clone());
    let all = use_memo(source.clone(), |_| analysis::log(&page.focused().trace));
    let is_searching = !query.trim().is_empty();
    let lines = use_memo((source.clone(), is_searching), |_| {
        let searched = all.iter().take(if is_searching { MOST_SEARCHED } else { 0 });
        searched.map(|entry| line(&page, entry).to_lowercase()).collect::<Vec<_>>()
    });
    let found = use_memo((source, query.to_lowercase()), |(_, query)| {
        let matches = |line: &str| query.split_whitespace().all(|word| line.contains(word));
        let found = all.iter().zip(&*lines).filter(|(_, line)| matches(line));
        found.map(|(entry, _)| *entry).collect::<Vec<_>>()
    });
    let entries = if is_searching { &*found } else { &*all };

    let past = entries.partition_point(|entry| entry.at_us <= view.playhead_us);
    let shown = (page.clone(), (*query).clone(), past);
    let items = use_memo(shown.clone(), |_| items(&page, entries, past));
    let list = use_node_ref();
    use_effect_with(shown, {
        let list = list.clone();
        move |_| show_playhead(&list)
    });

    let Some(group) = group_in_question(&page) else { return no_group(&page) };
    let oninput = Callback::from({
        let query = query.clone();
        move |event: InputEvent| {
            query.set(event.target_unchecked_into::<HtmlInputElement>().value())
        }
    });
    html! {
        <>
            <section class="section">
                { heading(&page, group, view.playhead_us) }
                <input type="search" aria-label={page.text("log-search")} placeholder={page.text("log-search")} {oninput} />
                if entries.is_empty() {
                    <p class="soft" role="status">{ page.text("log-no-match") }</p>
                }
                <ol ref={list} class="log" aria-label={page.text("log-list")}>{ (*items).clone() }</ol>
                if is_searching && all.len() > MOST_SEARCHED {
                    <p class="footnote">
                        { page.text_with("log-partly-searched", "count", &text::number(MOST_SEARCHED as u64)) }
                    </p>
                }
            </section>
            if !page.focused().trace.is_logged() {
                <Describe {group} />
            }
        </>
    }
}

fn line(page: &Page, entry: &LogEntry) -> String {
    text::log_line(&page.words, &page.focused().trace, entry.topic)
}

/// The first `past` entries lie before the playhead.
fn items(page: &Page, entries: &[LogEntry], past: usize) -> Html {
    let first = (past / BLOCK).saturating_sub(1) * BLOCK;
    let item = |(index, entry): (usize, &LogEntry)| {
        html! {
            <li class={classes!((index >= past).then_some("ahead"))}>
                <button type="button" onclick={page.on(Move::Seek(entry.at_us))}>
                    <time>{ text::moment(&page.focused().trace, entry.at_us, 1) }</time>{ " " }<span>{ line(page, entry) }</span>
                </button>
            </li>
        }
    };
    entries.iter().enumerate().skip(first).take(3 * BLOCK).map(item).collect()
}
