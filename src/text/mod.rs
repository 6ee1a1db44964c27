//! Words for people: message catalogues, and structured causes turned into sentences.

mod catalogue;
mod language;

pub use catalogue::{Argument, Catalogue};
pub use language::Language;

pub mod advice;
mod description;
mod export;
mod figures;
mod findings;
mod headline;
mod lane_table;
mod log;
mod pauses;
mod quantity;
mod remarks;
mod spacing;
mod tooltip;

pub use description::{describe_output, describe_warning};
pub use export::{csv, markdown};
pub use figures::{
    FigureText, figures, panel_figures, range_figures, ranged_figures, status, strategy,
};
pub use findings::{FindingText, finding};
pub use headline::{chip, headline};
pub use lane_table::{LaneRow, lane_rows};
pub use log::{log_line, message_label, trigger};
pub use pauses::{pause_cause, phase_labels};
pub use quantity::{clock, counted, duration, number, rate, summed_duration};
pub use remarks::{key_move, remarks};
pub use tooltip::{Tooltip, tooltip};

mod import;

pub use import::{ImportText, ask, exported, import_text, refusal};

mod problem;

pub use problem::{fault, note, problem, setting_help, too_much_work};

mod why;

pub use why::{StoryLine, WhyText, why};
