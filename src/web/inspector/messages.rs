//! A sequence diagram of one rebalance: the selected one, or the last before the playhead.

use std::ops::Range;

use yew::prelude::*;

use groupscope::analysis::{Conversation, Target, rounds_in_question};
use groupscope::scenario::{GroupId, MILLISECOND, Micros};
use groupscope::text;
use groupscope::trace::{Direction, Message};
use groupscope::view::{Action, Aim, Move};

use super::parts::{group_in_question, heading, name, no_group, select, show_playhead};
use crate::controls::{Icon, Styled, icon_button};
use crate::page::{Page, use_page, use_view};

const MOST_ARROWS: usize = 300;
/// A wait that gets a line of its own.
const LONG_WAIT_US: Micros = 100 * MILLISECOND;

#[component]
pub fn Messages() -> Html {
    let (page, view) = (use_page(), use_view());
    let group = group_in_question(&page);
    let rounds = group.map_or(0..0, |group| {
        rounds_in_question(page.focused(), group, page.selection, view.playhead_us)
    });
    let conversation = use_memo((page.clone(), rounds.clone()), |(page, rounds)| {
        let wanted = page.selection.and_then(|target| match target {
            Target::Consumer(consumer) => Some(consumer),
            _ => None,
        });
        let group = group.filter(|_| !rounds.is_empty())?;
        Some(Conversation::of(page.focused(), group, rounds.clone(), wanted))
    });
    let messages = conversation.as_ref().as_ref().map_or(&[][..], |it| &it.messages);
    let sent = messages.partition_point(|message| message.sent_us <= view.playhead_us);
    let (shown, window) = ((page.clone(), rounds, sent), use_node_ref());
    use_effect_with(shown.clone(), {
        let window = window.clone();
        move |_| show_playhead(&window)
    });
    let body = use_memo(shown, |(page, rounds, sent)| match (group, &*conversation) {
        (Some(group), Some(conversation)) => html! {
            <>{ title(page, group, rounds) }{ diagram(page, conversation, *sent, window) }</>
        },
        _ => html! { <p class="soft">{ page.text("messages-none") }</p> },
    });
    let Some(group) = group else { return no_group(&page) };
    html! {
        <section class="section">{ heading(&page, group, view.playhead_us) }{ (*body).clone() }</section>
    }
}

fn title(page: &Page, group: GroupId, rounds: &Range<usize>) -> Html {
    let trace = &page.focused().trace;
    let rebalances = &trace.groups[group as usize].rebalances;
    let first = &rebalances[rounds.start];
    let arguments = [
        ("time", text::clock(first.started_us, 0).into()),
        ("cause", text::trigger(&page.words, trace, first.trigger).into()),
    ];
    let step = |icon, key: &str, index: usize| {
        let target = Target::Rebalance { group, index: index as u32 };
        let (dispatch, panel) = (page.dispatch.clone(), page.focus);
        let onclick = move |_| {
            dispatch.emit(select(panel, target));
            dispatch.emit(Action::Aim(Aim::Selection));
        };
        icon_button(icon, page.text(key), onclick.into())
            .enabled(index < rebalances.len())
            .class("small repeats")
            .render()
    };
    html! {
        <div class="row">
            <h3 class="grow">{ page.words.format("messages-title", &arguments) }</h3>
            { step(Icon::Previous, "messages-previous", rounds.start.wrapping_sub(1)) }
            { step(Icon::Next, "messages-next", rounds.end) }
        </div>
    }
}

/// The first `sent` messages lie before the playhead.
fn diagram(page: &Page, conversation: &Conversation, sent: usize, window: NodeRef) -> Html {
    if page.run.recorded(page.focus).is_some() {
        return html! { <p class="soft">{ page.text("messages-unrecorded") }</p> };
    }
    let Conversation { speakers, unheard, messages } = conversation;
    let shown = &messages[..messages.len().min(MOST_ARROWS)];
    let heads = speakers.iter().map(|&speaker| {
        html! { <Styled class="clip" variables={page.colour_variable(name(page, speaker))}>{ name(page, speaker) }</Styled> }
    });
    let arrows = shown.iter().enumerate().map(|(index, message)| {
        let waited_us = message.sent_us - shown[index.saturating_sub(1)].sent_us;
        let column = speakers.iter().position(|&speaker| speaker == message.consumer).unwrap_or(0);
        html! {
            <li class={classes!((index >= sent).then_some("ahead"))}>
                if waited_us >= LONG_WAIT_US {
                    <p class="wait">
                        { page.text_with("messages-later", "time", &text::duration(&page.words, waited_us)) }
                    </p>
                }
                { arrow(page, message, column) }
            </li>
        }
    });
    html! {
        <>
            <div ref={window} class="sequence-window">
                <Styled class="sequence" variables={format!("--columns: {}", speakers.len().max(1))}>
                    <span class="lifelines" aria-hidden="true">
                        <span>{ page.text("diagram-coordinator") }</span>{ for heads }
                    </span>
                    <ol aria-label={page.text("messages-list")}>{ for arrows }</ol>
                </Styled>
            </div>
            { page.and_more(messages.len() - shown.len()) }
            <p class="footnote">
                if *unheard > 0 {
                    { page.words.format("messages-unheard", &[("count", (*unheard).into())]) }{ " " }
                }
                { page.text("messages-key") }
            </p>
        </>
    }
}

fn arrow(page: &Page, message: &Message, column: usize) -> Html {
    let (api, details) = text::message_label(&page.words, &page.focused().trace, message);
    let leader = text::leader_note(&page.words, &page.focused().trace, message);
    let leader =
        leader.map(|note| html! { <>{ " " }<strong class="leader-note">{ note }</strong></> });
    let (class, way) = match message.direction {
        Direction::Request => ("request", "messages-to"),
        Direction::Reply(None) => ("reply", "messages-from"),
        Direction::Reply(Some(_)) => ("reply refusal", "messages-from"),
    };
    let variables =
        format!("--column: {column}; {}", page.colour_variable(name(page, message.consumer)));
    html! {
        <button type="button" {class} onclick={page.on(Move::Seek(message.sent_us))}>
            <span class="unseen">{ page.text_with(way, "who", name(page, message.consumer)) }{ ": " }</span>
            <span class="says"><b>{ api }</b>{ " " }{ details }{ leader }</span>{ " " }
            <Styled class="arrow" {variables} />
            <time>{ text::clock(message.sent_us, 3) }</time>
        </button>
    }
}
