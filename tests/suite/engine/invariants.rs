//! Rules that every run must obey, checked from the plan and the finished trace alone.

use groupscope::scenario::{Action, ConsumerId, Micros, OffsetReset, Plan, TopicId};
use groupscope::trace::{
    Activity, Api, Direction, GroupState, HoldingEnd, Lane, Removal, Trace, What,
};

pub type Verdict = Result<(), String>;

fn require(holds: bool, complaint: impl FnOnce() -> String) -> Verdict {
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
    }
    production_follows_the_rates(plan, trace)
}

/// Whether the coordinator had thrown the consumer out, and had not let it in again.
fn is_evicted(trace: &Trace, consumer: ConsumerId, at_us: Micros) -> bool {
    let eviction = trace.happenings.iter().rfind(|happening| {
        happening.at_us <= at_us
            && matches!(happening.what, What::Removed { consumer: removed, why } if removed == consumer && why != Removal::Closed)
    });
    eviction.is_some_and(|eviction| {
        !trace.messages.iter().any(|message| {
            (message.consumer, message.api, message.direction)
                == (consumer, Api::JoinGroup, Direction::Reply(None))
                && (eviction.at_us + 1..at_us).contains(&message.sent_us)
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
                    .any(|holding| is_evicted(trace, holding.consumer, at_us));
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
    let behind = records.processed + records.lost + records.skipped;
    require(records.produced == behind + records.remaining, || complain("the sum"))?;
    // Only a batch in an evicted consumer's hands can still be waiting behind the committed offset.
    let is_shared =
        lane.holdings.iter().rev().skip(1).any(|holding| holding.end == HoldingEnd::Open);
    require(behind >= committed || is_shared, || {
        complain("all that is committed is accounted for")
    })?;
    require(records.lost == 0, || complain("a synchronous loop loses nothing"))?;
    require(records.duplicates == 0 || lane.holdings.len() > 1, || {
        complain("a repeat takes a second holding")
    })?;

    let started_committed =
        !plan.new_group && number < plan.topics[lane.partition.topic as usize].partitions;
    let may_skip = !started_committed
        && plan.profiles.iter().any(|profile| profile.auto_offset_reset == OffsetReset::Latest);
    require(records.skipped == 0 || may_skip, || {
        complain("only a reset to the latest offset skips")
    })
}

fn production_follows_the_rates(plan: &Plan, trace: &Trace) -> Verdict {
    for group in &trace.groups {
        for of_topic in
            group.lanes.chunk_by(|left, right| left.partition.topic == right.partition.topic)
        {
            let topic = of_topic[0].partition.topic;
            let settings = &plan.topics[topic as usize];
            let written = u128::from(settings.records_per_kilosecond)
                * u128::from(trace.duration_us)
                / 1_000_000_000;
            let expected = settings.backlog + written as u64;
            let produced: u64 = of_topic.iter().map(|lane| lane.records.produced).sum();
            require(produced == expected, || {
                format!("topic {topic} has {produced} records, not {expected}")
            })?;
        }
    }
    Ok(())
}

/// What a consumer subscribes to after the last step, and in which group.
fn final_subscription(plan: &Plan, wanted: ConsumerId) -> Option<(usize, &[TopicId])> {
    plan.steps.iter().fold(None, |latest, step| match &step.action {
        Action::Start { consumer, profile } if *consumer == wanted => {
            let profile = &plan.profiles[*profile as usize];
            Some((profile.group as usize, &profile.topics[..]))
        }
        Action::Subscribe { consumer, topics } if *consumer == wanted => {
            latest.map(|(group, _)| (group, &topics[..]))
        }
        _ => latest,
    })
}

/// Every group is at rest, and each partition that a running consumer wants has one holder.
pub fn check_settled(plan: &Plan, trace: &Trace) -> Verdict {
    let is_running = |consumer: &ConsumerId| {
        let last = trace.consumers[*consumer as usize].activity.last();
        last.is_some_and(|change| !matches!(change.value, Activity::Down(_)))
    };
    let running: Vec<_> = (0..plan.consumers.len() as ConsumerId)
        .filter(is_running)
        .filter_map(|consumer| final_subscription(plan, consumer))
        .collect();
    for (index, group) in trace.groups.iter().enumerate() {
        let state = group.states.last().map_or(GroupState::Empty, |change| change.value);
        let is_at_rest = match running.iter().any(|(group, _)| *group == index) {
            true => matches!(state, GroupState::Stable { .. }),
            false => state == GroupState::Empty,
        };
        require(is_at_rest, || format!("group {} ends {state:?}", group.name))?;
        for lane in &group.lanes {
            let is_wanted = running
                .iter()
                .any(|(group, topics)| *group == index && topics.contains(&lane.partition.topic));
            let holders =
                lane.holdings.iter().filter(|holding| holding.end == HoldingEnd::Open).count();
            require(holders == usize::from(is_wanted), || {
                format!("{:?} ends with {holders} holders", lane.partition)
            })?;
        }
    }
    Ok(())
}
