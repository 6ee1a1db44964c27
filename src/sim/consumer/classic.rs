//! A member of a classic group. A heartbeat only notes the need to rejoin: revoking and applying
//! an assignment wait for poll(), and with most clients so does joining.

use std::rc::Rc;

use super::client::Client;
use super::leader::Leadership;
use super::membership::Membership;
use crate::scenario::{CommitStyle, Micros, TopicId, TopicPartition};
use crate::sim::context::Context;
use crate::sim::queue::ConsumerTimer;
use crate::sim::settled::Place;
use crate::sim::wire::{
    CommitPurpose, JoinReply, Joined, MemberGeneration, MemberId, NO_GENERATION, Reply, Request,
    Subscription,
};
use crate::trace::{CallbackKind, ErrorCode, EventKind, MemberState, Removal, Trigger};

#[derive(Debug)]
enum Phase {
    /// No rebalance is under way at this client.
    Resting,
    /// The auto-commit before rejoining is in flight. This and revoking are Java's `onJoinPrepare`.
    Committing,
    MustRevoke,
    MustJoin,
    /// JoinGroup is in flight, and the heartbeat thread is off.
    Joining,
    /// The reply lies unread until the next poll().
    JoinAnswered(JoinReply),
    /// The reply was read. A leader may have to wait for metadata before it can assign.
    MustSync(Joined),
    Syncing,
    /// The reply lies unread until the heartbeat thread or the next poll() looks.
    SyncAnswered(Vec<TopicPartition>),
    MustApply(Vec<TopicPartition>),
    /// The poll() that revoked goes on to return records, and the next begins the second round.
    BetweenRounds,
}

#[derive(Debug)]
pub struct Classic {
    phase: Phase,
    /// The Java client's `rejoinNeeded`, with the reason.
    rejoin: Option<Trigger>,
    member: Option<MemberId>,
    member_id_text: Rc<str>,
    generation: Option<i32>,
    joined_topics: Rc<[TopicId]>,
    last_assignment: (i32, Vec<TopicPartition>),
    heartbeat_period_us: Micros,
    /// How long after the poll deadline the heartbeat thread happens to look at it.
    deadline_lag_us: Micros,
    leadership: Leadership,
}

impl Membership for Classic {
    fn member_state(&self) -> MemberState {
        match (&self.phase, self.generation) {
            (Phase::Joining | Phase::JoinAnswered(_), _) => MemberState::Joining,
            (_, None) => MemberState::Outside,
            (
                Phase::MustSync(_) | Phase::Syncing | Phase::SyncAnswered(_) | Phase::MustApply(_),
                _,
            ) => MemberState::Syncing,
            (Phase::Resting, Some(generation)) if self.rejoin.is_none() => {
                MemberState::Member { generation }
            }
            _ => MemberState::MustRejoin,
        }
    }

    fn founder_id(&mut self, client: &mut Client, context: &mut Context) -> Rc<str> {
        self.member_id_text = client.draw_member_id(context);
        Rc::clone(&self.member_id_text)
    }

    fn take_place(&mut self, place: Place, client: &mut Client, context: &mut Context) {
        let MemberGeneration { member, generation } = place.member_generation;
        (self.member, self.generation, self.rejoin) = (Some(member), Some(generation), None);
        self.last_assignment = (generation, place.assignment);
        if let Some(due_us) = client.timer(ConsumerTimer::Heartbeat) {
            self.start_heartbeats(due_us, client);
        }
        self.leadership = Leadership::assume(&place.members, client, context);
    }

    fn step(&mut self, client: &mut Client, context: &mut Context) -> bool {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Resting) {
            Phase::Resting if self.rejoin.is_some() => {
                let is_committing = client.auto_commit_now(
                    self.member_generation(),
                    CommitPurpose::Rebalance,
                    context,
                );
                if is_committing { Phase::Committing } else { Phase::MustRevoke }
            }
            Phase::MustRevoke => {
                let topics = Rc::clone(&client.topics);
                if topics.len() < context.plan.topics.len() {
                    // Should it lead, its request for metadata will queue behind this fetch.
                    client.poll_loop.disturb().leave_fetch_behind(context);
                }
                let keeps_some = client.profile.is_cooperative() && self.generation.is_some();
                let kind = self.generation.map_or(CallbackKind::Lost, |_| CallbackKind::Revoked);
                client.give_up(kind, |held| {
                    !keeps_some || topics.binary_search(&held.topic).is_err()
                });
                Phase::MustJoin
            }
            Phase::MustJoin => self.join(client, context),
            Phase::JoinAnswered(reply) => self.read_join_reply(reply, client, context),
            Phase::MustSync(joined) if self.leadership.ready_us <= context.now_us => {
                let assignments = self.leadership.assign(&joined, client, context);
                client.send(
                    Request::SyncGroup { member_generation: joined.member_generation, assignments },
                    context,
                );
                Phase::Syncing
            }
            Phase::SyncAnswered(assignment) | Phase::MustApply(assignment) => {
                client.clear_timer(ConsumerTimer::Background);
                self.apply(assignment, client, context)
            }
            Phase::BetweenRounds if client.timer(ConsumerTimer::Background).is_none() => {
                client.set_timer(ConsumerTimer::Background, context.now_us + 1);
                Phase::BetweenRounds
            }
            waiting => {
                self.phase = waiting;
                return false;
            }
        };
        true
    }

    fn can_step_in_background(&self, client: &Client) -> bool {
        let mut held = client.poll_loop.fetcher().partitions();
        match self.phase {
            Phase::Resting | Phase::MustRevoke => match self.generation {
                Some(_) if client.profile.is_cooperative() => {
                    held.all(|partition| client.is_subscribed_to(partition.topic))
                }
                _ => held.next().is_none(),
            },
            Phase::MustJoin | Phase::JoinAnswered(_) | Phase::MustSync(_) => true,
            _ => false,
        }
    }

    fn heartbeat(&mut self, sent_us: Micros, client: &mut Client, _: &Context) -> Option<Request> {
        let sender = self.member_generation()?;
        client.set_timer(ConsumerTimer::Heartbeat, sent_us + self.heartbeat_period_us);
        Some(Request::Heartbeat(sender))
    }

    fn routine_heartbeat(&self, _client: &Client) -> Option<(MemberGeneration, Micros)> {
        Some((self.member_generation()?, self.heartbeat_period_us))
    }

    fn on_reply(&mut self, reply: Reply, client: &mut Client, context: &mut Context) {
        let is_current = |member_generation| self.member_generation() == Some(member_generation);
        match reply {
            Reply::JoinGroup(reply) => self.phase = Phase::JoinAnswered(reply),
            Reply::SyncGroup { member_generation, result } if is_current(member_generation) => {
                match result {
                    Ok(assignment) => {
                        self.rejoin = None;
                        if client.rules.heartbeats_on_assignment {
                            client.set_timer(ConsumerTimer::Heartbeat, context.now_us + 1);
                        }
                        let is_unread = client.timer(ConsumerTimer::Background).is_some();
                        self.phase = if is_unread {
                            Phase::SyncAnswered(assignment)
                        } else {
                            Phase::MustApply(assignment)
                        };
                    }
                    Err(error) => {
                        self.phase = Phase::MustJoin;
                        self.on_error(error, client, context);
                    }
                }
            }
            // While a join is under way, its own reply will tell.
            Reply::Heartbeat { member_generation, error }
            | Reply::Commit { member_generation, error: Some(error), .. }
                if self.commit_generation() == Ok(member_generation) =>
            {
                self.on_error(error, client, context);
            }
            _ => {}
        }
    }

    fn on_rebalance_commit_answered(&mut self) {
        if matches!(self.phase, Phase::Committing) {
            self.phase = Phase::MustRevoke;
        }
    }

    fn on_background_timer(&mut self) {
        if let Phase::SyncAnswered(assignment) = &mut self.phase {
            self.phase = Phase::MustApply(std::mem::take(assignment));
        } else if let Phase::BetweenRounds = self.phase {
            self.phase = Phase::Resting;
        }
    }

    fn looks_at_deadline_us(&self, deadline_us: Micros, client: &Client, _: &Context) -> Micros {
        match (client.rules.poll_interval_check_us, client.timer(ConsumerTimer::Heartbeat)) {
            // It looks just before it sends one.
            (None, Some(beat_us)) => {
                let ahead_us = (deadline_us + 2).saturating_sub(beat_us);
                beat_us + ahead_us.next_multiple_of(self.heartbeat_period_us) - 1
            }
            _ => deadline_us + self.deadline_lag_us,
        }
    }

    fn on_subscription_changed(&mut self, client: &Client) {
        if self.joined_topics != client.topics {
            self.rejoin.get_or_insert(Trigger::SubscriptionChanged(client.address.consumer));
        }
    }

    fn check_metadata(&mut self, client: &mut Client, context: &mut Context) {
        // A join under way ends in a check of its own.
        if matches!(self.phase, Phase::Resting) {
            self.rejoin = self.rejoin.or_else(|| self.leadership.check(client, context));
        }
    }

    /// Between sending JoinGroup and the reply to SyncGroup, a commit fails without being sent.
    fn commit_generation(&self) -> Result<MemberGeneration, ErrorCode> {
        match self.phase {
            Phase::Joining
            | Phase::JoinAnswered(_)
            | Phase::MustSync(_)
            | Phase::Syncing
            | Phase::SyncAnswered(_) => Err(ErrorCode::RebalanceInProgress),
            _ => self.member_generation().ok_or(ErrorCode::CommitFailed),
        }
    }

    /// poll() skips the periodic auto-commit for as long as it is rejoining.
    fn auto_commit_generation(&self, client: &Client) -> Option<MemberGeneration> {
        let has_begun = client.works_in_background() && self.rejoin.is_some();
        self.member_generation().filter(|_| matches!(self.phase, Phase::Resting) && !has_begun)
    }

    /// An eager client stops fetching before its last commit; most cooperative ones never stop.
    fn may_fetch(&self, client: &Client) -> bool {
        (client.profile.is_cooperative() && client.rules.reads_while_joining)
            || matches!(self.phase, Phase::Resting | Phase::BetweenRounds)
    }

    fn is_connection_blocked(&self) -> bool {
        matches!(self.phase, Phase::Joining | Phase::Syncing)
    }

    fn leave(&mut self, why: Removal, client: &mut Client, context: &mut Context) {
        if let Phase::JoinAnswered(JoinReply::MemberIdRequired(member)) = self.phase {
            self.member = Some(member);
        }
        // A static member only falls silent.
        if let Some(member) = self.member.take().filter(|_| client.instance.is_none()) {
            client.send(Request::LeaveGroup { member, why }, context);
        }
        self.rejoin.get_or_insert(Trigger::Rejoined(client.address.consumer));
        self.forget_generation(client);
    }
}

impl Classic {
    pub fn new(client: &mut Client) -> Self {
        Self {
            phase: Phase::Resting,
            rejoin: Some(Trigger::Joined(client.address.consumer)),
            member: None,
            member_id_text: "".into(),
            generation: None,
            joined_topics: Rc::clone(&client.topics),
            last_assignment: (NO_GENERATION, Vec::new()),
            heartbeat_period_us: client.profile.heartbeat_interval_us,
            deadline_lag_us: 1 + client
                .timing_rng
                .up_to(client.rules.poll_interval_check_us.unwrap_or(0)),
            leadership: Leadership::default(),
        }
    }

    fn member_generation(&self) -> Option<MemberGeneration> {
        Some(MemberGeneration { member: self.member?, generation: self.generation? })
    }

    fn start_heartbeats(&mut self, first_due_us: Micros, client: &mut Client) {
        let [loss_us, most_lateness_us] = client.rules.heartbeat_loss_us;
        self.heartbeat_period_us = client.draw_heartbeat_interval_us() + loss_us;
        // Most members fall behind by little and a few by much, as the cube of an even draw does.
        let lateness_us = most_lateness_us * client.timing_rng.up_to(100).pow(3) / 100_u64.pow(3);
        client.set_timer(ConsumerTimer::Heartbeat, first_due_us + lateness_us);
    }

    fn join(&mut self, client: &mut Client, context: &mut Context) -> Phase {
        if self.member.is_none() {
            self.member_id_text = client.draw_member_id(context);
        }
        client.clear_timer(ConsumerTimer::Heartbeat);
        self.joined_topics = Rc::clone(&client.topics);
        let subscription = Rc::new(Subscription {
            remembered: self.last_assignment.1.clone(),
            generation: self.last_assignment.0,
            ..client.subscription(&self.member_id_text)
        });
        let reason = self.rejoin.unwrap_or(Trigger::Rejoined(client.address.consumer));
        client.send(Request::JoinGroup { member: self.member, subscription, reason }, context);
        Phase::Joining
    }

    fn read_join_reply(
        &mut self,
        reply: JoinReply,
        client: &mut Client,
        context: &mut Context,
    ) -> Phase {
        let joined = match reply {
            JoinReply::Joined(joined) => joined,
            JoinReply::MemberIdRequired(member) => {
                self.member = Some(member);
                return Phase::MustJoin;
            }
            JoinReply::Refused(error) => {
                self.on_error(error, client, context);
                return Phase::MustRevoke;
            }
        };
        (self.member, self.generation) =
            (Some(joined.member_generation.member), Some(joined.member_generation.generation));
        // Everybody's reply comes at once, so from here on the members heartbeat almost in step.
        self.start_heartbeats(context.now_us + client.profile.heartbeat_interval_us, client);
        if client.profile.commit == CommitStyle::AfterBatch && !client.works_in_background() {
            // commitSync() reads the network only after it has failed, so after a batch that ends
            // before the heartbeat thread's first look, poll() revokes with nothing committed.
            client.set_timer(
                ConsumerTimer::Background,
                context.now_us + client.rules.retry_backoff_us,
            );
        }

        client.clear_timer(ConsumerTimer::Metadata);
        self.leadership = Leadership::assume(&joined.members, client, context);
        if self.leadership.ready_us > context.now_us {
            client.set_timer(ConsumerTimer::Metadata, self.leadership.ready_us);
        }
        Phase::MustSync(joined)
    }

    /// Java's `onJoinComplete`.
    fn apply(
        &mut self,
        mut assignment: Vec<TopicPartition>,
        client: &mut Client,
        context: &mut Context,
    ) -> Phase {
        let consumer = client.address.consumer;
        if client.rules.assigns_own_topics {
            // It only logs a warning, and so these stay unread.
            assignment.retain(|partition| client.is_subscribed_to(partition.topic));
        }
        let is_unwanted =
            assignment.iter().any(|partition| !client.is_subscribed_to(partition.topic));
        if is_unwanted || self.joined_topics != client.topics {
            self.rejoin = Some(Trigger::SubscriptionChanged(consumer));
        }
        if is_unwanted {
            return Phase::Resting;
        }
        // KIP-429: what must move is revoked only now, and handed over in a second round.
        if client.give_up(CallbackKind::Revoked, |held| assignment.binary_search(&held).is_err()) {
            self.rejoin.get_or_insert(Trigger::Revoked(consumer));
        }
        self.last_assignment = (self.generation.unwrap_or(NO_GENERATION), assignment.clone());
        client.take_on(assignment, context);
        client.poll_loop.restart_auto_commit_interval(context.now_us);
        self.check_metadata(client, context);
        match self.rejoin {
            Some(Trigger::Revoked(_)) if !client.rules.reads_while_joining => Phase::BetweenRounds,
            _ => Phase::Resting,
        }
    }

    fn on_error(&mut self, error: ErrorCode, client: &mut Client, context: &mut Context) {
        let consumer = client.address.consumer;
        if error != ErrorCode::RebalanceInProgress || self.rejoin.is_none() {
            context.note(EventKind::Heard { consumer, error });
        }
        self.rejoin.get_or_insert(Trigger::Rejoined(consumer));
        match error {
            ErrorCode::RebalanceInProgress => {}
            ErrorCode::IllegalGeneration => self.forget_generation(client),
            _ => {
                self.member = None;
                self.forget_generation(client);
                client.fatal = (error != ErrorCode::UnknownMemberId).then_some(error);
            }
        }
    }

    /// The next poll() will call the lost callback and join afresh.
    fn forget_generation(&mut self, client: &mut Client) {
        self.generation = None;
        client.clear_timer(ConsumerTimer::Heartbeat);
        if !matches!(self.phase, Phase::Committing) {
            self.phase = Phase::MustRevoke;
        }
    }
}
