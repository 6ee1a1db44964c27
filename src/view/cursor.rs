//! Where the reader is: the moment, the panel, and the thing in it.

use super::{EventPlace, View, has_target, selection};
use crate::analysis::Target;
use crate::chart::{Graph, Timeline};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    pub view: View,
    pub graph: Graph,
    /// The panel that the lists beside the timelines describe.
    pub focus: usize,
    /// Something in the focused panel.
    pub selection: Option<Target>,
    /// The event whose cost is shown: the latest act, or one that the reader chose.
    pub event: Option<EventPlace>,
}

impl Cursor {
    pub(super) fn focus_on(&mut self, panel: usize) {
        if panel != self.focus {
            self.select(panel, None);
        }
    }

    pub(super) fn focus_next(&mut self, timeline: &Timeline) {
        self.focus_on((self.focus + 1) % timeline.variants().len());
    }

    pub(super) fn select(&mut self, panel: usize, target: Option<Target>) {
        (self.focus, self.selection) = (panel, target);
        self.event.take_if(|_| target.is_some_and(Target::has_cause));
        if let Some(Target::Band { first, .. }) = target {
            self.view.first_row = Some(first.index);
        }
    }

    /// The speed of playback is the reader's own, and no part of a view that is returned to.
    pub(super) fn paced_like(self, other: Self) -> Self {
        let View { speed, hurries, .. } = other.view;
        Self { view: View { speed, hurries, ..self.view }, ..self }
    }

    /// Moves to `panel` of an edited run. The selection stays only if it still means the same.
    pub(super) fn carry_over(&mut self, old: &Timeline, new: &Timeline, panel: usize) {
        let (before, after) = (&old.variants()[self.focus], new.variants().get(panel));
        self.selection = self.selection.filter(|&target| {
            after.is_some_and(|after| selection::is_same_thing(target, before, after))
        });
        self.focus = panel;
    }

    pub(super) fn keep_within(&mut self, timeline: &Timeline) {
        self.focus_on(self.focus.min(timeline.variants().len() - 1));
        self.selection.take_if(|target| !has_target(&timeline.variants()[self.focus], *target));
    }
}
