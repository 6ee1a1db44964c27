//! Follows one chosen key through the expansions of its topic.

use yew::prelude::*;

use groupscope::analysis::expansions;
use groupscope::text;

use crate::controls::Select;
use crate::page::use_page;
use crate::sidebar::section;

#[component]
pub fn Keys() -> Html {
    let page = use_page();
    let wished = use_state(|| None::<String>);
    let expansions = expansions(page.focused());
    let moves = || {
        expansions
            .iter()
            .flat_map(|expansion| expansion.keys.iter().map(move |key| (expansion, key)))
    };
    // Until one is chosen, the key with the most to tell.
    let telling =
        moves().rev().max_by_key(|(_, key)| (key.overtaken_at_ms.is_some(), key.from != key.to));
    let Some((_, telling)) = telling else { return Html::default() };

    let firsts = expansions.iter().enumerate().filter(|&(index, expansion)| {
        expansions[..index].iter().all(|earlier| earlier.topic != expansion.topic)
    });
    let options: Vec<String> =
        firsts.flat_map(|(_, it)| &it.keys).map(|key| key.key.to_owned()).collect();
    let place = |name: &str| options.iter().position(|option| option == name);
    let chosen = wished.as_deref().and_then(place).or_else(|| place(telling.key)).unwrap_or(0);
    let lines: Html = moves()
        .filter(|(_, key)| key.key == options[chosen])
        .map(|(expansion, key)| html! { <p>{ text::key_move(&page.words, expansion, key) }</p> })
        .collect();
    let names = options.clone();
    let onchoose = Callback::from(move |index: usize| wished.set(Some(names[index].clone())));
    let heading = page.text("page-follow-key");
    let body = html! {
        <>
            <Select name={heading.clone()} {options} {chosen} {onchoose} />
            <div aria-live="polite">{ lines }</div>
        </>
    };
    section(heading, body)
}
