//! The view of a run, to and from the parameters of a link.

use groupscope::analysis::opening_playhead_us;
use groupscope::chart::Viewport;
use groupscope::lesson::NAMES;
use groupscope::scenario::{Problem, Time, link};
use groupscope::trace::Span;

use super::{Lanes, Run, State, View, selection};

impl State {
    pub(super) fn look_at(&mut self, view: &link::View, run: &Run) {
        let (from_us, to_us) = view.zoom_us.unwrap_or((0, run.duration_us()));
        let lanes = Lanes::ALL.into_iter().find(|it| Some(it.word()) == view.other("lanes"));
        self.view = View {
            playhead_us: view.playhead_us.unwrap_or_else(|| opening_playhead_us(run.variants())),
            viewport: Viewport::new(Span { from_us, to_us }, run.duration_us()),
            range: view.other("range").and_then(read_span),
            lanes: lanes.unwrap_or(Lanes::Partitions),
            first_row: view.other("row").and_then(|row| row.parse().ok()),
            ..View::default()
        };
        self.selection = view.selection.as_deref().and_then(selection::read);
        self.focus = view.other("variant").and_then(|index| index.parse().ok()).unwrap_or(0);
    }

    /// The fragment of an address that opens what is on screen.
    pub fn link(&self) -> Result<String, Problem> {
        let View { playhead_us, viewport, range, lanes, first_row, .. } = self.view;
        let variant = self.run.as_ref().map_or(0, |run| run.variant_of(self.focus));
        let others = [
            ("variant", (variant > 0).then(|| variant.to_string())),
            ("range", range.map(|span| format!("{}-{}", Time(span.from_us), Time(span.to_us)))),
            ("lanes", (lanes != Lanes::Partitions).then(|| lanes.word().to_owned())),
            ("row", first_row.map(|row| row.to_string())),
            ("lesson", self.lesson.map(|place| NAMES[place.lesson].to_owned())),
            ("step", self.lesson.map(|place| (place.step + 1).to_string())),
        ];
        let Span { from_us, to_us } = viewport.span();
        let view = link::View {
            playhead_us: Some(playhead_us),
            zoom_us: (!viewport.is_whole()).then_some((from_us, to_us)),
            // A link opens before its recordings have arrived, so it cannot point into one.
            selection: self.selection.filter(|_| variant == self.focus).map(selection::spell),
            others: others.into_iter().filter_map(|(name, it)| Some((name.into(), it?))).collect(),
        };
        link::encode(&self.history.present, &view)
    }
}

fn read_span(text: &str) -> Option<Span> {
    let (from, to) = text.split_once('-')?;
    Some(Span { from_us: from.parse::<Time>().ok()?.0, to_us: to.parse::<Time>().ok()?.0 })
}
