//! Settings and assignments that could do harm in another run. Settings are judged as the
//! consumers that are still running at the end have them.

use super::members::exits;
use super::records::loss_in_a_crash;
use super::{Cause, Inquiry, Session, Symptom, is_near};
use crate::analysis::{PhaseKind, phases};
use crate::scenario::{
    Action, AnyAssignor, Assignor, Background, ConsumerId, GroupId, InstanceId, Micros, Protocol,
    SECOND, ServerAssignor,
};
use crate::trace::{GroupState, MemberState, Span, Trace, change_at};

/// A stable stretch shorter than this may be a step in a hand-over.
const LASTING_US: Micros = 10 * SECOND;

/// By topic: a label that two topics share if a chain of the group's subscriptions links them.
pub(super) fn circles(trace: &Trace, group: GroupId) -> Vec<usize> {
    let ours = trace.settings.profiles.iter().filter(|profile| profile.group == group);
    let later = trace.events.iter().filter_map(|event| match event.action()? {
        Action::Subscribe { topics, .. } => Some(topics),
        _ => None,
    });
    let mut labels: Vec<usize> = (0..trace.topics.len()).collect();
    for topics in ours.map(|profile| &profile.topics).chain(later) {
        let mut linked: Vec<usize> = topics.iter().map(|&it| labels[it as usize]).collect();
        linked.sort_unstable();
        for label in labels.iter_mut().filter(|label| linked.binary_search(label).is_ok()) {
            *label = linked[0];
        }
    }
    labels
}

impl Inquiry<'_> {
    /// The same kind may come more than once.
    pub(super) fn risks(&self) -> Vec<Cause> {
        let end_us = self.trace.last_moment_us();
        let mut held = vec![Vec::new(); self.trace.consumers.len()];
        for lane in &self.group.lanes {
            let open = lane.holdings.last().filter(|holding| holding.span.contains(end_us));
            open.inspect(|holding| held[holding.consumer as usize].push(lane));
        }
        let mut risks = Vec::new();
        let state = change_at(&self.group.states, end_us).map(|it| it.value);
        let is_stable = matches!(state, Some(GroupState::Stable { .. }));
        let first = self.running(end_us).next();
        for id in self.running(end_us) {
            risks.extend(self.of_settings(id, first.unwrap_or(id)));
            let last = Span { from_us: end_us, to_us: end_us + 1 };
            risks.extend(
                self.overload(id, last, held[id as usize].iter().copied().filter(|_| is_stable))
                    .map(|it| it.cause),
            );
        }
        for id in (0..held.len() as ConsumerId).filter(|&id| self.is_ours(id, end_us)) {
            let departure =
                exits(self.trace, id).next_back().map(|it| self.departure(id, it.0, it.1));
            risks.extend(departure.filter(|it| {
                use Symptom::{ChangingInstanceId, RestartOutlastsSession};
                matches!(it.symptom, ChangingInstanceId { .. } | RestartOutlastsSession { .. })
            }));
        }
        for at_us in self.lasting_moments_us() {
            let fullest = self.running(at_us).min_by_key(|&id| u32::MAX - self.held(id, at_us));
            risks.extend(fullest.and_then(|id| self.piled_up(id, at_us)));
            risks.extend(self.idle(at_us));
        }
        risks
    }

    fn of_settings(&self, id: ConsumerId, first: ConsumerId) -> impl Iterator<Item = Cause> {
        let end_us = self.trace.last_moment_us();
        let profile = self.profile(id, end_us);
        let batch = self.paces.full_batch(id, profile, end_us);
        let (session, limit_us) = (Session::of(profile), profile.max_poll_interval_us);
        let (heartbeat_us, session_us) = (profile.heartbeat_interval_us, session.length_us);
        let is_static = profile.instance_id.is_some();
        // Kafka's default list looks cooperative too, but misleads only those who see it written.
        let looks_cooperative = profile.protocol == Protocol::Classic
            && profile.are_assignors_written
            && profile.assignors.contains(&Assignor::CooperativeSticky);
        let eager = profile.assignors.iter().find(|&&it| it != Assignor::CooperativeSticky);
        let topics = self.profile(first, end_us).topics.first().zip(profile.topics.first());
        let unrelated =
            topics.filter(|(a, b)| self.circles[**a as usize] != self.circles[**b as usize]);
        let background = profile.client.background();
        let waits_for_polls = background == Background::Heartbeats;
        let symptoms = [
            (profile.client.watches_poll_interval() && is_near(batch, limit_us))
                .then_some(Symptom::PollLimit { batch, limit_us, is_static }),
            (background == Background::Nothing && is_near(batch, session_us))
                .then_some(Symptom::HandlerNearSession { pace_us: batch.length_us, session_us }),
            (waits_for_polls && profile.is_cooperative() && batch.length_us > session_us)
                .then_some(Symptom::BatchPastSession { batch, session_us }),
            (waits_for_polls && session.is_brokers && !is_near(batch, limit_us))
                .then_some(Symptom::SlowHandOver { batch, limit_us })
                .filter(|_| batch.length_us > limit_us / 3),
            (!profile.not_modelled.is_empty())
                .then(|| Symptom::TimingNotModelled { names: profile.not_modelled.clone() }),
            loss_in_a_crash(profile).map(|cause| Symptom::CanLoseRecords { cause }),
            (profile.instance_id == Some(InstanceId::Changing))
                .then_some(Symptom::ChangingInstanceId { session }),
            eager.filter(|_| looks_cooperative).map(|&eager| Symptom::LooksCooperative { eager }),
            (3 * heartbeat_us > session_us)
                .then_some(Symptom::FewHeartbeats { heartbeat_us, session }),
            unrelated.map(|(&topic, _)| Symptom::UnrelatedTopics {
                topic: self.trace.topics[topic as usize].name.clone(),
            }),
        ];
        let at_us = self.group.rebalances.last().map_or(0, |round| round.started_us);
        symptoms.into_iter().flatten().map(move |symptom| Cause::new(symptom, at_us, id))
    }

    /// The middles of the last stable stretch that lasted, and of the longest.
    fn lasting_moments_us(&self) -> impl Iterator<Item = Micros> {
        let rounds = &self.group.rebalances;
        let is_half_done = |span: &Span| {
            let next = rounds.get(rounds.partition_point(|it| it.started_us < span.to_us));
            next.is_some_and(|round| round.is_later_round())
        };
        let stretches: Vec<_> = phases(self.group, self.trace.duration_us)
            .into_iter()
            .filter(|phase| matches!(phase.kind, PhaseKind::Stable { .. }))
            .map(|phase| phase.span)
            .filter(|span| span.length_us() >= LASTING_US && !is_half_done(span))
            .collect();
        let longest = stretches.iter().max_by_key(|span| span.length_us()).copied();
        stretches.last().copied().into_iter().chain(longest).map(|it| it.from_us.midpoint(it.to_us))
    }

    fn held(&self, consumer: ConsumerId, at_us: Micros) -> u32 {
        change_at(self.variant.partitions_held(consumer), at_us).map_or(0, |change| change.value)
    }

    /// Those that run, and have taken up whatever they were assigned.
    fn members(&self, at_us: Micros) -> impl Iterator<Item = ConsumerId> + Clone {
        self.running(at_us).filter(move |&id| {
            let state = change_at(&self.trace.consumers[id as usize].member_state, at_us);
            state.is_some_and(|it| matches!(it.value, MemberState::Member { .. }))
        })
    }

    pub(super) fn piled_up(&self, consumer: ConsumerId, at_us: Micros) -> Option<Cause> {
        let is_by_range = matches!(
            self.group.assignors().rfind(|used| used.at_us <= at_us)?.value,
            AnyAssignor::Client(Assignor::Range) | AnyAssignor::Server(ServerAssignor::Range)
        );
        let topics = Some(&self.profile(consumer, at_us).topics);
        let topics = topics.filter(|topics| is_by_range && topics.len() > 1)?;
        let peers = self.members(at_us).filter(|&id| self.profile(id, at_us).topics == *topics);
        let (most, fewest) =
            (self.held(consumer, at_us), peers.map(|id| self.held(id, at_us)).min()?);
        let symptom = Symptom::RangePilesUp { most, fewest, topics: topics.len() as u32 };
        (most > fewest + 1).then(|| Cause::new(symptom, at_us, consumer))
    }

    fn idle(&self, at_us: Micros) -> Option<Cause> {
        let mut idle = self.members(at_us).filter(|&id| self.held(id, at_us) == 0);
        let read = self.group.lanes.iter().flat_map(|lane| &lane.subscribed);
        let symptom = Symptom::IdleConsumers {
            idle: idle.clone().count() as u32,
            members: self.members(at_us).count() as u32,
            partitions: read.filter(|span| span.contains(at_us)).count() as u32,
        };
        Some(Cause::new(symptom, at_us, idle.next()?))
    }
}
