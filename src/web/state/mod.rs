//! Everything the page knows, and the one place where it changes.

mod aiming;
mod draft;
mod edit;
mod history;
mod learning;
mod linking;
mod run;
mod selection;
mod view;

use std::rc::Rc;

use yew::Reducible;

use groupscope::analysis::Target;
use groupscope::scenario::{Change, Event, Fault, MILLISECOND, Problem, Scenario, Time, link};

pub use aiming::Aim;
pub use draft::{Draft, Writing};
pub use edit::{add_event_to_variant, fresh_consumer_name, replace_event};
pub use history::History;
pub use learning::{Learning, Place};
pub use run::{Failure, Recorded, Run};
pub use selection::has_target;
pub use view::{Lanes, Move, SPEEDS, View, ZOOM_STEP};

use crate::examples;
use crate::forms::Subject;
use crate::inspector::Tab;
use crate::shared::Shared;
use crate::sheet::Sheet;

#[derive(Clone, Default)]
pub struct State {
    /// The last run that finished. It stays on screen until another has.
    pub run: Option<Shared<Run>>,
    /// Its present is the scenario of `run`.
    pub history: History,
    /// What should be simulated next.
    pub request: Option<Shared<Request>>,
    /// How far the request has come, in percent, if it is long enough to run in the background.
    pub progress: Option<u8>,
    pub shows_ranges: bool,
    pub view: View,
    /// The panel that the lists beside the timelines describe.
    pub focus: usize,
    /// Something in the focused panel.
    pub selection: Option<Target>,
    /// Which of several recordings of one variant is wanted.
    pub take: usize,
    pub tab: Tab,
    pub lesson: Option<Place>,
    pub form: Option<Subject>,
    pub shows_editor: bool,
    /// Without one, the editor shows the scenario of `run`.
    pub draft: Option<Draft>,
    pub dialog: Option<Shown>,
    pub sheet: Option<Sheet>,
    pub notice: Option<Notice>,
    /// Why the link in the address bar cannot be shown.
    pub bad_link: Option<Failure>,
}

/// A run that is wanted. Nothing else changes until it succeeds.
pub struct Request {
    pub history: History,
    pub purpose: Purpose,
}

#[derive(PartialEq)]
pub enum Purpose {
    /// Show another scenario, from this view.
    Open(link::View),
    /// Show a change, lengthening the run if its consequences need the room.
    Edit,
    /// Show a scenario exactly as it is.
    Restore,
}

/// The dialogs that edit nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Shortcuts,
    Embed,
    Export,
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// By message key.
    Plain(&'static str),
    Extended(Time),
    Failed(Failure),
}

#[derive(Clone)]
pub enum Action {
    /// The address, or its fragment. One without a scenario opens the first example.
    OpenLink(String),
    Open(Shared<Scenario>),
    /// A scenario file from the page that embeds this one.
    OpenText(String),
    /// Leaves a bad link for the scenario that was open before it.
    DismissLink,
    Edit(Shared<Scenario>),
    /// Adds an event at the playhead.
    Happen(Change),
    Undo,
    Redo,
    Finished(Shared<Request>, Result<Shared<Run>, Failure>),
    /// Recordings of this scenario have arrived.
    Recorded(Shared<Scenario>, Shared<Vec<Recorded>>),
    Progress(u8),
    /// Gives up on the request.
    Cancel,
    ShowRanges(bool),
    Take(usize),
    Move(Move),
    Aim(Aim),
    Focus(usize),
    FocusNext,
    /// Focuses a panel, and selects something in it.
    Select(usize, Option<Target>),
    Tab(Tab),
    Learn(Learning),
    Form(Option<Subject>),
    /// Drops the selection and the marked range.
    Deselect,
    Write(Writing),
    Show(Option<Shown>),
    Sheet(Option<Sheet>),
    Notice(Option<Notice>),
}

impl From<Move> for Action {
    fn from(movement: Move) -> Self {
        Self::Move(movement)
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        state.progress.take_if(|_| state.request.is_none());
        if let Some(run) = &state.run {
            let variant = &run.timeline.variants()[state.focus];
            state.selection.take_if(|target| !has_target(variant, *target));
        }
        Rc::new(state)
    }
}

impl State {
    pub fn opening(link: &str) -> Self {
        let mut state = Self::default();
        state.open_link(link);
        state
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::OpenLink(link) => self.open_link(&link),
            Action::OpenText(text) => match Scenario::read(&text) {
                Ok(scenario) => self.apply(Action::Open(Shared::new(scenario))),
                Err(problem) => self.bad_link = Some(Failure::Invalid(problem)),
            },
            Action::Open(scenario) => {
                self.lesson = None;
                self.open(scenario, link::View::default());
            }
            Action::DismissLink => self.bad_link = None,
            Action::Edit(scenario) => self.edit(scenario),
            Action::Write(writing) => self.write(writing),
            Action::Happen(change) => {
                let at = Time(self.view.playhead_us / MILLISECOND * MILLISECOND);
                let scenario = &self.latest().present;
                self.edit(Shared::new(replace_event(scenario, None, Some(&Event { at, change }))));
            }
            Action::Undo => self.restore(self.latest().undone()),
            Action::Redo => self.restore(self.latest().redone()),
            Action::Finished(request, outcome) => self.finish(&request, outcome),
            Action::Recorded(scenario, recorded) => {
                if let Some(run) = self.run.as_mut().filter(|run| run.scenario == scenario) {
                    *run = Shared::new(run.beside(recorded));
                }
            }
            Action::Progress(percent) => self.progress = Some(percent),
            Action::Cancel if self.run.is_none() => self.open_link(""),
            Action::Cancel => self.request = None,
            Action::ShowRanges(shows) => self.shows_ranges = shows,
            Action::Take(take) => self.take = take,
            Action::Move(movement) => {
                if let Some(run) = &self.run {
                    self.view.apply(movement, run);
                }
            }
            Action::Focus(panel) if panel == self.focus => {}
            Action::Focus(panel) => (self.focus, self.selection) = (panel, None),
            Action::FocusNext => {
                let panels = self.run.as_ref().map_or(1, |run| run.timeline.variants().len());
                self.apply(Action::Focus((self.focus + 1) % panels));
            }
            Action::Select(panel, target) => {
                (self.focus, self.selection) = (panel, target);
                match target {
                    Some(Target::Band { first, .. }) => self.view.first_row = Some(first.index),
                    Some(target) if target.has_cause() => self.sheet = Some(Sheet::Inspector),
                    _ => {}
                }
            }
            Action::Deselect => (self.selection, self.view.range) = (None, None),
            Action::Aim(aim) => {
                if let Some(run) = self.run.clone() {
                    self.aim(aim, &run);
                }
            }
            Action::Sheet(sheet) => (self.sheet, self.shows_editor) = (sheet, false),
            Action::Show(dialog) => {
                self.view.is_playing &= dialog.is_none();
                self.dialog = dialog;
            }
            Action::Tab(tab) => self.tab = tab,
            Action::Learn(learning) => self.learn(learning),
            Action::Form(subject) => {
                self.view.is_playing &= subject.is_none();
                self.form = subject;
            }
            Action::Notice(notice) => self.notice = notice,
        }
    }

    /// Includes a change that is still being simulated, so that quick edits build on each other.
    pub fn latest(&self) -> &History {
        self.request.as_ref().map_or(&self.history, |request| &request.history)
    }

    fn ask(&mut self, history: History, purpose: Purpose) {
        self.request = Some(Shared::new(Request { history, purpose }));
        self.form = None;
        self.notice = None;
    }

    fn open_link(&mut self, link: &str) {
        self.lesson = Place::in_link(link);
        let opened = link::decode(link).or_else(|problem: Problem| match *problem.fault {
            Fault::NotALink if self.lesson.is_none() && link.contains("#lesson=") => {
                Err(Failure::UnknownLesson)
            }
            Fault::NotALink => Ok((examples::opening(), link::View::default())),
            _ => Err(Failure::Invalid(problem)),
        });
        match opened {
            Ok((scenario, view)) => self.open(Shared::new(scenario), view),
            Err(failure) => self.bad_link = Some(failure),
        }
    }

    fn open(&mut self, scenario: Shared<Scenario>, view: link::View) {
        let history = match self.run {
            Some(_) => self.latest().with(scenario),
            None => History::of(scenario),
        };
        self.ask(history, Purpose::Open(view));
    }

    fn edit(&mut self, scenario: Shared<Scenario>) {
        // Someone who sets the duration means it.
        let keeps_duration = scenario.duration == self.latest().present.duration;
        let purpose = if keeps_duration { Purpose::Edit } else { Purpose::Restore };
        self.ask(self.latest().with(scenario), purpose);
    }

    fn restore(&mut self, history: Option<History>) {
        if let Some(history) = history {
            self.ask(history, Purpose::Restore);
        }
    }

    fn finish(&mut self, request: &Shared<Request>, outcome: Result<Shared<Run>, Failure>) {
        // A late result never replaces a newer one.
        if self.request.take_if(|wanted| wanted == request).is_none() {
            return;
        }
        let run = match (outcome, &request.purpose) {
            (Ok(run), _) => run,
            (Err(failure), Purpose::Open(_)) => return self.bad_link = Some(failure),
            (Err(failure), _) => return self.notice = Some(Notice::Failed(failure)),
        };
        self.history = request.history.clone();
        if run.scenario.duration != self.history.present.duration {
            self.notice = run.scenario.duration.map(Notice::Extended);
        }
        self.history.present = run.scenario.clone();
        self.draft.take_if(|draft| draft.is_outdated_by(&run.scenario));
        // A new run starts without recorded panels.
        self.focus = self.run.as_ref().map_or(0, |old| old.variant_of(self.focus));
        if let Purpose::Open(view) = &request.purpose {
            self.look_at(view, &run);
        }
        self.view.fit_to(run.duration_us());
        self.focus = self.focus.min(run.variants().len() - 1);
        self.bad_link = None;
        self.run = Some(run);
    }
}
