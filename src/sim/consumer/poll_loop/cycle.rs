//! Finds the period with which a poll loop repeats itself.
//!
//! The loop's state is compared with a mark, which moves on at ever longer intervals until it lies
//! in the steady part (Brent's method). A cycle is exact if the state, taken relative to the log
//! ends, is the same again and so is the phase of the producers. With rates that have no short
//! common period, that may take longer than the run. A stretch is then taken as a rough cycle if it
//! is long enough to be typical, and leaves as many records waiting as it found.

use super::fetcher::{Fetcher, Held};
use super::handler::Handler;
use super::poll_event::PollEvent;
use super::work::Work;
use crate::scenario::{Micros, TopicPartition};
use crate::sim::context::Context;
use crate::trace::Rhythm;

/// The fewest fetches that a rough cycle covers: the first number if the producers' period is too
/// long for an exact cycle to turn up, and otherwise the second.
const FETCHES_IN_ROUGH_CYCLE: [u32; 2] = [32, 256];
/// The fewest auto-commits: the first number if the fetches between them repeat only roughly.
const COMMITS_IN_ROUGH_CYCLE: [u32; 2] = [8, 64];
/// A rough cycle lasts until the producers have come to every partition, unless that takes more
/// comparisons than this.
const MOST_LOOKS_FOR_A_ROUND: u32 = 512;
/// How many partitions' states a search may keep, over all the polls that it remembers.
const MOST_KEPT: usize = 512;
/// Records a gigasecond times nanoseconds a record, for a thread that is exactly fully used.
const FULL_LOAD: u128 = 1_000_000_000 * 1_000_000_000;

/// The loop as it enters poll().
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub at_us: Micros,
    pub fetcher: &'a Fetcher,
    pub poll_event: PollEvent,
    /// How many commits it has tried so far.
    pub commits: u64,
    /// Other threads still have records to handle.
    pub has_queue: bool,
    pub waits_for_commits: bool,
    pub handler: &'a Handler,
}

impl<'a> State<'a> {
    pub fn of(
        fetcher: &'a Fetcher,
        handler: &'a Handler,
        poll_event: PollEvent,
        at_us: Micros,
        queued: u64,
    ) -> Self {
        Self {
            poll_event,
            at_us,
            fetcher,
            handler,
            commits: 0,
            has_queue: queued > 0,
            waits_for_commits: false,
        }
    }

    /// What a record costs, with its share of the commits and of its batch.
    fn record_ns(&self, context: &Context) -> u128 {
        let batch = self.handler.batch_records();
        let commits = if self.waits_for_commits { self.handler.commits_in_batch(batch) } else { 0 };
        let commits_us = u128::from(commits) * u128::from(context.round_trip_us());
        let shared_ns = 1_000 * (commits_us + u128::from(self.handler.per_batch_us()));
        1_000 * u128::from(self.handler.record_cost_us(None)) + shared_ns.div_ceil(batch.into())
    }
}

#[derive(Debug)]
struct Mark {
    at_us: Micros,
    fetcher: Fetcher,
    poll_event: PollEvent,
    commits: u64,
    has_queue: bool,
}

#[derive(Debug, Clone)]
pub struct Cycle {
    pub period_us: Micros,
    pub commits: u64,
    /// For each partition, the records that it gains in a period, and whether its every fetch was
    /// full. If not, it follows its log end.
    pub gains: Vec<(u64, bool)>,
    /// Some partition gains and is behind, so its delay changes from period to period.
    pub drifts: bool,
    /// Up to here it is sure to go on as it has.
    pub holds_until_us: Micros,
    /// No record comes, and one fetch waits throughout.
    pub is_still: bool,
    /// It says nothing of the other threads, which had a queue at its start or end.
    pub has_queue: bool,
    pub is_exact: bool,
    /// Some of its polls, if no partition is behind.
    polls: Vec<(Micros, Fetcher)>,
}

impl Cycle {
    /// The last time by `until_us` that one of its polls recurs, after how many periods, and the
    /// state at that poll.
    pub fn latest_poll(&self, until_us: Micros) -> Option<(Micros, u64, &(Micros, Fetcher))> {
        let periods = until_us.checked_sub(self.polls.first()?.0)?.checked_div(self.period_us)?;
        let shift_us = periods * self.period_us;
        let poll = self.polls.iter().rfind(|poll| poll.0 + shift_us <= until_us)?;
        Some((poll.0 + shift_us, periods, poll))
    }
}

#[derive(Debug, Default)]
pub struct Search {
    mark: Option<Mark>,
    /// How often the state has been compared with the mark.
    looks: u32,
    /// After this many comparisons the mark moves on.
    patience: u32,
    polls: Vec<(Micros, Fetcher)>,
    pub cycle: Option<Box<Cycle>>,
}

/// A loop repeats at three scales: batch by batch within one fetch, which needs no search, and at
/// these two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// Fetch by fetch between auto-commits, looked at as poll() is about to take one in.
    Fetches,
    /// Commit by commit, looked at as poll() has just auto-committed.
    Commits,
}

#[derive(Debug, Default)]
pub struct Cycles {
    /// When the last batch began, if it was full and all of one partition.
    pub full_batch: Option<(Micros, TopicPartition)>,
    pub last_batch_slices: usize,
    /// The longest time between two polls, in all that the searches have seen.
    pub longest_batch_us: Micros,
    searches: [Search; 2],
    /// The loop has reached the moment from which figures count.
    pub is_in_window: bool,
    /// Spares every skip an allocation.
    pub scratch: Vec<u64>,
}

impl Cycles {
    pub fn search(&mut self, scale: Scale) -> &mut Search {
        &mut self.searches[scale as usize]
    }

    pub fn forget(&mut self) {
        (self.full_batch, self.searches, self.longest_batch_us) = Default::default();
    }

    /// Up to when the loop is known to do nothing that it has not done before.
    pub fn hold_until_us(&self) -> Micros {
        let cycles = self.searches.iter().flat_map(|search| &search.cycle);
        cycles.map(|cycle| cycle.holds_until_us).max().unwrap_or(0)
    }

    pub fn forget_auto_commits(&mut self) {
        *self.search(Scale::Commits) = Search::default();
    }

    pub fn note_batch(&mut self, at_us: Micros, work: &Work, is_full: bool) {
        let (slices, first) = work.outline();
        self.last_batch_slices = slices;
        self.full_batch =
            first.filter(|_| is_full && slices == 1).map(|partition| (at_us, partition));
    }

    /// Takes out the cycle, if this look or an earlier one has found it.
    pub fn look(
        &mut self,
        scale: Scale,
        state: State<'_>,
        context: &Context,
    ) -> Option<Box<Cycle>> {
        let is_rough = self.searches[0].cycle.as_ref().is_some_and(|cycle| !cycle.is_exact);
        let search = self.search(scale);
        search.cycle.take().or_else(|| match scale {
            Scale::Fetches => search.look(state, FETCHES_IN_ROUGH_CYCLE, true, context),
            Scale::Commits => {
                let looks = COMMITS_IN_ROUGH_CYCLE[usize::from(!is_rough)];
                search.look(state, [looks; 2], false, context)
            }
        })
    }
}

impl Search {
    pub fn restart_unless_found(&mut self) {
        if self.cycle.is_none() {
            *self = Self::default();
        }
    }

    fn look(
        &mut self,
        state: State<'_>,
        [few, many]: [u32; 2],
        keeps_polls: bool,
        context: &Context,
    ) -> Option<Box<Cycle>> {
        self.looks += 1;
        if let Some(mark) = self.mark.as_ref().filter(|mark| mark.poll_event == state.poll_event) {
            let (looks, period_us) = (self.looks, state.at_us - mark.at_us);
            let is_exact = mark.is_repeated_by(state, context);
            let is_rough = || {
                let rhythm = mark.rhythm(state, context);
                let is_exact_in_reach =
                    rhythm.period_us.saturating_mul(looks.into()) <= period_us * u64::from(many);
                (looks >= many || !is_exact_in_reach)
                    && (period_us >= rhythm.round_us || looks >= MOST_LOOKS_FOR_A_ROUND)
                    && mark.is_balanced_by(state, context)
            };
            if (is_exact || (looks >= few && is_rough())) && mark.has_one_pace(state, context) {
                let gain = |(then, now, behind): (&Held, &Held, Option<u64>)| {
                    (now.position - then.position, behind.is_some())
                };
                let gains: Vec<_> = mark.pairs(state).map(gain).collect();
                let (has_queue, polls) =
                    (mark.has_queue || state.has_queue, std::mem::take(&mut self.polls));
                return Some(Box::new(Cycle {
                    period_us,
                    commits: state.commits - mark.commits,
                    drifts: gains.iter().any(|&(gain, is_behind)| is_behind && gain > 0),
                    holds_until_us: 0,
                    is_still: mark.is_still(state, context),
                    polls: if has_queue || gains.iter().any(|it| it.1) {
                        Vec::new()
                    } else {
                        polls
                    },
                    gains,
                    has_queue,
                    is_exact,
                }));
            }
        }
        let State { at_us, fetcher, poll_event, commits, has_queue, .. } = state;
        if self.looks >= self.patience {
            self.mark =
                Some(Mark { at_us, fetcher: fetcher.clone(), poll_event, commits, has_queue });
            self.patience =
                self.patience.max(2).saturating_mul(if self.patience < 16 { 2 } else { 4 });
            self.looks = 0;
            self.polls.clear();
        }
        if keeps_polls {
            self.keep_poll(state);
        }
        None
    }

    /// Remembers a poll of the stretch under study, as a place for skips to land on. Commits that
    /// the application waits for are part of the cycle, which can then only be skipped whole.
    pub fn keep_poll(&mut self, state: State<'_>) {
        let is_wanted =
            self.mark.is_some() && self.cycle.is_none() && !state.handler.waits_for_commits();
        // A poll() that goes unnoticed depends on the one before, which a landing leaves out.
        if is_wanted
            && state.poll_event != PollEvent::Left
            && !state.has_queue
            && (self.polls.len() + 1) * state.fetcher.held().len() <= MOST_KEPT
        {
            self.polls.push((state.at_us, state.fetcher.clone()));
        }
    }
}

impl Mark {
    /// Each partition then and now, with its gain if it has been behind throughout.
    fn pairs<'a>(
        &'a self,
        state: State<'a>,
    ) -> impl Iterator<Item = (&'a Held, &'a Held, Option<u64>)> {
        self.fetcher.held().iter().zip(state.fetcher.held()).map(|(then, now)| {
            let gain = now.position - then.position;
            let is_behind = now.is_paused || (gain > 0 && now.caught_up_us == then.caught_up_us);
            (then, now, is_behind.then_some(gain))
        })
    }

    fn following<'a>(&'a self, state: State<'a>) -> impl Iterator<Item = (&'a Held, &'a Held)> {
        self.pairs(state).filter(|pair| pair.2.is_none()).map(|(then, now, _)| (then, now))
    }

    /// The rhythm of the topics whose log ends the loop follows.
    fn rhythm(&self, state: State<'_>, context: &Context) -> Rhythm {
        let (mut rhythm, mut last) = (Rhythm::STILL, None);
        for (_, held) in self.following(state) {
            let topic = held.partition.topic;
            if last.replace(topic) != Some(topic) {
                rhythm = rhythm.with(context.broker.log(topic).rhythm_at(state.at_us));
            }
        }
        rhythm
    }

    /// Delays in a stretch say nothing of the next if its records were written at two paces.
    fn has_one_pace(&self, state: State<'_>, context: &Context) -> bool {
        self.pairs(state).filter(|pair| pair.2.is_some()).all(|(then, now, _)| {
            let log = context.broker.partition(now.partition);
            log.next_change_of_pace(then.position).is_none_or(|offset| offset > now.position)
        })
    }

    fn is_still(&self, state: State<'_>, context: &Context) -> bool {
        self.fetcher.fetch == state.fetcher.fetch
            && state.fetcher.next_reply_us(context).is_none()
            && self.pairs(state).all(|(then, now, _)| then.position == now.position)
    }

    /// How many more records wait now than did then.
    fn growth(&self, (then, now): (&Held, &Held), at_us: Micros, context: &Context) -> i64 {
        let log = context.broker.partition(now.partition);
        (log.end_at(at_us) - log.end_at(self.at_us)) as i64 - (now.position - then.position) as i64
    }

    fn is_repeated_by(&self, state: State<'_>, context: &Context) -> bool {
        let (then, now, period_us) = (&self.fetcher, state.fetcher, state.at_us - self.at_us);
        let is_alike = |(then, now, _): (&Held, &Held, _)| {
            (then.buffered, then.is_in_fetch) == (now.buffered, now.is_in_fetch)
        };
        self.is_still(state, context)
            || (then.cursor == now.cursor
                && then.fetch.map(|fetch| fetch.later_by(period_us)) == now.fetch
                && period_us.is_multiple_of(self.rhythm(state, context).period_us)
                && self.pairs(state).all(is_alike)
                && self.following(state).all(|pair| self.growth(pair, state.at_us, context) == 0))
    }

    /// Whether the loop is neither gaining nor losing on the partitions that it follows.
    fn is_balanced_by(&self, state: State<'_>, context: &Context) -> bool {
        let rate = |(_, held): (_, &Held)| {
            u128::from(context.broker.partition(held.partition).records_per_gigasecond(state.at_us))
        };
        // A thread that is overloaded by a hair loses too little to show in one stretch.
        let keeps_up =
            || self.following(state).map(rate).sum::<u128>() * state.record_ns(context) < FULL_LOAD;
        self.pairs(state).all(|(then, now, gain)| gain.is_none() || then.buffered == now.buffered)
            && self
                .following(state)
                .map(|pair| self.growth(pair, state.at_us, context))
                .sum::<i64>()
                == 0
            && (self.has_queue || state.has_queue || keeps_up())
    }
}
