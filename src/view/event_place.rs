//! The selected event: how it is named, and how the selection follows an edit.

use super::{Cursor, Run};
use crate::analysis::{self, Aftermath};
use crate::scenario::Event;

/// An event, by its place among those that a simulated variant plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EventPlace {
    pub variant: usize,
    pub place: usize,
}

impl EventPlace {
    /// In a link: `0:2` is the first variant's third event.
    pub(super) fn spelt(self) -> String {
        format!("{}:{}", self.variant, self.place)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (variant, place) = text.split_once(':')?;
        Some(Self { variant: variant.parse().ok()?, place: place.parse().ok()? })
    }
}

impl Run {
    /// `None` for a place that this run lacks, as one from an edited link may be.
    pub fn event(&self, EventPlace { variant, place }: EventPlace) -> Option<Event> {
        self.variants().get(variant)?;
        self.scenario.events_of(variant).nth(place).cloned()
    }

    /// Where the event is listed: in the variant of `panel`, or else in the first that has it.
    pub fn place_of(&self, event: &Event, panel: usize) -> Option<EventPlace> {
        [self.variant_of(panel)].into_iter().chain(0..self.variants().len()).find_map(|variant| {
            let place = self.events(variant).iter().position(|&other| other == event)?;
            Some(EventPlace { variant, place })
        })
    }

    /// What follows the event, in all variants. `None` if it did nothing.
    pub fn aftermath(&self, event: EventPlace) -> Option<Aftermath> {
        let at_us = self.event(event)?.at.0;
        analysis::aftermath_of(self.variants(), event.variant, event.place, at_us)
    }
}

impl Cursor {
    pub(super) fn select_event(&mut self, event: Option<EventPlace>) {
        (self.event, self.view.range, self.view.act) = (event, None, None);
        self.selection.take_if(|target| target.has_cause());
    }

    pub(super) fn deselect(&mut self) {
        self.select_event(None);
        self.selection = None;
    }

    /// Moves to an edited run. If the edit added or changed an event, that act is selected.
    pub(super) fn follow_edit(&mut self, old: &Run, new: &Run) {
        self.carry_over(&old.timeline, &new.timeline, old.variant_of(self.focus));
        let panel = self.focus.min(new.variants().len() - 1);
        let selected = self.event.and_then(|place| old.event(place));
        self.event = selected.and_then(|event| new.place_of(&event, panel));
        if let Some(act) = self.latest_act(old, new, panel) {
            (self.event, self.view.range) = (Some(act), None);
        }
    }

    /// Other events may have changed along with an act, but the act is the one at the playhead.
    fn latest_act(&self, old: &Run, new: &Run, panel: usize) -> Option<EventPlace> {
        let mut acts = Vec::new();
        for (variant, now) in new.variants().iter().enumerate() {
            let mut earlier = old.variants().iter();
            let Some(same) = earlier.position(|it| it.trace.name == now.trace.name) else {
                continue;
            };
            let (before, after) = (old.events(same), new.events(variant));
            // An edit touches few events, so what lies around them need not be searched.
            let start = before.iter().zip(after.iter()).take_while(|(old, new)| old == new).count();
            let mut unmatched = before[start..].to_vec();
            for (place, &event) in after.iter().enumerate().skip(start) {
                match unmatched.iter().position(|&other| other == event) {
                    Some(found) => _ = unmatched.remove(found),
                    None => acts.push((event.at.0, EventPlace { variant, place })),
                }
            }
        }
        let distance = |(at_us, it): &(u64, EventPlace)| {
            (at_us.abs_diff(self.view.playhead_us), it.variant != panel)
        };
        acts.into_iter().min_by_key(distance).map(|(_, place)| place)
    }
}
