//! What is selected: whether a run has it, when it happened, and how a link spells it.

use groupscope::analysis::{LaneId, PhaseKind, Target, Variant, phases};
use groupscope::scenario::Micros;
use groupscope::trace::Span;

/// The time that `target` takes up: the whole run for a lane or a consumer. `None` if the variant
/// has no such thing, as after an edit or from a mistyped link.
pub fn span_of(variant: &Variant, target: Target) -> Option<Span> {
    let trace = &variant.trace;
    let whole = Span { from_us: 0, to_us: trace.duration_us };
    let group = |group: u32| trace.groups.get(group as usize);
    let lane = |id: LaneId| group(id.group)?.lanes.get(id.index as usize);
    match target {
        Target::Pause { lane: id, at_us } => {
            Some(lane(id).and_then(|_| variant.pauses(id).at(at_us))?.span)
        }
        Target::Mishap { lane: id, index } => {
            let at_us = lane(id)?.mishaps.get(index as usize)?.at_us;
            Some(Span { from_us: at_us, to_us: at_us })
        }
        Target::Rebalance { group: id, index } => {
            let from_us = group(id)?.rebalances.get(index as usize)?.started_us;
            let is_it =
                |kind| matches!(kind, PhaseKind::Rebalancing { index: it, .. } if it == index);
            let phase = phases(group(id)?, trace.duration_us).into_iter().find(|it| is_it(it.kind));
            Some(phase.map_or(Span { from_us, to_us: from_us }, |phase| phase.span))
        }
        Target::Lane(id) => lane(id).map(|_| whole),
        Target::Band { first, count } => {
            let index = first.index.checked_add(count.checked_sub(1)?)?;
            lane(LaneId { index, ..first }).map(|_| whole)
        }
        Target::Consumer(id) => trace.consumers.get(id as usize).map(|_| whole),
        Target::Group(id) | Target::Lag(id) => group(id).map(|_| whole),
    }
}

/// A kind and its numbers: `pause:0:3:61000000` is group 0, lane 3, at that microsecond.
pub fn spell(target: Target) -> String {
    let lane = |kind: &str, id: LaneId| format!("{kind}:{}:{}", id.group, id.index);
    match target {
        Target::Pause { lane: id, at_us } => format!("{}:{at_us}", lane("pause", id)),
        Target::Mishap { lane: id, index } => format!("{}:{index}", lane("records", id)),
        Target::Rebalance { group, index } => format!("rebalance:{group}:{index}"),
        Target::Lane(id) => lane("lane", id),
        Target::Band { first, count } => format!("{}:{count}", lane("lanes", first)),
        Target::Consumer(id) => format!("consumer:{id}"),
        Target::Group(id) => format!("group:{id}"),
        Target::Lag(id) => format!("lag:{id}"),
    }
}

pub fn read(text: &str) -> Option<Target> {
    let mut parts = text.split(':');
    let kind = parts.next()?;
    let numbers: Vec<Micros> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let id = |place: usize| u32::try_from(*numbers.get(place)?).ok();
    let lane = || Some(LaneId { group: id(0)?, index: id(1)? });
    Some(match kind {
        "pause" => Target::Pause { lane: lane()?, at_us: *numbers.get(2)? },
        "records" => Target::Mishap { lane: lane()?, index: id(2)? },
        "rebalance" => Target::Rebalance { group: id(0)?, index: id(1)? },
        "lane" => Target::Lane(lane()?),
        "lanes" => Target::Band { first: lane()?, count: id(2)? },
        "consumer" => Target::Consumer(id(0)?),
        "group" => Target::Group(id(0)?),
        "lag" => Target::Lag(id(0)?),
        _ => return None,
    })
}
