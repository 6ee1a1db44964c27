//! Findings in words: what is wrong, the evidence, and what to do.

use super::{Argument, Catalogue, duration, number};
use crate::analysis::findings::{Batch, Finding, LossCause, Rates, Symptom};
use crate::scenario::Micros;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FindingText {
    pub title: String,
    pub evidence: String,
    pub remedy: String,
}

/// The placeholders of one finding's messages, and the keys of further sentences of evidence.
struct Facts<'a> {
    catalogue: &'a Catalogue,
    arguments: Vec<(&'static str, Argument<'a>)>,
    postscripts: Vec<&'static str>,
}

impl<'a> Facts<'a> {
    fn with(&mut self, name: &'static str, value: impl Into<Argument<'a>>) -> &mut Self {
        self.arguments.push((name, value.into()));
        self
    }

    fn time(&mut self, name: &'static str, length_us: Micros) -> &mut Self {
        self.with(name, duration(self.catalogue, length_us))
    }

    fn batch(&mut self, batch: Batch) -> &mut Self {
        self.time("pace", batch.length_us / u64::from(batch.records.max(1)));
        self.with("records", number(batch.records.into())).time("batch", batch.length_us)
    }

    fn rates(&mut self, rates: Rates) -> &mut Self {
        let per_second = |rate: u64| match rate {
            100_000.. => number((rate + 500) / 1_000),
            1_000.. => super::rate((rate + 5) / 10 * 10),
            _ => super::rate(rate),
        };
        self.with("arriving", per_second(rates.arriving)).with("handled", per_second(rates.handled))
    }

    fn add_if(&mut self, applies: bool, key: &'static str) -> &mut Self {
        self.postscripts.extend(applies.then_some(key));
        self
    }

    fn gather(&mut self, symptom: &'a Symptom) -> &mut Self {
        match *symptom {
            Symptom::NoProgress { partitions, stuck_us, refused_commits } => self
                .with("count", partitions)
                .time("time", stuck_us)
                .with("refused", refused_commits)
                .add_if(refused_commits > 0, "finding-no-progress-refused"),
            Symptom::Fatal { error } => self.with("error", error.name()),
            Symptom::BatchNearPollLimit { batch, limit_us, overruns, is_static } => self
                .batch(batch)
                .time("limit", limit_us)
                .with("kind", if batch.length_us > limit_us { "past" } else { "near" })
                .with("count", overruns)
                .add_if(overruns > 0, "finding-poll-limit-overruns")
                .add_if(overruns > 0 && is_static, "finding-poll-limit-static"),
            Symptom::PollBlocked { limit_us, overruns } => {
                self.time("limit", limit_us).with("count", overruns)
            }
            Symptom::CooperativeBatchPastSession { batch, session_us } => {
                self.batch(batch).time("session", session_us)
            }
            Symptom::SlowHandOver { batch, limit_us } => self.batch(batch).time("limit", limit_us),
            Symptom::CanLoseRecords { cause, lost } => {
                let kind = match cause {
                    LossCause::HandOff => "hand-off",
                    LossCause::CommitFirst => "commit-first",
                    LossCause::Swallowed => "swallowed",
                };
                self.with("kind", kind)
                    .with("lost", number(lost))
                    .add_if(lost > 0, "finding-can-lose-records-lost")
            }
            Symptom::LatestSkips { skipped, ref partition } => {
                self.with("skipped", number(skipped)).with("partition", partition)
            }
            Symptom::TooLittleCapacity {
                rates,
                waiting,
                clears_in_us,
                working,
                needed,
                partitions,
            } => self
                .rates(rates)
                .with("waiting", number(waiting))
                .time("time", clears_in_us.unwrap_or(0))
                .with("count", working)
                .with("needed", needed.max(working + 1))
                .with("partitions", partitions)
                .with(
                    "kind",
                    if needed.max(working + 1) > partitions { "partitions" } else { "consumers" },
                )
                .add_if(clears_in_us.is_none(), "finding-capacity-grows")
                .add_if(clears_in_us.is_some(), "finding-capacity-clears"),
            Symptom::OverloadedConsumer { rates, partitions } => {
                self.rates(rates).with("count", partitions)
            }
            Symptom::HotPartition { rates, ref partition, share_percent } => {
                self.rates(rates).with("partition", partition).with("percent", share_percent)
            }
            Symptom::RepeatedRebalances { rebalances, evictions, paused_percent, peak_lag } => self
                .with("rebalances", rebalances)
                .with("percent", paused_percent)
                .with("lag", number(peak_lag))
                .with("count", evictions)
                .add_if(evictions > 0, "finding-repeated-rebalances-evictions"),
            Symptom::RestartOutlastsSession { down_us, session_us } => {
                self.time("time", down_us).time("session", session_us)
            }
            Symptom::ChangingInstanceId { session_us } => self.time("session", session_us),
            Symptom::LooksCooperative { eager } => self.with("eager", eager.word()),
            Symptom::FewHeartbeats { heartbeat_us, session_us } => self
                .time("heartbeat", heartbeat_us)
                .time("session", session_us)
                .time("third", session_us / 3),
            Symptom::RangePilesUp { most, fewest, topics } => {
                self.with("most", most).with("fewest", fewest).with("topics", topics)
            }
            Symptom::IdleConsumers { idle, members, partitions } => self
                .with("count", idle)
                .with("members", members)
                .with("partitions", partitions)
                .with("kind", if members > partitions { "surplus" } else { "uneven" }),
        }
    }
}

pub fn finding(catalogue: &Catalogue, finding: &Finding) -> FindingText {
    let mut facts = Facts { catalogue, arguments: Vec::new(), postscripts: Vec::new() };
    facts
        .with("who", finding.consumer.as_deref().unwrap_or(&finding.group))
        .gather(&finding.symptom);
    let say = |key: &str| catalogue.format(key, &facts.arguments);
    let stem = format!("finding-{}", finding.symptom.name());
    let mut evidence = vec![say(&format!("{stem}-evidence"))];
    evidence.extend(facts.postscripts.iter().map(|key| say(key)));
    FindingText {
        title: say(&stem),
        evidence: evidence.join(" "),
        remedy: say(&format!("{stem}-remedy")),
    }
}
