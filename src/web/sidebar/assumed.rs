//! The inputs that an import had to guess, each with its sweep.

use yew::prelude::*;

use groupscope::scenario::{Input, Pods};

use super::section;
use crate::page::Page;
use crate::sweep::sweep_button;

const MOST_LINES: usize = 12;

pub fn list(page: &Page) -> Html {
    let scenario = &page.run.scenario;
    let line = |name: &String| {
        let input = Input::find(scenario, name).ok()?;
        let default = match input.name.as_str() {
            "pods.startup" => Pods::DEFAULT_STARTUP.0,
            "consumer.processing" => groupscope::scenario::Scenario::DEFAULT_PROCESSING.0,
            _ => 0,
        };
        let value = input.scale.write(input.amount_in(scenario).unwrap_or(default));
        Some(html! {
            <li class="row">
                <code class="grow clip" title={name.clone()}>{ name }</code><b>{ &value }</b>
                { sweep_button(page, name, name, &value) }
            </li>
        })
    };
    let lines: Vec<Html> = scenario.assumed.iter().take(MOST_LINES).filter_map(line).collect();
    if lines.is_empty() {
        return Html::default();
    }
    let heading = page.text("sweep-assumed");
    let body = html! {
        <><p class="soft">{ page.text("sweep-assumed-help") }</p><ul class="assumed" aria-label={heading.clone()}>{ for lines }</ul></>
    };
    section(heading, body)
}
