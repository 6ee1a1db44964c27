//! Where the reader is in a lesson, and how a step sets the stage.

use super::history::Origin;
use super::{Action, Document, Shared, State, selection};
use crate::lesson::{NAMES, Scene, Step};
use crate::scenario::{Figure, link};

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    /// Indexes [`NAMES`].
    pub lesson: usize,
    pub step: usize,
    /// The choice that led to this step.
    pub prediction: Option<usize>,
    /// The step's scenario has been opened. The reader may have changed it since.
    pub is_staged: bool,
}

#[derive(Clone)]
pub enum Learning {
    Go(Place),
    /// The step at the present place has arrived.
    Stage(Shared<Step>, Shared<Scene>),
    /// The step on screen relies on these figures.
    Pin(Vec<Figure>),
    Leave,
}

impl From<Learning> for Action {
    fn from(learning: Learning) -> Self {
        Self::Learn(learning)
    }
}

impl Place {
    pub fn at(lesson: usize, step: usize) -> Self {
        Self { lesson, step, prediction: None, is_staged: false }
    }

    /// From `lesson=NAME&step=N`, which needs no scenario beside it. Steps count from 1.
    pub(super) fn in_link(link: &str) -> Option<Self> {
        let fragment = link.rsplit('#').next()?;
        let value = |name: &str| fragment.split('&').find_map(|it| it.strip_prefix(name));
        let name = value("lesson=")?;
        let lesson = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        let step = value("step=").and_then(|it| it.parse().ok()).unwrap_or(1_usize);
        Some(Self { is_staged: value("s=").is_some(), ..Self::at(lesson, step.saturating_sub(1)) })
    }
}

impl State {
    pub(super) fn learn(&mut self, learning: Learning) {
        match learning {
            Learning::Go(place) => self.lesson = Some(place),
            Learning::Stage(step, scene) => self.stage(&step, &scene),
            Learning::Pin(figures) => self.pinned = figures,
            Learning::Leave => self.leave_lesson(),
        }
    }

    fn stage(&mut self, step: &Step, scene: &Scene) {
        let Some(place) = self.lesson.filter(|place| !place.is_staged) else { return };
        let others =
            [("lanes", &step.lanes), ("graph", &step.graph), ("tab", &step.tab)].into_iter();
        let view = link::View {
            playhead_us: Some(step.playhead_us),
            zoom_us: step.zoom_us,
            selection: scene.target.map(selection::spell),
            others: others.filter_map(|(name, it)| Some((name.to_owned(), it.clone()?))).collect(),
        };
        let document = Document::of(Shared::new(step.scenario.clone()));
        self.open(document, Some(Place { is_staged: true, ..place }), view);
    }

    fn leave_lesson(&mut self) {
        self.lesson = None;
        if self.history.present().lesson.is_some() {
            self.revise(self.document().clone(), Origin::Edited);
            self.history.present_mut().lesson = None;
        }
    }
}
