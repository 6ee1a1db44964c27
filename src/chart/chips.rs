//! Where the events' chips stand above the axis. None is hidden: neighbours move apart, and where
//! even that leaves no room, they share a chip.

use std::ops::Range;

use super::{Font, TimeScale};

pub const CHIP_FONT: Font = Font::bold(11);
const GAP_PX: f32 = 2.0;
/// A chip that stands for several events has room for their count.
const SHARED_PX: f32 = 68.0;
/// Further from its moment than this, a chip would seem to belong to another.
const FURTHEST_PX: f32 = 150.0;

#[derive(Debug, Clone, PartialEq)]
pub struct ChipPlace {
    /// Which of the events it stands for.
    pub events: Range<usize>,
    pub left_px: f32,
    pub width_px: f32,
}

/// `events` are the place of each event's moment and the width of its chip, from left to right.
pub fn place_chips(events: &[(f32, f32)], scale: TimeScale) -> Vec<ChipPlace> {
    let mut reach_px = 0.0;
    loop {
        let mut chips = gathered(events, reach_px, scale.width_px);
        let wanted_px: Vec<f32> = chips.iter().map(|chip| chip.left_px).collect();
        let has_room = spread(&mut chips, scale.left_px..scale.right_px());
        let mut moves = chips.iter().zip(wanted_px).map(|(chip, at_px)| chip.left_px - at_px);
        if chips.len() <= 1 || (has_room && moves.all(|by_px| by_px.abs() <= FURTHEST_PX)) {
            return chips;
        }
        reach_px = (reach_px * 1.5).max(1.0);
    }
}

/// One chip for events that are less than `reach_px` from the first of them, centred over them.
fn gathered(events: &[(f32, f32)], reach_px: f32, room_px: f32) -> Vec<ChipPlace> {
    let (mut chips, mut first) = (Vec::new(), 0);
    while let Some(&(x_px, own_px)) = events.get(first) {
        let count = events[first..].partition_point(|event| event.0 - x_px < reach_px).max(1);
        let width_px = if count == 1 { own_px } else { SHARED_PX }.min(room_px);
        let left_px = (x_px + events[first + count - 1].0 - width_px) / 2.0;
        chips.push(ChipPlace { events: first..first + count, left_px, width_px });
        first += count;
    }
    chips
}

/// Chips that touch move as a row, which stands where they want to be on average.
fn spread(chips: &mut [ChipPlace], room_px: Range<f32>) -> bool {
    struct Row {
        count: usize,
        width_px: f32,
        /// The sum, over its chips, of where each would have the row begin.
        wishes_px: f32,
    }
    let left_px = |row: &Row| {
        let last_px = room_px.end + GAP_PX - row.width_px;
        (row.wishes_px / row.count as f32).min(last_px).max(room_px.start)
    };
    let mut rows: Vec<Row> = Vec::new();
    for chip in &*chips {
        let mut row = Row { count: 1, width_px: chip.width_px + GAP_PX, wishes_px: chip.left_px };
        while let Some(last) = rows.pop_if(|last| left_px(last) + last.width_px > left_px(&row)) {
            row = Row {
                count: last.count + row.count,
                width_px: last.width_px + row.width_px,
                wishes_px: last.wishes_px + row.wishes_px - row.count as f32 * last.width_px,
            };
        }
        rows.push(row);
    }
    let mut unplaced = chips.iter_mut();
    for row in &rows {
        let mut x_px = left_px(row);
        for chip in unplaced.by_ref().take(row.count) {
            chip.left_px = x_px;
            x_px += chip.width_px + GAP_PX;
        }
    }
    rows.iter().all(|row| row.width_px - GAP_PX <= room_px.end - room_px.start)
}
