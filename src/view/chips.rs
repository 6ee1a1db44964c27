//! The events of all variants, each once, as the ruler lists them.

use super::{EventPlace, Run};
use crate::analysis::{PlayedEvent, played_events};
use crate::scenario::Event;

#[derive(Debug, Clone, PartialEq)]
pub struct EventChip {
    pub event: Event,
    /// In the first variant that plays it, or failing that, lists it.
    pub place: EventPlace,
    /// `None` if it has nothing to do in any variant.
    pub played: Option<PlayedEvent>,
    /// The variants in which it does something.
    pub variants: Vec<usize>,
}

impl Run {
    /// In order of time.
    pub fn chips(&self) -> Vec<EventChip> {
        let mut listed = Vec::new();
        for (variant, shown) in self.variants().iter().enumerate() {
            let events = self.events(variant);
            let mut played = vec![None; events.len()];
            for played_event in played_events(&shown.trace) {
                played[played_event.event] = Some(played_event);
            }
            listed.extend(events.iter().zip(played).enumerate().map(|(place, (event, played))| {
                let variants = played.map(|_| variant).into_iter().collect();
                EventChip { event: event.clone(), place: EventPlace { variant, place }, played, variants }
            }));
        }
        listed.sort_by_key(|chip| chip.event.at.0);

        let mut chips: Vec<EventChip> = Vec::new();
        for chip in listed {
            let mut at_once = chips.iter_mut().rev().take_while(|it| it.event.at == chip.event.at);
            match at_once.find(|it| it.event == chip.event && it.place.variant != chip.place.variant) {
                Some(twin) if twin.played.is_none() && chip.played.is_some() => *twin = chip,
                Some(twin) => twin.variants.extend(chip.variants),
                None => chips.push(chip),
            }
        }
        chips
    }
}
