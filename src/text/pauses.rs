//! The causes of pauses, in a few words each.

use super::Catalogue;
use crate::analysis::PauseCause;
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
