//! How long one variant takes, from a resolved plan to its figures.

use criterion::{Criterion, criterion_group, criterion_main};
use groupscope::analysis::Figures;
use groupscope::scenario::{Resolved, Scenario};
use groupscope::sim;

fn deploy_12x48(criterion: &mut Criterion) {
    let text = include_str!("../static/scenarios/deploy-12x48.yaml");
    let (scenario, _) =
        Scenario::read(text).and_then(|scenario| scenario.resolve()).expect("a valid scenario");
    for plan in &scenario.plans {
        let variant = Resolved { plans: vec![plan.clone()], ..scenario.clone() };
        criterion.bench_function(&format!("deploy-12x48/{}", plan.name), |bencher| {
            bencher.iter(|| Figures::of(&sim::run(&variant).expect("within the budget")[0]));
        });
    }
}

criterion_group!(benches, deploy_12x48);
criterion_main!(benches);
