//! Where the boxes of a diagram stand, and where each partition lies in them.

use groupscope::analysis::{MemberSnapshot, PartitionSnapshot};
use groupscope::scenario::ConsumerId;

const UNOWNED_HEAD_PX: usize = 23;
const ROW_PX: usize = 22;
/// Inside a box below its partitions, and again between boxes.
const GAP_PX: usize = 4;

/// The box of one member, or of nobody.
pub struct Tray {
    owner: Option<ConsumerId>,
    top_px: usize,
    head_px: usize,
    height_px: usize,
    filled: usize,
}

impl Tray {
    pub fn variables(&self) -> String {
        format!("--top: {}px; --height: {}px;", self.top_px, self.height_px)
    }
}

pub struct Trays {
    /// That of the unowned, then one for each member.
    pub all: Vec<Tray>,
    pub columns: usize,
    /// Every partition has a column to itself, so it travels straight up or down.
    keeps_columns: bool,
}

impl Trays {
    pub fn stack(
        members: &[MemberSnapshot],
        partitions: &[PartitionSnapshot],
        most_columns: usize,
        member_head_px: usize,
    ) -> Self {
        let keeps_columns = partitions.len() <= most_columns;
        let columns =
            if keeps_columns { partitions.len().max(most_columns / 2) } else { most_columns }
                .max(1);
        let mut top_px = 2 * GAP_PX;
        let owners = [None].into_iter().chain(members.iter().map(|it| Some(it.status.consumer)));
        let tray = |owner: Option<ConsumerId>| {
            let held = partitions.iter().filter(|partition| match owner {
                Some(owner) => partition.holders.contains(&owner),
                // Room for a few rows is kept, so that letting go does not push the members away.
                None => partition.holders.is_empty() || partitions.len() <= 3 * columns,
            });
            let rows = held.count().div_ceil(columns).max(usize::from(!partitions.is_empty()));
            let head_px = if owner.is_some() { member_head_px } else { UNOWNED_HEAD_PX };
            let height_px = head_px + rows * ROW_PX + GAP_PX;
            let tray = Tray { owner, top_px, head_px, height_px, filled: 0 };
            top_px += height_px + GAP_PX;
            tray
        };
        Self { all: owners.map(tray).collect(), columns, keeps_columns }
    }

    pub fn height_px(&self) -> usize {
        self.all.last().map_or(0, |last| last.top_px + last.height_px)
    }

    /// Lays the group's partition number `place` in its holder's tray, if that is shown.
    pub fn lay(&mut self, place: usize, holder: Option<ConsumerId>) -> Option<String> {
        let tray = self.all.iter_mut().find(|tray| tray.owner == holder)?;
        let slot = if self.keeps_columns { place } else { tray.filled };
        tray.filled += 1;
        let top_px = tray.top_px + tray.head_px + slot / self.columns * ROW_PX;
        Some(format!("--top: {top_px}px; --column: {};", slot % self.columns))
    }
}
