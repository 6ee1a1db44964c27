//! What is on screen, to and from a link.

use super::history::Origin;
use super::{
    Cursor, EventPlace, Failure, Lanes, Place, Shared, State, Sweeping, Tab, View, examples,
    selection,
};
use crate::analysis::opening_playhead_us;
use crate::chart::{Graph, Timeline, Viewport};
use crate::lesson::NAMES;
use crate::scenario::{Fault, Problem, Time, link};
use crate::trace::Span;

impl Cursor {
    pub fn of_link(link: &link::View, timeline: &Timeline) -> Self {
        let (variants, duration_us) = (timeline.variants(), timeline.duration_us());
        let (from_us, to_us) = link.zoom_us.unwrap_or((0, duration_us));
        let lanes = Lanes::ALL.into_iter().find(|it| Some(it.word()) == link.other("lanes"));
        let view = View {
            playhead_us: link.playhead_us.unwrap_or_else(|| opening_playhead_us(variants)),
            viewport: Viewport::new(Span { from_us, to_us }, duration_us),
            range: link.other("range").and_then(read_span),
            lanes: lanes.unwrap_or(Lanes::Partitions),
            first_row: link.other("row").and_then(|row| row.parse().ok()),
            ..View::default()
        };
        Self {
            view,
            graph: link.other("graph").and_then(Graph::named).unwrap_or_default(),
            focus: link.other("variant").and_then(|index| index.parse().ok()).unwrap_or(0),
            selection: link.selection.as_deref().and_then(selection::read),
            event: link.other("event").and_then(EventPlace::read),
        }
    }

    fn to_link(self) -> link::View {
        let View { playhead_us, viewport, range, lanes, first_row, .. } = self.view;
        let others = [
            ("variant", (self.focus > 0).then(|| self.focus.to_string())),
            ("range", range.map(|span| format!("{}-{}", Time(span.from_us), Time(span.to_us)))),
            ("event", self.event.map(EventPlace::spelt)),
            ("lanes", (lanes != Lanes::Partitions).then(|| lanes.word().to_owned())),
            ("graph", (self.graph != Graph::default()).then(|| self.graph.word().to_owned())),
            ("row", first_row.map(|row| row.to_string())),
        ];
        let Span { from_us, to_us } = viewport.span();
        link::View {
            playhead_us: Some(playhead_us),
            zoom_us: (!viewport.is_whole()).then_some((from_us, to_us)),
            selection: self.selection.map(selection::spell),
            others: others.into_iter().filter_map(|(name, it)| Some((name.into(), it?))).collect(),
        }
    }
}

/// What a link says of the page around the timelines.
const AROUND: [&str; 6] = ["tab", "take", "lesson", "step", "sweep", "figure"];

impl State {
    pub(super) fn open_link(&mut self, link: &str) {
        let lesson = Place::in_link(link);
        let opened = link::decode(link).or_else(|problem: Problem| match *problem.fault {
            Fault::NotALink if lesson.is_none() && link.contains("#lesson=") => {
                Err(Failure::UnknownLesson)
            }
            Fault::NotALink => Ok((examples::opening(), link::View::default())),
            _ => Err(Failure::Invalid(problem)),
        });
        match opened {
            Ok((scenario, view)) => self.visit(Shared::new(scenario), lesson, view),
            Err(failure) => self.bad_link = Some(failure),
        }
    }

    /// The fragment of an address that opens what is on screen, or will be once it is simulated.
    pub fn link(&self) -> Result<String, Problem> {
        let mut view = self.view();
        if let Some(Place { lesson, step, is_staged, .. }) = self.history.present().lesson {
            if !is_staged && self.history.present().origin == Origin::Awaited {
                return Ok(format!("lesson={}&step={}", NAMES[lesson], step + 1));
            }
            view.others.push(("lesson".into(), NAMES[lesson].into()));
            view.others.push(("step".into(), (step + 1).to_string()));
        }
        link::encode(self.latest_scenario(), &view)
    }

    /// Where the reader is, or will be once the run arrives. Links and the history both hold this.
    pub(super) fn view(&self) -> link::View {
        let mut view = self.awaited_view.clone().unwrap_or_else(|| {
            // A view is taken up before its recordings have arrived, so it cannot point into one.
            let (run, mut cursor) =
                self.shelf.as_ref().map_or((&self.run, self.cursor), |it| (&it.run, it.cursor));
            cursor.focus_on(run.as_ref().map_or(0, |run| run.variant_of(cursor.focus)));
            cursor.to_link()
        });
        view.others.extend(self.fresh_view().others);
        view.others.extend(self.sweep.iter().flat_map(Sweeping::parameters));
        view.others.extend((self.take > 0).then(|| ("take".into(), (self.take + 1).to_string())));
        view
    }

    /// For a scenario that brings no view of its own.
    pub(super) fn fresh_view(&self) -> link::View {
        let tab = (self.tab != Tab::default()).then(|| ("tab".into(), self.tab.word().into()));
        link::View { others: tab.into_iter().collect(), ..link::View::default() }
    }

    /// The next run is shown from `view`.
    pub(super) fn await_view(&mut self, mut view: link::View) {
        let tab = Tab::ALL.into_iter().find(|tab| Some(tab.word()) == view.other("tab"));
        let take = view.other("take").and_then(|take| take.parse::<u8>().ok()?.checked_sub(1));
        (self.tab, self.take) = (tab.unwrap_or_default(), take.unwrap_or(0).into());
        self.sweep = Sweeping::in_link(&view);
        view.others.retain(|(name, _)| !AROUND.contains(&name.as_str()));
        self.awaited_view = Some(view);
    }
}

fn read_span(text: &str) -> Option<Span> {
    let (from, to) = text.split_once('-')?;
    Some(Span { from_us: from.parse::<Time>().ok()?.0, to_us: to.parse::<Time>().ok()?.0 })
}
