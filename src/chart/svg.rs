//! Writes a picture as SVG that needs no script, style sheet or font file.

use std::fmt::{self, Display, Formatter};

use super::{
    Anchor, Colour, Fill, Font, Pattern, Picture, Point, Rect, Role, Shape, Stroke, Theme,
};
use crate::text::markup::escaped;

/// `title` is what a screen reader says for the picture.
pub fn svg(picture: &Picture, theme: Theme, title: &str) -> String {
    Document { picture, theme: Some(theme), title }.to_string()
}

/// The patterns that [`elastic`] pictures refer to, as one element that takes no room.
pub fn shared_patterns() -> String {
    let document = Document { picture: &Picture::default(), theme: None, title: "" };
    let patterns = fmt::from_fn(|out| document.patterns(out));
    format!("<svg width=\"0\" height=\"0\">\n{patterns}</svg>\n")
}

/// Two elements for a page, which follow its theme and fill whatever room it gives them: the labels
/// left of `gutter_px`, and the rest. Shapes stretch, while words only move.
pub fn elastic(picture: &Picture, gutter_px: f32) -> String {
    let document = Document { picture, theme: None, title: "" };
    let (width_px, height_px) = (picture.width_px - gutter_px, picture.height_px);
    let words = |out: &mut Formatter<'_>, in_gutter: bool| {
        picture.shapes.iter().try_for_each(|shape| match shape {
            Shape::Text { at, .. } if (at.x < gutter_px) == in_gutter => {
                let x = match in_gutter {
                    true => Px(at.x).to_string(),
                    false => format!("{}%", Px((at.x - gutter_px) / width_px * 100.0)),
                };
                let y = Px(at.y / height_px * 100.0);
                document.text(out, shape, format_args!(r#"x="{x}" y="{y}%" dy=".35em""#))
            }
            _ => Ok(()),
        })
    };
    let write = fmt::from_fn(|out| {
        let [left, width, height] = [gutter_px, width_px, height_px].map(Px);
        writeln!(out, r#"<svg width="{left}">"#)?;
        words(out, true)?;
        writeln!(
            out,
            r#"</svg><svg><svg viewBox="{left} 0 {width} {height}" preserveAspectRatio="none">"#
        )?;
        let mut shapes = picture.shapes.iter().filter(|it| !matches!(it, Shape::Text { .. }));
        shapes.try_for_each(|shape| document.shape(out, shape))?;
        writeln!(out, "</svg>")?;
        words(out, false)?;
        writeln!(out, "</svg>")
    });
    write.to_string()
}

struct Document<'a> {
    picture: &'a Picture,
    /// `None` follows the page that the picture is in.
    theme: Option<Theme>,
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
        writeln!(out, "<title>{}</title>", escaped(self.title))?;
        self.patterns(out)?;
        self.picture.shapes.iter().try_for_each(|shape| self.shape(out, shape))?;
        writeln!(out, "</svg>")
    }
}

impl Document<'_> {
    fn patterns(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "<defs>")?;
        for pattern in Pattern::ALL {
            let (id, side) = (self.id(pattern), Px(Pattern::TILE_PX));
            writeln!(
                out,
                r#"<pattern id="{id}" width="{side}" height="{side}" patternUnits="userSpaceOnUse">"#
            )?;
            pattern.tile().iter().try_for_each(|shape| self.shape(out, shape))?;
            writeln!(out, "</pattern>")?;
        }
        writeln!(out, "</defs>")
    }

    /// Pictures inlined in one page share their ids, so the theme is part of it.
    fn id(&self, pattern: Pattern) -> String {
        format!("groupscope-{}-{}", self.theme.map_or(2, |it| it as u8), pattern as u8)
    }

    fn shape(&self, out: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
        let theme = self.theme;
        match shape {
            Shape::Rect { rect, radius, fill } => {
                open_rect(out, *rect, *radius)?;
                match *fill {
                    Fill::Solid(role) => writeln!(out, " {}/>", Paint("fill", role, theme)),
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
                    Paint("fill", *fill, theme)
                )
            }
            Shape::Dots { centres, radius, fill } => {
                write!(out, "<g {}>", Paint("fill", *fill, theme))?;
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
            Shape::Text { at, font, .. } => {
                // Not every renderer knows `dominant-baseline`, so the baseline is placed here.
                let baseline = Px(at.y + f32::from(font.size_px) * 0.35);
                self.text(out, shape, format_args!(r#"x="{}" y="{baseline}""#, Px(at.x)))
            }
        }
    }

    /// `place` is the attributes that say where it stands.
    fn text(
        &self,
        out: &mut Formatter<'_>,
        shape: &Shape,
        place: fmt::Arguments<'_>,
    ) -> fmt::Result {
        let Shape::Text { text, anchor, font, fill, .. } = shape else { return Ok(()) };
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        writeln!(
            out,
            r#"<text {place} text-anchor="{anchor}" font-size="{}" font-weight="{}" {}>{}</text>"#,
            font.size_px,
            font.weight,
            Paint("fill", *fill, self.theme),
            escaped(text)
        )
    }

    fn close_stroked(&self, out: &mut Formatter<'_>, stroke: Stroke) -> fmt::Result {
        let (colour, width) = (Paint("stroke", stroke.colour, self.theme), Px(stroke.width));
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
struct Paint(&'static str, Role, Option<Theme>);

impl Display for Paint {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self(attribute, role, theme) = *self;
        let Some(Colour { rgb, alpha }) = theme.map(|it| role.colour(it)) else {
            let [light, dark] = [Theme::Light, Theme::Dark].map(|it| role.colour(it));
            return write!(out, r#"{attribute}="light-dark({light},{dark})""#);
        };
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
