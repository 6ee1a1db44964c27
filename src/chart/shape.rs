//! What a picture is made of, in CSS pixels from its top left corner. Later shapes cover earlier.

use super::Role;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn middle(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Larger by `by` on every side.
    pub fn grown(self, by: f32) -> Self {
        let (width, height) = (self.width + 2.0 * by, self.height + 2.0 * by);
        Self { x: self.x - by, y: self.y - by, width, height }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Picture {
    pub width_px: f32,
    pub height_px: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// `radius` is never more than half the shorter side.
    Rect {
        rect: Rect,
        radius: f32,
        fill: Fill,
    },
    /// The stroke is centred on the rectangle's edge.
    Outline {
        rect: Rect,
        radius: f32,
        stroke: Stroke,
    },
    /// Straight lines through the points.
    Line {
        points: Vec<Point>,
        stroke: Stroke,
    },
    Polygon {
        points: Vec<Point>,
        fill: Role,
    },
    /// Discs of one size and colour.
    Dots {
        centres: Vec<Point>,
        radius: f32,
        fill: Role,
    },
    /// One line, centred vertically on `at`. Never markup.
    Text {
        at: Point,
        text: String,
        anchor: Anchor,
        font: Font,
        fill: Role,
    },
}

impl Shape {
    pub fn rect(rect: Rect, radius: f32, fill: Fill) -> Self {
        Self::Rect { rect, radius: radius.min(rect.width / 2.0).min(rect.height / 2.0), fill }
    }

    pub fn line(from: Point, to: Point, stroke: Stroke) -> Self {
        Self::Line { points: vec![from, to], stroke }
    }

    pub fn shift(&mut self, by: Point) {
        let shift = |point: &mut Point| *point = Point { x: point.x + by.x, y: point.y + by.y };
        match self {
            Self::Rect { rect, .. } | Self::Outline { rect, .. } => {
                *rect = Rect { x: rect.x + by.x, y: rect.y + by.y, ..*rect };
            }
            Self::Line { points, .. }
            | Self::Polygon { points, .. }
            | Self::Dots { centres: points, .. } => {
                points.iter_mut().for_each(shift);
            }
            Self::Text { at, .. } => shift(at),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Solid(Role),
    /// Repeats [`Pattern::tile`] from the picture's origin.
    Pattern(Pattern),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Role,
    pub width: f32,
    /// [`Stroke::DASH_PX`] on, as many off.
    pub dashed: bool,
}

impl Stroke {
    pub const DASH_PX: f32 = 3.0;

    pub fn solid(colour: Role, width: f32) -> Self {
        Self { colour, width, dashed: false }
    }

    pub fn dashed(colour: Role) -> Self {
        Self { colour, width: 1.0, dashed: true }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Font {
    pub size_px: u8,
    /// As in CSS: 400 is regular.
    pub weight: u16,
}

impl Font {
    pub const FAMILY: &str = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

    pub const fn regular(size_px: u8) -> Self {
        Self { size_px, weight: 400 }
    }

    pub const fn bold(size_px: u8) -> Self {
        Self { size_px, weight: 600 }
    }

    /// A slightly generous guess, since geometry cannot ask a browser.
    pub fn width_px(self, text: &str) -> f32 {
        let ems = text.chars().map(|character| match character {
            ' ' | '.' | ',' | ':' | '·' | 'i' | 'j' | 'l' => 0.3,
            '-' | 'f' | 'r' | 't' => 0.42,
            'm' | 'w' | 'M' | 'W' => 0.92,
            'A'..='Z' => 0.72,
            '\u{2000}'.. => 1.0,
            _ => 0.62,
        });
        ems.sum::<f32>() * f32::from(self.size_px) * if self.weight > 400 { 1.05 } else { 1.0 }
    }

    /// How wide `text` is in any size, by which a style sheet can choose one.
    pub fn ems(text: &str) -> u32 {
        Self::regular(1).width_px(text).ceil() as u32
    }

    /// `text`, shortened in the middle if need be, since names tend to differ at their ends.
    pub fn fitted(self, text: &str, width_px: f32) -> String {
        let characters: Vec<char> = text.chars().collect();
        let mut fitted = text.to_owned();
        let mut kept = characters.len().min((width_px / 2.0) as usize + 1);
        while self.width_px(&fitted) > width_px && kept > 0 {
            kept -= 1;
            let (head, tail) =
                (&characters[..kept / 2], &characters[characters.len() - kept.div_ceil(2)..]);
            fitted = head.iter().chain(&['…']).chain(tail).collect();
        }
        fitted
    }
}

/// How a pause is filled, so that its cause never rests on colour alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// No holder while the group rebalances.
    Rebalance,
    /// The holder is inside a rebalance callback.
    Callback,
    /// The owner is gone, and the group still counts it.
    Absent,
    /// The group does not know of the partition, or has nobody for it.
    Unclaimed,
}

impl Pattern {
    pub const ALL: [Self; 4] = [Self::Rebalance, Self::Callback, Self::Absent, Self::Unclaimed];
    /// The side of the square tile.
    pub const TILE_PX: f32 = 6.0;

    /// Solid shapes, to be clipped to the tile.
    pub fn tile(self) -> Vec<Shape> {
        let side = Self::TILE_PX;
        let (ground, ink) = self.colours();
        let line = |from: (f32, f32), to: (f32, f32), width: f32| Shape::Line {
            points: [from, to].map(|(x, y)| Point { x, y }).to_vec(),
            stroke: Stroke::solid(ink, width),
        };
        let rect = Rect { x: 0.0, y: 0.0, width: side, height: side };
        let mut shapes = vec![Shape::Rect { rect, radius: 0.0, fill: Fill::Solid(ground) }];
        let offsets = [-side, 0.0, side];
        match self {
            Self::Rebalance => {
                shapes.extend(
                    offsets.map(|x| line((x - 1.0, side + 1.0), (x + side + 1.0, -1.0), 1.6)),
                );
            }
            Self::Callback => {
                shapes.extend(
                    offsets.map(|x| line((x - 1.0, -1.0), (x + side + 1.0, side + 1.0), 0.9)),
                );
            }
            Self::Absent => {
                let centres = vec![Point { x: side / 2.0, y: side / 2.0 }];
                shapes.push(Shape::Dots { centres, radius: 1.0, fill: ink });
            }
            Self::Unclaimed => shapes.push(line((2.5, 0.0), (2.5, side), 1.0)),
        }
        shapes
    }

    /// The ground and the ink on it. A pause too narrow for its pattern is filled with the ink.
    pub fn colours(self) -> (Role, Role) {
        match self {
            Self::Rebalance | Self::Callback => (Role::PauseGround, Role::Pause),
            Self::Absent => (Role::Track, Role::Absent),
            Self::Unclaimed => (Role::UnclaimedGround, Role::Unclaimed),
        }
    }
}
