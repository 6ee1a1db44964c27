//! Figures and statuses in words.

use super::{Catalogue, duration, number, summed_duration};
use crate::analysis::{ConsumerStatus, Doing, Figures, Variant};
use crate::scenario::{Assignor, MILLISECOND};
use crate::trace::{CallbackKind, Exit};

/// One figure, ready to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FigureText {
    /// Its name in JSON.
    pub name: &'static str,
    pub amount: u64,
    /// `138 s`; `≥ 138 s` if a pause was still open at the end.
    pub value: String,
    /// Follows the value: `paused`.
    pub suffix: String,
    /// Heads a row or a column: `Paused, all partitions`.
    pub title: String,
    /// Its definition, in a sentence.
    pub help: String,
}

/// Every figure, in the order of the manual.
pub fn figures(catalogue: &Catalogue, figures: &Figures) -> Vec<FigureText> {
    let describe = |(name, amount): (&'static str, u64)| {
        let key = format!("figure-{}", name.replace('_', "-"));
        let mut value = match name {
            "paused_partition_ms" => summed_duration(catalogue, amount * MILLISECOND),
            "longest_pause_ms" => duration(catalogue, amount * MILLISECOND),
            _ => number(amount),
        };
        if name.ends_with("_ms") && figures.open_pauses > 0 {
            value = catalogue.format("figure-at-least", &[("value", value.into())]);
        }
        FigureText {
            name,
            amount,
            value,
            suffix: catalogue.format(&format!("{key}-suffix"), &[("count", amount.into())]),
            title: catalogue.text(&key),
            help: catalogue.text(&format!("{key}-help")),
        }
    };
    figures.named().into_iter().map(describe).collect()
}

/// The few figures that head a panel. Losses and skips are among them if any variant has some.
pub fn panel_figures(catalogue: &Catalogue, variants: &[Variant], index: usize) -> Vec<FigureText> {
    let mut shown = figures(catalogue, &variants[index].figures);
    let order = ["paused_partition_ms", "moved", "duplicates", "lost", "skipped", "peak_lag"];
    shown.retain(|figure| match figure.name {
        "lost" => variants.iter().any(|variant| variant.figures.lost > 0),
        "skipped" => variants.iter().any(|variant| variant.figures.skipped > 0),
        name => order.contains(&name),
    });
    shown.sort_unstable_by_key(|figure| order.iter().position(|&name| name == figure.name));
    shown
}

/// The assignors that a variant's groups came to use, by their short names, for a panel's subtitle.
pub fn strategy(variant: &Variant) -> String {
    let rounds = variant.trace.groups.iter().flat_map(|group| &group.rebalances);
    let mut names = Vec::new();
    for assignor in rounds.filter_map(|round| round.barrier?.assignor) {
        let name = match assignor {
            Assignor::Range => "range",
            Assignor::RoundRobin => "roundrobin",
            Assignor::Sticky => "sticky",
            Assignor::CooperativeSticky => "cooperative-sticky",
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(", ")
}

/// `leader · waiting for the others to rejoin`.
pub fn status(catalogue: &Catalogue, status: &ConsumerStatus) -> String {
    let counted = |key: &str, count: u32| catalogue.format(key, &[("count", count.into())]);
    let doing = match status.doing {
        Doing::NotStarted => catalogue.text("status-not-started"),
        Doing::Joining => catalogue.text("status-joining"),
        Doing::WaitingAtBarrier => catalogue.text("status-at-barrier"),
        Doing::WaitingForAssignment => catalogue.text("status-awaiting-assignment"),
        Doing::Consuming => counted("status-consuming", status.partitions),
        Doing::Idle => catalogue.text("status-idle"),
        Doing::Batch { records } => counted("status-batch", records),
        Doing::HoldingUp => catalogue.text("status-holding-up"),
        Doing::Evicted => catalogue.text("status-evicted"),
        Doing::Callback(CallbackKind::Assigned) => catalogue.text("status-assign-callback"),
        Doing::Callback(CallbackKind::Revoked) => catalogue.text("status-revoke-callback"),
        Doing::Callback(CallbackKind::Lost) => catalogue.text("status-lost-callback"),
        Doing::Stalled => catalogue.text("status-stalled"),
        Doing::DeadUnnoticed { expires_in_us } => catalogue.format(
            "status-dead-unnoticed",
            &[("time", duration(catalogue, expires_in_us).into())],
        ),
        Doing::Down(Exit::Closed) => catalogue.text("status-stopped"),
        Doing::Down(Exit::Killed) => catalogue.text("status-dead"),
        Doing::Down(Exit::Fatal(error)) => {
            catalogue.format("status-failed", &[("error", error.name().into())])
        }
    };
    if status.is_leader {
        catalogue.format("status-leader", &[("doing", doing.into())])
    } else {
        doing
    }
}
