//! One suggestion: what to change, what that gains and costs, and how to roll it out.

use yew::prelude::*;

use groupscope::experiment::advice::Suggestion;
use groupscope::text::advice;
use groupscope::text::snippet::{Destination, snippet};
use groupscope::view::{Action, Shared, acts};

use crate::clipboard::copy_button;
use crate::controls::{Select, button};
use crate::page::{Page, use_page};

#[derive(Properties, PartialEq)]
pub struct SuggestionProps {
    /// From 1, for the best.
    pub number: u32,
    pub suggestion: Shared<Suggestion>,
    pub onclose: Callback<()>,
}

#[component]
pub fn SuggestionCard(SuggestionProps { number, suggestion, onclose }: &SuggestionProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let title = advice::heading(words, *number, suggestion);
    let changes =
        suggestion.changes.iter().map(|it| advice::setting_change(words, it, suggestion.client()));
    let compare = Callback::from({
        let (page, suggestion, onclose) = (page.clone(), suggestion.clone(), onclose.clone());
        move |_| {
            let variant = page.run.variant_of(page.focus);
            let scenario = acts::with_advised(&page.run.scenario, variant, &suggestion.scenario);
            page.dispatch.emit(Action::EditExactly(Shared::new(scenario)));
            onclose.emit(());
        }
    });
    let format = use_state(|| 0);
    let destinations = Destination::all(&suggestion.clients, suggestion.release);
    let chosen = (*format).min(destinations.len() - 1);
    let snippet = snippet(words, &suggestion.changes, destinations[chosen]);
    let formats: Vec<_> = destinations.iter().map(|it| it.format.title(words)).collect();
    let onchoose = use_callback(format.setter(), |chosen, format| format.set(chosen));
    html! {
        <details class="suggestion" open={*number == 1} aria-label={title.clone()}>
            <summary>
                <b>{ title }</b>
                for (name, values) in changes {
                    <span class="change"><code>{ name }</code>{ " " }{ values }</span>
                }
            </summary>
            <div class="sides">
                { list(&page, "advice-gains", advice::gains(words, suggestion), None) }
                { list(&page, "advice-costs", advice::differences(words, &suggestion.costs), Some("advice-no-costs")) }
            </div>
            { list(&page, "advice-steps", advice::steps(words, suggestion), Some("advice-one-deploy")) }
            { list(&page, "advice-remaining", advice::remaining(words, suggestion), None) }
            <div class="row wrap">
                <Select name={page.text("advice-format")} options={formats} {chosen} {onchoose} />
                { copy_button(&page, snippet.clone()).render() }
                <span class="grow" />
                { button(page.text("advice-compare"), compare).class("primary").render() }
            </div>
            <pre class="mono">{ snippet }</pre>
        </details>
    }
}

/// With no items, it says what `otherwise` names, or is left out.
fn list(page: &Page, key: &'static str, mut items: Vec<String>, otherwise: Option<&str>) -> Html {
    items.extend(otherwise.filter(|_| items.is_empty()).map(|key| page.text(key)));
    html! {
        if !items.is_empty() {
            <section class={key}>
                <h3 class="eyebrow">{ page.text(key) }</h3>
                <ul aria-label={page.text(key)}>for item in items { <li>{ item }</li> }</ul>
            </section>
        }
    }
}
