//! What the page says stands still while it plays.

use groupscope::analysis::{Countdown, StandstillWatch, Variant};
use groupscope::scenario::SECOND;

use super::random::{self, Dice, Temper};
use super::{play, resolve};

fn variant(text: &str) -> Variant {
    Variant::all(&resolve(text), play(text)).remove(0)
}

#[test]
fn a_kill_pauses_its_share_and_counts_the_session_down() {
    let text = "topics: [{name: t, partitions: 6}]\nconsumers: 3\nevents: [{at: 30s, kill: c2}]";
    let now = StandstillWatch::default().at(&variant(text), 40 * SECOND);
    assert_eq!((now.paused, now.partitions), (2, 6));
    // 45 s from its last heartbeat, which was up to 3 s before the kill.
    let Some((Countdown::Session(1), left_us)) = now.countdown else { panic!("{now:?}") };
    assert!((32 * SECOND..=35 * SECOND).contains(&left_us), "{left_us}");
}

#[test]
fn what_a_watch_remembers_never_changes_its_answer() {
    for seed in 0..20 {
        let text = random::scenario(seed, Temper::Wild);
        let (variant, mut dice) = (variant(&text), Dice::new(seed));
        let (mut watch, mut at_us) = (StandstillWatch::default(), 0);
        for _ in 0..300 {
            let jump_us = dice.between(0, variant.trace.duration_us);
            at_us = if dice.one_in(20) { jump_us } else { at_us + dice.between(0, SECOND) };
            let fresh = StandstillWatch::default().at(&variant, at_us);
            assert_eq!(watch.at(&variant, at_us), fresh, "at {at_us}\n{text}");
        }
    }
}
