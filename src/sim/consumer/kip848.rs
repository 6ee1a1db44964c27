//! A member of a KIP-848 group. Its background thread heartbeats and learns what to hold; each
//! stage of getting there waits for a poll(), and the partitions that stay keep flowing.

use std::rc::Rc;

use super::client::Client;
use super::membership::Membership;
use crate::scenario::{MILLISECOND, Micros, TopicId, TopicPartition};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::sim::settled::Place;
use crate::sim::wire::{
    CommitPurpose, ConsumerGroupHeartbeat, EpochAndAssignment, JOIN_EPOCH, LEAVE_EPOCH,
    MemberGeneration, MemberId, Reply, Request, STATIC_LEAVE_EPOCH,
};
use crate::trace::{CallbackKind, ErrorCode, EventKind, MemberState, Removal};

/// From the poll thread to the background thread and back: long enough to miss the same poll().
const HAND_OVER_US: Micros = 200;
/// What the application is taken to pass to poll(), which returns sooner only for a record.
const POLL_TIMEOUT_US: Micros = 100 * MILLISECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    MustLose,
    MustJoin,
    Joining,
    Resting,
    /// The auto-commit before revoking is in flight.
    Committing,
    MustRevoke,
    Revoked,
    MustAssign,
    Assigned,
    /// The next heartbeat, which is due at once, will say what the member holds.
    Acknowledging,
}

#[derive(Debug)]
pub struct Kip848 {
    phase: Phase,
    /// The client draws its own id, and keeps it for life (KIP-1082).
    member_id_text: Rc<str>,
    member: Option<MemberId>,
    epoch: i32,
    /// The latest assignment, if work on it has not begun.
    pending: Option<Vec<TopicPartition>>,
    /// The assignment being applied, or the last that was; `None` before the first.
    current: Option<Vec<TopicPartition>>,
    sent_topics: Rc<[TopicId]>,
    heartbeat_period_us: Micros,
    /// Only one heartbeat is in flight at a time.
    answered_us: Micros,
    /// It has fallen silent, and will say that it leaves once the lost callback has run.
    leaving: Option<Removal>,
}

impl Membership for Kip848 {
    fn member_state(&self) -> MemberState {
        match self.phase {
            Phase::MustLose | Phase::MustJoin => MemberState::Outside,
            Phase::Joining => MemberState::Joining,
            Phase::Resting if self.pending.is_none() => {
                MemberState::Member { generation: self.epoch }
            }
            _ => MemberState::Reconciling,
        }
    }

    fn founder_id(&mut self, _client: &mut Client, _context: &mut Context) -> Rc<str> {
        Rc::clone(&self.member_id_text)
    }

    fn take_place(&mut self, place: Place, client: &mut Client, context: &mut Context) {
        let MemberGeneration { member, generation } = place.member_generation;
        (self.phase, self.member, self.epoch) = (Phase::Resting, Some(member), generation);
        self.current = Some(place.assignment);
        self.heartbeat_period_us = client.draw_heartbeat_interval_us() + context.round_trip_us();
    }

    fn step(&mut self, client: &mut Client, context: &mut Context) -> bool {
        if client.timer(ConsumerTimer::Background).is_some() {
            return false;
        }
        self.phase = match self.phase {
            Phase::MustLose => {
                client.give_up(CallbackKind::Lost, |_| true);
                Phase::MustJoin
            }
            Phase::MustJoin => {
                if let Some(why) = self.leaving.take() {
                    self.send_leave(why, client, context);
                }
                self.sent_topics = Rc::clone(&client.topics);
                let subscription = Rc::new(client.subscription(&self.member_id_text));
                let request = ConsumerGroupHeartbeat {
                    subscription: Some(subscription),
                    ..self.request(JOIN_EPOCH)
                };
                client.send(Request::ConsumerGroupHeartbeat(request), context);
                Phase::Joining
            }
            Phase::Resting if self.pending.is_none() => return false,
            Phase::Resting if client.poll_loop.is_poll_noticed(context.now_us, context) => {
                self.begin_reconciling(client, context)
            }
            Phase::Resting => hand_over(Phase::Resting, client, context),
            Phase::MustRevoke => {
                let is_revoking =
                    client.give_up(CallbackKind::Revoked, |held| !self.is_to_keep(held));
                if is_revoking { Phase::Revoked } else { Phase::MustAssign }
            }
            Phase::Revoked => hand_over(Phase::MustAssign, client, context),
            Phase::MustAssign => {
                client.take_on(self.current.clone().unwrap_or_default(), context);
                client.poll_loop.restart_auto_commit_interval(context.now_us);
                Phase::Assigned
            }
            Phase::Assigned => {
                if !client.works_in_background() {
                    let returns_us = poll_returns_us(POLL_TIMEOUT_US, client, context);
                    client.poll_loop.put_off_lookup(returns_us);
                }
                self.acknowledge(client, context)
            }
            _ => return false,
        };
        true
    }

    fn routine_heartbeat(&self, client: &Client) -> Option<(MemberGeneration, Micros)> {
        let is_routine = self.phase != Phase::Acknowledging && self.sent_topics == client.topics;
        Some((self.commit_generation().ok().filter(|_| is_routine)?, self.heartbeat_period_us))
    }

    fn heartbeat(
        &mut self,
        sent_us: Micros,
        client: &mut Client,
        context: &Context,
    ) -> Option<Request> {
        let member_epoch = self.commit_generation().ok()?.generation;
        let topics = (self.sent_topics != client.topics).then(|| Rc::clone(&client.topics));
        let owned = if self.phase == Phase::Acknowledging { self.current.clone() } else { None };
        if let Some(topics) = &topics {
            self.sent_topics = Rc::clone(topics);
        }
        self.answered_us = sent_us + context.round_trip_us() + 1;
        client.set_timer(ConsumerTimer::Heartbeat, sent_us + self.heartbeat_period_us);
        if self.phase == Phase::Acknowledging {
            self.phase = hand_over(Phase::Resting, client, context);
        }
        let request = ConsumerGroupHeartbeat { topics, owned, ..self.request(member_epoch) };
        Some(Request::ConsumerGroupHeartbeat(request))
    }

    fn on_reply(&mut self, reply: Reply, client: &mut Client, context: &mut Context) {
        let Reply::ConsumerGroupHeartbeat { member_epoch, result } = reply else { return };
        match member_epoch {
            JOIN_EPOCH if self.phase == Phase::Joining => {
                self.phase = Phase::Resting;
                let interval_us = client.draw_heartbeat_interval_us();
                // The interval counts from the reply.
                self.heartbeat_period_us = interval_us + context.round_trip_us();
                client.set_timer(ConsumerTimer::Heartbeat, context.now_us + interval_us);
            }
            1.. if self.commit_generation().is_ok() => {}
            _ => return,
        }
        match result {
            Ok(news) => self.on_heartbeat_success(news, client, context),
            Err(error) => {
                context.note(EventKind::Heard { consumer: client.address.consumer, error });
                use ErrorCode::{FencedInstanceId, GroupIdNotFound, UnreleasedInstanceId};
                if matches!(error, UnreleasedInstanceId | FencedInstanceId | GroupIdNotFound) {
                    client.fatal = Some(error);
                }
                self.forget_assignment(client);
            }
        }
    }

    fn on_rebalance_commit_answered(&mut self) {
        if self.phase == Phase::Committing {
            self.phase = Phase::MustRevoke;
        }
    }

    /// The background thread sleeps until the next heartbeat, unless the application has work for
    /// it. A poll() that it notices resets the timer before it looks.
    fn looks_at_deadline_us(
        &self,
        deadline_us: Micros,
        client: &Client,
        context: &Context,
    ) -> Micros {
        if let Some(check_us) =
            client.rules.poll_interval_check_us.filter(|_| client.works_in_background())
        {
            return (deadline_us + 1).next_multiple_of(check_us);
        }
        let poll_loop = &client.poll_loop;
        let has_work = |&at_us: &Micros| {
            at_us > context.now_us
                && !(client.auto_commits() && poll_loop.is_poll_noticed(at_us, context))
        };
        let wakes = [client.timer(ConsumerTimer::Heartbeat), poll_loop.due_us().filter(has_work)];
        // It looks just before it does what it woke for.
        let wakes_us = wakes.into_iter().flatten().min().map_or(0, |it| it.saturating_sub(1));
        if deadline_us < context.now_us { wakes_us } else { deadline_us + 1 }
    }

    /// The next heartbeat carries the new topics.
    fn on_subscription_changed(&mut self, _client: &Client) {}

    fn commit_generation(&self) -> Result<MemberGeneration, ErrorCode> {
        let is_member = !matches!(self.phase, Phase::MustLose | Phase::MustJoin | Phase::Joining);
        let member = self.member.filter(|_| is_member).ok_or(ErrorCode::CommitFailed)?;
        Ok(MemberGeneration { member, generation: self.epoch })
    }

    fn is_connection_blocked(&self) -> bool {
        self.phase == Phase::Joining
    }

    fn leave(&mut self, why: Removal, client: &mut Client, context: &mut Context) {
        match why == Removal::PollIntervalExceeded && client.works_in_background() {
            true => self.leaving = Some(why),
            false => self.send_leave(why, client, context),
        }
        self.forget_assignment(client);
    }
}

impl Kip848 {
    pub fn new(client: &mut Client, context: &mut Context) -> Self {
        Self {
            phase: Phase::MustJoin,
            member_id_text: client.draw_member_id(context),
            member: None,
            epoch: 0,
            pending: None,
            current: None,
            sent_topics: Rc::clone(&client.topics),
            heartbeat_period_us: client.profile.heartbeat_interval_us,
            answered_us: 0,
            leaving: None,
        }
    }

    fn send_leave(&mut self, why: Removal, client: &mut Client, context: &mut Context) {
        if self.member.is_some() {
            let epoch = if client.instance.is_some() { STATIC_LEAVE_EPOCH } else { LEAVE_EPOCH };
            let request = ConsumerGroupHeartbeat { why: Some(why), ..self.request(epoch) };
            client.send(Request::ConsumerGroupHeartbeat(request), context);
            self.member = None;
        }
    }

    fn request(&self, member_epoch: i32) -> ConsumerGroupHeartbeat {
        ConsumerGroupHeartbeat { member: self.member, member_epoch, ..Default::default() }
    }

    fn is_to_keep(&self, partition: TopicPartition) -> bool {
        self.current.as_ref().is_some_and(|current| current.binary_search(&partition).is_ok())
    }

    fn on_heartbeat_success(
        &mut self,
        news: EpochAndAssignment,
        client: &mut Client,
        context: &mut Context,
    ) {
        (self.member, self.epoch) =
            (Some(news.member_generation.member), news.member_generation.generation);
        let Some(assignment) = news.assignment else { return };
        let before = self.pending.as_ref().or(self.current.as_ref()).map_or(&[][..], Vec::as_slice);
        let kept =
            assignment.iter().filter(|partition| before.binary_search(partition).is_ok()).count();
        let (gains, loses) = ((assignment.len() - kept) as u32, (before.len() - kept) as u32);
        if gains + loses > 0 {
            context.note(EventKind::Reassigned {
                consumer: client.address.consumer,
                epoch: self.epoch,
                gains,
                loses,
            });
        }
        let was_idle = self.phase == Phase::Resting && self.pending.is_none();
        self.pending = Some(assignment);
        if !was_idle || client.works_in_background() {
            return;
        }
        // With nothing to commit and nothing to revoke, the background thread needs no poll().
        if !client.auto_commits() && loses == 0 {
            self.phase = self.begin_reconciling(client, context);
        }
        let rest_of_poll_us = client.timing_rng.up_to(POLL_TIMEOUT_US);
        client.set_timer(
            ConsumerTimer::Background,
            poll_returns_us(rest_of_poll_us, client, context),
        );
    }

    fn begin_reconciling(&mut self, client: &mut Client, context: &mut Context) -> Phase {
        let assignment = self.pending.take();
        if assignment == self.current {
            return self.acknowledge(client, context);
        }
        self.current = assignment;
        client.poll_loop.disturb().pause(|held| !self.is_to_keep(held));
        let is_committing = client.auto_commit_now(
            self.commit_generation().ok(),
            CommitPurpose::Rebalance,
            context,
        );
        hand_over(
            if is_committing { Phase::Committing } else { Phase::MustRevoke },
            client,
            context,
        )
    }

    fn acknowledge(&self, client: &mut Client, context: &mut Context) -> Phase {
        client.set_timer(ConsumerTimer::Heartbeat, context.now_us.max(self.answered_us));
        Phase::Acknowledging
    }

    fn forget_assignment(&mut self, client: &mut Client) {
        (self.phase, self.pending, self.current) = (Phase::MustLose, None, None);
        client.clear_timer(ConsumerTimer::Heartbeat);
    }
}

/// Holds the next stage back until the running poll() returns.
fn hand_over(next: Phase, client: &mut Client, context: &Context) -> Phase {
    if !client.works_in_background() {
        let returns_us = poll_returns_us(POLL_TIMEOUT_US, client, context);
        client.set_timer(ConsumerTimer::Background, returns_us);
    }
    next
}

fn poll_returns_us(timeout_us: Micros, client: &Client, context: &Context) -> Micros {
    let record_us = client.poll_loop.fetcher().next_record_us(context).unwrap_or(Micros::MAX);
    record_us.min(context.now_us + timeout_us).max(context.now_us + HAND_OVER_US)
}
