//! Which `slow` event governs a consumer: the latest that reaches it and is not over. While a slow
//! start lasts, the slower of the two does.

use std::collections::BTreeMap;

use super::{ConsumerId, Micros, Profile};

#[derive(Debug, Clone, Copy)]
struct Slowdown {
    order: u32,
    processing_us: Micros,
    until_us: Micros,
}

#[derive(Debug, Default)]
pub struct Slowdowns {
    /// A stack for each consumer. That under `None` reaches everybody.
    stacks: BTreeMap<Option<ConsumerId>, Vec<Slowdown>>,
    /// Each consumer's time for a record, and when that ends.
    slow_starts: BTreeMap<ConsumerId, (Micros, Micros)>,
    count: u32,
}

impl Slowdowns {
    pub fn add(&mut self, consumer: Option<ConsumerId>, processing_us: Micros, until_us: Micros) {
        self.count += 1;
        let slowdown = Slowdown { order: self.count, processing_us, until_us };
        self.stacks.entry(consumer).or_default().push(slowdown);
    }

    /// A process starts. Returns when its slow start ends, if it has one.
    pub fn start(
        &mut self,
        consumer: ConsumerId,
        profile: &Profile,
        now_us: Micros,
    ) -> Option<Micros> {
        self.slow_starts.remove(&consumer);
        let (processing_us, for_us) = profile.slow_start_us.filter(|_| now_us > 0)?;
        self.slow_starts.insert(consumer, (processing_us, now_us + for_us));
        Some(now_us + for_us)
    }

    pub fn processing_us(&mut self, consumer: ConsumerId, now_us: Micros) -> Option<Micros> {
        let tops = [Some(consumer), None].map(|reach| {
            let stack = self.stacks.get_mut(&reach)?;
            while stack.pop_if(|top| top.until_us <= now_us).is_some() {}
            stack.last().copied()
        });
        let slowed = tops.into_iter().flatten().max_by_key(|top| top.order);
        let starting = self.slow_starts.get(&consumer).filter(|&&(_, until_us)| now_us < until_us);
        slowed.map(|top| top.processing_us).max(starting.map(|&(processing_us, _)| processing_us))
    }
}
