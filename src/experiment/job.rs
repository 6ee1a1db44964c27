//! Long work that the page hands to a Web Worker, and what comes back. Both cross as bytes.
//!
//! One worker can [`Job::perform`] any job. To share an experiment among several, the page calls
//! [`Job::conduct`] with a [`Pool`] that sends each [`Order::job`] to an idle worker, and collects
//! the [`Reply::Played`] that each gives.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, NoAdvice, advise};
use super::sweep::{Point, Sweep, USUAL_SEEDS};
use super::{Inline, Lab, Order, Played, Pool, Ranges, Refusal, finish, order, ranges};
use crate::logs;
use crate::scenario::{Resolved, Scenario};
use crate::sim::{Run, Stepping, Unplayable};
use crate::trace::Trace;

/// The work between two looks at the progress: a few tens of milliseconds.
const SLICE_STEPS: u64 = 2_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// It must be valid.
    pub scenario: Scenario,
    pub task: Task,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// With `extends`, as [`Run::extending`] does.
    Simulate {
        extends: bool,
    },
    Advise {
        variant: u32,
    },
    Sample {
        seeds: u32,
    },
    /// It must be one that [`Sweep::read`] takes.
    Sweep {
        path: String,
        values: String,
    },
    /// One run of an experiment.
    Play {
        diagnoses: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "each is encoded as soon as it is made")]
pub enum Reply {
    Progress {
        percent: u8,
    },
    /// One for each variant, so that no message need hold them all.
    Trace(Trace),
    Advice(Result<Advice, NoAdvice>),
    Ranges(Vec<Ranges>),
    /// Each as soon as it is known.
    Point(Point),
    Swept(Result<(), (u64, Refusal)>),
    /// The one reply to [`Task::Play`], and the refusal of a run that ranges needed.
    Played(Played),
    Unplayable(Unplayable),
    /// The one reply to files of logs, which reach a worker without a [`Job`].
    Logs(Box<Result<logs::Incident, logs::Refusal>>),
}

impl Reply {
    /// Whether it is one of several, and need not be the last.
    pub fn is_part(&self) -> bool {
        matches!(self, Self::Trace(_) | Self::Point(_))
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

pub fn decode<'a, Message: Deserialize<'a>>(bytes: &'a [u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}

pub fn start(resolved: &Resolved, extends: bool) -> Run {
    let start = if extends { Run::extending } else { Run::new };
    start(resolved, Stepping::Skipping)
}

impl Order {
    pub fn job(&self) -> Job {
        Job { scenario: self.scenario(), task: Task::Play { diagnoses: self.diagnoses } }
    }
}

impl Job {
    /// Does the whole job. There is no need to stop it halfway: a worker can be terminated.
    pub fn perform(&self, reply: &dyn Fn(Reply)) {
        match self.task {
            Task::Simulate { extends } => match simulate(start(&self.resolved(), extends), reply) {
                Ok(traces) => traces.into_iter().map(Reply::Trace).for_each(reply),
                Err(why) => reply(Reply::Unplayable(why)),
            },
            Task::Play { diagnoses } => {
                reply(Reply::Played(order::play(&self.scenario, diagnoses)))
            }
            _ => finish(self.conduct(&Inline, reply)),
        }
    }

    /// Does an experiment, and leaves its runs to `pool`. It does nothing for a single run.
    pub async fn conduct(&self, pool: &impl Pool, reply: &dyn Fn(Reply)) {
        let onprogress = |percent| reply(Reply::Progress { percent });
        let lab = &Lab::new(pool, &onprogress);
        reply(match self.task {
            Task::Advise { variant } => {
                Reply::Advice(advise(lab, &self.scenario, &self.resolved(), variant as usize).await)
            }
            Task::Sample { seeds } => ranges(lab, &self.scenario, seeds)
                .await
                .map_or_else(|refusal| Reply::Played(Err(refusal)), Reply::Ranges),
            Task::Sweep { ref path, ref values } => {
                let sweep =
                    Sweep::read(&self.scenario, path, values).expect("the page has checked it");
                Reply::Swept(
                    sweep
                        .play(lab, &self.scenario, USUAL_SEEDS, |it| reply(Reply::Point(it)))
                        .await,
                )
            }
            Task::Simulate { .. } | Task::Play { .. } => return,
        });
    }

    fn resolved(&self) -> Resolved {
        self.scenario.resolve().expect("the page sends only valid scenarios").0
    }
}

fn simulate(mut run: Run, reply: &dyn Fn(Reply)) -> Result<Vec<Trace>, Unplayable> {
    let mut reported = 0;
    while !run.is_over() {
        run.advance(SLICE_STEPS)?;
        if std::mem::replace(&mut reported, run.percent_done()) != reported {
            reply(Reply::Progress { percent: reported });
        }
    }
    run.complete()
}
