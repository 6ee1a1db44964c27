//! Problems and notes about a scenario, as sentences that name the field.

use super::{Argument, Catalogue};
use crate::scenario::limits::Limit;
use crate::scenario::settings::{Clash, Setting};
use crate::scenario::{Fault, Note, Path, Position, Problem, Remark, Shape, Slip, Time};
use crate::sim::{STEP_LIMIT, Unplayable};

/// What is wrong and where: the field, and its line and column if they are known.
pub fn problem(catalogue: &Catalogue, problem: &Problem) -> String {
    placed(catalogue, &problem.path, problem.position, unplaced(catalogue, problem))
}

/// What is wrong and in which variant, for someone who is not looking at the file.
pub fn unplaced(catalogue: &Catalogue, problem: &Problem) -> String {
    let mut message = fault(catalogue, &problem.fault);
    if let Some(variant) = &problem.variant {
        let arguments = [("variant", quoted(variant)), ("message", message.into())];
        message = catalogue.format("problem-in-variant", &arguments);
    }
    message
}

pub fn note(catalogue: &Catalogue, note: &Note) -> String {
    placed(catalogue, &note.path, note.position, remark(catalogue, &note.remark))
}

pub fn unplayable(catalogue: &Catalogue, why: Unplayable) -> String {
    match why {
        Unplayable::TooMuchWork { reached_us } => {
            let (limit, reached) =
                (super::number(STEP_LIMIT), super::duration(catalogue, reached_us));
            catalogue.format(
                "fault-limit-steps",
                &[("limit", limit.into()), ("reached", reached.into())],
            )
        }
        Unplayable::TooManyNames => fault(catalogue, &Fault::PastLimit(Limit::Names)),
    }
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
        Fault::Slip(it) => slip(*it),
        Fault::CommaInNumber => ("comma-in-number", vec![]),
        Fault::NoUnit(number) => ("no-unit", vec![("number", number.to_string().into())]),
        Fault::Empty => ("empty", vec![]),
        Fault::SeveralDocuments => ("several-documents", vec![]),
        Fault::NewerVersion => {
            ("newer-version", vec![("version", crate::scenario::VERSION.into())])
        }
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
        Fault::SumOutOfRange { most } => ("sum-out-of-range", vec![("most", digits(*most))]),
        Fault::NotOneForEach { listed, partitions } => (
            "not-one-for-each",
            vec![("listed", digits(*listed)), ("partitions", digits(*partitions))],
        ),
        Fault::Damaged => ("damaged", vec![]),
        Fault::NotPositive => ("not-positive", vec![]),
        Fault::NoneListed => ("none-listed", vec![]),
        Fault::PastLimit(limit) => (limit_key(*limit), vec![]),
        Fault::NeedsOneOf(keys) => ("needs-one-of", vec![("choices", keys.join(", ").into())]),
        Fault::Contradicts(other) => ("contradicts", vec![("name", quoted(other))]),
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
        Fault::UnknownGroup { name, nearest } => {
            suggestion = nearest.as_deref();
            ("unknown-group", vec![("name", quoted(name))])
        }
        Fault::UnknownItem { name, nearest } => {
            suggestion = nearest.as_deref();
            ("unknown-item", vec![("name", quoted(name))])
        }
        Fault::NotANumber => ("not-a-number", vec![]),
        Fault::EmptyRange => ("empty-range", vec![]),
        Fault::NotYetAdded { name, added_us } => (
            "not-yet-added",
            vec![("name", quoted(name)), ("time", Time(*added_us).to_string().into())],
        ),
        Fault::Shrinks { topic, partitions } => {
            ("shrinks", vec![("name", quoted(topic)), ("partitions", (*partitions).into())])
        }
        Fault::HeartbeatNotBelowSession(it) => ("heartbeat-not-below-session", clash(it)),
        Fault::OutsideBound(it) => ("outside-bound", clash(it)),
        Fault::OtherProtocol { setting, protocol } => {
            ("other-protocol", vec![("setting", quoted(setting)), ("protocol", quoted(protocol))])
        }
        Fault::NeedsPods => ("needs-pods", vec![]),
        Fault::NotForPods => ("not-for-pods", vec![]),
        Fault::NoRoomToRoll => ("no-room-to-roll", vec![]),
        Fault::AboveMax(most) => ("above-max", vec![("most", digits((*most).into()))]),
        Fault::NotInRelease(release) => {
            ("not-in-release", vec![("release", release.word().into())])
        }
        Fault::NotInClient { client, lacked, choices } => (
            "not-in-client",
            vec![
                ("client", client.title().into()),
                ("name", quoted(lacked)),
                ("choices", choices.join(", ").into()),
            ],
        ),
        Fault::EagerWithCooperative(client) => {
            ("eager-with-cooperative", vec![("client", client.title().into())])
        }
        Fault::PollIntervalBelowSession(client, it) => (
            "poll-interval-below-session",
            [clash(it), vec![("client", client.title().into())]].concat(),
        ),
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

fn slip(slip: Slip) -> (&'static str, Vec<(&'static str, Argument<'static>)>) {
    let letter = |name, letter: char| (name, letter.to_string().into());
    match slip {
        Slip::Unclosed(opener) => {
            let closer = [('{', '}'), ('[', ']')].into_iter().find(|pair| pair.0 == opener);
            let closer = closer.map_or(opener, |pair| pair.1);
            ("unclosed", vec![letter("found", opener), letter("missing", closer)])
        }
        Slip::Unopened(closer) => ("unopened", vec![letter("found", closer)]),
        Slip::FullWidth { found, meant } => {
            ("full-width", vec![letter("found", found), letter("meant", meant)])
        }
        Slip::Tab => ("tab", vec![]),
        Slip::NoSpace => ("no-space", vec![]),
        Slip::NoColon => ("no-colon", vec![]),
    }
}

/// What a note says, without its place.
pub fn remark(catalogue: &Catalogue, remark: &Remark) -> String {
    let named = |name| vec![("name", quoted(name))];
    let (key, arguments) = match remark {
        Remark::NoPods => ("no-pods", vec![]),
        Remark::NoEffect => ("no-effect", vec![]),
        Remark::Private => ("private", vec![]),
        Remark::AlreadyRunning(name) => ("already-running", named(name)),
        Remark::AlreadyStopping(name) => ("already-stopping", named(name)),
        Remark::AlreadyDown(name) => ("already-down", named(name)),
        Remark::AlreadyThatLarge(name) => ("already-that-large", named(name)),
        Remark::NotInVariant { name, variant } => {
            ("not-in-variant", vec![("name", quoted(name)), ("variant", quoted(variant))])
        }
        Remark::NoUnit(number) => ("no-unit", vec![("number", number.to_string().into())]),
        Remark::NumberAsName(name) => ("number-as-name", named(name)),
        Remark::AfterTheEnd => ("after-the-end", vec![]),
        Remark::NoSuchPod(name) => ("no-such-pod", named(name)),
        Remark::NoSurge => ("no-surge", vec![]),
        Remark::NobodyToDeploy => ("nobody-to-deploy", vec![]),
        Remark::DeployOutlastsRun { last_us } => {
            ("deploy-outlasts-run", vec![("time", Time(*last_us).to_string().into())])
        }
        Remark::Dropped { protocol } => ("dropped", vec![("protocol", quoted(protocol))]),
        Remark::NotInClient(client) => ("not-in-client", vec![("client", client.title().into())]),
        Remark::ClientNotModelled(client) => (
            if client.joins_a_group() { "client-not-modelled" } else { "client-without-group" },
            vec![("client", client.title().into())],
        ),
        Remark::NoBatches => ("no-batches", vec![]),
        Remark::Preview => ("preview", vec![]),
        Remark::OutsideBound(it) => ("outside-bound", clash(it)),
    };
    catalogue.format(&format!("remark-{key}"), &arguments)
}

fn clash(clash: &Clash) -> Vec<(&'static str, Argument<'static>)> {
    vec![
        ("setting", clash.setting.name.into()),
        ("value", digits(clash.value_ms)),
        ("bound", clash.bound.name.into()),
        ("limit", digits(clash.bound_ms)),
    ]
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
        Shape::SignedNumber => "expected-signed-number",
        Shape::Decimal => "expected-decimal",
        Shape::InstanceId => "expected-instance-id",
        Shape::Flag => "expected-flag",
        Shape::Duration => "expected-duration",
        Shape::Share => "expected-share",
        Shape::Rate => "expected-rate",
    }
}

fn limit_key(limit: Limit) -> &'static str {
    match limit {
        Limit::Consumers => "limit-consumers",
        Limit::Names => "limit-names",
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
        Limit::Layers => "limit-layers",
        Limit::Keys => "limit-keys",
        Limit::CheckingSteps => "limit-checking",
        Limit::PastedValues => "limit-pasted",
        Limit::PastedBytes => "limit-pasted-bytes",
        Limit::Actions => "limit-actions",
        Limit::Subscriptions => "limit-subscriptions",
        Limit::Points => "limit-points",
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
