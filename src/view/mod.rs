//! Everything the page knows, and the one place where it changes: [`State::apply`]. Nothing here
//! knows of a browser, so it is tested natively.
//!
//! There are two halves. A [`Cursor`] is where the reader is in a [`Timeline`](crate::chart::Timeline),
//! and does not care whether that was simulated or recorded. A [`Document`] is what the timeline was
//! made from: it is edited, kept in the [`History`], and played by a [`Request`].

mod action;
pub mod acts;
mod aiming;
mod chips;
mod cursor;
mod document;
mod draft;
mod edit;
mod event_place;
pub mod examples;
mod following;
mod history;
mod incident;
mod learning;
mod linking;
mod moving;
mod parts;
mod playing;
mod presentation;
mod run;
mod running;
mod saved;
mod selection;
mod shared;
mod state;
mod subject;
mod sweeping;
mod travel;
mod watching;

pub use action::Action;
pub use aiming::Aim;
pub use chips::EventChip;
pub use cursor::Cursor;
pub use document::Document;
pub use draft::{Draft, Writing};
pub use edit::{add_event_to_variant, fresh_consumer_name, replace_event};
pub use event_place::EventPlace;
pub use following::{Followed, Refusal, fit};
pub use history::{Entry, History};
pub use learning::{Learning, Place};
pub use moving::{Lanes, Move, SPEEDS, View, ZOOM_STEP};
pub use parts::{Notice, Progress, Sheet, Shown, Tab};
pub use playing::PlayOut;
pub use presentation::Presentation;
pub use run::{Failure, Recorded, Run};
pub use running::{Halt, Purpose, Request};
pub use selection::has_target;
pub use shared::Shared;
pub use state::State;
pub use subject::Subject;
pub use sweeping::Sweeping;
