//! "What would change this answer?": the dialog that plots a sweep as its points come in.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use groupscope::chart::{self, SweepChart};
use groupscope::experiment::job::{Reply, Task};
use groupscope::experiment::sweep::{Point, Sweep};
use groupscope::scenario::Figure;
use groupscope::text::{self, Swept};
use groupscope::view::{Action, Shared, Sweeping};

use crate::controls::{Dialog, Icon, Select, button, icon_button};
use crate::files;
use crate::hooks::use_size_px;
use crate::hooks::{Work, use_background_parts};
use crate::notice::progress;
use crate::page::{Page, use_page};
use crate::timeline::Canvas;

const SVG_WIDTH_PX: f32 = 800.0;

/// The small button beside an input, if the input is a number. `default` is as in [`Sweeping::around`].
pub fn sweep_button(page: &Page, path: &str, label: &str, default: &str) -> Html {
    let (scenario, dispatch) = (page.run.scenario.clone(), page.dispatch.clone());
    let (path, default) = (path.to_owned(), default.to_owned());
    let onclick =
        move |_| dispatch.emit(Action::Sweep(Sweeping::around(&scenario, &path, &default)));
    icon_button(Icon::Sweep, page.text_with("sweep-open", "name", label), onclick.into())
        .class("small quiet")
        .render()
}

#[derive(Properties, PartialEq)]
pub struct SweepDialogProps {
    pub sweeping: Sweeping,
}

#[component]
pub fn SweepDialog(SweepDialogProps { sweeping }: &SweepDialogProps) -> Html {
    let page = use_page();
    let Sweeping { path, values, figure } = sweeping.clone();
    let read = use_memo((page.run.clone(), path.clone(), values.clone()), |(run, path, values)| {
        Sweep::read(&run.scenario, path, values)
    });
    let task = read.is_ok().then_some(Task::Sweep { path, values });
    let (parts, work) = use_background_parts(Some(&page.run), task, page.attempt);
    let frame = use_node_ref();
    let width_px = use_size_px(&frame).x;
    let close = page.dispatch.reform(|()| Action::Sweep(None));
    let problem = |message: String| html! { <p class="problem" role="alert">{ message }</p> };

    let points: Vec<Point> = parts
        .iter()
        .filter_map(|it| if let Reply::Point(it) = &**it { Some(it.clone()) } else { None })
        .collect();
    let body = match &*read {
        Err(why) => problem(text::unswept(&page.words, why)),
        Ok(sweep) => {
            let swept = Swept {
                words: &page.words,
                scenario: &page.run.scenario,
                sweep,
                points: &points,
                figure,
            };
            let status = match &work {
                Work::UnderWay(it) => {
                    progress(&page.words, "sweep-playing", *it, close.reform(|_| ()))
                }
                Work::Over(Err(breakdown)) => breakdown.render(&page),
                Work::Over(Ok(reply)) => match **reply {
                    Reply::Swept(Err(why)) => problem(swept.refusal(why)),
                    _ => {
                        html! { <ul class="verdicts" role="status">for it in swept.findings() { <li>{ it }</li> }</ul> }
                    }
                },
            };
            html! { <>{ plot(&page, &swept, width_px) }{ status }{ table(&page, &swept) }</> }
        }
    };
    html! {
        <div class="sweep">
            <Dialog title={page.text("sweep-question")} close_name={page.text("page-close")} onclose={close.reform(|_| ())}>
                <div class="dialog-body">
                    <Controls sweeping={sweeping.clone()} />
                    <div ref={frame}>{ body }</div>
                </div>
            </Dialog>
        </div>
    }
}

#[component]
fn Controls(SweepDialogProps { sweeping }: &SweepDialogProps) -> Html {
    let page = use_page();
    let (path, values) = (use_node_ref(), use_node_ref());
    use_effect_with((sweeping.path.clone(), sweeping.values.clone()), {
        let fields = [path.clone(), values.clone()];
        move |(path, values)| {
            for (field, text) in fields.iter().zip([path, values]) {
                field.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(text));
            }
        }
    });
    let onsubmit = {
        let (fields, old, scenario) =
            ([path.clone(), values.clone()], sweeping.clone(), page.run.scenario.clone());
        page.dispatch.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let [path, values] = fields
                .each_ref()
                .map(|it| it.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default());
            // The values of one input seldom suit another.
            let usual = Sweeping::around(&scenario, &path, "")
                .filter(|_| path != old.path && values == old.values);
            Action::Sweep(Some(Sweeping {
                values: usual.map_or(values, |it| it.values),
                path,
                figure: old.figure,
            }))
        })
    };
    let known = page.run.variants()[0].figures;
    let figures: Vec<_> = Figure::in_order_shown()
        .filter(|&it| known.get(it).is_some() || it == sweeping.figure)
        .collect();
    let options: Vec<_> =
        figures.iter().map(|&it| text::figure(&page.words, &known, it).title).collect();
    let chosen = figures.iter().position(|&it| it == sweeping.figure).unwrap_or(0);
    let old = sweeping.clone();
    let onchoose = page.dispatch.reform(move |index: usize| {
        Action::Sweep(Some(Sweeping { figure: figures[index], ..old.clone() }))
    });
    let scenario = &page.run.scenario;
    let members = if scenario.pods.is_some() { "pods.replicas" } else { "consumers" };
    let usual = [
        members,
        "consumer.processing",
        "consumer.on_assign",
        "consumer.config.max.poll.records",
        "consumer.config.session.timeout.ms",
    ];
    let rates = scenario.topics.iter().take(8).map(|topic| format!("topics.{}.rate", topic.name));
    html! {
        <form class="sweep-controls" {onsubmit}>
            <label>{ page.text("sweep-input") }<input ref={path} class="mono" list="sweep-inputs" autocomplete="off" autocapitalize="off" spellcheck="false" /></label>
            <datalist id="sweep-inputs">{ for usual.map(str::to_owned).into_iter().chain(rates).map(|value| html! { <option {value} /> }) }</datalist>
            <label>{ page.text("sweep-values") }<input ref={values} class="mono" title={page.text("sweep-values-help")} autocomplete="off" /></label>
            <button>{ page.text("sweep-apply") }</button>
            <label>{ page.text("sweep-figure") }<Select name={page.text("sweep-figure")} {options} {chosen} {onchoose} /></label>
        </form>
    }
}

fn plot(page: &Page, swept: &Swept<'_>, width_px: f32) -> Html {
    let chart = SweepChart::new(swept, width_px.max(240.0));
    let (picture, amounts, dispatch) =
        (Shared::new(chart.picture.clone()), swept.sweep.amounts.clone(), page.dispatch.clone());
    let onclick = move |event: MouseEvent| {
        chart
            .nearest(event.offset_x() as f32)
            .into_iter()
            .for_each(|place| dispatch.emit(Action::OpenPoint(amounts[place])));
    };
    let (svg, name) = (
        chart::svg(&SweepChart::sheet(swept, SVG_WIDTH_PX), page.theme, &swept.title()),
        files::stem(swept.scenario) + "-sweep.svg",
    );
    let save = move |_| files::save(&name, svg.as_bytes(), "image/svg+xml");
    html! {
        <>
            <div class="row">
                <h3 class="grow">{ swept.title() }</h3>
                { button(page.text("export-svg"), save.into()).enabled(swept.points.len() == swept.sweep.amounts.len()).class("small").render() }
            </div>
            <div class="sweep-plot" {onclick}><Canvas {picture} description={swept.title()} /></div>
        </>
    }
}

fn table(page: &Page, swept: &Swept<'_>) -> Html {
    let row = |point: &Point| {
        let value = swept.value(point.amount);
        let open = button(value.clone(), page.on(Action::OpenPoint(point.amount)))
            .named(page.text_with("sweep-open-point", "value", &value));
        html! { <tr><th scope="row">{ open.class("small").render() }</th>for cell in swept.cells(point) { <td>{ cell }</td> }</tr> }
    };
    html! {
        <>
            <p class="footnote">{ swept.caption() }</p>
            <details>
                <summary>{ page.text("sweep-table") }</summary>
                <table>
                    <thead><tr><th scope="col">{ &swept.sweep.input.name }</th>for name in swept.names() { <th scope="col">{ name }</th> }</tr></thead>
                    <tbody>{ for swept.points.iter().map(row) }</tbody>
                </table>
            </details>
        </>
    }
}
