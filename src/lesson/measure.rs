//! The figures that a lesson's text may quote. Each is read off the step's own screen: a measure
//! takes no time or range of its own, so it cannot speak of anything that is out of view.

use super::{Exhibit, Step};
use crate::analysis::{self, Figure, Figures, LaneId, PausePart, Variant};
use crate::text::{self, Catalogue};

/// Written `[variant, quantity, argument]`; `docs/lessons.md` lists them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Measure {
    /// The name of a panel.
    pub variant: String,
    pub quantity: Quantity,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Quantity {
    /// In the panel's head.
    Figure(Figure),
    /// How many lanes have this consumer's colour at the playhead.
    Holds(String),
    /// The names of those lanes.
    PartitionsOf(String),
    /// How many lanes show a pause in the time in view.
    PartitionsPaused,
    /// In the Group or the Messages tab, at the playhead.
    Leader,
    /// In the remark under the panel's head.
    KeysMoved,
    KeysOutOfOrder,
    /// Under this heading of the card's last describe table.
    Greatest(String),
    Least(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Measured {
    /// A count, milliseconds, or a consumer's place from 1.
    pub amount: u64,
    /// As the screen has it.
    pub text: String,
}

impl Measure {
    pub fn read(words: &[impl AsRef<str>]) -> Option<Self> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let (variant, rest) = words.split_first()?;
        let quantity = match *rest {
            ["holds", consumer] => Quantity::Holds(consumer.to_owned()),
            ["partitions_of", consumer] => Quantity::PartitionsOf(consumer.to_owned()),
            ["partitions_paused"] => Quantity::PartitionsPaused,
            ["leader"] => Quantity::Leader,
            ["keys_moved"] => Quantity::KeysMoved,
            ["keys_out_of_order"] => Quantity::KeysOutOfOrder,
            ["greatest", heading] => Quantity::Greatest(heading.to_owned()),
            ["least", heading] => Quantity::Least(heading.to_owned()),
            [name] => Quantity::Figure(Figure::named(name)?),
            _ => return None,
        };
        Some(Self { variant: (*variant).to_owned(), quantity })
    }

    /// `None` if the step's screen has no such thing.
    pub fn take(
        &self,
        step: &Step,
        variants: &[Variant],
        exhibits: &[Exhibit],
        catalogue: &Catalogue,
    ) -> Option<Measured> {
        let panel = variants.iter().position(|variant| variant.trace.name == self.variant)?;
        let variant = variants.get(panel).filter(|_| !step.is_blind)?;
        let trace = &variant.trace;
        // The inspector and the card's tables describe the first panel alone.
        let is_described = panel == 0;
        let count = |count: usize| {
            Some(Measured { amount: count as u64, text: text::number(count as u64) })
        };
        let column = |heading: &str| {
            let Exhibit::Describe(table) = exhibits.last().filter(|_| is_described)? else {
                return None;
            };
            let read =
                |cell: &str| Some(Measured { amount: cell.parse().ok()?, text: cell.into() });
            Some(table.column(heading)?.filter_map(read).collect::<Vec<_>>().into_iter())
        };
        match &self.quantity {
            &Quantity::Figure(figure) => {
                // The head counts the whole run, so a zoom must leave out none of what it counts.
                let in_view = || Figures::within(trace, step.time_in_view(trace.duration_us));
                let is_in_view =
                    step.zoom_us.is_none() || in_view().get(figure) == variant.figures.get(figure);
                let figure = text::figure(catalogue, &variant.figures, figure);
                is_in_view.then_some(Measured { amount: figure.amount, text: figure.value })
            }
            Quantity::Holds(name) => count(partitions_of(variant, name, step)?.len()),
            Quantity::PartitionsOf(name) => {
                let names = partitions_of(variant, name, step)?;
                Some(Measured { amount: names.len() as u64, text: names.join(", ") })
            }
            Quantity::PartitionsPaused => {
                let view = step.time_in_view(trace.duration_us);
                let is_in_view = |part: &PausePart| {
                    part.span.from_us < view.to_us && view.from_us < part.span.to_us
                };
                let shows_pause =
                    |&lane: &LaneId| variant.pauses(lane).parts().iter().any(is_in_view);
                count(variant.lane_ids().filter(shows_pause).count())
            }
            Quantity::Leader
                if is_described && matches!(step.tab.as_deref(), Some("group" | "messages")) =>
            {
                let leader = trace.groups.first()?.leader_at(step.playhead_us)?;
                let text = trace.consumers[leader as usize].name.clone();
                Some(Measured { amount: u64::from(leader) + 1, text })
            }
            Quantity::Leader => None,
            Quantity::KeysMoved => count(analysis::expansions(variant).first()?.moved()),
            Quantity::KeysOutOfOrder => {
                count(analysis::expansions(variant).first()?.out_of_order())
            }
            Quantity::Greatest(heading) => column(heading)?.max_by_key(|cell| cell.amount),
            Quantity::Least(heading) => column(heading)?.min_by_key(|cell| cell.amount),
        }
    }
}

/// The names of those that the consumer holds at the step's playhead.
fn partitions_of(variant: &Variant, name: &str, step: &Step) -> Option<Vec<String>> {
    let trace = &variant.trace;
    let consumer = trace.consumers.iter().position(|track| track.name == name)?;
    let held = variant.lane_ids().map(|id| variant.lane(id)).filter(|lane| {
        let mut holdings = lane.holdings.iter();
        holdings.any(|it| it.consumer as usize == consumer && it.span.contains(step.playhead_us))
    });
    Some(held.map(|lane| trace.partition_name(lane.partition)).collect())
}
