//! Findings in words: what is wrong, what it cost, the evidence, and what to do.

use super::headline::list;
use super::{Argument, Catalogue, clock, counted, duration, number};
use crate::analysis::Batch;
use crate::analysis::findings::{
    Blocker, Cost, Departure, Finding, Load, Restarter, Session, Symptom, Unread,
};
use crate::scenario::settings::{self, AUTO_OFFSET_RESET, GROUP_PROTOCOL};
use crate::scenario::{Assignor, Background, ClientKind, Micros, SECOND};

/// The broker's default bounds on a classic session.
const SESSIONS_US: std::ops::Range<Micros> = 6 * SECOND..1_800 * SECOND;
const MOST_NAMES: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FindingText {
    pub title: String,
    /// What it cost, or that it is only a risk. Empty if its harm is charged to other findings.
    pub cost: String,
    pub evidence: String,
    pub remedy: String,
}

/// The placeholders of one finding's messages, and the keys of their further sentences.
struct Facts<'a> {
    catalogue: &'a Catalogue,
    client: ClientKind,
    arguments: Vec<(&'static str, Argument<'a>)>,
    evidence: Vec<&'static str>,
    remedy: Vec<&'static str>,
}

/// Rounded up to a time that someone would type.
fn rounded_up_us(length_us: Micros) -> Micros {
    let step_us = [60 * SECOND, 5 * SECOND].into_iter().find(|step_us| length_us > 2 * step_us);
    length_us.div_ceil(step_us.unwrap_or(SECOND)).saturating_mul(step_us.unwrap_or(SECOND))
}

/// Both rates in records a second, to three figures, or as many as it takes to tell them apart.
fn per_second(load: Load) -> [String; 2] {
    let shown = |rate: u64, decimals: u32| {
        let scaled = rate.saturating_add(10_u64.pow(9 - decimals) / 2) / 10_u64.pow(9 - decimals);
        let unit = 10_u64.pow(decimals);
        let fraction = format!(".{:01$}", scaled % unit, decimals as usize);
        number(scaled / unit) + fraction.trim_end_matches('0').trim_end_matches('.')
    };
    let fewest = 11_u32.saturating_sub(load.arriving.min(load.handled).max(100).ilog10());
    let both = |decimals| [load.arriving, load.handled].map(|rate| shown(rate, decimals));
    (fewest..=9).map(both).find(|[one, other]| one != other).unwrap_or(both(fewest))
}

impl<'a> Facts<'a> {
    fn with(&mut self, name: &'static str, value: impl Into<Argument<'a>>) -> &mut Self {
        self.arguments.push((name, value.into()));
        self
    }

    fn time(&mut self, name: &'static str, length_us: Micros) -> &mut Self {
        self.with(name, duration(self.catalogue, length_us))
    }

    fn shown_if(&mut self, applies: bool, key: &'static str) -> &mut Self {
        self.evidence.extend(applies.then_some(key));
        self
    }

    fn cure_if(&mut self, applies: bool, key: &'static str) -> &mut Self {
        self.remedy.extend(applies.then_some(key));
        self
    }

    /// A batch of which `times` should fit in `limit_us`.
    fn batch(&mut self, batch: Batch, limit_us: Micros, times: u64) -> &mut Self {
        let pace_us = batch.length_us / u64::from(batch.records.max(1));
        let fits = (limit_us / times / pace_us.max(1)).max(1);
        let has_batches = self.client.has(settings::MAX_POLL_RECORDS);
        let can_shrink = fits < batch.records.into() && pace_us * times / 2 < limit_us * 4 / 5;
        self.time("pace", pace_us).time("batch", batch.length_us).time("limit", limit_us);
        self.with("count", batch.records).with("records", number(batch.records.into()));
        self.with("fits", fits).time("roomy", rounded_up_us(batch.length_us.saturating_mul(times)));
        self.cure_if(can_shrink, "finding-smaller-batches")
            .cure_if(!can_shrink && has_batches, "finding-no-smaller-batches")
    }

    fn session(&mut self, session: Session) -> &mut Self {
        self.with("setting", session.setting()).with("beat", session.heartbeat_setting());
        self.time("session", session.length_us)
    }

    fn shorter_session(&mut self, session: Session, helps: bool) -> &mut Self {
        let helps = helps && session.length_us > SESSIONS_US.start;
        self.session(session)
            .cure_if(helps, "finding-shorter-session")
            .cure_if(helps && session.is_brokers, "finding-brokers-session")
    }

    /// What kept a member busy, and what would end that.
    fn silence(&mut self, length_us: Micros) -> &mut Self {
        self.time("time", length_us);
        let [silence, cure] = ["finding-silence", "finding-end-silence"]
            .map(|key| self.catalogue.format(key, &self.arguments));
        self.with("silence", silence).with("cure", cure)
    }

    fn longer_limit(&mut self, needed_us: Micros, limit_us: Micros, cost: Cost) -> &mut Self {
        let roomy_us = needed_us.max(limit_us);
        self.time("limit", limit_us)
            .time("roomy", rounded_up_us(roomy_us.saturating_add(roomy_us / 4)))
            .cure_if(cost.evictions > 0, "finding-longer-limit")
    }

    /// The protocols that keep partitions flowing, as far as the client has them.
    fn gentler(&mut self, applies: bool) -> &mut Self {
        let cooperative = self.client.assignor_name(Assignor::CooperativeSticky).is_some();
        let protocols = if self.client.has(GROUP_PROTOCOL) { "both" } else { "cooperative" };
        self.with("protocols", protocols).cure_if(applies && cooperative, "finding-gentler")
    }

    /// What is particular to the client, in names and values that many messages use.
    fn about_client(&mut self) -> &mut Self {
        let client = self.client;
        let patience = match client.background() {
            Background::Nothing => settings::SESSION_TIMEOUT,
            _ => settings::MAX_POLL_INTERVAL,
        };
        let batches = if client.has(settings::MAX_POLL_RECORDS) { "many" } else { "one" };
        self.with("client", client.title()).with("patience", patience.name);
        self.with("batches", batches)
            .with("earliest", client.spell(AUTO_OFFSET_RESET, "earliest"))
            .with("latest", client.spell(AUTO_OFFSET_RESET, "latest"))
    }

    fn share(&mut self, own: Load, applies: bool) -> &mut Self {
        let [received, handled] = per_second(own);
        self.with("held", own.partitions).with("received", received).with("own", handled);
        self.shown_if(applies, "finding-share")
    }

    fn gather(&mut self, symptom: &'a Symptom, cost: Cost) -> &mut Self {
        let (client, has_no_thread) =
            (self.client, self.client.background() == Background::Nothing);
        match *symptom {
            Symptom::NoProgress { partitions, since_us, refused_commits } => self
                .with("count", partitions)
                .with("since", clock(since_us, 0))
                .with("refused", refused_commits)
                .shown_if(refused_commits > 0, "finding-no-progress-refused"),
            Symptom::Fatal { error, own, groups } => self
                .with("error", error.name())
                .with("own", own.word())
                .with("groups", groups.word()),
            Symptom::PollLimit { batch, limit_us, is_static } => self
                .batch(batch, limit_us, 2)
                .with("kind", if batch.length_us > limit_us { "past" } else { "near" })
                .shown_if(cost.evictions > 0 && is_static, "finding-poll-limit-static"),
            Symptom::PollBlocked { blocked_us, limit_us, .. } => {
                // Whatever the client, this is the limit of a rebalance.
                self.with("patience", settings::MAX_POLL_INTERVAL.name);
                self.silence(blocked_us).longer_limit(blocked_us, limit_us, cost)
            }
            Symptom::BatchPastSession { batch, session_us } => {
                self.batch(batch, session_us, 2).time("session", session_us)
            }
            Symptom::SlowHandOver { batch, limit_us } => self.batch(batch, limit_us, 4),
            Symptom::SlowRecord { ref record, retries, backoff_us, limit_us } => self
                .with("partition", &record.partition)
                .with("offset", record.offset.to_string())
                .time("time", record.length_us)
                .with("count", retries)
                .time("backoff", backoff_us)
                .shown_if(retries > 0, "finding-slow-record-retries")
                .shown_if(cost.evictions > 0, "finding-slow-record-limit")
                .shown_if(cost.evictions > 0 && has_no_thread, "finding-no-heartbeat-thread")
                .longer_limit(record.length_us, limit_us, cost)
                .cure_if(
                    record.length_us > limit_us && client.has(settings::MAX_POLL_RECORDS),
                    "finding-no-smaller-batches",
                ),
            Symptom::HandlerNearSession { pace_us, session_us } => self
                .time("pace", pace_us)
                .time("session", session_us)
                .time("roomy", rounded_up_us(2 * pace_us))
                .shown_if(true, "finding-no-heartbeat-thread"),
            Symptom::SessionExpired { by, silent_us, session } => {
                let is_own_doing = has_no_thread && matches!(by, Blocker::Batch | Blocker::Stall);
                self.shown_if(is_own_doing, "finding-no-heartbeat-thread")
                    .cure_if(is_own_doing, "finding-heartbeat-in-handler");
                let roomy_us = rounded_up_us(2 * silent_us.max(session.length_us));
                let helps = SESSIONS_US.contains(&roomy_us);
                self.silence(silent_us)
                    .session(session)
                    .with("count", cost.evictions)
                    .time("roomy", roomy_us)
                    .cure_if(helps, "finding-longer-session")
                    .cure_if(helps && session.is_brokers, "finding-brokers-session")
            }
            Symptom::Unreachable { by, silent_us, session } => {
                self.silence(silent_us).shorter_session(session, by != Blocker::Waiting)
            }
            Symptom::WaitsForDeparted { how, session } => {
                self.shorter_session(session, how != Departure::StaticRestarting)
            }
            Symptom::RestartOutlastsSession { down_us, session } => {
                self.time("time", down_us).session(session)
            }
            Symptom::ChangingInstanceId { session } => self.session(session),
            Symptom::WaitsForMember { waited_us, limit_us, .. } => {
                self.silence(waited_us).time("limit", limit_us).gentler(true)
            }
            Symptom::Rebalances { count, callbacks_us, is_eager, session } => {
                let kind = match (callbacks_us, is_eager && count > 0) {
                    (0, _) => "protocol",
                    (_, true) => "eager",
                    (_, false) => "callbacks",
                };
                self.with("count", count).with("kind", kind).time("time", callbacks_us);
                self.gentler(kind == "eager");
                self.session(session).shown_if(callbacks_us > 0, "finding-rebalances-callbacks")
            }
            Symptom::UnrelatedTopics { ref topic } => self.with("topic", topic),
            Symptom::Unread { ref partition, metadata_age_us, why } => self
                .with("partition", partition)
                .time("time", metadata_age_us)
                .cure_if(why == Unread::New && client.has(GROUP_PROTOCOL), "finding-broker-notices")
                .shown_if(why == Unread::Unassigned && has_no_thread, "finding-leaders-topics"),
            Symptom::Capacity { all, own, working, needed, for_us } => {
                let ([arriving, handled], fits) = (per_second(all), all.arriving <= all.handled);
                self.with("arriving", arriving).with("handled", handled).time("time", for_us);
                self.with("count", working)
                    .with("needed", needed)
                    .with("partitions", all.partitions);
                self.with("kind", if needed > all.partitions { "partitions" } else { "consumers" });
                self.shown_if(fits, "finding-capacity-whole").share(own, fits)
            }
            Symptom::OverloadedConsumer { own } => self.share(own, true),
            Symptom::HotPartition { own, ref partition, permille, is_too_much_alone } => self
                .with("partition", partition)
                .with("percent", super::rate(100 * u64::from(permille[0])))
                .with("even", super::rate(100 * u64::from(permille[1])))
                .with("kind", if is_too_much_alone { "alone" } else { "shared" })
                .share(own, true),
            Symptom::SlowConsumer { ref names, pace_us, usual_us } => {
                let mut shown: Vec<_> = names.iter().take(MOST_NAMES).cloned().collect();
                shown.extend((names.len() > MOST_NAMES).then(|| "…".to_owned()));
                self.with("names", list(self.catalogue, shown)).with("count", names.len());
                self.time("pace", pace_us).time("usual", usual_us)
            }
            Symptom::TimingNotModelled { ref names } => self.with("names", names.join(", ")),
            Symptom::SlowHandler { pace_us } => self.time("pace", pace_us),
            Symptom::Backlog { ref partition, records, can_add_consumers } => self
                .with("records", counted(self.catalogue, "count-records", records))
                .with("partition", partition)
                .with("kind", if can_add_consumers { "consumers" } else { "full" }),
            Symptom::LatestSkips { ref partition } => self.with("partition", partition),
            Symptom::RepeatsAfterCrash { commit_interval_us } => self
                .time("time", commit_interval_us.unwrap_or(0))
                .cure_if(commit_interval_us > Some(0), "finding-repeats-after-crash-interval"),
            Symptom::LooksCooperative { eager } => self.with("eager", eager.word()),
            Symptom::FewHeartbeats { heartbeat_us, session } => self
                .session(session)
                .time("heartbeat", heartbeat_us)
                .time("third", session.length_us / 3),
            Symptom::RangePilesUp { most, fewest, topics } => {
                self.cure_if(client.has(GROUP_PROTOCOL), "finding-uniform");
                self.with("most", most).with("fewest", fewest).with("topics", topics)
            }
            Symptom::IdleConsumers { idle, members, partitions } => self
                .with("count", idle)
                .with("members", members)
                .with("partitions", partitions)
                .with("kind", if members > partitions { "surplus" } else { "uneven" }),
            Symptom::GraceTooShort { needed_us, grace_us } => self
                .time("grace", grace_us)
                .time("batch", needed_us)
                .time("roomy", rounded_up_us(needed_us + needed_us / 4))
                .with("kind", if needed_us > grace_us { "batch" } else { "other" })
                .cure_if(
                    needed_us > grace_us && client.has(settings::MAX_POLL_RECORDS),
                    "finding-grace-smaller-batches",
                ),
            Symptom::Restarts { by, count, no_poll_for_us, batch, stalls_rollout } => self
                .with("count", count)
                .time("limit", no_poll_for_us)
                .time("batch", batch.length_us)
                .shown_if(
                    by == Restarter::Probe && batch.length_us >= no_poll_for_us,
                    "finding-restarts-batch",
                )
                .shown_if(stalls_rollout, "finding-restarts-stall"),
            Symptom::AutoscalerFlaps { times, least, most, window_us } => self
                .with("count", times)
                .with("least", least)
                .with("most", most)
                .time("time", window_us),
            Symptom::AutoscalerCannotHelp { pods, consumers, partitions, .. } => {
                self.with("pods", pods).with("consumers", consumers).with("partitions", partitions)
            }
            Symptom::CanLoseRecords { .. }
            | Symptom::RepeatsOnHandOver { .. }
            | Symptom::OffsetsReset
            | Symptom::NotModelled
            | Symptom::NoGroup
            | Symptom::Unexplained => self,
        }
    }
}

fn cost(catalogue: &Catalogue, cost: Cost) -> String {
    let count = |key: &str, count: u64| (count > 0).then(|| counted(catalogue, key, count));
    let records = |key: &str, records: u64| {
        Some(catalogue.format(key, &[("records", count("count-records", records)?.into())]))
    };
    let delay = count("count-partitions", cost.partitions).map(|partitions| {
        let time = duration(catalogue, cost.peak_delay_us);
        let arguments = [("time", time.into()), ("partitions", partitions.into())];
        catalogue.format("findings-cost-delay", &arguments)
    });
    let parts = [
        count("findings-cost-fatal", cost.fatal_errors),
        records("findings-cost-lost", cost.lost),
        records("findings-cost-skipped", cost.skipped),
        delay,
        count("count-evictions", cost.evictions),
        count("count-duplicates", cost.duplicates),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return String::new();
    }
    let parts = parts.join(&catalogue.text("headline-separator"));
    catalogue.format("findings-cost", &[("list", parts.into())])
}

pub fn finding(catalogue: &Catalogue, finding: &Finding) -> FindingText {
    let (symptom, client) = (&finding.symptom, finding.client);
    let (arguments, evidence, remedy) = Default::default();
    let mut facts = Facts { catalogue, client, arguments, evidence, remedy };
    facts
        .about_client()
        .with("who", finding.consumer.as_deref().unwrap_or(&finding.group))
        .with("way", symptom.way())
        .gather(symptom, finding.cost.unwrap_or_default());
    let say = |key: &str| client.renamed(&catalogue.format(key, &facts.arguments));
    let title = format!("finding-{}", symptom.name());
    let stem = match symptom {
        Symptom::Rebalances { .. } => "finding-rebalances",
        Symptom::Restarts { .. } => "finding-restarts",
        _ => &title,
    };
    let paragraph = |part: &str, further: &[&str]| {
        let mut sentences = vec![say(&format!("{stem}-{part}"))];
        sentences.extend(further.iter().map(|key| say(key)));
        sentences.join(" ").replace("。 ", "。")
    };
    FindingText {
        title: say(&title),
        cost: match finding.cost {
            None if matches!(symptom, Symptom::TimingNotModelled { .. }) => String::new(),
            None => say("findings-risk"),
            Some(harm) => cost(catalogue, harm),
        },
        evidence: paragraph("evidence", &facts.evidence),
        remedy: paragraph("remedy", &facts.remedy),
    }
}
