//! Which protocol a consumer speaks, and the timers that come with it.

use super::Notes;
use super::layers::Settings;
use crate::scenario::settings::{self, Setting};
use crate::scenario::{Fault, Micros, Problem, Protocol, Remark, ServerAssignor, Support};

pub(super) struct Membership {
    pub protocol: Protocol,
    pub session_timeout_us: Micros,
    pub heartbeat_interval_us: Micros,
}

pub(super) fn membership(
    config: &Settings<'_>,
    broker: &Settings<'_>,
    notes: &mut Notes,
) -> Result<Membership, Problem> {
    let is_classic = config.number(settings::GROUP_PROTOCOL)? == 0;
    let protocol = if is_classic {
        drop_foreign(config, &[settings::REMOTE_ASSIGNOR], "classic", notes)?;
        check_classic(config, broker)?;
        Protocol::Classic
    } else {
        drop_foreign(config, settings::CLASSIC_ONLY, "consumer", notes)?;
        if config.release.broker().kip_848 == Support::Preview {
            notes.add(&config.path(&[settings::GROUP_PROTOCOL]), Remark::Preview);
        }
        Protocol::Consumer(match config.number(settings::REMOTE_ASSIGNOR)? {
            0 => ServerAssignor::Uniform,
            _ => ServerAssignor::Range,
        })
    };
    let (source, session, heartbeat) = if is_classic {
        (config, settings::SESSION_TIMEOUT, settings::HEARTBEAT_INTERVAL)
    } else {
        (broker, settings::BROKER_SESSION_TIMEOUT, settings::BROKER_HEARTBEAT_INTERVAL)
    };
    Ok(Membership {
        protocol,
        session_timeout_us: source.micros(session)?,
        heartbeat_interval_us: source.micros(heartbeat)?,
    })
}

/// The client refuses a setting of the other protocol. One that is only inherited by whatever
/// chose the protocol is dropped instead, so that variants can share a base.
fn drop_foreign(
    config: &Settings<'_>,
    foreign: &[&Setting],
    protocol: &'static str,
    notes: &mut Notes,
) -> Result<(), Problem> {
    let choice = config.depth(settings::GROUP_PROTOCOL);
    let is_variants_choice = config.path(&[settings::GROUP_PROTOCOL]).is_under("compare");
    for &setting in foreign.iter().filter(|setting| config.written(setting).is_some()) {
        let path = config.path(&[setting]);
        let is_shared = is_variants_choice && !path.is_under("compare");
        // The Java client only began to refuse them in 4.0.
        let is_overlooked = config.release.broker().kip_848 == Support::Preview
            && config.client.is_java_inside()
            && settings::CLASSIC_ONLY.contains(&setting);
        if config.depth(setting) >= choice && !is_shared && !is_overlooked {
            return Err(Fault::OtherProtocol { setting: setting.name, protocol }.at(path));
        }
        notes.add(&path, Remark::Dropped { protocol });
    }
    Ok(())
}

/// The client checks its heartbeat as it is built, and the broker the session at JoinGroup.
fn check_classic(config: &Settings<'_>, broker: &Settings<'_>) -> Result<(), Problem> {
    check_heartbeat(config, settings::HEARTBEAT_INTERVAL, settings::SESSION_TIMEOUT)?;
    check_poll_interval(config)?;
    let bounds = [settings::MIN_SESSION_TIMEOUT, settings::MAX_SESSION_TIMEOUT];
    let Some(broken) = broken_bound(config, settings::SESSION_TIMEOUT, broker, bounds)? else {
        return Ok(());
    };
    let path = match config.written(settings::SESSION_TIMEOUT) {
        Some(_) => config.path(&[settings::SESSION_TIMEOUT]),
        None => broker.path(&[broken.bound]),
    };
    Err(Fault::OutsideBound(broken).at(path))
}

fn check_poll_interval(config: &Settings<'_>) -> Result<(), Problem> {
    let (setting, bound) = (settings::MAX_POLL_INTERVAL, settings::SESSION_TIMEOUT);
    let (value_ms, bound_ms) = (config.number(setting)?, config.number(bound)?);
    if value_ms >= bound_ms || !config.client.needs_poll_interval_past_session() {
        return Ok(());
    }
    let clash = settings::Clash { setting, value_ms, bound, bound_ms };
    Err(Fault::PollIntervalBelowSession(config.client, clash).at(config.path(&[setting, bound])))
}

/// The broker's timers for KIP-848. Whoever sets one can move its bound as well, so passing a
/// bound that was left at its default is only a note.
pub(super) fn check_broker(broker: &Settings<'_>, notes: &mut Notes) -> Result<(), Problem> {
    use settings::*;
    check_heartbeat(broker, BROKER_HEARTBEAT_INTERVAL, BROKER_SESSION_TIMEOUT)?;
    for (timer, bounds) in [
        (BROKER_SESSION_TIMEOUT, [BROKER_MIN_SESSION_TIMEOUT, BROKER_MAX_SESSION_TIMEOUT]),
        (BROKER_HEARTBEAT_INTERVAL, [BROKER_MIN_HEARTBEAT_INTERVAL, BROKER_MAX_HEARTBEAT_INTERVAL]),
    ] {
        if let Some(broken) = broken_bound(broker, timer, broker, bounds)? {
            let path = broker.path(&[timer, broken.bound]);
            if broker.written(broken.bound).is_some() {
                return Err(Fault::OutsideBound(broken).at(path));
            }
            notes.add(&path, Remark::OutsideBound(broken));
        }
    }
    Ok(())
}

fn check_heartbeat(
    source: &Settings<'_>,
    heartbeat: &'static Setting,
    session: &'static Setting,
) -> Result<(), Problem> {
    let (value_ms, bound_ms) = (source.number(heartbeat)?, source.number(session)?);
    if value_ms < bound_ms {
        return Ok(());
    }
    let clash = settings::Clash { setting: heartbeat, value_ms, bound: session, bound_ms };
    Err(Fault::HeartbeatNotBelowSession(clash).at(source.path(&[heartbeat, session])))
}

fn broken_bound(
    source: &Settings<'_>,
    setting: &'static Setting,
    broker: &Settings<'_>,
    [least, most]: [&'static Setting; 2],
) -> Result<Option<settings::Clash>, Problem> {
    let value_ms = source.number(setting)?;
    let clash = |bound, bound_ms| settings::Clash { setting, value_ms, bound, bound_ms };
    let (least_ms, most_ms) = (broker.number(least)?, broker.number(most)?);
    let too_low = (value_ms < least_ms).then(|| clash(least, least_ms));
    Ok(too_low.or((value_ms > most_ms).then(|| clash(most, most_ms))))
}
