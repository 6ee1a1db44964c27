//! The steps that make a change of settings safe.

use serde::{Deserialize, Serialize};

use crate::scenario::{Assignor, Micros, Profile, Protocol};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Members with no assignor in common cannot share a group, so a first deploy lists both.
    BridgeAssignors {
        bridge: Vec<Assignor>,
    },
    /// The client cannot list both, so every member has to stop first.
    RestartTogether,
    /// Eager wins where callbacks are cheap, which a scenario may only have assumed.
    TurnEager {
        on_assign_us: Micros,
    },
    SwitchToKip848,
    SwitchToClassic,
    GiveStableIds,
    ShorterSession {
        session_us: Micros,
    },
    LongerSession {
        session_us: Micros,
    },
    LongerPollInterval {
        limit_us: Micros,
    },
    ShorterPollInterval {
        limit_us: Micros,
    },
    ReadFromEarliest,
    /// Under KIP-848 the session and the heartbeat are the brokers' to set.
    ChangeBrokers,
    CommitOnRevoke,
    CommitAfterBatch,
}

pub(super) fn steps(old: &Profile, new: &Profile) -> Vec<Step> {
    let (was_classic, is_classic) =
        (old.protocol == Protocol::Classic, new.protocol == Protocol::Classic);
    let is_eager = |it: &Profile| it.protocol == Protocol::Classic && !it.is_cooperative();
    let stays_classic = was_classic && is_classic;
    let shares_an_assignor = new.assignors.iter().any(|it| old.assignors.contains(it));
    let (session_us, limit_us) = (new.session_timeout_us, new.max_poll_interval_us);
    let timers = |it: &Profile| (it.session_timeout_us, it.heartbeat_interval_us);
    let bridge = [&new.assignors[..], &old.assignors[..]].concat();
    let needs_bridge = stays_classic && !shares_an_assignor;
    let can_bridge = is_eager(old) == is_eager(new) || new.client.lists_eager_with_cooperative();
    let steps = [
        (needs_bridge && can_bridge, Step::BridgeAssignors { bridge }),
        (needs_bridge && !can_bridge, Step::RestartTogether),
        (!is_eager(old) && is_eager(new), Step::TurnEager { on_assign_us: new.on_assign_us }),
        (was_classic && !is_classic, Step::SwitchToKip848),
        (!was_classic && is_classic, Step::SwitchToClassic),
        (new.instance_id.is_some() && new.instance_id != old.instance_id, Step::GiveStableIds),
        (session_us < old.session_timeout_us, Step::ShorterSession { session_us }),
        (session_us > old.session_timeout_us, Step::LongerSession { session_us }),
        (!was_classic && !is_classic && timers(old) != timers(new), Step::ChangeBrokers),
        (limit_us > old.max_poll_interval_us, Step::LongerPollInterval { limit_us }),
        (limit_us < old.max_poll_interval_us, Step::ShorterPollInterval { limit_us }),
        (new.auto_offset_reset != old.auto_offset_reset, Step::ReadFromEarliest),
        (new.commits_on_revoke != old.commits_on_revoke, Step::CommitOnRevoke),
        (new.commit != old.commit, Step::CommitAfterBatch),
    ];
    steps.into_iter().filter_map(|(applies, step)| applies.then_some(step)).collect()
}
