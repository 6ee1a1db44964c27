//! The setting that governs a wait or a mishap, and a value worth trying. Nothing is promised: the
//! change becomes a variant, and the run shows what it gains and costs.

use super::origin::{Fact, Moment};
use super::profile_at;
use super::waits::Wait;
use crate::analysis::Variant;
use crate::scenario::settings::SHORTEST_SESSION_US;
use crate::scenario::settings::{self, Setting};
use crate::scenario::{
    self, Commit, ConsumerId, GroupId, MILLISECOND, Micros, Protocol, SECOND, SettingChange, Time,
};
use crate::trace::{Activity, CallbackKind, Exit};

const SHORTEST_INTERVAL_US: Micros = 100 * MILLISECOND;

/// `None` if the value is already as low as is worth trying.
fn lower(setting: &Setting, from_us: Micros, to_us: Micros) -> Option<SettingChange> {
    let [from_ms, to_ms] = [from_us, to_us].map(|length_us| length_us / MILLISECOND);
    (to_us < from_us).then(|| SettingChange::new(setting.name, from_ms, to_ms))
}

/// A fraction of a time, rounded down to a figure that someone would type.
fn fraction_of(length_us: Micros, parts: u64) -> Micros {
    let step_us = [5 * SECOND, SECOND].into_iter().find(|step_us| length_us / parts >= *step_us);
    let step_us = step_us.unwrap_or(SHORTEST_INTERVAL_US);
    (length_us / parts / step_us).max(1) * step_us
}

pub(super) fn for_wait(
    variant: &Variant,
    group: GroupId,
    wait: Wait,
    at_us: Micros,
) -> Option<SettingChange> {
    let profile = profile_at(variant, group, wait.consumer(), at_us)?;
    let is_classic = profile.protocol == Protocol::Classic;
    let (session_us, heartbeat_us) = (profile.session_timeout_us, profile.heartbeat_interval_us);
    let change = match wait {
        Wait::Session(_) | Wait::Frozen(_) | Wait::Cut(_) => {
            let setting = match is_classic {
                true => settings::SESSION_TIMEOUT,
                false => settings::BROKER_SESSION_TIMEOUT,
            };
            lower(
                setting,
                session_us,
                fraction_of(session_us, 4).max(SHORTEST_SESSION_US).max(3 * heartbeat_us),
            )
        }
        Wait::Heartbeat(_) => {
            let setting = match is_classic {
                true => settings::HEARTBEAT_INTERVAL,
                false => settings::BROKER_HEARTBEAT_INTERVAL,
            };
            lower(setting, heartbeat_us, fraction_of(heartbeat_us, 3))
        }
        Wait::Metadata => {
            let age_us = profile.metadata_max_age_us;
            lower(settings::METADATA_MAX_AGE, age_us, fraction_of(age_us, 10))
        }
        Wait::InitialDelay => {
            let setting = settings::INITIAL_REBALANCE_DELAY;
            lower(setting, variant.trace.settings.broker.initial_rebalance_delay_us, 0)
        }
        Wait::Batch(consumer) => smaller_batches(variant, group, consumer, at_us),
        Wait::Stall(_) | Wait::Callback(..) if is_classic && !profile.is_cooperative() => {
            let list: Vec<_> = profile.assignors.iter().map(|assignor| assignor.word()).collect();
            Some(SettingChange::new(
                settings::STRATEGY.name,
                list.join(", "),
                scenario::Assignor::CooperativeSticky.word(),
            ))
        }
        Wait::Stall(_)
            if is_classic
                && variant.trace.settings.release.broker().kip_848 != scenario::Support::Absent =>
        {
            Some(SettingChange::new(settings::GROUP_PROTOCOL.name, "classic", "consumer"))
        }
        Wait::Callback(_, CallbackKind::Assigned) => Some(SettingChange::new(
            SettingChange::ON_ASSIGN,
            Time(profile.on_assign_us),
            Time(profile.on_assign_us / 4),
        )),
        Wait::Callback(..) if profile.on_revoke_us > 0 => Some(SettingChange::new(
            SettingChange::ON_REVOKE,
            Time(profile.on_revoke_us),
            Time(profile.on_revoke_us / 4),
        )),
        _ => None,
    };
    change.filter(|change| profile.client.allows(change))
}

/// A tenth of the largest batch that the consumer has had, which may be far below the limit.
fn smaller_batches(
    variant: &Variant,
    group: GroupId,
    consumer: ConsumerId,
    at_us: Micros,
) -> Option<SettingChange> {
    let limit = profile_at(variant, group, Some(consumer), at_us)?.max_poll_records;
    let sizes =
        variant.trace.consumers[consumer as usize].activity.iter().map(|it| match it.value {
            Activity::Batch { records } => records,
            _ => 0,
        });
    let largest = sizes.max().filter(|&records| records > 1)?;
    Some(SettingChange::new(settings::MAX_POLL_RECORDS.name, limit, largest.div_ceil(10)))
}

pub(super) fn for_anomaly(
    variant: &Variant,
    group: GroupId,
    moments: &[Moment],
) -> Option<SettingChange> {
    moments.iter().find_map(|moment| {
        let profile =
            |consumer| profile_at(variant, group, Some(consumer), moment.at_us.saturating_sub(1));
        let change = match moment.fact {
            Fact::PollIntervalExceeded(consumer) => {
                smaller_batches(variant, group, consumer, moment.at_us)
            }
            Fact::StartedAtEnd(_) => {
                Some(SettingChange::new(settings::AUTO_OFFSET_RESET.name, "latest", "earliest"))
            }
            Fact::CommittedAhead(_, style) => Some(SettingChange::new(
                SettingChange::COMMIT,
                style.written().word(),
                Commit::AfterBatch.word(),
            )),
            Fact::GaveUp(consumer, CallbackKind::Revoked)
                if !profile(consumer)?.commits_when_revoked() =>
            {
                Some(SettingChange::new(SettingChange::COMMIT_ON_REVOKE, false, true))
            }
            Fact::Exited(consumer, Exit::Killed)
                if let Some(interval_us) = profile(consumer)?.commit_period_us() =>
            {
                lower(settings::AUTO_COMMIT_INTERVAL, interval_us, fraction_of(interval_us, 5))
            }
            Fact::Exited(consumer, Exit::Killed) => {
                smaller_batches(variant, group, consumer, moment.at_us)
            }
            _ => None,
        };
        let client = profile_at(variant, group, None, moment.at_us)?.client;
        change.filter(|change| client.allows(change))
    })
}
