//! Joins two changes that were made to the same tree, neither knowing of the other.

use super::align::align;
use super::{Node, Value};

/// `base` with the changes of both. Where they change the same value, `winner` has its way.
pub fn merge(base: &Node, other: &Node, winner: &Node) -> Node {
    if base == winner || other == winner {
        return other.clone();
    }
    if base == other {
        return winner.clone();
    }
    let values = [base, other, winner].map(|node| &node.value);
    if values.iter().all(|value| matches!(value, Value::Map(_) | Value::Null)) {
        merge_maps(base, other, winner)
    } else if values.iter().all(|value| matches!(value, Value::List(_) | Value::Null)) {
        merge_lists(base.items(), other.items(), winner.items())
    } else {
        winner.clone()
    }
}

fn merge_maps(base: &Node, other: &Node, winner: &Node) -> Node {
    let absent = Node::from(Value::Null);
    let added = other.entries().unwrap_or_default().iter();
    let added = added.filter(|(key, _)| winner.get_even_null(key).is_none());
    let keys = winner.entries().unwrap_or_default().iter().chain(added);
    let entries = keys.filter_map(|(key, _)| {
        let [base, other, winner] = [base, other, winner].map(|it| it.get(key).unwrap_or(&absent));
        Some((key.clone(), merge(base, other, winner))).filter(|(_, node)| *node != absent)
    });
    Value::Map(entries.collect()).into()
}

fn merge_lists(base: &[Node], other: &[Node], winner: &[Node]) -> Node {
    let (in_other, in_winner) = (align(base, other), align(base, winner));
    let (mut items, mut next_other, mut next_winner) = (Vec::new(), 0, 0);
    for ((item, in_other), in_winner) in base.iter().zip(in_other).zip(in_winner) {
        for (list, next, place) in
            [(other, &mut next_other, in_other), (winner, &mut next_winner, in_winner)]
        {
            if let Some(place) = place {
                items.extend_from_slice(&list[*next..place]);
                *next = place + 1;
            }
        }
        match (in_other, in_winner) {
            (Some(left), Some(right)) => items.push(merge(item, &other[left], &winner[right])),
            (None, Some(right)) if winner[right] != *item => items.push(winner[right].clone()),
            _ => {}
        }
    }
    items.extend_from_slice(&other[next_other..]);
    items.extend_from_slice(&winner[next_winner..]);
    Value::List(items).into()
}
