//! The one description of what is shown. The screen and an embed ask it for each part as they need
//! it, and an export takes the whole of it, so that they cannot disagree.

use super::{Cursor, EventPlace, Run};
use crate::analysis::{Figure, Question, Target};
use crate::chart::{Graph, PanelView, Picture};
use crate::experiment::Ranges;
use crate::text::{self, AnswerText, Catalogue, Contents, PanelText, Tally};
use crate::trace::Span;

const LOGGED_FIGURES: [Figure; 3] = [Figure::PausedPartitionMs, Figure::Moved, Figure::Evictions];

#[derive(Clone, Copy)]
pub struct Presentation<'a> {
    pub run: &'a Run,
    pub words: &'a Catalogue,
    pub graph: Graph,
    pub focus: usize,
    pub selection: Option<Target>,
    pub event: Option<EventPlace>,
    pub range: Option<Span>,
    /// Each simulated variant's figures over many seeds; empty unless those are wanted and ready.
    pub ranges: &'a [Ranges],
    /// Figures that head every panel whatever their amount.
    pub pinned: &'a [Figure],
}

impl<'a> Presentation<'a> {
    pub fn new(run: &'a Run, words: &'a Catalogue, cursor: Cursor) -> Self {
        let Cursor { graph, focus, selection, event, .. } = cursor;
        let range = cursor.view.range;
        Self { run, words, graph, focus, selection, event, range, ranges: &[], pinned: &[] }
    }

    pub fn contents(&self) -> Contents {
        Contents {
            title: self.run.scenario.title.as_ref().map(|title| self.words.title(title)),
            answer: self.answer(),
            story: self.story().into_iter().skip(1).collect(),
            caption: self.caption(),
            range: self.range,
            seeds: self.seeds(),
            panels: self.run.panels().map(|index| self.panel(index)).collect(),
        }
    }

    /// All of it as one picture.
    pub fn sheet(&self, view: &PanelView) -> Picture {
        self.run.timeline.sheet(view, self.words, &self.contents())
    }

    /// The marked range, else the selected event, else what is selected on a timeline.
    pub fn question(&self) -> Question {
        let of_event = || {
            let EventPlace { variant, place } = self.event?;
            Some(Question::Event { variant, place, at_us: self.run.event(self.event?)?.at.0 })
        };
        let of_selection = || {
            let shown = self.run.timeline.variants().get(self.focus)?;
            Question::about(shown, self.run.variant_of(self.focus), self.selection?)
        };
        self.range.map(Question::Range).or_else(of_event).or_else(of_selection).unwrap_or_default()
    }

    /// The first sentence of the logs' story, or else the comparison.
    pub fn answer(&self) -> AnswerText {
        let first = self.story().into_iter().next();
        first.map_or_else(
            || self.comparison(),
            |sentence| AnswerText { sentence, ..AnswerText::default() },
        )
    }

    /// It compares the simulated variants. A recording says under its own head how far it differs.
    pub fn comparison(&self) -> AnswerText {
        let mut answer = text::answer(self.words, self.run.variants(), self.question());
        answer.names = (0..answer.names.len()).map(|panel| self.label(panel)).collect();
        if self.seeds().is_some() {
            answer.scope = self.words.format("answer-one-seed", &[("scope", answer.scope.into())]);
        }
        answer
    }

    /// Empty unless logs are shown alone.
    pub fn story(&self) -> Vec<String> {
        let incident = self.run.only_logs();
        incident.map_or(Vec::new(), |it| text::logs::story(self.words, it, &self.run.variants()[0]))
    }

    /// Whether the figures are medians, and of how many seeds. A marked range is of this run alone.
    pub fn seeds(&self) -> Option<u32> {
        self.ranges.first().filter(|_| self.range.is_none()).map(|ranges| ranges.seeds)
    }

    /// What the figures count.
    pub fn caption(&self) -> String {
        let (words, from_us) = (self.words, self.run.variants()[0].trace.window_start_us);
        match (self.range, self.seeds()) {
            (Some(range), _) if self.run.only_logs().is_some() => {
                let [from, to] = [range.from_us, range.to_us]
                    .map(|it| text::moment(&self.run.variants()[0].trace, it, 1).into());
                words.format("page-range", &[("from", from), ("to", to)])
            }
            _ if self.run.only_logs().is_some() => words.text("logs-caption"),
            (Some(range), _) => text::stretch(words, "page-range", range),
            (_, Some(seeds)) => words.format("ranges-caption", &[("seeds", seeds.into())]),
            _ if from_us == 0 => words.text("caption-whole-run"),
            _ => words.format("caption-warmed-up", &[("time", text::clock(from_us, 0).into())]),
        }
    }

    /// By panel.
    pub fn tallies(&self) -> Vec<Tally> {
        if let Some(range) = self.range {
            return self.run.figures_within(range).into_iter().map(Tally::from).collect();
        }
        let variants = self.run.timeline.variants().iter().enumerate();
        variants
            .map(|(panel, it)| self.ranges.get(panel).map_or(it.figures.into(), |&it| it.into()))
            .collect()
    }

    /// What tables and screen readers call a panel. It tells a recording from its simulation.
    pub fn name(&self, panel: usize) -> String {
        self.marked(panel, self.run.timeline.variants()[panel].trace.name.clone())
    }

    /// The same for the eye: a scenario that compares nothing has no variant to name.
    pub fn label(&self, panel: usize) -> String {
        match self.run.scenario.compare.is_empty() {
            true if self.run.incident.is_some() => {
                self.marked(panel, self.words.text("logs-replay-panel"))
            }
            true => self.marked(panel, self.words.text("panel-only")),
            false => self.name(panel),
        }
    }

    fn marked(&self, panel: usize, name: String) -> String {
        match self.run.recorded(panel) {
            _ if self.run.timeline.variants()[panel].trace.is_logged() => {
                self.words.text("logs-panel")
            }
            Some(_) => self.words.format("page-recorded-name", &[("name", name.into())]),
            None => name,
        }
    }

    /// The figures that head every panel. Peak lag is among them only beside its graph.
    pub fn head_figures(&self, tallies: &[Tally]) -> Vec<Figure> {
        use Figure::*;
        let usual = [PeakDelayMs, PausedPartitionMs, Moved, Duplicates];
        let rare = [
            RejectedRepeats,
            Interrupted,
            Lost,
            Skipped,
            DeadLettered,
            Evictions,
            FatalErrors,
            Restarts,
        ];
        let graphed = self.graph.figure();
        let occurs = |&it: &Figure| it == graphed || tallies.iter().any(|tally| tally.has(it));
        let mut figures: Vec<_> = usual.into_iter().chain(rare).filter(occurs).collect();
        for &figure in [graphed].iter().chain(self.pinned) {
            figures.extend((!figures.contains(&figure)).then_some(figure));
        }
        figures
    }

    pub fn panel(&self, index: usize) -> PanelText {
        let (words, variant) = (self.words, &self.run.timeline.variants()[index]);
        let (tallies, simulated) = (self.tallies(), self.run.variant_of(index));
        let (figures, tally) = (self.head_figures(&tallies), tallies[index]);
        let recorded = self.run.recorded(index);
        let is_logged = variant.trace.is_logged();
        let figures = if is_logged { LOGGED_FIGURES.to_vec() } else { figures };
        let logged = self.run.timeline.variants().iter().find(|it| it.trace.is_logged());
        let deviation = logged
            .filter(|_| !is_logged)
            .map(|it| text::logs::likeness(words, &variant.trace, &it.trace));
        let (title, subtitle) = match recorded {
            _ if is_logged => (self.label(index), String::new()),
            Some(recorded) => {
                let release =
                    recorded.kafka.rsplit_once('.').map_or("", |(release, _patch)| release);
                let title = words.format("page-recorded", &[("release", release.into())]);
                let is_one_run = self.seeds().is_some();
                let name = self.label(simulated);
                match is_one_run {
                    true => (title, words.format("answer-one-seed", &[("scope", name.into())])),
                    false => (title, name),
                }
            }
            None => (self.label(index), text::strategy(variant)),
        };
        // A recording is one run, so it is held against one run and not against medians.
        let compared = match self.seeds() {
            Some(_) => self.run.variants()[simulated].figures.into(),
            None => tallies[simulated],
        };
        PanelText {
            index,
            name: self.name(index),
            subtitle: if subtitle == title { String::new() } else { subtitle },
            title,
            head: figures.iter().map(|&figure| tally.head_figure(words, figure)).collect(),
            promise: text::promise(words, variant),
            deviation: deviation.or_else(|| {
                recorded
                    .filter(|_| !is_logged)
                    .and_then(|_| text::deviation(words, &figures, &compared, &tally))
            }),
            remarks: text::remarks(words, variant),
            tally,
        }
    }
}
