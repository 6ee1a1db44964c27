//! A group's members and their sessions, whatever the protocol.

use crate::scenario::{GroupId, MILLISECOND, Micros, Profile};

use crate::sim::context::{Context, Reliance};
use crate::sim::queue::{Alarm, CoordinatorTimer, Turn};
use crate::sim::settled::Founder;
use crate::sim::wire::{Address, MemberId, Subscription};
use crate::trace::{ErrorCode, EventKind, Silence, Span, last_tick_us};

#[derive(Debug)]
pub struct Session {
    pub address: Address,
    timeout_us: Micros,
    /// A longer gap between two contacts shows on the timeline as a silence.
    usual_gap_us: Micros,
    last_contact_us: Micros,
    /// How long before time 0 a founder was last heard from. Any later contact makes it moot.
    head_start_us: Micros,
    /// The member waits for a reply, and cannot expire meanwhile.
    is_held: bool,
    /// The first arrival and the period of heartbeats that are taken as arriving.
    assumed: Option<(Micros, Micros)>,
    /// An alarm for its expiry is in the queue.
    is_watched: bool,
}

impl Session {
    pub fn new(address: Address, profile: &Profile, now_us: Micros) -> Self {
        let (timeout_us, usual_gap_us) =
            (profile.session_timeout_us, profile.heartbeat_interval_us * 3 / 2 + MILLISECOND);
        Self {
            address,
            timeout_us,
            usual_gap_us,
            last_contact_us: now_us,
            head_start_us: 0,
            is_held: false,
            assumed: None,
            is_watched: true,
        }
    }

    /// A founder was last heard from one interval before its next heartbeat arrives.
    pub fn of_founder(founder: &Founder, context: &Context) -> Self {
        let profile = &founder.subscription.profile;
        let arrives_us = founder.next_heartbeat_us + context.plan.latency_us;
        let head_start_us = profile.heartbeat_interval_us.saturating_sub(arrives_us);
        Self { head_start_us, ..Self::new(founder.address, profile, 0) }
    }

    /// When it ends, unless the member is heard from.
    fn deadline_us(&self) -> Micros {
        match self.last_contact_us {
            0 => self.timeout_us - self.head_start_us,
            contact_us => contact_us + self.timeout_us,
        }
    }

    /// Whether a contact at this moment would leave no silence since the last.
    pub fn is_in_time(&self, contact_us: Micros) -> bool {
        let longest_gap_us = self.usual_gap_us.min(self.timeout_us - 1);
        self.is_held
            || self.assumed.is_some()
            || contact_us <= self.last_contact_us + longest_gap_us
    }

    /// False if these heartbeats would not keep the session in good health.
    pub fn assume_heartbeats(&mut self, first_us: Micros, period_us: Micros) -> bool {
        let is_steady =
            self.is_in_time(first_us) && period_us <= self.usual_gap_us.min(self.timeout_us - 1);
        self.assumed = is_steady.then_some((first_us, period_us));
        is_steady
    }

    pub fn renew(&mut self, context: &mut Context) {
        let is_silent = context.now_us > self.last_contact_us + self.usual_gap_us;
        if is_silent && !self.is_held && self.assumed.is_none() {
            self.record_silence(context.now_us, context);
        }
        self.last_contact_us = context.now_us;
    }

    /// A contact that is reported late, from a time when heartbeats left no silence.
    pub fn note_contact(&mut self, at_us: Micros) {
        self.last_contact_us = self.last_contact_us.max(at_us);
    }

    pub fn set_held(&mut self, is_held: bool, context: &mut Context) {
        self.renew(context);
        self.is_held = is_held;
    }

    fn record_silence(&self, to_us: Micros, context: &mut Context) {
        let span = Span { from_us: self.last_contact_us, to_us };
        let silence = Silence { span, session_timeout_us: self.timeout_us };
        context.recorder.silence(self.address.consumer, silence);
    }
}

#[derive(Debug)]
pub struct Entry<M> {
    pub session: Session,
    pub member: M,
}

#[derive(Debug)]
pub struct Roster<M> {
    group: GroupId,
    /// Indexed by member id, so that a heartbeat finds its member at once.
    entries: Vec<Option<Box<Entry<M>>>>,
    /// In order of arrival.
    ids: Vec<MemberId>,
    /// Static members whose place another has taken.
    fenced: Vec<MemberId>,
}

impl<M> Roster<M> {
    pub fn new(group: GroupId) -> Self {
        Self { group, entries: Vec::new(), ids: Vec::new(), fenced: Vec::new() }
    }

    pub fn ids(&self) -> &[MemberId] {
        &self.ids
    }

    pub fn iter(&self) -> impl Iterator<Item = (MemberId, &Entry<M>)> {
        self.ids.iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    pub fn get(&self, id: MemberId) -> Option<&Entry<M>> {
        self.entries.get(id as usize)?.as_deref()
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Entry<M>> {
        self.entries.get_mut(id as usize)?.as_deref_mut()
    }

    /// The error is what the sender of a request under this id is told.
    pub fn find(&mut self, id: MemberId) -> Result<&mut Entry<M>, ErrorCode> {
        match self.entries.get_mut(id as usize) {
            Some(Some(entry)) => Ok(entry),
            _ if self.fenced.contains(&id) => Err(ErrorCode::FencedInstanceId),
            _ => Err(ErrorCode::UnknownMemberId),
        }
    }

    pub fn addresses(&self) -> Vec<Address> {
        self.iter().map(|(_, entry)| entry.session.address).collect()
    }

    /// The member that has the same instance id, if `newcomer` is static.
    pub fn with_instance(
        &self,
        newcomer: &Subscription,
        subscription: impl Fn(&M) -> &Subscription,
    ) -> Option<MemberId> {
        let instance = newcomer.instance.as_ref()?;

        let same = self
            .iter()
            .find(|(_, entry)| subscription(&entry.member).instance.as_ref() == Some(instance));
        same.map(|(id, _)| id)
    }

    /// Gives a static member's place to a new process, under a new id.
    pub fn replace(&mut self, old: MemberId, session: Session, context: &mut Context) -> MemberId {
        let Some(entry) = self.remove(old, context) else { return old };
        self.fenced.push(old);
        context.note(EventKind::TookOver {
            consumer: session.address.consumer,
            from: entry.session.address.consumer,
        });
        self.add(session, entry.member, context)
    }

    pub fn add(&mut self, session: Session, member: M, context: &mut Context) -> MemberId {
        let id = self.entries.len() as MemberId;
        self.watch(id, session.deadline_us(), context);
        self.entries.push(Some(Box::new(Entry { session, member })));
        self.ids.push(id);
        id
    }

    /// An id that is nobody's.
    pub fn spare_id(&mut self) -> MemberId {
        self.entries.push(None);
        self.entries.len() as MemberId - 1
    }

    /// The same members and sessions, with something else kept for each.
    pub fn map<N>(self, mut convert: impl FnMut(M) -> N) -> Roster<N> {
        let entries = self.entries.into_iter().map(|entry| {
            let Entry { session, member } = *entry?;
            Some(Box::new(Entry { session, member: convert(member) }))
        });
        Roster { group: self.group, entries: entries.collect(), ids: self.ids, fenced: self.fenced }
    }

    pub fn remove(&mut self, id: MemberId, context: &mut Context) -> Option<Entry<M>> {
        self.mark_stale(id, Reliance::HeartbeatsAndCommits, context);
        let mut entry = self.entries.get_mut(id as usize)?.take()?;
        self.ids.retain(|&other| other != id);

        entry.session.renew(context);

        Some(*entry)
    }

    /// Counts the heartbeats that were taken as arriving. False if there were none to take.
    pub fn stop_assuming_heartbeats(&mut self, id: MemberId, context: &mut Context) -> bool {
        let Some(Entry { session, .. }) = self.get_mut(id) else { return false };
        let Some((first_us, period_us)) = session.assumed.take() else { return false };
        if let Some(until_us) =
            context.queue.done_us(Turn::HeartbeatArrives).filter(|&it| it >= first_us)
        {
            let last_us = last_tick_us(first_us, period_us, until_us);
            session.note_contact(last_us);
        }
        if !std::mem::replace(&mut session.is_watched, true) {
            let deadline_us = session.deadline_us().max(context.now_us);
            self.watch(id, deadline_us, context);
        }
        true
    }

    /// Call when the answer to a member's heartbeats or commits may change.
    pub fn mark_stale(&mut self, id: MemberId, reliance: Reliance, context: &mut Context) {
        let relies = self.stop_assuming_heartbeats(id, context) || reliance != Reliance::Heartbeats;
        if let Some(entry) = self.get(id).filter(|_| relies) {
            context.stale.push((entry.session.address, reliance));
        }
    }

    /// Call when every answer may change.
    pub fn mark_all_stale(&mut self, context: &mut Context) {
        for index in 0..self.ids.len() {
            self.mark_stale(self.ids[index], Reliance::HeartbeatsAndCommits, context);
        }
    }

    /// Call when heartbeats have something to tell.
    pub fn expect_heartbeats(&mut self, context: &mut Context) {
        for index in 0..self.ids.len() {
            self.mark_stale(self.ids[index], Reliance::Heartbeats, context);
        }
    }

    fn watch(&self, id: MemberId, at_us: Micros, context: &mut Context) {
        context.queue.set(at_us, Alarm::Coordinator(self.group, CoordinatorTimer::Session(id)));
    }

    /// Call when a member's session alarm fires.
    pub fn has_expired(&mut self, id: MemberId, context: &mut Context) -> bool {
        let Some(Entry { session, .. }) = self.get_mut(id) else { return false };
        if session.assumed.is_some() {
            session.is_watched = false;
            return false;
        }
        let deadline_us = if session.is_held {
            context.now_us + session.timeout_us
        } else {
            session.deadline_us()
        };
        if deadline_us > context.now_us {
            self.watch(id, deadline_us, context);
            return false;
        }
        session.record_silence(context.now_us, context);
        session.last_contact_us = context.now_us;
        true
    }

    /// Puts the silences that are still running into the trace.
    pub fn on_run_end(&mut self, context: &mut Context) {
        for entry in self.entries.iter_mut().flatten() {
            entry.session.renew(context);
        }
    }
}
