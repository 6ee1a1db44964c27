//! The single changes worth trying on a process's settings.

use crate::analysis::findings::full_batch;
use crate::experiment::trials::Bench;
use crate::scenario::{
    Action, Assignor, CommitStyle, InstanceId, MINUTE, Micros, OffsetReset, Profile, Protocol,
    SECOND, ServerAssignor, Support,
};

const ROUND_COUNTS: [u32; 9] = [500, 200, 100, 50, 20, 10, 5, 2, 1];
const DEFAULT_SESSION_US: Micros = 45 * SECOND;
const DEFAULT_HEARTBEAT_US: Micros = 3 * SECOND;

/// Each differs from `base` in one setting, and in whatever must change with it. The milder come
/// first, since the first of two equal cures is the one offered.
pub(super) fn around(bench: &Bench, base: &Profile) -> Vec<Profile> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut Profile)| {
        let mut profile = base.clone();
        change(&mut profile);
        all.extend((profile != *base && !all.contains(&profile)).then_some(profile));
    };
    let pace_us = slowest_pace_us(bench);
    let (records, limit_us) = (base.max_poll_records, base.max_poll_interval_us);
    for longest_us in [limit_us / 2, base.session_timeout_us / 2, 5 * SECOND] {
        let fits = |&count: &u32| u64::from(count).saturating_mul(pace_us) <= longest_us;
        let count = ROUND_COUNTS.into_iter().find(fits).unwrap_or(1).min(records);
        add(&|it| it.max_poll_records = count);
    }
    add(&|it| it.max_poll_records = records.div_ceil(10));

    let batch_us = full_batch(&bench.plan, base, pace_us).length_us.min(360 * MINUTE);
    let roomy_us = 2 * batch_us.max(1).next_multiple_of(15 * SECOND);
    let mut limits_us = [roomy_us, 2 * limit_us, 6 * limit_us, 24 * limit_us];
    limits_us.sort_unstable();
    for longer_us in limits_us.into_iter().filter(|&it| limit_us < it && it <= 1_440 * MINUTE) {
        add(&|it| it.max_poll_interval_us = longer_us);
    }
    // A shorter limit takes partitions from a hung consumer sooner.
    add(&|it| it.max_poll_interval_us = roomy_us.min(limit_us));

    let is_classic = base.protocol == Protocol::Classic;
    let covering_us = |silence_us: Micros| (silence_us + 10 * SECOND).next_multiple_of(15 * SECOND);
    let longer_us = [DEFAULT_SESSION_US, covering_us(longest_silence_us(bench, batch_us))];
    for session_us in [20 * SECOND, 10 * SECOND, 6 * SECOND].into_iter().chain(longer_us) {
        add(&|it| set_session(it, session_us));
    }
    add(&|it| set_session(it, it.session_timeout_us));
    add(&|it| it.heartbeat_interval_us = it.heartbeat_interval_us.min(SECOND));
    add(&|it| it.metadata_max_age_us = it.metadata_max_age_us.min(30 * SECOND));
    add(&|it| it.metadata_max_age_us = it.metadata_max_age_us.min(5 * SECOND));
    add(&|it| it.auto_offset_reset = OffsetReset::Earliest);
    if base.commit_period_us().is_some() {
        add(&|it| it.auto_commit_interval_us = it.auto_commit_interval_us.min(SECOND));
    }
    add(&|it| it.commits_on_revoke |= !it.commits_when_revoked());

    use Assignor::*;
    for assignor in [CooperativeSticky, Range, RoundRobin, Sticky] {
        add(&|it| {
            if !is_classic {
                it.protocol = Protocol::Classic;
                it.session_timeout_us = DEFAULT_SESSION_US;
                it.heartbeat_interval_us = DEFAULT_HEARTBEAT_US;
            }
            it.assignors = vec![assignor];
        });
    }
    if !is_classic || bench.plan.release.broker().kip_848 == Support::Ready {
        add(&|it| it.protocol = Protocol::Consumer(ServerAssignor::Uniform));
        add(&|it| it.protocol = Protocol::Consumer(ServerAssignor::Range));
    }

    add(&|it| it.instance_id = None);
    add(&|it| {
        it.instance_id = Some(InstanceId::Name);
        // Without a session that covers a restart, static membership would not get a fair trial.
        if it.session_timeout_us < bench.downtime_us() + 5 * SECOND {
            set_session(it, covering_us(bench.downtime_us()));
        }
    });
    if !matches!(base.commit, CommitStyle::AfterRecord | CommitStyle::AfterWork { .. }) {
        add(&|it| it.commit = CommitStyle::AfterBatch);
    }
    all
}

/// The longest that anybody takes for a record in the scenario as written.
fn slowest_pace_us(bench: &Bench) -> Micros {
    let slowed = bench.plan.steps.iter().filter_map(|step| match *step.action.effect() {
        Action::Slow { processing_us, .. } => Some(processing_us),
        _ => None,
    });
    bench.plan.profiles.iter().map(|it| it.processing_us).chain(slowed).max().unwrap_or(0)
}

/// The longest that a session may have to last: through a freeze, a cut, a restart or a batch.
fn longest_silence_us(bench: &Bench, batch_us: Micros) -> Micros {
    let faults = bench.plan.steps.iter().filter_map(|step| match *step.action.effect() {
        Action::Freeze { for_us, .. } | Action::Cut { for_us, .. } => Some(for_us),
        _ => None,
    });
    faults.max().unwrap_or(batch_us).max(bench.downtime_us())
}

/// A session gets at least three heartbeats.
fn set_session(profile: &mut Profile, session_us: Micros) {
    profile.session_timeout_us = session_us;
    if 3 * profile.heartbeat_interval_us > session_us {
        profile.heartbeat_interval_us = DEFAULT_HEARTBEAT_US.min(session_us / 3);
    }
}
