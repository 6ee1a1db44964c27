//! Who held what and when, by name, for `groupscope run --trace`.

use serde::Serialize;

use crate::scenario::MILLISECOND;
use crate::trace::Trace;

/// One unbroken holding. One still open ends when the run does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Ownership<'a> {
    pub group: &'a str,
    pub partition: String,
    pub consumer: &'a str,
    pub from_ms: u64,
    pub to_ms: u64,
}

/// By group, then partition, then start.
pub fn ownership(trace: &Trace) -> Vec<Ownership<'_>> {
    let mut entries = Vec::new();
    for group in &trace.groups {
        for lane in &group.lanes {
            entries.extend(lane.holdings.iter().map(|holding| Ownership {
                group: &group.name,
                partition: trace.partition_name(lane.partition),
                consumer: &trace.consumers[holding.consumer as usize].name,
                from_ms: holding.span.from_us / MILLISECOND,
                to_ms: holding.span.to_us.min(trace.duration_us) / MILLISECOND,
            }));
        }
    }
    entries
}
