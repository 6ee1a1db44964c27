//! Words for people: message catalogues, and structured causes turned into sentences.

mod catalogue;

pub use catalogue::{Argument, Catalogue};

mod figures;
mod quantity;

pub use figures::{FigureText, figures, panel_figures, status, strategy};
pub use quantity::{clock, duration, number};
