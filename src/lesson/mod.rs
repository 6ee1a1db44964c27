//! Guided lessons. Each is a data file in `static/lessons`, described in `docs/lessons.md`.

mod client_log;
mod exhibit;
mod measure;
mod scene;

pub use exhibit::{DescribeTable, Exhibit};
pub use measure::{Measure, Measured, Quantity};
pub use scene::Scene;

use crate::scenario::yaml::{self, Node};
use crate::scenario::{Figure, Micros, Scenario, Time};
use crate::trace::Span;

/// Declares the lessons in the order of the course.
macro_rules! course {
    ($($name:literal: $title:literal,)*) => {
        /// Links and embeds use these names, so they never change.
        pub const NAMES: &[&str] = &[$($name),*];
        /// In English. They name the lessons' scenarios too, and `titles.ftl` translates them.
        pub const TITLES: &[&str] = &[$($title),*];
    };
}

course! {
    "rebalance": "What a rebalance is",
    "join": "JoinGroup, the leader, SyncGroup",
    "assignors": "Range, RoundRobin and Sticky",
    "cooperative": "Eager against cooperative",
    "heartbeats": "Heartbeats and sessions",
    "storm": "The rebalance storm",
    "commits": "Commits, duplicates and loss",
    "keys": "Keys and order",
    "deploys": "Rolling deploys",
    "groups": "Groups and offsets",
    "kip-848": "KIP-848, the new protocol",
    "diagnose": "Diagnose a lagging group",
    "repeats": "Why a deploy repeats records",
    "grace": "A rollout kills in mid-batch",
    "probe": "A probe feeds a rebalance storm",
    "autoscaler": "An autoscaler slows the drain",
    "crossing": "When cooperative wins",
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// The message with its text. A question's choices add `-a`, `-b` and so on.
    pub key: String,
    /// The variant that the step is about comes first, where even a phone shows it.
    pub scenario: Scenario,
    /// The timelines are hidden.
    pub is_blind: bool,
    pub playhead_us: Micros,
    pub zoom_us: Option<(Micros, Micros)>,
    /// `pause`, `rebalance`, `records`, or a partition's name.
    pub point: Option<String>,
    pub lanes: Option<String>,
    pub graph: Option<String>,
    /// The inspector's tab that the text relies on.
    pub tab: Option<String>,
    /// A sweep that the card offers: `PATH=VALUES`, and its figure.
    pub sweep: Vec<String>,
    pub question: Option<Question>,
    /// Moments at which to show what `kafka-consumer-groups --describe` prints.
    pub describe_us: Vec<Micros>,
    /// The consumer whose client log to show, for the time in view.
    pub log_of: Option<String>,
    /// The placeholders of the text.
    pub figures: Vec<(String, Measure)>,
    /// What the text takes to be true of the figures. A test checks it.
    pub claims: Vec<String>,
    /// What the reader is asked to do. Only the last step has tasks, and it has no other text.
    pub tasks: Vec<Task>,
    /// The figures in which the tasks show their effect.
    pub watched: Vec<Figure>,
}

/// One request to the reader, with what it promises. A browser test performs each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    /// The message with its text.
    pub key: String,
    /// It takes a form that an embed does not offer.
    pub needs_full_page: bool,
}

/// The step after it gives the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub choices: usize,
    pub answer: usize,
}

impl Lesson {
    /// `None` if the text is no lesson, as when a host answers with a page of its own.
    pub fn read(name: &str, text: &str) -> Option<Self> {
        let file = yaml::documents(text).ok()?.pop()?;
        let title = TITLES[NAMES.iter().position(|&known| known == name)?];
        let mut scenario = None;
        let mut steps = Vec::new();
        for node in file.get("steps")?.items() {
            if let Some(chosen) = node.get("scenario") {
                let read = Scenario::from_tree(file.get("scenarios")?.get(chosen.text()?)?).ok()?;
                scenario = Some(Scenario { title: Some(title.to_owned()), ..read });
            }
            steps.push(Step::read(name, node, scenario.clone()?)?);
        }
        (!steps.is_empty()).then_some(Self { steps })
    }
}

impl Step {
    fn read(lesson: &str, node: &Node, mut scenario: Scenario) -> Option<Self> {
        let word = |key: &str| node.get(key).and_then(Node::text).map(str::to_owned);
        let list = |key: &str| node.get(key).map(words).unwrap_or_default();
        let times =
            |key: &str| list(key).iter().map(|text| time_us(text)).collect::<Option<Vec<_>>>();

        let until_us = times("until")?.pop();
        if let Some(until_us) = until_us {
            scenario.duration = Some(Time(until_us));
            let own_events = scenario.compare.iter_mut().filter_map(|it| it.events.as_mut());
            for events in own_events.chain([&mut scenario.events]) {
                events.retain(|event| event.at.0 < until_us);
            }
        }
        if let Some(name) = word("variant") {
            let place = scenario.compare.iter().position(|variant| variant.name == name)?;
            scenario.compare[..=place].rotate_right(1);
        }
        let question = match word("answer") {
            Some(letter) => Some(Question {
                choices: word("choices")?.parse().ok()?,
                answer: CHOICE_LETTERS.find(&letter)?,
            }),
            None => None,
        };
        let figures = node.get("figures").and_then(Node::entries).unwrap_or_default().iter();
        let task = |task: &Node| {
            let key = format!("{lesson}-try-{}", task.get("id")?.text()?);
            Some(Task { key, needs_full_page: task.get("full_page").is_some() })
        };
        let tasks = node.get("tasks").map(Node::items).unwrap_or_default().iter();
        Some(Self {
            key: format!("{lesson}-{}", word("id")?),
            scenario,
            is_blind: node.get("blind").is_some(),
            playhead_us: times("at")?.pop().or(until_us)?,
            zoom_us: times("zoom")
                .map(|edges| edges.first().copied().zip(edges.get(1).copied()))?,
            point: word("point"),
            lanes: word("lanes"),
            graph: word("graph"),
            tab: word("tab"),
            sweep: list("sweep"),
            question,
            describe_us: times("describe")?,
            log_of: word("log"),
            figures: figures
                .map(|(name, it)| Some((name.clone(), Measure::read(&words(it))?)))
                .collect::<Option<_>>()?,
            claims: list("claims"),
            tasks: tasks.map(task).collect::<Option<_>>()?,
            watched: list("shows").iter().map(|it| Figure::named(it)).collect::<Option<_>>()?,
        })
    }

    /// The figures that the text or the tasks rely on, which must therefore head the panels.
    pub fn pinned_figures(&self) -> Vec<Figure> {
        let is_quoted = |&figure: &Figure| {
            self.figures.iter().any(|(_, it)| it.quantity == Quantity::Figure(figure))
        };
        Figure::in_order_shown().filter(|it| is_quoted(it) || self.watched.contains(it)).collect()
    }

    /// The time on screen, of a run that lasts `duration_us`.
    pub fn time_in_view(&self, duration_us: Micros) -> Span {
        let (from_us, to_us) = self.zoom_us.unwrap_or((0, duration_us));
        Span { from_us, to_us }
    }

    /// The message with one of the question's choices.
    pub fn choice_key(&self, choice: usize) -> String {
        format!("{}-{}", self.key, &CHOICE_LETTERS[choice..=choice])
    }
}

const CHOICE_LETTERS: &str = "abcd";

/// A list of scalars, or a lone one.
fn words(node: &Node) -> Vec<String> {
    let items = if node.text().is_some() { std::slice::from_ref(node) } else { node.items() };
    items.iter().filter_map(Node::text).map(str::to_owned).collect()
}

fn time_us(text: &str) -> Option<Micros> {
    text.parse::<Time>().ok().map(|time| time.0)
}
