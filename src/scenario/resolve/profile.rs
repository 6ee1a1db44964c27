//! Turns the layers that describe a consumer into what its process is started with.

use super::layers::Settings;
use super::topics::Topics;
use super::{At, Notes, check_config, time};
use crate::scenario::settings::{self, Scope};
use crate::scenario::{
    CommitStyle, Fault, GroupId, OffsetReset, Overrides, Path, Plan, Problem, Profile, Scenario,
    Time, TopicId,
};

/// Overrides, and where they were written.
pub(super) type Layer<'a> = (&'a Overrides, Path);

/// Checks each value by itself, so that a mistake is found even if a later layer hides it.
pub(super) fn check_layer(
    (overrides, path): &Layer<'_>,
    topics: &Topics<'_>,
    notes: &mut Notes,
) -> Result<(), Problem> {
    if let Some(names) = &overrides.topics {
        topics.subscription(names, &path.key("topics"))?;
    }
    let times = [
        ("processing", overrides.processing),
        ("on_assign", overrides.on_assign),
        ("on_revoke", overrides.on_revoke),
    ];
    for (key, value) in times {
        time(value.unwrap_or_default(), &path.key(key))?;
    }
    check_config(&overrides.config, Scope::Consumer, &path.key("config"), notes)
}

/// `layers` have been checked. A group that is new joins `plan.groups`.
pub(super) fn build(
    layers: &[Layer<'_>],
    topics: &Topics<'_>,
    broker: &Settings<'_>,
    plan: &mut Plan,
) -> Result<Profile, Problem> {
    let sections = layers.iter().map(|(layer, path)| (&layer.config, path.key("config")));
    let config = Settings::new(plan.release, sections.collect())?;
    check_timeouts(&config, broker)?;
    let last = |key: fn(&Overrides) -> Option<Time>| layers.iter().rev().find_map(|it| key(it.0));

    if let Some((_, path)) = layers.iter().find(|(layer, _)| layer.is_static == Some(true)) {
        return Err(Fault::NotModelled.at(path.key("static")));
    }
    if config.written(settings::GROUP_INSTANCE_ID).is_some() {
        return Err(Fault::NotModelled.at(config.path(&[settings::GROUP_INSTANCE_ID])));
    }
    if config.number(settings::GROUP_PROTOCOL)? == 1 {
        return Err(Fault::NotModelled.at(config.path(&[settings::GROUP_PROTOCOL])));
    }

    Ok(Profile {
        instance_id: None,
        protocol: crate::scenario::Protocol::Classic,
        commits_on_revoke: false,
        is_idempotent: false,
        on_failure: Default::default(),
        group: group(config.text(settings::GROUP_ID), &mut plan.groups),
        client_id: config.written(settings::CLIENT_ID).map(str::to_owned),
        topics: match layers.iter().rev().find_map(|(it, path)| Some((it.topics.as_ref()?, path))) {
            Some((names, path)) => topics.subscription(names, &path.key("topics"))?,
            None => (0..topics.plans.len() as TopicId).collect(),
        },
        processing_us: last(|it| it.processing).unwrap_or(Scenario::DEFAULT_PROCESSING).0,
        on_assign_us: last(|it| it.on_assign).unwrap_or_default().0,
        on_revoke_us: last(|it| it.on_revoke).unwrap_or_default().0,
        commit: match config.number(settings::ENABLE_AUTO_COMMIT)? {
            0 => CommitStyle::AfterBatch,
            _ => CommitStyle::Auto,
        },
        assignors: settings::assignors(config.text(settings::STRATEGY))
            .at(&config.path(&[settings::STRATEGY]))?,
        session_timeout_us: config.micros(settings::SESSION_TIMEOUT)?,
        heartbeat_interval_us: config.micros(settings::HEARTBEAT_INTERVAL)?,
        max_poll_interval_us: config.micros(settings::MAX_POLL_INTERVAL)?,
        max_poll_records: config.number(settings::MAX_POLL_RECORDS)? as u32,
        max_partition_fetch_bytes: config.number(settings::MAX_PARTITION_FETCH_BYTES)? as u32,
        auto_commit_interval_us: config.micros(settings::AUTO_COMMIT_INTERVAL)?,
        auto_offset_reset: match config.number(settings::AUTO_OFFSET_RESET)? {
            0 => OffsetReset::Earliest,
            1 => OffsetReset::Latest,
            _ => OffsetReset::None,
        },
        metadata_max_age_us: config.micros(settings::METADATA_MAX_AGE)?,
    })
}

/// The client refuses the first of these as it is built, the broker the second at JoinGroup.
fn check_timeouts(config: &Settings<'_>, broker: &Settings<'_>) -> Result<(), Problem> {
    let session_ms = config.number(settings::SESSION_TIMEOUT)?;
    let heartbeat_ms = config.number(settings::HEARTBEAT_INTERVAL)?;
    if heartbeat_ms >= session_ms {
        let path = config.path(&[settings::HEARTBEAT_INTERVAL, settings::SESSION_TIMEOUT]);
        return Err(Fault::HeartbeatNotBelowSession { heartbeat_ms, session_ms }.at(path));
    }
    let least_ms = broker.number(settings::MIN_SESSION_TIMEOUT)?;
    let most_ms = broker.number(settings::MAX_SESSION_TIMEOUT)?;
    if !(least_ms..=most_ms).contains(&session_ms) {
        let path = match config.written(settings::SESSION_TIMEOUT) {
            Some(_) => config.path(&[settings::SESSION_TIMEOUT]),
            None if session_ms < least_ms => broker.path(&[settings::MIN_SESSION_TIMEOUT]),
            None => broker.path(&[settings::MAX_SESSION_TIMEOUT]),
        };
        return Err(Fault::SessionOutsideBounds { session_ms, least_ms, most_ms }.at(path));
    }
    Ok(())
}

fn group(name: &str, groups: &mut Vec<String>) -> GroupId {
    let index = groups.iter().position(|known| known == name).unwrap_or_else(|| {
        groups.push(name.to_owned());
        groups.len() - 1
    });
    index as GroupId
}
