//! Paints a picture's shapes on a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasPattern, CanvasRenderingContext2d, HtmlCanvasElement};

use groupscope::chart::{
    Anchor, Fill, Font, Pattern, Picture, Point, Rect, Role, Shape, Stroke, Theme,
};

/// Replaces what the canvas shows, with `ratio` of its pixels for each of the picture's.
pub fn paint(canvas: &HtmlCanvasElement, picture: &Picture, ratio: f64, theme: Theme) {
    let size_px = Point { x: picture.width_px.floor(), y: picture.height_px.floor() };
    let painter = Painter::on(canvas, size_px, ratio, theme);
    if let Err(error) = painter.and_then(|painter| painter.draw(&picture.shapes)) {
        gloo::console::error!(error);
    }
}

struct Painter {
    context: CanvasRenderingContext2d,
    /// Device pixels in a CSS pixel.
    ratio: f64,
    theme: Theme,
    patterns: Vec<(Pattern, CanvasPattern)>,
    /// As last set. Each setting has the browser parse a string.
    font: Option<Font>,
    fill: Option<Role>,
}

impl Painter {
    fn on(
        canvas: &HtmlCanvasElement,
        size_px: Point,
        ratio: f64,
        theme: Theme,
    ) -> Result<Self, JsValue> {
        let [width, height] =
            [size_px.x, size_px.y].map(|px| (f64::from(px) * ratio).round() as u32);
        // Setting a side, even to what it was, has the browser make the canvas anew.
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or("no 2d context")?.unchecked_into();
        context.reset_transform()?;
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        context.scale(ratio, ratio)?;
        context.set_text_baseline("middle");
        context.set_line_join("round");
        Ok(Self { context, ratio, theme, patterns: Vec::new(), font: None, fill: None })
    }

    fn draw(mut self, shapes: &[Shape]) -> Result<(), JsValue> {
        shapes.iter().try_for_each(|shape| self.shape(shape))
    }

    fn shape(&mut self, shape: &Shape) -> Result<(), JsValue> {
        // Most shapes are such bars. A path costs three calls, and their corners could not be seen.
        if let &Shape::Rect { rect, radius, fill: Fill::Solid(role) } = shape
            && (radius == 0.0 || rect.width.min(rect.height) < 4.0)
        {
            let [x, y, width, height] = sides(rect);
            self.set_fill(role);
            self.context.fill_rect(x, y, width, height);
            return Ok(());
        }
        self.context.begin_path();
        match shape {
            Shape::Rect { rect, radius, fill } => {
                self.trace_rect(*rect, *radius)?;
                match *fill {
                    Fill::Solid(role) => self.fill(role),
                    Fill::Pattern(pattern) => self.fill_pattern(pattern)?,
                }
            }
            Shape::Outline { rect, radius, stroke } => {
                self.trace_rect(*rect, *radius)?;
                self.stroke(*stroke)?;
            }
            Shape::Line { points, stroke } => {
                self.trace_line(points);
                self.stroke(*stroke)?;
            }
            Shape::Polygon { points, fill } => {
                self.trace_line(points);
                self.fill(*fill);
            }
            Shape::Dots { centres, radius, fill } => {
                for centre in centres {
                    let (x, y, radius) = (centre.x.into(), centre.y.into(), f64::from(*radius));
                    self.context.move_to(x + radius, y);
                    self.context.arc(x, y, radius, 0.0, TAU)?;
                }
                self.fill(*fill);
            }
            Shape::Text { at, text, anchor, font, fill } => {
                if self.font.replace(*font) != Some(*font) {
                    let Font { size_px, weight } = font;
                    self.context.set_font(&format!("{weight} {size_px}px {}", Font::FAMILY));
                }
                self.context.set_text_align(match anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                self.set_fill(*fill);
                self.context.fill_text(text, at.x.into(), at.y.into())?;
            }
        }
        Ok(())
    }

    fn trace_rect(&self, rect: Rect, radius: f32) -> Result<(), JsValue> {
        let [x, y, width, height] = sides(rect);
        self.context.round_rect_with_f64(x, y, width, height, radius.max(0.0).into())
    }

    fn trace_line(&self, points: &[Point]) {
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    fn css(&self, role: Role) -> String {
        role.colour(self.theme).to_string()
    }

    fn set_fill(&mut self, role: Role) {
        if self.fill.replace(role) != Some(role) {
            self.context.set_fill_style_str(&self.css(role));
        }
    }

    fn fill(&mut self, role: Role) {
        self.set_fill(role);
        self.context.fill();
    }

    fn stroke(&self, stroke: Stroke) -> Result<(), JsValue> {
        let dash = stroke.dashed.then(|| JsValue::from(Stroke::DASH_PX));
        self.context.set_line_dash(&dash.iter().collect::<js_sys::Array>())?;
        self.context.set_stroke_style_str(&self.css(stroke.colour));
        self.context.set_line_width(stroke.width.into());
        self.context.stroke();
        Ok(())
    }

    fn fill_pattern(&mut self, pattern: Pattern) -> Result<(), JsValue> {
        match self.patterns.iter().find(|(made_for, _)| *made_for == pattern) {
            Some((_, tiles)) => self.context.set_fill_style_canvas_pattern(tiles),
            None => {
                self.patterns.push((pattern, self.tiles(pattern)?));
                return self.fill_pattern(pattern);
            }
        }
        self.fill = None;
        // The tile is in device pixels. The path keeps the scale that it was traced under.
        self.context.reset_transform()?;
        self.context.fill();
        self.context.scale(self.ratio, self.ratio)
    }

    fn tiles(&self, pattern: Pattern) -> Result<CanvasPattern, JsValue> {
        let tile = gloo::utils::document().create_element("canvas")?.unchecked_into();
        let size_px = Point { x: Pattern::TILE_PX, y: Pattern::TILE_PX };
        Self::on(&tile, size_px, self.ratio, self.theme)?.draw(&pattern.tile())?;
        let tiles = self.context.create_pattern_with_html_canvas_element(&tile, "repeat")?;
        Ok(tiles.ok_or("no pattern")?)
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.width, rect.height].map(|px| f64::from(px.max(0.0)))
}
