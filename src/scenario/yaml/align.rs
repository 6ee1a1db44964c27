//! Which items of two versions of a list are the same item.

use super::Node;

/// Past this many pairs, changed stretches are not searched for items that stayed.
const MOST_PAIRS: usize = 250_000;

/// For each item of `old`, its place in `new`, changed or not. The places rise.
pub(super) fn align(old: &[Node], new: &[Node]) -> Vec<Option<usize>> {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = ends.take_while(|(old, new)| old == new).count();
    let middle = best_pairs(&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let middle = middle.into_iter().map(|place| Some(head + place?));
    (0..head).map(Some).chain(middle).chain((new.len() - tail..new.len()).map(Some)).collect()
}

/// A longest common subsequence, in which an equal pair counts for more than a similar one.
fn best_pairs(old: &[Node], new: &[Node]) -> Vec<Option<usize>> {
    if old.len().saturating_mul(new.len()) > MOST_PAIRS {
        return (0..old.len()).map(|place| (place < new.len()).then_some(place)).collect();
    }
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for from in (0..old.len()).rev() {
        for to in (0..new.len()).rev() {
            let paired = best[from + 1][to + 1] + likeness(&old[from], &new[to]);
            best[from][to] = paired.max(best[from + 1][to]).max(best[from][to + 1]);
        }
    }
    let mut places = vec![None; old.len()];
    let (mut from, mut to) = (0, 0);
    while from < old.len() && to < new.len() {
        if best[from][to] == best[from + 1][to] {
            from += 1;
        } else if best[from][to] == best[from][to + 1] {
            to += 1;
        } else {
            places[from] = Some(to);
            (from, to) = (from + 1, to + 1);
        }
    }
    places
}

fn likeness(old: &Node, new: &Node) -> u32 {
    match old.entries().zip(new.entries()) {
        _ if old == new => 3,
        Some((old, new)) => old.iter().any(|entry| new.contains(entry)).into(),
        None => 1,
    }
}
