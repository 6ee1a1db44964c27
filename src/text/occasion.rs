//! The scenario's events in words.

use super::{Argument, Catalogue, number};
use crate::analysis::{Deed, Occasion};
use crate::trace::Trace;

/// An event in a word or two: `+ c4`.
pub fn chip(catalogue: &Catalogue, trace: &Trace, occasion: &Occasion) -> String {
    describe(catalogue, "chip", trace, occasion)
}

/// An event as the opening of a sentence: `When c4 joined`.
pub(super) fn when_it_happened(
    catalogue: &Catalogue,
    trace: &Trace,
    occasion: &Occasion,
) -> String {
    describe(catalogue, "when", trace, occasion)
}

fn describe(catalogue: &Catalogue, prefix: &str, trace: &Trace, occasion: &Occasion) -> String {
    let who = match occasion.consumer.map(|id| trace.consumers[id as usize].name.as_str()) {
        Some(name) => catalogue.format(
            "name-and-others",
            &[("name", name.into()), ("others", occasion.others.into())],
        ),
        None => catalogue.text("all-consumers"),
    };
    let mut arguments = vec![("who", Argument::from(who))];
    let deed = match occasion.deed {
        Deed::Add => "add",
        Deed::Start => "start",
        Deed::Stop => "stop",
        Deed::Kill => "kill",
        Deed::Expand { topic, partitions } => {
            arguments.push(("topic", trace.topics[topic as usize].name.as_str().into()));
            arguments.push(("partitions", number(partitions.into()).into()));
            "expand"
        }
        Deed::Subscribe => "subscribe",
        Deed::Slow => "slow",
        Deed::Stall => "stall",
        Deed::Freeze => "freeze",
        Deed::Cut => "cut",
        Deed::Rate { topic } => {
            arguments.push(("topic", trace.topics[topic as usize].name.as_str().into()));
            "rate"
        }
        Deed::ResetOffsets => "reset-offsets",
        Deed::Poison { partition } => {
            arguments.push(("partition", trace.partition_name(partition).into()));
            "poison"
        }
        Deed::Deploy => "deploy",
    };
    catalogue.format(&format!("{prefix}-{deed}"), &arguments)
}
