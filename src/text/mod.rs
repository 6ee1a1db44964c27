//! Words for people: message catalogues, and structured causes turned into sentences.

pub mod advice;
mod answer;
mod catalogue;
mod contents;
mod description;
mod export;
mod figures;
mod findings;
mod headline;
mod import;
mod lane_table;
mod language;
mod log;
pub mod logs;
pub mod markup;
mod pauses;
mod played_event;
mod problem;
mod promise;
mod quantity;
mod remarks;
pub mod snippet;
mod spacing;
mod standstill;
mod status;
mod sweep;
mod tooltip;
mod why;

pub use answer::{AnswerText, Bar, Column, answer, stretch};
pub use catalogue::{Argument, Catalogue};
pub use contents::{Contents, PanelText, deviation};
pub use description::{describe_output, describe_warning};
pub use export::{csv, csv_file, markdown, markdown_text};
pub use figures::{FigureTable, FigureText, Tally, amount, figure, strategy};
pub use findings::finding;
pub use headline::headline;
pub use import::{ask, import_text, refusal};
pub use lane_table::{LaneRow, lane_rows};
pub use language::Language;
pub use log::{leader_note, log_line, message_label, trigger};
pub use pauses::{pause_cause, phase_labels};
pub use played_event::{chip, narration};
pub use problem::{fault, note, problem, remark, setting_help, unplaced, unplayable};
pub use promise::{PromiseText, promise};
pub use quantity::{
    clock, counted, duration, moment, number, partition_seconds, rate, summed_duration, time_of_day,
};
pub use remarks::{key_move, remarks};
pub use standstill::standstill;
pub use status::status;
pub use sweep::{Swept, unswept};
pub use tooltip::{Tooltip, tooltip};
pub use why::{StoryLine, why};
