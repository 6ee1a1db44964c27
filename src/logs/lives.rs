//! Each consumer's own story, from its own lines alone.

use std::collections::BTreeMap;

use super::Millis;
use super::cast::Cast;
use super::entry::Entry;
use super::wording::{Partition, Reason, Said, Step};
use crate::scenario::{ClientKind, ConsumerId};
use crate::trace::{CallbackKind, ErrorCode, Exit, MemberState};

/// A place in the entries, and so a line and a time.
pub type Place = usize;

#[derive(Default)]
pub struct Lives {
    /// In order of their first line.
    pub processes: Vec<Process>,
    /// In order of start.
    pub holdings: Vec<Holding>,
    /// In order of time, as are the rest.
    pub joins: Vec<Join>,
    pub news: Vec<(Place, ConsumerId, News)>,
    pub states: Vec<(Place, ConsumerId, MemberState)>,
    /// From hearing of a rebalance, or from a poll timeout, until the poll thread's next line.
    pub absences: Vec<Absence>,
}

pub struct Process {
    pub who: ConsumerId,
    pub first: Place,
    pub last: Place,
    /// False if the log begins after it did.
    pub has_start: bool,
    /// `None` if its lines just end.
    pub exit: Option<Exit>,
}

pub struct Holding {
    pub who: ConsumerId,
    pub partition: Partition,
    pub process: usize,
    /// `None` if it is known only from being given up.
    pub gained: Option<Place>,
    pub given_up: Option<(Place, CallbackKind)>,
}

/// One member's way through one classic round.
#[derive(Clone, Default)]
pub struct Join {
    pub who: ConsumerId,
    /// When it first knew that a round was coming.
    pub noticed: Option<Place>,
    pub was_told: bool,
    pub asked: Option<Place>,
    pub answered: Option<Place>,
    pub synced: Option<Place>,
    pub is_new: bool,
    pub reason: Option<Reason>,
}

pub struct Absence {
    pub who: ConsumerId,
    pub from: Place,
    pub to: Option<Place>,
    pub is_timeout: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum News {
    /// KIP-848: it has been let in.
    Admitted,
    /// KIP-848: it has this epoch for the first time.
    Epoch(i32),
    /// KIP-848: it was told to give something up, so there is an epoch after this one of its own.
    Behind(i32),
    Left,
    PollTimeout,
    SessionTimeout,
    Dropped,
    Resubscribed(Vec<String>),
    CommitRefused,
}

/// What is known of one consumer at the line being read.
#[derive(Default)]
struct State {
    process: Option<usize>,
    held: BTreeMap<Partition, usize>,
    join: Option<Join>,
    /// Its last finished join, by its place.
    joined: Option<usize>,
    /// The group does not count it, so its next join adds a member.
    is_out: bool,
    has_timed_out: bool,
    is_closing: bool,
    is_configured: bool,
    topics: Option<Vec<String>>,
    absence: Option<usize>,
    epoch: Option<i32>,
    told: Option<Place>,
    target: Option<Vec<Partition>>,
    /// It has said all that it holds, so anything else that it gives up is an echo.
    is_held_known: bool,
}

pub fn follow(entries: &[Entry], cast: &Cast) -> Lives {
    let mut lives = Lives::default();
    let mut states: Vec<State> = cast.consumers.iter().map(|_| State::default()).collect();
    let is_late = |place: Place| is_beside_timeout(entries, place);
    for (place, entry) in entries.iter().enumerate().filter(|(_, it)| !it.is_brokers()) {
        let Some(who) = entry.who else { continue };
        let settings = &cast.consumers[who as usize].settings;
        let (client, is_cooperative) =
            (settings.client, settings.assignor.starts_with("cooperative"));
        let state = &mut states[who as usize];
        let mut follower =
            Follower { lives: &mut lives, state, who, place, client, is_cooperative };
        match &entry.said {
            Said::Leaves if is_late(place) => {}
            said => follower.read(said, entry.is_static),
        }
    }
    lives.joins.extend(states.into_iter().filter_map(|state| state.join));
    lives
}

/// Lines of one moment may come in any order, and a poll timeout makes a client leave too.
fn is_beside_timeout(entries: &[Entry], place: Place) -> bool {
    let (at_ms, who): (Millis, _) = (entries[place].at_ms, entries[place].who);
    let mut soon = entries[place..].iter().take_while(|it| it.at_ms < at_ms + 100);
    soon.any(|it| it.who == who && matches!(it.said, Said::PollTimeout(_)))
}

struct Follower<'a> {
    lives: &'a mut Lives,
    state: &'a mut State,
    who: ConsumerId,
    place: Place,
    client: ClientKind,
    is_cooperative: bool,
}

impl Follower<'_> {
    fn read(&mut self, said: &Said, is_static: bool) {
        let is_member = self.state.joined.is_some() && !self.state.is_out;
        match said {
            Said::Configured(_) => return self.state.is_configured = true,
            Said::Started => self.start(true),
            Said::Subscribed(_) if self.state.is_configured || self.state.process.is_none() => {
                self.start(self.state.is_configured)
            }
            // Only a new process asks for an id while the old one was a member.
            Said::NewMember if is_member => self.restart_in_mid_join(),
            Said::Closing | Said::Leaves | Said::Closed | Said::Alive | Said::Offset(..)
                if self.state.process.is_none() && self.state.is_out =>
            {
                return;
            }
            _ if self.state.process.is_none() => self.start(false),
            _ => {}
        }
        self.state.process.into_iter().for_each(|it| self.lives.processes[it].last = self.place);
        match said {
            Said::Subscribed(topics) => {
                let old = self.state.topics.replace(topics.clone());
                if old.is_some_and(|old| old != *topics) {
                    self.tell(News::Resubscribed(topics.clone()));
                }
            }
            Said::Heard => self.hear(),
            Said::Rejoins(reason) if !self.state.is_out => {
                self.join().reason.get_or_insert(reason.clone());
            }
            Said::Joining => self.ask(),
            Said::NewMember => {
                self.state.is_out = true;
                self.ask();
            }
            Said::Joined { generation, .. } => self.be_answered(generation.unwrap_or(-1)),
            Said::Synced => self.be_synced(),
            Said::Gained(partitions) => self.gain(partitions),
            Said::Holds(partitions) => self.hold_only(partitions),
            Said::Revoking(_) if self.state.epoch.is_some() => {}
            Said::Revoking(partitions) => self.give_up(CallbackKind::Revoked, partitions),
            Said::GaveUp(kind, partitions) => self.give_up(*kind, partitions),
            Said::Reconciling(partitions) => self.state.target = Some(partitions.clone()),
            &Said::Epoch(step, epoch) => self.step(step, epoch),
            Said::PollTimeout(_) => self.time_out(is_static),
            Said::SessionTimeout => self.be_dropped(News::SessionTimeout),
            Said::Dropped => self.be_dropped(News::Dropped),
            Said::CommitRefused => {
                self.be_back();
                self.tell(News::CommitRefused);
            }
            Said::Closing => self.state.is_closing = true,
            Said::Leaves if self.state.has_timed_out && !self.state.is_closing => {}
            Said::Leaves => {
                if !self.state.is_out {
                    self.tell(News::Left);
                }
                self.exit(Exit::Closed);
            }
            Said::Closed => self.exit(Exit::Closed),
            &Said::Fatal(error) => self.fail(error),
            _ => {}
        }
    }

    fn tell(&mut self, news: News) {
        self.lives.news.push((self.place, self.who, news));
    }

    fn enter(&mut self, state: MemberState) {
        self.lives.states.push((self.place, self.who, state));
    }

    /// Whatever the process before it held is left open.
    fn start(&mut self, has_start: bool) {
        let has_start = has_start || self.state.is_out;
        let (process, place) = (Some(self.lives.processes.len()), self.place);
        *self.state =
            State { process, is_out: has_start, is_held_known: has_start, ..State::default() };
        self.lives.processes.push(Process {
            who: self.who,
            first: place,
            last: place,
            has_start,
            exit: None,
        });
        self.enter(if has_start {
            MemberState::Outside
        } else {
            MemberState::Member { generation: -1 }
        });
    }

    /// The JoinGroup just before was the new process's already.
    fn restart_in_mid_join(&mut self) {
        let Some(old) = self.state.process.filter(|_| !self.state.held.is_empty()) else { return };
        let before = self.state.joined.and_then(|it| self.lives.joins[it].synced);
        self.lives.processes[old].last = before.unwrap_or(self.lives.processes[old].first);
        self.start(true);
    }

    fn exit(&mut self, exit: Exit) {
        self.give_up_all(CallbackKind::Revoked);
        self.state.process.into_iter().for_each(|it| self.lives.processes[it].exit = Some(exit));
        self.enter(MemberState::Outside);
        *self.state = State { is_out: true, ..State::default() };
    }

    fn fail(&mut self, error: ErrorCode) {
        self.exit(Exit::Fatal(error));
    }

    fn join(&mut self) -> &mut Join {
        self.state.join.get_or_insert(Join {
            who: self.who,
            noticed: Some(self.place),
            ..Join::default()
        })
    }

    fn hear(&mut self) {
        if self.state.join.as_ref().is_none_or(|it| it.asked.is_none() && !it.was_told) {
            self.join().was_told = true;
            self.enter(MemberState::MustRejoin);
            self.be_away(false);
        }
        if self.client == ClientKind::KafkaJs {
            self.give_up_all(CallbackKind::Revoked);
        }
    }

    fn ask(&mut self) {
        self.be_back();
        if self.client == ClientKind::KafkaJs {
            self.give_up_all(CallbackKind::Revoked);
        }
        let (place, is_new) = (self.place, self.state.is_out);
        let join = self.join();
        (join.asked, join.is_new) = (Some(place), is_new);
        self.enter(MemberState::Joining);
    }

    fn be_answered(&mut self, generation: i32) {
        let join = self.state.join.take().unwrap_or(Join { who: self.who, ..Join::default() });
        self.state.joined = Some(self.lives.joins.len());
        self.lives.joins.push(Join { answered: Some(self.place), ..join });
        (self.state.is_out, self.state.has_timed_out) = (false, false);
        self.enter(MemberState::Member { generation });
    }

    fn be_synced(&mut self) {
        let place = self.place;
        self.state
            .joined
            .into_iter()
            .for_each(|it| _ = self.lives.joins[it].synced.get_or_insert(place));
    }

    fn be_away(&mut self, is_timeout: bool) {
        if is_timeout || self.state.absence.is_none() {
            self.be_back();
            self.state.absence = Some(self.lives.absences.len());
            self.lives.absences.push(Absence {
                who: self.who,
                from: self.place,
                to: None,
                is_timeout,
            });
        }
    }

    fn be_back(&mut self) {
        self.state
            .absence
            .take()
            .into_iter()
            .for_each(|it| self.lives.absences[it].to = Some(self.place));
    }

    fn gain(&mut self, partitions: &[Partition]) {
        self.be_synced();
        for partition in partitions {
            if !self.state.held.contains_key(partition) {
                self.hold(partition, Some(self.place));
            }
        }
    }

    fn hold(&mut self, partition: &Partition, gained: Option<Place>) {
        self.state.held.insert(partition.clone(), self.lives.holdings.len());
        let (who, process) = (self.who, self.state.process.unwrap_or_default());
        self.lives.holdings.push(Holding {
            who,
            partition: partition.clone(),
            process,
            gained,
            given_up: None,
        });
    }

    fn hold_only(&mut self, partitions: &[Partition]) {
        let mut others = self.state.held.clone();
        partitions.iter().for_each(|it| _ = others.remove(it));
        self.give_up(CallbackKind::Revoked, &others.into_keys().collect::<Vec<_>>());
        self.gain(partitions);
        self.state.is_held_known = true;
    }

    fn give_up_all(&mut self, kind: CallbackKind) {
        self.give_up(kind, &self.state.held.keys().cloned().collect::<Vec<_>>());
    }

    fn give_up(&mut self, kind: CallbackKind, partitions: &[Partition]) {
        if partitions.is_empty() {
            return;
        }
        self.be_back();
        let kind = if self.state.is_out { CallbackKind::Lost } else { kind };
        for partition in partitions {
            if !self.state.held.contains_key(partition) && !self.state.is_held_known {
                self.hold(partition, None);
            }
            let given_up = Some((self.place, kind));
            self.state
                .held
                .remove(partition)
                .into_iter()
                .for_each(|it| self.lives.holdings[it].given_up = given_up);
        }
        match (kind, self.state.told.zip(self.state.epoch)) {
            (CallbackKind::Lost, _) => {
                (self.state.is_out, self.state.is_held_known) =
                    (true, self.client != ClientKind::Librdkafka || self.state.is_held_known)
            }
            _ if self.state.is_closing => {}
            (_, Some((told, epoch))) => self.lives.news.push((told, self.who, News::Behind(epoch))),
            _ if self.is_cooperative && self.state.join.is_none() => {
                self.join().reason = Some(Reason::Revoked)
            }
            _ => {}
        }
    }

    fn time_out(&mut self, is_static: bool) {
        if !std::mem::replace(&mut self.state.has_timed_out, true) || is_static {
            self.tell(News::PollTimeout);
            self.be_away(true);
            (self.state.is_out, self.state.join) = (!is_static, None);
            self.enter(MemberState::Outside);
        }
    }

    fn be_dropped(&mut self, news: News) {
        if !std::mem::replace(&mut self.state.is_out, true) {
            self.tell(news);
            self.state.join = None;
            self.enter(MemberState::Outside);
        }
        // It has no line for what it gives up.
        if self.client == ClientKind::KafkaJs {
            self.give_up_all(CallbackKind::Lost);
        }
    }

    fn step(&mut self, step: Step, epoch: Option<i32>) {
        if let Some(epoch) = epoch.filter(|&epoch| epoch > 0) {
            let before = self.state.epoch.replace(epoch);
            if before == Some(0) {
                self.tell(News::Admitted);
                (self.state.is_out, self.state.has_timed_out) = (false, false);
            }
            // A member that nothing changes for gets new epochs without a line.
            let is_news = self.client == ClientKind::Librdkafka || step == Step::Told;
            if before.map_or(step == Step::Told, |it| {
                it < epoch && (is_news || it == 0 || self.state.told.is_some())
            }) {
                self.tell(News::Epoch(epoch));
            }
        }
        match step {
            Step::Joins => {
                self.give_up_all(CallbackKind::Lost);
                self.be_back();
                (self.state.epoch, self.state.told, self.state.is_out) = (Some(0), None, true);
                self.enter(MemberState::Joining);
            }
            Step::Told => {
                self.state.told = Some(self.place);
                self.enter(MemberState::Reconciling);
            }
            // Without a rebalance listener, nothing else says that it has taken its assignment up.
            Step::Acknowledges => {
                self.state.target.take().into_iter().for_each(|it| self.hold_only(&it))
            }
            Step::Steady if self.state.is_out => {}
            Step::Steady => {
                self.state.told = None;
                self.enter(MemberState::Member { generation: epoch.unwrap_or(-1) });
            }
        }
    }
}
