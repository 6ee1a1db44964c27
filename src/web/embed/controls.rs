//! The few controls of the compact layout. Each acts at once, without a form.

use yew::prelude::*;

use groupscope::analysis::{ConsumerStatus, Doing, consumer_status};
use groupscope::scenario::Micros;
use groupscope::trace::TopicLog;
use groupscope::view::{Action, Sheet, acts};

use crate::acts::{consumer_buttons, use_addition};
use crate::controls::{Icon, Select, Styled, button, icon_button};
use crate::page::{Page, use_page, use_view};

/// Any more are chosen from a menu.
const MOST_CONSUMERS: usize = 8;
const MOST_TOPICS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub can_undo: bool,
    pub shows_inspector: bool,
    /// The full page, on what this one shows.
    pub address: String,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (page, at_us) = (use_page(), use_view().playhead_us);
    let (chosen_consumer, chosen_topic) = (use_state(String::new), use_state(String::new));
    let (add_label, add) = use_addition(&page, at_us);
    let trace = &page.focused().trace;

    let mut statuses = consumer_status(page.focused(), at_us);
    statuses.retain(|status| status.doing != Doing::NotStarted);
    let names = statuses.iter().map(|it| trace.consumers[it.consumer as usize].name.clone());
    let consumers = match statuses.len() {
        ..=MOST_CONSUMERS => statuses.iter().map(|it| consumer_acts(&page, it, None)).collect(),
        _ => {
            let (menu, place) = menu(page.text("embed-which-consumer"), names, &chosen_consumer);
            consumer_acts(&page, &statuses[place], Some(menu))
        }
    };
    let topics = match trace.topics.len() {
        ..=MOST_TOPICS => trace.topics.iter().map(|topic| expand(&page, topic, at_us)).collect(),
        _ => {
            let names = trace.topics.iter().map(|topic| topic.name.clone());
            let (menu, place) = menu(page.text("embed-which-topic"), names, &chosen_topic);
            html! { <span class="row">{ menu }{ expand(&page, &trace.topics[place], at_us) }</span> }
        }
    };
    let inspect = Action::Sheet((!props.shows_inspector).then_some(Sheet::Inspector));
    html! {
        <aside class="compact-controls row wrap" aria-label={page.text("page-scenario-controls")}>
            { button(page.text(add_label), add)
                .icon(Icon::Plus).class("small primary").render() }
            { topics }
            { consumers }
            { icon_button(Icon::Undo, page.text("page-undo"), page.on(Action::Undo))
                .enabled(props.can_undo).class("small").render() }
            { button(page.text("sheet-inspector"), page.on(inspect))
                .pressed(props.shows_inspector).class("small").render() }
            <a href={props.address.clone()} target="_blank" rel="noopener">{ page.text("embed-open") }</a>
        </aside>
    }
}

/// A drop-down of names, and the place of the chosen one. It keeps the name, since places shift.
fn menu(
    label: String,
    names: impl Iterator<Item = String>,
    chosen: &UseStateHandle<String>,
) -> (Html, usize) {
    let options: Vec<String> = names.collect();
    let place = options.iter().position(|name| *name == **chosen).unwrap_or(0);
    let (names, chosen) = (options.clone(), chosen.setter());
    let onchoose = Callback::from(move |place: usize| chosen.set(names[place].clone()));
    (html! { <Select name={label} {options} chosen={place} {onchoose} /> }, place)
}

fn consumer_acts(page: &Page, status: &ConsumerStatus, menu: Option<Html>) -> Html {
    let name = page.focused().trace.consumers[status.consumer as usize].name.as_str();
    html! {
        <Styled class="consumer-acts" variables={page.colour_variable(name)}>
            { menu.unwrap_or_else(|| html! { <b class="clip" title={name.to_owned()}>{ page.run.timeline.short_name(name) }</b> }) }
            { consumer_buttons(page, status) }
        </Styled>
    }
}

fn expand(page: &Page, topic: &TopicLog, at_us: Micros) -> Html {
    let change = acts::expansion(&topic.name, topic.partitions_at(at_us));
    let label = page.text_with("page-expand-named", "name", &topic.name);
    button(label, page.on(Action::Happen(change))).class("small").render()
}
