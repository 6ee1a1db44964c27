//! The causes of pauses and the phases of a group, in a few words each.

use super::Catalogue;
use crate::analysis::{PauseCause, PhaseKind, Stage};
use crate::trace::{CallbackKind, Trace};

/// `c2 is dead, not yet noticed`.
pub fn pause_cause(catalogue: &Catalogue, trace: &Trace, cause: PauseCause) -> String {
    let (key, consumer) = match cause {
        PauseCause::StartUp => ("pause-start-up", None),
        PauseCause::Rebalance => ("pause-rebalance", None),
        PauseCause::OwnerLeft(owner) => ("pause-owner-left", Some(owner)),
        PauseCause::OwnerDead(owner) => ("pause-owner-dead", Some(owner)),
        PauseCause::Callback(owner, CallbackKind::Assigned) => {
            ("pause-assign-callback", Some(owner))
        }
        PauseCause::Callback(owner, CallbackKind::Revoked) => {
            ("pause-revoke-callback", Some(owner))
        }
        PauseCause::Callback(owner, CallbackKind::Lost) => ("pause-lost-callback", Some(owner)),
        PauseCause::Reserved(owner) => ("pause-reserved", Some(owner)),
        PauseCause::Frozen(owner) => ("pause-frozen", Some(owner)),
        PauseCause::CutOff(owner) => ("pause-cut-off", Some(owner)),
        PauseCause::Metadata => ("pause-metadata", None),
        PauseCause::NoSubscriber => ("pause-no-subscriber", None),
    };
    let name = consumer.map_or("", |id| &trace.consumers[id as usize].name);
    catalogue.format(key, &[("name", name.into())])
}

/// Ways to name a group's phase, longest first.
pub fn phase_labels(catalogue: &Catalogue, kind: PhaseKind, has_epochs: bool) -> Vec<String> {
    match kind {
        PhaseKind::Unknown => vec![catalogue.text("figure-unknown")],
        PhaseKind::Stable { generation: ..0 } => vec![catalogue.text("phase-stable-unnumbered")],
        PhaseKind::Empty => vec![catalogue.text("phase-empty")],
        PhaseKind::Rebalancing { stage, .. } => match stage {
            Stage::Classic { round: None } => vec![catalogue.text("phase-rebalancing")],
            Stage::Classic { round: Some(round) } => {
                vec![catalogue.format("phase-round", &[("round", round.into())]), round.to_string()]
            }
            Stage::Assigning => vec![catalogue.text("phase-assigning")],
            Stage::Reconciling { epoch: ..0 } => vec![catalogue.text("phase-reconciling-short")],
            Stage::Reconciling { epoch } => vec![
                catalogue.format("phase-reconciling", &[("epoch", epoch.into())]),
                catalogue.text("phase-reconciling-short"),
            ],
        },
        PhaseKind::Stable { generation } => {
            let key = if has_epochs { "phase-stable-epoch" } else { "phase-stable" };
            let label = |key: &str| catalogue.format(key, &[("generation", generation.into())]);
            vec![label(key), label(&format!("{key}-short"))]
        }
    }
}
