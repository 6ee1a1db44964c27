//! The focused panel's figures.

use yew::prelude::*;

use groupscope::analysis::Figure;
use groupscope::text::FigureTable;
use groupscope::trace::Span;
use groupscope::view::Presentation;

use crate::page::use_page;
use crate::sidebar::section;

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub range: Option<Span>,
}

#[component]
pub fn Summary(&SummaryProps { range }: &SummaryProps) -> Html {
    let page = use_page();
    let shown = page.presentation(range);
    // A recording is one run, even beside medians.
    let is_recorded = page.run.recorded(page.focus).is_some();
    let shown = if is_recorded { Presentation { ranges: &[], ..shown } } else { shown };
    let groups = page.focused().trace.groups.len();
    html! {
        <>
            { section(
                page.text_with("page-figures-of", "name", &shown.label(page.focus)),
                html! {
                    <>
                        <p class="footnote">{ shown.caption() }</p>
                        { figures(&shown, page.focus) }
                        if groups > 1 {
                            <p class="footnote">{ page.text_with("page-figures-over-groups", "count", &groups.to_string()) }</p>
                        }
                    </>
                },
            ) }
            <super::keys::Keys />
        </>
    }
}

/// One panel's figures. Those that are 0 in every panel are folded away.
pub fn figures(shown: &Presentation<'_>, panel: usize) -> Html {
    let tallies = shown.tallies();
    let FigureTable { rows, zeros } = FigureTable::of(&tallies);
    let row = |&which: &Figure| {
        let figure = tallies[panel].figure(shown.words, which);
        html! {
            <div title={figure.help}>
                <dt>{ figure.title }</dt>
                <dd>
                    { figure.value }
                    { figure.spread.map(|spread| html! { <small class="span">{ spread }</small> }) }
                </dd>
            </div>
        }
    };
    html! {
        <>
            <dl class="summary">{ for rows.iter().map(row) }</dl>
            if !zeros.is_empty() {
                <details class="zeros">
                    <summary>{ shown.words.format("figures-folded", &[("count", zeros.len().into())]) }</summary>
                    <dl class="summary">{ for zeros.iter().map(row) }</dl>
                </details>
            }
        </>
    }
}
