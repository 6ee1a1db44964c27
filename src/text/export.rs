//! The figures as Markdown and as CSV. Names stay text in both.

use super::{Catalogue, Contents, FigureTable, PanelText};
use crate::analysis::Figure;
use crate::scenario::is_unprintable;

/// The sentence, a table with a column for each panel, what the table counts, and any remarks.
pub fn markdown(catalogue: &Catalogue, contents: &Contents) -> String {
    let panels = &contents.panels;
    let row = |title: &str, cell: &dyn Fn(&PanelText) -> String| {
        let cells: String = panels.iter().map(|panel| cell(panel) + " | ").collect();
        format!("| {title} | {}", cells.trim_end())
    };
    let mut lines = vec![
        markdown_text(&contents.answer.sentence),
        String::new(),
        row(&catalogue.text("export-figure"), &|panel| markdown_text(&panel.name)),
        row("---", &|_| "---:".to_owned()),
    ];
    let table = FigureTable::of(&panels.iter().map(|it| it.tally).collect::<Vec<_>>());
    for &figure in &table.rows {
        let title = panels[0].tally.figure(catalogue, figure).title;
        lines.push(row(&title, &|panel| panel.tally.figure(catalogue, figure).cell()));
    }
    for note in [contents.caption.clone()].into_iter().chain(table.footnote(catalogue)) {
        lines.extend([String::new(), note]);
    }
    lines.push(String::new());
    for panel in panels {
        let name = markdown_text(&panel.name);
        lines.extend(panel.sentences().map(|it| format!("- **{name}**: {}", markdown_text(it))));
    }
    lines.join("\n").trim_end().replace(super::spacing::NO_BREAK_SPACE, " ")
}

/// A row for each panel, under the figures' names in JSON. An unknown figure's cell is empty.
/// Figures that are not simply the run's get a last column, which says what they count.
pub fn csv(contents: &Contents) -> String {
    let is_narrowed = contents.range.is_some() || contents.seeds.is_some();
    let names = Figure::ALL.iter().map(|figure| figure.name());
    let header = ["variant"].into_iter().chain(names).chain(is_narrowed.then_some("counts"));
    let mut lines = vec![header.collect::<Vec<_>>().join(",")];
    for PanelText { name, tally, .. } in &contents.panels {
        let cell = |&figure| tally.figures.get(figure).map_or(String::new(), |it| it.to_string());
        let mut cells = vec![csv_text(name)];
        cells.extend(Figure::ALL.iter().map(cell));
        // A recording is one run, even beside medians.
        let is_captioned = contents.range.is_some() || tally.ranges.is_some();
        cells.extend(
            is_narrowed.then(|| csv_text(if is_captioned { &contents.caption } else { "" })),
        );
        lines.push(cells.join(","));
    }
    lines.join("\n")
}

/// As a file to be opened. Without a byte order mark, Excel reads UTF-8 as the system's code page.
pub fn csv_file(contents: &Contents) -> String {
    let csv = csv(contents);
    format!("{}{csv}\n", if csv.is_ascii() { "" } else { "\u{feff}" })
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| if is_unprintable(character) { '\u{fffd}' } else { character })
}

/// Text that Markdown shows as it is.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text.trim()) {
        let is_markup = match character {
            // A list's marker, at the start of a line.
            '-' | '+' => escaped.is_empty(),
            '.' | ')' if escaped.bytes().all(|byte| byte.is_ascii_digit()) => true,
            // A bare address, which GitHub would make a link.
            '.' => escaped.ends_with("www"),
            '/' => escaped.ends_with(':'),
            _ => "\\`*_[]<>|&~$#".contains(character),
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([character]));
    }
    escaped
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe leads it.
fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text: String = guard.chars().chain(printable(text)).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
