//! The parts of the page that open and close around the timelines.

use super::{Failure, Followed, Refusal};
use crate::scenario::{Micros, Time};

/// Of the inspector.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Why,
    Group,
    Messages,
    Log,
    Advice,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Why, Self::Group, Self::Messages, Self::Log, Self::Advice];

    /// In links and lessons.
    pub fn word(self) -> &'static str {
        ["why", "group", "messages", "log", "advice"][self as usize]
    }
}

/// On a phone, the sidebar and the inspector take turns in a sheet under the timelines.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Sidebar,
    Inspector,
}

impl Sheet {
    /// The class that shows it, and the message that names it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Sidebar => "sheet-sidebar",
            Self::Inspector => "sheet-inspector",
        }
    }
}

/// The dialogs that edit nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Shortcuts,
    Embed,
    Export,
    Logs,
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// By message key.
    Plain(&'static str),
    /// A download failed. By message key.
    Unfetched(&'static str),
    LoadingRecording,
    /// A link with this fragment was copied, which opens only on this machine.
    LocalLink(String),
    Extended(Time),
    Followed(Followed),
    Refused(Refusal),
    Failed(Failure),
}

/// How far work in the background has come.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub percent: u8,
    /// `None` while it is too early to say.
    pub left_us: Option<Micros>,
}
