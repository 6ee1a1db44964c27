//! What logs come to: a trace, what changed the group, and the lines that show it.

use serde::{Deserialize, Serialize};

use super::Zone;
use crate::analysis::{Target, Variant, evictions, span_of};
use crate::scenario::settings::SHORTEST_SESSION_US;
use crate::scenario::{ConsumerId, Micros, SECOND, Scenario};
use crate::trace::{Removal, Span, Trace, Trigger};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    /// Of one group, whose name is empty if no line gives it.
    pub trace: Trace,
    /// The Unix time of the trace's time 0.
    pub from_ms: i64,
    /// `None` if no stamp states one.
    pub zone: Option<Zone>,
    pub has_date: bool,
    /// In order of time.
    pub causes: Vec<Cause>,
    /// By round: the cause that set it off, by its place. A second round has none.
    pub triggers: Vec<Option<u32>>,
    pub gaps: Vec<Gap>,
    pub replay: Option<Replay>,
    /// Only those that are cited. Lists of numbers below are places among them.
    pub lines: Vec<Line>,
    pub(super) of_rounds: Vec<Vec<u32>>,
    /// By lane and holding: the lines of its start, and of its end.
    pub(super) of_holdings: Vec<Vec<[Vec<u32>; 2]>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub at_us: Micros,
    pub kind: CauseKind,
    pub consumer: Option<ConsumerId>,
    /// No line says so, but it follows from those cited.
    pub is_inferred: bool,
    /// A leave whose reason no line gives.
    pub lacks_reason: bool,
    pub lines: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    Joined,
    Left,
    SessionExpired,
    PollTimeout,
    PartitionsAdded,
    SubscriptionChanged,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub file: String,
    pub number: u64,
    pub source: String,
    /// Without its envelopes, and cut short if it is long.
    pub text: String,
}

/// Something that the logs do not show, or that was done to them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Gap {
    /// Only the broker's.
    NoClients,
    /// librdkafka without `debug=cgrp`, or another client at the level of warnings.
    OnlyWarnings {
        is_librdkafka: bool,
    },
    /// So many members, at most, had no log.
    MissingMembers(u32),
    MissingRounds,
    /// Some cause is unknown or inferred.
    NoBroker,
    NoSettings,
    /// This consumer fell silent at some moment before its session ran out.
    UnknownDeath(ConsumerId),
    NoDate,
    /// Lines from before the last day were left out.
    Older,
    OverlongLines(u64),
    /// This source's clock was so far ahead, and was set back.
    Moved(String, i64),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub scenario: Scenario,
    /// The logs' trace on the scenario's clock, and with its names.
    pub trace: Trace,
}

/// The cause whose rounds paused partitions for longest, over all the times that it came.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Costliest {
    /// Its worst instance, by its place among the causes, and that one's longest pause. There is none
    /// if the cost is that of a member that held its partitions while it was silent or stuck.
    pub cause: usize,
    pub pause: Option<Target>,
    pub paused_us: Micros,
}

/// How much of what the logs show happens in a simulation too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Likeness {
    /// Of the rounds whose cause is known: how many have a twin, and how many there are.
    pub rounds: (usize, usize),
    /// In the simulation, and in the logs.
    pub evictions: (usize, usize),
}

impl Likeness {
    /// A twin has the same kind of trigger, and begins within this time.
    pub const WITHIN_US: Micros = 10 * SECOND;

    pub fn of(simulated: &Trace, logged: &Trace) -> Self {
        let kind = |trigger| match trigger {
            Trigger::Removed(_, why) => (std::mem::discriminant(&trigger), Some(why)),
            Trigger::PartitionsAdded { topic, .. } => {
                (std::mem::discriminant(&Trigger::TopicGrew(topic)), None)
            }
            _ => (std::mem::discriminant(&trigger), None),
        };
        let mut unmatched: Vec<_> = simulated.groups.iter().flat_map(|it| &it.rebalances).collect();
        let known: Vec<_> = logged.groups[0]
            .rebalances
            .iter()
            .filter(|it| it.trigger != Trigger::Unknown)
            .collect();
        let twins = known.iter().filter_map(|real| {
            let place = unmatched.iter().position(|it| {
                kind(it.trigger) == kind(real.trigger)
                    && it.started_us.abs_diff(real.started_us) <= Self::WITHIN_US
            })?;
            Some(unmatched.remove(place))
        });
        let within =
            |trace| evictions(trace).iter().filter(|it| it.at_us <= logged.duration_us).count();
        Self {
            rounds: (twins.count(), known.len()),
            evictions: (within(simulated), within(logged)),
        }
    }
}

impl Incident {
    pub fn variant(&self) -> Variant {
        Variant::new(self.trace.clone(), Default::default())
    }

    /// The lines behind a round, a pause, or the holding that a lane has at `at_us`. `variant` shows
    /// this incident, on any clock.
    pub fn cited(&self, variant: &Variant, target: Target, at_us: Micros) -> Vec<&Line> {
        let rounds = &variant.trace.groups[0].rebalances;
        let holdings = |lane: crate::analysis::LaneId| {
            variant.lane(lane).holdings.iter().zip(&self.of_holdings[lane.index as usize])
        };
        let mut places: Vec<u32> = match (target, span_of(variant, target)) {
            (Target::Rebalance { index, .. }, Some(_)) => self.of_rounds[index as usize].clone(),
            (Target::Pause { lane, .. }, Some(Span { from_us, to_us })) => {
                let ended =
                    holdings(lane).rfind(|it| it.0.span.to_us <= from_us).map(|it| &it.1[1]);
                let begun = holdings(lane).find(|it| it.0.span.from_us == to_us).map(|it| &it.1[0]);
                let first =
                    rounds.partition_point(|it| it.completed_us.is_some_and(|it| it < from_us));
                let during = (first..rounds.len()).take_while(|&it| rounds[it].started_us < to_us);
                let causes = self.causes_of(during);
                ended
                    .into_iter()
                    .chain(begun)
                    .chain(causes.map(|it| &it.lines))
                    .flatten()
                    .copied()
                    .collect()
            }
            (Target::Lane(lane), _) => holdings(lane)
                .filter(|it| it.0.span.contains(at_us))
                .flat_map(|it| it.1.concat())
                .collect(),
            (Target::Consumer(who), _) => {
                let held = variant
                    .lane_ids()
                    .flat_map(holdings)
                    .filter(|it| it.0.consumer == who && it.0.span.contains(at_us));
                held.flat_map(|it| it.1.concat()).collect()
            }
            _ => Vec::new(),
        };
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| &self.lines[place as usize]).collect()
    }

    fn causes_of(&self, rounds: impl Iterator<Item = usize>) -> impl Iterator<Item = &Cause> {
        rounds.filter_map(|round| Some(&self.causes[self.root_of(round)?]))
    }

    /// The cause of a round or, of a second round, that of the first.
    fn root_of(&self, round: usize) -> Option<usize> {
        let rounds = &self.trace.groups[0].rebalances;
        let first = rounds[..=round].iter().rposition(|it| !it.is_later_round())?;
        self.triggers[first].map(|it| it as usize)
    }

    /// `variant` is this incident's own.
    pub fn costliest(&self, variant: &Variant) -> Option<Costliest> {
        let rounds = &self.trace.groups[0].rebalances;
        let mut accounts = std::collections::BTreeMap::new();
        for lane in variant.lane_ids() {
            for pause in variant.pauses(lane).iter() {
                let Span { from_us, to_us } = pause.span;
                // A pause that an expiry ended is the expiry's, whatever began the round.
                let last_holder = variant
                    .lane(lane)
                    .holdings
                    .iter()
                    .rfind(|it| it.span.to_us <= from_us)
                    .map(|it| it.consumer);
                let expiry = self.causes.iter().position(|it| {
                    it.kind == CauseKind::SessionExpired
                        && it.consumer == last_holder
                        && (from_us..=to_us).contains(&it.at_us)
                });
                let round = rounds.partition_point(|it| it.started_us < to_us).checked_sub(1);
                let Some(cause) = expiry.or_else(|| self.root_of(round?)) else { continue };
                let is_untimed = expiry.is_some_and(|it| self.causes[it].at_us == from_us);
                let weight_us =
                    pause.span.length_us() + if is_untimed { SHORTEST_SESSION_US } else { 0 };
                let target = Target::Pause { lane, at_us: from_us };
                let key = (self.causes[cause].kind, self.causes[cause].consumer);
                let (sum_us, most_us, account) = accounts.entry(key).or_insert((
                    0,
                    0,
                    Costliest { cause, pause: None, paused_us: 0 },
                ));
                (*sum_us, account.paused_us) =
                    (*sum_us + weight_us, account.paused_us + pause.span.length_us());
                if weight_us > *most_us {
                    (*most_us, account.cause, account.pause) = (weight_us, cause, Some(target));
                }
            }
        }
        let paused = accounts.values().max_by_key(|account| account.0).map(|it| (it.0, it.2));
        let (weight_us, costliest) = paused.unzip();
        // Pauses with the same kind of cause tell the same story, and have a figure.
        let kind = |cause: usize| self.causes[cause].kind;
        let hidden = self.worst_absence().filter(|it| {
            Some(it.0) > weight_us && costliest.map(|it| kind(it.cause)) != Some(kind(it.1))
        });
        let hidden = hidden.map(|(_, cause)| Costliest { cause, pause: None, paused_us: 0 });
        hidden.or(costliest)
    }

    /// The eviction of a living member that held most, and the least that its silence can have cost.
    /// Until it learns of that, its own log shows it holding them, and so no pause is drawn.
    fn worst_absence(&self) -> Option<(Micros, usize)> {
        let weigh = |(place, cause): (usize, &Cause)| {
            let is_eviction =
                matches!(cause.kind, CauseKind::SessionExpired | CauseKind::PollTimeout);
            let who = cause.consumer.filter(|_| is_eviction)?;
            let holdings = self.trace.groups[0].lanes.iter().flat_map(|lane| &lane.holdings);
            let before_us = cause.at_us.checked_sub(1)?;
            let held = holdings.filter(|it| it.consumer == who && it.span.contains(before_us));
            let cost_us = held.map(|it| (cause.at_us - it.span.from_us).min(SHORTEST_SESSION_US));
            Some((cost_us.sum(), place)).filter(|it| it.0 > 0)
        };
        self.causes.iter().enumerate().filter_map(weigh).max()
    }
}

impl CauseKind {
    /// The end of its message keys.
    pub fn word(self) -> &'static str {
        ["joined", "left", "expired", "poll-timeout", "grew", "subscribed", "unknown"]
            [self as usize]
    }

    pub(super) fn trigger(
        self,
        who: Option<ConsumerId>,
        removal: Option<Removal>,
        topic: Option<u32>,
    ) -> Trigger {
        match (self, who, removal, topic) {
            (_, Some(who), Some(why), _) => Trigger::Removed(who, why),
            (Self::Joined, Some(who), ..) => Trigger::Joined(who),
            (Self::SubscriptionChanged, Some(who), ..) => Trigger::SubscriptionChanged(who),
            (Self::PartitionsAdded, Some(leader), _, Some(topic)) => {
                Trigger::PartitionsAdded { leader, topic }
            }
            (Self::PartitionsAdded, None, _, Some(topic)) => Trigger::TopicGrew(topic),
            _ => Trigger::Unknown,
        }
    }
}
