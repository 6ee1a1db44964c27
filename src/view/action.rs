//! Everything that can be done to the page.

use super::{
    Aim, Entry, EventPlace, Failure, Learning, Move, Notice, Progress, Recorded, Request, Run,
    Shared, Sheet, Shown, Subject, Sweeping, Tab, Writing,
};
use crate::analysis::Target;
use crate::chart::Graph;
use crate::logs::Incident;
use crate::scenario::{Change, Event, Scenario};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one for each thing that a person does")]
pub enum Action {
    /// The address, or its fragment. One without a scenario opens the first example.
    OpenLink(String),
    /// The browser has gone to this address: by Back or Forward, if the entry is known.
    Navigate(String, Option<Entry>),
    Open(Shared<Scenario>),
    /// A scenario file from the page that embeds this one.
    OpenText(String),
    /// Leaves a bad link for the scenario that was open before it.
    DismissLink,
    /// The scenario of the run on screen, with a change.
    Edit(Shared<Scenario>),
    /// The same, for a change whose run must not be lengthened.
    EditExactly(Shared<Scenario>),
    /// Adds an event at the playhead.
    Happen(Change),
    /// Puts the second event in the place of the first, or with none, deletes it.
    ReplaceEvent(Box<Event>, Option<Box<Event>>),
    Undo,
    Redo,
    Finished(Shared<Request>, Result<Shared<Run>, Failure>),
    /// Recordings of this scenario have arrived.
    Recorded(Shared<Scenario>, Shared<Vec<Recorded>>),
    /// Without any, goes back to the scenario.
    ShowLogs(Option<Shared<Incident>>),
    Progress(Progress),
    /// Gives up on the request. Its scenario stays, marked as not run.
    Cancel,
    /// Asks again for a run that was cancelled, or failed.
    Resume,
    /// Fetches again whatever could not be fetched.
    Retry,
    ReduceMotion(bool),
    ShowRanges(bool),
    Take(usize),
    Move(Move),
    Aim(Aim),
    Graph(Graph),
    Focus(usize),
    FocusNext,
    /// Focuses a panel, and selects something in it.
    Select(usize, Option<Target>),
    /// Shows what this event cost.
    SelectEvent(EventPlace),
    Tab(Tab),
    Learn(Learning),
    Form(Option<Subject>),
    Sweep(Option<Sweeping>),
    /// Gives the swept input this amount.
    OpenPoint(u64),
    /// Drops the selection, the selected event and the marked range.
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
