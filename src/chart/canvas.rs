//! The drawing in progress, and the few strokes that all rows are made of.

use super::key::Symbol;
use super::timeline::{GUTTER_GAP_PX, Prepared, ROW_LABEL};
use super::{Anchor, Fill, Font, Pattern, Point, Rect, Role, Shape, Stroke, TimeScale};
use crate::analysis::{Target, Variant};
use crate::scenario::{ConsumerId, Micros};
use crate::text::Catalogue;
use crate::trace::Span;

/// However brief a stretch is, it is drawn this wide.
pub(super) const SLIVER_PX: f32 = 2.0;
pub(super) const NOTE: Font = Font::regular(10);

/// One variant's panel while it is drawn.
pub(super) struct Canvas<'a> {
    pub variant: &'a Variant,
    pub prepared: &'a Prepared,
    pub catalogue: &'a Catalogue,
    pub scale: TimeScale,
    pub is_dense: bool,
    pub shapes: Vec<Shape>,
    /// Drawn last, so that no later row covers them.
    pub notes: Vec<Shape>,
    /// Later regions lie on top.
    pub regions: Vec<(Rect, Target)>,
    /// Where a consumer is at work on a partition.
    pub bars: Vec<(Rect, ConsumerId)>,
    pub symbols: Vec<Symbol>,
}

impl<'a> Canvas<'a> {
    /// The whole width of the time scale.
    pub fn row(&self, y: f32, height: f32) -> Rect {
        Rect { x: self.scale.left_px, y, width: self.scale.width_px, height }
    }

    pub fn name(&self, consumer: ConsumerId) -> &'a str {
        &self.variant.trace.consumers[consumer as usize].name
    }

    /// Its name, or if that has no room, the part that tells it from the others.
    pub fn name_within(&self, consumer: ConsumerId, font: Font, room_px: f32) -> &'a str {
        let name = self.name(consumer);
        match &self.prepared.short_names[consumer as usize] {
            Some(short) if font.width_px(name) > room_px => short,
            _ => name,
        }
    }

    /// Puts a symbol in the key.
    pub fn shows(&mut self, symbol: Symbol) {
        let symbol = if symbol == Symbol::Owner && self.variant.trace.is_logged() {
            Symbol::Holder
        } else {
            symbol
        };
        if !self.symbols.iter().any(|known| known.listing() == symbol.listing()) {
            self.symbols.push(symbol);
        }
    }

    pub fn colour(&self, consumer: ConsumerId) -> Role {
        Role::Consumer(self.prepared.colours[consumer as usize])
    }

    /// A block in which the consumer works. Returns the colour for words on it.
    pub fn bar(&mut self, rect: Rect, consumer: ConsumerId) -> Role {
        let (fill, ink, symbol) = match self.is_dense {
            true => (self.wash(consumer), Role::Ink, Symbol::PaleOwner),
            false => (self.colour(consumer), Role::OnConsumer, Symbol::Owner),
        };
        self.block(rect, Fill::Solid(fill));
        self.bars.push((rect, consumer));
        self.shows(symbol);
        ink
    }

    pub fn wash(&self, consumer: ConsumerId) -> Role {
        Role::ConsumerWash(self.prepared.colours[consumer as usize])
    }

    /// One of a row of blocks. Wide ones are rounded and stand a pixel apart.
    pub fn block(&mut self, rect: Rect, fill: Fill) {
        self.shapes.push(match rect.width > 6.0 {
            true => Shape::rect(
                Rect { width: rect.width - 1.0, ..rect },
                (rect.height / 5.0).floor(),
                fill,
            ),
            false => Shape::rect(rect, 0.0, fill),
        });
    }

    /// A block in a pause's pattern, or pale without one. Returns the colour for a note on it.
    pub fn pause(&mut self, rect: Rect, pattern: Option<Pattern>) -> Role {
        let (fill, plate) = match pattern {
            None => (Fill::Solid(Role::Faint), Role::Faint),
            Some(pattern) if rect.width < 4.0 || self.is_dense => {
                (Fill::Solid(pattern.colours().1), Role::Surface)
            }
            Some(pattern) => (Fill::Pattern(pattern), pattern.colours().0),
        };
        if let Some(pattern) = pattern {
            let symbol = if self.is_dense { Symbol::SolidPause } else { Symbol::Pause };
            self.shows(symbol(pattern));
        }
        self.block(rect, fill);
        plate
    }

    pub fn text(&mut self, at: Point, text: String, font: Font, fill: Role) {
        self.shapes.push(Shape::Text { at, text, anchor: Anchor::Start, font, fill });
    }

    pub fn label_room_px(&self) -> f32 {
        self.scale.left_px - GUTTER_GAP_PX + 4.0
    }

    /// In the gutter, level with the middle of `row`.
    pub fn row_label(&mut self, row: Rect, label: &str) {
        let label = ROW_LABEL.fitted(label, self.label_room_px());
        self.text(Point { x: 0.0, y: row.middle().y }, label, ROW_LABEL, Role::MutedInk);
    }

    /// Small text on a plate in the middle of `rect`, if it fits.
    pub fn note(&mut self, rect: Rect, text: String, plate: Role) {
        let (at, width) = (rect.middle(), NOTE.width_px(&text) + 6.0);
        if width + 12.0 <= rect.width {
            let rect = Rect { x: at.x - width / 2.0, y: at.y - 5.5, width, height: 11.0 };
            self.notes.push(Shape::rect(rect, 3.0, Fill::Solid(plate)));
            self.notes.push(Shape::Text {
                at,
                text,
                anchor: Anchor::Middle,
                font: NOTE,
                fill: Role::MutedInk,
            });
        }
    }

    /// A line down through `rect` at a moment.
    pub fn upright(&self, at_us: Micros, rect: Rect, stroke: Stroke) -> Shape {
        let x = self.scale.x_px(at_us).floor() + 0.5;
        Shape::line(Point { x, y: rect.y }, Point { x, y: rect.bottom() }, stroke)
    }
}

/// The places in `row` of those items that are in view. Items are in order and do not overlap.
///
/// An item narrower than `least_px` is widened to that, and the items that it then hides are
/// skipped, so the cost follows the pixels and not the items.
pub(super) fn placed<'a, T>(
    items: &'a [T],
    span_of: impl Fn(&T) -> Span + 'a,
    scale: TimeScale,
    row: Rect,
    least_px: f32,
) -> impl Iterator<Item = (usize, Rect)> + 'a {
    let view = scale.viewport.span();
    let least_us = (f64::from(least_px) * scale.us_per_px()) as Micros;
    let mut next =
        items.partition_point(|item| span_of(item).to_us < view.from_us + view.from_us.min(1));
    std::iter::from_fn(move || {
        let index = next;
        let span = span_of(items.get(index)?);
        if span.from_us >= view.to_us {
            return None;
        }
        let x = scale.x_px(span.from_us);
        let width = scale.x_px(span.to_us) - x;
        next += 1;
        if width >= least_px {
            return Some((index, Rect { x, width, ..row }));
        }
        let hidden_us = span.from_us.max(view.from_us) + least_us;
        next += items[next..].partition_point(|item| span_of(item).to_us <= hidden_us);
        Some((index, Rect { x: x.min(scale.right_px() - least_px), width: least_px, ..row }))
    })
}

/// A moment, as an item for [`placed`].
pub(super) fn instant(at_us: Micros) -> Span {
    Span { from_us: at_us, to_us: at_us }
}
