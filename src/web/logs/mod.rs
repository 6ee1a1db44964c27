//! Real logs in the page: the dialog that reads them, and what stands beside their timeline.

mod dialog;

use yew::prelude::*;

pub use dialog::{LogFiles, LogsDialog};

use groupscope::analysis::Target;
use groupscope::logs::{Incident, Line};
use groupscope::scenario::Micros;
use groupscope::text::{self, logs};
use groupscope::view::{Action, Move, Shared};

use crate::answer::sentence_line;
use crate::controls::button;
use crate::page::{Page, use_page};
use crate::sidebar::section;

/// A storm has thousands of causes. The Log tab has them all.
const MOST_LISTED: usize = 100;

/// In place of the answer.
#[component]
pub fn Story() -> Html {
    let page = use_page();
    let story =
        use_memo((page.run.clone(), page.words.clone()), |_| page.presentation(None).story());
    let Some((first, rest)) = story.split_first() else { return Html::default() };
    html! {
        <div class="answer">
            { sentence_line(first, None) }
            for sentence in rest {
                <p class="log-story">{ sentence }</p>
            }
        </div>
    }
}

/// In place of the scenario's lists.
pub fn sidebar(page: &Page, incident: &Incident) -> Html {
    let causes = (0..).zip(&incident.causes).take(MOST_LISTED).map(|(place, cause)| {
        let round = incident.triggers.iter().position(|it| *it == Some(place));
        let target = round.map(|index| Target::Rebalance { group: 0, index: index as u32 });
        let (dispatch, at_us) = (page.dispatch.clone(), cause.at_us);
        let onclick = move |_| {
            dispatch.emit(Move::Seek(at_us).into());
            dispatch.emit(Action::Select(0, target));
        };
        html! {
            <li>
                <details>
                    <summary {onclick}>
                        <time>{ text::moment(&incident.trace, at_us, 0) }</time>{ " " }{ logs::cause(&page.words, incident, cause) }
                    </summary>
                    { lines(page, cause.lines.iter().map(|&it| &incident.lines[it as usize]).collect()) }
                </details>
            </li>
        }
    });
    let more = page.and_more(incident.causes.len().saturating_sub(MOST_LISTED));
    let gaps = logs::gaps(&page.words, incident).into_iter().map(|gap| html! { <li>{ gap }</li> });
    html! {
        <>
            <div class="section">
                { replay_offer(page, incident) }
                { button(page.text("logs-close"), page.on(Action::ShowLogs(None))).render() }
            </div>
            if !incident.causes.is_empty() {
                { section(page.text("logs-causes"), html! { <><ol class="log-causes">{ for causes }</ol>{ more }</> }) }
            }
            { section(page.text("logs-gaps"), html! { <ul class="log-gaps soft">{ for gaps }</ul> }) }
        </>
    }
}

pub fn replay_button(page: &Page, incident: &Incident) -> Option<Html> {
    let open = page.on(Action::Open(Shared::new(incident.replay.as_ref()?.scenario.clone())));
    Some(button(page.text("logs-replay"), open).class("primary").render())
}

pub fn replay_offer(page: &Page, incident: &Incident) -> Html {
    let Some(replay) = replay_button(page, incident) else {
        return html! { <p class="soft">{ page.text("logs-no-replay") }</p> };
    };
    html! {
        <>
            { replay }
            <p class="soft">{ page.text("logs-replay-pitch") }</p>
        </>
    }
}

/// Above a replay's lists: the way back, and who is who, since a scenario holds no real names.
pub fn way_back(page: &Page, incident: &Shared<Incident>) -> Html {
    let stand_ins = incident.replay.iter().flat_map(|replay| &replay.trace.consumers);
    let names = stand_ins.zip(&incident.trace.consumers).map(|(stand_in, real)| {
        html! { <li><b>{ &stand_in.name }</b>{ " " }{ &real.name }</li> }
    });
    html! {
        <div class="section">
            { button(page.text("logs-back"), page.on(Action::ShowLogs(Some(incident.clone())))).render() }
            <p class="soft">{ page.text("logs-replay-fitted") }</p>
            <details class="soft">
                <summary>{ page.text("logs-names") }</summary>
                <ul class="log-gaps">{ for names }</ul>
            </details>
        </div>
    }
}

/// The lines behind something in the focused panel, which shows logs.
pub fn proof(page: &Page, target: Target, at_us: Micros) -> Html {
    let incident = page.run.incident.as_ref();
    let cited = incident.map_or(Vec::new(), |it| it.cited(page.focused(), target, at_us));
    html! {
        if !cited.is_empty() {
            { section(page.text("logs-lines"), lines(page, cited)) }
        }
    }
}

fn lines(page: &Page, lines: Vec<&Line>) -> Html {
    html! {
        <>
            <ol class="log-lines mono">
                for line in lines.iter().take(MOST_LISTED) {
                    <li><b>{ logs::line_place(line) }</b>{ &line.text }</li>
                }
            </ol>
            { page.and_more(lines.len().saturating_sub(MOST_LISTED)) }
        </>
    }
}
