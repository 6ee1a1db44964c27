//! Problems and notes about a scenario, as sentences that name the field.

use super::{Argument, Catalogue};
use crate::scenario::limits::Limit;
use crate::scenario::settings::Setting;
use crate::scenario::{Fault, Note, Path, Position, Problem, Remark, Shape, Time};
use crate::sim::{STEP_LIMIT, TooMuchWork};

/// What is wrong and where: the field, and its line and column if they are known.
pub fn problem(catalogue: &Catalogue, problem: &Problem) -> String {
    let mut message = fault(catalogue, &problem.fault);
    if let Some(variant) = &problem.variant {
        let arguments = [("variant", quoted(variant)), ("message", message.into())];
        message = catalogue.format("problem-in-variant", &arguments);
    }
    placed(catalogue, &problem.path, problem.position, message)
}

pub fn note(catalogue: &Catalogue, note: &Note) -> String {
    placed(catalogue, &note.path, note.position, remark(catalogue, &note.remark))
}

pub fn too_much_work(catalogue: &Catalogue, excess: TooMuchWork) -> String {
    let reached = super::duration(catalogue, excess.reached_us);
    let limit = super::number(STEP_LIMIT);
    catalogue.format("fault-limit-steps", &[("limit", limit.into()), ("reached", reached.into())])
}

/// One line on what a Kafka setting does.
pub fn setting_help(catalogue: &Catalogue, setting: &Setting) -> String {
    catalogue.text(&format!("setting-{}", setting.name.replace('.', "-")))
}

/// What is wrong, without the place: for showing beside the field itself.
pub fn fault(catalogue: &Catalogue, fault: &Fault) -> String {
    let mut suggestion = None;
    let (key, arguments) = match fault {
        Fault::Syntax(detail) => ("syntax", vec![("detail", detail.into())]),
        Fault::Empty => ("empty", vec![]),
        Fault::SeveralDocuments => ("several-documents", vec![]),
        Fault::NewerVersion => ("newer-version", vec![]),
        Fault::UnknownKey { nearest } => {
            suggestion = *nearest;
            ("unknown-key", vec![])
        }
        Fault::Misplaced { belongs_in } => ("misplaced", vec![("section", (*belongs_in).into())]),
        Fault::RepeatedKey => ("repeated-key", vec![]),
        Fault::Missing => ("missing", vec![]),
        Fault::Expected(shape) => (expected_key(*shape), vec![]),
        Fault::NotOneOf { choices, nearest } => {
            suggestion = *nearest;
            ("not-one-of", vec![("choices", choices.join(", ").into())])
        }
        Fault::OutOfRange { least, most } => {
            ("out-of-range", vec![("least", digits(*least)), ("most", digits(*most))])
        }
        Fault::NotPositive => ("not-positive", vec![]),
        Fault::NoneListed => ("none-listed", vec![]),
        Fault::PastLimit(limit) => (limit_key(*limit), vec![]),
        Fault::NoChange { choices } => ("no-change", vec![("choices", choices.join(", ").into())]),
        Fault::SeveralChanges => ("several-changes", vec![]),
        Fault::RepeatedName(name) => ("repeated-name", vec![("name", quoted(name))]),
        Fault::UnknownTopic { name, nearest } => {
            suggestion = nearest.as_deref();
            ("unknown-topic", vec![("name", quoted(name))])
        }
        Fault::UnknownConsumer { name, nearest } => {
            suggestion = nearest.as_deref();
            ("unknown-consumer", vec![("name", quoted(name))])
        }
        Fault::NotYetAdded { name, added_us } => (
            "not-yet-added",
            vec![("name", quoted(name)), ("time", Time(*added_us).to_string().into())],
        ),
        Fault::Shrinks { topic, partitions } => {
            ("shrinks", vec![("name", quoted(topic)), ("partitions", (*partitions).into())])
        }
        Fault::HeartbeatNotBelowSession { heartbeat_ms, session_ms } => (
            "heartbeat-not-below-session",
            vec![("heartbeat", digits(*heartbeat_ms)), ("session", digits(*session_ms))],
        ),
        Fault::SessionOutsideBounds { session_ms, least_ms, most_ms } => (
            "session-outside-bounds",
            vec![
                ("session", digits(*session_ms)),
                ("least", digits(*least_ms)),
                ("most", digits(*most_ms)),
            ],
        ),
        Fault::NotInRelease(release) => {
            ("not-in-release", vec![("release", release.word().into())])
        }
        Fault::NotModelled => ("not-modelled", vec![]),
        Fault::NotALink => ("not-a-link", vec![]),
        Fault::DamagedLink => ("damaged-link", vec![]),
        Fault::NewerLink => ("newer-link", vec![]),
    };
    let message = catalogue.format(&format!("fault-{key}"), &arguments);
    match suggestion {
        None => message,
        Some(nearest) => catalogue.format(
            "problem-suggestion",
            &[("message", message.into()), ("nearest", quoted(nearest))],
        ),
    }
}

fn remark(catalogue: &Catalogue, remark: &Remark) -> String {
    let (key, name) = match remark {
        Remark::NoEffect => ("no-effect", ""),
        Remark::Private => ("private", ""),
        Remark::AlreadyRunning(name) => ("already-running", name.as_str()),
        Remark::AlreadyDown(name) => ("already-down", name.as_str()),
        Remark::AlreadyThatLarge(name) => ("already-that-large", name.as_str()),
        Remark::AfterTheEnd => ("after-the-end", ""),
    };
    catalogue.format(&format!("remark-{key}"), &[("name", quoted(name))])
}

fn placed(
    catalogue: &Catalogue,
    path: &Path,
    position: Option<Position>,
    message: String,
) -> String {
    let key = match (path.is_empty(), position) {
        (true, None) => return message,
        (true, Some(_)) => "problem-at-line",
        (false, None) => "problem-at-field",
        (false, Some(_)) => "problem-at-field-and-line",
    };
    let Position { line, column } = position.unwrap_or_default();
    let arguments = [
        ("field", path.to_string().into()),
        ("line", digits(line.into())),
        ("column", digits(column.into())),
        ("message", message.into()),
    ];
    catalogue.format(key, &arguments)
}

fn expected_key(shape: Shape) -> &'static str {
    match shape {
        Shape::Mapping => "expected-mapping",
        Shape::Text => "expected-text",
        Shape::WholeNumber => "expected-whole-number",
        Shape::Flag => "expected-flag",
        Shape::Duration => "expected-duration",
        Shape::Rate => "expected-rate",
    }
}

fn limit_key(limit: Limit) -> &'static str {
    match limit {
        Limit::Consumers => "limit-consumers",
        Limit::Partitions => "limit-partitions",
        Limit::Hours => "limit-hours",
        Limit::Events => "limit-events",
        Limit::Variants => "limit-variants",
        Limit::TextBytes => "limit-text",
        Limit::AliasedBytes => "limit-aliases",
        Limit::Nesting => "limit-nesting",
        Limit::NameLength => "limit-name",
        Limit::RecordsPerSecond => "limit-rate",
        Limit::Backlog => "limit-backlog",
        Limit::Actions => "limit-actions",
        Limit::Subscriptions => "limit-subscriptions",
    }
}

/// As it would be typed into a file: exact, and without separators.
fn digits(number: u64) -> Argument<'static> {
    number.to_string().into()
}

/// A name from the user's text, cut short if it is long.
fn quoted(name: &str) -> Argument<'static> {
    format!("{name:.80}").into()
}
