//! Words for people: message catalogues, and structured causes turned into sentences.

mod catalogue;

pub use catalogue::{Argument, Catalogue};

mod figures;
mod headline;
mod pauses;
mod quantity;
mod remarks;

pub use figures::{FigureText, figures, panel_figures, status, strategy};
pub use headline::{chip, headline};
pub use pauses::pause_cause;
pub use quantity::{clock, counted, duration, number, summed_duration};
pub use remarks::{key_move, remarks};

mod problem;

pub use problem::{fault, note, problem, setting_help, too_much_work};

mod why;

pub use why::{StoryLine, WhyText, why};
