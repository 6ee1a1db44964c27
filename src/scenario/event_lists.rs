//! Where a scenario keeps its events: in a list that the variants share, which one may replace with
//! its `events` and add to with its `more_events`.

use super::problem::Segment;
use super::{Change, Consumers, Event, Names, Path, Scenario};

impl Scenario {
    /// The events that the variant at this place in `compare` plays. A trace counts them in this order.
    pub fn events_of(&self, variant: usize) -> impl Iterator<Item = &Event> {
        let variant = self.compare.get(variant);
        let usual = variant.and_then(|it| it.events.as_ref()).unwrap_or(&self.events);
        usual.iter().chain(variant.into_iter().flat_map(|it| &it.more_events))
    }

    /// Where that one of [`Self::events_of`] is written.
    pub fn event_path(&self, variant: usize, index: usize) -> Path {
        let own = self.compare.get(variant).and_then(|it| it.events.as_ref());
        let in_variant = |key| Path::of("compare").index(variant).key(key);
        match index.checked_sub(own.unwrap_or(&self.events).len()) {
            Some(index) => in_variant("more_events").index(index),
            None if own.is_some() => in_variant("events").index(index),
            None => Path::of("events").index(index),
        }
    }

    /// The event that `path` leads to, or into.
    pub fn event_at(&self, path: &Path) -> Option<&Event> {
        use Segment::{Index, Key};
        match &path.0[..] {
            [Key(list), Index(index), ..] if list == "events" => self.events.get(*index),
            [Key(top), Index(variant), Key(list), Index(index), ..] if top == "compare" => {
                let variant = self.compare.get(*variant)?;
                match list.as_str() {
                    "events" => variant.events.as_ref()?.get(*index),
                    "more_events" => variant.more_events.get(*index),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn event_lists(&self) -> impl Iterator<Item = &Vec<Event>> {
        let own = self.compare.iter().flat_map(|it| it.events.iter().chain([&it.more_events]));
        [&self.events].into_iter().chain(own)
    }

    pub fn event_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Event>> {
        let variants = self.compare.iter_mut();
        let own = variants.flat_map(|it| it.events.iter_mut().chain([&mut it.more_events]));
        [&mut self.events].into_iter().chain(own)
    }

    /// Who is there at time 0 in the variant at this place in `compare`.
    pub fn consumers_of(&self, variant: usize) -> &Consumers {
        let own = self.compare.get(variant).and_then(|it| it.consumers.as_ref());
        own.unwrap_or(if self.pods_of(variant).is_some() {
            &Consumers::Unstated
        } else {
            &self.consumers
        })
    }
}

/// The same match for a shared and for a mutable borrow.
macro_rules! names_in {
    ($change:expr, $($borrow:tt)+) => {
        match $change {
            Change::Stop(names) | Change::Kill(names) | Change::Start(names) => Some(names),
            Change::Stall(it) | Change::Freeze(it) | Change::Cut(it) => Some($($borrow)+ it.consumers),
            Change::Subscribe(it) => Some($($borrow)+ it.consumers),
            Change::Slow(it) => ($($borrow)+ it.consumers).into(),
            Change::Deploy(it) => ($($borrow)+ it.consumers).into(),
            Change::Add(_)
            | Change::Rollout(_)
            | Change::Scale(_)
            | Change::Expand(_)
            | Change::Rate(_)
            | Change::ResetOffsets(_)
            | Change::Poison(_) => None,
        }
    };
}

impl Event {
    /// The consumers that it acts on by name. Those that it adds are not among them.
    pub fn consumers(&self) -> &[String] {
        let names: Option<&Names> = names_in!(&self.change, &);
        names.map_or(&[], |names| &names.0)
    }

    /// Lets `keep` rename or drop each of [`Self::consumers`]. False if it dropped them all.
    pub fn retain_consumers(&mut self, keep: impl FnMut(&mut String) -> bool) -> bool {
        let names: Option<&mut Names> = names_in!(&mut self.change, &mut);
        names.is_none_or(|Names(names)| {
            names.retain_mut(keep);
            !names.is_empty()
        })
    }
}
