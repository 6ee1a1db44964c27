//! A whole run as one picture that stands alone: title, answer, panels, figures and key.

use super::chips::{ChipPlace, place_chips};
use super::{Anchor, Fill, Font, PanelView, Picture, Point, Rect, Role, Shape, Stroke, Timeline};
use crate::text::{self, AnswerText, Catalogue, Contents, FigureText, PanelText};
use crate::trace::Span;

pub(super) const MARGIN_PX: f32 = 16.0;
const PADDING_PX: f32 = 12.0;
const HEADLINE: Font = Font::bold(17);
pub(super) const TITLE: Font = Font::bold(14);
pub(super) const BODY: Font = Font::regular(12);
const CHIP: Font = Font::bold(11);

/// Filled from the top down.
pub(super) struct Sheet {
    pub shapes: Vec<Shape>,
    pub y: f32,
}

impl Sheet {
    /// Returns how wide the text is.
    pub fn write(&mut self, x: f32, text: &str, anchor: Anchor, font: Font, fill: Role) -> f32 {
        self.shapes.push(Shape::Text {
            at: Point { x, y: self.y },
            text: text.to_owned(),
            anchor,
            font,
            fill,
        });
        room_px(font, text)
    }

    /// From the line after the present one. It ends on its own last line.
    pub fn paragraph(&mut self, x: f32, width_px: f32, text: &str, font: Font, fill: Role) {
        for line in wrapped(text, font, width_px) {
            self.y += f32::from(font.size_px) + 6.0;
            self.write(x, &line, Anchor::Start, font, fill);
        }
    }

    /// The small chart: a row for each variant, and a bar in each column.
    fn compare(&mut self, answer: &AnswerText, width_px: f32) {
        let column_px = width_px / 4.0;
        let left_px = |column: usize| MARGIN_PX + column_px * (column + 1) as f32;
        let titles = [&answer.scope].into_iter().chain(answer.columns.iter().map(|it| &it.title));
        self.y += 22.0;
        for (place, title) in titles.enumerate() {
            let (x, title) =
                (MARGIN_PX + column_px * place as f32, fitted(BODY, title, column_px - 6.0));
            self.write(x, &title, Anchor::Start, BODY, Role::MutedInk);
        }
        for (row, name) in answer.names.iter().enumerate() {
            self.y += 17.0;
            self.write(
                MARGIN_PX,
                &fitted(CHIP, name, column_px - 6.0),
                Anchor::Start,
                CHIP,
                Role::Ink,
            );
            for (place, column) in answer.columns.iter().enumerate() {
                let widest_px =
                    column.bars.iter().map(|it| room_px(CHIP, &it.value)).fold(0.0, f32::max);
                let (bar, x) = (&column.bars[row], left_px(place));
                let width = ((column_px - widest_px - 16.0) * bar.share).max(2.0);
                let fill = match column.word {
                    _ if bar.amount == 0 => Role::Border,
                    "paused" => Role::Pause,
                    _ => Role::MutedInk,
                };
                let rect = Rect { x, y: self.y - 5.0, width, height: 10.0 };
                self.shapes.push(Shape::rect(rect, 1.0, Fill::Solid(fill)));
                self.write(rect.right() + 5.0, &bar.value, Anchor::Start, CHIP, Role::Ink);
            }
        }
    }

    fn heading(&mut self, panel: &PanelText, width_px: f32) {
        let left_px = MARGIN_PX + PADDING_PX;
        let title = fitted(TITLE, &panel.title, width_px * 0.6);
        let mut used_px = self.write(left_px, &title, Anchor::Start, TITLE, Role::Ink) + 6.0;
        let subtitle = fitted(BODY, &panel.subtitle, width_px - used_px);
        used_px += self.write(left_px + used_px, &subtitle, Anchor::Start, BODY, Role::MutedInk);

        let width_of = |it: &FigureText| {
            room_px(TITLE, &it.value) + 4.0 + room_px(BODY, &it.with_spread(&it.suffix))
        };
        let needed_px: f32 = panel.head.iter().map(|figure| width_of(figure) + 10.0).sum();
        let mut x = left_px + width_px - needed_px + 10.0;
        if used_px + needed_px > width_px {
            (x, self.y) = (left_px, self.y + 20.0);
        }
        for figure in &panel.head {
            if x > left_px && x + width_of(figure) > left_px + width_px + 1.0 {
                (x, self.y) = (left_px, self.y + 20.0);
            }
            let joint_px = x + room_px(TITLE, &figure.value);
            let suffix =
                fitted(BODY, &figure.with_spread(&figure.suffix), left_px + width_px - joint_px);
            self.write(joint_px, &figure.value, Anchor::End, TITLE, Role::Ink);
            self.write(joint_px + 4.0, &suffix, Anchor::Start, BODY, Role::MutedInk);
            x += width_of(figure) + 10.0;
        }
    }

    pub fn paste(&mut self, mut shapes: Vec<Shape>, at: Point) {
        shapes.iter_mut().for_each(|shape| shape.shift(at));
        self.shapes.append(&mut shapes);
    }

    /// The finished picture, on a ground of this colour.
    pub fn on(mut self, ground: Role, width_px: f32) -> Picture {
        let page = Rect { x: 0.0, y: 0.0, width: width_px, height: self.y + MARGIN_PX + 6.0 };
        self.shapes.insert(0, Shape::rect(page, 0.0, Fill::Solid(ground)));
        Picture { width_px, height_px: page.height, shapes: self.shapes }
    }
}

impl Timeline {
    /// `view.width_px` is the width of the whole picture, and `view.height_px` that of a panel.
    pub fn sheet(&self, view: &PanelView, catalogue: &Catalogue, contents: &Contents) -> Picture {
        let mut sheet = Sheet { shapes: Vec::new(), y: MARGIN_PX - 12.0 };
        let card_px = view.width_px - 2.0 * MARGIN_PX;
        if let Some(title) = &contents.title {
            sheet.paragraph(MARGIN_PX, card_px, title, TITLE, Role::MutedInk);
        }
        sheet.paragraph(MARGIN_PX, card_px, &contents.answer.sentence, HEADLINE, Role::Ink);
        for sentence in &contents.story {
            sheet.paragraph(MARGIN_PX, card_px, sentence, BODY, Role::Ink);
        }
        if !contents.answer.names.is_empty() {
            sheet.compare(&contents.answer, card_px);
        }
        sheet.y += 10.0;
        sheet.paragraph(MARGIN_PX, card_px, &contents.caption, BODY, Role::MutedInk);
        sheet.y += 12.0;

        let inner = PanelView { width_px: card_px - 2.0 * PADDING_PX, ..*view };
        let mut events_above = None;
        for panel in &contents.panels {
            let events = Some(&self.prepared[panel.index].played_events);
            let has_chips = std::mem::replace(&mut events_above, events) != events;
            self.card(&mut sheet, panel, &inner, (has_chips, contents.range), catalogue);
        }

        let mut x = MARGIN_PX;
        sheet.y += 10.0;
        for entry in self.key_for(view, catalogue) {
            let width_px = entry.swatch.width_px + 6.0 + room_px(BODY, &entry.meaning);
            if x > MARGIN_PX && x + width_px > MARGIN_PX + card_px {
                (x, sheet.y) = (MARGIN_PX, sheet.y + 20.0);
            }
            sheet.write(
                x + entry.swatch.width_px + 6.0,
                &entry.meaning,
                Anchor::Start,
                BODY,
                Role::MutedInk,
            );
            sheet
                .paste(entry.swatch.shapes, Point { x, y: sheet.y - entry.swatch.height_px / 2.0 });
            x += width_px + 14.0;
        }
        sheet.on(Role::Page, view.width_px)
    }

    fn card(
        &self,
        sheet: &mut Sheet,
        panel: &PanelText,
        view: &PanelView,
        (has_chips, range): (bool, Option<Span>),
        catalogue: &Catalogue,
    ) {
        let (left_px, top_px, behind) = (MARGIN_PX + PADDING_PX, sheet.y, sheet.shapes.len());
        sheet.y += 20.0;
        sheet.heading(panel, view.width_px);
        for sentence in panel.sentences() {
            sheet.paragraph(left_px, view.width_px, sentence, BODY, Role::Ink);
        }
        sheet.y += 14.0;
        if has_chips {
            self.chips(sheet, panel.index, view, catalogue);
        }
        let (axis, lanes) = (self.axis(view), self.panel(panel.index, view, catalogue));
        let (y, height) = (sheet.y + axis.height_px, lanes.height_px);
        for (shapes, height_px) in [(axis.shapes, axis.height_px), (lanes.shapes, height)] {
            sheet.paste(shapes, Point { x: left_px, y: sheet.y });
            sheet.y += height_px;
        }
        let marked = range.map(|range| range.overlap(view.viewport.span()));
        if let Some(Span { from_us, to_us }) = marked.filter(|it| it.length_us() > 0) {
            let [x, right] = [from_us, to_us].map(|at_us| left_px + self.scale(view).x_px(at_us));
            let rect = Rect { x, y, width: right - x, height };
            sheet.shapes.push(Shape::rect(rect, 0.0, Fill::Solid(Role::Highlight)));
        }
        sheet.y += PADDING_PX;
        let rect = Rect {
            x: MARGIN_PX,
            y: top_px,
            width: view.width_px + 2.0 * PADDING_PX,
            height: sheet.y - top_px,
        };
        let border = Shape::Outline {
            rect: rect.grown(-0.5),
            radius: 10.0,
            stroke: Stroke::solid(Role::Border, 1.0),
        };
        sheet
            .shapes
            .splice(behind..behind, [Shape::rect(rect, 10.0, Fill::Solid(Role::Surface)), border]);
        sheet.y += 10.0;
    }

    fn chips(&self, sheet: &mut Sheet, index: usize, view: &PanelView, catalogue: &Catalogue) {
        let (trace, scale) = (&self.variants()[index].trace, self.scale(view));
        let played = self.prepared[index].played_events.iter();
        let (labels, wishes): (Vec<_>, Vec<_>) = played
            .filter(|it| scale.shows(it.span.from_us))
            .map(|it| {
                let label = fitted(CHIP, &text::chip(catalogue, trace, it), 160.0);
                let wish = (scale.x_px(it.span.from_us), room_px(CHIP, &label) + 12.0);
                (label, wish)
            })
            .unzip();
        if labels.is_empty() {
            return;
        }
        sheet.y += 9.0;
        for ChipPlace { events, left_px, width_px: width } in place_chips(&wishes, scale) {
            let label = match &labels[events] {
                [only] => only.clone(),
                several => catalogue.format("page-chips", &[("count", several.len().into())]),
            };
            let rect =
                Rect { x: MARGIN_PX + PADDING_PX + left_px, y: sheet.y - 9.0, width, height: 18.0 };
            sheet.shapes.push(Shape::rect(rect, 9.0, Fill::Solid(Role::Ink)));
            sheet.write(rect.middle().x, &label, Anchor::Middle, CHIP, Role::Surface);
        }
        sheet.y += 12.0;
    }
}

/// A saved picture is read in any font, so it leaves room for the widest common ones, DejaVu Sans
/// and Verdana, whose bold is wider still.
fn room_px(font: Font, text: &str) -> f32 {
    font.width_px(text) * if font.weight > 400 { 1.12 } else { 1.03 }
}

fn fitted(font: Font, text: &str, width_px: f32) -> String {
    font.fitted(text, width_px * font.width_px("a") / room_px(font, "a"))
}

/// Breaks at spaces, and anywhere in scripts that have none.
fn wrapped(text: &str, font: Font, width_px: f32) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(|character| matches!(character, ' ' | '\u{3000}'..)) {
        let last = lines.len() - 1;
        if lines[last].is_empty() || room_px(font, &lines[last]) + room_px(font, word) <= width_px {
            lines[last].push_str(word);
        } else {
            lines.push(word.to_owned());
        }
    }
    lines.iter().map(|line| fitted(font, line.trim_end(), width_px)).collect()
}
