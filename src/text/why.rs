//! An explanation as a title, a timed story and a breakdown.

use super::{Argument, Catalogue, duration, moment, number};
use crate::analysis::why::{Explanation, Fact, Link, Stage, Subject, Wait};
use crate::analysis::{Logged, Variant};
use crate::scenario::{ClientKind, CommitStyle, ConsumerId, Micros, SECOND};
use crate::trace::{AnomalyKind, CallbackKind, Exit, Removal, Trace, Trigger};

/// A wait below this share of the whole is left out of the story, though not out of the breakdown.
const SMALLEST_TOLD_SHARE: u64 = 50;
/// A storm can put hundreds of rounds into one pause; the middle of such a story is left out.
const LONGEST_STORY: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WhyText {
    /// The partition or the group.
    pub about: String,
    pub title: String,
    pub story: Vec<StoryLine>,
    /// Their times add up to the whole.
    pub stages: Vec<(String, Micros)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoryLine {
    pub at_us: Micros,
    pub clock: String,
    pub text: String,
    /// Part of the longest wait.
    pub is_main: bool,
}

pub fn why(catalogue: &Catalogue, variant: &Variant, explanation: &Explanation) -> WhyText {
    let teller = Teller { catalogue, trace: &variant.trace };
    let length_us = explanation.span.length_us();
    let longest = explanation.longest_wait();
    let about = match explanation.subject {
        Subject::Pause { lane, .. } | Subject::DeliveryAnomaly { lane, .. } => {
            variant.trace.partition_name(variant.lane(lane).partition)
        }
        Subject::Rebalance { group } => variant.trace.groups[group as usize].name.clone(),
    };
    let decimals = if explanation.links.is_empty() || length_us >= 2 * SECOND { 1 } else { 3 };
    let line = |at_us, text, is_main| StoryLine {
        at_us,
        clock: moment(&variant.trace, at_us, decimals),
        text,
        is_main,
    };

    let mut story: Vec<StoryLine> = explanation
        .moments
        .iter()
        .map(|it| line(it.at_us, teller.fact(it.fact, it.at_us, &about), false))
        .collect();
    for link in &explanation.links {
        let is_main = Some(link.wait) == longest;
        if link.span.length_us() * SMALLEST_TOLD_SHARE >= length_us {
            story.push(line(link.span.from_us, teller.link(link), is_main));
        }
    }
    story.sort_by_cached_key(|line| line.at_us);
    if story.len() > LONGEST_STORY {
        let middle = LONGEST_STORY / 2..story.len() - LONGEST_STORY / 2;
        let text = catalogue.format("why-left-out", &[("count", middle.len().into())]);
        let gap = line(story[middle.start].at_us, text, false);
        story.splice(middle, [gap]);
    }
    // Otherwise one pause would seem to have two lengths: this one, and that of the figures.
    let (span, counted_from_us) = (explanation.span, variant.trace.window_start_us);
    if matches!(explanation.subject, Subject::Pause { .. })
        && (span.from_us + 1..span.to_us).contains(&counted_from_us)
    {
        let length = duration(catalogue, span.to_us - counted_from_us);
        let text = catalogue.format("why-figures-begin", &[("length", length.into())]);
        let place = story.partition_point(|line| line.at_us <= counted_from_us);
        story.insert(place, line(counted_from_us, text, false));
    }
    let stages =
        explanation.stages().into_iter().map(|(stage, us)| (catalogue.text(stage_key(stage)), us));
    WhyText {
        title: teller.title(explanation.subject, length_us, longest),
        about,
        story,
        stages: stages.collect(),
    }
}

/// `waiting for c2 to poll`.
pub(super) fn mostly(catalogue: &Catalogue, trace: &Trace, wait: Wait) -> String {
    Teller { catalogue, trace }.say(&format!("why-mostly-{}", wait_word(wait)), wait.consumer(), "")
}

fn stage_key(stage: Stage) -> &'static str {
    match stage {
        Stage::Absence => "why-stage-absence",
        Stage::Noticing => "why-stage-noticing",
        Stage::Barrier => "why-stage-barrier",
        Stage::SecondRound => "why-stage-second-round",
        Stage::HandOver => "why-stage-hand-over",
        Stage::Callbacks => "why-stage-callbacks",
    }
}

fn wait_word(wait: Wait) -> &'static str {
    match wait {
        Wait::Session(_) => "session",
        Wait::Return(_) => "return",
        Wait::Heartbeat(Some(_)) => "heartbeat",
        Wait::Heartbeat(None) => "any-heartbeat",
        Wait::Metadata => "metadata",
        Wait::InitialDelay => "initial-delay",
        Wait::Batch(_) => "batch",
        Wait::Stall(_) => "stall",
        Wait::Callback(_, CallbackKind::Assigned) => "assign-callback",
        Wait::Callback(..) => "revoke-callback",
        Wait::Frozen(_) => "frozen",
        Wait::Cut(_) => "cut",
        Wait::NoSubscriber => "no-subscriber",
        Wait::Unassigned => "unassigned",
        Wait::Messages => "messages",
        Wait::Unknown => "unknown",
    }
}

struct Teller<'a> {
    catalogue: &'a Catalogue,
    trace: &'a Trace,
}

impl Teller<'_> {
    /// A message that may use `$name` and `$value`.
    fn say(&self, key: &str, consumer: Option<ConsumerId>, value: &str) -> String {
        let name = consumer.map_or("", |id| &self.trace.consumers[id as usize].name);
        let said = self.catalogue.format(key, &[("name", name.into()), ("value", value.into())]);
        consumer.map_or(ClientKind::Java, |id| self.trace.client(id)).renamed(&said)
    }

    fn title(&self, subject: Subject, length_us: Micros, longest: Option<Wait>) -> String {
        let key = match subject {
            Subject::Pause { is_open: false, .. } => "why-title-pause",
            Subject::Pause { .. } => "why-title-open-pause",
            Subject::Rebalance { .. } if longest.is_none() => "why-title-instant-rebalance",
            Subject::Rebalance { .. } => "why-title-rebalance",
            Subject::DeliveryAnomaly { anomaly, .. } => {
                let key = match anomaly.kind {
                    AnomalyKind::Duplicated => "why-title-duplicated",
                    AnomalyKind::RejectedRepeat => "why-title-rejected",
                    AnomalyKind::DeadLettered => "why-title-dead-lettered",
                    AnomalyKind::Lost => "why-title-lost",
                    AnomalyKind::Skipped => "why-title-skipped",
                };
                let arguments: [(&str, Argument<'_>); 3] = [
                    ("count", anomaly.records.into()),
                    ("records", number(anomaly.records).into()),
                    ("offset", number(anomaly.first_offset).into()),
                ];
                return self.catalogue.format(key, &arguments);
            }
        };
        let reason = longest.map(|wait| mostly(self.catalogue, self.trace, wait));
        let length = duration(self.catalogue, length_us);
        self.catalogue.format(
            key,
            &[("length", length.into()), ("reason", reason.unwrap_or_default().into())],
        )
    }

    fn link(&self, link: &Link) -> String {
        let length = duration(self.catalogue, link.span.length_us());
        let settings = &self.trace.settings;
        let all_watch = (settings.profiles.iter())
            .any(|it| it.client.rules(settings.release).followers_watch_partitions);
        let word = match link.wait {
            Wait::Metadata if all_watch => "any-metadata",
            Wait::Stall(_) if self.trace.is_logged() => "no-poll",
            wait => wait_word(wait),
        };
        self.say(&format!("why-wait-{word}"), link.wait.consumer(), &length)
    }

    fn fact(&self, fact: Fact, at_us: Micros, partition: &str) -> String {
        let plain = |key, consumer| self.say(key, Some(consumer), partition);
        match fact {
            Fact::Pods(event) => {
                super::log_line(self.catalogue, self.trace, Logged::TraceEvent(event))
            }
            Fact::Created => self.say("why-created", None, partition),
            Fact::Triggered(trigger) if self.trace.is_inferred(at_us) => {
                self.catalogue.format("inferred", &[("text", self.trigger(trigger).into())])
            }
            Fact::Triggered(trigger) => self.trigger(trigger),
            Fact::Generation { generation, leader } => {
                self.say("why-generation", Some(leader), &generation.to_string())
            }
            Fact::Target { epoch } => self.say("why-target", None, &epoch.to_string()),
            Fact::Exited(consumer, Exit::Killed) if self.trace.is_logged() => {
                plain("why-fell-silent", consumer)
            }
            Fact::Exited(consumer, Exit::Killed) => plain("why-killed", consumer),
            Fact::Exited(consumer, Exit::Closed) => plain("why-closed", consumer),
            Fact::Exited(consumer, Exit::Fatal(error)) => {
                self.say("why-fatal", Some(consumer), error.name())
            }
            Fact::GaveUp(consumer, CallbackKind::Lost) => plain("why-lost-partition", consumer),
            Fact::GaveUp(consumer, _) => plain("why-gave-up", consumer),
            Fact::Resumed { consumer, is_old_owner: true } => {
                plain("why-resumed-on-old-owner", consumer)
            }
            Fact::Resumed { consumer, .. } => plain("why-resumed", consumer),
            Fact::Stable => self.catalogue.text("why-stable"),
            Fact::Committed { offset } => self.say("why-committed", None, &number(offset)),
            Fact::CommitRefused(consumer, error) => {
                self.say("why-commit-refused", Some(consumer), error.name())
            }
            Fact::Evicted(consumer) => plain("why-evicted", consumer),
            Fact::PollIntervalExceeded(consumer) => plain("why-polled-late", consumer),
            Fact::OffsetsReset => self.catalogue.text("why-offsets-reset"),
            Fact::Reread { consumer, offset } => {
                self.say("why-reread", Some(consumer), &number(offset))
            }
            Fact::Overlapped(consumer) => plain("why-overlapped", consumer),
            Fact::CommittedAhead(consumer, CommitStyle::BeforeProcessing) => {
                plain("why-committed-first", consumer)
            }
            Fact::CommittedAhead(consumer, CommitStyle::Auto) => {
                plain("why-committed-in-hand", consumer)
            }
            Fact::CommittedAhead(consumer, _) => plain("why-committed-queued", consumer),
            Fact::Swallowed(consumer) => plain("why-swallowed", consumer),
            Fact::DeadLettered(consumer) => plain("why-dead-lettered", consumer),
            Fact::StartedAtEnd(consumer) => plain("why-started-at-end", consumer),
        }
    }

    fn trigger(&self, trigger: Trigger) -> String {
        let (word, consumer, topic) = match trigger {
            Trigger::Joined(id) => ("joined", Some(id), None),
            Trigger::Removed(id, Removal::Closed) => ("left", Some(id), None),
            Trigger::Removed(id, Removal::PollIntervalExceeded) => ("polled-late", Some(id), None),
            Trigger::Removed(id, Removal::SessionExpired) => ("expired", Some(id), None),
            Trigger::Removed(id, Removal::RebalanceTimeout) => ("timed-out", Some(id), None),
            Trigger::SubscriptionChanged(id) => ("subscribed", Some(id), None),
            Trigger::PartitionsAdded { leader, topic } => ("metadata", Some(leader), Some(topic)),
            Trigger::TopicGrew(topic) => ("grew", None, Some(topic)),
            Trigger::Revoked(id) => ("revoked", Some(id), None),
            Trigger::Rejoined(id) => ("rejoined", Some(id), None),
            Trigger::Unknown => ("unknown", None, None),
        };
        let topic = topic.map_or("", |topic| &self.trace.topics[topic as usize].name);
        self.say(&format!("why-trigger-{word}"), consumer, topic)
    }
}
