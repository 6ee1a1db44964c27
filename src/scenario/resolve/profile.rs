//! Turns the layers that describe a consumer into what its process is started with.

use super::layers::{Layer, Settings, last};
use super::topics::Topics;
use super::{At, Notes, check_config, protocol, time, within};
use crate::scenario::settings::{self, Scope};
use crate::scenario::{
    ClientKind, Commit, CommitStyle, FailurePolicy, Fault, GroupId, Identity, InstanceId,
    LastResort, OffsetReset, Overrides, Plan, Problem, Profile, Release, Remark, Scenario, Time,
    TopicId,
};

const MOST_THREADS: u64 = 1_000;
const MOST_RETRIES: u64 = 1_000_000;

/// Checks each value by itself, so that a mistake is found even if a later layer hides it.
pub(super) fn check_layer(
    (overrides, path): &Layer<'_>,
    topics: &Topics<'_>,
    notes: &mut Notes,
) -> Result<(), Problem> {
    if let Some(names) = &overrides.topics {
        topics.subscription(names, &path.key("topics"))?;
    }
    let on_failure = overrides.on_failure.clone().unwrap_or_default();
    let slow_start = overrides.slow_start.as_ref();
    let times = [
        (path.key("processing"), overrides.processing),
        (path.key("per_batch"), overrides.per_batch),
        (path.key("slow_start").key("processing"), slow_start.map(|it| it.processing)),
        (path.key("slow_start").key("for"), slow_start.map(|it| it.lasting)),
        (path.key("on_assign"), overrides.on_assign),
        (path.key("on_revoke"), overrides.on_revoke),
        (path.key("on_failure").key("backoff"), on_failure.backoff),
    ];
    for (path, value) in times {
        time(value.unwrap_or_default(), &path)?;
    }
    within(overrides.threads.unwrap_or(1).into(), 1, MOST_THREADS).at(&path.key("threads"))?;
    within(on_failure.retries.unwrap_or(0).into(), 0, MOST_RETRIES)
        .at(&path.key("on_failure").key("retries"))?;
    check_config(&overrides.config, Scope::Consumer, &path.key("config"), notes)
}

/// `layers` have been checked. A group that is new joins `plan.groups`.
pub(super) fn build(
    layers: &[Layer<'_>],
    topics: &Topics<'_>,
    broker: &Settings<'_>,
    plan: &mut Plan,
    notes: &mut Notes,
) -> Result<Profile, Problem> {
    let sections = layers.iter().map(|(layer, path)| (&layer.config, path.key("config")));
    let client = client(layers, notes);
    let config = Settings::new(plan.release, sections.collect())?.for_client(client, notes)?;
    let membership = protocol::membership(&config, broker, notes)?;
    let micros = |key: fn(&Overrides) -> Option<Time>| last(layers, key).map(|(_, time)| time.0);
    let flag = |key: fn(&Overrides) -> Option<bool>| last(layers, key).map(|(_, on)| on);
    let (commit, on_failure) = (commit_style(layers, &config)?, client.failure_policy());
    let usually_commits_on_revoke = match commit {
        CommitStyle::AfterWork { .. } => true,
        _ => client.commits_on_revoke_by_default() && !commit.is_automatic(),
    };
    if let Some((depth, Time(1..))) = last(layers, |it| it.per_batch)
        && commit.worker_threads().is_some()
    {
        notes.add(&layers[depth].1.key("per_batch"), Remark::NoBatches);
    }

    Ok(Profile {
        client,
        group: group(config.text(settings::GROUP_ID), &mut plan.groups),
        client_id: config.written(settings::CLIENT_ID).map(str::to_owned),
        instance_id: instance_id(layers, &config)?,
        protocol: membership.protocol,
        topics: match last(layers, |it| it.topics.as_ref()) {
            Some((depth, names)) => topics.subscription(names, &layers[depth].1.key("topics"))?,
            None => (0..topics.plans.len() as TopicId).collect(),
        },
        processing_us: micros(|it| it.processing).unwrap_or(Scenario::DEFAULT_PROCESSING.0),
        per_batch_us: micros(|it| it.per_batch).unwrap_or(0),
        slow_start_us: last(layers, |it| it.slow_start.as_ref())
            .map(|(_, it)| (it.processing.0, it.lasting.0)),
        on_assign_us: micros(|it| it.on_assign).unwrap_or(0),
        on_revoke_us: micros(|it| it.on_revoke).unwrap_or(0),
        commit,
        commits_on_revoke: client.has_revoke_callback()
            && flag(|it| it.commit_on_revoke).unwrap_or(usually_commits_on_revoke),
        is_idempotent: flag(|it| it.idempotent).unwrap_or(false),
        on_failure: FailurePolicy {
            retries: last(layers, |it| it.on_failure.as_ref()?.retries)
                .map_or(on_failure.retries, |(_, n)| n),
            backoff_us: micros(|it| it.on_failure.as_ref()?.backoff)
                .unwrap_or(on_failure.backoff_us),
            swallows: flag(|it| Some(it.on_failure.as_ref()?.then? == LastResort::Swallow))
                .unwrap_or(on_failure.swallows),
        },
        assignors: settings::assignors(config.text(settings::STRATEGY))
            .at(&config.path(&[settings::STRATEGY]))?,
        are_assignors_written: config.written(settings::STRATEGY).is_some(),
        names_server_assignor: config.written(settings::REMOTE_ASSIGNOR).is_some(),
        session_timeout_us: membership.session_timeout_us,
        heartbeat_interval_us: membership.heartbeat_interval_us,
        max_poll_interval_us: config.micros(settings::MAX_POLL_INTERVAL)?,
        max_poll_records: config.number(settings::MAX_POLL_RECORDS)? as u32,
        max_partition_fetch_bytes: config.number(settings::MAX_PARTITION_FETCH_BYTES)? as u32,
        auto_commit_interval_us: config.micros(settings::AUTO_COMMIT_INTERVAL)?,
        auto_offset_reset: offset_reset(&config)?,
        metadata_max_age_us: config.micros(settings::METADATA_MAX_AGE)?,
        not_modelled: not_modelled(layers),
    })
}

/// Notes if it is not modelled, and the keys that stand for something that it lacks.
fn client(layers: &[Layer<'_>], notes: &mut Notes) -> ClientKind {
    let Some((depth, client)) = last(layers, |it| it.client) else { return ClientKind::default() };
    if !client.is_modelled() {
        notes.add(&layers[depth].1.key("client"), Remark::ClientNotModelled(client));
    }
    if let Some((depth, Identity::Static | Identity::Changing)) = last(layers, |it| it.identity)
        && !client.has(settings::GROUP_INSTANCE_ID)
    {
        notes.add(&layers[depth].1.key("static"), Remark::NotInClient(client));
    }
    if let Some((depth, true)) = last(layers, |it| it.commit_on_revoke)
        && !client.has_revoke_callback()
    {
        notes.add(&layers[depth].1.key("commit_on_revoke"), Remark::NotInClient(client));
    }
    client
}

/// `commit` and `enable.auto.commit` say the same thing; where they differ, the later layer wins.
fn commit_style(layers: &[Layer<'_>], config: &Settings<'_>) -> Result<CommitStyle, Problem> {
    let setting = settings::ENABLE_AUTO_COMMIT;
    let is_automatic = config.number(setting)? == 1;
    let commit = match last(layers, |it| it.commit) {
        Some((_, commit)) if commit.goes_with(is_automatic) => commit,
        Some((depth, commit)) if Some(depth) > config.depth(setting) => commit,
        Some((depth, _)) if Some(depth) == config.depth(setting) => {
            return Err(Fault::Contradicts(setting.name).at(layers[depth].1.key("commit")));
        }
        _ => Commit::implied_by(is_automatic),
    };
    let threads = last(layers, |it| it.threads).map_or(Scenario::DEFAULT_THREADS, |(_, n)| n);
    Ok(match commit {
        Commit::Auto => CommitStyle::Auto,
        Commit::AfterBatch => CommitStyle::AfterBatch,
        Commit::AfterRecord => CommitStyle::AfterRecord,
        Commit::BeforeProcessing => CommitStyle::BeforeProcessing,
        Commit::HandOff => CommitStyle::HandOff { threads },
        Commit::AfterWork => CommitStyle::AfterWork { threads },
    })
}

fn not_modelled(layers: &[Layer<'_>]) -> Vec<String> {
    const MOST_NAMED: usize = 10;
    let is_changed = |&(name, default): &(&str, &str)| {
        let mut given = layers.iter().rev().filter_map(|(layer, _)| layer.config.get(name));
        given.next().is_some_and(|text| text != default)
    };
    let kafkas = settings::TIMING.iter().filter(|it| is_changed(it)).map(|&(name, _)| name);
    let listed = layers.iter().flat_map(|(layer, _)| layer.not_modelled.iter().take(MOST_NAMED));
    let names: std::collections::BTreeSet<_> = kafkas.chain(listed.map(String::as_str)).collect();
    names.into_iter().take(MOST_NAMED).map(|name| format!("{name:.80}")).collect()
}

fn offset_reset(config: &Settings<'_>) -> Result<OffsetReset, Problem> {
    let setting = settings::AUTO_OFFSET_RESET;
    let Some(back_us) = settings::reset_duration_us(config.text(setting)) else {
        let choices = [OffsetReset::Earliest, OffsetReset::Latest, OffsetReset::None];
        return Ok(choices[config.number(setting)? as usize]);
    };
    match config.release < Release::V4_4 {
        true => Err(Fault::NotInRelease(config.release).at(config.path(&[setting]))),
        false => Ok(OffsetReset::ByDuration(back_us)),
    }
}

/// `static` and `group.instance.id` say the same thing, and again the later layer wins.
fn instance_id(layers: &[Layer<'_>], config: &Settings<'_>) -> Result<Option<InstanceId>, Problem> {
    let setting = settings::GROUP_INSTANCE_ID;
    match last(layers, |it| it.identity).filter(|_| config.client.has(setting)) {
        Some((depth, identity)) if Some(depth) > config.depth(setting) => Ok(match identity {
            Identity::Dynamic => None,
            Identity::Static => Some(InstanceId::Name),
            Identity::Changing => Some(InstanceId::Changing),
        }),
        Some((depth, Identity::Dynamic | Identity::Changing))
            if Some(depth) == config.depth(setting) =>
        {
            Err(Fault::Contradicts(setting.name).at(layers[depth].1.key("static")))
        }
        _ => Ok(config.written(setting).map(|id| InstanceId::Fixed(id.to_owned()))),
    }
}

pub(super) fn group(name: &str, groups: &mut Vec<String>) -> GroupId {
    let index = groups.iter().position(|known| known == name).unwrap_or_else(|| {
        groups.push(name.to_owned());
        groups.len() - 1
    });
    index as GroupId
}
