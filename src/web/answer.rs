//! Above the timelines: one sentence on what an event or a range cost, and a small chart of it.

use yew::prelude::*;

use groupscope::chart::Font;
use groupscope::text::{AnswerText, Bar};
use groupscope::trace::Span;

use crate::controls::Styled;
use crate::page::use_page;

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub range: Option<Span>,
    /// Takes the sentence's place and veils the chart, while an act is playing out.
    #[prop_or_default]
    pub narration: Option<Html>,
}

#[component]
pub fn Answer(AnswerProps { range, narration }: &AnswerProps) -> Html {
    let page = use_page();
    let shown = page.presentation(*range);
    let asked = (page.run.clone(), page.words.clone(), shown.question(), shown.seeds());
    let answer = use_memo(asked, |_| shown.comparison());
    html! {
        <div class={classes!("answer", narration.is_some().then_some("narrated"))}>
            { sentence_line(&answer.sentence, narration.clone()) }
            { chart(&answer, page.text("answer-chart"), narration.is_some()) }
        </div>
    }
}

pub fn sentence_line(sentence: &str, narration: Option<Html>) -> Html {
    // The style sheet sizes the type by this, so that the sentence keeps to its room.
    let variables = format!("--ems: {}", Font::ems(sentence));
    html! {
        <div class="answer-line">
            <h2 aria-live="polite">
                <Styled class="sentence" {variables}>{ narration.unwrap_or_else(|| sentence.into()) }</Styled>
            </h2>
        </div>
    }
}

fn chart(answer: &AnswerText, name: String, is_veiled: bool) -> Html {
    html! {
        <table class="answer-chart" aria-label={name} aria-hidden={is_veiled.then_some("true")}>
            <thead>
                <tr>
                    <td class="clip" title={answer.scope.clone()}>{ &answer.scope }</td>
                    for column in &answer.columns {
                        <th scope="col" title={column.help.clone()}>{ &column.title }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (row, name) in answer.names.iter().enumerate() {
                    <tr>
                        <th scope="row" class="clip" title={name.clone()}>{ name }</th>
                        for column in &answer.columns {
                            <td data-cost={column.word}>{ bar(&column.bars[row]) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn bar(bar @ Bar { amount, value, .. }: &Bar) -> Html {
    let variables = format!("--share: {}", bar.permille());
    html! {
        <>
            <Styled class={classes!("bar", (*amount == 0).then_some("none"))} {variables} />
            <data value={amount.to_string()}>{ value }</data>
        </>
    }
}
