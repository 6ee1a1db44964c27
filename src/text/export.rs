//! The figures as Markdown and as CSV. Names stay text in both.

use super::{Catalogue, figures, headline, remarks};
use crate::analysis::{Figures, Variant};

/// The headline, a table with a column for each variant, and any remarks.
pub fn markdown(catalogue: &Catalogue, variants: &[Variant]) -> String {
    let columns: Vec<_> = variants.iter().map(|it| figures(catalogue, &it.figures)).collect();
    let row = |title: &str, cell: &dyn Fn(usize) -> String| {
        let cells: String = (0..variants.len()).map(|index| cell(index) + " | ").collect();
        format!("| {title} | {}", cells.trim_end())
    };
    let name = |index: usize| markdown_text(&variants[index].plan.name);
    let mut lines = vec![
        markdown_text(&headline(catalogue, variants)),
        String::new(),
        row(&catalogue.text("export-figure"), &name),
        row("---", &|_| "---:".to_owned()),
    ];
    for (place, figure) in columns.first().into_iter().flatten().enumerate() {
        lines.push(row(&figure.title, &|index| columns[index][place].value.clone()));
    }
    lines.push(String::new());
    for (index, variant) in variants.iter().enumerate() {
        let item = |remark: String| format!("- **{}**: {}", name(index), markdown_text(&remark));
        lines.extend(remarks(catalogue, variant).into_iter().map(item));
    }
    lines.join("\n").trim_end().replace(super::spacing::NO_BREAK_SPACE, " ")
}

/// A row for each variant, under the figures' names in JSON.
pub fn csv(variants: &[Variant]) -> String {
    let header: Vec<&str> = Figures::default().named().iter().map(|figure| figure.0).collect();
    let mut lines = vec![format!("variant,{}", header.join(","))];
    for variant in variants {
        let amounts: Vec<String> =
            variant.figures.named().iter().map(|it| it.1.to_string()).collect();
        lines.push(format!("{},{}", csv_text(&variant.plan.name), amounts.join(",")));
    }
    lines.join("\n")
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| if character.is_control() { '\u{fffd}' } else { character })
}

fn markdown_text(text: &str) -> String {
    let escaped = |character: char| {
        "\\`*_[]<>|&~$".contains(character).then_some('\\').into_iter().chain([character])
    };
    printable(text.trim()).flat_map(escaped).collect()
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe leads it.
fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text: String = guard.chars().chain(printable(text)).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
