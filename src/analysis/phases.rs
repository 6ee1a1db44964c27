//! A group's life as a row of phases: empty, rebalancing round by round, stable.

use crate::scenario::Micros;
use crate::trace::{GroupState, GroupTrack, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phase {
    pub span: Span,
    pub kind: PhaseKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PhaseKind {
    Unknown,
    Empty,
    /// `index` is its place in the group's rebalances.
    Rebalancing {
        index: u32,
        stage: Stage,
    },
    Stable {
        generation: i32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The classic JoinGroup and SyncGroup. `round` is set if a hand-over took several.
    Classic {
        round: Option<u32>,
    },
    Assigning,
    Reconciling {
        epoch: i32,
    },
}

/// In order, without gaps, from time 0 to `duration_us`.
pub fn phases(group: &GroupTrack, duration_us: Micros) -> Vec<Phase> {
    let rounds = rounds(group);
    let mut phases =
        vec![Phase { span: Span { from_us: 0, to_us: duration_us }, kind: PhaseKind::Empty }];
    let mut enter = |from_us: Micros, kind: PhaseKind| {
        let last = phases.len() - 1;
        if phases[last].kind != kind {
            phases[last].span.to_us = from_us;
            phases.push(Phase { span: Span { from_us, to_us: duration_us }, kind });
        }
    };
    let ends_us = group.states.iter().skip(1).map(|next| next.at_us).chain([duration_us]);
    for (state, end_us) in group.states.iter().zip(ends_us) {
        match state.value {
            GroupState::Unknown => enter(state.at_us, PhaseKind::Unknown),
            GroupState::Empty => enter(state.at_us, PhaseKind::Empty),
            GroupState::Stable { generation } => {
                enter(state.at_us, PhaseKind::Stable { generation })
            }
            _ => {
                let begun = group.rebalances.partition_point(|it| it.started_us <= state.at_us);
                let later = group.rebalances.iter().enumerate().skip(begun.saturating_sub(1));
                for (index, rebalance) in later.take_while(|(_, it)| it.started_us < end_us) {
                    let stage = match state.value {
                        GroupState::Assigning => Stage::Assigning,
                        GroupState::Reconciling { epoch } => Stage::Reconciling { epoch },
                        _ => Stage::Classic { round: rounds[index] },
                    };
                    let kind = PhaseKind::Rebalancing { index: index as u32, stage };
                    enter(rebalance.started_us.max(state.at_us), kind);
                }
            }
        }
    }
    phases.retain(|phase| phase.span.from_us < phase.span.to_us);
    phases
}

fn rounds(group: &GroupTrack) -> Vec<Option<u32>> {
    let chains = group.rebalances.chunk_by(|_, next| next.is_later_round());
    chains
        .flat_map(|chain| (1..=chain.len() as u32).map(|round| (chain.len() > 1).then_some(round)))
        .collect()
}
