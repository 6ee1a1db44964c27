//! The stretches in which a partition was worked on, and by whom.

use super::PausePart;
use crate::scenario::{ConsumerId, Micros};
use crate::trace::{Holding, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Work {
    pub span: Span,
    pub owner: ConsumerId,
    /// An earlier holder that has not found out yet.
    pub lingering: Option<ConsumerId>,
}

/// The holdings less the pauses, in order and without overlaps.
pub fn work(holdings: &[Holding], pauses: &[PausePart]) -> Vec<Work> {
    let spans =
        holdings.iter().map(|holding| holding.span).chain(pauses.iter().map(|part| part.span));
    let mut edges_us: Vec<Micros> = spans.flat_map(|span| [span.from_us, span.to_us]).collect();
    edges_us.sort_unstable();
    edges_us.dedup();

    let (mut upcoming, mut pauses) = (holdings.iter().peekable(), pauses.iter().peekable());
    let mut holders: Vec<&Holding> = Vec::new();
    let mut stretches: Vec<Work> = Vec::new();
    for pair in edges_us.windows(2) {
        let span = Span { from_us: pair[0], to_us: pair[1] };
        holders
            .extend(std::iter::from_fn(|| upcoming.next_if(|it| it.span.from_us <= span.from_us)));
        holders.retain(|holding| span.from_us < holding.span.to_us);
        while pauses.next_if(|part| part.span.to_us <= span.from_us).is_some() {}
        let is_paused = pauses.peek().is_some_and(|part| part.span.from_us <= span.from_us);
        let mut newest_first = holders.iter().rev().map(|holding| holding.consumer);
        if !is_paused && let Some(owner) = newest_first.next() {
            stretches.push(Work { span, owner, lingering: newest_first.next() });
        }
    }
    stretches
}
