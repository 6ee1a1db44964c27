//! What one consumer did, over all the processes that bore its name.

use serde::{Deserialize, Serialize};

use super::{Change, Span};
use crate::scenario::{GroupId, Micros};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ConsumerTrack {
    pub name: String,
    /// Empty until the consumer first starts. [`ConsumerTrack::activity_at`] reads one moment.
    pub activity: Vec<Change<Activity>>,
    pub member_state: Vec<Change<MemberState>>,
    pub processes: Vec<Process>,
    /// When it sent heartbeats.
    pub heartbeats: Vec<Beats>,
    /// When it sent commits.
    pub commits: Vec<Beats>,
    /// Sessions that the coordinator watched run down, from last contact.
    pub silences: Vec<Silence>,
    /// When it reached no broker, whatever its activity. Sorted, and never overlapping.
    pub cuts: Vec<Span>,
}

impl ConsumerTrack {
    /// What the poll thread is doing, and from when to when. It is never [`Activity::Repeat`].
    pub fn activity_at(&self, at_us: Micros) -> Option<(Span, Activity)> {
        let (mut later_us, mut until_us) = (0, Micros::MAX);
        loop {
            let next = self.activity.partition_point(|change| change.at_us <= at_us - later_us);
            let change = self.activity[next.checked_sub(1)?];
            let next_us = self.activity.get(next).map(|next| next.at_us + later_us);
            until_us = until_us.min(next_us.unwrap_or(until_us));
            let Activity::Repeat { period_us } = change.value else {
                return Some((
                    Span { from_us: change.at_us + later_us, to_us: until_us },
                    change.value,
                ));
            };
            later_us += ((at_us - later_us - change.at_us) / period_us + 1) * period_us;
        }
    }

    /// The latest process to have started; before the first, that one.
    pub fn process_at(&self, at_us: Micros) -> Option<&Process> {
        let started = self.processes.partition_point(|process| process.started_us <= at_us);
        self.processes.get(started.saturating_sub(1))
    }

    pub fn is_running_at(&self, at_us: Micros) -> bool {
        super::change_at(&self.activity, at_us)
            .is_some_and(|change| !matches!(change.value, Activity::Down(_)))
    }

    /// Set while the coordinator counts the consumer but no longer hears from it.
    pub fn silence_at(&self, at_us: Micros) -> Option<&Silence> {
        let latest = self.silences.iter().rfind(|silence| silence.span.from_us <= at_us);
        latest.filter(|silence| at_us < silence.span.to_us)
    }

    /// Joins it to a cut that is still going on.
    pub(crate) fn add_cut(&mut self, cut: Span) {
        let earlier = self.cuts.pop_if(|last| last.to_us >= cut.from_us).unwrap_or(cut);
        self.cuts.push(Span { from_us: earlier.from_us, to_us: earlier.to_us.max(cut.to_us) });
    }

    /// A cut ends with the process, or with the run.
    pub(crate) fn end_cut(&mut self, at_us: Micros) {
        if let Some(cut) = self.cuts.last_mut() {
            cut.to_us = cut.to_us.min(at_us);
        }
    }

    pub fn is_cut_off_at(&self, at_us: Micros) -> bool {
        let next = self.cuts.partition_point(|cut| cut.to_us <= at_us);
        self.cuts.get(next).is_some_and(|cut| cut.from_us <= at_us)
    }
}

/// What the poll thread is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// Waiting inside poll(), or working through batches too short to list.
    Polling,
    /// One batch long enough to matter.
    Batch {
        records: u32,
    },
    Callback {
        kind: CallbackKind,
        partitions: u32,
    },
    /// The polls and batches of the period before this go on in the same way.
    Repeat {
        period_us: Micros,
    },
    Stalled,
    Frozen,
    Down(Exit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallbackKind {
    Assigned,
    Revoked,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Closed,
    Killed,
    Fatal(super::ErrorCode),
}

/// Where the client believes it stands with its group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemberState {
    /// No member: down, not yet joined, or evicted.
    Outside,
    /// Knows that it must rejoin, which it can do only inside poll().
    MustRejoin,
    /// Has sent JoinGroup.
    Joining,
    /// Has sent SyncGroup, and has not applied the answer.
    Syncing,
    /// KIP-848: has an assignment that it has not yet applied and acknowledged.
    Reconciling,
    /// Under KIP-848, `generation` is the member epoch.
    Member { generation: i32 },
}

/// One life of a consumer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Process {
    pub started_us: Micros,
    pub group: GroupId,
    /// Indexes the plan's profiles.
    pub profile: u32,
    pub member_ids: Vec<Change<String>>,
}

/// Moments at a steady pace: the first at `first_us`, the last at `last_us`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beats {
    pub first_us: Micros,
    pub last_us: Micros,
    pub period_us: Micros,
}

impl Beats {
    /// Adds a moment to a list of runs, extending the last run if it keeps its pace.
    fn push(runs: &mut Vec<Self>, at_us: Micros) {
        match runs.last_mut() {
            Some(run) if run.first_us == run.last_us && at_us > run.last_us => {
                run.period_us = at_us - run.last_us;
                run.last_us = at_us;
            }
            Some(run) if run.last_us + run.period_us == at_us => run.last_us = at_us,
            Some(run) if run.last_us == at_us => {}
            _ => runs.push(Self::single(at_us)),
        }
    }

    pub fn single(at_us: Micros) -> Self {
        Self { first_us: at_us, last_us: at_us, period_us: 0 }
    }

    /// Adds the moments of a whole run, with the same result as adding them one by one. Returns
    /// the bytes that this took.
    pub(super) fn extend(runs: &mut Vec<Self>, added: Self) -> usize {
        let before = runs.len();
        Self::push(runs, added.first_us);
        if added.last_us > added.first_us {
            // After three moments, the last run has their pace.
            for at_us in
                added.within(Span { from_us: added.first_us + 1, to_us: Micros::MAX }).take(2)
            {
                Self::push(runs, at_us);
            }
            runs.last_mut().into_iter().for_each(|last| last.last_us = added.last_us);
        }
        size_of_val(&runs[before..])
    }

    /// The moments that fall in `span`. A run without a period gives only its ends.
    pub fn within(self, span: Span) -> impl Iterator<Item = Micros> {
        let period_us = match self.period_us {
            0 => (self.last_us - self.first_us).max(1),
            period_us => period_us,
        };
        let skipped = span.from_us.saturating_sub(self.first_us).div_ceil(period_us);
        (skipped..)
            .map(move |index| self.first_us + index * period_us)
            .take_while(move |&at_us| at_us <= self.last_us && at_us < span.to_us)
    }
}

/// A member that the coordinator still counts, though it no longer hears from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Silence {
    /// From the last contact until the member was removed or heard from again, or the run ended.
    pub span: Span,
    pub session_timeout_us: Micros,
}

impl Silence {
    /// When the session ends, unless the member is heard from first.
    pub fn expiry_us(&self) -> Micros {
        self.span.from_us + self.session_timeout_us
    }
}
