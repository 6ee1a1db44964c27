//! The page's first screen without its controls, which index.html shows until the module has arrived.
//!
//! It has the classes of the live page, so that the same style sheets put everything in the same place.

use crate::chart::{self, Font, PanelView, Picture, Room, Viewport};
use crate::sim;
use crate::text::markup::escaped;
use crate::text::{AnswerText, Catalogue, PanelText};
use crate::view::{Cursor, Presentation, Run, examples};

/// A panel's picture on typical screens: the class that opening.css shows it by, its size, and its room.
/// The sizes are the live page's at 375x667, 390x844, 1366x680 and between the larger ones.
const SCREENS: [(&str, f32, f32, Room); 4] = [
    ("on-small-phone", 341.0, 122.0, Room::Cramped),
    ("on-phone", 356.0, 196.0, Room::Tight),
    ("on-laptop", 756.0, 182.0, Room::Ample),
    ("on-desktop", 1100.0, 320.0, Room::Ample),
];

/// The contents of `static/opening.html`.
pub fn html() -> String {
    let scenario = examples::opening();
    let (resolved, _) = scenario.resolve().expect("the opening scenario is valid");
    let traces = sim::run(&resolved).expect("it is small");
    let (run, words) = (Run::of(&scenario, &resolved, Vec::new(), traces), Catalogue::english());
    let shown = Presentation::new(&run, &words, Cursor::default());
    let answer = shown.comparison();
    let on_screens = |draw: &dyn Fn(&PanelView) -> String| -> String {
        let on_screen = |(class, width_px, height_px, room)| {
            let whole = PanelView::new(Viewport::whole(run.duration_us()), width_px);
            let drawn = draw(&PanelView { height_px, room, ..whole });
            format!("<div class=\"drawing {class}\">{drawn}</div>\n")
        };
        SCREENS.map(on_screen).concat()
    };
    let elastic = |view: &PanelView, picture: Picture| {
        chart::elastic(&picture, run.timeline.scale(view).left_px)
    };
    let panels = run.panels().map(|index| {
        let plot = on_screens(&|view| {
            let chart::Panel { shapes, height_px, .. } = run.timeline.panel(index, view, &words);
            elastic(view, Picture { width_px: view.width_px, height_px, shapes })
        });
        format!("<div class=\"panel\">{}\n{plot}</div>\n", head(&shown.panel(index)))
    });
    format!(
        include_str!("../static/opening-frame.html"),
        patterns = chart::shared_patterns(),
        ems = Font::ems(&answer.sentence),
        sentence = escaped(&answer.sentence),
        chart = small_chart(&answer),
        axis = on_screens(&|view| elastic(view, run.timeline.axis(view))),
        panels = panels.collect::<String>(),
    )
}

fn small_chart(answer: &AnswerText) -> String {
    let titles = answer.columns.iter().map(|it| format!("<th>{}</th>", escaped(&it.title)));
    let rows = answer.names.iter().enumerate().map(|(row, name)| {
        let cells = answer.columns.iter().map(|column| {
            let bar = &column.bars[row];
            format!(
                r#"<td data-cost="{}"><span class="bar{}" data-variables="--share: {}"></span><data>{}</data></td>"#,
                column.word,
                if bar.amount == 0 { " none" } else { "" },
                bar.permille(),
                escaped(&bar.value)
            )
        });
        format!("<tr><th>{}</th>{}</tr>", escaped(name), cells.collect::<String>())
    });
    let (scope, titles, rows) =
        (escaped(&answer.scope), titles.collect::<String>(), rows.collect::<String>());
    format!("<thead><tr><td>{scope}</td>{titles}</tr></thead><tbody>{rows}</tbody>")
}

fn head(PanelText { title, subtitle, head, .. }: &PanelText) -> String {
    let figures = head
        .iter()
        .map(|it| format!("<li><data>{}</data> {}</li>", escaped(&it.value), escaped(&it.suffix)));
    format!(
        r#"<div class="panel-head"><h3 class="clip">{}<span class="soft">{}</span></h3><ul class="figures">{}</ul><span class="spacer"></span></div>"#,
        escaped(title),
        escaped(subtitle),
        figures.collect::<String>()
    )
}
