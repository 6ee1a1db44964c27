//! Colours by what they mean, in a light and a dark theme.

use std::fmt;

use super::Pattern;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Behind the panels.
    Page,
    /// A panel's own background.
    Surface,
    Border,
    Ink,
    MutedInk,
    /// The ground of a row in which nothing is wrong.
    Track,
    /// Fainter than a track: start-up, and the lines of the grid.
    Faint,
    /// The group's state while it rebalances.
    Rebalancing,
    Pause,
    PauseGround,
    Absent,
    Unclaimed,
    UnclaimedGround,
    /// Many partitions at work, whoever holds them.
    Consuming,
    Lag,
    LagEdge,
    /// A see-through wash over what lies outside the view.
    Veil,
    /// A see-through wash over what is selected.
    Highlight,
    /// The nth consumer. The colours repeat, so a name is always drawn too.
    Consumer(u32),
    /// A see-through wash of the nth consumer's colour.
    ConsumerWash(u32),
    /// The ink of a pattern, the stronger the more quarters (1 to 4) of a band are paused.
    Share(Pattern, u8),
    /// Text on a consumer's colour.
    OnConsumer,
}

/// Prints as CSS and SVG write it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour {
    pub rgb: u32,
    pub alpha: u8,
}

/// Light, then dark. None is red, which is kept for pauses, and neighbours differ along the
/// blue-yellow axis or in lightness, which the common colour deficiencies leave intact.
const CONSUMERS: [(u32, u32); 10] = [
    (0x3576c2, 0x62a0e8),
    (0xcc7a0e, 0xe8a543),
    (0x1f9273, 0x45bf9c),
    (0x8f5cc0, 0xb88fe3),
    (0x7d7a1c, 0xbdba55),
    (0x23508a, 0x9fc2f0),
    (0xb8548f, 0xe58cc0),
    (0x1b8ba3, 0x55c3da),
    (0x80552f, 0xc49a73),
    (0x5a5fcf, 0x9296f2),
];

impl Role {
    pub fn colour(self, theme: Theme) -> Colour {
        let (light, dark) = match self {
            Self::Page => (0xf4f5f7, 0x11151c),
            Self::Surface | Self::Veil => (0xffffff, 0x1a202a),
            Self::Border => (0xdfe3e9, 0x303948),
            Self::Ink => (0x1b2230, 0xe8ecf2),
            Self::MutedInk => (0x5b667a, 0x9ca8bb),
            Self::Track => (0xebedf1, 0x2a323f),
            Self::Faint => (0xf4f5f7, 0x212834),
            Self::Rebalancing => (0xf3b9b3, 0x74352f),
            Self::Pause => (0xd63c2f, 0xf2705f),
            Self::PauseGround => (0xfdeae7, 0x3b2325),
            Self::Absent => (0x7b869b, 0x8793a8),
            Self::Unclaimed => (0xb8923a, 0xa98c45),
            Self::UnclaimedGround => (0xfbf4df, 0x2f2c22),
            Self::Consuming => (0xc5d9f0, 0x2c4668),
            Self::Lag => (0xdfe3eb, 0x2f3949),
            Self::LagEdge => (0x66738c, 0x93a0b7),
            Self::Highlight => (0x3576c2, 0x62a0e8),
            Self::Share(pattern, quarters) => {
                return Colour {
                    alpha: 15 + 60 * quarters.min(4),
                    ..pattern.colours().1.colour(theme)
                };
            }
            Self::Consumer(index) | Self::ConsumerWash(index) => {
                CONSUMERS[index as usize % CONSUMERS.len()]
            }
            Self::OnConsumer => (0xffffff, 0x10151d),
        };
        let alpha = match self {
            Self::Veil => 0xa6,
            Self::Highlight => 0x26,
            Self::ConsumerWash(_) => 0x55,
            _ => 0xff,
        };
        Colour { rgb: if theme == Theme::Light { light } else { dark }, alpha }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.rgb)?;
        if self.alpha == 0xff { Ok(()) } else { write!(out, "{:02x}", self.alpha) }
    }
}
