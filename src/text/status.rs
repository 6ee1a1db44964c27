//! What a consumer is doing, in a few words.

use super::{Catalogue, duration};
use crate::analysis::{ConsumerStatus, Doing};
use crate::trace::{CallbackKind, Exit};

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
        Doing::Frozen => catalogue.text("status-frozen"),
        Doing::CutOff => catalogue.text("status-cut-off"),
        Doing::Reconciling => catalogue.text("status-reconciling"),
        Doing::Stopping => catalogue.text("status-stopping"),
        Doing::Absent { exit, expires_in_us } => catalogue.format(
            if exit == Exit::Closed { "status-away" } else { "status-dead-unnoticed" },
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
