//! Logs that the rig kept, against the callbacks and coordinator states of the same take.
//! `GROUPSCOPE_LOGS` names another folder of takes.

use std::path::{Path, PathBuf};

use groupscope::logs::{CauseKind, Clocks, Incident, Likeness, Options, Refusal};
use groupscope::replay::Recording;
use groupscope::trace::{EventKind, Exit, HoldingEnd, Rebalance, Removal, Trace, Trigger};

use super::{Files, data, files_in, paths_in, read_with};

const WITHIN_MS: i64 = 1_000;
/// Without the broker's log, a cause is seen only when some member hears of it.
const HEARD_WITHIN_MS: i64 = 6_000;

struct Take {
    name: String,
    files: Files,
    truth: Trace,
    started_ms: i64,
}

#[derive(Debug)]
struct Held {
    partition: String,
    process: String,
    from_ms: i64,
    to_ms: i64,
    /// When the callback began that ended it. A log has no line for a callback's end.
    given_up_ms: Option<i64>,
}

fn takes() -> impl Iterator<Item = Take> {
    let folder = std::env::var_os("GROUPSCOPE_LOGS").map_or(data("takes"), PathBuf::from);
    let take = |folder: &Path| {
        let json: serde_json::Value =
            serde_json::from_slice(&std::fs::read(folder.join("take.json")).unwrap()).unwrap();
        Take {
            name: folder.file_name().unwrap().to_str().unwrap().to_owned(),
            files: files_in(folder),
            truth: Recording::read(&json["recording"].to_string())
                .unwrap()
                .replay()
                .unwrap_or_else(|it| panic!("{folder:?}: {it:?}"))
                .trace,
            started_ms: json["started_ms"].as_i64().unwrap(),
        }
    };
    paths_in(&folder).into_iter().map(move |folder| take(&folder))
}

fn process(trace: &Trace, consumer: u32) -> String {
    trace.consumers[consumer as usize].name.split('/').next().unwrap().to_owned()
}

fn held(trace: &Trace, from_ms: i64) -> Vec<Held> {
    let holdings = trace.groups[0]
        .lanes
        .iter()
        .flat_map(|lane| lane.holdings.iter().map(|it| (lane.partition, it)));
    holdings
        .map(|(partition, it)| Held {
            partition: trace.partition_name(partition),
            process: process(trace, it.consumer),
            from_ms: from_ms + it.span.from_us as i64 / 1000,
            to_ms: from_ms + it.span.to_us as i64 / 1000,
            given_up_ms: trace.events.iter().rfind(|event| {
                let is_its = matches!(event.kind, EventKind::Callback { consumer, kind, .. } if consumer == it.consumer && it.end == HoldingEnd::Callback(kind));
                is_its && event.at_us <= it.span.to_us
            }).map(|event| from_ms + event.at_us as i64 / 1000),
        })
        .collect()
}

impl Take {
    fn options(&self) -> Options {
        Options { group: Some(self.truth.groups[0].name.clone()), ..Options::default() }
    }

    fn ms(&self, at_us: u64) -> i64 {
        self.started_ms + at_us as i64 / 1000
    }

    fn has_timed_out(&self, who: u32, at_us: u64) -> bool {
        let mut lately = self
            .truth
            .events
            .iter()
            .filter(|it| (0..HEARD_WITHIN_MS).contains(&(self.ms(at_us) - self.ms(it.at_us))));
        lately.any(|it| it.kind == EventKind::PollIntervalExceeded { consumer: who })
    }

    /// What the logs say and the take contradicts.
    fn falsehoods(&self, incident: &Incident) -> Vec<String> {
        let (truth, end_ms) = (held(&self.truth, self.started_ms), self.ms(self.truth.duration_us));
        let mut faults = Vec::new();
        for told in held(&incident.trace, incident.from_ms).iter().filter(|it| it.from_ms < end_ms)
        {
            let overlap_ms =
                |it: &Held| (it.to_ms.min(told.to_ms) - it.from_ms.max(told.from_ms)).max(0);
            let alike = truth
                .iter()
                .filter(|it| (&it.partition, &it.process) == (&told.partition, &told.process));
            let wrong_ms =
                told.to_ms.min(end_ms) - told.from_ms - alike.map(overlap_ms).sum::<i64>();
            if wrong_ms > WITHIN_MS {
                faults.push(format!(
                    "{} did not hold {} for {wrong_ms} ms of {}..{}",
                    told.process,
                    told.partition,
                    told.from_ms - self.started_ms,
                    told.to_ms - self.started_ms
                ));
            }
        }
        let generation =
            |round: &Rebalance| round.barrier.map(|it| it.generation).filter(|&it| it > 0);
        for told in &incident.trace.groups[0].rebalances {
            let real = self.truth.groups[0]
                .rebalances
                .iter()
                .find(|it| generation(it).is_some_and(|it| Some(it) == generation(told)));
            let is_wrong = match (told.trigger, real.map(|it| it.trigger)) {
                (Trigger::Joined(_), Some(Trigger::Removed(..)))
                | (Trigger::Removed(..), Some(Trigger::Joined(_))) => true,
                (Trigger::Removed(told, _), Some(Trigger::Removed(real, _))) => {
                    !["broker".into(), process(&self.truth, real)]
                        .contains(&process(&incident.trace, told))
                }
                _ => false,
            };
            // One that is marked as inferred need only have happened, which is checked below.
            faults.extend((is_wrong && !incident.trace.is_inferred(told.started_us)).then(|| {
                format!(
                    "generation {:?} is not set off by {:?} but {:?}",
                    generation(told),
                    told.trigger,
                    real.map(|it| it.trigger)
                )
            }));
        }
        for cause in &incident.causes {
            let at_ms = incident.from_ms + cause.at_us as i64 / 1000;
            let who = cause.consumer.map(|it| process(&incident.trace, it));
            // A member that only the broker tells of has no process's name.
            let is_who = |id| {
                who.as_ref().is_none_or(|who| who == "broker" || *who == process(&self.truth, id))
            };
            let mut before =
                self.truth.events.iter().filter(|it| self.ms(it.at_us) <= at_ms + WITHIN_MS);
            let is_true = match cause.kind {
                CauseKind::Unknown => true,
                CauseKind::Joined => {
                    let mut tracks = (0..).zip(&self.truth.consumers).filter(|it| is_who(it.0));
                    let is_new = |it: &groupscope::trace::Process| (-WITHIN_MS..20_000).contains(&(at_ms - self.ms(it.started_us)));
                    tracks.any(|it| it.1.processes.iter().any(is_new))
                        || before.any(|it| matches!(it.kind, EventKind::Removed { consumer, .. } | EventKind::PollIntervalExceeded { consumer } if is_who(consumer)))
                }
                kind => before.any(|it| match (kind, &it.kind) {
                    (CauseKind::Left, &EventKind::Removed { consumer, why }) => is_who(consumer) && (why == Removal::Closed || cause.lacks_reason),
                    (CauseKind::Left, &EventKind::Exited { consumer, exit }) => is_who(consumer) && exit != Exit::Killed,
                    (CauseKind::SessionExpired, &EventKind::Removed { consumer, why }) => is_who(consumer) && why == Removal::SessionExpired,
                    (CauseKind::PollTimeout, &EventKind::PollIntervalExceeded { consumer })
                    | (CauseKind::PollTimeout, &EventKind::Removed { consumer, why: Removal::PollIntervalExceeded | Removal::RebalanceTimeout }) => is_who(consumer),
                    (CauseKind::PartitionsAdded, _) => matches!(it.action(), Some(groupscope::scenario::Action::Expand { .. })),
                    (CauseKind::SubscriptionChanged, _) => matches!(it.action(), Some(&groupscope::scenario::Action::Subscribe { consumer, .. }) if is_who(consumer)),
                    _ => false,
                }),
            };
            if !is_true && at_ms < end_ms {
                faults.push(format!(
                    "no {:?} of {who:?} at {}",
                    cause.kind,
                    at_ms - self.started_ms
                ));
            }
        }
        faults
    }

    /// What the take shows and the logs do not.
    fn omissions(&self, incident: &Incident) -> Vec<String> {
        let (told, mut faults) = (held(&incident.trace, incident.from_ms), Vec::new());
        for real in held(&self.truth, self.started_ms) {
            let mut alike = told
                .iter()
                .filter(|it| (&it.partition, &it.process) == (&real.partition, &real.process));
            let has_start = alike.clone().any(|it| (it.from_ms - real.from_ms).abs() <= WITHIN_MS);
            if !has_start
                || real
                    .given_up_ms
                    .is_some_and(|at_ms| !alike.any(|it| (it.to_ms - at_ms).abs() <= WITHIN_MS))
            {
                faults.push(format!(
                    "missed {} with {} {}..{}",
                    real.partition,
                    real.process,
                    real.from_ms - self.started_ms,
                    real.to_ms - self.started_ms
                ));
            }
        }
        for round in &self.truth.groups[0].rebalances {
            let (kind, who) = match round.trigger {
                Trigger::Joined(who) => (CauseKind::Joined, Some(who)),
                // librdkafka leaves only once it polls again, and the coordinator sees a plain leave.
                Trigger::Removed(who, Removal::Closed)
                    if self.has_timed_out(who, round.started_us) =>
                {
                    (CauseKind::PollTimeout, Some(who))
                }
                Trigger::Removed(who, Removal::Closed) => (CauseKind::Left, Some(who)),
                Trigger::Removed(who, Removal::SessionExpired) => {
                    (CauseKind::SessionExpired, Some(who))
                }
                Trigger::Removed(who, _) => (CauseKind::PollTimeout, Some(who)),
                Trigger::SubscriptionChanged(who) => (CauseKind::SubscriptionChanged, Some(who)),
                Trigger::PartitionsAdded { .. } | Trigger::TopicGrew(_) => {
                    (CauseKind::PartitionsAdded, None)
                }
                _ => continue,
            };
            let is_told = incident.causes.iter().any(|it| {
                let is_who = who.is_none_or(|who| {
                    it.consumer.map(|it| process(&incident.trace, it))
                        == Some(process(&self.truth, who))
                });
                it.kind == kind
                    && is_who
                    && (incident.from_ms + it.at_us as i64 / 1000 - self.ms(round.started_us)).abs()
                        <= HEARD_WITHIN_MS
            });
            if !is_told {
                faults.push(format!("missed {:?} at {}", round.trigger, round.started_us / 1000));
            }
        }
        faults
    }
}

fn assert_none(faults_of: impl Fn(&Take) -> Vec<String>) {
    let (mut count, mut faults) = (0, Vec::new());
    for take in takes() {
        count += 1;
        let found = faults_of(&take);
        faults.extend((!found.is_empty()).then(|| {
            format!("{} ({}): {}", take.name, found.len(), found[..found.len().min(3)].join("; "))
        }));
    }
    assert!(
        count > 0 && faults.is_empty(),
        "{} of {count} takes:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

#[test]
fn whole_logs_give_the_callbacks_ownership_and_each_round_s_cause() {
    assert_none(|take| match read_with(&take.files, take.options()) {
        Ok(incident) => [take.falsehoods(&incident), take.omissions(&incident)].concat(),
        Err(refusal) => vec![format!("{refusal:?}")],
    });
}

#[test]
fn a_missing_file_or_start_gives_no_wrong_owner_or_cause() {
    assert_none(|take| {
        let without = |names: &[&str]| {
            take.files
                .iter()
                .filter(|it| !names.contains(&it.0.as_str()))
                .cloned()
                .collect::<Files>()
        };
        let cut = |files: Files, percent: usize| -> Files {
            files
                .into_iter()
                .map(|(name, bytes)| (name, bytes[bytes.len() * percent / 100..].to_vec()))
                .collect()
        };
        let mut parts = Vec::new();
        for (name, _) in &take.files {
            parts.push((format!("without {name}"), without(&[name])));
            parts.push((format!("without {name} or the broker"), without(&[name, "broker.log"])));
        }
        for percent in [30, 60, 85] {
            parts.push((format!("from {percent}%"), cut(take.files.clone(), percent)));
            parts
                .push((format!("clients from {percent}%"), cut(without(&["broker.log"]), percent)));
        }
        parts.push((
            "broker alone".into(),
            take.files.iter().filter(|it| it.0 == "broker.log").cloned().collect(),
        ));
        let faults = parts.into_iter().flat_map(|(part, files)| {
            // A member that is always equally late looks like a clock that is ahead, so it is asked about.
            let kept = Options { clocks: Some(Clocks::Keep), ..take.options() };
            let faults = match read_with(&files, kept) {
                // What is left of a line has a time of day, and so no time to compare.
                Ok(incident) if !incident.has_date => Vec::new(),
                Ok(incident) => {
                    super::samples::show_everything(&incident);
                    take.falsehoods(&incident)
                }
                Err(Refusal::NoActivity) => Vec::new(),
                Err(refusal) => vec![format!("{refusal:?}")],
            };
            faults.into_iter().take(1).map(move |fault| format!("{part}: {fault}"))
        });
        faults.collect()
    });
}

#[test]
fn a_replay_has_most_of_the_logs_rounds() {
    let (mut matched, mut count) = (0, 0);
    for take in takes() {
        let replay = read_with(&take.files, take.options()).unwrap().replay.expect(&take.name);
        let traces = groupscope::sim::run(&replay.scenario.resolve().unwrap().0).unwrap();
        let Likeness { rounds, evictions } = Likeness::of(&traces[0], &replay.trace);
        println!("{}: rounds {rounds:?}, evictions {evictions:?}", take.name);
        (matched, count) = (matched + rounds.0, count + rounds.1);
    }
    println!("{matched} of {count}");
    assert!(matched * 4 >= count * 3, "{matched} of {count}");
}

fn incident_of(take: &str) -> Incident {
    read_with(&files_in(&data(&format!("takes/{take}"))), Options::default()).unwrap()
}

#[test]
fn a_silent_or_stuck_holder_costs_more_than_a_quick_round() {
    for (take, kind) in [
        ("freeze-eager-1", CauseKind::SessionExpired),
        ("kafka-python-slow-eager-1", CauseKind::PollTimeout),
    ] {
        let incident = incident_of(take);
        let costliest = incident.costliest(&incident.variant()).unwrap();
        assert_eq!(incident.causes[costliest.cause].kind, kind, "{take}");
    }
}

#[test]
fn a_poll_interval_that_no_line_states_is_a_guess_that_fits_the_logs() {
    let scenario = incident_of("kafka-python-slow-eager-1").replay.unwrap().scenario;
    // The timeout came 24 s after the last round.
    assert_eq!(scenario.consumer.config.get("max.poll.interval.ms"), Some("24000"));
    for name in ["max.poll.interval.ms", "max.poll.records"] {
        assert!(scenario.assumed.contains(&format!("consumer.config.{name}")), "{name}");
    }
}

#[test]
fn a_guess_leaves_a_poll_interval_that_a_log_states() {
    let mut files = files_in(&data("takes/kafka-python-slow-eager-1"));
    files
        .push(("java.log".to_owned(), std::fs::read(data("takes/freeze-eager-1/c1.log")).unwrap()));
    let options = Options { clocks: Some(Clocks::Keep), ..Options::default() };
    let yaml = read_with(&files, options).unwrap().replay.unwrap().scenario.to_yaml();
    assert_eq!(yaml.matches("max.poll.interval.ms: 300000").count(), 1, "{yaml}");
    assert_eq!(yaml.matches("max.poll.interval.ms: 24000").count(), 3, "{yaml}");
}
