//! The page's state, and the reducer that routes each action to the part that it changes.

use super::incident::Shelf;
use super::running::Bookmark;
use super::{
    Action, Cursor, Document, Failure, Halt, History, Notice, Place, Progress, Purpose, Request,
    Run, Shared, Sheet, Shown, Subject, Sweeping, Tab, replace_event,
};
use crate::analysis::Target;
use crate::chart::Timeline;
use crate::logs::Incident;
use crate::scenario::{Figure, Scenario, link};

#[derive(Clone, Default)]
pub struct State {
    /// The last run that finished. It stays on screen until another has.
    pub run: Option<Shared<Run>>,
    /// Its present is what `run` was made from, unless there is a `request` or a `halt`.
    pub history: History,
    /// What should be simulated next.
    pub request: Option<Shared<Request>>,
    pub halt: Option<Halt>,
    /// Where the cursor goes when the next run arrives, if it does not carry over.
    pub(super) awaited_view: Option<link::View>,
    pub(super) bookmark: Option<Bookmark>,
    /// How far the request has come, if it is long enough to run in the background.
    pub progress: Option<Progress>,
    pub shows_ranges: bool,
    pub cursor: Cursor,
    /// An act's result appears at once, and is not played.
    pub reduces_motion: bool,
    /// Goes up when downloads that failed are to be tried again.
    pub attempt: u32,
    /// Which of several recordings of one variant is wanted.
    pub take: usize,
    pub tab: Tab,
    /// Ahead of the history's while a step is being fetched.
    pub lesson: Option<Place>,
    /// The figures that the lesson's step relies on.
    pub pinned: Vec<Figure>,
    pub form: Option<Subject>,
    pub sweep: Option<Sweeping>,
    pub shows_editor: bool,
    pub dialog: Option<Shown>,
    pub sheet: Option<Sheet>,
    pub notice: Option<Notice>,
    /// Why the link in the address bar cannot be shown.
    pub bad_link: Option<Failure>,
    /// The logs that were last read.
    pub incident: Option<Shared<Incident>>,
    /// Set while they are shown alone.
    pub(super) shelf: Option<Shelf>,
}

impl State {
    pub fn opening(link: &str) -> Self {
        let mut state = Self::default();
        state.open_link(link);
        state
    }

    /// Any action is safe in any state: one may come from a component that is a run behind.
    pub fn apply(&mut self, action: Action) {
        if let Some(action) = self.beside_logs(action) {
            self.route(action);
        }
        self.progress.take_if(|_| self.request.is_none());
        self.on_timeline(Cursor::keep_within);
    }

    pub(super) fn route(&mut self, action: Action) {
        match action {
            Action::OpenLink(link) => self.open_link(&link),
            Action::Navigate(address, entry) => self.navigate(&address, entry),
            Action::OpenText(text) => match Scenario::read(&text).map(Shared::new) {
                Ok(scenario) => {
                    let document = Document { text: text.into(), scenario, draft: None };
                    self.open(document, None, self.fresh_view());
                }
                Err(problem) => self.bad_link = Some(Failure::Invalid(problem)),
            },
            Action::Open(scenario) => self.visit(scenario, None, self.fresh_view()),
            Action::DismissLink => self.dismiss_link(),
            Action::Edit(scenario) => self.edit(&scenario, Purpose::Edit),
            Action::EditExactly(scenario) => self.edit(&scenario, Purpose::Restore),
            Action::Write(writing) => self.write(writing),
            Action::Happen(change) => self.happen(change),
            Action::ReplaceEvent(old, new) => {
                self.amend(Purpose::Edit, |it| replace_event(it, Some(&old), new.as_deref()));
            }
            Action::Undo => self.travel(-1),
            Action::Redo => self.travel(1),
            Action::Finished(request, outcome) => self.finish(&request, outcome),
            Action::Recorded(scenario, recorded) => {
                self.notice.take_if(|notice| *notice == Notice::LoadingRecording);
                if let Some(run) = self.run.as_mut().filter(|run| run.scenario == scenario) {
                    *run = Shared::new(run.beside(recorded));
                }
            }
            Action::ShowLogs(Some(incident)) => self.show_logs(incident),
            Action::ShowLogs(None) => self.leave_logs(),
            Action::Progress(progress) => self.progress = Some(progress),
            Action::Cancel => self.cancel(),
            Action::Retry => self.retry(),
            Action::ReduceMotion(reduces) => self.reduces_motion = reduces,
            Action::Resume => self.resume(),
            Action::ShowRanges(shows) => self.shows_ranges = shows,
            Action::Take(take) => self.take = take,
            Action::Move(movement) => self.make_move(movement),
            Action::Graph(graph) => self.cursor.graph = graph,
            Action::Focus(panel) => self.cursor.focus_on(panel),
            Action::FocusNext => self.on_timeline(Cursor::focus_next),
            Action::Select(panel, target) => {
                self.cursor.select(panel, target);
                if target.is_some_and(Target::has_cause) {
                    self.sheet = Some(Sheet::Inspector);
                }
            }
            Action::SelectEvent(event) => self.cursor.select_event(Some(event)),
            Action::Deselect => self.cursor.deselect(),
            Action::Aim(aim) => self.on_timeline(|cursor, timeline| cursor.aim(aim, timeline)),
            Action::Sheet(sheet) => (self.sheet, self.shows_editor) = (sheet, false),
            Action::Show(dialog) => {
                if dialog.is_some() {
                    self.cursor.view.pause();
                }
                self.dialog = dialog;
            }
            Action::Tab(tab) => self.tab = tab,
            Action::Learn(learning) => self.learn(learning),
            Action::Form(subject) => {
                if subject.is_some() {
                    self.cursor.view.pause();
                }
                self.form = subject;
            }
            Action::Sweep(sweep) => {
                self.cursor.view.pause();
                self.sweep = sweep;
            }
            Action::OpenPoint(amount) => self.open_point(amount),
            Action::Notice(notice) => self.notice = notice,
        }
    }

    fn on_timeline(&mut self, change: impl FnOnce(&mut Cursor, &Timeline)) {
        if let Some(run) = &self.run {
            change(&mut self.cursor, &run.timeline);
        }
    }
}
