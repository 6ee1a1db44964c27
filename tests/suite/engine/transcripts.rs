//! Each scenario in tests/transcripts is played, and what happened is compared with the `.snap`
//! file beside it. `INSTA_UPDATE=always` rewrites those, to be reviewed as a diff.

use groupscope::analysis::Figures;
use groupscope::scenario::{Action, ConsumerId, Micros};
use groupscope::trace::{AnomalyKind, EventKind, GroupState, GroupTrack, Trace, Trigger};

use super::invariants::check_safety;
use super::{play, resolve};

#[test]
fn scenarios_tell_their_stories() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "yaml") {
            let text = std::fs::read_to_string(&path).unwrap();
            let mut transcript = String::new();
            for (plan, trace) in resolve(&text).plans.iter().zip(play(&text)) {
                check_safety(plan, &trace).unwrap();
                transcript += &match text.contains("# transcript of: pods") {
                    true => tell_pods(&trace),
                    false => tell(&trace, first_second(&text) * 1_000_000),
                };
            }
            insta::assert_snapshot!(path.file_stem().unwrap().to_str().unwrap(), transcript);
        }
    }
}

/// A long story can begin late, with a comment such as `# transcript from: 390`.
fn first_second(text: &str) -> u64 {
    text.lines()
        .find_map(|line| line.strip_prefix("# transcript from: "))
        .map_or(0, |it| it.parse().unwrap())
}

/// What Kubernetes did, without the group's part.
fn tell_pods(trace: &Trace) -> String {
    let of_pods = trace.events.iter().filter(|it| {
        matches!(
            it.kind,
            EventKind::Pod(..) | EventKind::GraceExpired(_) | EventKind::Scaled { .. }
        )
    });
    let lines = of_pods.map(|it| line(it.at_us, &describe(trace, &it.kind)));
    format!("== {} ==\n{}\n", trace.name, lines.collect::<String>())
}

fn line(at_us: Micros, what: &str) -> String {
    format!("{:>5}.{:03}  {what}\n", at_us / 1_000_000, at_us / 1_000 % 1_000)
}

/// Start-up is left out unless the figures count it.
fn tell(trace: &Trace, from_us: Micros) -> String {
    let mut lines: Vec<(Micros, String)> = Vec::new();
    for event in &trace.events {
        lines.push((event.at_us, describe(trace, &event.kind)));
    }
    for group in &trace.groups {
        tell_group(trace, group, &mut lines);
    }
    lines.retain(|(at_us, _)| *at_us >= trace.window_start_us.max(from_us));
    lines.sort_by_key(|(at_us, _)| *at_us);

    let mut text = format!("== {} ==\n", trace.name);
    text.extend(lines.iter().map(|(at_us, what)| line(*at_us, what)));
    let figures: Vec<_> = Figures::of(trace)
        .named()
        .into_iter()
        .map(|(name, value)| format!("{name} {value}"))
        .collect();
    text + &figures[..5].join(", ") + "\n" + &figures[5..15].join(", ") + "\n\n"
}

fn name(trace: &Trace, consumer: ConsumerId) -> &str {
    &trace.consumers[consumer as usize].name
}

/// Debug text, with a consumer's index replaced by its name.
fn with_name(trace: &Trace, value: impl std::fmt::Debug) -> String {
    (0..trace.consumers.len() as ConsumerId).fold(format!("{value:?}"), |text, index| {
        [
            "({})",
            "({},",
            "consumer: {},",
            "consumer: {} ",
            "leader: {},",
            "from: {} ",
            "consumer: Some({})",
        ]
        .iter()
        .fold(text, |text, form| {
            text.replace(
                &form.replace("{}", &index.to_string()),
                &form.replace("{}", name(trace, index)),
            )
        })
    })
}

fn tell_group(trace: &Trace, group: &GroupTrack, lines: &mut Vec<(Micros, String)>) {
    let label =
        if trace.groups.len() > 1 { format!("group {}", group.name) } else { "group".to_owned() };
    for rebalance in &group.rebalances {
        let trigger = match rebalance.trigger {
            Trigger::TopicGrew(topic) => format!("{} grew", trace.topics[topic as usize].name),
            other => with_name(trace, other),
        };
        lines.push((rebalance.started_us, format!("{label}: rebalance begins, {trigger}")));
        if let (Some(target), Some(at_us)) = (rebalance.target, rebalance.completed_us) {
            lines.push((
                at_us,
                format!("{label}: target for epoch {}, {} members", target.epoch, target.members),
            ));
        }
        if let Some(barrier) = rebalance.barrier {
            let (generation, last) = (barrier.generation, with_name(trace, barrier.opened_by));
            let leader = barrier.leader.map_or("nobody", |leader| name(trace, leader));
            let line = format!(
                "{label}: barrier opens on {last}; generation {generation}, led by {leader}"
            );
            lines.push((barrier.opened_us, line));
        }
    }
    for change in group.types.iter().skip(1) {
        lines.push((change.at_us, format!("{label}: becomes {:?}", change.value)));
    }
    for change in &group.states {
        if matches!(change.value, GroupState::Stable { .. } | GroupState::Empty) {
            lines.push((change.at_us, format!("{label}: {:?}", change.value)));
        }
    }
    for lane in &group.lanes {
        for anomaly in &lane.anomalies {
            let verb = match anomaly.kind {
                AnomalyKind::Duplicated => "processed again",
                AnomalyKind::RejectedRepeat => "rejected as repeats",
                AnomalyKind::DeadLettered => "sent to the dead-letter topic",
                AnomalyKind::Lost => "lost",
                AnomalyKind::Skipped => "skipped",
            };
            let partition = trace.partition_name(lane.partition);
            lines.push((
                anomaly.at_us,
                format!("{partition}: offsets {:?} {verb}", anomaly.offsets()),
            ));
        }
    }
}

fn describe(trace: &Trace, what: &EventKind) -> String {
    let name = |consumer| name(trace, consumer);
    match *what {
        EventKind::Step { ref action, .. } if let Action::Start { consumer, .. } = **action => {
            format!("> start {}", name(consumer))
        }
        EventKind::Step { ref action, .. } => format!("> {}", with_name(trace, action)),
        EventKind::Heard { consumer, error } => {
            format!("{}: hears {}", name(consumer), error.name())
        }
        EventKind::Callback { consumer, kind, partitions } => {
            format!("{}: onPartitions{kind:?}({partitions})", name(consumer))
        }
        EventKind::Removed { consumer, why } => {
            format!("group: removes {}, {why:?}", name(consumer))
        }
        EventKind::CommitRefused { consumer, error, .. } => {
            format!("{}: commit fails, {}", name(consumer), error.name())
        }
        EventKind::Exited { consumer, exit } => format!("{}: exits, {exit:?}", name(consumer)),
        EventKind::Pod(pod, state) => {
            format!("pod-{}: {:?}, by {:?}", pod + 1, state.phase, state.by)
        }
        EventKind::GraceExpired(pod) => format!("pod-{}: SIGKILL", pod + 1),
        ref other => with_name(trace, other),
    }
}
