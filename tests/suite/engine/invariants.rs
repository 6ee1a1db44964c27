//! Rules that every run must obey, checked from the plan and the finished trace alone.

use groupscope::scenario::{
    Action, CommitStyle, ConsumerId, GroupType, Micros, OffsetReset, Plan, Profile, Step, TopicId,
};
use groupscope::trace::{
    Activity, Api, CallbackKind, Direction, EventKind, Exit, GroupState, Holding, HoldingEnd, Lane,
    Removal, Span, Trace,
};

use super::pods::{every_act_has_a_cause, rollouts_keep_their_bounds};

pub type Verdict = Result<(), String>;

pub fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(complaint()) }
}

fn lanes(trace: &Trace) -> impl Iterator<Item = &Lane> {
    trace.groups.iter().flat_map(|group| &group.lanes)
}

pub fn check_safety(plan: &Plan, trace: &Trace) -> Verdict {
    for lane in lanes(trace) {
        one_holder_unless_evicted(trace, lane)?;
        commits_stay_within_the_log(trace, lane)?;
        records_add_up(plan, trace, lane)?;
        waiting_records_are_the_newest(plan, trace, lane)?;
    }
    rollouts_keep_their_bounds(trace)?;
    every_act_has_a_cause(trace)?;
    production_follows_the_rates(plan, trace)
}

/// Whether the group had thrown the consumer out or gone on without it, and had not let it in again.
fn is_evicted(trace: &Trace, consumer: ConsumerId, at_us: Micros) -> bool {
    let evicts = |what: &EventKind| match *what {
        EventKind::Removed { consumer: evicted, why } => {
            evicted == consumer && why != Removal::Closed
        }
        EventKind::TookOver { consumer: newcomer, from } => {
            from == consumer && newcomer != consumer
        }
        EventKind::LeftBehind { consumer: evicted }
        | EventKind::PollIntervalExceeded { consumer: evicted } => evicted == consumer,
        _ => false,
    };
    let eviction = trace.events.iter().rfind(|it| it.at_us <= at_us && evicts(&it.kind));
    eviction.is_some_and(|eviction| {
        !trace.messages.iter().any(|message| {
            let admits = match message.api {
                Api::JoinGroup => message.direction == Direction::Reply(None),
                Api::ConsumerGroupHeartbeat => {
                    (message.direction, message.generation) == (Direction::Request, 0)
                }
                _ => false,
            };
            admits
                && message.consumer == consumer
                && message.sent_us > eviction.at_us
                && message.sent_us + trace.settings.latency_us < at_us
        })
    })
}

/// Kafka converts a classic group by its last assignment, from a barrier or from a conversion the
/// other way. A member that had yet to take that up is then believed to hold less than it does.
fn was_converted_unawares(trace: &Trace, holding: &Holding, by_us: Micros) -> bool {
    let has_assigned = |span: Span| {
        trace.events.iter().filter(|it| span.contains(it.at_us)).any(|it| {
            matches!(it.kind, EventKind::Callback { consumer, kind: CallbackKind::Assigned, .. } if consumer == holding.consumer)
        })
    };
    trace.groups.iter().any(|group| {
        let upgrades = group.types.iter().filter(|it| it.value == GroupType::Consumer);
        upgrades.filter(|it| holding.span.from_us < it.at_us && it.at_us <= by_us).any(|upgrade| {
            let barriers = group.rebalances.iter().filter_map(|it| Some(it.barrier?.opened_us));
            let downgrades = group.types.iter().filter(|it| it.value == GroupType::Classic);
            let last_us = barriers
                .chain(downgrades.map(|it| it.at_us).skip_while(|&it| it == 0))
                .filter(|&at_us| at_us <= upgrade.at_us)
                .max();
            last_us.is_some_and(|from_us| !has_assigned(Span { from_us, to_us: by_us }))
        })
    })
}

fn one_holder_unless_evicted(trace: &Trace, lane: &Lane) -> Verdict {
    for (index, later) in lane.holdings.iter().enumerate() {
        let at_us = later.span.from_us;
        for earlier in lane.holdings[..index].iter().filter(|earlier| earlier.span.to_us > at_us) {
            let is_excused = earlier.consumer != later.consumer
                && [earlier, later]
                    .iter()
                    .any(|holding| is_evicted(trace, holding.consumer, at_us))
                || was_converted_unawares(trace, earlier, at_us);
            require(is_excused, || {
                format!("two holders of {:?}: {earlier:?} and {later:?}", lane.partition)
            })?;
        }
    }
    Ok(())
}

fn commits_stay_within_the_log(trace: &Trace, lane: &Lane) -> Verdict {
    let (log, number) = (&trace.topics[lane.partition.topic as usize], lane.partition.number);
    let moments = (0..=60).map(|step| trace.duration_us * step / 60);
    for at_us in moments.chain(lane.holdings.iter().map(|holding| holding.span.to_us)) {
        let (committed, end) =
            (lane.committed.offset_at(at_us, log, number), log.ends_at(at_us).of(number));
        require(committed.unwrap_or(0) <= end, || {
            format!("{:?} has {committed:?} committed of {end} at {at_us}", lane.partition)
        })?;
    }
    Ok(())
}

fn records_add_up(plan: &Plan, trace: &Trace, lane: &Lane) -> Verdict {
    let (log, number) = (&trace.topics[lane.partition.topic as usize], lane.partition.number);
    let committed = lane.committed.offset_at(trace.duration_us, log, number).unwrap_or(0);
    let records = lane.records;
    let complain =
        |rule: &str| format!("{rule}: {:?} has {records:?}, {committed} committed", lane.partition);
    let any_profile = |wanted: fn(&Profile) -> bool| plan.profiles.iter().any(wanted);
    let any_step = |wanted: fn(&Action) -> bool| plan.steps.iter().any(|step| wanted(&step.action));

    let behind = records.processed + records.lost + records.skipped;
    require(records.produced == behind + records.remaining, || complain("the sum"))?;
    let commits_ahead = any_profile(|it| {
        matches!(it.commit, CommitStyle::BeforeProcessing | CommitStyle::HandOff { .. })
            || it.commits_record_in_hand()
    });
    // Else only a batch in an evicted consumer's hands can be waiting behind the committed offset.
    let mut open = lane.holdings.iter().filter(|it| it.end == HoldingEnd::Open);
    let has_zombie = open.any(|it| is_evicted(trace, it.consumer, trace.duration_us));
    require(behind >= committed || commits_ahead || has_zombie, || {
        complain("all that is committed is accounted for")
    })?;

    let swallows = any_profile(|it| it.on_failure.swallows)
        && any_step(|it| matches!(it, Action::Poison { poison, .. } if poison.fails));
    require(records.lost == 0 || commits_ahead || swallows, || {
        complain("a synchronous loop loses nothing")
    })?;
    require(records.duplicates == 0 || lane.holdings.len() > 1, || {
        complain("a repeat takes a second holding")
    })?;
    let rejected = if any_profile(|it| it.is_idempotent) { records.duplicates } else { 0 };
    require(records.rejected_repeats == rejected, || {
        complain("an idempotent handler rejects every repeat")
    })?;

    let started_committed =
        !plan.new_group && number < plan.topics[lane.partition.topic as usize].partitions;
    let may_skip = any_step(|it| matches!(it, Action::ResetOffsets { .. }))
        || (!started_committed && any_profile(|it| it.auto_offset_reset == OffsetReset::Latest));
    require(records.skipped == 0 || may_skip, || complain("only a reset skips"))
}

/// Counts the waiting records a second way: as those written since the oldest of them was.
fn waiting_records_are_the_newest(plan: &Plan, trace: &Trace, lane: &Lane) -> Verdict {
    let end_us = trace.duration_us;
    if lane.subscribed.last().is_none_or(|span| span.to_us < end_us) {
        return Ok(());
    }
    let log = &trace.topics[lane.partition.topic as usize];
    let written_by = |at_us| log.ends_at(at_us).of(lane.partition.number);
    let oldest_us = end_us - lane.waits.age_at(end_us);
    // Several records may have been written in that very microsecond, as the backlog is.
    let most = written_by(end_us) - oldest_us.checked_sub(1).map_or(0, written_by);
    let least = written_by(end_us) - written_by(oldest_us) + u64::from(oldest_us < end_us);
    let least = least.saturating_sub(lane.records.lost + lane.records.skipped);
    // Newer records overtake older ones in other threads, or beside an evicted holder. And a record
    // waits again if it was swallowed but never committed, or skipped before a reset went back.
    let waits_again = plan.steps.iter().any(|step| match step.action {
        Action::Poison { partition, poison, .. } => {
            partition == lane.partition && poison.fails && plan.profiles[0].on_failure.swallows
        }
        Action::ResetOffsets { .. } => plan.new_group,
        _ => false,
    });
    let may_overtake = waits_again
        || plan.profiles.iter().any(|it| matches!(it.commit, CommitStyle::HandOff { .. }))
        || lane.holdings.windows(2).any(|pair| pair[0].span.to_us > pair[1].span.from_us);
    let remaining = lane.records.remaining;
    require(remaining <= most && (remaining >= least || may_overtake), || {
        format!("{:?} has {remaining} waiting, but {least} to {most} by age", lane.partition)
    })?;
    require(lane.records.pending_repeats == 0 || lane.holdings.len() > 1 || !is_held(lane), || {
        format!("{:?} has records processed that its only holder has yet to read", lane.partition)
    })
}

fn is_held(lane: &Lane) -> bool {
    lane.holdings.iter().any(|holding| holding.end == HoldingEnd::Open)
}

/// Nothing waits on a partition that has a holder: not by the trace's count, not by the records'
/// age, and not by the committed offset, which the broker keeps apart from both.
pub fn check_drained(trace: &Trace) -> Verdict {
    lanes(trace).filter(|lane| is_held(lane)).try_for_each(|lane| {
        let (log, number) = (&trace.topics[lane.partition.topic as usize], lane.partition.number);
        let end = log.ends_at(trace.duration_us).of(number);
        let committed = lane.committed.offset_at(trace.duration_us, log, number);
        // A loop that commits by hand has nothing to commit where it was never given a record.
        let lag = committed.map_or(lane.records.processed, |offset| end - offset);
        let left = (lane.records.remaining, lane.waits.age_at(trace.duration_us), lag);
        require(left == (0, 0, 0), || format!("{:?} is left with {left:?}", lane.partition))
    })
}

/// By the plan's rates alone.
fn records_written(plan: &Plan, wanted: TopicId, until_us: Micros) -> u64 {
    let topic = &plan.topics[wanted as usize];
    let (mut nanorecords, mut rate, mut since_us) = (0, topic.records_per_kilosecond, 0);
    for step in plan.steps.iter().filter(|step| step.at_us < until_us) {
        if let Action::Rate { topic, records_per_kilosecond } = step.action
            && topic == wanted
        {
            nanorecords += u128::from(rate) * u128::from(step.at_us - since_us);
            (rate, since_us) = (records_per_kilosecond, step.at_us);
        }
    }
    topic.backlog.total()
        + ((nanorecords + u128::from(rate) * u128::from(until_us - since_us)) / 1_000_000_000)
            as u64
}

fn production_follows_the_rates(plan: &Plan, trace: &Trace) -> Verdict {
    for group in &trace.groups {
        for of_topic in
            group.lanes.chunk_by(|left, right| left.partition.topic == right.partition.topic)
        {
            let topic = of_topic[0].partition.topic;
            let expected = records_written(plan, topic, trace.duration_us);
            let produced: u64 = of_topic.iter().map(|lane| lane.records.produced).sum();
            require(produced == expected, || {
                format!("topic {topic} has {produced} records, not {expected}")
            })?;
        }
    }
    Ok(())
}

/// The group and the subscription with which the scenario leaves a consumer running. The trace is
/// asked only whether its last process died of an error, which no scenario can say.
fn left_running<'a>(
    plan: &'a Plan,
    trace: &Trace,
    wanted: ConsumerId,
) -> Option<(usize, &'a [TopicId])> {
    let deaths = trace.events.iter().filter(|it| {
        matches!(it.kind, EventKind::Exited { consumer, exit: Exit::Fatal(_) } if consumer == wanted)
    });
    // A process that was told to stop may die instead. A start that waited for it still counts.
    let is_stopping = |at_us: Micros| {
        let is_stop = |step: &&Step| step.action == Action::Stop { consumer: wanted };
        let started_us = trace.consumers[wanted as usize]
            .process_at(at_us.saturating_sub(1))
            .map_or(0, |it| it.started_us);
        plan.steps.iter().filter(is_stop).any(|step| (started_us + 1..=at_us).contains(&step.at_us))
    };
    let mut deaths_us = deaths.map(|it| it.at_us).filter(|&at_us| !is_stopping(at_us)).peekable();
    let mut running = None;
    for step in &plan.steps {
        while deaths_us.next_if(|&at_us| at_us < step.at_us).is_some() {
            running = None;
        }
        running = match step.action {
            Action::Start { consumer, profile } if consumer == wanted => {
                let profile = &plan.profiles[profile as usize];
                running.or(Some((profile.group as usize, &profile.topics[..])))
            }
            Action::Stop { consumer } | Action::Kill { consumer } if consumer == wanted => None,
            Action::Subscribe { consumer, ref topics } if consumer == wanted => {
                running.map(|(group, _)| (group, &topics[..]))
            }
            _ => running,
        };
    }
    running.filter(|_| deaths_us.peek().is_none())
}

/// Those run whom the scenario leaves running, every group is at rest, and each partition that a
/// running consumer wants has one holder.
pub fn check_settled(plan: &Plan, trace: &Trace) -> Verdict {
    let mut running = Vec::new();
    for (consumer, track) in (0..).zip(&trace.consumers) {
        let expected = left_running(plan, trace, consumer);
        let last = track.activity.last().map(|change| change.value);
        let runs = last.is_some_and(|activity| !matches!(activity, Activity::Down(_)));
        require(runs == expected.is_some(), || {
            format!("{} is left {last:?}, against the scenario", track.name)
        })?;
        running.extend(expected);
    }
    for (index, group) in trace.groups.iter().enumerate() {
        let state = group.states.last().map_or(GroupState::Empty, |change| change.value);
        let is_at_rest = match running.iter().any(|(group, _)| *group == index) {
            true => matches!(state, GroupState::Stable { .. }),
            false => state == GroupState::Empty,
        };
        // A static member that returns to a stable classic group starts no rebalance, so Kafka
        // overlooks an expansion or a new subscription from its absence.
        let assigned_us = group.rebalances.iter().rev().find_map(|it| Some(it.barrier?.opened_us));
        let assigned_us = assigned_us.or(group.founding.and_then(|it| it.leader).map(|_| 0));
        let may_overlook = trace.events.iter().any(|it| {
            matches!(it.kind, EventKind::TookOver { .. })
                && assigned_us.is_some_and(|at_us| it.at_us > at_us)
        });
        require(is_at_rest, || format!("group {} ends {state:?}", group.name))?;
        for lane in &group.lanes {
            let is_wanted = running
                .iter()
                .any(|(group, topics)| *group == index && topics.contains(&lane.partition.topic));
            let holders =
                lane.holdings.iter().filter(|holding| holding.end == HoldingEnd::Open).count();
            require(holders == usize::from(is_wanted) || (may_overlook && holders == 0), || {
                format!("{:?} ends with {holders} holders", lane.partition)
            })?;
        }
    }
    Ok(())
}
