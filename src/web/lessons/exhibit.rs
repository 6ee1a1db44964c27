//! The output of Kafka's tool or client in a step's card.

use yew::prelude::*;

use groupscope::lesson::{DescribeTable, Exhibit};
use groupscope::text::{self, Catalogue};

pub fn exhibits(words: &Catalogue, exhibits: &[Exhibit]) -> Html {
    let shown = exhibits.iter().map(|exhibit| match exhibit {
        Exhibit::Describe(described) => table(words, described),
        Exhibit::ClientLog(lines) => html! { <pre>{ lines }</pre> },
    });
    html! {
        if !exhibits.is_empty() {
            <div class="exhibits mono" role="group" aria-label={words.text("lesson-output")}>{ for shown }</div>
        }
    }
}

fn table(words: &Catalogue, DescribeTable { at_us, rows }: &DescribeTable) -> Html {
    let time = [("time", text::clock(*at_us, 0).into())];
    html! {
        <table>
            <caption>{ words.format("lesson-described-at", &time) }</caption>
            <thead>
                <tr>
                    for heading in DescribeTable::HEADINGS {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>{ for row.iter().map(|cell| html! { <td>{ cell }</td> }) }</tr>
                }
            </tbody>
        </table>
    }
}
