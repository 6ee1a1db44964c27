//! The events of all variants, each once, as the ruler and the sidebar list them.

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
            for (place, (event, played)) in events.into_iter().zip(played).enumerate() {
                let variants = played.map(|_| variant).into_iter().collect();
                let place = EventPlace { variant, place };
                listed.push(EventChip { event: event.clone(), place, played, variants });
            }
        }
        listed.sort_by_cached_key(|chip| chip.event.at.0);

        // Each chip, and the last variant to list it: one variant may list an event twice.
        let mut chips: Vec<(EventChip, usize)> = Vec::new();
        for chip in listed {
            let variant = chip.place.variant;
            let first = chips.partition_point(|(it, _)| it.event.at < chip.event.at);
            let mut at_once = chips[first..].iter_mut();
            match at_once.find(|(it, last)| it.event == chip.event && *last != variant) {
                Some(twin) if twin.0.played.is_none() && chip.played.is_some() => {
                    *twin = (chip, variant)
                }
                Some((twin, last)) => {
                    twin.variants.extend(chip.variants);
                    *last = variant;
                }
                None => chips.push((chip, variant)),
            }
        }
        chips.into_iter().map(|(chip, _)| chip).collect()
    }
}
