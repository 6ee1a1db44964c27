//! The latest advice, which outlasts its dialog for as long as it is still true.

use std::cell::RefCell;

use groupscope::experiment::job::Reply;
use groupscope::scenario::Scenario;
use groupscope::view::{Run, Shared};

/// With the scenario that it is for.
#[derive(Default)]
pub struct KeptAdvice(RefCell<Option<(Scenario, Shared<Reply>)>>);

impl KeptAdvice {
    pub fn keep(&self, run: &Run, variant: usize, reply: Shared<Reply>) {
        self.0.replace(Some((judged(run, variant), reply)));
    }

    pub fn get(&self, run: &Run, variant: usize) -> Option<Shared<Reply>> {
        let kept = self.0.borrow();
        let (scenario, reply) = kept.as_ref()?;
        let now = judged(run, variant);
        // Comparing a suggestion states how long the run was that the search judged.
        let duration = scenario.duration.and(now.duration);
        (Scenario { duration, ..now } == *scenario).then(|| reply.clone())
    }
}

/// Other variants may come and go, as a suggestion does when it is compared.
fn judged(run: &Run, variant: usize) -> Scenario {
    let mut scenario = run.scenario.with_variants();
    scenario.compare = vec![scenario.compare.swap_remove(variant)];
    scenario
}
