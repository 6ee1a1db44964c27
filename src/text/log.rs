//! The lines of the log, and the labels of messages.

use super::{Argument, Catalogue, duration, number};
use crate::analysis::Logged;
use crate::scenario::{
    Action, ConsumerId, Controller, GroupId, GroupType, Micros, PodName, Remark, ServerAssignor,
    TopicId,
};
use crate::trace::{
    Api, CallbackKind, Direction, EventKind, Exit, GroupState, Message, PodPhase, PodState,
    Removal, ResetRefusal, Trace, Trigger,
};

/// A message being filled in.
struct Line<'a> {
    catalogue: &'a Catalogue,
    trace: &'a Trace,
    arguments: Vec<(&'static str, Argument<'a>)>,
}

impl<'a> Line<'a> {
    fn new(catalogue: &'a Catalogue, trace: &'a Trace) -> Self {
        Self { catalogue, trace, arguments: Vec::new() }
    }

    fn with(mut self, name: &'static str, value: impl Into<Argument<'a>>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    fn named(self, name: &'static str, consumer: ConsumerId) -> Self {
        let consumer = self.trace.consumers[consumer as usize].name.as_str();
        self.with(name, consumer)
    }

    fn who(self, consumer: ConsumerId) -> Self {
        self.named("who", consumer)
    }

    fn topic(self, topic: TopicId) -> Self {
        let topic = self.trace.topics[topic as usize].name.as_str();
        self.with("topic", topic)
    }

    fn time(self, length_us: Micros) -> Self {
        let time = duration(self.catalogue, length_us);
        self.with("time", time)
    }

    fn say(self, key: &str) -> String {
        self.catalogue.format(key, &self.arguments)
    }
}

pub fn log_line(catalogue: &Catalogue, trace: &Trace, logged: Logged) -> String {
    let line = Line::new(catalogue, trace);
    let in_group = |group: GroupId, text: String| match trace.groups.len() {
        1 => text,
        _ => {
            let name = trace.groups[group as usize].name.as_str();
            Line::new(catalogue, trace).with("group", name).with("text", text).say("log-in-group")
        }
    };
    match logged {
        Logged::TraceEvent(index) => event(line, &trace.events[index as usize].kind),
        Logged::Rebalancing(group, cause) => in_group(
            group,
            line.with("cause", trigger(catalogue, trace, cause)).say("log-rebalance"),
        ),
        Logged::BarrierOpened(group, barrier) => {
            let line = line.who(barrier.leader.unwrap_or_default()).with("count", barrier.members);
            in_group(group, line.with("generation", barrier.generation).say("log-barrier"))
        }
        Logged::TargetComputed(group, target) => {
            let assignor = match target.assignor {
                ServerAssignor::Uniform => "uniform",
                ServerAssignor::Range => "range",
            };
            let line = line.with("epoch", target.epoch).with("count", target.members);
            in_group(group, line.with("assignor", assignor).say("log-target"))
        }
        Logged::Converted(group, GroupType::Consumer) => in_group(group, line.say("log-upgraded")),
        Logged::Converted(group, _) => in_group(group, line.say("log-downgraded")),
        Logged::Settled(group, GroupState::Stable { .. }) => {
            in_group(group, line.say("log-stable"))
        }
        Logged::Settled(group, _) => in_group(group, line.say("log-empty")),
    }
}

/// What set a rebalance off, as a clause: `c4 joined`.
pub fn trigger(catalogue: &Catalogue, trace: &Trace, trigger: Trigger) -> String {
    let line = Line::new(catalogue, trace);
    match trigger {
        Trigger::Joined(who) => line.who(who).say("log-cause-joined"),
        Trigger::Removed(who, why) => line.who(who).say(match why {
            Removal::Closed => "log-cause-left",
            Removal::PollIntervalExceeded => "log-cause-late",
            Removal::SessionExpired => "log-cause-expired",
            Removal::RebalanceTimeout => "log-cause-timed-out",
        }),
        Trigger::SubscriptionChanged(who) => line.who(who).say("log-cause-subscribed"),
        Trigger::PartitionsAdded { topic, .. } | Trigger::TopicGrew(topic) => {
            line.topic(topic).say("log-cause-grew")
        }
        Trigger::Revoked(who) => line.who(who).say("log-cause-revoked"),
        Trigger::Rejoined(who) => line.who(who).say("log-cause-rejoined"),
        Trigger::Unknown => line.say("logs-cause-unknown"),
    }
}

fn event(line: Line<'_>, what: &EventKind) -> String {
    match *what {
        EventKind::Step { ref action, .. } => step(line, action),
        EventKind::PassedOver { consumer, found, .. } => {
            let name = &line.trace.consumers[consumer as usize].name;
            super::problem::remark(line.catalogue, &found.remark(name))
        }
        EventKind::NoSuchPod { name, .. } => {
            super::remark(line.catalogue, &Remark::NoSuchPod(name.to_string()))
        }
        EventKind::Pod(pod, state) => pod_state(line.catalogue, pod, state),
        EventKind::GraceExpired(pod) => {
            let grace_us = line.trace.pods.as_ref().map_or(0, |it| it.plan.grace_us);
            line.with("who", PodName::of_pod(pod).to_string())
                .time(grace_us)
                .say("log-grace-expired")
        }
        EventKind::Scaled { from, to, lag } => {
            line.with("from", from).with("to", to).with("lag", number(lag)).say("log-autoscaled")
        }
        EventKind::Heard { consumer, error } => {
            line.who(consumer).with("error", error.name()).say("log-heard")
        }
        EventKind::Callback { consumer, kind, partitions } => {
            line.who(consumer).with("count", partitions).say(match kind {
                CallbackKind::Assigned => "log-assigned",
                CallbackKind::Revoked => "log-revoked",
                CallbackKind::Lost => "log-lost",
            })
        }
        EventKind::PollIntervalExceeded { consumer } => line.who(consumer).say("log-late"),
        EventKind::Removed { consumer, why } => {
            let cause = trigger(line.catalogue, line.trace, Trigger::Removed(consumer, why));
            line.with("cause", cause).say("log-removed")
        }
        EventKind::CommitRefused { consumer, error, times } => {
            line.who(consumer).with("error", error.name()).with("count", times).say("log-refused")
        }
        EventKind::MetadataRefreshed { consumer, topic, partitions } => {
            line.who(consumer).topic(topic).with("count", partitions).say("log-refreshed")
        }
        EventKind::Exited { consumer, exit: Exit::Fatal(error) } => {
            line.who(consumer).with("error", error.name()).say("log-failed")
        }
        EventKind::Exited { consumer, .. } => line.who(consumer).say("log-exited"),
        EventKind::TookOver { consumer, from } if consumer == from => {
            line.who(consumer).say("log-returned")
        }
        EventKind::TookOver { consumer, from } => {
            line.who(consumer).named("other", from).say("log-took-over")
        }
        EventKind::LeftBehind { consumer } => line.who(consumer).say("log-left-behind"),
        EventKind::Reassigned { consumer, epoch, gains, loses } => {
            let line = line.who(consumer).with("epoch", epoch);
            line.with("gains", gains).with("loses", loses).say("log-reassigned")
        }
        EventKind::Released { consumer, partitions } => {
            line.who(consumer).with("count", partitions).say("log-released")
        }
        EventKind::MetPoison { consumer, partition, offset } => {
            let partition = line.trace.partition_name(partition);
            line.who(consumer)
                .with("partition", partition)
                .with("offset", number(offset))
                .say("log-met-poison")
        }
        EventKind::OffsetsReset { refusal: Some(ResetRefusal::NoCommit(partition)), .. } => {
            let partition = line.trace.partition_name(partition);
            line.with("partition", partition).say("log-shift-refused")
        }
        EventKind::OffsetsReset { refusal: Some(_), .. } => line.say("log-reset-refused"),
        EventKind::OffsetsReset { .. } => line.say("log-reset-done"),
    }
}

/// What became of a pod, and by whose doing.
pub(super) fn pod_state(
    catalogue: &Catalogue,
    pod: u32,
    PodState { phase, by }: PodState,
) -> String {
    let key = match phase {
        PodPhase::Starting => "log-pod-starting",
        PodPhase::Ready => "log-pod-ready",
        PodPhase::Stopping => "log-pod-stopping",
        PodPhase::BackOff => "log-pod-back-off",
        PodPhase::Gone => "log-pod-gone",
    };
    let by = match by {
        Controller::Rollout => "rollout",
        Controller::Scale => "scale",
        Controller::Autoscaler => "autoscaler",
        Controller::Probe => "probe",
        Controller::Crash => "crash",
        _ => "other",
    };
    catalogue.format(key, &[("who", PodName::of_pod(pod).to_string().into()), ("by", by.into())])
}

fn step(line: Line<'_>, action: &Action) -> String {
    match *action {
        Action::Start { consumer, .. } => line.who(consumer).say("log-start"),
        Action::Stop { consumer } => line.who(consumer).say("log-stop"),
        Action::Kill { consumer } => line.who(consumer).say("log-kill"),
        Action::Expand { topic, partitions } => {
            line.topic(topic).with("count", partitions).say("log-expand")
        }
        Action::Subscribe { consumer, .. } => line.who(consumer).say("log-subscribe"),
        Action::Slow { consumer: Some(consumer), processing_us, .. } => {
            line.who(consumer).time(processing_us).say("log-slow")
        }
        Action::Slow { processing_us, .. } => line.time(processing_us).say("log-slow-all"),
        Action::Stall { consumer, for_us } => line.who(consumer).time(for_us).say("log-stall"),
        Action::Freeze { consumer, for_us } => line.who(consumer).time(for_us).say("log-freeze"),
        Action::Cut { consumer, for_us } => line.who(consumer).time(for_us).say("log-cut"),
        Action::Rate { topic, records_per_kilosecond } => {
            line.topic(topic).with("rate", super::rate(records_per_kilosecond)).say("log-rate")
        }
        Action::Rollout { .. } => line.say("log-rollout"),
        Action::Scale { replicas } => line.with("count", replicas).say("log-scale"),
        Action::InPod { ref action, .. } => step(line, action),
        Action::ResetOffsets { .. } => line.say("log-reset"),
        Action::Poison { partition, .. } => {
            let partition = line.trace.partition_name(partition);
            line.with("partition", partition).say("log-poison")
        }
    }
}

/// Kafka's name for a message's API, and what the message carries: `generation 2 · 3 partitions`.
pub fn message_label(catalogue: &Catalogue, trace: &Trace, message: &Message) -> (String, String) {
    let profile = trace.profile(message.consumer, message.sent_us);
    let has_epochs = profile.is_some_and(|it| it.protocol != crate::scenario::Protocol::Classic);
    let mut details = Vec::new();
    if let Direction::Reply(Some(error)) = message.direction {
        details.push(error.name().to_owned());
    } else {
        let generation = [("number", message.generation.into())];
        match message.api {
            Api::ConsumerGroupHeartbeat => {
                details.push(catalogue.format("message-epoch", &generation))
            }
            _ if message.generation < 0 => {}
            _ if has_epochs => details.push(catalogue.format("message-epoch", &generation)),
            _ => details.push(catalogue.format("message-generation", &generation)),
        }
        if message.partitions > 0 {
            details.push(
                catalogue.format("message-partitions", &[("count", message.partitions.into())]),
            );
        }
    }
    (format!("{:?}", message.api), details.join(" · "))
}

/// What sets the leader's JoinGroup reply and SyncGroup request apart from everybody else's.
pub fn leader_note(catalogue: &Catalogue, trace: &Trace, message: &Message) -> Option<String> {
    let key = match (message.api, message.direction) {
        (Api::JoinGroup, Direction::Reply(None)) => "message-to-leader",
        (Api::SyncGroup, Direction::Request) => "message-from-leader",
        _ => return None,
    };
    let process = trace.consumers[message.consumer as usize].process_at(message.sent_us)?;
    let rounds = &trace.groups[process.group as usize].rebalances;
    let round = rounds
        .iter()
        .rfind(|round| round.barrier.is_some_and(|barrier| barrier.opened_us <= message.sent_us))?;
    let barrier = round.barrier?;
    // A static leader that returns to a stable group assigns nothing.
    let is_in_round = round.completed_us.is_none_or(|end_us| message.sent_us <= end_us);
    let leads =
        barrier.leader == Some(message.consumer) && barrier.generation == message.generation;
    (leads && is_in_round).then(|| catalogue.text(key))
}
