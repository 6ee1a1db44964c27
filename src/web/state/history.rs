//! Undo and redo. A run is a function of its scenario, so scenarios are all that is kept.

use groupscope::scenario::Scenario;

use crate::shared::Shared;

const MOST_UNDO_STEPS: usize = 100;

#[derive(Clone)]
pub struct History {
    past: Vec<Shared<Scenario>>,
    pub present: Shared<Scenario>,
    future: Vec<Shared<Scenario>>,
}

impl Default for History {
    fn default() -> Self {
        Self::of(Shared::new(Scenario::default()))
    }
}

impl History {
    pub fn of(present: Shared<Scenario>) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn with(&self, present: Shared<Scenario>) -> Self {
        if *present == *self.present {
            return self.clone();
        }
        let mut past = self.past[self.past.len().saturating_sub(MOST_UNDO_STEPS - 1)..].to_vec();
        past.push(self.present.clone());
        Self { past, present, future: Vec::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undone(&self) -> Option<Self> {
        let Self { mut past, present, mut future } = self.clone();
        future.push(present);
        Some(Self { present: past.pop()?, past, future })
    }

    pub fn redone(&self) -> Option<Self> {
        let Self { mut past, present, mut future } = self.clone();
        past.push(present);
        Some(Self { present: future.pop()?, past, future })
    }
}
