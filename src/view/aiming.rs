//! Finds rebalances in the focused panel, and zooms to what is chosen.

use super::{Cursor, Move};
use crate::analysis::{Target, Variant, span_of};
use crate::chart::Timeline;
use crate::scenario::Micros;
use crate::trace::Span;

#[derive(Clone, Copy)]
pub enum Aim {
    /// The marked range, else the selection, else the rebalance nearest the playhead.
    Chosen,
    /// Follows the selection, if the view is zoomed in.
    Selection,
    PreviousRebalance,
    NextRebalance,
}

impl Cursor {
    pub(super) fn aim(&mut self, aim: Aim, timeline: &Timeline) {
        let (variant, now_us) = (&timeline.variants()[self.focus], self.view.playhead_us);
        let selected = self.selection.filter(|target| target.has_cause());
        let nearest = |is_wanted: &dyn Fn(Micros) -> bool| {
            let wanted = rebalances(variant).filter(|&(at_us, _)| is_wanted(at_us));
            wanted.min_by_key(|(at_us, _)| at_us.abs_diff(now_us))
        };
        let found = match (aim, self.view.range, selected) {
            (Aim::Chosen, Some(range), _) => return self.view.apply(Move::Frame(range), timeline),
            (Aim::Chosen, _, Some(target)) => Some((now_us, target)),
            (Aim::Chosen, ..) => nearest(&|at_us| at_us >= variant.trace.window_start_us)
                .or_else(|| nearest(&|_| true)),
            (Aim::Selection, ..) => selected
                .filter(|_| !self.view.viewport.is_whole())
                .and_then(|target| Some((span_of(variant, target)?.to_us, target))),
            (Aim::PreviousRebalance, ..) => nearest(&|at_us| at_us < now_us),
            (Aim::NextRebalance, ..) => nearest(&|at_us| at_us > now_us),
        };
        if let Some((at_us, target)) = found
            && let Some(span) = span_of(variant, target)
        {
            let is_round = matches!(target, Target::Rebalance { .. });
            let span = if is_round { with_aftermath(variant, span) } else { span };
            self.view.pause();
            self.view.playhead_us = at_us;
            self.view.apply(Move::Frame(span), timeline);
            self.select(self.focus, Some(target));
        }
    }
}

fn rebalances(variant: &Variant) -> impl Iterator<Item = (Micros, Target)> {
    (0..).zip(&variant.trace.groups).flat_map(|(group, track)| {
        let rounds = (0..).zip(&track.rebalances);
        rounds.map(move |(index, round)| (round.started_us, Target::Rebalance { group, index }))
    })
}

/// A group is stable before its members' callbacks end; what hurts is until they do.
fn with_aftermath(variant: &Variant, span: Span) -> Span {
    let open = variant.lane_ids().filter_map(|lane| variant.pauses(lane).at(span.to_us));
    Span { to_us: open.map(|pause| pause.span.to_us).fold(span.to_us, Micros::max), ..span }
}
