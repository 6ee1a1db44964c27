//! Writes a picture as SVG that needs no script, style sheet or font file.

use std::fmt::{self, Display, Formatter};

use super::{Anchor, Colour, Fill, Font, Pattern, Picture, Point, Rect, Shape, Stroke, Theme};
use crate::text::markup::escaped;

/// `title` is what a screen reader says for the picture.
pub fn svg(picture: &Picture, theme: Theme, title: &str) -> String {
    Document { picture, theme, title }.to_string()
}

struct Document<'a> {
    picture: &'a Picture,
    theme: Theme,
    title: &'a str,
}

impl Display for Document<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = (Px(self.picture.width_px), Px(self.picture.height_px));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{}">"#,
            Font::FAMILY
        )?;
        writeln!(out, "<title>{}</title>\n<defs>", escaped(self.title))?;
        for pattern in Pattern::ALL {
            let (id, side) = (self.id(pattern), Px(Pattern::TILE_PX));
            writeln!(
                out,
                r#"<pattern id="{id}" width="{side}" height="{side}" patternUnits="userSpaceOnUse">"#
            )?;
            pattern.tile().iter().try_for_each(|shape| self.shape(out, shape))?;
            writeln!(out, "</pattern>")?;
        }
        writeln!(out, "</defs>")?;
        self.picture.shapes.iter().try_for_each(|shape| self.shape(out, shape))?;
        writeln!(out, "</svg>")
    }
}

impl Document<'_> {
    /// Pictures inlined in one page share their ids, so the theme is part of it.
    fn id(&self, pattern: Pattern) -> String {
        format!("groupscope-{}-{}", self.theme as u8, pattern as u8)
    }

    fn shape(&self, out: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
        let theme = self.theme;
        match shape {
            Shape::Rect { rect, radius, fill } => {
                open_rect(out, *rect, *radius)?;
                match *fill {
                    Fill::Solid(role) => writeln!(out, " {}/>", Paint("fill", role.colour(theme))),
                    Fill::Pattern(pattern) => {
                        writeln!(out, r#" fill="url(#{})"/>"#, self.id(pattern))
                    }
                }
            }
            Shape::Outline { rect, radius, stroke } => {
                open_rect(out, *rect, *radius)?;
                self.close_stroked(out, *stroke)
            }
            Shape::Line { points, stroke } => {
                write!(out, r#"<polyline points="{}" stroke-linejoin="round""#, Points(points))?;
                self.close_stroked(out, *stroke)
            }
            Shape::Polygon { points, fill } => {
                writeln!(
                    out,
                    r#"<polygon points="{}" {}/>"#,
                    Points(points),
                    Paint("fill", fill.colour(theme))
                )
            }
            Shape::Dots { centres, radius, fill } => {
                write!(out, "<g {}>", Paint("fill", fill.colour(theme)))?;
                for centre in centres {
                    write!(
                        out,
                        r#"<circle cx="{}" cy="{}" r="{}"/>"#,
                        Px(centre.x),
                        Px(centre.y),
                        Px(*radius)
                    )?;
                }
                writeln!(out, "</g>")
            }
            Shape::Text { at, text, anchor, font, fill } => {
                let anchor = match anchor {
                    Anchor::Start => "start",
                    Anchor::Middle => "middle",
                    Anchor::End => "end",
                };
                // Not every renderer knows `dominant-baseline`, so the baseline is placed here.
                let baseline = Px(at.y + f32::from(font.size_px) * 0.35);
                writeln!(
                    out,
                    r#"<text x="{}" y="{baseline}" text-anchor="{anchor}" font-size="{}" font-weight="{}" {}>{}</text>"#,
                    Px(at.x),
                    font.size_px,
                    font.weight,
                    Paint("fill", fill.colour(theme)),
                    escaped(text)
                )
            }
        }
    }

    fn close_stroked(&self, out: &mut Formatter<'_>, stroke: Stroke) -> fmt::Result {
        let (colour, width) = (Paint("stroke", stroke.colour.colour(self.theme)), Px(stroke.width));
        write!(out, r#" fill="none" {colour} stroke-width="{width}""#)?;
        if stroke.dashed {
            write!(out, r#" stroke-dasharray="{}""#, Px(Stroke::DASH_PX))?;
        }
        writeln!(out, "/>")
    }
}

fn open_rect(out: &mut Formatter<'_>, rect: Rect, radius: f32) -> fmt::Result {
    let [x, y, width, height, radius] = [rect.x, rect.y, rect.width, rect.height, radius].map(Px);
    write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#)
}

/// An attribute and its colour. Not every renderer reads opacity from the colour itself.
struct Paint(&'static str, Colour);

impl Display for Paint {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self(attribute, Colour { rgb, alpha }) = *self;
        write!(out, r##"{attribute}="#{rgb:06x}""##)?;
        if alpha < u8::MAX {
            write!(out, r#" {attribute}-opacity="0.{:02}""#, u32::from(alpha) * 100 / 255)?;
        }
        Ok(())
    }
}

/// A length, to a tenth of a pixel.
struct Px(f32);

impl Display for Px {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

struct Points<'a>(&'a [Point]);

impl Display for Points<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|point| write!(out, "{},{} ", Px(point.x), Px(point.y)))
    }
}
