//! What `kafka-consumer-groups --describe` would print at the playhead.

use yew::prelude::*;

use groupscope::analysis::Description;
use groupscope::scenario::GroupId;
use groupscope::text;

use crate::controls::{Dialog, button};
use crate::page::{use_page, use_view};

const COMMAND: &str = "kafka-consumer-groups --describe";
const HEADINGS: [&str; 5] = [
    "describe-partition",
    "describe-committed",
    "describe-log-end",
    "describe-lag",
    "describe-owner",
];
/// The dialog has them all.
const MOST_ROWS: usize = 60;

#[derive(Properties, PartialEq)]
pub struct DescribeProps {
    pub group: GroupId,
}

#[component]
pub fn Describe(&DescribeProps { group }: &DescribeProps) -> Html {
    let (page, view) = (use_page(), use_view());
    let printed = use_state(|| None::<String>);
    let trace = &page.focused().trace;
    let description = Description::of(page.focused(), group, view.playhead_us);

    let amount =
        |value: Option<u64>| html! { <td>{ value.map_or("-".to_owned(), text::number) }</td> };
    let rows = description.rows.iter().take(MOST_ROWS).map(|row| {
        html! {
            <tr>
                <th scope="row">{ trace.partition_name(row.partition) }</th>
                { amount(row.committed) }{ amount(Some(row.log_end)) }{ amount(row.lag()) }
                <td>{ row.owner.map_or("-", |owner| owner.name) }</td>
            </tr>
        }
    });
    let headings = HEADINGS.map(|key| html! { <th scope="col">{ page.text(key) }</th> });
    let print = Callback::from({
        let (page, printed) = (page.clone(), printed.clone());
        move |_| {
            let description = Description::of(page.focused(), group, view.playhead_us);
            printed.set(Some(text::describe_output(&page.focused().trace, &description)));
        }
    });
    let onclose = Callback::from({
        let printed = printed.clone();
        move |_| printed.set(None)
    });
    html! {
        <section class="section describe">
            <h2><code>{ COMMAND }</code></h2>
            <p class="footnote">{ text::describe_warning(&description) }</p>
            <div class="scrolls" tabindex="0" role="group" aria-label={COMMAND}>
                <table><thead><tr>{ for headings }</tr></thead><tbody>{ for rows }</tbody></table>
            </div>
            { page.and_more(description.rows.len().saturating_sub(MOST_ROWS)) }
            <div>{ button(page.text("describe-full"), print).class("small").render() }</div>
            if let Some(output) = &*printed {
                <Dialog title={COMMAND} close_name={page.text("page-close")} {onclose}>
                    <pre class="dialog-body mono" tabindex="0">{ output }</pre>
                </Dialog>
            }
        </section>
    }
}
