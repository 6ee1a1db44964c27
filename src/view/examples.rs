//! The scenarios in the menu.

use crate::scenario::Scenario;

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$(include_str!(concat!("../../static/scenarios/", $name, ".yaml"))),*]
    };
}

const EXAMPLES: &[&str] = examples![
    "opening",
    "playground",
    "three-protocols",
    "scale-out-then-crash",
    "poll-storm",
    "rollout-kills-in-mid-batch",
    "probe-storm",
    "autoscaler-drain",
    "kill-one-of-25",
    "deploy-12x48",
    "deploy-100x1000",
    "deploy-1000x10000",
];

pub fn all() -> impl Iterator<Item = Scenario> {
    EXAMPLES.iter().filter_map(|text| Scenario::read(text).ok())
}

/// What the page shows to someone who comes without a link.
pub fn opening() -> Scenario {
    all().next().unwrap_or_default()
}
